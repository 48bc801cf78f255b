package net.minecraft.world.entity;

public class Interaction extends Entity {
    public Interaction() {
        super("Interaction", 1, 2);
    }
}
