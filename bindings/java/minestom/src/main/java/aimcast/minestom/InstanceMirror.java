package aimcast.minestom;

import aimcast.BlockDesc;
import aimcast.Filter;
import aimcast.Hit;
import aimcast.LinesOfSight;
import aimcast.Ray;
import aimcast.Vec3;
import aimcast.World;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.event.EventListener;
import net.minestom.server.event.instance.InstanceBlockUpdateEvent;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import net.minestom.server.event.instance.InstanceSectionInvalidateEvent;
import net.minestom.server.event.instance.InstanceUnregisterEvent;
import net.minestom.server.event.instance.RemoveEntityFromInstanceEvent;
import net.minestom.server.event.trait.InstanceEvent;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import net.minestom.server.timer.ExecutionType;
import net.minestom.server.timer.Task;
import net.minestom.server.timer.TaskSchedule;

/**
 * A copy of an instance in an aimcast {@link World}, which keeps itself in step. Any thread may use it.
 *
 * <p>Blocks change as the instance's do. Entities are copied, and recorded in the history, at the end of each tick, so
 * during a tick they are where the clients were last told. One that is removed leaves at once. A block's id is its
 * state id, and an entity's user data is its {@code getEntityId()}.
 */
public final class InstanceMirror implements AutoCloseable {
    /** The layer of players, mobs and armour stands. */
    public static final int LIVING = 1;
    /** The layer of all else that a player can hit, such as boats, item frames and fireballs. */
    public static final int OBJECTS = 2;

    /** The game's mobs see no further. */
    private static final double SIGHT_RANGE = 128;
    /** The game grows entities for a projectile by this much a tick, from its third tick, up to the limit. */
    private static final double ARROW_MARGIN_PER_TICK = 0.05;

    private static final double MAX_ARROW_MARGIN = 0.3;
    private static final BlockFace[] FACES = {
        BlockFace.BOTTOM, BlockFace.TOP, BlockFace.NORTH, BlockFace.SOUTH, BlockFace.WEST, BlockFace.EAST
    };

    private final World world;
    private final Instance instance;
    private final BlockMirror blocks;
    private final EntityMirror entities;
    /** The game's own ray against collision shapes, which mobs see by and arrows stop at. */
    private final Filter solidBlocks =
            new Filter().blockShape(BlockDesc.Shape.COLLISION).vanillaRule(true).layers(0);

    private final ReadWriteLock recording = new ReentrantReadWriteLock();
    private final List<Runnable> detachers = new CopyOnWriteArrayList<>();
    private final AtomicBoolean isClosed = new AtomicBoolean();

    private InstanceMirror(World world, Instance instance, InstanceContainer container, Duration history) {
        this.world = world;
        this.instance = instance;
        blocks = new BlockMirror(world, container);
        entities = new EntityMirror(world, instance, seconds(history));
    }

    /** Mirrors an instance, with a second of history, until it is unregistered or the mirror is closed. */
    public static InstanceMirror attach(Instance instance) {
        return attach(instance, Duration.ofSeconds(1));
    }

    /** The same, with a history from one tick to a minute long. It bounds the latency that is made up for. */
    public static InstanceMirror attach(Instance instance, Duration history) {
        if (seconds(history) < Points.TICK_SECONDS || history.compareTo(Duration.ofMinutes(1)) > 0) {
            throw new IllegalArgumentException("history is " + history + ", but must be from one tick to a minute");
        }
        InstanceContainer container =
                switch (instance) {
                    case InstanceContainer own -> own;
                    case SharedInstance shared -> shared.getInstanceContainer();
                    default -> throw new IllegalArgumentException(
                            "instance is a " + instance.getClass().getName() + ", whose blocks fire no known events");
                };
        InstanceMirror mirror = new InstanceMirror(new World(), instance, container, history);
        mirror.start(container);
        return mirror;
    }

    /** The world, for every other query of the library. Leave its blocks, entities and history to the mirror. */
    public World world() {
        return world;
    }

    /** The library's id of an entity, or 0 if it is not mirrored. */
    public long idOf(Entity entity) {
        return entities.idOf(entity);
    }

    /** The entity with some user data, such as a hit's, or null if it has gone. */
    public Entity entityOf(long userData) {
        return entities.entityOf(userData);
    }

