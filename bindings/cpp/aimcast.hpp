// A small C++17 layer over aimcast.h: owners for its handles, and calls that fill in the sizes. MIT OR Apache-2.0.
//
// It throws nothing and allocates nothing. The types are those of aimcast.h, whose comments also describe each call
// here. For a function that has no method, pass World::handle() to the C function.

#ifndef AIMCAST_HPP
#define AIMCAST_HPP

#include <iterator>
#include <type_traits>
#include <utility>

#include "aimcast.h"

// A host that loads the library itself defines this to look `name` up in its table of functions.
#ifndef AIMCAST_FUNCTION
#define AIMCAST_FUNCTION(name) ::name
#endif

namespace aimcast {

/// The text of an error, as UTF-8.
struct Message {
    char text[AIMCAST_MESSAGE_SIZE];
};

/// The calling thread's latest error, which names the argument and the cause. Read it straight after the call: an
/// owner whose entity or shape is already gone replaces it when destroyed.
inline Message last_error() {
    Message message{};
    AIMCAST_FUNCTION(aimcast_error_message)(message.text, sizeof message.text);
    return message;
}

/// How a call ended. True if it worked; a miss is a call that worked.
class [[nodiscard]] Status {
public:
    constexpr Status(AimcastStatus code) : code_(code) {}
    constexpr AimcastStatus code() const { return code_; }
    constexpr explicit operator bool() const { return code_ == AIMCAST_OK; }

private:
    AimcastStatus code_;
};

/// The caller's array: a pointer and a count, a C array, or any container with data() and size().
template <typename T>
struct Span {
    T *data = nullptr;
    size_t size = 0;

    constexpr Span() = default;
    constexpr Span(T *first, size_t count) : data(first), size(count) {}

    // Comparing arrays of the two types rules out a derived element, whose stride would differ.
    template <typename Items, typename Item = std::remove_pointer_t<decltype(std::data(std::declval<Items &>()))>,
              typename = std::enable_if_t<std::is_convertible_v<Item (*)[], T (*)[]>>>
    constexpr Span(Items &&items) : data(std::data(items)), size(std::size(items)) {}
};

namespace detail {

// An init function fails only for an unknown host. The struct then stays zero, and whichever call is given it refuses it.
template <typename T, typename Init, typename... Arguments>
T initialised(Init init, Arguments... arguments) {
    T value{};
    init(&value, sizeof value, arguments...);
    return value;
}

/// Owns something that lives in a world. It may outlive that world, since the library refuses stale handles.
template <typename Kind>
class Owned {
public:
    Owned() = default;
    Owned(AimcastWorld world, uint64_t id) : world_(world), id_(id) {}
    Owned(Owned &&other) noexcept : world_(other.world_), id_(other.release()) {}
    ~Owned() { reset(); }

    Owned &operator=(Owned &&other) noexcept {
        if (this != &other) {
            reset();
            world_ = other.world_;
            id_ = other.release();
        }
        return *this;
    }

    uint64_t id() const { return id_; }
    explicit operator bool() const { return id_ != 0; }

    /// Gives up ownership, and leaves the thing in its world.
    uint64_t release() { return std::exchange(id_, uint64_t{0}); }

