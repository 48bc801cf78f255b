// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** One frame's assist. Angles are as the host counts them. It is the C interface's <code>AimcastAssist</code>. */
public final class Assist {
    final Struct struct = new Struct(Layout.Assist.SIZEOF);

    /** All zeros, for a call to fill. */
    public Assist() {}

    /** The target in view whose zones hold the crosshair, or 0. Pass it back as <code>AimcastPlayer.favorite</code>. */
    public long entity() {
        return struct.getLong(Layout.Assist.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.Assist.USER_DATA);
    }

    /** The degrees to turn, in place of the player's own: theirs, slowed, plus the pull. */
    public double lookYaw() {
        return struct.getDouble(Layout.Assist.LOOK_YAW);
    }

    public double lookPitch() {
        return struct.getDouble(Layout.Assist.LOOK_PITCH);
    }

    /** 1 in the inner zone, falling to 0 at the edge of the outer one. It does not depend on input. */
    public double strength() {
        return struct.getDouble(Layout.Assist.STRENGTH);
    }

    /** The share of the player's turn that was taken away. */
    public double slowdown() {
        return struct.getDouble(Layout.Assist.SLOWDOWN);
    }

    /** The degrees that were added. */
    public double pullYaw() {
        return struct.getDouble(Layout.Assist.PULL_YAW);
    }

    public double pullPitch() {
        return struct.getDouble(Layout.Assist.PULL_PITCH);
    }
}
