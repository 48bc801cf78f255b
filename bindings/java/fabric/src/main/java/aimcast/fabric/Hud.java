package aimcast.fabric;

import net.minecraft.client.Minecraft;

/** The game's HUD, which counts in GUI units where the camera counts in the framebuffer's pixels. */
final class Hud {
    private Hud() {}

    /** Whether the player has hidden it, as F1 does. */
    static boolean isHidden() {
        return Minecraft.getInstance().gui.hud.isHidden();
    }

    static int toGui(double pixels) {
        return (int) Math.round(pixels / toPixels(1));
    }

    static double toPixels(int guiUnits) {
        return guiUnits * Minecraft.getInstance().getWindow().getGuiScale();
    }
}
