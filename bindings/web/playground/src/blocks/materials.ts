// Sixteen-pixel patterns, mostly grey, which each block's colour tints.

import * as THREE from 'three';
import { paintTexture } from '../art/textures.js';
import type { Pattern } from './palette.js';

/** A pixel's brightness from 0 to 1, its own colour, or null for a hole. `noise` is from 0 to 1. */
type Shader = (x: number, y: number, noise: number) => number | string | null;

const SHADERS: Record<Pattern, Shader> = {
    grain: (_x, _y, noise) => 0.88 + noise * 0.12,
    planks: (x, y, noise) => y % 4 === 3 || x === (y >> 2) * 5 % 16 ? 0.72 : 0.91 + noise * 0.09,
    bricks: (x, y, noise) => y % 4 === 3 || (x + (y & 4)) % 8 === 0 ? 0.72 : 0.88 + noise * 0.12,
    cobbles: (x, y, noise) => 0.8 + 0.13 * Math.sin(x * 1.18 + Math.sin(y * 0.79) * 2) * Math.sin(y * 1.57 + x * 0.39) + noise * 0.07,
    bark: (x, _y, noise) => 0.74 + (x * 7 % 5) * 0.04 + noise * 0.1,
    leaves: (_x, _y, noise) => 0.8 + noise * 0.2,
    glass: (x, y) => x % 15 === 0 || y % 15 === 0 || (x + y === 8 && x > 2 && x < 6) || (x + y === 23 && x > 10 && x < 13) ? 1 : null,
    water: (_x, _y, noise) => 0.95 + noise * 0.05,
    tuft: (x, y, noise) => x % 2 === 1 && y > 3 + (x * 5) % 8 ? 0.75 + noise * 0.25 : null,
    flower: (x, y) => Math.hypot(x - 7.5, y - 7) < 2.6 ? '#e8382f' : y > 8 && (x === 7 || (y > 11 && Math.abs(x - 7) === 15 - y)) ? '#3f8a2e' : null,
    light: (_x, _y, noise) => 0.85 + noise * 0.15,
};

/** `ghost` is for blocks that lack the shape on view. */
export type Surface = Pattern | 'ghost';

function materialOf(pattern: Pattern): THREE.Material {
    const map = paintTexture(16, (context, random) => {
        for (let index = 0; index < 256; index++) {
            const x = index % 16, y = index >> 4, value = SHADERS[pattern](x, y, random());
            if (value === null) continue;
            context.fillStyle = typeof value === 'string' ? value : `hsl(0 0% ${value * 100}%)`;
            context.fillRect(x, y, 1, 1);
        }
    });
    Object.assign(map, { magFilter: THREE.NearestFilter, anisotropy: 1 });
    if (pattern === 'light') return new THREE.MeshBasicMaterial({ map, vertexColors: true });
    const cutOut = { alphaTest: 0.4 };
    const extras: Partial<Record<Pattern, object>> = { glass: cutOut, tuft: cutOut, flower: cutOut, water: { transparent: true, opacity: 0.75 } };
    return new THREE.MeshLambertMaterial({ map, vertexColors: true, ...extras[pattern] });
}

export function blockMaterials(): Record<Surface, THREE.Material> {
    const patterns = (Object.keys(SHADERS) as Pattern[]).map((pattern) => [pattern, materialOf(pattern)]);
    const ghost = new THREE.MeshLambertMaterial({ vertexColors: true, transparent: true, opacity: 0.22, depthWrite: false });
    return { ...Object.fromEntries(patterns) as Record<Pattern, THREE.Material>, ghost };
}
