package aimcast.fabric.mixin;

import aimcast.fabric.ClientMirror;
import net.minecraft.client.renderer.GameRenderer;
import org.joml.Matrix4f;
import org.spongepowered.asm.mixin.Mixin;
import org.spongepowered.asm.mixin.injection.At;
import org.spongepowered.asm.mixin.injection.ModifyArg;

/** The projection that the level is drawn with, after bobbing, hurt tilt and nausea, is only ever a local variable. */
@Mixin(GameRenderer.class)
public class GameRendererMixin {
    private static final String UPLOAD_PROJECTION = "Lnet/minecraft/client/renderer/ProjectionMatrixBuffer;"
            + "getBuffer(Lorg/joml/Matrix4f;)Lcom/mojang/renderpearl/api/buffers/GpuBufferSlice;";

    @ModifyArg(method = "renderLevel", at = @At(value = "INVOKE", target = UPLOAD_PROJECTION))
    private Matrix4f aimcast$seeProjection(Matrix4f projection) {
        ClientMirror.onProjection(projection);
        return projection;
    }
}
