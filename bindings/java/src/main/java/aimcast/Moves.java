package aimcast;

import aimcast.raw.Layout;

/** A batch of new poses, for {@link World#move}. It grows as needed; clear it and use it again. */
public final class Moves {
    final Struct entities = new Struct(0);
    final Struct parts = new Struct(0);
    int entityCount;
    int partCount;

    /** An empty batch. */
    public Moves() {}

    /** Puts an entity at a position, with no rotation. */
    public Moves add(long entity, double x, double y, double z) {
        return add(entity, x, y, z, Quat.IDENTITY);
    }

    /** Puts an entity at a position, with a rotation. */
    public Moves add(long entity, double x, double y, double z, Quat rotation) {
        int at = room(entities, entityCount, Layout.EntityMove.SIZEOF);
        entities.putLong(at + Layout.EntityMove.ENTITY, entity);
        entities.putVec3(at + Layout.EntityMove.POSITION, x, y, z);
        entities.putQuat(at + Layout.EntityMove.ROTATION, rotation);
        entityCount++;
        return this;
    }

    /** Poses one of an entity's parts, in the entity's frame. */
    public Moves addPart(long entity, int part, double x, double y, double z, Quat rotation) {
        int at = room(parts, partCount, Layout.PartMove.SIZEOF);
        parts.putLong(at + Layout.PartMove.ENTITY, entity);
        parts.putInt(at + Layout.PartMove.PART, part);
        parts.putVec3(at + Layout.PartMove.POSITION, x, y, z);
        parts.putQuat(at + Layout.PartMove.ROTATION, rotation);
        partCount++;
        return this;
    }

    /** Empties it, and keeps its memory. */
    public Moves clear() {
        entityCount = 0;
        partCount = 0;
        return this;
    }

    private static int room(Struct array, int count, int size) {
        array.reserve(Struct.length(count + 1L, size, "the count of moves"));
        return count * size;
    }
}
