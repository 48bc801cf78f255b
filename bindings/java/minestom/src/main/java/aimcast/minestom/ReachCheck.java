package aimcast.minestom;

import aimcast.BlockDesc;
import aimcast.ClosestPoint;
import aimcast.Crosshair;
import aimcast.EntityInfo;
import aimcast.Filter;
import aimcast.Hit;
import aimcast.LockOn;
import aimcast.Ray;
import java.time.Duration;
import java.util.function.DoublePredicate;
import java.util.stream.DoubleStream;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.attribute.Attribute;

/**
 * Judges melee attacks against where their targets were on the attacker's screen. Any thread may use it.
 *
 * <p>An attack is fair if, at some moment that the attacker may have been seeing, the target was within reach and some
 * of it was in sight past the outlines of blocks, as the crosshair needs. The attacker need not be facing it: a client
 * reports its attack before the turn that led to it.
 *
 * @param mirror the instance of the attacker and the target
 * @param tolerance the blocks that are added to the reach, for the attacker's own unreported step
 * @param smoothing how far a client may draw an entity behind the last position that it was sent
 * @param jitter by how much the real latency may differ from the measured one, either way
 */
public record ReachCheck(InstanceMirror mirror, double tolerance, Duration smoothing, Duration jitter) {
    /** What became of an attack. */
    public enum Verdict {
        /** The target was within reach and in sight. */
        FAIR,
        /** It was never within reach. */
        TOO_FAR,
        /** Whenever it was within reach, blocks hid all of it. */
        BLOCKED,
        /** It could not be hit then or cannot now, or the attacker is not in the instance. */
        ABSENT
    }

    /** Refuses a value that is negative or not finite. */
    public ReachCheck {
        if (!(tolerance >= 0 && Double.isFinite(tolerance)) || smoothing.isNegative() || jitter.isNegative()) {
            throw new IllegalArgumentException("tolerance, smoothing and jitter are " + tolerance + ", " + smoothing
                    + " and " + jitter + ", but must be finite and not negative");
        }
    }

    /** Allows a sprinting player's step of 0.3 blocks, the client's three ticks of smoothing, and 50 ms of jitter. */
    public ReachCheck(InstanceMirror mirror) {
        this(mirror, 0.3, Duration.ofMillis(150), Duration.ofMillis(50));
    }

    /** Judges by the player's own interaction range and measured latency. */
    public Verdict judge(Player attacker, Entity target) {
        double reach = attacker.getAttributeValue(Attribute.ENTITY_INTERACTION_RANGE);
        return judge(attacker, target, reach, Duration.ofMillis(attacker.getLatency()));
    }

    /**
     * Judges by a given reach.
     *
     * @param latency the attacker's round trip; more than the mirror's history counts as that much
     */
    public Verdict judge(Entity attacker, Entity target, double reach, Duration latency) {
        long id = mirror.idOf(target);
        if (id == 0 || attacker == target || !mirror.holds(attacker)) {
            return Verdict.ABSENT;
        }
        Ray look = Points.look(attacker, reach + tolerance);
        return mirror.inHistory(() -> judge(
                look, id, mirror.idOf(attacker), mirror.timeAgo(latency.plus(smoothing).plus(jitter)),
                mirror.timeAgo(latency.minus(jitter))));
    }

    private Verdict judge(Ray look, long target, long attacker, double earliest, double latest) {
        Filter filter = new Filter().ignore(attacker);
        double pickRadius = mirror.world().entity(target).map(EntityInfo::pickRadius).orElse(0.0);
        ClosestPoint nearest =
                mirror.world().closestPoint(look.origin(), target, latest - earliest, filter.rewind(latest));
        double reach = look.maxDistance() + pickRadius;
        if (nearest.distance() > reach) {
            return Double.isInfinite(nearest.distance()) ? Verdict.ABSENT : Verdict.TOO_FAR;
        }

        // The crosshair finds a target that shows only through a slit. The lock finds one that is not being faced.
        Crosshair crosshair = new Crosshair(mirror.world()).reach(look.maxDistance(), look.maxDistance());
        LockOn lock = new LockOn(mirror.world());
        lock.settings().sightShape(BlockDesc.Shape.OUTLINE).captureDistance(reach).breakDistance(reach);
        lock.player().position(look.origin()).aimDirection(look.direction());
        Hit hit = new Hit();
        DoublePredicate showsAt = time -> crosshair.pick(look, filter.rewind(time), hit).entity() == target
                || lock.check(null, filter, target, LockOn.Rules.HOLD).reason() == LockOn.Reason.NONE;
        DoubleStream ticks = DoubleStream.iterate(latest, time -> time > earliest, time -> time - Points.TICK_SECONDS);
        boolean shows = DoubleStream.concat(DoubleStream.of(nearest.time(), earliest), ticks).anyMatch(showsAt);
        return shows ? Verdict.FAIR : Verdict.BLOCKED;
    }
}
