// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Native;

/** How much of the past a world keeps. It is the C interface's <code>AimcastHistorySettings</code>. */
public final class HistorySettings {
    final Struct struct = new Struct(Layout.HistorySettings.SIZEOF);

    /** The defaults. */
    public HistorySettings(World world) {
        Native.historySettingsInit(world.handle(), struct.bytes);
    }

    /**
     * The most records to keep, from 2 up, even if they cover less than <code>duration</code>. It bounds the
     * memory. Default 256.
     */
    public int maxRecords() {
        return struct.getInt(Layout.HistorySettings.MAX_RECORDS);
    }

    /** Sets {@link #maxRecords()}. */
    public HistorySettings maxRecords(int value) {
        struct.putInt(Layout.HistorySettings.MAX_RECORDS, value);
        return this;
    }

    /** The seconds to keep, before the newest record. 0 turns the history off. Default 1. */
    public double duration() {
        return struct.getDouble(Layout.HistorySettings.DURATION);
    }

    /** Sets {@link #duration()}. */
    public HistorySettings duration(double value) {
        struct.putDouble(Layout.HistorySettings.DURATION, value);
        return this;
    }

    /**
     * In units a second. An entity that went faster than this from one record to the next has teleported: it is
     * never found between the two places. It may be infinite. Default 100 m/s.
     */
    public double teleportSpeed() {
        return struct.getDouble(Layout.HistorySettings.TELEPORT_SPEED);
    }

    /** Sets {@link #teleportSpeed()}. */
    public HistorySettings teleportSpeed(double value) {
        struct.putDouble(Layout.HistorySettings.TELEPORT_SPEED, value);
        return this;
    }
}
