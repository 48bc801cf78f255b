package aimcast.fabric;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import com.mojang.blaze3d.platform.InputConstants;
import fake.FakeBlocks;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.minecraft.client.CameraType;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.world.entity.Entity;
import net.minecraft.world.entity.LivingEntity;
import net.minecraft.world.entity.decoration.ArmorStand;
import net.minecraft.world.level.block.state.BlockState;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

class TargetingTest extends GameFixture {
    private static final int SECOND = 60;

    private List<GuiGraphicsExtractor.FakeOutline> markersAfter(int frames) {
        return game.frames(frames).hud().fakeOutlines;
    }

    private LivingEntity lockOnToZombie() {
        LivingEntity zombie = mob("Zombie", 4.5, 10.5);
        game.press(InputConstants.KEY_R);
        game.frames(SECOND);
        return zombie;
    }

    @Test
    void theKeyMarksAMobTurnsToItAndLetsGo() {
        assertEquals("aimcast: Lock On", client.options.fakeKeys.get(0).fakeTitle);
        game.spawn(new ArmorStand(), -0.5, GROUND, 6);
        game.spawn(new Entity("Boat", 1, 1), 0.5, GROUND, 8);
        mob("Ghost", 0.5, 12).fakeInvisible = true;
        LivingEntity zombie = mob("Zombie", 4.5, 10.5);
        assertEquals(List.of(), markersAfter(1));

        game.press(InputConstants.KEY_R);
        GuiGraphicsExtractor.FakeOutline marker = markersAfter(1).get(0);
        Vec3 pixel = client.gameRenderer.fakePixelOf(new Vec3(4.5, GROUND + 0.975, 10.5));
        assertArrayEquals(
                new double[] {pixel.x / 2, pixel.y / 2}, new double[] {marker.centerX(), marker.centerY()}, 0.51);
        marker = markersAfter(SECOND).get(0);
        assertEquals(List.of(480, 270, "Zombie"), List.of(marker.centerX(), marker.centerY(), named()));

        zombie.snapTo(9.5, GROUND, 0.5);
        game.frames(SECOND);
        assertEquals(-90, client.player.getYRot(), 0.1);
        game.press(InputConstants.KEY_R);
        assertEquals(List.of(), markersAfter(1));
    }

    @Test
    void steeringPutsTheCrosshairOnTheTargetInThirdPersonAndIgnoresBobbing() {
        client.options.fakeCameraType = CameraType.THIRD_PERSON_BACK;
        client.gameRenderer.fakeBob.translation(0.1f, 0.1f, 0).rotateY(0.05f);
        lockOnToZombie();
        assertEquals(-Math.toDegrees(Math.atan2(4, 10)), client.player.getYRot(), 0.05);
        assertEquals(Math.toDegrees(Math.atan2(1.62 - 0.975, Math.hypot(4, 10))), client.player.getXRot(), 0.05);
    }

    @Test
    void aFlickOfTheMouseSwitchesThatWay() {
        lockOnToZombie();
        mob("Left", 8.5, 10.5);
        mob("Right", 0.5, 10.5);
        client.player.turn(12 / 0.15, 0);
        game.frames(SECOND);
        assertEquals("Right", named());
    }

    @Test
    void glassHidesNothingButAWallGreysTheMarkerAndThenBreaksTheLock() {
        lockOnToZombie();
        int seen = markersAfter(1).get(0).color();
        buildWall(FakeBlocks.GLASS);
        assertEquals(seen, markersAfter(2 * SECOND).get(0).color());
        buildWall(FakeBlocks.STONE);
        assertNotEquals(seen, markersAfter(SECOND).get(0).color());
        assertEquals(List.of(), markersAfter(SECOND));
    }

    private void buildWall(BlockState state) {
        for (int i = 0; i < 8 * 4; i++) {
            game.setBlock(i % 8, GROUND + i / 8, 5, state);
        }
    }

    @Test
    void deathTheFrontViewAndAChangeOfDimensionEachEndTheLock() {
        lockOnToZombie().fakeAlive = false;
        assertEquals(List.of(), markersAfter(1));

        lockOnToZombie();
        assertEquals(1, markersAfter(1).size());
        client.options.fakeCameraType = CameraType.THIRD_PERSON_FRONT;
        assertEquals(List.of(), markersAfter(1));

        client.options.fakeCameraType = CameraType.FIRST_PERSON;
        game.press(InputConstants.KEY_R);
        assertEquals(1, markersAfter(1).size());
        game.enterLevel();
        assertEquals(List.of(), markersAfter(1));
    }

    @Test
    void aServerThatHasNotOptedInIsNotSteeredAndThePlayerIsToldWhy() {
        game.joinServer();
        lockOnToZombie();
        assertEquals(List.of(0f, List.of()), List.of(client.player.getYRot(), markersAfter(1)));
        assertEquals(List.of("Lock-on is off: this server has not allowed it"), client.player.fakeMessages);
        // The refused press is not remembered, and the highlight needs no consent.
        game.receive("aimcast", "lock_on", (byte) 1);
        assertEquals(List.of(), markersAfter(1));
        assertEquals("Zombie", namedAt(4.5, GROUND + 1, 10.5));
    }

    @Test
    void consentLastsThroughAChangeOfDimensionButNotIntoTheNextServer() {
        game.joinServer();
        game.receive("aimcast", "lock_on", (byte) 1, (byte) 7);
        game.enterLevel();
        lockOnToZombie();
        assertEquals(List.of(1, List.of()), List.of(markersAfter(1).size(), client.player.fakeMessages));
        game.joinServer();
        lockOnToZombie();
        assertEquals(List.of(), markersAfter(1));
    }

    @Test
    void anyOtherMessageWithdrawsConsentAndEndsTheLock() {
        for (byte[] message : new byte[][] {{0}, {}, {2}, "true".getBytes(StandardCharsets.UTF_8)}) {
            game.joinServer();
            game.receive("aimcast", "lock_on", (byte) 1);
            lockOnToZombie();
            assertEquals(1, markersAfter(1).size());
            game.receive("aimcast", "lock_on", message);
            assertEquals(List.of(), markersAfter(1));
            game.frames(3);
            assertEquals(1, client.player.fakeMessages.size());
        }
    }

    @Test
    void aPausedGameIsNotSteeredAndMayLoseItsTarget() {
        LivingEntity zombie = lockOnToZombie();
        float yaw = client.player.getYRot();
        client.fakePaused = true;
        zombie.snapTo(0.5, GROUND, 10.5);
        assertEquals(1, markersAfter(10).size());
        assertEquals(yaw, client.player.getYRot());
        client.level.fakeEntities.remove(zombie);
        assertEquals(List.of(), markersAfter(1));
    }
}
