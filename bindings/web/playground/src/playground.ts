// The page: its scenes, its frame loop and its renderer.

import type { Aimcast } from 'aimcast';
import * as THREE from 'three';
import { Arena } from './arena/arena.js';
import { Blocks } from './blocks/blocks.js';
import type { Demo, Viewport } from './demo.js';
import { Input } from './input/input.js';
import { Range } from './range/range.js';
import { TopDown } from './range/top-down.js';
import { byId, element } from './ui/dom.js';
import { showHelp } from './ui/help.js';
import { Hud } from './ui/hud.js';
import { toggle } from './ui/widgets.js';

const DEMOS = { arena: Arena, range: Range, 'top-down': TopDown, blocks: Blocks };
type DemoName = keyof typeof DEMOS;
const NAMES = Object.keys(DEMOS) as DemoName[];

/** A slow frame, or the first after a hidden tab, counts as this long. */
const LONGEST_FRAME = 0.1;
/** Denser screens cost more than they show. */
const MAX_PIXEL_RATIO = 2;

export function showFailure(error: unknown): void {
    const notice = byId('notice');
    notice.textContent = `The playground has stopped. ${String(error)}`;
    notice.hidden = false;
}

export class Playground {
    demo: Demo;
    frames = 0;
    /** The seconds that have been simulated. */
    time = 0;
    readonly #canvas = byId('view') as HTMLCanvasElement;
    readonly #renderer = new THREE.WebGLRenderer({ canvas: this.#canvas, antialias: true });
    readonly #hud = new Hud(byId('hud') as HTMLCanvasElement);
    readonly #input = new Input(this.#canvas, byId('touch'), () => { this.#showHelp(); });
    readonly #demos = new Map<DemoName, Demo>();
    readonly #captureToggle = toggle('A click captures the mouse', true, (isOn) => { this.#input.wantsCapture = isOn; });
    #name: DemoName = 'arena';
    #drawnSize = '';

    constructor(readonly aimcast: Aimcast) {
        this.#renderer.shadowMap.enabled = true;
        byId('tabs').append(...NAMES.map((name) => element('button', {
            textContent: name.replace(/^./, (first) => first.toUpperCase()),
            onclick: () => { this.#goTo(name); },
        })));
        byId('tune').onclick = () => { this.#showPanel(byId('panel').hidden !== false); };
        addEventListener('hashchange', () => { this.demo = this.#open(); });
        this.#showPanel(innerWidth >= 1000);
        this.demo = this.#open();
        byId('notice').hidden = true;
    }

    run(): void {
        let last: number | null = null;
        this.#renderer.setAnimationLoop((now) => {
            try {
                this.step(THREE.MathUtils.clamp((now - (last ?? now)) / 1000, 0, LONGEST_FRAME));
                this.draw();
                last = now;
            } catch (error) {
                this.#renderer.setAnimationLoop(null);
                showFailure(error);
                throw error;
            }
        });
    }

    /** Plays one frame, with the input that has come since the last. */
    step(dt: number): void {
        const input = this.#input.take();
        if (input.pressed.has('next-scene')) this.#goTo(NAMES[(NAMES.indexOf(this.#name) + 1) % NAMES.length] ?? 'arena');
        this.demo.update(input, dt, this.#viewport());
        this.frames++;
        this.time += dt;
    }

    draw(): void {
        const { width, height } = this.#viewport(), ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO);
        const size = `${width} ${height} ${ratio}`;
        if (size !== this.#drawnSize) {
            this.#drawnSize = size;
            this.#renderer.setDrawingBufferSize(width, height, ratio);
            this.#hud.resize(width, height, ratio);
        }
        this.#renderer.render(this.demo.scene, this.demo.camera);
        this.#hud.clear();
        this.demo.draw(this.#hud);
    }

    #viewport(): Viewport {
        return { width: Math.max(this.#canvas.clientWidth, 1), height: Math.max(this.#canvas.clientHeight, 1) };
    }

    #goTo(name: DemoName): void {
        history.replaceState(null, '', `#${name}`);
        this.demo = this.#open();
    }

    /** Opens the scene that the address names. */
    #open(): Demo {
        const name = NAMES.find((each) => each === location.hash.slice(1)) ?? 'arena';
        const demo = this.#demos.get(name) ?? new DEMOS[name](this.aimcast);
        this.#name = name;
        this.#demos.set(name, demo);
        this.#input.use(demo.controls);
        this.#showHelp();
        byId('panel').replaceChildren(demo.panel, ...(demo.controls.drag === 'capture' ? [this.#captureToggle] : []));
        [...byId('tabs').children].forEach((tab, index) => { tab.ariaPressed = String(NAMES[index] === name); });
        return demo;
    }

    #showHelp(): void {
        showHelp(byId('help'), this.#input.controls, this.#input.device);
    }

    #showPanel(isShown: boolean): void {
        byId('panel').hidden = !isShown;
        byId('tune').ariaPressed = String(isShown);
    }
}
