// A third-person fight. The library chooses, holds and switches the target, and places the camera.

import * as aim from 'aimcast';
import { applyView, SceneMirror, toCamera } from 'aimcast/three';
import * as THREE from 'three';
import { daylight } from '../art/outdoors.js';
import type { Place } from '../art/shapes.js';
import { Sparks } from '../art/sparks.js';
import type { Demo, Viewport } from '../demo.js';
import { lookTurn, pointerTurn, type Controls, type InputFrame } from '../input/frame.js';
import { ENEMY } from '../play/layers.js';
import { fitFov, RADIANS } from '../play/math.js';
import { DIM, GOLD, GREEN, INK, RED, type Hud } from '../ui/hud.js';
import { Courtyard, RADIUS, TERRACE_HEIGHT } from './courtyard.js';
import { Enemy, SPECIES } from './enemy.js';
import { Hero } from './hero.js';
import { ArenaPanel, reasonText } from './panel.js';

const CAST: readonly (readonly [name: string, species: keyof typeof SPECIES, home: Place])[] = [
    ['Golem', 'Golem', [-1.5, 0, -4]],
    ['Guard', 'Guard', [-3, 0, 4]],
    ['Dog 1', 'Dog', [5, 0, 3.5]],
    ['Dog 2', 'Dog', [7.5, 0, -1]],
    ['Dog 3', 'Dog', [-7.5, 0, 2]],
    ['Flyer', 'Flyer', [6, 4.2, -4]],
    ['Sentry', 'Guard', [-6.5, TERRACE_HEIGHT, -16.2]],
];

const PIVOT = { x: 0, y: 1.6, z: 0 };
const STICK_DEGREES_PER_SECOND = 170;
const FINGER_RADIUS = 36;

export class Arena implements Demo {
    readonly scene = daylight(RADIUS + 4);
    readonly camera = new THREE.PerspectiveCamera(50, 1, 0.1, 700);
    readonly controls: Controls = {
        drag: 'capture',
        hints: [
            { label: 'Move', keyboard: 'W A S D', gamepad: 'Left stick' },
            { label: 'Look', keyboard: 'Mouse, drag or arrows', gamepad: 'Right stick', touch: 'Drag' },
            { label: 'Switch target', keyboard: 'Flick or arrows', gamepad: 'Flick the stick', touch: 'Swipe' },
            { label: 'Lock on to an enemy', touch: 'Tap' },
        ],
        bindings: [
            { action: 'strike', label: 'Strike', key: 'KeyF', mouse: 'Click', pad: 'RB', touch: 'Strike' },
            { action: 'roll', label: 'Roll', key: 'Space', pad: 'B', touch: 'Roll' },
            { action: 'lock', label: 'Lock on, or let go', key: 'KeyQ', mouse: 'Right click', pad: 'R3', touch: 'Lock' },
            { action: 'lock', mouse: 'Middle click', pad: 'LB' },
            { action: 'next', label: 'Next target', key: 'KeyE', pad: 'Y' },
            { action: 'scheme', label: 'Next scheme', key: 'KeyC', pad: 'Right' },
        ],
    };
    readonly panel: HTMLElement;
    readonly world: aim.World;
    readonly hero: Hero;
    readonly enemies: Enemy[];
    readonly lockOn: aim.LockOn;
    report: aim.LockReport | null = null;
    /** The camera that the player last saw. */
    seen: Partial<aim.Camera> = {};
    readonly #mirror: SceneMirror;
    readonly #courtyard: Courtyard;
    readonly #sparks = new Sparks(this.scene);
    readonly #tuning: ArenaPanel;
    #candidates: aim.Candidate[] = [];
    #lockAge = 0;
    #hasLocked = false;
    #device: InputFrame['device'] = 'keyboard';
    #news = { text: '', age: Infinity };

