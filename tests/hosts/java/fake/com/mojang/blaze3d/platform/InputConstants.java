package com.mojang.blaze3d.platform;

public class InputConstants {
    public static final int KEY_R = 21;

    public enum Type {
        KEYBOARD
    }
}
