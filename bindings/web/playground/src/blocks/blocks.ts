// A landscape of Minecraft's blocks. The library picks the block under the cursor, and gives its outline and its face.

import * as aim from 'aimcast';
import { applyView, toCamera } from 'aimcast/three';
import * as THREE from 'three';
import { daylight } from '../art/outdoors.js';
import { addMesh } from '../art/shapes.js';
import { Sparks } from '../art/sparks.js';
import type { Demo, Viewport } from '../demo.js';
import { lookTurn, type Controls, type InputFrame } from '../input/frame.js';
import { easing, fitFov, onGround, RADIANS } from '../play/math.js';
import { element } from '../ui/dom.js';
import { GOLD, INK, type Hud } from '../ui/hud.js';
import { Choice, heading } from '../ui/widgets.js';
import { FACE_STEPS, Grid, HEIGHT, WIDTH } from './grid.js';
import { addLandscape, GREEN, WATER } from './landscape.js';
import { Mesher, WATER_DEPTH } from './mesher.js';
import { Outline } from './outline.js';

const SHAPES = [
    { name: 'Outline', kind: aim.BLOCK_SHAPE_OUTLINE, note: 'What the crosshair picks. Each flower has an offset of its own.' },
    { name: 'Collision', kind: aim.BLOCK_SHAPE_COLLISION, note: 'What stops a body. Fences and walls are half a block taller, and plants have none.' },
    { name: 'Interaction', kind: aim.BLOCK_SHAPE_INTERACTION, note: 'What gives a hit its face. Only hollow blocks, such as the cauldron, have one.' },
    { name: 'Support', kind: aim.BLOCK_SHAPE_SUPPORT, note: 'What torches and doors attach to. Leaves have none.' },
    { name: 'Occlusion', kind: aim.BLOCK_SHAPE_OCCLUSION, note: 'What hides a neighbour\'s faces. Glass and leaves have none.' },
    { name: 'Visual', kind: aim.BLOCK_SHAPE_VISUAL, note: 'What stops a camera and hides a target. Glass has none.' },
] as const;

const STOCK = [
    { name: 'Planks', state: 'oak_planks' },
    { name: 'Stairs', state: 'stone_brick_stairs[facing=FACING]' },
    { name: 'Slab', state: 'oak_slab' },
    { name: 'Fence', state: 'oak_fence' },
    { name: 'Glass', state: 'glass' },
    { name: 'Lantern', state: 'lantern' },
    { name: 'Anvil', state: 'anvil[facing=FACING]' },
    { name: 'Hopper', state: 'hopper' },
    { name: 'Poppy', state: 'poppy' },
] as const;

const FACES = ['bottom', 'top', 'north', 'south', 'west', 'east'];
/** By quarter turns of the view's yaw. */
const FACINGS = ['north', 'west', 'south', 'east'];
const FLY_SPEED = 9, STICK_DEGREES_PER_SECOND = 120, CAMERA_RADIUS = 0.3;
const FLIGHT_BOUNDS = new THREE.Box3(new THREE.Vector3(-12, WATER + 1.4, -12), new THREE.Vector3(WIDTH + 12, HEIGHT + 12, WIDTH + 12));

