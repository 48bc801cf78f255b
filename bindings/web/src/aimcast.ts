import { AimcastError } from './error.js';
import { layouts } from './generated/abi.js';
import { VERSION } from './generated/constants.js';
import { Library, World } from './generated/functions.js';
import { writeWorldDesc, type WorldDesc } from './generated/structs.js';
import { Runtime, type Exports } from './runtime.js';

/** One instance of the library, with a memory of its own. `load` makes it. */
export class Aimcast extends Library {
    readonly #runtime: Runtime;

    constructor(runtime: Runtime) {
        super(runtime);
        this.#runtime = runtime;
    }

    /** True after a trap. Every call then throws, so load another instance and build its worlds again. */
    get isDead(): boolean {
        return this.#runtime.isDead;
    }

    /** Makes an empty world, by default in the axes of three.js and glTF. Its memory is kept until `world.destroy()`. */
    createWorld(desc: Partial<WorldDesc> = {}): World {
        return this.#runtime.call(0n, (m) => {
            const descAt = m.struct(writeWorldDesc, layouts.WorldDesc.size, desc, 'desc');
            const handleAt = m.reserve(BigUint64Array.BYTES_PER_ELEMENT);
            m.succeed(m.exports.aimcast_world_create(descAt, handleAt));
            return new World(m, m.view.getBigUint64(handleAt, true));
        });
    }
}

/** Where the module comes from: its address, its bytes, or a compiled one that instances and workers can share. */
export type ModuleSource = URL | string | BufferSource | WebAssembly.Module;

interface NodeGlobals {
    process?: { getBuiltinModule?(name: 'node:fs/promises'): { readFile(url: URL): Promise<BufferSource> } };
}

async function read(address: URL | string): Promise<BufferSource> {
    // Node's fetch does not read files. Asking for the module in this way hides it from bundlers.
    const files = (globalThis as NodeGlobals).process?.getBuiltinModule?.('node:fs/promises');
    if (files && String(address).startsWith('file:')) return files.readFile(new URL(address));
    const response = await fetch(address);
    if (!response.ok) throw new AimcastError(`could not load ${String(address)}: HTTP status ${response.status}`);
    return response.arrayBuffer();
}

/** Loads the library. By default the module is the `aimcast.wasm` beside this file. */
export async function load(source: ModuleSource = new URL('./aimcast.wasm', import.meta.url)): Promise<Aimcast> {
    const code = typeof source === 'string' || source instanceof URL ? await read(source) : source;
    const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
    const exports = (await WebAssembly.instantiate(module)).exports as unknown as Exports;
    if (!('aimcast_version' in (exports as object)) || exports.aimcast_version() < VERSION) {
        throw new AimcastError(`the module is not aimcast's, or is older than version ${VERSION} of its interface`);
    }
    return new Aimcast(new Runtime(exports));
}
