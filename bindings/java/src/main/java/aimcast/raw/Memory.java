package aimcast.raw;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and writes the fields of structs, at the offsets in {@link Layout}. A size or a pointer is a long. */
public final class Memory {
    private static final VarHandle INTS = view(int[].class);
    private static final VarHandle LONGS = view(long[].class);
    private static final VarHandle DOUBLES = view(double[].class);

    private Memory() {}

    private static VarHandle view(Class<?> arrayType) {
        return MethodHandles.byteArrayViewVarHandle(arrayType, ByteOrder.nativeOrder());
    }

    public static int getInt(byte[] struct, int offset) {
        return (int) INTS.get(struct, offset);
    }

    public static long getLong(byte[] struct, int offset) {
        return (long) LONGS.get(struct, offset);
    }

    public static double getDouble(byte[] struct, int offset) {
        return (double) DOUBLES.get(struct, offset);
    }

    public static void putInt(byte[] struct, int offset, int value) {
        INTS.set(struct, offset, value);
    }

    public static void putLong(byte[] struct, int offset, long value) {
        LONGS.set(struct, offset, value);
    }

    public static void putDouble(byte[] struct, int offset, double value) {
        DOUBLES.set(struct, offset, value);
    }

    /** How many results were written, from the value of a method that fills an array. */
    public static int count(long listed) {
        return (int) listed;
    }

    /** Whether others did not fit, from the same value. */
    public static boolean more(long listed) {
        return listed >>> 32 != 0;
    }
}