    /**
     * Copies whatever has changed in a chunk with no event. A block batch is found without this, 32 chunks a tick; pass
     * this as the batch's callback to have it sooner. A direct write to a chunk or a palette needs it.
     */
    public void refresh(Chunk chunk) {
        blocks.refresh(chunk);
    }

    /**
     * A time for {@link Filter#rewind}: so long before the end of the last tick, but within the history. The clock
     * counts ticks, so it slows when the server does.
     */
    public double timeAgo(Duration ago) {
        return Math.max(entities.time() - Math.max(seconds(ago), 0), world.history().info().oldestTime());
    }

    /** A new filter for an entity's shots: collision shapes, and all but itself and what it rides or carries. */
    public Filter filterFor(Entity shooter) {
        return new Filter()
                .blockShape(BlockDesc.Shape.COLLISION)
                .ignore(idOf(shooter))
                .ignoreGroup(EntityMirror.groupOf(shooter));
    }

    /**
     * Whether one entity sees another, by the rule of the game's mobs: from eye to eye, within 128 blocks, past
     * collision shapes. False if either is not in this instance.
     */
    public boolean canSee(Entity viewer, Entity target) {
        return !visible(viewer, List.of(target)).isEmpty();
    }

    /** Those of the targets that the viewer {@link #canSee}, in their order. They are tested in one call. */
    public <T extends Entity> List<T> visible(Entity viewer, Collection<T> targets) {
        if (!holds(viewer)) {
            return List.of();
        }
        Vec3 eye = Points.eye(viewer);
        List<T> inRange = new ArrayList<>();
        LinesOfSight lines = new LinesOfSight();
        for (T target : targets) {
            Vec3 theirEye = Points.eye(target);
            if (holds(target) && Ray.between(eye, theirEye).maxDistance() <= SIGHT_RANGE) {
                inRange.add(target);
                lines.add(eye, theirEye, 0, 0);
            }
        }
        world.lineOfSight(lines, solidBlocks);
        return IntStream.range(0, lines.size())
                .filter(index -> !lines.isBlocked(index))
                .mapToObj(inRange::get)
                .toList();
    }

    /** Fires along an entity's view, from its eye, with {@link #filterFor} it. */
    public Impact hitscan(Entity shooter, double range) {
        return cast(Points.look(shooter, range), filterFor(shooter));
    }

    /** The same, against the other entities as they were some time ago: as a player with that delay saw them. */
    public Impact hitscan(Entity shooter, double range, Duration delay) {
        return inHistory(() -> cast(Points.look(shooter, range), filterFor(shooter).rewind(timeAgo(delay))));
    }

    /** Finds the first block or entity along any ray of finite length. */
    public Impact cast(Ray ray, Filter filter) {
        if (Double.isInfinite(ray.maxDistance())) {
            throw new IllegalArgumentException("the range is infinite, but a miss must end somewhere");
        }
        for (long unknown = 0; ; ) {
            Hit hit = world.cast(ray, filter);
            Impact impact = impactOf(ray, hit);
            if (impact != null) {
                return impact;
            }
            // An entity that another thread has just removed cannot be hit twice.
            if (hit.entity() == unknown) {
                throw new IllegalStateException("the ray hits " + hit + ", which the mirror did not add");
            }
            unknown = hit.entity();
        }
    }

    /**
     * What a projectile will hit in this tick, at its present velocity.
     *
     * @param owner passed through, with what it rides or carries; may be null
     */
    public Impact traceArrow(Entity arrow, Entity owner) {
        Filter targets = filterFor(owner == null ? arrow : owner).ignore(idOf(arrow));
        Vec step = arrow.getVelocity().mul(Points.TICK_SECONDS);
        return traceArrow(arrow.getPosition(), step, arrow.getAliveTicks(), targets);
    }

