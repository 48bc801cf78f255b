package fake;

import com.mojang.brigadier.CommandDispatcher;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import net.fabricmc.fabric.api.client.command.v2.ClientCommandRegistrationCallback;
import net.fabricmc.fabric.api.client.command.v2.FabricClientCommandSource;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientChunkEvents;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayConnectionEvents;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.fabricmc.fabric.api.networking.v1.PayloadTypeRegistry;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.core.BlockPos;
import net.minecraft.network.FriendlyByteBuf;
import net.minecraft.network.chat.Component;
import net.minecraft.network.protocol.common.custom.CustomPacketPayload;
import net.minecraft.resources.Identifier;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.Vec3;

/** A client that a test plays. What is named "fake" in the game's classes is for it, and is not in the real game. */
public final class FakeGame {
    /** What a frame drew. */
    public record Frame(GuiGraphicsExtractor hud, List<Vec3> lineEnds) {}

    /** The top of the stone floor that every chunk starts with. */
    public static final int GROUND = 64;

    public final Minecraft client = new Minecraft();

    public FakeGame(Path configFolder, String... mods) throws IOException, ReflectiveOperationException {
        Minecraft.fakeInstance = client;
        FabricLoader.fakeConfigDir = configFolder;
        FakeLoader.start(mods);
    }

    /** Logs in to a server that is not the player's own. */
    public void joinServer() {
        client.fakeSingleplayer = false;
        enterLevel();
        ClientPlayConnectionEvents.JOIN.fakeListeners.forEach(each -> each.onPlayReady(null, null, client));
    }

    /** Takes a plugin message from the server. Like the game, it fails if any bytes are left unread. */
    public void receive(String namespace, String path, byte... bytes) {
        Identifier channel = Identifier.fromNamespaceAndPath(namespace, path);
        FriendlyByteBuf buffer = new FriendlyByteBuf(ByteBuffer.wrap(bytes));
        CustomPacketPayload payload =
                PayloadTypeRegistry.FAKE_CODECS.get(channel).decode(buffer);
        if (buffer.isReadable()) {
            throw new AssertionError("the packet is longer than expected");
        }
        ClientPlayNetworking.FAKE_RECEIVERS.get(payload.type().id()).receive(payload, null);
    }

    /** Joins a world or changes dimension. As in the game, the old level's chunks are dropped with no event. */
    public void enterLevel() {
        client.level = new ClientLevel();
        client.player = spawn(new LocalPlayer(), 0.5, GROUND, 0.5);
    }

    public void disconnect() {
        client.level = null;
        client.player = null;
    }

    public <T extends Entity> T spawn(T entity, double x, double y, double z) {
        entity.snapTo(x, y, z);
        client.level.fakeEntities.add(entity);
        return entity;
    }

    public LevelChunk loadChunk(int x, int z, Consumer<LevelChunk> decorate) {
        LevelChunk chunk = new LevelChunk(client.level, new ChunkPos(x, z));
        for (int cell = 0; cell < 256; cell++) {
            chunk.fakeFill(new BlockPos(cell & 15, GROUND - 1, cell >> 4), FakeBlocks.STONE);
        }
        decorate.accept(chunk);
        client.level.fakeChunks.put(chunk.getPos(), chunk);
        ClientChunkEvents.CHUNK_LOAD.fakeListeners.forEach(each -> each.onChunkLoad(client.level, chunk));
        return chunk;
    }

    public void unloadChunk(LevelChunk chunk) {
        ClientChunkEvents.CHUNK_UNLOAD.fakeListeners.forEach(each -> each.onChunkUnload(client.level, chunk));
        client.level.fakeChunks.remove(chunk.getPos(), chunk);
    }

    public void setBlock(int x, int y, int z, BlockState state) {
        BlockPos pos = new BlockPos(x, y, z);
        client.level.fakeChunkAt(pos).setBlockState(pos, state, 3);
    }

    public void tick() {
        ClientTickEvents.END_CLIENT_TICK.fakeListeners.forEach(each -> each.onEndTick(client));
    }

    public void press(int key) {
        client.options.fakeKeys.stream()
                .filter(mapping -> mapping.fakeKey == key)
                .forEach(mapping -> mapping.fakeClicks++);
        tick();
    }

    public Frame frame() {
        GuiGraphicsExtractor hud = client.gameRenderer.fakeExtract();
        client.gameRenderer.renderLevel();
        return new Frame(hud, client.gameRenderer.fakeLineEnds);
    }

    /** Runs some frames, and returns the last. */
    public Frame frames(int count) {
        for (int i = 1; i < count; i++) {
            frame();
        }
        return frame();
    }

    /** Frees the mouse, as the chat does, and puts it where a point is drawn. */
    public void pointAt(Vec3 point) {
        frame();
        Vec3 pixel = client.gameRenderer.fakePixelOf(point);
        client.mouseHandler.fakeGrabbed = false;
        client.mouseHandler.fakeX = pixel.x / client.getWindow().fakeDensity;
        client.mouseHandler.fakeY = pixel.y / client.getWindow().fakeDensity;
    }

    /** Runs a command, and returns the chat's lines. */
    public List<String> command(String input) {
        List<String> chat = new ArrayList<>();
        CommandDispatcher<FabricClientCommandSource> dispatcher = new CommandDispatcher<>();
        ClientCommandRegistrationCallback.EVENT.fakeListeners.forEach(each -> each.register(dispatcher, null));
        dispatcher.execute(input, new FabricClientCommandSource() {
            @Override
            public void sendFeedback(Component message) {
                chat.add(message.getString());
            }

            @Override
            public void sendError(Component message) {
                chat.add("error: " + message.getString());
            }
        });
        return chat;
    }
}
