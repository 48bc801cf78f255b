package net.fabricmc.loader.api;

import java.nio.file.Path;

public final class FabricLoader {
    public static Path fakeConfigDir;

    public static FabricLoader getInstance() {
        return new FabricLoader();
    }

    public Path getConfigDir() {
        return fakeConfigDir;
    }
}
