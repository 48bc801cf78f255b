// Embree: quads over the exposed faces of blocks, user geometry for entities, and a triangle mesh.

#include <array>
#include <cstring>
#include <vector>

#include <embree4/rtcore.h>
#if defined(__SSE__)
#include <xmmintrin.h>
#endif

#include "embree_bodies.h"

using namespace peer;

namespace {

// One thread, the caller's, so that its CPU time is the whole cost of a build.
RTCDevice device() {
    static RTCDevice device = rtcNewDevice("threads=1");
    return device;
}

// Embree's manual asks for denormals to be flushed. The others run in the default mode.
struct FlushToZero {
#if defined(__SSE__)
    const unsigned mode = _mm_getcsr();
    FlushToZero() { _mm_setcsr(mode | 0x8040); }
    ~FlushToZero() { _mm_setcsr(mode); }
#endif
};

struct Scene {
    RTCScene scene = rtcNewScene(device());
    RTCGeometry geometry;
    // Names the one kind of geometry, which lets Embree leave out the code for others.
    RTCFeatureFlags features;
    std::vector<Body> bodies;
    std::vector<Vec> extents;

    Scene(RTCGeometryType type, RTCFeatureFlags features)
        : geometry(rtcNewGeometry(device(), type)), features(features) {
        rtcAttachGeometry(scene, geometry);
    }

    ~Scene() {
        rtcReleaseGeometry(geometry);
        rtcReleaseScene(scene);
    }

    void fill(RTCBufferType type, RTCFormat format, const void *items, size_t size, size_t count) {
        std::memcpy(rtcSetNewGeometryBuffer(geometry, type, 0, format, size, count), items, size * count);
    }

    Scene *build(RTCSceneFlags flags, RTCBuildQuality quality) {
        rtcSetSceneFlags(scene, flags);
        rtcSetSceneBuildQuality(scene, quality);
        rtcCommitGeometry(geometry);
        rtcCommitScene(scene);
        return this;
    }

    RTCIntersectArguments arguments(RTCRayQueryFlags flags) const {
        RTCIntersectArguments arguments;
        rtcInitIntersectArguments(&arguments);
        arguments.flags = flags;
        arguments.feature_mask = features;
        return arguments;
    }

    void cast(Vec origin, Vec direction, float max, RTCIntersectArguments &arguments, Tally &tally) const {
        RTCRayHit query;
        query.ray = {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, max, ~0u, 0, 0};
        query.hit.geomID = RTC_INVALID_GEOMETRY_ID;
        rtcIntersect1(scene, &query, &arguments);
        tally.add(query.hit.geomID != RTC_INVALID_GEOMETRY_ID, query.ray.tfar);
    }
};

// The faces that a ray from an empty cell can meet.
struct Faces {
    std::vector<std::array<float, 3>> vertices;
    std::vector<std::array<uint32_t, 4>> quads;

    // Embree copies the vertices into its leaves, so sharing them would save it no time.
    void add(const double (&min)[3], const double (&max)[3], int axis, bool upper) {
        const uint32_t first = uint32_t(vertices.size());
        const int u = (axis + 1) % 3, v = (axis + 2) % 3;
        for (int corner = 0; corner < 4; corner++) {
            std::array<float, 3> &vertex = vertices.emplace_back();
            vertex[axis] = float(upper ? max[axis] : min[axis]);
            vertex[u] = float(corner == 1 || corner == 2 ? max[u] : min[u]);
            vertex[v] = float(corner >= 2 ? max[v] : min[v]);
        }
        quads.push_back({first, first + 1, first + 2, first + 3});
    }

