import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import * as aim from '../../../bindings/web/dist/index.js';

const bytes = await readFile(new URL('../../../bindings/web/dist/aimcast.wasm', import.meta.url));
const module = await WebAssembly.compile(bytes);
const aimcast = await aim.load(module);

const v = (x, y, z) => ({ x, y, z });
const AHEAD = { origin: v(0, 1, 0), direction: v(0, 0, -1), maxDistance: Infinity };
const person = (x, z, more) => ({ body: aim.BODY_UPRIGHT, width: 0.5, height: 2, position: v(x, 0, z), ...more });

function worldOf(...descs) {
    const world = aimcast.createWorld();
    return [world, ...world.entityAdd(descs)];
}

/** Loads an instance, and gives the module's own exports too. `replace` gives stand-ins for some of them. */
async function loadWatched(context, replace = () => ({})) {
    const { exports } = await WebAssembly.instantiate(module);
    context.mock.method(WebAssembly, 'instantiate', () => ({ exports: { ...exports, ...replace(exports) } }), { times: 1 });
    return [await aim.load(module), exports];
}

function refuses(call, message, status = aim.INVALID_ARGUMENT) {
    assert.throws(call, (error) => {
        assert.ok(error instanceof aim.AimcastError, error.stack);
        assert.match(error.message, message);
        assert.equal(error.status, status);
        return true;
    });
}

test('the module loads from beside the package, from bytes and from a file URL', async () => {
    const address = new URL('../../../bindings/web/dist/aimcast.wasm', import.meta.url);
    for (const source of [undefined, bytes, address, address.href]) assert.equal((await aim.load(source)).version(), aim.VERSION);
    await assert.rejects(aim.load(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])), /is not aimcast's/);
});

test('every C function is a method', async () => {
    const { functions } = JSON.parse(await readFile(new URL('../../../include/aimcast.json', import.meta.url)));
    const [world] = worldOf(), camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
    const missing = functions.map(({ name }) => name.slice('aimcast_'.length))
        .filter((name) => !(camel(name) in aimcast || camel(name.replace(/^world_/, '')) in world));
    assert.deepEqual(missing, ['error_message', 'world_create']);
});

test('the package exports no internals', () => {
    const values = Object.keys(aim).filter((name) => name !== name.toUpperCase());
    assert.deepEqual(values, ['AimcastError', 'LockOn', 'load', 'newLock', 'newRig', 'newSight']);
    const [world] = worldOf();
    assert.deepEqual([aimcast, world, world.rayCastBatch([])].map(Object.keys), [[], [], ['length']]);
});

test('a world and a camera default to the axes of three.js', () => {
    const [world, ahead, left] = worldOf(person(0, -5), person(-5, 0)), camera = { position: v(0, 1, 0) };
    assert.equal(world.pixelPick(camera, 960, 540).entity, ahead);
    world.cameraSetAngles(camera, 90, 0, 0);
    assert.equal(world.pixelPick(camera, 960, 540).entity, left);
});

test('settings that are left out take their defaults in the units of the world', () => {
    const world = aimcast.createWorld(aimcast.worldDescInit(aim.HOST_UNREAL));
    const [entity] = world.entityAdd([{ body: aim.BODY_UPRIGHT, width: 50, height: 200, position: v(1500, 0, -100) }]);
    const [best] = world.lockRank(aimcast.cameraInit(aim.HOST_UNREAL), null, null, { coneAngle: 10 }, null, aim.LIST_CANDIDATES);
    assert.equal(best.entity, entity);
});

test('a refused call throws the message and the status of the library, and changes nothing', () => {
    const [world, entity] = worldOf(person(0, -5));
    refuses(() => world.rayCast({ ...AHEAD, direction: v(0, 0, 0) }), /direction/);
    refuses(() => world.rayCast({ origin: v(0, 0, 0), direction: v(0, 0, 1) }), /max_distance/);
    refuses(() => world.blockRegisterVanilla(1, 'stône'), /stône/);
    refuses(() => world.entityRemove([entity, entity + 1n]), /entities\[1\]/, aim.UNKNOWN_ID);
    assert.equal(world.rayCast(AHEAD).distance, 4.75);
    world.destroy();
    refuses(() => world.rayCast(AHEAD), /world/, aim.INVALID_WORLD);
    assert.equal(aimcast.isDead, false);
});

