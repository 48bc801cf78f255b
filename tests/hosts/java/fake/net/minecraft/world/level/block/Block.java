package net.minecraft.world.level.block;

import net.minecraft.core.IdMapper;
import net.minecraft.network.chat.Component;
import net.minecraft.world.level.block.state.BlockState;

public record Block(String fakeNamespace, String fakeName, boolean hasDynamicShape) {
    public static final IdMapper<BlockState> BLOCK_STATE_REGISTRY = new IdMapper<>();

    public static int getId(BlockState state) {
        return BLOCK_STATE_REGISTRY.fakeValues.indexOf(state);
    }

    public Component getName() {
        return () -> fakeName;
    }
}
