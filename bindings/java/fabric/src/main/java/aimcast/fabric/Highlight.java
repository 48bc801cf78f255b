package aimcast.fabric;

import aimcast.Filter;
import aimcast.Hit;
import com.mojang.blaze3d.vertex.PoseStack;
import com.mojang.blaze3d.vertex.VertexConsumer;
import java.util.Locale;
import net.fabricmc.fabric.api.client.rendering.v1.level.LevelRenderContext;
import net.minecraft.client.Minecraft;
import net.minecraft.client.gui.Font;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.client.renderer.rendertype.RenderTypes;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.phys.Vec3;
import org.joml.Vector3f;

/** Outlines and names what is under the cursor. */
final class Highlight {
    static final int DEFAULT_REACH = 100;

    private static final int LINE_COLOR = 0xFFFFD84A;
    private static final float LINE_WIDTH = 2.5f;
    private static final int TEXT_COLOR = 0xFFFFFFFF;
    /** From the cursor to the label, and the label's height, in GUI units. */
    private static final int LABEL_GAP = 8;

    private static final int LABEL_HEIGHT = 9;

    private final LevelMirror mirror;
    private final View view;
    private final Filter filter;
    private final Hit hit = new Hit();
    private int reach = DEFAULT_REACH;
    private Component label;

    Highlight(LevelMirror mirror, View view, Filter filter) {
        this.mirror = mirror;
        this.view = view;
        this.filter = filter;
    }

    int reach() {
        return reach;
    }

    /** 0 switches it off. */
    void setReach(int blocks) {
        reach = blocks;
    }

    void reset() {
        label = null;
    }

    void pickAndDraw(LevelRenderContext context) {
        label = null;
        if (reach == 0 || !view.isOpen()) {
            return;
        }
        mirror.world().pick(view.drawn().reach(reach), view.cursorX(), view.cursorY(), filter, hit);
        Component name = nameOfHit();
        if (name == null) {
            return;
        }
        label = Component.translatable("aimcast.label", name, String.format(Locale.ROOT, "%.1f", hit.distance()));
        double[] edges = mirror.world().outline(hit, filter);
        Vec3 eye = context.levelState().cameraRenderState.pos;
        context.submitNodeCollector()
                .submitCustomGeometry(
                        context.poseStack(), RenderTypes.lines(), (pose, lines) -> drawEdges(edges, eye, pose, lines));
    }

    void drawLabel(GuiGraphicsExtractor graphics) {
        if (label == null) {
            return;
        }
        Font font = Minecraft.getInstance().font;
        int x = Math.min(view.toGui(view.cursorX()) + LABEL_GAP, graphics.guiWidth() - font.width(label));
        int y = Math.min(view.toGui(view.cursorY()) + LABEL_GAP, graphics.guiHeight() - LABEL_HEIGHT);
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
