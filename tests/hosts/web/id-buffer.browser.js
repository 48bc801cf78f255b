// Holds the library's picks to what WebGL draws, with each object in a colour of its own.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { Browser } from './browser.js';

const browser = await Browser.start();
after(() => browser.stop());
const page = await browser.open('blank');

/**
 * Runs in the page. A rasteriser snaps vertices to a sixteenth of a pixel or finer, so a pixel that differs is on an edge if
 * the library finds WebGL's object within an eighth of a pixel of its centre. Any other is wrong.
 */
async function compare({ lens, shift }) {
    const THREE = await import('/lib/three/three.module.js');
    const { load } = await import('/lib/aimcast/index.js');
    const { SceneMirror, toCamera } = await import('/lib/aimcast/three/index.js');
    const width = 480, height = 270, EDGE = 1 / 8;

    const world = (await load()).createWorld(), mirror = new SceneMirror(world), scene = new THREE.Scene();
    const geometries = [new THREE.BoxGeometry(1.4, 1, 1.2), new THREE.TorusKnotGeometry(0.6, 0.2, 48, 8), new THREE.ConeGeometry(0.7, 1.6, 9), new THREE.IcosahedronGeometry(0.8, 1)];
    for (let id = 1; id <= 40; id++) {
        const color = new THREE.Color().setRGB(id / 255, 0, 0, THREE.LinearSRGBColorSpace);
        const mesh = new THREE.Mesh(geometries[id % 4], new THREE.MeshBasicMaterial({ color, side: THREE.DoubleSide }));
        // They hide one another, but are too far apart in depth to cut through one another.
        mesh.position.set((id % 8 - 3.5) * 1.9, (Math.floor((id - 1) / 8) - 2) * 1.7, (id + Math.floor((id - 1) / 8)) % 2 * -3);
        mesh.rotation.set(id, id * 2, id * 3);
        mesh.scale.set(1.2, 1, id % 5 === 0 ? -0.8 : 0.9);
        scene.add(mesh);
        mirror.add(mesh, { userData: BigInt(id), shape: id % 4 === 0 ? 'hull' : 'mesh' });
    }

    const camera = lens === 'orthographic' ? new THREE.OrthographicCamera(-9, 7, 4, -5, 1, 40) : new THREE.PerspectiveCamera(45, width / height, 1, 40);
    if (lens === 'off-centre') camera.setViewOffset(width * 1.5, height * 1.5, 190, 25, width, height);
    camera.position.set(3, 2, 12);
    camera.lookAt(0, 0, 0);
    camera.rotateZ(0.1);

    const renderer = new THREE.WebGLRenderer(), target = new THREE.WebGLRenderTarget(width, height), drawn = new Uint8Array(width * height * 4);
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.readRenderTargetPixels(target, 0, 0, width, height, drawn);
    renderer.dispose();

    const seen = toCamera(camera, width, height), result = { objects: new Set(), onEdges: 0, wrong: 0 };
    const pick = (x, y, step, columns, rows) => [...world.pixelPickRect(seen, { first: { x, y }, step: { x: step, y: step }, columns, rows })].map((hit) => Number(hit.userData));
    pick(0.5 + shift.x, 0.5 + shift.y, 1, width, height).forEach((picked, index) => {
        const x = index % width, y = Math.floor(index / width), id = drawn[((height - 1 - y) * width + x) * 4];
        result.objects.add(id);
        if (picked === id) return;
        result[pick(x + 0.5 + shift.x - EDGE, y + 0.5 + shift.y - EDGE, EDGE / 2, 5, 5).includes(id) ? 'onEdges' : 'wrong']++;
    });
    return { ...result, objects: result.objects.size, pixels: width * height };
}

for (const lens of ['perspective', 'off-centre', 'orthographic']) {
    test(`${lens}: picks agree with the id buffer on all but edge pixels`, async (context) => {
        const { objects, onEdges, wrong, pixels } = await page.evaluate(compare, { lens, shift: { x: 0, y: 0 } });
        context.diagnostic(`${onEdges} of ${pixels} pixels differ, on edges`);
        assert.ok(objects > 15, `only ${objects} objects show`);
        assert.equal(wrong, 0);
        assert.ok(onEdges < pixels / 500, `${onEdges} edge pixels differ`);
        assert.deepEqual(page.problems, []);
    });

    test(`${lens}: a shift of half a pixel is caught`, async (context) => {
        for (const shift of [{ x: 0.5, y: 0 }, { x: 0, y: -0.5 }]) {
            const { wrong } = await page.evaluate(compare, { lens, shift });
            context.diagnostic(`${wrong} pixels are wrong`);
            assert.ok(wrong > 200, `only ${wrong} pixels are wrong`);
        }
    });
}
