package aimcast.fabric;

import aimcast.AimcastException;
import aimcast.Camera;
import aimcast.Filter;
import com.mojang.blaze3d.platform.InputConstants;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.command.v2.ClientCommandRegistrationCallback;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientChunkEvents;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.keymapping.v1.KeyMappingHelper;
import net.fabricmc.fabric.api.client.rendering.v1.hud.HudElementRegistry;
import net.fabricmc.fabric.api.client.rendering.v1.hud.VanillaHudElements;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelExtractionContext;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelExtractionEvents;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderEvents;
import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;
import net.minecraft.core.BlockPos;
import net.minecraft.resources.Identifier;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import org.joml.Matrix4fc;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The mod: mirrors the client's level, and runs the highlight and the lock-on. Use it on the client's thread. */
public final class AimcastClient implements ClientModInitializer {
    private static final String MOD_ID = "aimcast";
    private static final Logger LOGGER = LoggerFactory.getLogger(MOD_ID);

    private static AimcastClient running;

    private final Set<String> failedSteps = new HashSet<>();
    private LevelMirror mirror;
    private View view;
    private Filter filter;
    private Highlight highlight;
    private Targeting targeting;

    /** For Fabric. */
    public AimcastClient() {}

    /** The mod, unless it has yet to start or its native library does not work here. */
    public static Optional<AimcastClient> get() {
        return Optional.ofNullable(running);
    }

    /** The mirror of the client's level. */
    public LevelMirror mirror() {
        return mirror;
    }

    /** The camera of the latest frame, bobbing included, over the framebuffer's pixels. Set its reach as you like. */
    public Camera camera() {
        return view.drawn();
    }

    /** Passes through the viewer, its mount and whatever is invisible. Do not change it. */
    public Filter filter() {
        return filter;
    }

    @Override
    public void onInitializeClient() {
        try {
            mirror = new LevelMirror();
        } catch (AimcastException failure) {
            LOGGER.error("aimcast is switched off", failure);
            running = null;
            return;
        }
        view = new View();
        filter = new Filter().layers(LevelMirror.VISIBLE);
        highlight = new Highlight(mirror, view, filter);
        targeting = new Targeting(mirror, view, filter);
        running = this;
        listen();
    }

    /** For this mod's mixin. */
    public static void onBlockChanged(Level level, BlockPos pos) {
        // Other mods have levels of their own, which they may change on other threads.
        if (running != null && level == Minecraft.getInstance().level) {
            running.step("block change", () -> running.mirror.blockChanged(level, pos));
        }
    }

    /** For this mod's mixin. */
    public static void onProjection(Matrix4fc projection) {
        if (running != null) {
            running.view.setDrawnProjection(projection);
        }
    }

    private void listen() {
        KeyMapping lockKey = KeyMappingHelper.registerKeyMapping(new KeyMapping(
                "key.aimcast.lock_on",
                InputConstants.Type.KEYSYM,
                InputConstants.KEY_R,
                KeyMapping.Category.register(id("main"))));

        ClientChunkEvents.CHUNK_LOAD.register(
                (level, chunk) -> step("chunk load", () -> mirror.loadChunk(level, chunk)));
        ClientChunkEvents.CHUNK_UNLOAD.register(
                (level, chunk) -> step("chunk unload", () -> mirror.unloadChunk(chunk)));
        ClientTickEvents.END_CLIENT_TICK.register(client -> step("tick", () -> tick(client, lockKey)));
        // A frame calls these three in this order, and gives the mixin its projection before the last.
        LevelExtractionEvents.END_EXTRACTION.register(context -> step("frame", () -> startFrame(context)));
        HudElementRegistry.attachElementBefore(
                VanillaHudElements.CHAT,
                id("hud"),
                (graphics, time) -> step("HUD", () -> {
                    highlight.drawLabel(graphics);
                    targeting.drawMarker(graphics);
                }));
        LevelRenderEvents.COLLECT_SUBMITS.register(context -> step("highlight", () -> highlight.pickAndDraw(context)));
        ClientCommandRegistrationCallback.EVENT.register(
                (dispatcher, registries) -> Commands.register(dispatcher, mirror, highlight));
    }

    private void tick(Minecraft client, KeyMapping lockKey) {
        while (lockKey.consumeClick()) {
            targeting.toggle();
        }
        Entity viewer = client.getCameraEntity();
        if (viewer != null) {
            mirror.refreshShapesNear(viewer.position());
        }
    }

    private void startFrame(LevelExtractionContext context) {
        Minecraft client = Minecraft.getInstance();
        Entity viewer = client.getCameraEntity();
        float partialTick = client.getDeltaTracker().getGameTimeDeltaPartialTick(true);
        mirror.syncEntities(partialTick);
        view.startFrame(context.levelState().cameraRenderState);
        filter.ignoreGroup(viewer == null ? 0 : LevelMirror.groupOf(viewer));
        targeting.update(partialTick);
    }

    /** Runs a step against the client's present level. No failure of a highlight is worth a crash of the game. */
    private void step(String name, Runnable step) {
        try {
            if (mirror.setLevel(Minecraft.getInstance().level)) {
                highlight.reset();
                targeting.reset();
            }
            step.run();
        } catch (RuntimeException failure) {
            if (failedSteps.add(name)) {
                LOGGER.error("aimcast skipped a {}, and will not log the next that fails", name, failure);
            }
        }
    }

    private static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath(MOD_ID, path);
    }
}
