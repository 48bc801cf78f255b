// A shooter in C, from the shooter preset: aim assist with a snap, a shot with bullet magnetism, and the server's check
// of that shot in the past that the client saw. A script stands in for the controller, and text for the screen.
//
//     cargo build --release
//     cc examples/shooter.c -Iinclude -Ltarget/release -laimcast -lm -o target/shooter
//     LD_LIBRARY_PATH=target/release target/shooter

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "aimcast.h"

enum { TICKS_PER_SECOND = 60, TICKS = 4 * TICKS_PER_SECOND, TICKS_PER_SHOT = 20, SIGHTS_UP_TICK = 30 };

// An entity's user data, which names it on both machines.
enum { ENEMY = 1, WALL };
// The enemy's parts.
enum { BODY, HEAD };

static const double DT = 1.0 / TICKS_PER_SECOND;
static const double LATENCY = 0.15; // How old the client's picture is when its shot reaches the server, in seconds.
static const AimcastVec3 EYE = {0, 1.6, 0};

// The client and the server each have a copy.
typedef struct Arena {
    AimcastWorld world;
    AimcastEntity enemy;
} Arena;

typedef struct Client {
    Arena arena;
    AimcastAssistSettings settings;
    AimcastPlayer player;
    AimcastCamera camera;
} Client;

// What the client sends.
typedef struct Shot {
    AimcastRay ray;
    double time; // The server's time in the picture that was aimed at.
} Shot;

static void check(AimcastStatus status) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (status == AIMCAST_OK) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "aimcast: %s\n", message);
    exit(1);
}

static AimcastEntity add_entity(AimcastWorld world, uint64_t name, uint32_t flags, const AimcastPart *parts, size_t count) {
    AimcastEntityDesc desc;
    AimcastEntity entity;
    check(aimcast_entity_desc_init(&desc, sizeof desc));
    desc.user_data = name;
    desc.flags = flags;
    desc.parts = parts;
    desc.part_count = count;
    desc.part_size = sizeof *parts;
    check(aimcast_entity_add(world, &desc, 1, sizeof desc, &entity));
    return entity;
}

// An enemy behind a wall that comes up to his chest. It has Unity's axes: x right, y up and z ahead, in metres.
static Arena make_arena(void) {
    Arena arena;
    AimcastWorldDesc desc;
    AimcastPart parts[2], wall;
    check(aimcast_world_desc_init(&desc, sizeof desc, AIMCAST_HOST_UNITY));
    check(aimcast_world_create(&desc, &arena.world));

    check(aimcast_part_init(&wall, sizeof wall));
    parts[BODY] = parts[HEAD] = wall;
    check(aimcast_shape_create_capsule(arena.world, &(AimcastVec3){0, 0.3, 0}, &(AimcastVec3){0, 1.25, 0}, 0.3,
                                       &parts[BODY].shape));
    check(aimcast_shape_create_sphere(arena.world, &(AimcastVec3){0, 1.68, 0}, 0.13, &parts[HEAD].shape));
    check(aimcast_shape_create_box(arena.world, &(AimcastVec3){0, 0.55, 24}, &(AimcastVec3){9, 0.55, 0.1}, &wall.shape));
    arena.enemy = add_entity(arena.world, ENEMY, AIMCAST_ENTITY_TARGETABLE, parts, 2);
    add_entity(arena.world, WALL, AIMCAST_ENTITY_BLOCKS_SIGHT, &wall, 1);
    return arena;
}

// The enemy strafes from side to side, 25 m away. Tracking and lead need his velocity.
static void move_enemy(const Arena *arena, double time) {
    const AimcastEntityMove move = {
        .entity = arena->enemy,
        .position = {3 * sin(1.5 * time), 0, 25},
        .rotation = {0, 0, 0, 1},
        .velocity = {4.5 * cos(1.5 * time), 0, 0},
    };
    check(aimcast_entity_move(arena->world, &move, 1, sizeof move));
}

static Client make_client(void) {
    Client client;
    client.arena = make_arena();
    check(aimcast_assist_settings_preset(client.arena.world, AIMCAST_PRESET_SHOOTER, &client.settings, sizeof client.settings));
    check(aimcast_player_init(&client.player, sizeof client.player));
    check(aimcast_camera_init(&client.camera, sizeof client.camera, AIMCAST_HOST_UNITY));
    client.camera.position = EYE;
    client.player.yaw = -2;
    client.player.pitch = 2;
    check(aimcast_camera_set_angles(client.arena.world, &client.camera, client.player.yaw, client.player.pitch, 0));
    return client;
}

