// What the second release added to lock-on.

#include "stage.h"

static AimcastLockSettings v2_rules;
static AimcastLock v2_lock;

static void v2_reset_lock(void) {
    OK(aimcast_lock_settings_init(v2_world, &v2_rules, sizeof v2_rules));
    v2_rules.switch_delay = 0;
    memset(&v2_lock, 0, sizeof v2_lock);
}

static AimcastLockReport v2_press(uint32_t actions) {
    AimcastLockReport report;
    v2_player.actions = actions;
    OK(aimcast_lock_update(v2_world, &v2_camera, &v2_player, NULL, &v2_rules, NULL, &v2_lock, &report, sizeof report));
    return report;
}

static AimcastCandidate v2_judge(const AimcastCamera *camera, AimcastEntity entity) {
    AimcastCandidate candidate;
    OK(aimcast_lock_check(v2_world, camera, &v2_player, NULL, &v2_rules, NULL, entity, AIMCAST_CHECK_CAPTURE,
                          &candidate, sizeof candidate));
    return candidate;
}

static void v2_lock_presets(void) {
    const uint32_t presets[] = {AIMCAST_PRESET_MELEE, AIMCAST_PRESET_SHOOTER, AIMCAST_PRESET_TOP_DOWN};
    const AimcastEntity ball = v2_ball(0, 0, 5, 0.5);
    AimcastLockSettings usual, preset;
    OK(aimcast_lock_settings_init(v2_world, &usual, sizeof usual));
    OK(aimcast_lock_settings_preset(v2_world, AIMCAST_PRESET_DEFAULT, &preset, sizeof preset));
    EXPECT(memcmp(&usual, &preset, sizeof usual) == 0);
    EXPECT(usual.sight_shape == AIMCAST_BLOCK_SHAPE_VISUAL && usual.locked_look == AIMCAST_LOOK_SWITCHES);
    EXPECT(usual.close_distance == 0 && usual.nearness_weight == 6 && usual.pitch_weight == 0.15);
    EXPECT(v2_player.target == 0 && v2_player.target_lock_point == AIMCAST_NO_LOCK_POINT);

    // However a preset is tuned, it takes a lone enemy that is near and dead ahead.
    for (size_t i = 0; i < COUNT(presets); i++) {
        v2_reset_lock();
        OK(aimcast_lock_settings_preset(v2_world, presets[i], &v2_rules, sizeof v2_rules));
        EXPECT(v2_press(AIMCAST_ACTION_LOCK).entity == ball);
    }
}

// Three balls in a row. The middle one has lock points at its centre, above that and below it.
static void v2_buttons(void) {
    const AimcastLockPoint points[] = {{.offset = {0, 0, 0}}, {.offset = {0, 0.4, 0}}, {.offset = {0, -0.4, 0}}};
    const AimcastEntity left = v2_ball(-3, 0, 10, 0.5), middle = v2_ball(0, 0, 10, 0.5), right = v2_ball(3, 0, 10, 0.5);
    v2_set_points(middle, points, 3);
    v2_reset_lock();
    EXPECT(v2_press(AIMCAST_ACTION_NEXT).entity == middle);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_UP).lock_point == 1);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_DOWN).lock_point == 0);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_LEFT).entity == left);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_RIGHT).entity == middle);
    EXPECT(v2_press(AIMCAST_ACTION_NEXT).entity == right);
    EXPECT(v2_press(AIMCAST_ACTION_NEXT).entity == left);
    AimcastLockReport report = v2_press(AIMCAST_ACTION_PREVIOUS);
    EXPECT(report.entity == right && report.event == AIMCAST_EVENT_SWITCHED);
    EXPECT(report.action == AIMCAST_ACTION_PREVIOUS);
    NEAR(report.bearing, v2_angle(3, 10));
    AT(report.aim_point, 3, 0, 10);
    EXPECT(v2_press(0).action == 0);

    v2_player.target = middle, v2_player.target_lock_point = 2;
    report = v2_press(AIMCAST_ACTION_LOCK_TO);
    EXPECT(report.entity == middle && report.lock_point == 2 && report.action == AIMCAST_ACTION_LOCK_TO);
    v2_player.target = v2_ball(0, 9, 90, 1), v2_player.target_lock_point = AIMCAST_NO_LOCK_POINT;
    report = v2_press(AIMCAST_ACTION_LOCK_TO);
    EXPECT(report.entity == middle && report.event == AIMCAST_EVENT_FAILED && report.reason == AIMCAST_REASON_TOO_FAR);

    v2_player.actions = AIMCAST_ACTION_INTERRUPT;
    OK(aimcast_lock_update(v2_world, NULL, &v2_player, NULL, NULL, NULL, &v2_lock, &report, sizeof report));
    EXPECT(report.event == AIMCAST_EVENT_RELEASED && report.reason == AIMCAST_REASON_INTERRUPTED);
    EXPECT(report.entity == 0 && report.previous == middle && v2_lock.entity == 0);
}

