package aimcast;

/** A rotation, as a quaternion of any length but zero. */
public record Quat(double x, double y, double z, double w) {
    /** No rotation. */
    public static final Quat IDENTITY = new Quat(0, 0, 0, 1);
}
