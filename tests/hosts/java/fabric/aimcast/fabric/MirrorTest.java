package aimcast.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.BlockDesc;
import aimcast.Filter;
import aimcast.Hit;
import aimcast.Ray;
import fake.FakeBlocks;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.fabricmc.fabric.api.client.command.v2.ClientCommandRegistrationCallback;
import net.fabricmc.fabric.api.client.networking.v1.ClientPlayNetworking;
import net.minecraft.client.multiplayer.ClientLevel;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.boss.enderdragon.EnderDragon;
import net.minecraft.world.entity.boss.enderdragon.EnderDragonPart;
import net.minecraft.world.level.ChunkPos;
import net.minecraft.world.level.Level;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import net.minecraft.world.phys.shapes.VoxelShape;
import org.junit.jupiter.api.Test;

class MirrorTest extends GameFixture {
    private Hit drop(double x, double z, Filter filter) {
        return mirror.world()
                .cast(new Ray(new aimcast.Vec3(x, GROUND + 10, z), new aimcast.Vec3(0, -1, 0), 50), filter);
    }

    private double heightAt(double x, double z) {
        return drop(x, z, null).point().y() - GROUND;
    }

    @Test
    void aPlacedBlockIsPickedAndABrokenOneIsNot() {
        game.setBlock(0, 65, 5, FakeBlocks.STAIRS);
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        assertEquals("Stairs, 5.0 m", game.frames(2).hud().fakeTexts.get(0).text());
        assertEquals(2 * 18, game.frame().lineEnds().size());
        game.setBlock(0, 65, 5, FakeBlocks.AIR);
        assertOutlined(cell(0, 65, 9));
        game.setBlock(0, 65, 9, FakeBlocks.AIR);
        assertEquals("nothing", named());
    }

    @Test
    void chunksLoadLoadAgainAndUnload() {
        BlockPos pos = new BlockPos(-3, 70, -20);
        LevelChunk first = game.loadChunk(-1, -2, chunk -> chunk.fakeFill(pos, FakeBlocks.GLASS));
        assertSame(FakeBlocks.GLASS, mirror.blockOf(drop(-2.5, -19.5, null)));
        LevelChunk second = game.loadChunk(-1, -2, chunk -> {});
        game.unloadChunk(first);
        assertSame(FakeBlocks.STONE, mirror.blockOf(drop(-2.5, -19.5, null)));
        game.unloadChunk(second);
        assertNull(mirror.blockOf(drop(-2.5, -19.5, null)));
    }

    @Test
    void theServersBlocksAndAnotherLevelsAreIgnored() {
        for (Level other : List.of(new Level(), new ClientLevel())) {
            LevelChunk chunk = new LevelChunk(other, new ChunkPos(0, 0));
            other.fakeChunks.put(chunk.getPos(), chunk);
            chunk.setBlockState(new BlockPos(3, 66, 3), FakeBlocks.STONE, 3);
            mirror.loadChunk(other, chunk);
            assertEquals(0, heightAt(3.5, 3.5));
        }
    }

    @Test
    void aChangeOfDimensionOrADisconnectEmptiesTheWorld() {
        game.setBlock(0, 65, 5, FakeBlocks.STONE);
        LivingEntity zombie = mob("Zombie", 4.5, 4.5);
        assertEquals("Stone", named());
        game.enterLevel();
        game.loadChunk(1, 0, chunk -> {});
        assertEquals(List.of(), game.frame().hud().fakeTexts);
        assertEquals(List.of(Hit.Kind.MISS, 0L), List.of(drop(4.5, 4.5, null).kind(), mirror.idOf(zombie)));
        assertEquals(Hit.Kind.BLOCK, drop(20, 4, null).kind());
        game.disconnect();
        game.tick();
        assertEquals(Hit.Kind.MISS, drop(20, 4, null).kind());
        assertEquals(List.of("error: There is no level to compare in"), game.command("aimcast compare"));
    }

    @Test
    void onlyShapesThatTheGameOffsetsAreMoved() {
        for (int x = 2; x < 9; x++) {
            game.setBlock(x, GROUND, 7, FakeBlocks.DRIPSTONE);
            game.pointAt(new Vec3(x + 0.5, GROUND + 0.5, 7.5));
            AABB moved = FakeBlocks.DRIPSTONE
                    .getShape(client.level, new BlockPos(x, GROUND, 7), null)
                    .toAabbs()
                    .get(0);
            assertOutlined(moved.move(new Vec3(x, GROUND, 7)));
            game.setBlock(x, GROUND, 7, FakeBlocks.GRASS);
            assertOutlined(new AABB(x + 0.125, GROUND, 7.125, x + 0.875, GROUND + 0.8125, 7.875));
            game.setBlock(x, GROUND, 7, FakeBlocks.AIR);
        }
    }

