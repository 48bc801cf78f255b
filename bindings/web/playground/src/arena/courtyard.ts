// The arena's level: a ruined, round courtyard with pillars, and stairs to a terrace.

import { ENTITY_BLOCKS_SIGHT } from 'aimcast';
import type { SceneMirror } from 'aimcast/three';
import * as THREE from 'three';
import { addCountry } from '../art/outdoors.js';
import { addCopies, addJoint, addMesh, glow, paint, roundedBox, type Place } from '../art/shapes.js';
import { flagstones, masonry } from '../art/textures.js';
import { SCENERY } from '../play/layers.js';
import { seededRandom } from '../play/math.js';

export const RADIUS = 23;
const STEPS = 6, RISE = 0.25, TREAD = 0.6, TERRACE_EDGE = -14;
export const TERRACE_HEIGHT = STEPS * RISE;

export class Courtyard {
    readonly #solids = new THREE.Group();
    readonly #flames: THREE.Mesh[] = [];
    readonly #banners: THREE.Object3D[] = [];
    readonly #random = seededRandom(11);
    readonly #blocks = new THREE.MeshLambertMaterial({ color: '#d9cdb8', map: masonry() });
    readonly #dressed = new THREE.MeshLambertMaterial({ color: '#c9bfac' });
    #time = 0;

