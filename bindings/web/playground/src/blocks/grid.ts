// The page's own copy of the cells, as a game would have, and how it reaches the library.

import { SECTION_CELLS, type Cell, type World } from 'aimcast';
import { Palette } from './palette.js';

export const SECTION = 16, WIDTH = 64, HEIGHT = 32;

/** The step to the neighbour beyond each face, in the order of the library's `FACE_*`. */
export const FACE_STEPS = [[0, -1, 0], [0, 1, 0], [0, 0, -1], [0, 0, 1], [-1, 0, 0], [1, 0, 0]] as const;

export class Grid {
    readonly palette: Palette;
    readonly #ids = new Uint16Array(WIDTH * HEIGHT * WIDTH);

    constructor(readonly world: World) {
        this.palette = new Palette((id, state) => { world.blockRegisterVanilla(id, state); });
    }

    contains(x: number, y: number, z: number): boolean {
        return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT && z >= 0 && z < WIDTH;
    }

    get(x: number, y: number, z: number): number {
        return this.contains(x, y, z) ? this.#ids[(y * WIDTH + z) * WIDTH + x] ?? 0 : 0;
    }

    /** Changes this copy alone. `upload` then sends all of it. */
    put(x: number, y: number, z: number, state: string): void {
        if (this.contains(x, y, z)) this.#ids[(y * WIDTH + z) * WIDTH + x] = this.palette.idOf(state);
    }

    /** Changes a cell, here and in the library. */
    set(cell: Cell, state: string): void {
        this.put(cell.x, cell.y, cell.z, state);
        this.world.cellSet(cell, this.palette.idOf(state));
    }

    upload(): void {
        for (let x = 0; x < WIDTH; x += SECTION) {
            for (let y = 0; y < HEIGHT; y += SECTION) {
                for (let z = 0; z < WIDTH; z += SECTION) {
                    const ids = new Uint16Array(SECTION_CELLS).map((_, index) => this.get(x + index % 16, y + (index >> 8), z + (index >> 4) % 16));
                    this.world.sectionLoad({ x: x / SECTION, y: y / SECTION, z: z / SECTION }, [], ids);
                }
            }
        }
    }
}
