package aimcast.fabric;

import aimcast.BlockDesc;
import aimcast.BlockDesc.Shape;
import aimcast.Box;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.core.BlockPos;
import net.minecraft.tags.FluidTags;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;
import net.minecraft.world.phys.shapes.VoxelShape;

/** Reads the shapes of a block state from the game. */
final class BlockShapes {
    /** The library's limits on one shape. A modded one that breaks them is cut down. */
    private static final int MAX_BOXES = 512;

    private static final double MAX_OVERHANG = 1;

    private static final int MODDED_FLUID = BlockDesc.LAVA + 1;
    /** The game's random offset here differs from that at the origin. */
    private static final BlockPos ELSEWHERE = new BlockPos(1, 0, 0);

    private BlockShapes() {}

    static VoxelShape read(Shape shape, BlockState state, BlockGetter level, BlockPos pos) {
        return switch (shape) {
            case COLLISION -> state.getCollisionShape(level, pos, CollisionContext.empty());
            case INTERACTION -> state.getInteractionShape(level, pos);
            case SUPPORT -> state.getBlockSupportShape(level, pos);
            case OCCLUSION -> state.getOcclusionShape();
            case VISUAL -> state.getVisualShape(level, pos, CollisionContext.empty());
            default -> state.getShape(level, pos, CollisionContext.empty());
        };
    }

    /** The state as it is in any cell. This throws what the block throws, and a modded one may need a real level. */
    static BlockDesc ofState(BlockState state) {
        // Each part of the offset is at its least at the origin, and shapes that move have it built in.
        Vec3 offset = state.getOffset(BlockPos.ZERO);
        BlockDesc desc = new BlockDesc();
        List<Shape> moved = new ArrayList<>();
        for (Shape shape : Shape.values()) {
            List<AABB> boxes =
                    read(shape, state, EmptyBlockGetter.INSTANCE, BlockPos.ZERO).toAabbs();
            boolean moves = state.hasOffsetFunction()
                    && !boxes.equals(read(shape, state, EmptyBlockGetter.INSTANCE, ELSEWHERE)
                            .toAabbs());
            desc.shape(shape, convert(boxes, moves ? offset : Vec3.ZERO));
            if (moves) {
                moved.add(shape);
            }
        }
        if (!moved.isEmpty()) {
            desc.offset(Math.abs(offset.x), Math.abs(offset.y), moved.toArray(new Shape[0]));
        }
        FluidState fluid = state.getFluidState();
        if (!fluid.isEmpty()) {
            int kind = fluid.is(FluidTags.WATER)
                    ? BlockDesc.WATER
                    : fluid.is(FluidTags.LAVA) ? BlockDesc.LAVA : MODDED_FLUID;
            desc.fluid(kind, Math.max(1, Math.min(fluid.getAmount(), 8)), fluid.isSource());
        }
        return desc;
    }

    /** The shapes that one cell has now. */
    static BlockDesc ofCell(BlockState state, BlockGetter level, BlockPos pos) {
        BlockDesc desc = new BlockDesc();
        for (Shape shape : Shape.values()) {
            desc.shape(shape, convert(read(shape, state, level, pos).toAabbs(), Vec3.ZERO));
        }
        return desc;
    }

    private static List<Box> convert(List<AABB> boxes, Vec3 offset) {
        List<AABB> few = boxes.size() <= MAX_BOXES
                ? boxes
                : List.of(boxes.stream().reduce(AABB::minmax).orElseThrow());
        double overhang = MAX_OVERHANG - Math.max(Math.abs(offset.x), Math.abs(offset.y));
        List<Box> converted = new ArrayList<>();
        for (AABB box : few) {
            Box cut = new Box(
                    Math.max(box.minX - offset.x, -overhang),
                    Math.max(box.minY - offset.y, -overhang),
                    Math.max(box.minZ - offset.z, -overhang),
                    Math.min(box.maxX - offset.x, 1 + overhang),
                    Math.min(box.maxY - offset.y, 1 + overhang),
                    Math.min(box.maxZ - offset.z, 1 + overhang));
            if (cut.minX() < cut.maxX() && cut.minY() < cut.maxY() && cut.minZ() < cut.maxZ()) {
                converted.add(cut);
            }
        }
        return converted;
    }
}
