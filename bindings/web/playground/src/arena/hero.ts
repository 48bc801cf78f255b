import * as aim from 'aimcast';
import type { SceneMirror } from 'aimcast/three';
import * as THREE from 'three';
import { Figure } from '../art/figure.js';
import { addBox, addJoint, addMesh, glow, paint } from '../art/shapes.js';
import type { InputFrame } from '../input/frame.js';
import { ENEMY, FRIEND } from '../play/layers.js';
import { easing, forwardOf, onGround, turnToward, yawOf } from '../play/math.js';
import { Walker } from '../play/walker.js';
import { RADIUS } from './courtyard.js';

const START = new THREE.Vector3(1.6, 0, 12.5);
const RUN_SPEED = 5.6, STRAFE_SPEED = 4.4, ROLL_SPEED = 10.5;
const DURATIONS = { free: Infinity, roll: 0.52, strike: 0.42, fallen: 2.2 };
/** The share of a strike at which its blade lands. */
const STRIKE_LANDS = 0.42;
/** A press this many seconds early still counts when the hero is next free. */
const INPUT_BUFFER = 0.3;

export class Hero {
    readonly entity: aim.Entity;
    readonly walker: Walker;
    readonly velocity = new THREE.Vector3();
    health = 1;
    state: keyof typeof DURATIONS = 'free';
    sinceHurt = Infinity;
    readonly #figure = new Figure({ armour: '#c3ccd8', cloth: '#2c5fa8', eyes: '#20242c' });
    readonly #cape = addJoint(this.#figure.chest, [0, 0.52, 0.17]);
    readonly #slash: THREE.Mesh;
    #time = 0;
    #queued: { state: 'roll' | 'strike'; age: number } | null = null;

