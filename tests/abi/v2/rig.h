// The lock-on camera, which the second release added. Its checks are of where the camera comes to rest, and of the
// rates that the header states, so the path between may be improved.

#include "stage.h"

static AimcastRigSettings v2_framing;
static AimcastRig v2_rig;
static AimcastLock v2_followed;

// Cuts to a level camera behind a pivot 1.5 m up, with a lock on `target` or none. Nothing but the target moves it.
static void v2_cut(AimcastEntity target) {
    OK(aimcast_rig_settings_init(v2_world, &v2_framing, sizeof v2_framing));
    v2_framing.rest_look_down = v2_framing.pawn_clearance = v2_framing.pawn_weight = 0;
    v2_framing.pivot_half_life = v2_framing.max_boom = v2_framing.max_tilt = v2_framing.sway = 0;
    memset(&v2_rig, 0, sizeof v2_rig);
    OK(aimcast_lock_set(v2_world, &v2_followed, target, AIMCAST_NO_LOCK_POINT));
    v2_player.position = v2_point(0, 0, 0), v2_player.pivot_offset.y = 1.5, v2_player.yaw = v2_player.pitch = 0;
}

static AimcastRigView v2_frame(double dt) {
    AimcastRigView view;
    v2_player.dt = dt;
    OK(aimcast_rig_update(v2_world, &v2_player, &v2_followed, &v2_framing, &v2_rig, &view, sizeof view));
    v2_player.yaw = view.yaw, v2_player.pitch = view.pitch;
    return view;
}

static AimcastRigView v2_settle(void) {
    for (int frame = 0; frame < 100; frame++) v2_frame(0.1);
    return v2_frame(0.1);
}

static void v2_rig_defaults(void) {
    AimcastRigSettings usual, preset;
    OK(aimcast_rig_settings_init(v2_world, &usual, sizeof usual));
    OK(aimcast_rig_settings_preset(v2_world, AIMCAST_PRESET_DEFAULT, &preset, sizeof preset));
    EXPECT(memcmp(&usual, &preset, sizeof usual) == 0 && usual.struct_size == sizeof usual);
    EXPECT(usual.flags == AIMCAST_RIG_COLLIDE && usual.lens == AIMCAST_LENS_VERTICAL_FOV && usual.fov == 50);
    EXPECT(usual.collision_layers == UINT32_MAX && usual.pawn == 0 && usual.clear_distance == INFINITY);
    NEAR(usual.aspect, 16.0 / 9);
    EXPECT(usual.boom == 4 && usual.shoulder.x == 0 && usual.shoulder.y == 0 && usual.pivot_half_life == 0.06);
    EXPECT(usual.pawn_height == 1.8 && usual.pawn_radius == 0.3 && usual.feet_depth == 0);
    EXPECT(usual.half_life == 0.14 && usual.max_speed == 450 && usual.look_ahead == 1 && usual.sway == 0.35);
    EXPECT(usual.rest_look_down == 16 && usual.max_look_up == 50 && usual.max_look_down == 60);
    EXPECT(usual.max_tilt == 40 && usual.max_boom == 18 && usual.dead_zone == 0.7 && usual.screen_margin == 0.12);
    EXPECT(usual.pawn_weight == 1 && usual.pawn_clearance == 1.5 && usual.floor_clearance == 0.35);
    EXPECT(usual.collision_radius == 0.25 && usual.recovery_half_life == 0.35 && usual.occlusion_time == 0.6);

    const AimcastEntity ball = v2_ball(3, 1, 10, 0.5);
    for (uint32_t each = AIMCAST_PRESET_MELEE; each <= AIMCAST_PRESET_TOP_DOWN; each++) {
        v2_cut(ball);
        OK(aimcast_rig_settings_preset(v2_world, each, &v2_framing, sizeof v2_framing));
        EXPECT(v2_frame(0.1).mode == AIMCAST_STEER_TRACKING);
    }
}

