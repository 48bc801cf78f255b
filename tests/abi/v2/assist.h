// What the second release added to aim assist, with bullet magnetism and lead.

#include "stage.h"

static AimcastAssistSettings v2_help;

// The assist is at full strength within 11 degrees of the crosshair, but neither slows nor pulls.
static void v2_reset_assist(void) {
    OK(aimcast_assist_settings_init(v2_world, &v2_help, sizeof v2_help));
    v2_help.inner_zone = 0.1, v2_help.outer_zone = 0.2, v2_help.slowdown = v2_help.pull = 0;
}

static AimcastAssist v2_assist(void) {
    AimcastAssist assist;
    OK(aimcast_assist_aim(v2_world, &v2_camera, &v2_player, NULL, &v2_help, NULL, &assist, sizeof assist));
    return assist;
}

static void v2_assist_defaults(void) {
    AimcastAssistSettings usual;
    OK(aimcast_assist_settings_init(v2_world, &usual, sizeof usual));
    OK(aimcast_assist_settings_preset(v2_world, AIMCAST_PRESET_DEFAULT, &v2_help, sizeof v2_help));
    EXPECT(memcmp(&usual, &v2_help, sizeof usual) == 0);
    EXPECT(usual.flags == 0 && usual.tracking == 0 && usual.attraction == 0 && usual.stickiness == 0.25);
    EXPECT(usual.priority_weight == 0 && usual.range_fade == 0 && usual.range_fov == 0);
    EXPECT(usual.hip_strength == 1 && usual.aimed_strength == 1);
    EXPECT(usual.snap_angle == 0 && usual.snap_time == 0.15 && usual.bend_angle == 1);

    const AimcastEntity ball = v2_ball(0, 0, 5, 0.5);
    for (uint32_t each = AIMCAST_PRESET_MELEE; each <= AIMCAST_PRESET_TOP_DOWN; each++) {
        OK(aimcast_assist_settings_preset(v2_world, each, &v2_help, sizeof v2_help));
        EXPECT(v2_assist().entity == ball);
    }
}

static void v2_strength(void) {
    const AimcastEntity ball = v2_ball(0, 0, 10, 1);
    v2_reset_assist();
    EXPECT(v2_distance(v2_assist().aim_point, v2_point(0, 0, 10)) < 1.001);
    AT(v2_assist().aim_direction, 0, 0, 1);
    v2_help.hip_strength = 0.25, v2_help.aimed_strength = 0.75;
    NEAR(v2_assist().strength, 0.25);
    v2_player.aiming = 1;
    NEAR(v2_assist().strength, 0.75);

    // The ball is 9 m away.
    v2_reset_assist();
    v2_help.max_distance = 12, v2_help.range_fade = 0.2;
    NEAR(v2_assist().strength, 1);
    v2_help.range_fade = 0.5;
    EXPECT(v2_assist().strength > 0.1 && v2_assist().strength < 0.9);

    // This lens magnifies twice as much as one of 90 degrees.
    v2_camera.fov = 2 * v2_angle(1, 2), v2_help.max_distance = 5;
    EXPECT(v2_assist().entity == 0);
    v2_help.range_fov = 90;
    EXPECT(v2_assist().entity == ball);
    v2_help.max_distance = 4;
    EXPECT(v2_assist().entity == 0);
}

static void v2_choosing(void) {
    const AimcastEntity nearer = v2_ball(-0.6, 0, 10, 0.25), other = v2_ball(0.8, 0, 10, 0.25);
    AimcastEntityDesc desc = v2_desc();
    desc.priority = 1;
    v2_update(other, desc, AIMCAST_UPDATE_PRIORITY);
    v2_reset_assist();
    v2_player.favorite = other, v2_help.stickiness = 0;
    EXPECT(v2_assist().entity == nearer);
    v2_help.stickiness = 0.5;
    EXPECT(v2_assist().entity == other);
    v2_help.stickiness = 0, v2_help.priority_weight = 5;
    EXPECT(v2_assist().entity == other);

    v2_place(nearer, 0, 10, 10), v2_place(other, 0, 0, -10);
    v2_player.aim_direction = v2_point(0, 0, 1), v2_camera.fov = 120;
    EXPECT(v2_assist().entity == 0);
    v2_help.flags = AIMCAST_ASSIST_PLANAR;
    EXPECT(v2_assist().entity == nearer);
}

static void v2_tracking_and_pull(void) {
    const AimcastEntity ball = v2_ball(0, 0, 10, 0.25);
    v2_reset_assist();
    v2_help.tracking = 0.5, v2_player.movement = 1;
    // In this frame the ball has come 0.1 m to the right, and 0.2 m up.
    v2_move(ball, v2_point(0, 0, 10), v2_point(1, 2, 0));
    const AimcastAssist assist = v2_assist();
    ABOUT(assist.tracking_yaw, 0.5 * v2_angle(0.1, 10), 0.02);
    ABOUT(assist.tracking_pitch, -0.5 * v2_angle(0.2, 10), 0.02);
    NEAR(assist.look_yaw, assist.tracking_yaw);
    v2_player.velocity = v2_point(1, 2, 0);
    NEAR(v2_assist().tracking_yaw, 0);

    v2_place(ball, 0.2, 0, 10);
    v2_help.tracking = 0, v2_help.pull = 4;
    EXPECT(v2_assist().pull_yaw > 0.01);
    v2_help.flags = AIMCAST_ASSIST_FREE_ON_BODY;
    NEAR(v2_assist().pull_yaw, 0);
}

