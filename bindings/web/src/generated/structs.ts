// Generated from include/aimcast.json by scripts/header.

import * as check from '../check.js';
import type { Runtime } from '../runtime.js';

export type Status = number;
export type World = bigint;
export type Shape = bigint;
export type Entity = bigint;

/** A pixel, or a direction on the screen. This struct never grows. */
export interface Vec2 {
    x: number;
    y: number;
}

export function readVec2(view: DataView, at: number): Vec2 {
    return {
        x: view.getFloat64(at + 0, true),
        y: view.getFloat64(at + 8, true),
    };
}

export function writeVec2(m: Runtime, at: number, value: Vec2): void {
    const view = m.view;
    view.setFloat64(at + 0, value.x, true);
    view.setFloat64(at + 8, value.y, true);
}

/** A point or a vector. This struct never grows. */
export interface Vec3 {
    x: number;
    y: number;
    z: number;
}

export function readVec3(view: DataView, at: number): Vec3 {
    return {
        x: view.getFloat64(at + 0, true),
        y: view.getFloat64(at + 8, true),
        z: view.getFloat64(at + 16, true),
    };
}

export function writeVec3(m: Runtime, at: number, value: Vec3): void {
    const view = m.view;
    view.setFloat64(at + 0, value.x, true);
    view.setFloat64(at + 8, value.y, true);
    view.setFloat64(at + 16, value.z, true);
}

/**
 * A rotation, as the host's own quaternion; it is normalised for you. The identity is (0, 0, 0, 1). This struct
 * never grows.
 */
export interface Quat {
    x: number;
    y: number;
    z: number;
    w: number;
}

export function readQuat(view: DataView, at: number): Quat {
    return {
        x: view.getFloat64(at + 0, true),
        y: view.getFloat64(at + 8, true),
        z: view.getFloat64(at + 16, true),
        w: view.getFloat64(at + 24, true),
    };
}

export function writeQuat(m: Runtime, at: number, value: Quat): void {
    const view = m.view;
    view.setFloat64(at + 0, value.x, true);
    view.setFloat64(at + 8, value.y, true);
    view.setFloat64(at + 16, value.z, true);
    view.setFloat64(at + 24, value.w, true);
}

/** A cell of the block grid. This struct never grows. */
export interface Cell {
    x: number;
    y: number;
    z: number;
}

export function readCell(view: DataView, at: number): Cell {
    return {
        x: view.getInt32(at + 0, true),
        y: view.getInt32(at + 4, true),
        z: view.getInt32(at + 8, true),
    };
}

export function writeCell(m: Runtime, at: number, value: Cell): void {
    const view = m.view;
    view.setInt32(at + 0, check.asInt32(value.x, 'x'), true);
    view.setInt32(at + 4, check.asInt32(value.y, 'y'), true);
    view.setInt32(at + 8, check.asInt32(value.z, 'z'), true);
}

/** An axis-aligned box. This struct never grows. */
export interface Box {
    min: Vec3;
    max: Vec3;
}

export function readBox(view: DataView, at: number): Box {
    return {
        min: readVec3(view, at + 0),
        max: readVec3(view, at + 24),
    };
}

export function writeBox(m: Runtime, at: number, value: Box): void {
    writeVec3(m, at + 0, check.object(value.min, 'min'));
    writeVec3(m, at + 24, check.object(value.max, 'max'));
}

/** A ray, or the path of a swept sphere's centre. This struct never grows. */
export interface Ray {
    origin: Vec3;
    /** Of any length but zero. */
    direction: Vec3;
    /** How far the cast goes. A hit at exactly this distance counts. It may be infinite. */
    maxDistance: number;
}

export function readRay(view: DataView, at: number): Ray {
    return {
        origin: readVec3(view, at + 0),
        direction: readVec3(view, at + 24),
        maxDistance: view.getFloat64(at + 48, true),
    };
}

export function writeRay(m: Runtime, at: number, value: Ray): void {
    const view = m.view;
    writeVec3(m, at + 0, check.object(value.origin, 'origin'));
    writeVec3(m, at + 24, check.object(value.direction, 'direction'));
    view.setFloat64(at + 48, value.maxDistance, true);
}

/** How much of a result array was filled. A short array gets the best results. This struct never grows. */
export interface Count {
    /** The results that were written. */
    count: number;
    /** 1 if there were more results than fitted, else 0. From `lockRank`, 1 means that there may be more. */
    more: number;
}

export function readCount(view: DataView, at: number): Count {
    return {
        count: view.getUint32(at + 0, true),
        more: view.getUint32(at + 4, true),
    };
}

/** A world's axes and units, and where its grid of cells lies. Start it with `worldDescInit`. */
export interface WorldDesc {
    /** `WORLD_*` bits. */
    flags: number;
    /** The world's units in a metre, which scales every default length. */
    unitsPerMeter: number;
    /** The `AXIS_*` to the right of a viewer at yaw 0. */
    rightAxis: number;
    /** The `AXIS_*` that points up. */
    upAxis: number;
    /** The `AXIS_*` along which a viewer at yaw 0 looks. */
    forwardAxis: number;
    /** The `AXIS_*` along which a cell's x grows. */
    gridEastAxis: number;
    /** The `AXIS_*` along which a cell's y grows. */
    gridUpAxis: number;
    /** The `AXIS_*` along which a cell's z grows. */
    gridSouthAxis: number;
    /** Where the grid's (0, 0, 0) is: a corner of cell (0, 0, 0). */
    gridOrigin: Vec3;
    /** The side of a cell. */
    cellSize: number;
}

export function readWorldDesc(view: DataView, at: number): WorldDesc {
    return {
        flags: view.getUint32(at + 4, true),
        unitsPerMeter: view.getFloat64(at + 8, true),
        rightAxis: view.getUint32(at + 16, true),
        upAxis: view.getUint32(at + 20, true),
        forwardAxis: view.getUint32(at + 24, true),
        gridEastAxis: view.getUint32(at + 28, true),
        gridUpAxis: view.getUint32(at + 32, true),
        gridSouthAxis: view.getUint32(at + 36, true),
        gridOrigin: readVec3(view, at + 40),
        cellSize: view.getFloat64(at + 64, true),
    };
}

const keysOfWorldDesc = new Set(['flags', 'unitsPerMeter', 'rightAxis', 'upAxis', 'forwardAxis', 'gridEastAxis', 'gridUpAxis', 'gridSouthAxis', 'gridOrigin', 'cellSize']);
export function writeWorldDesc(m: Runtime, at: number, value: Partial<WorldDesc>): void {
    check.keys(value, keysOfWorldDesc, 'WorldDesc');
    m.succeed(m.exports.aimcast_world_desc_init(at, 72, 3));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.unitsPerMeter !== undefined) view.setFloat64(at + 8, value.unitsPerMeter, true);
    if (value.rightAxis !== undefined) view.setUint32(at + 16, check.asUint32(value.rightAxis, 'rightAxis'), true);
    if (value.upAxis !== undefined) view.setUint32(at + 20, check.asUint32(value.upAxis, 'upAxis'), true);
    if (value.forwardAxis !== undefined) view.setUint32(at + 24, check.asUint32(value.forwardAxis, 'forwardAxis'), true);
    if (value.gridEastAxis !== undefined) view.setUint32(at + 28, check.asUint32(value.gridEastAxis, 'gridEastAxis'), true);
    if (value.gridUpAxis !== undefined) view.setUint32(at + 32, check.asUint32(value.gridUpAxis, 'gridUpAxis'), true);
    if (value.gridSouthAxis !== undefined) view.setUint32(at + 36, check.asUint32(value.gridSouthAxis, 'gridSouthAxis'), true);
    if (value.gridOrigin !== undefined) writeVec3(m, at + 40, check.object(value.gridOrigin, 'gridOrigin'));
    if (value.cellSize !== undefined) view.setFloat64(at + 64, value.cellSize, true);
}

/** What a world holds. */
export interface WorldStats {
    /** The memory that the world has asked for, without the allocator's own overhead. */
    bytes: bigint;
    /** The part of `bytes` that blocks and sections use. */
    blockBytes: bigint;
    entities: bigint;
    /** Shapes that are not yet released, or that an entity still uses. */
    shapes: bigint;
    /** Loaded sections. */
    sections: bigint;
    /** Registered blocks. */
    blocks: bigint;
    /** Distinct block shapes. Blocks with the same list of boxes share one. */
    blockShapes: bigint;
}

export function readWorldStats(view: DataView, at: number): WorldStats {
    return {
        bytes: view.getBigUint64(at + 0, true),
        blockBytes: view.getBigUint64(at + 8, true),
        entities: view.getBigUint64(at + 16, true),
        shapes: view.getBigUint64(at + 24, true),
        sections: view.getBigUint64(at + 32, true),
        blocks: view.getBigUint64(at + 40, true),
        blockShapes: view.getBigUint64(at + 48, true),
    };
}

/**
 * One shape of a block, as an array element. For an unconditional shape, leave the fields after `kind` at zero.
 *
 * A shape with any trait or `when` bit is conditional. Its conditions test the asker: the entity that a query is
 * made for (see `Filter`). A query uses the first listed shape of its kind whose conditions all hold. If there is
 * none, or no asker, it uses the unconditional shape.
 */
export interface BlockShape {
    /** The boxes, in cells from the cell's minimum corner. Each must stay within -1 to 2, random offset included. */
    boxes: ArrayLike<Box> | Float64Array;
    /** A `BLOCK_SHAPE_*`. */
    kind: number;
    /** `WHEN_*` bits. */
    when: number;
    /** The asker must have all of these `TRAIT_*` bits. */
    withTraits: number;
    /** The asker must have none of these bits. */
    withoutTraits: number;
    /** For `WHEN_FEET_ABOVE`: the height over the cell's floor, in cells. */
    feetHeight: number;
    /** For `WHEN_FALLEN`: the distance, in cells. */
    fallDistance: number;
}

export function readBlockShape(view: DataView, at: number): BlockShape {
    return {
        boxes: [],
        kind: view.getUint32(at + 8, true),
        when: view.getUint32(at + 12, true),
        withTraits: view.getUint32(at + 16, true),
        withoutTraits: view.getUint32(at + 20, true),
        feetHeight: view.getFloat64(at + 24, true),
        fallDistance: view.getFloat64(at + 32, true),
    };
}

const keysOfBlockShape = new Set(['boxes', 'kind', 'when', 'withTraits', 'withoutTraits', 'feetHeight', 'fallDistance']);
export function writeBlockShape(m: Runtime, at: number, value: Partial<BlockShape>): void {
    check.keys(value, keysOfBlockShape, 'BlockShape');
    m.zero(at, 40);
    const view = m.view;
    if (value.kind !== undefined) view.setUint32(at + 8, check.asUint32(value.kind, 'kind'), true);
    if (value.when !== undefined) view.setUint32(at + 12, check.asUint32(value.when, 'when'), true);
    if (value.withTraits !== undefined) view.setUint32(at + 16, check.asUint32(value.withTraits, 'withTraits'), true);
    if (value.withoutTraits !== undefined) view.setUint32(at + 20, check.asUint32(value.withoutTraits, 'withoutTraits'), true);
    if (value.feetHeight !== undefined) view.setFloat64(at + 24, value.feetHeight, true);
    if (value.fallDistance !== undefined) view.setFloat64(at + 32, value.fallDistance, true);
    if (value.boxes !== undefined) {
        const items = m.packable(writeBox, 48, value.boxes, 'boxes');
        m.view.setUint32(at + 0, items.at, true);
        m.view.setUint32(at + 4, items.count, true);
    }
}

/** A block's flags, fluid, cull group, random offset and layers. Start it with `blockDescInit`. */
export interface BlockDesc {
    /** `BLOCK_SUFFOCATES` and the bits that follow it. Default none. */
    flags: number;
    /** A `FLUID_*`, also for a waterlogged block. Default none. */
    fluid: number;
    /** The fluid's height in ninths of a cell, from 1 to 8 (the default). Under the same fluid it fills the cell. */
    fluidAmount: number;
    /**
     * Blocks that share a non-zero group hide the faces between them, as glass does. The catalog uses groups from 2^31
     * up.
     */
    cullGroup: number;
    /** Bit `1 << kind` for each shape that Minecraft's random offset moves. Default none. */
    offsetShapes: number;
    /** The greatest horizontal offset, in cells, up to 0.25 (the default). */
    offsetHorizontal: number;
    /** The greatest downward offset, in cells. Default 0. */
    offsetVertical: number;
    /** The layers that it is on: `BLOCK_LAYER_*` bits, or the host's own. Default none. */
    layers: number;
}

export function readBlockDesc(view: DataView, at: number): BlockDesc {
    return {
        flags: view.getUint32(at + 4, true),
        fluid: view.getUint32(at + 8, true),
        fluidAmount: view.getUint32(at + 12, true),
        cullGroup: view.getUint32(at + 16, true),
        offsetShapes: view.getUint32(at + 20, true),
        offsetHorizontal: view.getFloat64(at + 24, true),
        offsetVertical: view.getFloat64(at + 32, true),
        layers: view.getUint32(at + 40, true),
    };
}

