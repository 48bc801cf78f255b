package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import java.util.Arrays;

/**
 * An entity to add, which needs a body: {@link #upright}, {@link #dragon} or one {@link #part} or more.
 *
 * <p>Or new values for one. {@link World#updateEntity} changes only what has been set here, where these count as one
 * and are set together: the position and rotation; the body with its eye; the lock points; the {@link Flag}s.
 */
public final class EntityDesc {
    /** What an entity takes part in. By default it is targetable and pickable. */
    public enum Flag {
        /** Lock-on may choose it. */
        TARGETABLE,
        /** A {@link Crosshair} may pick it. */
        PICKABLE,
        /** It hides what is behind it from lock-on. */
        BLOCKS_SIGHT,
        /** It is left out of every query. */
        DISABLED,
        /** A {@link Crosshair} passes over it when the eye is inside it. */
        NO_PICK_FROM_INSIDE
    }

    /** What an entity's body is made of. */
    public enum Body {
        PARTS,
        UPRIGHT,
        DRAGON
    }

    /** The part index of a {@link #dragon}'s head. */
    public static final int DRAGON_HEAD = Constants.DRAGON_HEAD;
    /** That of its neck. */
    public static final int DRAGON_NECK = Constants.DRAGON_NECK;
    /** That of its body. */
    public static final int DRAGON_BODY = Constants.DRAGON_BODY;
    /** That of the first of its three tail parts. */
    public static final int DRAGON_TAIL = Constants.DRAGON_TAIL;
    /** That of the first of its two wings. */
    public static final int DRAGON_WING = Constants.DRAGON_WING;
    /** How many parts it has. */
    public static final int DRAGON_PART_COUNT = Constants.DRAGON_PART_COUNT;

    private static final int BYTES = Layout.EntityDesc.SIZEOF;

    private final Struct struct = new Struct(BYTES);
    private byte[] parts = {};
    private byte[] points = {};
    private int fields;

    /** The defaults. */
    public EntityDesc() {
        Native.entityDescInit(struct.bytes);
    }

    /** Where it is. */
    public EntityDesc position(double x, double y, double z) {
        struct.putVec3(Layout.EntityDesc.POSITION, x, y, z);
        return changed(Constants.UPDATE_POSE);
    }

    /** How it is turned. */
    public EntityDesc rotation(Quat rotation) {
        struct.putQuat(Layout.EntityDesc.ROTATION, rotation);
        return changed(Constants.UPDATE_POSE);
    }

    /** In blocks a second, for aim assist, lead and the camera. The library never moves an entity itself. */
    public EntityDesc velocity(double x, double y, double z) {
        struct.putVec3(Layout.EntityDesc.VELOCITY, x, y, z);
        return changed(Constants.UPDATE_VELOCITY);
    }

    /** The height of its eye above its position, for {@link World#canSee(long, long, Filter)}. Default 0. */
    public EntityDesc eyeHeight(double height) {
        struct.putDouble(Layout.EntityDesc.EYE_HEIGHT, height);
        return changed(Constants.UPDATE_BODY);
    }

    /** Makes its body Minecraft's box: square, standing on the position, and never turning. */
    public EntityDesc upright(double width, double height) {
        struct.putDouble(Layout.EntityDesc.WIDTH, width);
        struct.putDouble(Layout.EntityDesc.HEIGHT, height);
        return body(Constants.BODY_UPRIGHT, new byte[0]);
    }

    /** Makes its body the ender dragon's eight boxes, in the game's order, for {@link Moves#addPart} to place. */
    public EntityDesc dragon() {
        return body(Constants.BODY_DRAGON, new byte[0]);
    }

    /** Adds a part to its body: a shape from the {@link World}, as it was made. */
    public EntityDesc part(long shape) {
        return part(shape, Vec3.ZERO, Quat.IDENTITY, new Vec3(1, 1, 1));
    }

    /** Adds a part that is scaled, then turned, then moved. A sphere or a capsule needs one scale on every axis. */
    public EntityDesc part(long shape, Vec3 position, Quat rotation, Vec3 scale) {
        Struct part = new Struct(Layout.Part.SIZEOF);
        Native.partInit(part.bytes);
        part.putLong(Layout.Part.SHAPE, shape);
        part.putVec3(Layout.Part.POSITION, position);
        part.putQuat(Layout.Part.ROTATION, rotation);
        part.putVec3(Layout.Part.SCALE, scale);
        return body(Constants.BODY_PARTS, joined(parts, part.bytes));
    }

    /** Puts the part that was added last on layers of its own, in place of the entity's. */
    public EntityDesc partLayers(int layers) {
        Memory.putInt(parts, last(parts, Layout.Part.SIZEOF, "part") + Layout.Part.LAYERS, layers);
        return this;
    }

    /** Switches off the part that was added last. It keeps its index, and {@link Moves#enablePart} switches it on. */
    public EntityDesc disablePart() {
        Memory.putInt(parts, last(parts, Layout.Part.SIZEOF, "part") + Layout.Part.FLAGS, Constants.PART_DISABLED);
        return this;
    }

    /** Adds a place to lock on to, in the entity's frame. With none, lock-on aims at the body. */
    public EntityDesc lockPoint(Vec3 offset, double priority) {
        return point(0, 0, offset, priority);
    }

