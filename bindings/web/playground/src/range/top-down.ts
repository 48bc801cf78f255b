// The yard from above, through an orthographic lens: twin-stick aim with assist, and box selection.

import * as aim from 'aimcast';
import { applyView, SceneMirror, toCamera } from 'aimcast/three';
import * as THREE from 'three';
import { Figure } from '../art/figure.js';
import { daylight } from '../art/outdoors.js';
import { addBox, addMesh, glow, paint } from '../art/shapes.js';
import { Sparks } from '../art/sparks.js';
import type { Demo, Viewport } from '../demo.js';
import type { Controls, InputFrame } from '../input/frame.js';
import { ENEMY, FRIEND, SCENERY } from '../play/layers.js';
import { easing, forwardOf, onGround, turnToward, yawOf } from '../play/math.js';
import { Walker } from '../play/walker.js';
import { element } from '../ui/dom.js';
import { GOLD, GREEN, INK, type Hud } from '../ui/hud.js';
import { heading, toggle } from '../ui/widgets.js';
import { assistPanel } from './assist-panel.js';
import { Robots } from './robots.js';
import { SHOOTABLE, Shots } from './shots.js';
import { Squad } from './squad.js';
import { addYard, REACH } from './yard.js';

/** The metres that the shorter side of the view spans. */
const SPAN = 21;
const PITCH = -55, BOOM = 32, RUN_SPEED = 6, BULLET_INTERVAL = 0.14, FINGER_RADIUS = 24;
const MUZZLE = { x: 0, y: 1.3, z: 0 };
/** The camera looks a little up the yard, where the robots are. */
const PIVOT = { x: 0, y: 1, z: -4 };
/** A stick aims once it is pushed this far, and fires near its rim. */
const STICK_AIMS = 0.25, STICK_FIRES = 0.8;
/** Half the side of the box that a gamepad selects with, in heights of the view. */
const PAD_BOX = 0.3;

