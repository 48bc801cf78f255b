package net.minecraft.client.gui;

import com.mojang.blaze3d.platform.Window;
import java.util.ArrayList;
import java.util.List;
import net.minecraft.client.Minecraft;
import net.minecraft.network.chat.Component;

/** Keeps what one frame's HUD draws. */
public class GuiGraphicsExtractor {
    public record FakeText(String text, int x, int y) {}

    public record FakeOutline(int centerX, int centerY, int color) {}

    public final List<FakeText> fakeTexts = new ArrayList<>();
    public final List<FakeOutline> fakeOutlines = new ArrayList<>();
    private final Window window = Minecraft.getInstance().getWindow();

    public int guiWidth() {
        return -Math.floorDiv(-window.getWidth(), window.getGuiScale());
    }

    public int guiHeight() {
        return -Math.floorDiv(-window.getHeight(), window.getGuiScale());
    }

    public void text(Font font, Component text, int x, int y, int color) {
        fakeTexts.add(new FakeText(text.getString(), x, y));
    }

    public void outline(int x, int y, int width, int height, int color) {
        fakeOutlines.add(new FakeOutline(x + width / 2, y + height / 2, color));
    }
}