    /** Adds a place to lock on to that follows a part, in that part's frame. */
    public EntityDesc lockPoint(int part, Vec3 offset, double priority) {
        return point(Constants.POINT_ON_PART, part, offset, priority);
    }

    /** Switches off the lock point that was added last. It keeps its index. */
    public EntityDesc disableLockPoint() {
        int flags = last(points, Layout.LockPoint.SIZEOF, "lock point") + Layout.LockPoint.FLAGS;
        Memory.putInt(points, flags, Memory.getInt(points, flags) | Constants.POINT_DISABLED);
        return this;
    }

    /** A number of your own. Hits report it, and the lower wins a tie. */
    public EntityDesc userData(long userData) {
        struct.putLong(Layout.EntityDesc.USER_DATA, userData);
        return changed(Constants.UPDATE_USER_DATA);
    }

    /** Shared by entities that a filter ignores together, such as a rider and its mount. 0 is no group. */
    public EntityDesc group(long group) {
        struct.putLong(Layout.EntityDesc.GROUP, group);
        return changed(Constants.UPDATE_GROUP);
    }

    /** A bit for each layer that it is on. Default 1. */
    public EntityDesc layers(int layers) {
        struct.putInt(Layout.EntityDesc.LAYERS, layers);
        return changed(Constants.UPDATE_LAYERS);
    }

    /** Sets or clears a flag. */
    public EntityDesc flag(Flag flag, boolean isSet) {
        struct.putFlag(Layout.EntityDesc.FLAGS, 1 << flag.ordinal(), isSet);
        return changed(Constants.UPDATE_FLAGS);
    }

    /** How much a {@link Crosshair} grows it by. */
    public EntityDesc pickRadius(double radius) {
        struct.putDouble(Layout.EntityDesc.PICK_RADIUS, radius);
        return changed(Constants.UPDATE_PICK_RADIUS);
    }

    /** For lock-on: higher is preferred. */
    public EntityDesc priority(double priority) {
        struct.putDouble(Layout.EntityDesc.PRIORITY, priority);
        return changed(Constants.UPDATE_PRIORITY);
    }

    /** The length of boom that it asks of a {@link CameraRig} that is locked on to it, or 0 for the rig's own. */
    public EntityDesc cameraDistance(double distance) {
        struct.putDouble(Layout.EntityDesc.CAMERA_DISTANCE, distance);
        return changed(Constants.UPDATE_CAMERA_DISTANCE);
    }

    /** The update bits of descs that go in one call, and so must agree. */
    static int fieldsOf(EntityDesc... descs) {
        for (int i = 1; i < descs.length; i++) {
            if (descs[i].fields != descs[0].fields) {
                throw AimcastException.invalid("descs[" + i + "] sets other values than descs[0]");
            }
        }
        return descs.length == 0 ? 0 : descs[0].fields;
    }

    /** The descs, and after them their parts and points. */
    static byte[] pack(EntityDesc... descs) {
        long size = 0;
        for (EntityDesc desc : descs) {
            size += BYTES + desc.parts.length + desc.points.length;
        }
        byte[] packed = new byte[Struct.length(size, 1, "the size of descs")];
        int next = descs.length * BYTES;
        for (int i = 0, at = 0; i < descs.length; i++, at += BYTES) {
            byte[] parts = descs[i].parts;
            byte[] points = descs[i].points;
            System.arraycopy(descs[i].struct.bytes, 0, packed, at, BYTES);
            Memory.putLong(packed, at + Layout.EntityDesc.PART_COUNT, parts.length / Layout.Part.SIZEOF);
            Memory.putLong(packed, at + Layout.EntityDesc.POINT_COUNT, points.length / Layout.LockPoint.SIZEOF);
            next = place(parts, packed, next, at + Layout.EntityDesc.PARTS);
            next = place(points, packed, next, at + Layout.EntityDesc.POINTS);
        }
        return packed;
    }

    private static int place(byte[] items, byte[] packed, int offset, int pointer) {
        System.arraycopy(items, 0, packed, offset, items.length);
        Memory.putLong(packed, pointer, offset);
        return offset + items.length;
    }

    private static int last(byte[] items, int size, String name) {
        if (items.length == 0) {
            throw AimcastException.invalid("no " + name + " has been added");
        }
        return items.length - size;
    }

    private static byte[] joined(byte[] items, byte[] item) {
        byte[] joined = Arrays.copyOf(items, items.length + item.length);
        System.arraycopy(item, 0, joined, items.length, item.length);
        return joined;
    }

    private EntityDesc point(int flags, int part, Vec3 offset, double priority) {
        Struct point = new Struct(Layout.LockPoint.SIZEOF);
        point.putVec3(Layout.LockPoint.OFFSET, offset);
        point.putDouble(Layout.LockPoint.PRIORITY, priority);
        point.putInt(Layout.LockPoint.FLAGS, flags);
        point.putInt(Layout.LockPoint.PART, part);
        points = joined(points, point.bytes);
        return changed(Constants.UPDATE_POINTS);
    }

    private EntityDesc body(int body, byte[] newParts) {
        struct.putInt(Layout.EntityDesc.BODY, body);
        parts = newParts;
        return changed(Constants.UPDATE_BODY);
    }

    private EntityDesc changed(int field) {
        fields |= field;
        return this;
    }
}
