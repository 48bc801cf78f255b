// The mouse, captured or free, and a finger on the view.

import type { Vec2 } from 'aimcast';
import { MOUSE_BUTTONS, type Binding, type InputFrame, type Sink } from './frame.js';

/** A press that travels fewer pixels than this is a click or a tap. */
const CLICK_SLOP = { mouse: 5, touch: 10 };

interface Gesture {
    /** The mouse's button, or the finger's id. */
    id: number;
    kind: 'mouse' | 'touch';
    start: Vec2;
    last: Vec2;
    isDrag: boolean;
}

export class Pointer {
    wantsCapture = true;
    /** A frame's sandbox or the browser's settings may forbid capturing. Dragging then does the looking. */
    #isCaptureRefused = !('requestPointerLock' in Element.prototype);
    #gesture: Gesture | null = null;
    #look = { x: 0, y: 0 };
    #cursor: Vec2 | null = null;
    #tap: Vec2 | null = null;
    #box: InputFrame['box'] = null;

    constructor(private readonly canvas: HTMLCanvasElement, private readonly sink: Sink) {
        // Mouse events, unlike pointer events, report a second button while the first is down.
        canvas.addEventListener('mousedown', (event) => { this.#onMouseDown(event); });
        addEventListener('mousemove', (event) => { this.#onMouseMove(event); });
        addEventListener('mouseup', (event) => { this.#onMouseUp(event); });
        canvas.addEventListener('contextmenu', (event) => { event.preventDefault(); });
        for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
            canvas.addEventListener(type, (event) => { if (event.pointerType !== 'mouse') this.#onTouch(event); });
        }
    }

    take(): Pick<InputFrame, 'look' | 'cursor' | 'tap' | 'box'> {
        const frame = { look: this.#look, cursor: this.#cursor, tap: this.#tap, box: this.#box };
        this.#look = { x: 0, y: 0 };
        this.#tap = null;
        if (this.#box?.isDone) this.#box = null;
        return frame;
    }

    cancel(): void {
        this.#gesture = this.#box = null;
        this.take();
    }

    releaseCapture(): void {
        if (this.#isCaptured()) document.exitPointerLock();
    }

    #isCaptured(): boolean {
        return document.pointerLockElement === this.canvas;
    }

    #pixel(event: MouseEvent): Vec2 {
        const { left, top } = this.canvas.getBoundingClientRect();
        return { x: event.clientX - left, y: event.clientY - top };
    }

    #binding(button: number): Binding | undefined {
        return this.sink.controls.bindings.find(({ mouse }) => mouse !== undefined && mouse === MOUSE_BUTTONS[button]);
    }

    #onMouseDown(event: MouseEvent): void {
        event.preventDefault();
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        window.focus();
        this.sink.usedDevice('keyboard');
        const binding = this.#binding(event.button);
        if (this.#isCaptured() || binding?.isHeld || this.#gesture) this.sink.press(`mouse ${event.button}`, binding?.action);
        if (!this.#isCaptured()) this.#begin('mouse', event.button, event);
    }

    #onMouseMove(event: MouseEvent): void {
        if (this.#isCaptured()) {
            this.#look.x += event.movementX;
            this.#look.y -= event.movementY;
            return;
        }
        this.#cursor = event.target === this.canvas ? this.#pixel(event) : null;
        if (this.#gesture?.kind === 'mouse') this.#drag(this.#gesture, event);
    }

    #onMouseUp(event: MouseEvent): void {
        const source = `mouse ${event.button}`, binding = this.#binding(event.button);
        if (this.#gesture?.kind === 'mouse' && this.#gesture.id === event.button && this.#end(this.#gesture)) {
            if (event.button === 0 && this.sink.controls.drag === 'capture' && this.wantsCapture && !this.#isCaptureRefused) this.#capture();
            else if (!binding?.isHeld) this.sink.press(source, binding?.action);
        }
        this.sink.release(source);
    }

    #capture(): void {
        // Older browsers return no promise. A refusal just after Escape is only a pause, and has another name.
        Promise.resolve(this.canvas.requestPointerLock()).catch((error: unknown) => {
            this.#isCaptureRefused = !(error instanceof DOMException && error.name === 'SecurityError' && window === window.top);
        });
    }

    #onTouch(event: PointerEvent): void {
        const gesture = this.#gesture?.kind === 'touch' && this.#gesture.id === event.pointerId ? this.#gesture : null;
        if (event.type === 'pointerdown') {
            // This stops the browser from repeating a tap as mouse events.
            event.preventDefault();
            this.sink.usedDevice('touch');
            this.#begin('touch', event.pointerId, event);
        } else if (gesture && event.type === 'pointermove') {
            this.#drag(gesture, event);
        } else if (gesture && event.type === 'pointercancel') {
            this.cancel();
        } else if (gesture && this.#end(gesture)) {
            this.#tap = this.#cursor = gesture.start;
        }
    }

    #begin(kind: Gesture['kind'], id: number, event: MouseEvent): void {
        const start = this.#pixel(event);
        this.#gesture ??= { kind, id, start, last: start, isDrag: false };
    }

    #drag(gesture: Gesture, event: MouseEvent): void {
        const pixel = this.#pixel(event);
        gesture.isDrag ||= Math.hypot(pixel.x - gesture.start.x, pixel.y - gesture.start.y) > CLICK_SLOP[gesture.kind];
        if (!gesture.isDrag) return;
        if (this.sink.controls.drag !== 'select') {
            this.#look.x += pixel.x - gesture.last.x;
            this.#look.y -= pixel.y - gesture.last.y;
        } else if (gesture.kind === 'touch' || gesture.id === 0) {
            this.#box = { start: gesture.start, end: pixel, isDone: false };
        }
        gesture.last = pixel;
    }

    /** Returns whether the gesture was a click or a tap. */
    #end(gesture: Gesture): boolean {
        this.#gesture = null;
        if (this.#box) this.#box.isDone = true;
        return !gesture.isDrag;
    }
}
