// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Native;

/** Where a player is, and what they do in this frame. It is the C interface's <code>AimcastPlayer</code>. */
public final class PlayerInput {
    final Struct struct = new Struct(Layout.Player.SIZEOF);

    /** The defaults. */
    public PlayerInput() {
        Native.playerInit(struct.bytes);
    }

    /**
     * The position of the pawn, which is the player's character. Distances are measured from here, and the sweep
     * starts here.
     */
    public Vec3 position() {
        return struct.getVec3(Layout.Player.POSITION);
    }

    /** Sets {@link #position()}. */
    public PlayerInput position(Vec3 value) {
        struct.putVec3(Layout.Player.POSITION, value);
        return this;
    }

    /** Sets {@link #position()}. */
    public PlayerInput position(double x, double y, double z) {
        struct.putVec3(Layout.Player.POSITION, x, y, z);
        return this;
    }

    /** The last frame's previewed or assisted entity, or 0. It keeps its place until it is clearly beaten. */
    public long favorite() {
        return struct.getLong(Layout.Player.FAVORITE);
    }

    /** Sets {@link #favorite()}. */
    public PlayerInput favorite(long value) {
        struct.putLong(Layout.Player.FAVORITE, value);
        return this;
    }

    /** Seconds since the last frame. */
    public double dt() {
        return struct.getDouble(Layout.Player.DT);
    }

    /** Sets {@link #dt()}. */
    public PlayerInput dt(double value) {
        struct.putDouble(Layout.Player.DT, value);
        return this;
    }

    /** For switching: the stick, from -1 to 1, with x right and y up. */
    public Vec2 stick() {
        return struct.getVec2(Layout.Player.STICK);
    }

    /** Sets {@link #stick()}. */
    public PlayerInput stick(Vec2 value) {
        struct.putVec2(Layout.Player.STICK, value);
        return this;
    }

    /** Sets {@link #stick()}. */
    public PlayerInput stick(double x, double y) {
        struct.putVec2(Layout.Player.STICK, x, y);
        return this;
    }

    /** For switching: the degrees that the mouse would have turned the view in this frame, with x right and y up. */
    public Vec2 mouse() {
        return struct.getVec2(Layout.Player.MOUSE);
    }

    /** Sets {@link #mouse()}. */
    public PlayerInput mouse(Vec2 value) {
        struct.putVec2(Layout.Player.MOUSE, value);
        return this;
    }

    /** Sets {@link #mouse()}. */
    public PlayerInput mouse(double x, double y) {
        struct.putVec2(Layout.Player.MOUSE, x, y);
        return this;
    }

    /** The way that the pawn faces. Unless it is zero, a lock that fails recentres the view along it. */
    public Vec3 facing() {
        return struct.getVec3(Layout.Player.FACING);
    }

    /** Sets {@link #facing()}. */
    public PlayerInput facing(Vec3 value) {
        struct.putVec3(Layout.Player.FACING, value);
        return this;
    }

    /** Sets {@link #facing()}. */
    public PlayerInput facing(double x, double y, double z) {
        struct.putVec3(Layout.Player.FACING, x, y, z);
        return this;
    }

    /**
     * For steering and the rig: from <code>position</code> to the point that the camera turns about. In first
     * person, that is the eye.
     */
    public Vec3 pivotOffset() {
        return struct.getVec3(Layout.Player.PIVOT_OFFSET);
    }

    /** Sets {@link #pivotOffset()}. */
    public PlayerInput pivotOffset(Vec3 value) {
        struct.putVec3(Layout.Player.PIVOT_OFFSET, value);
        return this;
    }

    /** Sets {@link #pivotOffset()}. */
    public PlayerInput pivotOffset(double x, double y, double z) {
        struct.putVec3(Layout.Player.PIVOT_OFFSET, x, y, z);
        return this;
    }

    /** For steering and the rig: the view's present angles, as the host counts them. */
    public double yaw() {
        return struct.getDouble(Layout.Player.YAW);
    }

    /** Sets {@link #yaw()}. */
    public PlayerInput yaw(double value) {
        struct.putDouble(Layout.Player.YAW, value);
        return this;
    }

    public double pitch() {
        return struct.getDouble(Layout.Player.PITCH);
    }

    /** Sets {@link #pitch()}. */
    public PlayerInput pitch(double value) {
        struct.putDouble(Layout.Player.PITCH, value);
        return this;
    }

    /** The degrees that the player's input adds to those angles in this frame. */
    public double lookYaw() {
        return struct.getDouble(Layout.Player.LOOK_YAW);
    }

    /** Sets {@link #lookYaw()}. */
    public PlayerInput lookYaw(double value) {
        struct.putDouble(Layout.Player.LOOK_YAW, value);
        return this;
    }

