package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Layout;
import aimcast.raw.Native;

/** What a query can hit. By default: the outlines of blocks, no fluids, and every entity. */
public final class Filter {
    /** Which fluids a query can hit. */
    public enum Fluids {
        NONE,
        SOURCE,
        WATER,
        ANY
    }

    /** What an asker is or does, for blocks such as powder snow whose shapes depend on who asks. */
    public enum Trait {
        SNEAKING,
        WALKS_ON_POWDER_SNOW,
        FALLING_BLOCK,
        STANDS_ON_LAVA,
        PLACING,
        HOLDS_LIGHT,
        HOLDS_SCAFFOLDING;

        /** Its bit, for a {@link BlockDesc.Condition}. */
        public int bit() {
            return Constants.TRAIT_SNEAKING << ordinal();
        }
    }

    private final Struct struct = new Struct(Layout.Filter.SIZEOF);

    /** The defaults. */
    public Filter() {
        Native.filterInit(struct.bytes);
    }

    /** A filter with the same values, which can be changed without changing this one. */
    public Filter copy() {
        Filter copy = new Filter();
        copy.struct.copyFrom(struct);
        return copy;
    }

    static byte[] bytesOf(Filter filter) {
        return filter == null ? null : filter.struct.bytes;
    }

    /** The shape that blocks are met by. */
    public Filter blockShape(BlockDesc.Shape shape) {
        struct.putInt(Layout.Filter.BLOCK_SHAPE, shape.ordinal());
        return this;
    }

    /** Which fluids can be hit. */
    public Filter fluids(Fluids fluids) {
        struct.putInt(Layout.Filter.FLUIDS, fluids.ordinal());
        return this;
    }

    /** An entity counts if it is on any of these layers, a bit each. 0 passes through all entities. */
    public Filter layers(int layers) {
        struct.putInt(Layout.Filter.LAYERS, layers);
        return this;
    }

    /** Passes through the blocks on any of these layers, such as {@link BlockDesc#LAYER_GLASS}. Default none. */
    public Filter ignoreBlockLayers(int layers) {
        struct.putInt(Layout.Filter.IGNORE_BLOCK_LAYERS, layers);
        return this;
    }

    /** Grows entities, but not blocks, on every side, for casts, overlaps, picks and closest points. Default 0. */
    public Filter margin(double margin) {
        struct.putDouble(Layout.Filter.MARGIN, margin);
        return this;
    }

    /**
     * Sees entities as they were at a time in the world's {@link History}, and blocks as they are now. An entity that
     * was added later, or has been removed since, is not seen. Calls that aim for a player refuse it.
     */
    public Filter rewind(double time) {
        struct.putDouble(Layout.Filter.TIME, time);
        return flag(Constants.FILTER_REWIND, true);
    }

    /** Undoes {@link #rewind}. */
    public Filter present() {
        struct.putDouble(Layout.Filter.TIME, 0);
        return flag(Constants.FILTER_REWIND, false);
    }

    /** Queries for all hits give one for each part, instead of one for each entity. */
    public Filter eachPart(boolean each) {
        return flag(Constants.FILTER_EACH_PART, each);
    }

    /** Replaces the list of entities that do not count, of up to 1,024. */
    public Filter ignore(long... entities) {
        int start = Layout.Filter.SIZEOF;
        struct.reserve(Struct.length(start / Long.BYTES + (long) entities.length, Long.BYTES, "entities.length"));
        for (int i = 0; i < entities.length; i++) {
            struct.putLong(start + i * Long.BYTES, entities[i]);
        }
        struct.putLong(Layout.Filter.IGNORE, start);
        struct.putLong(Layout.Filter.IGNORE_COUNT, entities.length);
        return this;
    }

    /** Entities in this {@link EntityDesc#group} do not count. 0 is no group. */
    public Filter ignoreGroup(long group) {
        struct.putLong(Layout.Filter.IGNORE_GROUP, group);
        return this;
    }

    /** Asks as an entity whose feet are at the height {@code feetY}. By default there is no asker. */
    public Filter asker(double feetY, double fallDistance, Trait... traits) {
        int bits = Constants.TRAIT_ENTITY;
        for (Trait trait : traits) {
            bits |= trait.bit();
        }
        struct.putInt(Layout.Filter.ASKER_TRAITS, bits);
        struct.putDouble(Layout.Filter.ASKER_FEET, feetY);
        struct.putDouble(Layout.Filter.ASKER_FALL_DISTANCE, fallDistance);
        return this;
    }

    /** Adds traits of your own, from bit 16 up, to the latest {@link #asker}. */
    public Filter askerTraits(int bits) {
        struct.putFlag(Layout.Filter.ASKER_TRAITS, Constants.TRAIT_ENTITY | bits, true);
        return this;
    }

    /** Passes through all blocks. */
    public Filter skipBlocks(boolean skip) {
        return flag(Constants.FILTER_SKIP_BLOCKS, skip);
    }

    /** Passes through a block or a part that it starts inside, instead of hitting it at distance 0. */
    public Filter skipInside(boolean skip) {
        return flag(Constants.FILTER_SKIP_INSIDE, skip);
    }

    /** Passes through mesh triangles that face away. */
    public Filter skipBackFaces(boolean skip) {
        return flag(Constants.FILTER_SKIP_BACK_FACES, skip);
    }

    /** Stops with {@link Hit.Kind#UNLOADED} on entering a section that is not loaded, instead of finding air. */
    public Filter stopAtUnloaded(boolean stop) {
        return flag(Constants.FILTER_STOP_AT_UNLOADED, stop);
    }

    /**
     * Rays meet blocks by Minecraft's own walk, quirks included, instead of at the nearest surface. The reach must be
     * finite. Sweeps, overlaps, queries for all hits and lock-on refuse it.
     */
    public Filter vanillaRule(boolean use) {
        return flag(Constants.FILTER_VANILLA_RULE, use);
    }

    /** A copy of the filter, for {@link aimcast.raw}. */
    public byte[] toRaw() {
        return struct.bytes.clone();
    }

    private Filter flag(int flag, boolean isSet) {
        struct.putFlag(Layout.Filter.FLAGS, flag, isSet);
        return this;
    }
}
