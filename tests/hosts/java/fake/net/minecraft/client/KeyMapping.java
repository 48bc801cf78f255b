package net.minecraft.client;

import com.mojang.blaze3d.platform.InputConstants;
import net.minecraft.network.chat.Component;
import net.minecraft.resources.Identifier;

public class KeyMapping {
    public record Category(Identifier id) {
        public static Category register(Identifier id) {
            return new Category(id);
        }
    }

    public final String fakeTitle;
    public final int fakeKey;
    public int fakeClicks;

    public KeyMapping(String name, InputConstants.Type type, int key, Category category) {
        String heading = "key.category." + category.id().getNamespace() + "."
                + category.id().getPath();
        fakeTitle = Component.translatable(heading).getString() + ": "
                + Component.translatable(name).getString();
        fakeKey = key;
    }

    public boolean consumeClick() {
        boolean isClicked = fakeClicks > 0;
        fakeClicks = Math.max(0, fakeClicks - 1);
        return isClicked;
    }
}
