package aimcast;

import aimcast.raw.Layout;
import aimcast.raw.Memory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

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

    /** Copies the first {@code count} structs of an array into objects of their own. */
    static <T> List<T> unpack(byte[] array, int count, Supplier<T> create, Function<T, Struct> structOf) {
        List<T> items = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            T item = create.get();
            byte[] bytes = structOf.apply(item).bytes;
            System.arraycopy(array, i * bytes.length, bytes, 0, bytes.length);
            items.add(item);
        }
        return items;
    }

    /** Makes room for one more item in an array that has {@code count}, zeroes it, and returns its offset. */
    int room(int count, int size, String name) {
        reserve(length(count + 1L, size, name));
        Arrays.fill(bytes, count * size, (count + 1) * size, (byte) 0);
        return count * size;
    }

    void copyFrom(Struct other) {
        reserve(other.bytes.length);
        System.arraycopy(other.bytes, 0, bytes, 0, other.bytes.length);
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

    Vec2 getVec2(int offset) {
        return new Vec2(getDouble(offset), getDouble(offset + 8));
    }

    Vec3 getVec3(int offset) {
        return new Vec3(getDouble(offset), getDouble(offset + 8), getDouble(offset + 16));
    }

    Quat getQuat(int offset) {
        return new Quat(getDouble(offset), getDouble(offset + 8), getDouble(offset + 16), getDouble(offset + 24));
    }

    Box getBox(int offset) {
        Vec3 min = getVec3(offset + Layout.Box.MIN);
        Vec3 max = getVec3(offset + Layout.Box.MAX);
        return new Box(min.x(), min.y(), min.z(), max.x(), max.y(), max.z());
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

    void putVec2(int offset, Vec2 vector) {
        putVec2(offset, vector.x(), vector.y());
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
