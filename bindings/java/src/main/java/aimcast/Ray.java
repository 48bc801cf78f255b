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
}
