// Cameras, casts, picks and overlaps. Part of aimcast.hpp. MIT OR Apache-2.0.

#ifndef AIMCAST_QUERIES_HPP
#define AIMCAST_QUERIES_HPP

#include "aimcast_entities.hpp"

namespace aimcast {

/// `host` is an AIMCAST_HOST_*.
inline AimcastCamera default_camera(uint32_t host) {
    return detail::initialised<AimcastCamera>(AIMCAST_FUNCTION(aimcast_camera_init), host);
}
inline AimcastFilter default_filter() {
    return detail::initialised<AimcastFilter>(AIMCAST_FUNCTION(aimcast_filter_init));
}

inline Status camera_ray(const AimcastCamera &camera, AimcastVec2 pixel, AimcastRay &ray) {
    return AIMCAST_FUNCTION(aimcast_camera_ray)(&camera, pixel.x, pixel.y, &ray);
}
inline Status camera_project(const AimcastCamera &camera, const AimcastVec3 &point, AimcastProjection &projection) {
    return AIMCAST_FUNCTION(aimcast_camera_project)(&camera, &point, &projection, sizeof projection);
}

namespace detail {

class QueryCalls : public EntityCalls {
public:
    // Casts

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

    // Batches. An output that is shorter than the input is refused, as a null one would be.

    Status ray_cast_batch(Span<const AimcastRay> rays, Span<AimcastHit> hits, const AimcastFilter *filter = nullptr) const {
        AimcastHit *out = hits.size < rays.size ? nullptr : hits.data;
        return AIMCAST_FUNCTION(aimcast_ray_cast_batch)(handle_, rays.data, rays.size, filter, out, sizeof *out);
    }
    Status line_of_sight_batch(Span<const AimcastLineOfSight> lines, Span<uint32_t> is_blocked,
                               const AimcastFilter *filter = nullptr) const {
        uint32_t *out = is_blocked.size < lines.size ? nullptr : is_blocked.data;
        return AIMCAST_FUNCTION(aimcast_line_of_sight_batch)(handle_, lines.data, lines.size, sizeof *lines.data, filter, out);
    }

    // Overlaps

    Status box_overlap_any(const AimcastBox &bounds, bool &is_overlapping, const AimcastFilter *filter = nullptr) const {
        uint32_t answer = 0;
        const Status status = AIMCAST_FUNCTION(aimcast_box_overlap_any)(handle_, &bounds, filter, &answer);
        if (status) is_overlapping = answer != 0;
        return status;
    }
    Status box_overlap_all(const AimcastBox &bounds, Span<AimcastHit> hits, AimcastCount &count,
                           const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_box_overlap_all)(handle_, &bounds, filter, hits.data, hits.size, sizeof *hits.data,
                                                         &count);
    }

    // The camera and its pixels

    Status set_angles(AimcastCamera &camera, double yaw, double pitch, double roll = 0) const {
        return AIMCAST_FUNCTION(aimcast_camera_set_angles)(handle_, &camera, yaw, pitch, roll);
    }
    Status camera_boom(const AimcastRay &ray, uint32_t method, double radius, double &distance,
                       const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_camera_boom)(handle_, &ray, method, radius, filter, &distance);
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
    /// A plane that is not wanted may be empty. Each other one needs room for every sample.
    Status pixel_pick_planes(const AimcastCamera &camera, const AimcastPixelRect &rect, Span<double> distances,
                             Span<uint32_t> blocks, Span<AimcastEntity> entities,
                             const AimcastFilter *filter = nullptr) const {
        const size_t sizes[] = {distances.size, blocks.size, entities.size};
        size_t capacity = 0;
        for (size_t size : sizes)
            if (size != 0 && (capacity == 0 || size < capacity)) capacity = size;
        return AIMCAST_FUNCTION(aimcast_pixel_pick_planes)(
            handle_, &camera, &rect, filter, distances.size ? distances.data : nullptr,
            blocks.size ? blocks.data : nullptr, entities.size ? entities.data : nullptr, capacity);
    }
    Status pixel_select_rect(const AimcastCamera &camera, const AimcastSelectionRect &rect, Span<AimcastHit> hits,
                             AimcastCount &count, const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_pixel_select_rect)(handle_, &camera, &rect, filter, hits.data, hits.size,
                                                           sizeof *hits.data, &count);
    }

    // The crosshair

    Status default_crosshair(AimcastCrosshair &crosshair, uint32_t reach = AIMCAST_REACH_SURVIVAL) const {
        return AIMCAST_FUNCTION(aimcast_crosshair_init)(handle_, &crosshair, sizeof crosshair, reach);
    }
    Status crosshair_pick(const AimcastRay &ray, AimcastHit &hit, const AimcastCrosshair *crosshair = nullptr,
                          const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_crosshair_pick)(handle_, &ray, crosshair, filter, &hit, sizeof hit);
    }
    Status hit_outline(const AimcastHit &hit, Span<AimcastEdge> edges, AimcastCount &count,
                       const AimcastFilter *filter = nullptr) const {
        return AIMCAST_FUNCTION(aimcast_hit_outline)(handle_, &hit, sizeof hit, filter, edges.data, edges.size, &count);
    }
};

}  // namespace detail

}  // namespace aimcast

#endif  // AIMCAST_QUERIES_HPP
