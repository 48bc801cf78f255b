// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** An entity as it is now. It is the C interface's <code>AimcastEntityInfo</code>. */
public final class EntityInfo {
    private static final EntityDesc.Body[] ENTITYDESC_BODY_VALUES = EntityDesc.Body.values();

    final Struct struct = new Struct(Layout.EntityInfo.SIZEOF);

    EntityInfo() {}

    public Vec3 position() {
        return struct.getVec3(Layout.EntityInfo.POSITION);
    }

    public Quat rotation() {
        return struct.getQuat(Layout.EntityInfo.ROTATION);
    }

    public long userData() {
        return struct.getLong(Layout.EntityInfo.USER_DATA);
    }

    public long group() {
        return struct.getLong(Layout.EntityInfo.GROUP);
    }

    public int layers() {
        return struct.getInt(Layout.EntityInfo.LAYERS);
    }

    /** Whether a flag is set. */
    public boolean has(EntityDesc.Flag flag) {
        return struct.hasFlag(Layout.EntityInfo.FLAGS, 1 << flag.ordinal());
    }

    public double pickRadius() {
        return struct.getDouble(Layout.EntityInfo.PICK_RADIUS);
    }

    public double priority() {
        return struct.getDouble(Layout.EntityInfo.PRIORITY);
    }

    /** A box in the world that holds every part that is switched on. For an upright body, it is the body. */
    public Box bounds() {
        return struct.getBox(Layout.EntityInfo.BOUNDS);
    }

    /** The eye's position in the world. */
    public Vec3 eye() {
        return struct.getVec3(Layout.EntityInfo.EYE);
    }

    /** One of <code>EntityDesc.Body</code>. */
    public EntityDesc.Body body() {
        return ENTITYDESC_BODY_VALUES[struct.getInt(Layout.EntityInfo.BODY)];
    }

    /** The number of parts, which is 1 for an upright body. */
    public int partCount() {
        return struct.getInt(Layout.EntityInfo.PART_COUNT);
    }

    public int pointCount() {
        return struct.getInt(Layout.EntityInfo.POINT_COUNT);
    }

    public Vec3 velocity() {
        return struct.getVec3(Layout.EntityInfo.VELOCITY);
    }

    /**
     * A point on the body, in the world, that ignores its animation. It is the centre of the main part as the body
     * was described, or that part's nearest point if a pose has taken the part away from there.
     */
    public Vec3 anchor() {
        return struct.getVec3(Layout.EntityInfo.ANCHOR);
    }

    public double cameraDistance() {
        return struct.getDouble(Layout.EntityInfo.CAMERA_DISTANCE);
    }
}
