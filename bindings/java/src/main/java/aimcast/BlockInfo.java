// Generated from include/aimcast.json by scripts/header.
package aimcast;

import aimcast.raw.Layout;

/**
 * The properties of a registered block, with no asker and no offset. It is the C interface's
 * <code>AimcastBlockInfo</code>.
 */
public final class BlockInfo {
    final Struct struct = new Struct(Layout.BlockInfo.SIZEOF);

    BlockInfo() {}

    /**
     * Bit <code>1 &lt;&lt; face</code> for each <code>Hit.Face</code> that the support shape covers entirely, as a
     * door needs.
     */
    public int fullFaces() {
        return struct.getInt(Layout.BlockInfo.FULL_FACES);
    }

    /**
     * The faces whose centre is covered, as a torch needs. In sixteenths, that is the middle 2 by 2 of the top or
     * the bottom, or on a side a strip 2 wide from the bottom up to 10.
     */
    public int centerFaces() {
        return struct.getInt(Layout.BlockInfo.CENTER_FACES);
    }

    /** The faces whose rim is covered, as a rail needs: 2 sixteenths wide, or on a side the whole face. */
    public int rigidFaces() {
        return struct.getInt(Layout.BlockInfo.RIGID_FACES);
    }

    /** 1 if the collision shape is exactly the cell, else 0. */
    public boolean isFullCube() {
        return struct.getInt(Layout.BlockInfo.IS_FULL_CUBE) != 0;
    }

    /** Bit <code>1 &lt;&lt; kind</code> for each <code>BlockDesc.Shape</code> that has boxes. */
    public int shapes() {
        return struct.getInt(Layout.BlockInfo.SHAPES);
    }

    /** Whether a flag is set. */
    public boolean has(BlockDesc.Flag flag) {
        return struct.hasFlag(Layout.BlockInfo.FLAGS, 1 << flag.ordinal());
    }

    public int fluid() {
        return struct.getInt(Layout.BlockInfo.FLUID);
    }

    /** The fluid's height in ninths of a cell, or 0 with no fluid. */
    public int fluidAmount() {
        return struct.getInt(Layout.BlockInfo.FLUID_AMOUNT);
    }

    /**
     * Some catalog blocks, such as panes, apply it to only some faces; <code>BlockQueries.isFaceHidden</code> gives
     * the result.
     */
    public int cullGroup() {
        return struct.getInt(Layout.BlockInfo.CULL_GROUP);
    }

    public int offsetShapes() {
        return struct.getInt(Layout.BlockInfo.OFFSET_SHAPES);
    }

    /** Both offsets are 0 if <code>offsetShapes</code> is. */
    public double offsetHorizontal() {
        return struct.getDouble(Layout.BlockInfo.OFFSET_HORIZONTAL);
    }

    public double offsetVertical() {
        return struct.getDouble(Layout.BlockInfo.OFFSET_VERTICAL);
    }

    public int layers() {
        return struct.getInt(Layout.BlockInfo.LAYERS);
    }
}
