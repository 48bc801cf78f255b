package net.minecraft.world.level.chunk;

import fake.FakeBlocks;
import java.util.HashMap;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.world.level.block.state.BlockState;

public class LevelChunkSection {
    public final Map<BlockPos, BlockState> fakeStates = new HashMap<>();

    public boolean hasOnlyAir() {
        return fakeStates.values().stream().allMatch(state -> state == FakeBlocks.AIR);
    }

    public BlockState getBlockState(int x, int y, int z) {
        return fakeStates.getOrDefault(new BlockPos(x, y, z), FakeBlocks.AIR);
    }
}
