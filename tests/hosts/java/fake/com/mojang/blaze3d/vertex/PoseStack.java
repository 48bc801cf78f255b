package com.mojang.blaze3d.vertex;

public class PoseStack {
    public static final class Pose {}
}
