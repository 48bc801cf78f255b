package net.minecraft.client.renderer;

import com.mojang.blaze3d.platform.Window;
import com.mojang.blaze3d.vertex.PoseStack;
import fake.FakeLines;
import java.util.List;
import net.fabricmc.fabric.api.client.rendering.v1.hud.HudElementRegistry;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelExtractionEvents;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderContext;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderEvents;
import net.minecraft.client.CameraType;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import net.minecraft.client.renderer.state.level.LevelRenderState;
import net.minecraft.world.phys.Vec3;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** Builds its matrices as the game does: in floats, relative to the camera, with depth reversed. */
public class GameRenderer {
    public float fakeFov = 70;
    /** Bobbing, hurt tilt and nausea, which the game multiplies into the projection as it draws. */
    public final Matrix4f fakeBob = new Matrix4f();

    /** Iris multiplies them into the view's rotation instead, after the projection has been uploaded. */
    public boolean fakeIris;
    /** The ends of the lines that the latest frame drew, in the world. */
    public List<Vec3> fakeLineEnds;

    private final ProjectionMatrixBuffer projectionBuffer = new ProjectionMatrixBuffer();
    private final LevelRenderState state = new LevelRenderState();
    private Matrix4f projection;

    /** Returns the frame's HUD. */
    public GuiGraphicsExtractor fakeExtract() {
        Minecraft client = Minecraft.getInstance();
        CameraRenderState camera = state.cameraRenderState;
        boolean isFront = client.options.getCameraType() == CameraType.THIRD_PERSON_FRONT;
        float yaw = (float) Math.toRadians(client.player.getYRot() + (isFront ? 180 : 0));
        float pitch = (float) Math.toRadians(client.player.getXRot() * (isFront ? -1 : 1));
        camera.viewRotationMatrix.rotationX(pitch).rotateY(yaw + (float) Math.PI);
        camera.pos = client.player.getEyePosition(client.getDeltaTracker().getGameTimeDeltaPartialTick(true));
        if (client.options.getCameraType() != CameraType.FIRST_PERSON) {
            Vector3f back = camera.viewRotationMatrix.positiveZ(new Vector3f());
            camera.pos = camera.pos.add(new Vec3(back.x, back.y, back.z).scale(4));
        }
        float aspect =
                (float) client.getWindow().getWidth() / client.getWindow().getHeight();
        camera.projectionMatrix.setPerspective((float) Math.toRadians(fakeFov), aspect, 2048, 0.05f, true);

        LevelExtractionEvents.END_EXTRACTION.fakeListeners.forEach(each -> each.endExtraction(() -> state));
        GuiGraphicsExtractor hud = new GuiGraphicsExtractor();
        HudElementRegistry.FAKE_ELEMENTS.fakeListeners.forEach(
                each -> each.extractRenderState(hud, client.getDeltaTracker()));
        return hud;
    }

    public void renderLevel() {
        Matrix4f bobbed = new Matrix4f(state.cameraRenderState.projectionMatrix);
        if (!fakeIris) {
            bobbed.mul(fakeBob);
        }
        projection = projectionBuffer.getBuffer(bobbed).fakeContents();
        if (fakeIris) {
            state.cameraRenderState.viewRotationMatrix.mulLocal(fakeBob);
        }
        FakeLines lines = new FakeLines(state.cameraRenderState.pos);
        SubmitNodeCollector collector = (poses, type, renderer) -> renderer.render(new PoseStack.Pose(), lines);
        LevelRenderContext context = new LevelRenderContext(state, new PoseStack(), collector);
        LevelRenderEvents.COLLECT_SUBMITS.fakeListeners.forEach(each -> each.collectSubmits(context));
        fakeLineEnds = lines.ends();
    }

    /** The pixel of the framebuffer, as x and y, on which the latest frame drew a point. */
    public Vec3 fakePixelOf(Vec3 point) {
        CameraRenderState camera = state.cameraRenderState;
        Window window = Minecraft.getInstance().getWindow();
        Vec3 from = point.add(camera.pos.scale(-1));
        Vector4f clip = new Vector4f((float) from.x, (float) from.y, (float) from.z, 1);
        clip.mul(camera.viewRotationMatrix).mul(projection);
        return new Vec3(
                (1 + clip.x / clip.w) / 2 * window.getWidth(), (1 - clip.y / clip.w) / 2 * window.getHeight(), 0);
    }
}
