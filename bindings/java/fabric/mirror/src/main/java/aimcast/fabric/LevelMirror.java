package aimcast.fabric;

import aimcast.Hit;
import aimcast.World;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.Vec3;

/**
 * A copy of a client's level in an aimcast {@link World}. Shapes are read from the running game, so modded blocks work.
 * A block's id is {@code Block.getId(state)}, and an entity's user data is its {@code getId()}.
 *
 * <p>Call its methods on the client's thread. Any thread may query its world.
 */
public final class LevelMirror implements AutoCloseable {
    /** The layer of the entities that can be seen. */
    public static final int VISIBLE = 1;
    /** The layer of the invisible ones and of interaction entities, which the game's crosshair picks too. */
    public static final int INVISIBLE = 2;

    private final World world = new World();
    private ClientLevel level;
    private BlockMirror blocks;
    private EntityMirror entities;

    /** A mirror of no level. */
    public LevelMirror() {}

    /** The group of an entity, which it shares with all that it rides or carries. */
    public static long groupOf(Entity entity) {
        return 1L << 32 | Integer.toUnsignedLong(entity.getRootVehicle().getId());
    }

    /** The world to query. It is the same one for every level. */
    public World world() {
        return world;
    }

    /** Unless {@code next} is the present level, empties the world and returns true. Null is no level. */
    public boolean setLevel(ClientLevel next) {
        if (next == level) {
            return false;
        }
        // The blocks go too: another server may number its states in another way.
        world.clear();
        level = next;
        blocks = next == null ? null : new BlockMirror(world, next);
        entities = next == null ? null : new EntityMirror(world, next);
        return true;
    }

    /** Copies a chunk, or copies it again. One of another level is ignored. */
    public void loadChunk(Level owner, LevelChunk chunk) {
        if (level != null && owner == level) {
            blocks.load(chunk);
        }
    }

    /** Forgets a chunk, unless another has taken its place. */
    public void unloadChunk(LevelChunk chunk) {
        if (level != null) {
            blocks.unload(chunk);
        }
    }

    /** Reads a block again. One of another level is ignored. */
    public void blockChanged(Level owner, BlockPos pos) {
        if (level != null && owner == level) {
            blocks.change(pos);
        }
    }

    /** Each tick: follows the shapes of shulker boxes, moving pistons and modded machines, within 8 chunks. */
    public void refreshShapesNear(Vec3 center) {
        if (level != null) {
            blocks.refreshNear(center);
        }
    }

    /** Each frame: puts every pickable entity where it is drawn. A partial tick of 1 gives the game's own boxes. */
    public void syncEntities(float partialTick) {
        if (level != null) {
            entities.sync(partialTick);
        }
    }

    /** The state that was hit, or null if the hit is not on a block. */
    public BlockState blockOf(Hit hit) {
        return hit.kind() == Hit.Kind.BLOCK ? Block.BLOCK_STATE_REGISTRY.byId(hit.block()) : null;
    }

    /** The entity with an aimcast id, such as a hit's, or null. Each part of a dragon is an entity. */
    public Entity entityOf(long id) {
        return level == null ? null : entities.entityOf(id);
    }

    /** The aimcast id of an entity, or 0 if it is not mirrored. */
    public long idOf(Entity entity) {
        return level == null ? 0 : entities.idOf(entity);
    }

    @Override
    public void close() {
        world.close();
    }
}
