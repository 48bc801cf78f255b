package aimcast;

/** The six directions along a world's axes, for a {@link WorldDesc}. */
public enum Axis {
    X,
    Y,
    Z,
    MINUS_X,
    MINUS_Y,
    MINUS_Z
}
