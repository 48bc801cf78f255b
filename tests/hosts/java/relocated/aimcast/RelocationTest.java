package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar with the library that is shipped, inside a plugin that has moved it to another package. */
class RelocationTest {
    private static final String SHADED_ANSWER = "5.0, plugin.libs.aimcast.AimcastException UNKNOWN_ID";

    @AfterEach
    void clearProperties() {
        System.clearProperty("aimcast.library");
        System.clearProperty("aimcast.tmpdir");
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
        List<Callable<Object>> plugins = Collections.nCopies(4, RelocationTest::runPlugin);
        for (Future<Object> answer : threads.invokeAll(plugins)) {
            assertEquals(SHADED_ANSWER, answer.get());
        }
        threads.shutdown();
        assertNull(System.getProperty("aimcast.native.class"));
    }

    @Test
    void theShippedLibraryAlsoServesAJarThatIsNotRelocated() {
        try (World world = new World()) {
            world.registerBlock(1, "stone");
            world.setBlock(0, 0, 5, 1);
            assertEquals(5, world.cast(new Ray(new Vec3(0.5, 0.5, 0), new Vec3(0, 0, 1), 9), null).distance());
        }
    }

    @Test
    void aChosenLibraryServesAnyNumberOfPlugins(@TempDir Path folder) throws Exception {
        Path library = folder.resolve("my build.so");
        try (InputStream bundled = World.class.getResourceAsStream(Loader.resource("Linux", System.getProperty("os.arch")))) {
            Files.copy(bundled, library);
        }
        System.setProperty("aimcast.library", library.toString());
        assertEquals(SHADED_ANSWER, runPlugin());
        assertEquals(SHADED_ANSWER, runPlugin());
        assertTrue(Files.readString(Path.of("/proc/self/maps")).contains(library.toString()));
    }

    @Test
    void thePropertyForTheFolderKeepsItsName(@TempDir Path folder) throws Exception {
        System.setProperty("aimcast.tmpdir", folder.toString());
        assertEquals(SHADED_ANSWER, runPlugin());
        assertTrue(Files.readString(Path.of("/proc/self/maps")).contains(folder + "/aimcast-native-"));
    }

    @Test
    void aPlainBuildIsRefusedWithTheFeatureThatItLacks() {
        System.setProperty("aimcast.library", System.getProperty("plain.library"));
        RuntimeException refusal = assertThrows(RuntimeException.class, RelocationTest::runPlugin);
        assertEquals("plugin.libs.aimcast.AimcastException", refusal.getClass().getName());
        assertTrue(refusal.getMessage().contains("the Cargo feature jni-on-load."), refusal.getMessage());
    }
}
