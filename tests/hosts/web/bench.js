// Times rays into one mesh, here and in three-mesh-bvh, in CPU time and in turns within one process. scripts/bench-web runs it.

import assert from 'node:assert/strict';
import * as THREE from 'three';
import { MeshBVH, SAH } from 'three-mesh-bvh';
import { HIT_NONE, load } from '../../../bindings/web/dist/index.js';
import { createShape } from '../../../bindings/web/dist/three/index.js';

const RAYS = 20_000, BATCH = 1000, WARM_UP = 4, ROUNDS = 15, TARGET = 3;
const aimcast = await load();

function terrain(side) {
    const geometry = new THREE.PlaneGeometry(4, 4, side, side), positions = geometry.attributes.position;
    for (let index = 0; index < positions.count; index++) {
        const x = positions.getX(index), y = positions.getY(index);
        positions.setZ(index, 0.3 * Math.sin(x * 3) * Math.cos(y * 2.3) + 0.04 * Math.sin(x * 17 + y * 23));
    }
    return geometry;
}

/** From all around the mesh, toward points of its bounding box. */
function raysAt(geometry) {
    THREE.MathUtils.seededRandom(1);
    const within = () => new THREE.Vector3(...[0, 0, 0].map(() => THREE.MathUtils.seededRandom() - 0.5));
    const size = new THREE.Box3().setFromBufferAttribute(geometry.attributes.position).getSize(new THREE.Vector3());
    return Array.from({ length: RAYS }, () => {
        const origin = within().setLength(size.length());
        return Object.assign(new THREE.Ray(origin, within().multiply(size).sub(origin).normalize()), { maxDistance: Infinity });
    });
}

function cpuSeconds(work) {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
}

/** Each way writes every ray's distance, or 0 for a miss. */
function waysFor(geometry, rays) {
    const world = aimcast.createWorld();
    world.entityAdd([{ parts: [{ shape: createShape(world, geometry) }] }]);
    const single = (cast) => (out) => rays.forEach((ray, index) => { out[index] = cast(ray); });
    const peer = (options) => {
        const bvh = new MeshBVH(geometry.clone(), options);
        return single((ray) => bvh.raycastFirst(ray, THREE.DoubleSide)?.distance ?? 0);
    };
    const batch = (out) => {
        for (let first = 0; first < RAYS; first += BATCH) {
            const hits = world.rayCastBatch(rays.slice(first, first + BATCH));
            for (let index = 0; index < BATCH; index++) out[first + index] = hits.kind(index) === HIT_NONE ? 0 : hits.distance(index);
        }
    };
    return { peer: peer({}), peerSah: peer({ strategy: SAH }), single: single((ray) => world.rayCast(ray).distance), batch };
}

const MESHES = {
    'knot, 20,000 triangles': () => new THREE.TorusKnotGeometry(1, 0.3, 500, 20),
    'knot, 500,000 triangles': () => new THREE.TorusKnotGeometry(1, 0.3, 2500, 100),
    'terrain, 180,000 triangles': () => terrain(300),
};

console.log('| Mesh | three-mesh-bvh, default and SAH | `rayCast` | `rayCastBatch` |\n|---|--:|--:|--:|');
for (const [name, make] of Object.entries(MESHES)) {
    const geometry = make(), ways = Object.entries(waysFor(geometry, raysAt(geometry))), times = {};
    const answers = ways.map(() => new Float64Array(RAYS));
    for (let round = 0; round < WARM_UP + ROUNDS; round++) {
        ways.forEach(([way, cast], index) => (times[way] ??= []).push(cpuSeconds(() => cast(answers[index]))));
    }
    for (const answer of answers) assert.ok(answer.every((distance, index) => Math.abs(distance - answers[0][index]) < 1e-6), 'the answers differ');
    // The first rounds also pay for both sides' optimising compilers, whose threads count in the process's time.
    const median = (values) => values.slice(WARM_UP).sort((a, b) => a - b)[ROUNDS >> 1], micros = (way) => median(times[way]) / RAYS * 1e6;
    const cell = (way) => {
        const ratio = Math.min(...['peer', 'peerSah'].map((peer) => median(times[way].map((time, round) => times[peer][round] / time))));
        return `${micros(way).toFixed(2)} µs, ${ratio.toFixed(1)} times${ratio < TARGET ? ` (short of ${TARGET})` : ''}`;
    };
    console.log(`| ${name} | ${micros('peer').toFixed(2)} and ${micros('peerSah').toFixed(2)} µs | ${cell('single')} | ${cell('batch')} |`);
}
