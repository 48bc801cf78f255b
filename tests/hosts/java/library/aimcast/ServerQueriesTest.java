package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException.Status;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Rays, sight, parts and the past, as a server asks for them. */
class ServerQueriesTest extends WorldFixture {
    private static final Vec3 EYE = new Vec3(8, 2, 0);
    private static final Ray AHEAD = ray(8, 2, 0, SOUTH);

    @Test
    void aRayFromAnglesIsTheCamerasAndOneBetweenPointsEndsOnTheSecond() {
        for (double[] angles : new double[][] {{0, 0}, {90, 30}, {-135, -90}, {360_000_045, 90}}) {
            Vec3 ours = Ray.fromAngles(EYE, angles[0], angles[1], 5).direction();
            Vec3 theirs = new Camera().angles(world, angles[0] % 360, angles[1], 0).ray(960, 540).direction();
            assertEquals(0, Ray.between(ours, theirs).maxDistance(), 1e-14);
        }
        assertTrue(world.isBlocked(Ray.between(EYE, new Vec3(9, 0.999, 7)), null));
        assertFalse(world.isBlocked(Ray.between(EYE, new Vec3(9, 1.001, 7)), null));
    }

    @Test
    void twoMobsInOnePlaceSeeEachOther() {
        long[] mobs = world.addEntities(mob(8, 0).eyeHeight(1), mob(8, 0).eyeHeight(1));
        assertTrue(world.canSee(mobs[0], mobs[1], null));
        assertTrue(world.canSee(EYE, EYE, null));
        assertEquals(mobs[1], world.cast(Ray.between(EYE, EYE), new Filter().ignore(mobs[0])).entity());
        assertFalse(world.isBlocked(Ray.between(EYE, EYE), new Filter().layers(0).vanillaRule(true)));
        assertEquals(0, world.closestPoint(EYE, mobs[1], 0, null).distance());
    }

    @Test
    void aViewerThatHasBeenRemovedIsAnswered() {
        long[] mobs = world.addEntities(mob(8, 0).eyeHeight(1), mob(8, 4).eyeHeight(1));
        Crosshair crosshair = Crosshair.creative(world).viewer(mobs[0]);
        world.removeEntities(mobs[0]);
        assertEquals(mobs[1], crosshair.pick(AHEAD, null, new Hit()).entity());
        assertFalse(world.canSee(mobs[0], mobs[1], null) || world.canSee(mobs[1], mobs[0], null));
        assertEquals(Double.POSITIVE_INFINITY, world.closestPoint(EYE, mobs[0], 0, null).distance());
        assertEquals(Optional.empty(), world.entity(mobs[0]));
        world.close();
        assertRefused(Status.INVALID_WORLD, "destroyed", () -> world.entity(mobs[1]));
    }

    @Test
    void eachLineOfABatchIgnoresItsOwnEnds() {
        long[] mobs = world.addEntities(mob(8, 0), mob(8, 4), mob(8, 8));
        LinesOfSight lines = new LinesOfSight();
        for (int i = 0; i < 50; i++) {
            lines.add(EYE, new Vec3(8, 2, 4 + i % 2 * 4), mobs[0], mobs[1 + i % 2]);
        }
        assertThrows(IndexOutOfBoundsException.class, () -> lines.isBlocked(0));
        world.lineOfSight(lines, null);
        for (int i = 0; i < 50; i++) {
            assertEquals(i % 2 != 0, lines.isBlocked(i));
        }
        assertEquals(0, world.lineOfSight(lines.clear(), null).size());
    }

    @Test
    void aQueryMayAskAboutThePast() {
        long mob = world.addEntity(mob(7, 3));
        world.history().configure(new HistorySettings(world).duration(5));
        world.history().record(10);
        world.move(new Moves().add(mob, 9, 1, 3));
        world.history().record(11);
        Filter filter = new Filter().rewind(10.5);
        assertEquals(mob, world.cast(AHEAD, filter).entity());
        assertEquals(0, world.cast(AHEAD, filter.copy().present()).entity());
        assertEquals(mob, world.cast(AHEAD, new Filter().margin(0.6)).entity());
        ClosestPoint reach = world.closestPoint(EYE, mob, 1, filter.rewind(11));
        assertEquals(2.5, reach.distance(), 1e-6);
        assertEquals(10.5, reach.time(), 0.26);
        assertEquals(10, world.history().info().oldestTime());
        assertRefused(Status.OVER_LIMIT, "10", () -> world.cast(AHEAD, filter.rewind(9)));
    }

    @Test
    void partsHaveLayersAndASwitchAndABatchThatIsUsedAgainForgetsThem() {
        long ball = world.createSphere(Vec3.ZERO, 0.5);
        Vec3 one = new Vec3(1, 1, 1);
        long boss = world.addEntity(new EntityDesc()
                .position(8, 2, 4)
                .part(ball)
                .disablePart()
                .part(ball, new Vec3(0, 0, 2), Quat.IDENTITY, one)
                .partLayers(2)
                .part(ball, new Vec3(0, 0, 4), Quat.IDENTITY, one));
        assertEquals(1, world.cast(AHEAD, null).part());
        assertEquals(2, world.cast(AHEAD, new Filter().layers(1)).part());
        Moves moves = new Moves().enablePart(boss, 0, true).partLayers(boss, 1, 0);
        world.move(moves.add(boss, 8, 2, 4).velocity(1, 2, 3));
        assertEquals(3, world.castAll(AHEAD, new Filter().layers(1).eachPart(true), 9, new Hits()).size());
        assertEquals(new Vec3(1, 2, 3), world.entity(boss).orElseThrow().velocity());

        world.move(moves.clear().add(boss, 8, 2, 4).addPart(boss, 0, 0, 0, -1, Quat.IDENTITY));
        assertEquals(2.5, world.cast(AHEAD, null).distance(), 1e-9);
        assertEquals(Vec3.ZERO, world.entity(boss).orElseThrow().velocity());
        assertInvalid("no part", () -> mob(1, 1).partLayers(2));
        assertInvalid("no entity", () -> new Moves().velocity(1, 0, 0));
    }

    @Test
    void manyEntitiesAreUpdatedAtOnce() {
        long[] mobs = world.addEntities(mob(1, 1), mob(3, 3));
        world.updateEntities(
                mobs,
                new EntityDesc().velocity(1, 0, 0).cameraDistance(5),
                new EntityDesc().velocity(2, 0, 0).cameraDistance(6));
        EntityInfo second = world.entity(mobs[1]).orElseThrow();
        assertEquals(List.of(2.0, 6.0), List.of(second.velocity().x(), second.cameraDistance()));
        assertTrue(second.body() == EntityDesc.Body.UPRIGHT && second.has(EntityDesc.Flag.PICKABLE));
        assertInvalid("descs[1] sets other", () -> world.updateEntities(mobs, mob(1, 1), new EntityDesc().layers(2)));
        assertInvalid("2 entities, but 1", () -> world.updateEntities(mobs, mob(1, 1)));
        Hits overlaps = world.overlapAll(new Box(2.1, 0.5, 2.1, 2.9, 1.5, 2.9), null, 9, new Hits());
        assertEquals(List.of(2, mobs[1]), List.of(overlaps.size(), overlaps.get(1).entity()));
    }
}
