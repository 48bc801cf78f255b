// Generated from include/aimcast.json by scripts/header.

import * as check from '../check.js';
import { Hits } from '../hits.js';
import { listUpTo, type List, type Runtime } from '../runtime.js';
import * as s from './structs.js';

/** The functions that take no world. */
export class Library {
    readonly #runtime: Runtime;

    constructor(runtime: Runtime) {
        this.#runtime = runtime;
    }

    /** The loaded library's `VERSION`. A program works with any library whose version is at least its header's. */
    version(): number {
        return this.#runtime.call(0n, (m) => {
            return m.exports.aimcast_version();
        });
    }

    /** Fills `desc` with the conventions of a `HOST_*`. */
    worldDescInit(host: number): s.WorldDesc {
        return this.#runtime.call(0n, (m) => {
            const descAt = m.reserve(72);
            m.succeed(m.exports.aimcast_world_desc_init(descAt, 72, check.asUint32(host, 'host')));
            return s.readWorldDesc(m.view, descAt);
        });
    }

    /** Fills `desc` with the defaults: no flags, fluid, offset or layers. */
    blockDescInit(): s.BlockDesc {
        return this.#runtime.call(0n, (m) => {
            const descAt = m.reserve(48);
            m.succeed(m.exports.aimcast_block_desc_init(descAt, 48));
            return s.readBlockDesc(m.view, descAt);
        });
    }

    /** Fills in the defaults. */
    meshDescInit(): s.MeshDesc {
        return this.#runtime.call(0n, (m) => {
            const descAt = m.reserve(32);
            m.succeed(m.exports.aimcast_mesh_desc_init(descAt, 32));
            return s.readMeshDesc(m.view, descAt);
        });
    }

    /** Fills in a part's defaults. */
    partInit(): s.Part {
        return this.#runtime.call(0n, (m) => {
            const partAt = m.reserve(96);
            m.succeed(m.exports.aimcast_part_init(partAt, 96));
            return s.readPart(m.view, partAt);
        });
    }

    /** Fills in an entity's defaults. */
    entityDescInit(): s.EntityDesc {
        return this.#runtime.call(0n, (m) => {
            const descAt = m.reserve(184);
            m.succeed(m.exports.aimcast_entity_desc_init(descAt, 184));
            return s.readEntityDesc(m.view, descAt);
        });
    }

    /**
     * Fills `camera` with the defaults of a `HOST_*`, at the origin with yaw and pitch 0.
     *
     * Minecraft: vertical FOV 70, rows down, rays from the eye. Unity: vertical FOV 60, left-handed, rows up, rays
     * from a near plane at 0.3. Unreal: horizontal FOV 90, left-handed, rows down, rays from a near plane at 10. glTF:
     * vertical FOV 75, rows down, rays from the eye.
     */
    cameraInit(host: number): s.Camera {
        return this.#runtime.call(0n, (m) => {
            const cameraAt = m.reserve(280);
            m.succeed(m.exports.aimcast_camera_init(cameraAt, 280, check.asUint32(host, 'host')));
            return s.readCamera(m.view, cameraAt);
        });
    }

    /** Gives the ray of the pixel (`x`, `y`), with a unit direction. The pixel may be outside the viewport. */
    cameraRay(camera: Partial<s.Camera>, x: number, y: number): s.Ray {
        return this.#runtime.call(0n, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const rayAt = m.reserve(56);
            m.succeed(m.exports.aimcast_camera_ray(cameraAt, x, y, rayAt));
            return s.readRay(m.view, rayAt);
        });
    }

    /** Finds the pixel that shows `point`. */
    cameraProject(camera: Partial<s.Camera>, point: s.Vec3): s.Projection {
        return this.#runtime.call(0n, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const pointAt = m.struct(s.writeVec3, 24, point, 'point');
            const projectionAt = m.reserve(32);
            m.succeed(m.exports.aimcast_camera_project(cameraAt, pointAt, projectionAt, 32));
            return s.readProjection(m.view, projectionAt);
        });
    }

    /** Fills `filter` with the defaults. */
    filterInit(): s.Filter {
        return this.#runtime.call(0n, (m) => {
            const filterAt = m.reserve(80);
            m.succeed(m.exports.aimcast_filter_init(filterAt, 80));
            return s.readFilter(m.view, filterAt);
        });
    }

    /**
     * Fills `player` with its size, and with zeros in every other field but `targetLockPoint`, which is
     * `NO_LOCK_POINT`.
     */
    playerInit(): s.Player {
        return this.#runtime.call(0n, (m) => {
            const playerAt = m.reserve(304);
            m.succeed(m.exports.aimcast_player_init(playerAt, 304));
            return s.readPlayer(m.view, playerAt);
        });
    }

    /**
     * Takes the traces that queries have asked for, most wanted first. Each is handed out once. At most 32 are waiting
     * at a time, and a shorter array is a way to spend fewer traces a frame.
     */
    sightRequests(sight: s.Sight, limit?: number): List<s.SightRequest> {
        return listUpTo(limit, (capacity) => this.#runtime.call(0n, (m) => {
            const sightAt = m.struct(s.writeSight, 12288, sight, 'sight');
            const requestsAt = m.reserve(check.asCount(capacity, 'capacity') * 72);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_sight_requests(sightAt, requestsAt, check.asCount(capacity, 'capacity'), 72, countAt));
            Object.assign(sight, s.readSight(m.view, sightAt));
            return m.list((view, at) => s.readSightRequest(view, at), 72, requestsAt, countAt);
        }));
    }

    /**
     * Gives the outcome of a trace: `isClear` is false if something was in the way, else true. A ticket that has
     * lapsed, or has been answered already, is ignored. No other call may be using `sight` at the same time.
     */
    sightAnswer(sight: s.Sight, ticket: number, isClear: boolean): void {
        return this.#runtime.call(0n, (m) => {
            const sightAt = m.struct(s.writeSight, 12288, sight, 'sight');
            m.succeed(m.exports.aimcast_sight_answer(sightAt, check.asUint32(ticket, 'ticket'), check.asBit(isClear, 'isClear')));
            Object.assign(sight, s.readSight(m.view, sightAt));
        });
    }
}

/** A world, with a method for each function that takes one. `Aimcast.createWorld` makes it. */
export class World {
    readonly #runtime: Runtime;
    readonly #handle: s.World;

    constructor(runtime: Runtime, handle: s.World) {
        this.#runtime = runtime;
        this.#handle = handle;
    }

