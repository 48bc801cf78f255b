// Jolt: static bodies in an optimised broad phase, swept by a sphere with no locks taken.

#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include "peer.h"

using namespace JPH;

namespace {

template <class Number> Vec3 vec(const Number (&v)[3]) { return Vec3(float(v[0]), float(v[1]), float(v[2])); }

struct OneLayer final : BroadPhaseLayerInterface {
    uint GetNumBroadPhaseLayers() const override { return 1; }
    BroadPhaseLayer GetBroadPhaseLayer(ObjectLayer) const override { return BroadPhaseLayer(0); }
};

struct Scene {
    OneLayer layers;
    ObjectVsBroadPhaseLayerFilter broad_filter;
    ObjectLayerPairFilter pair_filter;
    PhysicsSystem system;
};

// Keeps the touched body whose position is at the least angle.
struct LeastAngle final : CastShapeCollector {
    Vec3 eye, direction;
    const Body *current = nullptr, *best = nullptr;
    float best_cosine = -2;

    LeastAngle(Vec3 eye, Vec3 direction) : eye(eye), direction(direction) {}

    void OnBody(const Body &body) override { current = &body; }

    void AddHit(const ShapeCastResult &) override {
        const float cosine = (current->GetCenterOfMassPosition() - eye).Normalized().Dot(direction);
        if (cosine <= best_cosine) return;
        best_cosine = cosine;
        best = current;
    }
};

Shape *shape_of(const peer::Entity &entity) {
    const Vec3 half = vec(entity.half);
    if (entity.shape == peer::BOX) return new BoxShape(half, 0);
    if (entity.shape == peer::SPHERE) return new SphereShape(half.GetX());
    return new CapsuleShape(half.GetY() - half.GetX(), half.GetX());
}

} // namespace

PEER_EXPORT Scene *jolt_entities(const peer::Span<peer::Entity> *entities) {
    if (!Factory::sInstance) {
        RegisterDefaultAllocator();
        Factory::sInstance = new Factory;
        RegisterTypes();
    }
    Scene *scene = new Scene;
    scene->system.Init(uint(entities->count), 0, 1024, 1024, scene->layers, scene->broad_filter, scene->pair_filter);
    BodyInterface &bodies = scene->system.GetBodyInterfaceNoLock();
    Array<BodyID> ids;
    for (const peer::Entity &entity : *entities) {
        const auto [x, y, z, w] = entity.rotation;
        const Quat rotation = Quat(float(x), float(y), float(z), float(w));
        BodyCreationSettings settings(shape_of(entity), vec(entity.position), rotation, EMotionType::Static, 0);
        settings.mUserData = ids.size();
        ids.push_back(bodies.CreateBody(settings)->GetID());
    }
    const int count = int(ids.size());
    bodies.AddBodiesFinalize(ids.data(), count, bodies.AddBodiesPrepare(ids.data(), count), EActivation::DontActivate);
    scene->system.OptimizeBroadPhase();
    return scene;
}

PEER_EXPORT void jolt_free(Scene *scene) { delete scene; }

PEER_EXPORT peer::Tally jolt_lock(Scene *scene, const peer::Rays *rays, double radius) {
    const Ref<Shape> sphere = new SphereShape(float(radius));
    ShapeCastSettings settings;
    // The sphere becomes a point with a radius, which converges fastest.
    settings.mUseShrunkenShapeAndConvexRadius = true;
    // A body that overlaps the sphere at the start counts, whichever way the sweep goes.
    settings.mBackFaceModeConvex = EBackFaceMode::CollideWithBackFaces;
    peer::Tally tally = {};
    for (const peer::Ray<float> &ray : rays->floats) {
        const Vec3 eye = vec(ray.origin), direction = vec(ray.direction);
        const RShapeCast sweep(sphere, Vec3::sReplicate(1), RMat44::sTranslation(eye), direction * ray.max);
        LeastAngle collector(eye, direction);
        scene->system.GetNarrowPhaseQueryNoLock().CastShape(sweep, settings, eye, collector);
        tally.add(collector.best, collector.best ? double(collector.best->GetUserData()) : 0);
    }
    return tally;
}
