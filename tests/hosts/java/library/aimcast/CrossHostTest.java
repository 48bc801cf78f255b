package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** tests/determinism/scene.c, through the public classes. */
class CrossHostTest extends WorldFixture {
    private static final int CAPSULE = 1;
    private static final int CRATE = 2;

    private final List<String> lines = new ArrayList<>();
    private final Camera camera = new Camera();
    private long[] entities;
    private double yaw = 2;
    private double pitch = 8;

    @BeforeEach
    void build() {
        world.registerBlock(2, outlined(new Box(0, 0, 0, 1, 0.5, 1)));
        world.registerBlock(3, outlined(new Box(0.375, 0, 0.375, 0.625, 1.5, 0.625)));
        world.setBlock(4, 1, 6, 2);
        world.setBlock(11, 1, 6, 3);

        Quat turned = new Quat(0.125, 0.25, 0, 1);
        long wedge = world.createHull(new double[] {-0.5, -0.5, -0.5, 0.5, -0.5, -0.5, 0, -0.5, 0.5, 0, 0.75, 0});
        float[] tent = {-0.75f, -1, 0.5f, 0.75f, -1, 0.5f, 0.125f, -1, -0.5f, 0.125f, 1, 0};
        entities = world.addEntities(
                entity(0).part(world.createSphere(Vec3.ZERO, 0.5)),
                entity(1)
                        .part(world.createCapsule(new Vec3(0, -0.5, 0), new Vec3(0, 0.5, 0), 0.375))
                        .rotation(turned),
                entity(2)
                        .part(world.createBox(Vec3.ZERO, new Vec3(0.5, 0.5, 0.25)))
                        .rotation(turned),
                entity(3)
                        .part(wedge, Vec3.ZERO, Quat.IDENTITY, new Vec3(1, 1.5, -0.75))
                        .rotation(turned),
                entity(4).part(world.createMesh(tent, new int[] {0, 3, 2, 2, 3, 1})),
                entity(5).upright(0.75, 2).position(13, 1, 12.5));
        camera.position(7.5, 3.5, 1).angles(world, yaw, pitch, 0);
    }

    @Test
    void everyAnswerHasTheSameBitsAsFromC() throws IOException {
        castRaysAndSweeps();
        pickPixels();
        lockOn();
        assertEquals(Files.readAllLines(ROOT.resolve("tests/determinism/scene.expected")), lines);
    }

    @Test
    void aJomlMatrixPicksWhatTheLensDoesInEveryRangeOfDepths() {
        double fov = Math.toRadians(70);
        Matrix4d view = new Matrix4d().rotationX(Math.toRadians(pitch)).rotateY(Math.toRadians(yaw + 180));
        for (Camera.Depth depth : Camera.Depth.values()) {
            Matrix4d matrix =
                    switch (depth) {
                        case MINUS_ONE_TO_ONE -> new Matrix4d().perspective(fov, 16.0 / 9, 0.05, 512);
                        case ZERO_TO_ONE -> new Matrix4d()
                                .perspective(fov, 16.0 / 9, 0.05, Double.POSITIVE_INFINITY, true);
                        case ONE_TO_ZERO -> new Matrix4d().perspective(fov, 16.0 / 9, 512, 0.05, true);
                    };
            matrix.mul(view);
            assertSamePicks(new Camera().matrix(matrix.get(new double[16]), depth), 1e-9);
            assertSamePicks(new Camera().matrix(new Matrix4f(matrix).get(new float[16]), depth), 1e-3);
        }
    }

    private void assertSamePicks(Camera fromMatrix, double tolerance) {
        PixelGrid grid = new PixelGrid(400.3, 480.3, 23, 17, 48, 32);
        Hits expected = world.pick(camera, grid, null, new Hits());
        Hits actual = world.pick(fromMatrix.position(7.5, 3.5, 1), grid, null, new Hits());
        Set<Long> seen = new TreeSet<>();
        for (int i = 0; i < expected.size(); i++) {
            assertEquals(identity(expected.get(i)), identity(actual.get(i)));
            assertEquals(expected.distance(i), actual.distance(i), tolerance);
            seen.add(actual.get(i).userData());
        }
        assertEquals(entities.length + 1, seen.size());
    }

