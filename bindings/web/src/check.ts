// The checks that C's types make at compile time. Without them, JavaScript would wrap, truncate or drop a bad value
// before the library could see it.

import { AimcastError } from './error.js';

function refuse(name: string, wanted: string, value: unknown): never {
    const shown = typeof value === 'string' ? `"${value}"` : typeof value === 'bigint' ? `${value}n` : String(value);
    throw new AimcastError(`${name} must be ${wanted}, but is ${shown}`);
}

/** Accepts negative 32-bit integers too, since those are what `~mask` and `1 << 31` give. */
export function asUint32(value: number, name: string): number {
    const fits = typeof value === 'number' && (value >>> 0 === value || (value | 0) === value);
    return fits ? value : refuse(name, 'a 32-bit integer', value);
}

export function asInt32(value: number, name: string): number {
    return typeof value === 'number' && (value | 0) === value ? value : refuse(name, 'a 32-bit integer', value);
}

export function asCount(value: number, name: string): number {
    return typeof value === 'number' && value >>> 0 === value ? value : refuse(name, 'a whole number from 0 up', value);
}

export function asBigUint64(value: bigint | number, name: string): bigint {
    if (typeof value === 'bigint' && BigInt.asUintN(64, value) === value) return value;
    if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return BigInt(value);
    return refuse(name, 'an unsigned 64-bit integer', value);
}

export function asBit(value: boolean, name: string): number {
    return typeof value === 'boolean' ? Number(value) : refuse(name, 'true or false', value);
}

export function oneOf<T extends string>(value: T, choices: readonly T[], name: string): T {
    return choices.includes(value) ? value : refuse(name, `one of "${choices.join('", "')}"`, value);
}

export function text(value: string, name: string): string {
    return typeof value === 'string' && !value.includes('\0') ? value : refuse(name, 'a string with no zero in it', value);
}

export function object<T extends object>(value: T, name: string): T {
    if (Array.isArray(value)) throw new AimcastError(`${name} must be an object with named fields, but is an array`);
    return typeof value === 'object' && (value as T | null) !== null ? value : refuse(name, 'an object', value);
}

export function array<T extends ArrayLike<unknown>>(value: T, name: string): T {
    return Array.isArray(value) || ArrayBuffer.isView(value) ? value : refuse(name, 'an array', value);
}

export function count(actual: number, wanted: number, name: string): void {
    if (actual !== wanted) throw new AimcastError(`${name} must have ${wanted} items, but has ${actual}`);
}

export function sized<T extends ArrayLike<unknown>>(value: T, length: number, name: string): T {
    count(array(value, name).length, length, name);
    return value;
}

/** The number of vertices, triangles or rays in a flat array of `length` numbers. */
export function groups(length: number, each: number, name: string): number {
    if (length % each !== 0) throw new AimcastError(`${name} must have a multiple of ${each} numbers, but has ${length}`);
    return length / each;
}

/** Refuses a misspelt field, which would otherwise leave its setting at the default. */
export function keys(value: object, known: ReadonlySet<string>, struct: string): void {
    for (const key in value) {
        if (!known.has(key)) throw new AimcastError(`${struct} has no field "${key}"; it has ${[...known].join(', ')}`);
    }
}
