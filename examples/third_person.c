// A souls-like loop in C, from the melee preset: preview, lock on, strafe, switch, and a lagging camera that frames the
// fight. `play_frame` has the calls in their order. A script stands in for the controller, and text for the screen.
//
//     cargo build --release
//     cc examples/third_person.c -Iinclude -Ltarget/release -laimcast -lm -o target/third_person
//     LD_LIBRARY_PATH=target/release target/third_person

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "aimcast.h"

enum { FRAMES_PER_SECOND = 60, SECONDS = 14 };

// An entity's user data is its place in these arrays.
enum { HERO, SOLDIER, ARCHER, GIANT, ACTORS };
static const char *const NAMES[ACTORS] = {"hero", "soldier", "archer", "giant"};

static const double RADIANS_PER_DEGREE = 3.14159265358979323846 / 180;
static const double RUN_SPEED = 3.5;  // Metres a second.
static const double LOOK_SPEED = 150; // Degrees a second, with the stick fully over.

typedef struct Pad {
    AimcastVec2 move, look; // With x right and y up.
    int lock_pressed, attack_pressed;
} Pad;

typedef struct Game {
    AimcastWorld world;
    AimcastEntity actors[ACTORS]; // 0 once an actor is dead.
    AimcastVec3 positions[ACTORS];

    // One of each for every player.
    AimcastPlayer player;
    AimcastLockSettings lock_settings;
    AimcastRigSettings rig_settings;
    AimcastLock lock;
    AimcastRig rig;
    AimcastCamera camera;
    AimcastLockReport report;
    AimcastRigView view;
} Game;

static void check(AimcastStatus status) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (status == AIMCAST_OK) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "aimcast: %s\n", message);
    exit(1);
}

static AimcastVec3 heading(double yaw) {
    return (AimcastVec3){sin(yaw * RADIANS_PER_DEGREE), 0, cos(yaw * RADIANS_PER_DEGREE)};
}

// Adds a body of one shape, and hands the shape over to it.
static AimcastEntity add_body(AimcastWorld world, AimcastShape shape, AimcastEntityDesc desc) {
    AimcastPart part;
    AimcastEntity entity;
    check(aimcast_part_init(&part, sizeof part));
    part.shape = shape;
    desc.parts = &part;
    desc.part_count = 1;
    desc.part_size = sizeof part;
    check(aimcast_entity_add(world, &desc, 1, sizeof desc, &entity));
    check(aimcast_shape_release(world, shape));
    return entity;
}

