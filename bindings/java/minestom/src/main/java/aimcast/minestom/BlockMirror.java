package aimcast.minestom;

import aimcast.AimcastException;
import aimcast.BlockDesc;
import aimcast.Box;
import aimcast.World;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;

/**
 * The blocks of one instance. A block's id is its state id, and a state is registered when it is first met.
 *
 * <p>Block batches fire no event, and only stamp the instance with the time. So whenever that stamp has moved, the
 * chunks are swept, a few in each tick, and each section whose fingerprint has changed is copied again.
 *
 * <p>Minestom loads and changes chunks on many threads. A chunk's lock is always taken before this object's.
 */
final class BlockMirror {
    private static final int SWEPT_CHUNKS_PER_TICK = 32;
    private static final long NO_FINGERPRINT = 0;

    private final World world;
    private final InstanceContainer instance;
    /** Each mirrored chunk's fingerprints, from its lowest section up. */
    private final Map<Chunk, long[]> columns = new ConcurrentHashMap<>();
    /** Minestom announces an unload while the chunk is still in place, and may announce its load later still. */
    private final Set<Chunk> unloaded = Collections.newSetFromMap(new WeakHashMap<>());

    private final BitSet registered = new BitSet();
    private final PackedSection packed = new PackedSection();
    private boolean isClosed;

    // Only the tick uses these two.
    private final Queue<Chunk> sweep = new ArrayDeque<>();
    private long sweptStamp;

    BlockMirror(World world, InstanceContainer instance) {
        this.world = world;
        this.instance = instance;
        sweptStamp = instance.getLastBlockChangeTime();
        // The library's id 0 is air already, as Minestom's is.
        registered.set(0);
    }

    /** Copies whatever has changed in a chunk. Null, or a chunk that is not this instance's, is ignored. */
    void refresh(Chunk chunk) {
        locked(chunk, () -> copyColumn(chunk));
    }

    void change(BlockVec at) {
        Chunk chunk = instance.getChunkAt(at);
        locked(chunk, () -> {
            long[] fingerprints = columns.get(chunk);
            if (fingerprints == null) {
                copyColumn(chunk);
                return;
            }
            // The event's own block is out of date if a handler or a neighbour has replaced it.
            int id = chunk.getBlock(at, Block.Getter.Condition.TYPE).stateId();
            register(id);
            world.setBlock(at.blockX(), at.blockY(), at.blockZ(), id);
            fingerprints[(at.blockY() >> 4) - chunk.getMinSection()] = NO_FINGERPRINT;
        });
    }

    synchronized void unload(Chunk chunk) {
        unloaded.add(chunk);
        if (columns.remove(chunk) != null && !isClosed) {
            world.unloadColumn(chunk.getChunkX(), chunk.getChunkZ());
        }
    }

    void tick() {
        // A chunk is in place before the event of its load.
        if (columns.size() != instance.getChunks().size()) {
            instance.getChunks().stream().filter(chunk -> !columns.containsKey(chunk)).forEach(this::refresh);
        }
        long stamp = instance.getLastBlockChangeTime();
        if (sweep.isEmpty() && stamp != sweptStamp) {
            sweptStamp = stamp;
            sweep.addAll(columns.keySet());
        }
        for (int i = 0; i < SWEPT_CHUNKS_PER_TICK && !sweep.isEmpty(); i++) {
            refresh(sweep.remove());
        }
    }

    synchronized void close() {
        isClosed = true;
        columns.clear();
    }

    private void locked(Chunk chunk, Runnable work) {
        if (chunk == null) {
            return;
        }
        chunk.lockReadLock();
        try {
            synchronized (this) {
                boolean isOurs = instance.getChunk(chunk.getChunkX(), chunk.getChunkZ()) == chunk;
                if (isOurs && !isClosed && !unloaded.contains(chunk)) {
                    work.run();
                }
            }
        } finally {
            chunk.unlockReadLock();
        }
    }

    private void copyColumn(Chunk chunk) {
        long[] fingerprints = columns.computeIfAbsent(chunk, _ -> new long[chunk.getSections().size()]);
        for (int i = 0; i < fingerprints.length; i++) {
            Palette blocks = chunk.getSections().get(i).blockPalette();
            long fingerprint = packed.take(blocks);
            if (fingerprint == fingerprints[i]) {
                continue;
            }
            PackedSection.Contents contents = packed.contents();
            for (int id : contents.palette()) {
                register(id);
            }
            if (contents.palette().length == 0) {
                blocks.getAllPresent((_, _, _, id) -> register(id));
            }
            world.loadSection(chunk.getChunkX(), chunk.getMinSection() + i, chunk.getChunkZ(), contents.palette(),
                    contents.bits(), contents.words());
            fingerprints[i] = fingerprint;
        }
    }

    private void register(int id) {
        if (!registered.get(id)) {
            // Minestom reads an id that is no state as air.
            Block block = Block.fromStateId(id);
            register(world, id, block == null ? "air" : block.state(), block != null && block.solid());
            registered.set(id);
        }
    }

    /** A block that is newer than the catalog must not cost the server its whole chunk. */
    static void register(World world, int id, String state, boolean isSolid) {
        try {
            world.registerBlock(id, state);
        } catch (AimcastException refusal) {
            if (refusal.status() != AimcastException.Status.INVALID_ARGUMENT) {
                throw refusal;
            }
            String warning = state + " is taken as " + (isSolid ? "a cube: " : "air: ") + refusal.getMessage();
            System.getLogger(BlockMirror.class.getName()).log(System.Logger.Level.WARNING, warning);
            List<Box> outline = isSolid ? List.of(Box.CUBE) : List.of();
            world.registerBlock(id, new BlockDesc().shape(BlockDesc.Shape.OUTLINE, outline));
        }
    }
}
