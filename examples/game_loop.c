// A game's loop in C: load a level, then in each frame move the enemies, update the lock, steer the view and pick.
//
//     cargo build --release
//     cc examples/game_loop.c -Iinclude -Ltarget/release -laimcast -o target/game_loop
//     LD_LIBRARY_PATH=target/release target/game_loop

#include <stdio.h>
#include <stdlib.h>

#include "aimcast.h"

enum { FRAMES_PER_SECOND = 60, STONE = 1 };

// An entity's user data is its place in these arrays.
enum { HERO, ZOMBIE, SKELETON, ACTORS };
static const char *const NAMES[ACTORS] = {"hero", "zombie", "skeleton"};

typedef struct Game {
    AimcastWorld world;
    AimcastEntity actors[ACTORS];
    AimcastVec3 positions[ACTORS];
    double yaw, pitch;
    AimcastLock lock;
} Game;

static const double EYE_HEIGHT = 1.62;

static void check(AimcastStatus status) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (status == AIMCAST_OK) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "aimcast: %s\n", message);
    exit(1);
}

static void load_level(Game *game) {
    check(aimcast_world_create(NULL, &game->world)); // Metres, with +y up. At yaw 0, +z is ahead and +x to the left.

    check(aimcast_block_register_vanilla(game->world, STONE, "stone"));
    for (int x = -12; x <= -3; x++) {
        for (int y = 0; y < 3; y++) check(aimcast_cell_set(game->world, &(AimcastCell){x, y, 6}, STONE));
    }

    AimcastEntityDesc descs[ACTORS];
    for (int i = 0; i < ACTORS; i++) {
        check(aimcast_entity_desc_init(&descs[i], sizeof descs[i]));
        descs[i].body = AIMCAST_BODY_UPRIGHT;
        descs[i].width = 0.6;
        descs[i].height = 1.8;
        descs[i].position = game->positions[i];
        descs[i].user_data = (uint64_t)i;
    }
    check(aimcast_entity_add(game->world, descs, ACTORS, sizeof *descs, game->actors));
}

// After two seconds, the skeleton walks off behind the wall.
static void move_enemies(Game *game, int frame) {
    if (frame < 2 * FRAMES_PER_SECOND) return;
    game->positions[SKELETON].x -= 2.0 / FRAMES_PER_SECOND;
    AimcastEntityMove move = {
        .entity = game->actors[SKELETON], .position = game->positions[SKELETON], .rotation = {0, 0, 0, 1}};
    check(aimcast_entity_move(game->world, &move, 1, sizeof move));
}

// In place of a controller: press lock-on, and a second later flick the stick to the right.
static void read_input(AimcastPlayer *player, int frame) {
    if (frame == 10) player->actions = AIMCAST_ACTION_TOGGLE;
    if (frame >= 70 && frame < 76) player->stick.x = 1;
}

static void announce(const AimcastLockReport *report) {
    if (report->event == AIMCAST_EVENT_LOCKED) printf("locked on to the %s\n", NAMES[report->user_data]);
    if (report->event == AIMCAST_EVENT_SWITCHED) printf("switched to the %s\n", NAMES[report->user_data]);
    if (report->event == AIMCAST_EVENT_RELEASED) {
        const char *why = report->reason == AIMCAST_REASON_HIDDEN ? "lost sight of" : "let go of";
        printf("%s the %s\n", why, NAMES[report->previous_user_data]);
    }
}

static void play_frame(Game *game, int frame) {
    move_enemies(game, frame);

    AimcastCamera camera;
    check(aimcast_camera_init(&camera, sizeof camera, AIMCAST_HOST_MINECRAFT));
    camera.position = game->positions[HERO];
    camera.position.y += EYE_HEIGHT;
    check(aimcast_camera_set_angles(game->world, &camera, game->yaw, game->pitch, 0));

    AimcastFilter not_hero;
    check(aimcast_filter_init(&not_hero, sizeof not_hero));
    not_hero.ignore = &game->actors[HERO];
    not_hero.ignore_count = 1;

    AimcastPlayer player;
    check(aimcast_player_init(&player, sizeof player));
    player.position = game->positions[HERO];
    player.pivot_offset.y = EYE_HEIGHT;
    player.yaw = game->yaw;
    player.pitch = game->pitch;
    player.dt = 1.0 / FRAMES_PER_SECOND;
    read_input(&player, frame);

    AimcastLockReport report; // The nulls ask for the default settings, and for sight by the world alone.
    check(
        aimcast_lock_update(game->world, &camera, &player, &not_hero, NULL, NULL, &game->lock, &report, sizeof report));
    announce(&report);

    AimcastSteering steering;
    check(aimcast_lock_steer(game->world, &camera, &player, NULL, &game->lock, &steering, sizeof steering));
    game->yaw = steering.yaw;
    game->pitch = steering.pitch;

    if (frame % (2 * FRAMES_PER_SECOND) == FRAMES_PER_SECOND) {
        AimcastHit hit;
        check(aimcast_pixel_pick(game->world, &camera, 960, 540, &not_hero, &hit, sizeof hit));
        if (hit.kind == AIMCAST_HIT_ENTITY) printf("crosshair: %s at %.1f m\n", NAMES[hit.user_data], hit.distance);
        if (hit.kind == AIMCAST_HIT_BLOCK) printf("crosshair: the wall\n");
    }
}

int main(void) {
    Game game = {.positions = {[HERO] = {0, 0, 0}, [ZOMBIE] = {1, 0, 8}, [SKELETON] = {-2, 0, 10}}};
    load_level(&game);
    for (int frame = 0; frame < 6 * FRAMES_PER_SECOND; frame++) play_frame(&game, frame);
    check(aimcast_world_destroy(game.world));
    return 0;
}
