package aimcast.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.Filter;
import aimcast.minestom.Referee.Ruling;
import aimcast.minestom.Referee.Solid;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.block.BlockFace;
import org.junit.jupiter.api.Test;

/** Sight, hitscan, arrows and homing. */
class ShotsTest extends ServerFixture {
    /** None overhangs its cell or has a random offset, where the game's own ray and the referee's would differ. */
    private static final List<Block> CLUTTER = List.of(
            Block.STONE, Block.GLASS, Block.OAK_STAIRS, Block.OAK_SLAB, Block.GLASS_PANE, Block.OAK_TRAPDOOR,
            Block.HOPPER, Block.TORCH, Block.OAK_LEAVES, Block.WATER, Block.SNOW, Block.ANVIL, Block.CHEST);

    private final Random random = new Random(19);
    private final List<Entity> mobs = new ArrayList<>();
    private List<Solid> blocks;

    /** Blocks in any state, and mobs that the server's own physics has then moved. */
    private void buildScene() {
        for (int i = 0; i < 500; i++) {
            List<Block> states = List.copyOf(CLUTTER.get(i % CLUTTER.size()).possibleStates());
            instance.setBlock(random.nextInt(-16, 16), GROUND + random.nextInt(5), random.nextInt(-16, 16),
                    states.get(random.nextInt(states.size())));
        }
        List<EntityType> types = List.of(EntityType.ZOMBIE, EntityType.SPIDER, EntityType.CHICKEN, EntityType.ENDERMAN);
        for (int i = 0; i < 40; i++) {
            Entity mob = spawn(new LivingEntity(types.get(i % 4)), random.nextDouble(-9, 9),
                    GROUND + random.nextDouble(2), random.nextDouble(-9, 9));
            mob.setNoGravity(false);
            mob.setVelocity(new Vec(random.nextGaussian(), 0, random.nextGaussian()).mul(3));
            mobs.add(mob);
        }
        for (int i = 0; i < 4; i++) {
            tick();
        }
        blocks = Referee.blocks(instance, Block::collisionShape);
    }

    private static void assertRuled(Ruling ruling, Impact impact) {
        assertEquals(ruling.distance(), impact.distance(), 1e-5, ruling + " and " + impact);
        // From inside two things at once, either is right.
        if (ruling.distance() > 0) {
            assertEquals(ruling.owner(), Referee.ownerOf(impact));
        }
    }

    private boolean isInBlock(Vec point) {
        return blocks.stream().anyMatch(solid -> solid.distanceFrom(point) < 0.2);
    }

    @Test
    void hitscanAgreesWithTheReferee() {
        buildScene();
        int[] counts = new int[3];
        for (Entity shooter : mobs) {
            List<Solid> solids = new ArrayList<>(blocks);
            mobs.stream().filter(mob -> mob != shooter).map(Solid::of).forEach(solids::add);
            for (int shot = 0; shot < 25; shot++) {
                shooter.setView(random.nextFloat(-180, 180), random.nextFloat(-30, 30));
                Impact impact = mirror.hitscan(shooter, 6);
                assertRuled(Referee.first(solids, Referee.eye(shooter), shooter.getPosition().direction(), 6), impact);
                counts[impact instanceof Impact.OnEntity ? 0 : impact instanceof Impact.OnBlock ? 1 : 2]++;
            }
        }
        assertTrue(counts[0] > 100 && counts[1] > 100 && counts[2] > 100, counts[0] + " entities, " + counts[1]);
    }

    @Test
    void sightAgreesWithTheReferee() {
        buildScene();
        int seen = 0;
        // The game's ray has a quirk of its own for an eye that is in a block.
        List<Entity> clear = mobs.stream().filter(mob -> !isInBlock(Referee.eye(mob))).toList();
        for (Entity viewer : clear) {
            Vec eye = Referee.eye(viewer);
            List<Entity> expected = clear.stream()
                    .filter(mob -> {
                        Vec line = Referee.eye(mob).sub(eye);
                        return mob == viewer
                                || Referee.first(blocks, eye, line.normalize(), line.length()).owner() == null;
                    })
                    .toList();
            assertEquals(expected, mirror.visible(viewer, clear));
            seen += expected.size();
        }
        assertTrue(seen > 200 && seen < clear.size() * clear.size() - 200, seen + " of " + clear.size() + " squared");
    }

    @Test
    void anArrowAgreesWithTheRefereeAtEachAge() {
        buildScene();
        int grazes = 0;
        for (int shot = 0; shot < 1200; shot++) {
            Vec from = new Vec(random.nextDouble(-9, 9), GROUND + random.nextDouble(0.3, 2), random.nextDouble(-9, 9));
            Vec along = new Vec(random.nextGaussian(), random.nextGaussian() / 4, random.nextGaussian()).normalize();
            int age = shot % 12;
            double margin = Math.min(Math.max(age - 2, 0) / 20.0, 0.3);
            if (isInBlock(from)) {
                continue;
            }
            List<Solid> solids = new ArrayList<>(blocks);
            for (Entity mob : mobs) {
                solids.addAll(List.of(Solid.of(mob), Solid.of(mob).grown(margin)));
            }
            solids.removeIf(solid -> solid.distanceFrom(from) == 0);
            Impact impact = mirror.traceArrow(from, along.mul(3), age, new Filter());
            assertRuled(Referee.first(solids, from, along, 3), impact);
            if (impact instanceof Impact.OnEntity hit && Double.isInfinite(Solid.of(hit.entity()).entry(from, along))) {
                grazes++;
            }
        }
        assertTrue(grazes > 20, "only " + grazes + " hits needed the margin");
    }

