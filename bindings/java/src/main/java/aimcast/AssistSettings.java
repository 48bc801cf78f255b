// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * How aim is helped. Zones and speeds are in heights of the viewport, so that they keep their size on screen
 * when the view zooms. It is the C interface's <code>AimcastAssistSettings</code>.
 */
public final class AssistSettings {
    final Struct struct = new Struct(Layout.AssistSettings.SIZEOF);

    /** The defaults. */
    public AssistSettings(World world) {
        Native.assistSettingsInit(world.handle(), struct.bytes);
    }

    /** The layers on which entities that block sight hide a target. Default all. */
    public int sightLayers() {
        return struct.getInt(Layout.AssistSettings.SIGHT_LAYERS);
    }

    /** Sets {@link #sightLayers()}. */
    public AssistSettings sightLayers(int value) {
        struct.putInt(Layout.AssistSettings.SIGHT_LAYERS, value);
        return this;
    }

    /** From the pawn. Default 60 m; may be infinite. */
    public double maxDistance() {
        return struct.getDouble(Layout.AssistSettings.MAX_DISTANCE);
    }

    /** Sets {@link #maxDistance()}. */
    public AssistSettings maxDistance(double value) {
        struct.putDouble(Layout.AssistSettings.MAX_DISTANCE, value);
        return this;
    }

    /** The assist is at full strength while the crosshair is this close to a target's silhouette. Default 0.01. */
    public double innerZone() {
        return struct.getDouble(Layout.AssistSettings.INNER_ZONE);
    }

    /** Sets {@link #innerZone()}. */
    public AssistSettings innerZone(double value) {
        struct.putDouble(Layout.AssistSettings.INNER_ZONE, value);
        return this;
    }

    /** It fades to nothing at this distance from the silhouette, up to 1. Default 0.06. */
    public double outerZone() {
        return struct.getDouble(Layout.AssistSettings.OUTER_ZONE);
    }

    /** Sets {@link #outerZone()}. */
    public AssistSettings outerZone(double value) {
        struct.putDouble(Layout.AssistSettings.OUTER_ZONE, value);
        return this;
    }

    /** The share of the player's turn that is taken away at full strength, up to 1. Default 0.4. */
    public double slowdown() {
        return struct.getDouble(Layout.AssistSettings.SLOWDOWN);
    }

    /** Sets {@link #slowdown()}. */
    public AssistSettings slowdown(double value) {
        struct.putDouble(Layout.AssistSettings.SLOWDOWN, value);
        return this;
    }

    /** The pull's speed for each unit of the gap to the target, per second. Default 4; 0 for slowdown alone. */
    public double pull() {
        return struct.getDouble(Layout.AssistSettings.PULL);
    }

    /** Sets {@link #pull()}. */
    public AssistSettings pull(double value) {
        struct.putDouble(Layout.AssistSettings.PULL, value);
        return this;
    }

    /** The most that the pull turns in a second. Default 0.2; may be infinite. */
    public double maxPullSpeed() {
        return struct.getDouble(Layout.AssistSettings.MAX_PULL_SPEED);
    }

    /** Sets {@link #maxPullSpeed()}. */
    public AssistSettings maxPullSpeed(double value) {
        struct.putDouble(Layout.AssistSettings.MAX_PULL_SPEED, value);
        return this;
    }
}
