package aimcast;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException.Status;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LockOnTest extends WorldFixture {
    private final Camera camera = new Camera().position(8, 2, 0);
    private final LockOn lock = new LockOn(world).position(8, 2, 0);

    private LockOn.Event update() {
        return lock.update(camera, null, 0.25);
    }

    @Test
    void requestsAndTheMouseLastForOneUpdate() {
        long[] mobs = world.addEntities(mob(8, 10), mob(5, 10), mob(2, 10));
        lock.requestLock();
        assertEquals(List.of(LockOn.Event.LOCKED, LockOn.Event.NONE), List.of(update(), update()));
        lock.mouse(40, 0);
        assertEquals(
                List.of(LockOn.Event.SWITCHED, LockOn.Event.NONE, LockOn.Event.NONE),
                List.of(update(), update(), update()));
        assertEquals(mobs[1], lock.target());
        lock.requestUnlock();
        assertEquals(List.of(LockOn.Event.RELEASED, LockOn.Reason.REQUESTED), List.of(update(), lock.reason()));
    }

    @Test
    void aPreviewSticksOnlyWhileItIsAskedFor() {
        long[] mobs = world.addEntities(mob(6, 10), mob(10.2, 10));
        assertEquals(mobs[0], lock.preview(camera, null));
        update();
        world.move(new Moves().add(mobs[1], 9.9, 1, 10));
        assertEquals(mobs[0], lock.preview(camera, null));
        update();
        lock.toggle();
        update();
        assertEquals(mobs[1], lock.target());
        world.removeEntities(mobs);
        assertEquals(0, lock.preview(camera, null));
    }

    @Test
    void aPreviewAgreesWithTheLibrarysOwn() {
        long[] mobs = world.addEntities(mob(6, 10), mob(10.2, 10));
        lock.settings().option(LockSettings.Option.PREVIEW, true);
        update();
        world.move(new Moves().add(mobs[1], 9.9, 1, 10));
        assertEquals(List.of(mobs[0], mobs[0]), List.of(lock.report().preview(), lock.preview(camera, null)));

        // The update changes its mind after the preview, and then the two are nearly level again.
        world.move(new Moves().add(mobs[1], 8, 1, 10));
        update();
        world.move(new Moves().add(mobs[1], 10.2, 1, 10));
        assertEquals(List.of(mobs[1], mobs[1]), List.of(lock.report().preview(), lock.preview(camera, null)));
        lock.toggle();
        update();
        assertEquals(mobs[1], lock.target());
    }

    @Test
    void aPreviewStartsFromTheFavouriteThatTheGameGives() {
        long[] mobs = world.addEntities(mob(6, 10), mob(10.2, 10));
        lock.player().favorite(mobs[1]);
        assertEquals(mobs[1], lock.preview(camera, null));
    }

    @Test
    void theMarkerIsOnTheBestLockPointOrAtTheEdge() {
        long ball = world.createSphere(Vec3.ZERO, 1);
        long boss = world.addEntity(new EntityDesc()
                .position(8, 2, 10)
                .priority(1)
                .part(ball, new Vec3(0, 1, 0), Quat.IDENTITY, new Vec3(1, 1, 1))
                .lockPoint(Vec3.ZERO, 0)
                .lockPoint(0, new Vec3(0, 0.5, 0), 5));
        lock.setTarget(boss);
        update();
        assertEquals(new Vec3(8, 3.5, 10), lock.targetPosition());
        Marker marker = lock.marker(camera, 10);
        assertTrue(marker.isOnScreen());
        assertEquals(camera.project(lock.targetPosition()).y(), marker.y(), 1e-9);
        assertEquals(camera.project(new Vec3(7, 2, 10)).x() - 960, marker.radius(), 1);

        marker = lock.marker(camera.position(8, 3.5, 0).angles(world, -80, 0, 0), 10);
        assertFalse(marker.isOnScreen());
        assertArrayEquals(
                new double[] {1910, 1, 0}, new double[] {marker.x(), marker.directionX(), marker.directionY()}, 1e-9);
    }

    @Test
    void aResetForgetsTheTargetWithNoEvent() {
        lock.setTarget(world.addEntity(mob(8, 10)));
        update();
        lock.toggle().reset();
        assertEquals(List.of(0L, LockOn.Event.NONE), List.of(lock.target(), update()));
        assertRefused(Status.UNKNOWN_ID, "entity", () -> lock.marker(camera, 0));
    }

    @Test
    void aLockThatFailsRecentresAlongTheFacing() {
        lock.facing(-1, 0, 0).toggle();
        assertEquals(LockOn.Event.FAILED, update());
        Steering steering = lock.steer(camera, 0, 10);
        assertEquals(Steering.Mode.RECENTERING, steering.mode());
        assertEquals(90, steering.yaw() + steering.remaining(), 1e-6);
        assertEquals(steering.yaw(), steering.bearing());
    }

    @Test
    void theControllerPreviewsTakesButtonsAndReportsThem() {
        long[] mobs = world.addEntities(mob(8, 10), mob(5, 10), mob(8, 60));
        lock.settings().option(LockSettings.Option.PREVIEW, true).lockedLook(LockSettings.Look.FREE);
        LockReport report = lock.report();
        update();
        assertEquals(mobs[0], report.preview());
        assertEquals(
                report.previewPosition(),
                lock.marker(camera, report.preview(), report.previewLockPoint(), 0).position());
        lock.toggle().player().lookYaw(3);
        assertEquals(List.of(LockOn.Event.LOCKED, 3.0), List.of(update(), report.lookYaw()));

        LockOn saved = new LockOn(world);
        saved.copyFrom(lock);
        lock.request(LockOn.Action.SWITCH_RIGHT);
        assertEquals(
                List.of(LockOn.Event.SWITCHED, LockOn.Action.SWITCH_RIGHT, mobs[1], mobs[0]),
                List.of(update(), report.action(), report.entity(), report.previous()));
        assertEquals(Math.toDegrees(Math.atan2(3, 10)), report.bearing(), 1e-9);
        lock.copyFrom(saved);
        lock.requestLockTo(mobs[2], LockOn.NO_LOCK_POINT);
        assertEquals(
                List.of(LockOn.Event.FAILED, LockOn.Reason.TOO_FAR, mobs[0]),
                List.of(update(), lock.reason(), lock.target()));
        lock.request(LockOn.Action.INTERRUPT);
        assertEquals(List.of(LockOn.Event.RELEASED, LockOn.Reason.INTERRUPTED), List.of(update(), lock.reason()));
    }

    @Test
    void aPlayerWithTheirOwnAimRanksAndChecksWithNoCamera() {
        long[] mobs = world.addEntities(mob(8, 10), mob(5, 10), mob(8, -5).lockPoint(Vec3.ZERO, 0).disableLockPoint());
        lock.player().aimDirection(SOUTH);
        LockOn.Ranking ranking = lock.rank(null, null, LockOn.Listing.CANDIDATES, 9);
        assertEquals(
                List.of(mobs[0], mobs[1]),
                ranking.candidates().stream().map(Candidate::entity).toList());
        assertTrue(!ranking.hasMore() && lock.rank(null, null, LockOn.Listing.NEARBY, 2).hasMore());
        assertEquals(LockOn.Reason.DISABLED, lock.check(null, null, mobs[2], LockOn.Rules.HOLD).reason());

        world.registerBlock(2, "glass");
        for (int cell = 0; cell < 3 * 16; cell++) {
            world.setBlock(cell % 16, 1 + cell / 16, 5, 2);
        }
        assertEquals(LockOn.Reason.NONE, lock.check(null, null, mobs[0], LockOn.Rules.CAPTURE).reason());
        lock.settings().sightShape(BlockDesc.Shape.COLLISION);
        assertEquals(LockOn.Reason.HIDDEN, lock.check(null, null, mobs[0], LockOn.Rules.CAPTURE).reason());
    }

    @Test
    void theGameTracesSightAtOnceOrLate() {
        long[] mobs = world.addEntities(mob(8, 10), mob(5, 10));
        lock.sight(new Sight(line -> line.entity() != mobs[0])).toggle();
        assertEquals(List.of(LockOn.Event.LOCKED, mobs[1]), List.of(update(), lock.target()));

        Sight late = new Sight(0.5);
        lock.sight(late).reset();
        lock.toggle().update(camera, null, 0.01);
        assertTrue(late.isWaiting() && lock.report().has(LockReport.Flag.WAITING));
        late.requests(99).forEach(line -> late.answer(line, true));
        late.time(0.01);
        assertEquals(List.of(LockOn.Event.LOCKED, mobs[0]), List.of(lock.update(camera, null, 0.01), lock.target()));
        assertInvalid("maxAge", () -> new Sight(0));
    }

    /** The library's message names the field that it read, which shows that each setter writes its own. */
    @Test
    void eachNumericSettingReachesTheFieldOfItsName() throws ReflectiveOperationException {
        Map<String, String> renamed =
                Map.of("cone", "cone_angle", "sweep", "sweep_radius", "pitchLimits", "max_look_up");
        int checked = 0;
        for (Method setter : LockSettings.class.getMethods()) {
            if (setter.getReturnType() == LockSettings.class && setter.getParameterTypes()[0] == double.class) {
                LockOn fresh = new LockOn(world);
                Object[] values = new Object[setter.getParameterCount()];
                Arrays.fill(values, Double.NaN);
                setter.invoke(fresh.settings(), values);
                String field = setter.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
                assertInvalid("settings." + renamed.getOrDefault(setter.getName(), field), () -> {
                    fresh.update(camera, null, 0);
                    fresh.steer(camera, 0, 0);
                });
                checked++;
            }
        }
        assertTrue(checked >= 21, "only " + checked);
    }

    @Test
    void optionsRankingAndSightLayersChangeTheChoice() {
        long wall = world.addEntity(
                mob(8, 4).layers(2).flag(EntityDesc.Flag.TARGETABLE, false).flag(EntityDesc.Flag.BLOCKS_SIGHT, true));
        long[] mobs = world.addEntities(mob(8, 12), mob(4, 6));
        assertEquals(mobs[1], lock.preview(camera, null));
        lock.settings().option(LockSettings.Option.IGNORE_SIGHT, true);
        assertEquals(mobs[0], lock.preview(camera, null));
        lock.settings().option(LockSettings.Option.IGNORE_SIGHT, false).sightLayers(1);
        assertEquals(mobs[0], lock.preview(camera, null));
        lock.settings().rank(LockSettings.Rank.FIRST);
        assertEquals(mobs[1], lock.preview(camera, new Filter().ignore(wall)));
    }
}
