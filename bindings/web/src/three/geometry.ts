import type { BufferGeometry } from 'three';
import { oneOf } from '../check.js';
import { AimcastError, type Shape, type World } from '../index.js';

/** `mesh` is the triangles themselves. `hull` is the solid, convex shape around them, which is cheaper to query. */
export type ShapeKind = 'mesh' | 'hull';
export const SHAPE_KINDS: readonly ShapeKind[] = ['mesh', 'hull'];

/** Makes a shape from a copy of a geometry's positions. A hit's `triangle` is three.js's `faceIndex`. */
export function createShape(world: World, geometry: BufferGeometry, kind: ShapeKind = 'mesh'): Shape {
    oneOf(kind, SHAPE_KINDS, 'kind');
    const positions = geometry.attributes.position;
    if (!positions) throw new AimcastError('geometry has no position attribute');
    // The getters undo interleaving, and the quantisation of a compressed glTF.
    const vertices = new Float32Array(positions.count * 3);
    for (let index = 0; index < positions.count; index++) {
        vertices[index * 3] = positions.getX(index);
        vertices[index * 3 + 1] = positions.getY(index);
        vertices[index * 3 + 2] = positions.getZ(index);
    }
    if (kind === 'hull') return world.shapeCreateHull(new Float64Array(vertices));
    const indices = geometry.index?.array ?? new Uint32Array(positions.count).map((_, index) => index);
    return world.shapeCreateMesh({ vertices, indices });
}