static void v2_free_camera(void) {
    v2_cut(0);
    v2_framing.boom = 5, v2_framing.shoulder = (AimcastVec2){1, 0.5};
    AimcastRigView view = v2_frame(0.1);
    EXPECT(view.mode == AIMCAST_STEER_IDLE && !(view.flags & (AIMCAST_VIEW_BLENDING | AIMCAST_VIEW_OBSTRUCTED)));
    NEAR(view.shoulder.x, 1);
    NEAR(view.shoulder.y, 0.5);
    AT(view.pivot, 0, 1.5, 0);
    AT(view.position, 1, 2, -5);

    v2_cut(0);
    v2_player.yaw = 90, v2_player.pitch = 30;
    view = v2_frame(0.1);
    NEAR(view.yaw, 90);
    NEAR(view.view_pitch, 30);
    AT(view.position, -sqrt(12), 3.5, 0);

    v2_framing.pivot_half_life = 0.25, v2_player.position.x = 0.25;
    const double lag = 0.25 - v2_frame(0.01).pivot.x;
    EXPECT(lag > 0.2);
    ABOUT(0.25 - v2_frame(0.25).pivot.x, lag / 2, 1e-6);
}

// The shortest boom while the pawn walks past a thin pillar that is 2 m behind it.
static double v2_walk_past(double occlusion_time) {
    double shortest = INFINITY;
    v2_cut(0);
    v2_framing.occlusion_time = occlusion_time;
    for (int frame = -20; frame <= 20; frame++) {
        v2_player.position.x = frame * 0.05;
        shortest = fmin(shortest, v2_frame(0.025).boom);
    }
    return shortest;
}

static void v2_collision(void) {
    v2_cut(0);
    v2_frame(0.1);
    v2_framing.clear_distance = 2, v2_framing.recovery_half_life = 0.5;
    const AimcastRigView view = v2_frame(0.1);
    EXPECT(view.flags & AIMCAST_VIEW_OBSTRUCTED);
    NEAR(view.wanted_boom, 4);
    AT(view.position, 0, 1.5, -2);
    AT(view.wanted_position, 0, 1.5, -4);
    v2_framing.clear_distance = INFINITY;
    ABOUT(v2_frame(0.5).boom, 3, 0.05);

    // The wall's face is 3 m behind the pivot.
    const AimcastEntity wall = v2_wall(v2_point(0, 0, -4), v2_point(9, 9, 1));
    for (int change = 0; change < 4; change++) {
        v2_cut(0);
        v2_framing.collision_radius = 0.5;
        v2_framing.flags = change == 1 ? 0 : AIMCAST_RIG_COLLIDE;
        v2_framing.collision_layers = change == 2 ? 2 : 1;
        v2_framing.pawn = change == 3 ? wall : 0;
        ABOUT(v2_frame(0.1).boom, change == 0 ? 2.5 : 4, 0.01);
    }
    OK(aimcast_entity_remove(v2_world, &wall, 1));

    v2_wall(v2_point(0, 0, -2), v2_point(0.1, 9, 0.1));
    ABOUT(v2_walk_past(0), 2 - 0.1 - 0.25, 0.01);
    ABOUT(v2_walk_past(1), 4, 0.01);
}

// The degrees by which the camera is ahead of a target that has crossed the view at 1 m/s, 20 m away.
static double v2_lead_on(AimcastEntity ball, double look_ahead) {
    v2_cut(ball);
    v2_framing.look_ahead = look_ahead;
    for (int frame = -100; frame <= 0; frame++) {
        v2_move(ball, v2_point(frame * 0.02, 1.5, 20), v2_point(1, 0, 0));
        v2_frame(0.02);
    }
    return v2_player.yaw;
}

static void v2_turning(void) {
    const AimcastEntity ball = v2_ball(0.5, 1.5, 10, 0.5);
    v2_cut(ball);
    v2_framing.half_life = 0.25;
    ABOUT(v2_frame(0.25).yaw, v2_angle(0.5, 10) / 2, 0.05);
    ABOUT(v2_settle().yaw, v2_angle(0.5, 10), 0.01);

    v2_place(ball, 10, 1.5, 0);
    v2_cut(ball);
    v2_framing.max_speed = 10;
    for (int frame = 0; frame < 20; frame++) v2_frame(0.1);
    EXPECT(v2_player.yaw > 17 && v2_player.yaw < 20.001);

    EXPECT(v2_lead_on(ball, 0) < -0.2 && v2_lead_on(ball, 2) > 0.2);
    ABOUT(v2_lead_on(ball, 1), 0, 0.1);

    // The line from the camera to the target passes the pawn at twice its radius.
    v2_place(ball, 0, 1.5, 10);
    v2_cut(ball);
    v2_framing.pawn_clearance = 2, v2_framing.pawn_radius = 0.25;
    const AimcastVec3 eye = v2_settle().position;
    ABOUT(fabs(eye.x) * 10 / (10 - eye.z), 0.5, 0.05);

    const AimcastLockPoint aside = {.offset = {0.25, 0, 0}};
    v2_set_points(ball, &aside, 1);
    for (int sways = 0; sways < 2; sways++) {
        v2_cut(ball);
        OK(aimcast_lock_set(v2_world, &v2_followed, ball, 0));
        v2_framing.sway = sways ? 0.5 : 0;
        ABOUT(v2_settle().yaw, sways ? 0 : v2_angle(0.25, 10), 0.01);
    }
}

