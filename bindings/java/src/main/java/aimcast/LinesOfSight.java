package aimcast;

import aimcast.raw.Layout;
import java.util.Arrays;
import java.util.Objects;

/**
 * A batch of lines of sight, and their results from {@link World#lineOfSight}. It grows as needed; clear it and
 * use it again.
 *
 * <p>A line is blocked as a ray is, but never by its own viewer or target. A point on a surface can be seen, and a line
 * of no length is clear.
 */
public final class LinesOfSight {
    final Struct lines = new Struct(0);
    private int[] results = {};
    private int size;
    private int testedCount;

    /** An empty batch. */
    public LinesOfSight() {}

    /** Adds a line. The viewer and the target may each be 0, or have been removed. */
    public LinesOfSight add(Vec3 from, Vec3 to, long viewer, long target) {
        int at = lines.room(size, Layout.LineOfSight.SIZEOF, "the count of lines");
        lines.putVec3(at + Layout.LineOfSight.FROM, from);
        lines.putVec3(at + Layout.LineOfSight.TO, to);
        lines.putLong(at + Layout.LineOfSight.VIEWER, viewer);
        lines.putLong(at + Layout.LineOfSight.TARGET, target);
        size++;
        return this;
    }

    /** How many lines it holds. */
    public int size() {
        return size;
    }

    /** Whether the latest test found something in the way of a line. */
    public boolean isBlocked(int index) {
        return results[Objects.checkIndex(index, testedCount)] != 0;
    }

    /** Empties it, and keeps its memory. */
    public LinesOfSight clear() {
        size = 0;
        testedCount = 0;
        return this;
    }

    int[] room() {
        if (results.length < size) {
            results = Arrays.copyOf(results, 2 * size);
        }
        return results;
    }

    LinesOfSight tested() {
        testedCount = size;
        return this;
    }
}