const keysOfBlockDesc = new Set(['flags', 'fluid', 'fluidAmount', 'cullGroup', 'offsetShapes', 'offsetHorizontal', 'offsetVertical', 'layers']);
export function writeBlockDesc(m: Runtime, at: number, value: Partial<BlockDesc>): void {
    check.keys(value, keysOfBlockDesc, 'BlockDesc');
    m.succeed(m.exports.aimcast_block_desc_init(at, 48));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.fluid !== undefined) view.setUint32(at + 8, check.asUint32(value.fluid, 'fluid'), true);
    if (value.fluidAmount !== undefined) view.setUint32(at + 12, check.asUint32(value.fluidAmount, 'fluidAmount'), true);
    if (value.cullGroup !== undefined) view.setUint32(at + 16, check.asUint32(value.cullGroup, 'cullGroup'), true);
    if (value.offsetShapes !== undefined) view.setUint32(at + 20, check.asUint32(value.offsetShapes, 'offsetShapes'), true);
    if (value.offsetHorizontal !== undefined) view.setFloat64(at + 24, value.offsetHorizontal, true);
    if (value.offsetVertical !== undefined) view.setFloat64(at + 32, value.offsetVertical, true);
    if (value.layers !== undefined) view.setUint32(at + 40, check.asUint32(value.layers, 'layers'), true);
}

/** The properties of a registered block, with no asker and no offset. */
export interface BlockInfo {
    /** Bit `1 << face` for each `FACE_*` that the support shape covers entirely, as a door needs. */
    fullFaces: number;
    /**
     * The faces whose centre is covered, as a torch needs. In sixteenths, that is the middle 2 by 2 of the top or the
     * bottom, or on a side a strip 2 wide from the bottom up to 10.
     */
    centerFaces: number;
    /** The faces whose rim is covered, as a rail needs: 2 sixteenths wide, or on a side the whole face. */
    rigidFaces: number;
    /** True if the collision shape is exactly the cell, else false. */
    isFullCube: boolean;
    /** Bit `1 << kind` for each `BLOCK_SHAPE_*` that has boxes. */
    shapes: number;
    /** This field and those after it are as in `BlockDesc`. */
    flags: number;
    fluid: number;
    /** The fluid's height in ninths of a cell, or 0 with no fluid. */
    fluidAmount: number;
    /** Some catalog blocks, such as panes, apply it to only some faces; `blockOcclusion` gives the result. */
    cullGroup: number;
    offsetShapes: number;
    /** Both offsets are 0 if `offsetShapes` is. */
    offsetHorizontal: number;
    offsetVertical: number;
    layers: number;
}

export function readBlockInfo(view: DataView, at: number): BlockInfo {
    return {
        fullFaces: view.getUint32(at + 0, true),
        centerFaces: view.getUint32(at + 4, true),
        rigidFaces: view.getUint32(at + 8, true),
        isFullCube: view.getUint32(at + 12, true) !== 0,
        shapes: view.getUint32(at + 16, true),
        flags: view.getUint32(at + 20, true),
        fluid: view.getUint32(at + 24, true),
        fluidAmount: view.getUint32(at + 28, true),
        cullGroup: view.getUint32(at + 32, true),
        offsetShapes: view.getUint32(at + 36, true),
        offsetHorizontal: view.getFloat64(at + 40, true),
        offsetVertical: view.getFloat64(at + 48, true),
        layers: view.getUint32(at + 56, true),
    };
}

/** A triangle mesh, as vertex and index buffers. Start with `meshDescInit`. */
export interface MeshDesc {
    /** `MESH_*`. Default 0. */
    flags: number;
    /** Points to the first vertex's x, y and z. */
    vertices: ArrayLike<number>;
    /** Three unsigned integers for each triangle: the indices of its vertices a, b and c. */
    indices: ArrayLike<number>;
    /** Bytes from one vertex to the next. Default 12. */
    vertexStride: number;
}

export function readMeshDesc(view: DataView, at: number): MeshDesc {
    return {
        flags: view.getUint32(at + 4, true),
        vertices: [],
        indices: [],
        vertexStride: view.getUint32(at + 24, true),
    };
}

const keysOfMeshDesc = new Set(['flags', 'vertices', 'indices', 'vertexStride']);
export function writeMeshDesc(m: Runtime, at: number, value: Partial<MeshDesc>): void {
    check.keys(value, keysOfMeshDesc, 'MeshDesc');
    m.succeed(m.exports.aimcast_mesh_desc_init(at, 32));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.vertexStride !== undefined) view.setUint32(at + 24, check.asUint32(value.vertexStride, 'vertexStride'), true);
    if (value.vertices !== undefined) {
        const items = m.scalars(Float32Array, value.vertices, 'vertices');
        m.view.setUint32(at + 8, items.at, true);
        m.view.setUint32(at + 12, check.groups(items.count, m.view.getUint32(at + 24, true) / 4, 'vertices'), true);
    }
    if (value.indices !== undefined) {
        const type = value.indices instanceof Uint16Array ? Uint16Array : Uint32Array;
        const items = m.scalars<number>(type, value.indices, 'indices');
        m.view.setUint32(at + 28, type.BYTES_PER_ELEMENT, true);
        m.view.setUint32(at + 16, items.at, true);
        m.view.setUint32(at + 20, check.groups(items.count, 3, 'indices'), true);
    }
}

/** A shape in an entity's frame: scaled, then rotated, then translated. Start it with `partInit`. */
export interface Part {
    shape: Shape;
    position: Vec3;
    rotation: Quat;
    /**
     * Default (1, 1, 1). A negative component mirrors. A sphere or a capsule needs the same size on each axis, to
     * within 0.1%.
     */
    scale: Vec3;
    /** The layers that the part is on in place of its entity's, or 0 (the default) if it has none of its own. */
    layers: number;
    /** `PART_DISABLED`, or 0 (the default). */
    flags: number;
}

export function readPart(view: DataView, at: number): Part {
    return {
        shape: view.getBigUint64(at + 0, true),
        position: readVec3(view, at + 8),
        rotation: readQuat(view, at + 32),
        scale: readVec3(view, at + 64),
        layers: view.getUint32(at + 88, true),
        flags: view.getUint32(at + 92, true),
    };
}

const keysOfPart = new Set(['shape', 'position', 'rotation', 'scale', 'layers', 'flags']);
export function writePart(m: Runtime, at: number, value: Partial<Part>): void {
    check.keys(value, keysOfPart, 'Part');
    m.succeed(m.exports.aimcast_part_init(at, 96));
    const view = m.view;
    if (value.shape !== undefined) view.setBigUint64(at + 0, check.asBigUint64(value.shape, 'shape'), true);
    if (value.position !== undefined) writeVec3(m, at + 8, check.object(value.position, 'position'));
    if (value.rotation !== undefined) writeQuat(m, at + 32, check.object(value.rotation, 'rotation'));
    if (value.scale !== undefined) writeVec3(m, at + 64, check.object(value.scale, 'scale'));
    if (value.layers !== undefined) view.setUint32(at + 88, check.asUint32(value.layers, 'layers'), true);
    if (value.flags !== undefined) view.setUint32(at + 92, check.asUint32(value.flags, 'flags'), true);
}

/** A place on an entity to lock on to, such as its head. All zero is a point at the entity's position. */
export interface LockPoint {
    /** In the entity's frame, or in the part's with `POINT_ON_PART`. */
    offset: Vec3;
    /** Lock-on prefers the point with the higher priority. */
    priority: number;
    /** `POINT_*` bits. */
    flags: number;
    /** The index of the part that it follows, with `POINT_ON_PART`. */
    part: number;
}

export function readLockPoint(view: DataView, at: number): LockPoint {
    return {
        offset: readVec3(view, at + 0),
        priority: view.getFloat64(at + 24, true),
        flags: view.getUint32(at + 32, true),
        part: view.getUint32(at + 36, true),
    };
}

const keysOfLockPoint = new Set(['offset', 'priority', 'flags', 'part']);
export function writeLockPoint(m: Runtime, at: number, value: Partial<LockPoint>): void {
    check.keys(value, keysOfLockPoint, 'LockPoint');
    m.zero(at, 40);
    const view = m.view;
    if (value.offset !== undefined) writeVec3(m, at + 0, check.object(value.offset, 'offset'));
    if (value.priority !== undefined) view.setFloat64(at + 24, value.priority, true);
    if (value.flags !== undefined) view.setUint32(at + 32, check.asUint32(value.flags, 'flags'), true);
    if (value.part !== undefined) view.setUint32(at + 36, check.asUint32(value.part, 'part'), true);
}

/** An entity to add, or new values for one. Start it with `entityDescInit`. What it points to is copied. */
export interface EntityDesc {
    position: Vec3;
    rotation: Quat;
    /** Any value of the host's. Hits report it, and the entity with the lower value wins a tie. */
    userData: bigint;
    /** Shared by entities that a filter ignores together, such as a rider and its mount. 0 is no group. */
    group: bigint;
    /** A bit for each layer that the entity is on, apart from parts with layers of their own. Default 1. */
    layers: number;
    /** `ENTITY_*` bits. Default targetable and pickable; scenery wants `ENTITY_BLOCKS_SIGHT` instead. */
    flags: number;
    /** The distance by which `crosshairPick` grows the entity on every side. Default 0. */
    pickRadius: number;
    /** Lock-on prefers the entity with the higher priority. */
    priority: number;
    /** A `BODY_*`. Default parts. */
    body: number;
    /** The side of an upright body's square base. */
    width: number;
    /** The height of an upright body. */
    height: number;
    /**
     * The eye's height above the position, along the world's up axis, for any body. In Minecraft it is usually 0.85 of
     * the height.
     */
    eyeHeight: number;
    /** For a body of parts: from 1 to 4,096 of them. A hit gives the index of its part. */
    parts: ArrayLike<Partial<Part>>;
    /** Up to 64 lock points. With none, lock-on aims at the body. */
    points: ArrayLike<Partial<LockPoint>>;
    /** In units a second, for aim assist, lead and the camera. The library never moves an entity itself. Default 0. */
    velocity: Vec3;
    /** The length of boom that the entity asks of a camera that is locked on to it, or 0 (the default) for none. */
    cameraDistance: number;
}

export function readEntityDesc(view: DataView, at: number): EntityDesc {
    return {
        position: readVec3(view, at + 0),
        rotation: readQuat(view, at + 24),
        userData: view.getBigUint64(at + 56, true),
        group: view.getBigUint64(at + 64, true),
        layers: view.getUint32(at + 72, true),
        flags: view.getUint32(at + 76, true),
        pickRadius: view.getFloat64(at + 80, true),
        priority: view.getFloat64(at + 88, true),
        body: view.getUint32(at + 96, true),
        width: view.getFloat64(at + 104, true),
        height: view.getFloat64(at + 112, true),
        eyeHeight: view.getFloat64(at + 120, true),
        parts: [],
        points: [],
        velocity: readVec3(view, at + 152),
        cameraDistance: view.getFloat64(at + 176, true),
    };
}

const keysOfEntityDesc = new Set(['position', 'rotation', 'userData', 'group', 'layers', 'flags', 'pickRadius', 'priority', 'body', 'width', 'height', 'eyeHeight', 'parts', 'points', 'velocity', 'cameraDistance']);
export function writeEntityDesc(m: Runtime, at: number, value: Partial<EntityDesc>): void {
    check.keys(value, keysOfEntityDesc, 'EntityDesc');
    m.succeed(m.exports.aimcast_entity_desc_init(at, 184));
    const view = m.view;
    if (value.position !== undefined) writeVec3(m, at + 0, check.object(value.position, 'position'));
    if (value.rotation !== undefined) writeQuat(m, at + 24, check.object(value.rotation, 'rotation'));
    if (value.userData !== undefined) view.setBigUint64(at + 56, check.asBigUint64(value.userData, 'userData'), true);
    if (value.group !== undefined) view.setBigUint64(at + 64, check.asBigUint64(value.group, 'group'), true);
    if (value.layers !== undefined) view.setUint32(at + 72, check.asUint32(value.layers, 'layers'), true);
    if (value.flags !== undefined) view.setUint32(at + 76, check.asUint32(value.flags, 'flags'), true);
    if (value.pickRadius !== undefined) view.setFloat64(at + 80, value.pickRadius, true);
    if (value.priority !== undefined) view.setFloat64(at + 88, value.priority, true);
    if (value.body !== undefined) view.setUint32(at + 96, check.asUint32(value.body, 'body'), true);
    if (value.width !== undefined) view.setFloat64(at + 104, value.width, true);
    if (value.height !== undefined) view.setFloat64(at + 112, value.height, true);
    if (value.eyeHeight !== undefined) view.setFloat64(at + 120, value.eyeHeight, true);
    if (value.velocity !== undefined) writeVec3(m, at + 152, check.object(value.velocity, 'velocity'));
    if (value.cameraDistance !== undefined) view.setFloat64(at + 176, value.cameraDistance, true);
    if (value.parts !== undefined) {
        const items = m.structs(writePart, 96, value.parts, 'parts');
        m.view.setUint32(at + 128, items.at, true);
        m.view.setUint32(at + 132, items.count, true);
        m.view.setUint32(at + 136, 96, true);
    }
    if (value.points !== undefined) {
        const items = m.structs(writeLockPoint, 40, value.points, 'points');
        m.view.setUint32(at + 140, items.at, true);
        m.view.setUint32(at + 144, items.count, true);
        m.view.setUint32(at + 148, 40, true);
    }
}