export class TopDown implements Demo {
    readonly scene = daylight(REACH);
    readonly camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 0.1, 120);
    readonly controls: Controls = {
        drag: 'select',
        hints: [
            { label: 'Move', keyboard: 'W A S D', gamepad: 'Left stick' },
            { label: 'Aim and fire', keyboard: 'Arrows', gamepad: 'Right stick', touch: 'Right stick' },
            { label: 'Select units', keyboard: 'Drag or click', touch: 'Drag or tap' },
            { label: 'Send them', touch: 'Tap the ground' },
        ],
        bindings: [
            { action: 'fire', label: 'Fire along the aim', key: 'KeyF', pad: 'RT' },
            { action: 'select', mouse: 'Click' },
            { action: 'gather', label: 'Select the units nearby', pad: 'A' },
            { action: 'send', label: 'Send them', mouse: 'Right click', pad: 'X' },
            { action: 'assist', label: 'Assist on or off', key: 'Digit1', pad: 'Up' },
        ],
    };
    readonly panel: HTMLElement;
    readonly world: aim.World;
    readonly robots: Robots;
    readonly shots: Shots;
    readonly squad: Squad;
    /** The robot that the assist has taken, or 0. */
    target = 0n;
    seen: Partial<aim.Camera> = {};
    readonly #hero = new Figure({ armour: '#f4f1ea', cloth: '#e0a020', eyes: '#20242c' });
    readonly #sparks = new Sparks(this.scene);
    readonly #mirror: SceneMirror;
    readonly #walker: Walker;
    readonly #laser: THREE.Mesh;
    readonly #settings: aim.AssistSettings;
    readonly #rigSettings: aim.RigSettings;
    readonly #rig = aim.newRig();
    readonly #assistSwitch = toggle('Twin-stick assist', true, (isOn) => { this.#isAssisted = isOn; });
    readonly #velocity = new THREE.Vector3();
    #isAssisted = true;
    #isOnTarget = false;
    #wish = forwardOf(0);
    #lastCursor: aim.Vec2 | null = null;
    #followsCursor = false;
    #box: aim.SelectionRect | null = null;
    #reload = 0;

    constructor(aimcast: aim.Aimcast) {
        const world = this.world = aimcast.createWorld(), mirror = this.#mirror = new SceneMirror(world);
        addYard(this.scene.add(this.#hero.root), mirror);
        addBox(this.#hero.chest, [0.12, 0.14, 0.9], paint('#333944'), [0.12, 0.33, -0.5]);
        this.#laser = addMesh(this.scene, new THREE.BoxGeometry(0.045, 0.045, 1).translate(0, 0, 0.5), glow('#ff3b30', 0.6), [0, 0, 0]);
        this.robots = new Robots(this.scene, mirror, this.#sparks);
        this.shots = new Shots(this.scene, world, this.robots);
        this.squad = new Squad(this.scene, mirror, new THREE.Vector3(5.5, 0, 10.5));
        this.#walker = new Walker(world, this.#hero.root.position.set(0.5, 0, 8), 0.4, REACH);
        this.#settings = world.assistSettingsPreset(aim.PRESET_TOP_DOWN);
        this.#rigSettings = { ...world.rigSettingsPreset(aim.PRESET_TOP_DOWN), boom: BOOM };
        const note = element('p', {}, 'The arrow keys give only eight directions. The assist makes up the rest.');
        this.panel = element('div', {}, heading('Aids'), this.#assistSwitch, note, ...assistPanel(world, 'TOP_DOWN', this.#settings));
    }

    update(input: InputFrame, dt: number, viewport: Viewport): void {
        if (input.pressed.has('assist')) this.#assistSwitch.control?.click();
        this.#velocity.lerp(onGround(input.move, 0).multiplyScalar(RUN_SPEED), easing(14, dt));
        this.#walker.slide(this.#velocity.clone().multiplyScalar(dt));
        this.robots.update(dt);
        this.squad.update(dt);
        this.#mirror.sync(dt);
        this.#placeCamera(viewport, dt);
        this.shots.update(dt);
        this.#aim(input, dt);
        this.#command(input, viewport);
        this.#sparks.update(dt);
    }

    draw(hud: Hud): void {
        const marker = this.target ? this.world.lockMarker(this.seen, this.target, aim.ANCHOR_POINT, 20) : null;
        if (marker && this.#isOnTarget) hud.marker(marker, GOLD, 1);
        else if (marker) hud.ring(marker.pixel, 6, INK);
        if (this.#box) hud.box(this.#box, GREEN);
        hud.label(`${this.squad.selected.length} selected   ·   Assist ${this.#isAssisted ? 'on' : 'off'}`, { x: hud.width / 2, y: hud.top });
    }

    #placeCamera({ width, height }: Viewport, dt: number): void {
        const half = SPAN / 2 / Math.min(width, height) * (width < height ? 0.75 : 1);
        Object.assign(this.camera, { left: -half * width, right: half * width, top: half * height, bottom: -half * height }).updateProjectionMatrix();
        const player = { position: this.#walker.position, pivotOffset: PIVOT, pitch: PITCH, dt };
        applyView(this.camera, this.world.rigUpdate(player, aim.newLock(), this.#rigSettings, this.#rig));
        this.seen = toCamera(this.camera, width, height);
    }

    #groundAt({ x, y }: aim.Vec2): aim.Vec3 | null {
        const hit = this.world.pixelPick(this.seen, x, y, { layers: SCENERY });
        return hit.kind === aim.HIT_NONE ? null : hit.point;
    }

    /** The stick aims, or the mouse if it has moved since. */
    #readAim({ stick, cursor, device }: InputFrame): void {
        this.#followsCursor = device === 'keyboard' && (this.#followsCursor || cursor !== this.#lastCursor);
        this.#lastCursor = cursor;
        if (Math.hypot(stick.x, stick.y) > STICK_AIMS) {
            this.#wish = onGround(stick, 0);
            this.#followsCursor = false;
        } else if (this.#followsCursor && cursor) {
            const ground = this.#groundAt(cursor), toward = ground && new THREE.Vector3().subVectors(ground, this.#walker.position).setY(0);
            if (toward && toward.length() > 0.1) this.#wish = toward;
        }
    }

    #aim(input: InputFrame, dt: number): void {
        this.#readAim(input);
        const { position } = this.#walker, origin = position.clone().add(MUZZLE);
        const player = { position, velocity: this.#velocity, aimDirection: this.#wish, aimOffset: MUZZLE, favorite: this.target, dt };
        const assist = this.#isAssisted ? this.world.assistAim(this.seen, player, { layers: ENEMY }, this.#settings) : null;
        const ray = { origin, direction: assist?.aimDirection ?? this.#wish, maxDistance: 30 };
        this.target = assist?.entity ?? 0n;

        const hit = this.world.rayCast(ray, SHOOTABLE), { rotation } = this.#hero.root;
        this.#isOnTarget = hit.entity === this.target;
        this.#laser.position.copy(origin);
        this.#laser.lookAt(origin.clone().add(ray.direction));
        this.#laser.scale.z = hit.kind === aim.HIT_NONE ? ray.maxDistance : hit.distance;
        rotation.y = turnToward(rotation.y, yawOf(ray.direction), 25, dt);
        this.#hero.walk(this.#velocity, dt);
        this.#hero.rightArm.rotation.x = this.#hero.leftArm.rotation.x = 1.2;

        this.#reload -= dt;
        if (this.#reload > 0 || !(input.held.has('fire') || Math.hypot(input.stick.x, input.stick.y) > STICK_FIRES)) return;
        const { direction } = assist ? this.world.assistBend(ray, SHOOTABLE, this.#settings) : ray;
        this.shots.fireBullet(origin, direction, origin, 5);
        this.#reload = BULLET_INTERVAL;
    }

    #command({ box, tap, cursor, pressed, held }: InputFrame, { width, height }: Viewport): void {
        const reach = height * PAD_BOX, middle = { x: width / 2, y: height * 0.65 };
        const nearby = { start: { x: middle.x - reach, y: middle.y - reach }, end: { x: middle.x + reach, y: middle.y + reach } };
        this.#box = box ?? (held.has('gather') ? nearby : null);
        if (this.#box) this.squad.selected = this.world.pixelSelectRect(this.seen, this.#box, { layers: FRIEND }).map(({ entity }) => entity);

        const pixel = tap ?? (pressed.has('select') ? cursor : null);
        if (pixel) {
            const { entity } = this.world.touchPick(this.seen, pixel.x, pixel.y, tap ? FINGER_RADIUS : 4, { layers: FRIEND });
            if (entity || !tap) this.squad.selected = entity ? [entity] : [];
            else this.#send(this.#groundAt(tap));
        }
        if (!pressed.has('send')) return;
        this.#send(this.#followsCursor && cursor ? this.#groundAt(cursor) : this.#wish.clone().setLength(4).add(this.#walker.position));
    }

    #send(point: aim.Vec3 | null): void {
        if (!point || this.squad.selected.length === 0) return;
        this.squad.sendTo(point);
        this.#sparks.burst(point, '#35d94c', 12, 3, 0.09);
    }
}
