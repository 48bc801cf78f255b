import type { Edge } from 'aimcast';
import * as THREE from 'three';
import { glow } from '../art/shapes.js';

/** More than any block of the palette has. */
const CAPACITY = 256;
/** A line's thickness for each metre from the eye, which keeps it a few pixels wide. */
const THICKNESS = 0.0045;

/** Draws edges as thin bars, since WebGL's own lines are one pixel wide. */
export class Outline {
    readonly #bars = new THREE.InstancedMesh(new THREE.BoxGeometry(), glow('#ffffff'), CAPACITY);

    constructor(scene: THREE.Scene) {
        scene.add(Object.assign(this.#bars, { count: 0, frustumCulled: false }));
    }

    show(edges: readonly Edge[], distance: number): void {
        const bar = new THREE.Object3D(), thickness = THICKNESS * distance;
        this.#bars.count = Math.min(edges.length, CAPACITY);
        edges.slice(0, CAPACITY).forEach(({ a, b }, index) => {
            // A block's edges all run along the axes.
            bar.position.lerpVectors(a, b, 0.5);
            bar.scale.set(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.z - b.z)).addScalar(thickness);
            bar.updateMatrix();
            this.#bars.setMatrixAt(index, bar.matrix);
        });
        this.#bars.instanceMatrix.needsUpdate = true;
    }
}
