package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import java.util.Arrays;

/**
 * One player's lock-on. Each frame, give it the player's {@link #position} and input, call {@link #update}, and then
 * {@link #steer} and {@link #marker}. None of those makes garbage.
 *
 * <p>A target is an entity that is targetable and passes the filter: have that ignore the player's own.
 */
public final class LockOn {
    /** What an update did. */
    public enum Event {
        /** The lock is as it was. */
        NONE,
        /** There was no target, and now there is. */
        LOCKED,
        /** The lock has moved to another entity, or to another point of the same one. */
        SWITCHED,
        /** There was a target, and now there is none. */
        RELEASED,
        /** A lock or a switch was asked for in vain. */
        FAILED
    }

    /** Why an event happened. When the lock moves on by itself, this is why the last target was lost. */
    public enum Reason {
        NONE,
        OUTRANKED,
        TOO_FAR,
        TOO_NEAR,
        OUTSIDE,
        OFF_SCREEN,
        BEHIND,
        HIDDEN,
        WAITING,
        FILTERED,
        DISABLED,
        REMOVED,
        REQUESTED,
        NO_TARGET
    }

    private static final Event[] EVENTS = Event.values();
    private static final Reason[] REASONS = Reason.values();

    private final long world;
    private final LockSettings settings;
    private final Struct player = new Struct(Layout.Player.SIZEOF);
    private final Struct lock = new Struct(Layout.Lock.SIZEOF);
    private final Struct report = new Struct(Layout.LockReport.SIZEOF);
    private final Struct candidate = new Struct(Layout.Candidate.SIZEOF);
    private final Steering steering = new Steering();
    private final Marker marker = new Marker();
    private boolean isPreviewing;

    /** Unlocked, with the default settings. */
    public LockOn(World world) {
        this.world = world.handle();
        settings = new LockSettings(world);
        Native.playerInit(player.bytes);
    }

    /** This lock's settings, which may be changed at any time. */
    public LockSettings settings() {
        return settings;
    }

    /** Where the player is. Distances are measured from here, and angles from the camera. */
    public LockOn position(double x, double y, double z) {
        player.putVec3(Layout.Player.POSITION, x, y, z);
        return this;
    }

    /** From the position to the point that the camera turns about. In first person, that is the eye. */
    public LockOn pivotOffset(double x, double y, double z) {
        player.putVec3(Layout.Player.PIVOT_OFFSET, x, y, z);
        return this;
    }

    /** The way that the body faces. Unless it is zero, the default, a lock that fails recentres the view along it. */
    public LockOn facing(double x, double y, double z) {
        player.putVec3(Layout.Player.FACING, x, y, z);
        return this;
    }

    /** For switching: the stick, from -1 to 1, with x right and y up. It stays until it is set again. */
    public LockOn stick(double x, double y) {
        player.putVec2(Layout.Player.STICK, x, y);
        return this;
    }

    /** For switching: the degrees that the mouse turned in this frame, right and up. The next update uses them up. */
    public LockOn mouse(double x, double y) {
        player.putVec2(Layout.Player.MOUSE, x, y);
        return this;
    }

    /** The usual button: the next update locks on if nothing is locked, and otherwise lets go. */
    public LockOn toggle() {
        return request(Constants.ACTION_TOGGLE);
    }

    /** The next update locks on to the best candidate, if nothing is locked. */
    public LockOn requestLock() {
        return request(Constants.ACTION_LOCK);
    }

    /** The next update lets go. */
    public LockOn requestUnlock() {
        return request(Constants.ACTION_UNLOCK);
    }

    /** Locks on to an entity wherever it is, or lets go if that is 0. The next update reports the change. */
    public void setTarget(long entity) {
        Native.lockSet(world, lock.bytes, entity, Constants.NO_LOCK_POINT);
    }

    /** Forgets the target and any request, with no event: for a change of level. */
    public void reset() {
        Arrays.fill(lock.bytes, (byte) 0);
        Arrays.fill(report.bytes, (byte) 0);
        player.putLong(Layout.Player.FAVORITE, 0);
        clearInput();
    }

    /** Advances the lock by {@code seconds}: captures, holds, switches and releases. Call it locked or not. */
    public Event update(Camera camera, Filter filter, double seconds) {
        player.putDouble(Layout.Player.DT, seconds);
        if (!isPreviewing) {
            player.putLong(Layout.Player.FAVORITE, 0);
        }
        Native.lockUpdate(
                world,
                camera.struct.bytes,
                player.bytes,
                Filter.bytesOf(filter),
                settings.lock.bytes,
                null,
                lock.bytes,
                report.bytes);
        clearInput();
        return EVENTS[report.getInt(Layout.LockReport.EVENT)];
    }

    /** The entity that a lock would choose, or 0. From frame to frame, a choice holds until clearly beaten. */
    public long preview(Camera camera, Filter filter) {
        long listed = Native.lockRank(
                world,
                camera.struct.bytes,
                player.bytes,
                Filter.bytesOf(filter),
                settings.lock.bytes,
                null,
                Constants.LIST_CANDIDATES,
                candidate.bytes,
                1);
        long entity = Memory.count(listed) == 0 ? 0 : candidate.getLong(Layout.Candidate.ENTITY);
        player.putLong(Layout.Player.FAVORITE, entity);
        isPreviewing = true;
        return entity;
    }

    /** Turns the view from its present angles, over the time of the latest update. It is the same at any frame rate. */
    public Steering steer(Camera camera, double yaw, double pitch) {
        player.putDouble(Layout.Player.YAW, yaw);
        player.putDouble(Layout.Player.PITCH, pitch);
        Native.lockSteer(
                world, camera.struct.bytes, player.bytes, settings.steer.bytes, lock.bytes, steering.struct.bytes);
        return steering;
    }

    /**
     * Places the target's marker, at least {@code margin} pixels inside the viewport.
     *
     * @throws AimcastException if there is no target, or it has been removed since the latest update
     */
    public Marker marker(Camera camera, double margin) {
        Native.lockMarker(
                world, camera.struct.bytes, target(), lock.getInt(Layout.Lock.LOCK_POINT), margin, marker.struct.bytes);
        return marker;
    }

    /** The id of the target, or 0. */
    public long target() {
        return lock.getLong(Layout.Lock.ENTITY);
    }

    /** Why the latest update's event happened. */
    public Reason reason() {
        return REASONS[report.getInt(Layout.LockReport.REASON)];
    }

    /** The target's {@link EntityDesc#userData}. This and the next are as of the latest update. */
    public long targetUserData() {
        return report.getLong(Layout.LockReport.USER_DATA);
    }

    /** Where the target's lock point or centre is. */
    public Vec3 targetPosition() {
        return report.getVec3(Layout.LockReport.POSITION);
    }

    /** From the player to the target's nearest point. */
    public double targetDistance() {
        return report.getDouble(Layout.LockReport.DISTANCE);
    }

    /** Whether the target is out of sight, so that its grace time is running. */
    public boolean isTargetHidden() {
        return report.hasFlag(Layout.LockReport.FLAGS, Constants.REPORT_HIDDEN);
    }

    /** For how long the target has been out of sight. */
    public double hiddenTime() {
        return report.getDouble(Layout.LockReport.HIDDEN_TIME);
    }

    private LockOn request(int actions) {
        player.putFlag(Layout.Player.ACTIONS, actions, true);
        return this;
    }

    private void clearInput() {
        player.putInt(Layout.Player.ACTIONS, 0);
        mouse(0, 0);
        isPreviewing = false;
    }
}
