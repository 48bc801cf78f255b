package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Memory;
import aimcast.raw.Native;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Lets the game check sight against walls that the world does not hold. A line counts as clear when both the world and
 * the game find it so. Keep one for each player, and give it to their {@link LockOn} and {@link AimAssist}.
 */
public final class Sight {
    /** The most requests that can be waiting. */
    private static final int MAX_REQUESTS = 32;

    private final Struct struct = new Struct(Layout.Sight.SIZEOF);
    private final Predicate<SightRequest> tracer;

    /** Sight that is traced at once: each query calls {@code isClear} for the lines that it needs, on its thread. */
    public Sight(Predicate<SightRequest> isClear) {
        tracer = Objects.requireNonNull(isClear, "isClear");
    }

    /**
     * Sight that is answered late. Each frame, set the {@link #time}, make the queries, and start a trace for each of
     * the {@link #requests}. {@link #answer} them whenever they end.
     *
     * @param maxAge for how many seconds an answer is used; 0.5 suits traces that take up to 0.3
     */
    public Sight(double maxAge) {
        if (!(maxAge > 0)) {
            throw AimcastException.invalid("maxAge is " + maxAge + ", but must be above 0");
        }
        tracer = null;
        struct.putDouble(Layout.Sight.MAX_AGE, maxAge);
    }

    /** Sets the clock of late sight, in seconds. Move it on by more than the greatest age at a camera cut. */
    public Sight time(double seconds) {
        struct.putDouble(Layout.Sight.TIME, seconds);
        return this;
    }

    /** Whether answers that are still to come could change the result of the latest query. */
    public boolean isWaiting() {
        return struct.getInt(Layout.Sight.IS_WAITING) != 0;
    }

    /** Takes up to {@code limit} of the traces that queries have asked for, most wanted first. */
    public List<SightRequest> requests(int limit) {
        int capacity = Math.min(limit, MAX_REQUESTS);
        byte[] room = new byte[Struct.length(capacity, Layout.SightRequest.SIZEOF, "limit")];
        int count = Memory.count(Native.sightRequests(struct.bytes, room, capacity));
        return Struct.unpack(room, count, SightRequest::new, request -> request.struct);
    }

    /** Gives the outcome of a trace. A request that has lapsed, or has been answered already, is ignored. */
    public void answer(SightRequest request, boolean isClear) {
        Native.sightAnswer(struct.bytes, request.ticket(), isClear ? 1 : 0);
    }

    /** Takes the answers and requests of another, to save them or to roll back. */
    public void copyFrom(Sight other) {
        struct.copyFrom(other.struct);
    }

    static byte[] bytesOf(Sight sight) {
        return sight == null ? null : sight.struct.bytes;
    }

    /** Answers the requests of sight that is traced at once, and says whether the query must therefore be repeated. */
    static boolean trace(Sight sight) {
        if (sight == null || sight.tracer == null) {
            return false;
        }
        List<SightRequest> requests = sight.requests(MAX_REQUESTS);
        requests.forEach(request -> sight.answer(request, sight.tracer.test(request)));
        return !requests.isEmpty();
    }
}
