package net.minecraft.world.level.material;

import net.minecraft.tags.FluidTags;

public record FluidState(FluidTags fakeTag, int getAmount, boolean isSource) {
    public boolean isEmpty() {
        return getAmount == 0;
    }

    public boolean is(FluidTags tag) {
        return tag == fakeTag;
    }
}
