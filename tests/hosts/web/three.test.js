// The adapter, against three.js's own cameras and ray caster.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as THREE from 'three';
import * as aim from '../../../bindings/web/dist/index.js';
import { applyView, createShape, SceneMirror, toCamera } from '../../../bindings/web/dist/three/index.js';

const aimcast = await aim.load();
const WIDTH = 300, HEIGHT = 200;

function near(actual, expected, tolerance = 1e-6) {
    assert.ok(new THREE.Vector3().copy(expected).distanceTo(actual) < tolerance, JSON.stringify({ actual, expected }));
}

/** A scaled, turned group of meshes, one of them mirrored and one inside another. */
function model() {
    const root = new THREE.Group(), material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide });
    const knot = new THREE.Mesh(new THREE.TorusKnotGeometry(1, 0.35, 24, 6), material);
    const gem = new THREE.Mesh(new THREE.IcosahedronGeometry(1), material), box = new THREE.Mesh(new THREE.BoxGeometry(), material);
    gem.position.set(2, 1, 0);
    gem.scale.set(-1, 0.5, 1.5);
    box.position.set(-2, 0, 1);
    box.rotation.set(0.3, 0.7, 0);
    root.position.set(0.5, -0.3, -9);
    root.rotation.set(0.2, 0.5, -0.1);
    root.scale.setScalar(1.5);
    return { root: root.add(knot.add(box), gem), knot, gem, box };
}

function assertPicksAsThreeDoes(mirror, root, camera) {
    const seen = toCamera(camera, WIDTH, HEIGHT), caster = new THREE.Raycaster(), meshes = new Set();
    for (let x = 3.3; x < WIDTH; x += 9) {
        for (let y = 2.1; y < HEIGHT; y += 9) {
            caster.setFromCamera(new THREE.Vector2(x / WIDTH * 2 - 1, 1 - y / HEIGHT * 2), camera);
            const [expected] = caster.intersectObject(root), hit = mirror.world.pixelPick(seen, x, y);
            assert.equal(mirror.meshOf(hit)?.id, expected?.object.id);
            if (!expected) continue;
            assert.equal(hit.triangle, expected.faceIndex);
            near(hit.point, expected.point);
            meshes.add(expected.object);
        }
    }
    assert.equal(meshes.size, 3);
}

test('picks agree with the ray caster, before and after the meshes move', () => {
    const mirror = new SceneMirror(aimcast.createWorld()), { root, knot } = model();
    const entity = mirror.add(root, { follow: 'meshes' }), child = new THREE.PerspectiveCamera(50, WIDTH / HEIGHT);
    const holder = new THREE.Group().add(Object.assign(child, { zoom: 0.9 }));
    holder.rotation.set(0.05, -0.1, 0.4);
    holder.position.set(-1, 0, 1);
    child.updateProjectionMatrix();
    assert.equal(mirror.objectOf(entity), root);
    for (const camera of [child, new THREE.OrthographicCamera(-5, 7, 4, -4, 0.1, 50)]) {
        assertPicksAsThreeDoes(mirror, root, camera);
        root.rotation.y -= 0.3;
        knot.rotation.z += 0.4;
        mirror.sync();
        assertPicksAsThreeDoes(mirror, root, camera);
    }
    mirror.remove(entity);
    assert.deepEqual([mirror.objectOf(entity), mirror.world.stats().entities], [undefined, 0n]);
});

test('the depth ranges of WebGL, WebGPU and reversed depth all give the same ray', () => {
    const rays = [[THREE.WebGLCoordinateSystem, false], [THREE.WebGPUCoordinateSystem, false], [THREE.WebGLCoordinateSystem, true]].map(([coordinateSystem, _reversedDepth]) => {
        const camera = Object.assign(new THREE.PerspectiveCamera(90, 1, 2, 100), { coordinateSystem, _reversedDepth });
        camera.updateProjectionMatrix();
        return aimcast.cameraRay(toCamera(camera, 100, 100), 100, 0);
    });
    for (const { origin } of rays) near(origin, { x: 2, y: 2, z: -2 });
});

