// aimcast: what the player is pointing at, and what to lock on to. MIT OR Apache-2.0.
// Generated from src/ffi by scripts/header.
//
// Statuses   A function that can fail returns an AimcastStatus. A miss is AIMCAST_OK. A call that fails changes
//            nothing, and aimcast_error_message names the argument and the cause. Any such function may give
//            AIMCAST_INVALID_ARGUMENT, AIMCAST_OVER_LIMIT or AIMCAST_PANIC; one that takes a world, AIMCAST_INVALID_WORLD
//            or AIMCAST_POISONED; one that takes an id, AIMCAST_UNKNOWN_ID; one that stores, AIMCAST_OUT_OF_MEMORY.
// Threads    Any thread may call any function at any time. Queries run side by side and allocate nothing; a change
//            waits for them, and is visible to the next. The library starts no threads and makes no callbacks.
// Units      Positions and lengths are in the host's units and axes (AimcastWorldDesc), angles in degrees, times in
//            seconds. Cells, faces and the boxes of block types are in the grid's frame: +x east, +y up, +z south.
// Pointers   Each pointer must be valid for the size or count that goes with it. Null is refused unless the comment
//            allows it or the count is 0. The caller owns every buffer, and none is kept after the call returns.
// Growth     Structs only ever gain fields at the end. Start a struct that has an _init function with that function,
//            and pass sizeof wherever a size is asked for. Zero is a value, never "the default". Fields that a shorter
//            input lacks take their defaults, a longer input is refused, and a longer output is filled with zeros.

#ifndef AIMCAST_H
#define AIMCAST_H

#include <stddef.h>
#include <stdint.h>

// The interface that this header describes. Each release that adds to the interface raises it, and none takes away.
#define AIMCAST_VERSION 1

// A buffer of this many bytes holds any error message.
#define AIMCAST_MESSAGE_SIZE 256

// A pinhole lens whose `fov` spans the viewport's height.
#define AIMCAST_LENS_VERTICAL_FOV 0

// A pinhole lens whose `fov` spans the viewport's width.
#define AIMCAST_LENS_HORIZONTAL_FOV 1

// Parallel rays, `ortho_height` from the bottom row to the top.
#define AIMCAST_LENS_ORTHOGRAPHIC 2

// Each pixel turns the ray by `fov` / the viewport's height. This suits panoramas: no ordinary renderer draws so.
#define AIMCAST_LENS_EQUAL_ANGLE 3

// Whatever `matrix` describes: perspective or parallel, off centre, or with view bobbing folded in.
#define AIMCAST_LENS_MATRIX 4

// Right is up x forward, as in Unity and Unreal. Without this flag it is forward x up.
#define AIMCAST_CAMERA_LEFT_HANDED 1

// Pixel rows count down from the top. Without this flag they count up from the bottom, as in Unity.
#define AIMCAST_CAMERA_Y_DOWN 2

// Pixel rays start at the near plane. Without this flag they start at the eye.
#define AIMCAST_CAMERA_FROM_NEAR_PLANE 4

// A matrix that puts the near plane at depth -1 and the far one at 1: OpenGL, and Unity's `projectionMatrix`.
#define AIMCAST_DEPTH_MINUS_ONE_TO_ONE 0

// Near at 0 and far at 1: Direct3D, Vulkan and Metal.
#define AIMCAST_DEPTH_ZERO_TO_ONE 1

// Near at 1 and far at 0: reversed Z, as in Unreal.
#define AIMCAST_DEPTH_ONE_TO_ZERO 2

// The point is in front of the camera and within the viewport. Something may still hide it.
#define AIMCAST_PROJECTION_ON_SCREEN 1

// The point is behind a perspective camera, so no pixel shows it.
#define AIMCAST_PROJECTION_BEHIND 2

// A triangle's front is the side that (c - a) x (b - a) points to, as in Unreal. Without this flag it is the side that
// (b - a) x (c - a) points to, as in Unity, glTF and Minecraft.
#define AIMCAST_MESH_REVERSED 1

// Lock-on may choose the entity.
#define AIMCAST_ENTITY_TARGETABLE 1

// The crosshair may pick the entity.
#define AIMCAST_ENTITY_PICKABLE 2