/** An entity as it is now. */
export interface EntityInfo {
    position: Vec3;
    rotation: Quat;
    userData: bigint;
    group: bigint;
    layers: number;
    flags: number;
    pickRadius: number;
    priority: number;
    /** A box in the world that holds every part that is switched on. For an upright body, it is the body. */
    bounds: Box;
    /** The eye's position in the world. */
    eye: Vec3;
    /** A `BODY_*`. */
    body: number;
    /** The number of parts, which is 1 for an upright body. */
    partCount: number;
    pointCount: number;
    velocity: Vec3;
    /**
     * A point on the body, in the world, that ignores its animation. It is the centre of the main part as the body was
     * described, or that part's nearest point if a pose has taken the part away from there.
     */
    anchor: Vec3;
    cameraDistance: number;
}

export function readEntityInfo(view: DataView, at: number): EntityInfo {
    return {
        position: readVec3(view, at + 0),
        rotation: readQuat(view, at + 24),
        userData: view.getBigUint64(at + 56, true),
        group: view.getBigUint64(at + 64, true),
        layers: view.getUint32(at + 72, true),
        flags: view.getUint32(at + 76, true),
        pickRadius: view.getFloat64(at + 80, true),
        priority: view.getFloat64(at + 88, true),
        bounds: readBox(view, at + 96),
        eye: readVec3(view, at + 144),
        body: view.getUint32(at + 168, true),
        partCount: view.getUint32(at + 172, true),
        pointCount: view.getUint32(at + 176, true),
        velocity: readVec3(view, at + 184),
        anchor: readVec3(view, at + 208),
        cameraDistance: view.getFloat64(at + 232, true),
    };
}

/** An entity's new pose and velocity, in the world. Start it with zeros. */
export interface EntityMove {
    entity: Entity;
    position: Vec3;
    /** For no rotation, pass (0, 0, 0, 1). All zeros is refused. */
    rotation: Quat;
    /** In units a second. It replaces the entity's velocity, even if it is zero. */
    velocity: Vec3;
}

export function readEntityMove(view: DataView, at: number): EntityMove {
    return {
        entity: view.getBigUint64(at + 0, true),
        position: readVec3(view, at + 8),
        rotation: readQuat(view, at + 32),
        velocity: readVec3(view, at + 64),
    };
}

const keysOfEntityMove = new Set(['entity', 'position', 'rotation', 'velocity']);
export function writeEntityMove(m: Runtime, at: number, value: Partial<EntityMove>): void {
    check.keys(value, keysOfEntityMove, 'EntityMove');
    m.zero(at, 88);
    m.view.setFloat64(at + 56, 1, true);
    const view = m.view;
    if (value.entity !== undefined) view.setBigUint64(at + 0, check.asBigUint64(value.entity, 'entity'), true);
    if (value.position !== undefined) writeVec3(m, at + 8, check.object(value.position, 'position'));
    if (value.rotation !== undefined) writeQuat(m, at + 32, check.object(value.rotation, 'rotation'));
    if (value.velocity !== undefined) writeVec3(m, at + 64, check.object(value.velocity, 'velocity'));
}

/** A part's new pose, in its entity's frame, and whether queries see it. Start it with zeros. */
export interface PartMove {
    entity: Entity;
    /** The part's index. */
    part: number;
    position: Vec3;
    /**
     * For no rotation, pass (0, 0, 0, 1). A dragon's box stays upright: this rotates only the lock points that follow
     * it.
     */
    rotation: Quat;
    /** `PART_MOVE_*` bits. With none, the part is only posed. */
    flags: number;
    /** With `PART_MOVE_SET_LAYERS`, the part's own layers, or 0 to put it on its entity's. */
    layers: number;
}

export function readPartMove(view: DataView, at: number): PartMove {
    return {
        entity: view.getBigUint64(at + 0, true),
        part: view.getUint32(at + 8, true),
        position: readVec3(view, at + 16),
        rotation: readQuat(view, at + 40),
        flags: view.getUint32(at + 72, true),
        layers: view.getUint32(at + 76, true),
    };
}

const keysOfPartMove = new Set(['entity', 'part', 'position', 'rotation', 'flags', 'layers']);
export function writePartMove(m: Runtime, at: number, value: Partial<PartMove>): void {
    check.keys(value, keysOfPartMove, 'PartMove');
    m.zero(at, 80);
    m.view.setFloat64(at + 64, 1, true);
    const view = m.view;
    if (value.entity !== undefined) view.setBigUint64(at + 0, check.asBigUint64(value.entity, 'entity'), true);
    if (value.part !== undefined) view.setUint32(at + 8, check.asUint32(value.part, 'part'), true);
    if (value.position !== undefined) writeVec3(m, at + 16, check.object(value.position, 'position'));
    if (value.rotation !== undefined) writeQuat(m, at + 40, check.object(value.rotation, 'rotation'));
    if (value.flags !== undefined) view.setUint32(at + 72, check.asUint32(value.flags, 'flags'), true);
    if (value.layers !== undefined) view.setUint32(at + 76, check.asUint32(value.layers, 'layers'), true);
}

/**
 * A camera's pose, lens and viewport. Initialise it with `cameraInit`.
 *
 * Pixels are continuous window coordinates: they include the viewport's offset, and the centre of the first pixel
 * is (0.5, 0.5). Fields that the lens does not use are not read.
 */
export interface Camera {
    /** A `LENS_*`. */
    lens: number;
    /** `CAMERA_*` bits. */
    flags: number;
    /** The depth range of `matrix`: a `DEPTH_*`. */
    depth: number;
    position: Vec3;
    /** The view direction, of any length but zero. `LENS_MATRIX` does not read it. */
    forward: Vec3;
    /**
     * The direction of the top of the view. It need not be perpendicular to `forward`, but must not be parallel to it.
     * `LENS_MATRIX` does not read it.
     */
    up: Vec3;
    /** The full field of view in degrees: up to 179.999, or up to 360 for the equal-angle lens. */
    fov: number;
    /** The full height of an orthographic view: twice Unity's `orthographicSize`. */
    orthoHeight: number;
    /** The viewport's corner with the minimum x and y, in pixels. */
    viewportOrigin: Vec2;
    /** The viewport's width and height, in pixels. Default 1920 by 1080. */
    viewportSize: Vec2;
    /** The distance from the eye to the near plane, for `CAMERA_FROM_NEAR_PLANE`. A matrix has its own near plane. */
    nearDistance: number;
    /** How far from the eye a pixel's ray ends, whatever the lens. Default infinite. */
    farDistance: number;
    /**
     * The view-projection matrix, from world coordinates *relative to* `position` to clip space with +y up. It is
     * column-major for column vectors, which matches the memory layout of Unity, Unreal and JOML. The far plane may be
     * at infinity.
     */
    matrix: Float64Array;
}

export function readCamera(view: DataView, at: number): Camera {
    return {
        lens: view.getUint32(at + 4, true),
        flags: view.getUint32(at + 8, true),
        depth: view.getUint32(at + 12, true),
        position: readVec3(view, at + 16),
        forward: readVec3(view, at + 40),
        up: readVec3(view, at + 64),
        fov: view.getFloat64(at + 88, true),
        orthoHeight: view.getFloat64(at + 96, true),
        viewportOrigin: readVec2(view, at + 104),
        viewportSize: readVec2(view, at + 120),
        nearDistance: view.getFloat64(at + 136, true),
        farDistance: view.getFloat64(at + 144, true),
        matrix: new Float64Array(view.buffer, at + 152, 16).slice(),
    };
}

const keysOfCamera = new Set(['lens', 'flags', 'depth', 'position', 'forward', 'up', 'fov', 'orthoHeight', 'viewportOrigin', 'viewportSize', 'nearDistance', 'farDistance', 'matrix']);
export function writeCamera(m: Runtime, at: number, value: Partial<Camera>): void {
    check.keys(value, keysOfCamera, 'Camera');
    m.succeed(m.exports.aimcast_camera_init(at, 280, 3));
    const view = m.view;
    if (value.lens !== undefined) view.setUint32(at + 4, check.asUint32(value.lens, 'lens'), true);
    if (value.flags !== undefined) view.setUint32(at + 8, check.asUint32(value.flags, 'flags'), true);
    if (value.depth !== undefined) view.setUint32(at + 12, check.asUint32(value.depth, 'depth'), true);
    if (value.position !== undefined) writeVec3(m, at + 16, check.object(value.position, 'position'));
    if (value.forward !== undefined) writeVec3(m, at + 40, check.object(value.forward, 'forward'));
    if (value.up !== undefined) writeVec3(m, at + 64, check.object(value.up, 'up'));
    if (value.fov !== undefined) view.setFloat64(at + 88, value.fov, true);
    if (value.orthoHeight !== undefined) view.setFloat64(at + 96, value.orthoHeight, true);
    if (value.viewportOrigin !== undefined) writeVec2(m, at + 104, check.object(value.viewportOrigin, 'viewportOrigin'));
    if (value.viewportSize !== undefined) writeVec2(m, at + 120, check.object(value.viewportSize, 'viewportSize'));
    if (value.nearDistance !== undefined) view.setFloat64(at + 136, value.nearDistance, true);
    if (value.farDistance !== undefined) view.setFloat64(at + 144, value.farDistance, true);
    if (value.matrix !== undefined) new Float64Array(view.buffer, at + 152, 16).set(check.sized(value.matrix, 16, 'matrix'));
}

/** Where a point of the world appears on the screen. */
export interface Projection {
    /**
     * The pixel, which may be outside the viewport. For a point behind the camera, it is the place on the viewport's
     * border that is in the point's direction, where an off-screen arrow would go.
     */
    pixel: Vec2;
    /** How far the point is in front of the eye, along the view's axis. Negative behind it. */
    depth: number;
    /** `PROJECTION_*` bits. */
    flags: number;
}

export function readProjection(view: DataView, at: number): Projection {
    return {
        pixel: readVec2(view, at + 0),
        depth: view.getFloat64(at + 16, true),
        flags: view.getUint32(at + 24, true),
    };
}

/**
 * What a query can hit. Start it with `filterInit`. Wherever a filter is taken, null gives the defaults: the
 * outlines of blocks, no fluids, and every entity.
 */
export interface Filter {
    /** `FILTER_*` bits. */
    flags: number;
    /** The `BLOCK_SHAPE_*` that blocks are met by. */
    blockShape: number;
    /** A `PICK_FLUIDS_*`. */
    fluids: number;
    /** A part of an entity counts if it is on any of these layers. Default all. */
    layers: number;
    /** The asker's `TRAIT_*` bits, or 0 (the default) for no asker. */
    askerTraits: number;
    /** Entities in this group do not count. 0 is no group. */
    ignoreGroup: bigint;
    /**
     * Entities that do not count. Removed ones may be among them. A list of one id may point into the hits that the
     * call writes, such as `&hits[0].entity`. A longer list that does so is refused.
     */
    ignore: ArrayLike<Entity>;
    /** The height of the asker's feet: its world coordinate along the grid's up axis. */
    askerFeet: number;
    /** How far the asker has fallen. */
    askerFallDistance: number;
    /**
     * With `FILTER_REWIND`, the time to ask about, on the clock of `historyRecord`; otherwise 0. A time outside the
     * history gives `OVER_LIMIT`.
     */
    time: number;
    /**
     * The distance by which entities, but not blocks, are grown on every side. A box keeps its square corners, as for
     * Minecraft's arrows, which use 0.3. It applies to casts, overlaps, picks and `entityClosestPoint`, but not to box
     * selection, outlines or targeting. Default 0.
     */
    margin: number;
    /** Blocks on any of these layers do not count: `BLOCK_LAYER_*` bits, or the host's own. Their fluids still do. */
    ignoreBlockLayers: number;
}

export function readFilter(view: DataView, at: number): Filter {
    return {
        flags: view.getUint32(at + 4, true),
        blockShape: view.getUint32(at + 8, true),
        fluids: view.getUint32(at + 12, true),
        layers: view.getUint32(at + 16, true),
        askerTraits: view.getUint32(at + 20, true),
        ignoreGroup: view.getBigUint64(at + 24, true),
        ignore: [],
        askerFeet: view.getFloat64(at + 40, true),
        askerFallDistance: view.getFloat64(at + 48, true),
        time: view.getFloat64(at + 56, true),
        margin: view.getFloat64(at + 64, true),
        ignoreBlockLayers: view.getUint32(at + 72, true),
    };
}

const keysOfFilter = new Set(['flags', 'blockShape', 'fluids', 'layers', 'askerTraits', 'ignoreGroup', 'ignore', 'askerFeet', 'askerFallDistance', 'time', 'margin', 'ignoreBlockLayers']);
export function writeFilter(m: Runtime, at: number, value: Partial<Filter>): void {
    check.keys(value, keysOfFilter, 'Filter');
    m.succeed(m.exports.aimcast_filter_init(at, 80));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.blockShape !== undefined) view.setUint32(at + 8, check.asUint32(value.blockShape, 'blockShape'), true);
    if (value.fluids !== undefined) view.setUint32(at + 12, check.asUint32(value.fluids, 'fluids'), true);
    if (value.layers !== undefined) view.setUint32(at + 16, check.asUint32(value.layers, 'layers'), true);
    if (value.askerTraits !== undefined) view.setUint32(at + 20, check.asUint32(value.askerTraits, 'askerTraits'), true);
    if (value.ignoreGroup !== undefined) view.setBigUint64(at + 24, check.asBigUint64(value.ignoreGroup, 'ignoreGroup'), true);
    if (value.askerFeet !== undefined) view.setFloat64(at + 40, value.askerFeet, true);
    if (value.askerFallDistance !== undefined) view.setFloat64(at + 48, value.askerFallDistance, true);
    if (value.time !== undefined) view.setFloat64(at + 56, value.time, true);
    if (value.margin !== undefined) view.setFloat64(at + 64, value.margin, true);
    if (value.ignoreBlockLayers !== undefined) view.setUint32(at + 72, check.asUint32(value.ignoreBlockLayers, 'ignoreBlockLayers'), true);
    if (value.ignore !== undefined) {
        const items = m.scalars(BigUint64Array, value.ignore, 'ignore');
        m.view.setUint32(at + 32, items.at, true);
        m.view.setUint32(at + 36, items.count, true);
    }
}

