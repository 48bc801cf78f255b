import type { Camera as ThreeCamera } from 'three';
import * as aim from '../index.js';

/** The value of three.js's `WebGPUCoordinateSystem`. */
const WEBGPU: number = 2001;
const RADIANS = Math.PI / 180;

function depthOf(camera: ThreeCamera): number {
    if (camera.reversedDepth) return aim.DEPTH_ONE_TO_ZERO;
    return camera.coordinateSystem === WEBGPU ? aim.DEPTH_ZERO_TO_ONE : aim.DEPTH_MINUS_ONE_TO_ONE;
}

/**
 * Describes any three.js camera by its own matrices, so zoom, view offsets and parents all count.
 *
 * Pixels are those of a canvas that is `width` by `height`, from its top left, as a pointer event's `offsetX` and
 * `offsetY` are.
 */
export function toCamera(camera: ThreeCamera, width: number, height: number): Partial<aim.Camera> {
    camera.updateWorldMatrix(true, false);
    // The library's matrix is relative to the camera's position, which keeps it precise far from the origin.
    const rotation = camera.matrixWorldInverse.clone().setPosition(0, 0, 0);
    return {
        lens: aim.LENS_MATRIX,
        flags: aim.CAMERA_Y_DOWN | aim.CAMERA_FROM_NEAR_PLANE,
        depth: depthOf(camera),
        position: camera.position.clone().setFromMatrixPosition(camera.matrixWorld),
        viewportSize: { x: width, y: height },
        matrix: new Float64Array(rotation.premultiply(camera.projectionMatrix).elements),
    };
}

/** Poses a camera that has no parent as the lock-on camera asks. */
export function applyView(camera: ThreeCamera, view: Pick<aim.RigView, 'position' | 'yaw' | 'viewPitch'>): void {
    camera.position.copy(view.position);
    camera.rotation.set(view.viewPitch * RADIANS, view.yaw * RADIANS, 0, 'YXZ');
}
