package aimcast;

import aimcast.raw.Native;

/** One player's aim assist. Each frame, fill in its {@link #player} and call {@link #aim}. */
public final class AimAssist {
    private final long world;
    private final AssistSettings settings;
    private final PlayerInput player = new PlayerInput();
    private final Assist assist = new Assist();
    private Sight sight;

    /** With the default settings. */
    public AimAssist(World world) {
        this.world = world.handle();
        settings = new AssistSettings(world);
    }

    /** The settings, which may be changed at any time. */
    public AssistSettings settings() {
        return settings;
    }

    /** The player's position, frame time and input. Its favourite is kept up to date from frame to frame. */
    public PlayerInput player() {
        return player;
    }

    /** The game's own test of sight, or null, the default, for the world's alone. */
    public AimAssist sight(Sight sight) {
        this.sight = sight;
        return this;
    }

    /** Adjusts one frame of the player's turn. The result is overwritten by the next call. */
    public Assist aim(Camera camera, Filter filter) {
        do {
            Native.assistAim(world, camera.struct.bytes, player.struct.bytes, Filter.bytesOf(filter),
                    settings.struct.bytes, Sight.bytesOf(sight), assist.struct.bytes);
        } while (Sight.trace(sight));
        player.favorite(assist.entity());
        return assist;
    }
}
