// Merges the keyboard, the mouse, a gamepad and a touch screen into one frame of input.

import type { Vec2 } from 'aimcast';
import { PAD_BUTTONS, type Controls, type Device, type InputFrame, type Sink } from './frame.js';
import { Pointer } from './pointer.js';
import { TouchPad } from './touch-pad.js';

const DEAD_ZONE = 0.15;
const MOVE_KEYS = ['KeyA', 'KeyD', 'KeyS', 'KeyW'] as const;
const STICK_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowDown', 'ArrowUp'] as const;
const AXIS_KEYS: readonly string[] = [...MOVE_KEYS, ...STICK_KEYS];

function sum(...sticks: Vec2[]): Vec2 {
    const x = sticks.reduce((total, each) => total + each.x, 0), y = sticks.reduce((total, each) => total + each.y, 0);
    const scale = 1 / Math.max(1, Math.hypot(x, y));
    return { x: x * scale, y: y * scale };
}

function padStick(pad: Gamepad | undefined, firstAxis: number): Vec2 {
    const x = pad?.axes[firstAxis] ?? 0, y = -(pad?.axes[firstAxis + 1] ?? 0), reach = Math.hypot(x, y);
    const scale = reach > DEAD_ZONE ? (reach - DEAD_ZONE) / (1 - DEAD_ZONE) / reach : 0;
    return { x: x * scale, y: y * scale };
}

export class Input implements Sink {
    controls: Controls = { drag: 'look', hints: [], bindings: [] };
    device: Device = matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard';
    readonly #pointer: Pointer;
    readonly #touchPad: TouchPad;
    /** Each key or button that is down, with its action. */
    readonly #down = new Map<string, string | undefined>();
    /** Those that went down since the last frame, so that a press shorter than a frame is not lost. */
    readonly #fresh = new Map<string, string | undefined>();
    #padButtons: boolean[] = [];

    constructor(canvas: HTMLCanvasElement, touchLayer: HTMLElement, private readonly onDeviceChange: () => void) {
        this.#pointer = new Pointer(canvas, this);
        this.#touchPad = new TouchPad(touchLayer, this);
        addEventListener('keydown', (event) => { this.#onKeyDown(event); });
        addEventListener('keyup', (event) => { this.release(event.code); });
        // A page that is not in front hears of no release.
        addEventListener('blur', () => { this.#letGo(); });
        document.addEventListener('visibilitychange', () => { this.#letGo(); });
    }

    set wantsCapture(isWanted: boolean) {
        this.#pointer.wantsCapture = isWanted;
    }

    use(controls: Controls): void {
        this.controls = controls;
        this.#letGo();
        this.#pointer.releaseCapture();
        this.#touchPad.show(this.device === 'touch');
    }

    usedDevice(device: Device): void {
        if (device === this.device) return;
        this.device = device;
        this.#touchPad.show(device === 'touch');
        this.onDeviceChange();
    }

    press(source: string, action: string | undefined): void {
        this.#down.set(source, action);
        this.#fresh.set(source, action);
    }

    release(source: string): void {
        this.#down.delete(source);
    }

    take(): InputFrame {
        const pad = this.#pollPad(), actions = (of: Map<string, string | undefined>) => [...of.values()].filter((each) => each !== undefined);
        const frame = {
            device: this.device,
            move: sum(this.#keyStick(MOVE_KEYS), padStick(pad, 0), this.#touchPad.move),
            stick: sum(this.#keyStick(STICK_KEYS), padStick(pad, 2), this.#touchPad.aim),
            pressed: new Set(actions(this.#fresh)),
            held: new Set([...actions(this.#down), ...actions(this.#fresh)]),
            ...this.#pointer.take(),
        };
        this.#fresh.clear();
        return frame;
    }

    #onKeyDown(event: KeyboardEvent): void {
        const { target, code } = event;
        // A focused control of the panel keeps the keys that work it.
        const isForControl = target instanceof HTMLElement && target.matches(':focus-visible:is(input, button, summary, textarea)');
        if (event.ctrlKey || event.metaKey || event.altKey || (isForControl && /^(Arrow|Space|Enter)/.test(code))) return;
        const action = this.controls.bindings.find((binding) => binding.key === code)?.action;
        if (action === undefined && !AXIS_KEYS.includes(code)) return;
        event.preventDefault();
        if (isForControl) target.blur();
        this.usedDevice('keyboard');
        if (!event.repeat) this.press(code, action);
    }

    #keyStick([left, right, down, up]: readonly [string, string, string, string]): Vec2 {
        const value = (code: string) => Number(this.#down.has(code) || this.#fresh.has(code));
        return { x: value(right) - value(left), y: value(up) - value(down) };
    }

    #pollPad(): Gamepad | undefined {
        // A page that is served over plain HTTP to another machine may have no gamepad API.
        const pad = 'getGamepads' in navigator ? navigator.getGamepads().find((each) => each?.mapping === 'standard') ?? undefined : undefined;
        const buttons = PAD_BUTTONS.map((_, index) => pad?.buttons[index]?.pressed ?? false);
        PAD_BUTTONS.forEach((name, index) => {
            const action = name === 'Back' ? 'next-scene' : this.controls.bindings.find((binding) => binding.pad === name)?.action;
            if (!buttons[index]) this.release(`pad ${name}`);
            else if (!this.#padButtons[index]) this.press(`pad ${name}`, action);
        });
        this.#padButtons = buttons;
        if (buttons.includes(true) || pad?.axes.some((axis) => Math.abs(axis) > 0.5)) this.usedDevice('gamepad');
        return pad;
    }

    #letGo(): void {
        this.#down.clear();
        this.#fresh.clear();
        this.#pointer.cancel();
        this.#touchPad.centre();
    }
}
