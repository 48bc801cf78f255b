// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;

/**
 * The camera for this frame. Angles are as the host counts them. Either put the camera at <code>position</code>
 * with the angles <code>yaw</code> and <code>viewPitch</code>, or give <code>yaw</code>, <code>pitch</code> and
 * <code>wantedBoom</code> to the engine's own spring arm and pitch the camera on it by <code>tilt</code>. It is
 * the C interface's <code>AimcastRigView</code>.
 */
public final class RigView {
    /** For {@link #has}. */
    public enum Flag {
        /**
         * Nothing is locked, but the camera is still coming to rest. Go on applying the view until this flag
         * clears.
         */
        BLENDING(Constants.VIEW_BLENDING),
        /**
         * A collision holds the camera short of <code>wantedPosition</code>, or the camera is still recovering from
         * one.
         */
        OBSTRUCTED(Constants.VIEW_OBSTRUCTED);

        private final int bit;

        Flag(int bit) {
            this.bit = bit;
        }
    }

    private static final Steering.Mode[] STEERING_MODE_VALUES = Steering.Mode.values();

    final Struct struct = new Struct(Layout.RigView.SIZEOF);

    RigView() {}

    /** One of <code>Steering.Mode</code>. */
    public Steering.Mode mode() {
        return STEERING_MODE_VALUES[struct.getInt(Layout.RigView.MODE)];
    }

    /** Whether a flag is set. */
    public boolean has(Flag flag) {
        return struct.hasFlag(Layout.RigView.FLAGS, flag.bit);
    }

    /** The orbit: the player's angles plus this frame's turn, not wrapped. Pass them back in the next frame. */
    public double yaw() {
        return struct.getDouble(Layout.RigView.YAW);
    }

    public double pitch() {
        return struct.getDouble(Layout.RigView.PITCH);
    }

    /** What the view adds to the orbit's pitch, without moving the camera. */
    public double tilt() {
        return struct.getDouble(Layout.RigView.TILT);
    }

    /** <code>pitch + tilt</code>. */
    public double viewPitch() {
        return struct.getDouble(Layout.RigView.VIEW_PITCH);
    }

    /** The boom's length and the shoulder offset, after collision. */
    public double boom() {
        return struct.getDouble(Layout.RigView.BOOM);
    }

    public Vec2 shoulder() {
        return struct.getVec2(Layout.RigView.SHOULDER);
    }

    /** The camera's position, after collision. */
    public Vec3 position() {
        return struct.getVec3(Layout.RigView.POSITION);
    }

    /** The point that the camera orbits, after lag. */
    public Vec3 pivot() {
        return struct.getVec3(Layout.RigView.PIVOT);
    }

    /** The boom's length and the camera's position with nothing in the way. */
    public double wantedBoom() {
        return struct.getDouble(Layout.RigView.WANTED_BOOM);
    }

    public Vec3 wantedPosition() {
        return struct.getVec3(Layout.RigView.WANTED_POSITION);
    }
}
