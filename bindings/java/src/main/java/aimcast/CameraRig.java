package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Native;
import java.util.Arrays;

/** One player's third-person camera, which frames the fight while their {@link LockOn} has a target. */
public final class CameraRig {
    private final long world;
    private final RigSettings settings;
    private final long[] state = new long[Layout.Rig.SIZEOF / Long.BYTES];
    private final RigView view = new RigView();

    /** A camera with the settings of a preset. Its first update puts it in place at once. */
    public CameraRig(World world, Preset preset) {
        this.world = world.handle();
        settings = new RigSettings(world, preset);
    }

    /** The lens, the boom and the framing, which may be changed at any time. */
    public RigSettings settings() {
        return settings;
    }

    /**
     * Moves the camera over the time of the lock's latest update. Call it in every frame, locked or not. The result is
     * overwritten by the next call, and this makes no garbage.
     *
     * @param lock gives the target, and the player's position, pivot and velocity
     * @param yaw the orbit's present yaw: the last view's, plus any look input
     * @param pitch the same, for its pitch
     */
    public RigView update(LockOn lock, double yaw, double pitch) {
        byte[] player = lock.player().yaw(yaw).pitch(pitch).struct.bytes;
        Native.rigUpdate(world, player, lock.state.bytes, settings.struct.bytes, state, view.struct.bytes);
        return view;
    }

    /** Forgets the camera's motion, so that the next update does not blend from it. */
    public void cut() {
        Arrays.fill(state, 0);
    }

    /** Takes the motion of another, but not its settings, to save it or to roll back. */
    public void copyFrom(CameraRig other) {
        System.arraycopy(other.state, 0, state, 0, state.length);
    }
}
