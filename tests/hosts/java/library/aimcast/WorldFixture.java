package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException.Status;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;

/** A fresh world for each test, with a stone floor over cells 0 to 15 whose top is at y = 1. */
abstract class WorldFixture {
    static final Path ROOT = Path.of(System.getProperty("aimcast.root"));
    static final int STONE = 1;
    static final Vec3 DOWN = new Vec3(0, -1, 0);
    static final Vec3 SOUTH = new Vec3(0, 0, 1);

    final World world = new World();

    @BeforeEach
    void layFloor() {
        short[] indices = new short[World.SECTION_CELLS];
        Arrays.fill(indices, 0, 256, (short) 1);
        world.registerBlock(STONE, outlined(Box.CUBE));
        world.loadSection(0, 0, 0, new int[] {0, STONE}, indices);
    }

    @AfterEach
    void closeWorld() {
        world.close();
    }

    static BlockDesc outlined(Box box) {
        return new BlockDesc().shape(BlockDesc.Shape.OUTLINE, List.of(box));
    }

    static Ray ray(double x, double y, double z, Vec3 direction) {
        return new Ray(new Vec3(x, y, z), direction, 20);
    }

    /** A box 1 wide and 2 tall, standing on the floor. */
    static EntityDesc mob(double x, double z) {
        return new EntityDesc().upright(1, 2).position(x, 1, z);
    }

    static void assertRefused(Status status, String message, Executable call) {
        AimcastException refusal = assertThrows(AimcastException.class, call);
        assertEquals(status, refusal.status(), refusal.getMessage());
        assertTrue(refusal.getMessage().contains(message), refusal.getMessage());
    }

    static void assertInvalid(String message, Executable call) {
        assertRefused(Status.INVALID_ARGUMENT, message, call);
    }
}