// Locks on, and pushes the stick to the right while looking 2 degrees right and 1 down.
static AimcastLockReport v2_push(uint32_t locked_look) {
    v2_reset_lock();
    v2_rules.locked_look = locked_look;
    v2_player.stick.x = 0;
    v2_press(AIMCAST_ACTION_LOCK);
    v2_player.stick.x = 1, v2_player.look_yaw = 2, v2_player.look_pitch = 1;
    return v2_press(0);
}

// Locks on, and moves the mouse 20 degrees to the right in 20 frames of slow motion.
static AimcastEntity v2_drift(double real_dt) {
    v2_reset_lock();
    v2_player.stick.x = v2_player.mouse.x = 0, v2_player.dt = 0.001, v2_player.real_dt = real_dt;
    v2_press(AIMCAST_ACTION_LOCK);
    v2_player.mouse.x = 1;
    for (int frame = 0; frame < 20; frame++) v2_press(0);
    return v2_lock.entity;
}

static void v2_looking(void) {
    const AimcastEntity middle = v2_ball(0, 0, 10, 0.5), right = v2_ball(3, 0, 10, 0.5);
    AimcastLockReport report = v2_push(AIMCAST_LOOK_SWITCHES);
    EXPECT(report.entity == right && report.look_yaw == 0 && report.look_pitch == 0 && report.action == 0);
    report = v2_push(AIMCAST_LOOK_FREE);
    EXPECT(report.entity == middle && report.look_yaw == 2 && report.look_pitch == 1);
    report = v2_push(AIMCAST_LOOK_RELEASES);
    EXPECT(report.entity == 0 && report.event == AIMCAST_EVENT_RELEASED);
    report = v2_push(AIMCAST_LOOK_IGNORED);
    EXPECT(report.entity == middle && report.look_yaw == 0);
    EXPECT(v2_drift(0) == right);
    EXPECT(v2_drift(1) == middle);
}

// The second ball is far above the first on the screen, and only a little to the right of it by bearing.
static void v2_switching_by_bearing(void) {
    const AimcastEntity low = v2_ball(0, 0, 10, 0.5), high = v2_ball(1, 6, 10, 0.5);
    v2_reset_lock();
    v2_press(AIMCAST_ACTION_LOCK);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_RIGHT).entity == low);
    v2_rules.flags = AIMCAST_LOCK_SWITCH_BY_BEARING;
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_UP).entity == low);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_RIGHT).entity == high);
    EXPECT(v2_press(AIMCAST_ACTION_SWITCH_LEFT).entity == low);
}

static void v2_own_aim(void) {
    const AimcastEntity right = v2_ball(10, 0, 3, 0.5), high = v2_ball(0, 10, 5, 0.5);
    v2_reset_lock();
    v2_player.aim_direction = v2_point(1, 0, 0), v2_player.aim_offset = v2_point(0, 0, 3);
    EXPECT(v2_judge(NULL, right).reason == AIMCAST_REASON_NONE);
    NEAR(v2_judge(NULL, right).angle, 0);

    v2_player.aim_direction = v2_point(0, 0, 1), v2_player.aim_offset = v2_point(0, 0, 0);
    EXPECT(v2_judge(NULL, high).reason == AIMCAST_REASON_OUTSIDE);
    v2_rules.flags = AIMCAST_LOCK_PLANAR;
    EXPECT(v2_judge(NULL, high).reason == AIMCAST_REASON_NONE);
    NEAR(v2_judge(NULL, high).angle, 0);
    v2_player.plane_normal = v2_point(1, 0, 0);
    EXPECT(v2_judge(NULL, high).reason == AIMCAST_REASON_OUTSIDE);
    EXPECT(v2_judge(NULL, right).reason == AIMCAST_REASON_NONE);
}

