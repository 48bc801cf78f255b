package aimcast.fabric;

import aimcast.Camera;
import aimcast.Filter;
import com.mojang.blaze3d.platform.InputConstants;
import java.util.Optional;
import net.fabricmc.api.ClientModInitializer;
import net.fabricmc.fabric.api.client.command.v2.ClientCommandRegistrationCallback;
import net.fabricmc.fabric.api.client.event.lifecycle.v1.ClientTickEvents;
import net.fabricmc.fabric.api.client.keymapping.v1.KeyMappingHelper;
import net.fabricmc.fabric.api.client.rendering.v1.hud.HudElementRegistry;
import net.fabricmc.fabric.api.client.rendering.v1.hud.VanillaHudElements;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelExtractionEvents;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderEvents;
import net.fabricmc.loader.api.FabricLoader;
import net.minecraft.client.KeyMapping;
import net.minecraft.resources.Identifier;

/** The mod: the highlight and the lock-on, over the {@link ClientMirror}. Use it on the client's thread. */
public final class AimcastClient implements ClientModInitializer {
    private static final String MOD_ID = "aimcast";

    private static AimcastClient running;

    private ClientMirror client;

    /** For Fabric. */
    public AimcastClient() {}

    /** The mod, unless it has yet to start or its native library does not work here. */
    public static Optional<AimcastClient> get() {
        return Optional.ofNullable(running);
    }

    /** The same as {@link ClientMirror#mirror}. */
    public LevelMirror mirror() {
        return client.mirror();
    }

    /** The same as {@link ClientMirror#camera}. */
    public Camera camera() {
        return client.camera();
    }

    /** The same as {@link ClientMirror#filter}. */
    public Filter filter() {
        return client.filter();
    }

    @Override
    public void onInitializeClient() {
        client = ClientMirror.get().orElse(null);
        running = client == null ? null : this;
        if (client == null) {
            return;
        }
        Settings settings =
                new Settings(FabricLoader.getInstance().getConfigDir().resolve(MOD_ID + ".properties"));
        Highlight highlight = new Highlight(client, settings);
        Targeting targeting = new Targeting(client, new Consent());
        KeyMapping lockKey = KeyMappingHelper.registerKeyMapping(new KeyMapping(
                "key.aimcast.lock_on",
                InputConstants.Type.KEYBOARD,
                InputConstants.KEY_R,
                KeyMapping.Category.register(id("main"))));

        ClientTickEvents.END_CLIENT_TICK.register(game -> client.guard("key", () -> {
            while (lockKey.consumeClick()) {
                targeting.toggle();
            }
        }));
        LevelExtractionEvents.END_EXTRACTION.register(context -> client.guard("lock-on", targeting::update));
        HudElementRegistry.attachElementBefore(
                VanillaHudElements.CHAT,
                id("hud"),
                (graphics, time) -> client.guard("HUD", () -> {
                    highlight.drawLabel(graphics);
                    targeting.drawMarker(graphics);
                }));
        LevelRenderEvents.COLLECT_SUBMITS.register(context -> client.guard(
                "highlight",
                () -> highlight.pickAndDraw(
                        context.levelState().cameraRenderState.pos,
                        context.submitNodeCollector(),
                        context.poseStack())));
        ClientCommandRegistrationCallback.EVENT.register(
                (dispatcher, registries) -> Commands.register(dispatcher, client.mirror(), settings));
    }

    static Identifier id(String path) {
        return Identifier.fromNamespaceAndPath(MOD_ID, path);
    }
}