// The entity hides what is behind it from lock-on.
#define AIMCAST_ENTITY_BLOCKS_SIGHT 4

// The entity is left out of every query.
#define AIMCAST_ENTITY_DISABLED 8

// The crosshair passes over the entity when the eye is inside it.
#define AIMCAST_ENTITY_NO_PICK_FROM_INSIDE 16

// A body made of `parts`.
#define AIMCAST_BODY_PARTS 0

// Minecraft's box, `width` square and `height` tall. It stands on the position along the world's up axis, and never turns.
#define AIMCAST_BODY_UPRIGHT 1

// The ender dragon's eight upright boxes, at rest and facing the world's forward axis. Their positions turn with the
// entity, and `aimcast_part_move` places each.
#define AIMCAST_BODY_DRAGON 2

// The dragon's head, 1 m wide and 1 m tall. It and the next are part indices, in the game's order.
#define AIMCAST_DRAGON_HEAD 0

// 3 m wide and 3 m tall.
#define AIMCAST_DRAGON_NECK 1

// 5 m wide and 3 m tall.
#define AIMCAST_DRAGON_BODY 2

// The first of three, from base to tip, each 2 m wide and 2 m tall.
#define AIMCAST_DRAGON_TAIL 3

// The first of two, each 4 m wide and 2 m tall.
#define AIMCAST_DRAGON_WING 6

// How many parts the dragon has.
#define AIMCAST_DRAGON_PART_COUNT 8

// The lock point moves and turns with `part`. The part's scale does not apply to its offset.
#define AIMCAST_POINT_ON_PART 1

// The lock point keeps its index, but cannot be locked on to.
#define AIMCAST_POINT_DISABLED 2

// For `aimcast_entity_update`: `position` and `rotation`.
#define AIMCAST_UPDATE_POSE 1

// `body`, `width`, `height`, `eye_height` and the parts, whose poses start afresh.
#define AIMCAST_UPDATE_BODY 2

// The lock points.
#define AIMCAST_UPDATE_POINTS 4

// `layers`.
#define AIMCAST_UPDATE_LAYERS 8

// `flags`.
#define AIMCAST_UPDATE_FLAGS 16

// `user_data`.
#define AIMCAST_UPDATE_USER_DATA 32

// `group`.
#define AIMCAST_UPDATE_GROUP 64

// `pick_radius`.
#define AIMCAST_UPDATE_PICK_RADIUS 128

// `priority`.
#define AIMCAST_UPDATE_PRIORITY 256

// Every field that this version has.
#define AIMCAST_UPDATE_ALL 511

// How a call ended: `AIMCAST_OK`, or one of the errors that follow it.
typedef int32_t AimcastStatus;

// A point or a vector. This struct never grows.
typedef struct AimcastVec3 {
    double x;
    double y;
    double z;
} AimcastVec3;

// A pixel, or a direction on the screen. This struct never grows.
typedef struct AimcastVec2 {
    double x;
    double y;
} AimcastVec2;

// Where a view is, and how it maps to pixels. Start it with `aimcast_camera_init`.
//
// Pixels are continuous window coordinates: they include the viewport's offset, and the middle of the
// first pixel is (0.5, 0.5). Fields that the lens does not use are not read.
typedef struct AimcastCamera {
    uint32_t struct_size;
    // An `AIMCAST_LENS_*`.
    uint32_t lens;
    // `AIMCAST_CAMERA_*` bits.
    uint32_t flags;
    // An `AIMCAST_DEPTH_*`, for `matrix`.
    uint32_t depth;
    struct AimcastVec3 position;
    // Of any length but zero. Not read for a matrix.
    struct AimcastVec3 forward;
    // Need not be square to `forward`, but must not be along it. Not read for a matrix.
    struct AimcastVec3 up;
    // The full field of view: under 180, or up to 360 for the equal-angle lens.
    double fov;
    // The full height of an orthographic view: twice Unity's `orthographicSize`.
    double ortho_height;
    // The viewport's corner with the least x and y, in pixels.
    struct AimcastVec2 viewport_origin;
    // The viewport's width and height, in pixels. Default 1920 by 1080.
    struct AimcastVec2 viewport_size;
    // From the eye to the near plane, for `AIMCAST_CAMERA_FROM_NEAR_PLANE`. A matrix has its own near plane.
    double near_distance;
    // How far from the eye a pixel's ray ends, whatever the lens. Default infinite.
    double far_distance;
    // From world coordinates *relative to* `position`, to clip space with +y up. Column-major for column vectors,
    // which is how Unity, Unreal and JOML all lay theirs out in memory. The far plane may be at infinity.
    double matrix[16];
} AimcastCamera;

