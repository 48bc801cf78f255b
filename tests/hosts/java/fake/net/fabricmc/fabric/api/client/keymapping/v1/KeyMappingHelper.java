package net.fabricmc.fabric.api.client.keymapping.v1;

import net.minecraft.client.KeyMapping;
import net.minecraft.client.Minecraft;

public final class KeyMappingHelper {
    public static KeyMapping registerKeyMapping(KeyMapping mapping) {
        Minecraft.getInstance().options.fakeKeys.add(mapping);
        return mapping;
    }
}
