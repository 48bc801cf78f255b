package net.minecraft.world.entity.boss.enderdragon;

import net.minecraft.world.entity.Entity;

public class EnderDragonPart extends Entity {
    public final EnderDragon parentMob;

    public EnderDragonPart(EnderDragon parent, String name, float width, float height) {
        super(name, width, height);
        parentMob = parent;
    }
}