    /**
     * Frees a world and all that is in it, once the calls that are using it have ended. Later calls with this handle,
     * a second destroy among them, get `INVALID_WORLD`. Destroying null does nothing.
     */
    destroy(): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_world_destroy(this.#handle));
        });
    }

    /** Empties the parts of a world that `what` names, as `CLEAR_*` bits. */
    clear(what: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_world_clear(this.#handle, check.asUint32(what, 'what')));
        });
    }

    /** Counts what a world holds. It takes time in proportion to that, so it is for tools, not for every frame. */
    stats(): s.WorldStats {
        return this.#runtime.call(this.#handle, (m) => {
            const statsAt = m.reserve(56);
            m.succeed(m.exports.aimcast_world_stats(this.#handle, statsAt, 56));
            return s.readWorldStats(m.view, statsAt);
        });
    }

    /**
     * Registers a block under the host's own `id`. A kind of shape that is not listed takes its default.
     *
     * Id 0 is always air. Registering an id again changes the cells that hold it. `desc` may be null.
     */
    blockRegister(id: number, desc: Partial<s.BlockDesc> | null, shapes: ArrayLike<Partial<s.BlockShape>>): void {
        return this.#runtime.call(this.#handle, (m) => {
            const descAt = m.optional(s.writeBlockDesc, 48, desc, 'desc');
            const shapesIn = m.structs(s.writeBlockShape, 40, shapes, 'shapes');
            m.succeed(m.exports.aimcast_block_register(this.#handle, check.asUint32(id, 'id'), descAt, shapesIn.at, shapesIn.count, 40));
        });
    }

    /** Gives the boxes of one of a block's shapes, in cells, with no asker and no offset. */
    blockBoxes(id: number, kind: number, limit?: number): List<s.Box> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const boxesAt = m.reserve(check.asCount(capacity, 'capacity') * 48);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_block_boxes(this.#handle, check.asUint32(id, 'id'), check.asUint32(kind, 'kind'), boxesAt, check.asCount(capacity, 'capacity'), countAt));
            return m.list((view, at) => s.readBox(view, at), 48, boxesAt, countAt);
        }));
    }

    /**
     * Replaces the layers of the registered block `id`, in every cell that holds it, until that id is registered
     * again.
     *
     * This puts a block of the catalog on the host's own layers. `blockGet` gives the layers that it has.
     */
    blockSetLayers(id: number, layers: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_block_set_layers(this.#handle, check.asUint32(id, 'id'), check.asUint32(layers, 'layers')));
        });
    }

    /**
     * Registers a block of Minecraft Java 1.21.11 to 26.3 under the host's own `id`, as `blockRegister` would: its six
     * shapes with their conditions, and its fluid, offset, flags, cull group and layers.
     *
     * `state` is zero-terminated UTF-8, such as `minecraft:oak_fence[north=true]`. The namespace is optional; case,
     * spacing and the order of properties are free; omitted properties take the game's defaults. It may also be as
     * commands, logs, SNBT or JSON write it, or have a name from an earlier version. Block-entity data is ignored. The
     * limit is 1024 bytes before the first brace, and 1 MiB in all.
     *
     * An unknown or ambiguous block, property or value is `INVALID_ARGUMENT`, and the message names it.
     */
    blockRegisterVanilla(id: number, state: string): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_block_register_vanilla(this.#handle, check.asUint32(id, 'id'), m.string(state, 'state')));
        });
    }

    /** Describes block `id`. The result can be cached until that id is registered again. */
    blockGet(id: number): s.BlockInfo {
        return this.#runtime.call(this.#handle, (m) => {
            const infoAt = m.reserve(64);
            m.succeed(m.exports.aimcast_block_get(this.#handle, check.asUint32(id, 'id'), infoAt, 64));
            return s.readBlockInfo(m.view, infoAt);
        });
    }

    /** Sets `occlusion` to the `OCCLUSION_*` bits for block `id`, with block `neighbor` beyond its `face`. */
    blockOcclusion(id: number, face: number, neighbor: number): number {
        return this.#runtime.call(this.#handle, (m) => {
            const occlusionAt = m.reserve(4);
            m.succeed(m.exports.aimcast_block_occlusion(this.#handle, check.asUint32(id, 'id'), check.asUint32(face, 'face'), check.asUint32(neighbor, 'neighbor'), occlusionAt));
            return m.view.getUint32(occlusionAt, true);
        });
    }

    /**
     * Loads or replaces the section whose minimum cell is 16 times `section`.
     *
     * `indices` has `SECTION_CELLS` entries, each a position in `palette`, which holds block ids. With an empty
     * palette the entries are the ids themselves. With a palette of one, `indices` may be null.
     */
    sectionLoad(section: s.Cell, palette: ArrayLike<number>, indices: ArrayLike<number> | null = null): void {
        return this.#runtime.call(this.#handle, (m) => {
            const sectionAt = m.struct(s.writeCell, 12, section, 'section');
            const paletteIn = m.scalars(Uint32Array, palette, 'palette');
            const indicesIn = indices === null ? { at: 0, count: 0 } : m.scalars(Uint16Array, check.sized(indices, 4096, 'indices'), 'indices');
            m.succeed(m.exports.aimcast_section_load(this.#handle, sectionAt, paletteIn.at, paletteIn.count, indicesIn.at));
        });
    }

    /**
     * As `sectionLoad`, from Minecraft's packed form: entries of `bits` bits fill each word from the low end, and
     * never span two. With `bits` 0 there are no words, and every cell is `palette[0]`.
     */
    sectionLoadPacked(section: s.Cell, palette: ArrayLike<number>, bits: number, words: ArrayLike<bigint>): void {
        return this.#runtime.call(this.#handle, (m) => {
            const sectionAt = m.struct(s.writeCell, 12, section, 'section');
            const paletteIn = m.scalars(Uint32Array, palette, 'palette');
            const wordsIn = m.scalars(BigUint64Array, words, 'words');
            m.succeed(m.exports.aimcast_section_load_packed(this.#handle, sectionAt, paletteIn.at, paletteIn.count, check.asUint32(bits, 'bits'), wordsIn.at, wordsIn.count));
        });
    }

    /** Unloads a section, so that its cells read as air. It is not an error if the section is not loaded. */
    sectionUnload(section: s.Cell): void {
        return this.#runtime.call(this.#handle, (m) => {
            const sectionAt = m.struct(s.writeCell, 12, section, 'section');
            m.succeed(m.exports.aimcast_section_unload(this.#handle, sectionAt));
        });
    }

    /** Unloads every section whose `x` and `z`, counted in sections, are these: a Minecraft chunk. */
    columnUnload(x: number, z: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_column_unload(this.#handle, check.asInt32(x, 'x'), check.asInt32(z, 'z')));
        });
    }

    /** Puts block `id` in a cell. If its section was not loaded, it now is, and the rest of it is air. */
    cellSet(cell: s.Cell, id: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            const cellAt = m.struct(s.writeCell, 12, cell, 'cell');
            m.succeed(m.exports.aimcast_cell_set(this.#handle, cellAt, check.asUint32(id, 'id')));
        });
    }

    /** Gives the id of the block in a cell: 0 if its section is not loaded. */
    cellGet(cell: s.Cell): number {
        return this.#runtime.call(this.#handle, (m) => {
            const cellAt = m.struct(s.writeCell, 12, cell, 'cell');
            const idAt = m.reserve(4);
            m.succeed(m.exports.aimcast_cell_get(this.#handle, cellAt, idAt));
            return m.view.getUint32(idAt, true);
        });
    }

    /**
     * Gives one cell shapes of its own, as a moving piston or an opening shulker box needs.
     *
     * They replace all six of the block's shapes, with the usual defaults and no random offset. The cell keeps the
     * block's id, and follows its fluid, flags and layers even if that id is registered again. The override ends when
     * the cell is set, when its section is loaded or unloaded, or when this is called with no shapes.
     */
    cellOverride(cell: s.Cell, shapes: ArrayLike<Partial<s.BlockShape>>): void {
        return this.#runtime.call(this.#handle, (m) => {
            const cellAt = m.struct(s.writeCell, 12, cell, 'cell');
            const shapesIn = m.structs(s.writeBlockShape, 40, shapes, 'shapes');
            m.succeed(m.exports.aimcast_cell_override(this.#handle, cellAt, shapesIn.at, shapesIn.count, 40));
        });
    }

    /** Gives the cell that holds a point of the world. */
    cellAt(point: s.Vec3): s.Cell {
        return this.#runtime.call(this.#handle, (m) => {
            const pointAt = m.struct(s.writeVec3, 24, point, 'point');
            const cellAt = m.reserve(12);
            m.succeed(m.exports.aimcast_cell_at(this.#handle, pointAt, cellAt));
            return s.readCell(m.view, cellAt);
        });
    }

    /** Makes a solid sphere. A shape never changes, and any number of entities in its world may use it. */
    shapeCreateSphere(center: s.Vec3, radius: number): s.Shape {
        return this.#runtime.call(this.#handle, (m) => {
            const centerAt = m.struct(s.writeVec3, 24, center, 'center');
            const shapeAt = m.reserve(8);
            m.succeed(m.exports.aimcast_shape_create_sphere(this.#handle, centerAt, radius, shapeAt));
            return m.view.getBigUint64(shapeAt, true);
        });
    }

    /** Makes a capsule: all points within `radius` of the segment from `a` to `b`, which may be the same point. */
    shapeCreateCapsule(a: s.Vec3, b: s.Vec3, radius: number): s.Shape {
        return this.#runtime.call(this.#handle, (m) => {
            const aAt = m.struct(s.writeVec3, 24, a, 'a');
            const bAt = m.struct(s.writeVec3, 24, b, 'b');
            const shapeAt = m.reserve(8);
            m.succeed(m.exports.aimcast_shape_create_capsule(this.#handle, aAt, bAt, radius, shapeAt));
            return m.view.getBigUint64(shapeAt, true);
        });
    }

    /** Makes a solid box, which may be flat. */
    shapeCreateBox(center: s.Vec3, halfExtents: s.Vec3): s.Shape {
        return this.#runtime.call(this.#handle, (m) => {
            const centerAt = m.struct(s.writeVec3, 24, center, 'center');
            const halfExtentsAt = m.struct(s.writeVec3, 24, halfExtents, 'halfExtents');
            const shapeAt = m.reserve(8);
            m.succeed(m.exports.aimcast_shape_create_box(this.#handle, centerAt, halfExtentsAt, shapeAt));
            return m.view.getBigUint64(shapeAt, true);
        });
    }

    /**
     * Makes the convex hull of `points`, which may repeat or be coplanar. Coplanar points make a flat polygon, and
     * collinear points are refused. Other threads may use the world while the hull is built.
     */
    shapeCreateHull(points: ArrayLike<s.Vec3> | Float64Array): s.Shape {
        return this.#runtime.call(this.#handle, (m) => {
            const pointsIn = m.packable(s.writeVec3, 24, points, 'points');
            const shapeAt = m.reserve(8);
            m.succeed(m.exports.aimcast_shape_create_hull(this.#handle, pointsIn.at, pointsIn.count, shapeAt));
            return m.view.getBigUint64(shapeAt, true);
        });
    }

    /**
     * Makes a two-sided triangle mesh from a copy of the buffers. Degenerate triangles are allowed. Other threads may
     * use the world while the mesh is built.
     */
    shapeCreateMesh(desc: Partial<s.MeshDesc>): s.Shape {
        return this.#runtime.call(this.#handle, (m) => {
            const descAt = m.struct(s.writeMeshDesc, 32, desc, 'desc');
            const shapeAt = m.reserve(8);
            m.succeed(m.exports.aimcast_shape_create_mesh(this.#handle, descAt, shapeAt));
            return m.view.getBigUint64(shapeAt, true);
        });
    }

    /** Releases a shape's id. The shape itself lives on while an entity uses it. */
    shapeRelease(shape: s.Shape): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_shape_release(this.#handle, check.asBigUint64(shape, 'shape')));
        });
    }

    /** Adds `count` entities, all or none, and writes their ids to `entities`. */
    entityAdd(descs: ArrayLike<Partial<s.EntityDesc>>): s.Entity[] {
        return this.#runtime.call(this.#handle, (m) => {
            const descsIn = m.structs(s.writeEntityDesc, 184, descs, 'descs');
            const entitiesAt = m.reserve(descsIn.count * 8);
            m.succeed(m.exports.aimcast_entity_add(this.#handle, descsIn.at, descsIn.count, 184, entitiesAt));
            return m.array((view, at) => view.getBigUint64(at, true), 8, entitiesAt, descsIn.count);
        });
    }

    /**
     * Sets some fields of each of `count` entities from its desc, all or none. `fields` is `UPDATE_*` bits, and other
     * fields are not read. An entity that is named twice gets the later values.
     */
    entityUpdate(entities: ArrayLike<s.Entity>, descs: ArrayLike<Partial<s.EntityDesc>>, fields: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            const entitiesIn = m.scalars(BigUint64Array, entities, 'entities');
            const descsIn = m.structs(s.writeEntityDesc, 184, descs, 'descs');
            check.count(descsIn.count, entitiesIn.count, 'descs');
            m.succeed(m.exports.aimcast_entity_update(this.#handle, entitiesIn.at, descsIn.at, entitiesIn.count, 184, check.asUint32(fields, 'fields')));
        });
    }

    /** Removes `count` entities, all or none. One that is named twice is removed once. This never runs out of memory. */
    entityRemove(entities: ArrayLike<s.Entity>): void {
        return this.#runtime.call(this.#handle, (m) => {
            const entitiesIn = m.scalars(BigUint64Array, entities, 'entities');
            m.succeed(m.exports.aimcast_entity_remove(this.#handle, entitiesIn.at, entitiesIn.count));
        });
    }

    /** Describes an entity, or gives `UNKNOWN_ID` if it is gone. */
    entityGet(entity: s.Entity): s.EntityInfo {
        return this.#runtime.call(this.#handle, (m) => {
            const infoAt = m.reserve(240);
            m.succeed(m.exports.aimcast_entity_get(this.#handle, check.asBigUint64(entity, 'entity'), infoAt, 240));
            return s.readEntityInfo(m.view, infoAt);
        });
    }

    /**
     * Moves `count` entities, all or none; the next query sees them there. Of two moves of one entity, the later
     * holds. Only a velocity other than zero can make this run out of memory.
     */
    entityMove(moves: ArrayLike<Partial<s.EntityMove>>): void {
        return this.#runtime.call(this.#handle, (m) => {
            const movesIn = m.structs(s.writeEntityMove, 88, moves, 'moves');
            m.succeed(m.exports.aimcast_entity_move(this.#handle, movesIn.at, movesIn.count, 88));
        });
    }

    /**
     * Poses or switches `count` parts, all or none, as for bones or the dragon. Of two moves of one part, the later
     * holds. Posing never runs out of memory; switching can, if no query could see the entity before.
     */
    partMove(moves: ArrayLike<Partial<s.PartMove>>): void {
        return this.#runtime.call(this.#handle, (m) => {
            const movesIn = m.structs(s.writePartMove, 80, moves, 'moves');
            m.succeed(m.exports.aimcast_part_move(this.#handle, movesIn.at, movesIn.count, 80));
        });
    }

    /**
     * Sets `camera.forward` and `camera.up` from a yaw, a pitch and a roll in degrees, by the world's conventions.
     *
     * A positive roll tips the top of the view to the right, as in Unreal. The z angle of Unity, three.js and Godot is
     * its negative.
     */
    cameraSetAngles(camera: Partial<s.Camera>, yaw: number, pitch: number, roll: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            m.succeed(m.exports.aimcast_camera_set_angles(this.#handle, cameraAt, yaw, pitch, roll));
            Object.assign(camera, s.readCamera(m.view, cameraAt));
        });
    }

    /**
     * Finds the nearest block or entity along `ray`. A miss is `OK` with `hit->kind == HIT_NONE`.
     *
     * Solids are closed, so touching an edge is a hit; starting on a surface and leaving it is a miss. On a tie a
     * block beats an entity, and then the lower user data, id, part and triangle win.
     */
    rayCast(ray: s.Ray, filter: Partial<s.Filter> | null = null): s.Hit {
        return this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitAt = m.reserve(128);
            m.succeed(m.exports.aimcast_ray_cast(this.#handle, rayAt, filterAt, hitAt, 128));
            return s.readHit(m.view, hitAt);
        });
    }

    /** Sets `isBlocked` to true if `rayCast` would hit something, else to false. The quickest test of a line of sight. */
    rayCastAny(ray: s.Ray, filter: Partial<s.Filter> | null = null): boolean {
        return this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const isBlockedAt = m.reserve(4);
            m.succeed(m.exports.aimcast_ray_cast_any(this.#handle, rayAt, filterAt, isBlockedAt));
            return m.view.getUint32(isBlockedAt, true) !== 0;
        });
    }

    /** Finds one hit for each cell and each entity along `ray`, nearest first. */
    rayCastAll(ray: s.Ray, filter: Partial<s.Filter> | null = null, limit?: number): List<s.Hit> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitsAt = m.reserve(check.asCount(capacity, 'capacity') * 128);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_ray_cast_all(this.#handle, rayAt, filterAt, hitsAt, check.asCount(capacity, 'capacity'), 128, countAt));
            return m.list((view, at) => s.readHit(view, at), 128, hitsAt, countAt);
        }));
    }

    /**
     * Does `rayCast` for each of `count` rays, more quickly, and against one state of the world.
     *
     * A bad ray does not fail the call: its hit is a miss with its own `status`, and the message is the last such
     * ray's. Changes to the world wait for the call, so split long work into batches of a few thousand.
     */
    rayCastBatch(rays: ArrayLike<s.Ray> | Float64Array, filter: Partial<s.Filter> | null = null): Hits {
        return this.#runtime.call(this.#handle, (m) => {
            const raysIn = m.packable(s.writeRay, 56, rays, 'rays');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitsAt = m.reserve(raysIn.count * 128);
            m.succeed(m.exports.aimcast_ray_cast_batch(this.#handle, raysIn.at, raysIn.count, filterAt, hitsAt, 128));
            return new Hits(m.copy(hitsAt, raysIn.count * 128));
        });
    }

    /** Sweeps a sphere along `ray`, and finds the first block or entity that it touches. A `radius` of 0 is a ray. */
    sphereCast(ray: s.Ray, radius: number, filter: Partial<s.Filter> | null = null): s.Hit {
        return this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitAt = m.reserve(128);
            m.succeed(m.exports.aimcast_sphere_cast(this.#handle, rayAt, radius, filterAt, hitAt, 128));
            return s.readHit(m.view, hitAt);
        });
    }

    /** Sweeps a sphere along `ray`, and finds one hit for each cell and each entity that it touches, nearest first. */
    sphereCastAll(ray: s.Ray, radius: number, filter: Partial<s.Filter> | null = null, limit?: number): List<s.Hit> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitsAt = m.reserve(check.asCount(capacity, 'capacity') * 128);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_sphere_cast_all(this.#handle, rayAt, radius, filterAt, hitsAt, check.asCount(capacity, 'capacity'), 128, countAt));
            return m.list((view, at) => s.readHit(view, at), 128, hitsAt, countAt);
        }));
    }

    /**
     * Tests `count` lines of sight against one state of the world. Each of `isBlocked` becomes true if its line is
     * blocked, else false.
     *
     * A line is blocked as a ray of `rayCastAny` is, but never by its own viewer or target. It stops a micrometre
     * short of `to`, so a point on a surface can be seen, and a line of no length is clear. One bad line fails the
     * whole call.
     */
    lineOfSightBatch(lines: ArrayLike<Partial<s.LineOfSight>>, filter: Partial<s.Filter> | null = null): boolean[] {
        return this.#runtime.call(this.#handle, (m) => {
            const linesIn = m.structs(s.writeLineOfSight, 64, lines, 'lines');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const isBlockedAt = m.reserve(linesIn.count * 4);
            m.succeed(m.exports.aimcast_line_of_sight_batch(this.#handle, linesIn.at, linesIn.count, 64, filterAt, isBlockedAt));
            return m.array((view, at) => view.getUint32(at, true) !== 0, 4, isBlockedAt, linesIn.count);
        });
    }

    /**
     * Finds how far a third-person camera can go along `ray`, which starts at the eye and points to where the camera
     * would be. That is `ray.maxDistance` if nothing is in the way.
     *
     * `method` is a `BOOM_*`. The visual shapes of blocks are used, whatever `filter.blockShape` says.
     */
    cameraBoom(ray: s.Ray, method: number, radius: number, filter: Partial<s.Filter> | null = null): number {
        return this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const distanceAt = m.reserve(8);
            m.succeed(m.exports.aimcast_camera_boom(this.#handle, rayAt, check.asUint32(method, 'method'), radius, filterAt, distanceAt));
            return m.view.getFloat64(distanceAt, true);
        });
    }

    /** Finds what is under the pixel (`x`, `y`), as `cameraRay` and then `rayCast` would. */
    pixelPick(camera: Partial<s.Camera>, x: number, y: number, filter: Partial<s.Filter> | null = null): s.Hit {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitAt = m.reserve(128);
            m.succeed(m.exports.aimcast_pixel_pick(this.#handle, cameraAt, x, y, filterAt, hitAt, 128));
            return s.readHit(m.view, hitAt);
        });
    }

    /**
     * Does `pixelPick` for each sample of `rect`, much more quickly, and writes the hits row by row.
     *
     * `capacity` must be at least columns times rows. To share a frame among threads, give each a band of 8 rows or a
     * multiple of that; changes to the world then wait for one band at most.
     */
    pixelPickRect(camera: Partial<s.Camera>, rect: s.PixelRect, filter: Partial<s.Filter> | null = null): Hits {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const rectAt = m.struct(s.writePixelRect, 40, rect, 'rect');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            check.asCount(rect.columns * rect.rows, 'columns times rows');
            const hitsAt = m.reserve(rect.columns * rect.rows * 128);
            m.succeed(m.exports.aimcast_pixel_pick_rect(this.#handle, cameraAt, rectAt, filterAt, hitsAt, rect.columns * rect.rows, 128));
            return new Hits(m.copy(hitsAt, rect.columns * rect.rows * 128));
        });
    }

    /**
     * Does `pixelPickRect`, more quickly still, and writes one field of the hits to each array, row by row. It suits
     * depth images, visibility masks and labelled images.
     *
     * `distances` gets each hit's distance along its ray, or infinity for a miss. `blocks` gets the id of the block
     * and `entities` the entity, or 0 where something else or nothing was hit. An array that is not wanted may be
     * null. Each other one has room for `capacity` items, which must be at least columns times rows.
     */
    pixelPickPlanes(camera: Partial<s.Camera>, rect: s.PixelRect, filter: Partial<s.Filter> | null = null): { distances: Float64Array; blocks: Uint32Array; entities: BigUint64Array } {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const rectAt = m.struct(s.writePixelRect, 40, rect, 'rect');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            check.asCount(rect.columns * rect.rows, 'columns times rows');
            const distancesAt = m.reserve(rect.columns * rect.rows * 8);
            const blocksAt = m.reserve(rect.columns * rect.rows * 4);
            const entitiesAt = m.reserve(rect.columns * rect.rows * 8);
            m.succeed(m.exports.aimcast_pixel_pick_planes(this.#handle, cameraAt, rectAt, filterAt, distancesAt, blocksAt, entitiesAt, rect.columns * rect.rows));
            return { distances: new Float64Array(m.copy(distancesAt, rect.columns * rect.rows * 8)), blocks: new Uint32Array(m.copy(blocksAt, rect.columns * rect.rows * 4)), entities: new BigUint64Array(m.copy(entitiesAt, rect.columns * rect.rows * 8)) };
        });
    }

    /** Fills `crosshair` with the reaches of a `REACH_*`, in the world's units. */
    crosshairInit(reach: number): s.Crosshair {
        return this.#runtime.call(this.#handle, (m) => {
            const crosshairAt = m.reserve(32);
            m.succeed(m.exports.aimcast_crosshair_init(this.#handle, crosshairAt, 32, check.asUint32(reach, 'reach')));
            return s.readCrosshair(m.view, crosshairAt);
        });
    }

    /**
     * Finds what Minecraft's crosshair would pick along `ray`, which starts at the eye and may be any pixel's.
     *
     * The nearest block or pickable entity wins, and is a miss if it is not within the reach for its kind. Entities
     * are grown by their pick radius and the filter's margin, and one that contains the eye is at distance 0. Unlike
     * other misses, this one has a `distance`, `point` and `cell`. They describe what was out of reach, or else the
     * end of the longer reach. A null `crosshair` is survival with no viewer.
     */
    crosshairPick(ray: s.Ray, crosshair: Partial<s.Crosshair> | null = null, filter: Partial<s.Filter> | null = null): s.Hit {
        return this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const crosshairAt = m.optional(s.writeCrosshair, 32, crosshair, 'crosshair');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitAt = m.reserve(128);
            m.succeed(m.exports.aimcast_crosshair_pick(this.#handle, rayAt, crosshairAt, filterAt, hitAt, 128));
            return s.readHit(m.view, hitAt);
        });
    }

    /**
     * Gives the edges to draw around what was hit, in world space and at the filter's time. A miss has none.
     *
     * A block is drawn as one solid with no seams, in the shape that `filter` names for its asker; a hit on a fluid,
     * as the fluid's box. An entity is drawn as its parts on the filter's layers: the boxes with the same rotation as
     * its first box are merged into one solid, and other parts are drawn separately. Of `hit`, only `kind`, `flags`,
     * `cell` and `entity` are read.
     */
    hitOutline(hit: Partial<s.Hit>, filter: Partial<s.Filter> | null = null, limit?: number): List<s.Edge> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const hitAt = m.struct(s.writeHit, 128, hit, 'hit');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const edgesAt = m.reserve(check.asCount(capacity, 'capacity') * 48);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_hit_outline(this.#handle, hitAt, 128, filterAt, edgesAt, check.asCount(capacity, 'capacity'), countAt));
            return m.list((view, at) => s.readEdge(view, at), 48, edgesAt, countAt);
        }));
    }

    /**
     * Lists the entities whose shapes reach into `rect`, by user data and then id.
     *
     * An entity counts if the ray of any point of the rectangle touches it, even behind a block or another entity. The
     * rectangle may be a line or a point, and is not clipped to the viewport. A filter's margin, block settings and
     * flags other than `FILTER_REWIND` have no effect. A hit names its entity, the user data and the first part that
     * is reached; its other fields are 0.
     */
    pixelSelectRect(camera: Partial<s.Camera>, rect: s.SelectionRect, filter: Partial<s.Filter> | null = null, limit?: number): List<s.Hit> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const rectAt = m.struct(s.writeSelectionRect, 32, rect, 'rect');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitsAt = m.reserve(check.asCount(capacity, 'capacity') * 128);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_pixel_select_rect(this.#handle, cameraAt, rectAt, filterAt, hitsAt, check.asCount(capacity, 'capacity'), 128, countAt));
            return m.list((view, at) => s.readHit(view, at), 128, hitsAt, countAt);
        }));
    }

    /**
     * Sets `isOverlapping` to true if `bounds` reaches into a block or an entity, else to false. Resting on one does
     * not count.
     *
     * To test for a collision, set `filter.blockShape` to `BLOCK_SHAPE_COLLISION`. A mesh counts only where its
     * triangles are. The vanilla rule and `FILTER_STOP_AT_UNLOADED` are refused.
     */
    boxOverlapAny(bounds: s.Box, filter: Partial<s.Filter> | null = null): boolean {
        return this.#runtime.call(this.#handle, (m) => {
            const boundsAt = m.struct(s.writeBox, 48, bounds, 'bounds');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const isOverlappingAt = m.reserve(4);
            m.succeed(m.exports.aimcast_box_overlap_any(this.#handle, boundsAt, filterAt, isOverlappingAt));
            return m.view.getUint32(isOverlappingAt, true) !== 0;
        });
    }

    /**
     * Lists what `boxOverlapAny` would find: cells by y, then z, then x; then entities by user data, id and part.
     *
     * A hit names its cell and block, or its entity and first overlapped part. Its distance, point, normal and face
     * are 0.
     */
    boxOverlapAll(bounds: s.Box, filter: Partial<s.Filter> | null = null, limit?: number): List<s.Hit> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const boundsAt = m.struct(s.writeBox, 48, bounds, 'bounds');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const hitsAt = m.reserve(check.asCount(capacity, 'capacity') * 128);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_box_overlap_all(this.#handle, boundsAt, filterAt, hitsAt, check.asCount(capacity, 'capacity'), 128, countAt));
            return m.list((view, at) => s.readHit(view, at), 128, hitsAt, countAt);
        }));
    }

    /** Says whether an entity that is `width` wide, with its eye at `eye`, suffocates, and which fluid it sees through. */
    eyeProbe(eye: s.Vec3, width: number): s.EyeInfo {
        return this.#runtime.call(this.#handle, (m) => {
            const eyeAt = m.struct(s.writeVec3, 24, eye, 'eye');
            const infoAt = m.reserve(8);
            m.succeed(m.exports.aimcast_eye_probe(this.#handle, eyeAt, width, infoAt, 8));
            return s.readEyeInfo(m.view, infoAt);
        });
    }

    /**
     * Gives the boxes of a cell's shape in world space, offset included. `filter` names the shape and the asker; null
     * gives the outline. A block that the filter ignores has no boxes.
     */
    cellBoxes(cell: s.Cell, filter: Partial<s.Filter> | null = null, limit?: number): List<s.Box> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const cellAt = m.struct(s.writeCell, 12, cell, 'cell');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const boxesAt = m.reserve(check.asCount(capacity, 'capacity') * 48);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_cell_boxes(this.#handle, cellAt, filterAt, boxesAt, check.asCount(capacity, 'capacity'), countAt));
            return m.list((view, at) => s.readBox(view, at), 48, boxesAt, countAt);
        }));
    }

    /** Fills `settings` with the defaults, in the world's units. */
    historySettingsInit(): s.HistorySettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(24);
            m.succeed(m.exports.aimcast_history_settings_init(this.#handle, settingsAt, 24));
            return s.readHistorySettings(m.view, settingsAt);
        });
    }

    /**
     * Turns the world's history on, or off with a `duration` of 0. Either way it forgets every record, so the clock
     * may start again. A new world keeps no history. Null `settings` are the defaults, which keep one second.
     */
    historyConfigure(settings: Partial<s.HistorySettings> | null = null): void {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.optional(s.writeHistorySettings, 24, settings, 'settings');
            m.succeed(m.exports.aimcast_history_configure(this.#handle, settingsAt));
        });
    }

    /**
     * Records every entity as it is now, as the state at `time`, and forgets the records that are too old. Call it
     * once in each tick, after that tick's changes. Blocks are not recorded.
     *
     * `time` is in seconds, on any clock that never goes back. Of two records with the same time, the earlier ends the
     * tick before and the later starts the next: to mark a teleport of any length, record on both sides of it.
     */
    historyRecord(time: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            m.succeed(m.exports.aimcast_history_record(this.#handle, time));
        });
    }

    /** Describes the world's history. */
    historyGet(): s.HistoryInfo {
        return this.#runtime.call(this.#handle, (m) => {
            const infoAt = m.reserve(32);
            m.succeed(m.exports.aimcast_history_get(this.#handle, infoAt, 32));
            return s.readHistoryInfo(m.view, infoAt);
        });
    }

    /**
     * Measures from `origin` to the nearest point of an entity, as a server does to check a melee attack. The filter's
     * layers and margin apply, and nothing blocks the way.
     *
     * With `FILTER_REWIND`, it finds the nearest that the entity came in the `span` seconds up to `filter.time`, all
     * of which must be in the history. Without that flag it measures the present, and `span` must be 0.
     */
    entityClosestPoint(entity: s.Entity, origin: s.Vec3, span: number, filter: Partial<s.Filter> | null = null): s.ClosestPoint {
        return this.#runtime.call(this.#handle, (m) => {
            const originAt = m.struct(s.writeVec3, 24, origin, 'origin');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const closestAt = m.reserve(48);
            m.succeed(m.exports.aimcast_entity_closest_point(this.#handle, check.asBigUint64(entity, 'entity'), originAt, span, filterAt, closestAt, 48));
            return s.readClosestPoint(m.view, closestAt);
        });
    }

    /** Fills `settings` with the values of `preset`, a `PRESET_*`, in the units of `world`. */
    lockSettingsPreset(preset: number): s.LockSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(168);
            m.succeed(m.exports.aimcast_lock_settings_preset(this.#handle, check.asUint32(preset, 'preset'), settingsAt, 168));
            return s.readLockSettings(m.view, settingsAt);
        });
    }

    /** Fills `settings` with the defaults, in the units of `world`. */
    lockSettingsInit(): s.LockSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(168);
            m.succeed(m.exports.aimcast_lock_settings_init(this.#handle, settingsAt, 168));
            return s.readLockSettings(m.view, settingsAt);
        });
    }

    /**
     * Lists what a lock would choose from, and changes no lock: a capacity of 1 gives the preview. `list` is a
     * `LIST_*`. `count.more` is 1 if there may be others: when the array is full, after the best 1,024 (where every
     * search for a target stops), or when the host's answers about sight have run out.
     *
     * Here and in the calls below, a target is an entity that is targetable and passes `filter`; make the filter
     * ignore the player's own entity. Null is allowed for `filter` and `settings` (the defaults), and for `sight` (the
     * world alone hides). Here and in `lockCheck`, a null `player` stands at the camera. `camera` may be null for a
     * player with an aim of their own, and then everything counts as on screen.
     */
    lockRank(camera: Partial<s.Camera> | null, player: Partial<s.Player> | null, filter: Partial<s.Filter> | null, settings: Partial<s.LockSettings> | null, sight: s.Sight | null, list: number, limit?: number): List<s.Candidate> {
        return listUpTo(limit, (capacity) => this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.optional(s.writeCamera, 280, camera, 'camera');
            const playerAt = m.optional(s.writePlayer, 304, player, 'player');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const settingsAt = m.optional(s.writeLockSettings, 168, settings, 'settings');
            const sightAt = m.optional(s.writeSight, 12288, sight, 'sight');
            const candidatesAt = m.reserve(check.asCount(capacity, 'capacity') * 96);
            const countAt = m.reserve(8);
            m.succeed(m.exports.aimcast_lock_rank(this.#handle, cameraAt, playerAt, filterAt, settingsAt, sightAt, check.asUint32(list, 'list'), candidatesAt, check.asCount(capacity, 'capacity'), 96, countAt));
            if (sight !== null) Object.assign(sight, s.readSight(m.view, sightAt));
            return m.list((view, at) => s.readCandidate(view, at), 96, candidatesAt, countAt);
        }));
    }

    /**
     * Says whether a lock on `entity` is legal, whatever other candidates there are: it is if `candidate.reason` is
     * `REASON_NONE`. `rules` is a `CHECK_*`. An unknown id is `REASON_REMOVED`, not an error.
     *
     * With `FILTER_REWIND`, entities are judged as they were at `filter.time`. The host's own traces are not rewound.
     * While a host that answers at once still has requests, the reason is provisional: `REASON_HIDDEN` if all the lock
     * points are, and otherwise `REASON_WAITING`.
     */
    lockCheck(camera: Partial<s.Camera> | null, player: Partial<s.Player> | null, filter: Partial<s.Filter> | null, settings: Partial<s.LockSettings> | null, sight: s.Sight | null, entity: s.Entity, rules: number): s.Candidate {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.optional(s.writeCamera, 280, camera, 'camera');
            const playerAt = m.optional(s.writePlayer, 304, player, 'player');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const settingsAt = m.optional(s.writeLockSettings, 168, settings, 'settings');
            const sightAt = m.optional(s.writeSight, 12288, sight, 'sight');
            const candidateAt = m.reserve(96);
            m.succeed(m.exports.aimcast_lock_check(this.#handle, cameraAt, playerAt, filterAt, settingsAt, sightAt, check.asBigUint64(entity, 'entity'), check.asUint32(rules, 'rules'), candidateAt, 96));
            if (sight !== null) Object.assign(sight, s.readSight(m.view, sightAt));
            return s.readCandidate(m.view, candidateAt);
        });
    }

    /**
     * Advances `lock` by one frame: captures, holds, switches and releases. Call it every frame, locked or not. It
     * uses the player's `actions`, `position`, `favorite`, `dt`, `realDt`, `stick`, `mouse`, `facing`, `lookYaw`,
     * `lookPitch`, `target`, `targetLockPoint` and own aim.
     */
    lockUpdate(camera: Partial<s.Camera> | null, player: Partial<s.Player>, filter: Partial<s.Filter> | null, settings: Partial<s.LockSettings> | null, sight: s.Sight | null, lock: s.Lock): s.LockReport {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.optional(s.writeCamera, 280, camera, 'camera');
            const playerAt = m.struct(s.writePlayer, 304, player, 'player');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const settingsAt = m.optional(s.writeLockSettings, 168, settings, 'settings');
            const sightAt = m.optional(s.writeSight, 12288, sight, 'sight');
            const lockAt = m.struct(s.writeLock, 256, lock, 'lock');
            const reportAt = m.reserve(184);
            m.succeed(m.exports.aimcast_lock_update(this.#handle, cameraAt, playerAt, filterAt, settingsAt, sightAt, lockAt, reportAt, 184));
            if (sight !== null) Object.assign(sight, s.readSight(m.view, sightAt));
            Object.assign(lock, s.readLock(m.view, lockAt));
            return s.readLockReport(m.view, reportAt);
        });
    }

    /**
     * Locks on to `entity` wherever it is, or lets go if that is 0. `lockPoint` is one of its lock points, or
     * `NO_LOCK_POINT` for the best. The next update reports the change, and holds the lock by the usual rules.
     */
    lockSet(lock: s.Lock, entity: s.Entity, lockPoint: number): void {
        return this.#runtime.call(this.#handle, (m) => {
            const lockAt = m.struct(s.writeLock, 256, lock, 'lock');
            m.succeed(m.exports.aimcast_lock_set(this.#handle, lockAt, check.asBigUint64(entity, 'entity'), check.asUint32(lockPoint, 'lockPoint')));
            Object.assign(lock, s.readLock(m.view, lockAt));
        });
    }

    /**
     * Places the marker of a lock or of a preview: `lockPoint` of `entity`, its centre for `NO_LOCK_POINT`, or its
     * anchor for `ANCHOR_POINT`. It stays `margin` pixels inside the viewport.
     */
    lockMarker(camera: Partial<s.Camera>, entity: s.Entity, lockPoint: number, margin: number): s.Marker {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const markerAt = m.reserve(72);
            m.succeed(m.exports.aimcast_lock_marker(this.#handle, cameraAt, check.asBigUint64(entity, 'entity'), check.asUint32(lockPoint, 'lockPoint'), margin, markerAt, 72));
            return s.readMarker(m.view, markerAt);
        });
    }

    /** Fills `settings` with the defaults, in the units of `world`. */
    steerSettingsInit(): s.SteerSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(80);
            m.succeed(m.exports.aimcast_steer_settings_init(this.#handle, settingsAt, 80));
            return s.readSteerSettings(m.view, settingsAt);
        });
    }

    /**
     * Gives the view's next yaw and pitch, the same at any frame rate. Call it after `lockUpdate`. It uses the
     * player's `position`, `pivotOffset`, `dt`, `yaw` and `pitch`; `camera` gives the lens and the camera's offset
     * from the pivot, and may be rolled or mirrored. `settings` may be null. For a third-person camera that lags or
     * should frame a fight, use `rigUpdate` instead.
     */
    lockSteer(camera: Partial<s.Camera>, player: Partial<s.Player>, settings: Partial<s.SteerSettings> | null, lock: s.Lock): s.Steering {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const playerAt = m.struct(s.writePlayer, 304, player, 'player');
            const settingsAt = m.optional(s.writeSteerSettings, 80, settings, 'settings');
            const lockAt = m.struct(s.writeLock, 256, lock, 'lock');
            const steeringAt = m.reserve(40);
            m.succeed(m.exports.aimcast_lock_steer(this.#handle, cameraAt, playerAt, settingsAt, lockAt, steeringAt, 40));
            return s.readSteering(m.view, steeringAt);
        });
    }

    /** Fills `settings` with the defaults, in the units of `world`. */
    rigSettingsInit(): s.RigSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(240);
            m.succeed(m.exports.aimcast_rig_settings_init(this.#handle, settingsAt, 240));
            return s.readRigSettings(m.view, settingsAt);
        });
    }

    /**
     * Fills `settings` with a `PRESET_*`, in the units of `world`.
     *
     * The default and melee rigs frame both fighters from behind. The shooter's looks over the right shoulder and
     * keeps the target at the crosshair. The top-down rig follows the pawn from far away, and never turns.
     */
    rigSettingsPreset(preset: number): s.RigSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(240);
            m.succeed(m.exports.aimcast_rig_settings_preset(this.#handle, check.asUint32(preset, 'preset'), settingsAt, 240));
            return s.readRigSettings(m.view, settingsAt);
        });
    }

    /**
     * Moves the camera for one frame. Call it in every frame, locked or not, after `lockUpdate`.
     *
     * It uses the player's `position`, `pivotOffset`, `velocity`, `dt`, `yaw` and `pitch`. The angles are the orbit's
     * present ones: the last view's, plus any look input. With nothing locked they come back unchanged once the camera
     * is at rest, so the same call serves the free camera. `settings` may be null.
     */
    rigUpdate(player: Partial<s.Player>, lock: s.Lock, settings: Partial<s.RigSettings> | null, rig: s.Rig): s.RigView {
        return this.#runtime.call(this.#handle, (m) => {
            const playerAt = m.struct(s.writePlayer, 304, player, 'player');
            const lockAt = m.struct(s.writeLock, 256, lock, 'lock');
            const settingsAt = m.optional(s.writeRigSettings, 240, settings, 'settings');
            const rigAt = m.struct(s.writeRig, 512, rig, 'rig');
            const viewAt = m.reserve(144);
            m.succeed(m.exports.aimcast_rig_update(this.#handle, playerAt, lockAt, settingsAt, rigAt, viewAt, 144));
            Object.assign(rig, s.readRig(m.view, rigAt));
            return s.readRigView(m.view, viewAt);
        });
    }

    /** Fills `settings` with the defaults, in the units of `world`. */
    assistSettingsInit(): s.AssistSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(152);
            m.succeed(m.exports.aimcast_assist_settings_init(this.#handle, settingsAt, 152));
            return s.readAssistSettings(m.view, settingsAt);
        });
    }

    /** Fills `settings` with a `PRESET_*`, in the units of `world`. */
    assistSettingsPreset(preset: number): s.AssistSettings {
        return this.#runtime.call(this.#handle, (m) => {
            const settingsAt = m.reserve(152);
            m.succeed(m.exports.aimcast_assist_settings_preset(this.#handle, check.asUint32(preset, 'preset'), settingsAt, 152));
            return s.readAssistSettings(m.view, settingsAt);
        });
    }

    /**
     * Adjusts one frame of the player's aim, toward a target in sight. Only the snap and attraction act while they
     * neither look nor move. It uses the player's `position`, `velocity`, `favorite`, `dt`, `lookYaw`, `lookPitch`,
     * `movement`, `aiming`, `aimingTime` and own aim. `filter`, `settings` and `sight` may be null. The camera may be
     * orthographic or null only if the player has an aim of their own.
     */
    assistAim(camera: Partial<s.Camera> | null, player: Partial<s.Player>, filter: Partial<s.Filter> | null = null, settings: Partial<s.AssistSettings> | null = null, sight: s.Sight | null = null): s.Assist {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.optional(s.writeCamera, 280, camera, 'camera');
            const playerAt = m.struct(s.writePlayer, 304, player, 'player');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const settingsAt = m.optional(s.writeAssistSettings, 152, settings, 'settings');
            const sightAt = m.optional(s.writeSight, 12288, sight, 'sight');
            const assistAt = m.reserve(144);
            m.succeed(m.exports.aimcast_assist_aim(this.#handle, cameraAt, playerAt, filterAt, settingsAt, sightAt, assistAt, 144));
            if (sight !== null) Object.assign(sight, s.readSight(m.view, sightAt));
            return s.readAssist(m.view, assistAt);
        });
    }

    /**
     * Bullet magnetism: bends `ray` by at most `settings.bendAngle`, on to the nearest visible point of a target
     * within the ray's length. If the result names an entity, a ray cast along its direction with the same filter hits
     * that entity. Whatever the filter hits is cover, and so is what blocks sight on `settings.sightLayers`. `filter`,
     * `settings` and `sight` may be null.
     */
    assistBend(ray: s.Ray, filter: Partial<s.Filter> | null = null, settings: Partial<s.AssistSettings> | null = null, sight: s.Sight | null = null): s.Bend {
        return this.#runtime.call(this.#handle, (m) => {
            const rayAt = m.struct(s.writeRay, 56, ray, 'ray');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const settingsAt = m.optional(s.writeAssistSettings, 152, settings, 'settings');
            const sightAt = m.optional(s.writeSight, 12288, sight, 'sight');
            const bendAt = m.reserve(80);
            m.succeed(m.exports.aimcast_assist_bend(this.#handle, rayAt, filterAt, settingsAt, sightAt, bendAt, 80));
            if (sight !== null) Object.assign(sight, s.readSight(m.view, sightAt));
            return s.readBend(m.view, bendAt);
        });
    }

    /** Fills `desc` with the defaults, in the units of `world`. */
    leadDescInit(): s.LeadDesc {
        return this.#runtime.call(this.#handle, (m) => {
            const descAt = m.reserve(160);
            m.succeed(m.exports.aimcast_lead_desc_init(this.#handle, descAt, 160));
            return s.readLeadDesc(m.view, descAt);
        });
    }

    /**
     * Finds the direction and the flight time at which a projectile meets a moving target. A target that is out of
     * range is `OK` with `lead->is_in_range == 0`. Nothing along the flight is checked for obstacles.
     */
    leadSolve(desc: Partial<s.LeadDesc>): s.Lead {
        return this.#runtime.call(this.#handle, (m) => {
            const descAt = m.struct(s.writeLeadDesc, 160, desc, 'desc');
            const leadAt = m.reserve(88);
            m.succeed(m.exports.aimcast_lead_solve(this.#handle, descAt, leadAt, 88));
            return s.readLead(m.view, leadAt);
        });
    }

    /**
     * Picks the entity in view under the pixel (`x`, `y`), or else the one whose visible part is the fewest pixels
     * from it, within `radius`. `filter` and `sight` may be null.
     *
     * The filter's blocks and all entities that block sight hide what is behind them. Blocks are never picked: if
     * there is no entity, ask `pixelPick`. Filter out entities that are scenery, or they win as exact hits.
     */
    touchPick(camera: Partial<s.Camera>, x: number, y: number, radius: number, filter: Partial<s.Filter> | null = null, sight: s.Sight | null = null): s.Touch {
        return this.#runtime.call(this.#handle, (m) => {
            const cameraAt = m.struct(s.writeCamera, 280, camera, 'camera');
            const filterAt = m.optional(s.writeFilter, 80, filter, 'filter');
            const sightAt = m.optional(s.writeSight, 12288, sight, 'sight');
            const touchAt = m.reserve(72);
            m.succeed(m.exports.aimcast_touch_pick(this.#handle, cameraAt, x, y, radius, filterAt, sightAt, touchAt, 72));
            if (sight !== null) Object.assign(sight, s.readSight(m.view, sightAt));
            return s.readTouch(m.view, touchAt);
        });
    }
}
