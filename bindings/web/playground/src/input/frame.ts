// What a scene asks of the input devices, and what it gets from them in each frame.

import type { SelectionRect, Vec2 } from 'aimcast';

export type Device = 'keyboard' | 'gamepad' | 'touch';

/** The buttons of the standard gamepad layout, in order. */
export const PAD_BUTTONS = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'L3', 'R3', 'Up', 'Down', 'Left', 'Right'] as const;
export const MOUSE_BUTTONS = ['Click', 'Middle click', 'Right click'] as const;

export interface Binding {
    action: string;
    /** The text on screen. A binding with none is left out of the help. */
    label?: string;
    /** A `KeyboardEvent.code`, so that keys keep their places on any layout. */
    key?: string;
    mouse?: (typeof MOUSE_BUTTONS)[number];
    pad?: (typeof PAD_BUTTONS)[number];
    /** The text of its button on a touch screen. */
    touch?: string;
    /** The mouse button acts while it is down, even in a drag, and not when it is let go. */
    isHeld?: boolean;
}

export interface Controls {
    /** What a drag does. `capture` looks around, and lets a click capture the mouse. */
    drag: 'capture' | 'look' | 'select';
    /** The help for sticks and gestures. */
    hints: readonly ({ label: string } & Partial<Record<Device, string>>)[];
    bindings: readonly Binding[];
}

export interface InputFrame {
    device: Device;
    /** The left stick or WASD, with x right and y up, no longer than 1. */
    move: Vec2;
    /** The right stick or the arrow keys. */
    stick: Vec2;
    /** The pixels that the mouse or a finger has moved to look around, with x right and y up. */
    look: Vec2;
    pressed: ReadonlySet<string>;
    held: ReadonlySet<string>;
    /** Where the mouse is, or where a finger last tapped. */
    cursor: Vec2 | null;
    /** A finger's tap in this frame. */
    tap: Vec2 | null;
    /** The rectangle that is being dragged out. */
    box: (SelectionRect & { isDone: boolean }) | null;
}

/** What the devices write to between frames. */
export interface Sink {
    readonly controls: Controls;
    usedDevice(device: Device): void;
    /** `source` tells apart two buttons with the same action. */
    press(source: string, action: string | undefined): void;
    release(source: string): void;
}

const MOUSE_DEGREES_PER_PIXEL = 0.14;
const TOUCH_DEGREES_PER_PIXEL = 0.3;

/** The degrees that the mouse or a finger asks the view to turn, with x right and y up. */
export function pointerTurn({ look, device }: InputFrame): Vec2 {
    const scale = device === 'touch' ? TOUCH_DEGREES_PER_PIXEL : MOUSE_DEGREES_PER_PIXEL;
    return { x: look.x * scale, y: look.y * scale };
}

/** The degrees of yaw and pitch that all devices ask for. A full stick turns `speed` degrees a second. */
export function lookTurn(input: InputFrame, speed: number, dt: number): { lookYaw: number; lookPitch: number } {
    const pointer = pointerTurn(input), { x, y } = input.stick;
    // The square of the stick's reach gives fine control near its centre.
    const step = speed * dt * Math.hypot(x, y);
    return { lookYaw: -(pointer.x + x * step), lookPitch: pointer.y + y * step * 0.6 };
}
