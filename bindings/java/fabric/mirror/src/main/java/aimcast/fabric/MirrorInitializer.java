package aimcast.fabric;

import net.fabricmc.api.ClientModInitializer;

/** The entry point of the mirror's mod. It starts the {@link ClientMirror} before any chunk can load. */
public final class MirrorInitializer implements ClientModInitializer {
    /** For Fabric. */
    public MirrorInitializer() {}

    @Override
    public void onInitializeClient() {
        ClientMirror.get();
    }
}
