package net.minecraft.client.renderer.rendertype;

public class RenderType {}
