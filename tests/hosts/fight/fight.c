// Plays one fight through the C functions with the melee preset, and prints it as a tape: what a host has to do, and
// what must then happen. Each engine's tests replay the tape through their binding. README.md describes its lines.

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "aimcast.h"

#define TRY(call) succeed((call), #call)

// A float holds this time exactly, and positions are rounded to 1/1024 m for the same reason.
#define DT (1.0 / 64)
#define GRID 1024.0

enum { LEFT, MIDDLE, RIGHT, BOSS, STRAY, WALL, ACTORS };
static const char *const NAMES[ACTORS] = {"left", "middle", "right", "boss", "stray", "wall"};

static AimcastWorld world;
static AimcastEntity entities[ACTORS];
static AimcastCamera camera;
static AimcastPlayer player;
static AimcastLockSettings rules;
static AimcastRigSettings framing;
static AimcastLock lock;
static AimcastLockReport report;
static AimcastRig rig;

static void succeed(AimcastStatus status, const char *call) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (status == AIMCAST_OK) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "%s: %s\n", call, message);
    exit(1);
}

static const char *name_of(AimcastEntity entity, uint64_t user_data) { return entity ? NAMES[user_data] : "-"; }

static AimcastVec3 announce_move(const char *name, double x, double y, double z) {
    AimcastVec3 place = {round(x * GRID) / GRID, round(y * GRID) / GRID, round(z * GRID) / GRID};
    printf("move %s %.10f %.10f %.10f\n", name, place.x, place.y, place.z);
    return place;
}

static void move(int actor, double x, double y, double z) {
    AimcastEntityMove to = {0};
    to.entity = entities[actor];
    to.position = announce_move(NAMES[actor], x, y, z);
    to.rotation.w = 1;
    TRY(aimcast_entity_move(world, &to, 1, sizeof to));
}

static void move_pawn(double x, double z) { player.position = announce_move("pawn", x, 0, z); }

static void add(int actor, AimcastShape shape, uint32_t flags, const AimcastLockPoint *points, size_t point_count) {
    AimcastPart part;
    AimcastEntityDesc desc;
    TRY(aimcast_part_init(&part, sizeof part));
    TRY(aimcast_entity_desc_init(&desc, sizeof desc));
    part.shape = shape;
    desc.user_data = (uint64_t)actor;
    desc.flags = flags;
    desc.parts = &part;
    desc.part_count = 1;
    desc.part_size = sizeof part;
    desc.points = points;
    desc.point_count = point_count;
    desc.point_size = sizeof *points;
    TRY(aimcast_entity_add(world, &desc, 1, sizeof desc, &entities[actor]));
}

// An upright capsule, with lock points at the heights `low` and `high` unless they are 0. The lower is preferred.
static void spawn(int actor, double radius, double height, double low, double high) {
    AimcastVec3 a = {0, radius, 0}, b = {0, height - radius, 0};
    AimcastLockPoint points[2] = {{{0, low, 0}, 5, 0, 0}, {{0, high, 0}, 0, 0, 0}};
    size_t count = (size_t)(low > 0) + (size_t)(high > 0);
    AimcastShape shape;
    printf("spawn %s %g %g", NAMES[actor], radius, height);
    for (size_t i = 0; i < count; i++) printf(" %g %g", points[i].offset.y, points[i].priority);
    printf("\n");
    TRY(aimcast_shape_create_capsule(world, &a, &b, radius, &shape));
    add(actor, shape, AIMCAST_ENTITY_TARGETABLE, points, count);
}

static void build_wall(double x, double y, double z) {
    AimcastVec3 center = {0, 0, 0}, half = {x, y, z};
    AimcastShape shape;
    printf("wall %s %g %g %g\n", NAMES[WALL], x, y, z);
    TRY(aimcast_shape_create_box(world, &center, &half, &shape));
    add(WALL, shape, AIMCAST_ENTITY_BLOCKS_SIGHT, NULL, 0);
}