// The ball is 0.2 degrees in radius, so any point of it will do as the goal.
static void v2_snap_and_attraction(void) {
    const double yaw = v2_angle(1, 15), pitch = -v2_angle(0.5, 15);
    v2_ball(1, 0.5, 15, 0.05);
    v2_reset_assist();
    v2_help.attraction = 0.5;
    AimcastAssist assist = v2_assist();
    ABOUT(v2_angle(assist.aim_direction.x, assist.aim_direction.z), yaw / 2, 0.1);
    NEAR(assist.look_yaw, 0);

    v2_help.attraction = 0, v2_help.snap_angle = 5, v2_help.snap_time = 0.1;
    NEAR(v2_assist().snap_yaw, 0);
    v2_player.aiming = 1, v2_player.aiming_time = 0.1;
    assist = v2_assist();
    ABOUT(assist.snap_yaw, yaw, 0.2);
    ABOUT(assist.snap_pitch, pitch, 0.2);
    NEAR(assist.look_pitch, assist.snap_pitch);
    v2_help.snap_time = 1;
    EXPECT(v2_assist().snap_yaw > 0 && v2_assist().snap_yaw < yaw / 2);
    v2_player.aiming_time = 2;
    NEAR(v2_assist().snap_yaw, 0);
    v2_player.aiming_time = 0.1, v2_help.snap_angle = 3;
    NEAR(v2_assist().snap_yaw, 0);
}

static void v2_magnetism(void) {
    const AimcastPart parts[] = {v2_sphere(0.1), v2_sphere(0.5)};
    const AimcastEntity ball = v2_add(v2_desc(), v2_point(1, 0, 10), parts, 2);
    const double to_edge = v2_angle(1, 10) - v2_degrees(asin(0.5 / sqrt(101)));
    AimcastBend bend;
    v2_reset_assist();
    v2_help.bend_angle = 2.5;
    OK(aimcast_assist_bend(v2_world, &V2_AHEAD, NULL, &v2_help, NULL, &bend, sizeof bend));
    EXPECT(bend.entity == 0 && bend.angle == 0);
    AT(bend.direction, 0, 0, 1);

    v2_help.bend_angle = 4;
    OK(aimcast_assist_bend(v2_world, &V2_AHEAD, NULL, &v2_help, NULL, &bend, sizeof bend));
    EXPECT(bend.entity == ball && bend.user_data == 7 && bend.part == 1);
    ABOUT(bend.angle, to_edge, 0.1);
    ABOUT(v2_angle(bend.direction.x, bend.direction.z), to_edge, 0.1);
    const AimcastHit hit = v2_cast((AimcastRay){V2_AHEAD.origin, bend.direction, 100});
    EXPECT(hit.entity == ball && v2_distance(hit.point, bend.point) < 1e-3);
}

static AimcastLead v2_solve(const AimcastLeadDesc *shot) {
    AimcastLead lead;
    OK(aimcast_lead_solve(v2_world, shot, &lead, sizeof lead));
    return lead;
}

static void v2_lead(void) {
    AimcastLeadDesc shot;
    OK(aimcast_lead_desc_init(v2_world, &shot, sizeof shot));
    EXPECT(shot.arc == AIMCAST_ARC_LOW && shot.speed == 40 && shot.max_time == INFINITY);
    EXPECT(shot.entity == 0 && shot.lock_point == AIMCAST_NO_LOCK_POINT);

    // The shot, the target's path and the first line between them make a 3-4-5 triangle.
    shot.speed = 5, shot.origin.y = 1, shot.target_position = v2_point(0, 1, 12), shot.target_velocity.x = 3;
    AimcastLead lead = v2_solve(&shot);
    EXPECT(lead.is_in_range);
    ABOUT(lead.time, 3, 1e-6);
    AT(lead.direction, 0.6, 0, 0.8);
    AT(lead.point, 9, 1, 12);
    shot.max_time = 2.5;
    EXPECT(!v2_solve(&shot).is_in_range);
    shot.inherited_velocity.x = 3;
    lead = v2_solve(&shot);
    AT(lead.direction, 0, 0, 1);
    AT(lead.velocity, 3, 0, 5);

    const AimcastLockPoint head = {.offset = {0, 1, 0}};
    shot.entity = v2_ball(0, 0, 0, 0.5);
    v2_set_points(shot.entity, &head, 1);
    v2_move(shot.entity, v2_point(0, 1, 10), v2_point(3, 0, 0));
    AT(v2_solve(&shot).point, 6, 1, 10);
    shot.lock_point = 0;
    ABOUT(v2_solve(&shot).point.y, 2, 1e-6);

    // The range is speed * speed * sin(2 * angle) / gravity, so the angles are 15 and 75 degrees.
    OK(aimcast_lead_desc_init(v2_world, &shot, sizeof shot));
    shot.speed = 20, shot.gravity.y = -10, shot.target_position.z = 20;
    lead = v2_solve(&shot);
    ABOUT(v2_angle(lead.direction.y, lead.direction.z), 15, 1e-6);
    shot.arc = AIMCAST_ARC_HIGH;
    lead = v2_solve(&shot);
    ABOUT(v2_angle(lead.direction.y, lead.direction.z), 75, 1e-6);
}

static void tour_v2_assist(void) {
    v2_run(v2_assist_defaults);
    v2_run(v2_strength);
    v2_run(v2_choosing);
    v2_run(v2_tracking_and_pull);
    v2_run(v2_snap_and_attraction);
    v2_run(v2_magnetism);
    v2_run(v2_lead);
}
