package net.minecraft.world.entity.projectile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import net.minecraft.client.Minecraft;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.EntityHitResult;
import net.minecraft.world.phys.Vec3;

public final class ProjectileUtil {
    public static EntityHitResult getEntityHitResult(
            Entity viewer, Vec3 from, Vec3 to, AABB search, Predicate<Entity> filter, double maxDistanceSqr) {
        Level level = Minecraft.getInstance().level;
        List<Entity> candidates = new ArrayList<>(level.fakeEntities);
        candidates.addAll(level.dragonParts());
        candidates.removeIf(each ->
                each == viewer || !filter.test(each) || !each.getBoundingBox().intersects(search));
        EntityHitResult best = null;
        double least = maxDistanceSqr;
        for (Entity entity : candidates) {
            AABB box = entity.getBoundingBox().inflate(entity.getPickRadius());
            AABB.FakeEntry entry = box.fakeEnter(from, to);
            if (box.contains(from)) {
                return new EntityHitResult(entity, from);
            }
            boolean isMount = entity.getRootVehicle() == viewer.getRootVehicle();
            if (entry != null && !isMount && from.distanceToSqr(from.lerp(to, entry.share())) < least) {
                best = new EntityHitResult(entity, from.lerp(to, entry.share()));
                least = from.distanceToSqr(best.getLocation());
            }
        }
        return best;
    }
}
