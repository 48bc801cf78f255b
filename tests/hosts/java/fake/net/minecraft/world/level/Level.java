package net.minecraft.world.level;

import fake.FakeBlocks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.minecraft.core.BlockPos;
import net.minecraft.core.Direction;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragon;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.BlockHitResult;
import net.minecraft.world.phys.HitResult;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.CollisionContext;

public class Level implements BlockGetter {
    public final Map<ChunkPos, LevelChunk> fakeChunks = new HashMap<>();
    public final List<Entity> fakeEntities = new ArrayList<>();

    public boolean isClientSide() {
        return false;
    }

    public LevelChunk fakeChunkAt(BlockPos pos) {
        return fakeChunks.get(new ChunkPos(pos.getX() >> 4, pos.getZ() >> 4));
    }

    public BlockState getBlockState(BlockPos pos) {
        return fakeChunkAt(pos) == null ? FakeBlocks.AIR : fakeChunkAt(pos).getBlockState(pos);
    }

    public List<EnderDragonPart> dragonParts() {
        return fakeEntities.stream()
                .filter(EnderDragon.class::isInstance)
                .flatMap(dragon -> ((EnderDragon) dragon).fakeParts.stream())
                .toList();
    }

    /** The first cell along the segment whose own shape the segment enters. */
    public BlockHitResult clip(ClipContext context) {
        Vec3 from = context.from(), to = context.to();
        double[] start = from.fakeAxes(), end = to.fakeAxes();
        List<Double> crossings = new ArrayList<>(List.of(0.0, 1.0));
        for (int axis = 0; axis < 3; axis++) {
            for (double plane = Math.ceil(Math.min(start[axis], end[axis]));
                    plane < Math.max(start[axis], end[axis]);
                    plane++) {
                crossings.add((plane - start[axis]) / (end[axis] - start[axis]));
            }
        }
        crossings.sort(null);
        for (int i = 1; i < crossings.size(); i++) {
            Vec3 inside = from.lerp(to, (crossings.get(i - 1) + crossings.get(i)) / 2);
            Vec3 corner = new Vec3(Math.floor(inside.x), Math.floor(inside.y), Math.floor(inside.z));
            BlockPos pos = new BlockPos((int) corner.x, (int) corner.y, (int) corner.z);
            AABB.FakeEntry first = null;
            for (AABB box : getBlockState(pos)
                    .getShape(this, pos, CollisionContext.empty())
                    .toAabbs()) {
                AABB.FakeEntry entry = box.move(corner).fakeEnter(from, to);
                first = entry != null && (first == null || entry.share() < first.share()) ? entry : first;
            }
            if (first != null) {
                return new BlockHitResult(HitResult.Type.BLOCK, from.lerp(to, first.share()), pos, first.face());
            }
        }
        return new BlockHitResult(HitResult.Type.MISS, to, BlockPos.ZERO, Direction.UP);
    }
}
