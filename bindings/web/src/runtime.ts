// One instance of the module: its memory, the scratch space for arguments, and what happens when a call fails.

import * as check from './check.js';
import { AimcastError } from './error.js';
import { MESSAGE_SIZE, type Functions } from './generated/abi.js';
import { OK, OUT_OF_MEMORY, PANIC, POISONED } from './generated/constants.js';
import { readCount } from './generated/structs.js';

export interface Exports extends Functions {
    readonly memory: WebAssembly.Memory;
    wasm_start(): void;
    /** Returns 0 if memory has run out. */
    wasm_alloc(size: number): number;
    wasm_free(pointer: number, size: number): void;
}

/** The best results, in order. `more` is true if others may have been left out. */
export type List<T> = T[] & { readonly more: boolean };

/** An array that has been copied into the module. */
export interface Items {
    at: number;
    count: number;
}

type Write<T> = (runtime: Runtime, at: number, value: T) => void;
type Read<T> = (view: DataView, at: number) => T;

interface TypedArrayType<T> {
    readonly BYTES_PER_ELEMENT: number;
    readonly name: string;
    new (buffer: ArrayBuffer, at: number, length: number): { set(values: ArrayLike<T>): void; readonly [index: number]: T };
}

/** Holds the arguments of all but bulk calls, which allocate their own for as long as they run. */
const SCRATCH_SIZE = 1 << 16;
/** Rust's limit on one allocation. */
const LARGEST_ALLOCATION = 2 ** 31 - 8;
const FIRST_CAPACITY = 32;

/** Runs a query for the best `limit` results, or without a limit repeats it with more room until all of them fit. */
export function listUpTo<T>(limit: number | undefined, query: (capacity: number) => List<T>): List<T> {
    if (limit !== undefined) return query(limit);
    for (let capacity = FIRST_CAPACITY; ; capacity *= 8) {
        const found = query(capacity);
        if (!found.more || found.length < capacity) return found;
    }
}

export class Runtime {
    /** The world of the running call, which gives the defaults of its settings their units. */
    world = 0n;
    #view: DataView<ArrayBuffer>;
    #bytes: Uint8Array<ArrayBuffer>;
    readonly #message: number;
    readonly #scratchEnd: number;
    #top: number;
    readonly #allocations: { at: number; size: number }[] = [];
    #causeOfDeath: AimcastError | null = null;

    constructor(readonly exports: Exports) {
        exports.wasm_start();
        this.#message = this.#allocate(MESSAGE_SIZE + SCRATCH_SIZE);
        this.#top = this.#message + MESSAGE_SIZE;
        this.#scratchEnd = this.#top + SCRATCH_SIZE;
        this.#view = new DataView(exports.memory.buffer);
        this.#bytes = new Uint8Array(exports.memory.buffer);
    }

    get isDead(): boolean {
        return this.#causeOfDeath !== null;
    }

    /** The module's memory. Any call or `reserve` may grow it, which detaches earlier views. */
    get view(): DataView<ArrayBuffer> {
        if (this.#bytes.length === 0) {
            this.#view = new DataView(this.exports.memory.buffer);
            this.#bytes = new Uint8Array(this.exports.memory.buffer);
        }
        return this.#view;
    }

