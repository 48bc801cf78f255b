// Plays each scene with real key, mouse and touch events. Time passes only when a test steps it, and a frame is drawn
// only to show that drawing works, so the results do not depend on the machine's speed.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import * as aim from '../../../bindings/web/dist/index.js';
import { Browser } from './browser.js';

const browser = await Browser.start();
after(() => browser.stop());

/** A test on a fresh page, which must end with no console error. */
function scene(name, title, play, options) {
    test(`${name}: ${title}`, async () => {
        const page = await browser.play(name, options);
        try {
            await page.step(2);
            await play(page);
            assert.deepEqual(page.problems, []);
        } finally {
            await page.close();
        }
    });
}

async function press(page, key, frames = 1) {
    await page.keyboard.press(key);
    await page.step(frames);
}

async function hold(page, key, frames) {
    await page.keyboard.down(key);
    await page.step(frames);
    await page.keyboard.up(key);
}

async function drag(page, from, to) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.step();
    await page.mouse.up();
    await page.step();
}

/** Clicks the middle of a control. Playwright's own click would first wait for animation frames. */
async function click(page, locator) {
    const { x, y, width, height } = await locator.evaluate((control) => {
        control.scrollIntoView({ block: 'center' });
        return control.getBoundingClientRect().toJSON();
    });
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.step();
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const pixelOf = (page, point) => page.read((demo, at) => window.playground.aimcast.cameraProject(demo.seen, at).pixel, point);
const target = (page) => page.read((arena) => arena.target?.name);
const hero = (page) => page.read(({ hero: { position: { x, y, z }, state } }) => ({ x, y, z, state }));

/** Steps until `isDone` holds of the scene, and fails after a minute of the game's time. */
async function stepUntil(page, isDone, frames = 5) {
    for (let stepped = 0; !await page.read(isDone); stepped += frames) {
        assert.ok(stepped < 3600, `never: ${isDone}`);
        await page.step(frames);
    }
}

scene('arena', 'keys and an uncaptured mouse lock, switch and release', async (page) => {
    const preview = await page.read((arena) => arena.enemies.find(({ entity }) => entity === arena.report.preview).name);
    await press(page, 'q', 20);
    assert.equal(await target(page), preview);
    await page.draw();

    await press(page, 'ArrowRight', 20);
    const right = await page.read((arena) => [arena.target.name, arena.report.bearing]);
    assert.notEqual(right[0], preview);
    await drag(page, { x: 400, y: 200 }, { x: 280, y: 200 });
    assert.notEqual(await target(page), right[0]);
    assert.ok(await page.read((arena) => arena.report.bearing) > right[1], 'a flick to the left goes left');

    await page.mouse.click(400, 200, { button: 'right' });
    await page.step();
    assert.deepEqual(await page.read(({ report }) => [report.event, report.reason]), [aim.EVENT_RELEASED, aim.REASON_REQUESTED]);

    await page.mouse.click(400, 200);
    await page.waitForFunction(() => document.pointerLockElement, null, { polling: 100 });
    await page.mouse.down();
    await page.step();
    assert.equal((await hero(page)).state, 'strike');
});

scene('arena', 'the boss has lock points and leaps, and the camera keeps it on screen', async (page) => {
    await press(page, 'q', 20);
    const point = () => page.read((arena) => `${arena.target.name} ${arena.target.model.points[arena.report.lockPoint].name}`);
    assert.equal(await point(), 'Golem core');
    await press(page, 'ArrowUp', 20);
    assert.equal(await point(), 'Golem head');
    await press(page, 'ArrowDown', 20);
    await stepUntil(page, (arena) => arena.target.state === 'leap');
    let peak = 0;
    while (await page.read((arena) => arena.target.state === 'leap')) {
        await page.step(6);
        peak = Math.max(peak, await page.read((arena) => arena.target.position.y));
        assert.ok(await page.read((arena) => arena.lockOn.marker(arena.seen).flags) & aim.PROJECTION_ON_SCREEN, 'the boss left the screen');
        assert.ok(await page.read((arena) => arena.camera.position.y) > 0.2, 'the camera sank into the floor');
    }
    assert.ok(peak > 4);
});

scene('arena', 'the hero rolls, climbs the stairs, is stopped by a pillar, and fells an enemy', async (page) => {
    const place = (x, z) => page.read((arena, at) => { arena.hero.position.set(...at); }, [x, 0, z]);
    const start = await hero(page);
    await press(page, 'Space', 15);
    assert.ok((await hero(page)).state === 'roll' && (await hero(page)).z < start.z - 1.5);
    await page.step(20);

    await place(2, -10);
    await hold(page, 'w', 70);
    assert.ok(Math.abs((await hero(page)).y - 1.5) < 0.05);
    await place(4.975, 14);
    await hold(page, 'w', 30);
    assert.ok((await hero(page)).z > 12.5);

    await page.read((arena) => { arena.hero.position.copy(arena.enemies[1].position).z += 1.6; });
    await page.step(20);
    await press(page, 'q');
    assert.equal(await target(page), 'Guard');
    await page.keyboard.down('w');
    for (let blow = 0; blow < 12 && await target(page) === 'Guard'; blow++) await press(page, 'f', 27);
    assert.equal(await page.read((arena) => arena.enemies[1].state), 'dead');
});

scene('arena', 'the panel explains, switches schemes, tunes and copies', async (page) => {
    await click(page, button(page, 'Tune'));
    const rows = () => page.locator('tr').allInnerTexts();
    assert.match((await rows()).join('\n'), /Golem.*\d\s+best[^]*outranked[^]*Sentry.*too far/);
    await click(page, button(page, 'Single ray'));
    assert.doesNotMatch((await rows()).join('\n'), /outranked/);
    await click(page, button(page, 'Sphere, least angle'));
    assert.deepEqual(await page.read(({ lockOn }) => [lockOn.settings.gather, lockOn.settings.rank]), [aim.GATHER_SWEEP, aim.RANK_ORIGIN]);
    await click(page, button(page, 'aimcast melee'));

    await click(page, page.getByText('Lock settings'));
    await page.locator('[name=captureDistance]').press('End');
    assert.match(await page.locator('.refusal').first().innerText(), /break_distance/);
    await page.locator('[name=captureDistance]').press('Home');
    await page.step();
    assert.doesNotMatch((await rows()).join('\n'), /outranked/);

    for (const [language, line] of [['C', /capture_distance = 2;/], ['Unity', /captureDistance = 2f;/], ['Unreal', /capture_distance = 200;/]]) {
        await click(page, button(page, language));
        await page.getByText(`Copied for ${language}.`).waitFor();
        assert.match(await page.evaluate(() => navigator.clipboard.readText()), line);
    }
}, { viewport: { width: 900, height: 400 }, permissions: ['clipboard-read', 'clipboard-write'] });

scene('arena', 'a gamepad moves, locks, switches and changes the scene', async (page) => {
    // Chromium cannot be given a real gamepad, so this one stands in at the API.
    const pad = async (axes, down, frames) => {
        await page.evaluate((state) => {
            const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === state.down }));
            navigator.getGamepads = () => [null, { mapping: 'standard', axes: state.axes, buttons }];
        }, { axes, down });
        await page.step(frames);
    };
    const start = await hero(page);
    await pad([0.05, -1, 0, 0], 11, 20);
    assert.ok((await hero(page)).z < start.z - 0.5);
    assert.match(await page.locator('#help').innerText(), /R3\s+Lock on/);
    const first = await target(page);
    await pad([0, 0, 1, 0], -1, 5);
    assert.ok(first && ![first, undefined].includes(await target(page)));
    await pad([0, 0, 0, 0], 8, 1);
    assert.match(page.url(), /#range$/);
});

