package aimcast.minestom;

import aimcast.BlockDesc;
import aimcast.Filter;
import aimcast.Hit;
import aimcast.LinesOfSight;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;

/**
 * Times the adapter beside Minestom's own calls and plain Java, on 128 by 128 cells of hills with 1,024 mobs. Each
 * figure is the calling thread's CPU time in the best of several rounds, so other load counts for little.
 */
public final class ServerBenchmark {
    private static final int SIDE = 128;
    private static final int MOBS = 1024;
    private static final int RANGE = 32;
    private static final int BATCH = 64;
    /** This step visits every mob, and spreads a short round over the whole scene. */
    private static final int STRIDE = 421;
    private static final long ROUND_NANOS = 50_000_000;
    private static final Duration LATENCY = Duration.ofMillis(150);
    private static final ThreadMXBean THREAD = ManagementFactory.getThreadMXBean();

    private final InstanceContainer instance = MinecraftServer.getInstanceManager().createInstanceContainer();
    private final Chunk[] chunks = new Chunk[SIDE / 16 * SIDE / 16];
    private final List<Entity> mobs = new ArrayList<>();
    private final int rounds;

    private ServerBenchmark(int rounds) {
        this.rounds = rounds;
        instance.setGenerator(
                unit -> unit.modifier().setAll((x, y, z) -> y < heightAt(x, z) ? Block.STONE : Block.AIR));
        for (int i = 0; i < chunks.length; i++) {
            chunks[i] = instance.loadChunk(i % (SIDE / 16), i / (SIDE / 16)).join();
        }
        Random random = new Random(1);
        for (int i = 0; i < MOBS; i++) {
            int x = i % 32 * 4 + 2;
            int z = i / 32 * 4 + 2;
            Entity mob = new LivingEntity(EntityType.ZOMBIE);
            mob.setNoGravity(true);
            mob.setInstance(instance, new Pos(x + 0.4, heightAt(x, z), z + 0.7, random.nextFloat(360), 0)).join();
            mobs.add(mob);
        }
    }

    public static void main(String[] arguments) {
        MinecraftServer.init();
        new ServerBenchmark(Integer.parseInt(arguments[0])).run();
        System.exit(0);
    }

    private void run() {
        InstanceMirror mirror = InstanceMirror.attach(instance);
        // With the dispatcher stopped, the end of a tick is only the mirror's work.
        time("a tick of the mirror, with every mob at rest", _ -> {
            MinecraftServer.getSchedulerManager().processTick();
            MinecraftServer.getSchedulerManager().processTickEnd();
            return true;
        });
        time("a tick's share of a sweep: 32 unchanged chunks", i -> {
            for (int j = 0; j < 32; j++) {
                mirror.refresh(chunks[(32 * i + j) % chunks.length]);
            }
            return true;
        });
        time("sight: a cell walk that takes every block for a cube", i -> walk(mobs.get(i), partner(i)));
        time("sight: Entity.hasLineOfSight", i -> mobs.get(i).hasLineOfSight(partner(i)));
        time("sight: canSee", i -> mirror.canSee(mobs.get(i), partner(i)));
        LinesOfSight lines = new LinesOfSight();
        Filter vanilla = new Filter().blockShape(BlockDesc.Shape.COLLISION).vanillaRule(true).layers(0);
        int[] next = {0};
        time("sight: World.lineOfSight under the vanilla rule, in batches of " + BATCH, i -> {
            if (next[0] == 0) {
                lines.clear();
                for (int j = 0; j < BATCH; j++) {
                    int mob = (i + j * STRIDE) % MOBS;
                    lines.add(Points.eye(mobs.get(mob)), Points.eye(partner(mob)), 0, 0);
                }
                mirror.world().lineOfSight(lines, vanilla);
            }
            boolean isClear = !lines.isBlocked(next[0]);
            next[0] = (next[0] + 1) % BATCH;
            return isClear;
        });
        time("shot: Entity.getLineOfSightEntity", i -> mobs.get(i).getLineOfSightEntity(RANGE, _ -> true) != null);
        time("shot: hitscan", i -> mirror.hitscan(mobs.get(i), RANGE) instanceof Impact.OnEntity);
        time("shot: hitscan, 150 ms ago", i -> mirror.hitscan(mobs.get(i), RANGE, LATENCY) instanceof Impact.OnEntity);
        Hit hit = new Hit();
        time("shot: a sphere of radius 0.5", i -> {
            Filter filter = mirror.filterFor(mobs.get(i));
            return mirror.world().sweep(Points.look(mobs.get(i), RANGE), 0.5, filter, hit).kind() == Hit.Kind.ENTITY;
        });
        ReachCheck check = new ReachCheck(mirror);
        time("a reach check", i -> check.judge(mobs.get(i), mobs.get(i ^ 1), 5, LATENCY) == ReachCheck.Verdict.FAIR);
    }

    /** A mob about 18 blocks away. */
    private Entity partner(int i) {
        return mobs.get(i ^ (4 + 2 * 32));
    }

    private static int heightAt(int x, int z) {
        return (int) (8 + 4 * Math.sin(x / 9.0) + 3 * Math.cos(z / 7.0));
    }

    /** A 3D DDA over the chunks' palettes, with no lock. */
    private boolean walk(Entity viewer, Entity target) {
        Pos from = viewer.getPosition().add(0, viewer.getEyeHeight(), 0);
        Pos to = target.getPosition().add(0, target.getEyeHeight(), 0);
        double[] start = {from.x(), from.y(), from.z()};
        double[] along = {to.x() - from.x(), to.y() - from.y(), to.z() - from.z()};
        int[] cell = {from.blockX(), from.blockY(), from.blockZ()};
        double[] next = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            next[axis] = Math.abs((cell[axis] + (along[axis] < 0 ? 0 : 1) - start[axis]) / along[axis]);
        }
        while (true) {
            Chunk chunk = chunks[(cell[2] >> 4) * (SIDE / 16) + (cell[0] >> 4)];
            if (chunk.getSectionAt(cell[1]).blockPalette().get(cell[0] & 15, cell[1] & 15, cell[2] & 15) != 0) {
                return false;
            }
            int axis = next[0] < next[1] ? (next[0] < next[2] ? 0 : 2) : (next[1] < next[2] ? 1 : 2);
            if (next[axis] > 1) {
                return true;
            }
            cell[axis] += along[axis] < 0 ? -1 : 1;
            next[axis] += Math.abs(1 / along[axis]);
        }
    }

    /** Prints the share of true results too, which shows that rows of one kind did the same work. */
    private void time(String name, IntPredicate call) {
        double best = Double.POSITIVE_INFINITY;
        long calls = 0;
        long positives = 0;
        for (int round = 0; round < rounds; round++) {
            long start = THREAD.getCurrentThreadCpuTime();
            long spent;
            int count = 0;
            do {
                for (int i = 0; i < BATCH; i++, count++) {
                    positives += call.test((int) (calls++ * STRIDE % MOBS)) ? 1 : 0;
                }
                spent = THREAD.getCurrentThreadCpuTime() - start;
            } while (spent < ROUND_NANOS);
            best = Math.min(best, (double) spent / count);
        }
        System.out.printf("%9.2f us  %3d%% true  %s%n", best / 1000, 100 * positives / calls, name);
    }
}
