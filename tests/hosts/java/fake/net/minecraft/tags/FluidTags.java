package net.minecraft.tags;

public enum FluidTags {
    WATER,
    LAVA
}
