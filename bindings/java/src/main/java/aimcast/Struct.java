package aimcast;

import aimcast.raw.Memory;
import java.util.Arrays;

/** The bytes of a C struct, and after them any arrays that it points to; or the bytes of an array of structs. */
final class Struct {
    /** The longest array that every JVM can make. */
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

    byte[] bytes;

    Struct(int size) {
        Aimcast.load();
        bytes = new byte[size];
    }

    /** The length of an array of {@code count} items, each {@code size} long. */
    static int length(long count, int size, String name) {
        if (count < 0) {
            throw AimcastException.invalid(name + " is negative (" + count + ")");
        }
        if (count > MAX_LENGTH / size) {
            String message = name + " is " + count + "; the most that an array holds is " + MAX_LENGTH / size;
            throw new AimcastException(AimcastException.Status.OVER_LIMIT, message, null);
        }
        return (int) count * size;
    }

    /** How many items of {@code size} numbers an array holds. */
    static int items(int length, int size, String name) {
        if (length % size != 0) {
            throw AimcastException.invalid(name + " has a length of " + length + ", not a multiple of " + size);
        }
        return length / size;
    }

    /** Makes room for {@code size} bytes, and keeps what is there. */
    void reserve(int size) {
        if (size > bytes.length) {
            bytes = Arrays.copyOf(bytes, (int) Math.max(size, Math.min(2L * bytes.length, MAX_LENGTH)));
        }
    }

    int getInt(int offset) {
        return Memory.getInt(bytes, offset);
    }

    long getLong(int offset) {
        return Memory.getLong(bytes, offset);
    }

    double getDouble(int offset) {
        return Memory.getDouble(bytes, offset);
    }

    Vec3 getVec3(int offset) {
        return new Vec3(getDouble(offset), getDouble(offset + 8), getDouble(offset + 16));
    }

    boolean hasFlag(int offset, int flag) {
        return (getInt(offset) & flag) != 0;
    }

    void putInt(int offset, int value) {
        Memory.putInt(bytes, offset, value);
    }

    void putLong(int offset, long value) {
        Memory.putLong(bytes, offset, value);
    }

    void putDouble(int offset, double value) {
        Memory.putDouble(bytes, offset, value);
    }

    void putVec2(int offset, double x, double y) {
        putDouble(offset, x);
        putDouble(offset + 8, y);
    }

    void putVec3(int offset, double x, double y, double z) {
        putVec2(offset, x, y);
        putDouble(offset + 16, z);
    }

    void putVec3(int offset, Vec3 vector) {
        putVec3(offset, vector.x(), vector.y(), vector.z());
    }

    void putQuat(int offset, Quat rotation) {
        putVec3(offset, rotation.x(), rotation.y(), rotation.z());
        putDouble(offset + 24, rotation.w());
    }

    void putFlag(int offset, int flag, boolean isSet) {
        putInt(offset, isSet ? getInt(offset) | flag : getInt(offset) & ~flag);
    }
}
