package aimcast.fabric;

import aimcast.AimcastException;
import aimcast.Camera;
import aimcast.Filter;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientChunkEvents;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelExtractionEvents;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderEvents;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import org.joml.Matrix4fc;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The client's level and camera, kept in step for every mod that wants them. Use it on the client's thread.
 *
 * <p>Call {@link #get} before you register for Fabric's events, and your listeners run after the mirror's.
 */
public final class ClientMirror {
    private static final Logger LOGGER = LoggerFactory.getLogger("aimcast");

    private static boolean hasStarted;
    private static ClientMirror running;

    private final LevelMirror mirror = new LevelMirror();
    private final View view = new View();
    private final Filter filter = new Filter().layers(LevelMirror.VISIBLE);
    private final Set<String> failedSteps = new HashSet<>();

    private ClientMirror() {}

    /** The mirror, unless the native library does not work here. The first call starts it: mods start in any order. */
    public static Optional<ClientMirror> get() {
        if (!hasStarted) {
            hasStarted = true;
            try {
                running = new ClientMirror();
                running.listen();
            } catch (AimcastException failure) {
                LOGGER.error("aimcast is switched off", failure);
            }
        }
        return Optional.ofNullable(running);
    }

    /** The mirror of the client's level. */
    public LevelMirror mirror() {
        return mirror;
    }

    /** Whether there is a camera to use: not before the first frame, nor while the window is minimised. */
    public boolean hasView() {
        return view.isOpen();
    }

    /** The camera of the latest frame, bobbing included, over the framebuffer's pixels. Set its reach as you like. */
    public Camera camera() {
        return view.drawn();
    }

    /** The same camera without bobbing, for steering. */
    public Camera steadyCamera() {
        return view.steady();
    }

    /** The x of the pointer's pixel, or of the crosshair's while the game has the mouse. */
    public double cursorX() {
        return view.cursorX();
    }

    /** The y of that pixel. */
    public double cursorY() {
        return view.cursorY();
    }

    /** Passes through the viewer, its mount and whatever is invisible. Do not change it. */
    public Filter filter() {
        return filter;
    }

    /**
     * Runs a step against the client's present level. If the step throws, the game goes on, and the first failure of
     * each {@code name} is logged.
     */
    public void guard(String name, Runnable step) {
        try {
            mirror.setLevel(Minecraft.getInstance().level);
            step.run();
        } catch (RuntimeException failure) {
            if (failedSteps.add(name)) {
                LOGGER.error("aimcast skipped a {}, and will not log the next that fails", name, failure);
            }
        }
    }

    /** For this mod's mixin. */
    public static void onBlockChanged(Level level, BlockPos pos) {
        // Other mods have levels of their own, which they may change on other threads.
        if (running != null && level == Minecraft.getInstance().level) {
            running.guard("block change", () -> running.mirror.blockChanged(level, pos));
        }
    }

    /** For this mod's mixin. */
    public static void onProjection(Matrix4fc projection) {
        if (running != null) {
            running.view.setDrawnProjection(projection);
        }
    }

    private void listen() {
        ClientChunkEvents.CHUNK_LOAD.register(
                (level, chunk) -> guard("chunk load", () -> mirror.loadChunk(level, chunk)));
        ClientChunkEvents.CHUNK_UNLOAD.register(
                (level, chunk) -> guard("chunk unload", () -> mirror.unloadChunk(chunk)));
        ClientTickEvents.END_CLIENT_TICK.register(client -> guard("tick", () -> tick(client)));
        // A frame extracts the level, lays out the HUD, gives the mixin its projection, and then collects submits.
        LevelExtractionEvents.END_EXTRACTION.register(
                context -> guard("frame", () -> startFrame(context.levelState().cameraRenderState)));
        LevelRenderEvents.COLLECT_SUBMITS.register(
                context -> guard("view", () -> view.finishFrame(context.levelState().cameraRenderState)));
    }

    private void tick(Minecraft client) {
        Entity viewer = client.getCameraEntity();
        if (viewer != null) {
            mirror.refreshShapesNear(viewer.position());
        }
    }

    private void startFrame(CameraRenderState camera) {
        Minecraft client = Minecraft.getInstance();
        Entity viewer = client.getCameraEntity();
        mirror.syncEntities(client.getDeltaTracker().getGameTimeDeltaPartialTick(true));
        view.startFrame(camera);
        filter.ignoreGroup(viewer == null ? 0 : LevelMirror.groupOf(viewer));
    }
}
