package com.mojang.blaze3d.platform;

public class InputConstants {
    public static final int KEY_R = 82;

    public enum Type {
        KEYSYM
    }
}
