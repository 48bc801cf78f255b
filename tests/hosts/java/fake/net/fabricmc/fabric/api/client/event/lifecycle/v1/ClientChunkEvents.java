package net.fabricmc.fabric.api.client.event.lifecycle.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.level.chunk.LevelChunk;

public final class ClientChunkEvents {
    public static final Event<Load> CHUNK_LOAD = Event.fakeCreate();
    public static final Event<Unload> CHUNK_UNLOAD = Event.fakeCreate();

    public interface Load {
        void onChunkLoad(ClientLevel level, LevelChunk chunk);
    }

    public interface Unload {
        void onChunkUnload(ClientLevel level, LevelChunk chunk);
    }
}
