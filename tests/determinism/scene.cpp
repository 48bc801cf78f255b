// The cross-host scene of scene.c, through the C++ wrapper, and the wrapper's rules of ownership.

#include <array>
#include <vector>

#include "aimcast.hpp"
#include "report.h"

namespace {

enum : uint32_t { STONE = 1, SLAB, FENCE };
enum : size_t { BALL, CAPSULE, CRATE, WEDGE, TENT, ZOMBIE, ENTITY_COUNT };

constexpr AimcastVec3 ZERO{0, 0, 0}, ONE{1, 1, 1};
constexpr AimcastQuat UNTURNED{0, 0, 0, 1}, TURNED{0.125, 0.25, 0, 1};

AimcastVec3 place_of(size_t index) { return {3 + 2 * static_cast<double>(index), 2, 12.5}; }

struct Scene {
    aimcast::World world;
    std::array<aimcast::Entity, ENTITY_COUNT> entities;
    AimcastCamera camera = aimcast::default_camera(AIMCAST_HOST_MINECRAFT);
    AimcastPlayer player = aimcast::default_player();
    AimcastLock lock{};

    Scene() {
        EXPECT(world.create(aimcast::default_world_desc(AIMCAST_HOST_MINECRAFT)));
        add_blocks();
        add_entities();
        camera.position = {7.5, 3.5, 1};
        EXPECT(world.set_angles(camera, 2, 8));
    }

    void register_block(uint32_t id, const AimcastBox &box) {
        AimcastBlockShape outline{};
        outline.boxes = &box;
        outline.box_count = 1;
        outline.kind = AIMCAST_BLOCK_SHAPE_OUTLINE;
        EXPECT(world.register_block(id, {&outline, 1}));
    }

    void add_blocks() {
        const uint32_t palette[] = {0, STONE};
        uint16_t indices[AIMCAST_SECTION_CELLS] = {};
        register_block(STONE, {ZERO, ONE});
        register_block(SLAB, {ZERO, {1, 0.5, 1}});
        register_block(FENCE, {{0.375, 0, 0.375}, {0.625, 1.5, 0.625}});
        for (size_t i = 0; i < 256; i++) indices[i] = 1;
        EXPECT(world.load_section({0, 0, 0}, palette, indices));
        EXPECT(world.set_cell({4, 1, 6}, SLAB));
        EXPECT(world.set_cell({11, 1, 6}, FENCE));
    }

    void add_entity(size_t index, const aimcast::Shape &shape, AimcastQuat rotation = UNTURNED, AimcastVec3 scale = ONE) {
        AimcastPart part = aimcast::default_part(shape.id());
        part.scale = scale;
        AimcastEntityDesc desc = aimcast::default_entity_desc({&part, 1});
        desc.user_data = index + 1;
        desc.position = place_of(index);
        desc.rotation = rotation;
        EXPECT(world.add_entity(desc, entities[index]));
    }

    void add_entities() {
        const std::vector<AimcastVec3> corners = {{-0.5, -0.5, -0.5}, {0.5, -0.5, -0.5}, {0, -0.5, 0.5}, {0, 0.75, 0}};
        const float vertices[] = {-0.75f, -1, 0.5f, 0.75f, -1, 0.5f, 0.125f, -1, -0.5f, 0.125f, 1, 0};
        const uint32_t indices[] = {0, 3, 2, 2, 3, 1};
        aimcast::Shape shape;

        EXPECT(world.create_sphere(ZERO, 0.5, shape));
        add_entity(BALL, shape);
        EXPECT(world.create_capsule({0, -0.5, 0}, {0, 0.5, 0}, 0.375, shape));
        add_entity(CAPSULE, shape, TURNED);
        EXPECT(world.create_box(ZERO, {0.5, 0.5, 0.25}, shape));
        add_entity(CRATE, shape, TURNED);
        EXPECT(world.create_hull(corners, shape));
        add_entity(WEDGE, shape, TURNED, {1, 1.5, -0.75});
        AimcastMeshDesc mesh = aimcast::default_mesh_desc();
        mesh.vertices = vertices;
        mesh.vertex_count = 4;
        mesh.indices = indices;
        mesh.triangle_count = 2;
        EXPECT(world.create_mesh(mesh, shape));
        add_entity(TENT, shape);

        AimcastEntityDesc zombie = aimcast::default_entity_desc();
        zombie.user_data = ZOMBIE + 1;
        zombie.position = {place_of(ZOMBIE).x, 1, 12.5};
        zombie.body = AIMCAST_BODY_UPRIGHT;
        zombie.width = 0.75;
        zombie.height = 2;
        EXPECT(world.add_entity(zombie, entities[ZOMBIE]));
    }

