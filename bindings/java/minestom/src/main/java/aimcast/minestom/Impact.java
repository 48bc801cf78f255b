package aimcast.minestom;

import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;

/** What a shot came to. */
public sealed interface Impact {
    /** Where the shot ended. */
    Vec point();

    /** How far it went. */
    double distance();

    /** It hit an entity. For a shot into the past, the point is on the entity as it was then. */
    record OnEntity(Entity entity, Vec point, double distance) implements Impact {}

    /** It hit a block, or its fluid. The block is the plain state, with no handler or data. */
    record OnBlock(Block block, BlockVec position, BlockFace face, Vec point, double distance) implements Impact {}

    /** It hit nothing, and ended at its range, or at an unloaded chunk if its filter stops there. */
    record Miss(Vec point, double distance) implements Impact {}
}
