// The package's public surface, which tests/hosts/web/members.expected lists. A class that only the package itself
// constructs is exported as a type alone.

export { load, type Aimcast, type ModuleSource } from './aimcast.js';
export { AimcastError } from './error.js';
export * from './generated/constants.js';
export type { World } from './generated/functions.js';
export type * from './generated/types.js';
export type { Hits } from './hits.js';
export { LockOn, newLock, newRig, newSight, type LockOnFrame } from './lock-on.js';
export type { List } from './runtime.js';