export class Blocks implements Demo {
    readonly scene = daylight(40, new THREE.Vector3(WIDTH / 2, GREEN, WIDTH / 2));
    readonly camera = new THREE.PerspectiveCamera(55, 1, 0.1, 900);
    readonly controls: Controls = {
        drag: 'look',
        hints: [
            { label: 'Fly', keyboard: 'W A S D', gamepad: 'Left stick' },
            { label: 'Up, down', keyboard: 'Space, Shift', gamepad: 'A, B' },
            { label: 'Look', keyboard: 'Drag or arrows', gamepad: 'Right stick', touch: 'Drag' },
            { label: 'Pick a block', keyboard: 'Hover', touch: 'Tap' },
            { label: 'View a shape', keyboard: '1 to 6' },
        ],
        bindings: [
            { action: 'break', label: 'Break', mouse: 'Click', pad: 'RT', touch: 'Break' },
            { action: 'place', label: 'Place', mouse: 'Right click', pad: 'LT', touch: 'Place' },
            { action: 'stock', label: 'Next block', key: 'KeyE', pad: 'RB', touch: 'Block' },
            { action: 'shape', label: 'Next shape', pad: 'Y', touch: 'Shape' },
            { action: 'up', key: 'Space', pad: 'A' },
            { action: 'down', key: 'ShiftLeft', pad: 'B' },
            ...SHAPES.map(({ name }, index) => ({ action: name, key: `Digit${index + 1}` })),
        ],
    };
    readonly panel: HTMLElement;
    readonly world: aim.World;
    readonly grid: Grid;
    /** The block under the cursor, and the edges around it. */
    hit: aim.Hit | null = null;
    edges: aim.Edge[] = [];
    seen: Partial<aim.Camera> = {};
    readonly #mesher: Mesher;
    readonly #sparks = new Sparks(this.scene);
    readonly #outline = new Outline(this.scene);
    readonly #shapes = new Choice<(typeof SHAPES)[number]>(SHAPES, 3, ({ kind }) => { this.#mesher.show(kind); });
    readonly #stock = new Choice<(typeof STOCK)[number]>(STOCK, 3);
    readonly #position = new THREE.Vector3(32.5, GREEN + 6, 50);
    readonly #velocity = new THREE.Vector3();
    #yaw = 2;
    #pitch = -11;
    #cursor: aim.Vec2 | null = null;
    #hasCrosshair = false;