    /**
     * What one step of a projectile hits, by the game's rule. The projectile is a point. Blocks stop it by their
     * collision shapes, and entities are grown by up to 0.3 over its first eight ticks. It hits an entity only on
     * entering the grown box or, if it starts within that, the entity's own.
     *
     * @param targets chooses the entities; its other values do not matter
     */
    public Impact traceArrow(Point from, Vec step, long ageInTicks, Filter targets) {
        Ray path = Ray.between(Points.of(from), Points.of(from.add(step)));
        Impact onBlock = cast(path, solidBlocks);
        Ray clear = new Ray(path.origin(), path.direction(), onBlock.distance());
        Filter bare = targets.copy().skipBlocks(true).skipInside(true).margin(0);
        double margin = Math.clamp((ageInTicks - 2) * ARROW_MARGIN_PER_TICK, 0, MAX_ARROW_MARGIN);
        Impact nearest = onBlock;
        for (Impact each : List.of(cast(clear, bare), cast(clear, bare.margin(margin)))) {
            if (each instanceof Impact.OnEntity && each.distance() <= nearest.distance()) {
                nearest = each;
            }
        }
        return nearest;
    }

    /** Stops following the instance, and frees the world. Closing again does nothing. */
    @Override
    public void close() {
        if (!isClosed.getAndSet(true)) {
            detachers.forEach(Runnable::run);
            blocks.close();
            entities.close();
            world.close();
        }
    }

    /** Runs queries about the past. No tick's end can drop the oldest record between choosing a time and using it. */
    <T> T inHistory(Supplier<T> queries) {
        Lock lock = recording.readLock();
        lock.lock();
        try {
            return queries.get();
        } finally {
            lock.unlock();
        }
    }

    boolean holds(Entity entity) {
        return !entity.isRemoved() && entity.getInstance() == instance;
    }

    static double seconds(Duration duration) {
        return duration.getSeconds() + duration.getNano() / 1e9;
    }

    /** The listeners go first, so that no change falls between them and the first copy. */
    private void start(InstanceContainer container) {
        listen(container, InstanceChunkLoadEvent.class, event -> blocks.refresh(event.getChunk()));
        listen(container, InstanceChunkUnloadEvent.class, event -> blocks.unload(event.getChunk()));
        listen(container, InstanceBlockUpdateEvent.class, event -> blocks.change(event.getBlockPosition()));
        // A shared instance fires this one for itself.
        for (Instance source : container == instance ? List.of(instance) : List.of(instance, container)) {
            listen(source, InstanceSectionInvalidateEvent.class,
                    event -> blocks.refresh(container.getChunk(event.sectionX(), event.sectionZ())));
        }
        listen(instance, RemoveEntityFromInstanceEvent.class, event -> entities.remove(event.getEntity()));
        container.getChunks().forEach(blocks::refresh);
        entities.tick();

        // The instance's own scheduler ends its tick before its entities have moved; the server's, after.
        Task task = MinecraftServer.getSchedulerManager()
                .scheduleTask(this::tick, TaskSchedule.immediate(), TaskSchedule.nextTick(), ExecutionType.TICK_END);
        detachers.add(task::cancel);
        listen(instance, InstanceUnregisterEvent.class, _ -> close());
    }

    /** Minestom would drop a task that throws, and the mirror would then fall behind in silence. */
    private void tick() {
        try {
            blocks.tick();
            recordEntities();
        } catch (RuntimeException failure) {
            MinecraftServer.getExceptionManager().handleException(failure);
        }
    }

    private void recordEntities() {
        Lock lock = recording.writeLock();
        lock.lock();
        try {
            entities.tick();
        } finally {
            lock.unlock();
        }
    }

    private <E extends InstanceEvent> void listen(Instance source, Class<E> type, Consumer<E> handler) {
        EventListener<E> listener = EventListener.of(type, handler);
        source.eventNode().addListener(listener);
        detachers.add(() -> source.eventNode().removeListener(listener));
    }

    /** Null for an entity that has gone since. */
    private Impact impactOf(Ray ray, Hit hit) {
        Vec point = Points.vec(hit.point());
        return switch (hit.kind()) {
            case ENTITY -> {
                Entity entity = entityOf(hit.userData());
                yield entity == null ? null : new Impact.OnEntity(entity, point, hit.distance());
            }
            case BLOCK -> new Impact.OnBlock(
                    Block.fromStateId(hit.block()),
                    new BlockVec(hit.cellX(), hit.cellY(), hit.cellZ()),
                    FACES[hit.face().ordinal()],
                    point,
                    hit.distance());
            case UNLOADED -> new Impact.Miss(point, hit.distance());
            default -> {
                Vec along = Points.vec(ray.direction()).normalize().mul(ray.maxDistance());
                yield new Impact.Miss(Points.vec(ray.origin()).add(along), ray.maxDistance());
            }
        };
    }
}