/** What a ray or a sweep hit. Fields that do not belong to its kind are zero. */
export interface Hit {
    /** `HIT_NONE`, `_BLOCK`, `_ENTITY` or `_UNLOADED`. */
    kind: number;
    /** In a batch, why this item's ray was refused. Otherwise `OK`. */
    status: Status;
    /** How far the ray, or the sphere's centre, travelled. */
    distance: number;
    /** The point of contact, on the surface that was hit. */
    point: Vec3;
    /** A unit vector out of that surface; for a sweep, from `point` to the sphere's centre. */
    normal: Vec3;
    entity: Entity;
    /** The entity's `userData`. */
    userData: bigint;
    cell: Cell;
    /** The id of the block in `cell`. */
    block: number;
    /** The `FACE_*` to place a block against. It follows the normal unless an interaction shape overrides it. */
    face: number;
    /** `HIT_FLAG_*` bits. */
    flags: number;
    /** The index of the entity's part that was hit. */
    part: number;
    /** For a mesh, the index of the triangle, in the order that the caller listed them. */
    triangle: number;
    /** The weights of that triangle's second and third vertices. */
    barycentric: Vec2;
}

export function readHit(view: DataView, at: number): Hit {
    return {
        kind: view.getUint32(at + 0, true),
        status: view.getInt32(at + 4, true),
        distance: view.getFloat64(at + 8, true),
        point: readVec3(view, at + 16),
        normal: readVec3(view, at + 40),
        entity: view.getBigUint64(at + 64, true),
        userData: view.getBigUint64(at + 72, true),
        cell: readCell(view, at + 80),
        block: view.getUint32(at + 92, true),
        face: view.getUint32(at + 96, true),
        flags: view.getUint32(at + 100, true),
        part: view.getUint32(at + 104, true),
        triangle: view.getUint32(at + 108, true),
        barycentric: readVec2(view, at + 112),
    };
}

const keysOfHit = new Set(['kind', 'status', 'distance', 'point', 'normal', 'entity', 'userData', 'cell', 'block', 'face', 'flags', 'part', 'triangle', 'barycentric']);
export function writeHit(m: Runtime, at: number, value: Partial<Hit>): void {
    check.keys(value, keysOfHit, 'Hit');
    m.zero(at, 128);
    const view = m.view;
    if (value.kind !== undefined) view.setUint32(at + 0, check.asUint32(value.kind, 'kind'), true);
    if (value.status !== undefined) view.setInt32(at + 4, check.asInt32(value.status, 'status'), true);
    if (value.distance !== undefined) view.setFloat64(at + 8, value.distance, true);
    if (value.point !== undefined) writeVec3(m, at + 16, check.object(value.point, 'point'));
    if (value.normal !== undefined) writeVec3(m, at + 40, check.object(value.normal, 'normal'));
    if (value.entity !== undefined) view.setBigUint64(at + 64, check.asBigUint64(value.entity, 'entity'), true);
    if (value.userData !== undefined) view.setBigUint64(at + 72, check.asBigUint64(value.userData, 'userData'), true);
    if (value.cell !== undefined) writeCell(m, at + 80, check.object(value.cell, 'cell'));
    if (value.block !== undefined) view.setUint32(at + 92, check.asUint32(value.block, 'block'), true);
    if (value.face !== undefined) view.setUint32(at + 96, check.asUint32(value.face, 'face'), true);
    if (value.flags !== undefined) view.setUint32(at + 100, check.asUint32(value.flags, 'flags'), true);
    if (value.part !== undefined) view.setUint32(at + 104, check.asUint32(value.part, 'part'), true);
    if (value.triangle !== undefined) view.setUint32(at + 108, check.asUint32(value.triangle, 'triangle'), true);
    if (value.barycentric !== undefined) writeVec2(m, at + 112, check.object(value.barycentric, 'barycentric'));
}

/** A line of sight between two points, as an array element. */
export interface LineOfSight {
    /** Where it starts, such as the viewer's eye. */
    from: Vec3;
    /** The point to be seen. */
    to: Vec3;
    /** The entity that looks, which does not block this line. It may be 0, or have been removed. */
    viewer: Entity;
    /** The entity that is looked at, which does not block this line either. */
    target: Entity;
}

export function readLineOfSight(view: DataView, at: number): LineOfSight {
    return {
        from: readVec3(view, at + 0),
        to: readVec3(view, at + 24),
        viewer: view.getBigUint64(at + 48, true),
        target: view.getBigUint64(at + 56, true),
    };
}

const keysOfLineOfSight = new Set(['from', 'to', 'viewer', 'target']);
export function writeLineOfSight(m: Runtime, at: number, value: Partial<LineOfSight>): void {
    check.keys(value, keysOfLineOfSight, 'LineOfSight');
    m.zero(at, 64);
    const view = m.view;
    if (value.from !== undefined) writeVec3(m, at + 0, check.object(value.from, 'from'));
    if (value.to !== undefined) writeVec3(m, at + 24, check.object(value.to, 'to'));
    if (value.viewer !== undefined) view.setBigUint64(at + 48, check.asBigUint64(value.viewer, 'viewer'), true);
    if (value.target !== undefined) view.setBigUint64(at + 56, check.asBigUint64(value.target, 'target'), true);
}

/**
 * A grid of samples on the screen: the one in column i and row j is at `first` + (i, j) * `step`. This struct
 * never grows.
 */
export interface PixelRect {
    /** For the middles of the pixels from (x, y) on, pass (x + 0.5, y + 0.5). */
    first: Vec2;
    /** (1, 1) for every pixel. It may be larger, smaller or negative. */
    step: Vec2;
    columns: number;
    rows: number;
}

export function readPixelRect(view: DataView, at: number): PixelRect {
    return {
        first: readVec2(view, at + 0),
        step: readVec2(view, at + 16),
        columns: view.getUint32(at + 32, true),
        rows: view.getUint32(at + 36, true),
    };
}

export function writePixelRect(m: Runtime, at: number, value: PixelRect): void {
    const view = m.view;
    writeVec2(m, at + 0, check.object(value.first, 'first'));
    writeVec2(m, at + 16, check.object(value.step, 'step'));
    view.setUint32(at + 32, check.asUint32(value.columns, 'columns'), true);
    view.setUint32(at + 36, check.asUint32(value.rows, 'rows'), true);
}

/** Who is looking, and how far they can reach. Start it with `crosshairInit`. */
export interface Crosshair {
    /** `CROSSHAIR_*` bits. Default none. */
    flags: number;
    /** A block must be nearer than this. */
    blockReach: number;
    /** An entity must be nearer than this. */
    entityReach: number;
    /**
     * The entity that is looking, or 0 (the default). It is never picked, and others of its group, such as its
     * vehicle, only when the eye is inside them.
     */
    viewer: Entity;
}

export function readCrosshair(view: DataView, at: number): Crosshair {
    return {
        flags: view.getUint32(at + 4, true),
        blockReach: view.getFloat64(at + 8, true),
        entityReach: view.getFloat64(at + 16, true),
        viewer: view.getBigUint64(at + 24, true),
    };
}

const keysOfCrosshair = new Set(['flags', 'blockReach', 'entityReach', 'viewer']);
export function writeCrosshair(m: Runtime, at: number, value: Partial<Crosshair>): void {
    check.keys(value, keysOfCrosshair, 'Crosshair');
    m.succeed(m.exports.aimcast_crosshair_init(m.world, at, 32, 0));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.blockReach !== undefined) view.setFloat64(at + 8, value.blockReach, true);
    if (value.entityReach !== undefined) view.setFloat64(at + 16, value.entityReach, true);
    if (value.viewer !== undefined) view.setBigUint64(at + 24, check.asBigUint64(value.viewer, 'viewer'), true);
}

/** A line segment. This struct never grows. */
export interface Edge {
    a: Vec3;
    b: Vec3;
}

export function readEdge(view: DataView, at: number): Edge {
    return {
        a: readVec3(view, at + 0),
        b: readVec3(view, at + 24),
    };
}

/** A rectangle on the screen, border included, between two opposite corners in any order. This struct never grows. */
export interface SelectionRect {
    /** The pixel at which the drag started. */
    start: Vec2;
    /** The pixel at which it ended. */
    end: Vec2;
}

export function readSelectionRect(view: DataView, at: number): SelectionRect {
    return {
        start: readVec2(view, at + 0),
        end: readVec2(view, at + 16),
    };
}

export function writeSelectionRect(m: Runtime, at: number, value: SelectionRect): void {
    writeVec2(m, at + 0, check.object(value.start, 'start'));
    writeVec2(m, at + 16, check.object(value.end, 'end'));
}

/** What an eye is in. */
export interface EyeInfo {
    /** True in the collision shape of a block with `BLOCK_SUFFOCATES`, else false. */
    isSuffocating: boolean;
    /** The `FLUID_*` whose surface the eye is at or under. */
    fluid: number;
}

export function readEyeInfo(view: DataView, at: number): EyeInfo {
    return {
        isSuffocating: view.getUint32(at + 0, true) !== 0,
        fluid: view.getUint32(at + 4, true),
    };
}

/** How much of the past a world keeps. Start it with `historySettingsInit`. */
export interface HistorySettings {
    /** The most records to keep, from 2 up, even if they cover less than `duration`. It bounds the memory. Default 256. */
    maxRecords: number;
    /** The seconds to keep, before the newest record. 0 turns the history off. Default 1. */
    duration: number;
    /**
     * In units a second. An entity that went faster than this from one record to the next has teleported: it is never
     * found between the two places. It may be infinite. Default 100 m/s.
     */
    teleportSpeed: number;
}

export function readHistorySettings(view: DataView, at: number): HistorySettings {
    return {
        maxRecords: view.getUint32(at + 4, true),
        duration: view.getFloat64(at + 8, true),
        teleportSpeed: view.getFloat64(at + 16, true),
    };
}

const keysOfHistorySettings = new Set(['maxRecords', 'duration', 'teleportSpeed']);
export function writeHistorySettings(m: Runtime, at: number, value: Partial<HistorySettings>): void {
    check.keys(value, keysOfHistorySettings, 'HistorySettings');
    m.succeed(m.exports.aimcast_history_settings_init(m.world, at, 24));
    const view = m.view;
    if (value.maxRecords !== undefined) view.setUint32(at + 4, check.asUint32(value.maxRecords, 'maxRecords'), true);
    if (value.duration !== undefined) view.setFloat64(at + 8, value.duration, true);
    if (value.teleportSpeed !== undefined) view.setFloat64(at + 16, value.teleportSpeed, true);
}

/** What a world's history holds. */
export interface HistoryInfo {
    /** The earliest time that a query can ask about, or 0 if there is no record. */
    oldestTime: number;
    /** The latest time that a query can ask about, or 0 if there is no record. */
    newestTime: number;
    /** The history's memory. `WorldStats.bytes` includes it. */
    bytes: bigint;
    recordCount: number;
    /** True if the history is on, else false. */
    isEnabled: boolean;
}

export function readHistoryInfo(view: DataView, at: number): HistoryInfo {
    return {
        oldestTime: view.getFloat64(at + 0, true),
        newestTime: view.getFloat64(at + 8, true),
        bytes: view.getBigUint64(at + 16, true),
        recordCount: view.getUint32(at + 24, true),
        isEnabled: view.getUint32(at + 28, true) !== 0,
    };
}

/** Where and when an entity was nearest to a point. */
export interface ClosestPoint {
    /** 0 inside the entity. It is infinite, and the other fields are 0, if the filter did not see the entity at all. */
    distance: number;
    /** The entity's nearest point. */
    point: Vec3;
    /** When it was nearest, or 0 without `FILTER_REWIND`. */
    time: number;
    /** The index of the nearest part. */
    part: number;
}

export function readClosestPoint(view: DataView, at: number): ClosestPoint {
    return {
        distance: view.getFloat64(at + 0, true),
        point: readVec3(view, at + 8),
        time: view.getFloat64(at + 32, true),
        part: view.getUint32(at + 40, true),
    };
}

/**
 * Where a player is, and what they do in this frame. Start it with `playerInit`, and fill in the fields that your
 * calls use.
 */
