package net.minecraft.client;

/** Runs at 60 frames a second. */
public class DeltaTracker {
    public float fakePartialTick = 1;

    public float getGameTimeDeltaPartialTick(boolean ignoreFrozenGame) {
        return fakePartialTick;
    }

    public float getRealtimeDeltaTicks() {
        return 20f / 60;
    }
}
