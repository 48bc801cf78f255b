package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Blocks and entities, and the queries on them. Its memory is native: close it, as nothing else frees it.
 *
 * <p>Any thread may call any method at any time. Queries run side by side; a change waits for them, and is visible to
 * the next. A query that takes an {@code into} overwrites it, returns it, and makes no garbage.
 */
public final class World implements AutoCloseable {
    /** The cells in a section, which is 16 a side. A cell's index is {@code y * 256 + z * 16 + x}. */
    public static final int SECTION_CELLS = Constants.SECTION_CELLS;

    private static final int EDGE_LENGTH = Layout.Edge.SIZEOF / Double.BYTES;
    private static final int USUAL_EDGES = 64;

    private final long handle;
    private final AtomicBoolean isClosed = new AtomicBoolean();

    /** An empty world. Up to 1,024 can be open at once. */
    public World() {
        Aimcast.load();
        handle = Native.worldCreate(null);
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
        Native.worldClear(handle, Constants.CLEAR_SECTIONS | Constants.CLEAR_BLOCK_TYPES | Constants.CLEAR_ENTITIES);
    }

    /** Registers a block under an id of your own. 0 is always air. Registering again changes the cells that hold it. */
    public void registerBlock(int id, BlockDesc desc) {
        Native.blockRegister(handle, id, desc.struct.bytes, desc.packShapes(), desc.shapeCount());
    }

    /** Registers a block from the built-in catalog of Minecraft's, such as {@code "oak_fence[north=true]"}. */
    public void registerBlock(int id, String state) {
        Native.blockRegisterVanilla(handle, id, state.getBytes(StandardCharsets.UTF_8));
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
        Native.entityUpdate(handle, new long[] {entity}, EntityDesc.pack(desc), 1, desc.fields());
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
        Struct info = new Struct(Layout.EntityInfo.SIZEOF);
        Native.entityGet(handle, entity, info.bytes);
        Vec3 min = info.getVec3(Layout.EntityInfo.BOUNDS + Layout.Box.MIN);
        Vec3 max = info.getVec3(Layout.EntityInfo.BOUNDS + Layout.Box.MAX);
        return new Box(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
    }

    /** Finds the nearest block or entity along a ray. */
    public Hit cast(Ray ray, Filter filter) {
        return cast(ray, filter, new Hit());
    }

    /** Finds the nearest block or entity along a ray. */
    public Hit cast(Ray ray, Filter filter, Hit into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        Native.rayCast(
                handle,
                from.x(),
                from.y(),
                from.z(),
                along.x(),
                along.y(),
                along.z(),
                ray.maxDistance(),
                Filter.bytesOf(filter),
                into.struct.bytes);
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
        return Native.rayCastAny(
                        handle,
                        from.x(),
                        from.y(),
                        from.z(),
                        along.x(),
                        along.y(),
                        along.z(),
                        ray.maxDistance(),
                        Filter.bytesOf(filter))
                != 0;
    }

    /** Finds one hit for each cell and each entity along a ray: the nearest {@code limit}, nearest first. */
    public Hits castAll(Ray ray, Filter filter, int limit, Hits into) {
        return sweepAll(ray, 0, filter, limit, into);
    }

    /** Sweeps a sphere along a ray, and finds the first block or entity that it touches. */
    public Hit sweep(Ray ray, double radius, Filter filter, Hit into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        Native.sphereCast(
                handle,
                from.x(),
                from.y(),
                from.z(),
                along.x(),
                along.y(),
                along.z(),
                ray.maxDistance(),
                radius,
                Filter.bytesOf(filter),
                into.struct.bytes);
        return into;
    }

    /** Sweeps a sphere, and finds one hit for each cell and each entity: the nearest {@code limit}, nearest first. */
    public Hits sweepAll(Ray ray, double radius, Filter filter, int limit, Hits into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        return into.filled(Native.sphereCastAll(
                handle,
                from.x(),
                from.y(),
                from.z(),
                along.x(),
                along.y(),
                along.z(),
                ray.maxDistance(),
                radius,
                Filter.bytesOf(filter),
                into.room(limit, "limit"),
                limit));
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
        Native.pixelPickRect(
                handle,
                camera.struct.bytes,
                grid.firstX(),
                grid.firstY(),
                grid.stepX(),
                grid.stepY(),
                grid.columns(),
                grid.rows(),
                Filter.bytesOf(filter),
                room,
                (int) count);
        return into.filled(count);
    }

    /** Whether a box reaches into a block or an entity. Resting on one does not count. */
    public boolean overlaps(Box box, Filter filter) {
        return Native.boxOverlapAny(
                        handle,
                        box.minX(),
                        box.minY(),
                        box.minZ(),
                        box.maxX(),
                        box.maxY(),
                        box.maxZ(),
                        Filter.bytesOf(filter))
                != 0;
    }

    /** The edges to draw around what was hit, as the world is now: six numbers for each, the x, y and z of its ends. */
    public double[] outline(Hit hit, Filter filter) {
        byte[] subject = Objects.requireNonNull(hit, "hit").struct.bytes;
        for (int capacity = USUAL_EDGES; ; capacity *= 4) {
            double[] edges = new double[Struct.length(capacity, EDGE_LENGTH, "the count of edges")];
            long listed = Native.hitOutline(handle, subject, Filter.bytesOf(filter), edges, capacity);
            if (!Memory.more(listed)) {
                return Arrays.copyOf(edges, Memory.count(listed) * EDGE_LENGTH);
            }
        }
    }
}
