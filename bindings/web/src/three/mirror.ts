import type { BufferGeometry, Mesh, Object3D, Quaternion, Vector3 } from 'three';
import { oneOf } from '../check.js';
import { isUnknownId } from '../error.js';
import * as aim from '../index.js';
import { createShape, SHAPE_KINDS, type ShapeKind } from './geometry.js';

/** A lock point of a mirrored object. */
export interface MirrorPoint {
    /** One of the object's meshes, which the point then follows. By default it is fixed to the object. */
    on?: Mesh;
    /** In the local space of that mesh, or of the object. Default zero. */
    offset?: aim.Vec3;
    priority?: number;
}

/** The entity's own fields, apart from those that the object gives. */
export interface MirrorOptions extends Partial<Omit<aim.EntityDesc, 'position' | 'rotation' | 'body' | 'width' | 'height' | 'parts' | 'points'>> {
    /** Default `mesh`. */
    shape?: ShapeKind;
    /** What `sync` follows: nothing, the object's pose (the default), or each mesh's pose too. */
    follow?: 'none' | 'object' | 'meshes';
    /** Chooses the meshes that become parts. Default all. */
    include?: (mesh: Mesh) => boolean;
    /** The lock points. Default none. */
    points?: readonly MirrorPoint[];
}

interface Pose {
    position: Vector3;
    rotation: Quaternion;
    scale: Vector3;
}

interface Entry {
    object: Object3D;
    meshes: Mesh[];
    follow: NonNullable<MirrorOptions['follow']>;
    position: Vector3;
}

/** The pose of `object`: in the world, or in the unscaled frame of an entity whose pose is `frame`. */
function poseOf(object: Object3D, frame?: Pose): Pose {
    const position = object.position.clone(), rotation = object.quaternion.clone(), scale = object.scale.clone();
    object.matrixWorld.decompose(position, rotation, scale);
    if (frame) {
        const inverse = frame.rotation.clone().invert();
        position.sub(frame.position).applyQuaternion(inverse);
        rotation.premultiply(inverse);
    }
    return { position, rotation, scale };
}

function meshesOf(object: Object3D, include: (mesh: Mesh) => boolean): Mesh[] {
    const meshes: Mesh[] = [];
    object.traverse((child) => {
        if (!('isMesh' in child) || !include(child as Mesh)) return;
        if ('isInstancedMesh' in child || 'isSkinnedMesh' in child || 'isBatchedMesh' in child) {
            throw new aim.AimcastError(`mesh "${child.name}" is instanced, batched or skinned: leave it out with \`include\``);
        }
        meshes.push(child as Mesh);
    });
    if (meshes.length === 0) throw new aim.AimcastError(`object "${object.name}" has no mesh to make a part from`);
    return meshes;
}

/** Keeps three.js objects in a world: each is an entity, and each of its meshes a part. Scales are read once. */
export class SceneMirror {
    readonly #entries = new Map<aim.Entity, Entry>();
    readonly #shapes = { mesh: new Map<BufferGeometry, aim.Shape>(), hull: new Map<BufferGeometry, aim.Shape>() };

    constructor(readonly world: aim.World) {}

    /** Makes an entity at the object's present pose. Meshes that share a geometry share a shape. */
    add(object: Object3D, options: MirrorOptions = {}): aim.Entity {
        const { shape = 'mesh', follow = 'object', include = () => true, points = [], ...desc } = options;
        oneOf(shape, SHAPE_KINDS, 'shape');
        oneOf(follow, ['none', 'object', 'meshes'], 'follow');
        object.updateWorldMatrix(true, true);
        const meshes = meshesOf(object, include), frame = poseOf(object);
        const lockPoints = points.map(({ on, offset, priority }, index) => {
            if (on && !meshes.includes(on)) throw new aim.AimcastError(`points[${index}].on is not one of the object's parts`);
            const scaled = offset && poseOf(on ?? object).scale.multiply(offset);
            return { offset: scaled, priority, flags: on ? aim.POINT_ON_PART : 0, part: on ? meshes.indexOf(on) : 0 };
        });
        const parts = meshes.map((mesh) => ({ shape: this.#shapeOf(mesh.geometry, shape), ...poseOf(mesh, frame) }));
        const { position, rotation } = frame;
        const [entity = 0n] = this.world.entityAdd([{ ...desc, position, rotation, parts, points: lockPoints }]);
        this.#entries.set(entity, { object, meshes, follow, position });
        return entity;
    }

    /** Stops following an entity and removes it from the world, unless the world has lost it already. */
    remove(entity: aim.Entity): void {
        try {
            this.world.entityRemove([entity]);
        } catch (error) {
            if (!isUnknownId(error) || !this.#entries.has(entity)) throw error;
        }
        this.#entries.delete(entity);
    }

    /** The object that was added as `entity`, if there is one. */
    objectOf(entity: aim.Entity): Object3D | undefined {
        return this.#entries.get(entity)?.object;
    }

    /** The mesh that was hit, if it belongs to this mirror. */
    meshOf(hit: Pick<aim.Hit, 'entity' | 'part'>): Mesh | undefined {
        return this.#entries.get(hit.entity)?.meshes[hit.part];
    }

    /** Moves the entities to where their objects are. Given the seconds since the last call, it gives them velocities too. */
    sync(dt = 0): void {
        const moves: Partial<aim.EntityMove>[] = [], partMoves: Partial<aim.PartMove>[] = [];
        const positions = new Map<Entry, Vector3>();
        for (const [entity, entry] of this.#entries) {
            if (entry.follow === 'none') continue;
            entry.object.updateWorldMatrix(true, entry.follow === 'meshes');
            const frame = poseOf(entry.object);
            const velocity = frame.position.clone().sub(entry.position).multiplyScalar(dt > 0 ? 1 / dt : 0);
            moves.push({ entity, position: frame.position, rotation: frame.rotation, velocity });
            positions.set(entry, frame.position);
            if (entry.follow !== 'meshes') continue;
            entry.meshes.forEach((mesh, part) => {
                const { position, rotation } = poseOf(mesh, frame);
                partMoves.push({ entity, part, position, rotation });
            });
        }
        this.world.entityMove(moves);
        // Positions are kept only now, so that a refused move leaves nothing behind for the next velocity.
        for (const [entry, position] of positions) entry.position = position;
        this.world.partMove(partMoves);
    }

    /** Makes the next `sync` give an entity no velocity for the jump that its object has just made. */
    teleported(entity: aim.Entity): void {
        const entry = this.#entries.get(entity);
        entry?.object.getWorldPosition(entry.position);
    }

    /** Drops the shapes of a geometry that has changed or is finished with. Entities that use them keep them. */
    forget(geometry: BufferGeometry): void {
        for (const shapes of Object.values(this.#shapes)) {
            const shape = shapes.get(geometry);
            if (shape !== undefined) this.world.shapeRelease(shape);
            shapes.delete(geometry);
        }
    }

    #shapeOf(geometry: BufferGeometry, kind: ShapeKind): aim.Shape {
        const shape = this.#shapes[kind].get(geometry) ?? createShape(this.world, geometry, kind);
        this.#shapes[kind].set(geometry, shape);
        return shape;
    }
}
