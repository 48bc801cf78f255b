// usage: node run-c.js PROGRAM.wasm BASE
//
// Runs a C program against the shipped module. The program was compiled for WASI to import the module's memory and
// functions, with its own data and stack from the address BASE on.

import { readFile } from 'node:fs/promises';
import { WASI } from 'node:wasi';

const [program, base] = process.argv.slice(2);
const library = await WebAssembly.instantiate(await readFile(new URL('../../../bindings/web/dist/aimcast.wasm', import.meta.url)));
const { exports } = library.instance, { memory } = exports;
// The library's allocator uses only the pages that it grows the memory by, so these are the program's alone.
memory.grow((Number(base) * 2 - memory.buffer.byteLength) / 65536);
const wasi = new WASI({ version: 'preview1' });
const { instance } = await WebAssembly.instantiate(await readFile(program), { env: exports, ...wasi.getImportObject() });
process.exitCode = wasi.start({ exports: { ...instance.exports, memory } });
