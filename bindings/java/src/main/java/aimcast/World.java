package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;

/**
 * Blocks and entities, and the queries on them. Its memory is native: close it, as nothing else frees it.
 *
 * <p>Any thread may call any method at any time. Queries run side by side; a change waits for them, and is visible to
 * the next. A query that takes an {@code into} overwrites it, returns it, and makes no garbage.
 */
public final class World implements AutoCloseable {
    /** What {@link #clear(Contents...)} removes. */
    public enum Contents {
        /** Every section. */
        SECTIONS,
        /** Every registered block, and so every section too. */
        BLOCK_TYPES,
        /** Every entity and shape. */
        ENTITIES
    }

    /** How {@link #boom} finds what is in the way. */
    public enum Boom {
        /** Minecraft's eight rays, which pass through entities. The game's radius is 0.1, and its distance 4. */
        RAYS,
        /** A swept sphere, which the filter's entities stop too. */
        SPHERE
    }

    /** The cells in a section, which is 16 a side. A cell's index is {@code y * 256 + z * 16 + x}. */
    public static final int SECTION_CELLS = Constants.SECTION_CELLS;

    private final long handle;
    private final AtomicBoolean isClosed = new AtomicBoolean();

    /** An empty world with Minecraft's axes and units. Up to 1,024 worlds can be open at once. */
    public World() {
        this(new WorldDesc(Host.MINECRAFT));
    }

    /** An empty world with axes and units of your own. */
    public World(WorldDesc desc) {
        handle = Native.worldCreate(desc.struct.bytes);
    }

    /** Frees the world, once the calls under way have ended. Later calls throw, but closing again does nothing. */
    @Override
    public void close() {
        if (!isClosed.getAndSet(true)) {
            Native.worldDestroy(handle);
        }
    }

    /** The handle, for {@link aimcast.raw}. */
    public long handle() {
        return handle;
    }

    /** Removes every section, registered block, entity and shape. */
    public void clear() {
        clear(Contents.values());
    }

    /** Removes some of what it holds. */
    public void clear(Contents... contents) {
        Native.worldClear(handle, Stream.of(contents).mapToInt(each -> 1 << each.ordinal()).reduce(0, (a, b) -> a | b));
    }

    /** Counts what it holds. That takes time in proportion, so it is for tools, not for every frame. */
    public WorldStats stats() {
        WorldStats stats = new WorldStats();
        Native.worldStats(handle, stats.struct.bytes);
        return stats;
    }

    /** The shapes and faces of its blocks. */
    public BlockQueries blocks() {
        return new BlockQueries(handle);
    }

    /** The past of its entities. */
    public History history() {
        return new History(handle);
    }

    /** Registers a block under an id of your own. 0 is always air. Registering again changes the cells that hold it. */
    public void registerBlock(int id, BlockDesc desc) {
        Native.blockRegister(handle, id, desc.struct.bytes, desc.packShapes(), desc.shapeCount());
    }

    /** Registers a block from the built-in catalog of Minecraft's, such as {@code "oak_fence[north=true]"}. */
    public void registerBlock(int id, String state) {
        Native.blockRegisterVanilla(handle, id, state.getBytes(StandardCharsets.UTF_8));
    }

    /** Replaces the layers of a registered block, in every cell that holds it, until it is registered again. */
    public void setBlockLayers(int id, int layers) {
        Native.blockSetLayers(handle, id, layers);
    }

    /**
     * Loads or replaces the section whose least cell is 16 times (x, y, z).
     *
     * @param palette block ids; if it is empty, the indices are the ids themselves
     * @param indices {@link #SECTION_CELLS} unsigned positions in the palette; may be null with a palette of one
     */
    public void loadSection(int x, int y, int z, int[] palette, short[] indices) {
        Native.sectionLoad(handle, x, y, z, palette, palette.length, indices);
    }

    /** Loads a section from Minecraft's packed form: indices of {@code bits} bits, which never span two words. */
    public void loadSection(int x, int y, int z, int[] palette, int bits, long[] words) {
        Native.sectionLoadPacked(handle, x, y, z, palette, palette.length, bits, words, words.length);
    }

    /** Unloads a section, which leaves air. One that is not loaded is no error. */
    public void unloadSection(int x, int y, int z) {
        Native.sectionUnload(handle, x, y, z);
    }

    /** Unloads every section with this x and z: a Minecraft chunk. */
    public void unloadColumn(int x, int z) {
        Native.columnUnload(handle, x, z);
    }

