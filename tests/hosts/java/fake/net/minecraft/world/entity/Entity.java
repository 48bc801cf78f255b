package net.minecraft.world.entity;

import net.minecraft.network.chat.Component;
import net.minecraft.world.phys.AABB;
import net.minecraft.world.phys.Vec3;

public class Entity {
    private static int lastId;

    public Vec3 fakeSize;
    public Vec3 fakePosition = Vec3.ZERO;
    public Vec3 fakeLastPosition = Vec3.ZERO;
    public Entity fakeVehicle;
    public float fakePickRadius;
    public boolean fakePickable = true;
    public boolean fakeInvisible;
    public boolean fakeAlive = true;
    private final int id = ++lastId;
    private final String name;
    private float yRot;
    private float xRot;

    public Entity(String name, float width, float height) {
        this.name = name;
        fakeSize = new Vec3(width, height, width);
    }

    public int getId() {
        return id;
    }

    public Component getDisplayName() {
        return () -> name;
    }

    public Vec3 position() {
        return fakePosition;
    }

    public Vec3 getPosition(float partialTick) {
        return fakeLastPosition.lerp(fakePosition, partialTick);
    }

    public Vec3 getEyePosition(float partialTick) {
        return getPosition(partialTick).add(new Vec3(0, 0.9 * fakeSize.y, 0));
    }

    public Entity getRootVehicle() {
        return fakeVehicle == null ? this : fakeVehicle.getRootVehicle();
    }

    public float getPickRadius() {
        return fakePickRadius;
    }

    public boolean isPickable() {
        return fakePickable;
    }

    public boolean canBePickedFromInside() {
        return true;
    }

    public boolean isSpectator() {
        return false;
    }

    public boolean isInvisible() {
        return fakeInvisible;
    }

    public boolean isAlive() {
        return fakeAlive;
    }

    public float getYRot() {
        return yRot;
    }

    public float getXRot() {
        return xRot;
    }

    public AABB getBoundingBox() {
        return new AABB(-fakeSize.x / 2, 0, -fakeSize.z / 2, fakeSize.x / 2, fakeSize.y, fakeSize.z / 2)
                .move(fakePosition);
    }

    public void turn(double yaw, double pitch) {
        yRot += (float) yaw * 0.15f;
        xRot = Math.max(-90, Math.min(xRot + (float) pitch * 0.15f, 90));
    }

    public void snapTo(double x, double y, double z) {
        fakePosition = new Vec3(x, y, z);
        fakeLastPosition = fakePosition;
    }
}
