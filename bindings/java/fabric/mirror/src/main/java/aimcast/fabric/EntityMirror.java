package aimcast.fabric;

import aimcast.EntityDesc;
import aimcast.EntityDesc.Flag;
import aimcast.Moves;
import aimcast.Quat;
import aimcast.World;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.Interaction;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.entity.decoration.ArmorStand;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

/** The pickable entities of one level. Each stands at the middle of the bottom of its box. */
final class EntityMirror {
    /** Far from the origin, a box's size wobbles by rounding as it moves. Less than this is no change, or no size. */
    private static final double TOLERANCE = 1e-6;
    /** The library's limit on a scale, and far more than a level is wide. */
    private static final double MAX_SIZE = 1e6;

    private static final double MAX_COORDINATE = 1e9;

    /** All of an entity but its position. */
    private record Form(
            double width,
            double height,
            double depth,
            double pickRadius,
            long group,
            boolean isTargetable,
            boolean isInvisible,
            boolean isPickableFromInside) {
        static Form of(Entity entity, AABB box) {
            Entity whole = entity instanceof EnderDragonPart part ? part.parentMob : entity;
            boolean isTargetable = whole instanceof LivingEntity && !(whole instanceof ArmorStand) && whole.isAlive();
            return new Form(
                    box.maxX - box.minX,
                    box.maxY - box.minY,
                    box.maxZ - box.minZ,
                    entity.getPickRadius(),
                    LevelMirror.groupOf(entity),
                    isTargetable,
                    // An interaction entity is never drawn, though it does not call itself invisible.
                    whole.isInvisible() || whole instanceof Interaction,
                    entity.canBePickedFromInside());
        }

        boolean isSane() {
            return Math.min(width, Math.min(height, depth)) >= TOLERANCE
                    && width + height + depth <= MAX_SIZE
                    && pickRadius >= 0
                    && pickRadius <= MAX_SIZE;
        }

        boolean matches(Form other) {
            return Math.abs(width - other.width) + Math.abs(height - other.height) + Math.abs(depth - other.depth)
                            < TOLERANCE
                    && pickRadius == other.pickRadius
                    && group == other.group
                    && isTargetable == other.isTargetable
                    && isInvisible == other.isInvisible
                    && isPickableFromInside == other.isPickableFromInside;
        }
    }

    private static final class Twin {
        long id;
        Form form;
        long lastSeen;
    }

    private final World world;
    private final ClientLevel level;
    /** For the boxes that are not square, such as a painting's. */
    private final long unitBox;

    private final Map<Entity, Twin> twins = new IdentityHashMap<>();
    private final Map<Long, Entity> byId = new HashMap<>();
    private final Moves moves = new Moves();
    private long syncs;

    EntityMirror(World world, ClientLevel level) {
        this.world = world;
        this.level = level;
        unitBox = world.createBox(new aimcast.Vec3(0, 0.5, 0), new aimcast.Vec3(0.5, 0.5, 0.5));
    }

    Entity entityOf(long id) {
        return byId.get(id);
    }

    long idOf(Entity entity) {
        Twin twin = twins.get(entity);
        return twin == null ? 0 : twin.id;
    }

    void sync(float partialTick) {
        syncs++;
        moves.clear();
        for (Entity entity : level.entitiesForRendering()) {
            follow(entity, partialTick);
        }
        for (Entity part : level.dragonParts()) {
            follow(part, partialTick);
        }
        world.move(moves);
        for (Iterator<Twin> each = twins.values().iterator(); each.hasNext(); ) {
            Twin twin = each.next();
            if (twin.lastSeen != syncs) {
                each.remove();
                byId.remove(twin.id);
                world.removeEntities(twin.id);
            }
        }
    }

    private void follow(Entity entity, float partialTick) {
        if (!entity.isPickable() || entity.isSpectator()) {
            return;
        }
        AABB box = entity.getBoundingBox();
        Vec3 drawn = entity.getPosition(partialTick);
        Vec3 ticked = entity.position();
        double x = (box.minX + box.maxX) / 2 + (drawn.x - ticked.x);
        double y = box.minY + (drawn.y - ticked.y);
        double z = (box.minZ + box.maxZ) / 2 + (drawn.z - ticked.z);
        Form form = Form.of(entity, box);
        // A server can send any numbers, and one bad move would fail the whole batch. NaN fails both tests.
        if (!(form.isSane() && Math.abs(x) + Math.abs(y) + Math.abs(z) <= MAX_COORDINATE)) {
            return;
        }
        Twin twin = twins.get(entity);
        if (twin == null) {
            twin = new Twin();
            twin.id = world.addEntity(describe(form).userData(entity.getId()).position(x, y, z));
            twin.form = form;
            twins.put(entity, twin);
            byId.put(twin.id, entity);
        } else if (!twin.form.matches(form)) {
            world.updateEntity(twin.id, describe(form));
            twin.form = form;
        }
        twin.lastSeen = syncs;
        moves.add(twin.id, x, y, z);
    }

    private EntityDesc describe(Form form) {
        EntityDesc desc = new EntityDesc()
                .group(form.group())
                .pickRadius(form.pickRadius())
                .layers(form.isInvisible() ? LevelMirror.INVISIBLE : LevelMirror.VISIBLE)
                .flag(Flag.TARGETABLE, form.isTargetable())
                .flag(Flag.NO_PICK_FROM_INSIDE, !form.isPickableFromInside());
        if (Math.abs(form.width() - form.depth()) < TOLERANCE) {
            return desc.upright(form.width(), form.height());
        }
        aimcast.Vec3 size = new aimcast.Vec3(form.width(), form.height(), form.depth());
        return desc.part(unitBox, aimcast.Vec3.ZERO, Quat.IDENTITY, size);
    }
}
