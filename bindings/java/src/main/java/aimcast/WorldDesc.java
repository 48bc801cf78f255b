// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/**
 * A world's axes and units, and where its grid of cells lies. It is the C interface's
 * <code>AimcastWorldDesc</code>.
 */
public final class WorldDesc {
    /** For {@link #has}. */
    public enum Flag {
        /** Positive pitch looks down. Without this flag it looks up. */
        PITCH_DOWN(Constants.WORLD_PITCH_DOWN),
        /** Positive yaw turns left. Without this flag it turns right. */
        YAW_LEFT(Constants.WORLD_YAW_LEFT);

        private final int bit;

        Flag(int bit) {
            this.bit = bit;
        }
    }

    private static final Axis[] AXIS_VALUES = Axis.values();

    final Struct struct = new Struct(Layout.WorldDesc.SIZEOF);

    /** The defaults. */
    public WorldDesc(Host host) {
        Native.worldDescInit(struct.bytes, host.ordinal());
    }

    /** Whether a flag is set. */
    public boolean has(Flag flag) {
        return struct.hasFlag(Layout.WorldDesc.FLAGS, flag.bit);
    }

    /** Sets or clears a flag. */
    public WorldDesc flag(Flag flag, boolean isSet) {
        struct.putFlag(Layout.WorldDesc.FLAGS, flag.bit, isSet);
        return this;
    }

    /** The world's units in a metre, which scales every default length. */
    public double unitsPerMeter() {
        return struct.getDouble(Layout.WorldDesc.UNITS_PER_METER);
    }

    /** Sets {@link #unitsPerMeter()}. */
    public WorldDesc unitsPerMeter(double value) {
        struct.putDouble(Layout.WorldDesc.UNITS_PER_METER, value);
        return this;
    }

    /** The <code>Axis</code> to the right of a viewer at yaw 0. */
    public Axis rightAxis() {
        return AXIS_VALUES[struct.getInt(Layout.WorldDesc.RIGHT_AXIS)];
    }

    /** Sets {@link #rightAxis()}. */
    public WorldDesc rightAxis(Axis value) {
        struct.putInt(Layout.WorldDesc.RIGHT_AXIS, value.ordinal());
        return this;
    }

    /** The <code>Axis</code> that points up. */
    public Axis upAxis() {
        return AXIS_VALUES[struct.getInt(Layout.WorldDesc.UP_AXIS)];
    }

    /** Sets {@link #upAxis()}. */
    public WorldDesc upAxis(Axis value) {
        struct.putInt(Layout.WorldDesc.UP_AXIS, value.ordinal());
        return this;
    }

    /** The <code>Axis</code> along which a viewer at yaw 0 looks. */
    public Axis forwardAxis() {
        return AXIS_VALUES[struct.getInt(Layout.WorldDesc.FORWARD_AXIS)];
    }

    /** Sets {@link #forwardAxis()}. */
    public WorldDesc forwardAxis(Axis value) {
        struct.putInt(Layout.WorldDesc.FORWARD_AXIS, value.ordinal());
        return this;
    }

    /** The <code>Axis</code> along which a cell's x grows. */
    public Axis gridEastAxis() {
        return AXIS_VALUES[struct.getInt(Layout.WorldDesc.GRID_EAST_AXIS)];
    }

    /** Sets {@link #gridEastAxis()}. */
    public WorldDesc gridEastAxis(Axis value) {
        struct.putInt(Layout.WorldDesc.GRID_EAST_AXIS, value.ordinal());
        return this;
    }

    /** The <code>Axis</code> along which a cell's y grows. */
    public Axis gridUpAxis() {
        return AXIS_VALUES[struct.getInt(Layout.WorldDesc.GRID_UP_AXIS)];
    }

    /** Sets {@link #gridUpAxis()}. */
    public WorldDesc gridUpAxis(Axis value) {
        struct.putInt(Layout.WorldDesc.GRID_UP_AXIS, value.ordinal());
        return this;
    }

    /** The <code>Axis</code> along which a cell's z grows. */
    public Axis gridSouthAxis() {
        return AXIS_VALUES[struct.getInt(Layout.WorldDesc.GRID_SOUTH_AXIS)];
    }

    /** Sets {@link #gridSouthAxis()}. */
    public WorldDesc gridSouthAxis(Axis value) {
        struct.putInt(Layout.WorldDesc.GRID_SOUTH_AXIS, value.ordinal());
        return this;
    }

    /** Where the grid's (0, 0, 0) is: a corner of cell (0, 0, 0). */
    public Vec3 gridOrigin() {
        return struct.getVec3(Layout.WorldDesc.GRID_ORIGIN);
    }

    /** Sets {@link #gridOrigin()}. */
    public WorldDesc gridOrigin(Vec3 value) {
        struct.putVec3(Layout.WorldDesc.GRID_ORIGIN, value);
        return this;
    }

    /** Sets {@link #gridOrigin()}. */
    public WorldDesc gridOrigin(double x, double y, double z) {
        struct.putVec3(Layout.WorldDesc.GRID_ORIGIN, x, y, z);
        return this;
    }

    /** The side of a cell. */
    public double cellSize() {
        return struct.getDouble(Layout.WorldDesc.CELL_SIZE);
    }

    /** Sets {@link #cellSize()}. */
    public WorldDesc cellSize(double value) {
        struct.putDouble(Layout.WorldDesc.CELL_SIZE, value);
        return this;
    }
}
