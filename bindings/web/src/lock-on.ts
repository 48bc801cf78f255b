import { isUnknownId } from './error.js';
import { layouts } from './generated/abi.js';
import { CHECK_CAPTURE, LIST_CANDIDATES, PRESET_MELEE } from './generated/constants.js';
import type { World } from './generated/functions.js';
import * as s from './generated/structs.js';

function zeros(size: number): DataView {
    return new DataView(new ArrayBuffer(size));
}

/** A lock with no target. Locks, rigs and sights are plain data: `structuredClone` saves them. */
export function newLock(): s.Lock {
    return s.readLock(zeros(layouts.Lock.size), 0);
}

/** The state of a camera that has yet to run. */
export function newRig(): s.Rig {
    return s.readRig(zeros(layouts.Rig.size), 0);
}

/** The state for sight that the host traces. */
export function newSight(): s.Sight {
    return s.readSight(zeros(layouts.Sight.size), 0);
}

/** Whether a positive pitch looks up in this world. */
function pitchesUp(world: World): boolean {
    const [level, pitched] = [0, 90].map((pitch) => {
        const camera = {} as s.Camera;
        world.cameraSetAngles(camera, 0, pitch, 0);
        return camera;
    }) as [s.Camera, s.Camera];
    return level.up.x * pitched.forward.x + level.up.y * pitched.forward.y + level.up.z * pitched.forward.z > 0;
}

/** The result of `LockOn.update`. */
export interface LockOnFrame {
    /** The target, the preview, and what happened to the lock. */
    report: s.LockReport;
    /** Where to put the camera. */
    view: s.RigView;
}

/** One player's lock-on and third-person camera. Any of its fields may be changed between frames. */
export class LockOn {
    /** How targets are chosen, held and switched. */
    settings: s.LockSettings;
    /** The camera's settings. Keep their `fov` and `aspect` equal to those of the camera that draws. */
    framing: s.RigSettings;
    /** Which entities can be targets. At first it leaves out only the pawn. */
    filter: Partial<s.Filter>;
    /** The lock's state. Its `entity` is the target, or `0n`. */
    lock = newLock();
    /** The camera's state. */
    rig = newRig();
    /** Set this to `newSight()` if the game traces sight against walls that the world does not hold. */
    sight: s.Sight | null = null;
    /** The orbit's angles, in degrees. */
    yaw = 0;
    pitch = 0;
    readonly #pitchesUp: boolean;

    /** `pawn` is the player's own entity, which is never a target and never stops the camera. */
    constructor(readonly world: World, preset: number = PRESET_MELEE, pawn: s.Entity = 0n) {
        this.settings = world.lockSettingsPreset(preset);
        this.framing = { ...world.rigSettingsPreset(preset), pawn };
        this.filter = { ignore: pawn === 0n ? [] : [pawn] };
        this.#pitchesUp = pitchesUp(world);
    }

    /**
     * Advances the lock and then the camera. Call it in every frame, with the camera that the player last saw.
     *
     * The player's `lookYaw` and `lookPitch` turn the free camera, within the framing's `maxLookUp` and `maxLookDown`.
     * The player's `yaw` and `pitch` are not read, since this object keeps the angles.
     */
    update(camera: Partial<s.Camera> | null, player: Partial<s.Player>): LockOnFrame {
        // The lock is kept only once the camera's call has passed too, so that a refused frame changes nothing.
        const lock = { ...this.lock };
        const report = this.world.lockUpdate(camera, player, this.filter, this.settings, this.sight, lock);
        const turned = { ...player, yaw: this.yaw + report.lookYaw, pitch: this.#pitchAfter(report.lookPitch) };
        const view = this.world.rigUpdate(turned, lock, this.framing, this.rig);
        this.lock = lock;
        this.yaw = view.yaw;
        this.pitch = view.pitch;
        return { report, view };
    }

    /** Makes the next update place the camera at once, with no lag or blend, as after a teleport. The lock stays. */
    cut(): void {
        this.rig = newRig();
    }

    /** Where to draw the target's marker, at least `margin` pixels inside the viewport; null if there is no target. */
    marker(camera: Partial<s.Camera>, margin = 0): s.Marker | null {
        try {
            return this.lock.entity === 0n ? null : this.world.lockMarker(camera, this.lock.entity, this.lock.lockPoint, margin);
        } catch (error) {
            // The lock learns that its target has been removed only in the next update.
            if (isUnknownId(error)) return null;
            throw error;
        }
    }

    /** The candidates with their scores, best first; and then each other of `entities`, with the reason why it is not one. */
    explain(camera: Partial<s.Camera> | null, player: Partial<s.Player>, entities: readonly s.Entity[] = []): s.Candidate[] {
        const search = [camera, player, this.filter, this.settings, this.sight] as const;
        const ranked = this.world.lockRank(...search, LIST_CANDIDATES);
        const others = entities.filter((entity) => !ranked.some((candidate) => candidate.entity === entity));
        return [...ranked, ...others.map((entity) => this.world.lockCheck(...search, entity, CHECK_CAPTURE))];
    }

    /** A pitch that is already past a limit is not pulled back, which would jolt the view. */
    #pitchAfter(turn: number): number {
        const { maxLookUp, maxLookDown } = this.framing;
        const [least, most] = this.#pitchesUp ? [-maxLookDown, maxLookUp] : [-maxLookUp, maxLookDown];
        return Math.min(Math.max(this.pitch + turn, Math.min(least, this.pitch)), Math.max(most, this.pitch));
    }
}
