package net.minecraft.client.gui;

public class Hud {
    public boolean fakeHidden;

    public boolean isHidden() {
        return fakeHidden;
    }
}
