// Draws the cells from the library's own boxes, and leaves out the faces that the library says are hidden.

import * as aim from 'aimcast';
import * as THREE from 'three';
import { FACE_STEPS, HEIGHT, SECTION, WIDTH, type Grid } from './grid.js';
import { blockMaterials, type Surface } from './materials.js';
import type { BlockType } from './palette.js';

type Triple = [number, number, number];

/** For each face, its corners anticlockwise, as 0 for a box's minimum and 1 for its maximum along each axis. */
const FACE_CORNERS: readonly (readonly Triple[])[] = [
    [[0, 0, 0], [1, 0, 0], [1, 0, 1], [0, 0, 1]],
    [[0, 1, 0], [0, 1, 1], [1, 1, 1], [1, 1, 0]],
    [[1, 0, 0], [0, 0, 0], [0, 1, 0], [1, 1, 0]],
    [[0, 0, 1], [1, 0, 1], [1, 1, 1], [0, 1, 1]],
    [[0, 0, 0], [0, 0, 1], [0, 1, 1], [0, 1, 0]],
    [[1, 0, 1], [1, 0, 0], [1, 1, 0], [1, 1, 1]],
];
export const WATER_DEPTH = 8 / 9;
const TURF_LINE = 11 / 16;
const WATER_BOX: aim.Box = { min: { x: 0, y: 0, z: 0 }, max: { x: 1, y: WATER_DEPTH, z: 1 } };
/** The light that is left at a corner beside 0, 1, 2 or 3 full cubes. */
const CORNER_LIGHT = [1, 0.74, 0.58, 0.48];

class Quads {
    readonly #arrays = { position: [] as number[], normal: [] as number[], color: [] as number[], uv: [] as number[] };
    readonly #indices: number[] = [];

    add(corners: { at: Triple; uv: [number, number]; light: number }[], normal: readonly number[], color: THREE.Color): void {
        const { position, normal: normals, color: colors, uv: uvs } = this.#arrays, first = position.length / 3;
        for (const { at, uv, light } of corners) {
            position.push(...at);
            normals.push(...normal);
            colors.push(color.r * light, color.g * light, color.b * light);
            uvs.push(...uv);
        }
        this.#indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
    }

    toGeometry(): THREE.BufferGeometry {
        const geometry = new THREE.BufferGeometry().setIndex(this.#indices);
        for (const [name, values] of Object.entries(this.#arrays)) geometry.setAttribute(name, new THREE.Float32BufferAttribute(values, name === 'uv' ? 2 : 3));
        return geometry;
    }
}

/** How one block is drawn, for the shape on view. */
interface Form {
    surface: Surface;
    boxes: aim.Box[];
    /** The shape that `boxes` are of, if each cell moves it by a random offset. */
    offsetShape: number | null;
    darkensCorners: boolean;
    /** The colour of its top runs down its sides. */
    hasTurf: boolean;
    side: THREE.Color;
    top: THREE.Color;
    /** By `neighbour * 6 + face`. */
    hiddenFaces: Map<number, boolean>;
}

export class Mesher {
    readonly #materials = blockMaterials();
    #shape: number = aim.BLOCK_SHAPE_OUTLINE;
    #forms: Form[] = [];
    readonly #columns = new Map<string, THREE.Mesh[]>();

    constructor(private readonly scene: THREE.Scene, private readonly grid: Grid) {}

    /** Draws the whole landscape in one of the six shapes. */
    show(shape: number): void {
        this.#shape = shape;
        this.#forms = [];
        for (let x = 0; x < WIDTH; x += SECTION) for (let z = 0; z < WIDTH; z += SECTION) this.#build(x, z);
    }

    /** Draws again whatever a changed cell touches. */
    refresh({ x, z }: aim.Cell): void {
        const starts = (at: number) => new Set([at - 1, at + 1].map((each) => THREE.MathUtils.clamp(each, 0, WIDTH - 1) & -SECTION));
        for (const startX of starts(x)) for (const startZ of starts(z)) this.#build(startX, startZ);
    }

    #formOf(id: number): Form | undefined {
        const type = this.grid.palette.types[id];
        return type ? this.#forms[id] ??= this.#makeForm(id, type) : undefined;
    }

    #makeForm(id: number, type: BlockType): Form {
        const { world } = this.grid, info = world.blockGet(id), isGhost = (info.shapes & (1 << this.#shape)) === 0;
        const shape = isGhost ? aim.BLOCK_SHAPE_OUTLINE : this.#shape, isWater = type.pattern === 'water';
        // The holes of glass would hide the shape that is being shown.
        const pattern = type.pattern === 'glass' && this.#shape !== aim.BLOCK_SHAPE_OUTLINE ? 'grain' : type.pattern;
        return {
            surface: isGhost && !isWater ? 'ghost' : pattern,
            boxes: isWater ? [WATER_BOX] : world.blockBoxes(id, shape),
            offsetShape: info.offsetShapes & (1 << shape) ? shape : null,
            darkensCorners: info.isFullCube && !isGhost && pattern !== 'glass',
            hasTurf: type.state === 'grass_block',
            side: new THREE.Color(type.color),
            top: new THREE.Color(type.top ?? type.color),
            hiddenFaces: new Map(),
        };
    }

    #isHidden(id: number, form: Form, face: number, neighbourId: number): boolean {
        const neighbour = this.#formOf(neighbourId);
        if (form.surface === 'water') return face !== aim.FACE_UP || neighbour?.surface === 'water';
        if (!neighbour || (neighbour.surface === 'ghost' && form.surface !== 'ghost')) return false;
        const key = neighbourId * 6 + face;
        if (!form.hiddenFaces.has(key)) {
            form.hiddenFaces.set(key, (this.grid.world.blockOcclusion(id, face, neighbourId) & aim.OCCLUSION_HIDDEN) !== 0);
        }
        return form.hiddenFaces.get(key) === true;
    }

    #build(startX: number, startZ: number): void {
        const surfaces = new Map<Surface, Quads>();
        for (let x = startX; x < startX + SECTION; x++) {
            for (let z = startZ; z < startZ + SECTION; z++) {
                for (let y = 0; y < HEIGHT; y++) {
                    const id = this.grid.get(x, y, z), form = this.#formOf(id);
                    if (!form) continue;
                    const quads = surfaces.get(form.surface) ?? new Quads();
                    surfaces.set(form.surface, quads);
                    this.#addCell(quads, id, form, [x, y, z]);
                }
            }
        }
        const key = `${startX} ${startZ}`;
        for (const mesh of this.#columns.get(key) ?? []) mesh.removeFromParent().geometry.dispose();
        this.#columns.set(key, [...surfaces].map(([surface, quads]) => {
            const mesh = new THREE.Mesh(quads.toGeometry(), this.#materials[surface]);
            this.scene.add(mesh);
            return Object.assign(mesh, { castShadow: !mesh.material.transparent, receiveShadow: true });
        }));
    }

