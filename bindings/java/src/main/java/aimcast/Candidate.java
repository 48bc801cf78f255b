// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** An entity, as a lock would judge it. It is the C interface's <code>AimcastCandidate</code>. */
public final class Candidate {
    private static final LockOn.Reason[] LOCKON_REASON_VALUES = LockOn.Reason.values();

    final Struct struct = new Struct(Layout.Candidate.SIZEOF);

    Candidate() {}

    public long entity() {
        return struct.getLong(Layout.Candidate.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.Candidate.USER_DATA);
    }

    /**
     * Its best lock point in view, or its best lock point if only its body shows. If it has none,
     * <code>LockOn.NO_LOCK_POINT</code> or <code>LockOn.ANCHOR_POINT</code>. If it is not in view,
     * <code>LockOn.NO_LOCK_POINT</code>.
     */
    public int lockPoint() {
        return struct.getInt(Layout.Candidate.LOCK_POINT);
    }

    /** <code>LockOn.Reason.NONE</code> for the winner, or else why it is not. */
    public LockOn.Reason reason() {
        return LOCKON_REASON_VALUES[struct.getInt(Layout.Candidate.REASON)];
    }

    /** The position of that lock point, or else the middle of the entity's bounds or its anchor. */
    public Vec3 position() {
        return struct.getVec3(Layout.Candidate.POSITION);
    }

    /**
     * Degrees from the aim to the entity, as the ranking measures them. <code>LockSettings.Rank.FIRST</code>
     * measures to its position.
     */
    public double angle() {
        return struct.getDouble(Layout.Candidate.ANGLE);
    }

    /** The distance from the pawn to the entity's nearest point. */
    public double distance() {
        return struct.getDouble(Layout.Candidate.DISTANCE);
    }

    /** The candidate with the least score wins. */
    public double score() {
        return struct.getDouble(Layout.Candidate.SCORE);
    }

    /**
     * A point of the entity that is in view, to shoot at. For an entity that is not in view, it is
     * <code>position</code>.
     */
    public Vec3 aimPoint() {
        return struct.getVec3(Layout.Candidate.AIM_POINT);
    }
}