    @Test
    void aShotPassesItsOwnMountAndNamesTheBlockAndFaceThatItHits() {
        LivingEntity rider = zombie(0.5, 0.5);
        spawn(new LivingEntity(EntityType.HORSE), 0.5, GROUND, 0.5).addPassenger(rider);
        tick();
        rider.setView(0, 90);
        Impact.OnBlock hit = assertInstanceOf(Impact.OnBlock.class, mirror.hitscan(rider, 9));
        assertEquals(
                List.of(Block.STONE, new BlockVec(0, GROUND - 1, 0), BlockFace.TOP),
                List.of(hit.block(), hit.position(), hit.face()));

        Entity arrow = spawn(new Entity(EntityType.ARROW), 0.5, GROUND + 1, -1.5);
        arrow.setVelocity(new Vec(0, 0, 60));
        assertEquals(new Impact.Miss(new Vec(0.5, GROUND + 1, 1.5), 3), mirror.traceArrow(arrow, rider));
        assertSame(rider.getVehicle(), Referee.ownerOf(mirror.traceArrow(arrow, null)));
        assertThrows(IllegalArgumentException.class, () -> mirror.hitscan(rider, Double.POSITIVE_INFINITY));
        arrow.setVelocity(Vec.ZERO);
        assertInstanceOf(Impact.Miss.class, mirror.traceArrow(arrow, null));
    }

    @Test
    void mobsSeeThroughGrassButNotGlassAndNeverThrow() {
        LivingEntity first = zombie(0.5, 0.5);
        LivingEntity twin = zombie(0.5, 0.5);
        LivingEntity far = zombie(0.5, 8.5);
        assertTrue(mirror.canSee(first, twin));
        wall(4, Block.TALL_GRASS);
        assertTrue(mirror.canSee(first, far));
        wall(4, Block.GLASS);
        assertFalse(mirror.canSee(first, far));
        assertFalse(mirror.canSee(first, zombie(0.5, -128)));

        tick();
        assertEquals(new Impact.OnEntity(twin, Referee.eye(first), 0), mirror.hitscan(first, 9));
        first.remove();
        assertFalse(mirror.canSee(first, twin) || mirror.canSee(twin, first));
        assertSame(twin, Referee.ownerOf(mirror.hitscan(first, 9)));
        assertEquals(ReachCheck.Verdict.ABSENT, new ReachCheck(mirror).judge(first, twin, 3, Duration.ZERO));
    }

    /** Fires along +z at 20 blocks a second, while the target runs across the course. Returns what is hit. */
    private Object fly(LivingEntity owner, LivingEntity target, double turnRate) {
        target.refreshPosition(new Pos(3, GROUND, 12));
        Entity missile = spawn(new Entity(EntityType.SHULKER_BULLET), 0, GROUND + 1, -14);
        missile.setHasPhysics(false);
        missile.setAerodynamics(missile.getAerodynamics().withAirResistance(1, 1));
        missile.setVelocity(new Vec(0, 0, 20));
        Homing homing = new Homing(mirror, missile, owner, turnRate);
        Object hit = null;
        for (int i = 0; i < 29 && hit == null; i++) {
            target.refreshPosition(target.getPosition().add(0.25, 0, 0));
            tick();
            Vec before = missile.getVelocity();
            homing.tick();
            assertEquals(20, missile.getVelocity().length(), 1e-6);
            assertTrue(Math.toDegrees(before.angle(missile.getVelocity())) <= turnRate / 20 + 1e-4);
            hit = Referee.ownerOf(mirror.traceArrow(missile, owner));
        }
        assertSame(hit instanceof BlockVec ? null : target, homing.target());
        missile.remove();
        return hit;
    }

    @Test
    void aHomingShotMeetsARunnerThatAStraightOneMissesButDoesNotLockThroughGlass() {
        LivingEntity owner = zombie(0, -12);
        LivingEntity runner = zombie(3, 12);
        assertNull(fly(owner, runner, 0));
        assertSame(runner, fly(owner, runner, 90));
        wall(5, Block.GLASS);
        assertInstanceOf(BlockVec.class, fly(owner, runner, 90));
    }

    @Test
    void aHomingShotTurnsBackToATargetThatItIsGiven() {
        LivingEntity behind = zombie(0, -10);
        Entity missile = spawn(new Entity(EntityType.ARROW), 0, GROUND + 0.975, 0);
        tick();
        Homing homing = new Homing(mirror, missile, null, 1800).lockTo(behind);
        homing.tick();
        missile.setVelocity(new Vec(0, 0, 20));
        homing.tick();
        homing.tick();
        assertEquals(-20, missile.getVelocity().z(), 1e-3);
        behind.remove();
        homing.tick();
        assertNull(homing.target());
        homing.lockTo(behind).tick();
        assertNull(homing.target());
    }
}
