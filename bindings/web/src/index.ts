export { Aimcast, load, type Source } from './aimcast.js';
export { AimcastError } from './error.js';
export { layouts } from './generated/abi.js';
export * from './generated/constants.js';
export { World } from './generated/functions.js';
export type * from './generated/types.js';
export { Hits } from './hits.js';
export { LockOn, newLock, newRig, newSight, type LockOnFrame } from './lock-on.js';
export type { Exports, List, Runtime } from './runtime.js';
