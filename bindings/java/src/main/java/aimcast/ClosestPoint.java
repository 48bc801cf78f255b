// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** Where and when an entity was nearest to a point. It is the C interface's <code>AimcastClosestPoint</code>. */
public final class ClosestPoint {
    final Struct struct = new Struct(Layout.ClosestPoint.SIZEOF);

    ClosestPoint() {}

    /** 0 inside the entity. It is infinite, and the other fields are 0, if the filter did not see the entity at all. */
    public double distance() {
        return struct.getDouble(Layout.ClosestPoint.DISTANCE);
    }

    /** The entity's nearest point. */
    public Vec3 point() {
        return struct.getVec3(Layout.ClosestPoint.POINT);
    }

    /** When it was nearest, or 0 without <code>Filter.rewind</code>. */
    public double time() {
        return struct.getDouble(Layout.ClosestPoint.TIME);
    }

    /** The index of the nearest part. */
    public int part() {
        return struct.getInt(Layout.ClosestPoint.PART);
    }
}
