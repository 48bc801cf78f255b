package aimcast;

import aimcast.raw.Native;

/**
 * The past poses of a world's entities, which a query asks about through {@link Filter#rewind}. Blocks have no past.
 * Any thread may use it.
 */
public final class History {
    private final long world;

    History(long world) {
        this.world = world;
    }

    /** Turns the history on, or off with a duration of 0. Either way it forgets every record. It starts off. */
    public void configure(HistorySettings settings) {
        Native.historyConfigure(world, settings.struct.bytes);
    }

    /**
     * Records every entity as it is now. Call it once in each tick, after that tick's changes.
     *
     * @param time seconds, on any clock that never goes back; to mark a teleport, record on both sides of it with one
     *     time
     */
    public void record(double time) {
        Native.historyRecord(world, time);
    }

    /** The times that can be asked about, and the memory that they take. */
    public HistoryInfo info() {
        HistoryInfo info = new HistoryInfo();
        Native.historyGet(world, info.struct.bytes);
        return info;
    }
}
