static double distance(AimcastVec3 a, AimcastVec3 b) { return hypot(hypot(a.x - b.x, a.y - b.y), a.z - b.z); }

static double wall_one_metre_back(AimcastVec3 from, AimcastVec3 to) { return fmin(1, 1 / (from.z - to.z)); }

static int reticles, arrows;

static void draw_reticle(AimcastVec2 pixel, double radius) { reticles += fabs(pixel.x - 960) < 1 && radius > 0; }

static void draw_arrow(AimcastVec2 pixel, AimcastVec2 direction) { arrows += is_near(pixel.x, 1920 - 32) && direction.x > 0; }

static void the_engines_wall_stops_the_camera(AimcastWorld world) {
    AimcastPlayer player = new_player();
    AimcastLock lock = {0};
    AimcastRig rig = {0};
    AimcastRigSettings settings;
    AimcastRigView view;
    check(aimcast_rig_settings_init(world, &settings, sizeof settings));
    for (int frame = 0; frame < 2; frame++) {
        check(aimcast_rig_update(world, &player, &lock, &settings, &rig, &view, sizeof view));
        assert(is_near(view.boom, frame == 0 ? 4 : 1));
        assert(is_near(collide_in_engine(&view, wall_one_metre_back, &settings).z, -1));
    }
}

static void steering_turns_the_arrow_into_a_reticle(AimcastWorld world) {
    AimcastCamera camera = new_camera();
    AimcastPlayer player = new_player();
    AimcastLock lock = {0};
    AimcastLockReport report;
    check(aimcast_lock_set(world, &lock, add_target(world, 1, 10, 2), AIMCAST_NO_LOCK_POINT));
    check(aimcast_lock_update(world, &camera, &player, NULL, NULL, NULL, &lock, &report, sizeof report));
    mark(world, &camera, &report);
    assert(arrows == 1 && reticles == 0);

    for (int frame = 0; frame < 120; frame++) {
        check(steer(world, &camera, &lock, &player));
        check(aimcast_camera_set_angles(world, &camera, player.yaw, player.pitch, 0));
    }
    mark(world, &camera, &report);
    assert(arrows == 1 && reticles == 1);
}

int main(void) {
    AimcastWorld world = new_world();
    the_engines_wall_stops_the_camera(world);
    steering_turns_the_arrow_into_a_reticle(world);
    return aimcast_world_destroy(world);
}
