package aimcast.fabric;

import aimcast.LockOn;
import aimcast.Marker;
import aimcast.Steering;
import net.minecraft.client.CameraType;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.phys.Vec3;

/** The lock-on key: holds a target, turns the player toward it, and marks it. */
final class Targeting {
    private static final double TICKS_PER_SECOND = 20;
    /** {@code Entity.turn} counts in these. */
    private static final double DEGREES_PER_TURN_UNIT = 0.15;
    /** In GUI units. */
    private static final int MARKER_RADIUS = 5;

    private static final int SEEN_COLOR = 0xFFFF5050;
    private static final int HIDDEN_COLOR = 0xFF909090;

    private final ClientMirror client;
    private final Consent consent;
    private final LockOn lock;
    /** The player's angles as we left them. What they have changed by since is the mouse's doing. */
    private float leftYaw;

    private float leftPitch;

    Targeting(ClientMirror client, Consent consent) {
        this.client = client;
        this.consent = consent;
        lock = new LockOn(client.mirror().world());
        // The crosshair has to end on the target, even in third person and even overhead: it is what attacks follow.
        lock.settings().bodyRadius(0).pitchLimits(90, 90);
    }

    void toggle() {
        if (consent.isGiven()) {
            lock.toggle();
        } else {
            refuse();
        }
    }

    void update() {
        Minecraft game = Minecraft.getInstance();
        Entity player = game.player;
        if (!consent.isGiven() && lock.target() != 0) {
            refuse();
        }
        // The front view faces the player, and a spectator's camera may be another entity's.
        if (!consent.isGiven()
                || player == null
                || player != game.getCameraEntity()
                || !player.isAlive()
                || game.options.getCameraType() == CameraType.THIRD_PERSON_FRONT) {
            lock.reset();
            return;
        }
        if (game.isPaused() || !client.hasView()) {
            return;
        }
        float yaw = player.getYRot();
        float pitch = player.getXRot();
        Vec3 eye = player.getEyePosition(game.getDeltaTracker().getGameTimeDeltaPartialTick(true));
        lock.position(eye.x, eye.y, eye.z);
        if (lock.target() != 0) {
            lock.mouse(Math.IEEEremainder(yaw - leftYaw, 360), leftPitch - pitch);
        }
        double seconds = game.getDeltaTracker().getRealtimeDeltaTicks() / TICKS_PER_SECOND;
        lock.update(client.steadyCamera(), client.filter(), seconds);
        if (lock.target() != 0) {
            Steering steering = lock.steer(client.steadyCamera(), yaw, pitch);
            player.turn(
                    (steering.yaw() - yaw) / DEGREES_PER_TURN_UNIT, (steering.pitch() - pitch) / DEGREES_PER_TURN_UNIT);
        }
        leftYaw = player.getYRot();
        leftPitch = player.getXRot();
    }

    void drawMarker(GuiGraphicsExtractor graphics) {
        // While the game is paused the lock is not updated, so its target may be gone.
        if (!client.hasView() || Hud.isHidden() || client.mirror().entityOf(lock.target()) == null) {
            return;
        }
        Marker marker = lock.marker(client.camera(), Hud.toPixels(MARKER_RADIUS));
        int x = Hud.toGui(marker.x());
        int y = Hud.toGui(marker.y());
        int color = lock.isTargetHidden() ? HIDDEN_COLOR : SEEN_COLOR;
        graphics.outline(x - MARKER_RADIUS, y - MARKER_RADIUS, 2 * MARKER_RADIUS, 2 * MARKER_RADIUS, color);
    }

    private static void refuse() {
        LocalPlayer player = Minecraft.getInstance().player;
        if (player != null) {
            player.sendOverlayMessage(Component.translatable("aimcast.lock_on.refused"));
        }
    }
}
