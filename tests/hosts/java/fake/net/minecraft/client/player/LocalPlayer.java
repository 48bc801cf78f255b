package net.minecraft.client.player;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.network.chat.Component;
import net.minecraft.world.entity.LivingEntity;

public class LocalPlayer extends LivingEntity {
    public final List<String> fakeMessages = new ArrayList<>();

    public LocalPlayer() {
        super("Player", 0.6f, 1.8f);
    }

    public void sendOverlayMessage(Component message) {
        fakeMessages.add(message.getString());
    }
}