    private static Vec3 placeOf(int index) {
        return new Vec3(3 + 2 * index, 2, 12.5);
    }

    private static EntityDesc entity(int index) {
        return new EntityDesc().userData(index + 1).position(placeOf(index).x(), 2, 12.5);
    }

    private void castRaysAndSweeps() {
        print("ray", world.cast(ray(8.5, 5, 2.5, DOWN), null));
        print("sweep", world.sweep(ray(8.5, 5, 2.5, DOWN), 0.5, null, new Hit()));
        print("ray", world.cast(ray(4.5, 5, 6.5, DOWN), null));
        print("ray", world.cast(ray(11.5, 2.25, 2, SOUTH), null));
        print("ray", world.cast(ray(3, 2, 8, SOUTH), null));
        print("ray", world.cast(ray(3, 9, 8, SOUTH), null));
        for (int i = 0; i < entities.length; i++) {
            Ray slanted = ray(placeOf(i).x() + 0.25, 2.5, 8, new Vec3(-0.0625, -0.125, 1));
            print("sweep", world.sweep(slanted, 0.25, null, new Hit()));
        }
        print("all", world.sweepAll(ray(0, 2, 12.5, new Vec3(1, 0, 0)), 0.25, null, 8, new Hits()));
    }

    private void pickPixels() {
        for (int i = 0; i < entities.length; i++) {
            Camera.Projection at = camera.project(placeOf(i));
            line("project", (at.isOnScreen() ? 1 : 0) + (at.isBehind() ? 2 : 0), at.x(), at.y(), at.depth());
            print("pick", world.pick(camera, at.x(), at.y(), null));
        }
        print("rect", world.pick(camera, new PixelGrid(480.5, 540.5, 320, 200, 4, 3), null, new Hits()));
    }

    private void lockOn() {
        LockOn lock = new LockOn(world).position(7.5, 2, 1).pivotOffset(0, 1.5, 0);
        frame(lock.toggle());
        frame(lock.stick(1, 0));
        world.move(new Moves().add(entities[CAPSULE], 5, 2, 14));
        frame(lock.stick(0, 0));
        for (int y = 1; y <= 3; y++) {
            world.setBlock(5, y, 11, STONE);
        }
        for (int i = 0; i < 4; i++) {
            frame(lock);
        }
        frame(lock.toggle());
        world.removeEntities(entities[CRATE]);
        frame(lock);
    }

    private void frame(LockOn lock) {
        LockOn.Event event = lock.update(camera, null, 0.5);
        Steering steering = lock.steer(camera, yaw, pitch);
        yaw = steering.yaw();
        pitch = steering.pitch();
        line(
                "lock",
                event,
                lock.reason(),
                lock.isTargetHidden() ? 1 : 0,
                lock.targetUserData(),
                lock.targetPosition(),
                lock.targetDistance(),
                lock.hiddenTime(),
                steering.mode(),
                yaw,
                pitch);
        camera.angles(world, yaw, pitch, 0);
    }

    private void print(String label, Hits hits) {
        for (int i = 0; i < hits.size(); i++) {
            print(label, hits.get(i));
        }
    }

    private void print(String label, Hit hit) {
        line(label, identity(hit), hit.distance(), hit.point(), hit.normal());
    }

    private static String identity(Hit hit) {
        int flags = (hit.isInside() ? 1 : 0) + (hit.isFluid() ? 2 : 0) + (hit.isBackFace() ? 4 : 0);
        return format(
                hit.kind(),
                flags,
                hit.userData(),
                hit.part(),
                hit.triangle(),
                hit.block(),
                hit.cellX(),
                hit.cellY(),
                hit.cellZ(),
                hit.face());
    }

    private void line(Object... fields) {
        lines.add(format(fields));
    }

    private static String format(Object... fields) {
        StringJoiner line = new StringJoiner(" ");
        for (Object field : fields) {
            if (field instanceof Vec3 vector) {
                line.add(format(vector.x(), vector.y(), vector.z()));
            } else if (field instanceof Double number) {
                line.add(String.format("%016x", Double.doubleToRawLongBits(number)));
            } else {
                line.add(String.valueOf(field instanceof Enum<?> choice ? choice.ordinal() : field));
            }
        }
        return line.toString();
    }
}