scene('arena', 'a phone fits every control, and plays by touch', async (page) => {
    const touch = await page.context().newCDPSession(page), start = await hero(page);
    const guard = await page.read(({ enemies }) => ({ ...enemies[1].position, y: 1 })), pixel = await pixelOf(page, guard);
    await page.touchscreen.tap(pixel.x, pixel.y);
    await page.step();
    assert.equal(await target(page), 'Guard');

    const stick = await page.locator('.stick').boundingBox(), lock = await button(page, 'Lock').boundingBox();
    const thumb = { id: 1, x: stick.x + stick.width / 2, y: stick.y + 10 };
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb] });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [thumb, { id: 2, x: lock.x + 30, y: lock.y + 30 }] });
    await page.step(20);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    assert.equal(await target(page), undefined);
    assert.ok((await hero(page)).z < start.z - 0.5);

    for (const size of [{ width: 360, height: 640 }, { width: 640, height: 360 }]) {
        await page.setViewportSize(size);
        await page.step();
        assert.equal(await page.read(({ camera }) => camera.aspect), size.width / size.height);
        const outside = await page.locator('#stage :is(button, .stick, dl)').evaluateAll((all) => all.filter((control) => {
            const { left, top, right, bottom } = control.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        }).map((control) => control.outerHTML));
        assert.deepEqual(outside, []);
    }
}, { viewport: { width: 480, height: 640 }, hasTouch: true, isMobile: true });

