// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** A shot, bent on to a target. It is the C interface's <code>AimcastBend</code>. */
public final class Bend {
    final Struct struct = new Struct(Layout.Bend.SIZEOF);

    Bend() {}

    /**
     * The target that the shot hits. If it is 0, <code>direction</code> is the ray's own and every other field is
     * 0.
     */
    public long entity() {
        return struct.getLong(Layout.Bend.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.Bend.USER_DATA);
    }

    /** The index of the part that <code>point</code> is on. */
    public int part() {
        return struct.getInt(Layout.Bend.PART);
    }

    /** The unit direction to fire in. */
    public Vec3 direction() {
        return struct.getVec3(Layout.Bend.DIRECTION);
    }

    /** Where the shot hits. */
    public Vec3 point() {
        return struct.getVec3(Layout.Bend.POINT);
    }

    /** The degrees by which it was bent. */
    public double angle() {
        return struct.getDouble(Layout.Bend.ANGLE);
    }
}
