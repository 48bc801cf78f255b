// The panel's plain controls.

import { element } from './dom.js';

export function heading(text: string): HTMLElement {
    return element('h2', {}, text);
}

export function toggle(label: string, isOn: boolean, onChange: (isOn: boolean) => void): HTMLLabelElement {
    const box = element('input', { type: 'checkbox', checked: isOn, onchange: () => { onChange(box.checked); } });
    return element('label', { className: 'toggle' }, box, label);
}

export interface Option {
    name: string;
    /** Shown while the option is chosen. */
    note?: string;
}

/** A grid of buttons, of which one is chosen. */
export class Choice<T extends Option> {
    readonly element: HTMLElement;
    #index = 0;
    readonly #buttons: HTMLButtonElement[];
    readonly #note = element('p');

    constructor(private readonly options: readonly [T, ...T[]], columns: number, private readonly onChange?: (option: T) => void) {
        this.#buttons = options.map(({ name }, index) => element('button', { onclick: () => { this.choose(index); } }, name));
        const grid = element('div', { className: 'choices' }, ...this.#buttons);
        grid.style.setProperty('--columns', String(columns));
        this.element = element('div', {}, grid, this.#note);
        this.#show();
    }

    get value(): T {
        return this.options[this.#index] ?? this.options[0];
    }

    choose(index: number): void {
        this.#index = index % this.options.length;
        this.#show();
        this.onChange?.(this.value);
    }

    next(): void {
        this.choose(this.#index + 1);
    }

    #show(): void {
        this.#buttons.forEach((button, index) => { button.ariaPressed = String(index === this.#index); });
        this.#note.textContent = this.value.note ?? '';
    }
}
