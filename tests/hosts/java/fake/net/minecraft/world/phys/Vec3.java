package net.minecraft.world.phys;

public class Vec3 {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    public final double x;
    public final double y;
    public final double z;

    public Vec3(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public Vec3 add(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 scale(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    public Vec3 normalize() {
        return scale(1 / Math.sqrt(distanceToSqr(ZERO)));
    }

    public Vec3 lerp(Vec3 to, double share) {
        return add(to.add(scale(-1)).scale(share));
    }

    public double[] fakeAxes() {
        return new double[] {x, y, z};
    }

    public double distanceToSqr(Vec3 other) {
        return Math.pow(x - other.x, 2) + Math.pow(y - other.y, 2) + Math.pow(z - other.z, 2);
    }
}
