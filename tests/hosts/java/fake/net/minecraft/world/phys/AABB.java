package net.minecraft.world.phys;

import java.util.List;
import net.minecraft.core.Direction;

public class AABB {
    /** Where a segment enters a box, as a share of its length. */
    public record FakeEntry(double share, Direction face) {}

    private static final Direction[][] FACES = {
        {Direction.WEST, Direction.EAST}, {Direction.DOWN, Direction.UP}, {Direction.NORTH, Direction.SOUTH},
    };

    public final double minX, minY, minZ, maxX, maxY, maxZ;

    public AABB(double x1, double y1, double z1, double x2, double y2, double z2) {
        minX = Math.min(x1, x2);
        minY = Math.min(y1, y2);
        minZ = Math.min(z1, z2);
        maxX = Math.max(x1, x2);
        maxY = Math.max(y1, y2);
        maxZ = Math.max(z1, z2);
    }

    public AABB(Vec3 a, Vec3 b) {
        this(a.x, a.y, a.z, b.x, b.y, b.z);
    }

    public AABB move(Vec3 by) {
        return new AABB(min().add(by), max().add(by));
    }

    public AABB inflate(double by) {
        return new AABB(minX - by, minY - by, minZ - by, maxX + by, maxY + by, maxZ + by);
    }

    public AABB minmax(AABB other) {
        return new AABB(
                Math.min(minX, other.minX),
                Math.min(minY, other.minY),
                Math.min(minZ, other.minZ),
                Math.max(maxX, other.maxX),
                Math.max(maxY, other.maxY),
                Math.max(maxZ, other.maxZ));
    }

    public boolean contains(Vec3 p) {
        return p.x >= minX && p.x < maxX && p.y >= minY && p.y < maxY && p.z >= minZ && p.z < maxZ;
    }

    public boolean intersects(AABB b) {
        return minX < b.maxX && maxX > b.minX && minY < b.maxY && maxY > b.minY && minZ < b.maxZ && maxZ > b.minZ;
    }

    /** Null for a miss, or a segment that starts inside. */
    public FakeEntry fakeEnter(Vec3 from, Vec3 to) {
        double[] start = from.fakeAxes(), end = to.fakeAxes(), low = min().fakeAxes(), high = max().fakeAxes();
        FakeEntry entry = new FakeEntry(0, null);
        double exit = 1;
        for (int axis = 0; axis < 3; axis++) {
            double a = (low[axis] - start[axis]) / (end[axis] - start[axis]);
            double b = (high[axis] - start[axis]) / (end[axis] - start[axis]);
            if (Math.min(a, b) > entry.share()) {
                entry = new FakeEntry(Math.min(a, b), FACES[axis][a < b ? 0 : 1]);
            }
            exit = Math.min(exit, Math.max(a, b));
        }
        return entry.face() != null && entry.share() < exit ? entry : null;
    }

    private Vec3 min() {
        return new Vec3(minX, minY, minZ);
    }

    private Vec3 max() {
        return new Vec3(maxX, maxY, maxZ);
    }

    @Override
    public String toString() {
        return List.of(minX, minY, minZ, maxX, maxY, maxZ).toString();
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof AABB && toString().equals(other.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }
}
