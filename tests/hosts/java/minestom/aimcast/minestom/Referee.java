package aimcast.minestom;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.collision.Shape;
import net.minestom.server.collision.ShapeImpl;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** Tests a ray against every box that the server itself has, with no help from the library. */
final class Referee {
    /** A box in the world, and the entity or the cell that it belongs to. */
    record Solid(Object owner, Vec min, Vec max) {
        static Solid of(Object owner, BoundingBox box, Point at) {
            return new Solid(owner, box.relativeStart().add(at), box.relativeEnd().add(at));
        }

        static Solid of(Entity entity) {
            return of(entity, entity.getBoundingBox(), entity.getPosition());
        }

        Solid grown(double margin) {
            return new Solid(owner, min.sub(margin), max.add(margin));
        }

        double distanceFrom(Vec point) {
            return point.distance(point.max(min).min(max));
        }

        /** How far along a unit direction the ray enters it: 0 from inside, and infinite for a miss. */
        double entry(Vec from, Vec along) {
            Vec a = min.sub(from).div(along);
            Vec b = max.sub(from).div(along);
            Vec near = a.min(b);
            Vec far = a.max(b);
            double enter = Math.max(Math.max(near.x(), near.y()), Math.max(near.z(), 0));
            return enter <= Math.min(far.x(), Math.min(far.y(), far.z())) ? enter : Double.POSITIVE_INFINITY;
        }
    }

    /** The owner is null for a miss. */
    record Ruling(Object owner, double distance) {}

    private Referee() {}

    /** One shape of each block from just under the fixture's floor to six blocks above it. */
    static List<Solid> blocks(Instance instance, Function<Block, Shape> shape) {
        List<Solid> solids = new ArrayList<>();
        for (int i = 0; i < 32 * 32 * 7; i++) {
            BlockVec cell = new BlockVec(i % 32 - 16, ServerFixture.GROUND - 1 + i / 1024, i / 32 % 32 - 16);
            for (BoundingBox box : ((ShapeImpl) shape.apply(instance.getBlock(cell))).boundingBoxes()) {
                solids.add(Solid.of(cell, box, cell));
            }
        }
        return solids;
    }

    static Ruling first(List<Solid> solids, Vec from, Vec along, double range) {
        Ruling best = new Ruling(null, range);
        for (Solid solid : solids) {
            double distance = solid.entry(from, along);
            best = distance < best.distance() ? new Ruling(solid.owner(), distance) : best;
        }
        return best;
    }

    static Object ownerOf(Impact impact) {
        return switch (impact) {
            case Impact.OnEntity hit -> hit.entity();
            case Impact.OnBlock hit -> hit.position();
            case Impact.Miss _ -> null;
        };
    }

    static Vec eye(Entity entity) {
        return entity.getPosition().asVec().add(0, entity.getEyeHeight(), 0);
    }
}
