package aimcast;

import aimcast.raw.Native;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Locale;

/** Finds the native library for this platform, and loads it. */
final class Loader {
    /** Relocation rewrites every string constant that starts with the package's name, so this one is computed. */
    private static final String NAME = "AIMCAST".toLowerCase(Locale.ROOT);

    private static final String LIBRARY_PROPERTY = NAME + ".library";
    private static final String FOLDER_PROPERTY = NAME + ".tmpdir";
    /** Tells the library's {@code JNI_OnLoad} which class to bind. Interned, it is also a lock for the whole JVM. */
    private static final String CLASS_PROPERTY = (NAME + ".native.class").intern();

    private static final String FOLDER_PREFIX = NAME + "-native-";
    /** A younger copy may belong to a process that has yet to load it. */
    private static final long STALE_MILLIS = 10 * 60 * 1000;

    private Loader() {}

    static void load() {
        String chosen = System.getProperty(LIBRARY_PROPERTY, "");
        try {
            if (chosen.isEmpty()) {
                loadBundled(resource(System.getProperty("os.name", ""), System.getProperty("os.arch", "")));
            } else {
                loadChosen(new File(chosen).getAbsoluteFile());
            }
            bind();
            if (Native.fingerprint() != Native.FINGERPRINT) {
                throw unavailable("the native library is from another release than this jar", null);
            }
        } catch (IOException
                | InvalidPathException
                | UnsatisfiedLinkError
                | SecurityException
                | IllegalCallerException cause) {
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

    private static void loadBundled(String resource) throws IOException {
        URL url = Loader.class.getResource(resource);
        if (url == null) {
            String platform = System.getProperty("os.name") + " on " + System.getProperty("os.arch");
            throw unavailable("this jar has no native library for " + platform, null);
        }
        URLConnection connection = url.openConnection();
        // A cached jar is shared with other class loaders, and closes when any of them does.
        connection.setUseCaches(false);
        try (InputStream library = connection.getInputStream()) {
            loadCopy(library, resource.substring(resource.lastIndexOf('/') + 1));
        }
    }

    /** The JVM gives a file to only one class loader, so each later one gets a copy. */
    private static void loadChosen(File file) throws IOException {
        try {
            loadFile(file.toString());
        } catch (UnsatisfiedLinkError refusal) {
            try (InputStream library = new FileInputStream(file)) {
                loadCopy(library, file.getName());
            } catch (IOException | UnsatisfiedLinkError failure) {
                refusal.addSuppressed(failure);
                throw refusal;
            }
        }
    }

    /** A fresh copy each time: nobody else can have put it there, and each class loader needs one of its own. */
    private static void loadCopy(InputStream library, String fileName) throws IOException {
        File parent =
                new File(System.getProperty(FOLDER_PROPERTY, System.getProperty("java.io.tmpdir"))).getAbsoluteFile();
        parent.mkdirs();
        Path file = Files.createTempDirectory(parent.toPath(), FOLDER_PREFIX).resolve(fileName);
        try {
            Files.copy(library, file);
            loadFile(file.toString());
        } finally {
            if (!delete(file.toFile())) {
                deleteStaleCopies(parent, fileName);
            }
        }
    }

    /** The JVM finds this method by its name. If the jar is relocated, the library must have registered it. */
    private static void bind() {
        try {
            Native.bind();
        } catch (UnsatisfiedLinkError cause) {
            String feature = Native.class.getName().equals(NAME + ".raw.Native") ? "jni" : "jni-on-load";
            throw unavailable(
                    "the native library is from another release than this jar, or lacks the Cargo feature " + feature,
                    cause);
        }
    }

    /** Loads a file. If it has a {@code JNI_OnLoad}, that binds {@link Native}, whatever the class is now called. */
    private static void loadFile(String path) {
        synchronized (CLASS_PROPERTY) {
            System.setProperty(CLASS_PROPERTY, Native.class.getName().replace('.', '/'));
            try {
                System.load(path);
            } finally {
                System.clearProperty(CLASS_PROPERTY);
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
        String message = problem + ". Set the system property " + LIBRARY_PROPERTY
                + " to load a build of your own, or " + FOLDER_PROPERTY + " to unpack into another folder";
        return new AimcastException(AimcastException.Status.UNAVAILABLE, message, cause);
    }
}