scene('range', 'each aid helps, and can be turned off', async (page) => {
    /** Looks `degrees` to the left of the nearest robot's chest, or of its head for a height of 1.7. */
    const lookBeside = (degrees, height = 1.25) => page.read((range, [aside, y]) => {
        const { x, z } = range.robots.all[0].figure.root.position.clone().sub(range.camera.position);
        Object.assign(range, { yaw: Math.atan2(-x, -z) * 180 / Math.PI + aside, pitch: Math.atan2(y - 1.65, Math.hypot(x, z)) * 180 / Math.PI });
    }, [degrees, height]);
    const landed = () => page.read(({ shots }) => shots.landed);
    // The robot strafes in the open at a steady speed, so that each trial is the same with the aid and without it.
    const strafe = (speed) => page.read(({ robots }, pace) => {
        const [robot] = robots.all, { position } = robot.figure.root;
        position.x = -1;
        robot.update = (dt) => { position.x += pace * dt; };
        robot.hurt = () => {};
    }, speed).then(() => page.step(2));

    const trials = {
        async assist() {
            await strafe(0.6);
            await lookBeside(0);
            const before = await page.read(({ yaw }) => yaw);
            await hold(page, 'w', 20);
            await hold(page, 's', 20);
            return before - await page.read(({ yaw }) => yaw) > 0.3;
        },
        async snap() {
            await strafe(0);
            await lookBeside(6);
            await hold(page, 'q', 15);
            return page.read(({ isOnTarget }) => isOnTarget);
        },
        async magnetism() {
            await strafe(0);
            await lookBeside(1.4, 1.72);
            const before = await landed();
            await press(page, 'f');
            return await landed() > before;
        },
        async lead() {
            await strafe(3.5);
            await lookBeside(0);
            const before = await landed();
            await press(page, 'e', 30);
            return await landed() > before;
        },
    };
    for (const [index, [aid, trial]] of Object.entries(trials).entries()) {
        assert.equal(await trial(), true, `${aid} is on`);
        await press(page, String(index + 1), 30);
        assert.equal(await trial(), false, `${aid} is off`);
        await page.step(30);
    }

    await strafe(0);
    await lookBeside(0);
    await press(page, '1', 30);
    await lookBeside(-20, 9);
    await page.step(10);
    assert.equal((await page.read((range) => range.timeOnTarget)).toFixed(3), '0.750');
    await page.draw();
});

