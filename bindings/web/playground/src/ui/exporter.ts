// The part of the panel that copies the tuned settings out as code.

import { element } from './dom.js';
import { LANGUAGES, type Tuned } from './settings-code.js';

export function exporter(current: () => readonly Tuned[]): HTMLElement {
    const text = element('textarea', { readOnly: true, hidden: true, ariaLabel: 'The settings as code' }), status = element('p');
    const buttons = Object.entries(LANGUAGES).map(([name, write]) => element('button', {
        onclick: async () => {
            Object.assign(text, { value: write(current()), hidden: false });
            try {
                await navigator.clipboard.writeText(text.value);
                status.textContent = `Copied for ${name}.`;
            } catch {
                status.textContent = 'This page may not use the clipboard: copy the text above.';
            }
        },
    }, name));
    const row = element('div', { className: 'choices' }, ...buttons);
    row.style.setProperty('--columns', String(buttons.length));
    return element('div', {}, element('h2', {}, 'Copy the settings for'), row, text, status);
}
