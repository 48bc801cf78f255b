package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import java.util.Objects;

/** A batch of new poses, for {@link World#move}. It grows as needed; clear it and use it again. */
public final class Moves {
    final Struct entities = new Struct(0);
    final Struct parts = new Struct(0);
    int entityCount;
    int partCount;

    /** An empty batch. */
    public Moves() {}

    /** Puts an entity at a position, with no rotation and at rest. */
    public Moves add(long entity, double x, double y, double z) {
        return add(entity, x, y, z, Quat.IDENTITY);
    }

    /** Puts an entity at a position, with a rotation. */
    public Moves add(long entity, double x, double y, double z, Quat rotation) {
        int at = entities.room(entityCount, Layout.EntityMove.SIZEOF, "the count of moves");
        entities.putLong(at + Layout.EntityMove.ENTITY, entity);
        entities.putVec3(at + Layout.EntityMove.POSITION, x, y, z);
        entities.putQuat(at + Layout.EntityMove.ROTATION, rotation);
        entityCount++;
        return this;
    }

    /** Gives the entity that was added last a velocity, in blocks a second. */
    public Moves velocity(double x, double y, double z) {
        if (entityCount == 0) {
            throw AimcastException.invalid("no entity has been added");
        }
        entities.putVec3((entityCount - 1) * Layout.EntityMove.SIZEOF + Layout.EntityMove.VELOCITY, x, y, z);
        return this;
    }

    /** Poses one of an entity's parts, in the entity's frame. */
    public Moves addPart(long entity, int part, double x, double y, double z, Quat rotation) {
        Objects.requireNonNull(rotation, "rotation");
        int at = startPart(entity, part, 0);
        parts.putVec3(at + Layout.PartMove.POSITION, x, y, z);
        parts.putQuat(at + Layout.PartMove.ROTATION, rotation);
        return this;
    }

    /** Switches a part on or off, and leaves it where it is. */
    public Moves enablePart(long entity, int part, boolean isEnabled) {
        int change = isEnabled ? Constants.PART_MOVE_ENABLE : Constants.PART_MOVE_DISABLE;
        startPart(entity, part, Constants.PART_MOVE_KEEP_POSE | change);
        return this;
    }

    /** Puts a part on layers of its own, or with 0 on its entity's, and leaves it where it is. */
    public Moves partLayers(long entity, int part, int layers) {
        int at = startPart(entity, part, Constants.PART_MOVE_KEEP_POSE | Constants.PART_MOVE_SET_LAYERS);
        parts.putInt(at + Layout.PartMove.LAYERS, layers);
        return this;
    }

    /** Empties it, and keeps its memory. */
    public Moves clear() {
        entityCount = 0;
        partCount = 0;
        return this;
    }

    private int startPart(long entity, int part, int flags) {
        int at = parts.room(partCount, Layout.PartMove.SIZEOF, "the count of moves");
        parts.putLong(at + Layout.PartMove.ENTITY, entity);
        parts.putInt(at + Layout.PartMove.PART, part);
        parts.putInt(at + Layout.PartMove.FLAGS, flags);
        partCount++;
        return at;
    }
}
