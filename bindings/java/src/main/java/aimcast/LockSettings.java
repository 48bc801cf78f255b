package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * How a {@link LockOn} chooses, holds, switches and follows its target.
 *
 * <p>A distance is from the player to the nearest point of the entity. The candidate with the least score wins: the
 * ranking's angle, plus its weighted distance, less its weighted priority. The defaults below are those of
 * {@link Preset#DEFAULT}.
 */
public final class LockSettings {
    /** What makes one candidate better than another. */
    public enum Rank {
        /** The least angle from the view to any point of it. Under the crosshair that is 0, and the nearest wins. */
        SILHOUETTE,
        /** The least angle from the view to its position. */
        ORIGIN,
        /** What the sweep touches first; in a cone, what is nearest. */
        FIRST,
        /** For close quarters: the yaw to its edge, plus its weighted pitch and the logarithm of its distance. */
        MELEE,
        /** For a stick seen from above: the yaw to its middle, or to any part of a giant. */
        TOP_DOWN
    }

    /** Departures from the usual rules. By default there are none. */
    public enum Option {
        /** Entities that are off screen can be captured, and switched to. */
        ALLOW_OFF_SCREEN,
        /** So can entities that are behind the player, as the camera sees it. */
        ALLOW_BEHIND,
        /** Nothing hides a target. */
        IGNORE_SIGHT,
        /** When the target is removed, disabled or filtered out, move on to the best candidate. */
        NEXT_WHEN_GONE,
        /** When the target gets too far away or stays hidden, move on to the best candidate. */
        NEXT_WHEN_LOST,
        /** A sideways switch goes by bearing from the player, and a vertical one by height, not by the screen. */
        SWITCH_BY_BEARING,
        /** The player aims within the horizontal plane. */
        PLANAR,
        /** A lock on an entity without lock points sits at its anchor, which ignores its animation. */
        STEADY_ANCHOR,
        /** While nothing is locked, each update gives {@link LockReport#preview}: what the button would capture. */
        PREVIEW
    }

    /** What look input does during a lock. */
    public enum Look {
        /** A push of the stick or a flick of the mouse switches targets. */
        SWITCHES,
        /** The view takes it as usual, and only buttons switch. */
        FREE,
        /** A push or a flick releases the lock. */
        RELEASES,
        /** It does nothing. */
        IGNORED
    }

    final Struct lock = new Struct(Layout.LockSettings.SIZEOF);
    final Struct steer = new Struct(Layout.SteerSettings.SIZEOF);

    LockSettings(World world, Preset preset) {
        Native.lockSettingsPreset(world.handle(), preset.ordinal(), lock.bytes);
        Native.steerSettingsInit(world.handle(), steer.bytes);
    }

    /** Sets or clears an option. */
    public LockSettings option(Option option, boolean isSet) {
        lock.putFlag(Layout.LockSettings.FLAGS, 1 << option.ordinal(), isSet);
        return this;
    }

    /** Candidates are within this angle of the view. This is the default, at 45. */
    public LockSettings cone(double angle) {
        lock.putInt(Layout.LockSettings.GATHER, Constants.GATHER_CONE);
        return put(lock, Layout.LockSettings.CONE_ANGLE, angle);
    }

    /** Candidates are touched by a sphere that is swept from the player along the view. */
    public LockSettings sweep(double radius) {
        lock.putInt(Layout.LockSettings.GATHER, Constants.GATHER_SWEEP);
        return put(lock, Layout.LockSettings.SWEEP_RADIUS, radius);
    }

    /** Default the silhouette. */
    public LockSettings rank(Rank rank) {
        lock.putInt(Layout.LockSettings.RANK, rank.ordinal());
        return this;
    }

    /** Nothing nearer is captured. Default 0. */
    public LockSettings minDistance(double distance) {
        return put(lock, Layout.LockSettings.MIN_DISTANCE, distance);
    }

    /** Nothing farther is captured. Default 20. */
    public LockSettings captureDistance(double distance) {
        return put(lock, Layout.LockSettings.CAPTURE_DISTANCE, distance);
    }

    /** A lock breaks past this, which must be at least the capture distance. Default 25. */
    public LockSettings breakDistance(double distance) {
        return put(lock, Layout.LockSettings.BREAK_DISTANCE, distance);
    }

    /** Degrees for each block of distance. Default 0. */
    public LockSettings distanceWeight(double weight) {
        return put(lock, Layout.LockSettings.DISTANCE_WEIGHT, weight);
    }

    /** Degrees for each unit of priority. Default 10. */
    public LockSettings priorityWeight(double weight) {
        return put(lock, Layout.LockSettings.PRIORITY_WEIGHT, weight);
    }

    /** For {@link Rank#MELEE}: the degrees that an entity loses by being 2.718 times as far away. */
    public LockSettings nearnessWeight(double weight) {
        return put(lock, Layout.LockSettings.NEARNESS_WEIGHT, weight);
    }

    /** For {@link Rank#MELEE}: what a degree of pitch counts for, against a degree of yaw. */
    public LockSettings pitchWeight(double weight) {
        return put(lock, Layout.LockSettings.PITCH_WEIGHT, weight);
    }

    /** An entity this near is never behind, off screen or outside the cone. Default 0, for none. */
    public LockSettings closeDistance(double distance) {
        return put(lock, Layout.LockSettings.CLOSE_DISTANCE, distance);
    }

    /** The head start of the previewed entity, in degrees. Default 2. */
    public LockSettings stickiness(double angle) {
        return put(lock, Layout.LockSettings.STICKINESS, angle);
    }

    /** The layers on which entities that block sight hide a target. Default all. */
    public LockSettings sightLayers(int layers) {
        lock.putInt(Layout.LockSettings.SIGHT_LAYERS, layers);
        return this;
    }

    /** The shape by which blocks hide a target. The default is the visual one; the game's mobs see by collision. */
    public LockSettings sightShape(BlockDesc.Shape shape) {
        lock.putInt(Layout.LockSettings.SIGHT_SHAPE, shape.ordinal());
        return this;
    }

    /** What look input does during a lock. By default it switches. */
    public LockSettings lockedLook(Look look) {
        lock.putInt(Layout.LockSettings.LOCKED_LOOK, look.ordinal());
        return this;
    }

    /** For how long a target may stay hidden. Default 1.5; may be infinite. */
    public LockSettings graceTime(double seconds) {
        return put(lock, Layout.LockSettings.GRACE_TIME, seconds);
    }

    /** How far the stick must be pushed to switch, up to 1. Default 0.6. */
    public LockSettings switchThreshold(double push) {
        return put(lock, Layout.LockSettings.SWITCH_THRESHOLD, push);
    }

    /** The degrees of quick mouse travel that switch. Default 8; infinite for never. */
    public LockSettings flickAngle(double angle) {
        return put(lock, Layout.LockSettings.FLICK_ANGLE, angle);
    }

    /** How far on the screen the next target may lie from the direction of the push, up to 90. Default 60. */
    public LockSettings switchAngle(double angle) {
        return put(lock, Layout.LockSettings.SWITCH_ANGLE, angle);
    }

    /** The least time from a capture or a switch to the next switch. Default 0.2. */
    public LockSettings switchDelay(double seconds) {
        return put(lock, Layout.LockSettings.SWITCH_DELAY, seconds);
    }

    /** For how long a lock that fails recentres the view along {@link LockOn#facing}. Default 0.6. */
    public LockSettings recenterTime(double seconds) {
        return put(lock, Layout.LockSettings.RECENTER_TIME, seconds);
    }

    /** Where on the screen steering brings the target, from -1 to 1 with x right and y up. Default (0, 0). */
    public LockSettings anchor(double x, double y) {
        steer.putVec2(Layout.SteerSettings.ANCHOR, x, y);
        return this;
    }

    /** A camera that would look this close past its pivot shows the target above the player's head. Default 0.5. */
    public LockSettings bodyRadius(double radius) {
        return put(steer, Layout.SteerSettings.BODY_RADIUS, radius);
    }

    /** The time in which steering halves the angle that is left. Default 0.07. */
    public LockSettings halfLife(double seconds) {
        return put(steer, Layout.SteerSettings.HALF_LIFE, seconds);
    }

    /** The fastest that steering turns, in degrees a second. Default 540. */
    public LockSettings maxSpeed(double speed) {
        return put(steer, Layout.SteerSettings.MAX_SPEED, speed);
    }

    /** The most that the view is steered above level, and below it: up to 90. Default 50 and 60. */
    public LockSettings pitchLimits(double up, double down) {
        steer.putDouble(Layout.SteerSettings.MAX_LOOK_UP, up);
        return put(steer, Layout.SteerSettings.MAX_LOOK_DOWN, down);
    }

    /** How far below level recentring looks. Default 10. */
    public LockSettings restLookDown(double angle) {
        return put(steer, Layout.SteerSettings.REST_LOOK_DOWN, angle);
    }

    /** Yaw stays put while the target is this close to the upright line through the pivot. Default 0.3. */
    public LockSettings deadZone(double distance) {
        return put(steer, Layout.SteerSettings.DEAD_ZONE, distance);
    }

    private LockSettings put(Struct struct, int offset, double value) {
        struct.putDouble(offset, value);
        return this;
    }
}
