package aimcast;

/** The native library. */
public final class Aimcast {
    private static volatile boolean isLoaded;

    private Aimcast() {}

    /**
     * Unpacks and loads the native library, unless that is done. Every constructor that needs it calls this, so call it
     * yourself only to learn early whether the platform is supported. After a failure, it may be called again.
     *
     * <p>The library is unpacked into a private folder under {@code java.io.tmpdir}. To load a file of your own
     * instead, set the system property {@code aimcast.library} to its path.
     *
     * @throws AimcastException with the status {@code UNAVAILABLE}, if there is no library that works here
     */
    public static void load() {
        if (!isLoaded) {
            loadOnce();
        }
    }

    private static synchronized void loadOnce() {
        if (!isLoaded) {
            Loader.load();
            isLoaded = true;
        }
    }
}