    constructor(scene: THREE.Scene, private readonly mirror: SceneMirror) {
        const figure = this.#figure, red = paint('#c8372f');
        figure.addSword();
        const folds = new THREE.CylinderGeometry(0.2, 0.36, 0.95, 5, 1, true, -1.3, 2.6).scale(1, 1, 0.4);
        addMesh(this.#cape, folds, Object.assign(red, { side: THREE.DoubleSide, flatShading: true }), [0, -0.46, -0.03]).receiveShadow = false;
        addBox(figure.head, [0.06, 0.16, 0.34], red, [0, 0.19, 0.05]);
        addMesh(figure.leftArm, new THREE.CylinderGeometry(0.27, 0.3, 0.06, 12).rotateZ(Math.PI / 2), paint('#d9a83c', 0.4), [-0.11, -0.38, 0]);
        const arc = new THREE.RingGeometry(1.25, 1.75, 20, 1, 0.5, 2.1).rotateX(-Math.PI / 2).rotateZ(0.35);
        this.#slash = addMesh(figure.root, arc, Object.assign(glow('#ffffff', 0.5), { side: THREE.DoubleSide }), [0, 1.15, 0]);
        scene.add(figure.root);
        this.walker = new Walker(mirror.world, figure.root.position.copy(START), 0.35, RADIUS);
        this.entity = mirror.add(figure.root, { shape: 'hull', layers: FRIEND, flags: 0, include: (mesh) => figure.body.includes(mesh) });
    }

    get position(): THREE.Vector3 {
        return this.walker.position;
    }

    get facing(): THREE.Vector3 {
        return forwardOf(this.#figure.root.rotation.y);
    }

    /** Hides the hero from a camera that a wall has pushed up against them. */
    showTo(camera: THREE.Camera): void {
        this.#figure.root.visible = camera.position.distanceTo(this.#figure.head.getWorldPosition(new THREE.Vector3())) > 0.9;
    }

    /** Returns whether the blow landed. A roll dodges it. */
    hurt(damage: number): boolean {
        if (this.state === 'roll' || this.state === 'fallen') return false;
        this.health = Math.max(this.health - damage, 0);
        this.sinceHurt = 0;
        if (this.health === 0) this.#enter('fallen');
        return true;
    }

    /** `bearing` is the lock's, or null with no lock; both angles are in radians. Returns what the sword has just hit. */
    update(input: InputFrame, viewYaw: number, bearing: number | null, dt: number): aim.Hit[] {
        const wish = onGround(input.move, viewYaw), rotation = this.#figure.root.rotation;
        this.sinceHurt += dt;
        if (this.sinceHurt > 4 && this.state !== 'fallen') this.health = Math.min(this.health + dt * 0.1, 1);
        this.#chooseState(input, wish, dt);
        const before = this.#time / DURATIONS[this.state], progress = (this.#time += dt) / DURATIONS[this.state];

        if (this.state === 'free' || this.state === 'strike') {
            const heading = bearing ?? (wish.lengthSq() > 0 ? yawOf(wish) : rotation.y);
            rotation.y = turnToward(rotation.y, heading, 16, dt);
        }
        const speeds = { roll: ROLL_SPEED * (1 - progress * 0.6), strike: progress < STRIKE_LANDS ? 3.5 : 0, fallen: 0 };
        const wanted = this.state === 'free' ? wish.multiplyScalar(bearing === null ? RUN_SPEED : STRAFE_SPEED) : this.facing.multiplyScalar(speeds[this.state]);
        this.velocity.lerp(wanted, easing(this.state === 'roll' ? 40 : 14, dt));
        this.walker.slide(this.velocity.clone().multiplyScalar(dt));
        this.walker.settle(dt);
        this.#pose(Math.min(progress, 1), dt);
        return this.state === 'strike' && before < STRIKE_LANDS && progress >= STRIKE_LANDS ? this.#swing() : [];
    }

    #enter(state: Hero['state']): void {
        this.state = state;
        this.#time = 0;
    }

    #chooseState(input: InputFrame, wish: THREE.Vector3, dt: number): void {
        if (this.#queued && (this.#queued.age += dt) > INPUT_BUFFER) this.#queued = null;
        for (const state of ['strike', 'roll'] as const) if (input.pressed.has(state)) this.#queued = { state, age: 0 };
        if (this.#time >= DURATIONS[this.state]) {
            if (this.state === 'fallen') {
                this.health = 1;
                this.position.copy(START);
                this.mirror.teleported(this.entity);
            }
            this.#enter('free');
        }
        if (this.state !== 'free' || !this.#queued) return;
        if (this.#queued.state === 'roll' && wish.lengthSq() > 0) this.#figure.root.rotation.y = yawOf(wish);
        this.#enter(this.#queued.state);
        this.#queued = null;
    }

    #swing(): aim.Hit[] {
        const origin = this.position.clone().addScaledVector(this.facing, 0.7).setY(this.position.y + 1.2);
        return this.mirror.world.sphereCastAll({ origin, direction: this.facing, maxDistance: 0.7 }, 0.95, { layers: ENEMY });
    }

    #pose(progress: number, dt: number): void {
        const figure = this.#figure;
        figure.walk(this.velocity, dt);
        this.#cape.rotation.x = -0.1 - this.velocity.length() * 0.09;
        this.#slash.visible = this.state === 'strike' && progress > 0.3 && progress < 0.62;
        this.#slash.rotation.y = (progress - 0.45) * 4;
        if (this.state === 'strike') {
            figure.cut(progress / 0.28);
        } else if (this.state === 'roll') {
            const tuck = Math.sin(progress * Math.PI);
            figure.hips.rotation.x = -Math.PI * 2 * progress;
            figure.hips.position.y -= 0.3 * tuck;
            figure.chest.rotation.x = -1.5 * tuck;
        } else if (this.state === 'fallen') {
            const fall = Math.min(progress * 5, 1);
            figure.hips.rotation.x = fall * Math.PI / 2;
            figure.hips.position.y = 0.92 - 0.72 * fall;
        }
    }
}