// One frame of aiming. `stick_speed` is the turn that the player asks for, in degrees a second.
static void aim(Client *client, double stick_speed, int is_aiming) {
    AimcastPlayer *player = &client->player;
    AimcastAssist assist;
    player->dt = DT;
    player->look_yaw = stick_speed * DT;
    player->aiming_time = is_aiming ? player->aiming_time + DT : 0;
    player->aiming = fmin(1, player->aiming_time / 0.2);
    check(aimcast_assist_aim(client->arena.world, &client->camera, player, NULL, &client->settings, NULL, &assist, sizeof assist));

    player->favorite = assist.entity;
    player->yaw += assist.look_yaw;
    player->pitch += assist.look_pitch;
    check(aimcast_camera_set_angles(client->arena.world, &client->camera, player->yaw, player->pitch, 0));
}

// The client bends the shot, so that the server has only a plain ray to check.
static Shot fire(const Client *client, double time_seen) {
    Shot shot = {{client->camera.position, client->camera.forward, 200}, time_seen};
    AimcastBend bend;
    check(aimcast_assist_bend(client->arena.world, &shot.ray, NULL, &client->settings, NULL, &bend, sizeof bend));
    shot.ray.direction = bend.direction;
    printf("client: %s, bent by %.2f degrees; ", bend.user_data == ENEMY ? "hit" : "miss", bend.angle);
    return shot;
}

static const char *verdict(const Arena *server, const AimcastRay *ray, const AimcastFilter *filter) {
    AimcastHit hit;
    check(aimcast_ray_cast(server->world, ray, filter, &hit, sizeof hit));
    return hit.user_data != ENEMY ? "miss" : hit.part == HEAD ? "head" : "body";
}

// A real server also checks that the ray starts at the player's eye, and is within `bend_angle` of their view.
static void judge(const Arena *server, const Shot *shot) {
    AimcastHistoryInfo history;
    AimcastFilter past;
    check(aimcast_history_get(server->world, &history, sizeof history));
    check(aimcast_filter_init(&past, sizeof past));
    past.flags |= AIMCAST_FILTER_REWIND;
    // A client can claim any time, and one outside the history is an error.
    past.time = fmax(history.oldest_time, fmin(history.newest_time, shot->time));
    printf("server: %s (%s without rewinding)\n", verdict(server, &shot->ray, &past), verdict(server, &shot->ray, NULL));
}

// A grenade is slow, so it is thrown to where the enemy will be.
static void throw_grenade(const Client *client) {
    AimcastLeadDesc desc;
    AimcastLead lead;
    check(aimcast_lead_desc_init(client->arena.world, &desc, sizeof desc));
    desc.origin = EYE;
    desc.speed = 20;
    desc.gravity.y = -9.81;
    desc.entity = client->arena.enemy;
    check(aimcast_lead_solve(client->arena.world, &desc, &lead, sizeof lead));
    if (lead.is_in_range) {
        printf("grenade: lands at x = %.1f m after %.1f s\n", lead.point.x, lead.time);
    } else {
        printf("grenade: out of range\n");
    }
}

int main(void) {
    Client client = make_client();
    const Arena server = make_arena();
    check(aimcast_history_configure(server.world, NULL));

    for (int tick = 0; tick < TICKS; tick++) {
        const double now = tick * DT, seen = now - LATENCY;
        move_enemy(&server, now);
        check(aimcast_history_record(server.world, now));

        // The player follows the enemy late, and too slowly.
        move_enemy(&client.arena, seen);
        aim(&client, tick < SIGHTS_UP_TICK ? 0 : 7 * cos(1.5 * (seen - 0.2)), tick >= SIGHTS_UP_TICK);
        if (tick > 0 && tick % TICKS_PER_SHOT == 0) {
            printf("%.2f s, %s ", now, client.player.aiming_time > 0 ? "aimed:" : "hip:  ");
            const Shot shot = fire(&client, seen);
            judge(&server, &shot);
        }
    }
    throw_grenade(&client);

    check(aimcast_world_destroy(client.arena.world));
    check(aimcast_world_destroy(server.world));
    return 0;
}
