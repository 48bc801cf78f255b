package com.mojang.blaze3d.platform;

public class Window {
    public int fakeWidth = 1920;
    public int fakeHeight = 1080;
    /** The framebuffer's pixels for each of the window's units: 2 on a Retina screen. */
    public int fakeDensity = 1;

    public int fakeGuiScale = 2;

    public int getWidth() {
        return fakeWidth;
    }

    public int getHeight() {
        return fakeHeight;
    }

    public int getScreenWidth() {
        return fakeWidth / fakeDensity;
    }

    public int getScreenHeight() {
        return fakeHeight / fakeDensity;
    }

    public int getGuiScale() {
        return fakeGuiScale;
    }
}
