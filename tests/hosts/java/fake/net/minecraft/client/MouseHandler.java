package net.minecraft.client;

public class MouseHandler {
    public boolean fakeGrabbed = true;
    public double fakeX;
    public double fakeY;

    public boolean isMouseGrabbed() {
        return fakeGrabbed;
    }

    public double xpos() {
        return fakeX;
    }

    public double ypos() {
        return fakeY;
    }
}