test('what C would not compile is refused by name', () => {
    const [world, entity] = worldOf(person(0, -5)), vertices = [0, 0, 0, 1, 0, 0, 0, 1, 0];
    refuses(() => world.rayCast(AHEAD, { layer: 1 }), /Filter has no field "layer"; it has .*layers/);
    refuses(() => world.rayCast(AHEAD, { flags: 0.5 }), /flags must be a 32-bit integer, but is 0.5/);
    refuses(() => world.rayCast(AHEAD, { ignore: entity }), /ignore must be an array/);
    refuses(() => world.rayCast(AHEAD, { ignore: [undefined] }), /ignore\[0\] must be an unsigned 64-bit integer/);
    refuses(() => world.rayCast({ ...AHEAD, origin: [0, 1, 0] }), /origin must be an object with named fields/);
    refuses(() => world.rayCast(), /ray must be an object, but is undefined/);
    refuses(() => world.cellSet(v(0.5, 0, 0), 0), /x must be a 32-bit integer, but is 0.5/);
    refuses(() => world.entityGet(-1n), /entity must be an unsigned 64-bit integer, but is -1n/);
    refuses(() => world.entityAdd(person(0, 0)), /descs must be an array/);
    refuses(() => world.entityUpdate([entity], [], aim.UPDATE_FLAGS), /descs must have 1 items, but has 0/);
    refuses(() => world.sectionLoad(v(0, 0, 0), [], new Uint16Array(10)), /indices must have 4096 items/);
    refuses(() => world.sectionLoad(v(0, 0, 0), [], new Uint32Array(4096).fill(65536)), /indices\[0\] is 65536/);
    refuses(() => world.blockRegisterVanilla(1, 'stone\0x'), /state must be a string with no zero/);
    refuses(() => world.shapeCreateMesh({ vertices: vertices.slice(1), indices: [0, 1, 2] }), /vertices must have a multiple of 3/);
    refuses(() => world.shapeCreateMesh({ vertices, indices: [0, 1, -1] }), /indices\[2\] is -1/);
    refuses(() => world.rayCastAll(AHEAD, null, -1), /capacity must be a whole number/);
    refuses(() => world.rayCastAll(AHEAD, null, 2 ** 31), /no memory/, aim.OUT_OF_MEMORY);
    assert.equal(aimcast.isDead, false);
});

test('a complemented mask and a number for user data are taken as meant', () => {
    const [world] = worldOf(person(0, -3, { layers: 2 }), person(0, -5, { layers: 1 << 31, userData: 7 }));
    assert.equal(world.rayCast(AHEAD, { layers: ~2 }).userData, 7n);
});

test('yes and no are booleans', () => {
    const [world] = worldOf(person(0, -5));
    assert.deepEqual([world.rayCastAny(AHEAD), world.rayCastAny({ ...AHEAD, maxDistance: 1 })], [true, false]);
    assert.equal(world.historyGet().isEnabled, false);
    world.historyConfigure();
    assert.equal(world.historyGet().isEnabled, true);
    refuses(() => aimcast.sightAnswer(aim.newSight(), 1, undefined), /isClear must be true or false, but is undefined/);
});

test('a batch of sight lines has an answer for each line', () => {
    const [world, entity] = worldOf(person(0, -5)), from = v(0, 1, 0), to = v(0, 1, -9);
    assert.deepEqual(world.lineOfSightBatch([{ from, to }, { from, to: v(9, 1, -9) }, { from, to, target: entity }, { from, to }]), [true, false, false, true]);
    assert.deepEqual(world.lineOfSightBatch([]), []);
});

test('a move that leaves out its rotation has none', () => {
    const [world] = worldOf(), [entity] = world.entityAdd([{ parts: [{ shape: world.shapeCreateSphere(v(0, 0, -1), 0.5) }] }]);
    world.entityMove([{ entity, position: v(0, 0, -3) }]);
    world.partMove([{ entity, part: 0, position: v(0, 1, 0) }]);
    assert.equal(world.rayCast(AHEAD).distance, 3.5);
});

test('a list holds every result, or the best ones up to a limit', () => {
    const [world, ...row] = worldOf(...Array.from({ length: 300 }, (_, index) => person(0, -2 - index)));
    const all = world.rayCastAll(AHEAD), some = world.rayCastAll(AHEAD, null, 2);
    assert.deepEqual([all.map((hit) => hit.entity), all.more], [row, false]);
    assert.deepEqual([some.map((hit) => hit.entity), some.more], [row.slice(0, 2), true]);
});

