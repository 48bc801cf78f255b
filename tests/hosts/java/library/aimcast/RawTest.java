package aimcast;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException.Status;
import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RawTest extends WorldFixture {
    private final long handle = world.handle();

    private void cast(byte[] filter, byte[] hit) {
        Native.rayCast(handle, 2.5, 5, 2.5, 0, -1, 0, 20, filter, hit);
    }

    @Test
    void valuesListsAndStructsComeBack() {
        assertEquals(Constants.VERSION, Native.version());
        assertEquals(3.5, Native.cameraBoom(handle, 2, 5, 2, 0, -1, 0, 9, Constants.BOOM_SPHERE, 0.5, null), 1e-6);
        int[] cell = new int[3];
        Native.cellAt(handle, -0.5, 1.5, 2.5, cell);
        assertArrayEquals(new int[] {-1, 1, 2}, cell);

        double[] boxes = new double[12];
        Arrays.fill(boxes, -1);
        long listed = Native.cellBoxes(handle, 2, 0, 3, null, boxes, 2);
        assertEquals(List.of(1, false), List.of(Memory.count(listed), Memory.more(listed)));
        assertArrayEquals(new double[] {2, 0, 3, 3, 1, 4, -1, -1, -1, -1, -1, -1}, boxes);

        long mob = world.addEntity(mob(8, 10));
        byte[] touch = new byte[Layout.Touch.SIZEOF];
        byte[] camera = new Camera().position(8.7, 2, 0).toRaw();
        Native.touchPick(handle, camera, 960, 540, 50, new Filter().toRaw(), null, touch);
        assertEquals(
                List.of(mob, 0),
                List.of(Memory.getLong(touch, Layout.Touch.ENTITY), Memory.getInt(touch, Layout.Touch.IS_EXACT)));

        assertInvalid("hit is null", () -> cast(null, null));
        byte[] message = new byte[Constants.MESSAGE_SIZE];
        assertEquals(
                "hit is null",
                new String(message, 0, Native.errorMessage(message, message.length), StandardCharsets.UTF_8));
    }

    @Test
    void theHostAnswersSightThroughAStructThatIsCopiedBothWays() {
        long mob = world.addEntity(mob(8, 10));
        byte[] camera = new Camera().position(8, 2, 0).toRaw();
        byte[] sight = new byte[Layout.Sight.SIZEOF];
        byte[] best = new byte[Layout.Candidate.SIZEOF];
        byte[] request = new byte[Layout.SightRequest.SIZEOF];
        assertEquals(0, Memory.count(Native.lockRank(handle, camera, null, null, null, sight, 0, best, 1)));
        while (Memory.count(Native.sightRequests(sight, request, 1)) == 1) {
            Native.sightAnswer(sight, Memory.getInt(request, Layout.SightRequest.TICKET), 1);
        }
        assertEquals(1, Memory.count(Native.lockRank(handle, camera, null, null, null, sight, 0, best, 1)));
        assertEquals(mob, Memory.getLong(best, Layout.Candidate.ENTITY));
    }

    @Test
    void everyArrayIsHeldToItsCount() {
        int hit = Layout.Hit.SIZEOF;
        assertInvalid("hit has a length of " + (hit - 1), () -> cast(null, new byte[hit - 1]));
        assertInvalid("filter has a length of 8", () -> cast(new byte[8], new byte[hit]));
        assertInvalid(
                "rays has a length of 13",
                () -> Native.rayCastBatch(handle, new double[13], 2, null, new byte[2 * hit]));
        assertInvalid("hits has a length", () -> Native.rayCastBatch(handle, new double[14], 2, null, new byte[hit]));
        assertInvalid(
                "entities has a length of 0",
                () -> Native.entityAdd(handle, EntityDesc.pack(mob(1, 1)), 1, new long[0]));
        assertInvalid("count is negative", () -> Native.entityRemove(handle, new long[1], -1));
        assertInvalid("moves has a length", () -> Native.entityMove(handle, new byte[64], Integer.MAX_VALUE));
        assertInvalid(
                "capacity",
                () -> Native.pixelPickRect(handle, new Camera().toRaw(), 0, 0, 1, 1, 2, 2, null, new byte[hit], 1));
    }

    @Test
    void everyPointerInAStructIsHeldToItsArray() {
        long[][] offsetsAndCounts = {{8, 1000}, {1 << 20, 1}, {-8, 2}, {8, -1}, {8, 1L << 61}, {Long.MIN_VALUE, 1}};
        for (long[] bad : offsetsAndCounts) {
            byte[] filter = pointing(new Filter().toRaw(), Layout.Filter.IGNORE, bad);
            assertInvalid("filter.ignore has", () -> cast(filter, new byte[Layout.Hit.SIZEOF]));
            byte[] shapes = pointing(outlined(Box.CUBE).packShapes(), Layout.BlockShape.BOXES, bad);
            assertInvalid("shapes.boxes has", () -> Native.blockRegister(handle, 2, null, shapes, 1));
            for (int field : new int[] {Layout.EntityDesc.PARTS, Layout.EntityDesc.POINTS}) {
                byte[] descs = pointing(EntityDesc.pack(mob(1, 1), mob(2, 2)), Layout.EntityDesc.SIZEOF + field, bad);
                assertInvalid("descs[1].p", () -> Native.entityAdd(handle, descs, 2, new long[2]));
            }
            for (int field : new int[] {Layout.MeshDesc.VERTICES, Layout.MeshDesc.INDICES}) {
                byte[] mesh = pointing(Mesh.pack(new float[9], new int[3]), field, bad);
                assertInvalid("but its array has", () -> Native.shapeCreateMesh(handle, mesh));
            }
        }
    }

    @Test
    void aShortStructSizeCannotSwapInDefaultsThatWereNeverChecked() {
        byte[] mesh = Mesh.pack(new float[9], new int[3]);
        Memory.putInt(mesh, Layout.MeshDesc.STRUCT_SIZE, Layout.MeshDesc.VERTEX_STRIDE);
        Memory.putInt(mesh, Layout.MeshDesc.VERTEX_STRIDE, 0);
        Memory.putLong(mesh, Layout.MeshDesc.VERTEX_COUNT, 50_000_000);
        assertInvalid("vertex_stride is 0", () -> Native.shapeCreateMesh(handle, mesh));
    }

    /** In each struct, a pointer's count follows it. */
    private static byte[] pointing(byte[] struct, int pointer, long[] offsetAndCount) {
        Memory.putLong(struct, pointer, offsetAndCount[0]);
        Memory.putLong(struct, pointer + Long.BYTES, offsetAndCount[1]);
        return struct;
    }

    @Test
    void noArgumentsCrashOrPanicAnyMethod() throws ReflectiveOperationException {
        Random random = new Random(8);
        int worked = 0;
        for (Method method : Stream.of(Native.class.getDeclaredMethods())
                .sorted(Comparator.comparing(Method::getName))
                .toList()) {
            try (World victim = new World()) {
                victim.registerBlock(STONE, "stone");
                victim.setBlock(0, 0, 1, STONE);
                EntityDesc ball =
                        new EntityDesc().part(victim.createSphere(Vec3.ZERO, 1)).lockPoint(DOWN, 1);
                long[] ids = {victim.handle(), victim.addEntity(ball), 0, -1};
                List<byte[]> structs = List.of(
                        new Camera().toRaw(),
                        new Filter().ignore(ids).toRaw(),
                        EntityDesc.pack(ball),
                        outlined(Box.CUBE).packShapes(),
                        Mesh.pack(new float[9], new int[3]),
                        new byte[Layout.Sight.SIZEOF]);
                for (int round = 0; round < 1500; round++) {
                    Object[] arguments = Stream.of(method.getParameterTypes())
                            .map(type -> any(type, ids, structs, random))
                            .toArray();
                    worked += works(method, arguments) ? 1 : 0;
                }
            } catch (AimcastException closing) {
                assertEquals(
                        List.of("worldDestroy", Status.INVALID_WORLD), List.of(method.getName(), closing.status()));
            }
        }
        assertTrue(worked > 10_000, "only " + worked + " calls got past the checks");
    }

    private static boolean works(Method method, Object[] arguments) throws IllegalAccessException {
        try {
            Object value = method.invoke(null, arguments);
            if (method.getName().equals("worldCreate")) {
                Native.worldDestroy((Long) value);
            }
            return true;
        } catch (InvocationTargetException thrown) {
            AimcastException refusal = assertInstanceOf(AimcastException.class, thrown.getCause(), method.getName());
            assertNotEquals(Status.PANIC, refusal.status(), method.getName() + ": " + refusal.getMessage());
            return false;
        }
    }

    private static Object any(Class<?> type, long[] ids, List<byte[]> structs, Random random) {
        long[] odd = {-1, 4096, Integer.MAX_VALUE, Integer.MIN_VALUE, Long.MAX_VALUE, 1L << 61, random.nextInt(300)};
        boolean isOdd = random.nextInt(6) == 0;
        if (type == long.class) {
            return ids[isOdd ? random.nextInt(ids.length) : 0];
        } else if (type == int.class) {
            return isOdd ? (int) odd[random.nextInt(odd.length)] : random.nextInt(3);
        } else if (type == double.class) {
            return isOdd && random.nextBoolean()
                    ? Double.longBitsToDouble(random.nextLong())
                    : (double) random.nextInt(4);
        } else if (random.nextInt(4) == 0) {
            return null;
        } else if (type != byte[].class) {
            return java.lang.reflect.Array.newInstance(type.getComponentType(), isOdd ? 4096 : random.nextInt(20));
        }
        byte[] struct = structs.get(random.nextInt(structs.size()));
        byte[] bytes =
                Arrays.copyOf(struct, isOdd ? random.nextInt(struct.length) : struct.length + random.nextInt(400));
        if (bytes.length >= Long.BYTES && random.nextBoolean()) {
            Memory.putLong(bytes, random.nextInt(Math.min(bytes.length, 256) / 8) * 8, odd[random.nextInt(odd.length)]);
        }
        return bytes;
    }
}
