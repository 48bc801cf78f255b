package net.minecraft.client.gui;

import net.minecraft.network.chat.Component;

public class Font {
    public int width(Component text) {
        return 6 * text.getString().length();
    }
}
