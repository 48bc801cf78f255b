import type { Vec3 } from 'aimcast';
import * as THREE from 'three';
import { seededRandom } from '../play/math.js';
import { glow } from './shapes.js';

const CAPACITY = 160, LIFETIME = 0.55, GRAVITY = 13;

/** Chips that fly from a blow. New ones take the places of the oldest. */
export class Sparks {
    readonly #mesh = new THREE.InstancedMesh(new THREE.OctahedronGeometry(1), glow('#ffffff'), CAPACITY);
    readonly #sparks = Array.from({ length: CAPACITY }, () => ({ position: new THREE.Vector3(), velocity: new THREE.Vector3(), life: 0, size: 0 }));
    readonly #random = seededRandom(3);
    #next = 0;

    constructor(scene: THREE.Scene) {
        this.#mesh.frustumCulled = false;
        this.#mesh.setColorAt(0, new THREE.Color());
        scene.add(this.#mesh);
        this.update(0);
    }

    burst(at: Vec3, color: THREE.ColorRepresentation, count = 14, speed = 5, size = 0.05): void {
        const random = this.#random;
        for (let made = 0; made < count; made++) {
            const index = this.#next++ % CAPACITY;
            const velocity = new THREE.Vector3(random() - 0.5, random() * 0.7, random() - 0.5).setLength(speed * (0.4 + random()));
            this.#sparks[index] = { position: new THREE.Vector3().copy(at), velocity, life: LIFETIME * (0.5 + random() * 0.5), size };
            this.#mesh.setColorAt(index, new THREE.Color(color));
        }
        if (this.#mesh.instanceColor) this.#mesh.instanceColor.needsUpdate = true;
    }

    update(dt: number): void {
        const matrix = new THREE.Matrix4();
        this.#sparks.forEach((spark, index) => {
            spark.life = Math.max(spark.life - dt, 0);
            spark.velocity.y -= GRAVITY * dt;
            const size = spark.size * 1.6 * spark.life / LIFETIME;
            this.#mesh.setMatrixAt(index, matrix.makeScale(size, size, size).setPosition(spark.position.addScaledVector(spark.velocity, dt)));
        });
        this.#mesh.instanceMatrix.needsUpdate = true;
    }
}
