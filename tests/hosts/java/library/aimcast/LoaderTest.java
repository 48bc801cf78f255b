package aimcast;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
    private static final URL JAR =
            World.class.getProtectionDomain().getCodeSource().getLocation();

    private static <T> T with(String property, String value, Callable<T> call) throws Exception {
        String old = System.setProperty(property, value);
        try {
            return call.call();
        } finally {
            System.getProperties().compute(property, (key, ours) -> old);
        }
    }

    /** Makes a world in a class loader of its own while a system property is set, and returns what that throws. */
    private static Throwable failureWith(URLClassLoader loader, String property, String value) throws Exception {
        try {
            Constructor<?> world = loader.loadClass("aimcast.World").getConstructor();
            ((AutoCloseable) with(property, value, world::newInstance)).close();
            return null;
        } catch (InvocationTargetException thrown) {
            Throwable failure = thrown.getCause();
            assertEquals(
                    "UNAVAILABLE",
                    failure.getClass().getMethod("status").invoke(failure).toString());
            return failure;
        }
    }

    @Test
    void aChosenLibraryServesAnyNumberOfClassLoaders(@TempDir Path folder) throws Exception {
        Path library = folder.resolve("my build.so");
        String resource = Loader.resource("Linux", System.getProperty("os.arch"));
        try (InputStream bundled = World.class.getResourceAsStream(resource)) {
            Files.copy(bundled, library);
        }
        // The jar has no library for this processor, so only the chosen one can work.
        with("os.arch", "riscv64", () -> {
            try (URLClassLoader first = new URLClassLoader(new URL[] {JAR}, null);
                    URLClassLoader second = new URLClassLoader(new URL[] {JAR}, null)) {
                assertNull(failureWith(first, "aimcast.library", library.toString()));
                assertNull(failureWith(second, "aimcast.library", library.toString()));
                assertNull(failureWith(first, "aimcast.unused", ""));
            }
            return null;
        });
    }

    @Test
    void theLibraryIsUnpackedIntoTheChosenFolderWhichIsMadeIfNeeded(@TempDir Path parent) throws Exception {
        Path folder = parent.resolve("plugins/my plugin");
        try (URLClassLoader loader = new URLClassLoader(new URL[] {JAR}, null)) {
            assertNull(failureWith(loader, "aimcast.tmpdir", folder.toString()));
        }
        assertTrue(Files.readString(Path.of("/proc/self/maps")).contains(folder + "/aimcast-native-"));
        assertArrayEquals(new String[0], folder.toFile().list());

        Path file = Files.createFile(parent.resolve("a file"));
        try (URLClassLoader loader = new URLClassLoader(new URL[] {JAR}, null)) {
            String message =
                    failureWith(loader, "aimcast.tmpdir", file.toString()).getMessage();
            assertTrue(message.contains("a file") && message.contains("aimcast.tmpdir"), message);
        }
    }

    @Test
    void aFailureIsClearAndCatchableAndCanBeRetried(@TempDir Path folder) throws Exception {
        Path junk = folder.resolve("absent.so");
        try (URLClassLoader loader = new URLClassLoader(new URL[] {JAR}, null)) {
            String unknown = failureWith(loader, "os.arch", "riscv64").getMessage();
            assertTrue(unknown.contains("no native library for Linux on riscv64. Set the system property"), unknown);
            assertTrue(failureWith(loader, "aimcast.library", junk.toString())
                    .getMessage()
                    .contains("absent.so"));
            // This JVM has the library in another class loader already.
            assertNull(failureWith(loader, "aimcast.unused", ""));
        }
    }

    @Test
    void theUnpackedCopyIsNotLeftBehind() {
        Aimcast.load();
        assertArrayEquals(
                new String[0],
                new File(System.getProperty("java.io.tmpdir")).list((in, name) -> name.startsWith("aimcast")));
    }

    @Test
    void eachPlatformsNamesLeadToItsLibrary() {
        assertEquals("native/windows-x64/aimcast.dll", Loader.resource("Windows 11", "amd64"));
        assertEquals("native/macos-arm64/libaimcast.dylib", Loader.resource("Mac OS X", "aarch64"));
        assertEquals("native/macos-x64/libaimcast.dylib", Loader.resource("Darwin", "x86_64"));
        assertEquals("native/linux-arm64/libaimcast.so", Loader.resource("Linux", "aarch64"));
        assertEquals("native/freebsd-x64/libaimcast.so", Loader.resource("FreeBSD", "amd64"));
    }

    @Test
    void onlyOldCopiesOfOursAreClearedUp(@TempDir Path parent) throws IOException {
        for (String name : List.of("aimcast-native-old", "aimcast-native-new", "other-old")) {
            Path folder = Files.createDirectory(parent.resolve(name));
            Files.createFile(folder.resolve("aimcast.dll"));
            assertTrue(name.endsWith("new") || folder.toFile().setLastModified(1000));
        }
        Loader.deleteStaleCopies(parent.toFile(), "aimcast.dll");
        assertEquals(
                Set.of("aimcast-native-new", "other-old"),
                Set.of(parent.toFile().list()));
    }
}