test('a view poses the camera as the library would', () => {
    const camera = new THREE.PerspectiveCamera(), posed = {};
    applyView(camera, { position: { x: 1, y: 2, z: 3 }, yaw: 130, viewPitch: -25 });
    aimcast.createWorld().cameraSetAngles(posed, 130, -25, 0);
    near(camera.getWorldDirection(new THREE.Vector3()), posed.forward);
});

test('lock points follow their meshes, and velocities their objects', () => {
    const world = aimcast.createWorld(), mirror = new SceneMirror(world), { root, knot, box } = model(), offset = new THREE.Vector3(0, 0.5, 0);
    const entity = mirror.add(root, { follow: 'meshes', points: [{ on: box, offset }, { offset }] });
    knot.rotation.x = 1;
    root.position.x += 3;
    mirror.sync(0.5);
    near(world.lockMarker({}, entity, 0, 0).position, box.localToWorld(offset.clone()));
    near(world.lockMarker({}, entity, 1, 0).position, root.localToWorld(offset.clone()));
    near(world.entityGet(entity).velocity, { x: 6, y: 0, z: 0 });
    root.position.x += 100;
    mirror.teleported(entity);
    mirror.sync(0.5);
    near(world.entityGet(entity).velocity, { x: 0, y: 0, z: 0 });
});

test('a refused sync leaves nothing behind, and an entity that the world has lost can still be removed', () => {
    const world = aimcast.createWorld(), mirror = new SceneMirror(world), box = new THREE.Mesh(new THREE.BoxGeometry());
    const entity = mirror.add(box), lost = mirror.add(box.clone());
    box.position.x = NaN;
    assert.throws(() => mirror.sync(1), aim.AimcastError);
    box.position.x = 2;
    world.entityRemove([lost]);
    mirror.remove(lost);
    mirror.sync(1);
    near(world.entityGet(entity).velocity, { x: 2, y: 0, z: 0 });
    assert.throws(() => mirror.remove(lost), { status: aim.UNKNOWN_ID });
});

test('a geometry may be interleaved and quantised, and is made into a shape once', () => {
    const world = aimcast.createWorld(), mirror = new SceneMirror(world), most = 32767;
    const buffer = new THREE.InterleavedBuffer(new Int16Array([-most, -most, -most, 5, most, -most, -most, 5, 0, most, -most, 5]), 4);
    const geometry = new THREE.BufferGeometry().setAttribute('position', new THREE.InterleavedBufferAttribute(buffer, 3, 0, true));
    const entities = [mirror.add(new THREE.Mesh(geometry)), mirror.add(new THREE.Mesh(geometry))];
    assert.equal(world.rayCast({ origin: { x: 0, y: 0, z: 0 }, direction: { x: 0, y: 0, z: -1 }, maxDistance: 9 }).distance, 1);
    assert.equal(world.stats().shapes, 1n);
    mirror.forget(geometry);
    for (const entity of entities) mirror.remove(entity);
    assert.equal(world.stats().shapes, 0n);
});

test('what cannot be mirrored is refused by name', () => {
    const world = aimcast.createWorld(), mirror = new SceneMirror(world), { root } = model();
    assert.throws(() => mirror.add(Object.assign(new THREE.Group(), { name: 'empty' })), /"empty" has no mesh/);
    assert.throws(() => mirror.add(Object.assign(new THREE.InstancedMesh(new THREE.BoxGeometry(), undefined, 2), { name: 'grass' })), /"grass" is instanced/);
    assert.throws(() => mirror.add(root, { points: [{ on: new THREE.Mesh() }] }), /points\[0\].on is not one of/);
    assert.throws(() => mirror.add(root, { shape: 'convex' }), /shape must be one of "mesh", "hull", but is "convex"/);
    assert.throws(() => mirror.add(root, { follow: 'mesh' }), /follow must be one of .* but is "mesh"/);
    assert.throws(() => createShape(world, new THREE.BoxGeometry(), 'convex'), /kind must be one of/);
    assert.throws(() => createShape(world, new THREE.BufferGeometry()), /no position/);
    assert.equal(world.stats().entities, 0n);
});
