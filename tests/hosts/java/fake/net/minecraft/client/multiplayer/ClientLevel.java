package net.minecraft.client.multiplayer;

import net.minecraft.world.entity.Entity;
import net.minecraft.world.level.Level;

public class ClientLevel extends Level {
    @Override
    public boolean isClientSide() {
        return true;
    }

    public Iterable<Entity> entitiesForRendering() {
        return fakeEntities;
    }
}
