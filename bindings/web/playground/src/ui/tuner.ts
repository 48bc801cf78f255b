// Sliders that edit one of the library's settings structs while the game runs.

import { AimcastError } from 'aimcast';
import { element } from './dom.js';
import { toggle } from './widgets.js';

type NumberKey<T> = { [Key in keyof T]: T[Key] extends number ? Key : never }[keyof T] & string;

/** A field, the slider's least and greatest values and its step, and the unit. */
export type Slider<T> = readonly [key: NumberKey<T>, min: number, max: number, step: number, unit?: string];
/** A label, and the bit of `flags` that it switches. */
export type Flag = readonly [label: string, bit: number];

function labelOf(key: string): string {
    return key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());
}

export class Tuner<T extends { flags: number }> {
    readonly element: HTMLElement;
    readonly #refusal = element('p', { className: 'refusal' });
    readonly #refreshers: (() => void)[] = [];

    /** `check` gives settings to the library, which throws if it refuses them. */
    constructor(title: string, private readonly settings: T, sliders: readonly Slider<T>[], flags: readonly Flag[], private readonly check: (settings: T) => void) {
        const rows = [...sliders.map((slider) => this.#slider(slider)), ...flags.map((flag) => this.#flag(flag))];
        this.element = element('details', {}, element('summary', {}, title), ...rows, this.#refusal);
        this.refresh();
    }

    /** Shows values that were changed from elsewhere. */
    refresh(): void {
        for (const refresh of this.#refreshers) refresh();
    }

    #change(values: Partial<T>): void {
        try {
            this.check({ ...this.settings, ...values });
            Object.assign(this.settings, values);
            this.#refusal.textContent = '';
        } catch (error) {
            if (!(error instanceof AimcastError)) throw error;
            this.#refusal.textContent = error.message;
        }
        this.refresh();
    }

    #slider([key, min, max, step, unit = '']: Slider<T>): HTMLElement {
        const shown = element('output');
        const input = element('input', { type: 'range', name: key, min: String(min), max: String(max), step: String(step) });
        input.oninput = () => { this.#change({ [key]: input.valueAsNumber } as Partial<T>); };
        input.onpointerup = () => { input.blur(); };
        this.#refreshers.push(() => {
            input.value = String(this.settings[key]);
            shown.value = `${Number((this.settings[key] as number).toFixed(3))}${unit}`;
        });
        return element('label', { className: 'slider' }, labelOf(key), shown, input);
    }

    #flag([label, bit]: Flag): HTMLElement {
        const row = toggle(label, false, (isOn) => {
            this.#change({ flags: isOn ? this.settings.flags | bit : this.settings.flags & ~bit } as Partial<T>);
        });
        this.#refreshers.push(() => { (row.control as HTMLInputElement).checked = (this.settings.flags & bit) !== 0; });
        return row;
    }
}
