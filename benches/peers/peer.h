// What the harness and a peer's shared library pass to each other; ../abi/lib.rs describes each field.
//
// A peer exports those of these functions that it has a use for, under its own name:
//
//     Scene *NAME_blocks(const Blocks *);
//     Scene *NAME_entities(const Span<Entity> *);
//     Scene *NAME_moving_entities(const Span<Entity> *);
//     Scene *NAME_mesh(const Mesh *);
//     Scene *NAME_quick_mesh(const Mesh *);                    the build that is timed
//     void   NAME_free(Scene *);
//     Tally  NAME_cast(Scene *, const Rays *);                 the nearest hit of each ray
//     Tally  NAME_frame(Scene *, const View *);                the nearest hit of each pixel
//     Tally  NAME_lock(Scene *, const Rays *, double radius);  of all that a sweep touches, the least angle
//     void   NAME_move(Scene *, const Span<double[3]> *);      new positions, ready to query on return
//
// The loops are on the peer's side, so that its compiler can inline the queries.
#pragma once

#include <cstddef>
#include <cstdint>

#define PEER_EXPORT extern "C" __attribute__((visibility("default")))

namespace peer {

template <class T> struct Span {
    const T *items;
    size_t count;

    const T *begin() const { return items; }
    const T *end() const { return items + count; }
    const T &operator[](size_t index) const { return items[index]; }
};

template <class Real> struct Ray {
    Real origin[3], direction[3], max;
};

struct Rays {
    Span<Ray<double>> doubles;
    Span<Ray<float>> floats;
};

enum Cell : uint8_t { EMPTY, FULL, PARTIAL };

struct PartialBox {
    size_t cell;
    double min[3], max[3];
};

struct Blocks {
    size_t size[3];
    Span<Cell> cells;
    Span<PartialBox> boxes;
};

enum Shape : uint64_t { BOX, SPHERE, CAPSULE };

struct Entity {
    Shape shape;
    double half[3], position[3], rotation[4];
};

struct Mesh {
    Span<float[3]> vertices;
    Span<uint32_t[3]> triangles;
};

struct View {
    double eye[3], corner[3], right[3], down[3], max;
    uint32_t size[2], tile[2];
};

struct Tally {
    uint64_t hits;
    double sum;

    void add(bool hit, double value) {
        hits += hit;
        sum += hit ? value : 0.0;
    }
};

} // namespace peer