// A world's handle. Zero is null.
typedef uint64_t AimcastWorld;

// A ray, or the path of a swept sphere's centre. This struct never grows.
typedef struct AimcastRay {
    struct AimcastVec3 origin;
    // Of any length but zero.
    struct AimcastVec3 direction;
    // Inclusive, and may be infinite.
    double max_distance;
} AimcastRay;

// Where a point appears.
typedef struct AimcastProjection {
    // May be outside the viewport. For a point that is behind, the spot on the viewport's border to turn toward.
    struct AimcastVec2 pixel;
    // How far the point is in front of the eye, along the view's axis. Negative behind it.
    double depth;
    // `AIMCAST_PROJECTION_*` bits.
    uint32_t flags;
    uint32_t reserved;
} AimcastProjection;

// A shape's id within its world. Zero is null.
typedef uint64_t AimcastShape;

// Triangles, as an engine holds them. Start with `aimcast_mesh_desc_init`.
typedef struct AimcastMeshDesc {
    uint32_t struct_size;
    // `AIMCAST_MESH_*`. Default 0.
    uint32_t flags;
    // The first vertex's x, y and z.
    const float *vertices;
    size_t vertex_count;
    // Three unsigned integers for each triangle, the numbers of its vertices a, b and c.
    const void *indices;
    size_t triangle_count;
    // Bytes from one vertex to the next. Default 12.
    uint32_t vertex_stride;
    // Bytes in one index: 2 or 4. Default 4.
    uint32_t index_size;
} AimcastMeshDesc;

// A rotation, as the host's own quaternion; it is normalised for you. None is (0, 0, 0, 1). This struct never grows.
typedef struct AimcastQuat {
    double x;
    double y;
    double z;
    double w;
} AimcastQuat;

// A shape in an entity's frame: scaled, then turned, then moved. Start it with `aimcast_part_init`.
typedef struct AimcastPart {
    AimcastShape shape;
    struct AimcastVec3 position;
    struct AimcastQuat rotation;
    // Default (1, 1, 1). A negative component mirrors. A sphere or a capsule needs the same size on each axis.
    struct AimcastVec3 scale;
} AimcastPart;

// A place on an entity to lock on to, such as its head. All zero is a point at the entity's position.
typedef struct AimcastLockPoint {
    // In the entity's frame, or in the part's with `AIMCAST_POINT_ON_PART`.
    struct AimcastVec3 offset;
    // Higher is preferred.
    double priority;
    // `AIMCAST_POINT_*` bits.
    uint32_t flags;
    // The index of the part that it follows, with `AIMCAST_POINT_ON_PART`.
    uint32_t part;
} AimcastLockPoint;

// An entity to add, or new values for one. Start it with `aimcast_entity_desc_init`. What it points to is copied.
typedef struct AimcastEntityDesc {
    struct AimcastVec3 position;
    struct AimcastQuat rotation;
    // Yours. Hits report it, and the lower wins a tie.
    uint64_t user_data;
    // Shared by entities that a filter ignores together, such as a rider and its mount. 0 is no group.
    uint64_t group;
    // A bit for each layer that it is on. Default 1.
    uint32_t layers;
    // `AIMCAST_ENTITY_*` bits. Default targetable and pickable.
    uint32_t flags;
    // How much the crosshair grows it by.
    double pick_radius;
    // For lock-on: higher is preferred.
    double priority;
    // An `AIMCAST_BODY_*`. Default parts.
    uint32_t body;
    // Must be 0.
    uint32_t reserved;
    // Of an upright body.
    double width;
    // Of an upright body.
    double height;
    // Of any body: from the position to the eye, along the world's up axis. Minecraft's usual is 0.85 of the height.
    double eye_height;
    // For a body of parts: from 1 to 4,096 of them. A hit gives the index of its part.
    const struct AimcastPart *parts;
    size_t part_count;
    // `sizeof(AimcastPart)`.
    size_t part_size;
    // Up to 64 lock points. With none, lock-on aims at the body.
    const struct AimcastLockPoint *points;
    size_t point_count;
    // `sizeof(AimcastLockPoint)`.
    size_t point_size;
} AimcastEntityDesc;