    constructor(private readonly scene: THREE.Scene, mirror: SceneMirror) {
        scene.add(this.#solids);
        addCountry(scene, RADIUS + 2);
        this.#addFloor();
        this.#addWall();
        this.#addTerrace();
        [6, 2.4, 6, 6, 6, 3.6, 6, 6].forEach((height, index) => {
            const angle = (index + 0.5) / 8 * Math.PI * 2;
            this.#addPillar(Math.sin(angle) * 13, 0, Math.cos(angle) * 11.5 + 1, height);
        });
        this.#addUndergrowth();
        for (const solid of this.#solids.children) {
            mirror.add(solid, { shape: 'hull', follow: 'none', layers: SCENERY, flags: ENTITY_BLOCKS_SIGHT });
        }
    }

    update(dt: number): void {
        const time = this.#time += dt;
        this.#flames.forEach((flame, index) => {
            flame.scale.y = 1 + 0.18 * Math.sin(time * 11 + index * 2) + 0.1 * Math.sin(time * 23 + index);
            flame.rotation.y = time * 2 + index;
        });
        this.#banners.forEach((banner, index) => { banner.rotation.x = -0.05 - 0.04 * Math.sin(time * 1.6 + index); });
    }

    /** Adds a solid block that stands on `foot`. */
    #block(size: Place, [x, y, z]: Place, material: THREE.Material = this.#blocks): THREE.Mesh {
        return addMesh(this.#solids, roundedBox(...size, 0.05), material, [x, y + size[1] / 2, z]);
    }

    #addFloor(): void {
        const disc = new THREE.CircleGeometry(RADIUS + 1, 64).rotateX(-Math.PI / 2);
        addMesh(this.scene, disc, new THREE.MeshLambertMaterial({ map: flagstones() }), [0, 0, 0]).castShadow = false;
        addMesh(this.#solids, new THREE.BoxGeometry(200, 2, 200), this.#dressed, [0, -1, 0]).visible = false;
    }

    #addWall(): void {
        const count = 36, distance = RADIUS + 1.2;
        for (let index = 0; index < count; index++) {
            const angle = index / count * Math.PI * 2, x = Math.sin(angle) * distance, z = Math.cos(angle) * distance;
            const height = 1 + Math.floor(this.#random() * 4) * 0.5;
            this.#block([4.25, height, 1], [x, 0, z]).rotation.y = angle;
            if (index % 3 !== 0) continue;
            this.#block([1.5, 3.5, 1.5], [x, 0, z]).rotation.y = angle;
            this.#block([1.8, 0.3, 1.8], [x, 3.5, z], this.#dressed).rotation.y = angle;
        }
    }

    #addTerrace(): void {
        const top = TERRACE_HEIGHT, z = TERRACE_EDGE - 5.5;
        this.#block([18, top, 10], [0, 0, TERRACE_EDGE - 5]);
        for (let step = 1; step < STEPS; step++) {
            this.#block([8, top - step * RISE, TREAD + 0.1], [0, 0, TERRACE_EDGE + (step - 0.5) * TREAD - 0.05], this.#dressed);
        }
        this.#block([12.6, 1.1, 1.8], [0, top + 6.6, z]);
        this.#block([8, 0.8, 1.5], [-0.8, top + 7.7, z]);
        for (const side of [-1, 1]) {
            this.#block([1.2, top + 0.3, 3.4], [side * 4.6, 0, TERRACE_EDGE + 1.6]);
            this.#addBrazier([side * 4.6, top + 0.3, TERRACE_EDGE + 2.5]);
            this.#addPillar(side * 5.2, top, z, 6.6);
            this.#addBanner([side * 2.9, top + 6.6, z + 0.6]);
        }
    }

    #addPillar(x: number, y: number, z: number, height: number): void {
        const isWhole = height >= 6, shaft = height - (isWhole ? 1 : 0.5), drums = Math.round(shaft / 1.2);
        this.#block([1.8, 0.5, 1.8], [x, y, z], this.#dressed);
        const column = addJoint(this.#solids, [x, y + 0.5, z]);
        for (let drum = 0; drum < drums; drum++) {
            const color = new THREE.Color('#d8cfbd').multiplyScalar(0.86 + this.#random() * 0.14), radius = 0.68 - drum * 0.02;
            const geometry = new THREE.CylinderGeometry(radius - 0.025, radius, shaft / drums, 14);
            addMesh(column, geometry, new THREE.MeshLambertMaterial({ color, flatShading: true }), [0, (drum + 0.5) * shaft / drums, 0]);
        }
        if (isWhole) this.#block([1.6, 0.5, 1.6], [x, y + height - 0.5, z], this.#dressed);
    }

    #addBrazier([x, y, z]: Place): void {
        addMesh(this.scene, new THREE.CylinderGeometry(0.55, 0.22, 0.5, 8), paint('#3b3735'), [x, y + 0.25, z]);
        for (const [radius, height, color] of [[0.42, 1.2, '#ff7a26'], [0.3, 0.75, '#ffd75e']] as const) {
            const cone = new THREE.ConeGeometry(radius, height, 5).translate(0, height / 2, 0);
            this.#flames.push(addMesh(this.scene, cone, glow(color, 0.85), [x, y + 0.48, z + (0.42 - radius) * 1.5]));
        }
    }

    #addBanner(place: Place): void {
        const banner = addJoint(this.scene, place), cloth = paint('#a8322e');
        cloth.side = THREE.DoubleSide;
        const outline = [[-0.8, 0], [-0.8, -4.2], [0, -3.5], [0.8, -4.2], [0.8, 0]].map(([x, y]) => new THREE.Vector2(x, y));
        addMesh(banner, new THREE.ShapeGeometry(new THREE.Shape(outline)), cloth, [0, 0, 0]);
        addMesh(banner, new THREE.RingGeometry(0.34, 0.48, 20), paint('#f0c04a'), [0, -1.6, 0.02]);
        this.#banners.push(banner);
    }

    #addUndergrowth(): void {
        const random = this.#random;
        const scatter = (copy: THREE.Object3D, index: number) => {
            // Each run of seven copies shares a spot, so that they grow in clumps.
            const spot = seededRandom(Math.floor(index / 7) + 50), angle = spot() * Math.PI * 2, distance = RADIUS + 0.5 - spot() ** 3 * 11;
            copy.position.set(Math.cos(angle) * distance + random() * 0.35, 0, Math.sin(angle) * distance + random() * 0.35);
            copy.rotation.set(random() - 0.5, random() * 6, random() - 0.5);
            copy.scale.setScalar(0.5 + random());
        };
        addCopies(this.scene, new THREE.ConeGeometry(0.04, 0.4, 3, 1, true).translate(0, 0.18, 0), 1400, (copy, index) => {
            scatter(copy, index);
            return new THREE.Color().setHSL(0.2 + random() * 0.07, 0.5, 0.45, THREE.SRGBColorSpace);
        });
        addCopies(this.scene, new THREE.DodecahedronGeometry(0.16), 70, (copy, index) => {
            scatter(copy, index * 5 + 2000);
            return new THREE.Color('#b9b0a0');
        }).castShadow = true;
    }
}
