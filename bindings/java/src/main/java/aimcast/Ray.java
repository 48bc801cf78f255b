package aimcast;

import java.util.Objects;

/**
 * A ray, or the path of a swept sphere's centre.
 *
 * @param origin where it starts
 * @param direction of any length but zero
 * @param maxDistance inclusive, and may be infinite
 */
public record Ray(Vec3 origin, Vec3 direction, double maxDistance) {
    /** Refuses null. The numbers are checked when the ray is cast. */
    public Ray {
        Objects.requireNonNull(origin, "origin");
        Objects.requireNonNull(direction, "direction");
    }

    /** The segment from one point to another. If they are the same, it has no length, and hits only what it is in. */
    public static Ray between(Vec3 from, Vec3 to) {
        Vec3 along = new Vec3(to.x() - from.x(), to.y() - from.y(), to.z() - from.z());
        double length = Math.sqrt(along.x() * along.x() + along.y() * along.y() + along.z() * along.z());
        return new Ray(from, length == 0 ? new Vec3(0, 0, 1) : along, length);
    }

    /** A ray by Minecraft's angles, in degrees: yaw 0 faces +z and 90 faces -x, and positive pitch looks down. */
    public static Ray fromAngles(Vec3 origin, double yaw, double pitch, double maxDistance) {
        // The game never wraps a yaw, and the remainder is exact.
        double around = Math.toRadians(Math.IEEEremainder(yaw, 360));
        double down = Math.toRadians(pitch);
        double level = Math.cos(down);
        Vec3 direction = new Vec3(-Math.sin(around) * level, -Math.sin(down), Math.cos(around) * level);
        return new Ray(origin, direction, maxDistance);
    }
}
