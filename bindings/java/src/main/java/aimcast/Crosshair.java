package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/** Picks by the rules of Minecraft's crosshair, along any ray. */
public final class Crosshair {
    private final World world;
    private final Struct struct = new Struct(Layout.Crosshair.SIZEOF);

    /** Survival's reaches, with no viewer. */
    public Crosshair(World world) {
        this(world, Constants.REACH_SURVIVAL);
    }

    private Crosshair(World world, int reach) {
        this.world = world;
        Native.crosshairInit(world.handle(), struct.bytes, reach);
    }

    /** Creative's reaches, with no viewer. */
    public static Crosshair creative(World world) {
        return new Crosshair(world, Constants.REACH_CREATIVE);
    }

    /** A block or an entity must be nearer than its reach: 4.5 and 3 in survival, and 5 and 5 in creative. */
    public Crosshair reach(double blocks, double entities) {
        struct.putDouble(Layout.Crosshair.BLOCK_REACH, blocks);
        struct.putDouble(Layout.Crosshair.ENTITY_REACH, entities);
        return this;
    }

    /**
     * The entity that is looking, or 0. It is never picked, and others of its group only with the eye inside them. Once
     * it has been removed, there is no viewer.
     */
    public Crosshair viewer(long entity) {
        struct.putLong(Layout.Crosshair.VIEWER, entity);
        return this;
    }

    /** Meets blocks at the nearest surface, instead of by the game's own walk. */
    public Crosshair nearestRule(boolean use) {
        struct.putFlag(Layout.Crosshair.FLAGS, Constants.CROSSHAIR_NEAREST_RULE, use);
        return this;
    }

    /**
     * Finds the nearest block or pickable entity, which is a miss unless it is within the reach for its kind. Entities
     * are grown by their pick radius. A miss has the distance, point and cell at which the pick gave up.
     */
    public Hit pick(Ray ray, Filter filter, Hit into) {
        Vec3 from = ray.origin();
        Vec3 along = ray.direction();
        try {
            Native.crosshairPick(world.handle(), from.x(), from.y(), from.z(), along.x(), along.y(), along.z(),
                    ray.maxDistance(), struct.bytes, Filter.bytesOf(filter), into.struct.bytes);
            return into;
        } catch (AimcastException refusal) {
            refusal.rethrowUnlessUnknownId();
            // The viewer is the only id that the call looks up.
            Crosshair withoutViewer = new Crosshair(world);
            withoutViewer.struct.copyFrom(struct);
            return withoutViewer.viewer(0).pick(ray, filter, into);
        }
    }
}