export interface Player {
    /**
     * `ACTION_*` bits, set in the frame when the button goes down. Of `INTERRUPT`, `LOCK_TO`, `UNLOCK` and `LOCK`,
     * only the first that applies is taken. A switch is served after it.
     */
    actions: number;
    /**
     * The position of the pawn, which is the player's character. Distances are measured from here, and the sweep
     * starts here.
     */
    position: Vec3;
    /** The last frame's previewed or assisted entity, or 0. It keeps its place until it is clearly beaten. */
    favorite: Entity;
    /** Seconds since the last frame. */
    dt: number;
    /** For switching: the stick, from -1 to 1, with x right and y up. */
    stick: Vec2;
    /** For switching: the degrees that the mouse would have turned the view in this frame, with x right and y up. */
    mouse: Vec2;
    /** The way that the pawn faces. Unless it is zero, a lock that fails recentres the view along it. */
    facing: Vec3;
    /**
     * For steering and the rig: from `position` to the point that the camera turns about. In first person, that is the
     * eye.
     */
    pivotOffset: Vec3;
    /** For steering and the rig: the view's present angles, as the host counts them. */
    yaw: number;
    pitch: number;
    /** The degrees that the player's input adds to those angles in this frame. */
    lookYaw: number;
    lookPitch: number;
    /** For aim assist: how far the movement stick is pushed, from 0 to 1. */
    movement: number;
    /**
     * The player's own aim: unless it is zero, they aim along this and not along the camera. Angles and sight are then
     * measured from `position` plus `aimOffset`, and the camera decides only what is on screen.
     */
    aimDirection: Vec3;
    /** From `position` to the eye or the muzzle that the player's own aim starts at. */
    aimOffset: Vec3;
    /**
     * Unless it is zero, the player aims within the plane with this normal, from `position` plus `aimOffset`, and
     * heights above that plane do not count. With no `aimDirection`, they aim along `facing`, or else along the
     * camera.
     */
    planeNormal: Vec3;
    /** The pawn's velocity, in units a second. */
    velocity: Vec3;
    /**
     * If it is above 0: the seconds of real time since the last frame, which time the gestures in place of `dt`. Set
     * it in a game with slow motion or pauses, or a slow drift of the mouse adds up to a flick.
     */
    realDt: number;
    /** For aim assist: from 0 at the hip to 1 when aiming down the sights. */
    aiming: number;
    /**
     * For the snap: the seconds for which the player has been aiming down the sights, this frame included; 0 at the
     * hip.
     */
    aimingTime: number;
    /** For `ACTION_LOCK_TO`: the entity. */
    target: Entity;
    /** For `ACTION_LOCK_TO`: one of its lock points. Default `NO_LOCK_POINT`, for the best. */
    targetLockPoint: number;
}

export function readPlayer(view: DataView, at: number): Player {
    return {
        actions: view.getUint32(at + 4, true),
        position: readVec3(view, at + 8),
        favorite: view.getBigUint64(at + 32, true),
        dt: view.getFloat64(at + 40, true),
        stick: readVec2(view, at + 48),
        mouse: readVec2(view, at + 64),
        facing: readVec3(view, at + 80),
        pivotOffset: readVec3(view, at + 104),
        yaw: view.getFloat64(at + 128, true),
        pitch: view.getFloat64(at + 136, true),
        lookYaw: view.getFloat64(at + 144, true),
        lookPitch: view.getFloat64(at + 152, true),
        movement: view.getFloat64(at + 160, true),
        aimDirection: readVec3(view, at + 168),
        aimOffset: readVec3(view, at + 192),
        planeNormal: readVec3(view, at + 216),
        velocity: readVec3(view, at + 240),
        realDt: view.getFloat64(at + 264, true),
        aiming: view.getFloat64(at + 272, true),
        aimingTime: view.getFloat64(at + 280, true),
        target: view.getBigUint64(at + 288, true),
        targetLockPoint: view.getUint32(at + 296, true),
    };
}

const keysOfPlayer = new Set(['actions', 'position', 'favorite', 'dt', 'stick', 'mouse', 'facing', 'pivotOffset', 'yaw', 'pitch', 'lookYaw', 'lookPitch', 'movement', 'aimDirection', 'aimOffset', 'planeNormal', 'velocity', 'realDt', 'aiming', 'aimingTime', 'target', 'targetLockPoint']);
export function writePlayer(m: Runtime, at: number, value: Partial<Player>): void {
    check.keys(value, keysOfPlayer, 'Player');
    m.succeed(m.exports.aimcast_player_init(at, 304));
    const view = m.view;
    if (value.actions !== undefined) view.setUint32(at + 4, check.asUint32(value.actions, 'actions'), true);
    if (value.position !== undefined) writeVec3(m, at + 8, check.object(value.position, 'position'));
    if (value.favorite !== undefined) view.setBigUint64(at + 32, check.asBigUint64(value.favorite, 'favorite'), true);
    if (value.dt !== undefined) view.setFloat64(at + 40, value.dt, true);
    if (value.stick !== undefined) writeVec2(m, at + 48, check.object(value.stick, 'stick'));
    if (value.mouse !== undefined) writeVec2(m, at + 64, check.object(value.mouse, 'mouse'));
    if (value.facing !== undefined) writeVec3(m, at + 80, check.object(value.facing, 'facing'));
    if (value.pivotOffset !== undefined) writeVec3(m, at + 104, check.object(value.pivotOffset, 'pivotOffset'));
    if (value.yaw !== undefined) view.setFloat64(at + 128, value.yaw, true);
    if (value.pitch !== undefined) view.setFloat64(at + 136, value.pitch, true);
    if (value.lookYaw !== undefined) view.setFloat64(at + 144, value.lookYaw, true);
    if (value.lookPitch !== undefined) view.setFloat64(at + 152, value.lookPitch, true);
    if (value.movement !== undefined) view.setFloat64(at + 160, value.movement, true);
    if (value.aimDirection !== undefined) writeVec3(m, at + 168, check.object(value.aimDirection, 'aimDirection'));
    if (value.aimOffset !== undefined) writeVec3(m, at + 192, check.object(value.aimOffset, 'aimOffset'));
    if (value.planeNormal !== undefined) writeVec3(m, at + 216, check.object(value.planeNormal, 'planeNormal'));
    if (value.velocity !== undefined) writeVec3(m, at + 240, check.object(value.velocity, 'velocity'));
    if (value.realDt !== undefined) view.setFloat64(at + 264, value.realDt, true);
    if (value.aiming !== undefined) view.setFloat64(at + 272, value.aiming, true);
    if (value.aimingTime !== undefined) view.setFloat64(at + 280, value.aimingTime, true);
    if (value.target !== undefined) view.setBigUint64(at + 288, check.asBigUint64(value.target, 'target'), true);
    if (value.targetLockPoint !== undefined) view.setUint32(at + 296, check.asUint32(value.targetLockPoint, 'targetLockPoint'), true);
}

/**
 * Lets the host check sight against walls that the world does not hold. Start it as all zeros, aligned to 8 bytes,
 * and keep one for each player. It has no pointers, so it may be copied. This struct never grows.
 *
 * Pass it to a query. Then take the query's traces with `sightRequests`, and give each outcome to `sightAnswer`. A
 * line counts as clear when both the world and the host find it so.
 *
 * At once (`maxAge` 0): while there were requests, answer them and repeat the same call. A call that makes
 * requests finds nothing and leaves the lock alone, so the last one gives just what built-in sight would.
 *
 * Late (`maxAge` above 0): set `time`, make the frame's queries once, start the traces, and answer them whenever
 * they end. Queries go by the answers so far, and a lock or a switch waits for those that it needs.
 */
export interface Sight {
    /** Your clock, in seconds. Read only if `maxAge` is above 0. Move it on by more than `maxAge` at a camera cut. */
    time: number;
    /** For how long after its request an answer is used. 0.5 suits answers that take up to 0.3 s. */
    maxAge: number;
    /** Set by each query: true if answers still to come could change its result, else false. */
    isWaiting: boolean;
    /** The library's own. */
    opaque: BigUint64Array;
}

export function readSight(view: DataView, at: number): Sight {
    return {
        time: view.getFloat64(at + 0, true),
        maxAge: view.getFloat64(at + 8, true),
        isWaiting: view.getUint32(at + 16, true) !== 0,
        opaque: new BigUint64Array(view.buffer, at + 24, 1533).slice(),
    };
}

export function writeSight(m: Runtime, at: number, value: Sight): void {
    m.zero(at, 12288);
    const view = m.view;
    view.setFloat64(at + 0, value.time, true);
    view.setFloat64(at + 8, value.maxAge, true);
    view.setUint32(at + 16, check.asBit(value.isWaiting, 'isWaiting'), true);
    new BigUint64Array(view.buffer, at + 24, 1533).set(check.sized(value.opaque, 1533, 'opaque'));
}

/** A line for the host to trace. Ignore the player's own body, and the entity itself. */
export interface SightRequest {
    /** For `sightAnswer`. Never 0. */
    ticket: number;
    /** The lock point that is looked at, or `NO_LOCK_POINT` for another point of the entity. */
    lockPoint: number;
    entity: Entity;
    userData: bigint;
    /** The start of the trace: where the ray of the point's pixel starts, or the origin of the player's own aim. */
    from: Vec3;
    /** The end of the trace, on or in the entity. */
    to: Vec3;
}

export function readSightRequest(view: DataView, at: number): SightRequest {
    return {
        ticket: view.getUint32(at + 0, true),
        lockPoint: view.getUint32(at + 4, true),
        entity: view.getBigUint64(at + 8, true),
        userData: view.getBigUint64(at + 16, true),
        from: readVec3(view, at + 24),
        to: readVec3(view, at + 48),
    };
}

/**
 * How targets are chosen, held and switched. Start it with `lockSettingsPreset`, or with `lockSettingsInit` for
 * the defaults.
 *
 * A distance is from the pawn to the nearest point of the entity. The candidate with the least score wins: the
 * ranking's angle, plus `distanceWeight` times its distance in metres, less `priorityWeight` times its priority.
 */
export interface LockSettings {
    /** `LOCK_*` bits. Default none. */
    flags: number;
    /** A `GATHER_*`. Default the cone. */
    gather: number;
    /** A `RANK_*`. Default the silhouette. */
    rank: number;
    /** The layers on which entities that block sight hide a target. Default all. */
    sightLayers: number;
    /** Nothing nearer is captured. Default 0. */
    minDistance: number;
    /** Nothing farther is captured. Default 20 m; may be infinite. */
    captureDistance: number;
    /** A lock breaks past this, or past the sweep's reach if that is more. At least `captureDistance`. Default 25 m. */
    breakDistance: number;
    /** From the aim to the cone's side, up to 180. Default 45. */
    coneAngle: number;
    /** Default 2 m. At 0, the sweep is a ray. */
    sweepRadius: number;
    /** Degrees for each metre. Default 0. */
    distanceWeight: number;
    /** Degrees for each unit of an entity's priority; it weighs lock points against each other too. Default 10. */
    priorityWeight: number;
    /** The head start of `Player.favorite`, in degrees. It also stays in range up to `breakDistance`. Default 2. */
    stickiness: number;
    /** For how long a target may stay hidden. Default 1.5; may be infinite. */
    graceTime: number;
    /** How far the stick must be pushed to switch, up to 1. It must return halfway to switch again. Default 0.6. */
    switchThreshold: number;
    /** The degrees of quick mouse travel that switch. Default 8; infinite for never. */
    flickAngle: number;
    /**
     * How far on the screen the next target may lie from the direction of the push, up to 90. When switching by
     * bearing, the greatest step to a target that is off screen or behind the pawn. Default 60.
     */
    switchAngle: number;
    /** The least time from a capture or a switch to the next switch. Default 0.2. */
    switchDelay: number;
    /** For how long a lock that fails recentres the view. Default 0.6; 0 for never. */
    recenterTime: number;
    /** The `BLOCK_SHAPE_*` by which blocks hide a target. Default the visual shape, which sees through glass. */
    sightShape: number;
    /** A `LOOK_*`: what look input does during a lock. Default `LOOK_SWITCHES`. */
    lockedLook: number;
    /** An entity this near is never behind, off screen or outside the cone. Default 0, for none. */
    closeDistance: number;
    /**
     * For `RANK_MELEE`: the degrees that are added to the score each time the distance grows by a factor of e. Default
     * 6.
     */
    nearnessWeight: number;
    /** For `RANK_MELEE`: what a degree of pitch counts for, against a degree of yaw. Default 0.15. */
    pitchWeight: number;
}

export function readLockSettings(view: DataView, at: number): LockSettings {
    return {
        flags: view.getUint32(at + 4, true),
        gather: view.getUint32(at + 8, true),
        rank: view.getUint32(at + 12, true),
        sightLayers: view.getUint32(at + 16, true),
        minDistance: view.getFloat64(at + 24, true),
        captureDistance: view.getFloat64(at + 32, true),
        breakDistance: view.getFloat64(at + 40, true),
        coneAngle: view.getFloat64(at + 48, true),
        sweepRadius: view.getFloat64(at + 56, true),
        distanceWeight: view.getFloat64(at + 64, true),
        priorityWeight: view.getFloat64(at + 72, true),
        stickiness: view.getFloat64(at + 80, true),
        graceTime: view.getFloat64(at + 88, true),
        switchThreshold: view.getFloat64(at + 96, true),
        flickAngle: view.getFloat64(at + 104, true),
        switchAngle: view.getFloat64(at + 112, true),
        switchDelay: view.getFloat64(at + 120, true),
        recenterTime: view.getFloat64(at + 128, true),
        sightShape: view.getUint32(at + 136, true),
        lockedLook: view.getUint32(at + 140, true),
        closeDistance: view.getFloat64(at + 144, true),
        nearnessWeight: view.getFloat64(at + 152, true),
        pitchWeight: view.getFloat64(at + 160, true),
    };
}

