package net.minecraft.client.gui;

public class Gui {
    public final Hud hud = new Hud();
}
