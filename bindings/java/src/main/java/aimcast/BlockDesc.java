package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A type of block, for {@link World#registerBlock(int, BlockDesc)}. By default it has no shapes and no fluid. */
public final class BlockDesc {
    /** The six shapes of a block. */
    public enum Shape {
        /** What the crosshair picks. Empty if omitted. */
        OUTLINE,
        /** What entities bump into, and what blocks the sight of the game's mobs. The outline if omitted. */
        COLLISION,
        /** Where a ray meets this before the shape that it hit, this gives the placement face. Empty if omitted. */
        INTERACTION,
        /** What torches, rails and doors can be fixed to. The collision shape if omitted. */
        SUPPORT,
        /** What hides its neighbours' faces and stops light. The outline if omitted. */
        OCCLUSION,
        /** What stops a camera, and by default hides a lock-on target. The collision shape if omitted. */
        VISUAL
    }

    /** What a block does besides having shapes. By default, none of these. */
    public enum Flag {
        /** An eye inside its collision shape suffocates. */
        SUFFOCATES,
        /** The faces of its occlusion shape stop light, as a slab's do. */
        LIGHT_USES_SHAPE,
        /** It stops all light whatever its shape, as stone and tinted glass do. */
        OPAQUE,
        /** Its fluid is a source. */
        FLUID_SOURCE
    }

    /** When a shape applies: to a {@link Filter#asker} for whom all that is set here holds. */
    public static final class Condition {
        private final Struct struct = new Struct(Layout.BlockShape.SIZEOF);

        /** Holds for any asker. */
        public Condition() {
            withTraits(Constants.TRAIT_ENTITY);
        }

        /** The asker's feet are at or above this height over the cell's floor. */
        public Condition feetAbove(double height) {
            struct.putDouble(Layout.BlockShape.FEET_HEIGHT, height);
            return add(Layout.BlockShape.WHEN, Constants.WHEN_FEET_ABOVE);
        }

        /** The asker has fallen further than this. */
        public Condition fallen(double distance) {
            struct.putDouble(Layout.BlockShape.FALL_DISTANCE, distance);
            return add(Layout.BlockShape.WHEN, Constants.WHEN_FALLEN);
        }

        /** The cell above does not hold the block's fluid. */
        public Condition fluidSurface() {
            return add(Layout.BlockShape.WHEN, Constants.WHEN_FLUID_SURFACE);
        }

        /** The asker has all of these traits: each a {@link Filter.Trait#bit}, or your own from bit 16 up. */
        public Condition withTraits(int bits) {
            return add(Layout.BlockShape.WITH_TRAITS, bits);
        }

        /** The asker has none of these traits. */
        public Condition withoutTraits(int bits) {
            return add(Layout.BlockShape.WITHOUT_TRAITS, bits);
        }

        private Condition add(int field, int bits) {
            struct.putFlag(field, bits, true);
            return this;
        }
    }

    /** A shape to pack. {@code condition} has the bytes of a {@link Condition}, or none. */
    private record Entry(Shape shape, List<Box> boxes, byte[] condition) {}

    /** No fluid. */
    public static final int NO_FLUID = Constants.FLUID_NONE;
    /** Water, for {@link #fluid}. */
    public static final int WATER = Constants.FLUID_WATER;
    /** Lava, for {@link #fluid}. */
    public static final int LAVA = Constants.FLUID_LAVA;

    /** The catalog's layer for leaves. Bits 16 to 31 are free for layers of your own. */
    public static final int LAYER_LEAVES = Constants.BLOCK_LAYER_LEAVES;
    /** Its layer for glass and glass panes. */
    public static final int LAYER_GLASS = Constants.BLOCK_LAYER_GLASS;
    /** Its layer for bars, chains and grates. */
    public static final int LAYER_BARS = Constants.BLOCK_LAYER_BARS;
    /** Its layer for blocks that have an outline but no collision shape, such as grass and torches. */
    public static final int LAYER_NO_COLLISION = Constants.BLOCK_LAYER_NO_COLLISION;

    final Struct struct = new Struct(Layout.BlockDesc.SIZEOF);
    private final List<Entry> shapes = new ArrayList<>();

    /** The defaults. */
    public BlockDesc() {
        Native.blockDescInit(struct.bytes);
    }

    /** Sets one shape. Its boxes are measured from the cell's least corner, and must stay within -1 to 2. */
    public BlockDesc shape(Shape shape, List<Box> boxes) {
        Entry entry = new Entry(Objects.requireNonNull(shape, "shape"), List.copyOf(boxes), new byte[0]);
        shapes.removeIf(old -> old.shape() == shape && old.condition().length == 0);
        shapes.add(entry);
        return this;
    }

    /** Adds a shape that depends on who asks. A query uses the first whose condition holds, or else the plain one. */
    public BlockDesc shape(Shape shape, List<Box> boxes, Condition condition) {
        Objects.requireNonNull(shape, "shape");
        shapes.add(new Entry(shape, List.copyOf(boxes), condition.struct.bytes.clone()));
        return this;
    }

    /** Sets or clears a flag. */
    public BlockDesc flag(Flag flag, boolean isSet) {
        struct.putFlag(Layout.BlockDesc.FLAGS, 1 << flag.ordinal(), isSet);
        return this;
    }

    /** Blocks that share a group above 0 hide the faces between them, as glass does. The catalog's are negative. */
    public BlockDesc cullGroup(int group) {
        struct.putInt(Layout.BlockDesc.CULL_GROUP, group);
        return this;
    }

    /** A bit for each layer that it is on, for {@link Filter#ignoreBlockLayers}. Default none. */
    public BlockDesc layers(int layers) {
        struct.putInt(Layout.BlockDesc.LAYERS, layers);
        return this;
    }

    /**
     * The fluid that it is, or is logged with.
     *
     * @param fluid {@link #WATER}, {@link #LAVA}, a larger number of your own, or {@link #NO_FLUID}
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
        long boxCount = shapes.stream().mapToLong(entry -> entry.boxes().size()).sum();
        Struct packed =
                new Struct(Math.addExact(next, Struct.length(boxCount, Layout.Box.SIZEOF, "the count of boxes")));
        for (Entry entry : shapes) {
            System.arraycopy(entry.condition(), 0, packed.bytes, at, entry.condition().length);
            packed.putInt(at + Layout.BlockShape.KIND, entry.shape().ordinal());
            packed.putLong(at + Layout.BlockShape.BOXES, next);
            packed.putLong(at + Layout.BlockShape.BOX_COUNT, entry.boxes().size());
            at += Layout.BlockShape.SIZEOF;
            for (Box box : entry.boxes()) {
                packed.putVec3(next + Layout.Box.MIN, box.minX(), box.minY(), box.minZ());
                packed.putVec3(next + Layout.Box.MAX, box.maxX(), box.maxY(), box.maxZ());
                next += Layout.Box.SIZEOF;
            }
        }
        return packed.bytes;
    }
}
