import * as THREE from 'three';
import { addBox, addJoint, addMesh, glow, paint } from '../art/shapes.js';
import { easing } from '../play/math.js';

const AT_HIP = new THREE.Vector3(0.21, -0.22, -0.56), AT_EYE = new THREE.Vector3(0, -0.11, -0.42);

/** The gun in the first-person view. It only looks the part: shots start at the eye. */
export class Rifle {
    readonly #root: THREE.Group;
    readonly #muzzle: THREE.Group;
    #recoil = 0;
    #stride = 0;

    constructor(camera: THREE.Camera) {
        const root = this.#root = addJoint(camera, [0, 0, 0]), shell = paint('#dfe3e8', 0.4), steel = paint('#333944', 0.45);
        this.#muzzle = addJoint(root, [0, 0.01, -0.5]);
        addBox(root, [0.06, 0.08, 0.4], shell, [0, 0, -0.08]);
        addBox(root, [0.068, 0.05, 0.16], paint('#2b8a94'), [0, -0.025, -0.22]);
        addBox(root, [0.04, 0.16, 0.06], steel, [0, -0.1, -0.03]).rotation.x = 0.2;
        addBox(root, [0.03, 0.014, 0.3], steel, [0, 0.046, -0.09]);
        addBox(root, [0.012, 0.03, 0.02], steel, [0, 0.062, -0.06]);
        addBox(root, [0.063, 0.008, 0.13], glow('#6fe3ff'), [0, 0.012, -0.07]);
        addMesh(root, new THREE.CylinderGeometry(0.014, 0.014, 0.24, 10).rotateX(Math.PI / 2), steel, [0, 0.01, -0.38]);
        addMesh(root, new THREE.TorusGeometry(0.034, 0.0035, 6, 28), steel, [0, -AT_EYE.y, -0.06]);
        root.traverse((part) => { part.castShadow = false; });
    }

    get muzzle(): THREE.Vector3 {
        return this.#muzzle.getWorldPosition(new THREE.Vector3());
    }

    kick(strength: number): void {
        this.#recoil = strength;
    }

    update(aiming: number, speed: number, aspect: number, dt: number): void {
        this.#recoil *= 1 - easing(18, dt);
        this.#stride += speed * dt * 1.7;
        const sway = Math.min(speed / 5, 1) * (1 - aiming) * 0.006, { position } = this.#root;
        position.lerpVectors(AT_HIP, AT_EYE, aiming).x *= Math.min(aspect, 1);
        position.add({ x: Math.sin(this.#stride) * sway, y: Math.sin(this.#stride * 2) * sway, z: this.#recoil * 0.025 });
    }
}