    void reset() {
        if (id_ != 0) Kind::drop(world_, release());
    }

private:
    AimcastWorld world_ = 0;
    uint64_t id_ = 0;
};

struct ShapeKind {
    static void drop(AimcastWorld world, AimcastShape id) { AIMCAST_FUNCTION(aimcast_shape_release)(world, id); }
};

struct EntityKind {
    static void drop(AimcastWorld world, AimcastEntity id) { AIMCAST_FUNCTION(aimcast_entity_remove)(world, &id, 1); }
};

}  // namespace detail

/// Releases its shape when destroyed. Entities that use the shape keep it alive.
using Shape = detail::Owned<detail::ShapeKind>;

/// Removes its entity when destroyed.
using Entity = detail::Owned<detail::EntityKind>;

// Each struct with its defaults. `host` is an AIMCAST_HOST_*.

inline AimcastWorldDesc default_world_desc(uint32_t host) {
    return detail::initialised<AimcastWorldDesc>(AIMCAST_FUNCTION(aimcast_world_desc_init), host);
}
inline AimcastCamera default_camera(uint32_t host) {
    return detail::initialised<AimcastCamera>(AIMCAST_FUNCTION(aimcast_camera_init), host);
}
inline AimcastBlockDesc default_block_desc() {
    return detail::initialised<AimcastBlockDesc>(AIMCAST_FUNCTION(aimcast_block_desc_init));
}
inline AimcastMeshDesc default_mesh_desc() {
    return detail::initialised<AimcastMeshDesc>(AIMCAST_FUNCTION(aimcast_mesh_desc_init));
}
inline AimcastFilter default_filter() {
    return detail::initialised<AimcastFilter>(AIMCAST_FUNCTION(aimcast_filter_init));
}
inline AimcastPlayer default_player() {
    return detail::initialised<AimcastPlayer>(AIMCAST_FUNCTION(aimcast_player_init));
}
inline AimcastPart default_part(AimcastShape shape) {
    auto part = detail::initialised<AimcastPart>(AIMCAST_FUNCTION(aimcast_part_init));
    part.shape = shape;
    return part;
}

/// The desc points into `parts` and `points`, which must last until it has been used.
inline AimcastEntityDesc default_entity_desc(Span<const AimcastPart> parts = {}, Span<const AimcastLockPoint> points = {}) {
    auto desc = detail::initialised<AimcastEntityDesc>(AIMCAST_FUNCTION(aimcast_entity_desc_init));
    desc.parts = parts.data;
    desc.part_count = parts.size;
    desc.part_size = sizeof(AimcastPart);
    desc.points = points.data;
    desc.point_count = points.size;
    desc.point_size = sizeof(AimcastLockPoint);
    return desc;
}

inline Status camera_ray(const AimcastCamera &camera, AimcastVec2 pixel, AimcastRay &ray) {
    return AIMCAST_FUNCTION(aimcast_camera_ray)(&camera, pixel.x, pixel.y, &ray);
}
inline Status camera_project(const AimcastCamera &camera, const AimcastVec3 &point, AimcastProjection &projection) {
    return AIMCAST_FUNCTION(aimcast_camera_project)(&camera, &point, &projection, sizeof projection);
}

inline Status sight_requests(AimcastSight &sight, Span<AimcastSightRequest> requests, AimcastCount &count) {
    return AIMCAST_FUNCTION(aimcast_sight_requests)(&sight, requests.data, requests.size, sizeof *requests.data, &count);
}
inline Status sight_answer(AimcastSight &sight, uint32_t ticket, bool is_clear) {
    return AIMCAST_FUNCTION(aimcast_sight_answer)(&sight, ticket, is_clear ? 1u : 0u);
}

/// What the lock-on calls may be given. A null pointer stands for the defaults, or for no sight from the host.
struct LockOptions {
    const AimcastFilter *filter = nullptr;
    const AimcastLockSettings *settings = nullptr;
    AimcastSight *sight = nullptr;
};

/// Owns a world. Until create() has worked, every call gives AIMCAST_INVALID_WORLD.
///
/// Any thread may call any method but create(), reset() and assignment at any time. A null filter gives the defaults.
class World {
public:
    World() = default;
    World(World &&other) noexcept : handle_(std::exchange(other.handle_, AimcastWorld{0})) {}
    ~World() { reset(); }

    World &operator=(World &&other) noexcept {
        if (this != &other) {
            reset();
            handle_ = std::exchange(other.handle_, AimcastWorld{0});
        }
        return *this;
    }

    /// Makes an empty world. If that works, it replaces the one that this held.
    Status create(const AimcastWorldDesc &desc) {
        World made;
        const Status status = AIMCAST_FUNCTION(aimcast_world_create)(&desc, &made.handle_);
        if (status) *this = std::move(made);
        return status;
    }

    void reset() {
        if (handle_ != 0) AIMCAST_FUNCTION(aimcast_world_destroy)(std::exchange(handle_, AimcastWorld{0}));
    }

    AimcastWorld handle() const { return handle_; }
    explicit operator bool() const { return handle_ != 0; }

    Status clear(uint32_t what) { return AIMCAST_FUNCTION(aimcast_world_clear)(handle_, what); }
    Status stats(AimcastWorldStats &out) const { return AIMCAST_FUNCTION(aimcast_world_stats)(handle_, &out, sizeof out); }

    // Blocks

