package aimcast.minestom;

import aimcast.Filter;
import aimcast.Lead;
import aimcast.LeadDesc;
import aimcast.LockOn;
import aimcast.LockSettings;
import aimcast.Preset;
import aimcast.Vec3;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;

/**
 * Steers one projectile. It locks on to the living entity in sight that is nearest to its course, and turns to meet
 * that entity where it will be. Use it from one thread at a time.
 */
public final class Homing {
    private static final double CONE_DEGREES = 45;

    private final InstanceMirror mirror;
    private final Entity projectile;
    private final Entity owner;
    private final double radiansPerTick;
    private final LockOn lock;
    private final LeadDesc lead;

    /**
     * With no target yet.
     *
     * @param owner never a target, nor is what it rides or carries; may be null
     * @param turnRate the fastest that the projectile turns, in degrees a second
     */
    public Homing(InstanceMirror mirror, Entity projectile, Entity owner, double turnRate) {
        if (!(turnRate >= 0)) {
            throw new IllegalArgumentException("turnRate is " + turnRate + ", but must be 0 or more");
        }
        this.mirror = mirror;
        this.projectile = projectile;
        this.owner = owner == null ? projectile : owner;
        radiansPerTick = Math.toRadians(turnRate) * Points.TICK_SECONDS;
        lead = new LeadDesc(mirror.world());
        lock = new LockOn(mirror.world(), Preset.SHOOTER);
        lock.settings().cone(CONE_DEGREES).option(LockSettings.Option.PREVIEW, false);
    }

    /** How it chooses and holds a target. It starts as the shooter's preset, with a cone of 45 degrees. */
    public LockSettings settings() {
        return lock.settings();
    }

    /** Its target, or null. */
    public Entity target() {
        return lock.target() == 0 ? null : mirror.entityOf(lock.targetUserData());
    }

    /**
     * Asks the next tick to take this target, whatever its direction. That fails if it is hidden, out of range, or not
     * in the mirror, as in the tick in which it spawns.
     */
    public Homing lockTo(Entity target) {
        lock.requestLockTo(mirror.idOf(target), LockOn.NO_LOCK_POINT);
        return this;
    }

    /** Call it once a tick. It turns the projectile's velocity and keeps its speed; with no target, it does nothing. */
    public void tick() {
        Vec velocity = projectile.getVelocity();
        if (velocity.isZero() || !mirror.holds(projectile)) {
            return;
        }
        Vec3 position = Points.of(projectile.getPosition());
        Filter targets = mirror.filterFor(owner).layers(InstanceMirror.LIVING).ignore(mirror.idOf(projectile));
        lock.player().position(position).aimDirection(Points.of(velocity));
        lock.requestLock().update(null, targets, Points.TICK_SECONDS);
        if (lock.target() == 0) {
            return;
        }
        mirror.world().entity(lock.target()).ifPresent(target -> {
            Vec3 point = lock.report().aimPoint();
            lead.origin(position).speed(velocity.length()).targetPosition(point).targetVelocity(target.velocity());
            Lead shot = mirror.world().lead(lead);
            // A target that cannot be met is chased.
            Vec wanted = shot.isInRange() ? Points.vec(shot.direction()) : Points.vec(point).sub(Points.vec(position));
            projectile.setVelocity(turn(velocity, wanted));
        });
    }

    private Vec turn(Vec velocity, Vec wanted) {
        Vec axis = velocity.cross(wanted);
        double angle = Math.atan2(axis.length(), velocity.dot(wanted));
        if (axis.lengthSquared() == 0) {
            // Straight ahead or straight behind, any perpendicular axis will do.
            axis = velocity.cross(velocity.x() == 0 ? new Vec(1, 0, 0) : new Vec(0, 1, 0));
        }
        return velocity.rotateAroundNonUnitAxis(axis.div(axis.length()), Math.min(angle, radiansPerTick));
    }
}
