package net.minecraft.client;

import com.mojang.blaze3d.platform.Window;
import net.minecraft.client.gui.Font;
import net.minecraft.client.gui.Gui;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.client.player.LocalPlayer;
import net.minecraft.client.renderer.GameRenderer;
import net.minecraft.world.entity.Entity;

public class Minecraft {
    public static Minecraft fakeInstance;

    public final Font font = new Font();
    public final Gui gui = new Gui();
    public final Options options = new Options();
    public final MouseHandler mouseHandler = new MouseHandler();
    public final GameRenderer gameRenderer = new GameRenderer();
    public ClientLevel level;
    public LocalPlayer player;
    public boolean fakePaused;
    public boolean fakeSingleplayer = true;
    private final Window window = new Window();
    private final DeltaTracker deltaTracker = new DeltaTracker();

    public static Minecraft getInstance() {
        return fakeInstance;
    }

    public Window getWindow() {
        return window;
    }

    public DeltaTracker getDeltaTracker() {
        return deltaTracker;
    }

    public Entity getCameraEntity() {
        return player;
    }

    public boolean isPaused() {
        return fakePaused;
    }

    public boolean hasSingleplayerServer() {
        return fakeSingleplayer;
    }
}
