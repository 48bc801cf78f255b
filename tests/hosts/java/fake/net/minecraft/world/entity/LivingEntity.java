package net.minecraft.world.entity;

public class LivingEntity extends Entity {
    public LivingEntity(String name, float width, float height) {
        super(name, width, height);
    }
}
