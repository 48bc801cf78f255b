// How an enemy fights: it circles, closes in, winds up, strikes and recovers.

import * as aim from 'aimcast';
import type { SceneMirror } from 'aimcast/three';
import * as THREE from 'three';
import { addRing, glow, type Place } from '../art/shapes.js';
import type { Sparks } from '../art/sparks.js';
import { ENEMY } from '../play/layers.js';
import { easing, forwardOf, seededRandom, turnToward, yawOf } from '../play/math.js';
import { Walker } from '../play/walker.js';
import { RADIUS } from './courtyard.js';
import { dog, flyer, golem, guard, type Model } from './creatures.js';
import type { Hero } from './hero.js';

interface Species {
    model: () => Model;
    /** The blows that fell it. */
    health: number;
    radius: number;
    speed: number;
    /** The distance at which it circles, and that at which it attacks. */
    orbit: number;
    reach: number;
    windup: number;
    lunge: number;
    /** The radius of its blow, and the share of the hero's health that it takes. */
    blast: number;
    damage: number;
    altitude?: number;
    leaps?: boolean;
    cameraDistance?: number;
}

export const SPECIES = {
    Dog: { model: dog, health: 2, radius: 0.45, speed: 5, orbit: 4.2, reach: 2.4, windup: 0.55, lunge: 8, blast: 0.8, damage: 0.08 },
    Guard: { model: guard, health: 4, radius: 0.4, speed: 2.8, orbit: 3.4, reach: 1.9, windup: 0.65, lunge: 3, blast: 1.1, damage: 0.14 },
    Flyer: { model: flyer, health: 2, radius: 0.5, speed: 4.6, orbit: 6.5, reach: 2.2, windup: 0.7, lunge: 6, blast: 0.9, damage: 0.08, altitude: 4.2 },
    Golem: { model: golem, health: 14, radius: 1.3, speed: 2.2, orbit: 5, reach: 4, windup: 1, lunge: 0, blast: 2.4, damage: 0.28, leaps: true, cameraDistance: 6 },
} satisfies Record<string, Species>;

const NOTICE_DISTANCE = 7.5, GIVE_UP_DISTANCE = 20;
const STRIKE_TIME = 0.2, RECOVER_TIME = 1.1, RESPAWN_TIME = 12, CHASE_TIME = 4;
const LEAP_TIME = 1.35, LEAP_HEIGHT = 5.5, LEAP_FROM = 7;

type State = 'idle' | 'circle' | 'close' | 'windup' | 'strike' | 'leap' | 'recover' | 'dead';

export class Enemy {
    readonly entity: aim.Entity;
    readonly walker: Walker;
    readonly model: Model;
    health: number;
    state: State = 'idle';
    readonly #velocity = new THREE.Vector3();
    readonly #home: THREE.Vector3;
    readonly #warning: THREE.Mesh;
    readonly #random: () => number;
    /** The seconds in this state, those for which it will circle, and those since the start. */
    #time = 0;
    #patience = 0;
    #clock: number;
    #side = 1;
    #flash = 0;
    /** While it leaps: the height of the ground that it left, and where it will land. */
    #leap: { floor: number; goal: THREE.Vector3 } | null = null;

