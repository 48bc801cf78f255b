import type { Binding, Controls, Device } from '../input/frame.js';
import { element } from './dom.js';

function buttonsOf({ key, mouse, pad }: Binding, device: Device): string | undefined {
    if (device === 'keyboard') return [mouse, key?.replace(/^(Key|Digit)|Left$/, '')].filter(Boolean).join(' or ');
    // A touch screen's buttons carry their own names.
    return device === 'gamepad' ? pad : undefined;
}

/** Lists the controls of the device that was used last. */
export function showHelp(list: HTMLElement, { hints, bindings }: Controls, device: Device): void {
    const rows = [
        ...hints.map((hint) => [hint[device], hint.label]),
        ...bindings.map((binding) => [buttonsOf(binding, device), binding.label]),
        [device === 'gamepad' ? 'Back' : undefined, 'Next scene'],
    ];
    list.replaceChildren(...rows.flatMap(([buttons, label]) => buttons && label ? [element('dt', {}, buttons), element('dd', {}, label)] : []));
}