const keysOfLockSettings = new Set(['flags', 'gather', 'rank', 'sightLayers', 'minDistance', 'captureDistance', 'breakDistance', 'coneAngle', 'sweepRadius', 'distanceWeight', 'priorityWeight', 'stickiness', 'graceTime', 'switchThreshold', 'flickAngle', 'switchAngle', 'switchDelay', 'recenterTime', 'sightShape', 'lockedLook', 'closeDistance', 'nearnessWeight', 'pitchWeight']);
export function writeLockSettings(m: Runtime, at: number, value: Partial<LockSettings>): void {
    check.keys(value, keysOfLockSettings, 'LockSettings');
    m.succeed(m.exports.aimcast_lock_settings_init(m.world, at, 168));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.gather !== undefined) view.setUint32(at + 8, check.asUint32(value.gather, 'gather'), true);
    if (value.rank !== undefined) view.setUint32(at + 12, check.asUint32(value.rank, 'rank'), true);
    if (value.sightLayers !== undefined) view.setUint32(at + 16, check.asUint32(value.sightLayers, 'sightLayers'), true);
    if (value.minDistance !== undefined) view.setFloat64(at + 24, value.minDistance, true);
    if (value.captureDistance !== undefined) view.setFloat64(at + 32, value.captureDistance, true);
    if (value.breakDistance !== undefined) view.setFloat64(at + 40, value.breakDistance, true);
    if (value.coneAngle !== undefined) view.setFloat64(at + 48, value.coneAngle, true);
    if (value.sweepRadius !== undefined) view.setFloat64(at + 56, value.sweepRadius, true);
    if (value.distanceWeight !== undefined) view.setFloat64(at + 64, value.distanceWeight, true);
    if (value.priorityWeight !== undefined) view.setFloat64(at + 72, value.priorityWeight, true);
    if (value.stickiness !== undefined) view.setFloat64(at + 80, value.stickiness, true);
    if (value.graceTime !== undefined) view.setFloat64(at + 88, value.graceTime, true);
    if (value.switchThreshold !== undefined) view.setFloat64(at + 96, value.switchThreshold, true);
    if (value.flickAngle !== undefined) view.setFloat64(at + 104, value.flickAngle, true);
    if (value.switchAngle !== undefined) view.setFloat64(at + 112, value.switchAngle, true);
    if (value.switchDelay !== undefined) view.setFloat64(at + 120, value.switchDelay, true);
    if (value.recenterTime !== undefined) view.setFloat64(at + 128, value.recenterTime, true);
    if (value.sightShape !== undefined) view.setUint32(at + 136, check.asUint32(value.sightShape, 'sightShape'), true);
    if (value.lockedLook !== undefined) view.setUint32(at + 140, check.asUint32(value.lockedLook, 'lockedLook'), true);
    if (value.closeDistance !== undefined) view.setFloat64(at + 144, value.closeDistance, true);
    if (value.nearnessWeight !== undefined) view.setFloat64(at + 152, value.nearnessWeight, true);
    if (value.pitchWeight !== undefined) view.setFloat64(at + 160, value.pitchWeight, true);
}

/** An entity, as a lock would judge it. */
export interface Candidate {
    entity: Entity;
    userData: bigint;
    /**
     * Its best lock point in view, or its best lock point if only its body shows. If it has none, `NO_LOCK_POINT` or
     * `ANCHOR_POINT`. If it is not in view, `NO_LOCK_POINT`.
     */
    lockPoint: number;
    /** `REASON_NONE` for the winner, or else why it is not. */
    reason: number;
    /** The position of that lock point, or else the middle of the entity's bounds or its anchor. */
    position: Vec3;
    /** Degrees from the aim to the entity, as the ranking measures them. `RANK_FIRST` measures to its position. */
    angle: number;
    /** The distance from the pawn to the entity's nearest point. */
    distance: number;
    /** The candidate with the least score wins. */
    score: number;
    /** A point of the entity that is in view, to shoot at. For an entity that is not in view, it is `position`. */
    aimPoint: Vec3;
}

export function readCandidate(view: DataView, at: number): Candidate {
    return {
        entity: view.getBigUint64(at + 0, true),
        userData: view.getBigUint64(at + 8, true),
        lockPoint: view.getUint32(at + 16, true),
        reason: view.getUint32(at + 20, true),
        position: readVec3(view, at + 24),
        angle: view.getFloat64(at + 48, true),
        distance: view.getFloat64(at + 56, true),
        score: view.getFloat64(at + 64, true),
        aimPoint: readVec3(view, at + 72),
    };
}

/**
 * The whole state of one player's lock. All zeros is unlocked. It has no pointers: copy it to save it or roll it
 * back. Read `entity` and `lockPoint` freely, but change it only through the library, which refuses one that the
 * host has edited. This struct never grows.
 */
export interface Lock {
    /** The target, or 0. */
    entity: Entity;
    /** If there is a target: the index of its lock point, `NO_LOCK_POINT` for its centre, or `ANCHOR_POINT`. */
    lockPoint: number;
    /** The library's own, like `opaque`. */
    checksum: number;
    opaque: BigUint64Array;
}

export function readLock(view: DataView, at: number): Lock {
    return {
        entity: view.getBigUint64(at + 0, true),
        lockPoint: view.getUint32(at + 8, true),
        checksum: view.getUint32(at + 12, true),
        opaque: new BigUint64Array(view.buffer, at + 16, 30).slice(),
    };
}

export function writeLock(m: Runtime, at: number, value: Lock): void {
    const view = m.view;
    view.setBigUint64(at + 0, check.asBigUint64(value.entity, 'entity'), true);
    view.setUint32(at + 8, check.asUint32(value.lockPoint, 'lockPoint'), true);
    view.setUint32(at + 12, check.asUint32(value.checksum, 'checksum'), true);
    new BigUint64Array(view.buffer, at + 16, 30).set(check.sized(value.opaque, 30, 'opaque'));
}

/** What an update did, and how the lock now stands. */
export interface LockReport {
    /** An `EVENT_*`. */
    event: number;
    /** A `REASON_*`. When the lock switches by itself, this is why the last target was lost. */
    reason: number;
    /** `REPORT_*` bits. */
    flags: number;
    /** The target's lock point, `NO_LOCK_POINT` or `ANCHOR_POINT`. */
    lockPoint: number;
    /** The target, or 0. */
    entity: Entity;
    userData: bigint;
    /** The target of the report before this one, or 0. It may have been removed. */
    previous: Entity;
    previousUserData: bigint;
    /** Where the lock sits: at the target's lock point, or else at its centre or its anchor. */
    position: Vec3;
    /** From the pawn to the target's nearest point. */
    distance: number;
    /** For how long the target has been out of sight. */
    hiddenTime: number;
    /**
     * A point of the target that is in view, to shoot at: `position` if that shows. While the target is hidden, or the
     * host has yet to say, it is `position` too.
     */
    aimPoint: Vec3;
    /** The yaw from the pawn to `position`, from -180 to 180, for facing and strafing. 0 if there is no target. */
    bearing: number;
    /** The player's `lookYaw` and `lookPitch` if the view should take them in this frame, and otherwise 0. */
    lookYaw: number;
    lookPitch: number;
    /** With `LOCK_PREVIEW`, while nothing is locked: what the lock button would capture, or 0. */
    preview: Entity;
    previewUserData: bigint;
    /** Where that lock would sit. */
    previewPosition: Vec3;
    /** Its lock point, in the same way as `lockPoint`. */
    previewLockPoint: number;
    /** The `ACTION_*` bit that the event answers, or 0 if a gesture or the lock's own rules caused it. */
    action: number;
}

export function readLockReport(view: DataView, at: number): LockReport {
    return {
        event: view.getUint32(at + 0, true),
        reason: view.getUint32(at + 4, true),
        flags: view.getUint32(at + 8, true),
        lockPoint: view.getUint32(at + 12, true),
        entity: view.getBigUint64(at + 16, true),
        userData: view.getBigUint64(at + 24, true),
        previous: view.getBigUint64(at + 32, true),
        previousUserData: view.getBigUint64(at + 40, true),
        position: readVec3(view, at + 48),
        distance: view.getFloat64(at + 72, true),
        hiddenTime: view.getFloat64(at + 80, true),
        aimPoint: readVec3(view, at + 88),
        bearing: view.getFloat64(at + 112, true),
        lookYaw: view.getFloat64(at + 120, true),
        lookPitch: view.getFloat64(at + 128, true),
        preview: view.getBigUint64(at + 136, true),
        previewUserData: view.getBigUint64(at + 144, true),
        previewPosition: readVec3(view, at + 152),
        previewLockPoint: view.getUint32(at + 176, true),
        action: view.getUint32(at + 180, true),
    };
}

/** Where to draw a target's marker, or the arrow that points to it. */
export interface Marker {
    /** `PROJECTION_*` bits. Draw a marker if the point is on screen, and an arrow if it is not. */
    flags: number;
    /** The point's pixel. One that is off screen or in the margin is brought to the margin's inner edge. */
    pixel: Vec2;
    /** The unit direction from the middle of the viewport toward the point, along the pixel axes; zero at the middle. */
    direction: Vec2;
    /** Half the longest side of the entity's bounds, in pixels, at most half the viewport's diagonal. */
    radius: number;
    /** The point in the world. */
    position: Vec3;
}

export function readMarker(view: DataView, at: number): Marker {
    return {
        flags: view.getUint32(at + 0, true),
        pixel: readVec2(view, at + 8),
        direction: readVec2(view, at + 24),
        radius: view.getFloat64(at + 40, true),
        position: readVec3(view, at + 48),
    };
}

/** How the view follows a lock. Start it with `steerSettingsInit`. */
export interface SteerSettings {
    /** Where on the screen the target is brought, from -1 to 1 with x right and y up. Default (0, 0), the crosshair. */
    anchor: Vec2;
    /**
     * If the line from the camera to the target would pass this close to the pivot, the target is shown above the
     * anchor, clear of the pawn's head. First-person and shoulder cameras are not affected. Default 0.5 m; 0 for
     * never.
     */
    bodyRadius: number;
    /** The seconds in which the remaining angle halves. Default 0.07; 0 for as fast as `maxSpeed` allows. */
    halfLife: number;
    /** In degrees a second, for yaw and for pitch. Default 540; may be infinite. */
    maxSpeed: number;
    /** The most that the view is steered above the horizontal, and below it: up to 90. Default 50 and 60. */
    maxLookUp: number;
    maxLookDown: number;
    /** How far below the horizontal the view looks after recentring. Default 10. */
    restLookDown: number;
    /**
     * Yaw does not change while the target is this close to the vertical line through the pivot, or nearly overhead,
     * and follows fully from twice as far. Default 0.3 m.
     */
    deadZone: number;
}

export function readSteerSettings(view: DataView, at: number): SteerSettings {
    return {
        anchor: readVec2(view, at + 8),
        bodyRadius: view.getFloat64(at + 24, true),
        halfLife: view.getFloat64(at + 32, true),
        maxSpeed: view.getFloat64(at + 40, true),
        maxLookUp: view.getFloat64(at + 48, true),
        maxLookDown: view.getFloat64(at + 56, true),
        restLookDown: view.getFloat64(at + 64, true),
        deadZone: view.getFloat64(at + 72, true),
    };
}

const keysOfSteerSettings = new Set(['anchor', 'bodyRadius', 'halfLife', 'maxSpeed', 'maxLookUp', 'maxLookDown', 'restLookDown', 'deadZone']);
export function writeSteerSettings(m: Runtime, at: number, value: Partial<SteerSettings>): void {
    check.keys(value, keysOfSteerSettings, 'SteerSettings');
    m.succeed(m.exports.aimcast_steer_settings_init(m.world, at, 80));
    const view = m.view;
    if (value.anchor !== undefined) writeVec2(m, at + 8, check.object(value.anchor, 'anchor'));
    if (value.bodyRadius !== undefined) view.setFloat64(at + 24, value.bodyRadius, true);
    if (value.halfLife !== undefined) view.setFloat64(at + 32, value.halfLife, true);
    if (value.maxSpeed !== undefined) view.setFloat64(at + 40, value.maxSpeed, true);
    if (value.maxLookUp !== undefined) view.setFloat64(at + 48, value.maxLookUp, true);
    if (value.maxLookDown !== undefined) view.setFloat64(at + 56, value.maxLookDown, true);
    if (value.restLookDown !== undefined) view.setFloat64(at + 64, value.restLookDown, true);
    if (value.deadZone !== undefined) view.setFloat64(at + 72, value.deadZone, true);
}

/** The view for this frame. Angles are as the host counts them. */
export interface Steering {
    /** A `STEER_*`. */
    mode: number;
    /** The player's angles plus this frame's turn, the short way round. They are not wrapped. */
    yaw: number;
    pitch: number;
    /**
     * The degrees that are still to go. If the target cannot be brought to the anchor, because it is too close or past
     * a pitch limit, this settles at the angle between the two and not at 0.
     */
    remaining: number;
    /** The yaw from the pawn to the target, for turning the pawn; within 180 of `yaw`, and `yaw` if there is none. */
    bearing: number;
}

