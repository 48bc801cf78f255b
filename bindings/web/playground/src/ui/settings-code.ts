// Writes tuned settings as code for each host: a preset, and then each field that differs from it.

import * as aim from 'aimcast';

type Kind = 'lock' | 'rig' | 'assist';

export interface Tuned {
    kind: Kind;
    preset: 'MELEE' | 'SHOOTER' | 'TOP_DOWN';
    values: object;
    defaults: object;
}

/** The flags that the panel can switch. */
const FLAGS: Record<Kind, readonly (keyof typeof aim)[]> = {
    lock: ['LOCK_NEXT_WHEN_GONE', 'LOCK_NEXT_WHEN_LOST', 'LOCK_SWITCH_BY_BEARING', 'LOCK_ALLOW_OFF_SCREEN'],
    rig: ['RIG_ANGLES_ONLY'],
    assist: ['ASSIST_FREE_ON_BODY'],
};

/** The fields that are in metres. */
const LENGTHS = ['captureDistance', 'breakDistance', 'sweepRadius', 'closeDistance', 'boom', 'maxBoom'];

const camel = (name: string) => name.toLowerCase().replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
const snake = (key: string) => key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const capital = (key: string) => key.replace(/^./, (letter) => letter.toUpperCase());
const pascal = (name: string) => capital(camel(name));
const rounded = (value: number) => Number(value.toFixed(4));

/** The name of the constant that a `gather` or a `rank` holds, such as `SWEEP`. */
function choiceName(key: string, value: number): string | undefined {
    const prefix = `${key.toUpperCase()}_`;
    return Object.entries(aim).find(([name, each]) => name.startsWith(prefix) && each === value)?.[0].slice(prefix.length);
}

function changesOf({ kind, values, defaults }: Tuned) {
    const now = values as Record<string, number>, before = defaults as Record<string, number>;
    const keys = Object.keys(now).filter((key) => typeof now[key] === 'number' && key !== 'flags' && now[key] !== before[key]);
    const isOn = (flags: number | undefined, name: keyof typeof aim) => ((flags ?? 0) & (aim[name] as number)) !== 0;
    return {
        fields: keys.map((key) => {
            const value = now[key] ?? 0;
            return { key, value: rounded(value), choice: key === 'gather' || key === 'rank' ? choiceName(key, value) : undefined };
        }),
        flags: FLAGS[kind].filter((name) => isOn(now.flags, name) !== isOn(before.flags, name)).map((name) => ({ name, isOn: isOn(now.flags, name) })),
    };
}

function assignmentsInC(variable: string, { fields, flags }: ReturnType<typeof changesOf>): string[] {
    return [
        ...fields.map(({ key, value, choice }) => `${variable}.${snake(key)} = ${choice ? `AIMCAST_${key.toUpperCase()}_${choice}` : value};`),
        ...flags.map(({ name, isOn }) => `${variable}.flags ${isOn ? '|= ' : '&= ~'}AIMCAST_${name};`),
    ];
}

function inC(tuned: Tuned): string[] {
    const { kind, preset } = tuned;
    return [
        `Aimcast${capital(kind)}Settings ${kind};`,
        `aimcast_${kind}_settings_preset(world, AIMCAST_PRESET_${preset}, &${kind}, sizeof ${kind});`,
        ...assignmentsInC(kind, changesOf(tuned)),
    ];
}

function inUnity(tuned: Tuned): string[] {
    const { kind, preset } = tuned, { fields, flags } = changesOf(tuned);
    const [variable, component] = kind === 'rig' ? ['rig', 'AimcastCameraRig'] : ['lockOn', 'AimcastLockOn'];
    const owner = `${variable}.${{ lock: 'rules', rig: 'framing', assist: 'assist' }[kind]}`;
    return [
        `var ${variable} = GetComponent<${component}>();`,
        `${variable}.ApplyPreset(AimcastPreset.${pascal(preset)});`,
        ...fields.map(({ key, value, choice }) => key === 'fov' ? `// Set the camera's field of view to ${value}.`
            : `${owner}.${key} = ${choice ? `Lock${capital(key)}.${pascal(choice)}` : `${value}f`};`),
        ...flags.map(({ name, isOn }) => kind === 'rig' ? `// The component has no setting for AIMCAST_${name}.`
            : `${owner}.${camel(name.slice(kind.length + 1))} = ${isOn};`),
    ];
}

/** The fields that Unreal's component reads from the game's own spring arm and camera. */
const UNREAL_RIG: Record<string, (value: number) => string> = {
    boom: (value) => `Set the spring arm's TargetArmLength to ${value}.`,
    fov: (value) => `Give the camera a vertical field of view of ${value} degrees.`,
    pivotHalfLife: (value) => value ? `Set the spring arm's CameraLagSpeed to ${rounded(Math.LN2 / value)}.` : 'Turn off the spring arm\'s camera lag.',
};

/** Not every field has a property in Unreal, but an override reaches them all. */
function inUnreal(tuned: Tuned): string[] {
    const { kind, preset } = tuned, changes = changesOf(tuned);
    const fields = changes.fields.map((field) => LENGTHS.includes(field.key) ? { ...field, value: rounded(field.value * 100) } : field);
    const body = assignmentsInC('Settings', { ...changes, fields: fields.filter(({ key }) => !(key in UNREAL_RIG)) });
    const component = kind === 'assist' ? 'UAimcastAssistComponent' : 'UViewLockComponent';
    const method = `Adjust${capital(kind)}Settings`;
    const override = [`virtual void ${method}(Aimcast${capital(kind)}Settings& Settings) const override`, '{', ...body.map((line) => `\t${line}`), '}'];
    return [
        // The lock's component frames the camera too, with the same preset.
        ...(kind === 'rig' ? [] : [`// In a subclass of ${component}, with its Preset set to ${pascal(preset)}.`]),
        ...fields.flatMap(({ key, value }) => UNREAL_RIG[key] ? [`// ${UNREAL_RIG[key](value)}`] : []),
        ...(body.length > 0 ? override : []),
    ];
}

function each(write: (tuned: Tuned) => string[]): (all: readonly Tuned[]) => string {
    return (all) => `${all.map((tuned) => write(tuned).join('\n')).filter(Boolean).join('\n\n')}\n`;
}

export const LANGUAGES = { C: each(inC), Unity: each(inUnity), Unreal: each(inUnreal) };