    AimcastHit cast(AimcastVec3 origin, AimcastVec3 direction, double radius = 0) const {
        const AimcastRay ray{origin, direction, 20};
        AimcastHit hit{};
        EXPECT(radius == 0 ? world.ray_cast(ray, hit) : world.sphere_cast(ray, radius, hit));
        print_hit(radius == 0 ? "ray" : "sweep", &hit);
        return hit;
    }

    void cast_rays_and_sweeps() const {
        const AimcastVec3 down{0, -1, 0}, south{0, 0, 1};
        cast({8.5, 5, 2.5}, down);
        cast({8.5, 5, 2.5}, down, 0.5);
        cast({4.5, 5, 6.5}, down);
        cast({11.5, 2.25, 2}, south);
        cast({3, 2, 8}, south);
        cast({3, 9, 8}, south);
        for (size_t i = 0; i < ENTITY_COUNT; i++) {
            EXPECT(cast({place_of(i).x + 0.25, 2.5, 8}, {-0.0625, -0.125, 1}, 0.25).entity == entities[i].id());
        }
        std::array<AimcastHit, 8> hits{};
        AimcastCount count{};
        EXPECT(world.sphere_cast_all({{0, 2, 12.5}, {1, 0, 0}, 20}, 0.25, hits, count));
        for (size_t i = 0; i < count.count; i++) print_hit("all", &hits[i]);
    }

    void pick_pixels() const {
        for (size_t i = 0; i < ENTITY_COUNT; i++) {
            AimcastProjection at{};
            AimcastHit hit{};
            EXPECT(aimcast::camera_project(camera, place_of(i), at));
            print_projection(&at);
            EXPECT(world.pixel_pick(camera, at.pixel, hit));
            print_hit("pick", &hit);
        }
        std::vector<AimcastHit> hits(12);
        EXPECT(world.pixel_pick_rect(camera, {{480.5, 540.5}, {320, 200}, 4, 3}, hits));
        for (const AimcastHit &hit : hits) print_hit("rect", &hit);
    }

    void frame(uint32_t actions = 0, double stick_x = 0) {
        AimcastLockReport report{};
        AimcastSteering steering{};
        player.actions = actions;
        player.stick.x = stick_x;
        EXPECT(world.update_lock(camera, player, lock, report) && world.steer(camera, player, lock, steering));
        print_frame(&report, &steering);
        player.yaw = steering.yaw;
        player.pitch = steering.pitch;
        EXPECT(world.set_angles(camera, player.yaw, player.pitch));
    }

