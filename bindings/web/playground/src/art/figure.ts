// A jointed, two-legged figure, which the hero, the guards and the range's robots all dress differently.

import * as THREE from 'three';
import { addBox, addJoint, glow, paint } from './shapes.js';

export interface Outfit {
    armour: string;
    cloth: string;
    eyes: string;
}

export class Figure {
    /** At the feet. */
    readonly root = new THREE.Group();
    readonly hips = addJoint(this.root, [0, 0.92, 0]);
    readonly chest = addJoint(this.hips, [0, 0.05, 0]);
    readonly leftArm = addJoint(this.chest, [-0.3, 0.46, 0]);
    readonly rightArm = addJoint(this.chest, [0.3, 0.46, 0]);
    readonly head: THREE.Mesh;
    /** The meshes that can be hit, the torso first. Trimmings and weapons are not among them. */
    readonly body: THREE.Mesh[];
    readonly armour: THREE.MeshStandardMaterial;
    readonly #legs = [-0.12, 0.12].map((x) => addJoint(this.hips, [x, -0.04, 0]));
    #phase = 0;

    constructor(outfit: Outfit) {
        const armour = this.armour = paint(outfit.armour, 0.4), cloth = paint(outfit.cloth), leather = paint('#463a36');
        const torso = addBox(this.chest, [0.47, 0.58, 0.3], armour, [0, 0.26, 0]);
        this.head = addBox(this.chest, [0.28, 0.3, 0.3], armour, [0, 0.71, 0]);
        this.body = [torso, this.head];
        addBox(this.head, [0.21, 0.05, 0.04], glow(outfit.eyes), [0, 0.02, -0.14]);
        addBox(this.hips, [0.46, 0.26, 0.32], cloth, [0, -0.06, 0]);
        addBox(this.hips, [0.49, 0.07, 0.34], leather, [0, 0.07, 0]);
        for (const arm of [this.leftArm, this.rightArm]) {
            addBox(arm, [0.22, 0.17, 0.25], armour, [0, 0.02, 0]);
            this.body.push(addBox(arm, [0.13, 0.5, 0.15], cloth, [0, -0.26, 0]));
            addBox(arm, [0.15, 0.18, 0.17], leather, [0, -0.52, 0]);
        }
        for (const leg of this.#legs) {
            this.body.push(addBox(leg, [0.19, 0.8, 0.2], leather, [0, -0.42, 0]));
            addBox(leg, [0.21, 0.3, 0.23], armour, [0, -0.6, 0]);
            addBox(leg, [0.2, 0.12, 0.32], leather, [0, -0.82, -0.05]);
        }
    }

    /** Poses a stride for a velocity in the world, which need not be the way that the figure faces. */
    walk(velocity: THREE.Vector3, dt: number): void {
        const local = velocity.clone().applyAxisAngle(THREE.Object3D.DEFAULT_UP, -this.root.rotation.y).setY(0);
        const effort = Math.min(local.length() / 4, 1);
        this.#phase += dt * (5 + local.length() * 1.3);
        const swing = Math.sin(this.#phase) * effort;
        local.normalize();
        this.#legs.forEach((leg, index) => {
            const stride = index === 0 ? swing : -swing;
            leg.rotation.set(-local.z * stride * 0.8, 0, local.x * stride * 0.35 + (index - 0.5) * 0.14);
        });
        this.hips.position.y = 0.92 - Math.abs(swing) * 0.06;
        this.hips.rotation.set(0, 0, 0);
        this.chest.rotation.set(local.z * effort * 0.14, swing * 0.1, 0);
        this.leftArm.rotation.set(-swing * 0.55, 0, -0.14);
        this.rightArm.rotation.set(swing * 0.55, 0, 0.14);
    }

    addSword(): void {
        const sword = addJoint(this.rightArm, [0, -0.54, 0]);
        sword.rotation.set(-0.35, -0.45, 0);
        addBox(sword, [0.03, 0.1, 1], paint('#f2f6fa', 0.25), [0, 0, -0.62]);
        addBox(sword, [0.06, 0.28, 0.05], paint('#d9a83c', 0.35), [0, 0, -0.12]);
    }

    /** Poses a sword cut: drawn back from 0 to 1, and swept across from 1 to 2. */
    cut(progress: number): void {
        const raised = Math.min(progress, 1), swept = THREE.MathUtils.smoothstep(progress, 1, 2);
        this.chest.rotation.set(-0.2 * swept, -0.8 * raised + 1.6 * swept, 0);
        this.rightArm.rotation.set(2.6 * raised - 2.1 * swept, 0.5 * swept, 0.5 * raised - 0.8 * swept);
    }
}