    Status register_block(uint32_t id, Span<const AimcastBlockShape> shapes, const AimcastBlockDesc *desc = nullptr) {
        return AIMCAST_FUNCTION(aimcast_block_register)(handle_, id, desc, shapes.data, shapes.size, sizeof *shapes.data);
    }
    Status load_section(AimcastCell section, Span<const uint32_t> palette, const uint16_t (&indices)[AIMCAST_SECTION_CELLS]) {
        return AIMCAST_FUNCTION(aimcast_section_load)(handle_, &section, palette.data, palette.size, indices);
    }
    Status unload_section(AimcastCell section) { return AIMCAST_FUNCTION(aimcast_section_unload)(handle_, &section); }
    Status set_cell(AimcastCell cell, uint32_t id) { return AIMCAST_FUNCTION(aimcast_cell_set)(handle_, &cell, id); }

    // Shapes

    Status create_sphere(const AimcastVec3 &center, double radius, Shape &shape) {
        return make(shape, AIMCAST_FUNCTION(aimcast_shape_create_sphere), &center, radius);
    }
    Status create_capsule(const AimcastVec3 &a, const AimcastVec3 &b, double radius, Shape &shape) {
        return make(shape, AIMCAST_FUNCTION(aimcast_shape_create_capsule), &a, &b, radius);
    }
    Status create_box(const AimcastVec3 &center, const AimcastVec3 &half_extents, Shape &shape) {
        return make(shape, AIMCAST_FUNCTION(aimcast_shape_create_box), &center, &half_extents);
    }
    Status create_hull(Span<const AimcastVec3> points, Shape &shape) {
        return make(shape, AIMCAST_FUNCTION(aimcast_shape_create_hull), points.data, points.size);
    }
    Status create_mesh(const AimcastMeshDesc &desc, Shape &shape) {
        return make(shape, AIMCAST_FUNCTION(aimcast_shape_create_mesh), &desc);
    }

    // Entities

    Status add_entity(const AimcastEntityDesc &desc, Entity &entity) {
        return make(entity, AIMCAST_FUNCTION(aimcast_entity_add), &desc, size_t{1}, sizeof desc);
    }
    Status update_entity(AimcastEntity entity, const AimcastEntityDesc &desc, uint32_t fields) {
        return AIMCAST_FUNCTION(aimcast_entity_update)(handle_, &entity, &desc, 1, sizeof desc, fields);
    }
    Status get_entity(AimcastEntity entity, AimcastEntityInfo &info) const {
        return AIMCAST_FUNCTION(aimcast_entity_get)(handle_, entity, &info, sizeof info);
    }
    Status move_entities(Span<const AimcastEntityMove> moves) {
        return AIMCAST_FUNCTION(aimcast_entity_move)(handle_, moves.data, moves.size, sizeof *moves.data);
    }
    Status move_parts(Span<const AimcastPartMove> moves) {
        return AIMCAST_FUNCTION(aimcast_part_move)(handle_, moves.data, moves.size, sizeof *moves.data);
    }

    // Queries