    constructor(aimcast: aim.Aimcast) {
        this.world = aimcast.createWorld();
        this.grid = new Grid(this.world);
        addLandscape(this.grid);
        this.#mesher = new Mesher(this.scene, this.grid);
        this.#mesher.show(aim.BLOCK_SHAPE_OUTLINE);
        this.#addSea();
        const note = element('p', {}, 'Blocks without the shape are drawn faintly, and the cursor passes through them.');
        this.panel = element('div', {}, heading('Shape on view'), this.#shapes.element, note, heading('Block to place'), this.#stock.element);
    }

    update(input: InputFrame, dt: number, { width, height }: Viewport): void {
        SHAPES.forEach(({ name }, index) => { if (input.pressed.has(name)) this.#shapes.choose(index); });
        if (input.pressed.has('shape')) this.#shapes.next();
        if (input.pressed.has('stock')) this.#stock.next();
        this.#fly(input, dt);
        Object.assign(this.camera, { aspect: width / height, fov: fitFov(55, 50, width / height) }).updateProjectionMatrix();
        applyView(this.camera, { position: this.#position, yaw: this.#yaw, viewPitch: this.#pitch });
        this.seen = toCamera(this.camera, width, height);

        this.#hasCrosshair = input.device !== 'keyboard';
        this.#cursor = input.device === 'gamepad' || !input.cursor && this.#hasCrosshair ? { x: width / 2, y: height / 2 } : input.cursor;
        this.#pick();
        if (this.hit && input.pressed.has('break')) this.#break(this.hit);
        else if (this.hit && input.pressed.has('place')) this.#place(this.hit);
        this.#sparks.update(dt);
    }

    draw(hud: Hud): void {
        const { hit } = this, middle = hud.width / 2;
        if (this.#hasCrosshair && this.#cursor) hud.ticks(this.#cursor, 3, 9, INK);
        hud.label(`${this.#shapes.value.name} shape   ·   Placing ${this.#stock.value.name.toLowerCase()}`, { x: middle, y: hud.top });
        if (!hit) return;
        const state = this.grid.palette.types[hit.block]?.state ?? '';
        hud.label(`${state}   ·   ${FACES[hit.face] ?? ''} face   ·   ${hit.distance.toFixed(2)} m`, { x: middle, y: hud.top + 26 }, GOLD);
    }

    /** Carries the water on from the edges of the grid to the horizon. */
    #addSea(): void {
        const square = (half: number) => ([[-1, -1], [1, -1], [1, 1], [-1, 1]] as const).map(([x, y]) => new THREE.Vector2(x * half, y * half));
        const outside = Object.assign(new THREE.Shape(square(600)), { holes: [new THREE.Path(square(WIDTH / 2))] });
        const water = new THREE.MeshLambertMaterial({ color: '#388bca', transparent: true, opacity: 0.75 });
        for (const [material, y] of [[water, WATER + WATER_DEPTH], [new THREE.MeshLambertMaterial({ color: '#d8ca99' }), 2]] as const) {
            addMesh(this.scene, new THREE.ShapeGeometry(outside).rotateX(-Math.PI / 2), material, [WIDTH / 2, y, WIDTH / 2]).castShadow = false;
        }
    }

    #fly(input: InputFrame, dt: number): void {
        const { lookYaw, lookPitch } = lookTurn(input, STICK_DEGREES_PER_SECOND, dt);
        this.#yaw += lookYaw;
        this.#pitch = THREE.MathUtils.clamp(this.#pitch + lookPitch, -89, 89);
        const wish = onGround(input.move, this.#yaw * RADIANS).setY(Number(input.held.has('up')) - Number(input.held.has('down')));
        // A touch screen has no buttons for height, so it flies where it looks.
        if (input.device === 'touch') wish.y = Math.sin(this.#pitch * RADIANS) * input.move.y;
        this.#velocity.lerp(wish.multiplyScalar(FLY_SPEED), easing(9, dt));
        for (const axis of ['x', 'y', 'z'] as const) {
            const moved = this.#position.clone();
            moved[axis] += this.#velocity[axis] * dt;
            if (!this.#isBlocked(moved) || this.#isBlocked(this.#position)) FLIGHT_BOUNDS.clampPoint(moved, this.#position);
        }
    }

    #isBlocked(position: THREE.Vector3): boolean {
        const bounds = { min: position.clone().subScalar(CAMERA_RADIUS), max: position.clone().addScalar(CAMERA_RADIUS) };
        return this.world.boxOverlapAny(bounds, { blockShape: aim.BLOCK_SHAPE_COLLISION });
    }

    #pick(): void {
        const filter = { blockShape: this.#shapes.value.kind };
        const hit = this.#cursor && this.world.pixelPick(this.seen, this.#cursor.x, this.#cursor.y, filter);
        this.hit = hit?.kind === aim.HIT_BLOCK ? hit : null;
        this.edges = this.hit ? this.world.hitOutline(this.hit, filter) : [];
        this.#outline.show(this.edges, this.hit?.distance ?? 0);
    }

    #break({ cell, block, point }: aim.Hit): void {
        if (cell.y === 0) return;
        this.#sparks.burst(point, this.grid.palette.types[block]?.color ?? INK, 18, 3.5, 0.08);
        const water = this.grid.palette.idOf('water');
        const isFlooded = FACE_STEPS.some(([x, y, z]) => y >= 0 && this.grid.get(cell.x + x, cell.y + y, cell.z + z) === water);
        this.#change(cell, isFlooded ? 'water' : 'air');
    }

    #place({ cell, face }: aim.Hit): void {
        const [dx, dy, dz] = FACE_STEPS[face] ?? [0, 0, 0], x = cell.x + dx, y = cell.y + dy, z = cell.z + dz;
        const isFree = ['air', 'water', 'short_grass'].some((state) => this.grid.palette.idOf(state) === this.grid.get(x, y, z));
        const facing = FACINGS[Math.round(this.#yaw / 90) & 3] ?? 'north';
        if (isFree && this.grid.contains(x, y, z)) this.#change({ x, y, z }, this.#stock.value.state.replace('FACING', facing));
    }

    #change(cell: aim.Cell, state: string): void {
        this.grid.set(cell, state);
        this.#mesher.refresh(cell);
        this.#pick();
    }
}
