// A first-person range. The library assists the turn, snaps the sights, bends bullets and leads bolts.

import * as aim from 'aimcast';
import { applyView, SceneMirror, toCamera } from 'aimcast/three';
import * as THREE from 'three';
import { daylight } from '../art/outdoors.js';
import { Sparks } from '../art/sparks.js';
import type { Demo, Viewport } from '../demo.js';
import { lookTurn, type Controls, type InputFrame } from '../input/frame.js';
import { ENEMY } from '../play/layers.js';
import { easing, fitFov, onGround, RADIANS } from '../play/math.js';
import { Walker } from '../play/walker.js';
import { element } from '../ui/dom.js';
import { CYAN, DIM, GOLD, INK, RED, type Hud } from '../ui/hud.js';
import { heading, toggle } from '../ui/widgets.js';
import { assistPanel, UNASSISTED } from './assist-panel.js';
import { Rifle } from './rifle.js';
import { Robots } from './robots.js';
import { BOLT_SPEED, GRAVITY, SHOOTABLE, Shots } from './shots.js';
import { addYard, REACH } from './yard.js';

const AIDS = {
    assist: 'Assist: slows the turn, and tracks the target',
    snap: 'Snap: turns to a target as the sights come up',
    magnetism: 'Magnetism: bends a near miss into a hit',
    lead: 'Lead: aims a bolt where its target will be',
};
type Aid = keyof typeof AIDS;

const EYE_HEIGHT = 1.65, WALK_SPEED = 4.6, HIP_FOV = 60, AIMED_FOV = 36, STICK_DEGREES_PER_SECOND = 110;
const BULLET_INTERVAL = 0.11, BOLT_INTERVAL = 0.5;
/** Time on target is the share of this many recent seconds. */
const SCORED_TIME = 10;
const TARGETS = { layers: ENEMY };

export class Range implements Demo {
    readonly scene = daylight(REACH);
    readonly camera = new THREE.PerspectiveCamera(HIP_FOV, 1, 0.05, 700);
    readonly controls: Controls = {
        drag: 'capture',
        hints: [
            { label: 'Move', keyboard: 'W A S D', gamepad: 'Left stick' },
            { label: 'Look', keyboard: 'Mouse, drag or arrows', gamepad: 'Right stick', touch: 'Drag' },
            { label: 'Assist, snap, magnetism, lead', keyboard: '1 2 3 4', gamepad: 'D-pad', touch: 'Tune' },
        ],
        bindings: [
            { action: 'fire', label: 'Fire', key: 'KeyF', mouse: 'Click', pad: 'RT', touch: 'Fire' },
            { action: 'sights', label: 'Hold to aim', key: 'KeyQ', mouse: 'Right click', isHeld: true, pad: 'LT', touch: 'Aim' },
            { action: 'bolt', label: 'Fire a bolt', key: 'KeyE', mouse: 'Middle click', pad: 'RB', touch: 'Bolt' },
            { action: 'assist', key: 'Digit1', pad: 'Up' },
            { action: 'snap', key: 'Digit2', pad: 'Right' },
            { action: 'magnetism', key: 'Digit3', pad: 'Down' },
            { action: 'lead', key: 'Digit4', pad: 'Left' },
        ],
    };
    readonly panel: HTMLElement;
    readonly world: aim.World;
    readonly robots: Robots;
    readonly shots: Shots;
    readonly aids: Record<Aid, boolean> = { assist: true, snap: true, magnetism: true, lead: true };
    yaw = 0;
    pitch = -2;
    isOnTarget = false;
    readonly #mirror: SceneMirror;
    readonly #walker: Walker;
    readonly #sparks = new Sparks(this.scene);
    readonly #rifle = new Rifle(this.camera);
    readonly #settings: aim.AssistSettings;
    readonly #boltTargeting: aim.LockSettings;
    readonly #switches = new Map<string, HTMLLabelElement>();
    readonly #velocity = new THREE.Vector3();
    #seen: Partial<aim.Camera> = {};
    #assisted = 0n;
    #boltTarget = 0n;
    #lead: aim.Lead | null = null;
    #aiming = 0;
    #aimingTime = 0;
    #reload = 0;
    #clock = 0;
    #history: { time: number; dt: number; isOnTarget: boolean }[] = [];