    /** Runs `body`, and then frees what it reserved. A trap in it kills the instance, since a world's lock may be held. */
    call<T>(world: bigint, body: (runtime: Runtime) => T): T {
        const cause = this.#causeOfDeath;
        if (cause) throw new AimcastError(`this instance is dead, so load another: ${cause.message}`, POISONED, { cause });
        const top = this.#top, allocated = this.#allocations.length, outerWorld = this.world;
        this.world = world;
        try {
            return body(this);
        } catch (error) {
            // The engine throws a RangeError when its own stack overflows, which can happen inside the module.
            throw error instanceof WebAssembly.RuntimeError || error instanceof RangeError ? this.#die(error) : error;
        } finally {
            this.#top = top;
            this.world = outerWorld;
            if (this.#allocations.length > allocated && !this.isDead) this.#freeFrom(allocated);
        }
    }

    /** Throws the library's message unless `status` is `OK`. */
    succeed(status: number): void {
        if (status !== OK) throw new AimcastError(this.#latestMessage(), status);
    }

    /** Gives `size` bytes, aligned to 8 and not cleared, until the end of the call. */
    reserve(size: number): number {
        const at = this.#top;
        if (size <= this.#scratchEnd - at) {
            this.#top += (size + 7) & ~7;
            return at;
        }
        const allocation = { at: this.#allocate(size), size };
        this.#allocations.push(allocation);
        return allocation.at;
    }

    zero(at: number, size: number): void {
        const view = this.view;
        for (let offset = 0; offset < size; offset += 4) view.setUint32(at + offset, 0);
    }

    struct<T extends object>(write: Write<T>, size: number, value: T, name: string): number {
        const at = this.reserve(size);
        write(this, at, check.object(value, name));
        return at;
    }

    optional<T extends object>(write: Write<T>, size: number, value: T | null | undefined, name: string): number {
        return value === null || value === undefined ? 0 : this.struct(write, size, value, name);
    }

    structs<T extends object>(write: Write<T>, size: number, values: ArrayLike<T>, name: string): Items {
        const count = check.array(values, name).length, at = this.reserve(count * size), item = `each of ${name}`;
        for (let index = 0; index < count; index++) write(this, at + index * size, check.object(values[index] as T, item));
        return { at, count };
    }

    /** As `structs`, for a struct of doubles alone, whose array may also come as those doubles in order. */
    packable<T extends object>(write: Write<T>, size: number, values: ArrayLike<T> | Float64Array, name: string): Items {
        if (!(values instanceof Float64Array)) return this.structs(write, size, values, name);
        return { count: check.groups(values.length, size / 8, name), at: this.scalars(Float64Array, values, name).at };
    }

    scalars<T>(type: TypedArrayType<T>, values: ArrayLike<T>, name: string): Items {
        const count = check.array(values, name).length, at = this.reserve(count * type.BYTES_PER_ELEMENT);
        const copy = new type(this.view.buffer, at, count);
        if (type.name === 'BigUint64Array' && !(values instanceof type)) {
            values = Array.from(values, (value, index) => check.asBigUint64(value as bigint, `${name}[${index}]`) as T);
        }
        copy.set(values);
        if (!(values instanceof type) && !type.name.startsWith('Float')) {
            for (let index = 0; index < count; index++) {
                if (copy[index] !== values[index]) {
                    throw new AimcastError(`${name}[${index}] is ${String(values[index])}, which a ${type.name} cannot hold`);
                }
            }
        }
        return { at, count };
    }

    string(value: string, name: string): number {
        return this.scalars(Uint8Array, new TextEncoder().encode(`${check.text(value, name)}\0`), name).at;
    }

    array<T>(read: Read<T>, size: number, at: number, count: number): T[] {
        const view = this.view, items: T[] = [];
        for (let index = 0; index < count; index++) items.push(read(view, at + index * size));
        return items;
    }

    list<T>(read: Read<T>, size: number, at: number, countAt: number): List<T> {
        const { count, more } = readCount(this.view, countAt);
        return Object.defineProperty(this.array(read, size, at, count), 'more', { value: more !== 0 }) as List<T>;
    }

    copy(at: number, size: number): ArrayBuffer {
        return this.view.buffer.slice(at, at + size);
    }

    #allocate(size: number): number {
        const at = size <= LARGEST_ALLOCATION ? this.exports.wasm_alloc(size) >>> 0 : 0;
        if (at === 0) throw new AimcastError(`there is no memory for ${size} bytes of arguments and results`, OUT_OF_MEMORY);
        return at;
    }

    #freeFrom(first: number): void {
        for (const { at, size } of this.#allocations.splice(first)) this.exports.wasm_free(at, size);
    }

    #latestMessage(): string {
        const length = this.exports.aimcast_error_message(this.#message, MESSAGE_SIZE);
        return new TextDecoder().decode(new Uint8Array(this.view.buffer, this.#message, Math.min(length, MESSAGE_SIZE - 1)));
    }

    #die(trap: Error): AimcastError {
        // Set first, since a trap that used up the module's stack makes the next line trap too.
        this.#causeOfDeath = new AimcastError(`the module trapped: ${trap.message}`, PANIC, { cause: trap });
        const message = this.#latestMessage();
        if (message.startsWith('a bug in aimcast')) this.#causeOfDeath.message += `: ${message}`;
        return this.#causeOfDeath;
    }
}
