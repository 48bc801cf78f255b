// The settings of aim assist, as the range and the view from above both show them.

import * as aim from 'aimcast';
import { exporter } from '../ui/exporter.js';
import { Tuner, type Slider } from '../ui/tuner.js';

const SLIDERS: readonly Slider<aim.AssistSettings>[] = [
    ['innerZone', 0, 0.2, 0.005],
    ['outerZone', 0, 0.5, 0.005],
    ['slowdown', 0, 1, 0.05],
    ['tracking', 0, 1, 0.05],
    ['pull', 0, 15, 0.5, '/s'],
    ['attraction', 0, 1, 0.05],
    ['stickiness', 0, 1, 0.05],
    ['snapAngle', 0, 25, 0.5, '°'],
    ['snapTime', 0.05, 0.5, 0.01, ' s'],
    ['bendAngle', 0, 6, 0.1, '°'],
];

/** What switches the assist off, and leaves the snap and magnetism. */
export const UNASSISTED = { slowdown: 0, tracking: 0, pull: 0, attraction: 0 };

export function assistPanel(world: aim.World, preset: 'SHOOTER' | 'TOP_DOWN', settings: aim.AssistSettings): HTMLElement[] {
    const defaults = { ...settings };
    const check = (tried: aim.AssistSettings) => world.assistAim({}, {}, null, tried);
    const tuner = new Tuner('Assist settings', settings, SLIDERS, [['No pull while on the body', aim.ASSIST_FREE_ON_BODY]], check);
    return [tuner.element, exporter(() => [{ kind: 'assist', preset, values: settings, defaults }])];
}
