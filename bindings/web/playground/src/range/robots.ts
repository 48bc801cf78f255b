// Targets that strafe along their lanes, in and out of cover.

import * as aim from 'aimcast';
import type { SceneMirror } from 'aimcast/three';
import * as THREE from 'three';
import { Figure } from '../art/figure.js';
import type { Sparks } from '../art/sparks.js';
import { ENEMY } from '../play/layers.js';
import { easing, seededRandom } from '../play/math.js';

/** Each lane's z, the x of its two ends, and its robot's speed. */
const LANES = [[3.5, -8, 3, 2.6], [-3.2, 0, 12, 3.4], [-5.5, -13, 0, 3], [-11.5, -7, 12, 4.2], [-17, -12, 7, 4.8]] as const;
const HEALTH = 6, DOWN_TIME = 1.6;

class Robot {
    readonly entity: aim.Entity;
    readonly figure = new Figure({ armour: '#f0612f', cloth: '#30343f', eyes: '#8ff3ff' });
    #health = HEALTH;
    #downFor = 0;
    #flash = 0;
    #goal: number;
    readonly #velocity = new THREE.Vector3();

    constructor(private readonly lane: (typeof LANES)[number], private readonly random: () => number, private readonly mirror: SceneMirror) {
        const { root, body, armour } = this.figure;
        this.#goal = (lane[1] + lane[2]) / 2;
        root.position.set(this.#goal, 0, lane[0]);
        root.rotation.y = Math.PI;
        armour.emissive.set('#ffffff');
        this.entity = mirror.add(root, { shape: 'hull', follow: 'meshes', layers: ENEMY, include: (mesh) => body.includes(mesh) });
    }

    hurt(damage: number): void {
        this.#flash = 1;
        this.#health -= damage;
        if (this.#health > 0) return;
        this.#downFor = DOWN_TIME;
        this.#setFlags(aim.ENTITY_DISABLED);
    }

    update(dt: number): void {
        const { root, armour } = this.figure, [, from, to, speed] = this.lane;
        this.#downFor -= dt;
        if (this.#health <= 0 && this.#downFor <= 0) {
            this.#health = HEALTH;
            this.#setFlags(aim.ENTITY_TARGETABLE | aim.ENTITY_PICKABLE);
        }
        const isDown = this.#health <= 0;
        if (Math.abs(this.#goal - root.position.x) < 0.5) this.#goal = from + this.random() * (to - from);
        this.#velocity.x += ((isDown ? 0 : Math.sign(this.#goal - root.position.x) * speed) - this.#velocity.x) * easing(8, dt);
        root.position.addScaledVector(this.#velocity, dt);
        root.rotation.x += ((isDown ? -Math.PI / 2 + 0.1 : 0) - root.rotation.x) * easing(10, dt);
        this.#flash = Math.max(this.#flash - dt * 9, 0);
        armour.emissiveIntensity = this.#flash * 0.8;
        this.figure.walk(this.#velocity, dt);
    }

    #setFlags(flags: number): void {
        this.mirror.world.entityUpdate([this.entity], [{ flags }], aim.UPDATE_FLAGS);
    }
}

export class Robots {
    readonly all: Robot[];

    constructor(scene: THREE.Scene, private readonly mirror: SceneMirror, private readonly sparks: Sparks) {
        this.all = LANES.map((lane, index) => new Robot(lane, seededRandom(index + 1), mirror));
        scene.add(...this.all.map((robot) => robot.figure.root));
    }

    has(entity: aim.Entity): boolean {
        return this.all.some((robot) => robot.entity === entity);
    }

    /** Shows where a shot has landed, and returns whether that is on a robot. The head takes double. */
    takeShot(hit: aim.Hit, damage: number): boolean {
        const robot = this.all.find(({ entity }) => entity === hit.entity);
        if (hit.kind !== aim.HIT_NONE) this.sparks.burst(hit.point, robot ? '#ffd75e' : '#d8d0c0', robot ? 10 : 5, 3.5, 0.04);
        robot?.hurt(this.mirror.meshOf(hit) === robot.figure.head ? damage * 2 : damage);
        return robot !== undefined;
    }

    update(dt: number): void {
        for (const robot of this.all) robot.update(dt);
    }
}
