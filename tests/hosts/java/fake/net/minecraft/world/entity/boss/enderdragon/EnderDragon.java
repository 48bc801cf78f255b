package net.minecraft.world.entity.boss.enderdragon;

import java.util.ArrayList;
import java.util.List;
import net.minecraft.world.entity.LivingEntity;

public class EnderDragon extends LivingEntity {
    public final List<EnderDragonPart> fakeParts = new ArrayList<>();

    public EnderDragon() {
        super("Ender Dragon", 16, 8);
    }

    @Override
    public boolean isPickable() {
        return false;
    }
}
