package aimcast.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import aimcast.AimcastException;
import aimcast.BlockDesc;
import aimcast.Box;
import aimcast.EntityInfo;
import aimcast.Vec3;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import net.minestom.server.MinecraftServer;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.metadata.other.ArmorStandMeta;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.SharedInstance;
import net.minestom.server.instance.batch.ChunkBatch;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.packet.server.common.PluginMessagePacket;
import org.junit.jupiter.api.Test;

class MirrorTest extends ServerFixture {
    private int mirrored(int x, int y, int z) {
        return mirror.world().getBlock(x, y, z);
    }

    private EntityInfo twin(Entity entity) {
        return mirror.world().entity(mirror.idOf(entity)).orElseThrow();
    }

    /** Applies a batch with no word to the mirror, and waits for the pool that runs it. */
    private void applyBatch(Chunk chunk, int x, int y, int z, Block block) {
        ChunkBatch batch = new ChunkBatch();
        batch.setBlock(x, y, z, block);
        CompletableFuture<Chunk> done = new CompletableFuture<>();
        batch.unsafeApply(instance, chunk, done::complete);
        done.join();
    }

    private void assertCellsMatch(int minY, int maxY) {
        for (int i = 0; i < 32 * 32 * (maxY - minY); i++) {
            int x = i % 32 - 16;
            int y = minY + i / 1024;
            int z = i / 32 % 32 - 16;
            assertEquals(instance.getBlock(x, y, z).stateId(), mirrored(x, y, z));
        }
    }

    @Test
    void chunksAreFollowedAsTheyLoadChangeAndUnload() {
        assertEquals(Block.STONE.stateId(), mirrored(-16, GROUND - 1, 15));
        instance.setBlock(-3, -64, -5, Block.OAK_STAIRS);
        assertEquals(Block.OAK_STAIRS.stateId(), mirrored(-3, -64, -5));
        instance.setBlock(100, 319, 100, Block.GLASS);
        assertEquals(
                List.of(Block.GLASS.stateId(), Block.STONE.stateId()),
                List.of(mirrored(100, 319, 100), mirrored(100, GROUND - 1, 100)));

        Chunk far = instance.loadChunk(-9, 9).join();
        tick();
        assertEquals(Block.STONE.stateId(), mirrored(-144, GROUND - 1, 144));
        instance.unloadChunk(far);
        mirror.refresh(far);
        tick();
        assertEquals(0, mirrored(-144, GROUND - 1, 144));
    }

    @Test
    void everyFormOfPaletteIsCopied() {
        int[] kinds = {1, 2, 17, 200, 4096};
        instance.generateChunk(0, 0, unit -> unit.modifier().setAllRelative((x, y, z) -> {
                    int section = y / 16;
                    int kind = section < kinds.length ? 1 + (y % 16 * 256 + z * 16 + x) % kinds[section] : 0;
                    return Block.fromStateId(kind * 7);
                }))
                .join();
        tick();
        assertCellsMatch(-64, -64 + 16 * kinds.length);
    }

    @Test
    void aBatchIsFoundByTheNextTickEvenIfItUndoesAChange() {
        Chunk chunk = instance.getChunk(-1, 0);
        applyBatch(chunk, 3, GROUND - 1, 3, Block.GLASS);
        instance.setBlock(9, GROUND, 9, Block.DIRT);
        assertEquals(Block.STONE.stateId(), mirrored(-13, GROUND - 1, 3));
        tick();
        assertEquals(Block.GLASS.stateId(), mirrored(-13, GROUND - 1, 3));

        // The section ends with the very bytes that were last copied.
        instance.setBlock(-13, GROUND - 1, 3, Block.STONE);
        applyBatch(chunk, 3, GROUND - 1, 3, Block.GLASS);
        tick();
        assertEquals(Block.GLASS.stateId(), mirrored(-13, GROUND - 1, 3));
    }