    Status set_angles(AimcastCamera &camera, double yaw, double pitch, double roll = 0) const {
        return AIMCAST_FUNCTION(aimcast_camera_set_angles)(handle_, &camera, yaw, pitch, roll);
    }
    Status ray_cast(const AimcastRay &ray, AimcastHit &hit, const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_ray_cast)(handle_, &ray, filter, &hit, sizeof hit);
    }
    Status ray_cast_any(const AimcastRay &ray, bool &is_blocked, const AimcastFilter *filter = nullptr) const {
        uint32_t answer = 0;
        const Status status = AIMCAST_FUNCTION(aimcast_ray_cast_any)(handle_, &ray, filter, &answer);
        if (status) is_blocked = answer != 0;
        return status;
    }
    Status ray_cast_all(const AimcastRay &ray, Span<AimcastHit> hits, AimcastCount &count,
                        const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_ray_cast_all)(handle_, &ray, filter, hits.data, hits.size, sizeof *hits.data, &count);
    }
    Status sphere_cast(const AimcastRay &ray, double radius, AimcastHit &hit, const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_sphere_cast)(handle_, &ray, radius, filter, &hit, sizeof hit);
    }
    Status sphere_cast_all(const AimcastRay &ray, double radius, Span<AimcastHit> hits, AimcastCount &count,
                           const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_sphere_cast_all)(handle_, &ray, radius, filter, hits.data, hits.size, sizeof *hits.data,
                                                         &count);
    }
    Status pixel_pick(const AimcastCamera &camera, AimcastVec2 pixel, AimcastHit &hit,
                      const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_pixel_pick)(handle_, &camera, pixel.x, pixel.y, filter, &hit, sizeof hit);
    }
    Status pixel_pick_rect(const AimcastCamera &camera, const AimcastPixelRect &rect, Span<AimcastHit> hits,
                           const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_pixel_pick_rect)(handle_, &camera, &rect, filter, hits.data, hits.size,
                                                         sizeof *hits.data);
    }

    // Lock-on

    Status default_settings(AimcastLockSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_lock_settings_init)(handle_, &settings, sizeof settings);
    }
    Status default_settings(AimcastSteerSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_steer_settings_init)(handle_, &settings, sizeof settings);
    }
    Status default_settings(AimcastAssistSettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_assist_settings_init)(handle_, &settings, sizeof settings);
    }
    Status rank_targets(const AimcastCamera &camera, const AimcastPlayer &player, Span<AimcastCandidate> candidates,
                        AimcastCount &count, const LockOptions &options = {}, uint32_t list = AIMCAST_LIST_CANDIDATES) const {
        return AIMCAST_FUNCTION(aimcast_lock_rank)(handle_, &camera, &player, options.filter, options.settings, options.sight,
                                                   list, candidates.data, candidates.size, sizeof *candidates.data, &count);
    }
    Status check_lock(const AimcastCamera &camera, const AimcastPlayer &player, AimcastEntity entity, uint32_t rules,
                      AimcastCandidate &candidate, const LockOptions &options = {}) const {
        return AIMCAST_FUNCTION(aimcast_lock_check)(handle_, &camera, &player, options.filter, options.settings, options.sight,
                                                    entity, rules, &candidate, sizeof candidate);
    }
    Status update_lock(const AimcastCamera &camera, const AimcastPlayer &player, AimcastLock &lock, AimcastLockReport &report,
                       const LockOptions &options = {}) const {
        return AIMCAST_FUNCTION(aimcast_lock_update)(handle_, &camera, &player, options.filter, options.settings, options.sight,
                                                     &lock, &report, sizeof report);
    }
    Status set_lock(AimcastLock &lock, AimcastEntity entity, uint32_t point = AIMCAST_NO_LOCK_POINT) const {
        return AIMCAST_FUNCTION(aimcast_lock_set)(handle_, &lock, entity, point);
    }
    Status place_marker(const AimcastCamera &camera, AimcastEntity entity, uint32_t point, double margin,
                        AimcastMarker &marker) const {
        return AIMCAST_FUNCTION(aimcast_lock_marker)(handle_, &camera, entity, point, margin, &marker, sizeof marker);
    }
    Status steer(const AimcastCamera &camera, const AimcastPlayer &player, const AimcastLock &lock, AimcastSteering &steering,
                 const AimcastSteerSettings *settings = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_lock_steer)(handle_, &camera, &player, settings, &lock, &steering, sizeof steering);
    }
    Status assist_aim(const AimcastCamera &camera, const AimcastPlayer &player, AimcastAssist &assist,
                      const AimcastAssistSettings *settings = nullptr, const AimcastFilter *filter = nullptr,
                      AimcastSight *sight = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_assist_aim)(handle_, &camera, &player, filter, settings, sight, &assist, sizeof assist);
    }
    Status touch_pick(const AimcastCamera &camera, AimcastVec2 pixel, double radius, AimcastTouch &touch,
                      const AimcastFilter *filter = nullptr, AimcastSight *sight = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_touch_pick)(handle_, &camera, pixel.x, pixel.y, radius, filter, sight, &touch,
                                                    sizeof touch);
    }

private:
    template <typename Kind, typename Create, typename... Arguments>
    Status make(detail::Owned<Kind> &owner, Create function, Arguments... arguments) {
        uint64_t id = 0;
        const Status status = function(handle_, arguments..., &id);
        if (status) owner = detail::Owned<Kind>(handle_, id);
        return status;
    }

    AimcastWorld handle_ = 0;
};

}  // namespace aimcast

#endif  // AIMCAST_HPP