test('a batch equals single rays, from objects or from packed numbers', () => {
    const [world, entity] = worldOf(person(0, -5));
    const rays = [AHEAD, { ...AHEAD, direction: v(0, 0, 1) }, { ...AHEAD, direction: v(0, 0, 0) }];
    const packed = new Float64Array(rays.flatMap((ray) => [...Object.values(ray.origin), ...Object.values(ray.direction), ray.maxDistance]));
    for (const hits of [world.rayCastBatch(rays), world.rayCastBatch(packed)]) {
        assert.deepEqual([...hits].slice(0, 2), [world.rayCast(rays[0]), world.rayCast(rays[1])]);
        assert.deepEqual([hits.length, hits.entity(0), hits.distance(0), hits.kind(1), hits.status(2)], [3, entity, 4.75, aim.HIT_NONE, aim.INVALID_ARGUMENT]);
        refuses(() => hits.kind(3), /no hit 3 of 3/);
    }
    assert.equal(world.rayCastBatch([]).length, 0);
});

test('the planes of a rectangle of pixels are the fields of its hits', () => {
    const [world, entity] = worldOf(person(0, -5)), camera = { position: v(0, 1, 0) };
    const rect = { first: { x: 560, y: 540 }, step: { x: 400, y: 1 }, columns: 3, rows: 1 };
    const { distances, entities } = world.pixelPickPlanes(camera, rect);
    assert.deepEqual([[...distances], [...entities]], [[Infinity, 4.75, Infinity], [0n, entity, 0n]]);
    assert.deepEqual([...world.pixelPickRect(camera, rect)].map((hit) => hit.entity), [...entities]);
    refuses(() => world.pixelPickRect(camera, { ...rect, columns: -1 }), /columns times rows/);
});

test('a mesh takes 16-bit and 32-bit indices, and interleaved vertices', () => {
    const corners = [[-1, 0, -4], [1, 0, -4], [0, 3, -4]];
    for (const desc of [
        { vertices: corners.flat(), indices: new Uint16Array([0, 1, 2]) },
        { vertices: new Float32Array(corners.flatMap((corner) => [...corner, 9, 9])), vertexStride: 20, indices: new Uint32Array([0, 1, 2]) },
    ]) {
        const [world] = worldOf();
        world.entityAdd([{ parts: [{ shape: world.shapeCreateMesh(desc) }] }]);
        assert.equal(world.rayCast(AHEAD).distance, 4);
    }
});

test('memory that grows in the middle of a call loses nothing, and is given back', async (context) => {
    const [fresh, { memory }] = await loadWatched(context), world = fresh.createWorld(), size = () => memory.buffer.byteLength;
    const shape = world.shapeCreateSphere(v(0, 1, 0), 0.25), before = size();
    const parts = Array.from({ length: 1000 }, (_, index) => ({ shape, position: v(0, 0, -1 - index) }));
    const ids = world.entityAdd(Array.from({ length: 20 }, (_, index) => ({ parts, position: v(19 - index, 0, 0), userData: BigInt(index) })));
    assert.ok(size() > before);
    assert.deepEqual([world.rayCast(AHEAD).entity, world.rayCast(AHEAD).userData], [ids[19], 19n]);

    const bulk = new Float64Array(7 * 5000), churn = () => {
        world.rayCastBatch(bulk);
        assert.throws(() => world.rayCastBatch(bulk, { wrong: 1 }));
    };
    churn();
    const settled = size();
    for (let round = 0; round < 30; round++) churn();
    assert.equal(size(), settled);
});

test('after a trap the instance says that it is dead, and others live on', async (context) => {
    const outOfBounds = (real) => ({ aimcast_cell_set: (handle) => real.aimcast_cell_set(handle, 2 ** 31 - 16, 0) });
    const [doomed] = await loadWatched(context, outOfBounds), world = doomed.createWorld();
    refuses(() => world.cellSet(v(0, 0, 0), 0), /the module trapped: memory access out of bounds/, aim.PANIC);
    assert.equal(doomed.isDead, true);
    refuses(() => world.rayCast(AHEAD), /this instance is dead.*out of bounds/, aim.POISONED);
    refuses(() => doomed.createWorld(), /this instance is dead/, aim.POISONED);
    assert.equal(worldOf(person(0, -5))[0].rayCast(AHEAD).distance, 4.75);
});