scene('top-down', 'a drag selects, a right click sends, and the stick aims', async (page) => {
    const units = await page.read(({ squad }) => squad.units.map(({ walker, entity }) => ({ at: { ...walker.position }, id: String(entity) })));
    const selected = () => page.read(({ squad }) => squad.selected.map(String));
    await drag(page, await pixelOf(page, { x: 5.5, y: 0, z: 12 }), await pixelOf(page, { x: 2, y: 0, z: 8 }));
    assert.deepEqual(await selected(), units.filter(({ at }) => at.x < 5.5).map(({ id }) => id));
    await page.draw();

    const goal = await pixelOf(page, { x: 1, y: 0, z: 6 });
    await page.mouse.click(goal.x, goal.y, { button: 'right' });
    await page.step(60);
    const moved = await page.read(({ squad }) => squad.units.filter(({ walker }) => walker.position.z < 9).map(({ entity }) => String(entity)));
    assert.deepEqual(moved, await selected());

    await page.keyboard.down('ArrowUp');
    await stepUntil(page, ({ shots, target }) => shots.landed > 0 && target !== 0n);
});

scene('blocks', 'hover outlines, clicks break and place, and each shape can be viewed', async (page) => {
    const hover = async (point) => {
        const { x, y } = await pixelOf(page, point);
        await page.mouse.move(x, y);
        await page.step();
    };
    const clickHere = async (which) => {
        await page.mouse.down({ button: which });
        await page.mouse.up({ button: which });
        await page.step();
    };
    const stateAt = (cell) => page.read(({ world, grid }, at) => grid.palette.types[world.cellGet(at)]?.state, cell);
    const picked = () => page.read(({ hit, edges }) => hit && { ...hit.cell, edges: edges.length });

    const stairs = { x: 34, y: 7, z: 33 }, above = { ...stairs, y: 8 };
    await hover({ x: 34.5, y: 8, z: 33.25 });
    assert.deepEqual(await picked(), { ...stairs, edges: 18 });
    await clickHere('right');
    assert.equal(await stateAt(above), 'oak_planks');
    await page.draw();
    await clickHere('left');
    assert.deepEqual([await stateAt(above), await stateAt(stairs)], [undefined, 'oak_stairs[facing=north]']);

    // Only a fence's collision and support shapes are this tall, and only the interaction shape leaves out the ground.
    const found = [];
    for (const key of '123456') {
        await press(page, key);
        await hover({ x: 24.5, y: 8.3, z: 33.5 });
        const hit = await picked();
        found.push(hit ? hit.z === 33 && hit.y === 7 : null);
    }
    assert.deepEqual(found, [false, true, null, true, false, false]);
});

test('the live loop survives a resize and a hidden tab', async () => {
    const page = await browser.play('top-down', { isLive: true, viewport: { width: 200, height: 150 } });
    const frames = async (count) => {
        const goal = await page.evaluate(() => window.playground.frames) + count;
        await page.waitForFunction((least) => window.playground.frames >= least, goal, { polling: 100 });
    };
    await frames(1);
    await page.setViewportSize({ width: 160, height: 200 });
    await frames(2);
    assert.deepEqual(await page.evaluate(() => [document.getElementById('view').width, document.getElementById('view').height]), [160, 200]);

    // A hidden tab gets an event, misses the release of a key, and finds that its next frame is long after its last.
    await page.keyboard.down('d');
    await page.evaluate(() => {
        const request = window.requestAnimationFrame.bind(window), { playground } = window, { step } = playground;
        document.dispatchEvent(new Event('visibilitychange'));
        window.requestAnimationFrame = (callback) => request((now) => callback(now + 3_600_000));
        playground.step = (dt) => {
            window.longest = Math.max(window.longest ?? 0, dt);
            step.call(playground, dt);
        };
        playground.demo.update = new Proxy(playground.demo.update, {
            apply(update, demo, [input, ...rest]) {
                window.hasMoved ||= input.move.x !== 0;
                update.call(demo, input, ...rest);
            },
        });
    });
    await frames(3);
    assert.deepEqual([await page.evaluate(() => [window.longest, window.hasMoved]), page.problems], [[0.1, false], []]);
    await page.close();
});
