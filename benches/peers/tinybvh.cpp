// tinybvh: a triangle mesh in the widest tree that this processor can traverse, built with spatial splits.

// One thread, the caller's, so that its CPU time is the whole cost of a build.
#define NO_THREADED_BUILDS
#define NO_CUSTOM_GEOMETRY
#define NO_DOUBLE_PRECISION_SUPPORT
#define TINYBVH_IMPLEMENTATION
#include <tiny_bvh.h>

#include "peer.h"

using namespace tinybvh;

namespace {

#if defined(BVH_USEAVX2)
using Tree = BVH8_CPU;
#elif defined(BVH_USESSE)
using Tree = BVH4_CPU;
#else
using Tree = BVH;
#endif

struct Scene {
    // Three for each triangle. The tree borrows them.
    std::vector<bvhvec4> corners;
    Tree tree;

    explicit Scene(const peer::Mesh &mesh) {
        corners.reserve(3 * mesh.triangles.count);
        for (const auto &triangle : mesh.triangles)
            for (const uint32_t corner : triangle) {
                const auto [x, y, z] = mesh.vertices[corner];
                corners.emplace_back(x, y, z, 0);
            }
    }
};

} // namespace

PEER_EXPORT Scene *tinybvh_mesh(const peer::Mesh *mesh) {
    Scene *scene = new Scene(*mesh);
    scene->tree.BuildHQ(scene->corners.data(), uint32_t(mesh->triangles.count));
    return scene;
}

// The binned builder, which finishes sooner and casts a little more slowly.
PEER_EXPORT Scene *tinybvh_quick_mesh(const peer::Mesh *mesh) {
    Scene *scene = new Scene(*mesh);
    scene->tree.Build(scene->corners.data(), uint32_t(mesh->triangles.count));
    return scene;
}

PEER_EXPORT void tinybvh_free(Scene *scene) { delete scene; }

PEER_EXPORT peer::Tally tinybvh_cast(Scene *scene, const peer::Rays *rays) {
    peer::Tally tally = {};
    for (const auto &[origin, direction, max] : rays->floats) {
        // The constructor would clear the whole ray, and normalise a direction that is a unit vector already.
        Ray ray;
        ray.O = bvhvec3(origin[0], origin[1], origin[2]);
        ray.D = bvhvec3(direction[0], direction[1], direction[2]);
        ray.rD = tinybvh_rcp(ray.D);
        ray.hit.t = max;
        scene->tree.Intersect(ray);
        tally.add(ray.hit.t < max, ray.hit.t);
    }
    return tally;
}
