package aimcast;

import aimcast.raw.Layout;

/** The view for this frame, from {@link LockOn#steer}. The next call overwrites it. */
public final class Steering {
    /** What the view is doing. */
    public enum Mode {
        /** There is nothing to steer toward, and the angles are the player's own. */
        IDLE,
        /** The view is following the target. */
        TRACKING,
        /** The view is returning behind the player, after a lock that failed. */
        RECENTERING
    }

    private static final Mode[] MODES = Mode.values();

    final Struct struct = new Struct(Layout.Steering.SIZEOF);

    Steering() {}

    /** What the view is doing. */
    public Mode mode() {
        return MODES[struct.getInt(Layout.Steering.MODE)];
    }

    /** The player's yaw plus this frame's turn, the short way round. It is not wrapped. */
    public double yaw() {
        return struct.getDouble(Layout.Steering.YAW);
    }

    /** The player's pitch plus this frame's turn. */
    public double pitch() {
        return struct.getDouble(Layout.Steering.PITCH);
    }

    /** The degrees that are still to go. */
    public double remaining() {
        return struct.getDouble(Layout.Steering.REMAINING);
    }

    /** The yaw from the player to the target, for turning the body. */
    public double bearing() {
        return struct.getDouble(Layout.Steering.BEARING);
    }
}
