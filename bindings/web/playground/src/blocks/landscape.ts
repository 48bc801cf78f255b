// Builds an island with a cottage, a pond, trees, and a row of blocks whose six shapes differ.

import { MathUtils } from 'three';
import { seededRandom, swell } from '../play/math.js';
import { WIDTH, type Grid } from './grid.js';

/** The top cell of the village green, and of the water. */
export const GREEN = 6, WATER = 5;

const EXHIBITS = ['cauldron', 'hopper', 'composter', 'anvil[facing=east]', 'scaffolding', 'soul_sand', 'snow[layers=4]', 'glass', 'cobblestone_wall'];
const TREES = [[40, 26, 'cherry'], [21, 20, 'oak'], [15, 30, 'birch'], [47, 18, 'oak'], [34, 13, 'birch'], [25, 10, 'oak'], [12, 18, 'oak'],
    [52, 27, 'birch'], [42, 10, 'oak'], [11, 41, 'cherry'], [18, 12, 'birch'], [54, 40, 'oak']] as const;

type Range = readonly [from: number, to: number];

function fill(grid: Grid, [x0, x1]: Range, [y0, y1]: Range, [z0, z1]: Range, state: string): void {
    for (let x = x0; x <= x1; x++) for (let y = y0; y <= y1; y++) for (let z = z0; z <= z1; z++) grid.put(x, y, z, state);
}

function heightAt(x: number, z: number): number {
    const { smoothstep } = MathUtils, fromGreen = Math.hypot(x - 30, (z - 35) * 0.9);
    const hills = smoothstep(fromGreen, 12, 22) * (1.5 + 2 * swell(x / 6, z / 6) + 3.5 * smoothstep(-z, -30, -8));
    const pond = 3 * (1 - smoothstep(Math.hypot(x - 44, z - 37), 3.5, 8));
    const shore = smoothstep(Math.hypot(x - 31.5, z - 31.5), 25, 32);
    return Math.round(MathUtils.lerp(GREEN + hills - pond, 1, shore));
}

function addGround(grid: Grid): void {
    const random = seededRandom(5);
    for (let x = 0; x < WIDTH; x++) {
        for (let z = 0; z < WIDTH; z++) {
            const top = heightAt(x, z), isPath = z > 29 && top === GREEN && Math.abs(x - 29.5 - Math.sin((z - 30) / 4) * 2) < 1.2;
            const surface = top <= WATER ? 'sand' : isPath ? 'dirt_path' : 'grass_block', luck = random();
            fill(grid, [x, x], [0, WATER], [z, z], 'water');
            fill(grid, [x, x], [0, top - 3], [z, z], 'stone');
            fill(grid, [x, x], [top - 2, top - 1], [z, z], top <= WATER ? 'sand' : 'dirt');
            grid.put(x, top, z, surface);
            if (surface === 'grass_block' && luck < 0.1) grid.put(x, top + 1, z, luck < 0.025 ? 'poppy' : 'short_grass');
        }
    }
}

function addTree(grid: Grid, x: number, z: number, kind: string, random: () => number): void {
    const foot = heightAt(x, z) + 1, crown = foot + 4 + Math.floor(random() * 2), radius = kind === 'birch' ? 2.3 : 3.1;
    for (let dx = -3; dx <= 3; dx++) {
        for (let dy = -1; dy <= 2; dy++) {
            for (let dz = -3; dz <= 3; dz++) {
                if (Math.hypot(dx, dy * 1.15, dz) < radius + random() * 0.5) grid.put(x + dx, crown + dy, z + dz, `${kind}_leaves`);
            }
        }
    }
    fill(grid, [x, x], [foot, crown], [z, z], kind === 'birch' ? 'birch_log' : 'oak_log');
}

function addCottage(grid: Grid): void {
    const floor = GREEN + 1, eaves = floor + 3;
    fill(grid, [26, 32], [floor, floor], [23, 29], 'cobblestone');
    fill(grid, [26, 32], [floor + 1, eaves], [23, 29], 'white_terracotta');
    fill(grid, [27, 31], [floor + 1, eaves], [24, 28], 'air');
    for (const x of [26, 32]) for (const z of [23, 29]) fill(grid, [x, x], [floor, eaves], [z, z], 'oak_log');
    for (let level = 0; level < 4; level++) {
        const y = eaves + level;
        if (level > 0) fill(grid, [26 + level, 32 - level], [y, y], [23, 29], 'oak_planks');
        fill(grid, [25 + level, 25 + level], [y, y], [22, 30], 'brick_stairs[facing=east]');
        fill(grid, [33 - level, 33 - level], [y, y], [22, 30], 'brick_stairs[facing=west]');
    }
    fill(grid, [29, 29], [eaves + 4, eaves + 4], [22, 30], 'brick_slab');
    fill(grid, [29, 29], [eaves + 3, eaves + 3], [22, 30], 'bricks');
    fill(grid, [31, 31], [eaves + 2, eaves + 5], [25, 25], 'stone_bricks');
    for (const x of [27, 31]) grid.put(x, floor + 2, 29, 'glass_pane[east=true,west=true]');
    fill(grid, [32, 32], [floor + 2, floor + 2], [25, 27], 'glass_pane[north=true,south=true]');
    grid.put(29, floor + 1, 29, 'oak_door[facing=north,half=lower]');
    grid.put(29, floor + 2, 29, 'oak_door[facing=north,half=upper]');
    fill(grid, [28, 30], [floor, floor], [30, 30], 'stone_brick_stairs[facing=north]');
}

function addGarden(grid: Grid): void {
    const y = GREEN + 1;
    fill(grid, [22, 26], [y, y], [33, 33], 'oak_fence[east=true,west=true]');
    fill(grid, [21, 21], [y, y], [34, 38], 'oak_fence[north=true,south=true]');
    grid.put(21, y, 33, 'oak_fence[east=true,south=true]');
    grid.put(27, y, 33, 'oak_fence[west=true]');
    grid.put(27, y + 1, 33, 'lantern');
    fill(grid, [39, 43], [WATER + 1, WATER + 1], [34, 35], 'oak_slab');
    for (const z of [34, 35]) fill(grid, [44, 44], [WATER - 2, WATER + 1], [z, z], 'oak_log');
    grid.put(44, WATER + 2, 34, 'lantern');
    EXHIBITS.forEach((state, index) => { grid.put(33 + index % 3 * 2, y, 37 + Math.floor(index / 3) * 2, state); });
    for (const [x, z] of [[23, 35], [25, 35], [24, 36], [23, 37], [26, 37]] as const) grid.put(x, y, z, 'poppy');
    fill(grid, [34, 35], [y, y], [33, 33], 'oak_stairs[facing=north]');
    grid.put(36, y, 33, 'torch');
}

export function addLandscape(grid: Grid): void {
    const random = seededRandom(9);
    addGround(grid);
    for (const [x, z, kind] of TREES) addTree(grid, x, z, kind, random);
    addCottage(grid);
    addGarden(grid);
    grid.upload();
}
