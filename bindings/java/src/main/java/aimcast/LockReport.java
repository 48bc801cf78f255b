// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;

/** What an update did, and how the lock now stands. It is the C interface's <code>AimcastLockReport</code>. */
public final class LockReport {
    /** For {@link #has}. */
    public enum Flag {
        /** The target is out of sight, and its grace time is running. */
        HIDDEN(Constants.REPORT_HIDDEN),
        /** A lock or a switch is waiting for late answers about sight. */
        WAITING(Constants.REPORT_WAITING),
        /** A lock has failed, and steering or the rig is recentring the view. */
        RECENTERING(Constants.REPORT_RECENTERING),
        /** A search ran out of room before it had judged every candidate, so it may have missed a target. */
        TRUNCATED(Constants.REPORT_TRUNCATED);

        private final int bit;

        Flag(int bit) {
            this.bit = bit;
        }
    }

    private static final LockOn.Event[] LOCKON_EVENT_VALUES = LockOn.Event.values();

    private static final LockOn.Reason[] LOCKON_REASON_VALUES = LockOn.Reason.values();

    final Struct struct = new Struct(Layout.LockReport.SIZEOF);

    LockReport() {}

    /** One of <code>LockOn.Event</code>. */
    public LockOn.Event event() {
        return LOCKON_EVENT_VALUES[struct.getInt(Layout.LockReport.EVENT)];
    }

    /** One of <code>LockOn.Reason</code>. When the lock switches by itself, this is why the last target was lost. */
    public LockOn.Reason reason() {
        return LOCKON_REASON_VALUES[struct.getInt(Layout.LockReport.REASON)];
    }

    /** Whether a flag is set. */
    public boolean has(Flag flag) {
        return struct.hasFlag(Layout.LockReport.FLAGS, flag.bit);
    }

    /** The target's lock point, <code>LockOn.NO_LOCK_POINT</code> or <code>LockOn.ANCHOR_POINT</code>. */
    public int lockPoint() {
        return struct.getInt(Layout.LockReport.LOCK_POINT);
    }

    /** The target, or 0. */
    public long entity() {
        return struct.getLong(Layout.LockReport.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.LockReport.USER_DATA);
    }

    /** The target of the report before this one, or 0. It may have been removed. */
    public long previous() {
        return struct.getLong(Layout.LockReport.PREVIOUS);
    }

    public long previousUserData() {
        return struct.getLong(Layout.LockReport.PREVIOUS_USER_DATA);
    }

    /** Where the lock sits: at the target's lock point, or else at its centre or its anchor. */
    public Vec3 position() {
        return struct.getVec3(Layout.LockReport.POSITION);
    }

    /** From the pawn to the target's nearest point. */
    public double distance() {
        return struct.getDouble(Layout.LockReport.DISTANCE);
    }

    /** For how long the target has been out of sight. */
    public double hiddenTime() {
        return struct.getDouble(Layout.LockReport.HIDDEN_TIME);
    }

    /**
     * A point of the target that is in view, to shoot at: <code>position</code> if that shows. While the target is
     * hidden, or the host has yet to say, it is <code>position</code> too.
     */
    public Vec3 aimPoint() {
        return struct.getVec3(Layout.LockReport.AIM_POINT);
    }

    /**
     * The yaw from the pawn to <code>position</code>, from -180 to 180, for facing and strafing. 0 if there is no
     * target.
     */
    public double bearing() {
        return struct.getDouble(Layout.LockReport.BEARING);
    }

    /**
     * The player's <code>lookYaw</code> and <code>lookPitch</code> if the view should take them in this frame, and
     * otherwise 0.
     */
    public double lookYaw() {
        return struct.getDouble(Layout.LockReport.LOOK_YAW);
    }

    public double lookPitch() {
        return struct.getDouble(Layout.LockReport.LOOK_PITCH);
    }

    /**
     * With <code>LockSettings.Option.PREVIEW</code>, while nothing is locked: what the lock button would capture,
     * or 0.
     */
    public long preview() {
        return struct.getLong(Layout.LockReport.PREVIEW);
    }

    public long previewUserData() {
        return struct.getLong(Layout.LockReport.PREVIEW_USER_DATA);
    }

    /** Where that lock would sit. */
    public Vec3 previewPosition() {
        return struct.getVec3(Layout.LockReport.PREVIEW_POSITION);
    }

    /** Its lock point, in the same way as <code>lockPoint</code>. */
    public int previewLockPoint() {
        return struct.getInt(Layout.LockReport.PREVIEW_LOCK_POINT);
    }

    /**
     * The <code>LockOn.Action</code> bit that the event answers, or 0 if a gesture or the lock's own rules caused
     * it.
     */
    public LockOn.Action action() {
        return LockOn.Action.of(struct.getInt(Layout.LockReport.ACTION));
    }
}
