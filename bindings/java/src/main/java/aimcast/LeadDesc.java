// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * A projectile without drag, and a target that keeps its velocity. It is the C interface's
 * <code>AimcastLeadDesc</code>.
 */
public final class LeadDesc {
    private static final Arc[] ARC_VALUES = Arc.values();

    final Struct struct = new Struct(Layout.LeadDesc.SIZEOF);

    /** The defaults. */
    public LeadDesc(World world) {
        Native.leadDescInit(world.handle(), struct.bytes);
    }

    /** One of <code>Arc</code>. Default the low one. */
    public Arc arc() {
        return ARC_VALUES[struct.getInt(Layout.LeadDesc.ARC)];
    }

    /** Sets {@link #arc()}. */
    public LeadDesc arc(Arc value) {
        struct.putInt(Layout.LeadDesc.ARC, value.ordinal());
        return this;
    }

    /** The projectile's speed at launch, in units a second. Default 40 m/s. */
    public double speed() {
        return struct.getDouble(Layout.LeadDesc.SPEED);
    }

    /** Sets {@link #speed()}. */
    public LeadDesc speed(double value) {
        struct.putDouble(Layout.LeadDesc.SPEED, value);
        return this;
    }

    /** The muzzle. */
    public Vec3 origin() {
        return struct.getVec3(Layout.LeadDesc.ORIGIN);
    }

    /** Sets {@link #origin()}. */
    public LeadDesc origin(Vec3 value) {
        struct.putVec3(Layout.LeadDesc.ORIGIN, value);
        return this;
    }

    /** Sets {@link #origin()}. */
    public LeadDesc origin(double x, double y, double z) {
        struct.putVec3(Layout.LeadDesc.ORIGIN, x, y, z);
        return this;
    }

    /** The projectile's acceleration, such as 9.81 m/s² downward. Default none. */
    public Vec3 gravity() {
        return struct.getVec3(Layout.LeadDesc.GRAVITY);
    }

    /** Sets {@link #gravity()}. */
    public LeadDesc gravity(Vec3 value) {
        struct.putVec3(Layout.LeadDesc.GRAVITY, value);
        return this;
    }

    /** Sets {@link #gravity()}. */
    public LeadDesc gravity(double x, double y, double z) {
        struct.putVec3(Layout.LeadDesc.GRAVITY, x, y, z);
        return this;
    }

    /** What is added to the launch velocity: the shooter's own, if projectiles inherit it. Default none. */
    public Vec3 inheritedVelocity() {
        return struct.getVec3(Layout.LeadDesc.INHERITED_VELOCITY);
    }

    /** Sets {@link #inheritedVelocity()}. */
    public LeadDesc inheritedVelocity(Vec3 value) {
        struct.putVec3(Layout.LeadDesc.INHERITED_VELOCITY, value);
        return this;
    }

    /** Sets {@link #inheritedVelocity()}. */
    public LeadDesc inheritedVelocity(double x, double y, double z) {
        struct.putVec3(Layout.LeadDesc.INHERITED_VELOCITY, x, y, z);
        return this;
    }

    /** The longest flight, in seconds. Default infinite. */
    public double maxTime() {
        return struct.getDouble(Layout.LeadDesc.MAX_TIME);
    }

    /** Sets {@link #maxTime()}. */
    public LeadDesc maxTime(double value) {
        struct.putDouble(Layout.LeadDesc.MAX_TIME, value);
        return this;
    }

    /**
     * The target, which moves at its own velocity; or 0 to use <code>targetPosition</code> and
     * <code>targetVelocity</code>.
     */
    public long entity() {
        return struct.getLong(Layout.LeadDesc.ENTITY);
    }

    /** Sets {@link #entity()}. */
    public LeadDesc entity(long value) {
        struct.putLong(Layout.LeadDesc.ENTITY, value);
        return this;
    }

    /** The entity's lock point to hit. Default <code>LockOn.NO_LOCK_POINT</code>, for the anchor on its body. */
    public int lockPoint() {
        return struct.getInt(Layout.LeadDesc.LOCK_POINT);
    }

    /** Sets {@link #lockPoint()}. */
    public LeadDesc lockPoint(int value) {
        struct.putInt(Layout.LeadDesc.LOCK_POINT, value);
        return this;
    }

    public Vec3 targetPosition() {
        return struct.getVec3(Layout.LeadDesc.TARGET_POSITION);
    }

    /** Sets {@link #targetPosition()}. */
    public LeadDesc targetPosition(Vec3 value) {
        struct.putVec3(Layout.LeadDesc.TARGET_POSITION, value);
        return this;
    }

    /** Sets {@link #targetPosition()}. */
    public LeadDesc targetPosition(double x, double y, double z) {
        struct.putVec3(Layout.LeadDesc.TARGET_POSITION, x, y, z);
        return this;
    }

    public Vec3 targetVelocity() {
        return struct.getVec3(Layout.LeadDesc.TARGET_VELOCITY);
    }

    /** Sets {@link #targetVelocity()}. */
    public LeadDesc targetVelocity(Vec3 value) {
        struct.putVec3(Layout.LeadDesc.TARGET_VELOCITY, value);
        return this;
    }

    /** Sets {@link #targetVelocity()}. */
    public LeadDesc targetVelocity(double x, double y, double z) {
        struct.putVec3(Layout.LeadDesc.TARGET_VELOCITY, x, y, z);
        return this;
    }
}