// An entity's id within its world. Zero is null, and a removed entity's id is never given out again.
typedef uint64_t AimcastEntity;

// An axis-aligned box. This struct never grows.
typedef struct AimcastBox {
    struct AimcastVec3 min;
    struct AimcastVec3 max;
} AimcastBox;

// An entity as it is now.
typedef struct AimcastEntityInfo {
    struct AimcastVec3 position;
    struct AimcastQuat rotation;
    uint64_t user_data;
    uint64_t group;
    uint32_t layers;
    uint32_t flags;
    double pick_radius;
    double priority;
    // A box in the world that holds every part. For an upright body, it is the body.
    struct AimcastBox bounds;
    // In the world.
    struct AimcastVec3 eye;
    // An `AIMCAST_BODY_*`.
    uint32_t body;
    // 1 for an upright body.
    uint32_t part_count;
    uint32_t point_count;
    uint32_t reserved;
} AimcastEntityInfo;

// An entity's new pose, in the world.
typedef struct AimcastEntityMove {
    AimcastEntity entity;
    struct AimcastVec3 position;
    struct AimcastQuat rotation;
} AimcastEntityMove;

// A part's new pose, in its entity's frame.
typedef struct AimcastPartMove {
    AimcastEntity entity;
    // The part's index.
    uint32_t part;
    // Must be 0.
    uint32_t reserved;
    struct AimcastVec3 position;
    // A dragon's box stays upright: this turns only the lock points that follow it.
    struct AimcastQuat rotation;
} AimcastPartMove;

// The call worked. A query that found nothing worked too.
#define AIMCAST_OK 0

// An argument is null, not finite, out of range or at odds with another.
#define AIMCAST_INVALID_ARGUMENT 1

// The world's handle is null, destroyed or made up.
#define AIMCAST_INVALID_WORLD 2

// No entity, shape or block in this world has that id.
#define AIMCAST_UNKNOWN_ID 3

// A size, count or coordinate is past a stated limit.
#define AIMCAST_OVER_LIMIT 4

// Memory ran out. The world is as it was.
#define AIMCAST_OUT_OF_MEMORY 5

// The call met a bug in the library. If it was changing a world, that world is now poisoned.
#define AIMCAST_PANIC 6

// An earlier `AIMCAST_PANIC` left this world half changed. It can only be destroyed.
#define AIMCAST_POISONED 7

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The loaded library's `AIMCAST_VERSION`. A program works with any library whose version is at least its header's.
uint32_t aimcast_version(void);

// Copies the message of the calling thread's latest error into `buffer`, as UTF-8 with a terminator, cut to fit.
// Returns the length of the whole message in bytes. Calls that work leave the message alone. `buffer` may be null.
size_t aimcast_error_message(char *buffer, size_t capacity);

// Fills `camera` with the defaults of an `AIMCAST_HOST_*`, at the origin with yaw and pitch 0.
//
// Minecraft: vertical FOV 70, rows down, rays from the eye. Unity: vertical FOV 60, left-handed, rows up, rays
// from a near plane at 0.3. Unreal: horizontal FOV 90, left-handed, rows down, rays from a near plane at 10.
AimcastStatus aimcast_camera_init(struct AimcastCamera *camera, size_t size, uint32_t host);

// Sets `camera->forward` and `camera->up` from a yaw and a pitch as the world's host counts them.
//
// A positive roll tips the top of the view to the right, as in Unreal; Unity's z angle is its negative.
AimcastStatus aimcast_camera_set_angles(AimcastWorld world,
                                        struct AimcastCamera *camera,
                                        double yaw,
                                        double pitch,
                                        double roll);

// Gives the ray of the pixel (`x`, `y`), with a unit direction. The pixel may be outside the viewport.
AimcastStatus aimcast_camera_ray(const struct AimcastCamera *camera, double x, double y, struct AimcastRay *ray);

