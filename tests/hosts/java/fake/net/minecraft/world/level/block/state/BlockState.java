package net.minecraft.world.level.block.state;

import java.util.function.BiFunction;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

public class BlockState {
    public BiFunction<BlockGetter, BlockPos, VoxelShape> fakeOutline;
    /** If null, it is the outline. */
    public BiFunction<BlockGetter, BlockPos, VoxelShape> fakeCollision;

    public boolean fakeSeeThrough;
    public boolean fakeBlockEntity;
    public double fakeMaxOffset;
    public FluidState fakeFluid = new FluidState(null, 0, false);
    private final Block block;

    public BlockState(Block block, VoxelShape outline) {
        this.block = block;
        fakeOutline = (level, pos) -> outline;
    }

    public Block getBlock() {
        return block;
    }

    public FluidState getFluidState() {
        return fakeFluid;
    }

    public boolean hasBlockEntity() {
        return fakeBlockEntity;
    }

    public boolean hasOffsetFunction() {
        return fakeMaxOffset != 0;
    }

    public VoxelShape getShape(BlockGetter level, BlockPos pos, CollisionContext context) {
        return fakeOutline.apply(level, pos);
    }

    public VoxelShape getCollisionShape(BlockGetter level, BlockPos pos, CollisionContext context) {
        return (fakeCollision == null ? fakeOutline : fakeCollision).apply(level, pos);
    }

    public VoxelShape getBlockSupportShape(BlockGetter level, BlockPos pos) {
        return fakeOutline.apply(level, pos);
    }

    public VoxelShape getInteractionShape(BlockGetter level, BlockPos pos) {
        return VoxelShape.fakeOf();
    }

    public VoxelShape getOcclusionShape() {
        return VoxelShape.fakeOf();
    }

    public VoxelShape getVisualShape(BlockGetter level, BlockPos pos, CollisionContext context) {
        return fakeSeeThrough ? VoxelShape.fakeOf() : fakeOutline.apply(level, pos);
    }

    public Vec3 getOffset(BlockPos pos) {
        long hash = pos.getX() * 3129871 ^ pos.getZ() * 116129781L;
        hash = (hash * hash * 42317861 + hash * 11) >> 16;
        return hasOffsetFunction() ? new Vec3(sideways(hash), 0, sideways(hash >> 8)) : Vec3.ZERO;
    }

    private double sideways(long bits) {
        return Math.max(-fakeMaxOffset, Math.min(((bits & 15) / 15f - 0.5) * 0.5, fakeMaxOffset));
    }
}