    /** Puts a block in a cell. If its section was not loaded, it now is, and the rest of it is air. */
    public void setBlock(int x, int y, int z, int id) {
        Native.cellSet(handle, x, y, z, id);
    }

    /** The id of the block in a cell: 0 if its section is not loaded. */
    public int getBlock(int x, int y, int z) {
        return Native.cellGet(handle, x, y, z);
    }

    /**
     * Gives one cell the shapes of {@code desc}, as a moving piston needs; its id and fluid stay. They last until the
     * cell is set, its section is loaded or unloaded, or this is called with a desc that has no shapes.
     */
    public void overrideShapes(int x, int y, int z, BlockDesc desc) {
        Native.cellOverride(handle, x, y, z, desc.packShapes(), desc.shapeCount());
    }

    /** Makes a solid sphere, and returns its id. A shape never changes, and any number of entities may use it. */
    public long createSphere(Vec3 center, double radius) {
        return Native.shapeCreateSphere(handle, center.x(), center.y(), center.z(), radius);
    }

    /** Makes the solid within {@code radius} of the segment from {@code a} to {@code b}. */
    public long createCapsule(Vec3 a, Vec3 b, double radius) {
        return Native.shapeCreateCapsule(handle, a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), radius);
    }

    /** Makes a solid box. */
    public long createBox(Vec3 center, Vec3 halfExtents) {
        return Native.shapeCreateBox(
                handle, center.x(), center.y(), center.z(), halfExtents.x(), halfExtents.y(), halfExtents.z());
    }

    /** Makes the convex solid around some points, each three numbers. */
    public long createHull(double[] points) {
        return Native.shapeCreateHull(handle, points, Struct.items(points.length, 3, "points"));
    }

    /** Makes a two-sided surface. A vertex is three numbers, and a triangle three indices, anticlockwise. */
    public long createMesh(float[] vertices, int[] indices) {
        return Native.shapeCreateMesh(handle, Mesh.pack(vertices, indices));
    }

    /** The same, from vertices of {@code stride} numbers that start with the position. Reversed is clockwise. */
    public long createMesh(float[] vertices, int stride, int[] indices, boolean isReversed) {
        return Native.shapeCreateMesh(handle, Mesh.pack(vertices, stride, indices, isReversed));
    }

    /** The same, with unsigned 16-bit indices. */
    public long createMesh(float[] vertices, int stride, short[] indices, boolean isReversed) {
        return Native.shapeCreateMesh(handle, Mesh.pack(vertices, stride, indices, isReversed));
    }

    /** Gives up a shape's id. The shape itself lives on while an entity uses it. */
    public void releaseShape(long shape) {
        Native.shapeRelease(handle, shape);
    }

    /** Adds an entity, and returns its id, which is never 0 and is never given out again. */
    public long addEntity(EntityDesc desc) {
        return addEntities(desc)[0];
    }

    /** Adds entities, all or none, and returns their ids. */
    public long[] addEntities(EntityDesc... descs) {
        long[] entities = new long[descs.length];
        Native.entityAdd(handle, EntityDesc.pack(descs), descs.length, entities);
        return entities;
    }

    /** Gives an entity the values that have been set on {@code desc}. To move many, use {@link #move}. */
    public void updateEntity(long entity, EntityDesc desc) {
        updateEntities(new long[] {entity}, desc);
    }

    /** Updates each entity from its desc, all or none. The same values must have been set on every desc. */
    public void updateEntities(long[] entities, EntityDesc... descs) {
        if (entities.length != descs.length) {
            throw AimcastException.invalid(entities.length + " entities, but " + descs.length + " descs, were given");
        }
        Native.entityUpdate(handle, entities, EntityDesc.pack(descs), descs.length, EntityDesc.fieldsOf(descs));
    }

    /** Removes entities, all or none. */
    public void removeEntities(long... entities) {
        Native.entityRemove(handle, entities, entities.length);
    }

    /** Moves the batch's entities, all or none; and then, as a second change, its parts. This makes no garbage. */
    public void move(Moves moves) {
        Native.entityMove(handle, moves.entities.bytes, moves.entityCount);
        if (moves.partCount > 0) {
            Native.partMove(handle, moves.parts.bytes, moves.partCount);
        }
    }

    /** A box that holds every part of an entity. */
    public Box bounds(long entity) {
        return describe(entity).bounds();
    }

    /** An entity as it is now, unless it has been removed. */
    public Optional<EntityInfo> entity(long entity) {
        try {
            return Optional.of(describe(entity));
        } catch (AimcastException refusal) {
            refusal.rethrowUnlessUnknownId();
            return Optional.empty();
        }
    }

    /**
     * Measures from a point to the nearest point of an entity, whatever is in the way. The distance is infinite if the
     * entity has been removed, or the filter does not see it.
     *
     * @param span with {@link Filter#rewind}, the seconds before that time over which to find the nearest; otherwise 0
     */
    public ClosestPoint closestPoint(Vec3 origin, long entity, double span, Filter filter) {
        ClosestPoint closest = new ClosestPoint();
        try {
            Native.entityClosestPoint(handle, entity, origin.x(), origin.y(), origin.z(), span, Filter.bytesOf(filter),
                    closest.struct.bytes);
        } catch (AimcastException refusal) {
            refusal.rethrowUnlessUnknownId();
            closest.struct.putDouble(Layout.ClosestPoint.DISTANCE, Double.POSITIVE_INFINITY);
        }
        return closest;
    }

    /** Finds the nearest block or entity along a ray. */
    public Hit cast(Ray ray, Filter filter) {
        return cast(ray, filter, new Hit());
    }

    /** Finds the nearest block or entity along a ray. */
    public Hit cast(Ray ray, Filter filter, Hit into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        Native.rayCast(handle, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), ray.maxDistance(),
                Filter.bytesOf(filter), into.struct.bytes);
        return into;
    }

    /**
     * Casts each ray, more quickly than one by one, and against one state of the world. A bad ray does not fail the
     * call: its hit {@link Hit#isRefused}. Changes wait for the call, so keep batches to a few thousand.
     */
    public Hits cast(Rays rays, Filter filter, Hits into) {
        int count = rays.size();
        Native.rayCastBatch(handle, rays.numbers, count, Filter.bytesOf(filter), into.room(count, "rays.size()"));
        return into.filled(count);
    }

    /** Whether a ray hits anything. The quickest test of a line of sight. */
    public boolean isBlocked(Ray ray, Filter filter) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        return Native.rayCastAny(handle, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(),
                ray.maxDistance(), Filter.bytesOf(filter)) != 0;
    }

    /** Tests each line against one state of the world, and returns the batch with its results. */
    public LinesOfSight lineOfSight(LinesOfSight lines, Filter filter) {
        Native.lineOfSightBatch(handle, lines.lines.bytes, lines.size(), Filter.bytesOf(filter), lines.room());
        return lines.tested();
    }

    /** Whether nothing lies between two points, which may be the same. */
    public boolean canSee(Vec3 from, Vec3 to, Filter filter) {
        return !lineOfSight(new LinesOfSight().add(from, to, 0, 0), filter).isBlocked(0);
    }

    /** Whether nothing else lies between the present eyes of two entities. False if either has been removed. */
    public boolean canSee(long viewer, long target, Filter filter) {
        return entity(viewer)
                .flatMap(from ->
                        entity(target).map(to -> new LinesOfSight().add(from.eye(), to.eye(), viewer, target)))
                .filter(line -> !lineOfSight(line, filter).isBlocked(0))
                .isPresent();
    }

    /** Finds one hit for each cell and each entity along a ray: the nearest {@code limit}, nearest first. */
    public Hits castAll(Ray ray, Filter filter, int limit, Hits into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        return into.filled(Native.rayCastAll(handle, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(),
                ray.maxDistance(), Filter.bytesOf(filter), into.room(limit, "limit"), limit));
    }

    /** Sweeps a sphere along a ray, and finds the first block or entity that it touches. */
    public Hit sweep(Ray ray, double radius, Filter filter, Hit into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        Native.sphereCast(handle, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), ray.maxDistance(),
                radius, Filter.bytesOf(filter), into.struct.bytes);
        return into;
    }

    /** Sweeps a sphere, and finds one hit for each cell and each entity: the nearest {@code limit}, nearest first. */
    public Hits sweepAll(Ray ray, double radius, Filter filter, int limit, Hits into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        return into.filled(Native.sphereCastAll(handle, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(),
                ray.maxDistance(), radius, Filter.bytesOf(filter), into.room(limit, "limit"), limit));
    }

    /** Finds the direction in which a projectile without drag meets a moving target. Obstacles are not checked. */
    public Lead lead(LeadDesc desc) {
        Lead lead = new Lead();
        Native.leadSolve(handle, desc.struct.bytes, lead.struct.bytes);
        return lead;
    }

    /** How far a third-person camera can go along a ray from the eye. Blocks stop it by their visual shapes. */
    public double boom(Ray ray, Boom method, double radius, Filter filter) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        return Native.cameraBoom(handle, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(),
                ray.maxDistance(), method.ordinal(), radius, Filter.bytesOf(filter));
    }

    /** Finds what is under a pixel. */
    public Hit pick(Camera camera, double x, double y, Filter filter) {
        return pick(camera, x, y, filter, new Hit());
    }

    /** Finds what is under a pixel. */
    public Hit pick(Camera camera, double x, double y, Filter filter, Hit into) {
        Native.pixelPick(handle, camera.struct.bytes, x, y, Filter.bytesOf(filter), into.struct.bytes);
        return into;
    }

    /**
     * Picks each sample of a grid, much more quickly than one by one, and lists the hits row by row. A hit takes 128
     * bytes, so cover a whole frame in bands of 8 rows, which threads can share too.
     */
    public Hits pick(Camera camera, PixelGrid grid, Filter filter, Hits into) {
        long count = (long) grid.columns() * grid.rows();
        byte[] room = into.room(count, "columns times rows");
        Native.pixelPickRect(handle, camera.struct.bytes, grid.firstX(), grid.firstY(), grid.stepX(), grid.stepY(),
                grid.columns(), grid.rows(), Filter.bytesOf(filter), room, (int) count);
        return into.filled(count);
    }

    /**
     * Picks each sample of a grid into plain arrays, row by row, which is quicker still than listing its hits. A miss has
     * an infinite distance. A block's or an entity's id is 0 where something else or nothing was hit. An array that is
     * not wanted may be null.
     */
    public void pickPlanes(Camera camera, PixelGrid grid, Filter filter, double[] distances, int[] blocks,
            long[] entities) {
        int count = (int) Math.min((long) grid.columns() * grid.rows(), Integer.MAX_VALUE);
        Native.pixelPickPlanes(handle, camera.struct.bytes, grid.firstX(), grid.firstY(), grid.stepX(), grid.stepY(),
                grid.columns(), grid.rows(), Filter.bytesOf(filter), distances, blocks, entities, count);
    }

    /** Lists up to {@code limit} entities, hidden or not, that reach into the rectangle between two pixels. */
    public Hits selectRect(Camera camera, Vec2 start, Vec2 end, Filter filter, int limit, Hits into) {
        double[] rect = {start.x(), start.y(), end.x(), end.y()};
        return into.filled(Native.pixelSelectRect(handle, camera.struct.bytes, rect, Filter.bytesOf(filter),
                into.room(limit, "limit"), limit));
    }

    /** Picks the entity in view that is nearest to a finger, within {@code radius} pixels. The sight may be null. */
    public Touch touchPick(Camera camera, double x, double y, double radius, Filter filter, Sight sight) {
        Touch touch = new Touch();
        do {
            Native.touchPick(handle, camera.struct.bytes, x, y, radius, Filter.bytesOf(filter), Sight.bytesOf(sight),
                    touch.struct.bytes);
        } while (Sight.trace(sight));
        return touch;
    }

    /** Whether a box reaches into a block or an entity. Resting on one does not count. */
    public boolean overlaps(Box box, Filter filter) {
        return Native.boxOverlapAny(handle, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(), box.maxZ(),
                Filter.bytesOf(filter)) != 0;
    }

    /** Lists up to {@code limit} of the cells, and then the entities, that a box reaches into. */
    public Hits overlapAll(Box box, Filter filter, int limit, Hits into) {
        return into.filled(Native.boxOverlapAll(handle, box.minX(), box.minY(), box.minZ(), box.maxX(), box.maxY(),
                box.maxZ(), Filter.bytesOf(filter), into.room(limit, "limit"), limit));
    }

    /** The edges to draw around what was hit: six numbers for each, the x, y and z of its ends. */
    public double[] outline(Hit hit, Filter filter) {
        byte[] subject = Objects.requireNonNull(hit, "hit").struct.bytes;
        return Segments.all(
                (edges, capacity) -> Native.hitOutline(handle, subject, Filter.bytesOf(filter), edges, capacity));
    }

    private EntityInfo describe(long entity) {
        EntityInfo info = new EntityInfo();
        Native.entityGet(handle, entity, info.struct.bytes);
        return info;
    }
}