    explicit Faces(const Blocks &blocks) {
        const auto [width, height, depth] = blocks.size;
        const size_t strides[3] = {1, width * depth, width};
        size_t index = 0;
        for (size_t y = 0; y < height; y++)
            for (size_t z = 0; z < depth; z++)
                for (size_t x = 0; x < width; x++, index++) {
                    if (blocks.cells[index] != FULL) continue;
                    const size_t cell[3] = {x, y, z};
                    const double min[3] = {double(x), double(y), double(z)};
                    const double max[3] = {min[0] + 1, min[1] + 1, min[2] + 1};
                    // Rays start within the grid, so its outer faces are never met.
                    for (int axis = 0; axis < 3; axis++) {
                        if (cell[axis] > 0 && blocks.cells[index - strides[axis]] != FULL) add(min, max, axis, false);
                        if (cell[axis] + 1 < blocks.size[axis] && blocks.cells[index + strides[axis]] != FULL)
                            add(min, max, axis, true);
                    }
                }
        for (const PartialBox &box : blocks.boxes)
            for (int face = 0; face < 6; face++) add(box.min, box.max, face / 2, face % 2);
    }
};

void body_bounds(const RTCBoundsFunctionArguments *arguments) {
    const Scene &scene = *static_cast<const Scene *>(arguments->geometryUserPtr);
    const Vec center = scene.bodies[arguments->primID].center, extent = scene.extents[arguments->primID];
    const Vec min = center - extent, max = center + extent;
    *arguments->bounds_o = {min.x, min.y, min.z, 0, max.x, max.y, max.z, 0};
}

void body_intersect(const RTCIntersectFunctionNArguments *arguments) {
    const Body &body = static_cast<const Scene *>(arguments->geometryUserPtr)->bodies[arguments->primID];
    auto &[ray, hit] = *reinterpret_cast<RTCRayHit *>(arguments->rayhit);
    const Contact contact = body.cast({ray.org_x, ray.org_y, ray.org_z}, {ray.dir_x, ray.dir_y, ray.dir_z});
    if (contact.distance > ray.tfar) return;
    ray.tfar = contact.distance;
    hit.Ng_x = contact.normal.x;
    hit.Ng_y = contact.normal.y;
    hit.Ng_z = contact.normal.z;
    hit.primID = arguments->primID;
    hit.geomID = arguments->geomID;
}

Scene *crowd(const Span<Entity> &entities) {
    Scene *scene = new Scene(RTC_GEOMETRY_TYPE_USER, RTC_FEATURE_FLAG_USER_GEOMETRY_CALLBACK_IN_GEOMETRY);
    for (const Entity &entity : entities) scene->extents.push_back(scene->bodies.emplace_back(entity).extent());
    rtcSetGeometryUserPrimitiveCount(scene->geometry, unsigned(entities.count));
    rtcSetGeometryUserData(scene->geometry, scene);
    rtcSetGeometryBoundsFunction(scene->geometry, body_bounds, nullptr);
    rtcSetGeometryIntersectFunction(scene->geometry, body_intersect);
    return scene;
}

Scene *triangles(const Mesh *mesh, RTCBuildQuality quality) {
    Scene *scene = new Scene(RTC_GEOMETRY_TYPE_TRIANGLE, RTC_FEATURE_FLAG_TRIANGLE);
    scene->fill(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh->vertices.items, 12, mesh->vertices.count);
    scene->fill(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, mesh->triangles.items, 12, mesh->triangles.count);
    return scene->build(RTC_SCENE_FLAG_ROBUST, quality);
}

// Calls `visit` with the first pixel of each patch of `across` x `down` pixels, tile by tile.
template <class Visit> void each_patch(const View &view, uint32_t across, uint32_t down, Visit visit) {
    for (uint32_t top = 0; top < view.size[1]; top += view.tile[1])
        for (uint32_t left = 0; left < view.size[0]; left += view.tile[0])
            for (uint32_t y = top; y < top + view.tile[1]; y += down)
                for (uint32_t x = left; x < left + view.tile[0]; x += across) visit(x, y);
}

struct Lens {
    Vec eye, corner, right, down;

    explicit Lens(const View &view)
        : eye(Vec::from(view.eye)), corner(Vec::from(view.corner)), right(Vec::from(view.right)),
          down(Vec::from(view.down)) {}

    Vec direction(uint32_t x, uint32_t y) const {
        const Vec along = corner + right * float(int(x)) + down * float(int(y));
        return along * (1 / std::sqrt(along.dot(along)));
    }
};

} // namespace

// Without ROBUST, rays slip between faces.
PEER_EXPORT Scene *embree_blocks(const Blocks *blocks) {
    const Faces faces(*blocks);
    Scene *scene = new Scene(RTC_GEOMETRY_TYPE_QUAD, RTC_FEATURE_FLAG_QUAD);
    scene->fill(RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, faces.vertices.data(), 12, faces.vertices.size());
    scene->fill(RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT4, faces.quads.data(), 16, faces.quads.size());
    return scene->build(RTC_SCENE_FLAG_ROBUST, RTC_BUILD_QUALITY_HIGH);
}

