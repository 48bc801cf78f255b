package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Aim assist, magnetism and lead. */
class ShooterTest extends WorldFixture {
    private final Camera camera = new Camera().position(8, 2, 0);
    private final AimAssist assist = new AimAssist(world, Preset.SHOOTER);

    @Test
    void theAssistSlowsTheTurnFollowsARunnerAndKeepsItsFavourite() {
        long runner = world.addEntity(mob(8, 10).velocity(-5, 0, 0));
        assist.settings().hipStrength(1).slowdown(0.5).tracking(1);
        assist.player().position(8, 2, 0).dt(0.01).lookYaw(-1).movement(1);
        Assist turn = assist.aim(camera, null);
        assertEquals(List.of(runner, runner), List.of(turn.entity(), assist.player().favorite()));
        assertTrue(turn.slowdown() > 0 && turn.trackingYaw() > 0 && turn.lookYaw() > -1);

        turn = assist.sight(new Sight(line -> false)).aim(camera, null);
        assertEquals(List.of(0L, -1.0), List.of(assist.player().favorite(), turn.lookYaw()));
    }

    @Test
    void aNearMissIsBentOnToTheTargetUnlessTheGameHidesIt() {
        long mob = world.addEntity(mob(8.6, 10));
        Ray shot = ray(8, 2, 0, SOUTH);
        assist.settings().bendAngle(1);
        Bend bend = assist.bend(shot, null);
        assertEquals(mob, world.cast(new Ray(shot.origin(), bend.direction(), 20), null).entity());
        assertEquals(0.6, bend.angle(), 0.2);
        assertEquals(SOUTH, assist.sight(new Sight(line -> false)).bend(shot, null).direction());
    }

    @Test
    void aLedShotMeetsItsTargetByEitherArc() {
        LeadDesc desc = new LeadDesc(world)
                .speed(30)
                .gravity(0, -20, 0)
                .targetPosition(0, 0, 20)
                .targetVelocity(4, 0, 0);
        Lead low = world.lead(desc);
        Lead high = world.lead(desc.arc(Arc.HIGH));
        assertTrue(low.time() < high.time());
        for (Lead lead : List.of(low, high)) {
            assertEquals(4, lead.velocity().x(), 1e-6);
            assertEquals(10 * lead.time(), lead.velocity().y(), 1e-6);
            assertEquals(20, lead.velocity().z() * lead.time(), 1e-6);
        }
        assertFalse(world.lead(desc.speed(5)).isInRange());
    }
}
