package aimcast.bench;

import aimcast.Camera;
import aimcast.EntityDesc;
import aimcast.Filter;
import aimcast.Hit;
import aimcast.Hits;
import aimcast.LockOn;
import aimcast.Moves;
import aimcast.PixelGrid;
import aimcast.Ray;
import aimcast.Rays;
import aimcast.Vec3;
import aimcast.World;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The cost from Java of one ray, pixel or move, alone and in a batch of 1,024. The scene is 128 by 128 cells of hills
 * with 1,024 mobs on them. The "empty" cases use an empty world, which leaves little but the call itself.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CallBenchmark {
    private static final int BATCH = 1024;
    private static final int SIDE = 128;
    private static final int REACH = 100;
    /** Samples spread over the whole screen. */
    private static final PixelGrid GRID = new PixelGrid(30, 17, 60, 33, 32, BATCH / 32);

    private final World empty = new World();
    private final World hills = new World();
    private final Camera camera = new Camera().position(SIDE / 2, 24, 8).reach(REACH);
    private final Filter filter = new Filter();
    private final LockOn lock = new LockOn(hills).position(SIDE / 2, 24, 8);
    private final Ray[] single = new Ray[BATCH];
    private final Rays rays = new Rays();
    private final Moves moves = new Moves();
    private final Hit hit = new Hit();
    private final Hits hits = new Hits();
    private final long[] mobs = new long[BATCH];
    private int next;

    private static int heightAt(double x, double z) {
        return (int) (8 + 4 * Math.sin(x / 9) + 3 * Math.cos(z / 7));
    }

    private static int placeOf(int mob, int axis) {
        return 4 * (axis == 0 ? mob % 32 : mob / 32) + 2;
    }

    @Setup
    public void build() {
        hills.registerBlock(1, "stone");
        for (int column = 0; column < SIDE * SIDE; column++) {
            for (int y = 0; y < heightAt(column % SIDE, column / SIDE); y++) {
                hills.setBlock(column % SIDE, y, column / SIDE, 1);
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < BATCH; i++) {
            int x = placeOf(i, 0);
            int z = placeOf(i, 1);
            mobs[i] = hills.addEntity(new EntityDesc().upright(0.6, 1.95).position(x, heightAt(x, z), z));
            Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            single[i] = new Ray(new Vec3(x + 2, heightAt(x + 2, z) + 1.62, z), direction, REACH);
            rays.add(single[i]);
        }
        camera.angles(hills, 0, 25, 0);
    }

    @TearDown
    public void close() {
        empty.close();
        hills.close();
    }

    private int next() {
        return next++ & (BATCH - 1);
    }

    @Benchmark
    public Hit emptyRaySingle() {
        return empty.cast(single[next()], null, hit);
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public Hits emptyRayBatched() {
        return empty.cast(rays, null, hits);
    }

    @Benchmark
    public Hit raySingle() {
        return hills.cast(single[next()], filter, hit);
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public Hits rayBatched() {
        return hills.cast(rays, filter, hits);
    }

    @Benchmark
    public Hit pixelSingle() {
        int sample = next();
        double x = GRID.firstX() + sample % GRID.columns() * GRID.stepX();
        return hills.pick(camera, x, GRID.firstY() + sample / GRID.columns() * GRID.stepY(), filter, hit);
    }

    @Benchmark
    @OperationsPerInvocation(BATCH)
    public Hits pixelBatched() {
        return hills.pick(camera, GRID, filter, hits);
    }

    /** Filling the batch is included. */
    @Benchmark
    @OperationsPerInvocation(BATCH)
    public void moveBatched() {
        double sway = next() % 2 * 0.1;
        moves.clear();
        for (int i = 0; i < BATCH; i++) {
            moves.add(mobs[i], placeOf(i, 0) + sway, 16, placeOf(i, 1));
        }
        hills.move(moves);
    }

    @Benchmark
    public long lockPreview() {
        return lock.preview(camera, filter);
    }
}
