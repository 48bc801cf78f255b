package aimcast;

import aimcast.raw.Native;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the native library for this platform, and loads it. */
final class Loader {
    private static final String PROPERTY = "aimcast.library";
    private static final String FOLDER_PREFIX = "aimcast-native-";
    /** A younger copy may belong to a process that has yet to load it. */
    private static final long STALE_MILLIS = 10 * 60 * 1000;

    private Loader() {}

    static void load() {
        String chosen = System.getProperty(PROPERTY);
        try {
            if (chosen != null) {
                System.load(new File(chosen).getAbsolutePath());
            } else {
                loadBundled(resource(System.getProperty("os.name", ""), System.getProperty("os.arch", "")));
            }
            if (Native.fingerprint() != Native.FINGERPRINT) {
                throw unavailable("the native library is from another release than this jar", null);
            }
        } catch (IOException | UnsatisfiedLinkError | SecurityException | IllegalCallerException cause) {
            throw unavailable("the native library cannot be loaded: " + cause, cause);
        }
    }

    /** Where the jar would keep the library for a platform. */
    static String resource(String osName, String osArch) {
        String name = osName.toLowerCase(Locale.ROOT);
        String arch =
                switch (osArch.toLowerCase(Locale.ROOT)) {
                    case "amd64", "x86_64" -> "x64";
                    case "aarch64", "arm64" -> "arm64";
                    default -> osArch;
                };
        if (name.startsWith("windows")) {
            return "native/windows-" + arch + "/aimcast.dll";
        }
        if (name.startsWith("mac") || name.startsWith("darwin")) {
            return "native/macos-" + arch + "/libaimcast.dylib";
        }
        return "native/" + name + "-" + arch + "/libaimcast.so";
    }

    /** A fresh copy each time: nobody else can have put it there, and each class loader needs one of its own. */
    private static void loadBundled(String resource) throws IOException {
        try (InputStream library = Loader.class.getResourceAsStream(resource)) {
            if (library == null) {
                String platform = System.getProperty("os.name") + " on " + System.getProperty("os.arch");
                throw unavailable("this jar has no native library for " + platform, null);
            }
            Path folder = Files.createTempDirectory(FOLDER_PREFIX).toAbsolutePath();
            Path file = folder.resolve(resource.substring(resource.lastIndexOf('/') + 1));
            try {
                Files.copy(library, file);
                System.load(file.toString());
            } finally {
                if (!delete(file.toFile())) {
                    deleteStaleCopies(
                            folder.getParent().toFile(), file.getFileName().toString());
                }
            }
        }
    }

    /** Windows cannot delete a library that is in use, so there each run clears up after earlier ones. */
    static void deleteStaleCopies(File parent, String fileName) {
        File[] folders = parent.listFiles((ignored, name) -> name.startsWith(FOLDER_PREFIX));
        for (File folder : folders == null ? new File[0] : folders) {
            boolean isStale = System.currentTimeMillis() - folder.lastModified() > STALE_MILLIS;
            if (isStale && Files.isDirectory(folder.toPath(), LinkOption.NOFOLLOW_LINKS)) {
                delete(new File(folder, fileName));
            }
        }
    }

    /** Deletes a copy and its folder, and says whether they are gone. */
    private static boolean delete(File file) {
        file.delete();
        return file.getParentFile().delete();
    }

    private static AimcastException unavailable(String problem, Throwable cause) {
        String message = problem + ". Set the system property " + PROPERTY + " to load a build of your own";
        return new AimcastException(AimcastException.Status.UNAVAILABLE, message, cause);
    }
}
