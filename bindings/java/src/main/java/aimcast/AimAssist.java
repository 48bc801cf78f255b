package aimcast;

import aimcast.raw.Native;

/** One player's aim assist. Fill in its {@link #player} and {@link #aim} each frame, and {@link #bend} each shot. */
public final class AimAssist {
    private final long world;
    private final AssistSettings settings;
    private final PlayerInput player = new PlayerInput();
    private final Assist assist = new Assist();
    private Sight sight;

    /** With the settings of a preset. */
    public AimAssist(World world, Preset preset) {
        this.world = world.handle();
        settings = new AssistSettings(world, preset);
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

    /**
     * Adjusts one frame of the player's turn. The next call overwrites the result.
     *
     * @param camera may be null if the player has an aim direction of their own
     */
    public Assist aim(Camera camera, Filter filter) {
        do {
            Native.assistAim(world, Camera.bytesOf(camera), player.struct.bytes, Filter.bytesOf(filter),
                    settings.struct.bytes, Sight.bytesOf(sight), assist.struct.bytes);
        } while (Sight.trace(sight));
        player.favorite(assist.entity());
        return assist;
    }

    /** Bullet magnetism: bends a ray on to the nearest visible point of a target. Always fire along the result. */
    public Bend bend(Ray ray, Filter filter) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        Bend bend = new Bend();
        do {
            Native.assistBend(world, from.x(), from.y(), from.z(), along.x(), along.y(), along.z(), ray.maxDistance(),
                    Filter.bytesOf(filter), settings.struct.bytes, Sight.bytesOf(sight), bend.struct.bytes);
        } while (Sight.trace(sight));
        return bend;
    }
}