    constructor(private readonly aimcast: aim.Aimcast) {
        const world = this.world = aimcast.createWorld(), mirror = this.#mirror = new SceneMirror(world);
        addYard(this.scene.add(this.camera), mirror);
        this.robots = new Robots(this.scene, mirror, this.#sparks);
        this.shots = new Shots(this.scene, world, this.robots);
        this.#walker = new Walker(world, new THREE.Vector3(0, 0, 13), 0.35, REACH);
        this.#settings = world.assistSettingsPreset(aim.PRESET_SHOOTER);
        this.#boltTargeting = world.lockSettingsPreset(aim.PRESET_SHOOTER);
        for (const [aid, label] of Object.entries(AIDS)) {
            this.#switches.set(aid, toggle(label, true, (isOn) => {
                this.aids[aid as Aid] = isOn;
                this.#history = [];
                this.shots.fired = this.shots.landed = 0;
            }));
        }
        const note = element('p', {}, `Time on target is the share of the last ${SCORED_TIME} seconds. A switch starts both scores again.`);
        this.panel = element('div', {}, heading('Aids'), ...this.#switches.values(), note, ...assistPanel(world, 'SHOOTER', this.#settings));
    }

    get timeOnTarget(): number {
        const seconds = (frames: { dt: number }[]) => frames.reduce((total, { dt }) => total + dt, 0);
        return seconds(this.#history.filter(({ isOnTarget }) => isOnTarget)) / (seconds(this.#history) || 1);
    }

    update(input: InputFrame, dt: number, viewport: Viewport): void {
        for (const action of input.pressed) this.#switches.get(action)?.control?.click();
        this.robots.update(dt);
        this.#mirror.sync(dt);
        this.#velocity.lerp(onGround(input.move, this.yaw * RADIANS).multiplyScalar(WALK_SPEED * (1 - this.#aiming * 0.4)), easing(12, dt));
        this.#walker.slide(this.#velocity.clone().multiplyScalar(dt));
        this.#aimingTime = input.held.has('sights') ? this.#aimingTime + dt : 0;
        this.#aiming += (Number(input.held.has('sights')) - this.#aiming) * easing(16, dt);

        this.#placeCamera(viewport);
        this.#turn(input, dt);
        this.#placeCamera(viewport);
        this.#rifle.update(this.#aiming, this.#velocity.length(), this.camera.aspect, dt);
        const ray = this.aimcast.cameraRay(this.#seen, viewport.width / 2, viewport.height / 2);
        this.#score(ray, dt);
        this.#findLead(ray.origin);
        this.shots.update(dt);
        this.#shoot(input, ray, dt);
        this.#sparks.update(dt);
    }

    draw(hud: Hud): void {
        const { centre } = hud, { fired, landed, sinceLanded } = this.shots, color = this.isOnTarget ? RED : INK;
        hud.ring(centre, 0.6, color);
        if (this.#aiming < 0.5) hud.ticks(centre, 6, 12, color);
        if (sinceLanded < 0.15) hud.ticks(centre, 10, 18, GOLD, Math.PI / 4);
        if (this.#lead) hud.ring(this.aimcast.cameraProject(this.#seen, this.#lead.point).pixel, 5, CYAN);

        const hits = fired ? `${Math.round(landed / fired * 100)}%` : 'none';
        hud.label(`On target ${Math.round(this.timeOnTarget * 100)}%   ·   Hits ${hits}`, { x: centre.x, y: hud.top }, INK, 15);
        Object.entries(this.aids).forEach(([aid, isOn], index) => {
            hud.label(isOn ? aid : `no ${aid}`, { x: centre.x + (index - 1.5) * 92, y: hud.top + 28 }, isOn ? GOLD : DIM, 11);
        });
    }

    #placeCamera({ width, height }: Viewport): void {
        const aspect = width / height, fov = THREE.MathUtils.lerp(HIP_FOV, AIMED_FOV, this.#aiming);
        Object.assign(this.camera, { aspect, fov: fitFov(fov, fov * 0.8, aspect) }).updateProjectionMatrix();
        applyView(this.camera, { position: this.#walker.position.clone().setY(EYE_HEIGHT), yaw: this.yaw, viewPitch: this.pitch });
        this.#seen = toCamera(this.camera, width, height);
    }

    #turn(input: InputFrame, dt: number): void {
        const { lookYaw, lookPitch } = lookTurn(input, STICK_DEGREES_PER_SECOND, dt), zoom = 1 - this.#aiming * (1 - AIMED_FOV / HIP_FOV);
        const settings = { ...this.#settings, ...(this.aids.assist ? {} : UNASSISTED), ...(this.aids.snap ? {} : { snapAngle: 0 }) };
        const assist = this.world.assistAim(this.#seen, {
            position: this.#walker.position,
            velocity: this.#velocity,
            movement: Math.min(Math.hypot(input.move.x, input.move.y), 1),
            favorite: this.#assisted,
            lookYaw: lookYaw * zoom,
            lookPitch: lookPitch * zoom,
            aiming: this.#aiming,
            aimingTime: this.#aimingTime,
            dt,
        }, TARGETS, settings);
        this.#assisted = assist.entity;
        this.yaw += assist.lookYaw;
        this.pitch = THREE.MathUtils.clamp(this.pitch + assist.lookPitch, -85, 85);
    }

    #score(ray: aim.Ray, dt: number): void {
        this.#clock += dt;
        this.isOnTarget = this.robots.has(this.world.rayCast(ray, SHOOTABLE).entity);
        this.#history = this.#history.filter(({ time }) => time > this.#clock - SCORED_TIME);
        this.#history.push({ time: this.#clock, dt, isOnTarget: this.isOnTarget });
    }

    #findLead(origin: aim.Vec3): void {
        const player = { position: this.#walker.position, favorite: this.#boltTarget };
        const [best] = this.aids.lead ? this.world.lockRank(this.#seen, player, TARGETS, this.#boltTargeting, null, aim.LIST_CANDIDATES, 1) : [];
        const lead = best && this.world.leadSolve({ origin, speed: BOLT_SPEED, gravity: GRAVITY, entity: best.entity });
        this.#boltTarget = best?.entity ?? 0n;
        this.#lead = lead?.isInRange ? lead : null;
    }

    #shoot(input: InputFrame, ray: aim.Ray, dt: number): void {
        this.#reload -= dt;
        if (this.#reload > 0) return;
        if (input.held.has('bolt')) {
            this.shots.fireBolt(ray.origin, this.#lead?.velocity ?? new THREE.Vector3().copy(ray.direction).multiplyScalar(BOLT_SPEED));
            this.#rifle.kick(2.5);
            this.#reload = BOLT_INTERVAL;
        } else if (input.held.has('fire')) {
            const { direction } = this.aids.magnetism ? this.world.assistBend(ray, SHOOTABLE, this.#settings) : ray;
            this.shots.fireBullet(ray.origin, direction, this.#rifle.muzzle);
            this.#rifle.kick(1);
            this.#reload = BULLET_INTERVAL;
        }
    }
}
