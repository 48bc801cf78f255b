package aimcast;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Lenses, selection, touch, the boom and the lock-on camera. */
class ViewTest extends WorldFixture {
    private final Camera camera = new Camera().position(8, 2, 0);

    @Test
    void eachLensAndConventionReachesThePixelsRay() {
        Vec3 edge = new Camera().horizontalPerspective(90).ray(1920, 540).direction();
        assertEquals(-1, edge.x() / edge.z(), 1e-12);
        assertEquals(1, new Camera().equalAngle(180).ray(960, 0).direction().y(), 1e-12);
        Vec3 corner = new Camera().leftHanded(true).rowsDown(false).ray(1920, 1080).direction();
        assertTrue(corner.x() > 0 && corner.y() > 0);
        assertEquals(2, new Camera().nearPlane(2).ray(0, 0).origin().z(), 1e-12);
        assertEquals(Vec3.ZERO, new Camera(Host.UNITY).nearPlane(0).ray(0, 0).origin());
        assertEquals(1, new Camera(Host.UNREAL).ray(960, 540).direction().x(), 1e-12);
    }

    @Test
    void aDragSelectsAFingerPicksAndTheBoomStops() {
        long[] mobs = world.addEntities(mob(8.7, 10), mob(4, 10));
        Hits dragged = world.selectRect(camera, new Vec2(1920, 1080), new Vec2(1000, 0), null, 9, new Hits());
        assertEquals(List.of(1, mobs[1]), List.of(dragged.size(), dragged.get(0).entity()));
        Touch touch = world.touchPick(camera, 960, 540, 50, null, null);
        assertEquals(List.of(mobs[0], false), List.of(touch.entity(), touch.isExact()));
        assertEquals(0, world.touchPick(camera, 960, 540, 50, null, new Sight(line -> false)).entity());
        assertEquals(3.5, world.boom(ray(2, 5, 2, DOWN), World.Boom.SPHERE, 0.5, null), 1e-5);
    }

    @Test
    void aMeshMayHaveLongerVerticesShortIndicesAndTheOtherWinding() {
        float[] vertices = {0, 0, 0, 9, 0, 4, 0, 9, 4, 0, 0, 9};
        long plain = world.createMesh(vertices, 4, new int[] {0, 1, 2}, false);
        long reversed = world.createMesh(vertices, 4, new short[] {0, 1, 2}, true);
        world.addEntities(
                new EntityDesc().part(plain).position(0, 2, 5), new EntityDesc().part(reversed).position(0, 2, 7));
        Hits hits = world.castAll(ray(1, 4, 0, SOUTH), null, 9, new Hits());
        assertEquals(List.of(false, true), List.of(hits.get(0).isBackFace(), hits.get(1).isBackFace()));
        assertEquals(new Vec2(0.5, 0.25), hits.get(0).barycentric());
        assertInvalid("stride is 2", () -> world.createMesh(vertices, 2, new int[3], false));
    }

    @Test
    void theRigTurnsToTheTargetAndCanBeRolledBack() {
        LockOn lock = new LockOn(world, Preset.MELEE).position(8, 1, 2).pivotOffset(0, 1.6, 0);
        CameraRig rig = new CameraRig(world, Preset.MELEE);
        CameraRig saved = new CameraRig(world, Preset.MELEE);
        rig.settings().pawnClearance(0).flag(RigSettings.Flag.COLLIDE, false);
        lock.setTarget(world.addEntity(mob(2, 8)));
        double yaw = 0;
        double pitch = 0;
        for (int frame = 0; frame < 180; frame++) {
            lock.update(camera, null, 1.0 / 60);
            saved.copyFrom(rig);
            RigView view = rig.update(lock, yaw, pitch);
            Vec3 position = view.position();
            rig.copyFrom(saved);
            assertEquals(position, rig.update(lock, yaw, pitch).position());
            assertEquals(Steering.Mode.TRACKING, view.mode());
            yaw = view.yaw();
            pitch = view.pitch();
        }
        assertEquals(45, yaw, 1);

        lock.reset();
        rig.cut();
        RigView cut = rig.update(lock.position(100, 1, 2), 0, 0);
        assertEquals(100, cut.pivot().x());
        assertFalse(cut.has(RigView.Flag.BLENDING));
    }
}
