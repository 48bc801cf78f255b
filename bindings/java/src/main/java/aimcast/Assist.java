// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** One frame's assist. Angles are as the host counts them. It is the C interface's <code>AimcastAssist</code>. */
public final class Assist {
    final Struct struct = new Struct(Layout.Assist.SIZEOF);

    Assist() {}

    /** The target in view whose zones hold the crosshair, or 0. Pass it back as <code>PlayerInput.favorite</code>. */
    public long entity() {
        return struct.getLong(Layout.Assist.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.Assist.USER_DATA);
    }

    /** The degrees to turn, in place of the player's own: theirs, slowed, plus tracking, the pull and the snap. */
    public double lookYaw() {
        return struct.getDouble(Layout.Assist.LOOK_YAW);
    }

    public double lookPitch() {
        return struct.getDouble(Layout.Assist.LOOK_PITCH);
    }

    /**
     * 1 in the inner zone, falling to 0 at the edge of the outer one, times the factors for the range and the
     * sights. It does not depend on looking or moving.
     */
    public double strength() {
        return struct.getDouble(Layout.Assist.STRENGTH);
    }

    /** The share of the player's turn that was taken away. */
    public double slowdown() {
        return struct.getDouble(Layout.Assist.SLOWDOWN);
    }

    /** The degrees that the pull added. */
    public double pullYaw() {
        return struct.getDouble(Layout.Assist.PULL_YAW);
    }

    public double pullPitch() {
        return struct.getDouble(Layout.Assist.PULL_PITCH);
    }

    /** The degrees that tracking added. */
    public double trackingYaw() {
        return struct.getDouble(Layout.Assist.TRACKING_YAW);
    }

    public double trackingPitch() {
        return struct.getDouble(Layout.Assist.TRACKING_PITCH);
    }

    /** The degrees that the snap added. */
    public double snapYaw() {
        return struct.getDouble(Layout.Assist.SNAP_YAW);
    }

    public double snapPitch() {
        return struct.getDouble(Layout.Assist.SNAP_PITCH);
    }

    /** The target's visible point that is nearest to the aim, or zero with no target. */
    public Vec3 aimPoint() {
        return struct.getVec3(Layout.Assist.AIM_POINT);
    }

    /** The unit direction of the aim after the turn and <code>attraction</code>, with or without a target. */
    public Vec3 aimDirection() {
        return struct.getVec3(Layout.Assist.AIM_DIRECTION);
    }
}
