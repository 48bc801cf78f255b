// The arena's panel: the schemes, the candidates, and the settings of the lock and the camera.

import * as aim from 'aimcast';
import { element } from '../ui/dom.js';
import { exporter } from '../ui/exporter.js';
import { Tuner } from '../ui/tuner.js';
import { Choice, heading, toggle, type Option } from '../ui/widgets.js';

interface Scheme extends Option {
    /** What it changes in the melee preset. */
    values?: Partial<aim.LockSettings>;
}

/** The usual home-made schemes have no favourite, and no rule for enemies at arm's length. */
const SWEEP = { gather: aim.GATHER_SWEEP, stickiness: 0, closeDistance: 0, priorityWeight: 0 };

const SCHEMES: readonly [Scheme, ...Scheme[]] = [
    { name: 'aimcast melee', note: 'Weighs the angle to each body\'s edge against its nearness, so the attacker beats a bystander.' },
    {
        name: 'Single ray',
        note: 'Takes what a ray from the pawn along the view hits. Try to catch a dog with it.',
        values: { ...SWEEP, rank: aim.RANK_FIRST, sweepRadius: 0 },
    },
    {
        name: 'Sphere, first hit',
        note: 'Takes what a swept sphere touches first, even a bystander beside the enemy that you look at.',
        values: { ...SWEEP, rank: aim.RANK_FIRST },
    },
    {
        name: 'Sphere, least angle',
        note: 'Takes the swept entity whose origin is nearest the crosshair, so a dog can beat the boss that fills the view.',
        values: { ...SWEEP, rank: aim.RANK_ORIGIN },
    },
];

const REASONS = new Map([
    [aim.REASON_NONE, 'best'],
    [aim.REASON_OUTRANKED, 'outranked'],
    [aim.REASON_TOO_FAR, 'too far'],
    [aim.REASON_TOO_NEAR, 'too near'],
    [aim.REASON_OUTSIDE, 'off the aim'],
    [aim.REASON_OFF_SCREEN, 'off screen'],
    [aim.REASON_BEHIND, 'behind'],
    [aim.REASON_HIDDEN, 'hidden'],
    [aim.REASON_DISABLED, 'defeated'],
    [aim.REASON_NO_TARGET, 'no target'],
    [aim.REASON_INTERRUPTED, 'you fell'],
]);
const ROWS = 7;
/** This game's own camera: further back, and with room for the golem's head. All else starts as the preset has it. */
const CAMERA = { boom: 5, deadZone: 0.5 };

export function reasonText(reason: number): string {
    return REASONS.get(reason) ?? `reason ${reason}`;
}

export class ArenaPanel {
    readonly element: HTMLElement;
    readonly schemes: Choice<Scheme>;
    /** The camera's settings, before the lens is fitted to the screen. */
    readonly rig: aim.RigSettings;
    showsScores = true;
    readonly #rows = Array.from({ length: ROWS }, () => element('tr', {}, ...Array.from({ length: 5 }, () => element('td'))));

    constructor({ world, settings, framing }: aim.LockOn) {
        const rig = this.rig = { ...framing, ...CAMERA }, preset = world.lockSettingsPreset(aim.PRESET_MELEE);
        const lockTuner = new Tuner('Lock settings', settings, [
            ['captureDistance', 2, 40, 0.5, ' m'],
            ['breakDistance', 2, 50, 0.5, ' m'],
            ['coneAngle', 0, 180, 1, '°'],
            ['sweepRadius', 0, 6, 0.1, ' m'],
            ['closeDistance', 0, 5, 0.1, ' m'],
            ['nearnessWeight', 0, 30, 0.5, '°'],
            ['pitchWeight', 0, 1, 0.05],
            ['stickiness', 0, 10, 0.5, '°'],
            ['graceTime', 0, 5, 0.1, ' s'],
            ['flickAngle', 1, 30, 0.5, '°'],
            ['switchDelay', 0, 1, 0.05, ' s'],
        ], [
            ['Move on when the target falls', aim.LOCK_NEXT_WHEN_GONE],
            ['Move on when the target is lost', aim.LOCK_NEXT_WHEN_LOST],
            ['Switch by bearing', aim.LOCK_SWITCH_BY_BEARING],
            ['Allow targets off screen', aim.LOCK_ALLOW_OFF_SCREEN],
        ], (tried) => world.lockRank({}, null, null, tried, null, aim.LIST_CANDIDATES, 1));
        const rigTuner = new Tuner('Camera settings', rig, [
            ['fov', 30, 90, 1, '°'],
            ['boom', 1.5, 10, 0.1, ' m'],
            ['halfLife', 0, 0.6, 0.01, ' s'],
            ['pivotHalfLife', 0, 0.3, 0.01, ' s'],
            ['maxSpeed', 30, 900, 10, '°/s'],
            ['lookAhead', 0, 4, 0.1],
            ['restLookDown', 0, 45, 1, '°'],
            ['deadZone', 0, 1, 0.05],
            ['pawnClearance', 0, 4, 0.1],
            ['maxTilt', 0, 60, 1, '°'],
            ['maxBoom', 0, 24, 0.5, ' m'],
        ], [['Yaw and pitch only', aim.RIG_ANGLES_ONLY]], (tried) => world.rigUpdate({}, aim.newLock(), tried, aim.newRig()));

        const { gather, rank, sweepRadius, stickiness, closeDistance, priorityWeight } = preset;
        this.schemes = new Choice(SCHEMES, 2, ({ values }) => {
            Object.assign(settings, { gather, rank, sweepRadius, stickiness, closeDistance, priorityWeight }, values);
            lockTuner.refresh();
        });
        const reset = () => {
            Object.assign(settings, preset);
            Object.assign(rig, framing, CAMERA);
            this.schemes.choose(0);
            rigTuner.refresh();
        };
        const titles = element('tr', {}, ...['Enemy', 'Angle', 'Range', 'Score', 'Verdict'].map((title) => element('th', {}, title)));
        this.element = element('div', {},
            heading('Scheme'), this.schemes.element,
            heading('Candidates'), element('table', {}, titles, ...this.#rows),
            toggle('Show scores in the view', this.showsScores, (isOn) => { this.showsScores = isOn; }),
            lockTuner.element, rigTuner.element,
            exporter(() => [
                { kind: 'lock', preset: 'MELEE', values: settings, defaults: preset },
                { kind: 'rig', preset: 'MELEE', values: rig, defaults: framing },
            ]),
            element('p', {}, element('button', { onclick: reset }, 'Reset the settings')));
    }

    showCandidates(candidates: readonly aim.Candidate[], nameOf: (entity: aim.Entity) => string | undefined, locked: aim.Entity): void {
        this.#rows.forEach((row, index) => {
            const each = candidates[index], isRanked = each?.reason === aim.REASON_NONE || each?.reason === aim.REASON_OUTRANKED;
            const texts = each ? [
                nameOf(each.entity), `${each.angle.toFixed(0)}°`, `${each.distance.toFixed(1)} m`, isRanked ? each.score.toFixed(1) : '',
                each.entity === locked ? 'locked' : reasonText(each.reason),
            ] : [];
            row.className = (locked ? each?.entity === locked : each?.reason === aim.REASON_NONE) ? 'best' : isRanked ? '' : 'out';
            [...row.cells].forEach((cell, column) => {
                const text = texts[column] ?? '';
                if (cell.textContent !== text) cell.textContent = text;
            });
        });
    }
}
