// Serves a folder with the playground's own server, and opens its pages in headless Chromium.

import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));
export const SITE = join(ROOT, 'target/web/playground');

/** Only a hang should reach this, however slow the machine. */
const PATIENCE = 600_000;

function findChromium() {
    const onPath = process.env.PATH.split(delimiter).flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)));
    return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail('Chromium is missing: run scripts/install-tools web, or set CHROMIUM');
}

export class Browser {
    static async start(folder = SITE) {
        const executablePath = findChromium(), browser = new Browser();
        browser.chromium = await chromium.launch({ executablePath, timeout: PATIENCE, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });
        browser.server = spawn(process.execPath, [join(ROOT, 'bindings/web/playground/serve.js'), folder, '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
        browser.origin = /http:\S+\//.exec(await once(browser.server.stdout, 'data'))[0];
        return browser;
    }

    /** Opens a page whose `problems` list its console errors and warnings, and its requests to any other server. `blank` is empty. */
    async open(path, options = {}) {
        const page = await this.chromium.newPage({ viewport: { width: 640, height: 400 }, ...options });
        page.setDefaultTimeout(PATIENCE);
        page.problems = [];
        page.on('pageerror', (error) => page.problems.push(error.stack));
        page.on('console', (message) => {
            // The software renderer remarks on its own speed whenever pixels are read back.
            const isProblem = ['error', 'warning'].includes(message.type()) && !message.text().includes('GPU stall due to ReadPixels');
            if (isProblem) page.problems.push(message.text());
        });
        await page.route((url) => !url.href.startsWith(this.origin), (route) => {
            page.problems.push(`asked for ${route.request().url()}`);
            return route.abort();
        });
        await page.route(`${this.origin}blank`, (route) => route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }));
        await page.goto(this.origin + path);
        return page;
    }

    /** Opens a scene of the playground. Unless `isLive`, time passes only in `page.step`. */
    async play(scene, { isLive = false, ...options } = {}) {
        const page = await this.open(`${isLive ? '' : '?manual'}#${scene}`, options);
        while (page.problems.length === 0 && !await page.evaluate(() => 'playground' in window)) await setTimeout(100);
        assert.deepEqual(page.problems, []);
        page.step = (frames = 1) => page.evaluate((count) => {
            for (let frame = 0; frame < count; frame++) window.playground.step(1 / 60);
        }, frames);
        page.draw = () => page.evaluate(() => window.playground.draw());
        page.read = async (reader, argument) => (await page.evaluateHandle(() => window.playground.demo)).evaluate(reader, argument);
        return page;
    }

    async stop() {
        this.server.kill();
        await this.chromium.close();
    }
}
