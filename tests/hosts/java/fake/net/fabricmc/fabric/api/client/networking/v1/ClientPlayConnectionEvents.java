package net.fabricmc.fabric.api.client.networking.v1;

import net.fabricmc.fabric.api.event.Event;
import net.minecraft.client.Minecraft;

public final class ClientPlayConnectionEvents {
    public static final Event<Join> JOIN = Event.fakeCreate();

    public interface Join {
        void onPlayReady(Object listener, Object sender, Minecraft client);
    }
}
