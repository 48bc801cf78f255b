package aimcast.fabric;

import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Properties;
import org.slf4j.LoggerFactory;

/** What the player has set, in a properties file. The game itself saves the key. */
final class Settings {
    static final int DEFAULT_REACH = 100;
    static final int MAX_REACH = 1024;

    private static final String REACH = "reach";
    /** Some editors on Windows start a file with this. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Path file;
    /** Keys that this version does not know are written back as they were. */
    private final Properties properties = new Properties();

    private int reach = DEFAULT_REACH;

    /** A missing file gives the defaults. So does a faulty one, with a warning. */
    Settings(Path file) {
        this.file = file;
        try (Reader reader = new StringReader(Files.readString(file).replace(BYTE_ORDER_MARK, ""))) {
            properties.load(reader);
            reach = parseReach(properties.getProperty(REACH, String.valueOf(DEFAULT_REACH)));
        } catch (NoSuchFileException firstRun) {
            // Nothing has been saved yet.
        } catch (IOException | IllegalArgumentException fault) {
            LoggerFactory.getLogger("aimcast").warn("{} is ignored: {}", file, fault.getMessage());
        }
    }

    /** The highlight's reach in blocks, where 0 switches it off. */
    int reach() {
        return reach;
    }

    /** The new value holds for this run even if it cannot be saved. */
    void setReach(int blocks) throws IOException {
        reach = blocks;
        properties.setProperty(REACH, String.valueOf(blocks));
        Files.createDirectories(file.getParent());
        try (Writer writer = Files.newBufferedWriter(file, StandardCharsets.UTF_8)) {
            properties.store(writer, "aimcast");
        }
    }

    private static int parseReach(String text) {
        String digits = text.strip();
        if (!digits.matches("\\d{1,9}") || Integer.parseInt(digits) > MAX_REACH) {
            throw new IllegalArgumentException("reach is '" + text + "', not a whole number from 0 to " + MAX_REACH);
        }
        return Integer.parseInt(digits);
    }
}
