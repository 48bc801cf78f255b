package aimcast;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueryTest extends WorldFixture {
    private static final Ray DROP = ray(2.5, 5, 2.5, DOWN);

    @Test
    void sectionsLoadInEachFormAndUnload() {
        long[] words = new long[256];
        words[0] = 1 << 4;
        world.loadSection(1, 0, 0, new int[] {0, STONE}, 4, words);
        world.loadSection(2, 0, 0, new int[] {STONE}, null);
        world.loadSection(2, -1, 0, new int[] {STONE}, 0, new long[0]);
        assertEquals(List.of(0, STONE), List.of(world.getBlock(16, 0, 0), world.getBlock(17, 0, 0)));
        world.unloadSection(2, 0, 0);
        assertEquals(List.of(0, STONE), List.of(world.getBlock(40, 5, 5), world.getBlock(40, -5, 5)));
        world.unloadColumn(2, 0);
        assertEquals(0, world.getBlock(40, -5, 5));
        world.clear();
        assertEquals(Hit.Kind.MISS, world.cast(DROP, null).kind());
    }

    @Test
    void aFilterChoosesTheShapeTheFluidsAndTheAsker() {
        world.registerBlock(2, "oak_fence");
        world.setBlock(2, 1, 2, 2);
        Filter collision = new Filter().blockShape(BlockDesc.Shape.COLLISION);
        assertEquals(
                List.of(3.0, 2.5),
                List.of(
                        world.cast(DROP, null).distance(),
                        world.cast(DROP, collision).distance()));
        assertTrue(world.isBlocked(ray(2.5, 2.25, 0, SOUTH), collision));
        assertFalse(world.isBlocked(ray(2.5, 2.25, 0, SOUTH), collision.vanillaRule(true)));

        world.registerBlock(2, "powder_snow");
        collision.vanillaRule(false);
        assertEquals(4, world.cast(DROP, collision).distance());
        assertEquals(
                3,
                world.cast(DROP, collision.asker(2, 0, Filter.Trait.WALKS_ON_POWDER_SNOW))
                        .distance());

        world.registerBlock(2, new BlockDesc().fluid(BlockDesc.LAVA, 3, false));
        assertEquals(
                4 - 1 / 3.0,
                world.cast(DROP, new Filter().fluids(Filter.Fluids.ANY)).distance(),
                1e-6);
        assertFalse(world.cast(DROP, new Filter().fluids(Filter.Fluids.SOURCE)).isFluid());
    }

    @Test
    void aFilterPassesThroughWhatItIsTold() {
        long[] mobs = world.addEntities(mob(2, 3).layers(2), mob(2, 5).group(9), mob(2, 7), mob(2, 9));
        Ray level = ray(2, 2, 3, SOUTH);
        Filter filter = new Filter();
        assertTrue(world.cast(level, filter).isInside());
        assertEquals(mobs[1], world.cast(level, new Filter().skipInside(true)).entity());
        assertEquals(mobs[1], world.cast(level, filter.layers(1)).entity());
        assertEquals(mobs[2], world.cast(level, filter.ignoreGroup(9)).entity());
        assertEquals(Hit.Kind.MISS, world.cast(level, filter.ignore(mobs)).kind());
        assertEquals(
                Hit.Kind.UNLOADED,
                world.cast(level, filter.stopAtUnloaded(true)).kind());
        assertEquals(mobs[3], world.cast(level, filter.ignore(mobs[2])).entity());
        assertFalse(world.isBlocked(ray(9, 5, 9, DOWN), new Filter().skipBlocks(true)));
    }

    @Test
    void aTriangleFacesTheSideFromWhichItIsAnticlockwise() {
        float[] upward = {0, 3, 0, 0, 3, 9, 9, 3, 0};
        world.addEntity(new EntityDesc().part(world.createMesh(upward, new int[] {0, 1, 2})));
        Ray rising = ray(2, 2, 2, new Vec3(0, 1, 0));
        assertFalse(world.cast(DROP, null).isBackFace());
        assertTrue(world.cast(rising, null).isBackFace());
        assertFalse(world.isBlocked(rising, new Filter().skipBackFaces(true)));
    }

    @Test
    void anOverrideLastsUntilItIsEmptied() {
        world.overrideShapes(2, 0, 2, outlined(new Box(0, 0, 0, 1, 1.5, 1)));
        assertEquals(
                "block 1 in (2, 0, 2), face UP, at 3.5", world.cast(DROP, null).toString());
        world.overrideShapes(2, 0, 2, new BlockDesc());
        assertEquals(4, world.cast(DROP, null).distance());
    }

    @Test
    void anUpdateChangesOnlyWhatWasSet() {
        long mob = world.addEntity(mob(2.5, 2.5).userData(7));
        world.updateEntity(mob, new EntityDesc().upright(2, 1));
        assertEquals(new Box(1.5, 1, 1.5, 3.5, 2, 3.5), world.bounds(mob));
        assertEquals(7, world.cast(DROP, null).userData());
        world.updateEntity(mob, new EntityDesc().flag(EntityDesc.Flag.DISABLED, true));
        assertEquals(Hit.Kind.BLOCK, world.cast(DROP, null).kind());
    }

    @Test
    void partsMoveWithinTheirEntityAndOutliveTheirShapesId() {
        long ball = world.createSphere(Vec3.ZERO, 0.5);
        long[] ids = world.addEntities(
                new EntityDesc().dragon().position(100, 0, 0),
                new EntityDesc().part(ball).part(ball));
        world.releaseShape(ball);
        world.move(new Moves().add(ids[1], 2.5, 0, 0).addPart(ids[1], 1, 0, 2, 2.5, Quat.IDENTITY));
        assertEquals(
                "part 1 of the entity with user data 0, at 2.5",
                world.cast(DROP, null).toString());
        world.move(new Moves().addPart(ids[0], 0, -97.5, 3, 2.5, Quat.IDENTITY));
        assertEquals(
                List.of(ids[0], 1.0),
                List.of(world.cast(DROP, null).entity(), world.cast(DROP, null).distance()));
    }

    @Test
    void batchesOfAnySizeGiveWhatSingleCastsDo() {
        world.addEntities(mob(4, 4), mob(9, 12));
        Random random = new Random(1);
        Hits hits = new Hits();
        // On the stack, in a buffer that the thread keeps, and in one too large to keep.
        for (int count : new int[] {0, 3, 40_000, 500}) {
            Ray[] single = new Ray[count];
            Arrays.setAll(single, i -> ray(8, 4, 8, new Vec3(random.nextGaussian(), -0.3, random.nextGaussian())));
            Rays rays = new Rays();
            Stream.of(single).forEach(rays::add);
            assertEquals(count, world.cast(rays, null, hits).size());
            for (int i = 0; i < count; i++) {
                assertArrayEquals(world.cast(single[i], null).struct.bytes, hits.get(i).struct.bytes);
            }
        }
    }

    @Test
    void aBadRayIsRefusedAloneInItsBatch() {
        Hits hits = world.cast(new Rays().add(ray(0, 0, 0, Vec3.ZERO)).add(DROP), null, new Hits());
        assertEquals(
                List.of(true, false),
                List.of(hits.get(0).isRefused(), hits.get(1).isRefused()));
        assertEquals(List.of(Hit.Kind.MISS, Hit.Kind.BLOCK), List.of(hits.kind(0), hits.kind(1)));
    }

    @Test
    void aLimitKeepsTheNearestHitsAndSaysThatThereAreMore() {
        world.addEntity(mob(2.5, 2.5));
        Hits hits = world.castAll(DROP, null, 1, new Hits());
        assertEquals(List.of(1, true, 2.0), List.of(hits.size(), hits.hasMore(), hits.distance(0)));
        world.castAll(DROP, null, 9, hits);
        assertEquals(List.of(2, false, 4.0), List.of(hits.size(), hits.hasMore(), hits.distance(1)));
    }

    @Test
    void aCameraHonoursItsViewportLensAndReach() {
        Camera camera = new Camera().position(8, 9, 8).look(DOWN, SOUTH).viewport(100, 50, 200, 100);
        assertEquals(new Vec3(8, 1, 8), world.pick(camera, 200, 100, null).point());
        assertEquals(
                12, world.pick(camera.perspective(90), 200, 75, null).point().z(), 1e-9);
        assertEquals(
                new Ray(new Vec3(8, 9, 9), DOWN, 7),
                camera.orthographic(4).reach(7).ray(200, 75));
        assertEquals(
                Hit.Kind.MISS,
                world.pick(camera, PixelGrid.of(200, 100, 2, 3), null, new Hits())
                        .kind(5));
        assertTrue(camera.perspective(70).project(new Vec3(8, 20, 8)).isBehind());
    }

    @Test
    void planesHoldTheFieldsOfTheHits() {
        long mob = world.addEntity(mob(8, 8));
        Camera camera = new Camera().position(8, 4, 3).look(new Vec3(0, -0.4, 1), new Vec3(0, 1, 0));
        camera.viewport(0, 0, 32, 32);
        PixelGrid grid = PixelGrid.of(0, 0, 32, 32);
        double[] distances = new double[1024];
        int[] blocks = new int[1024];
        long[] entities = new long[1024];
        world.pickPlanes(camera, grid, null, distances, null, null);
        world.pickPlanes(camera, grid, null, null, blocks, entities);
        Hits hits = world.pick(camera, grid, null, new Hits());
        for (int i = 0; i < 1024; i++) {
            assertEquals(hits.kind(i) == Hit.Kind.MISS ? Double.POSITIVE_INFINITY : hits.distance(i), distances[i]);
            assertEquals(hits.kind(i) == Hit.Kind.BLOCK ? STONE : 0, blocks[i]);
            assertEquals(hits.kind(i) == Hit.Kind.ENTITY ? mob : 0, entities[i]);
        }
        assertTrue(Arrays.stream(entities).anyMatch(each -> each == mob));
        assertInvalid("needs 1024", () -> world.pickPlanes(camera, grid, null, distances, new int[5], null));
    }

    @Test
    void theCrosshairHasTwoReachesAndSkipsItsViewer() {
        long viewer = world.addEntity(mob(2, 2));
        long fireball = world.addEntity(mob(3, 7).pickRadius(1));
        Crosshair crosshair = new Crosshair(world).viewer(viewer);
        assertEquals(
                Hit.Kind.MISS,
                crosshair.pick(ray(2, 2, 2, SOUTH), null, new Hit()).kind());
        assertEquals(
                fireball,
                crosshair.reach(5, 5).pick(ray(2, 2, 2, SOUTH), null, new Hit()).entity());
        world.registerBlock(2, outlined(new Box(0, 0, 0, 1, 1.5, 1)));
        world.setBlock(9, 1, 4, 2);
        assertEquals(
                Hit.Kind.MISS,
                crosshair.pick(ray(9.5, 2.25, 2, SOUTH), null, new Hit()).kind());
        assertEquals(
                2,
                crosshair
                        .nearestRule(true)
                        .pick(ray(9.5, 2.25, 2, SOUTH), null, new Hit())
                        .distance());
    }

    @Test
    void restingOnTheFloorIsNotOverlappingIt() {
        assertFalse(world.overlaps(new Box(1, 1, 1, 2, 2, 2), null));
        assertTrue(world.overlaps(new Box(1, 0.9, 1, 2, 2, 2), null));
    }

    @Test
    void anOutlineHasEveryEdgeHoweverMany() {
        assertEquals(0, world.outline(new Hit(), null).length);
        assertEquals(12 * 6, world.outline(world.cast(DROP, null), null).length);
        long box = world.createBox(Vec3.ZERO, new Vec3(0.25, 0.25, 0.25));
        EntityDesc row = new EntityDesc().position(2.5, 2, 2.5);
        for (int i = 0; i < 30; i++) {
            row.part(box, new Vec3(i, 0, 0), Quat.IDENTITY, new Vec3(1, 1, 1));
        }
        world.addEntity(row);
        assertEquals(30 * 12 * 6, world.outline(world.cast(DROP, null), null).length);
    }
}