static void destroy(int actor) {
    printf("remove %s\n", NAMES[actor]);
    TRY(aimcast_entity_remove(world, &entities[actor], 1));
}

static void press(const char *button, uint32_t action) {
    printf("press %s\n", button);
    player.actions = action;
}

static void lock_to(int actor) {
    printf("lock %s\n", NAMES[actor]);
    player.actions = AIMCAST_ACTION_LOCK_TO;
    player.target = entities[actor];
}

static void look(double yaw, double pitch) {
    printf("look %g %g\n", yaw, pitch);
    player.look_yaw = player.mouse.x = yaw;
    player.look_pitch = pitch;
    player.mouse.y = -pitch;
}

static void push(double x, double y) {
    printf("stick %g %g\n", x, y);
    player.stick.x = x;
    player.stick.y = y;
}

static void print_event(void) {
    const char *target = name_of(report.entity, report.user_data);
    const char *reason = report.reason == AIMCAST_REASON_REQUESTED     ? "requested"
                         : report.reason == AIMCAST_REASON_TOO_FAR     ? "too_far"
                         : report.reason == AIMCAST_REASON_HIDDEN      ? "hidden"
                         : report.reason == AIMCAST_REASON_REMOVED     ? "removed"
                         : report.reason == AIMCAST_REASON_NO_TARGET   ? "no_target"
                         : report.reason == AIMCAST_REASON_INTERRUPTED ? "interrupted"
                                                                       : "other";
    if (report.event == AIMCAST_EVENT_LOCKED) printf("event locked %s\n", target);
    if (report.event == AIMCAST_EVENT_SWITCHED) printf("event switched %s\n", target);
    if (report.event == AIMCAST_EVENT_RELEASED) printf("event released %s\n", reason);
    if (report.event == AIMCAST_EVENT_FAILED) printf("event failed %s\n", reason);
}

// One frame: the lock goes by the last frame's camera, and then the camera moves.
static void tick(void) {
    AimcastRigView view;
    AimcastVec2 centered = {0, 0};
    TRY(aimcast_lock_update(world, &camera, &player, NULL, &rules, NULL, &lock, &report, sizeof report));
    player.yaw += report.look_yaw;
    player.pitch += report.look_pitch;
    TRY(aimcast_rig_update(world, &player, &lock, &framing, &rig, &view, sizeof view));
    player.yaw = view.yaw;
    player.pitch = view.pitch;
    camera.position = view.position;
    TRY(aimcast_camera_set_angles(world, &camera, view.yaw, view.view_pitch, 0));

    print_event();
    printf("tick %g %s %d %.6f %.6f %.6f %.6f %.6f\n", DT, name_of(report.entity, report.user_data),
           report.lock_point >= AIMCAST_ANCHOR_POINT ? -1 : (int)report.lock_point, view.yaw, view.pitch, view.tilt,
           view.wanted_boom, report.bearing);
    player.actions = 0;
    player.look_yaw = player.look_pitch = 0;
    player.mouse = player.stick = centered;
}

static void run(int frames) {
    while (frames-- > 0) tick();
}

static void expect_preview(void) { printf("preview %s\n", name_of(report.preview, report.preview_user_data)); }

static void set_up(void) {
    AimcastWorldDesc desc;
    TRY(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNITY));
    TRY(aimcast_world_create(&desc, &world));
    TRY(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_UNITY));
    TRY(aimcast_player_init(&player, sizeof player));
    TRY(aimcast_lock_settings_preset(world, AIMCAST_PRESET_MELEE, &rules, sizeof rules));
    TRY(aimcast_rig_settings_preset(world, AIMCAST_PRESET_MELEE, &framing, sizeof framing));
    camera.fov = framing.fov = 50;
    framing.flags = 0;
    framing.aspect = camera.viewport_size.x / camera.viewport_size.y;
    framing.boom = 4;
    framing.pivot_half_life = 0;
    framing.pawn_height = 1.75;
    framing.pawn_radius = 0.375;
    player.dt = DT;
    player.pivot_offset.y = 1.5;
    player.facing.z = 1;
    printf("camera %g %g %g %g %g\n", camera.fov, camera.viewport_size.x, camera.viewport_size.y, framing.boom,
           player.pivot_offset.y);
    printf("pawn %g %g\n", framing.pawn_height, framing.pawn_radius);
    move_pawn(0, 0);
    run(2);
}

