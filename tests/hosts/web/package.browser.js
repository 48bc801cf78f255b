// The packed tarball, installed outside the checkout and used as the manual says: in Node, through Vite, and with no bundler.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { build } from 'vite';
import { Browser, ROOT } from './browser.js';

const tarball = process.env.AIMCAST_TARBALL ?? assert.fail('AIMCAST_TARBALL is not set: run scripts/test-web');
const project = mkdtempSync(join(tmpdir(), 'aimcast-web-'));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: 'utf8' });
const write = (name, text) => writeFileSync(join(project, name), text);

/** The examples of the manual and of the package's README. Each line that logs ends in a comment with what it prints. */
const examples = ['docs/web.md', 'bindings/web/README.md']
    .flatMap((page) => [...readFileSync(join(ROOT, page), 'utf8').matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]));
const printedBy = (example) => [...example.matchAll(/console\.log\(.*\/\/ (.*)/g)].map((match) => match[1]);

write('package.json', '{ "type": "module" }');
run('npm', 'install', '--offline', '--no-audit', '--no-fund', tarball);
cpSync(join(ROOT, 'tests/hosts/web/node_modules/three/build'), join(project, 'node_modules/three/build'), { recursive: true });
cpSync(join(ROOT, 'tests/hosts/web/node_modules/three/package.json'), join(project, 'node_modules/three/package.json'));
const browser = await Browser.start(project);
after(async () => {
    await browser.stop();
    rmSync(project, { recursive: true });
});

async function assertPagePrints(path, example) {
    const page = await browser.open('blank'), printed = [], expected = printedBy(example);
    const done = new Promise((resolve) => {
        page.on('console', (message) => printed.push(message.text()) === expected.length && resolve());
        page.on('pageerror', resolve);
    });
    await page.goto(browser.origin + path);
    await done;
    assert.deepEqual([printed, page.problems], [expected, []]);
    await page.close();
}

test('the package has its licences and its types', () => {
    for (const name of ['README.md', 'LICENSE-MIT', 'LICENSE-APACHE', 'THIRD-PARTY-NOTICES.txt', 'dist/index.d.ts', 'dist/three/index.d.ts']) {
        assert.ok(existsSync(join(project, 'node_modules/aimcast', name)), name);
    }
});

test('the examples of the manual print what they say in Node', () => {
    assert.ok(examples.length >= 3);
    for (const example of examples) {
        write('main.js', example);
        assert.deepEqual(run(process.execPath, 'main.js').trimEnd().split('\n'), printedBy(example));
    }
});

test('it runs from a plain module script', async () => {
    const imports = { aimcast: './node_modules/aimcast/dist/index.js' };
    write('plain.html', `<link rel="icon" href="data:,"><script type="importmap">${JSON.stringify({ imports })}</script><script type="module">${examples[0]}</script>`);
    await assertPagePrints('plain.html', examples[0]);
});

test('it runs through a bundler', async () => {
    const example = examples.find((each) => each.includes('aimcast/three'));
    write('main.js', example);
    write('index.html', '<link rel="icon" href="data:,"><script type="module" src="main.js"></script>');
    await build({ root: project, base: './', configFile: false, logLevel: 'error' });
    await assertPagePrints('dist/', example);
});