// The tangent of the angle from the middle of the view up to a point at (0, y, z).
static double v2_slope_to(double y, double z, AimcastRigView view) {
    return tan(atan2(y - view.position.y, z - view.position.z) + view.view_pitch / v2_degrees(1));
}

static void v2_pitching(void) {
    const AimcastEntity ball = v2_ball(0, 1.5, 10, 0.5);
    v2_cut(ball);
    v2_framing.rest_look_down = 10;
    ABOUT(v2_settle().pitch, 10, 0.01);
    v2_framing.max_look_down = 5;
    ABOUT(v2_settle().pitch, 5, 0.01);

    // Half the screen's height has a tangent of 1, and then of 0.5.
    v2_place(ball, 0, 11.5, 10);
    v2_cut(ball);
    v2_framing.floor_clearance = -100, v2_framing.fov = 90, v2_framing.dead_zone = 0.5;
    ABOUT(v2_slope_to(11.5, 10, v2_settle()), 0.5, 0.01);
    v2_framing.lens = AIMCAST_LENS_HORIZONTAL_FOV, v2_framing.aspect = 2;
    ABOUT(v2_slope_to(11.5, 10, v2_settle()), 0.25, 0.01);
    v2_framing.dead_zone = 1, v2_framing.screen_margin = 0.4;
    ABOUT(v2_slope_to(11.5, 10, v2_settle()), 0.3, 0.01);

    v2_framing.dead_zone = 0, v2_framing.max_look_up = 20;
    ABOUT(v2_settle().pitch, -20, 0.01);
    v2_framing.max_look_up = 80, v2_framing.feet_depth = 0.75, v2_framing.floor_clearance = 0.5;
    ABOUT(v2_settle().position.y, -0.25, 0.01);
    v2_framing.max_tilt = 5;
    const AimcastRigView view = v2_settle();
    ABOUT(view.tilt, -5, 0.01);
    NEAR(view.view_pitch, view.pitch + view.tilt);
    v2_framing.flags |= AIMCAST_RIG_ANGLES_ONLY;
    NEAR(v2_settle().tilt, 0);
}

// The target is so high that it and the pawn's knees fit on the screen only from far back.
static void v2_booms(void) {
    const AimcastEntity ball = v2_ball(0, 20, 8, 0.5);
    v2_cut(ball);
    v2_framing.max_boom = 6, v2_framing.pawn_weight = 1;
    ABOUT(v2_settle().wanted_boom, 6, 0.01);
    v2_framing.max_boom = 100;
    const double for_a_person = v2_settle().wanted_boom;
    v2_framing.pawn_height = 6;
    EXPECT(for_a_person > 10 && v2_settle().wanted_boom < for_a_person - 0.5);
    v2_framing.flags |= AIMCAST_RIG_ANGLES_ONLY;
    ABOUT(v2_settle().wanted_boom, 4, 0.01);
    v2_framing.flags = 0, v2_framing.pawn_weight = 0;
    ABOUT(v2_settle().wanted_boom, 4, 0.01);

    AimcastEntityDesc desc = v2_desc();
    desc.camera_distance = 7;
    v2_update(ball, desc, AIMCAST_UPDATE_CAMERA_DISTANCE);
    ABOUT(v2_settle().boom, 7, 0.01);
    OK(aimcast_lock_set(v2_world, &v2_followed, 0, AIMCAST_NO_LOCK_POINT));
    EXPECT(v2_frame(0.1).flags & AIMCAST_VIEW_BLENDING);
    const AimcastRigView view = v2_settle();
    EXPECT(view.mode == AIMCAST_STEER_IDLE && !(view.flags & AIMCAST_VIEW_BLENDING));
    NEAR(view.boom, 4);
}

static void tour_v2_rig(void) {
    v2_run(v2_rig_defaults);
    v2_run(v2_free_camera);
    v2_run(v2_collision);
    v2_run(v2_turning);
    v2_run(v2_pitching);
    v2_run(v2_booms);
}