    public double lookPitch() {
        return struct.getDouble(Layout.Player.LOOK_PITCH);
    }

    /** Sets {@link #lookPitch()}. */
    public PlayerInput lookPitch(double value) {
        struct.putDouble(Layout.Player.LOOK_PITCH, value);
        return this;
    }

    /** For aim assist: how far the movement stick is pushed, from 0 to 1. */
    public double movement() {
        return struct.getDouble(Layout.Player.MOVEMENT);
    }

    /** Sets {@link #movement()}. */
    public PlayerInput movement(double value) {
        struct.putDouble(Layout.Player.MOVEMENT, value);
        return this;
    }

    /**
     * The player's own aim: unless it is zero, they aim along this and not along the camera. Angles and sight are
     * then measured from <code>position</code> plus <code>aimOffset</code>, and the camera decides only what is on
     * screen.
     */
    public Vec3 aimDirection() {
        return struct.getVec3(Layout.Player.AIM_DIRECTION);
    }

    /** Sets {@link #aimDirection()}. */
    public PlayerInput aimDirection(Vec3 value) {
        struct.putVec3(Layout.Player.AIM_DIRECTION, value);
        return this;
    }

    /** Sets {@link #aimDirection()}. */
    public PlayerInput aimDirection(double x, double y, double z) {
        struct.putVec3(Layout.Player.AIM_DIRECTION, x, y, z);
        return this;
    }

    /** From <code>position</code> to the eye or the muzzle that the player's own aim starts at. */
    public Vec3 aimOffset() {
        return struct.getVec3(Layout.Player.AIM_OFFSET);
    }

    /** Sets {@link #aimOffset()}. */
    public PlayerInput aimOffset(Vec3 value) {
        struct.putVec3(Layout.Player.AIM_OFFSET, value);
        return this;
    }

    /** Sets {@link #aimOffset()}. */
    public PlayerInput aimOffset(double x, double y, double z) {
        struct.putVec3(Layout.Player.AIM_OFFSET, x, y, z);
        return this;
    }

    /**
     * Unless it is zero, the player aims within the plane with this normal, from <code>position</code> plus
     * <code>aimOffset</code>, and heights above that plane do not count. With no <code>aimDirection</code>, they
     * aim along <code>facing</code>, or else along the camera.
     */
    public Vec3 planeNormal() {
        return struct.getVec3(Layout.Player.PLANE_NORMAL);
    }

    /** Sets {@link #planeNormal()}. */
    public PlayerInput planeNormal(Vec3 value) {
        struct.putVec3(Layout.Player.PLANE_NORMAL, value);
        return this;
    }

    /** Sets {@link #planeNormal()}. */
    public PlayerInput planeNormal(double x, double y, double z) {
        struct.putVec3(Layout.Player.PLANE_NORMAL, x, y, z);
        return this;
    }

    /** The pawn's velocity, in units a second. */
    public Vec3 velocity() {
        return struct.getVec3(Layout.Player.VELOCITY);
    }

    /** Sets {@link #velocity()}. */
    public PlayerInput velocity(Vec3 value) {
        struct.putVec3(Layout.Player.VELOCITY, value);
        return this;
    }

    /** Sets {@link #velocity()}. */
    public PlayerInput velocity(double x, double y, double z) {
        struct.putVec3(Layout.Player.VELOCITY, x, y, z);
        return this;
    }

    /**
     * If it is above 0: the seconds of real time since the last frame, which time the gestures in place of
     * <code>dt</code>. Set it in a game with slow motion or pauses, or a slow drift of the mouse adds up to a
     * flick.
     */
    public double realDt() {
        return struct.getDouble(Layout.Player.REAL_DT);
    }

    /** Sets {@link #realDt()}. */
    public PlayerInput realDt(double value) {
        struct.putDouble(Layout.Player.REAL_DT, value);
        return this;
    }

    /** For aim assist: from 0 at the hip to 1 when aiming down the sights. */
    public double aiming() {
        return struct.getDouble(Layout.Player.AIMING);
    }

    /** Sets {@link #aiming()}. */
    public PlayerInput aiming(double value) {
        struct.putDouble(Layout.Player.AIMING, value);
        return this;
    }

    /**
     * For the snap: the seconds for which the player has been aiming down the sights, this frame included; 0 at the
     * hip.
     */
    public double aimingTime() {
        return struct.getDouble(Layout.Player.AIMING_TIME);
    }

    /** Sets {@link #aimingTime()}. */
    public PlayerInput aimingTime(double value) {
        struct.putDouble(Layout.Player.AIMING_TIME, value);
        return this;
    }
}
