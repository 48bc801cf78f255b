// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * A third-person camera, and how it frames a fight. Any field may change from one frame to the next. It is the
 * C interface's <code>AimcastRigSettings</code>.
 */
public final class RigSettings {
    /** For {@link #has}. */
    public enum Flag {
        /**
         * The host can apply only yaw and pitch. The tilt stays 0 and the boom at rest, so a high target can leave
         * the screen.
         */
        ANGLES_ONLY(Constants.RIG_ANGLES_ONLY),
        /**
         * The world stops the camera: blocks by their visual shapes, and entities that have
         * <code>EntityDesc.Flag.BLOCKS_SIGHT</code>.
         */
        COLLIDE(Constants.RIG_COLLIDE);

        private final int bit;

        Flag(int bit) {
            this.bit = bit;
        }
    }

    private static final Camera.Lens[] CAMERA_LENS_VALUES = Camera.Lens.values();

    final Struct struct = new Struct(Layout.RigSettings.SIZEOF);

    /** The defaults. */
    public RigSettings(World world) {
        Native.rigSettingsInit(world.handle(), struct.bytes);
    }

    /** The values of a preset. */
    public RigSettings(World world, Preset preset) {
        Native.rigSettingsPreset(world.handle(), preset.ordinal(), struct.bytes);
    }

    /** Whether a flag is set. */
    public boolean has(Flag flag) {
        return struct.hasFlag(Layout.RigSettings.FLAGS, flag.bit);
    }

    /** Sets or clears a flag. */
    public RigSettings flag(Flag flag, boolean isSet) {
        struct.putFlag(Layout.RigSettings.FLAGS, flag.bit, isSet);
        return this;
    }

    /**
     * What <code>fov</code> spans: <code>Camera.Lens.VERTICAL_FOV</code>, the default, or
     * <code>Camera.Lens.HORIZONTAL_FOV</code>.
     */
    public Camera.Lens lens() {
        return CAMERA_LENS_VALUES[struct.getInt(Layout.RigSettings.LENS)];
    }

    /** Sets {@link #lens()}. */
    public RigSettings lens(Camera.Lens value) {
        struct.putInt(Layout.RigSettings.LENS, value.ordinal());
        return this;
    }

    /** An entity stops the camera only if it is on one of these layers. Default all. */
    public int collisionLayers() {
        return struct.getInt(Layout.RigSettings.COLLISION_LAYERS);
    }

    /** Sets {@link #collisionLayers()}. */
    public RigSettings collisionLayers(int value) {
        struct.putInt(Layout.RigSettings.COLLISION_LAYERS, value);
        return this;
    }

    /** The player's own entity, or 0. Like the target, it never stops the camera. */
    public long pawn() {
        return struct.getLong(Layout.RigSettings.PAWN);
    }

    /** Sets {@link #pawn()}. */
    public RigSettings pawn(long value) {
        struct.putLong(Layout.RigSettings.PAWN, value);
        return this;
    }

    /**
     * A collision that the host found: how far its trace got along the last view's line from <code>pivot</code> to
     * <code>wantedPosition</code>. The whole length or more means that nothing is in the way. Set it in every
     * frame, or leave it at the default, infinite.
     */
    public double clearDistance() {
        return struct.getDouble(Layout.RigSettings.CLEAR_DISTANCE);
    }

    /** Sets {@link #clearDistance()}. */
    public RigSettings clearDistance(double value) {
        struct.putDouble(Layout.RigSettings.CLEAR_DISTANCE, value);
        return this;
    }

    /** The camera's full field of view, under 180. Default 50. */
    public double fov() {
        return struct.getDouble(Layout.RigSettings.FOV);
    }

    /** Sets {@link #fov()}. */
    public RigSettings fov(double value) {
        struct.putDouble(Layout.RigSettings.FOV, value);
        return this;
    }

    /** The viewport's width over its height. Default 16/9. */
    public double aspect() {
        return struct.getDouble(Layout.RigSettings.ASPECT);
    }

    /** Sets {@link #aspect()}. */
    public RigSettings aspect(double value) {
        struct.putDouble(Layout.RigSettings.ASPECT, value);
        return this;
    }

    /**
     * From the pivot back to the camera, at rest; 0 for first person. An entity's <code>cameraDistance</code> takes
     * its place while that entity is the target. Default 4 m.
     */
    public double boom() {
        return struct.getDouble(Layout.RigSettings.BOOM);
    }

    /** Sets {@link #boom()}. */
    public RigSettings boom(double value) {
        struct.putDouble(Layout.RigSettings.BOOM, value);
        return this;
    }

    /** The camera's offset from the end of the boom, with x right and y up. Default (0, 0). */
    public Vec2 shoulder() {
        return struct.getVec2(Layout.RigSettings.SHOULDER);
    }

    /** Sets {@link #shoulder()}. */
    public RigSettings shoulder(Vec2 value) {
        struct.putVec2(Layout.RigSettings.SHOULDER, value);
        return this;
    }

