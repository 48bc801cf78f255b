package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A type of block, for {@link World#registerBlock(int, BlockDesc)}. By default it has no shapes and no fluid. */
public final class BlockDesc {
    /** The six shapes of a block. */
    public enum Shape {
        /** What the crosshair picks. Empty if omitted. */
        OUTLINE,
        /** What entities bump into. The outline if omitted. */
        COLLISION,
        /** Where a ray meets this before the shape that it hit, this gives the placement face. Empty if omitted. */
        INTERACTION,
        /** What torches, rails and doors can be fixed to. The collision shape if omitted. */
        SUPPORT,
        /** What hides its neighbours' faces and stops light. The outline if omitted. */
        OCCLUSION,
        /** What stops a camera and blocks sight. The collision shape if omitted. */
        VISUAL
    }

    /** Water, for {@link #fluid}. */
    public static final int WATER = Constants.FLUID_WATER;
    /** Lava, for {@link #fluid}. */
    public static final int LAVA = Constants.FLUID_LAVA;

    final Struct struct = new Struct(Layout.BlockDesc.SIZEOF);
    private final Map<Shape, List<Box>> shapes = new EnumMap<>(Shape.class);

    /** The defaults. */
    public BlockDesc() {
        Native.blockDescInit(struct.bytes);
    }

    /** Sets one shape. Its boxes are measured from the cell's least corner, and must stay within -1 to 2. */
    public BlockDesc shape(Shape shape, List<Box> boxes) {
        shapes.put(shape, List.copyOf(boxes));
        return this;
    }

    /**
     * The fluid that it is, or is logged with.
     *
     * @param fluid {@link #WATER}, {@link #LAVA}, a larger number of your own, or 0 for none
     * @param amount its height in ninths of a cell, from 1 to 8; under the same fluid it fills the cell
     * @param isSource whether it is a source
     */
    public BlockDesc fluid(int fluid, int amount, boolean isSource) {
        struct.putInt(Layout.BlockDesc.FLUID, fluid);
        struct.putInt(Layout.BlockDesc.FLUID_AMOUNT, amount);
        struct.putFlag(Layout.BlockDesc.FLAGS, Constants.BLOCK_FLUID_SOURCE, isSource);
        return this;
    }

    /** Moves some shapes by Minecraft's random offset: at most {@code horizontal} sideways, and {@code down} down. */
    public BlockDesc offset(double horizontal, double down, Shape... moved) {
        int bits = 0;
        for (Shape shape : moved) {
            bits |= 1 << shape.ordinal();
        }
        struct.putInt(Layout.BlockDesc.OFFSET_SHAPES, bits);
        struct.putDouble(Layout.BlockDesc.OFFSET_HORIZONTAL, horizontal);
        struct.putDouble(Layout.BlockDesc.OFFSET_VERTICAL, down);
        return this;
    }

    int shapeCount() {
        return shapes.size();
    }

    /** The shapes, and after them their boxes. */
    byte[] packShapes() {
        int at = 0;
        int next = shapes.size() * Layout.BlockShape.SIZEOF;
        long boxCount = shapes.values().stream().mapToLong(List::size).sum();
        Struct packed =
                new Struct(Math.addExact(next, Struct.length(boxCount, Layout.Box.SIZEOF, "the count of boxes")));
        for (Map.Entry<Shape, List<Box>> shape : shapes.entrySet()) {
            packed.putInt(at + Layout.BlockShape.KIND, shape.getKey().ordinal());
            packed.putLong(at + Layout.BlockShape.BOXES, next);
            packed.putLong(at + Layout.BlockShape.BOX_COUNT, shape.getValue().size());
            at += Layout.BlockShape.SIZEOF;
            for (Box box : shape.getValue()) {
                packed.putVec3(next + Layout.Box.MIN, box.minX(), box.minY(), box.minZ());
                packed.putVec3(next + Layout.Box.MAX, box.maxX(), box.maxY(), box.maxZ());
                next += Layout.Box.SIZEOF;
            }
        }
        return packed.bytes;
    }
}
