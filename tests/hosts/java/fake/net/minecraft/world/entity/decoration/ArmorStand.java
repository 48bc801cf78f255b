package net.minecraft.world.entity.decoration;

import net.minecraft.world.entity.LivingEntity;

public class ArmorStand extends LivingEntity {
    public ArmorStand() {
        super("Armor Stand", 0.5f, 1.975f);
    }
}
