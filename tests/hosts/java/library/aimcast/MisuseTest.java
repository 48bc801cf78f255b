package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException.Status;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MisuseTest extends WorldFixture {
    private static final Ray DROP = ray(2.5, 5, 2.5, DOWN);

    @Test
    void aClosedWorldRefusesEverythingButClosing() {
        LockOn lock = new LockOn(world);
        Crosshair crosshair = new Crosshair(world);
        world.close();
        try (World heir = new World()) {
            world.close();
            assertRefused(Status.INVALID_WORLD, "destroyed", () -> world.cast(DROP, null));
            assertRefused(Status.INVALID_WORLD, "destroyed", () -> world.setBlock(0, 0, 0, 0));
            assertRefused(Status.INVALID_WORLD, "destroyed", () -> lock.update(new Camera(), null, 0));
            assertRefused(Status.INVALID_WORLD, "destroyed", () -> crosshair.pick(DROP, null, new Hit()));
            assertEquals(0, heir.getBlock(0, 0, 0));
        }
    }

    @Test
    void nullIsANullPointerExceptionExceptForAFilterOrAFullSection() throws ReflectiveOperationException {
        Map<Class<?>, Object> good = Map.ofEntries(
                Map.entry(int.class, 3),
                Map.entry(long.class, 1L),
                Map.entry(double.class, 1.0),
                Map.entry(boolean.class, false),
                Map.entry(World.Boom.class, World.Boom.RAYS),
                Map.entry(Vec2.class, new Vec2(0, 0)),
                Map.entry(Vec3.class, DOWN),
                Map.entry(Ray.class, DROP),
                Map.entry(Box.class, Box.CUBE),
                Map.entry(Hit.class, new Hit()),
                Map.entry(Hits.class, new Hits()),
                Map.entry(Rays.class, new Rays()),
                Map.entry(Camera.class, new Camera()),
                Map.entry(PixelGrid.class, PixelGrid.of(0, 0, 1, 1)),
                Map.entry(int[].class, new int[3]),
                Map.entry(long[].class, new long[0]),
                Map.entry(float[].class, new float[3]));
        List<Class<?>> nullable = List.of(Filter.class, Sight.class, short[].class);
        int checked = 0;
        for (Method method : World.class.getDeclaredMethods()) {
            Class<?>[] types = method.getParameterTypes();
            boolean hasOptionalArrays = method.getName().equals("pickPlanes");
            for (int i = 0; i < types.length && Modifier.isPublic(method.getModifiers()); i++) {
                boolean isOptional = nullable.contains(types[i]) || hasOptionalArrays && types[i].isArray();
                if (!types[i].isPrimitive() && !isOptional) {
                    Object[] arguments = Stream.of(types).map(good::get).toArray();
                    arguments[i] = null;
                    Throwable thrown =
                            assertThrows(InvocationTargetException.class, () -> method.invoke(world, arguments));
                    assertInstanceOf(NullPointerException.class, thrown.getCause(), method + ", argument " + i);
                    checked++;
                }
            }
        }
        assertTrue(checked > 35, "only " + checked);
        assertInvalid("indices is null", () -> world.loadSection(0, 0, 0, new int[] {0, STONE}, null));
    }

    @Test
    void shortAndRaggedArraysAreRefused() {
        int[] palette = {0, STONE};
        assertInvalid(
                "indices has a length of 4095, but needs 4096",
                () -> world.loadSection(0, 0, 0, palette, new short[4095]));
        assertInvalid("word", () -> world.loadSection(0, 0, 0, palette, 4, new long[255]));
        assertInvalid("points has a length of 10", () -> world.createHull(new double[10]));
        assertInvalid("indices has a length of 4", () -> world.createMesh(new float[9], new int[4]));
        assertInvalid("indices[2]", () -> world.createMesh(new float[9], new int[] {0, 1, -1}));
        assertInvalid("needs 16", () -> new Camera().matrix(new float[15], Camera.Depth.ZERO_TO_ONE));
        assertEquals(STONE, world.getBlock(0, 0, 0));
    }

    @Test
    void absurdCountsAreRefusedBeforeAnythingIsAllocated() {
        assertInvalid("limit is negative", () -> world.castAll(DROP, null, -1, new Hits()));
        assertInvalid("-1 columns", () -> PixelGrid.of(0, 0, -1, -1));
        assertRefused(Status.OVER_LIMIT, "limit", () -> world.castAll(DROP, null, Integer.MAX_VALUE, new Hits()));
        assertRefused(
                Status.OVER_LIMIT,
                "columns times rows",
                () -> world.pick(new Camera(), PixelGrid.of(0, 0, 65_536, 65_536), null, new Hits()));
        assertRefused(Status.OVER_LIMIT, "ignore", () -> world.cast(DROP, new Filter().ignore(new long[5000])));
        assertThrows(IndexOutOfBoundsException.class, () -> world.castAll(DROP, null, 9, new Hits())
                .get(1));
    }

    @Test
    void anExceptionCarriesTheLibrarysMessageInAnyScript() {
        assertInvalid("ray.direction is zero", () -> world.cast(ray(0, 0, 0, Vec3.ZERO), null));
        assertInvalid("descs[1].", () -> world.addEntities(mob(1, 1), mob(Double.NaN, 1)));
        assertInvalid("\u77f3\ud83e\uddf1", () -> world.registerBlock(2, "\u77f3\ud83e\uddf1"));
        assertInvalid("state holds a zero character", () -> world.registerBlock(2, "stone\0junk"));
        assertRefused(Status.UNKNOWN_ID, "7", () -> world.setBlock(0, 0, 0, 7));
    }

    @Test
    void aRefusedCallLeavesItsResultsAndTheWorldAlone() {
        Hit hit = world.cast(DROP, null);
        Hits hits = world.castAll(DROP, null, 4, new Hits());
        assertInvalid("radius", () -> world.sweep(DROP, -1, null, hit));
        assertInvalid("radius", () -> world.sweepAll(DROP, -1, null, 99, hits));
        assertEquals(List.of(4.0, 1, 4.0), List.of(hit.distance(), hits.size(), hits.distance(0)));

        long mob = world.addEntity(mob(9, 9));
        assertRefused(
                Status.UNKNOWN_ID,
                "moves[1]",
                () -> world.move(new Moves().add(mob, 2.5, 1, 2.5).add(12345, 0, 0, 0)));
        assertEquals(Hit.Kind.BLOCK, world.cast(DROP, null).kind());
    }
}
