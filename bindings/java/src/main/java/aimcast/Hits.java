package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Memory;
import java.util.Objects;

/** The results of a batch, or of a query for all hits. It grows as needed; use it again, and nothing is allocated. */
public final class Hits {
    private final Struct array = new Struct(0);
    private int size;
    private boolean hasMore;

    /** An empty list. */
    public Hits() {}

    /** How many hits the latest query gave. */
    public int size() {
        return size;
    }

    /** Whether a query for all hits found more than its limit. */
    public boolean hasMore() {
        return hasMore;
    }

    /** The kind of a hit. */
    public Hit.Kind kind(int index) {
        return Hit.KINDS[array.getInt(offset(index) + Layout.Hit.KIND)];
    }

    /** The distance of a hit. */
    public double distance(int index) {
        return array.getDouble(offset(index) + Layout.Hit.DISTANCE);
    }

    /** A copy of a hit. */
    public Hit get(int index) {
        return get(index, new Hit());
    }

    /** Copies a hit over {@code into}, and returns that. */
    public Hit get(int index, Hit into) {
        System.arraycopy(array.bytes, offset(index), into.struct.bytes, 0, Layout.Hit.SIZEOF);
        return into;
    }

    private int offset(int index) {
        return Objects.checkIndex(index, size) * Layout.Hit.SIZEOF;
    }

    byte[] room(long count, String name) {
        array.reserve(Struct.length(count, Layout.Hit.SIZEOF, name));
        return array.bytes;
    }

    /** Takes a plain count, or the value of a raw method that fills an array. */
    Hits filled(long listed) {
        size = Memory.count(listed);
        hasMore = Memory.more(listed);
        return this;
    }
}
