package net.minecraft.world.phys.shapes;

public class CollisionContext {
    public static CollisionContext empty() {
        return new CollisionContext();
    }
}
