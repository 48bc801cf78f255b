package aimcast.minestom;

import java.util.Locale;
import net.minestom.server.entity.Player;

/** Lets players with the Fabric mod use its lock-on, which is off on a server until that server opts in. */
public final class LockOnConsent {
    /** Relocation rewrites every string constant that starts with the package's name, so this one is computed. */
    private static final String CHANNEL = "AIMCAST:LOCK_ON".toLowerCase(Locale.ROOT);

    private LockOnConsent() {}

    /** Allows or forbids it until the player next joins a server. Call it once they have spawned. */
    public static void send(Player player, boolean isAllowed) {
        player.sendPluginMessage(CHANNEL, new byte[] {(byte) (isAllowed ? 1 : 0)});
    }
}
