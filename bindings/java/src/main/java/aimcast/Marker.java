package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;

/** Where to draw a target's marker, or the arrow that points to it. The next {@link LockOn#marker} overwrites it. */
public final class Marker {
    final Struct struct = new Struct(Layout.Marker.SIZEOF);

    Marker() {}

    /** Whether to draw a marker, and not an arrow. */
    public boolean isOnScreen() {
        return struct.hasFlag(Layout.Marker.FLAGS, Constants.PROJECTION_ON_SCREEN);
    }

    /** The pixel's x. One that is off screen or in the margin is brought to the margin's inner edge. */
    public double x() {
        return struct.getDouble(Layout.Marker.PIXEL + Layout.Vec2.X);
    }

    /** The pixel's y. */
    public double y() {
        return struct.getDouble(Layout.Marker.PIXEL + Layout.Vec2.Y);
    }

    /** The x of the unit direction from the middle of the viewport toward the target. */
    public double directionX() {
        return struct.getDouble(Layout.Marker.DIRECTION + Layout.Vec2.X);
    }

    /** The y of that direction, which counts down. */
    public double directionY() {
        return struct.getDouble(Layout.Marker.DIRECTION + Layout.Vec2.Y);
    }

    /** Half the longest side of the entity's bounds, in pixels. */
    public double radius() {
        return struct.getDouble(Layout.Marker.RADIUS);
    }

    /** The marked point, in the world. */
    public Vec3 position() {
        return struct.getVec3(Layout.Marker.POSITION);
    }
}
