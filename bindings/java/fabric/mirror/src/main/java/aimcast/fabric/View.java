package aimcast.fabric;

import aimcast.Camera;
import com.mojang.blaze3d.platform.Window;
import net.minecraft.client.Minecraft;
import net.minecraft.client.renderer.state.level.CameraRenderState;
import org.joml.Matrix4d;
import org.joml.Matrix4fc;

/**
 * The game's view, taken from its own matrices, so that third person, zoom and bobbing need no code here. Pixels are
 * the framebuffer's: the mouse counts in the window's units, and the HUD in the GUI's.
 */
final class View {
    private final Camera steady = new Camera();
    private final Camera drawn = new Camera();
    private final Matrix4d rotation = new Matrix4d();
    private final Matrix4d uploadedProjection = new Matrix4d();
    /** With all bobbing folded in, wherever the renderer put it. */
    private final Matrix4d drawnProjection = new Matrix4d();
    private final Matrix4d product = new Matrix4d();
    private final double[] numbers = new double[16];
    private boolean hasDrawn;
    private boolean isOpen;
    private double cursorX;
    private double cursorY;

    void startFrame(CameraRenderState state) {
        Minecraft client = Minecraft.getInstance();
        Window window = client.getWindow();
        double width = window.getWidth();
        double height = window.getHeight();
        isOpen = width > 0 && height > 0 && window.getScreenWidth() > 0 && window.getScreenHeight() > 0;
        if (!isOpen) {
            return;
        }
        boolean isGrabbed = client.mouseHandler.isMouseGrabbed();
        cursorX = width * (isGrabbed ? 0.5 : client.mouseHandler.xpos() / window.getScreenWidth());
        cursorY = height * (isGrabbed ? 0.5 : client.mouseHandler.ypos() / window.getScreenHeight());

        steady.position(state.pos.x, state.pos.y, state.pos.z).viewport(0, 0, width, height);
        drawn.position(state.pos.x, state.pos.y, state.pos.z).viewport(0, 0, width, height);
        rotation.set(state.viewRotationMatrix);
        if (!hasDrawn) {
            drawnProjection.set(uploadedProjection.set(state.projectionMatrix));
        }
        aim(steady, product.set(state.projectionMatrix));
        aim(drawn, product.set(drawnProjection));
    }

    void setDrawnProjection(Matrix4fc projection) {
        hasDrawn = true;
        uploadedProjection.set(projection);
    }

    /**
     * The game multiplies bobbing into the projection, and Iris into the view's rotation, so both are read again. This
     * comes after the HUD is laid out, which therefore has this frame's direction with the last one's bobbing.
     */
    void finishFrame(CameraRenderState state) {
        if (isOpen) {
            drawnProjection.set(uploadedProjection).mul(state.viewRotationMatrix).mul(rotation.invert(product));
            aim(drawn, product.set(drawnProjection));
        }
    }

    private void aim(Camera camera, Matrix4d projection) {
        camera.matrix(projection.mul(rotation).get(numbers), Camera.Depth.ONE_TO_ZERO);
    }

    /** False before the first frame, and while the window is minimised. */
    boolean isOpen() {
        return isOpen;
    }

    /** What the player sees. */
    Camera drawn() {
        return drawn;
    }

    /** The same without bobbing, which steering would chase. */
    Camera steady() {
        return steady;
    }

    /** The pointer, or the crosshair while the game has the mouse. */
    double cursorX() {
        return cursorX;
    }

    double cursorY() {
        return cursorY;
    }
}