// Scenery hides targets and stops the camera.
static void add_scenery(AimcastWorld world, AimcastVec3 center, AimcastVec3 half_extents) {
    AimcastShape box;
    AimcastEntityDesc desc;
    check(aimcast_shape_create_box(world, &center, &half_extents, &box));
    check(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.flags = AIMCAST_ENTITY_BLOCKS_SIGHT;
    add_body(world, box, desc);
}

static void add_actor(Game *game, int actor, AimcastVec3 feet, double height) {
    double radius = height / 6;
    AimcastShape capsule;
    AimcastVec3 low = {0, radius, 0}, high = {0, height - radius, 0};
    check(aimcast_shape_create_capsule(game->world, &low, &high, radius, &capsule));

    AimcastLockPoint chest = {.offset = {0, 0.7 * height, 0}};
    AimcastEntityDesc desc;
    check(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.position = game->positions[actor] = feet;
    desc.user_data = (uint64_t)actor;
    desc.points = &chest;
    desc.point_count = 1;
    desc.point_size = sizeof chest;
    if (actor == HERO) desc.flags = AIMCAST_ENTITY_PICKABLE; // The hero is no target, so the lock needs no filter.
    if (actor == GIANT) desc.camera_distance = 7;
    game->actors[actor] = add_body(game->world, capsule, desc);
}

static void load_level(Game *game) {
    AimcastWorldDesc desc; // Metres, with +y up. At yaw 0, +z is ahead and +x to the right. Positive pitch looks down.
    check(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNITY));
    check(aimcast_world_create(&desc, &game->world));

    add_scenery(game->world, (AimcastVec3){0, -0.5, 0}, (AimcastVec3){40, 0.5, 40}); // The floor.
    add_scenery(game->world, (AimcastVec3){0, 2, -2.5}, (AimcastVec3){2, 2, 0.5});   // A wall at the hero's back.
    add_actor(game, HERO, (AimcastVec3){0, 0, 0}, 1.8);
    add_actor(game, SOLDIER, (AimcastVec3){0.5, 0, 9}, 1.8);
    add_actor(game, ARCHER, (AimcastVec3){7, 0, 13}, 1.8);
    add_actor(game, GIANT, (AimcastVec3){4, 0, 22}, 5);
}

static void set_up_player(Game *game) {
    check(aimcast_player_init(&game->player, sizeof game->player));
    game->player.pivot_offset.y = 1.5; // The camera orbits the hero's shoulders.
    game->player.facing = heading(0);
    game->player.pitch = 10;

    check(aimcast_camera_init(&game->camera, sizeof game->camera, AIMCAST_HOST_UNITY));
    game->camera.fov = 50;

    AimcastLockSettings *lock = &game->lock_settings;
    check(aimcast_lock_settings_preset(game->world, AIMCAST_PRESET_MELEE, lock, sizeof *lock));

    AimcastRigSettings *rig = &game->rig_settings;
    check(aimcast_rig_settings_preset(game->world, AIMCAST_PRESET_MELEE, rig, sizeof *rig));
    rig->pawn = game->actors[HERO];
    rig->fov = game->camera.fov;
    rig->aspect = game->camera.viewport_size.x / game->camera.viewport_size.y;
    rig->pivot_half_life = 0.08; // Camera lag.
}

static int is_between(int frame, double start, double end) {
    return frame >= start * FRAMES_PER_SECOND && frame < end * FRAMES_PER_SECOND;
}

// Run in, lock on, circle to the left, flick to the right, kill, dodge the giant's leap, let go and look around.
static Pad read_pad(int frame) {
    Pad pad = {.lock_pressed = frame == 2 * FRAMES_PER_SECOND || frame == 11 * FRAMES_PER_SECOND,
               .attack_pressed = frame == 5 * FRAMES_PER_SECOND || frame == 6 * FRAMES_PER_SECOND};
    if (is_between(frame, 0.5, 2)) pad.move.y = 1;
    if (is_between(frame, 2.5, 2.8) || is_between(frame, 8, 9)) pad.move.x = -1;
    if (is_between(frame, 4, 4.1) || is_between(frame, 12, 12.5)) pad.look.x = 1;
    return pad;
}

// The stick moves the hero relative to the camera. During a lock he faces his target, and so strafes around it.
static void move_hero(Game *game, Pad pad, double dt) {
    int is_locked = game->report.entity != 0;
    AimcastVec3 ahead = heading(is_locked ? game->report.bearing : game->player.yaw);
    AimcastVec3 velocity = {RUN_SPEED * (ahead.x * pad.move.y + ahead.z * pad.move.x), 0,
                            RUN_SPEED * (ahead.z * pad.move.y - ahead.x * pad.move.x)};
    game->positions[HERO].x += velocity.x * dt;
    game->positions[HERO].z += velocity.z * dt;
    if (is_locked) game->player.facing = ahead;
    else if (pad.move.x != 0 || pad.move.y != 0) game->player.facing = velocity;

    if (pad.attack_pressed && is_locked) {
        check(aimcast_entity_remove(game->world, &game->report.entity, 1));
        game->actors[game->report.user_data] = 0;
    }
}

// The giant leaps 5 m high, and lands beyond the hero.
static void move_enemies(Game *game, int frame) {
    const double start = 7.5, seconds = 2;
    double progress = fmin(fmax(((double)frame / FRAMES_PER_SECOND - start) / seconds, 0), 1);
    game->positions[GIANT] = (AimcastVec3){4 - 7 * progress, 20 * progress * (1 - progress), 22 - 24 * progress};
}

static void send_positions(Game *game) {
    AimcastEntityMove moves[ACTORS];
    size_t count = 0;
    for (int i = 0; i < ACTORS; i++) {
        AimcastEntityMove move = {.entity = game->actors[i], .position = game->positions[i], .rotation = {0, 0, 0, 1}};
        if (move.entity != 0) moves[count++] = move;
    }
    check(aimcast_entity_move(game->world, moves, count, sizeof *moves));
}

// Call this every frame, locked or not. It lags, frames and collides the camera.
static void move_camera(Game *game) {
    AimcastRigView *view = &game->view;
    check(aimcast_rig_update(game->world, &game->player, &game->lock, &game->rig_settings, &game->rig, view, sizeof *view));
    game->player.yaw = view->yaw;
    game->player.pitch = view->pitch; // The orbit's pitch goes back in. The camera gets the tilt as well.
    game->camera.position = view->position;
    check(aimcast_camera_set_angles(game->world, &game->camera, view->yaw, view->view_pitch, 0));
}

static void play_frame(Game *game, int frame, double dt) {
    AimcastPlayer *player = &game->player;
    AimcastLockReport *report = &game->report;
    Pad pad = read_pad(frame);

    // 1. Move everything.
    move_hero(game, pad, dt);
    move_enemies(game, frame);
    send_positions(game);

    // 2. Update the lock, with the camera that the player saw as they pressed the button.
    player->position = game->positions[HERO];
    player->dt = dt;
    player->actions = pad.lock_pressed ? AIMCAST_ACTION_TOGGLE : 0;
    player->stick = pad.look;
    player->look_yaw = pad.look.x * LOOK_SPEED * dt;
    player->look_pitch = -pad.look.y * LOOK_SPEED * dt;
    check(aimcast_lock_update(game->world, &game->camera, player, NULL, &game->lock_settings, NULL, &game->lock, report,
                              sizeof *report));

    // 3. Take the look input that the lock lets through. During a lock, the stick switches targets instead.
    player->yaw += report->look_yaw;
    player->pitch = fmin(fmax(player->pitch + report->look_pitch, -50), 60);

    // 4. Move the camera. Markers come after this, or they would trail it by a frame.
    move_camera(game);
}

static void announce(const AimcastLockReport *report) {
    const char *name = NAMES[report->user_data], *previous = NAMES[report->previous_user_data];
    if (report->event == AIMCAST_EVENT_LOCKED) printf("locked on to the %s\n", name);
    if (report->event == AIMCAST_EVENT_RELEASED) printf("let go of the %s\n", previous);
    if (report->event == AIMCAST_EVENT_SWITCHED) {
        if (report->reason == AIMCAST_REASON_REMOVED) printf("the %s is dead\n", previous);
        printf("switched to the %s\n", name);
    }
}

static int is_on_screen(const AimcastCamera *camera, AimcastVec3 point) {
    AimcastProjection projection;
    check(aimcast_camera_project(camera, &point, &projection, sizeof projection));
    return (projection.flags & AIMCAST_PROJECTION_ON_SCREEN) != 0;
}

// Describes the picture: a reticle on the target, or a dot on the preview.
static void draw(const Game *game, int frame) {
    const AimcastLockReport *report = &game->report;
    int is_locked = report->entity != 0;
    AimcastEntity marked = is_locked ? report->entity : report->preview;
    printf("%4.1f s: boom %.1f m", (double)frame / FRAMES_PER_SECOND, game->view.boom);
    if (game->view.flags & AIMCAST_VIEW_OBSTRUCTED) printf(", obstructed");
    if (is_on_screen(&game->camera, game->positions[HERO])) printf(", feet in view");
    if (marked != 0) {
        AimcastMarker marker;
        uint32_t point = is_locked ? report->lock_point : report->preview_lock_point;
        check(aimcast_lock_marker(game->world, &game->camera, marked, point, 32, &marker, sizeof marker));
        const char *symbol = !(marker.flags & AIMCAST_PROJECTION_ON_SCREEN) ? "arrow" : is_locked ? "reticle" : "dot";
        printf(", %s on the %s at (%.0f, %.0f)", symbol, NAMES[is_locked ? report->user_data : report->preview_user_data],
               marker.pixel.x, marker.pixel.y);
    }
    printf("\n");
}

int main(void) {
    Game game = {0}; // The lock and the rig start as all zeros.
    load_level(&game);
    set_up_player(&game);
    move_camera(&game); // The first lock update needs a camera.
    for (int frame = 0; frame < SECONDS * FRAMES_PER_SECOND; frame++) {
        play_frame(&game, frame, 1.0 / FRAMES_PER_SECOND);
        announce(&game.report);
        if (frame % FRAMES_PER_SECOND == FRAMES_PER_SECOND / 2) draw(&game, frame);
    }
    check(aimcast_world_destroy(game.world));
    return 0;
}
