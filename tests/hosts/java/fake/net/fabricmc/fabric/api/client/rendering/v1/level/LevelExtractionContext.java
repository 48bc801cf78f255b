package net.fabricmc.fabric.api.client.rendering.v1.level;

import net.minecraft.client.renderer.state.level.LevelRenderState;

public interface LevelExtractionContext {
    LevelRenderState levelState();
}