static void v2_rankings(void) {
    const AimcastEntity level = v2_ball(3, 0, 4, 0.4), high = v2_ball(0, 3, 10, 1), behind = v2_ball(0, 0, -2, 0.5);
    const double to_edge = v2_angle(3, 4) - v2_degrees(asin(0.4 / 5));
    v2_reset_lock();
    v2_rules.rank = AIMCAST_RANK_MELEE, v2_rules.nearness_weight = 3, v2_rules.pitch_weight = 0.5;
    ABOUT(v2_judge(&v2_camera, level).score, to_edge + 3 * log(4.6), 0.01);
    ABOUT(v2_judge(&v2_camera, high).angle, 0.5 * v2_angle(2, 10), 0.25);
    v2_rules.rank = AIMCAST_RANK_TOP_DOWN;
    ABOUT(v2_judge(&v2_camera, level).angle, v2_angle(3, 4), 0.01);
    ABOUT(v2_judge(&v2_camera, high).angle, 0, 0.01);

    EXPECT(v2_judge(&v2_camera, behind).reason != AIMCAST_REASON_NONE);
    v2_rules.close_distance = 2;
    EXPECT(v2_judge(&v2_camera, behind).reason == AIMCAST_REASON_NONE);
}

// An animation has taken the ball's only part a quarter of a metre to the right.
static void v2_previews_and_anchors(void) {
    const AimcastEntity ball = v2_ball(0, 0, 10, 1);
    AimcastMarker marker;
    v2_pose(ball, 0.25);
    v2_reset_lock();
    EXPECT(v2_press(0).preview == 0);
    v2_rules.flags = AIMCAST_LOCK_PREVIEW;
    AimcastLockReport report = v2_press(0);
    EXPECT(report.entity == 0 && report.preview == ball && report.preview_user_data == 7);
    EXPECT(report.preview_lock_point == AIMCAST_NO_LOCK_POINT);
    AT(report.preview_position, 0.25, 0, 10);

    v2_rules.flags |= AIMCAST_LOCK_STEADY_ANCHOR;
    EXPECT(v2_press(0).preview_lock_point == AIMCAST_ANCHOR_POINT);
    report = v2_press(AIMCAST_ACTION_LOCK);
    EXPECT(report.entity == ball && report.lock_point == AIMCAST_ANCHOR_POINT && report.preview == 0);
    AT(report.position, 0, 0, 10);
    OK(aimcast_lock_marker(v2_world, &v2_camera, ball, AIMCAST_ANCHOR_POINT, 0, &marker, sizeof marker));
    AT(marker.position, 0, 0, 10);
}

static void v2_cover(void) {
    const AimcastEntity ball = v2_ball(0, 0, 10, 1);
    v2_reset_lock();
    OK(aimcast_block_register_vanilla(v2_world, 1, "glass"));
    for (int i = 0; i < 4; i++) OK(aimcast_cell_set(v2_world, &(AimcastCell){i % 2 - 1, i / 2 - 1, 2}, 1));
    v2_rules.sight_shape = AIMCAST_BLOCK_SHAPE_OUTLINE;
    EXPECT(v2_judge(&v2_camera, ball).reason == AIMCAST_REASON_HIDDEN);
    v2_rules.sight_shape = AIMCAST_BLOCK_SHAPE_VISUAL;
    AT(v2_judge(&v2_camera, ball).aim_point, 0, 0, 10);

    // The wall hides all that is left of x = 0.01 z, and so the ball's centre.
    v2_wall(v2_point(-1.95, 0, 5), v2_point(2, 2, 0));
    const AimcastVec3 points[] = {v2_judge(&v2_camera, ball).aim_point, v2_press(AIMCAST_ACTION_LOCK).aim_point};
    for (int i = 0; i < 2; i++) {
        EXPECT(points[i].x > 0.01 * points[i].z && v2_distance(points[i], v2_point(0, 0, 10)) < 1.001);
    }
}

// The one enemy in view ranks behind 1,100 hidden ones. A search that gives up on it has to say so.
static void v2_crowd(void) {
    const AimcastPart part = v2_sphere(0.1);
    const AimcastEntity shown = v2_ball(5, 0, 10, 0.5);
    v2_wall(v2_point(0, 0, 5), v2_point(1, 1, 0.1));
    for (int i = 0; i < 1100; i++) v2_add(v2_desc(), v2_point(0, 0, 10 + i * 0.001), &part, 1);
    v2_reset_lock();
    const AimcastLockReport report = v2_press(AIMCAST_ACTION_LOCK);
    EXPECT(report.entity == (report.flags & AIMCAST_REPORT_TRUNCATED ? 0 : shown));
}

static void tour_v2_lock(void) {
    v2_run(v2_lock_presets);
    v2_run(v2_buttons);
    v2_run(v2_looking);
    v2_run(v2_switching_by_bearing);
    v2_run(v2_own_aim);
    v2_run(v2_rankings);
    v2_run(v2_previews_and_anchors);
    v2_run(v2_cover);
    v2_run(v2_crowd);
}