export function readSteering(view: DataView, at: number): Steering {
    return {
        mode: view.getUint32(at + 0, true),
        yaw: view.getFloat64(at + 8, true),
        pitch: view.getFloat64(at + 16, true),
        remaining: view.getFloat64(at + 24, true),
        bearing: view.getFloat64(at + 32, true),
    };
}

/**
 * A third-person camera, and how it frames a fight. Start it with `rigSettingsPreset` or `rigSettingsInit`, then
 * describe your own lens, boom and pawn. Any field may change from one frame to the next.
 */
export interface RigSettings {
    /** `RIG_*` bits. Default `RIG_COLLIDE`. */
    flags: number;
    /** What `fov` spans: `LENS_VERTICAL_FOV`, the default, or `LENS_HORIZONTAL_FOV`. */
    lens: number;
    /** An entity stops the camera only if it is on one of these layers. Default all. */
    collisionLayers: number;
    /** The player's own entity, or 0. Like the target, it never stops the camera. */
    pawn: Entity;
    /**
     * A collision that the host found: how far its trace got along the last view's line from `pivot` to
     * `wantedPosition`. The whole length or more means that nothing is in the way. Set it in every frame, or leave it
     * at the default, infinite.
     */
    clearDistance: number;
    /** The camera's full field of view, under 180. Default 50. */
    fov: number;
    /** The viewport's width over its height. Default 16/9. */
    aspect: number;
    /**
     * From the pivot back to the camera, at rest; 0 for first person. An entity's `cameraDistance` takes its place
     * while that entity is the target. Default 4 m.
     */
    boom: number;
    /** The camera's offset from the end of the boom, with x right and y up. Default (0, 0). */
    shoulder: Vec2;
    /**
     * Camera lag: the seconds in which the pivot halves its distance from `player.position + player.pivot_offset`. A
     * host that lags the pivot itself gives its own figure here; for a lag speed, that is 0.693 / speed. Default 0.06;
     * 0 for none, or if `pivotOffset` already includes the lag.
     */
    pivotHalfLife: number;
    /** The pawn's size. Default 1.8 m and 0.3 m. */
    pawnHeight: number;
    pawnRadius: number;
    /** How far the pawn's feet are below `player.position`: the capsule's half height, in Unreal. Default 0. */
    feetDepth: number;
    /** The seconds in which the camera covers half of a small turn, from rest. Default 0.14. */
    halfLife: number;
    /** In degrees a second, for each angle. Default 450; may be infinite, or 0 for a camera that never turns. */
    maxSpeed: number;
    /**
     * How far the camera aims ahead of a moving target, from 0 to 4. At 0 it trails the target, at the default of 1 it
     * keeps up, and above that it leaves room in front.
     */
    lookAhead: number;
    /**
     * How far a lock point may sway about its entity, either way, without moving the camera. It grows in proportion
     * for a point that is further from its entity's position than `pawnHeight`. Default 0.35 m; 0 to follow the point
     * exactly.
     */
    sway: number;
    /** How far below the horizontal the orbit looks when nothing needs another pitch. Default 16. */
    restLookDown: number;
    /** The most that the camera is turned above the horizontal, and below it: up to 90. Default 50 and 60. */
    maxLookUp: number;
    maxLookDown: number;
    /** The most that the view tilts away from the orbit's pitch, up to 90. Default 40; 0 for a host that cannot tilt. */
    maxTilt: number;
    /** The longest that the boom grows to fit a high target. Default 18 m; 0 for never. */
    maxBoom: number;
    /**
     * How far the target may be above or below the middle of the screen before the pitch changes, as a fraction of
     * half the screen's height. Default 0.7; 0 keeps it at the crosshair.
     */
    deadZone: number;
    /** The fraction of half the screen's height that is kept free at its top and bottom, up to 0.9. Default 0.12. */
    screenMargin: number;
    /** From 0 to 1: how far the boom and tilt go to keep the pawn on screen from the knees up. Default 1. */
    pawnWeight: number;
    /**
     * If the pawn would cover the target, the camera swings aside until its line of sight is this many `pawnRadius`
     * from the pawn's axis. Default 1.5; 0 for never.
     */
    pawnClearance: number;
    /**
     * The camera is not taken lower than this above the pawn's feet. Default 0.35 m. Make it negative for a pawn that
     * flies, or to let the camera slide along the floor by collision.
     */
    floorClearance: number;
    /** The radius of the camera's sphere, for `RIG_COLLIDE`. Default 0.25 m. */
    collisionRadius: number;
    /** The seconds in which the boom gets halfway back after a collision, or after growing. Default 0.35. */
    recoveryHalfLife: number;
    /**
     * With `RIG_COLLIDE`: the camera stays out behind a pillar that it will have passed within this many seconds, up
     * to 10. It never stays for more than twice as long. Default 0.6; 0 to come in for everything.
     */
    occlusionTime: number;
}

export function readRigSettings(view: DataView, at: number): RigSettings {
    return {
        flags: view.getUint32(at + 4, true),
        lens: view.getUint32(at + 8, true),
        collisionLayers: view.getUint32(at + 12, true),
        pawn: view.getBigUint64(at + 16, true),
        clearDistance: view.getFloat64(at + 24, true),
        fov: view.getFloat64(at + 32, true),
        aspect: view.getFloat64(at + 40, true),
        boom: view.getFloat64(at + 48, true),
        shoulder: readVec2(view, at + 56),
        pivotHalfLife: view.getFloat64(at + 72, true),
        pawnHeight: view.getFloat64(at + 80, true),
        pawnRadius: view.getFloat64(at + 88, true),
        feetDepth: view.getFloat64(at + 96, true),
        halfLife: view.getFloat64(at + 104, true),
        maxSpeed: view.getFloat64(at + 112, true),
        lookAhead: view.getFloat64(at + 120, true),
        sway: view.getFloat64(at + 128, true),
        restLookDown: view.getFloat64(at + 136, true),
        maxLookUp: view.getFloat64(at + 144, true),
        maxLookDown: view.getFloat64(at + 152, true),
        maxTilt: view.getFloat64(at + 160, true),
        maxBoom: view.getFloat64(at + 168, true),
        deadZone: view.getFloat64(at + 176, true),
        screenMargin: view.getFloat64(at + 184, true),
        pawnWeight: view.getFloat64(at + 192, true),
        pawnClearance: view.getFloat64(at + 200, true),
        floorClearance: view.getFloat64(at + 208, true),
        collisionRadius: view.getFloat64(at + 216, true),
        recoveryHalfLife: view.getFloat64(at + 224, true),
        occlusionTime: view.getFloat64(at + 232, true),
    };
}

const keysOfRigSettings = new Set(['flags', 'lens', 'collisionLayers', 'pawn', 'clearDistance', 'fov', 'aspect', 'boom', 'shoulder', 'pivotHalfLife', 'pawnHeight', 'pawnRadius', 'feetDepth', 'halfLife', 'maxSpeed', 'lookAhead', 'sway', 'restLookDown', 'maxLookUp', 'maxLookDown', 'maxTilt', 'maxBoom', 'deadZone', 'screenMargin', 'pawnWeight', 'pawnClearance', 'floorClearance', 'collisionRadius', 'recoveryHalfLife', 'occlusionTime']);
export function writeRigSettings(m: Runtime, at: number, value: Partial<RigSettings>): void {
    check.keys(value, keysOfRigSettings, 'RigSettings');
    m.succeed(m.exports.aimcast_rig_settings_init(m.world, at, 240));
    const view = m.view;
    if (value.flags !== undefined) view.setUint32(at + 4, check.asUint32(value.flags, 'flags'), true);
    if (value.lens !== undefined) view.setUint32(at + 8, check.asUint32(value.lens, 'lens'), true);
    if (value.collisionLayers !== undefined) view.setUint32(at + 12, check.asUint32(value.collisionLayers, 'collisionLayers'), true);
    if (value.pawn !== undefined) view.setBigUint64(at + 16, check.asBigUint64(value.pawn, 'pawn'), true);
    if (value.clearDistance !== undefined) view.setFloat64(at + 24, value.clearDistance, true);
    if (value.fov !== undefined) view.setFloat64(at + 32, value.fov, true);
    if (value.aspect !== undefined) view.setFloat64(at + 40, value.aspect, true);
    if (value.boom !== undefined) view.setFloat64(at + 48, value.boom, true);
    if (value.shoulder !== undefined) writeVec2(m, at + 56, check.object(value.shoulder, 'shoulder'));
    if (value.pivotHalfLife !== undefined) view.setFloat64(at + 72, value.pivotHalfLife, true);
    if (value.pawnHeight !== undefined) view.setFloat64(at + 80, value.pawnHeight, true);
    if (value.pawnRadius !== undefined) view.setFloat64(at + 88, value.pawnRadius, true);
    if (value.feetDepth !== undefined) view.setFloat64(at + 96, value.feetDepth, true);
    if (value.halfLife !== undefined) view.setFloat64(at + 104, value.halfLife, true);
    if (value.maxSpeed !== undefined) view.setFloat64(at + 112, value.maxSpeed, true);
    if (value.lookAhead !== undefined) view.setFloat64(at + 120, value.lookAhead, true);
    if (value.sway !== undefined) view.setFloat64(at + 128, value.sway, true);
    if (value.restLookDown !== undefined) view.setFloat64(at + 136, value.restLookDown, true);
    if (value.maxLookUp !== undefined) view.setFloat64(at + 144, value.maxLookUp, true);
    if (value.maxLookDown !== undefined) view.setFloat64(at + 152, value.maxLookDown, true);
    if (value.maxTilt !== undefined) view.setFloat64(at + 160, value.maxTilt, true);
    if (value.maxBoom !== undefined) view.setFloat64(at + 168, value.maxBoom, true);
    if (value.deadZone !== undefined) view.setFloat64(at + 176, value.deadZone, true);
    if (value.screenMargin !== undefined) view.setFloat64(at + 184, value.screenMargin, true);
    if (value.pawnWeight !== undefined) view.setFloat64(at + 192, value.pawnWeight, true);
    if (value.pawnClearance !== undefined) view.setFloat64(at + 200, value.pawnClearance, true);
    if (value.floorClearance !== undefined) view.setFloat64(at + 208, value.floorClearance, true);
    if (value.collisionRadius !== undefined) view.setFloat64(at + 216, value.collisionRadius, true);
    if (value.recoveryHalfLife !== undefined) view.setFloat64(at + 224, value.recoveryHalfLife, true);
    if (value.occlusionTime !== undefined) view.setFloat64(at + 232, value.occlusionTime, true);
}

/**
 * The whole state of one player's camera. Start it as all zeros, and zero it again to cut. It has no pointers:
 * copy it to save it or roll it back. The library refuses one that the host has edited. This struct never grows.
 */
export interface Rig {
    opaque: BigUint64Array;
}

export function readRig(view: DataView, at: number): Rig {
    return {
        opaque: new BigUint64Array(view.buffer, at + 0, 64).slice(),
    };
}

export function writeRig(m: Runtime, at: number, value: Rig): void {
    const view = m.view;
    new BigUint64Array(view.buffer, at + 0, 64).set(check.sized(value.opaque, 64, 'opaque'));
}

/**
 * The camera for this frame. Angles are as the host counts them.
 *
 * Either put the camera at `position` with the angles `yaw` and `viewPitch`, or give `yaw`, `pitch` and
 * `wantedBoom` to the engine's own spring arm and pitch the camera on it by `tilt`.
 */
export interface RigView {
    /** A `STEER_*`. */
    mode: number;
    /** `VIEW_*` bits. */
    flags: number;
    /** The orbit: the player's angles plus this frame's turn, not wrapped. Pass them back in the next frame. */
    yaw: number;
    pitch: number;
    /** What the view adds to the orbit's pitch, without moving the camera. */
    tilt: number;
    /** `pitch + tilt`. */
    viewPitch: number;
    /** The boom's length and the shoulder offset, after collision. */
    boom: number;
    shoulder: Vec2;
    /** The camera's position, after collision. */
    position: Vec3;
    /** The point that the camera orbits, after lag. */
    pivot: Vec3;
    /** The boom's length and the camera's position with nothing in the way. */
    wantedBoom: number;
    wantedPosition: Vec3;
}

export function readRigView(view: DataView, at: number): RigView {
    return {
        mode: view.getUint32(at + 0, true),
        flags: view.getUint32(at + 4, true),
        yaw: view.getFloat64(at + 8, true),
        pitch: view.getFloat64(at + 16, true),
        tilt: view.getFloat64(at + 24, true),
        viewPitch: view.getFloat64(at + 32, true),
        boom: view.getFloat64(at + 40, true),
        shoulder: readVec2(view, at + 48),
        position: readVec3(view, at + 64),
        pivot: readVec3(view, at + 88),
        wantedBoom: view.getFloat64(at + 112, true),
        wantedPosition: readVec3(view, at + 120),
    };
}

/**
 * How aim is helped. Start it with `assistSettingsPreset` or `assistSettingsInit`.
 *
 * Zones and speeds are in heights of the viewport, so that they keep their size on screen when the view zooms. For
 * the player's own aim, a height is about one radian. With `tracking`, the zones of a near target grow: a height
 * then counts as at least 22 m at the target's distance.
 */
