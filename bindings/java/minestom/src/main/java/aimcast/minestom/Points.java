package aimcast.minestom;

import aimcast.Ray;
import aimcast.Vec3;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;

/** Converts between Minestom's points and the library's. */
final class Points {
    /** Minestom counts velocities by the second, and moves entities by the tick. */
    static final double TICK_SECONDS = 1.0 / ServerFlag.SERVER_TICKS_PER_SECOND;

    private Points() {}

    static Vec3 of(Point point) {
        return new Vec3(point.x(), point.y(), point.z());
    }

    static Vec vec(Vec3 point) {
        return new Vec(point.x(), point.y(), point.z());
    }

    static Vec3 eye(Entity entity) {
        return of(entity.getPosition().add(0, entity.getEyeHeight(), 0));
    }

    static Ray look(Entity entity, double range) {
        Pos view = entity.getPosition();
        return Ray.fromAngles(eye(entity), view.yaw(), view.pitch(), range);
    }
}