    constructor(private readonly aimcast: aim.Aimcast) {
        const world = this.world = aimcast.createWorld();
        const mirror = this.#mirror = new SceneMirror(world);
        this.#courtyard = new Courtyard(this.scene, mirror);
        this.hero = new Hero(this.scene, mirror);
        this.enemies = CAST.map(([name, species, home], index) => new Enemy(name, SPECIES[species], home, index + 1, this.scene, mirror, this.#sparks));
        this.lockOn = new aim.LockOn(world, aim.PRESET_MELEE, this.hero.entity);
        this.lockOn.pitch = -10;
        this.#tuning = new ArenaPanel(this.lockOn);
        this.panel = this.#tuning.element;
    }

    get target(): Enemy | undefined {
        return this.#enemyOf(this.lockOn.lock.entity);
    }

    update(input: InputFrame, dt: number, viewport: Viewport): void {
        this.#device = input.device;
        if (input.pressed.has('scheme')) {
            this.#tuning.schemes.next();
            this.#announce(this.#tuning.schemes.value.name);
        }
        this.#fight(input, dt);
        this.#aim(input, dt, viewport);
        this.#courtyard.update(dt);
        this.#sparks.update(dt);
        this.#lockAge += dt;
        this.#news.age += dt;
    }

    draw(hud: Hud): void {
        const { report, target } = this, middle = hud.width / 2;
        hud.vignette(RED, 0.55 - this.hero.sinceHurt * 1.2);
        if (this.#tuning.showsScores) for (const candidate of this.#candidates) this.#drawScore(hud, candidate);
        const marker = this.lockOn.marker(this.seen, 28);
        if (report && target && marker) {
            const point = target.model.points[report.lockPoint]?.name, isHidden = (report.flags & aim.REPORT_HIDDEN) !== 0;
            hud.marker(marker, isHidden ? DIM : GOLD, this.#lockAge);
            // The camera frames a target in the top half of the view, so its name goes below if the controls leave room.
            const y = hud.isBottomFree ? hud.height - 50 : hud.top;
            hud.label(`${target.name}${point ? `: ${point}` : ''}${isHidden ? ' (hidden)' : ''}`, { x: middle, y }, GOLD, 13);
            hud.bar({ x: middle, y: y + 22 }, 180, target.health / target.species.health, RED);
        } else if (report?.preview) {
            hud.ring(this.world.lockMarker(this.seen, report.preview, report.previewLockPoint, 28).pixel, 6, INK);
        }
        if (!target && this.#tuning.schemes.value.values) hud.ticks(hud.centre, 3, 8, INK);
        if (!this.#hasLocked) {
            const button = { keyboard: 'Press Q', gamepad: 'Press R3 or LB', touch: 'Tap Lock' }[this.#device];
            hud.label(`${button} to lock on`, { x: middle, y: hud.top }, GOLD, 15);
        }
        if (this.#news.age < 1.8) hud.label(this.#news.text, { x: middle, y: hud.top + 44 });
        hud.bar({ x: middle, y: hud.height - 12 }, 160, this.hero.health, GREEN);
    }

    #enemyOf(entity: aim.Entity): Enemy | undefined {
        return this.enemies.find((enemy) => enemy.entity === entity);
    }

    #announce(text: string): void {
        this.#news = { text, age: 0 };
    }

    #fight(input: InputFrame, dt: number): void {
        const { hero, report } = this, bearing = report?.entity ? report.bearing * RADIANS : null;
        for (const hit of hero.update(input, this.lockOn.yaw * RADIANS, bearing, dt)) {
            this.#sparks.burst(hit.point, '#ffd75e');
            this.#enemyOf(hit.entity)?.hurt(hero.facing);
        }
        for (const enemy of this.enemies) enemy.update(hero, dt);
        const living = this.enemies.filter((enemy) => enemy.state !== 'dead');
        for (const enemy of living) {
            hero.walker.avoid(enemy.walker, enemy.species.leaps ? 0.6 : 0.3);
            if (enemy.species.leaps) continue;
            for (const other of [hero, ...living]) if (other !== enemy) enemy.walker.avoid(other.walker, 0.5);
        }
        this.#mirror.sync(dt);
    }

    #aim(input: InputFrame, dt: number, { width, height }: Viewport): void {
        const { camera, hero, lockOn } = this, aspect = width / height;
        const fov = fitFov(this.#tuning.rig.fov, 48, aspect);
        lockOn.framing = { ...this.#tuning.rig, fov, aspect };
        Object.assign(camera, { fov, aspect }).updateProjectionMatrix();
        this.seen = toCamera(camera, width, height);

        const tapped = input.tap ? this.world.touchPick(this.seen, input.tap.x, input.tap.y, FINGER_RADIUS, { layers: ENEMY }).entity : 0n;
        const look = lookTurn(input, STICK_DEGREES_PER_SECOND, dt);
        const actions = (input.pressed.has('lock') ? aim.ACTION_TOGGLE : 0) | (input.pressed.has('next') ? aim.ACTION_NEXT : 0)
            | (tapped ? aim.ACTION_LOCK_TO : 0) | (hero.state === 'fallen' ? aim.ACTION_INTERRUPT : 0);
        const body = { position: hero.position, velocity: hero.velocity, facing: hero.facing, pivotOffset: PIVOT };
        const { report, view } = lockOn.update(this.seen, { ...body, ...look, dt, actions, target: tapped, stick: input.stick, mouse: pointerTurn(input) });
        applyView(camera, view);
        hero.showTo(camera);
        this.seen = toCamera(camera, width, height);
        this.#onReport(report);

        this.#candidates = lockOn.explain(this.seen, { ...body, favorite: report.preview }, this.enemies.map(({ entity }) => entity));
        this.#tuning.showCandidates(this.#candidates, (entity) => this.#enemyOf(entity)?.name, report.entity);
    }

    #onReport(report: aim.LockReport): void {
        this.report = report;
        if (report.event === aim.EVENT_LOCKED || report.event === aim.EVENT_SWITCHED) {
            this.#lockAge = 0;
            this.#hasLocked = true;
            this.target?.wake();
        } else if (report.event === aim.EVENT_RELEASED && report.reason !== aim.REASON_REQUESTED) {
            this.#announce(`Lock lost: ${reasonText(report.reason)}`);
        } else if (report.event === aim.EVENT_FAILED && !report.entity) {
            this.#announce(`No lock: ${reasonText(report.reason)}`);
        }
    }

    #drawScore(hud: Hud, { entity, reason, score }: aim.Candidate): void {
        const enemy = this.#enemyOf(entity);
        if (!enemy || enemy.state === 'dead' || enemy === this.target || reason === aim.REASON_TOO_FAR) return;
        const { pixel, flags } = this.aimcast.cameraProject(this.seen, enemy.position.clone().setY(enemy.position.y + enemy.model.height + 0.25));
        const isRanked = reason === aim.REASON_NONE || reason === aim.REASON_OUTRANKED;
        if (flags & aim.PROJECTION_ON_SCREEN) hud.label(isRanked ? score.toFixed(1) : reasonText(reason), pixel, isRanked ? INK : DIM, 11);
    }
}
