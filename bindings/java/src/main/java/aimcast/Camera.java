package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * Where a view is, and how it maps to pixels. By default it is at the origin and looks along +z, with a vertical field
 * of view of 70 degrees over 1920 by 1080 pixels.
 *
 * <p>Pixels are continuous, and count from the top left: the middle of the first is (0.5, 0.5). Rays start at the eye.
 */
public final class Camera {
    /** How pixels map to rays. */
    public enum Lens {
        VERTICAL_FOV,
        HORIZONTAL_FOV,
        ORTHOGRAPHIC,
        EQUAL_ANGLE,
        MATRIX
    }

    /** The depths that a matrix gives to its near and far planes. */
    public enum Depth {
        /** OpenGL's, and JOML's default. */
        MINUS_ONE_TO_ONE,
        /** Vulkan's, Direct3D's and Metal's. */
        ZERO_TO_ONE,
        /** Reversed, as in Minecraft from 26.2. */
        ONE_TO_ZERO
    }

    /** Where a point appears. */
    public static final class Projection {
        private final Struct struct = new Struct(Layout.Projection.SIZEOF);

        private Projection() {}

        /** Its pixel's x. For a point behind the camera, the pixel is the spot on the border to turn toward. */
        public double x() {
            return struct.getDouble(Layout.Projection.PIXEL + Layout.Vec2.X);
        }

        /** Its pixel's y. */
        public double y() {
            return struct.getDouble(Layout.Projection.PIXEL + Layout.Vec2.Y);
        }

        /** How far it is in front of the eye, along the view's axis. */
        public double depth() {
            return struct.getDouble(Layout.Projection.DEPTH);
        }

        /** Whether it is in front of the camera and within the viewport. Something may still hide it. */
        public boolean isOnScreen() {
            return struct.hasFlag(Layout.Projection.FLAGS, Constants.PROJECTION_ON_SCREEN);
        }

        /** Whether it is behind the camera, so that no pixel shows it. */
        public boolean isBehind() {
            return struct.hasFlag(Layout.Projection.FLAGS, Constants.PROJECTION_BEHIND);
        }
    }

    private static final int MATRIX_LENGTH = 16;

    final Struct struct = new Struct(Layout.Camera.SIZEOF);

    /** The defaults. */
    public Camera() {
        this(Host.MINECRAFT);
    }

    /** The defaults of another engine: its lens, its handedness and how it counts rows. */
    public Camera(Host host) {
        Native.cameraInit(struct.bytes, host.ordinal());
    }

    static byte[] bytesOf(Camera camera) {
        return camera == null ? null : camera.struct.bytes;
    }

    /** Where the eye is. */
    public Camera position(double x, double y, double z) {
        struct.putVec3(Layout.Camera.POSITION, x, y, z);
        return this;
    }

    /** Which way it looks. {@code up} need not be square to {@code forward}, but must not be along it. */
    public Camera look(Vec3 forward, Vec3 up) {
        struct.putVec3(Layout.Camera.FORWARD, forward);
        struct.putVec3(Layout.Camera.UP, up);
        return this;
    }

    /**
     * Which way it looks, as {@code world} counts angles: yaw 0 faces +z and 90 faces -x, and positive pitch looks
     * down. A positive roll tips the top of the view to the right.
     */
    public Camera angles(World world, double yaw, double pitch, double roll) {
        Native.cameraSetAngles(world.handle(), struct.bytes, yaw, pitch, roll);
        return this;
    }

    /** The rectangle of the window that it fills. */
    public Camera viewport(double x, double y, double width, double height) {
        struct.putVec2(Layout.Camera.VIEWPORT_ORIGIN, x, y);
        struct.putVec2(Layout.Camera.VIEWPORT_SIZE, width, height);
        return this;
    }

    /** How far from the eye a pixel's ray ends. Default infinite. */
    public Camera reach(double distance) {
        struct.putDouble(Layout.Camera.FAR_DISTANCE, distance);
        return this;
    }

