// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** A shot that meets its target. It is the C interface's <code>AimcastLead</code>. */
public final class Lead {
    final Struct struct = new Struct(Layout.Lead.SIZEOF);

    Lead() {}

    /** 1 if the shot can meet the target. Otherwise 0, and so is every other field. */
    public boolean isInRange() {
        return struct.getInt(Layout.Lead.IS_IN_RANGE) != 0;
    }

    /** The unit direction to fire in. */
    public Vec3 direction() {
        return struct.getVec3(Layout.Lead.DIRECTION);
    }

    /** The flight's length in seconds. */
    public double time() {
        return struct.getDouble(Layout.Lead.TIME);
    }

    /** Where the projectile meets the target. */
    public Vec3 point() {
        return struct.getVec3(Layout.Lead.POINT);
    }

    /** The projectile's velocity at launch: <code>direction</code> times the speed, plus what it inherits. */
    public Vec3 velocity() {
        return struct.getVec3(Layout.Lead.VELOCITY);
    }
}
