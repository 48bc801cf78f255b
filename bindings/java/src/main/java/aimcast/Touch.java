// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** What a finger picked. It is the C interface's <code>AimcastTouch</code>. */
public final class Touch {
    final Struct struct = new Struct(Layout.Touch.SIZEOF);

    Touch() {}

    /** The entity that was picked. If there is none, this and every other field is 0. */
    public long entity() {
        return struct.getLong(Layout.Touch.ENTITY);
    }

    public long userData() {
        return struct.getLong(Layout.Touch.USER_DATA);
    }

    /** The index of the part that <code>point</code> is on. */
    public int part() {
        return struct.getInt(Layout.Touch.PART);
    }

    /** 1 if the pixel's own ray hits the entity, else 0. */
    public boolean isExact() {
        return struct.getInt(Layout.Touch.IS_EXACT) != 0;
    }

    /** On or in the entity, and in view. */
    public Vec3 point() {
        return struct.getVec3(Layout.Touch.POINT);
    }

    /** Where <code>point</code> appears. */
    public Vec2 pixel() {
        return struct.getVec2(Layout.Touch.PIXEL);
    }

    /** From the finger to <code>pixel</code>. */
    public double pixelDistance() {
        return struct.getDouble(Layout.Touch.PIXEL_DISTANCE);
    }
}