    @Test
    void fluidsAreThereForThoseWhoAsk() {
        game.setBlock(3, GROUND, 3, FakeBlocks.WATER);
        assertEquals(0, heightAt(3.5, 3.5));
        assertEquals(
                GROUND + 8 / 9.0,
                drop(3.5, 3.5, new Filter().fluids(Filter.Fluids.WATER)).point().y(),
                1e-6);
    }

    @Test
    void aShapeThatFollowsItsBlockEntityIsReadEachTick() {
        double[] lid = {1.25};
        BlockState box = FakeBlocks.register("Shulker Box", true);
        box.fakeBlockEntity = true;
        box.fakeOutline =
                (level, pos) -> VoxelShape.fakeOf(new AABB(0, 0, 0, 1, level instanceof Level ? lid[0] : 1, 1));
        game.loadChunk(0, 0, chunk -> chunk.fakeFill(new BlockPos(3, GROUND, 3), box));
        assertEquals(1.25, heightAt(3.5, 3.5));
        for (double height : new double[] {1.5, 1}) {
            lid[0] = height;
            game.tick();
            assertEquals(height, heightAt(3.5, 3.5));
        }
        game.setBlock(3, GROUND, 3, FakeBlocks.AIR);
        lid[0] = 1.5;
        game.tick();
        assertEquals(0, heightAt(3.5, 3.5));
    }

    @Test
    void aMovingPistonHasOnlyACollisionShapeAndIsFollowed() {
        double[] top = {0};
        BlockState piston = FakeBlocks.register("Moving Piston", true);
        piston.fakeBlockEntity = true;
        piston.fakeCollision = (level, pos) -> level instanceof Level && top[0] != 0
                ? VoxelShape.fakeOf(new AABB(0, top[0] - 1, 0, 1, top[0], 1))
                : VoxelShape.fakeOf();
        game.setBlock(3, GROUND, 3, piston);
        Filter solid = new Filter().blockShape(BlockDesc.Shape.COLLISION);
        for (double height : new double[] {0, 0.5, 1}) {
            top[0] = height;
            game.tick();
            assertEquals(GROUND + height, drop(3.5, 3.5, solid).point().y());
            assertEquals(0, heightAt(3.5, 3.5));
        }
    }

    @Test
    void chestsAndPowderSnowAreNeverReadAgainButAModsMachineIs() {
        BlockState chest = FakeBlocks.register("Chest", false);
        BlockState snow = FakeBlocks.register("Powder Snow", true);
        BlockState machine = FakeBlocks.registerModded("Press");
        chest.fakeBlockEntity = true;
        machine.fakeBlockEntity = true;
        Set<BlockState> read = new HashSet<>();
        int x = 0;
        for (BlockState state : List.of(chest, snow, machine)) {
            state.fakeOutline = (level, pos) -> {
                read.add(state);
                return VoxelShape.fakeOf(FakeBlocks.CUBE);
            };
            game.setBlock(x++, GROUND, 3, state);
        }
        read.clear();
        game.tick();
        assertEquals(Set.of(machine), read);
    }

    @Test
    void anotherModGetsTheMirrorWithNoKeyCommandChannelOrDrawing() throws Exception {
        restart("aimcast-mirror");
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        assertEquals(List.of(), game.frame().lineEnds());
        ClientMirror shared = ClientMirror.get().orElseThrow();
        Hit hit = mirror.world().pick(shared.camera(), shared.cursorX(), shared.cursorY(), shared.filter());
        assertSame(FakeBlocks.STONE, mirror.blockOf(hit));
        assertEquals(List.of(), client.options.fakeKeys);
        assertEquals(Map.of(), ClientPlayNetworking.FAKE_RECEIVERS);
        assertEquals(List.of(), ClientCommandRegistrationCallback.EVENT.fakeListeners);
    }

