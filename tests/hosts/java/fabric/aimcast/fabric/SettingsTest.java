package aimcast.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import fake.FakeBlocks;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class SettingsTest extends GameFixture {
    private Path file() {
        return config.resolve("aimcast.properties");
    }

    private int reachFrom(String text) throws IOException {
        return new Settings(Files.writeString(file(), text)).reach();
    }

    @Test
    void theReachOutlivesTheGameAndOtherKeysAreKept() throws Exception {
        Files.writeString(file(), "later=yes\n");
        restart("aimcast-mirror", "aimcast");
        game.command("aimcast reach 5");
        restart("aimcast-mirror", "aimcast");
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        assertEquals("nothing", named());
        game.setBlock(0, 65, 4, FakeBlocks.GLASS);
        assertEquals("Glass", named());
        assertTrue(Files.readAllLines(file()).contains("later=yes"));
    }

    @Test
    void aFileThatWasEditedByHandIsReadOrElseNamedInAWarning() throws IOException {
        assertEquals(42, reachFrom("\uFEFFreach = 42 \r\n"));
        for (String bad : List.of("far", "-1", "1025", "99999999999", "")) {
            assertEquals(Settings.DEFAULT_REACH, reachFrom("reach=" + bad));
            String warning = log.toString(StandardCharsets.UTF_8);
            assertTrue(warning.contains("aimcast.properties is ignored: reach is '" + bad + "'"), warning);
            log.reset();
        }
    }

    @Test
    void aSettingThatCannotBeSavedSaysSoAndStillHolds() throws IOException {
        Files.createDirectory(file());
        assertTrue(game.command("aimcast reach 0").get(1).startsWith("error: The setting could not be saved"));
        game.setBlock(0, 65, 4, FakeBlocks.STONE);
        assertEquals("nothing", named());
    }
}
