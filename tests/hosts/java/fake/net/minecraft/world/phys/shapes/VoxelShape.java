package net.minecraft.world.phys.shapes;

import java.util.List;
import net.minecraft.world.phys.AABB;

public record VoxelShape(List<AABB> toAabbs) {
    public static VoxelShape fakeOf(AABB... boxes) {
        return new VoxelShape(List.of(boxes));
    }
}