    @Test
    void aSweepOfManyChunksTakesSeveralTicksAndMissesNothingThatChangesMeanwhile() {
        List<Chunk> chunks = new ArrayList<>();
        for (int x = 1; x <= 70; x++) {
            chunks.add(instance.loadChunk(x, 5).join());
        }
        tick();
        chunks.forEach(chunk -> applyBatch(chunk, 0, GROUND, 0, Block.GLASS));
        for (int i = 0; i < 5; i++) {
            tick();
        }
        chunks.forEach(chunk -> assertEquals(Block.GLASS.stateId(), mirrored(16 * chunk.getChunkX(), GROUND, 80)));
    }

    @Test
    void aDirectWriteNeedsARefreshOrAnInvalidation() {
        Chunk chunk = instance.getChunk(0, 0);
        chunk.getSectionAt(GROUND).blockPalette().set(1, 0, 1, Block.DIRT.stateId());
        mirror.refresh(chunk);
        assertEquals(Block.DIRT.stateId(), mirrored(1, GROUND, 1));
        chunk.getSectionAt(GROUND).blockPalette().replace(Block.DIRT.stateId(), Block.SAND.stateId());
        instance.invalidateSection(0, GROUND / 16, 0);
        assertEquals(Block.SAND.stateId(), mirrored(1, GROUND, 1));
    }

    @Test
    void aBlockThatTheCatalogLacksIsACubeIfItIsSolid() {
        BlockMirror.register(mirror.world(), 1 << 20, "minecraft:block_of_the_future", true);
        assertEquals(List.of(Box.CUBE), mirror.world().blocks().boxes(1 << 20, BlockDesc.Shape.COLLISION));
    }

    @Test
    void anEntityIsFollowedThroughMovesPosesMountsAndItsRemoval() {
        Player player = player(2, 2);
        Entity boat = spawn(new Entity(EntityType.OAK_BOAT), 5, GROUND, 5);
        Entity plank = spawn(new Entity(EntityType.INTERACTION), 8, GROUND, 8);
        plank.setBoundingBox(new BoundingBox(2, 1, 0.5, new Vec(0, 1, 0)));
        tick();
        assertEquals(new Box(8, GROUND + 1, 8, 10, GROUND + 2, 8.5), twin(plank).bounds());
        assertEquals(
                List.of(InstanceMirror.LIVING, InstanceMirror.OBJECTS),
                List.of(twin(player).layers(), twin(boat).layers()));

        player.refreshPosition(new Pos(2.25, GROUND, 2));
        player.setSneaking(true);
        tick();
        assertEquals(new Vec3(5, 0, 0), twin(player).velocity());
        assertEquals(GROUND + 1.5, twin(player).bounds().maxY());
        assertEquals(GROUND + 1.27, twin(player).eye().y());
        player.refreshPosition(new Pos(12, GROUND, 2));
        tick();
        assertEquals(Vec3.ZERO, twin(player).velocity());

        boat.addPassenger(player);
        tick();
        assertEquals(twin(boat).group(), twin(player).group());
        boat.remove();
        assertEquals(0, mirror.idOf(boat));
        assertNull(mirror.entityOf(boat.getEntityId()));
        assertEquals(2, mirror.world().stats().entities());
    }

    @Test
    void whatNoPlayerCanHitIsLeftOut() {
        spawn(new Entity(EntityType.ITEM), 1, GROUND, 1);
        spawn(new Entity(EntityType.ARROW), 1, GROUND, 1);
        spawn(new Entity(EntityType.ARMOR_STAND), 1, GROUND, 1)
                .editEntityMeta(ArmorStandMeta.class, meta -> meta.setMarker(true));
        zombie(1, 1).setBoundingBox(0, 0, 0);
        zombie(1, 1).setBoundingBox(Double.NaN, 1, 1);
        Player player = player(1, 1);
        LivingEntity dying = zombie(1, 1);
        Entity plain = spawn(new Entity(EntityType.COW), 1, GROUND, 1);
        tick();
        assertEquals(3, mirror.world().stats().entities());
        player.setGameMode(GameMode.SPECTATOR);
        dying.kill();
        tick();
        assertEquals(List.of(1L, 0L), List.of(mirror.world().stats().entities(), mirror.idOf(player)));
        assertNotEquals(0, mirror.idOf(plain));
    }