    void lock_on() {
        const AimcastEntityMove step_back{entities[CAPSULE].id(), {5, 2, 14}, UNTURNED, {}};
        player.position = {7.5, 2, 1};
        player.pivot_offset.y = 1.5;
        player.dt = 0.5;
        player.yaw = 2;
        player.pitch = 8;

        frame(AIMCAST_ACTION_TOGGLE);
        frame(0, 1);
        EXPECT(world.move_entities({&step_back, 1}));
        frame();
        for (int32_t y = 1; y <= 3; y++) EXPECT(world.set_cell({5, y, 11}, STONE));
        for (int i = 0; i < 4; i++) frame();
        frame(AIMCAST_ACTION_TOGGLE);
        entities[CRATE].reset();
        frame();
    }
};

AimcastWorldStats stats_of(const aimcast::World &world) {
    AimcastWorldStats stats{};
    EXPECT(world.stats(stats));
    return stats;
}

void owners_free_what_they_hold() {
    Scene scene;
    EXPECT(stats_of(scene.world).entities == 6 && stats_of(scene.world).shapes == 5);
    scene.entities[BALL] = std::move(scene.entities[CRATE]);
    EXPECT(!scene.entities[CRATE] && stats_of(scene.world).entities == 5 && stats_of(scene.world).shapes == 4);
    { const aimcast::Entity taken = std::move(scene.entities[BALL]); }
    const AimcastEntity kept = scene.entities[TENT].release();
    scene.entities[TENT].reset();
    AimcastEntityInfo info{};
    EXPECT(stats_of(scene.world).entities == 4 && scene.world.get_entity(kept, info) && info.user_data == TENT + 1);

    // The scene's other entities outlive their world.
    const AimcastWorld handle = scene.world.handle();
    { const aimcast::World taken = std::move(scene.world); }
    EXPECT(!scene.world && aimcast_world_clear(handle, AIMCAST_CLEAR_ENTITIES) == AIMCAST_INVALID_WORLD);
    EXPECT(scene.world.set_cell({0, 0, 0}, 0).code() == AIMCAST_INVALID_WORLD);
}

void failed_calls_leave_their_owners_alone() {
    Scene scene;
    aimcast::Shape shape;
    EXPECT(scene.world.create_sphere(ZERO, 1, shape));
    const AimcastShape id = shape.id();
    EXPECT(scene.world.create_sphere(ZERO, -1, shape).code() == AIMCAST_INVALID_ARGUMENT && shape.id() == id);
    EXPECT(strstr(aimcast::last_error().text, "radius"));
    EXPECT(!scene.world.create(aimcast::default_world_desc(99)) && stats_of(scene.world).entities == 6);
}

void changes_reach_the_next_query() {
    Scene scene;
    const AimcastEntity ball = scene.entities[BALL].id();
    const AimcastRay down{{8.5, 9, 2.5}, {0, -1, 0}, 20};
    AimcastHit hits[4] = {};
    AimcastCount count{};
    const AimcastEntityMove moves[] = {{ball, {8.5, 4, 2.5}, UNTURNED, {}}};
    const AimcastPartMove part_moves[] = {{ball, 0, 0, {0, 1, 0}, UNTURNED, 0, 0}};
    AimcastEntityDesc desc = aimcast::default_entity_desc();
    desc.layers = 2;
    EXPECT(scene.world.move_entities(moves) && scene.world.move_parts(part_moves));
    EXPECT(scene.world.update_entity(ball, desc, AIMCAST_UPDATE_LAYERS));
    EXPECT(scene.world.ray_cast_all(down, hits, count) && count.count == 2 && hits[0].distance == 3.5);

    AimcastFilter filter = aimcast::default_filter();
    filter.layers = 1;
    bool is_blocked = false;
    EXPECT(scene.world.ray_cast_any(down, is_blocked, &filter) && is_blocked);
    EXPECT(scene.world.unload_section({0, 0, 0}) && scene.world.ray_cast_any(down, is_blocked, &filter) && !is_blocked);
    EXPECT(scene.world.clear(AIMCAST_CLEAR_ENTITIES) && stats_of(scene.world).entities == 0);

    AimcastRay centre{};
    EXPECT(aimcast::camera_ray(aimcast::default_camera(AIMCAST_HOST_UNREAL), {960, 540}, centre) && centre.direction.x == 1);
    EXPECT(aimcast::default_block_desc().fluid_amount == 8);
}

void the_host_can_hide_a_target() {
    Scene scene;
    const AimcastEntity crate = scene.entities[CRATE].id();
    AimcastLockSettings settings{};
    AimcastSteerSettings steer_settings{};
    AimcastAssistSettings assist_settings{};
    EXPECT(scene.world.default_settings(settings) && settings.capture_distance == 20);
    EXPECT(scene.world.default_settings(steer_settings) && scene.world.default_settings(assist_settings));
    scene.player.position = scene.camera.position;

    AimcastCandidate best{};
    AimcastCount count{}, asked{};
    EXPECT(scene.world.rank_targets(scene.camera, scene.player, {&best, 1}, count) && best.entity == crate);
    static AimcastSight sight;
    do {
        AimcastSightRequest requests[8];
        EXPECT(scene.world.rank_targets(scene.camera, scene.player, {&best, 1}, count, {nullptr, &settings, &sight}));
        EXPECT(aimcast::sight_requests(sight, requests, asked));
        for (size_t i = 0; i < asked.count; i++) {
            EXPECT(aimcast::sight_answer(sight, requests[i].ticket, requests[i].entity != crate));
        }
    } while (asked.count != 0);
    EXPECT(count.count == 1 && best.entity == scene.entities[WEDGE].id());

    AimcastMarker marker{};
    AimcastTouch touch{};
    AimcastAssist assist{};
    EXPECT(scene.world.check_lock(scene.camera, scene.player, crate, AIMCAST_CHECK_HOLD, best) && best.reason == 0);
    EXPECT(scene.world.set_lock(scene.lock, crate) && scene.lock.entity == crate);
    EXPECT(scene.world.place_marker(scene.camera, crate, scene.lock.lock_point, 0, marker));
    EXPECT(scene.world.touch_pick(scene.camera, marker.pixel, 10, touch) && touch.entity == crate);
    EXPECT(scene.world.assist_aim(scene.camera, scene.player, assist, &assist_settings) && assist.entity == crate);
}

}  // namespace

int main() {
    Scene scene;
    scene.cast_rays_and_sweeps();
    scene.pick_pixels();
    scene.lock_on();

    owners_free_what_they_hold();
    failed_calls_leave_their_owners_alone();
    changes_reach_the_next_query();
    the_host_can_hide_a_target();
    return 0;
}