// The player looks about, locks on, and switches in every way.
static void choose(void) {
    spawn(LEFT, 0.375, 1.75, 1.25, 0);
    move(LEFT, -3, 0, 6);
    spawn(MIDDLE, 0.375, 1.75, 1.25, 0);
    move(MIDDLE, 0.5, 0, 5);
    spawn(RIGHT, 0.375, 1.75, 0, 0);
    move(RIGHT, 3.5, 0, 6);
    for (int frame = 0; frame < 16; frame++) {
        look(0.25, 0.5);
        tick();
    }
    run(16);
    expect_preview();
    press("toggle", AIMCAST_ACTION_TOGGLE);
    run(48);
    look(20, 0);
    run(48);
    // The second press comes well within the switch delay.
    press("left", AIMCAST_ACTION_SWITCH_LEFT);
    run(2);
    press("left", AIMCAST_ACTION_SWITCH_LEFT);
    run(48);
    press("left", AIMCAST_ACTION_SWITCH_LEFT);
    run(16);
    for (int frame = 0; frame < 48; frame++) {
        push(1, 0);
        tick();
    }
}

// The pawn circles its target, which then dies, and the next one hides.
static void hold(void) {
    for (int frame = 1; frame <= 64; frame++) {
        move_pawn(0.5 - 0.5 * cos(frame / 64.0) + 2 * sin(frame / 64.0), 2 - 2 * cos(frame / 64.0));
        tick();
    }
    destroy(LEFT);
    run(16);
    destroy(MIDDLE);
    run(64);
    build_wall(8, 8, 0.125);
    move(WALL, 0, 0, 4);
    run(112);
    destroy(WALL);
    destroy(RIGHT);
    run(16);
}

// A boss with two lock points leaps over the pawn, and flees.
static void fight_boss(void) {
    spawn(BOSS, 1.25, 6, 2, 5);
    move(BOSS, 1, 0, 9);
    spawn(STRAY, 0.375, 1.75, 1.25, 0);
    move(STRAY, 40, 0, 0);
    run(2);
    lock_to(STRAY);
    run(2);
    lock_to(BOSS);
    run(48);
    press("up", AIMCAST_ACTION_SWITCH_UP);
    run(48);
    for (int frame = 1; frame <= 96; frame++) {
        double done = frame / 96.0;
        move(BOSS, 1, 20 * done * (1 - done), 9 - 16 * done);
        tick();
    }
    run(64);
    move(STRAY, -2, 0, -6);
    run(2);
    press("next", AIMCAST_ACTION_NEXT);
    run(32);
    press("previous", AIMCAST_ACTION_PREVIOUS);
    run(32);
    move(BOSS, 1, 0, -60);
    run(64);
}

// The player lets go, the game does, and a lock that finds nothing recentres the view.
static void let_go(void) {
    lock_to(STRAY);
    run(16);
    press("toggle", AIMCAST_ACTION_TOGGLE);
    run(16);
    press("toggle", AIMCAST_ACTION_TOGGLE);
    run(16);
    press("release", AIMCAST_ACTION_INTERRUPT);
    run(16);
    destroy(STRAY);
    run(2);
    expect_preview();
    press("toggle", AIMCAST_ACTION_TOGGLE);
    run(32);
    // A flick ends the recentring. Left to run out, it would end a frame sooner in a host whose buttons act at once.
    look(-20, 0);
    run(64);
}

int main(void) {
    set_up();
    choose();
    hold();
    fight_boss();
    let_go();
    TRY(aimcast_world_destroy(world));
    return 0;
}
