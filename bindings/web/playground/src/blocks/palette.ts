// The blocks of the landscape. Their shapes come from the library's catalog; only their colours are given here.

export type Pattern = 'grain' | 'planks' | 'bricks' | 'cobbles' | 'bark' | 'leaves' | 'glass' | 'water' | 'tuft' | 'flower' | 'light';

export interface BlockType {
    state: string;
    pattern: Pattern;
    color: string;
    /** The colour of its upper face, if that differs. */
    top?: string;
}

/** By the block's name, which also gives the look of its slabs and stairs. */
const LOOKS: Record<string, readonly [pattern: Pattern, color: string, top?: string]> = {
    grass_block: ['grain', '#a37c55', '#7cb54b'],
    dirt: ['grain', '#96704c'],
    dirt_path: ['grain', '#96704c', '#c2a264'],
    sand: ['grain', '#e6d7a3'],
    stone: ['grain', '#9a9a9c'],
    water: ['water', '#3a8fd0'],
    cobblestone: ['cobbles', '#a0a0a0'],
    cobblestone_wall: ['cobbles', '#a0a0a0'],
    stone_bricks: ['bricks', '#aaa8a4'],
    stone_brick_stairs: ['bricks', '#aaa8a4'],
    bricks: ['bricks', '#b8553f'],
    brick_stairs: ['bricks', '#b8553f'],
    brick_slab: ['bricks', '#b8553f'],
    white_terracotta: ['grain', '#f1e6d4'],
    oak_planks: ['planks', '#c79c5c'],
    oak_slab: ['planks', '#c79c5c'],
    oak_stairs: ['planks', '#c79c5c'],
    oak_fence: ['planks', '#b88c4e'],
    oak_door: ['bark', '#a0703a'],
    oak_log: ['bark', '#7a5a36', '#bd9860'],
    birch_log: ['bark', '#e6e3d8', '#d2bd86'],
    oak_leaves: ['leaves', '#5fa843'],
    birch_leaves: ['leaves', '#8ab54a'],
    cherry_leaves: ['leaves', '#f7b3cf'],
    glass: ['glass', '#d5f1fa'],
    glass_pane: ['glass', '#d5f1fa'],
    short_grass: ['tuft', '#7dbb4a'],
    poppy: ['flower', '#ffffff'],
    lantern: ['light', '#ffcf6b'],
    torch: ['light', '#ffcf6b'],
    cauldron: ['grain', '#6d6f78'],
    hopper: ['grain', '#6d6f78'],
    anvil: ['grain', '#62646c'],
    composter: ['planks', '#96683a'],
    scaffolding: ['planks', '#dcc06a'],
    soul_sand: ['cobbles', '#66503f'],
    snow: ['grain', '#ffffff'],
};

/** Gives each block state an id as it is first used. */
export class Palette {
    /** By id. Id 0 is air. */
    readonly types: (BlockType | null)[] = [null];
    readonly #ids = new Map([['air', 0]]);

    constructor(private readonly register: (id: number, state: string) => void) {}

    idOf(state: string): number {
        let id = this.#ids.get(state);
        if (id !== undefined) return id;
        const look = LOOKS[state.replace(/\[.*/, '')];
        if (!look) throw new Error(`${state} has no colour`);
        id = this.types.push({ state, pattern: look[0], color: look[1], top: look[2] }) - 1;
        this.#ids.set(state, id);
        this.register(id, state);
        return id;
    }
}
