// Calls every method of the C++ wrapper and checks its answer. It prints the name of each export that is reached.

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <vector>

#define AIMCAST_FUNCTION(name) (std::puts(#name), ::name)
#include "aimcast.hpp"

#define EXPECT(condition) expect(static_cast<bool>(condition), #condition, __LINE__)

namespace {

static_assert(std::is_nothrow_move_constructible_v<aimcast::World> && std::is_nothrow_move_assignable_v<aimcast::World>);
static_assert(!std::is_copy_constructible_v<aimcast::World> && !std::is_copy_assignable_v<aimcast::World>);

constexpr AimcastVec3 EYE{0, 1, 0}, AHEAD{0, 0, 1};
constexpr AimcastQuat UNTURNED{0, 0, 0, 1};
constexpr AimcastRay FORWARD{EYE, AHEAD, 50}, BACKWARD{EYE, {0, 0, -1}, 50};
constexpr AimcastVec2 CROSSHAIR{960, 540};

void expect(bool holds, const char *condition, int line) {
    if (holds) return;
    std::fprintf(stderr, "line %d: %s\nthe latest error: %s\n", line, condition, aimcast::last_error().text);
    std::exit(1);
}

bool is_near(double found, double wanted, double tolerance = 1e-9) { return std::fabs(found - wanted) <= tolerance; }

// A ball of radius 0.5 that is 10 m ahead of the camera, with Unity's conventions.
struct Scene {
    aimcast::World world;
    aimcast::Entity ball;
    AimcastCamera camera = aimcast::default_camera(AIMCAST_HOST_UNITY);
    AimcastPlayer player = aimcast::default_player();

    Scene() {
        EXPECT(world.create(aimcast::default_world_desc(AIMCAST_HOST_UNITY)));
        aimcast::Shape sphere;
        EXPECT(world.create_sphere({0, 0, 0}, 0.5, sphere));
        const AimcastPart parts[] = {aimcast::default_part(sphere.id())};
        AimcastEntityDesc desc = aimcast::default_entity_desc(parts);
        desc.position = {0, 1, 10};
        EXPECT(world.add_entity(desc, ball));
        camera.position = player.pivot_offset = EYE;
        EXPECT(world.set_angles(camera, 0, 0));
        player.dt = 0.1;
    }

