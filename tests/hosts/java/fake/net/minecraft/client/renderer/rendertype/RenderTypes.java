package net.minecraft.client.renderer.rendertype;

public class RenderTypes {
    public static RenderType lines() {
        return new RenderType();
    }
}
