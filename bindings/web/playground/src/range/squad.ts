// Friendly units, to select with a box and send about the yard.

import type * as aim from 'aimcast';
import type { SceneMirror } from 'aimcast/three';
import * as THREE from 'three';
import { Figure } from '../art/figure.js';
import { addRing, glow } from '../art/shapes.js';
import { FRIEND } from '../play/layers.js';
import { easing, turnToward, yawOf } from '../play/math.js';
import { Walker } from '../play/walker.js';
import { REACH } from './yard.js';

const COUNT = 8, SPEED = 4.5, SPACING = 1.3;

function placeInRank(index: number, count: number): THREE.Vector3 {
    const columns = Math.ceil(Math.sqrt(count * 2)), rows = Math.ceil(count / columns);
    return new THREE.Vector3(index % columns - (Math.min(columns, count) - 1) / 2, 0, Math.floor(index / columns) - (rows - 1) / 2).multiplyScalar(SPACING);
}

class Unit {
    readonly figure = new Figure({ armour: '#4c9be8', cloth: '#24406b', eyes: '#ffffff' });
    readonly ring = addRing(this.figure.root, 0.5, 0.62, glow('#35d94c'));
    readonly velocity = new THREE.Vector3();
    readonly walker: Walker;
    readonly entity: aim.Entity;

    constructor(public goal: THREE.Vector3, mirror: SceneMirror) {
        const { root, body } = this.figure;
        this.walker = new Walker(mirror.world, root.position.copy(goal), 0.4, REACH);
        this.entity = mirror.add(root, { shape: 'hull', layers: FRIEND, flags: 0, include: (mesh) => body.includes(mesh) });
    }
}

export class Squad {
    readonly units: Unit[];
    selected: aim.Entity[] = [];

    constructor(scene: THREE.Scene, mirror: SceneMirror, centre: THREE.Vector3) {
        this.units = Array.from({ length: COUNT }, (_, index) => new Unit(placeInRank(index, COUNT).add(centre), mirror));
        scene.add(...this.units.map(({ figure }) => figure.root));
    }

    sendTo(point: aim.Vec3): void {
        const sent = this.units.filter(({ entity }) => this.selected.includes(entity));
        sent.forEach((unit, index) => { unit.goal = placeInRank(index, sent.length).add(point).setY(0); });
    }

    update(dt: number): void {
        for (const { figure, ring, velocity, walker, entity, goal } of this.units) {
            const { rotation } = figure.root;
            velocity.lerp(goal.clone().sub(walker.position).multiplyScalar(3).clampLength(0, SPEED), easing(10, dt));
            walker.slide(velocity.clone().multiplyScalar(dt));
            for (const other of this.units) if (other.walker !== walker) walker.avoid(other.walker, 0.5);
            if (velocity.length() > 0.5) rotation.y = turnToward(rotation.y, yawOf(velocity), 10, dt);
            figure.walk(velocity, dt);
            ring.visible = this.selected.includes(entity);
        }
    }
}
