import type { Vec2, Vec3 } from 'aimcast';
import { Vector3 } from 'three';

export const RADIANS = Math.PI / 180;

/** Numbers from 0 to 1 that are the same on every visit: a linear congruential generator. */
export function seededRandom(seed: number): () => number {
    let state = Math.imul(seed, 0x9e3779b1);
    return () => {
        state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
        return state / 2 ** 32;
    };
}

/** Rolling noise from about -1 to 1, with features a few units across. */
export function swell(x: number, z: number): number {
    return 0.5 * Math.sin(x + 1.7 * Math.sin(z * 0.7)) + 0.35 * Math.sin(z * 1.3 + 2 * Math.cos(x * 0.6) + 1) + 0.15 * Math.sin(x * 2.9 - z * 2.3);
}

/** The share of a gap that closes in `dt`, when it shrinks at `rate` a second. */
export function easing(rate: number, dt: number): number {
    return 1 - Math.exp(-rate * dt);
}

/** Eases an angle in radians toward another, the short way round. */
export function turnToward(from: number, to: number, rate: number, dt: number): number {
    return from + Math.atan2(Math.sin(to - from), Math.cos(to - from)) * easing(rate, dt);
}

/** The horizontal direction of a yaw in radians. Models face -z, as a camera does. */
export function forwardOf(yaw: number): Vector3 {
    return new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw));
}

export function yawOf({ x, z }: Vec3): number {
    return Math.atan2(-x, -z);
}

/** A stick's direction on the ground, under a view with this yaw in radians. */
export function onGround({ x, y }: Vec2, yaw: number): Vector3 {
    return forwardOf(yaw).multiplyScalar(y).addScaledVector(forwardOf(yaw - Math.PI / 2), x);
}

/** A lens's vertical field of view, widened on an upright phone so that the view is at least `narrowest` degrees across. */
export function fitFov(fov: number, narrowest: number, aspect: number): number {
    return Math.max(fov, 2 * Math.atan(Math.tan(narrowest * RADIANS / 2) / Math.max(aspect, 0.4)) / RADIANS);
}
