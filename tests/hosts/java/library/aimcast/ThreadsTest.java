package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException.Status;
import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ThreadsTest extends WorldFixture {
    private static final Ray DROP = ray(2.5, 9, 2.5, DOWN);

    private final ExecutorService threads = Executors.newCachedThreadPool();

    @AfterEach
    void stopThreads() {
        threads.shutdownNow();
    }

    /** Runs {@code task} on four threads, and {@code meanwhile} here until they are done. */
    private void race(Runnable task, Runnable meanwhile) throws Exception {
        List<Future<?>> running =
                Stream.<Future<?>>generate(() -> threads.submit(task)).limit(4).toList();
        while (!running.stream().allMatch(Future::isDone)) {
            meanwhile.run();
        }
        for (Future<?> each : running) {
            each.get();
        }
    }

    @Test
    void eachBatchSeesOneStateOfAWorldThatKeepsChanging() throws Exception {
        long mob = world.addEntity(mob(2.5, 2.5));
        Filter shared = new Filter();
        Rays rays = new Rays();
        Stream.generate(() -> DROP).limit(200).forEach(rays::add);
        Random random = new Random(3);
        race(
                () -> {
                    Hits hits = new Hits();
                    for (int round = 0; round < 200; round++) {
                        world.cast(rays, shared, hits);
                        assertTrue(Set.of(4.0, 5.0, 6.0).contains(hits.distance(0)));
                        for (int i = 0; i < hits.size(); i++) {
                            assertEquals(hits.distance(0), hits.distance(i));
                        }
                    }
                },
                () -> world.move(new Moves().add(mob, 2.5, 1 + random.nextInt(3), 2.5)));
    }

    @Test
    void eachThreadGetsItsOwnMessage() throws Exception {
        race(
                () -> {
                    int id = 1000 + new Random().nextInt(1_000_000);
                    for (int round = 0; round < 1000; round++) {
                        assertRefused(Status.UNKNOWN_ID, String.valueOf(id), () -> world.setBlock(0, 0, 0, id));
                    }
                },
                Thread::yield);
    }

    @Test
    void closingDuringQueriesEndsThemWithAnException() throws Exception {
        CountDownLatch queries = new CountDownLatch(2000);
        race(
                () -> assertRefused(Status.INVALID_WORLD, "destroyed", () -> {
                    while (world.cast(DROP, null).distance() == 8) {
                        queries.countDown();
                    }
                }),
                () -> {
                    if (queries.getCount() == 0) {
                        world.close();
                    }
                });
    }

    @Test
    void anArrayThatIsRewrittenDuringACallIsStillChecked() throws Exception {
        byte[] filter = new Filter().ignore(1, 2, 3).toRaw();
        Random random = new Random(4);
        race(
                () -> {
                    byte[] hit = new byte[Layout.Hit.SIZEOF];
                    for (int round = 0; round < 5000; round++) {
                        try {
                            Native.rayCast(world.handle(), 2.5, 9, 2.5, 0, -1, 0, 20, filter, hit);
                            assertEquals(8, Memory.getDouble(hit, Layout.Hit.DISTANCE));
                        } catch (AimcastException refusal) {
                            assertTrue(refusal.getMessage().contains("filter.ignore"), refusal.getMessage());
                        }
                    }
                },
                () -> Memory.putLong(
                        filter, Layout.Filter.IGNORE, random.nextBoolean() ? Layout.Filter.SIZEOF : 1L << 40));
    }

    @Test
    void aFramesCallsMakeNoGarbage() {
        long mob = world.addEntity(mob(8, 10));
        Camera camera = new Camera();
        Filter filter = new Filter();
        LockOn lock = new LockOn(world).position(8, 2, 0).toggle();
        PixelGrid grid = PixelGrid.of(0, 0, 16, 8);
        Moves moves = new Moves();
        Rays rays = new Rays();
        Hits hits = new Hits();
        Hit hit = new Hit();
        Runnable frame = () -> {
            world.move(moves.clear().add(mob, 8, 1, 10));
            world.cast(rays.clear().add(8, 2, 0, 0, 0, 1, 20), filter, hits).get(0, hit);
            world.pick(camera.position(8, 2, 0), grid, filter, hits);
            world.pick(camera, 5, 5, filter, hit);
            world.cast(DROP, filter, hit);
            lock.update(camera, filter, 0.01);
            lock.steer(camera, 0, 0);
            lock.marker(camera, 0);
        };
        ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        // The JVM itself allocates now and then, as it links and compiles.
        for (int round = 0; round < 20; round++) {
            long before = meter.getCurrentThreadAllocatedBytes();
            frame.run();
            least = Math.min(least, meter.getCurrentThreadAllocatedBytes() - before);
        }
        assertEquals(0, least);
    }
}
