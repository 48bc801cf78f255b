// The sticks and buttons that a touch screen shows.

import type { Vec2 } from 'aimcast';
import { element } from '../ui/dom.js';
import type { Sink } from './frame.js';

/** The pixels from a stick's centre at which it is fully pushed. */
const REACH = 44;

class Stick {
    value: Vec2 = { x: 0, y: 0 };
    readonly #knob = element('i');
    readonly base = element('div', { className: 'stick' }, this.#knob);

    constructor() {
        const follow = (event: PointerEvent) => {
            event.preventDefault();
            const { left, top, width, height } = this.base.getBoundingClientRect();
            this.set((event.clientX - left - width / 2) / REACH, (top + height / 2 - event.clientY) / REACH);
        };
        this.base.onpointerdown = follow;
        this.base.onpointermove = (event) => { if (event.buttons !== 0) follow(event); };
        this.base.onpointerup = this.base.onpointercancel = () => { this.set(0, 0); };
    }

    set(x: number, y: number): void {
        const scale = 1 / Math.max(1, Math.hypot(x, y));
        this.value = { x: x * scale, y: y * scale };
        this.#knob.style.translate = `${this.value.x * REACH}px ${-this.value.y * REACH}px`;
    }
}

export class TouchPad {
    readonly #move = new Stick();
    readonly #aim = new Stick();

    constructor(private readonly layer: HTMLElement, private readonly sink: Sink) {
        this.#aim.base.classList.add('aim');
    }

    get move(): Vec2 {
        return this.#move.value;
    }

    get aim(): Vec2 {
        return this.#aim.value;
    }

    centre(): void {
        this.#move.set(0, 0);
        this.#aim.set(0, 0);
    }

    show(isShown: boolean): void {
        const { drag, bindings } = this.sink.controls;
        const buttons = bindings.filter(({ touch }) => touch).map(({ action, touch }) => {
            const release = () => { this.sink.release(`touch ${action}`); };
            const onpointerdown = (event: PointerEvent) => {
                event.preventDefault();
                this.sink.press(`touch ${action}`, action);
            };
            return element('button', { textContent: touch, onpointerdown, onpointerup: release, onpointercancel: release });
        });
        // Where a drag selects, it cannot also aim, so that scene gets a second stick.
        const sticks = drag === 'select' ? [this.#move.base, this.#aim.base] : [this.#move.base];
        this.layer.replaceChildren(...sticks, element('div', { className: 'buttons' }, ...buttons));
        this.layer.hidden = !isShown;
        document.body.classList.toggle('touch', isShown);
    }
}
