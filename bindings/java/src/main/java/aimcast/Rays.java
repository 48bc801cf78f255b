package aimcast;

import aimcast.raw.Layout;
import java.util.Arrays;

/** A batch of rays, for {@link World#cast(Rays, Filter, Hits)}. It grows as needed; clear it and use it again. */
public final class Rays {
    static final int STRIDE = Layout.Ray.SIZEOF / Double.BYTES;

    double[] numbers = new double[16 * STRIDE];
    private int size;

    /** An empty batch. */
    public Rays() {}

    /** Adds a ray from (x, y, z) along (dx, dy, dz), which may have any length but zero. */
    public Rays add(double x, double y, double z, double dx, double dy, double dz, double maxDistance) {
        int at = size * STRIDE;
        if (at == numbers.length) {
            numbers = Arrays.copyOf(numbers, Struct.length(2L * size, STRIDE, "the room for rays"));
        }
        numbers[at] = x;
        numbers[at + 1] = y;
        numbers[at + 2] = z;
        numbers[at + 3] = dx;
        numbers[at + 4] = dy;
        numbers[at + 5] = dz;
        numbers[at + 6] = maxDistance;
        size++;
        return this;
    }

    /** Adds a ray. */
    public Rays add(Ray ray) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        return add(from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), ray.maxDistance());
    }

    /** How many rays it holds. */
    public int size() {
        return size;
    }

    /** Empties it, and keeps its memory. */
    public Rays clear() {
        size = 0;
        return this;
    }
}
