package net.minecraft.world.phys;

import net.minecraft.world.entity.Entity;

public record EntityHitResult(Entity getEntity, Vec3 getLocation) implements HitResult {
    @Override
    public Type getType() {
        return Type.ENTITY;
    }
}