// Finds the pixel that shows `point`.
AimcastStatus aimcast_camera_project(const struct AimcastCamera *camera,
                                     const struct AimcastVec3 *point,
                                     struct AimcastProjection *projection,
                                     size_t projection_size);

// Makes a solid sphere. A shape never changes, and any number of entities in its world may use it.
AimcastStatus aimcast_shape_create_sphere(AimcastWorld world,
                                          const struct AimcastVec3 *center,
                                          double radius,
                                          AimcastShape *shape);

// Makes the solid within `radius` of the segment from `a` to `b`, which may be the same point.
AimcastStatus aimcast_shape_create_capsule(AimcastWorld world,
                                           const struct AimcastVec3 *a,
                                           const struct AimcastVec3 *b,
                                           double radius,
                                           AimcastShape *shape);

// Makes a solid box, which may be flat.
AimcastStatus aimcast_shape_create_box(AimcastWorld world,
                                       const struct AimcastVec3 *center,
                                       const struct AimcastVec3 *half_extents,
                                       AimcastShape *shape);

// Makes the convex solid around `points`, which may repeat or be coplanar. A flat cloud makes a flat polygon; one that
// lies on a line is refused. Other threads may use the world while the hull is built.
AimcastStatus aimcast_shape_create_hull(AimcastWorld world,
                                        const struct AimcastVec3 *points,
                                        size_t count,
                                        AimcastShape *shape);

// Fills in the defaults. `size` is `sizeof *desc`.
AimcastStatus aimcast_mesh_desc_init(struct AimcastMeshDesc *desc, size_t size);

// Makes a two-sided surface from a copy of the triangles, some of which may have no area. Other threads may use the
// world while the mesh is built.
AimcastStatus aimcast_shape_create_mesh(AimcastWorld world, const struct AimcastMeshDesc *desc, AimcastShape *shape);

// Gives up a shape's id. The shape itself lives on while an entity uses it.
AimcastStatus aimcast_shape_release(AimcastWorld world, AimcastShape shape);

// Fills in a part's defaults. `size` is `sizeof(AimcastPart)`.
AimcastStatus aimcast_part_init(struct AimcastPart *part, size_t size);

// Fills in an entity's defaults. `size` is `sizeof(AimcastEntityDesc)`.
AimcastStatus aimcast_entity_desc_init(struct AimcastEntityDesc *desc, size_t size);

// Adds `count` entities, all or none, and writes their ids to `entities`. `size` is `sizeof(AimcastEntityDesc)`.
AimcastStatus aimcast_entity_add(AimcastWorld world,
                                 const struct AimcastEntityDesc *descs,
                                 size_t count,
                                 size_t size,
                                 AimcastEntity *entities);

// Gives each of `count` entities some fields of its desc, all or none. `fields` is `AIMCAST_UPDATE_*` bits, and other
// fields are not read. An entity that is named twice gets the later values. `size` is `sizeof(AimcastEntityDesc)`.
AimcastStatus aimcast_entity_update(AimcastWorld world,
                                    const AimcastEntity *entities,
                                    const struct AimcastEntityDesc *descs,
                                    size_t count,
                                    size_t size,
                                    uint32_t fields);

// Removes `count` entities, all or none. One that is named twice is removed once. This never runs out of memory.
AimcastStatus aimcast_entity_remove(AimcastWorld world, const AimcastEntity *entities, size_t count);

// Describes an entity, or gives `AIMCAST_UNKNOWN_ID` if it is gone. `size` is `sizeof(AimcastEntityInfo)`.
AimcastStatus aimcast_entity_get(AimcastWorld world, AimcastEntity entity, struct AimcastEntityInfo *info, size_t size);

// Moves `count` entities, all or none; the next query sees them there. Of two moves of one entity, the later holds.
// This never runs out of memory. `size` is `sizeof(AimcastEntityMove)`.
AimcastStatus aimcast_entity_move(AimcastWorld world, const struct AimcastEntityMove *moves, size_t count, size_t size);

// Poses `count` parts, all or none, as for bones or the dragon. Of two moves of one part, the later holds. This never
// runs out of memory. `size` is `sizeof(AimcastPartMove)`.
AimcastStatus aimcast_part_move(AimcastWorld world, const struct AimcastPartMove *moves, size_t count, size_t size);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* AIMCAST_H */
