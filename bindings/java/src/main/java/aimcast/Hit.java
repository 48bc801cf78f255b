package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;

/** What a ray or a sweep hit. A query overwrites the one that it is given. What does not belong to its kind is zero. */
public final class Hit {
    /** What was hit. */
    public enum Kind {
        /** Nothing. */
        MISS,
        /** The block in a cell, or its fluid. */
        BLOCK,
        /** A part of an entity. */
        ENTITY,
        /** The first cell beyond the loaded sections, under {@link Filter#stopAtUnloaded}. */
        UNLOADED
    }

    /** The faces of a cell, in the order of Minecraft's {@code Direction}: toward -y, +y, -z, +z, -x and +x. */
    public enum Face {
        DOWN,
        UP,
        NORTH,
        SOUTH,
        WEST,
        EAST
    }

    static final Kind[] KINDS = Kind.values();
    private static final Face[] FACES = Face.values();

    final Struct struct = new Struct(Layout.Hit.SIZEOF);

    /** A miss. */
    public Hit() {}

    /** What was hit. */
    public Kind kind() {
        return KINDS[struct.getInt(Layout.Hit.KIND)];
    }

    /** Whether this is a miss because its ray, one of a batch, was bad. Cast that ray alone to learn why. */
    public boolean isRefused() {
        return struct.getInt(Layout.Hit.STATUS) != Constants.OK;
    }

    /** How far the ray, or the sphere's centre, travelled. */
    public double distance() {
        return struct.getDouble(Layout.Hit.DISTANCE);
    }

    /** Where the surface was hit. */
    public Vec3 point() {
        return struct.getVec3(Layout.Hit.POINT);
    }

    /** The unit vector out of that surface; for a sweep, from the point toward the sphere's centre. */
    public Vec3 normal() {
        return struct.getVec3(Layout.Hit.NORMAL);
    }

    /** Whether the ray started inside what it hit, or the sphere started overlapping it. */
    public boolean isInside() {
        return struct.hasFlag(Layout.Hit.FLAGS, Constants.HIT_FLAG_INSIDE);
    }

    /** The id of the block. */
    public int block() {
        return struct.getInt(Layout.Hit.BLOCK);
    }

    /** The x of the block's cell. */
    public int cellX() {
        return struct.getInt(Layout.Hit.CELL + Layout.Cell.X);
    }

    /** The y of the block's cell. */
    public int cellY() {
        return struct.getInt(Layout.Hit.CELL + Layout.Cell.Y);
    }

    /** The z of the block's cell. */
    public int cellZ() {
        return struct.getInt(Layout.Hit.CELL + Layout.Cell.Z);
    }

    /** The face to place a block against. It follows the normal, unless an interaction shape overrides it. */
    public Face face() {
        return FACES[struct.getInt(Layout.Hit.FACE)];
    }

    /** Whether the hit is on the cell's fluid. */
    public boolean isFluid() {
        return struct.hasFlag(Layout.Hit.FLAGS, Constants.HIT_FLAG_FLUID);
    }

    /** The id of the entity. */
    public long entity() {
        return struct.getLong(Layout.Hit.ENTITY);
    }

    /** The entity's {@link EntityDesc#userData}. */
    public long userData() {
        return struct.getLong(Layout.Hit.USER_DATA);
    }

    /** The index of the entity's part. */
    public int part() {
        return struct.getInt(Layout.Hit.PART);
    }

    /** The index of a mesh's triangle. */
    public int triangle() {
        return struct.getInt(Layout.Hit.TRIANGLE);
    }

    /** The weights of that triangle's second and third vertices. */
    public Vec2 barycentric() {
        return struct.getVec2(Layout.Hit.BARYCENTRIC);
    }

    /** Whether the hit is on the back of a mesh's triangle. */
    public boolean isBackFace() {
        return struct.hasFlag(Layout.Hit.FLAGS, Constants.HIT_FLAG_BACK_FACE);
    }

    @Override
    public String toString() {
        String cell = " (" + cellX() + ", " + cellY() + ", " + cellZ() + ")";
        return switch (kind()) {
            case MISS -> isRefused() ? "a refused ray" : "a miss";
            case BLOCK -> "block " + block() + " in" + cell + ", face " + face() + ", at " + distance();
            case ENTITY -> "part " + part() + " of the entity with user data " + userData() + ", at " + distance();
            case UNLOADED -> "the unloaded cell" + cell + ", at " + distance();
        };
    }
}
