package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.BlockDesc.Shape;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockQueriesTest extends WorldFixture {
    private static final Box LOW = new Box(0, 0, 0, 1, 0.25, 1);
    private static final Box HALF = new Box(0, 0, 0, 1, 0.5, 1);

    private final BlockQueries blocks = world.blocks();

    private double topAt(Filter filter) {
        return world.cast(ray(2.5, 5, 2.5, DOWN), filter).point().y();
    }

    @Test
    void theCatalogsShapesFacesAndLayersComeBack() {
        world.registerBlock(2, "oak_slab[waterlogged=true]");
        world.registerBlock(3, "glass");
        world.setBlock(2, 1, 3, 2);
        assertEquals(List.of(HALF), blocks.boxes(2, Shape.COLLISION));
        assertEquals(List.of(new Box(2, 1, 3, 3, 1.5, 4)), blocks.boxesAt(2, 1, 3, null));
        BlockInfo slab = blocks.info(2);
        assertEquals(List.of(1 << Hit.Face.DOWN.ordinal(), BlockDesc.WATER), List.of(slab.fullFaces(), slab.fluid()));
        assertTrue(slab.has(BlockDesc.Flag.LIGHT_USES_SHAPE) && !slab.has(BlockDesc.Flag.OPAQUE) && !slab.isFullCube());
        assertEquals(BlockDesc.LAYER_GLASS, blocks.info(3).layers());
        assertTrue(blocks.isFaceHidden(3, Hit.Face.UP, 3) && !blocks.stopsLight(3, Hit.Face.UP, 3));
        assertTrue(blocks.stopsLight(2, Hit.Face.DOWN, 3) && !blocks.isFaceHidden(2, Hit.Face.DOWN, 3));
        assertEquals(BlockDesc.WATER, blocks.probeEye(new Vec3(2.5, 1.7, 3.5), 0.6).fluid());
        assertEquals(new Cell(-1, 1, 2), blocks.cellAt(new Vec3(-0.5, 1.5, 2.5)));
    }

    @Test
    void aBlockOfOurOwnHasFlagsAGroupAndLayers() {
        world.registerBlock(2, outlined(Box.CUBE).flag(BlockDesc.Flag.SUFFOCATES, true).cullGroup(9).layers(1 << 16));
        world.setBlock(2, 1, 2, 2);
        assertTrue(blocks.probeEye(new Vec3(2.5, 1.5, 2.5), 0.6).isSuffocating());
        assertFalse(blocks.probeEye(new Vec3(2.5, 0.5, 2.5), 0.6).isSuffocating());
        assertEquals(9, blocks.info(2).cullGroup());
        Filter bullet = new Filter().ignoreBlockLayers(1 << 16);
        assertEquals(List.of(2.0, 1.0), List.of(topAt(null), topAt(bullet)));
        world.setBlockLayers(2, 0);
        assertEquals(2, topAt(bullet));
    }

    @Test
    void aShapeMayDependOnTheAsker() {
        int own = 1 << 20;
        BlockDesc.Condition walker =
                new BlockDesc.Condition().feetAbove(1).withoutTraits(Filter.Trait.SNEAKING.bit());
        world.registerBlock(
                2,
                outlined(Box.CUBE)
                        .shape(Shape.OUTLINE, List.of(LOW), new BlockDesc.Condition().withTraits(own).fluidSurface())
                        .shape(Shape.OUTLINE, List.of(HALF), new BlockDesc.Condition().fallen(3))
                        .shape(Shape.OUTLINE, List.of(Box.CUBE), walker)
                        .shape(Shape.OUTLINE, List.of())
                        .fluid(BlockDesc.LAVA, 8, true));
        world.setBlock(2, 1, 2, 2);
        assertEquals(1, topAt(null));
        assertEquals(2, topAt(new Filter().asker(2, 0)));
        assertEquals(1, topAt(new Filter().asker(1.9, 0)));
        assertEquals(1, topAt(new Filter().asker(2, 0, Filter.Trait.SNEAKING)));
        assertEquals(1.5, topAt(new Filter().asker(2, 4)));
        assertEquals(1.25, topAt(new Filter().asker(2, 4).askerTraits(own)));
    }

    @Test
    void aWorldMayHaveOtherAxesAndBeClearedInParts() {
        try (World unreal = new World(new WorldDesc(Host.UNREAL).gridOrigin(0, 0, 50))) {
            assertEquals(new Cell(1, 2, 3), unreal.blocks().cellAt(new Vec3(150, 350, 260)));
        }
        assertEquals(Axis.Z, new WorldDesc(Host.UNREAL).upAxis());
        assertTrue(new WorldDesc(Host.GLTF).has(WorldDesc.Flag.YAW_LEFT));
        world.addEntity(mob(1, 1));
        world.clear(World.Contents.SECTIONS);
        WorldStats stats = world.stats();
        assertEquals(List.of(0L, 1L), List.of(stats.sections(), stats.entities()));
    }
}
