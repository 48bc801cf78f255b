// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/** What a world holds. It is the C interface's <code>AimcastWorldStats</code>. */
public final class WorldStats {
    final Struct struct = new Struct(Layout.WorldStats.SIZEOF);

    WorldStats() {}

    /** The memory that the world has asked for, without the allocator's own overhead. */
    public long bytes() {
        return struct.getLong(Layout.WorldStats.BYTES);
    }

    /** The part of <code>bytes</code> that blocks and sections use. */
    public long blockBytes() {
        return struct.getLong(Layout.WorldStats.BLOCK_BYTES);
    }

    public long entities() {
        return struct.getLong(Layout.WorldStats.ENTITIES);
    }

    /** Shapes that are not yet released, or that an entity still uses. */
    public long shapes() {
        return struct.getLong(Layout.WorldStats.SHAPES);
    }

    /** Loaded sections. */
    public long sections() {
        return struct.getLong(Layout.WorldStats.SECTIONS);
    }

    /** Registered blocks. */
    public long blocks() {
        return struct.getLong(Layout.WorldStats.BLOCKS);
    }

    /** Distinct block shapes. Blocks with the same list of boxes share one. */
    public long blockShapes() {
        return struct.getLong(Layout.WorldStats.BLOCK_SHAPES);
    }
}