export interface AssistSettings {
    /** The layers on which entities that block sight hide a target. Default all. */
    sightLayers: number;
    /** From the pawn. Default 60 m; may be infinite. */
    maxDistance: number;
    /** The assist is at full strength while the crosshair is this close to a target's visible part. Default 0.01. */
    innerZone: number;
    /** It fades to nothing at this distance from that part, up to 1. Default 0.06. */
    outerZone: number;
    /** The share of the player's turn that is taken away at full strength, up to 1. Default 0.4. */
    slowdown: number;
    /** The pull's speed for each unit of the gap to the target, per second. Default 4; 0 for slowdown alone. */
    pull: number;
    /** The most that the pull turns in a second. Default 0.2; may be infinite. */
    maxPullSpeed: number;
    /** `ASSIST_*` bits. Default none. */
    flags: number;
    /**
     * The share of the target's angular motion that is followed for the player, up to 1. It needs the velocities of
     * the entity and the player. Default 0.
     */
    tracking: number;
    /**
     * The share of the gap that `Assist.aim_direction` closes at once, up to 1. It is for a stick that sets a
     * direction and not a turn. Default 0.
     */
    attraction: number;
    /**
     * The player's favourite counts as nearer by this share of the outer zone, up to 1. With `tracking`, it is never
     * more than a metre at the favourite's distance. Default 0.25.
     */
    stickiness: number;
    /** The degrees that a unit of an entity's or a lock point's priority is worth. Default 0. */
    priorityWeight: number;
    /** The last share of the range, over which the strength fades to nothing, up to 1. Default 0. */
    rangeFade: number;
    /**
     * Under a narrower vertical FOV than this many degrees, up to 179, the range grows with the magnification. Default
     * 0, for never.
     */
    rangeFov: number;
    /** Scales the strength while `Player.aiming` is 0, up to 1. Default 1. */
    hipStrength: number;
    /** Scales the strength while `Player.aiming` is 1, up to 1. Default 1. */
    aimedStrength: number;
    /** As the sights come up, the view snaps to a target within this many degrees, up to 45. Default 0, for no snap. */
    snapAngle: number;
    /** The seconds that the snap takes. Default 0.15. */
    snapTime: number;
    /** The most degrees by which `assistBend` bends a shot, up to 45. Default 1. */
    bendAngle: number;
}

export function readAssistSettings(view: DataView, at: number): AssistSettings {
    return {
        sightLayers: view.getUint32(at + 4, true),
        maxDistance: view.getFloat64(at + 8, true),
        innerZone: view.getFloat64(at + 16, true),
        outerZone: view.getFloat64(at + 24, true),
        slowdown: view.getFloat64(at + 32, true),
        pull: view.getFloat64(at + 40, true),
        maxPullSpeed: view.getFloat64(at + 48, true),
        flags: view.getUint32(at + 56, true),
        tracking: view.getFloat64(at + 64, true),
        attraction: view.getFloat64(at + 72, true),
        stickiness: view.getFloat64(at + 80, true),
        priorityWeight: view.getFloat64(at + 88, true),
        rangeFade: view.getFloat64(at + 96, true),
        rangeFov: view.getFloat64(at + 104, true),
        hipStrength: view.getFloat64(at + 112, true),
        aimedStrength: view.getFloat64(at + 120, true),
        snapAngle: view.getFloat64(at + 128, true),
        snapTime: view.getFloat64(at + 136, true),
        bendAngle: view.getFloat64(at + 144, true),
    };
}

const keysOfAssistSettings = new Set(['sightLayers', 'maxDistance', 'innerZone', 'outerZone', 'slowdown', 'pull', 'maxPullSpeed', 'flags', 'tracking', 'attraction', 'stickiness', 'priorityWeight', 'rangeFade', 'rangeFov', 'hipStrength', 'aimedStrength', 'snapAngle', 'snapTime', 'bendAngle']);
export function writeAssistSettings(m: Runtime, at: number, value: Partial<AssistSettings>): void {
    check.keys(value, keysOfAssistSettings, 'AssistSettings');
    m.succeed(m.exports.aimcast_assist_settings_init(m.world, at, 152));
    const view = m.view;
    if (value.sightLayers !== undefined) view.setUint32(at + 4, check.asUint32(value.sightLayers, 'sightLayers'), true);
    if (value.maxDistance !== undefined) view.setFloat64(at + 8, value.maxDistance, true);
    if (value.innerZone !== undefined) view.setFloat64(at + 16, value.innerZone, true);
    if (value.outerZone !== undefined) view.setFloat64(at + 24, value.outerZone, true);
    if (value.slowdown !== undefined) view.setFloat64(at + 32, value.slowdown, true);
    if (value.pull !== undefined) view.setFloat64(at + 40, value.pull, true);
    if (value.maxPullSpeed !== undefined) view.setFloat64(at + 48, value.maxPullSpeed, true);
    if (value.flags !== undefined) view.setUint32(at + 56, check.asUint32(value.flags, 'flags'), true);
    if (value.tracking !== undefined) view.setFloat64(at + 64, value.tracking, true);
    if (value.attraction !== undefined) view.setFloat64(at + 72, value.attraction, true);
    if (value.stickiness !== undefined) view.setFloat64(at + 80, value.stickiness, true);
    if (value.priorityWeight !== undefined) view.setFloat64(at + 88, value.priorityWeight, true);
    if (value.rangeFade !== undefined) view.setFloat64(at + 96, value.rangeFade, true);
    if (value.rangeFov !== undefined) view.setFloat64(at + 104, value.rangeFov, true);
    if (value.hipStrength !== undefined) view.setFloat64(at + 112, value.hipStrength, true);
    if (value.aimedStrength !== undefined) view.setFloat64(at + 120, value.aimedStrength, true);
    if (value.snapAngle !== undefined) view.setFloat64(at + 128, value.snapAngle, true);
    if (value.snapTime !== undefined) view.setFloat64(at + 136, value.snapTime, true);
    if (value.bendAngle !== undefined) view.setFloat64(at + 144, value.bendAngle, true);
}

/** One frame's assist. Angles are as the host counts them. */
export interface Assist {
    /** The target in view whose zones hold the crosshair, or 0. Pass it back as `Player.favorite`. */
    entity: Entity;
    userData: bigint;
    /** The degrees to turn, in place of the player's own: theirs, slowed, plus tracking, the pull and the snap. */
    lookYaw: number;
    lookPitch: number;
    /**
     * 1 in the inner zone, falling to 0 at the edge of the outer one, times the factors for the range and the sights.
     * It does not depend on looking or moving.
     */
    strength: number;
    /** The share of the player's turn that was taken away. */
    slowdown: number;
    /** The degrees that the pull added. */
    pullYaw: number;
    pullPitch: number;
    /** The degrees that tracking added. */
    trackingYaw: number;
    trackingPitch: number;
    /** The degrees that the snap added. */
    snapYaw: number;
    snapPitch: number;
    /** The target's visible point that is nearest to the aim, or zero with no target. */
    aimPoint: Vec3;
    /** The unit direction of the aim after the turn and `attraction`, with or without a target. */
    aimDirection: Vec3;
}

export function readAssist(view: DataView, at: number): Assist {
    return {
        entity: view.getBigUint64(at + 0, true),
        userData: view.getBigUint64(at + 8, true),
        lookYaw: view.getFloat64(at + 16, true),
        lookPitch: view.getFloat64(at + 24, true),
        strength: view.getFloat64(at + 32, true),
        slowdown: view.getFloat64(at + 40, true),
        pullYaw: view.getFloat64(at + 48, true),
        pullPitch: view.getFloat64(at + 56, true),
        trackingYaw: view.getFloat64(at + 64, true),
        trackingPitch: view.getFloat64(at + 72, true),
        snapYaw: view.getFloat64(at + 80, true),
        snapPitch: view.getFloat64(at + 88, true),
        aimPoint: readVec3(view, at + 96),
        aimDirection: readVec3(view, at + 120),
    };
}

/** A shot, bent on to a target. */
export interface Bend {
    /** The target that the shot hits. If it is 0, `direction` is the ray's own and every other field is 0. */
    entity: Entity;
    userData: bigint;
    /** The index of the part that `point` is on. */
    part: number;
    /** The unit direction to fire in. */
    direction: Vec3;
    /** Where the shot hits. */
    point: Vec3;
    /** The degrees by which it was bent. */
    angle: number;
}

export function readBend(view: DataView, at: number): Bend {
    return {
        entity: view.getBigUint64(at + 0, true),
        userData: view.getBigUint64(at + 8, true),
        part: view.getUint32(at + 16, true),
        direction: readVec3(view, at + 24),
        point: readVec3(view, at + 48),
        angle: view.getFloat64(at + 72, true),
    };
}

/** A projectile without drag, and a target that keeps its velocity. Start it with `leadDescInit`. */
export interface LeadDesc {
    /** An `ARC_*`. Default the low one. */
    arc: number;
    /** The projectile's speed at launch, in units a second. Default 40 m/s. */
    speed: number;
    /** The muzzle. */
    origin: Vec3;
    /** The projectile's acceleration, such as 9.81 m/s² downward. Default none. */
    gravity: Vec3;
    /** What is added to the launch velocity: the shooter's own, if projectiles inherit it. Default none. */
    inheritedVelocity: Vec3;
    /** The longest flight, in seconds. Default infinite. */
    maxTime: number;
    /** The target, which moves at its own velocity; or 0 to use `targetPosition` and `targetVelocity`. */
    entity: Entity;
    /** The entity's lock point to hit. Default `NO_LOCK_POINT`, for the anchor on its body. */
    lockPoint: number;
    targetPosition: Vec3;
    targetVelocity: Vec3;
}

export function readLeadDesc(view: DataView, at: number): LeadDesc {
    return {
        arc: view.getUint32(at + 4, true),
        speed: view.getFloat64(at + 8, true),
        origin: readVec3(view, at + 16),
        gravity: readVec3(view, at + 40),
        inheritedVelocity: readVec3(view, at + 64),
        maxTime: view.getFloat64(at + 88, true),
        entity: view.getBigUint64(at + 96, true),
        lockPoint: view.getUint32(at + 104, true),
        targetPosition: readVec3(view, at + 112),
        targetVelocity: readVec3(view, at + 136),
    };
}

const keysOfLeadDesc = new Set(['arc', 'speed', 'origin', 'gravity', 'inheritedVelocity', 'maxTime', 'entity', 'lockPoint', 'targetPosition', 'targetVelocity']);
export function writeLeadDesc(m: Runtime, at: number, value: Partial<LeadDesc>): void {
    check.keys(value, keysOfLeadDesc, 'LeadDesc');
    m.succeed(m.exports.aimcast_lead_desc_init(m.world, at, 160));
    const view = m.view;
    if (value.arc !== undefined) view.setUint32(at + 4, check.asUint32(value.arc, 'arc'), true);
    if (value.speed !== undefined) view.setFloat64(at + 8, value.speed, true);
    if (value.origin !== undefined) writeVec3(m, at + 16, check.object(value.origin, 'origin'));
    if (value.gravity !== undefined) writeVec3(m, at + 40, check.object(value.gravity, 'gravity'));
    if (value.inheritedVelocity !== undefined) writeVec3(m, at + 64, check.object(value.inheritedVelocity, 'inheritedVelocity'));
    if (value.maxTime !== undefined) view.setFloat64(at + 88, value.maxTime, true);
    if (value.entity !== undefined) view.setBigUint64(at + 96, check.asBigUint64(value.entity, 'entity'), true);
    if (value.lockPoint !== undefined) view.setUint32(at + 104, check.asUint32(value.lockPoint, 'lockPoint'), true);
    if (value.targetPosition !== undefined) writeVec3(m, at + 112, check.object(value.targetPosition, 'targetPosition'));
    if (value.targetVelocity !== undefined) writeVec3(m, at + 136, check.object(value.targetVelocity, 'targetVelocity'));
}

/** A shot that meets its target. */
export interface Lead {
    /** True if the shot can meet the target. Otherwise false, and so is every other field. */
    isInRange: boolean;
    /** The unit direction to fire in. */
    direction: Vec3;
    /** The flight's length in seconds. */
    time: number;
    /** Where the projectile meets the target. */
    point: Vec3;
    /** The projectile's velocity at launch: `direction` times the speed, plus what it inherits. */
    velocity: Vec3;
}

export function readLead(view: DataView, at: number): Lead {
    return {
        isInRange: view.getUint32(at + 0, true) !== 0,
        direction: readVec3(view, at + 8),
        time: view.getFloat64(at + 32, true),
        point: readVec3(view, at + 40),
        velocity: readVec3(view, at + 64),
    };
}

/** What a finger picked. */
export interface Touch {
    /** The entity that was picked. If there is none, this and every other field is 0. */
    entity: Entity;
    userData: bigint;
    /** The index of the part that `point` is on. */
    part: number;
    /** True if the pixel's own ray hits the entity, else false. */
    isExact: boolean;
    /** On or in the entity, and in view. */
    point: Vec3;
    /** Where `point` appears. */
    pixel: Vec2;
    /** From the finger to `pixel`. */
    pixelDistance: number;
}

export function readTouch(view: DataView, at: number): Touch {
    return {
        entity: view.getBigUint64(at + 0, true),
        userData: view.getBigUint64(at + 8, true),
        part: view.getUint32(at + 16, true),
        isExact: view.getUint32(at + 20, true) !== 0,
        point: readVec3(view, at + 24),
        pixel: readVec2(view, at + 48),
        pixelDistance: view.getFloat64(at + 64, true),
    };
}
