package aimcast;

import aimcast.raw.Memory;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Collects all the edges or boxes of a call, however many it has. Each is two points, and so six numbers. */
final class Segments {
    /** A raw method that fills an array. */
    interface Source {
        long fill(double[] numbers, int capacity);
    }

    private static final int LENGTH = 6;
    private static final int USUAL_COUNT = 64;

    private Segments() {}

    static double[] all(Source source) {
        for (int capacity = USUAL_COUNT; ; capacity *= 4) {
            double[] numbers = new double[Struct.length(capacity, LENGTH, "the count of results")];
            long listed = source.fill(numbers, capacity);
            if (!Memory.more(listed)) {
                return Arrays.copyOf(numbers, Memory.count(listed) * LENGTH);
            }
        }
    }

    static List<Box> boxes(Source source) {
        double[] all = all(source);
        return IntStream.iterate(0, at -> at < all.length, at -> at + LENGTH)
                .mapToObj(at -> new Box(all[at], all[at + 1], all[at + 2], all[at + 3], all[at + 4], all[at + 5]))
                .toList();
    }
}
