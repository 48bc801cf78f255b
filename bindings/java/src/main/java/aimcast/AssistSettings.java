// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * How aim is helped. Zones and speeds are in heights of the viewport, so that they keep their size on screen
 * when the view zooms. For the player's own aim, a height is about one radian. With <code>tracking</code>, the
 * zones of a near target grow: a height then counts as at least 22 m at the target's distance. It is the C
 * interface's <code>AimcastAssistSettings</code>.
 */
public final class AssistSettings {
    /** For {@link #has}. */
    public enum Flag {
        /**
         * The pull leads to the nearest part, and stops while the crosshair is on the body. Lock points play no
         * part.
         */
        FREE_ON_BODY(Constants.ASSIST_FREE_ON_BODY),
        /**
         * The player aims within the plane of the ground, unless <code>PlayerInput.planeNormal</code> names
         * another.
         */
        PLANAR(Constants.ASSIST_PLANAR);

        private final int bit;

        Flag(int bit) {
            this.bit = bit;
        }
    }

    final Struct struct = new Struct(Layout.AssistSettings.SIZEOF);

    /** The defaults. */
    public AssistSettings(World world) {
        Native.assistSettingsInit(world.handle(), struct.bytes);
    }

    /** The values of a preset. */
    public AssistSettings(World world, Preset preset) {
        Native.assistSettingsPreset(world.handle(), preset.ordinal(), struct.bytes);
    }

    /** The layers on which entities that block sight hide a target. Default all. */
    public int sightLayers() {
        return struct.getInt(Layout.AssistSettings.SIGHT_LAYERS);
    }

    /** Sets {@link #sightLayers()}. */
    public AssistSettings sightLayers(int value) {
        struct.putInt(Layout.AssistSettings.SIGHT_LAYERS, value);
        return this;
    }

    /** From the pawn. Default 60 m; may be infinite. */
    public double maxDistance() {
        return struct.getDouble(Layout.AssistSettings.MAX_DISTANCE);
    }

    /** Sets {@link #maxDistance()}. */
    public AssistSettings maxDistance(double value) {
        struct.putDouble(Layout.AssistSettings.MAX_DISTANCE, value);
        return this;
    }

    /** The assist is at full strength while the crosshair is this close to a target's visible part. Default 0.01. */
    public double innerZone() {
        return struct.getDouble(Layout.AssistSettings.INNER_ZONE);
    }

    /** Sets {@link #innerZone()}. */
    public AssistSettings innerZone(double value) {
        struct.putDouble(Layout.AssistSettings.INNER_ZONE, value);
        return this;
    }

    /** It fades to nothing at this distance from that part, up to 1. Default 0.06. */
    public double outerZone() {
        return struct.getDouble(Layout.AssistSettings.OUTER_ZONE);
    }

    /** Sets {@link #outerZone()}. */
    public AssistSettings outerZone(double value) {
        struct.putDouble(Layout.AssistSettings.OUTER_ZONE, value);
        return this;
    }

    /** The share of the player's turn that is taken away at full strength, up to 1. Default 0.4. */
    public double slowdown() {
        return struct.getDouble(Layout.AssistSettings.SLOWDOWN);
    }

    /** Sets {@link #slowdown()}. */
    public AssistSettings slowdown(double value) {
        struct.putDouble(Layout.AssistSettings.SLOWDOWN, value);
        return this;
    }

    /** The pull's speed for each unit of the gap to the target, per second. Default 4; 0 for slowdown alone. */
    public double pull() {
        return struct.getDouble(Layout.AssistSettings.PULL);
    }

    /** Sets {@link #pull()}. */
    public AssistSettings pull(double value) {
        struct.putDouble(Layout.AssistSettings.PULL, value);
        return this;
    }

    /** The most that the pull turns in a second. Default 0.2; may be infinite. */
    public double maxPullSpeed() {
        return struct.getDouble(Layout.AssistSettings.MAX_PULL_SPEED);
    }

    /** Sets {@link #maxPullSpeed()}. */
    public AssistSettings maxPullSpeed(double value) {
        struct.putDouble(Layout.AssistSettings.MAX_PULL_SPEED, value);
        return this;
    }

    /** Whether a flag is set. */
    public boolean has(Flag flag) {
        return struct.hasFlag(Layout.AssistSettings.FLAGS, flag.bit);
    }

    /** Sets or clears a flag. */
    public AssistSettings flag(Flag flag, boolean isSet) {
        struct.putFlag(Layout.AssistSettings.FLAGS, flag.bit, isSet);
        return this;
    }