    constructor(readonly name: string, readonly species: Species, home: Place, id: number, scene: THREE.Scene, private readonly mirror: SceneMirror, private readonly sparks: Sparks) {
        const model = this.model = species.model();
        this.health = species.health;
        this.#home = new THREE.Vector3(...home);
        this.#random = seededRandom(id);
        this.#clock = id * 1.7;
        this.#warning = addRing(scene, species.blast - 0.14, species.blast, glow('#ff4b33', 0.8));
        model.root.rotation.y = Math.PI;
        model.skin.emissive.set('#ffffff');
        scene.add(model.root);
        this.walker = new Walker(mirror.world, model.root.position.copy(this.#home), species.radius, RADIUS - species.radius);
        this.entity = mirror.add(model.root, {
            shape: 'hull',
            follow: 'meshes',
            include: (mesh) => model.body.includes(mesh),
            points: model.points,
            layers: ENEMY,
            userData: BigInt(id),
            cameraDistance: species.cameraDistance,
        });
    }

    get position(): THREE.Vector3 {
        return this.walker.position;
    }

    wake(): void {
        if (this.state === 'idle') this.#enter('circle');
    }

    hurt(push: THREE.Vector3): void {
        this.#flash = 1;
        this.wake();
        if (!this.species.leaps) this.#velocity.copy(push).multiplyScalar(6);
        if (--this.health > 0) return;
        this.sparks.burst(this.position.clone().setY(this.position.y + this.model.height / 2), '#ffe9b0', 40, 6, this.species.radius * 0.2);
        this.#enter('dead');
        this.#setFlags(aim.ENTITY_DISABLED);
    }

    update(hero: Hero, dt: number): void {
        this.#time += dt;
        this.#clock += dt;
        this.#flash = Math.max(this.#flash - dt * 6, 0);
        const toHero = hero.position.clone().sub(this.position).setY(0), distance = toHero.length();
        this.#think(hero, distance);
        if (this.#leap) this.#fly(this.#leap, dt);
        else this.#move(toHero.normalize(), distance, dt);

        const { root, skin } = this.model;
        root.scale.setScalar(this.state === 'dead' ? Math.max(1 - this.#time * 4, 1e-3) : 1);
        root.visible = root.scale.x > 0.01;
        skin.emissiveIntensity = this.#flash * 0.7;
        this.model.pose({ velocity: this.#velocity, attack: this.#attackProgress(), time: this.#clock }, dt);
        this.#warning.visible = this.species.leaps === true && (this.state === 'windup' || this.state === 'leap');
        this.#warning.position.copy(this.#leap?.goal ?? this.#blowCentre()).y += 0.04;
    }

    #enter(state: State): void {
        this.state = state;
        this.#time = 0;
        this.#leap = null;
        this.#patience = 1.5 + this.#random() * 3;
        this.#side = this.#random() < 0.5 ? -1 : 1;
    }

    #setFlags(flags: number): void {
        this.mirror.world.entityUpdate([this.entity], [{ flags }], aim.UPDATE_FLAGS);
    }

    #think(hero: Hero, distance: number): void {
        const { reach, windup, leaps } = this.species, time = this.#time;
        switch (this.state) {
            case 'idle':
                if (distance < NOTICE_DISTANCE && hero.state !== 'fallen') this.wake();
                break;
            case 'circle':
                if (distance > GIVE_UP_DISTANCE || hero.state === 'fallen') this.#enter('idle');
                else if (time > this.#patience && leaps && distance > LEAP_FROM) this.#takeOff(hero);
                else if (time > this.#patience) this.#enter('close');
                break;
            case 'close':
                if (distance < reach) this.#enter('windup');
                else if (time > CHASE_TIME) this.#enter('circle');
                break;
            case 'windup':
                if (time > windup) this.#enter('strike');
                break;
            case 'strike':
            case 'leap':
                if (time > (this.state === 'leap' ? LEAP_TIME : STRIKE_TIME)) this.#land(hero);
                break;
            case 'recover':
                if (time > RECOVER_TIME) this.#enter('circle');
                break;
            case 'dead':
                if (time > RESPAWN_TIME && hero.position.distanceTo(this.#home) > 4) this.#respawn();
        }
    }

    #takeOff(hero: Hero): void {
        this.#enter('leap');
        this.#leap = { floor: this.position.y, goal: hero.position.clone() };
    }

    #fly({ floor, goal }: { floor: number; goal: THREE.Vector3 }, dt: number): void {
        const progress = Math.min(this.#time / LEAP_TIME, 1), left = Math.max(LEAP_TIME - this.#time, 0) + dt;
        const step = goal.clone().sub(this.position).setY(0);
        // It comes down a little short, so that its fists land on the mark and its feet do not.
        step.setLength(Math.max(step.length() - this.species.radius * 1.5, 0));
        if (left > 0) this.walker.slide(step.multiplyScalar(dt / left));
        const arc = THREE.MathUtils.lerp(floor, goal.y, progress) + 4 * LEAP_HEIGHT * progress * (1 - progress);
        this.position.y = Math.max(arc, this.walker.groundHeight());
        this.model.root.rotation.y = turnToward(this.model.root.rotation.y, yawOf(goal.clone().sub(this.position)), 6, dt);
    }

    #blowCentre(): THREE.Vector3 {
        return this.position.clone().addScaledVector(forwardOf(this.model.root.rotation.y), this.species.radius * 1.5);
    }

    #land(hero: Hero): void {
        const { blast, damage, leaps } = this.species, centre = this.#blowCentre();
        if (leaps) this.sparks.burst(centre, '#e4d6b8', 40, 8, 0.12);
        const isNear = Math.hypot(centre.x - hero.position.x, centre.z - hero.position.z) < blast + hero.walker.radius;
        if (isNear && Math.abs(centre.y - hero.position.y) < 2 && hero.hurt(damage)) {
            this.sparks.burst(hero.position.clone().setY(hero.position.y + 1.1), '#ff6b57');
        }
        this.#enter('recover');
    }

    #respawn(): void {
        this.health = this.species.health;
        this.position.copy(this.#home);
        this.mirror.teleported(this.entity);
        this.#setFlags(aim.ENTITY_TARGETABLE | aim.ENTITY_PICKABLE);
        this.#enter('idle');
    }

    #move(toHero: THREE.Vector3, distance: number, dt: number): void {
        const { speed, orbit, lunge, altitude } = this.species, rotation = this.model.root.rotation, wanted = new THREE.Vector3();
        let heading = yawOf(toHero);
        if (this.state === 'idle') {
            // It paces about its home. The boss stands still.
            const pace = this.species.leaps ? 0 : altitude ? 2.5 : 1;
            wanted.copy(this.#home).addScaledVector(forwardOf(this.#clock * 0.6), pace).sub(this.position).setY(0).clampLength(0, speed * 0.5);
            if (wanted.length() > 0.2) heading = yawOf(wanted);
        } else if (this.state === 'circle') {
            wanted.set(-toHero.z, 0, toHero.x).multiplyScalar(this.#side * 0.55).addScaledVector(toHero, THREE.MathUtils.clamp(distance - orbit, -0.6, 1));
            wanted.clampLength(0, 1).multiplyScalar(speed * 0.7);
            if (this.species.model === dog) heading = yawOf(wanted.clone().addScaledVector(toHero, 1.5));
        } else if (this.state === 'close') {
            wanted.copy(toHero).multiplyScalar(speed);
        } else if (this.state === 'strike') {
            wanted.copy(forwardOf(rotation.y)).multiplyScalar(lunge);
        }
        if (this.state !== 'strike' && this.state !== 'recover') rotation.y = turnToward(rotation.y, heading, 3 / this.species.radius, dt);
        this.#velocity.lerp(wanted, easing(this.state === 'strike' ? 30 : 7, dt));
        this.walker.slide(this.#velocity.clone().multiplyScalar(dt));
        if (altitude === undefined) {
            this.walker.settle(dt);
        } else {
            const height = this.walker.groundHeight() + (this.state === 'idle' || this.state === 'circle' ? altitude : 1.1);
            this.position.y += (height - this.position.y) * easing(2.2, dt);
        }
    }

    #attackProgress(): number {
        const time = this.#time;
        if (this.state === 'windup') return Math.min(time / this.species.windup * 1.4, 1);
        if (this.state === 'strike') return 1 + Math.min(time / STRIKE_TIME, 1);
        if (this.state === 'leap') return Math.min(time * 2, 1) + THREE.MathUtils.smoothstep(time, LEAP_TIME - STRIKE_TIME, LEAP_TIME);
        return this.state === 'recover' && time < RECOVER_TIME * 0.6 ? 2 : 0;
    }
}
