// Boxes, spheres and capsules as Embree user geometry, with closed-form ray tests.
#pragma once

#include <algorithm>
#include <cmath>

#include "peer.h"

struct Vec {
    float x, y, z;

    template <class Real> static Vec from(const Real (&v)[3]) { return {float(v[0]), float(v[1]), float(v[2])}; }
    Vec operator+(Vec v) const { return {x + v.x, y + v.y, z + v.z}; }
    Vec operator-(Vec v) const { return {x - v.x, y - v.y, z - v.z}; }
    Vec operator*(float s) const { return {x * s, y * s, z * s}; }
    float dot(Vec v) const { return x * v.x + y * v.y + z * v.z; }
    Vec abs() const { return {std::fabs(x), std::fabs(y), std::fabs(z)}; }
};

// A distance of infinity is a miss, and 0 is a start inside.
struct Contact {
    float distance = INFINITY;
    Vec normal = {0, 0, 0};
};

// One cache line.
struct alignas(64) Body {
    Vec center, half, axes[3];
    uint32_t shape;

    explicit Body(const peer::Entity &entity)
        : center(Vec::from(entity.position)), half(Vec::from(entity.half)), shape(uint32_t(entity.shape)) {
        const auto [x, y, z, w] = entity.rotation;
        axes[0] = Vec::from({1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)});
        axes[1] = Vec::from({2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)});
        axes[2] = Vec::from({2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)});
    }

    // Half the size of its tightest bounds.
    Vec extent() const {
        if (shape == peer::BOX) return axes[0].abs() * half.x + axes[1].abs() * half.y + axes[2].abs() * half.z;
        return axes[1].abs() * (half.y - half.x) + Vec{half.x, half.x, half.x};
    }

    Contact cast(Vec origin, Vec direction) const {
        const Vec from = origin - center;
        if (shape == peer::SPHERE) return cast_sphere(from, direction);
        return shape == peer::BOX ? cast_box(from, direction) : cast_capsule(from, direction);
    }

  private:
    Contact cast_sphere(Vec from, Vec direction) const {
        const float along = -from.dot(direction);
        const Vec nearest = from + direction * along;
        const float chord_squared = half.x * half.x - nearest.dot(nearest);
        if (chord_squared < 0) return {};
        const float chord = std::sqrt(chord_squared);
        if (along + chord < 0) return {};
        return {std::max(along - chord, 0.0f), nearest - direction * chord};
    }

    Contact cast_box(Vec from, Vec direction) const {
        const float halves[3] = {half.x, half.y, half.z};
        float entries[3], exit = INFINITY;
        for (int axis = 0; axis < 3; axis++) {
            const float inverse = 1 / direction.dot(axes[axis]);
            const float middle = -from.dot(axes[axis]) * inverse, reach = halves[axis] * std::fabs(inverse);
            entries[axis] = middle - reach;
            exit = std::min(exit, middle + reach);
        }
        const float entry = std::max({entries[0], entries[1], entries[2], 0.0f});
        if (entry > exit) return {};
        const Vec axis = axes[entry == entries[0] ? 0 : entry == entries[1] ? 1 : 2];
        return {entry, axis * -direction.dot(axis)};
    }

    Contact cast_capsule(Vec from, Vec direction) const {
        const Vec axis = axes[1];
        const float length = half.y - half.x, height = from.dot(axis), climb = direction.dot(axis);
        const Vec flat_from = from - axis * height, flat_direction = direction - axis * climb;
        const float inverse = 1 / flat_direction.dot(flat_direction);
        const float along = -flat_from.dot(flat_direction) * inverse;
        const Vec nearest = flat_from + flat_direction * along;
        const float chord_squared = (half.x * half.x - nearest.dot(nearest)) * inverse;
        if (chord_squared < 0) return {};
        const float chord = std::sqrt(chord_squared);
        if (along + chord < 0) return {};
        const float entry = std::max(along - chord, 0.0f), entry_height = height + climb * entry;
        if (std::fabs(entry_height) <= length) return {entry, nearest - flat_direction * chord};
        return cast_sphere(from - axis * std::copysign(length, entry_height), direction);
    }
};
