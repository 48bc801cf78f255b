import { layouts } from './generated/abi.js';
import { CHECK_CAPTURE, LIST_CANDIDATES, PRESET_MELEE } from './generated/constants.js';
import type { World } from './generated/functions.js';
import * as s from './generated/structs.js';

function zeros(size: number): DataView {
    return new DataView(new ArrayBuffer(size));
}

/** A lock with no target. Like the next two, it is plain data: `structuredClone` saves it. */
export function newLock(): s.Lock {
    return s.readLock(zeros(layouts.Lock.size), 0);
}

/** A camera that has yet to run. A new one makes a cut. */
export function newRig(): s.Rig {
    return s.readRig(zeros(layouts.Rig.size), 0);
}

/** The state for sight that the host traces. */
export function newSight(): s.Sight {
    return s.readSight(zeros(layouts.Sight.size), 0);
}

export interface LockOnFrame {
    report: s.LockReport;
    view: s.RigView;
}

/** One player's lock-on and third-person camera. Any of its fields may be changed between frames. */
export class LockOn {
    settings: s.LockSettings;
    rigSettings: s.RigSettings;
    filter: Partial<s.Filter>;
    lock = newLock();
    rig = newRig();
    sight: s.Sight | null = null;
    /** The orbit's angles, in degrees. */
    yaw = 0;
    pitch = 0;

    /** `pawn` is the player's own entity, which is never a target and never stops the camera. */
    constructor(readonly world: World, preset: number = PRESET_MELEE, pawn: s.Entity = 0n) {
        this.settings = world.lockSettingsPreset(preset);
        this.rigSettings = { ...world.rigSettingsPreset(preset), pawn };
        this.filter = { ignore: pawn === 0n ? [] : [pawn] };
    }

    /** Advances the lock and then the camera. Call it in every frame, with the camera that the player last saw. */
    update(camera: Partial<s.Camera> | null, player: Partial<s.Player>): LockOnFrame {
        // The lock is kept only once the camera's call has passed too, so that a refused frame changes nothing.
        const lock = { ...this.lock };
        const report = this.world.lockUpdate(camera, player, this.filter, this.settings, this.sight, lock);
        const turned = { ...player, yaw: this.yaw + report.lookYaw, pitch: this.pitch + report.lookPitch };
        const view = this.world.rigUpdate(turned, lock, this.rigSettings, this.rig);
        this.lock = lock;
        this.yaw = view.yaw;
        this.pitch = view.pitch;
        return { report, view };
    }

    /** Where to draw the target's marker, at least `margin` pixels inside the viewport; null if nothing is locked. */
    marker(camera: Partial<s.Camera>, margin = 0): s.Marker | null {
        return this.lock.entity === 0n ? null : this.world.lockMarker(camera, this.lock.entity, this.lock.lockPoint, margin);
    }

    /** The candidates with their scores, best first; and then each other of `entities`, with the reason why it is not one. */
    explain(camera: Partial<s.Camera> | null, player: Partial<s.Player>, entities: readonly s.Entity[] = []): s.Candidate[] {
        const search = [camera, player, this.filter, this.settings, this.sight] as const;
        const ranked = this.world.lockRank(...search, LIST_CANDIDATES);
        const others = entities.filter((entity) => !ranked.some((candidate) => candidate.entity === entity));
        return [...ranked, ...others.map((entity) => this.world.lockCheck(...search, entity, CHECK_CAPTURE))];
    }
}
