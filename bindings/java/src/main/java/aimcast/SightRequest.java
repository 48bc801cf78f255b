// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/**
 * A line for the host to trace. Ignore the player's own body, and the entity itself. It is the C interface's
 * <code>AimcastSightRequest</code>.
 */
public final class SightRequest {
    final Struct struct = new Struct(Layout.SightRequest.SIZEOF);

    SightRequest() {}

    /** For <code>Sight.answer</code>. Never 0. */
    public int ticket() {
        return struct.getInt(Layout.SightRequest.TICKET);
    }

    /** The lock point that is looked at, or <code>LockOn.NO_LOCK_POINT</code> for another point of the entity. */
    public int lockPoint() {
        return struct.getInt(Layout.SightRequest.LOCK_POINT);
    }

    public long entity() {
        return struct.getLong(Layout.SightRequest.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.SightRequest.USER_DATA);
    }

    /** The start of the trace: where the ray of the point's pixel starts, or the origin of the player's own aim. */
    public Vec3 from() {
        return struct.getVec3(Layout.SightRequest.FROM);
    }

    /** The end of the trace, on or in the entity. */
    public Vec3 to() {
        return struct.getVec3(Layout.SightRequest.TO);
    }
}