    #addCell(quads: Quads, id: number, form: Form, cell: Triple): void {
        const [x, y, z] = cell;
        const inCell = (point: aim.Vec3) => ({ x: point.x - x, y: point.y - y, z: point.z - z });
        const boxes = form.offsetShape === null ? form.boxes
            : this.grid.world.cellBoxes({ x, y, z }, { blockShape: form.offsetShape }).map(({ min, max }) => ({ min: inCell(min), max: inCell(max) }));
        for (const box of boxes) {
            if (form.surface === 'tuft' || form.surface === 'flower') {
                addPlant(quads, x + (box.min.x + box.max.x) / 2, y + box.min.y, z + (box.min.z + box.max.z) / 2, form.side);
                continue;
            }
            const isOnBorder = [box.min.y === 0, box.max.y === 1, box.min.z === 0, box.max.z === 1, box.min.x === 0, box.max.x === 1];
            FACE_STEPS.forEach((step, face) => {
                if (y + step[1] < 0) return;
                const neighbour = this.grid.get(x + step[0], y + step[1], z + step[2]);
                if ((isOnBorder[face] || form.surface === 'water') && this.#isHidden(id, form, face, neighbour)) return;
                if (!form.hasTurf || step[1] !== 0) {
                    this.#addFace(quads, form, cell, box, face, step[1] > 0 ? form.top : form.side);
                    return;
                }
                this.#addFace(quads, form, cell, { min: box.min, max: { ...box.max, y: TURF_LINE } }, face, form.side);
                this.#addFace(quads, form, cell, { min: { ...box.min, y: TURF_LINE }, max: box.max }, face, form.top);
            });
        }
    }

    #addFace(quads: Quads, form: Form, [x, y, z]: Triple, { min, max }: aim.Box, face: number, color: THREE.Color): void {
        const step = FACE_STEPS[face] ?? [0, 0, 0];
        const corners = (FACE_CORNERS[face] ?? []).map((corner) => {
            const at: Triple = [x + (corner[0] ? max : min).x, y + (corner[1] ? max : min).y, z + (corner[2] ? max : min).z];
            const uv: [number, number] = [step[0] ? at[2] : at[0], step[1] ? at[2] : at[1]];
            if (!form.darkensCorners) return { at, uv, light: 1 };
            const lightAt = (high: number) => this.#cornerLight([x + step[0], y + step[1], z + step[2]], [corner[0], high, corner[2]], step);
            return { at, uv, light: step[1] ? lightAt(0) : THREE.MathUtils.lerp(lightAt(0), lightAt(1), at[1] - y) };
        });
        quads.add(corners, step, color);
    }

    /** Ambient occlusion: counts the cubes beside a corner, in the layer of cells that the face looks into. */
    #cornerLight([x, y, z]: Triple, corner: Triple, step: readonly number[]): number {
        const [dx = 0, dy = 0, dz = 0] = corner.map((high, axis) => step[axis] ? 0 : high * 2 - 1);
        const beside: Triple[] = [[dx, dy, dz], [dx, 0, 0], [0, dy, 0], [0, 0, dz]];
        const cubes = beside.filter(([i, j, k]) => (i || j || k) && this.#formOf(this.grid.get(x + i, y + j, z + k))?.darkensCorners);
        return CORNER_LIGHT[cubes.length] ?? 1;
    }
}

/** Two crossed pictures, about the middle of the plant's outline. */
function addPlant(quads: Quads, x: number, y: number, z: number, color: THREE.Color): void {
    for (const turn of [-1, 1]) {
        const corners = ([[0, 0], [1, 0], [1, 1], [0, 1]] as const).map(([u, v]) => ({
            at: [x + (u - 0.5) * 0.7, y + v * 0.9, z + (u - 0.5) * 0.7 * turn] as Triple,
            uv: [u * 0.98 + 0.01, v * 0.98 + 0.01] as [number, number],
            light: 1,
        }));
        quads.add(corners, [0, 1, 0], color);
        quads.add(corners.reverse(), [0, 1, 0], color);
    }
}
