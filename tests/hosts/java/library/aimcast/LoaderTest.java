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
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoaderTest {
    private static final URL JAR =
            World.class.getProtectionDomain().getCodeSource().getLocation();

    private static final String SHADED_ANSWER = "5.0, plugin.libs.aimcast.AimcastException UNKNOWN_ID";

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

    /** Runs the plugin that Maven Shade built, in a class loader of its own. */
    private static Object runPlugin() throws Exception {
        URL jar = Path.of(System.getProperty("plugin.jar")).toUri().toURL();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, null)) {
            assertNull(loader.findResource("aimcast/World.class"));
            return ((Supplier<?>) loader.loadClass("plugin.Plugin").getConstructor().newInstance()).get();
        }
    }

    @Test
    void relocatedPluginsLoadAtOnceAndThrowTheirOwnExceptions() throws Exception {
        ExecutorService threads = Executors.newCachedThreadPool();
        List<Callable<Object>> plugins = Collections.nCopies(4, LoaderTest::runPlugin);
        for (Future<Object> answer : threads.invokeAll(plugins)) {
            assertEquals(SHADED_ANSWER, answer.get());
        }
        threads.shutdown();
        assertNull(System.getProperty("aimcast.native.class"));
    }

    @Test
    void aChosenLibraryServesAnyNumberOfClassLoadersRelocatedOrNot(@TempDir Path folder) throws Exception {
        Path library = folder.resolve("my build.so");
        String resource = Loader.resource("Linux", System.getProperty("os.arch"));
        try (InputStream bundled = World.class.getResourceAsStream(resource)) {
            Files.copy(bundled, library);
        }
        // The jars have no library for this processor, so only the chosen one can work.
        with("os.arch", "riscv64", () -> {
            try (URLClassLoader first = new URLClassLoader(new URL[] {JAR}, null);
                    URLClassLoader second = new URLClassLoader(new URL[] {JAR}, null)) {
                assertNull(failureWith(first, "aimcast.library", library.toString()));
                assertNull(failureWith(second, "aimcast.library", library.toString()));
                assertEquals(SHADED_ANSWER, with("aimcast.library", library.toString(), LoaderTest::runPlugin));
                assertNull(failureWith(first, "aimcast.unused", ""));
            }
            return null;
        });
    }

    @Test
    void theLibraryIsUnpackedIntoTheChosenFolderWhichIsMadeIfNeeded(@TempDir Path parent) throws Exception {
        Path folder = parent.resolve("plugins/my plugin");
        assertEquals(SHADED_ANSWER, with("aimcast.tmpdir", folder.toString(), LoaderTest::runPlugin));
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