    @Test
    void aModdedBlockMayThrowOverhangOrHaveAnyNumberOfBoxes() {
        boolean[] isReady = {false};
        BlockState machine = FakeBlocks.registerModded("Machine");
        machine.fakeOutline = (level, pos) -> {
            if (!(level instanceof Level && isReady[0])) {
                throw new IllegalStateException("no block entity");
            }
            return VoxelShape.fakeOf(new AABB(0, 0, 0, 1, 0.25, 1));
        };
        game.setBlock(3, GROUND, 3, machine);
        assertEquals(1, heightAt(3.5, 3.5));
        isReady[0] = true;
        game.tick();
        assertEquals(0.25, heightAt(3.5, 3.5));

        game.setBlock(6, GROUND, 3, FakeBlocks.registerModded("Mast", new AABB(0.25, 0, 0.25, 0.75, 5, 0.75)));
        assertEquals(2, heightAt(6.5, 3.5));
        AABB[] slices = new AABB[600];
        Arrays.setAll(slices, i -> new AABB(i / 600.0, 0, 0, (i + 0.5) / 600, 0.5, 1));
        game.setBlock(9, GROUND, 3, FakeBlocks.registerModded("Comb", slices));
        assertEquals(0.5, heightAt(9.5, 3.5));
    }

    @Test
    void aMobIsPickedWhereItIsDrawnAtItsPresentSize() {
        LivingEntity zombie = mob("Zombie", 0.5, 6.5);
        assertEquals("Zombie", named());
        zombie.fakePosition = new Vec3(4.5, GROUND, 6.5);
        client.getDeltaTracker().fakePartialTick = 0.25f;
        assertEquals("nothing", named());
        assertEquals("Zombie", namedAt(1.5, GROUND + 0.5, 6.5));
        zombie.fakeSize = new Vec3(2, 1, 2);
        assertOutlined(new AABB(0.5, GROUND, 5.5, 2.5, GROUND + 1, 7.5));
        zombie.fakeSize = new Vec3(2, 1, 0.0625);
        assertOutlined(new AABB(0.5, GROUND, 6.46875, 2.5, GROUND + 1, 6.53125));
        client.level.fakeEntities.remove(zombie);
        assertEquals("Stone", named());
    }

    @Test
    void theDragonIsPickedByItsParts() {
        EnderDragon dragon = game.spawn(new EnderDragon(), 0.5, GROUND, 12);
        EnderDragonPart head = new EnderDragonPart(dragon, "head", 1, 1);
        dragon.fakeParts.add(head);
        head.snapTo(3, GROUND + 3, 8);
        assertEquals("nothing", named());
        assertEquals("Ender Dragon", namedAt(3, GROUND + 3.5, 8));
        assertOutlined(head.getBoundingBox());
    }

    @Test
    void mountsItemsAndInvisibleOrAbsurdEntitiesArePassedThrough() {
        client.player.fakeVehicle = mob("Horse", 0.5, 1.5);
        mob("Item", 0.5, 3).fakePickable = false;
        mob("Ghost", 0.5, 4).fakeInvisible = true;
        mob("Marker", 0.5, 5).fakeSize = Vec3.ZERO;
        mob("Lost", Double.NaN, 6);
        mob("Far", 1e300, 6);
        mob("Zombie", 0.5, 7);
        assertEquals("Zombie", named());
        client.player.fakeVehicle = null;
        assertEquals("Horse", named());
    }

    @Test
    void theComparisonAgreesWithTheGameAndShowsADifference() {
        Random random = new Random(5);
        List<BlockState> states = List.of(FakeBlocks.STAIRS, FakeBlocks.DRIPSTONE, FakeBlocks.GRASS, FakeBlocks.WATER);
        for (int i = 0; i < 200; i++) {
            game.setBlock(random.nextInt(16), GROUND + random.nextInt(6), 2 + random.nextInt(14), states.get(i % 4));
        }
        mob("Zombie", -2, 0).fakeInvisible = true;
        mob("Fireball", 0, -4).fakePickRadius = 1;
        game.command("aimcast reach 24");
        List<String> chat = game.command("aimcast compare 3000");
        assertEquals(1, chat.size(), chat.toString());
        assertTrue(
                chat.get(0).matches("3000 of 3000 rays agree at a reach of 24\\. .* game \\d+ ns, and aimcast \\d+ ns"),
                chat.get(0));

        home.fakeFill(new BlockPos(0, GROUND + 2, 0), FakeBlocks.STONE);
        chat = game.command("aimcast compare 100");
        assertFalse(chat.get(0).startsWith("100 of"));
        assertTrue(chat.get(1).startsWith("First difference: the game finds the DOWN face of 0 66 0 at "), chat.get(1));
    }
}
