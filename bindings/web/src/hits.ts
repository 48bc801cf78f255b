import { AimcastError } from './error.js';
import { layouts } from './generated/abi.js';
import { readHit, type Hit } from './generated/structs.js';

const { size, offsets } = layouts.Hit;

/** The hits of a batch or of a rectangle of pixels. Reading one field of one hit makes no object. */
export class Hits implements Iterable<Hit> {
    readonly length: number;
    readonly #view: DataView;

    /** `buffer` holds the C structs. */
    constructor(buffer: ArrayBuffer) {
        this.length = buffer.byteLength / size;
        this.#view = new DataView(buffer);
    }

    /** The whole of one hit. The methods after this one each read a single field of it. */
    get(index: number): Hit {
        return readHit(this.#view, this.#start(index));
    }

    kind(index: number): number {
        return this.#view.getUint32(this.#start(index) + offsets.kind, true);
    }

    /** Why this hit's ray was refused, or `OK`. */
    status(index: number): number {
        return this.#view.getInt32(this.#start(index) + offsets.status, true);
    }

    distance(index: number): number {
        return this.#view.getFloat64(this.#start(index) + offsets.distance, true);
    }

    entity(index: number): bigint {
        return this.#view.getBigUint64(this.#start(index) + offsets.entity, true);
    }

    triangle(index: number): number {
        return this.#view.getUint32(this.#start(index) + offsets.triangle, true);
    }

    *[Symbol.iterator](): Iterator<Hit> {
        for (let index = 0; index < this.length; index++) yield this.get(index);
    }

    #start(index: number): number {
        if (index >>> 0 !== index || index >= this.length) throw new AimcastError(`there is no hit ${index} of ${this.length}`);
        return index * size;
    }
}
