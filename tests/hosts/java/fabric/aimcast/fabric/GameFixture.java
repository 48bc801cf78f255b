package aimcast.fabric;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import fake.FakeGame;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import net.minecraft.client.Minecraft;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.level.chunk.LevelChunk;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The mod in a fresh game, with the player at (0.5, 64, 0.5) facing south over one chunk. It may log no error. */
abstract class GameFixture {
    static final int GROUND = FakeGame.GROUND;

    final ByteArrayOutputStream log = new ByteArrayOutputStream();
    private final PrintStream realLog = System.err;
    FakeGame game;
    Minecraft client;
    LevelMirror mirror;
    LevelChunk home;

    @TempDir
    Path config;

    @BeforeEach
    void join() throws Exception {
        System.setErr(new PrintStream(log, true, StandardCharsets.UTF_8));
        // The mod goes first, as Fabric promises no order.
        start("aimcast", "aimcast-mirror");
    }

    void restart(String... mods) throws Exception {
        mirror.close();
        start(mods);
    }

    private void start(String... mods) throws Exception {
        game = new FakeGame(config, mods);
        client = game.client;
        mirror = ClientMirror.get().orElseThrow().mirror();
        game.tick();
        game.enterLevel();
        home = game.loadChunk(0, 0, chunk -> {});
    }

    @AfterEach
    void quit() {
        System.setErr(realLog);
        mirror.close();
        assertEquals("", log.toString(StandardCharsets.UTF_8));
    }

    LivingEntity mob(String name, double x, double z) {
        return game.spawn(new LivingEntity(name, 0.6f, 1.95f), x, GROUND, z);
    }

    /** The name on the HUD, which is laid out before the level is drawn and so takes two frames. */
    String named() {
        return game.frames(2).hud().fakeTexts.stream()
                .map(text -> text.text().split(",")[0])
                .findFirst()
                .orElse("nothing");
    }

    String namedAt(double x, double y, double z) {
        game.pointAt(new Vec3(x, y, z));
        return named();
    }

    /** Checks the box around the lines of the next frame. */
    void assertOutlined(AABB expected) {
        AABB drawn = game.frame().lineEnds().stream()
                .map(end -> new AABB(end, end))
                .reduce(AABB::minmax)
                .orElseThrow();
        assertArrayEquals(numbers(expected), numbers(drawn), 1e-5);
    }

    private static double[] numbers(AABB box) {
        return new double[] {box.minX, box.minY, box.minZ, box.maxX, box.maxY, box.maxZ};
    }

    static AABB cell(int x, int y, int z) {
        return new AABB(x, y, z, x + 1, y + 1, z + 1);
    }
}
