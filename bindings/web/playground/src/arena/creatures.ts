// How the arena's enemies look and animate.

import type { MirrorPoint } from 'aimcast/three';
import * as THREE from 'three';
import { Figure } from '../art/figure.js';
import { addBox, addJoint, addMesh, glow, paint } from '../art/shapes.js';

export interface Motion {
    velocity: THREE.Vector3;
    /** 0 at rest. It rises to 1 as an attack winds up, and to 2 as it is delivered. */
    attack: number;
    time: number;
}

export interface Model {
    root: THREE.Group;
    /** The meshes that can be seen by lock-on and hit, the main one first. */
    body: THREE.Mesh[];
    points: (MirrorPoint & { name: string })[];
    /** It flashes when the creature is hit. */
    skin: THREE.MeshStandardMaterial;
    height: number;
    pose(motion: Motion, dt: number): void;
}

/** From 0 up to 1 as an attack winds up, and back to 0 as it is delivered. */
function tension(attack: number): number {
    return 1 - Math.abs(1 - attack);
}

export function guard(): Model {
    const figure = new Figure({ armour: '#5c5566', cloth: '#7c3a8c', eyes: '#ffb347' });
    figure.addSword();
    for (const side of [-1, 1]) {
        addMesh(figure.head, new THREE.ConeGeometry(0.05, 0.28, 5), paint('#e8dcc0'), [side * 0.17, 0.2, 0]).rotation.z = -side * 0.6;
    }
    const pose = ({ velocity, attack }: Motion, dt: number) => {
        figure.walk(velocity, dt);
        if (attack > 0) figure.cut(attack);
    };
    return { root: figure.root, body: figure.body, points: [], skin: figure.armour, height: 1.9, pose };
}

export function dog(): Model {
    const root = new THREE.Group(), spine = addJoint(root, [0, 0.58, 0]), skin = paint('#8a4f33'), dark = paint('#3d2a24');
    const trunk = addBox(spine, [0.36, 0.36, 1], skin, [0, 0, 0.05]);
    addBox(spine, [0.46, 0.5, 0.42], dark, [0, 0.04, -0.28]);
    const head = addBox(spine, [0.3, 0.28, 0.32], skin, [0, 0.2, -0.62]);
    addBox(head, [0.16, 0.13, 0.26], dark, [0, -0.05, -0.24]);
    const tail = addJoint(spine, [0, 0.12, 0.52]);
    addBox(tail, [0.08, 0.08, 0.44], dark, [0, 0, 0.2]);
    for (const side of [-1, 1]) {
        addMesh(head, new THREE.ConeGeometry(0.07, 0.2, 4), dark, [side * 0.1, 0.21, 0.06]);
        addBox(head, [0.06, 0.04, 0.03], glow('#ffe066'), [side * 0.085, 0.06, -0.155]);
    }
    const legs = ([[-1, -1], [1, -1], [1, 1], [-1, 1]] as const).map(([x, z]) => addJoint(spine, [x * 0.14, -0.1, z * 0.36]));
    for (const leg of legs) addBox(leg, [0.11, 0.5, 0.13], skin, [0, -0.23, 0]);
    const pose = ({ velocity, attack, time }: Motion) => {
        const effort = Math.min(velocity.length() / 3, 1);
        legs.forEach((leg, index) => { leg.rotation.x = Math.sin(time * 15 + index * Math.PI) * 0.75 * effort; });
        spine.position.y = 0.58 - 0.16 * tension(attack) + Math.abs(Math.sin(time * 15)) * 0.04 * effort;
        spine.rotation.x = -0.25 * tension(attack);
        tail.rotation.set(-0.6, Math.sin(time * 9) * 0.4, 0);
    };
    return { root, body: [trunk, head], points: [], skin, height: 1, pose };
}

