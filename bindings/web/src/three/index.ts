// The adapter for three.js. It imports only that library's types, so it works with whichever copy the page has.

export { applyView, toCamera } from './camera.js';
export { createShape, type ShapeKind } from './geometry.js';
export { SceneMirror, type MirrorOptions, type MirrorPoint } from './mirror.js';
