package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import java.util.Arrays;
import java.util.List;

/**
 * One player's lock-on. Each frame, give it the player's {@link #position} and input, call {@link #update}, and then
 * {@link #steer} and {@link #marker}. None of those makes garbage.
 *
 * <p>A target is an entity that is targetable and passes the filter: have that ignore the player's own. Where the
 * player has an {@link PlayerInput#aimDirection} of their own, the camera may be null, except to steer or to mark.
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
        NO_TARGET,
        INTERRUPTED
    }

    /** A button. */
    public enum Action {
        /** No button: what a report gives for an event that a gesture or the lock's own rules caused. */
        NONE(0),
        /** Locks on to the best candidate, if nothing is locked. To hold to lock, send it while the button is down. */
        LOCK(Constants.ACTION_LOCK),
        /** Lets go. */
        UNLOCK(Constants.ACTION_UNLOCK),
        /** Whichever of those two applies. */
        TOGGLE(Constants.ACTION_TOGGLE),
        /** Locks on to the entity that was last given to {@link LockOn#requestLockTo}. */
        LOCK_TO(Constants.ACTION_LOCK_TO),
        /** Ends the lock for the game's own reasons, such as a death or a cutscene. */
        INTERRUPT(Constants.ACTION_INTERRUPT),
        SWITCH_LEFT(Constants.ACTION_SWITCH_LEFT),
        SWITCH_RIGHT(Constants.ACTION_SWITCH_RIGHT),
        SWITCH_UP(Constants.ACTION_SWITCH_UP),
        SWITCH_DOWN(Constants.ACTION_SWITCH_DOWN),
        /** Moves to the next entity clockwise about the player. With no lock, it takes the best candidate. */
        NEXT(Constants.ACTION_NEXT),
        /** The same, anticlockwise. */
        PREVIOUS(Constants.ACTION_PREVIOUS);

        private static final Action[] VALUES = values();

        private final int bits;

        Action(int bits) {
            this.bits = bits;
        }

        static Action of(int bits) {
            for (Action action : VALUES) {
                if (action.bits == bits) {
                    return action;
                }
            }
            return NONE;
        }
    }

    /** What {@link #rank} lists. */
    public enum Listing {
        /** The candidates that are in view, best first. */
        CANDIDATES,
        /** For debugging: every entity within twice the capture distance, each with its reason. */
        NEARBY
    }

    /** The rules that {@link #check} applies. */
    public enum Rules {
        /** Those for capturing a target. */
        CAPTURE,
        /** Those for keeping one: anywhere within the break distance, but in sight at this moment. */
        HOLD
    }

    /**
     * The result of {@link #rank}.
     *
     * @param candidates best first
     * @param hasMore whether there may be others
     */
    public record Ranking(List<Candidate> candidates, boolean hasMore) {}

    /** In place of a lock point's index: the centre of an entity that has none, or whichever is best. */
    public static final int NO_LOCK_POINT = Constants.NO_LOCK_POINT;
    /** In place of a lock point's index: the entity's anchor. */
    public static final int ANCHOR_POINT = Constants.ANCHOR_POINT;

    final Struct state = new Struct(Layout.Lock.SIZEOF);
    private final long world;
    private final LockSettings settings;
    private final PlayerInput player = new PlayerInput();
    private final LockReport report = new LockReport();
    private final Candidate best = new Candidate();
    private final Steering steering = new Steering();
    private final Marker marker = new Marker();
    private Sight sight;
    /** What {@link #preview} found in this frame or the last, or 0. The library's own preview takes precedence. */
    private long previewed;

    /** Unlocked, with the default settings. */
    public LockOn(World world) {
        this(world, Preset.DEFAULT);
    }

    /** Unlocked, with the settings of a preset. */
    public LockOn(World world, Preset preset) {
        this.world = world.handle();
        settings = new LockSettings(world, preset);
    }

    /** This lock's settings, which may be changed at any time. */
    public LockSettings settings() {
        return settings;
    }

    /** All of the player's state and input. Each update uses up its mouse and its favourite. */
    public PlayerInput player() {
        return player;
    }

    /** The game's own test of sight, or null, the default, for the world's alone. */
    public LockOn sight(Sight sight) {
        this.sight = sight;
        return this;
    }

    /** Where the player is. Distances are measured from here, and angles from the camera. */
    public LockOn position(double x, double y, double z) {
        player.position(x, y, z);
        return this;
    }

    /** From the position to the point that the camera turns about. In first person, that is the eye. */
    public LockOn pivotOffset(double x, double y, double z) {
        player.pivotOffset(x, y, z);
        return this;
    }

    /** The way that the body faces. Unless it is zero, the default, a lock that fails recentres the view along it. */
    public LockOn facing(double x, double y, double z) {
        player.facing(x, y, z);
        return this;
    }

    /** For switching: the stick, from -1 to 1, with x right and y up. It stays until it is set again. */
    public LockOn stick(double x, double y) {
        player.stick(x, y);
        return this;
    }

    /** For switching: the degrees that the mouse turned in this frame, right and up. The next update uses them up. */
    public LockOn mouse(double x, double y) {
        player.mouse(x, y);
        return this;
    }

    /** Presses a button for the next update. */
    public LockOn request(Action action) {
        player.struct.putFlag(Layout.Player.ACTIONS, action.bits, true);
        return this;
    }

    /** The usual button: the next update locks on if nothing is locked, and otherwise lets go. */
    public LockOn toggle() {
        return request(Action.TOGGLE);
    }

    /** The next update locks on to the best candidate, if nothing is locked. */
    public LockOn requestLock() {
        return request(Action.LOCK);
    }

    /** The next update lets go. */
    public LockOn requestUnlock() {
        return request(Action.UNLOCK);
    }

    /** The next update locks on to this entity if it passes {@link Rules#HOLD}, and otherwise fails with the reason. */
    public LockOn requestLockTo(long entity, int lockPoint) {
        player.struct.putLong(Layout.Player.TARGET, entity);
        player.struct.putInt(Layout.Player.TARGET_LOCK_POINT, lockPoint);
        return request(Action.LOCK_TO);
    }

    /** Locks on to an entity wherever it is, or lets go if that is 0. The next update reports the change. */
    public void setTarget(long entity) {
        setTarget(entity, NO_LOCK_POINT);
    }

    /** The same, for one of its lock points. */
    public void setTarget(long entity, int lockPoint) {
        Native.lockSet(world, state.bytes, entity, lockPoint);
    }

    /** Forgets the target and any request, with no event: for a change of level. */
    public void reset() {
        Arrays.fill(state.bytes, (byte) 0);
        Arrays.fill(report.struct.bytes, (byte) 0);
        previewed = 0;
        clearInput();
    }

    /** Takes the target, timers and report of another lock, but not its settings or input, to save or to roll back. */
    public void copyFrom(LockOn other) {
        state.copyFrom(other.state);
        report.struct.copyFrom(other.report.struct);
    }

    /** Advances the lock by {@code seconds}: captures, holds, switches and releases. Call it locked or not. */
    public Event update(Camera camera, Filter filter, double seconds) {
        player.dt(seconds);
        do {
            Native.lockUpdate(world, Camera.bytesOf(camera), player.struct.bytes, Filter.bytesOf(filter),
                    settings.lock.bytes, Sight.bytesOf(sight), state.bytes, report.struct.bytes);
        } while (Sight.trace(sight));
        previewed = player.favorite();
        clearInput();
        return report.event();
    }

    /** All that the latest update found. The next one overwrites it. */
    public LockReport report() {
        return report;
    }

    /**
     * The entity that a lock would choose, or 0. From frame to frame, a choice holds until clearly beaten. With
     * {@link LockSettings.Option#PREVIEW}, each update gives that in its {@link #report} with no second search, and this
     * starts from the same choice.
     */
    public long preview(Camera camera, Filter filter) {
        if (player.favorite() == 0) {
            player.favorite(report.preview() != 0 ? report.preview() : previewed);
        }
        long listed = list(camera, filter, Listing.CANDIDATES, best.struct.bytes, 1);
        previewed = Memory.count(listed) == 0 ? 0 : best.entity();
        player.favorite(previewed);
        return previewed;
    }

    /** Lists up to {@code limit} of the entities that a lock would choose from, and changes nothing. */
    public Ranking rank(Camera camera, Filter filter, Listing listing, int limit) {
        byte[] room = new byte[Struct.length(limit, Layout.Candidate.SIZEOF, "limit")];
        long listed = list(camera, filter, listing, room, limit);
        return new Ranking(
                Struct.unpack(room, Memory.count(listed), Candidate::new, each -> each.struct), Memory.more(listed));
    }

    /** Judges one entity, as a server does. A lock on it is legal if the result's reason is {@link Reason#NONE}. */
    public Candidate check(Camera camera, Filter filter, long entity, Rules rules) {
        Candidate candidate = new Candidate();
        do {
            Native.lockCheck(world, Camera.bytesOf(camera), player.struct.bytes, Filter.bytesOf(filter),
                    settings.lock.bytes, Sight.bytesOf(sight), entity, rules.ordinal(), candidate.struct.bytes);
        } while (Sight.trace(sight));
        return candidate;
    }

    /** Turns the view from its present angles, over the time of the latest update. It is the same at any frame rate. */
    public Steering steer(Camera camera, double yaw, double pitch) {
        player.yaw(yaw).pitch(pitch);
        Native.lockSteer(world, camera.struct.bytes, player.struct.bytes, settings.steer.bytes, state.bytes,
                steering.struct.bytes);
        return steering;
    }

    /**
     * Places the target's marker, at least {@code margin} pixels inside the viewport.
     *
     * @throws AimcastException if there is no target, or it has been removed since the latest update
     */
    public Marker marker(Camera camera, double margin) {
        return marker(camera, target(), state.getInt(Layout.Lock.LOCK_POINT), margin);
    }

    /** Places a marker on any entity, such as the report's preview. */
    public Marker marker(Camera camera, long entity, int lockPoint, double margin) {
        Native.lockMarker(world, camera.struct.bytes, entity, lockPoint, margin, marker.struct.bytes);
        return marker;
    }

    /** The id of the target, or 0. */
    public long target() {
        return state.getLong(Layout.Lock.ENTITY);
    }

    /** Why the latest update's event happened. */
    public Reason reason() {
        return report.reason();
    }

    /** The target's {@link EntityDesc#userData}. This and the next are as of the latest update. */
    public long targetUserData() {
        return report.userData();
    }

    /** Where the target's lock point or centre is. */
    public Vec3 targetPosition() {
        return report.position();
    }

    /** From the player to the target's nearest point. */
    public double targetDistance() {
        return report.distance();
    }

    /** Whether the target is out of sight, so that its grace time is running. */
    public boolean isTargetHidden() {
        return report.has(LockReport.Flag.HIDDEN);
    }

    /** For how long the target has been out of sight. */
    public double hiddenTime() {
        return report.hiddenTime();
    }

    private long list(Camera camera, Filter filter, Listing listing, byte[] room, int capacity) {
        long listed;
        do {
            listed = Native.lockRank(world, Camera.bytesOf(camera), player.struct.bytes, Filter.bytesOf(filter),
                    settings.lock.bytes, Sight.bytesOf(sight), listing.ordinal(), room, capacity);
        } while (Sight.trace(sight));
        return listed;
    }

    private void clearInput() {
        player.struct.putInt(Layout.Player.ACTIONS, 0);
        player.mouse(0, 0).favorite(0);
    }
}
