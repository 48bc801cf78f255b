package net.minecraft.world.level.chunk;

import fake.FakeBlocks;
import java.util.Arrays;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;

public class LevelChunk {
    private final Level level;
    private final ChunkPos pos;
    private final LevelChunkSection[] sections = new LevelChunkSection[24];

    public LevelChunk(Level level, ChunkPos pos) {
        this.level = level;
        this.pos = pos;
        Arrays.setAll(sections, index -> new LevelChunkSection());
    }

    public ChunkPos getPos() {
        return pos;
    }

    public int getMinSectionY() {
        return -4;
    }

    public int getMaxSectionY() {
        return 19;
    }

    public int getSectionIndexFromSectionY(int y) {
        return y - getMinSectionY();
    }

    public LevelChunkSection getSection(int index) {
        return sections[index];
    }

    public BlockState getBlockState(BlockPos at) {
        int index = getSectionIndexFromSectionY(at.getY() >> 4);
        boolean isInside = index >= 0 && index < sections.length;
        return isInside
                ? sections[index].getBlockState(at.getX() & 15, at.getY() & 15, at.getZ() & 15)
                : FakeBlocks.AIR;
    }

    /** Changes a block as a chunk's packet does, with no call that a mixin could see. */
    public void fakeFill(BlockPos at, BlockState state) {
        BlockPos local = new BlockPos(at.getX() & 15, at.getY() & 15, at.getZ() & 15);
        sections[getSectionIndexFromSectionY(at.getY() >> 4)].fakeStates.put(local, state);
    }

    public BlockState setBlockState(BlockPos at, BlockState state, int flags) {
        BlockState old = getBlockState(at);
        fakeFill(at, state);
        return old;
    }
}
