package net.minecraft.world.phys;

import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;

public record BlockHitResult(Type getType, Vec3 getLocation, BlockPos getBlockPos, Direction getDirection)
        implements HitResult {}
