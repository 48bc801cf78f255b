// The few shapes that every model and level is made of.

import * as THREE from 'three';

/** A box with rounded edges, and texture coordinates in metres. */
export function roundedBox(width: number, height: number, depth: number, radius = Math.min(width, height, depth) * 0.18): THREE.BufferGeometry {
    const geometry = new THREE.BoxGeometry(3, 3, 3, 3, 3, 3);
    const positions = geometry.getAttribute('position'), normals = geometry.getAttribute('normal'), uvs = geometry.getAttribute('uv');
    const core = new THREE.Vector3(width, height, depth).multiplyScalar(0.5).subScalar(radius);
    const point = new THREE.Vector3(), outward = new THREE.Vector3();
    for (let index = 0; index < positions.count; index++) {
        // Each face is a grid of 4 by 4 vertices, at 0.5 and 1.5 either side. The outer ones wrap around the core.
        point.fromBufferAttribute(positions, index);
        outward.copy(point).roundToZero().normalize();
        point.set(Math.sign(point.x), Math.sign(point.y), Math.sign(point.z)).multiply(core).addScaledVector(outward, radius);
        uvs.setXY(index, normals.getX(index) ? point.z : point.x, normals.getY(index) ? point.z : point.y + height / 2);
        positions.setXYZ(index, point.x, point.y, point.z);
        normals.setXYZ(index, outward.x, outward.y, outward.z);
    }
    return geometry;
}

export function paint(color: THREE.ColorRepresentation, roughness = 0.7): THREE.MeshStandardMaterial {
    return new THREE.MeshStandardMaterial({ color, roughness });
}

/** A colour that light and shadow do not change. */
export function glow(color: THREE.ColorRepresentation, opacity = 1): THREE.MeshBasicMaterial {
    return new THREE.MeshBasicMaterial({ color, opacity, transparent: opacity < 1, depthWrite: opacity === 1 });
}

export type Place = readonly [x: number, y: number, z: number];

export function addMesh(parent: THREE.Object3D, geometry: THREE.BufferGeometry, material: THREE.Material, place: Place): THREE.Mesh {
    const mesh = new THREE.Mesh(geometry, material);
    mesh.position.set(...place);
    mesh.castShadow = mesh.receiveShadow = !(material instanceof THREE.MeshBasicMaterial);
    parent.add(mesh);
    return mesh;
}

export function addBox(parent: THREE.Object3D, size: Place, material: THREE.Material, place: Place): THREE.Mesh {
    return addMesh(parent, roundedBox(...size), material, place);
}

export function addJoint(parent: THREE.Object3D, place: Place): THREE.Group {
    const joint = new THREE.Group();
    joint.position.set(...place);
    parent.add(joint);
    return joint;
}

/** A flat ring that lies on the ground. */
export function addRing(parent: THREE.Object3D, inner: number, outer: number, material: THREE.Material): THREE.Mesh {
    return addMesh(parent, new THREE.RingGeometry(inner, outer, 48).rotateX(-Math.PI / 2), material, [0, 0.03, 0]);
}

/** Many copies of one shape, in one draw. `place` poses each, and returns its colour. */
export function addCopies(parent: THREE.Object3D, geometry: THREE.BufferGeometry, count: number, place: (copy: THREE.Object3D, index: number) => THREE.Color): THREE.InstancedMesh {
    const mesh = new THREE.InstancedMesh(geometry, new THREE.MeshLambertMaterial({ flatShading: true }), count);
    for (let index = 0; index < count; index++) {
        const copy = new THREE.Object3D();
        mesh.setColorAt(index, place(copy, index));
        copy.updateMatrix();
        mesh.setMatrixAt(index, copy.matrix);
    }
    mesh.receiveShadow = true;
    parent.add(mesh);
    return mesh;
}