test('a panic is reported with its message', async (context) => {
    const [doomed] = await loadWatched(context, (real) => ({ aimcast_world_create: () => real.wasm_free(8, -1) }));
    refuses(() => doomed.createWorld(), /a bug in aimcast: [^]*no allocation has that size/, aim.PANIC);
});

test('a lock-on captures, turns the camera, replays from a copy, and survives a refused frame', () => {
    const [world, pawn, enemy] = worldOf(person(0, 0), person(-3, -8));
    const lockOn = new aim.LockOn(world, aim.PRESET_MELEE, pawn), camera = { position: v(0, 2, 4) }, player = { dt: 0.1, pivotOffset: v(0, 1.5, 0) };
    assert.equal(lockOn.marker(camera), null);
    const verdicts = lockOn.explain(camera, player, [pawn, enemy]).map(({ entity, reason }) => [entity, reason]);
    assert.deepEqual(verdicts, [[enemy, aim.REASON_NONE], [pawn, aim.REASON_FILTERED]]);

    lockOn.framing.fov = 200;
    refuses(() => lockOn.update(camera, { ...player, actions: aim.ACTION_TOGGLE }), /fov/);
    lockOn.framing.fov = 50;
    const { report } = lockOn.update(camera, { ...player, actions: aim.ACTION_TOGGLE });
    assert.deepEqual([report.event, report.entity], [aim.EVENT_LOCKED, enemy]);
    assert.ok(lockOn.marker(camera).pixel.x < 960);

    const { lock, rig, yaw, pitch } = lockOn, saved = structuredClone({ lock, rig, yaw, pitch });
    const play = () => Array.from({ length: 20 }, () => lockOn.update(camera, player)), first = play();
    assert.ok(Math.abs(lockOn.yaw - report.bearing) < 10 && report.bearing > 20);
    Object.assign(lockOn, saved);
    assert.deepEqual(play(), first);
});

test('the free camera stops at its limits, whichever way the world counts pitch', () => {
    for (const [host, limits] of [[aim.HOST_GLTF, [40, -70]], [aim.HOST_UNITY, [70, -40]], [aim.HOST_UNREAL, [40, -70]]]) {
        const lockOn = new aim.LockOn(aimcast.createWorld(aimcast.worldDescInit(host)));
        Object.assign(lockOn.framing, { maxLookUp: 40, maxLookDown: 70 });
        const look = (lookPitch) => lockOn.update(aimcast.cameraInit(host), { dt: 0.1, lookPitch }).view.pitch;
        assert.deepEqual([look(10), look(200), look(-200)], [10, ...limits]);
        lockOn.pitch = 80;
        assert.deepEqual([look(5), look(-5)], [80, 75]);
    }
});

test('a cut puts the camera at the pawn at once', () => {
    const lockOn = new aim.LockOn(aimcast.createWorld()), pivotAt = (x) => lockOn.update({}, { dt: 0.01, position: v(x, 0, 0) }).view.pivot.x;
    pivotAt(0);
    assert.ok(pivotAt(0.05) < 0.025);
    lockOn.cut();
    assert.equal(pivotAt(0.1), 0.1);
});

test('a target that has just been removed has no marker', () => {
    const [world, enemy] = worldOf(person(0, -5)), lockOn = new aim.LockOn(world), camera = { position: v(0, 1, 0) };
    assert.equal(lockOn.update(camera, { dt: 0.1, actions: aim.ACTION_LOCK }).report.entity, enemy);
    refuses(() => lockOn.marker(camera, -1), /margin/);
    world.entityRemove([enemy]);
    assert.equal(lockOn.marker(camera), null);
});

test('the host can answer for sight', () => {
    const [world, , second] = worldOf(person(0, -5, { userData: 1n }), person(2, -5, { userData: 2n }));
    const sight = aim.newSight(), rank = () => world.lockRank({ position: v(0, 1, 0) }, null, null, null, sight, aim.LIST_CANDIDATES);
    let found = rank();
    for (let requests; (requests = aimcast.sightRequests(sight)).length > 0; found = rank()) {
        for (const { ticket, userData } of requests) aimcast.sightAnswer(sight, ticket, userData === 2n);
    }
    assert.deepEqual(found.map(({ entity }) => entity), [second]);
});
