package aimcast;

import aimcast.raw.Native;

/** The native library. */
public final class Aimcast {
    private static volatile boolean isLoaded;

    private Aimcast() {}

    /**
     * Unpacks and loads the native library, unless that is done. Every constructor that needs it calls this, so call it
     * yourself only to learn early whether the platform is supported. After a failure, it may be called again.
     *
     * <p>The library is unpacked into a private folder under the system property {@code aimcast.tmpdir}, or else
     * under {@code java.io.tmpdir}. To load a file of your own instead, set {@code aimcast.library} to its path. Both
     * properties keep their names when the jar is relocated.
     *
     * @throws AimcastException with the status {@code UNAVAILABLE}, if there is no library that works here
     */
    public static void load() {
        if (!isLoaded) {
            loadOnce();
        }
    }

    /** The version of the native library's C interface. */
    public static int version() {
        load();
        return Native.version();
    }

    private static synchronized void loadOnce() {
        if (!isLoaded) {
            Loader.load();
            isLoaded = true;
        }
    }
}
