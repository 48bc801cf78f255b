package aimcast.minestom;

import aimcast.EntityDesc;
import aimcast.HistorySettings;
import aimcast.Moves;
import aimcast.Quat;
import aimcast.Vec3;
import aimcast.World;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import net.minestom.server.instance.Instance;

/** The entities of one instance that can be hit, and their history. Each stands at the middle of its box's bottom. */
final class EntityMirror {
    /** The projectiles that a player can hit back. The crosshair grows them by a block. */
    private static final Set<EntityType> DEFLECTABLE = types("fireball|wind_charge|breeze_wind_charge");

    /** The other types that a player can hit, apart from the living ones. */
    private static final Set<EntityType> OTHER_OBJECTS = types(".*(boat|raft|minecart|item_frame)|end_crystal|painting"
            + "|leash_knot|interaction|shulker_bullet|tnt|falling_block");

    /** The sizes that the library takes for a scale. A box outside them is nothing that can be hit. */
    private static final double MIN_SIZE = 1e-6;

    private static final double MAX_SIZE = 1e6;
    private static final double MAX_COORDINATE = 1e9;

    /** All of an entity but its position and velocity. */
    private record Form(BoundingBox box, double eyeHeight, long group) {}

    private static final class Twin {
        final Entity entity;
        volatile long id;
        Form form;
        Vec base;
        long lastSeen;

        Twin(Entity entity) {
            this.entity = entity;
        }
    }

    private final World world;
    private final Instance instance;
    private final double teleportSpeed;
    /** For the boxes that are not square. */
    private final long unitBox;
    /** By Minestom's id. A twin is here from before it is in the world until after it has left. */
    private final Map<Integer, Twin> twins = new ConcurrentHashMap<>();

    private final Moves moves = new Moves();
    private volatile long tick = -1;
    private boolean isClosed;

    EntityMirror(World world, Instance instance, double historySeconds) {
        this.world = world;
        this.instance = instance;
        HistorySettings history = new HistorySettings(world).duration(historySeconds);
        history.maxRecords((int) Math.ceil(historySeconds / Points.TICK_SECONDS) + 2);
        world.history().configure(history);
        teleportSpeed = history.teleportSpeed();
        unitBox = world.createBox(new Vec3(0, 0.5, 0), new Vec3(0.5, 0.5, 0.5));
    }

    static long groupOf(Entity entity) {
        Entity root = entity;
        for (Entity vehicle = root.getVehicle(); vehicle != null; vehicle = root.getVehicle()) {
            root = vehicle;
        }
        return 1L << Integer.SIZE | Integer.toUnsignedLong(root.getEntityId());
    }

    /** The time of the newest record. */
    double time() {
        return tick * Points.TICK_SECONDS;
    }

    Entity entityOf(long userData) {
        Twin twin = twins.get((int) userData);
        return twin == null ? null : twin.entity;
    }

    long idOf(Entity entity) {
        Twin twin = twins.get(entity.getEntityId());
        return twin == null ? 0 : twin.id;
    }

    synchronized void tick() {
        if (isClosed) {
            return;
        }
        long now = tick + 1;
        moves.clear();
        for (Entity entity : instance.getEntities()) {
            follow(entity, now);
        }
        world.move(moves);
        for (Twin twin : twins.values()) {
            if (twin.lastSeen != now) {
                remove(twin.entity);
            }
        }
        world.history().record(now * Points.TICK_SECONDS);
        tick = now;
    }

    synchronized void remove(Entity entity) {
        Twin twin = twins.get(entity.getEntityId());
        if (twin != null && twin.id != 0) {
            world.removeEntities(twin.id);
        }
        twins.remove(entity.getEntityId());
    }

    synchronized void close() {
        isClosed = true;
        twins.clear();
    }

    private void follow(Entity entity, long now) {
        if (!canBeHit(entity)) {
            return;
        }
        BoundingBox box = entity.getBoundingBox();
        Vec base = new Vec((box.minX() + box.maxX()) / 2, box.minY(), (box.minZ() + box.maxZ()) / 2)
                .add(entity.getPosition());
        // One bad entity would fail the whole batch of moves. NaN fails these tests too.
        if (!(isSize(box.width()) && isSize(box.height()) && isSize(box.depth()) && base.length() < MAX_COORDINATE)) {
            return;
        }
        Form form = new Form(box, entity.getEyeHeight() - box.minY(), groupOf(entity));
        Twin twin = twins.computeIfAbsent(entity.getEntityId(), _ -> new Twin(entity));
        if (twin.id == 0) {
            twin.id = world.addEntity(describe(entity, form).position(base.x(), base.y(), base.z()));
            twin.base = base;
        } else if (!form.equals(twin.form)) {
            world.updateEntity(twin.id, describe(entity, form));
        }
        // A player has no velocity on the server, so every entity's is taken from its last step.
        Vec velocity = base.sub(twin.base).div(Points.TICK_SECONDS);
        moves.add(twin.id, base.x(), base.y(), base.z());
        if (velocity.length() <= teleportSpeed) {
            moves.velocity(velocity.x(), velocity.y(), velocity.z());
        }
        twin.form = form;
        twin.base = base;
        twin.lastSeen = now;
    }

    private EntityDesc describe(Entity entity, Form form) {
        BoundingBox box = form.box();
        EntityDesc desc = new EntityDesc()
                .userData(entity.getEntityId())
                .layers(isLiving(entity) ? InstanceMirror.LIVING : InstanceMirror.OBJECTS)
                .pickRadius(DEFLECTABLE.contains(entity.getEntityType()) ? 1 : 0)
                .group(form.group())
                .eyeHeight(form.eyeHeight());
        if (box.width() == box.depth()) {
            return desc.upright(box.width(), box.height());
        }
        return desc.part(unitBox, Vec3.ZERO, Quat.IDENTITY, new Vec3(box.width(), box.height(), box.depth()));
    }

    private static boolean canBeHit(Entity entity) {
        EntityType type = entity.getEntityType();
        boolean isIntangible = entity.isRemoved()
                || entity instanceof LivingEntity living && living.isDead()
                || entity instanceof Player player && player.getGameMode() == GameMode.SPECTATOR
                || entity.getEntityMeta() instanceof ArmorStandMeta stand && stand.isMarker();
        return !isIntangible && (isLiving(entity) || DEFLECTABLE.contains(type) || OTHER_OBJECTS.contains(type));
    }

    /** Clients go by the type, whichever class the server has used for it. */
    private static boolean isLiving(Entity entity) {
        return entity.getEntityType().shouldSendAttributes() || entity.getEntityType() == EntityType.PLAYER;
    }

    private static boolean isSize(double size) {
        return size >= MIN_SIZE && size <= MAX_SIZE;
    }

    private static Set<EntityType> types(String pattern) {
        return EntityType.values().stream()
                .filter(type -> type.key().value().matches(pattern))
                .collect(Collectors.toUnmodifiableSet());
    }
}
