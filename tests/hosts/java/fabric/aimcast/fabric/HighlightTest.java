package aimcast.fabric;

import static org.junit.jupiter.api.Assertions.assertEquals;

import aimcast.Filter;
import aimcast.Hit;
import com.mojang.blaze3d.platform.InputConstants;
import com.mojang.blaze3d.platform.Window;
import fake.FakeBlocks;
import fake.FakeGame;
import java.nio.charset.StandardCharsets;
import java.util.List;
import net.minecraft.client.CameraType;
import net.minecraft.client.gui.GuiGraphicsExtractor;
import net.minecraft.core.BlockPos;
import net.minecraft.world.entity.Interaction;
import net.minecraft.world.phys.Vec3;
import org.junit.jupiter.api.Test;

class HighlightTest extends GameFixture {
    /** Points just inside and just outside the edges of a block's near face: under a pixel either way. */
    private void assertEdgesAreExact(int x, int y, int z) {
        double hair = 0.004;
        assertEquals("Stone", namedAt(x + 1 - hair, y + 0.5, z));
        assertOutlined(cell(x, y, z));
        assertEquals("nothing", namedAt(x + 1 + hair, y + 0.5, z));
        assertEquals("Stone", namedAt(x + 0.5, y + 1 - hair, z));
        assertEquals("nothing", namedAt(x + 0.5, y + 1 + hair, z));
    }

    @Test
    void theCursorIsExactAtAnyGuiScaleAndPixelDensity() {
        game.setBlock(7, 68, 9, FakeBlocks.STONE);
        Window window = client.getWindow();
        window.fakeWidth = 2002;
        window.fakeHeight = 1130;
        for (int scale = 1; scale <= 5; scale++) {
            window.fakeGuiScale = scale;
            window.fakeDensity = 1 + scale % 2;
            assertEdgesAreExact(7, 68, 9);
            game.pointAt(new Vec3(7.5, 68.5, 9));
            GuiGraphicsExtractor.FakeText label = game.frames(2).hud().fakeTexts.get(0);
            assertEquals(client.mouseHandler.fakeX * window.fakeDensity / scale + 8, label.x(), 0.5);
            assertEquals(client.mouseHandler.fakeY * window.fakeDensity / scale + 8, label.y(), 0.5);
        }
    }

    @Test
    void theCursorIsExactWithBobbingNauseaZoomAndThirdPerson() {
        game.setBlock(7, 69, 9, FakeBlocks.STONE);
        client.player.turn(-20 / 0.15, -10 / 0.15);
        client.gameRenderer.fakeFov = 55;
        client.gameRenderer
                .fakeBob
                .translation(0.05f, -0.1f, 0)
                .rotateZ(0.05f)
                .rotateX(0.02f)
                .scale(1.1f, 1, 1);
        assertEdgesAreExact(7, 69, 9);
        client.options.fakeCameraType = CameraType.THIRD_PERSON_BACK;
        assertEdgesAreExact(7, 69, 9);
    }

    @Test
    void theOutlineUsesThisFramesBobbing() {
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        game.setBlock(0, 66, 9, FakeBlocks.STONE);
        assertOutlined(cell(0, 65, 9));
        client.gameRenderer.fakeBob.translation(0, -0.5f, 0);
        assertOutlined(cell(0, 66, 9));
    }

    @Test
    void withIrisTheBobbingComesFromTheViewsRotation() {
        client.gameRenderer.fakeIris = true;
        theOutlineUsesThisFramesBobbing();
        theCursorIsExactWithBobbingNauseaZoomAndThirdPerson();
    }

    @Test
    void nothingIsDrawnWhileTheHudIsHidden() {
        mob("Zombie", 0.5, 6);
        game.press(InputConstants.KEY_R);
        assertEquals("Zombie", named());
        client.gui.hud.fakeHidden = true;
        FakeGame.Frame hidden = game.frame();
        assertEquals(
                List.of(List.of(), List.of(), List.of()),
                List.of(hidden.lineEnds(), hidden.hud().fakeTexts, hidden.hud().fakeOutlines));
        client.gui.hud.fakeHidden = false;
        assertEquals(1, game.frame().hud().fakeOutlines.size());
        assertEquals("Zombie", named());
    }

    @Test
    void anInteractionEntityIsMirroredButNotOutlined() {
        Interaction button = game.spawn(new Interaction(), 0.5, GROUND, 4);
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        assertOutlined(cell(0, 65, 9));
        Filter hidden = new Filter().layers(LevelMirror.INVISIBLE);
        Hit hit = mirror.world().pick(AimcastClient.get().orElseThrow().camera(), 960, 540, hidden);
        assertEquals(button, mirror.entityOf(hit.entity()));
    }

    @Test
    void theCursorIsExactAtTheWorldsBorder() {
        int far = 29_999_968;
        client.player.snapTo(far + 0.5, GROUND, far + 0.5);
        game.loadChunk(far >> 4, far >> 4, chunk -> chunk.fakeFill(new BlockPos(7, 68, 9), FakeBlocks.STONE));
        assertEdgesAreExact(far + 7, 68, far + 9);
    }

    @Test
    void thirdPersonLooksThroughThePlayerAndStraightDownWorks() {
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        client.options.fakeCameraType = CameraType.THIRD_PERSON_BACK;
        assertOutlined(cell(0, 65, 9));
        client.player.turn(0, 1000);
        assertOutlined(cell(0, 63, 0));
    }

    @Test
    void theReachIs100UntilACommandChangesIt() {
        game.loadChunk(0, 6, chunk -> chunk.fakeFill(new BlockPos(0, 65, 100), FakeBlocks.STONE));
        assertEquals("Stone", named());
        game.setBlock(0, 65, 100, FakeBlocks.AIR);
        game.setBlock(0, 65, 101, FakeBlocks.STONE);
        assertEquals("nothing", named());
        assertEquals(List.of("The highlight reaches 200 blocks"), game.command("aimcast reach 200"));
        assertEquals("Stone", named());
        game.command("aimcast reach 0");
        assertEquals(List.of(), game.frame().lineEnds());
    }

    @Test
    void theLabelStaysOnTheScreen() {
        client.player.turn(0, 1000);
        client.mouseHandler.fakeGrabbed = false;
        client.mouseHandler.fakeX = 1919;
        client.mouseHandler.fakeY = 1079;
        client.player.snapTo(8, GROUND, 8);
        GuiGraphicsExtractor.FakeText label = game.frames(2).hud().fakeTexts.get(0);
        assertEquals(List.of(960, 540), List.of(label.x() + 6 * label.text().length(), label.y() + 9));
    }

    @Test
    void aMinimisedWindowOrABrokenMatrixCostsOnlyThoseFrames() {
        game.setBlock(0, 65, 9, FakeBlocks.STONE);
        client.getWindow().fakeHeight = 0;
        assertEquals("nothing", named());
        client.getWindow().fakeHeight = 1080;
        client.gameRenderer.fakeBob.zero();
        assertEquals("nothing", named());
        assertEquals(2, log.toString(StandardCharsets.UTF_8).split("skipped a highlight").length);
        log.reset();
        client.gameRenderer.fakeBob.identity();
        assertEquals("Stone", named());
    }
}