    /** Starts rays at a near plane this far ahead, or with 0 at the eye. A matrix has a distance of its own. */
    public Camera nearPlane(double distance) {
        struct.putDouble(Layout.Camera.NEAR_DISTANCE, distance);
        struct.putFlag(Layout.Camera.FLAGS, Constants.CAMERA_FROM_NEAR_PLANE, distance != 0);
        return this;
    }

    /** Whether its right is up cross forward, as in Unity and Unreal. Minecraft's is not. */
    public Camera leftHanded(boolean isLeftHanded) {
        struct.putFlag(Layout.Camera.FLAGS, Constants.CAMERA_LEFT_HANDED, isLeftHanded);
        return this;
    }

    /** Whether rows count down from the top, as Minecraft's do, or up from the bottom. */
    public Camera rowsDown(boolean isDown) {
        struct.putFlag(Layout.Camera.FLAGS, Constants.CAMERA_Y_DOWN, isDown);
        return this;
    }

    /** A pinhole lens whose field of view spans the viewport's height. */
    public Camera perspective(double verticalFov) {
        struct.putDouble(Layout.Camera.FOV, verticalFov);
        return lens(Constants.LENS_VERTICAL_FOV);
    }

    /** A pinhole lens whose field of view spans the viewport's width. */
    public Camera horizontalPerspective(double horizontalFov) {
        struct.putDouble(Layout.Camera.FOV, horizontalFov);
        return lens(Constants.LENS_HORIZONTAL_FOV);
    }

    /** A lens for panoramas, in which every pixel turns the ray by the same angle. No renderer's view matches it. */
    public Camera equalAngle(double verticalFov) {
        struct.putDouble(Layout.Camera.FOV, verticalFov);
        return lens(Constants.LENS_EQUAL_ANGLE);
    }

    /** Parallel rays, {@code height} from the bottom row to the top. */
    public Camera orthographic(double height) {
        struct.putDouble(Layout.Camera.ORTHO_HEIGHT, height);
        return lens(Constants.LENS_ORTHOGRAPHIC);
    }

    /**
     * Takes the lens and the direction from a matrix, which may have view bobbing folded in.
     *
     * @param viewProjection 16 numbers, column by column as JOML's {@code get} writes them, from coordinates
     *     <em>relative to the position</em> to clip space
     * @param depth its range of depths
     */
    public Camera matrix(double[] viewProjection, Depth depth) {
        startMatrix(viewProjection.length, depth);
        for (int i = 0; i < MATRIX_LENGTH; i++) {
            struct.putDouble(Layout.Camera.MATRIX + i * Double.BYTES, viewProjection[i]);
        }
        return this;
    }

    /** As {@link #matrix(double[], Depth)}, from floats. */
    public Camera matrix(float[] viewProjection, Depth depth) {
        startMatrix(viewProjection.length, depth);
        for (int i = 0; i < MATRIX_LENGTH; i++) {
            struct.putDouble(Layout.Camera.MATRIX + i * Double.BYTES, viewProjection[i]);
        }
        return this;
    }

    /** The ray of a pixel, which may be outside the viewport. Its direction is a unit vector. */
    public Ray ray(double x, double y) {
        double[] ray = new double[Rays.STRIDE];
        Native.cameraRay(struct.bytes, x, y, ray);
        return new Ray(new Vec3(ray[0], ray[1], ray[2]), new Vec3(ray[3], ray[4], ray[5]), ray[6]);
    }

    /** Finds the pixel that shows a point. */
    public Projection project(Vec3 point) {
        Projection projection = new Projection();
        Native.cameraProject(struct.bytes, point.x(), point.y(), point.z(), projection.struct.bytes);
        return projection;
    }

    /** A copy of the camera, for {@link aimcast.raw}. */
    public byte[] toRaw() {
        return struct.bytes.clone();
    }

    private void startMatrix(int length, Depth depth) {
        if (length != MATRIX_LENGTH) {
            throw AimcastException.invalid("viewProjection has a length of " + length + ", but needs 16");
        }
        struct.putInt(Layout.Camera.DEPTH, depth.ordinal());
        lens(Constants.LENS_MATRIX);
    }

    private Camera lens(int lens) {
        struct.putInt(Layout.Camera.LENS, lens);
        return this;
    }
}
