package aimcast.fabric;

import aimcast.Crosshair;
import aimcast.Hit;
import aimcast.Ray;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.IntConsumer;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.projectile.ProjectileUtil;
import net.minecraft.world.level.ClipContext;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.EntityHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;

/** Casts the same rays from the viewer's eye through the game and through aimcast, one by one, and times both. */
final class Comparison {
    /** The first round warms the JIT, and the best one counts. */
    private static final int ROUNDS = 3;

    private static final double TOLERANCE = 1e-5;
    /** The game's search for entities is grown by this, which is the greatest pick radius. */
    private static final double SEARCH_MARGIN = 1;

    /** A result from either side. Two agree if they have the same target at the same distance. */
    private record Answer(String target, double distance) {
        static final Answer MISS = new Answer("nothing", 0);

        static Answer block(int x, int y, int z, int face, double distance) {
            return new Answer("the " + Hit.Face.values()[face] + " face of " + x + " " + y + " " + z, distance);
        }

        static Answer entity(long id, double distance) {
            return new Answer("entity " + id, distance);
        }

        boolean agreesWith(Answer other) {
            return target.equals(other.target) && Math.abs(distance - other.distance) <= TOLERANCE;
        }

        @Override
        public String toString() {
            return this == MISS ? target : String.format(Locale.ROOT, "%s at %.5f", target, distance);
        }
    }

    private final LevelMirror mirror;
    private final ClientLevel level;
    private final Entity viewer;
    private final Vec3 eye;
    private final int reach;

    Comparison(LevelMirror mirror, ClientLevel level, Entity viewer, int reach) {
        this.mirror = mirror;
        this.level = level;
        this.viewer = viewer;
        this.reach = reach;
        eye = viewer.getEyePosition(1);
    }

    /** Returns the lines to show. */
    List<Component> run(int count) {
        mirror.syncEntities(1);
        Crosshair crosshair = new Crosshair(mirror.world()).reach(reach, reach).viewer(mirror.idOf(viewer));
        Random random = new Random(count);
        Vec3[] directions = new Vec3[count];
        Ray[] rays = new Ray[count];
        HitResult[] theirs = new HitResult[count];
        Hit[] ours = new Hit[count];
        for (int i = 0; i < count; i++) {
            directions[i] = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
            rays[i] = new Ray(convert(eye), convert(directions[i]), reach);
            ours[i] = new Hit();
        }
        long theirTime = nanosEach(count, i -> theirs[i] = pickInGame(directions[i]));
        long ourTime = nanosEach(count, i -> crosshair.pick(rays[i], null, ours[i]));

        List<Component> lines = new ArrayList<>();
        int agreed = 0;
        for (int i = 0; i < count; i++) {
            Answer their = answer(theirs[i]);
            Answer our = answer(ours[i]);
            if (their.agreesWith(our)) {
                agreed++;
            } else if (lines.isEmpty()) {
                lines.add(Component.translatable("aimcast.compare.difference", their.toString(), our.toString()));
            }
        }
        lines.add(0, Component.translatable("aimcast.compare.result", agreed, count, reach, theirTime, ourTime));
        return lines;
    }

    private HitResult pickInGame(Vec3 direction) {
        Vec3 end = eye.add(direction.scale(reach));
        HitResult block =
                level.clip(new ClipContext(eye, end, ClipContext.Block.OUTLINE, ClipContext.Fluid.NONE, viewer));
        Vec3 stop = block.getLocation();
        HitResult entity = ProjectileUtil.getEntityHitResult(
                viewer,
                eye,
                stop,
                new AABB(eye, stop).inflate(SEARCH_MARGIN),
                candidate -> candidate.isPickable() && !candidate.isSpectator(),
                eye.distanceToSqr(stop));
        return entity != null ? entity : block;
    }

    private Answer answer(HitResult hit) {
        double distance = Math.sqrt(eye.distanceToSqr(hit.getLocation()));
        if (hit instanceof EntityHitResult entityHit) {
            // From inside an entity, the game may report where the ray meets its box. We report the eye.
            Entity entity = entityHit.getEntity();
            boolean holdsEye =
                    entity.getBoundingBox().inflate(entity.getPickRadius()).contains(eye);
            return Answer.entity(entity.getId(), holdsEye ? 0 : distance);
        }
        if (hit instanceof BlockHitResult blockHit && hit.getType() == HitResult.Type.BLOCK) {
            BlockPos pos = blockHit.getBlockPos();
            return Answer.block(
                    pos.getX(), pos.getY(), pos.getZ(), blockHit.getDirection().ordinal(), distance);
        }
        return Answer.MISS;
    }

    private static Answer answer(Hit hit) {
        return switch (hit.kind()) {
            case BLOCK -> Answer.block(
                    hit.cellX(), hit.cellY(), hit.cellZ(), hit.face().ordinal(), hit.distance());
            case ENTITY -> Answer.entity(hit.userData(), hit.distance());
            default -> Answer.MISS;
        };
    }

    private static long nanosEach(int count, IntConsumer cast) {
        long best = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            for (int i = 0; i < count; i++) {
                cast.accept(i);
            }
            best = Math.min(best, System.nanoTime() - start);
        }
        return best / count;
    }

    private static aimcast.Vec3 convert(Vec3 vector) {
        return new aimcast.Vec3(vector.x, vector.y, vector.z);
    }
}
