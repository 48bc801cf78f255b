package aimcast.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.minestom.ReachCheck.Verdict;
import aimcast.minestom.Referee.Solid;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.block.Block;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A player at the origin attacks a strafing mob, which they see as it was 150 ms ago. */
class LatencyTest extends ServerFixture {
    private static final Duration LATENCY = Duration.ofMillis(150);
    private static final int LATENCY_TICKS = 3;
    private static final int ATTACKS = 80;

    /** The referee's own record of the mob, at the end of each tick. */
    private final List<Solid> past = new ArrayList<>();

    private Player player;
    private LivingEntity mob;

    @BeforeEach
    void meet() {
        player = player(0, 0);
        player.refreshLatency((int) LATENCY.toMillis());
        mob = zombie(0, 2);
    }

    /** Runs the mob from side to side at 5.6 blocks a second, and turns the player to where they see it each tick. */
    private void strafe(double z, Runnable attack) {
        for (int i = 0; i < ATTACKS + 10; i++) {
            mob.refreshPosition(new Pos(0.28 * (Math.abs(i % 60 - 30) - 15), GROUND, z));
            tick();
            past.add(Solid.of(mob));
            if (i >= 10) {
                face(player, ago(LATENCY_TICKS).min().add(ago(LATENCY_TICKS).max()).div(2));
                attack.run();
            }
        }
    }

    private Solid ago(int ticks) {
        return past.get(past.size() - 1 - ticks);
    }

    private double distanceAgo(int ticks) {
        return ago(ticks).distanceFrom(Referee.eye(player));
    }

    private Map<Verdict, Integer> verdicts(double z) {
        Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
        ReachCheck check = new ReachCheck(mirror);
        strafe(z, () -> counts.merge(check.judge(player, mob), 1, Integer::sum));
        return counts;
    }

    @Test
    void aRewoundShotHitsWhereTheRefereeSaysAndOneInThePresentMostlyMisses() {
        int[] presentHits = {0};
        strafe(10, () -> {
            Impact impact = mirror.hitscan(player, 30, LATENCY);
            assertSame(mob, Referee.ownerOf(impact));
            Vec look = player.getPosition().direction();
            assertEquals(ago(LATENCY_TICKS).entry(Referee.eye(player), look), impact.distance(), 1e-5);
            presentHits[0] += mirror.hitscan(player, 30) instanceof Impact.OnEntity ? 1 : 0;
        });
        assertTrue(presentHits[0] < ATTACKS / 5, presentHits[0] + " hit in the present");
        wall(5, Block.GLASS);
        assertNotSame(mob, Referee.ownerOf(mirror.hitscan(player, 30, LATENCY)));
    }

    @Test
    void withNoAllowancesTheVerdictIsExactlyTheReferees() {
        ReachCheck strict = new ReachCheck(mirror, 0, Duration.ZERO, Duration.ZERO);
        int[] savedByRewinding = {0};
        int[] caughtByRewinding = {0};
        strafe(2, () -> {
            boolean isFair = distanceAgo(LATENCY_TICKS) <= 3;
            assertEquals(isFair ? Verdict.FAIR : Verdict.TOO_FAR, strict.judge(player, mob));
            savedByRewinding[0] += isFair && distanceAgo(0) > 3 ? 1 : 0;
            caughtByRewinding[0] += !isFair && distanceAgo(0) <= 3 ? 1 : 0;
        });
        assertTrue(savedByRewinding[0] >= 6 && caughtByRewinding[0] >= 6);
    }

    @Test
    void byDefaultAnAttackPassesIfAnyMomentOfTheWindowWasWithinTheTolerance() {
        ReachCheck check = new ReachCheck(mirror);
        int[] refused = {0};
        strafe(3, () -> {
            double nearest = Double.POSITIVE_INFINITY;
            for (int ticks = LATENCY_TICKS - 1; ticks <= LATENCY_TICKS + 4; ticks++) {
                nearest = Math.min(nearest, distanceAgo(ticks));
            }
            assertEquals(nearest <= 3.3 ? Verdict.FAIR : Verdict.TOO_FAR, check.judge(player, mob));
            refused[0] += nearest > 3.3 ? 1 : 0;
        });
        assertTrue(refused[0] > 10 && refused[0] < ATTACKS - 10, refused[0] + " were refused");
    }

    @Test
    void everyAttackPastReachFailsUntilTheReachIsCreatives() {
        assertEquals(Map.of(Verdict.TOO_FAR, ATTACKS), verdicts(3.7));
        assertEquals(Verdict.FAIR, new ReachCheck(mirror).judge(player, mob, 5, LATENCY));
    }

    @Test
    void noAttackThroughGlassOrPanesPassesThoughTheSameOnesDoInTheOpen() {
        Map<Verdict, Integer> open = verdicts(2.5);
        assertTrue(open.get(Verdict.FAIR) > ATTACKS / 2, open.toString());
        Block pane = Block.GLASS_PANE.withProperty("east", "true").withProperty("west", "true");
        for (Block glass : List.of(Block.GLASS, pane)) {
            wall(1, glass);
            assertEquals(
                    Map.of(Verdict.BLOCKED, open.get(Verdict.FAIR), Verdict.TOO_FAR, open.get(Verdict.TOO_FAR)),
                    verdicts(2.5));
        }
    }

    @Test
    void aHeadOverAWallOrABodyThroughASlitCanBeHit() {
        ReachCheck check = new ReachCheck(mirror);
        mob.refreshPosition(new Pos(0.1, GROUND, 2.5));
        wall(1, Block.STONE);
        for (int i = 0; i < 10; i++) {
            tick();
        }
        for (int x = -2; x < 2; x++) {
            instance.setBlock(x, GROUND + 1, 1, Block.SNOW.withProperty("layers", "6"));
        }
        face(player, new Vec(0, GROUND + 1.8, -5));
        assertEquals(Verdict.BLOCKED, check.judge(player, chicken()));
        face(player, new Vec(0.1, GROUND + 1.93, 2.2));
        assertEquals(Verdict.FAIR, check.judge(player, mob));

        for (int x = -2; x < 2; x++) {
            instance.setBlock(x, GROUND + 1, 1, Block.STONE_SLAB);
        }
        face(player, new Vec(0, GROUND, -5));
        assertEquals(Verdict.FAIR, check.judge(player, mob));
    }

    /** A chicken behind the wall, where it has been for long enough to be seen. */
    private Entity chicken() {
        Entity chicken = spawn(new Entity(EntityType.CHICKEN), 0, GROUND, 2.3);
        for (int i = 0; i < 10; i++) {
            tick();
        }
        return chicken;
    }

    @Test
    void aTargetThatThePlayerCannotHaveSeenIsAbsent() {
        ReachCheck check = new ReachCheck(mirror);
        for (int i = 0; i < 10; i++) {
            tick();
        }
        Player other = player(0, 1);
        tick();
        assertEquals(Verdict.ABSENT, check.judge(player, other));
        assertEquals(Verdict.FAIR, check.judge(player, other, 3, Duration.ZERO));
        assertEquals(Verdict.FAIR, check.judge(player, mob, 3, Duration.ofDays(1).negated()));
        assertEquals(Verdict.ABSENT, check.judge(player, player));
        other.setGameMode(GameMode.SPECTATOR);
        mob.remove();
        tick();
        assertEquals(Verdict.ABSENT, check.judge(player, other, 3, Duration.ZERO));
        assertEquals(Verdict.ABSENT, check.judge(player, mob));
        assertThrows(IllegalArgumentException.class, () -> new ReachCheck(mirror, Double.NaN, LATENCY, LATENCY));
    }
}
