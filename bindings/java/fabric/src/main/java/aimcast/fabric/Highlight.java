package aimcast.fabric;

import aimcast.Camera;
import aimcast.Hit;
import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import java.lang.ref.WeakReference;
import java.util.Locale;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Font;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.renderer.SubmitNodeCollector;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3f;

/** Outlines and names what is under the cursor. */
final class Highlight {
    private static final int LINE_COLOR = 0xFFFFD84A;
    private static final float LINE_WIDTH = 2.5f;
    private static final int TEXT_COLOR = 0xFFFFFFFF;
    /** From the cursor to the label, and the label's height, in GUI units. */
    private static final int LABEL_GAP = 8;

    private static final int LABEL_HEIGHT = 9;

    private final ClientMirror client;
    private final LevelMirror mirror;
    private final Settings settings;
    private final Hit hit = new Hit();
    private Component label;
    /** The level that the label was picked in. The reference is weak, since no frame follows a disconnect. */
    private WeakReference<Level> labelLevel = new WeakReference<>(null);

    Highlight(ClientMirror client, Settings settings) {
        this.client = client;
        this.settings = settings;
        mirror = client.mirror();
    }

    void pickAndDraw(Vec3 eye, SubmitNodeCollector collector, PoseStack poses) {
        label = null;
        if (settings.reach() == 0 || !client.hasView() || Hud.isHidden()) {
            return;
        }
        Camera camera = client.camera().reach(settings.reach());
        mirror.world().pick(camera, client.cursorX(), client.cursorY(), client.filter(), hit);
        Component name = nameOfHit();
        if (name == null) {
            return;
        }
        label = Component.translatable("aimcast.label", name, String.format(Locale.ROOT, "%.1f", hit.distance()));
        labelLevel = new WeakReference<>(Minecraft.getInstance().level);
        double[] edges = mirror.world().outline(hit, client.filter());
        collector.submitCustomGeometry(poses, RenderTypes.lines(), (pose, lines) -> drawEdges(edges, eye, pose, lines));
    }

    void drawLabel(GuiGraphicsExtractor graphics) {
        if (label == null || Hud.isHidden() || !labelLevel.refersTo(Minecraft.getInstance().level)) {
            return;
        }
        Font font = Minecraft.getInstance().font;
        int x = Math.min(Hud.toGui(client.cursorX()) + LABEL_GAP, graphics.guiWidth() - font.width(label));
        int y = Math.min(Hud.toGui(client.cursorY()) + LABEL_GAP, graphics.guiHeight() - LABEL_HEIGHT);
        graphics.text(font, label, x, y, TEXT_COLOR);
    }

    private Component nameOfHit() {
        if (hit.kind() == Hit.Kind.BLOCK) {
            return mirror.blockOf(hit).getBlock().getName();
        }
        Entity entity = mirror.entityOf(hit.entity());
        Entity whole = entity instanceof EnderDragonPart part ? part.parentMob : entity;
        return whole == null ? null : whole.getDisplayName();
    }

    private static void drawEdges(double[] edges, Vec3 eye, PoseStack.Pose pose, VertexConsumer lines) {
        for (int at = 0; at < edges.length; at += 6) {
            Vector3f from = relative(edges, at, eye);
            Vector3f to = relative(edges, at + 3, eye);
            // The game's line shader takes the line's direction as its normal.
            Vector3f along = new Vector3f(to).sub(from).normalize();
            for (Vector3f end : new Vector3f[] {from, to}) {
                lines.addVertex(pose, end.x, end.y, end.z)
                        .setColor(LINE_COLOR)
                        .setNormal(pose, along.x, along.y, along.z)
                        .setLineWidth(LINE_WIDTH);
            }
        }
    }

    /** Subtracts before rounding: at the world's border, floats are two blocks apart. */
    private static Vector3f relative(double[] points, int at, Vec3 eye) {
        return new Vector3f(
                (float) (points[at] - eye.x), (float) (points[at + 1] - eye.y), (float) (points[at + 2] - eye.z));
    }
}