    void move_ball(AimcastVec3 position, AimcastVec3 velocity = {}) {
        const AimcastEntityMove moves[] = {{ball.id(), position, UNTURNED, velocity}};
        EXPECT(world.move_entities(moves));
    }
};

void worlds() {
    Scene scene;
    AimcastWorldStats stats{};
    EXPECT(aimcast::version() >= AIMCAST_VERSION);
    aimcast::World moved = std::move(scene.world);
    EXPECT(scene.world.stats(stats).code() == AIMCAST_INVALID_WORLD);
    EXPECT(moved.stats(stats) && stats.entities == 1);
    EXPECT(moved.clear(AIMCAST_CLEAR_ENTITIES) && moved.stats(stats) && stats.entities == 0);
}

void blocks() {
    enum : uint32_t { STONE = 1, SLAB };
    aimcast::World world;
    EXPECT(world.create(aimcast::default_world_desc(AIMCAST_HOST_MINECRAFT)));
    const AimcastBox half{{0, 0, 0}, {1, 0.5, 1}};
    std::array<AimcastBlockShape, 1> shapes{};
    shapes[0].boxes = &half;
    shapes[0].box_count = 1;
    const AimcastBlockDesc desc = aimcast::default_block_desc();
    EXPECT(world.register_block(SLAB, shapes, &desc) && world.register_vanilla_block(STONE, "stone"));

    AimcastBlockInfo info{};
    AimcastBox boxes[2];
    AimcastCount count{};
    uint32_t value = 0;
    EXPECT(world.set_block_layers(STONE, 1 << 16) && world.get_block(STONE, info) && info.layers == 1 << 16);
    EXPECT(world.block_boxes(SLAB, AIMCAST_BLOCK_SHAPE_OUTLINE, boxes, count) && count.count == 1 && boxes[0].max.y == 0.5);
    EXPECT(world.block_occlusion(SLAB, AIMCAST_FACE_DOWN, STONE, value) && (value & AIMCAST_OCCLUSION_HIDDEN));

    const uint32_t palette[] = {STONE};
    const uint16_t indices[AIMCAST_SECTION_CELLS] = {};
    AimcastCell cell{};
    AimcastEyeInfo eye{};
    EXPECT(world.load_section({0, 0, 0}, palette, indices) && world.load_packed_section({1, 0, 0}, palette, 0, {}));
    EXPECT(world.cell_at({17.5, 2.5, 3.5}, cell) && world.get_cell(cell, value) && value == STONE);
    EXPECT(world.eye_probe({17.5, 2.5, 3.5}, 0.6, eye) && eye.is_suffocating);
    EXPECT(world.override_cell(cell, shapes) && world.cell_boxes(cell, boxes, count) && boxes[0].max.y == 2.5);
    EXPECT(world.set_cell(cell, SLAB) && world.get_cell(cell, value) && value == SLAB);
    EXPECT(world.unload_column(1, 0) && world.get_cell(cell, value) && value == 0);
    EXPECT(world.unload_section({0, 0, 0}) && world.get_cell({1, 1, 1}, value) && value == 0);
}

void entities() {
    Scene scene;
    aimcast::World &world = scene.world;
    const std::vector<AimcastVec3> corners{{-1, -1, -1}, {1, -1, -1}, {0, 1, -1}, {0, 0, 1}};
    const uint32_t triangle[] = {0, 1, 2};
    const float vertices[] = {-1, -1, -1, 1, -1, -1, 0, 1, -1};
    AimcastMeshDesc mesh = aimcast::default_mesh_desc();
    mesh.vertices = vertices;
    mesh.vertex_count = 3;
    mesh.indices = triangle;
    mesh.triangle_count = 1;

    // The near side of each is 1 m before its origin.
    aimcast::Shape shapes[4];
    EXPECT(world.create_capsule({0, -1, 0}, {0, 1, 0}, 1, shapes[0]) && world.create_box({0, 0, 0}, {1, 1, 1}, shapes[1]));
    EXPECT(world.create_hull(corners, shapes[2]) && world.create_mesh(mesh, shapes[3]));
    AimcastHit hit{};
    for (const aimcast::Shape &shape : shapes) {
        const AimcastPart parts[] = {aimcast::default_part(shape.id())};
        EXPECT(world.update_entity(scene.ball.id(), aimcast::default_entity_desc(parts), AIMCAST_UPDATE_BODY));
        EXPECT(world.ray_cast(FORWARD, hit) && is_near(hit.distance, 9));
    }

    std::array<AimcastPartMove, 1> moves{};
    moves[0].entity = scene.ball.id();
    moves[0].position.z = 2;
    moves[0].rotation = UNTURNED;
    EXPECT(world.move_parts(moves) && world.ray_cast(FORWARD, hit) && is_near(hit.distance, 11));
    AimcastEntityInfo info{};
    EXPECT(world.get_entity(scene.ball.id(), info) && info.position.z == 10);
}

void history() {
    Scene scene;
    aimcast::World &world = scene.world;
    AimcastHistorySettings settings{};
    AimcastHistoryInfo info{};
    EXPECT(world.default_settings(settings) && world.configure_history(&settings) && world.record_history(1));
    scene.move_ball({0, 1, 12});
    EXPECT(world.record_history(1.5) && world.get_history(info) && info.oldest_time == 1 && info.newest_time == 1.5);

    AimcastFilter past = aimcast::default_filter();
    past.flags |= AIMCAST_FILTER_REWIND;
    past.time = 1.5;
    AimcastClosestPoint closest{};
    EXPECT(world.closest_point(scene.ball.id(), EYE, closest) && is_near(closest.distance, 11.5));
    EXPECT(world.closest_point(scene.ball.id(), EYE, closest, &past, 0.25) && is_near(closest.distance, 10.5));
}

void casts() {
    const Scene scene;
    const aimcast::World &world = scene.world;
    std::array<AimcastHit, 2> hits{};
    AimcastCount count{};
    bool answer = false;
    double distance = 0;
    EXPECT(world.ray_cast_any(FORWARD, answer) && answer);
    EXPECT(world.ray_cast_all(FORWARD, hits, count) && count.count == 1 && is_near(hits[0].distance, 9.5));
    EXPECT(world.sphere_cast(FORWARD, 1, hits[0]) && is_near(hits[0].distance, 8.5));
    EXPECT(world.sphere_cast_all(FORWARD, 2, hits, count) && count.count == 1 && is_near(hits[0].distance, 7.5));
    EXPECT(world.camera_boom(FORWARD, AIMCAST_BOOM_SPHERE, 0.5, distance) && is_near(distance, 9));
    EXPECT(world.box_overlap_any({{-1, 0, 0}, {1, 2, 9}}, answer) && !answer);
    EXPECT(world.box_overlap_all({{-1, 0, 0}, {1, 2, 10}}, hits, count) && count.count == 1);

    const AimcastRay rays[] = {BACKWARD, FORWARD};
    const AimcastLineOfSight lines[] = {{EYE, {0, 1, 20}, 0, 0}, {EYE, {0, 1, 20}, 0, scene.ball.id()}};
    uint32_t is_blocked[] = {0, 1};
    EXPECT(world.ray_cast_batch(rays, hits) && hits[0].kind == AIMCAST_HIT_NONE && hits[1].entity == scene.ball.id());
    EXPECT(world.line_of_sight_batch(lines, is_blocked) && is_blocked[0] == 1 && is_blocked[1] == 0);
    EXPECT(world.ray_cast_batch(rays, {hits.data(), 1}).code() == AIMCAST_INVALID_ARGUMENT);
    EXPECT(world.line_of_sight_batch(lines, {is_blocked, 1}).code() == AIMCAST_INVALID_ARGUMENT);
    EXPECT(std::strstr(aimcast::last_error().text, "is_blocked"));
}

void picks() {
    Scene scene;
    aimcast::World &world = scene.world;
    const AimcastEntity ball = scene.ball.id();
    AimcastRay ray{};
    AimcastProjection projection{};
    AimcastHit hit{}, hits[2];
    AimcastCount count{};
    AimcastTouch touch{};
    EXPECT(aimcast::camera_ray(scene.camera, CROSSHAIR, ray) && is_near(ray.direction.z, 1));
    EXPECT(aimcast::camera_project(scene.camera, {0, 1, 5}, projection) && is_near(projection.pixel.x, CROSSHAIR.x));
    EXPECT(world.pixel_pick(scene.camera, CROSSHAIR, hit) && hit.entity == ball);
    EXPECT(world.pixel_pick_rect(scene.camera, {{0, 540}, {960, 1}, 2, 1}, hits) && hits[1].entity == ball);
    double distances[2];
    AimcastEntity seen[2];
    EXPECT(world.pixel_pick_planes(scene.camera, {{0, 540}, {960, 1}, 2, 1}, distances, {}, seen));
    EXPECT(seen[1] == ball && distances[1] == hits[1].distance);
    EXPECT(!world.pixel_pick_planes(scene.camera, {{0, 540}, {960, 1}, 2, 1}, distances, {}, {seen, 1}));
    EXPECT(world.pixel_select_rect(scene.camera, {{0, 0}, CROSSHAIR}, hits, count) && hits[0].entity == ball);
    EXPECT(world.touch_pick(scene.camera, {1020, 540}, 30, touch) && touch.entity == ball);

    AimcastCrosshair crosshair{};
    AimcastEdge edges[16];
    EXPECT(world.register_vanilla_block(1, "stone") && world.set_cell({0, 1, 4}, 1));
    EXPECT(world.default_crosshair(crosshair, AIMCAST_REACH_CREATIVE) && crosshair.block_reach == 5);
    EXPECT(world.crosshair_pick({{0.5, 1.5, -0.75}, AHEAD, 50}, hit, &crosshair) && hit.kind == AIMCAST_HIT_BLOCK);
    EXPECT(world.hit_outline(hit, edges, count) && count.count == 12);
}

void lock_on() {
    Scene scene;
    const aimcast::World &world = scene.world;
    const AimcastEntity ball = scene.ball.id();
    AimcastLockSettings settings{};
    AimcastSight sight{};
    EXPECT(world.default_settings(settings) && settings.rank == AIMCAST_RANK_SILHOUETTE);
    EXPECT(world.preset_settings(AIMCAST_PRESET_MELEE, settings) && settings.rank == AIMCAST_RANK_MELEE);

    AimcastCandidate best[1];
    AimcastCount count{};
    EXPECT(world.rank_targets(scene.camera, scene.player, best, count) && count.count == 1);
    EXPECT(world.check_lock(scene.camera, scene.player, ball, AIMCAST_CHECK_CAPTURE, best[0]) && best[0].reason == 0);

    AimcastLock lock{};
    AimcastLockReport report{};
    AimcastSightRequest requests[4];
    AimcastMarker marker{};
    const aimcast::LockOptions options{nullptr, &settings, &sight};
    scene.player.actions = AIMCAST_ACTION_LOCK;
    EXPECT(world.update_lock(scene.camera, scene.player, lock, report, options) && report.entity == 0);
    EXPECT(aimcast::sight_requests(sight, requests, count) && aimcast::sight_answer(sight, requests[0].ticket, true));
    EXPECT(world.update_lock(scene.camera, scene.player, lock, report, options) && report.entity == ball);
    EXPECT(world.place_marker(scene.camera, ball, report.lock_point, 0, marker) && is_near(marker.pixel.x, CROSSHAIR.x));
}

void turret() {
    Scene scene;
    const AimcastEntity ball = scene.ball.id();
    scene.player.aim_direction = AHEAD;
    scene.player.aim_offset = EYE;
    scene.player.actions = AIMCAST_ACTION_LOCK;
    AimcastCandidate best[1];
    AimcastCount count{};
    AimcastLock lock{};
    AimcastLockReport report{};
    AimcastAssist assist{};
    EXPECT(scene.world.rank_targets(scene.player, best, count) && count.count == 1);
    EXPECT(scene.world.check_lock(scene.player, ball, AIMCAST_CHECK_CAPTURE, best[0]) && best[0].reason == 0);
    EXPECT(scene.world.update_lock(scene.player, lock, report) && report.entity == ball);
    EXPECT(scene.world.assist_aim(scene.player, assist) && assist.entity == ball);
}

void lock_on_camera() {
    Scene scene;
    const aimcast::World &world = scene.world;
    scene.move_ball({20, 1, 20});
    scene.player.dt = 10;
    AimcastLock lock{};
    EXPECT(world.set_lock(lock, scene.ball.id()));

    AimcastSteerSettings steer_settings{};
    AimcastSteering steering{};
    EXPECT(world.default_settings(steer_settings));
    EXPECT(world.steer(scene.camera, scene.player, lock, steering, &steer_settings) && is_near(steering.yaw, 45));

    AimcastRigSettings rig_settings{};
    EXPECT(world.default_settings(rig_settings) && rig_settings.boom == 4);
    AimcastRig rig{};
    AimcastRigView view{};
    EXPECT(world.preset_settings(AIMCAST_PRESET_SHOOTER, rig_settings));
    EXPECT(world.update_rig(scene.player, lock, rig, view, &rig_settings) && is_near(view.yaw, 44, 0.5) && view.boom == 2.5);
}

void shooting() {
    Scene scene;
    const aimcast::World &world = scene.world;
    const AimcastEntity ball = scene.ball.id();
    AimcastAssistSettings settings{};
    AimcastAssist assist{};
    EXPECT(world.default_settings(settings) && world.preset_settings(AIMCAST_PRESET_SHOOTER, settings));
    EXPECT(world.assist_aim(scene.camera, scene.player, assist, &settings) && assist.entity == ball);

    AimcastBend bend{};
    scene.move_ball({0.55, 1, 10});
    EXPECT(world.assist_bend(FORWARD, bend, &settings) && bend.entity == ball && bend.angle > 0);

    AimcastLeadDesc shot{};
    AimcastLead lead{};
    scene.move_ball({0, 1, 10}, {0, 0, 20});
    EXPECT(world.default_lead_desc(shot));
    shot.origin = EYE;
    shot.speed = 30;
    shot.entity = ball;
    EXPECT(world.solve_lead(shot, lead) && is_near(lead.time, 1));
}

}  // namespace

int main() {
    for (auto test : {worlds, blocks, entities, history, casts, picks, lock_on, turret, lock_on_camera, shooting}) test();
}
