package fake;

import net.minecraft.tags.FluidTags;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.material.FluidState;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.shapes.VoxelShape;

/** A few of the game's blocks, and a way to add a mod's. */
public final class FakeBlocks {
    public static final AABB CUBE = new AABB(0, 0, 0, 1, 1, 1);

    public static final BlockState AIR = register("Air", false);
    public static final BlockState STONE = register("Stone", false, CUBE);
    public static final BlockState STAIRS =
            register("Stairs", false, new AABB(0, 0, 0, 1, 0.5, 1), new AABB(0, 0.5, 0.5, 1, 1, 1));
    public static final BlockState GLASS = register("Glass", false, CUBE);
    public static final BlockState WATER = register("Water", false);
    /** Its shape moves by the random offset. */
    public static final BlockState DRIPSTONE = register("Dripstone", true);
    /** Only its model does. */
    public static final BlockState GRASS = register("Grass", false, new AABB(0.125, 0, 0.125, 0.875, 0.8125, 0.875));

    static {
        GLASS.fakeSeeThrough = true;
        WATER.fakeFluid = new FluidState(FluidTags.WATER, 8, true);
        GRASS.fakeMaxOffset = 0.25;
        DRIPSTONE.fakeMaxOffset = 0.125;
        DRIPSTONE.fakeOutline = (level, pos) ->
                VoxelShape.fakeOf(new AABB(0.3125, 0, 0.3125, 0.6875, 1, 0.6875).move(DRIPSTONE.getOffset(pos)));
    }

    public static BlockState register(String name, boolean hasDynamicShape, AABB... outline) {
        return register(new Block("minecraft", name, hasDynamicShape), outline);
    }

    public static BlockState registerModded(String name, AABB... outline) {
        return register(new Block("some_mod", name, false), outline);
    }

    private static BlockState register(Block block, AABB... outline) {
        BlockState state = new BlockState(block, VoxelShape.fakeOf(outline));
        Block.BLOCK_STATE_REGISTRY.fakeValues.add(state);
        return state;
    }
}
