package net.minecraft.client.player;

import net.minecraft.world.entity.LivingEntity;

public class LocalPlayer extends LivingEntity {
    public LocalPlayer() {
        super("Player", 0.6f, 1.8f);
    }
}