    /** Sets {@link #shoulder()}. */
    public RigSettings shoulder(double x, double y) {
        struct.putVec2(Layout.RigSettings.SHOULDER, x, y);
        return this;
    }

    /**
     * Camera lag: the seconds in which the pivot halves its distance from <code>player.position +
     * player.pivotOffset</code>. A host that lags the pivot itself gives its own figure here; for a lag speed, that
     * is 0.693 / speed. Default 0.06; 0 for none, or if <code>pivotOffset</code> already includes the lag.
     */
    public double pivotHalfLife() {
        return struct.getDouble(Layout.RigSettings.PIVOT_HALF_LIFE);
    }

    /** Sets {@link #pivotHalfLife()}. */
    public RigSettings pivotHalfLife(double value) {
        struct.putDouble(Layout.RigSettings.PIVOT_HALF_LIFE, value);
        return this;
    }

    /** The pawn's size. Default 1.8 m and 0.3 m. */
    public double pawnHeight() {
        return struct.getDouble(Layout.RigSettings.PAWN_HEIGHT);
    }

    /** Sets {@link #pawnHeight()}. */
    public RigSettings pawnHeight(double value) {
        struct.putDouble(Layout.RigSettings.PAWN_HEIGHT, value);
        return this;
    }

    public double pawnRadius() {
        return struct.getDouble(Layout.RigSettings.PAWN_RADIUS);
    }

    /** Sets {@link #pawnRadius()}. */
    public RigSettings pawnRadius(double value) {
        struct.putDouble(Layout.RigSettings.PAWN_RADIUS, value);
        return this;
    }

    /**
     * How far the pawn's feet are below <code>player.position</code>: the capsule's half height, in Unreal. Default
     * 0.
     */
    public double feetDepth() {
        return struct.getDouble(Layout.RigSettings.FEET_DEPTH);
    }

    /** Sets {@link #feetDepth()}. */
    public RigSettings feetDepth(double value) {
        struct.putDouble(Layout.RigSettings.FEET_DEPTH, value);
        return this;
    }

    /** The seconds in which the camera covers half of a small turn, from rest. Default 0.14. */
    public double halfLife() {
        return struct.getDouble(Layout.RigSettings.HALF_LIFE);
    }

    /** Sets {@link #halfLife()}. */
    public RigSettings halfLife(double value) {
        struct.putDouble(Layout.RigSettings.HALF_LIFE, value);
        return this;
    }

    /** In degrees a second, for each angle. Default 450; may be infinite, or 0 for a camera that never turns. */
    public double maxSpeed() {
        return struct.getDouble(Layout.RigSettings.MAX_SPEED);
    }

    /** Sets {@link #maxSpeed()}. */
    public RigSettings maxSpeed(double value) {
        struct.putDouble(Layout.RigSettings.MAX_SPEED, value);
        return this;
    }

    /**
     * How far the camera aims ahead of a moving target, from 0 to 4. At 0 it trails the target, at the default of 1
     * it keeps up, and above that it leaves room in front.
     */
    public double lookAhead() {
        return struct.getDouble(Layout.RigSettings.LOOK_AHEAD);
    }

    /** Sets {@link #lookAhead()}. */
    public RigSettings lookAhead(double value) {
        struct.putDouble(Layout.RigSettings.LOOK_AHEAD, value);
        return this;
    }

    /**
     * How far a lock point may sway about its entity, either way, without moving the camera. It grows in proportion
     * for a point that is further from its entity's position than <code>pawnHeight</code>. Default 0.35 m; 0 to
     * follow the point exactly.
     */
    public double sway() {
        return struct.getDouble(Layout.RigSettings.SWAY);
    }

    /** Sets {@link #sway()}. */
    public RigSettings sway(double value) {
        struct.putDouble(Layout.RigSettings.SWAY, value);
        return this;
    }

    /** How far below the horizontal the orbit looks when nothing needs another pitch. Default 16. */
    public double restLookDown() {
        return struct.getDouble(Layout.RigSettings.REST_LOOK_DOWN);
    }

    /** Sets {@link #restLookDown()}. */
    public RigSettings restLookDown(double value) {
        struct.putDouble(Layout.RigSettings.REST_LOOK_DOWN, value);
        return this;
    }

    /** The most that the camera is turned above the horizontal, and below it: up to 90. Default 50 and 60. */
    public double maxLookUp() {
        return struct.getDouble(Layout.RigSettings.MAX_LOOK_UP);
    }

    /** Sets {@link #maxLookUp()}. */
    public RigSettings maxLookUp(double value) {
        struct.putDouble(Layout.RigSettings.MAX_LOOK_UP, value);
        return this;
    }

    public double maxLookDown() {
        return struct.getDouble(Layout.RigSettings.MAX_LOOK_DOWN);
    }

