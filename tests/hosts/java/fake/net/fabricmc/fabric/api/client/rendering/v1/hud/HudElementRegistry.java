package net.fabricmc.fabric.api.client.rendering.v1.hud;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.resources.Identifier;

public final class HudElementRegistry {
    public static final Event<HudElement> FAKE_ELEMENTS = Event.fakeCreate();

    public static void attachElementBefore(Identifier before, Identifier id, HudElement element) {
        FAKE_ELEMENTS.register(element);
    }
}
