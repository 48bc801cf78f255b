package net.fabricmc.fabric.api.client.rendering.v1.hud;

import net.minecraft.resources.Identifier;

public final class VanillaHudElements {
    public static final Identifier CHAT = Identifier.fromNamespaceAndPath("minecraft", "chat");
}