    /**
     * The share of the target's angular motion that is followed for the player, up to 1. It needs the velocities of
     * the entity and the player. Default 0.
     */
    public double tracking() {
        return struct.getDouble(Layout.AssistSettings.TRACKING);
    }

    /** Sets {@link #tracking()}. */
    public AssistSettings tracking(double value) {
        struct.putDouble(Layout.AssistSettings.TRACKING, value);
        return this;
    }

    /**
     * The share of the gap that <code>Assist.aimDirection</code> closes at once, up to 1. It is for a stick that
     * sets a direction and not a turn. Default 0.
     */
    public double attraction() {
        return struct.getDouble(Layout.AssistSettings.ATTRACTION);
    }

    /** Sets {@link #attraction()}. */
    public AssistSettings attraction(double value) {
        struct.putDouble(Layout.AssistSettings.ATTRACTION, value);
        return this;
    }

    /**
     * The player's favourite counts as nearer by this share of the outer zone, up to 1. With <code>tracking</code>,
     * it is never more than a metre at the favourite's distance. Default 0.25.
     */
    public double stickiness() {
        return struct.getDouble(Layout.AssistSettings.STICKINESS);
    }

    /** Sets {@link #stickiness()}. */
    public AssistSettings stickiness(double value) {
        struct.putDouble(Layout.AssistSettings.STICKINESS, value);
        return this;
    }

    /** The degrees that a unit of an entity's or a lock point's priority is worth. Default 0. */
    public double priorityWeight() {
        return struct.getDouble(Layout.AssistSettings.PRIORITY_WEIGHT);
    }

    /** Sets {@link #priorityWeight()}. */
    public AssistSettings priorityWeight(double value) {
        struct.putDouble(Layout.AssistSettings.PRIORITY_WEIGHT, value);
        return this;
    }

    /** The last share of the range, over which the strength fades to nothing, up to 1. Default 0. */
    public double rangeFade() {
        return struct.getDouble(Layout.AssistSettings.RANGE_FADE);
    }

    /** Sets {@link #rangeFade()}. */
    public AssistSettings rangeFade(double value) {
        struct.putDouble(Layout.AssistSettings.RANGE_FADE, value);
        return this;
    }

    /**
     * Under a narrower vertical FOV than this many degrees, up to 179, the range grows with the magnification.
     * Default 0, for never.
     */
    public double rangeFov() {
        return struct.getDouble(Layout.AssistSettings.RANGE_FOV);
    }

    /** Sets {@link #rangeFov()}. */
    public AssistSettings rangeFov(double value) {
        struct.putDouble(Layout.AssistSettings.RANGE_FOV, value);
        return this;
    }

    /** Scales the strength while <code>PlayerInput.aiming</code> is 0, up to 1. Default 1. */
    public double hipStrength() {
        return struct.getDouble(Layout.AssistSettings.HIP_STRENGTH);
    }

    /** Sets {@link #hipStrength()}. */
    public AssistSettings hipStrength(double value) {
        struct.putDouble(Layout.AssistSettings.HIP_STRENGTH, value);
        return this;
    }

    /** Scales the strength while <code>PlayerInput.aiming</code> is 1, up to 1. Default 1. */
    public double aimedStrength() {
        return struct.getDouble(Layout.AssistSettings.AIMED_STRENGTH);
    }

    /** Sets {@link #aimedStrength()}. */
    public AssistSettings aimedStrength(double value) {
        struct.putDouble(Layout.AssistSettings.AIMED_STRENGTH, value);
        return this;
    }

    /** As the sights come up, the view snaps to a target within this many degrees, up to 45. Default 0, for no snap. */
    public double snapAngle() {
        return struct.getDouble(Layout.AssistSettings.SNAP_ANGLE);
    }

    /** Sets {@link #snapAngle()}. */
    public AssistSettings snapAngle(double value) {
        struct.putDouble(Layout.AssistSettings.SNAP_ANGLE, value);
        return this;
    }

    /** The seconds that the snap takes. Default 0.15. */
    public double snapTime() {
        return struct.getDouble(Layout.AssistSettings.SNAP_TIME);
    }

    /** Sets {@link #snapTime()}. */
    public AssistSettings snapTime(double value) {
        struct.putDouble(Layout.AssistSettings.SNAP_TIME, value);
        return this;
    }

    /** The most degrees by which <code>AimAssist.bend</code> bends a shot, up to 45. Default 1. */
    public double bendAngle() {
        return struct.getDouble(Layout.AssistSettings.BEND_ANGLE);
    }

    /** Sets {@link #bendAngle()}. */
    public AssistSettings bendAngle(double value) {
        struct.putDouble(Layout.AssistSettings.BEND_ANGLE, value);
        return this;
    }
}
