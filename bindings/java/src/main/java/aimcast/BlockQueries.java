package aimcast;

import aimcast.raw.Constants;
import aimcast.raw.Native;
import java.util.List;

/** The shapes and faces of a world's blocks, from {@link World#blocks}. Any thread may use it. */
public final class BlockQueries {
    private final long world;

    BlockQueries(long world) {
        this.world = world;
    }

    /** The faces that a registered block supports, and its flags, fluid and layers. */
    public BlockInfo info(int id) {
        BlockInfo info = new BlockInfo();
        Native.blockGet(world, id, info.struct.bytes);
        return info;
    }

    /** One of a registered block's shapes, from its cell's least corner, with no asker and no offset. */
    public List<Box> boxes(int id, BlockDesc.Shape shape) {
        return Segments.boxes((boxes, capacity) -> Native.blockBoxes(world, id, shape.ordinal(), boxes, capacity));
    }

    /** The shape that the filter sees in a cell, in the world's coordinates and with its offset. */
    public List<Box> boxesAt(int x, int y, int z, Filter filter) {
        return Segments.boxes(
                (boxes, capacity) -> Native.cellBoxes(world, x, y, z, Filter.bytesOf(filter), boxes, capacity));
    }

    /** Whether the block beyond a face hides that face, so that it need not be drawn. */
    public boolean isFaceHidden(int id, Hit.Face face, int neighbor) {
        return (Native.blockOcclusion(world, id, face.ordinal(), neighbor) & Constants.OCCLUSION_HIDDEN) != 0;
    }

    /** Whether no light passes between a block and the one beyond its face. */
    public boolean stopsLight(int id, Hit.Face face, int neighbor) {
        return (Native.blockOcclusion(world, id, face.ordinal(), neighbor) & Constants.OCCLUSION_STOPS_LIGHT) != 0;
    }

    /** The cell that holds a point. */
    public Cell cellAt(Vec3 point) {
        int[] cell = new int[3];
        Native.cellAt(world, point.x(), point.y(), point.z(), cell);
        return new Cell(cell[0], cell[1], cell[2]);
    }

    /** Whether an entity of this width suffocates with its eye at a point, and which fluid it sees through. */
    public EyeInfo probeEye(Vec3 eye, double width) {
        EyeInfo info = new EyeInfo();
        Native.eyeProbe(world, eye.x(), eye.y(), eye.z(), width, info.struct.bytes);
        return info;
    }
}
