package net.minecraft.world.level;

public enum EmptyBlockGetter implements BlockGetter {
    INSTANCE
}
