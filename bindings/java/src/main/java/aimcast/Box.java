package aimcast;

/** An axis-aligned box. */
public record Box(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    /** A whole cell, as a block's shape. */
    public static final Box CUBE = new Box(0, 0, 0, 1, 1, 1);
}
