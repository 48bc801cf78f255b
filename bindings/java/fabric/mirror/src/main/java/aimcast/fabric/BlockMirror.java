package aimcast.fabric;

import aimcast.BlockDesc;
import aimcast.BlockDesc.Shape;
import aimcast.Box;
import aimcast.World;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.core.registries.BuiltInRegistries;
import net.minecraft.world.level.BlockGetter;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.EmptyBlockGetter;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.Block;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.level.chunk.LevelChunkSection;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;

/** The blocks of one level. A state is registered when it is first met. */
final class BlockMirror {
    private static final int REFRESHED_CHUNKS = 8;
    private static final int[] AIR = {0};

    private static final class Type {
        int id;
        /** Whether its shapes may change while its state does not. */
        boolean varies;
        /** As registered; null if it could not be read without a level. */
        Watched shapes;
        /** Its place in the palette of the section that is being copied, if {@code section} is that one's number. */
        short index;

        long section;
    }

    /** The shapes that show a change. A moving piston has no outline, and the others follow these two. */
    private record Watched(VoxelShape outline, VoxelShape collision) {
        static Watched read(BlockState state, BlockGetter level, BlockPos pos) {
            return new Watched(
                    BlockShapes.read(Shape.OUTLINE, state, level, pos),
                    BlockShapes.read(Shape.COLLISION, state, level, pos));
        }

        boolean matches(Watched other) {
            return other != null && isSame(outline, other.outline) && isSame(collision, other.collision);
        }

        /** Most blocks hand out the same object each time. */
        private static boolean isSame(VoxelShape a, VoxelShape b) {
            return a == b || a.toAabbs().equals(b.toAabbs());
        }
    }

    /** A cell whose shapes may vary, with those that the world has for it. */
    private static final class Watch {
        final BlockState state;
        Watched shapes;

        Watch(BlockState state, Watched shapes) {
            this.state = state;
            this.shapes = shapes;
        }
    }

    private record Column(LevelChunk chunk, Map<BlockPos, Watch> watches) {}

    private final World world;
    private final Level level;
    private final Map<BlockState, Type> types = new IdentityHashMap<>();
    private final Map<ChunkPos, Column> columns = new HashMap<>();
    private final int[] palette = new int[World.SECTION_CELLS];
    private final short[] indices = new short[World.SECTION_CELLS];
    private long sectionsCopied;

    BlockMirror(World world, Level level) {
        this.world = world;
        this.level = level;
    }

    void load(LevelChunk chunk) {
        ChunkPos at = chunk.getPos();
        Column column = new Column(chunk, new HashMap<>());
        columns.put(at, column);
        for (int y = chunk.getMinSectionY(); y <= chunk.getMaxSectionY(); y++) {
            LevelChunkSection section = chunk.getSection(chunk.getSectionIndexFromSectionY(y));
            if (section.hasOnlyAir()) {
                world.loadSection(at.x(), y, at.z(), AIR, null);
            } else {
                copy(section, at.x(), y, at.z(), column);
            }
        }
        column.watches().forEach(this::refresh);
    }

    void unload(LevelChunk chunk) {
        ChunkPos at = chunk.getPos();
        Column column = columns.get(at);
        if (column != null && column.chunk() == chunk) {
            columns.remove(at);
            world.unloadColumn(at.x(), at.z());
        }
    }

    void change(BlockPos changed) {
        // The game reuses some positions, so the key must be a copy.
        BlockPos pos = new BlockPos(changed.getX(), changed.getY(), changed.getZ());
        Column column = columns.get(new ChunkPos(pos.getX() >> 4, pos.getZ() >> 4));
        if (column == null) {
            return;
        }
        BlockState state = level.getBlockState(pos);
        Type type = typeOf(state);
        world.setBlock(pos.getX(), pos.getY(), pos.getZ(), type.id);
        if (type.varies) {
            Watch watch = new Watch(state, type.shapes);
            column.watches().put(pos, watch);
            refresh(pos, watch);
        } else {
            column.watches().remove(pos);
        }
    }

    void refreshNear(Vec3 center) {
        int centerX = (int) Math.floor(center.x) >> 4;
        int centerZ = (int) Math.floor(center.z) >> 4;
        for (int x = centerX - REFRESHED_CHUNKS; x <= centerX + REFRESHED_CHUNKS; x++) {
            for (int z = centerZ - REFRESHED_CHUNKS; z <= centerZ + REFRESHED_CHUNKS; z++) {
                Column column = columns.get(new ChunkPos(x, z));
                if (column != null) {
                    column.watches().forEach(this::refresh);
                }
            }
        }
    }

    private void copy(LevelChunkSection section, int x, int y, int z, Column column) {
        sectionsCopied++;
        int paletteSize = 0;
        BlockState last = null;
        Type type = null;
        for (int cell = 0; cell < World.SECTION_CELLS; cell++) {
            int cellX = cell & 15;
            int cellY = cell >> 8;
            int cellZ = cell >> 4 & 15;
            BlockState state = section.getBlockState(cellX, cellY, cellZ);
            if (state != last) {
                last = state;
                type = typeOf(state);
            }
            if (type.section != sectionsCopied) {
                type.section = sectionsCopied;
                type.index = (short) paletteSize;
                palette[paletteSize++] = type.id;
            }
            indices[cell] = type.index;
            if (type.varies) {
                BlockPos pos = new BlockPos(16 * x + cellX, 16 * y + cellY, 16 * z + cellZ);
                column.watches().put(pos, new Watch(state, type.shapes));
            }
        }
        world.loadSection(x, y, z, Arrays.copyOf(palette, paletteSize), indices);
    }

    private void refresh(BlockPos pos, Watch watch) {
        try {
            Watched shapes = Watched.read(watch.state, level, pos);
            if (!shapes.matches(watch.shapes)) {
                world.overrideShapes(pos.getX(), pos.getY(), pos.getZ(), BlockShapes.ofCell(watch.state, level, pos));
            }
            watch.shapes = shapes;
        } catch (RuntimeException notReady) {
            // A modded block may throw until its block entity's data arrives. The next tick asks again.
            watch.shapes = null;
        }
    }

    private Type typeOf(BlockState state) {
        return types.computeIfAbsent(state, this::register);
    }

    private Type register(BlockState state) {
        Type type = new Type();
        type.id = Block.getId(state);
        if (type.id == 0) {
            return type;
        }
        try {
            world.registerBlock(type.id, BlockShapes.ofState(state));
            type.shapes = Watched.read(state, EmptyBlockGetter.INSTANCE, BlockPos.ZERO);
            type.varies = varies(state);
        } catch (RuntimeException needsLevel) {
            world.registerBlock(type.id, new BlockDesc().shape(Shape.OUTLINE, List.of(Box.CUBE)));
            type.varies = true;
        }
        return type;
    }

    /**
     * Of the game's own blocks, only shulker boxes and moving pistons have both a block entity and a dynamic shape. A
     * modded block may follow its block entity without saying so, or follow its neighbours.
     */
    private static boolean varies(BlockState state) {
        Block block = state.getBlock();
        if (BuiltInRegistries.BLOCK.getKey(block).getNamespace().equals("minecraft")) {
            return state.hasBlockEntity() && block.hasDynamicShape();
        }
        // The game calls a shape dynamic if it has an offset too, but the library works that out for itself.
        return state.hasBlockEntity() || block.hasDynamicShape() && !state.hasOffsetFunction();
    }
}
