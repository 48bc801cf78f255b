package net.minecraft.client.renderer.state.level;

public class LevelRenderState {
    public CameraRenderState cameraRenderState = new CameraRenderState();
}
