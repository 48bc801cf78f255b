package aimcast.minestom;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.net.SocketAddress;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.network.ConnectionState;
import net.minestom.server.network.packet.server.SendablePacket;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.network.player.PlayerConnection;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;

/**
 * The real server, never started, and so with no socket. Each test gets a mirrored instance with a stone floor over the
 * cells from -16 to 15, and ticks the server itself. The server may report no exception.
 */
abstract class ServerFixture {
    static final int GROUND = 64;

    private static final List<Throwable> FAILURES = new CopyOnWriteArrayList<>();

    final List<SendablePacket> sent = new CopyOnWriteArrayList<>();
    InstanceContainer instance;
    InstanceMirror mirror;

    @BeforeAll
    static void boot() {
        if (MinecraftServer.process() == null) {
            MinecraftServer.init();
            MinecraftServer.getExceptionManager().setExceptionHandler(FAILURES::add);
            MinecraftServer.process().dispatcher().start();
        }
    }

    @BeforeEach
    void attach() {
        instance = MinecraftServer.getInstanceManager().createInstanceContainer();
        instance.setGenerator(unit -> unit.modifier().fillHeight(GROUND - 4, GROUND, Block.STONE));
        for (int i = 0; i < 4; i++) {
            instance.loadChunk(i % 2 - 1, i / 2 - 1).join();
        }
        mirror = InstanceMirror.attach(instance);
    }

    @AfterEach
    void unregister() {
        List.copyOf(instance.getEntities()).forEach(Entity::remove);
        MinecraftServer.getInstanceManager().unregisterInstance(instance);
        tick();
        List<Throwable> failures = List.copyOf(FAILURES);
        FAILURES.clear();
        failures.forEach(Throwable::printStackTrace);
        assertEquals(List.of(), failures);
    }

    static void tick() {
        MinecraftServer.process().ticker().tick(System.nanoTime());
    }

    <T extends Entity> T spawn(T entity, double x, double y, double z) {
        entity.setNoGravity(true);
        entity.setInstance(instance, new Pos(x, y, z)).join();
        return entity;
    }

    LivingEntity zombie(double x, double z) {
        return spawn(new LivingEntity(EntityType.ZOMBIE), x, GROUND, z);
    }

    /** A real player, whose packets go into {@link #sent}. */
    Player player(double x, double z) {
        PlayerConnection connection = new PlayerConnection() {
            @Override
            public void sendPacket(SendablePacket packet) {
                sent.add(packet);
            }

            @Override
            public SocketAddress getRemoteAddress() {
                return null;
            }
        };
        connection.setServerState(ConnectionState.PLAY);
        connection.setClientState(ConnectionState.PLAY);
        Player player = new Player(connection, new GameProfile(UUID.randomUUID(), "player"));
        connection.setPlayer(player);
        return spawn(player, x, GROUND, z);
    }

    static void face(Entity entity, Point point) {
        Pos feet = entity.getPosition();
        Pos view = feet.add(0, entity.getEyeHeight(), 0).withLookAt(point);
        entity.refreshPosition(feet.withView(view));
    }

    /** A wall across the floor, four blocks high. */
    void wall(int z, Block block) {
        for (int i = 0; i < 32 * 4; i++) {
            instance.setBlock(i % 32 - 16, GROUND + i / 32, z, block);
        }
    }
}
