// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** What a world's history holds. It is the C interface's <code>AimcastHistoryInfo</code>. */
public final class HistoryInfo {
    final Struct struct = new Struct(Layout.HistoryInfo.SIZEOF);

    HistoryInfo() {}

    /** The earliest time that a query can ask about, or 0 if there is no record. */
    public double oldestTime() {
        return struct.getDouble(Layout.HistoryInfo.OLDEST_TIME);
    }

    /** The latest time that a query can ask about, or 0 if there is no record. */
    public double newestTime() {
        return struct.getDouble(Layout.HistoryInfo.NEWEST_TIME);
    }

    /** The history's memory. <code>WorldStats.bytes</code> includes it. */
    public long bytes() {
        return struct.getLong(Layout.HistoryInfo.BYTES);
    }

    public int recordCount() {
        return struct.getInt(Layout.HistoryInfo.RECORD_COUNT);
    }

    /** 1 if the history is on, else 0. */
    public boolean isEnabled() {
        return struct.getInt(Layout.HistoryInfo.IS_ENABLED) != 0;
    }
}
