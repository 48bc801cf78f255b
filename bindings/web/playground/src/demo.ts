import type * as THREE from 'three';
import type { Controls, InputFrame } from './input/frame.js';
import type { Hud } from './ui/hud.js';

/** The canvas's size, in CSS pixels. */
export interface Viewport {
    width: number;
    height: number;
}

/** One of the playground's scenes. Each has an aimcast world of its own. */
export interface Demo {
    readonly scene: THREE.Scene;
    readonly camera: THREE.Camera;
    readonly controls: Controls;
    readonly panel: HTMLElement;
    update(input: InputFrame, dt: number, viewport: Viewport): void;
    draw(hud: Hud): void;
}
