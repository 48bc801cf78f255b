// The level of the range and of the view from above: a paved yard with walls and crates for cover.

import { ENTITY_BLOCKS_SIGHT } from 'aimcast';
import type { SceneMirror } from 'aimcast/three';
import * as THREE from 'three';
import { addCountry } from '../art/outdoors.js';
import { addBox, addJoint, addMesh, paint, roundedBox } from '../art/shapes.js';
import { masonry, paving } from '../art/textures.js';
import { SCENERY } from '../play/layers.js';

export const HALF_WIDTH = 16, HALF_LENGTH = 21;
export const REACH = Math.hypot(HALF_WIDTH, HALF_LENGTH);

/** The x and z of each wall, with its width and height; and of each crate, with its size and the crates under it. */
const WALLS = [[-6.5, 5.5, 3.5, 1.15], [7, -1.5, 4, 1.15], [-3.5, -8.5, 1.6, 3], [9.5, -9, 1.6, 3], [-10.5, -3, 1.6, 3], [2.5, -14.5, 4, 1.15]] as const;
const CRATES = [[4.6, 6, 1.2, 0], [5.9, 6.2, 1.2, 0], [5.3, 6.1, 1.2, 1], [-12.5, 10, 1.5, 0], [13, 2, 1.5, 0], [-9, -14.5, 1.5, 0], [12.6, 12, 1.2, 0]] as const;

const PLANTERS = [[-13.5, 4], [13.5, 7], [-13.5, -9], [13.8, -14], [-8, 14.5], [9.5, 15]] as const;

export function addYard(scene: THREE.Scene, mirror: SceneMirror): void {
    const solids = addJoint(scene, [0, 0, 0]), blocks = new THREE.MeshLambertMaterial({ color: '#f0e2cc', map: masonry() });
    const teal = paint('#2b8a94'), wood = paint('#c08a4a'), batten = paint('#85592c'), stripe = paint('#c9553a');
    const wall = (x: number, z: number, width: number, height: number, depth: number) => {
        addMesh(solids, roundedBox(width, height, depth, 0.04), blocks, [x, height / 2, z]);
        addBox(solids, [width + 0.12, 0.14, depth + 0.12], teal, [x, height, z]);
    };

    addCountry(scene, REACH);
    const floor = new THREE.MeshLambertMaterial({ color: '#e6d3ac', map: paving() });
    addMesh(solids, roundedBox(HALF_WIDTH * 2, 1, HALF_LENGTH * 2, 0.02), floor, [0, -0.5, 0]).castShadow = false;
    for (const side of [-1, 1]) {
        wall(side * HALF_WIDTH, 0, 0.8, 2, HALF_LENGTH * 2);
        wall(0, side * HALF_LENGTH, HALF_WIDTH * 2 + 0.8, side < 0 ? 4 : 2.2, 0.8);
    }
    for (const z of [10, 0, -10]) {
        addMesh(scene, new THREE.PlaneGeometry(HALF_WIDTH * 2, 0.18).rotateX(-Math.PI / 2), stripe, [0, 0.01, z]).castShadow = false;
    }
    for (const [x, z, width, height] of WALLS) wall(x, z, width, height, height > 2 ? width : 0.6);
    for (const [x, z, size, level] of CRATES) {
        const crate = addMesh(solids, roundedBox(size, size, size, 0.04), wood, [x, (level + 0.5) * size, z]);
        crate.rotation.y = Math.sin(x * 7) * 0.25;
        for (const y of [-0.42, 0.42]) addMesh(crate, roundedBox(size + 0.06, 0.14, size + 0.06), batten, [0, y * size, 0]).name = 'trim';
    }
    for (const [x, z] of PLANTERS) {
        wall(x, z, 2.2, 0.7, 2.2);
        for (const [radius, shift, color] of [[0.95, -0.2, '#5e9c3c'], [0.7, 0.45, '#7db648']] as const) {
            addMesh(solids, new THREE.IcosahedronGeometry(radius), paint(color, 1), [x + shift, 0.55 + radius, z + shift]);
        }
    }
    for (const solid of solids.children) {
        mirror.add(solid, { shape: 'hull', follow: 'none', layers: SCENERY, flags: ENTITY_BLOCKS_SIGHT, include: (mesh) => mesh.name !== 'trim' });
    }
}
