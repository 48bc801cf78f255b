// tests/determinism/scene.c through the typed layer, which must print the same bits as every other host.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import * as aim from '../../../bindings/web/dist/index.js';

const aimcast = await aim.load(), world = aimcast.createWorld(aimcast.worldDescInit(aim.HOST_MINECRAFT));
const [STONE, SLAB, FENCE] = [1, 2, 3], [CAPSULE, CRATE] = [1, 2];
const lines = [];

const v = (x, y, z) => ({ x, y, z });
const placeOf = (index) => v(3 + 2 * index, 2, 12.5);
const bits = (...values) => values.flatMap((value) => typeof value === 'number' ? value : [value.x, value.y, value.z])
    .map((value) => new BigUint64Array(new Float64Array([value]).buffer)[0].toString(16).padStart(16, '0'));
const print = (...words) => lines.push(words.flat().join(' '));

function printHit(label, { kind, flags, userData, part, triangle, block, cell, face, distance, point, normal }) {
    print(label, kind, flags, userData, part, triangle, block, cell.x, cell.y, cell.z, face, bits(distance, point, normal));
}

function addBlocks() {
    const register = (id, min, max) => world.blockRegister(id, null, [{ boxes: [{ min, max }], kind: aim.BLOCK_SHAPE_OUTLINE }]);
    register(STONE, v(0, 0, 0), v(1, 1, 1));
    register(SLAB, v(0, 0, 0), v(1, 0.5, 1));
    register(FENCE, v(0.375, 0, 0.375), v(0.625, 1.5, 0.625));
    world.sectionLoad(v(0, 0, 0), [0, STONE], new Uint16Array(aim.SECTION_CELLS).fill(1, 0, 256));
    world.cellSet(v(4, 1, 6), SLAB);
    world.cellSet(v(11, 1, 6), FENCE);
}

function addEntities() {
    const zero = v(0, 0, 0), rotation = { x: 0.125, y: 0.25, z: 0, w: 1 };
    const corners = [v(-0.5, -0.5, -0.5), v(0.5, -0.5, -0.5), v(0, -0.5, 0.5), v(0, 0.75, 0)];
    const vertices = [-0.75, -1, 0.5, 0.75, -1, 0.5, 0.125, -1, -0.5, 0.125, 1, 0];
    return [
        { parts: [{ shape: world.shapeCreateSphere(zero, 0.5) }] },
        { rotation, parts: [{ shape: world.shapeCreateCapsule(v(0, -0.5, 0), v(0, 0.5, 0), 0.375) }] },
        { rotation, parts: [{ shape: world.shapeCreateBox(zero, v(0.5, 0.5, 0.25)) }] },
        { rotation, parts: [{ shape: world.shapeCreateHull(corners), scale: v(1, 1.5, -0.75) }] },
        { parts: [{ shape: world.shapeCreateMesh({ vertices, indices: [0, 3, 2, 2, 3, 1] }) }] },
        { position: v(13, 1, 12.5), body: aim.BODY_UPRIGHT, width: 0.75, height: 2 },
    ].flatMap((desc, index) => world.entityAdd([{ position: placeOf(index), userData: BigInt(index + 1), ...desc }]));
}

function castRaysAndSweeps(entities) {
    const down = v(0, -1, 0), south = v(0, 0, 1), along = (origin, direction) => ({ origin, direction, maxDistance: 20 });
    const ray = (origin, direction) => printHit('ray', world.rayCast(along(origin, direction)));
    const sweep = (origin, direction, radius) => printHit('sweep', world.sphereCast(along(origin, direction), radius));
    ray(v(8.5, 5, 2.5), down);
    sweep(v(8.5, 5, 2.5), down, 0.5);
    ray(v(4.5, 5, 6.5), down);
    ray(v(11.5, 2.25, 2), south);
    ray(v(3, 2, 8), south);
    ray(v(3, 9, 8), south);
    for (const index of entities.keys()) sweep(v(placeOf(index).x + 0.25, 2.5, 8), v(-0.0625, -0.125, 1), 0.25);
    for (const hit of world.sphereCastAll(along(v(0, 2, 12.5), v(1, 0, 0)), 0.25)) printHit('all', hit);
}

function pickPixels(entities, camera) {
    for (const index of entities.keys()) {
        const { flags, pixel, depth } = aimcast.cameraProject(camera, placeOf(index));
        print('project', flags, bits(pixel.x, pixel.y, depth));
        printHit('pick', world.pixelPick(camera, pixel.x, pixel.y));
    }
    for (const hit of world.pixelPickRect(camera, { first: { x: 480.5, y: 540.5 }, step: { x: 320, y: 200 }, columns: 4, rows: 3 })) printHit('rect', hit);
}

function lockOn(entities, camera) {
    const lock = aim.newLock(), player = { position: v(7.5, 2, 1), pivotOffset: v(0, 1.5, 0), dt: 0.5, yaw: 2, pitch: 8 };
    const frame = (actions = 0, x = 0) => {
        Object.assign(player, { actions, stick: { x, y: 0 } });
        const { event, reason, flags, userData, position, distance, hiddenTime } = world.lockUpdate(camera, player, null, null, null, lock);
        const { mode, yaw, pitch } = world.lockSteer(camera, player, null, lock);
        print('lock', event, reason, flags, userData, bits(position, distance, hiddenTime), mode, bits(yaw, pitch));
        Object.assign(player, { yaw, pitch });
        world.cameraSetAngles(camera, yaw, pitch, 0);
    };
    frame(aim.ACTION_TOGGLE);
    frame(0, 1);
    world.entityMove([{ entity: entities[CAPSULE], position: v(5, 2, 14), rotation: { x: 0, y: 0, z: 0, w: 1 } }]);
    frame();
    for (const y of [1, 2, 3]) world.cellSet(v(5, y, 11), STONE);
    for (let count = 0; count < 4; count++) frame();
    frame(aim.ACTION_TOGGLE);
    world.entityRemove([entities[CRATE]]);
    frame();
}

test('the cross-host scene gives the pinned bits', async () => {
    addBlocks();
    const entities = addEntities(), camera = { ...aimcast.cameraInit(aim.HOST_MINECRAFT), position: v(7.5, 3.5, 1) };
    world.cameraSetAngles(camera, 2, 8, 0);
    castRaysAndSweeps(entities);
    pickPixels(entities, camera);
    lockOn(entities, camera);
    assert.deepEqual(lines, (await readFile(new URL('../../determinism/scene.expected', import.meta.url), 'utf8')).trimEnd().split('\n'));
});
