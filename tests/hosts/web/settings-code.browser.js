// Changes every setting in the panel, and holds the code that it copies to the header and to the engines' bindings.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { Browser, ROOT } from './browser.js';

const browser = await Browser.start();
after(() => browser.stop());

function sourceOf(folder, ending) {
    const names = readdirSync(join(ROOT, folder)).filter((name) => name.endsWith(ending));
    return names.map((name) => readFileSync(join(ROOT, folder, name), 'utf8')).join('\n');
}
const unreal = sourceOf('bindings/unreal/Aimcast/Source/Aimcast/Public', '.h');

/** The type of each public field of Unity's package, and the first parameter's of each method, by `Class.member`. */
const unity = new Map([...readFileSync(join(ROOT, 'tests/hosts/unity/members.expected'), 'utf8')
    .matchAll(/^Aimcast\.(\w+\.\w+)(?:: |\()\w+\.(\w+)/gm)].map(([, member, type]) => [member, type]));

/** Checks that each statement names a member of Unity's package, and gives it a value of the member's type. */
function checkForUnity(code) {
    const variables = {};
    const typeOf = (path) => path.split('.').reduce((owner, name) => owner ? unity.get(`${owner}.${name}`) ?? assert.fail(`Unity has no ${path}`) : variables[name] ?? name, '');
    for (const line of code.split('\n').filter((each) => each !== '' && !each.startsWith('//'))) {
        const [, variable, component] = /^var (\w+) = GetComponent<(\w+)>\(\);$/.exec(line) ?? [];
        if (variable) {
            variables[variable] = component;
            continue;
        }
        const [, path, value] = /^([\w.]+)(?: = |\()([-\w.]+)\)?;$/.exec(line) ?? assert.fail(line);
        const type = /^-?[\d.]+f$/.test(value) ? 'Single' : /^(true|false)$/.test(value) ? 'Boolean' : typeOf(value);
        assert.equal(type, typeOf(path), line);
    }
}

/** Runs in the page. Returns the number of controls that it changed, and the code for each host. */
function changeEverything(scheme) {
    const panel = document.getElementById('panel'), buttons = [...panel.querySelectorAll('button')];
    const press = (name) => buttons.find(({ textContent }) => textContent === name).click();
    if (scheme) press(scheme);
    const controls = panel.querySelectorAll('details input');
    for (const control of controls) {
        if (control.type === 'checkbox') control.click();
        else control.stepUp(control.value === control.max ? -2 : 2);
        control.dispatchEvent(new Event('input'));
    }
    return [controls.length, ...['C', 'Unity', 'Unreal'].map((host) => {
        press(host);
        return panel.querySelector('textarea').value;
    })];
}

function compile(compiler, language, code) {
    const options = ['-Wall', '-Wextra', '-Werror', '-fsyntax-only', '-I', join(ROOT, 'include'), '-x', language, '-'];
    execFileSync(compiler, options, { input: `#include "aimcast.h"\n${code}\n` });
}

for (const [scene, scheme] of [['arena', 'Sphere, least angle'], ['range'], ['top-down']]) {
    test(`${scene}: the code for C and Unreal compiles, and Unity has what is named`, async () => {
        const page = await browser.play(scene);
        const [changed, c, csharp, cpp] = await page.evaluate(changeEverything, scheme);
        assert.ok(c.match(/^\w+\.\w+ [|&]?= /gm).length >= changed, c);
        compile('cc', 'c', `void tune(AimcastWorld world) {\n${c}}`);

        const overridable = unreal.match(/virtual void Adjust.*/g).join('\n').replaceAll('& Settings', '&');
        compile('c++', 'c++', `struct Component {\n${overridable}\n};\nstruct Tuned : Component {\n${cpp}};`);
        assert.match(cpp, /override/);

        assert.ok(csharp.match(/^(\w+\.\w+\.\w+ = |\/\/ )/gm).length >= changed, csharp);
        checkForUnity(csharp);
        assert.deepEqual(page.problems, []);
        await page.close();
    });
}
