// Shapes, entities and their history. Part of aimcast.hpp. MIT OR Apache-2.0.

#ifndef AIMCAST_ENTITIES_HPP
#define AIMCAST_ENTITIES_HPP

#include "aimcast_blocks.hpp"

namespace aimcast {

namespace detail {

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

inline AimcastMeshDesc default_mesh_desc() {
    return detail::initialised<AimcastMeshDesc>(AIMCAST_FUNCTION(aimcast_mesh_desc_init));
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

namespace detail {

class EntityCalls : public BlockCalls {
public:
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

    // Rewind

    Status default_settings(AimcastHistorySettings &settings) const {
        return AIMCAST_FUNCTION(aimcast_history_settings_init)(handle_, &settings, sizeof settings);
    }
    Status configure_history(const AimcastHistorySettings *settings = nullptr) {
        return AIMCAST_FUNCTION(aimcast_history_configure)(handle_, settings);
    }
    Status record_history(double time) { return AIMCAST_FUNCTION(aimcast_history_record)(handle_, time); }
    Status get_history(AimcastHistoryInfo &info) const {
        return AIMCAST_FUNCTION(aimcast_history_get)(handle_, &info, sizeof info);
    }

    /// `span` is in seconds, and needs a filter that rewinds.
    Status closest_point(AimcastEntity entity, const AimcastVec3 &origin, AimcastClosestPoint &closest,
                         const AimcastFilter *filter = nullptr, double span = 0) const {
        return AIMCAST_FUNCTION(aimcast_entity_closest_point)(handle_, entity, &origin, span, filter, &closest, sizeof closest);
    }

private:
    template <typename Kind, typename Create, typename... Arguments>
    Status make(Owned<Kind> &owner, Create function, Arguments... arguments) {
        uint64_t id = 0;
        const Status status = function(handle_, arguments..., &id);
        if (status) owner = Owned<Kind>(handle_, id);
        return status;
    }
};

}  // namespace detail

}  // namespace aimcast

#endif  // AIMCAST_ENTITIES_HPP