    @Test
    void aSharedInstanceHasItsContainersBlocksAndItsOwnEntities() {
        SharedInstance shared = MinecraftServer.getInstanceManager().createSharedInstance(instance);
        InstanceMirror other = InstanceMirror.attach(shared, Duration.ofMillis(200));
        LivingEntity zombie = zombie(1, 1);
        tick();
        shared.setBlock(1, GROUND, 5, Block.DIRT);
        zombie.setInstance(shared, new Pos(1, GROUND, 1)).join();
        tick();
        assertEquals(Block.DIRT.stateId(), other.world().getBlock(1, GROUND, 5));
        assertTrue(mirror.idOf(zombie) == 0 && other.idOf(zombie) != 0);
        zombie.remove();

        MinecraftServer.getInstanceManager().unregisterInstance(shared);
        assertThrows(AimcastException.class, () -> other.world().stats());
        instance.setBlock(1, GROUND, 6, Block.DIRT);
        other.refresh(instance.getChunk(0, 0));
        other.close();
    }

    @Test
    void theHistoryHasOneRecordForEachTickAndAnyDelayFallsWithinIt() {
        assertEquals(0, mirror.timeAgo(Duration.ofMillis(150)));
        for (int i = 0; i < 40; i++) {
            tick();
        }
        assertEquals(2, mirror.timeAgo(Duration.ofMillis(-5)), 1e-9);
        assertEquals(1.85, mirror.timeAgo(Duration.ofMillis(150)), 1e-9);
        assertEquals(1, mirror.timeAgo(Duration.ofDays(1)), 0.051);
        assertThrows(IllegalArgumentException.class, () -> InstanceMirror.attach(instance, Duration.ZERO));
    }

    @Test
    void otherThreadsMayQueryAndBuildWhileTheServerTicks() {
        LivingEntity shooter = zombie(0.5, -8);
        ReachCheck check = new ReachCheck(mirror);
        LivingEntity victim = zombie(0.5, -10);
        tick();
        AtomicBoolean isOver = new AtomicBoolean();
        CompletableFuture<Void> shots = CompletableFuture.runAsync(() -> {
            do {
                mirror.hitscan(shooter, 20);
                mirror.hitscan(shooter, 20, Duration.ofDays(1));
                check.judge(shooter, victim, 3, Duration.ofDays(1));
            } while (!isOver.get());
        }, Thread.ofPlatform()::start);
        CompletableFuture<Void> builder = CompletableFuture.runAsync(() -> {
            Random random = new Random(3);
            for (int i = 0; i < 300; i++) {
                Block block = Block.fromStateId(random.nextInt(2000));
                instance.setBlock(random.nextInt(16), GROUND + 5, random.nextInt(16), block);
                applyBatch(instance.getChunk(0, 0), random.nextInt(16), GROUND + 5, random.nextInt(16), block);
            }
        }, Thread.ofPlatform()::start);
        for (int i = 0; i < 60; i++) {
            LivingEntity passing = zombie(0.5, -5);
            tick();
            passing.remove();
        }
        isOver.set(true);
        shots.join();
        builder.join();
        tick();
        assertCellsMatch(GROUND + 5, GROUND + 6);
    }

    @Test
    void consentIsOneByteOnTheModsChannel() {
        Player player = player(0, 0);
        sent.clear();
        LockOnConsent.send(player, true);
        LockOnConsent.send(player, false);
        assertEquals(
                List.of("aimcast:lock_on [1]", "aimcast:lock_on [0]"),
                sent.stream()
                        .filter(PluginMessagePacket.class::isInstance)
                        .map(PluginMessagePacket.class::cast)
                        .map(message -> message.channel() + " " + Arrays.toString(message.data()))
                        .toList());
    }
}
