// Bullets, which land at once and leave a trace, and bolts, which fly and fall.

import * as aim from 'aimcast';
import * as THREE from 'three';
import { addMesh, glow } from '../art/shapes.js';
import { ENEMY, SCENERY } from '../play/layers.js';
import type { Robots } from './robots.js';

export const SHOOTABLE = { layers: SCENERY | ENEMY };
export const BOLT_SPEED = 32;
export const GRAVITY = new THREE.Vector3(0, -9.81, 0);
const BOLT_RADIUS = 0.09, BOLT_LIFETIME = 3, TRACE_LIFETIME = 0.06, RIFLE_RANGE = 90;

export class Shots {
    fired = 0;
    landed = 0;
    sinceLanded = Infinity;
    #flying: { mesh: THREE.Mesh; life: number; velocity?: THREE.Vector3 }[] = [];
    readonly #trace = [new THREE.BoxGeometry(0.02, 0.02, 1).translate(0, 0, 0.5), glow('#ffe9a8', 0.85)] as const;
    readonly #bolt = [new THREE.SphereGeometry(BOLT_RADIUS, 10, 8).scale(1, 1, 3), glow('#6fe3ff')] as const;

    constructor(private readonly scene: THREE.Scene, private readonly world: aim.World, private readonly robots: Robots) {}

    /** The trace is drawn from `muzzle`, which need not be on the ray. */
    fireBullet(origin: aim.Vec3, direction: aim.Vec3, muzzle: THREE.Vector3, thickness = 1): void {
        const hit = this.world.rayCast({ origin, direction, maxDistance: RIFLE_RANGE }, SHOOTABLE);
        const end = new THREE.Vector3().copy(direction).setLength(hit.kind === aim.HIT_NONE ? RIFLE_RANGE : hit.distance).add(origin);
        const mesh = addMesh(this.scene, ...this.#trace, [muzzle.x, muzzle.y, muzzle.z]);
        mesh.lookAt(end);
        mesh.scale.set(thickness, thickness, end.distanceTo(muzzle));
        this.#flying.push({ mesh, life: TRACE_LIFETIME });
        this.fired++;
        this.#land(hit, 1);
    }

    fireBolt({ x, y, z }: aim.Vec3, velocity: aim.Vec3): void {
        const mesh = Object.assign(addMesh(this.scene, ...this.#bolt, [x, y, z]), { visible: false });
        this.#flying.push({ mesh, life: BOLT_LIFETIME, velocity: new THREE.Vector3().copy(velocity) });
        this.fired++;
    }

    update(dt: number): void {
        this.sinceLanded += dt;
        for (const shot of this.#flying) {
            shot.life -= dt;
            if (!shot.velocity || dt === 0) continue;
            const { mesh, velocity } = shot, step = velocity.clone().addScaledVector(GRAVITY, dt / 2).multiplyScalar(dt);
            const hit = this.world.sphereCast({ origin: mesh.position, direction: step, maxDistance: step.length() }, BOLT_RADIUS, SHOOTABLE);
            velocity.addScaledVector(GRAVITY, dt);
            mesh.lookAt(mesh.position.add(step).clone().add(velocity));
            // It starts at the eye, where it would fill the view.
            mesh.visible = shot.life < BOLT_LIFETIME - 0.06;
            if (hit.kind === aim.HIT_NONE) continue;
            shot.life = 0;
            this.#land(hit, 6);
        }
        for (const { mesh, life } of this.#flying) if (life <= 0) mesh.removeFromParent();
        this.#flying = this.#flying.filter(({ life }) => life > 0);
    }

    #land(hit: aim.Hit, damage: number): void {
        if (!this.robots.takeShot(hit, damage)) return;
        this.landed++;
        this.sinceLanded = 0;
    }
}
