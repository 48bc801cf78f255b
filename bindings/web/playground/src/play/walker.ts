// A character that slides along walls and climbs steps, by the library's sweeps and rays.

import * as aim from 'aimcast';
import { Vector3 } from 'three';
import { SCENERY } from './layers.js';
import { easing } from './math.js';

const STEP_HEIGHT = 0.45, SKIN = 0.02, GRAVITY = 24;
const DOWN = { x: 0, y: -1, z: 0 };
const SOLIDS = { layers: SCENERY, flags: aim.FILTER_SKIP_INSIDE };

export class Walker {
    #fallSpeed = 0;

    /** `position` is the feet. `limit` is how far from the middle of the level they may go. */
    constructor(private readonly world: aim.World, readonly position: Vector3, readonly radius: number, private readonly limit: number) {}

    /** Moves by a horizontal step, as far as the walls allow. */
    slide(step: Vector3): void {
        const left = step.clone().setY(0);
        for (let bounce = 0; bounce < 3 && left.lengthSq() > 1e-10; bounce++) {
            const origin = this.position.clone().setY(this.position.y + STEP_HEIGHT + this.radius), length = left.length();
            const hit = this.world.sphereCast({ origin, direction: left, maxDistance: length + SKIN }, this.radius, SOLIDS);
            const share = hit.kind === aim.HIT_NONE ? 1 : Math.max(hit.distance - SKIN, 0) / length;
            this.position.addScaledVector(left, share);
            const normal = new Vector3(hit.normal.x, 0, hit.normal.z).normalize();
            left.multiplyScalar(1 - share).addScaledVector(normal, SKIN * 0.1 * (1 - share) - left.dot(normal));
        }
        const scale = Math.min(1, this.limit / Math.hypot(this.position.x, this.position.z));
        this.position.x *= scale;
        this.position.z *= scale;
    }

    groundHeight(): number {
        const origin = this.position.clone().setY(this.position.y + STEP_HEIGHT + this.radius);
        return this.world.rayCast({ origin, direction: DOWN, maxDistance: Infinity }, SOLIDS).point.y;
    }

    /** Eases up and down steps, and falls from anything higher. */
    settle(dt: number): void {
        const ground = this.groundHeight(), drop = this.position.y - ground;
        if (drop < STEP_HEIGHT && this.#fallSpeed === 0) {
            this.position.y -= drop * easing(24, dt);
            return;
        }
        this.#fallSpeed += GRAVITY * dt;
        this.position.y = Math.max(ground, this.position.y - this.#fallSpeed * dt);
        if (this.position.y === ground) this.#fallSpeed = 0;
    }

    /** Steps out of another character's room, by `share` of the overlap. */
    avoid(other: Walker, share: number): void {
        const away = this.position.clone().sub(other.position), rise = Math.abs(away.y);
        const overlap = this.radius + other.radius - away.setY(0).length();
        if (overlap > 0 && rise < 1.5) this.slide(away.setLength(overlap * share));
    }
}