    /** Sets {@link #maxLookDown()}. */
    public RigSettings maxLookDown(double value) {
        struct.putDouble(Layout.RigSettings.MAX_LOOK_DOWN, value);
        return this;
    }

    /**
     * The most that the view tilts away from the orbit's pitch, up to 90. Default 40; 0 for a host that cannot
     * tilt.
     */
    public double maxTilt() {
        return struct.getDouble(Layout.RigSettings.MAX_TILT);
    }

    /** Sets {@link #maxTilt()}. */
    public RigSettings maxTilt(double value) {
        struct.putDouble(Layout.RigSettings.MAX_TILT, value);
        return this;
    }

    /** The longest that the boom grows to fit a high target. Default 18 m; 0 for never. */
    public double maxBoom() {
        return struct.getDouble(Layout.RigSettings.MAX_BOOM);
    }

    /** Sets {@link #maxBoom()}. */
    public RigSettings maxBoom(double value) {
        struct.putDouble(Layout.RigSettings.MAX_BOOM, value);
        return this;
    }

    /**
     * How far the target may be above or below the middle of the screen before the pitch changes, as a fraction of
     * half the screen's height. Default 0.7; 0 keeps it at the crosshair.
     */
    public double deadZone() {
        return struct.getDouble(Layout.RigSettings.DEAD_ZONE);
    }

    /** Sets {@link #deadZone()}. */
    public RigSettings deadZone(double value) {
        struct.putDouble(Layout.RigSettings.DEAD_ZONE, value);
        return this;
    }

    /** The fraction of half the screen's height that is kept free at its top and bottom, up to 0.9. Default 0.12. */
    public double screenMargin() {
        return struct.getDouble(Layout.RigSettings.SCREEN_MARGIN);
    }

    /** Sets {@link #screenMargin()}. */
    public RigSettings screenMargin(double value) {
        struct.putDouble(Layout.RigSettings.SCREEN_MARGIN, value);
        return this;
    }

    /** From 0 to 1: how far the boom and tilt go to keep the pawn on screen from the knees up. Default 1. */
    public double pawnWeight() {
        return struct.getDouble(Layout.RigSettings.PAWN_WEIGHT);
    }

    /** Sets {@link #pawnWeight()}. */
    public RigSettings pawnWeight(double value) {
        struct.putDouble(Layout.RigSettings.PAWN_WEIGHT, value);
        return this;
    }

    /**
     * If the pawn would cover the target, the camera swings aside until its line of sight is this many
     * <code>pawnRadius</code> from the pawn's axis. Default 1.5; 0 for never.
     */
    public double pawnClearance() {
        return struct.getDouble(Layout.RigSettings.PAWN_CLEARANCE);
    }

    /** Sets {@link #pawnClearance()}. */
    public RigSettings pawnClearance(double value) {
        struct.putDouble(Layout.RigSettings.PAWN_CLEARANCE, value);
        return this;
    }

    /**
     * The camera is not taken lower than this above the pawn's feet. Default 0.35 m. Make it negative for a pawn
     * that flies, or to let the camera slide along the floor by collision.
     */
    public double floorClearance() {
        return struct.getDouble(Layout.RigSettings.FLOOR_CLEARANCE);
    }

    /** Sets {@link #floorClearance()}. */
    public RigSettings floorClearance(double value) {
        struct.putDouble(Layout.RigSettings.FLOOR_CLEARANCE, value);
        return this;
    }

    /** The radius of the camera's sphere, for <code>RigSettings.Flag.COLLIDE</code>. Default 0.25 m. */
    public double collisionRadius() {
        return struct.getDouble(Layout.RigSettings.COLLISION_RADIUS);
    }

    /** Sets {@link #collisionRadius()}. */
    public RigSettings collisionRadius(double value) {
        struct.putDouble(Layout.RigSettings.COLLISION_RADIUS, value);
        return this;
    }

    /** The seconds in which the boom gets halfway back after a collision, or after growing. Default 0.35. */
    public double recoveryHalfLife() {
        return struct.getDouble(Layout.RigSettings.RECOVERY_HALF_LIFE);
    }

    /** Sets {@link #recoveryHalfLife()}. */
    public RigSettings recoveryHalfLife(double value) {
        struct.putDouble(Layout.RigSettings.RECOVERY_HALF_LIFE, value);
        return this;
    }

    /**
     * With <code>RigSettings.Flag.COLLIDE</code>: the camera stays out behind a pillar that it will have passed
     * within this many seconds, up to 10. It never stays for more than twice as long. Default 0.6; 0 to come in for
     * everything.
     */
    public double occlusionTime() {
        return struct.getDouble(Layout.RigSettings.OCCLUSION_TIME);
    }

    /** Sets {@link #occlusionTime()}. */
    public RigSettings occlusionTime(double value) {
        struct.putDouble(Layout.RigSettings.OCCLUSION_TIME, value);
        return this;
    }
}