PEER_EXPORT Scene *embree_entities(const Span<Entity> *entities) {
    return crowd(*entities)->build(RTC_SCENE_FLAG_NONE, RTC_BUILD_QUALITY_HIGH);
}

// Embree refits only in a dynamic scene of low quality.
PEER_EXPORT Scene *embree_moving_entities(const Span<Entity> *entities) {
    Scene *scene = crowd(*entities);
    rtcSetGeometryBuildQuality(scene->geometry, RTC_BUILD_QUALITY_REFIT);
    return scene->build(RTC_SCENE_FLAG_DYNAMIC, RTC_BUILD_QUALITY_LOW);
}

PEER_EXPORT Scene *embree_mesh(const Mesh *mesh) { return triangles(mesh, RTC_BUILD_QUALITY_HIGH); }

// Embree's default quality, which builds sooner and casts a little more slowly.
PEER_EXPORT Scene *embree_quick_mesh(const Mesh *mesh) { return triangles(mesh, RTC_BUILD_QUALITY_MEDIUM); }

PEER_EXPORT void embree_free(Scene *scene) { delete scene; }

PEER_EXPORT Tally embree_cast(Scene *scene, const Rays *rays) {
    [[maybe_unused]] const FlushToZero mode;
    RTCIntersectArguments arguments = scene->arguments(RTC_RAY_QUERY_FLAG_INCOHERENT);
    Tally tally = {};
    for (const Ray<float> &ray : rays->floats)
        scene->cast(Vec::from(ray.origin), Vec::from(ray.direction), ray.max, arguments, tally);
    return tally;
}

PEER_EXPORT Tally embree_frame(Scene *scene, const View *view) {
    [[maybe_unused]] const FlushToZero mode;
    RTCIntersectArguments arguments = scene->arguments(RTC_RAY_QUERY_FLAG_COHERENT);
    const Lens lens(*view);
    Tally tally = {};
    each_patch(*view, 1, 1, [&](uint32_t x, uint32_t y) {
        scene->cast(lens.eye, lens.direction(x, y), float(view->max), arguments, tally);
    });
    return tally;
}

PEER_EXPORT Tally embree_packet_frame(Scene *scene, const View *view) {
    [[maybe_unused]] const FlushToZero mode;
    alignas(32) const int valid[8] = {-1, -1, -1, -1, -1, -1, -1, -1};
    RTCIntersectArguments arguments = scene->arguments(RTC_RAY_QUERY_FLAG_COHERENT);
    const Lens lens(*view);
    RTCRayHit8 packet = {};
    std::fill_n(packet.ray.org_x, 8, lens.eye.x);
    std::fill_n(packet.ray.org_y, 8, lens.eye.y);
    std::fill_n(packet.ray.org_z, 8, lens.eye.z);
    std::fill_n(packet.ray.mask, 8, ~0u);
    Tally tally = {};
    each_patch(*view, 4, 2, [&](uint32_t x, uint32_t y) {
        for (uint32_t lane = 0; lane < 8; lane++) {
            const Vec direction = lens.direction(x + lane % 4, y + lane / 4);
            packet.ray.dir_x[lane] = direction.x;
            packet.ray.dir_y[lane] = direction.y;
            packet.ray.dir_z[lane] = direction.z;
            packet.ray.tfar[lane] = float(view->max);
            packet.hit.geomID[lane] = RTC_INVALID_GEOMETRY_ID;
        }
        rtcIntersect8(valid, scene->scene, &packet, &arguments);
        for (int lane = 0; lane < 8; lane++)
            tally.add(packet.hit.geomID[lane] != RTC_INVALID_GEOMETRY_ID, packet.ray.tfar[lane]);
    });
    return tally;
}

PEER_EXPORT void embree_move(Scene *scene, const Span<double[3]> *positions) {
    for (size_t index = 0; index < positions->count; index++)
        scene->bodies[index].center = Vec::from((*positions)[index]);
    rtcCommitGeometry(scene->geometry);
    rtcCommitScene(scene->scene);
}
