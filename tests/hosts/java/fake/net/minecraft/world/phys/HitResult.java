package net.minecraft.world.phys;

public interface HitResult {
    enum Type {
        MISS,
        BLOCK,
        ENTITY
    }

    Type getType();

    Vec3 getLocation();
}