export function flyer(): Model {
    const root = new THREE.Group(), spine = addJoint(root, [0, 0.4, 0]), skin = paint('#2f8f9d'), membrane = paint('#f08a4b');
    membrane.side = THREE.DoubleSide;
    membrane.emissive.set('#7a3512');
    const trunk = addBox(spine, [0.42, 0.42, 0.95], skin, [0, 0, 0]), head = addBox(spine, [0.3, 0.28, 0.36], skin, [0, 0.2, -0.6]);
    addMesh(head, new THREE.ConeGeometry(0.1, 0.4, 4).rotateX(-Math.PI / 2), paint('#f3d27a'), [0, -0.03, -0.34]);
    addMesh(spine, new THREE.ConeGeometry(0.15, 1.2, 4).rotateX(Math.PI / 2), skin, [0, 0, 1]);
    const wings = [-1, 1].map((side) => {
        addBox(head, [0.04, 0.06, 0.08], glow('#fff2a8'), [side * 0.145, 0.05, -0.08]);
        const wing = addJoint(spine, [side * 0.18, 0.12, 0]);
        const outline = [[0, 0.35], [0.8, 0.6], [1.75, 0.05], [1.15, -0.1], [0.95, -0.5], [0.5, -0.25], [0, -0.45]] as const;
        const shape = new THREE.Shape(outline.map(([x, y]) => new THREE.Vector2(x * side, y)));
        addMesh(wing, new THREE.ShapeGeometry(shape).rotateX(-Math.PI / 2), membrane, [0, 0, 0]).receiveShadow = false;
        return { wing, side };
    });
    const pose = ({ attack, time }: Motion) => {
        for (const { wing, side } of wings) wing.rotation.z = side * (Math.sin(time * 8) * 0.6 + 0.15 + tension(attack) * 0.5);
        spine.position.y = 0.4 - Math.sin(time * 8) * 0.08;
        spine.rotation.x = 0.4 + tension(attack) * 0.4;
    };
    return { root, body: [trunk, head], points: [], skin, height: 1, pose };
}

export function golem(): Model {
    const root = new THREE.Group(), hips = addJoint(root, [0, 2.2, 0]), chest = addJoint(hips, [0, 0.2, 0]);
    const skin = paint('#8d96a6', 0.85), dark = paint('#5a6170', 0.9), moss = paint('#6f9a3e', 1), ember = glow('#ff8a2b');
    const torso = addBox(chest, [2.3, 1.6, 1.4], skin, [0, 1.25, 0]), head = addBox(chest, [0.9, 0.85, 0.95], skin, [0, 2.4, -0.25]);
    const body = [torso, head, addBox(hips, [1.45, 1.1, 1.05], dark, [0, 0.2, 0])];
    addMesh(torso, new THREE.OctahedronGeometry(0.36), ember, [0, 0.05, -0.64]);
    addMesh(torso, new THREE.TorusGeometry(0.46, 0.09, 5, 8), dark, [0, 0.05, -0.7]);
    addBox(head, [1, 0.2, 0.4], dark, [0, 0.22, -0.36]);
    const sides = [-1, 1].map((side) => {
        const arm = addJoint(chest, [side * 1.55, 1.65, 0]), leg = addJoint(hips, [side * 0.58, -0.2, 0]);
        addBox(head, [0.2, 0.1, 0.06], ember, [side * 0.2, 0.04, -0.47]);
        addMesh(head, new THREE.ConeGeometry(0.15, 0.85, 5), paint('#e8dcc0'), [side * 0.55, 0.6, 0]).rotation.z = -side * 0.55;
        addBox(arm, [1.05, 0.24, 1.1], moss, [0, 0.5, 0]);
        addBox(arm, [0.9, 0.07, 0.94], ember, [0, -1.5, 0]);
        addBox(leg, [0.7, 0.9, 0.75], dark, [0, -0.4, 0]);
        const shin = addBox(leg, [0.88, 1.2, 1.05], skin, [0, -1.4, -0.05]);
        body.push(shin, addBox(arm, [1.1, 0.95, 1.15], skin, [0, 0.05, 0]), addBox(arm, [0.6, 1, 0.65], dark, [0, -0.8, 0]));
        body.push(addBox(arm, [0.92, 1.35, 0.96], skin, [0, -1.85, 0]));
        return { side, arm, leg, point: { name: side < 0 ? 'left leg' : 'right leg', on: shin } };
    });
    const pose = ({ velocity, attack, time }: Motion) => {
        const swing = Math.sin(time * 3.6) * Math.min(velocity.length() / 2, 1), slam = Math.max(attack - 1, 0);
        hips.position.y = 2.2 - Math.abs(swing) * 0.1 - 0.35 * slam + Math.sin(time * 1.5) * 0.03;
        chest.rotation.set(0.25 * tension(attack) - 0.75 * slam - 0.06, swing * 0.12, 0);
        for (const { side, arm, leg } of sides) {
            leg.rotation.x = side * swing * 0.42;
            arm.rotation.set(-side * swing * 0.35 + 2.7 * tension(attack) + 1.35 * slam, 0, side * 0.1);
        }
    };
    const points = [{ name: 'core', on: torso, priority: 1 }, { name: 'head', on: head }, ...sides.map(({ point }) => point)];
    return { root, body, points, skin, height: 5.5, pose };
}
