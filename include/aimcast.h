// aimcast tells a game what the player is pointing at, and what to lock on to. License: MIT OR Apache-2.0.
// scripts/header generates this file from src/ffi, along with aimcast.json, which describes the same API for tools.
//
// Errors
//   A function that can fail returns an AimcastStatus. A query that finds nothing still returns AIMCAST_OK. A call that
//   fails changes nothing, and aimcast_error_message then names the argument and the cause.
//   Any such function may return AIMCAST_INVALID_ARGUMENT, AIMCAST_OVER_LIMIT or AIMCAST_PANIC. A function that takes a
//   world may also return AIMCAST_INVALID_WORLD or AIMCAST_POISONED. A function that takes an id may return
//   AIMCAST_UNKNOWN_ID, and a function that stores data may return AIMCAST_OUT_OF_MEMORY.
//
// Threads
//   Any thread may call any function at any time. Concurrent calls must not share anything that they write to, such as
//   an output, an AimcastLock or an AimcastSight. Queries on a world run in parallel. A change waits for the running
//   queries, and every later query sees it. The library starts no threads and makes no callbacks.
//
// Memory
//   Queries allocate nothing, with two exceptions that happen once on each thread. The first time that a thread has to
//   wait for a world's lock, the lock may allocate. If the library was loaded at run time, the system may allocate the
//   thread's error message on first use. The process ends if either of these small allocations fails.
//   Every call runs on a thread with 128 KB of stack. The manual's page on conventions says what each call uses.
//
// Units
//   Positions and lengths are in the host's units and axes, which AimcastWorldDesc sets. Angles are in degrees, and
//   times are in seconds. Cells, faces and the boxes of block types are in the block grid's frame, where +x is east,
//   +y is up and +z is south.
//
// Pointers
//   Each pointer must be valid for the size or count that goes with it. A null pointer is refused, unless the
//   function's comment allows it or the count is 0. The caller owns every buffer, and the library keeps no pointer
//   after the call returns.
//
// Compatibility
//   Later releases may append fields to a struct, unless its comment says that it never grows. Initialize a struct with
//   its _init function, or with zeros if it has none. Leave reserved fields at 0, and pass sizeof wherever a size is
//   asked for. Zero is an ordinary value, and never means "use the default".
//   If an input struct is shorter than the library's, the missing fields take their defaults; if it is longer, the call
//   is refused. If an output struct is longer than the library's, the rest is filled with zeros.
//   Results may gain new statuses, kinds, reasons and flag bits. Treat an unknown status as a failure, and test flags
//   with &.
//
// Contents
//    1. Version, status codes and error messages
//    2. Handles and value types
//    3. Worlds
//    4. Block types
//    5. Sections and cells
//    6. Shapes
//    7. Entities
//    8. Cameras
//    9. Filters and hits
//   10. Ray casts and sphere sweeps
//   11. Picking: pixels, the crosshair and outlines
//   12. Box selection
//   13. Overlaps and collision boxes
//   14. Rewind and reach
//   15. Presets and player input
//   16. Sight that the host traces
//   17. Lock-on
//   18. Steering the view
//   19. The lock-on camera
//   20. Aim assist
//   21. Leading a shot
//   22. Touch picking

#ifndef AIMCAST_H
#define AIMCAST_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---------------------------------------------------------------------------------------------------------------------
// 1. Version, status codes and error messages
// ---------------------------------------------------------------------------------------------------------------------

// The interface that this header describes. Each release that adds to the interface raises it, and no release removes
// anything.
#define AIMCAST_VERSION 2

// How a call ended: `AIMCAST_OK`, or an error from `AIMCAST_INVALID_ARGUMENT` to `AIMCAST_POISONED`.
typedef int32_t AimcastStatus;

// Success. A query that finds nothing also succeeds.
#define AIMCAST_OK 0
// An argument is null, not finite, out of range or inconsistent with another.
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

// A buffer of this many bytes holds any error message.
#define AIMCAST_MESSAGE_SIZE 256

// The loaded library's `AIMCAST_VERSION`. A program works with any library whose version is at least its header's.
uint32_t aimcast_version(void);

// Copies the message of the calling thread's latest error into `buffer`, as UTF-8 with a terminator, cut to fit.
// Returns the length of the whole message in bytes. A successful call does not change the message. `buffer` may be
// null.
size_t aimcast_error_message(char *buffer, size_t capacity);

// ---------------------------------------------------------------------------------------------------------------------
// 2. Handles and value types
// ---------------------------------------------------------------------------------------------------------------------

// A world's handle. Zero is null.
typedef uint64_t AimcastWorld;

// A shape's id within its world. Zero is null.
typedef uint64_t AimcastShape;

// An entity's id within its world. Zero is null, and a removed entity's id is never given out again.
typedef uint64_t AimcastEntity;

// A pixel, or a direction on the screen. This struct never grows.
typedef struct AimcastVec2 {
    double x;
    double y;
} AimcastVec2;

// A point or a vector. This struct never grows.
typedef struct AimcastVec3 {
    double x;
    double y;
    double z;
} AimcastVec3;

// A rotation, as the host's own quaternion; it is normalised for you. The identity is (0, 0, 0, 1). This struct never
// grows.
typedef struct AimcastQuat {
    double x;
    double y;
    double z;
    double w;
} AimcastQuat;

// A cell of the block grid. This struct never grows.
typedef struct AimcastCell {
    int32_t x;
    int32_t y;
    int32_t z;
} AimcastCell;

// An axis-aligned box. This struct never grows.
typedef struct AimcastBox {
    struct AimcastVec3 min;
    struct AimcastVec3 max;
} AimcastBox;

// A ray, or the path of a swept sphere's centre. This struct never grows.
typedef struct AimcastRay {
    struct AimcastVec3 origin;
    // Of any length but zero.
    struct AimcastVec3 direction;
    // How far the cast goes. A hit at exactly this distance counts. It may be infinite.
    double max_distance;
} AimcastRay;

// How much of a result array was filled. A short array gets the best results. This struct never grows.
typedef struct AimcastCount {
    // The results that were written.
    uint32_t count;
    // 1 if there were more results than fitted, else 0. From `aimcast_lock_rank`, 1 means that there may be more.
    uint32_t more;
} AimcastCount;

// ---------------------------------------------------------------------------------------------------------------------
// 3. Worlds
// ---------------------------------------------------------------------------------------------------------------------

// Right-handed, +Y up, in metres. Yaw 0 faces +Z, and positive pitch looks down.
#define AIMCAST_HOST_MINECRAFT 0
// Left-handed, +Y up, in metres. Yaw 0 faces +Z, and positive pitch looks down. Cells follow the world's axes.
#define AIMCAST_HOST_UNITY 1
// Left-handed, +Z up, in centimetres. Yaw 0 faces +X, and positive pitch looks up. Cell (x, y, z) is at 100 (x, z, y).
#define AIMCAST_HOST_UNREAL 2
// The axes that glTF, three.js and Godot share: right-handed, +Y up, in metres. Yaw 0 faces -Z, positive yaw turns
// left, and positive pitch looks up. Cells follow the world's axes.
#define AIMCAST_HOST_GLTF 3

// The six directions along the world's axes.
#define AIMCAST_AXIS_X 0
#define AIMCAST_AXIS_Y 1
#define AIMCAST_AXIS_Z 2
#define AIMCAST_AXIS_MINUS_X 3
#define AIMCAST_AXIS_MINUS_Y 4
#define AIMCAST_AXIS_MINUS_Z 5

// Positive pitch looks down. Without this flag it looks up.
#define AIMCAST_WORLD_PITCH_DOWN 1
// Positive yaw turns left. Without this flag it turns right.
#define AIMCAST_WORLD_YAW_LEFT 2

// Unloads every section.
#define AIMCAST_CLEAR_SECTIONS 1
// Forgets every registered block type, which unloads every section too.
#define AIMCAST_CLEAR_BLOCK_TYPES 2
// Removes every entity and every shape.
#define AIMCAST_CLEAR_ENTITIES 4

// A world's axes and units, and where its grid of cells lies. Start it with `aimcast_world_desc_init`.
typedef struct AimcastWorldDesc {
    uint32_t struct_size;
    // `AIMCAST_WORLD_*` bits.
    uint32_t flags;
    // The world's units in a metre, which scales every default length.
    double units_per_meter;
    // The `AIMCAST_AXIS_*` to the right of a viewer at yaw 0.
    uint32_t right_axis;
    // The `AIMCAST_AXIS_*` that points up.
    uint32_t up_axis;
    // The `AIMCAST_AXIS_*` along which a viewer at yaw 0 looks.
    uint32_t forward_axis;
    // The `AIMCAST_AXIS_*` along which a cell's x grows.
    uint32_t grid_east_axis;
    // The `AIMCAST_AXIS_*` along which a cell's y grows.
    uint32_t grid_up_axis;
    // The `AIMCAST_AXIS_*` along which a cell's z grows.
    uint32_t grid_south_axis;
    // Where the grid's (0, 0, 0) is: a corner of cell (0, 0, 0).
    struct AimcastVec3 grid_origin;
    // The side of a cell.
    double cell_size;
} AimcastWorldDesc;

// What a world holds.
typedef struct AimcastWorldStats {
    // The memory that the world has asked for, without the allocator's own overhead.
    uint64_t bytes;
    // The part of `bytes` that blocks and sections use.
    uint64_t block_bytes;
    uint64_t entities;
    // Shapes that are not yet released, or that an entity still uses.
    uint64_t shapes;
    // Loaded sections.
    uint64_t sections;
    // Registered blocks.
    uint64_t blocks;
    // Distinct block shapes. Blocks with the same list of boxes share one.
    uint64_t block_shapes;
} AimcastWorldStats;

// Fills `desc` with the conventions of an `AIMCAST_HOST_*`.
AimcastStatus aimcast_world_desc_init(struct AimcastWorldDesc *desc, size_t size, uint32_t host);

// Makes an empty world. A null `desc` gives Minecraft's conventions.
AimcastStatus aimcast_world_create(const struct AimcastWorldDesc *desc, AimcastWorld *world);

// Frees a world and all that is in it, once the calls that are using it have ended. Later calls with this
// handle, a second destroy among them, get `AIMCAST_INVALID_WORLD`. Destroying null does nothing.
AimcastStatus aimcast_world_destroy(AimcastWorld world);

// Empties the parts of a world that `what` names, as `AIMCAST_CLEAR_*` bits.
AimcastStatus aimcast_world_clear(AimcastWorld world, uint32_t what);

// Counts what a world holds. It takes time in proportion to that, so it is for tools, not for every frame.
AimcastStatus aimcast_world_stats(AimcastWorld world, struct AimcastWorldStats *stats, size_t stats_size);

// ---------------------------------------------------------------------------------------------------------------------
// 4. Block types
// ---------------------------------------------------------------------------------------------------------------------

// The shape that the crosshair picks. It defaults to empty.
#define AIMCAST_BLOCK_SHAPE_OUTLINE 0
// The shape that entities collide with, and that blocks the sight of Minecraft's mobs. It defaults to the outline.
#define AIMCAST_BLOCK_SHAPE_COLLISION 1
// The shape that gives a hit its `face`, if the ray meets it before the shape that was hit. It defaults to empty.
#define AIMCAST_BLOCK_SHAPE_INTERACTION 2
// The shape that torches, rails and doors attach to. It defaults to the collision shape.
#define AIMCAST_BLOCK_SHAPE_SUPPORT 3
// The shape that hides the neighbours' faces and stops light. It defaults to the outline.
#define AIMCAST_BLOCK_SHAPE_OCCLUSION 4
// The shape that stops a camera and hides a lock-on target. It defaults to the collision shape, with its conditions.
#define AIMCAST_BLOCK_SHAPE_VISUAL 5
// An eye inside the block's collision shape suffocates.
#define AIMCAST_BLOCK_SUFFOCATES 1
// The faces of the block's occlusion shape stop light, as a slab's do.
#define AIMCAST_BLOCK_LIGHT_USES_SHAPE 2
// The block stops all light whatever its shape, as stone and tinted glass do.
#define AIMCAST_BLOCK_OPAQUE 4
// The block's fluid is a source.
#define AIMCAST_BLOCK_FLUID_SOURCE 8

// The fluids that the library knows. Any other number is a fluid of the host's own.
#define AIMCAST_FLUID_NONE 0
#define AIMCAST_FLUID_WATER 1
#define AIMCAST_FLUID_LAVA 2

// The shape applies only to an asker whose feet are at or above `feet_height`.
#define AIMCAST_WHEN_FEET_ABOVE 1
// The shape applies only to an asker that has fallen further than `fall_distance`.
#define AIMCAST_WHEN_FALLEN 2
// The shape applies only where the cell above does not hold the block's fluid.
#define AIMCAST_WHEN_FLUID_SURFACE 4

// One shape of a block, as an array element. For an unconditional shape, leave the fields after `kind` at zero.
//
// A shape with any trait or `when` bit is conditional. Its conditions test the asker: the entity that a query is
// made for (see `AimcastFilter`). A query uses the first listed shape of its kind whose conditions all hold. If
// there is none, or no asker, it uses the unconditional shape.
typedef struct AimcastBlockShape {
    // The boxes, in cells from the cell's minimum corner. Each must stay within -1 to 2, random offset included.
    const struct AimcastBox *boxes;
    // The number of boxes. 0 gives an empty shape, where omitting the shape would give its default.
    size_t box_count;
    // An `AIMCAST_BLOCK_SHAPE_*`.
    uint32_t kind;
    // `AIMCAST_WHEN_*` bits.
    uint32_t when;
    // The asker must have all of these `AIMCAST_TRAIT_*` bits.
    uint32_t with_traits;
    // The asker must have none of these bits.
    uint32_t without_traits;
    // For `AIMCAST_WHEN_FEET_ABOVE`: the height over the cell's floor, in cells.
    double feet_height;
    // For `AIMCAST_WHEN_FALLEN`: the distance, in cells.
    double fall_distance;
} AimcastBlockShape;

// A block's flags, fluid, cull group, random offset and layers. Start it with `aimcast_block_desc_init`.
typedef struct AimcastBlockDesc {
    uint32_t struct_size;
    // `AIMCAST_BLOCK_SUFFOCATES` and the bits that follow it. Default none.
    uint32_t flags;
    // An `AIMCAST_FLUID_*`, also for a waterlogged block. Default none.
    uint32_t fluid;
    // The fluid's height in ninths of a cell, from 1 to 8 (the default). Under the same fluid it fills the cell.
    uint32_t fluid_amount;
    // Blocks that share a non-zero group hide the faces between them, as glass does. The catalog
    // uses groups from 2^31 up.
    uint32_t cull_group;
    // Bit `1 << kind` for each shape that Minecraft's random offset moves. Default none.
    uint32_t offset_shapes;
    // The greatest horizontal offset, in cells, up to 0.25 (the default).
    double offset_horizontal;
    // The greatest downward offset, in cells. Default 0.
    double offset_vertical;
    // The layers that it is on: `AIMCAST_BLOCK_LAYER_*` bits, or the host's own. Default none.
    uint32_t layers;
    // Must be 0.
    uint32_t reserved;
} AimcastBlockDesc;

// Fills `desc` with the defaults: no flags, fluid, offset or layers.
AimcastStatus aimcast_block_desc_init(struct AimcastBlockDesc *desc, size_t size);

// Registers a block under the host's own `id`. A kind of shape that is not listed takes its default.
//
// Id 0 is always air. Registering an id again changes the cells that hold it. `desc` may be null.
AimcastStatus aimcast_block_register(AimcastWorld world,
                                     uint32_t id,
                                     const struct AimcastBlockDesc *desc,
                                     const struct AimcastBlockShape *shapes,
                                     size_t shape_count,
                                     size_t shape_size);

// Gives the boxes of one of a block's shapes, in cells, with no asker and no offset.
AimcastStatus aimcast_block_boxes(AimcastWorld world,
                                  uint32_t id,
                                  uint32_t kind,
                                  struct AimcastBox *boxes,
                                  size_t capacity,
                                  struct AimcastCount *count);

// Traits of the asker: the entity that a query is made for, which some block shapes depend on. Every asker has this
// trait. Bits 16 to 31 are free for the host's own.
#define AIMCAST_TRAIT_ENTITY 1
// The asker is sneaking.
#define AIMCAST_TRAIT_SNEAKING 2
// The asker wears leather boots, or is a mob that needs none.
#define AIMCAST_TRAIT_WALKS_ON_POWDER_SNOW 4
// The asker is a falling block.
#define AIMCAST_TRAIT_FALLING_BLOCK 8
// The asker is a strider.
#define AIMCAST_TRAIT_STANDS_ON_LAVA 16
// The asker is checking whether a block can be placed.
#define AIMCAST_TRAIT_PLACING 32
// The asker holds the light block.
#define AIMCAST_TRAIT_HOLDS_LIGHT 64
// The asker holds scaffolding.
#define AIMCAST_TRAIT_HOLDS_SCAFFOLDING 128

// The catalog's layer for leaves. A query passes through the blocks on any of its filter's `ignore_block_layers`.
// The catalog will only ever use bits 0 to 15, so the others are free for the host's own layers.
#define AIMCAST_BLOCK_LAYER_LEAVES 1
// Glass and glass panes, whether clear, stained or tinted.
#define AIMCAST_BLOCK_LAYER_GLASS 2
// Metal with gaps in it: bars, chains and grates.
#define AIMCAST_BLOCK_LAYER_BARS 4
// Blocks that have an outline but no collision shape, such as grass, flowers, vines and torches.
#define AIMCAST_BLOCK_LAYER_NO_COLLISION 8

// Replaces the layers of the registered block `id`, in every cell that holds it, until that id is registered again.
//
// This puts a block of the catalog on the host's own layers. `aimcast_block_get` gives the layers that it has.
AimcastStatus aimcast_block_set_layers(AimcastWorld world, uint32_t id, uint32_t layers);

// Registers a block of Minecraft Java 1.21.11 to 26.3 under the host's own `id`, as `aimcast_block_register` would:
// its six shapes with their conditions, and its fluid, offset, flags, cull group and layers.
//
// `state` is zero-terminated UTF-8, such as `minecraft:oak_fence[north=true]`. The namespace is optional; case,
// spacing and the order of properties are free; omitted properties take the game's defaults. It may also be as
// commands, logs, SNBT or JSON write it, or have a name from an earlier version. Block-entity data is ignored. The
// limit is 1024 bytes before the first brace, and 1 MiB in all.
//
// An unknown or ambiguous block, property or value is `AIMCAST_INVALID_ARGUMENT`, and the message names it.
AimcastStatus aimcast_block_register_vanilla(AimcastWorld world, uint32_t id, const char *state);

// The neighbour hides the block's face, so it need not be drawn.
#define AIMCAST_OCCLUSION_HIDDEN 1
// No light passes between the two: one is opaque, or their faces together close the gap.
#define AIMCAST_OCCLUSION_STOPS_LIGHT 2

// The properties of a registered block, with no asker and no offset.
typedef struct AimcastBlockInfo {
    // Bit `1 << face` for each `AIMCAST_FACE_*` that the support shape covers entirely, as a door needs.
    uint32_t full_faces;
    // The faces whose centre is covered, as a torch needs. In sixteenths, that is the middle 2 by 2 of the top or the
    // bottom, or on a side a strip 2 wide from the bottom up to 10.
    uint32_t center_faces;
    // The faces whose rim is covered, as a rail needs: 2 sixteenths wide, or on a side the whole face.
    uint32_t rigid_faces;
    // 1 if the collision shape is exactly the cell, else 0.
    uint32_t is_full_cube;
    // Bit `1 << kind` for each `AIMCAST_BLOCK_SHAPE_*` that has boxes.
    uint32_t shapes;
    // This field and those after it are as in `AimcastBlockDesc`.
    uint32_t flags;
    uint32_t fluid;
    // The fluid's height in ninths of a cell, or 0 with no fluid.
    uint32_t fluid_amount;
    // Some catalog blocks, such as panes, apply it to only some faces; `aimcast_block_occlusion` gives the result.
    uint32_t cull_group;
    uint32_t offset_shapes;
    // Both offsets are 0 if `offset_shapes` is.
    double offset_horizontal;
    double offset_vertical;
    uint32_t layers;
    uint32_t reserved;
} AimcastBlockInfo;

// Describes block `id`. The result can be cached until that id is registered again.
AimcastStatus aimcast_block_get(AimcastWorld world, uint32_t id, struct AimcastBlockInfo *info, size_t info_size);

// Sets `occlusion` to the `AIMCAST_OCCLUSION_*` bits for block `id`, with block `neighbor` beyond its `face`.
AimcastStatus aimcast_block_occlusion(AimcastWorld world,
                                      uint32_t id,
                                      uint32_t face,
                                      uint32_t neighbor,
                                      uint32_t *occlusion);

// ---------------------------------------------------------------------------------------------------------------------
// 5. Sections and cells
// ---------------------------------------------------------------------------------------------------------------------

// The number of cells in a section of 16 x 16 x 16. A cell's index is y * 256 + z * 16 + x.
#define AIMCAST_SECTION_CELLS 4096

// Loads or replaces the section whose minimum cell is 16 times `section`.
//
// `indices` has `AIMCAST_SECTION_CELLS` entries, each a position in `palette`, which holds block ids. With an empty
// palette the entries are the ids themselves. With a palette of one, `indices` may be null.
AimcastStatus aimcast_section_load(AimcastWorld world,
                                   const struct AimcastCell *section,
                                   const uint32_t *palette,
                                   size_t palette_count,
                                   const uint16_t *indices);

// As `aimcast_section_load`, from Minecraft's packed form: entries of `bits` bits fill each word from the low end,
// and never span two. With `bits` 0 there are no words, and every cell is `palette[0]`.
AimcastStatus aimcast_section_load_packed(AimcastWorld world,
                                          const struct AimcastCell *section,
                                          const uint32_t *palette,
                                          size_t palette_count,
                                          uint32_t bits,
                                          const uint64_t *words,
                                          size_t word_count);

// Unloads a section, so that its cells read as air. It is not an error if the section is not loaded.
AimcastStatus aimcast_section_unload(AimcastWorld world, const struct AimcastCell *section);

// Unloads every section whose `x` and `z`, counted in sections, are these: a Minecraft chunk.
AimcastStatus aimcast_column_unload(AimcastWorld world, int32_t x, int32_t z);

// Puts block `id` in a cell. If its section was not loaded, it now is, and the rest of it is air.
AimcastStatus aimcast_cell_set(AimcastWorld world, const struct AimcastCell *cell, uint32_t id);

// Gives the id of the block in a cell: 0 if its section is not loaded.
AimcastStatus aimcast_cell_get(AimcastWorld world, const struct AimcastCell *cell, uint32_t *id);

// Gives one cell shapes of its own, as a moving piston or an opening shulker box needs.
//
// They replace all six of the block's shapes, with the usual defaults and no random offset. The cell keeps the block's
// id, and follows its fluid, flags and layers even if that id is registered again. The override ends when the cell is
// set, when its section is loaded or unloaded, or when this is called with no shapes.
AimcastStatus aimcast_cell_override(AimcastWorld world,
                                    const struct AimcastCell *cell,
                                    const struct AimcastBlockShape *shapes,
                                    size_t shape_count,
                                    size_t shape_size);

// Gives the cell that holds a point of the world.
AimcastStatus aimcast_cell_at(AimcastWorld world, const struct AimcastVec3 *point, struct AimcastCell *cell);

// ---------------------------------------------------------------------------------------------------------------------
// 6. Shapes
// ---------------------------------------------------------------------------------------------------------------------

// A triangle's front is the side that (c - a) x (b - a) points to, as in Unreal. Without this flag it is the side that
// (b - a) x (c - a) points to, as in Unity, glTF and Minecraft.
#define AIMCAST_MESH_REVERSED 1

// A triangle mesh, as vertex and index buffers. Start with `aimcast_mesh_desc_init`.
typedef struct AimcastMeshDesc {
    uint32_t struct_size;
    // `AIMCAST_MESH_*`. Default 0.
    uint32_t flags;
    // Points to the first vertex's x, y and z.
    const float *vertices;
    size_t vertex_count;
    // Three unsigned integers for each triangle: the indices of its vertices a, b and c.
    const void *indices;
    size_t triangle_count;
    // Bytes from one vertex to the next. Default 12.
    uint32_t vertex_stride;
    // Bytes in one index: 2 or 4. Default 4.
    uint32_t index_size;
} AimcastMeshDesc;

// Makes a solid sphere. A shape never changes, and any number of entities in its world may use it.
AimcastStatus aimcast_shape_create_sphere(AimcastWorld world,
                                          const struct AimcastVec3 *center,
                                          double radius,
                                          AimcastShape *shape);

// Makes a capsule: all points within `radius` of the segment from `a` to `b`, which may be the same point.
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

// Makes the convex hull of `points`, which may repeat or be coplanar. Coplanar points make a flat polygon, and
// collinear points are refused. Other threads may use the world while the hull is built.
AimcastStatus aimcast_shape_create_hull(AimcastWorld world,
                                        const struct AimcastVec3 *points,
                                        size_t count,
                                        AimcastShape *shape);

// Fills in the defaults. `size` is `sizeof *desc`.
AimcastStatus aimcast_mesh_desc_init(struct AimcastMeshDesc *desc, size_t size);

// Makes a two-sided triangle mesh from a copy of the buffers. Degenerate triangles are allowed. Other threads may use
// the world while the mesh is built.
AimcastStatus aimcast_shape_create_mesh(AimcastWorld world, const struct AimcastMeshDesc *desc, AimcastShape *shape);

// Releases a shape's id. The shape itself lives on while an entity uses it.
AimcastStatus aimcast_shape_release(AimcastWorld world, AimcastShape shape);

// ---------------------------------------------------------------------------------------------------------------------
// 7. Entities
// ---------------------------------------------------------------------------------------------------------------------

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
// Minecraft's box, `width` square and `height` tall. It stands on the position along the world's up axis, and never
// turns.
#define AIMCAST_BODY_UPRIGHT 1
// The ender dragon's eight upright boxes, at rest and facing the world's forward axis. Their positions turn with the
// entity, and `aimcast_part_move` places each.
#define AIMCAST_BODY_DRAGON 2

// The `AIMCAST_DRAGON_*` values are part indices, in the game's order. The head is 1 m wide and 1 m tall.
#define AIMCAST_DRAGON_HEAD 0
// The neck, 3 m wide and 3 m tall.
#define AIMCAST_DRAGON_NECK 1
// The body, 5 m wide and 3 m tall.
#define AIMCAST_DRAGON_BODY 2
// The first of three tail parts, from base to tip, each 2 m wide and 2 m tall.
#define AIMCAST_DRAGON_TAIL 3
// The first of two wings, each 4 m wide and 2 m tall.
#define AIMCAST_DRAGON_WING 6
// How many parts the dragon has.
#define AIMCAST_DRAGON_PART_COUNT 8

// The part is switched off: it keeps its index, but no query sees it, and its lock points are disabled.
#define AIMCAST_PART_DISABLED 1

// The lock point moves and turns with `part`. The part's scale does not apply to its offset.
#define AIMCAST_POINT_ON_PART 1
// The lock point keeps its index, but cannot be locked on to.
#define AIMCAST_POINT_DISABLED 2

// For `aimcast_entity_update`: `position` and `rotation`.
#define AIMCAST_UPDATE_POSE 1
// `body`, `width`, `height`, `eye_height` and the parts, which lose the poses that `aimcast_part_move` gave them.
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
// `velocity`.
#define AIMCAST_UPDATE_VELOCITY 512
// `camera_distance`.
#define AIMCAST_UPDATE_CAMERA_DISTANCE 1024
// Every field that this version has.
#define AIMCAST_UPDATE_ALL 2047

// A shape in an entity's frame: scaled, then rotated, then translated. Start it with `aimcast_part_init`.
typedef struct AimcastPart {
    AimcastShape shape;
    struct AimcastVec3 position;
    struct AimcastQuat rotation;
    // Default (1, 1, 1). A negative component mirrors. A sphere or a capsule needs the same size on each axis,
    // to within 0.1%.
    struct AimcastVec3 scale;
    // The layers that the part is on in place of its entity's, or 0 (the default) if it has none of its own.
    uint32_t layers;
    // `AIMCAST_PART_DISABLED`, or 0 (the default).
    uint32_t flags;
} AimcastPart;

// A place on an entity to lock on to, such as its head. All zero is a point at the entity's position.
typedef struct AimcastLockPoint {
    // In the entity's frame, or in the part's with `AIMCAST_POINT_ON_PART`.
    struct AimcastVec3 offset;
    // Lock-on prefers the point with the higher priority.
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
    // Any value of the host's. Hits report it, and the entity with the lower value wins a tie.
    uint64_t user_data;
    // Shared by entities that a filter ignores together, such as a rider and its mount. 0 is no group.
    uint64_t group;
    // A bit for each layer that the entity is on, apart from parts with layers of their own. Default 1.
    uint32_t layers;
    // `AIMCAST_ENTITY_*` bits. Default targetable and pickable; scenery wants `AIMCAST_ENTITY_BLOCKS_SIGHT` instead.
    uint32_t flags;
    // The distance by which `aimcast_crosshair_pick` grows the entity on every side. Default 0.
    double pick_radius;
    // Lock-on prefers the entity with the higher priority.
    double priority;
    // An `AIMCAST_BODY_*`. Default parts.
    uint32_t body;
    // Must be 0 for `aimcast_entity_add`.
    uint32_t reserved;
    // The side of an upright body's square base.
    double width;
    // The height of an upright body.
    double height;
    // The eye's height above the position, along the world's up axis, for any body. In Minecraft it is usually 0.85 of
    // the height.
    double eye_height;
    // For a body of parts: from 1 to 4,096 of them. A hit gives the index of its part.
    const struct AimcastPart *parts;
    size_t part_count;
    // Set it to `sizeof(AimcastPart)`.
    size_t part_size;
    // Up to 64 lock points. With none, lock-on aims at the body.
    const struct AimcastLockPoint *points;
    size_t point_count;
    // Set it to `sizeof(AimcastLockPoint)`.
    size_t point_size;
    // In units a second, for aim assist, lead and the camera. The library never moves an entity itself. Default 0.
    struct AimcastVec3 velocity;
    // The length of boom that the entity asks of a camera that is locked on to it, or 0 (the default) for none.
    double camera_distance;
} AimcastEntityDesc;

// Fills in a part's defaults. `size` is `sizeof(AimcastPart)`.
AimcastStatus aimcast_part_init(struct AimcastPart *part, size_t size);

// Fills in an entity's defaults. `size` is `sizeof(AimcastEntityDesc)`.
AimcastStatus aimcast_entity_desc_init(struct AimcastEntityDesc *desc, size_t size);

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
    // A box in the world that holds every part that is switched on. For an upright body, it is the body.
    struct AimcastBox bounds;
    // The eye's position in the world.
    struct AimcastVec3 eye;
    // An `AIMCAST_BODY_*`.
    uint32_t body;
    // The number of parts, which is 1 for an upright body.
    uint32_t part_count;
    uint32_t point_count;
    uint32_t reserved;
    struct AimcastVec3 velocity;
    // A point on the body, in the world, that ignores its animation. It is the centre of the main part as the body
    // was described, or that part's nearest point if a pose has taken the part away from there.
    struct AimcastVec3 anchor;
    double camera_distance;
} AimcastEntityInfo;

// Adds `count` entities, all or none, and writes their ids to `entities`. `size` is `sizeof(AimcastEntityDesc)`.
AimcastStatus aimcast_entity_add(AimcastWorld world,
                                 const struct AimcastEntityDesc *descs,
                                 size_t count,
                                 size_t size,
                                 AimcastEntity *entities);

// Sets some fields of each of `count` entities from its desc, all or none. `fields` is `AIMCAST_UPDATE_*` bits, and
// other fields are not read. An entity that is named twice gets the later values. `size` is
// `sizeof(AimcastEntityDesc)`.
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

// For `aimcast_part_move`: switches the part off, as `AIMCAST_PART_DISABLED` does.
#define AIMCAST_PART_MOVE_DISABLE 1
// Switches the part on.
#define AIMCAST_PART_MOVE_ENABLE 2
// Gives the part the move's `layers`.
#define AIMCAST_PART_MOVE_SET_LAYERS 4
// Leaves the part where it is. `position` and `rotation` are not read.
#define AIMCAST_PART_MOVE_KEEP_POSE 8

// An entity's new pose and velocity, in the world. Start it with zeros.
typedef struct AimcastEntityMove {
    AimcastEntity entity;
    struct AimcastVec3 position;
    // For no rotation, pass (0, 0, 0, 1). All zeros is refused.
    struct AimcastQuat rotation;
    // In units a second. It replaces the entity's velocity, even if it is zero.
    struct AimcastVec3 velocity;
} AimcastEntityMove;

// A part's new pose, in its entity's frame, and whether queries see it. Start it with zeros.
typedef struct AimcastPartMove {
    AimcastEntity entity;
    // The part's index.
    uint32_t part;
    // Must be 0.
    uint32_t reserved;
    struct AimcastVec3 position;
    // For no rotation, pass (0, 0, 0, 1). A dragon's box stays upright: this rotates only the lock points that follow
    // it.
    struct AimcastQuat rotation;
    // `AIMCAST_PART_MOVE_*` bits. With none, the part is only posed.
    uint32_t flags;
    // With `AIMCAST_PART_MOVE_SET_LAYERS`, the part's own layers, or 0 to put it on its entity's.
    uint32_t layers;
} AimcastPartMove;

// Moves `count` entities, all or none; the next query sees them there. Of two moves of one entity, the later holds.
// Only a velocity other than zero can make this run out of memory. `size` is `sizeof(AimcastEntityMove)`.
AimcastStatus aimcast_entity_move(AimcastWorld world, const struct AimcastEntityMove *moves, size_t count, size_t size);

// Poses or switches `count` parts, all or none, as for bones or the dragon. Of two moves of one part, the later holds.
// Posing never runs out of memory; switching can, if no query could see the entity before.
// `size` is `sizeof(AimcastPartMove)`.
AimcastStatus aimcast_part_move(AimcastWorld world, const struct AimcastPartMove *moves, size_t count, size_t size);

// ---------------------------------------------------------------------------------------------------------------------
// 8. Cameras
// ---------------------------------------------------------------------------------------------------------------------

// A pinhole lens whose `fov` spans the viewport's height.
#define AIMCAST_LENS_VERTICAL_FOV 0
// A pinhole lens whose `fov` spans the viewport's width.
#define AIMCAST_LENS_HORIZONTAL_FOV 1
// An orthographic lens: its rays are parallel, and its view is `ortho_height` tall.
#define AIMCAST_LENS_ORTHOGRAPHIC 2
// Each pixel rotates the ray by `fov` divided by the viewport's height. It is for panoramas, and does not match a
// renderer's perspective.
#define AIMCAST_LENS_EQUAL_ANGLE 3
// The projection in `matrix`, which may be perspective or parallel, be off centre, or include view bobbing.
#define AIMCAST_LENS_MATRIX 4

// The camera's right is the cross product up x forward, as in Unity and Unreal. Without this flag it is forward x up.
#define AIMCAST_CAMERA_LEFT_HANDED 1
// Pixel rows count down from the top. Without this flag they count up from the bottom, as in Unity.
#define AIMCAST_CAMERA_Y_DOWN 2
// Pixel rays start at the near plane. Without this flag they start at the eye.
#define AIMCAST_CAMERA_FROM_NEAR_PLANE 4

// A matrix that puts the near plane at depth -1 and the far one at 1: OpenGL, and Unity's `projectionMatrix`.
#define AIMCAST_DEPTH_MINUS_ONE_TO_ONE 0
// A matrix that puts the near plane at depth 0 and the far one at 1: Direct3D, Vulkan and Metal.
#define AIMCAST_DEPTH_ZERO_TO_ONE 1
// A matrix that puts the near plane at depth 1 and the far one at 0: reversed Z, as in Unreal.
#define AIMCAST_DEPTH_ONE_TO_ZERO 2

// The point is in front of the camera and within the viewport. Something may still hide it.
#define AIMCAST_PROJECTION_ON_SCREEN 1
// The point is behind a perspective camera, so no pixel shows it.
#define AIMCAST_PROJECTION_BEHIND 2

// A camera's pose, lens and viewport. Initialise it with `aimcast_camera_init`.
//
// Pixels are continuous window coordinates: they include the viewport's offset, and the centre of the first pixel is
// (0.5, 0.5). Fields that the lens does not use are not read.
typedef struct AimcastCamera {
    uint32_t struct_size;
    // An `AIMCAST_LENS_*`.
    uint32_t lens;
    // `AIMCAST_CAMERA_*` bits.
    uint32_t flags;
    // The depth range of `matrix`: an `AIMCAST_DEPTH_*`.
    uint32_t depth;
    struct AimcastVec3 position;
    // The view direction, of any length but zero. `AIMCAST_LENS_MATRIX` does not read it.
    struct AimcastVec3 forward;
    // The direction of the top of the view. It need not be perpendicular to `forward`, but must not be parallel to it.
    // `AIMCAST_LENS_MATRIX` does not read it.
    struct AimcastVec3 up;
    // The full field of view in degrees: up to 179.999, or up to 360 for the equal-angle lens.
    double fov;
    // The full height of an orthographic view: twice Unity's `orthographicSize`.
    double ortho_height;
    // The viewport's corner with the minimum x and y, in pixels.
    struct AimcastVec2 viewport_origin;
    // The viewport's width and height, in pixels. Default 1920 by 1080.
    struct AimcastVec2 viewport_size;
    // The distance from the eye to the near plane, for `AIMCAST_CAMERA_FROM_NEAR_PLANE`. A matrix has its own near
    // plane.
    double near_distance;
    // How far from the eye a pixel's ray ends, whatever the lens. Default infinite.
    double far_distance;
    // The view-projection matrix, from world coordinates *relative to* `position` to clip space with +y up. It is
    // column-major for column vectors, which matches the memory layout of Unity, Unreal and JOML. The far plane may be
    // at infinity.
    double matrix[16];
} AimcastCamera;

// Where a point of the world appears on the screen.
typedef struct AimcastProjection {
    // The pixel, which may be outside the viewport. For a point behind the camera, it is the place on the viewport's
    // border that is in the point's direction, where an off-screen arrow would go.
    struct AimcastVec2 pixel;
    // How far the point is in front of the eye, along the view's axis. Negative behind it.
    double depth;
    // `AIMCAST_PROJECTION_*` bits.
    uint32_t flags;
    uint32_t reserved;
} AimcastProjection;

// Fills `camera` with the defaults of an `AIMCAST_HOST_*`, at the origin with yaw and pitch 0.
//
// Minecraft: vertical FOV 70, rows down, rays from the eye. Unity: vertical FOV 60, left-handed, rows up, rays
// from a near plane at 0.3. Unreal: horizontal FOV 90, left-handed, rows down, rays from a near plane at 10.
// glTF: vertical FOV 75, rows down, rays from the eye.
AimcastStatus aimcast_camera_init(struct AimcastCamera *camera, size_t size, uint32_t host);

// Sets `camera->forward` and `camera->up` from a yaw, a pitch and a roll in degrees, by the world's conventions.
//
// A positive roll tips the top of the view to the right, as in Unreal. The z angle of Unity, three.js and Godot is its
// negative.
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

// ---------------------------------------------------------------------------------------------------------------------
// 9. Filters and hits
// ---------------------------------------------------------------------------------------------------------------------

// Passes through all blocks. To pass through all entities, set `layers` to 0.
#define AIMCAST_FILTER_SKIP_BLOCKS 1
// Passes through a block or part that it starts inside, as Unity does, instead of hitting it at distance 0.
// Of a mesh, a sphere passes through only the triangles that it starts in.
#define AIMCAST_FILTER_SKIP_INSIDE 2
// Passes through mesh triangles that face away.
#define AIMCAST_FILTER_SKIP_BACK_FACES 4
// Stops with `AIMCAST_HIT_UNLOADED` where the ray, or the sphere's centre, enters a section that is not loaded.
#define AIMCAST_FILTER_STOP_AT_UNLOADED 8
// The vanilla rule: rays meet blocks as they do in Minecraft, quirks included, instead of at the nearest surface. The
// ray may be at most 65,536 cells long. Sweeps and queries for all hits refuse it.
#define AIMCAST_FILTER_VANILLA_RULE 16
// Sees entities as they were at the filter's `time`, and blocks as they are now. An entity that was added later, or
// has been removed since, is not seen. Casts, overlaps, picks, `aimcast_entity_closest_point` and `aimcast_lock_check`
// take it; the rest of lock-on, aim assist and touch picking refuse it.
#define AIMCAST_FILTER_REWIND 32
// The `_all` casts and overlaps give one hit for each part, instead of one for each entity.
#define AIMCAST_FILTER_EACH_PART 64

// Which fluids a query can hit.
#define AIMCAST_PICK_FLUIDS_NONE 0
#define AIMCAST_PICK_FLUIDS_SOURCE 1
#define AIMCAST_PICK_FLUIDS_WATER 2
#define AIMCAST_PICK_FLUIDS_ANY 3

// What a query can hit. Start it with `aimcast_filter_init`. Wherever a filter is taken, null gives the defaults:
// the outlines of blocks, no fluids, and every entity.
typedef struct AimcastFilter {
    uint32_t struct_size;
    // `AIMCAST_FILTER_*` bits.
    uint32_t flags;
    // The `AIMCAST_BLOCK_SHAPE_*` that blocks are met by.
    uint32_t block_shape;
    // An `AIMCAST_PICK_FLUIDS_*`.
    uint32_t fluids;
    // A part of an entity counts if it is on any of these layers. Default all.
    uint32_t layers;
    // The asker's `AIMCAST_TRAIT_*` bits, or 0 (the default) for no asker.
    uint32_t asker_traits;
    // Entities in this group do not count. 0 is no group.
    uint64_t ignore_group;
    // Entities that do not count. Removed ones may be among them. A list of one id may point into the hits that the
    // call writes, such as `&hits[0].entity`. A longer list that does so is refused.
    const AimcastEntity *ignore;
    size_t ignore_count;
    // The height of the asker's feet: its world coordinate along the grid's up axis.
    double asker_feet;
    // How far the asker has fallen.
    double asker_fall_distance;
    // With `AIMCAST_FILTER_REWIND`, the time to ask about, on the clock of `aimcast_history_record`; otherwise 0. A
    // time outside the history gives `AIMCAST_OVER_LIMIT`.
    double time;
    // The distance by which entities, but not blocks, are grown on every side. A box keeps its square corners, as for
    // Minecraft's arrows, which use 0.3. It applies to casts, overlaps, picks and `aimcast_entity_closest_point`, but
    // not to box selection, outlines or targeting. Default 0.
    double margin;
    // Blocks on any of these layers do not count: `AIMCAST_BLOCK_LAYER_*` bits, or the host's own. Their fluids still
    // do.
    uint32_t ignore_block_layers;
    // Must be 0.
    uint32_t reserved;
} AimcastFilter;

// Fills `filter` with the defaults.
AimcastStatus aimcast_filter_init(struct AimcastFilter *filter, size_t size);

// A miss. The hit is all zeros, except for a batch's `status` and what `aimcast_crosshair_pick` adds.
#define AIMCAST_HIT_NONE 0
#define AIMCAST_HIT_BLOCK 1
#define AIMCAST_HIT_ENTITY 2
// The edge of the loaded sections, under `AIMCAST_FILTER_STOP_AT_UNLOADED`. `cell` is the first cell beyond it.
#define AIMCAST_HIT_UNLOADED 3
// The ray started inside the solid, or the sphere started overlapping it. The distance is 0, and the normal is
// against the motion. (Under the vanilla rule they are the game's: a thousandth of the reach, and along an axis.)
#define AIMCAST_HIT_FLAG_INSIDE 1
// The hit is on the cell's fluid.
#define AIMCAST_HIT_FLAG_FLUID 2
// The hit is on the back of a mesh's triangle.
#define AIMCAST_HIT_FLAG_BACK_FACE 4

// The faces of a cell: toward the grid's -y, +y, -z, +z, -x and +x.
#define AIMCAST_FACE_DOWN 0
#define AIMCAST_FACE_UP 1
#define AIMCAST_FACE_NORTH 2
#define AIMCAST_FACE_SOUTH 3
#define AIMCAST_FACE_WEST 4
#define AIMCAST_FACE_EAST 5

// What a ray or a sweep hit. Fields that do not belong to its kind are zero.
typedef struct AimcastHit {
    // `AIMCAST_HIT_NONE`, `_BLOCK`, `_ENTITY` or `_UNLOADED`.
    uint32_t kind;
    // In a batch, why this item's ray was refused. Otherwise `AIMCAST_OK`.
    AimcastStatus status;
    // How far the ray, or the sphere's centre, travelled.
    double distance;
    // The point of contact, on the surface that was hit.
    struct AimcastVec3 point;
    // A unit vector out of that surface; for a sweep, from `point` to the sphere's centre.
    struct AimcastVec3 normal;
    AimcastEntity entity;
    // The entity's `user_data`.
    uint64_t user_data;
    struct AimcastCell cell;
    // The id of the block in `cell`.
    uint32_t block;
    // The `AIMCAST_FACE_*` to place a block against. It follows the normal unless an interaction shape overrides it.
    uint32_t face;
    // `AIMCAST_HIT_FLAG_*` bits.
    uint32_t flags;
    // The index of the entity's part that was hit.
    uint32_t part;
    // For a mesh, the index of the triangle, in the order that the caller listed them.
    uint32_t triangle;
    // The weights of that triangle's second and third vertices.
    struct AimcastVec2 barycentric;
} AimcastHit;

// ---------------------------------------------------------------------------------------------------------------------
// 10. Ray casts and sphere sweeps
// ---------------------------------------------------------------------------------------------------------------------

// Finds the nearest block or entity along `ray`. A miss is `AIMCAST_OK` with `hit->kind == AIMCAST_HIT_NONE`.
//
// Solids are closed, so touching an edge is a hit; starting on a surface and leaving it is a miss. On a tie a block
// beats an entity, and then the lower user data, id, part and triangle win.
AimcastStatus aimcast_ray_cast(AimcastWorld world,
                               const struct AimcastRay *ray,
                               const struct AimcastFilter *filter,
                               struct AimcastHit *hit,
                               size_t hit_size);

// Sets `is_blocked` to 1 if `aimcast_ray_cast` would hit something, else to 0. The quickest test of a line of sight.
AimcastStatus aimcast_ray_cast_any(AimcastWorld world,
                                   const struct AimcastRay *ray,
                                   const struct AimcastFilter *filter,
                                   uint32_t *is_blocked);

// Finds one hit for each cell and each entity along `ray`, nearest first.
AimcastStatus aimcast_ray_cast_all(AimcastWorld world,
                                   const struct AimcastRay *ray,
                                   const struct AimcastFilter *filter,
                                   struct AimcastHit *hits,
                                   size_t capacity,
                                   size_t hit_size,
                                   struct AimcastCount *count);

// Does `aimcast_ray_cast` for each of `count` rays, more quickly, and against one state of the world.
//
// A bad ray does not fail the call: its hit is a miss with its own `status`, and the message is the last such ray's.
// Changes to the world wait for the call, so split long work into batches of a few thousand.
AimcastStatus aimcast_ray_cast_batch(AimcastWorld world,
                                     const struct AimcastRay *rays,
                                     size_t count,
                                     const struct AimcastFilter *filter,
                                     struct AimcastHit *hits,
                                     size_t hit_size);

// Sweeps a sphere along `ray`, and finds the first block or entity that it touches. A `radius` of 0 is a ray.
AimcastStatus aimcast_sphere_cast(AimcastWorld world,
                                  const struct AimcastRay *ray,
                                  double radius,
                                  const struct AimcastFilter *filter,
                                  struct AimcastHit *hit,
                                  size_t hit_size);

// Sweeps a sphere along `ray`, and finds one hit for each cell and each entity that it touches, nearest first.
AimcastStatus aimcast_sphere_cast_all(AimcastWorld world,
                                      const struct AimcastRay *ray,
                                      double radius,
                                      const struct AimcastFilter *filter,
                                      struct AimcastHit *hits,
                                      size_t capacity,
                                      size_t hit_size,
                                      struct AimcastCount *count);

// A line of sight between two points, as an array element.
typedef struct AimcastLineOfSight {
    // Where it starts, such as the viewer's eye.
    struct AimcastVec3 from;
    // The point to be seen.
    struct AimcastVec3 to;
    // The entity that looks, which does not block this line. It may be 0, or have been removed.
    AimcastEntity viewer;
    // The entity that is looked at, which does not block this line either.
    AimcastEntity target;
} AimcastLineOfSight;

// Tests `count` lines of sight against one state of the world. Each of `is_blocked` becomes 1 if its line is blocked,
// else 0.
//
// A line is blocked as a ray of `aimcast_ray_cast_any` is, but never by its own viewer or target. It stops a
// micrometre short of `to`, so a point on a surface can be seen, and a line of no length is clear. One bad line
// fails the whole call.
AimcastStatus aimcast_line_of_sight_batch(AimcastWorld world,
                                          const struct AimcastLineOfSight *lines,
                                          size_t count,
                                          size_t line_size,
                                          const struct AimcastFilter *filter,
                                          uint32_t *is_blocked);

// Minecraft's eight rays, by the vanilla rule. They start `radius` from the eye along every axis, and pass through
// all entities. The game's radius is 0.1 cells, and its distance 4.
#define AIMCAST_BOOM_RAYS 0
// A swept sphere of `radius`, which the filter's entities stop too: make the filter ignore the player.
#define AIMCAST_BOOM_SPHERE 1

// Finds how far a third-person camera can go along `ray`, which starts at the eye and points to where the camera
// would be. That is `ray->max_distance` if nothing is in the way.
//
// `method` is an `AIMCAST_BOOM_*`. The visual shapes of blocks are used, whatever `filter->block_shape` says.
AimcastStatus aimcast_camera_boom(AimcastWorld world,
                                  const struct AimcastRay *ray,
                                  uint32_t method,
                                  double radius,
                                  const struct AimcastFilter *filter,
                                  double *distance);

// ---------------------------------------------------------------------------------------------------------------------
// 11. Picking: pixels, the crosshair and outlines
// ---------------------------------------------------------------------------------------------------------------------

// A grid of samples on the screen: the one in column i and row j is at `first` + (i, j) * `step`. This struct never
// grows.
typedef struct AimcastPixelRect {
    // For the middles of the pixels from (x, y) on, pass (x + 0.5, y + 0.5).
    struct AimcastVec2 first;
    // (1, 1) for every pixel. It may be larger, smaller or negative.
    struct AimcastVec2 step;
    uint32_t columns;
    uint32_t rows;
} AimcastPixelRect;

// Finds what is under the pixel (`x`, `y`), as `aimcast_camera_ray` and then `aimcast_ray_cast` would.
AimcastStatus aimcast_pixel_pick(AimcastWorld world,
                                 const struct AimcastCamera *camera,
                                 double x,
                                 double y,
                                 const struct AimcastFilter *filter,
                                 struct AimcastHit *hit,
                                 size_t hit_size);

// Does `aimcast_pixel_pick` for each sample of `rect`, much more quickly, and writes the hits row by row.
//
// `capacity` must be at least columns times rows. To share a frame among threads, give each a band of 8 rows or a
// multiple of that; changes to the world then wait for one band at most.
AimcastStatus aimcast_pixel_pick_rect(AimcastWorld world,
                                      const struct AimcastCamera *camera,
                                      const struct AimcastPixelRect *rect,
                                      const struct AimcastFilter *filter,
                                      struct AimcastHit *hits,
                                      size_t capacity,
                                      size_t hit_size);

// Does `aimcast_pixel_pick_rect`, more quickly still, and writes one field of the hits to each array, row by row. It
// suits depth images, visibility masks and labelled images.
//
// `distances` gets each hit's distance along its ray, or infinity for a miss. `blocks` gets the id of the block and
// `entities` the entity, or 0 where something else or nothing was hit. An array that is not wanted may be null. Each
// other one has room for `capacity` items, which must be at least columns times rows.
AimcastStatus aimcast_pixel_pick_planes(AimcastWorld world,
                                        const struct AimcastCamera *camera,
                                        const struct AimcastPixelRect *rect,
                                        const struct AimcastFilter *filter,
                                        double *distances,
                                        uint32_t *blocks,
                                        AimcastEntity *entities,
                                        size_t capacity);

// Reaches 4.5 m for blocks and 3 m for entities.
#define AIMCAST_REACH_SURVIVAL 0
// Reaches 5 m for both.
#define AIMCAST_REACH_CREATIVE 1

// Meets blocks at the nearest surface. Without this flag the crosshair uses the vanilla rule, whatever the filter.
#define AIMCAST_CROSSHAIR_NEAREST_RULE 1

// Who is looking, and how far they can reach. Start it with `aimcast_crosshair_init`.
typedef struct AimcastCrosshair {
    uint32_t struct_size;
    // `AIMCAST_CROSSHAIR_*` bits. Default none.
    uint32_t flags;
    // A block must be nearer than this.
    double block_reach;
    // An entity must be nearer than this.
    double entity_reach;
    // The entity that is looking, or 0 (the default). It is never picked, and others of its group, such as its
    // vehicle, only when the eye is inside them.
    AimcastEntity viewer;
} AimcastCrosshair;

// Fills `crosshair` with the reaches of an `AIMCAST_REACH_*`, in the world's units.
AimcastStatus aimcast_crosshair_init(AimcastWorld world,
                                     struct AimcastCrosshair *crosshair,
                                     size_t size,
                                     uint32_t reach);

// Finds what Minecraft's crosshair would pick along `ray`, which starts at the eye and may be any pixel's.
//
// The nearest block or pickable entity wins, and is a miss if it is not within the reach for its kind. Entities are
// grown by their pick radius and the filter's margin, and one that contains the eye is at distance 0. Unlike other
// misses, this one has a `distance`, `point` and `cell`. They describe what was out of reach, or else the end of the
// longer reach. A null `crosshair` is survival with no viewer.
AimcastStatus aimcast_crosshair_pick(AimcastWorld world,
                                     const struct AimcastRay *ray,
                                     const struct AimcastCrosshair *crosshair,
                                     const struct AimcastFilter *filter,
                                     struct AimcastHit *hit,
                                     size_t hit_size);

// A line segment. This struct never grows.
typedef struct AimcastEdge {
    struct AimcastVec3 a;
    struct AimcastVec3 b;
} AimcastEdge;

// Gives the edges to draw around what was hit, in world space and at the filter's time. A miss has none.
//
// A block is drawn as one solid with no seams, in the shape that `filter` names for its asker; a hit on a fluid, as the
// fluid's box. An entity is drawn as its parts on the filter's layers: the boxes with the same rotation as its first
// box are merged into one solid, and other parts are drawn separately. Of `hit`, only `kind`, `flags`, `cell` and
// `entity` are read.
AimcastStatus aimcast_hit_outline(AimcastWorld world,
                                  const struct AimcastHit *hit,
                                  size_t hit_size,
                                  const struct AimcastFilter *filter,
                                  struct AimcastEdge *edges,
                                  size_t capacity,
                                  struct AimcastCount *count);

// ---------------------------------------------------------------------------------------------------------------------
// 12. Box selection
// ---------------------------------------------------------------------------------------------------------------------

// A rectangle on the screen, border included, between two opposite corners in any order. This struct never grows.
typedef struct AimcastSelectionRect {
    // The pixel at which the drag started.
    struct AimcastVec2 start;
    // The pixel at which it ended.
    struct AimcastVec2 end;
} AimcastSelectionRect;

// Lists the entities whose shapes reach into `rect`, by user data and then id.
//
// An entity counts if the ray of any point of the rectangle touches it, even behind a block or another entity. The
// rectangle may be a line or a point, and is not clipped to the viewport. A filter's margin, block settings and flags
// other than `AIMCAST_FILTER_REWIND` have no effect. A hit names its entity, the user data and the first part that is
// reached; its other fields are 0.
AimcastStatus aimcast_pixel_select_rect(AimcastWorld world,
                                        const struct AimcastCamera *camera,
                                        const struct AimcastSelectionRect *rect,
                                        const struct AimcastFilter *filter,
                                        struct AimcastHit *hits,
                                        size_t capacity,
                                        size_t hit_size,
                                        struct AimcastCount *count);

// ---------------------------------------------------------------------------------------------------------------------
// 13. Overlaps and collision boxes
// ---------------------------------------------------------------------------------------------------------------------

// What an eye is in.
typedef struct AimcastEyeInfo {
    // 1 in the collision shape of a block with `AIMCAST_BLOCK_SUFFOCATES`, else 0.
    uint32_t is_suffocating;
    // The `AIMCAST_FLUID_*` whose surface the eye is at or under.
    uint32_t fluid;
} AimcastEyeInfo;

// Sets `is_overlapping` to 1 if `bounds` reaches into a block or an entity, else to 0. Resting on one does not count.
//
// To test for a collision, set `filter->block_shape` to `AIMCAST_BLOCK_SHAPE_COLLISION`. A mesh counts only where
// its triangles are. The vanilla rule and `AIMCAST_FILTER_STOP_AT_UNLOADED` are refused.
AimcastStatus aimcast_box_overlap_any(AimcastWorld world,
                                      const struct AimcastBox *bounds,
                                      const struct AimcastFilter *filter,
                                      uint32_t *is_overlapping);

// Lists what `aimcast_box_overlap_any` would find: cells by y, then z, then x; then entities by user data, id and part.
//
// A hit names its cell and block, or its entity and first overlapped part. Its distance, point, normal and face are 0.
AimcastStatus aimcast_box_overlap_all(AimcastWorld world,
                                      const struct AimcastBox *bounds,
                                      const struct AimcastFilter *filter,
                                      struct AimcastHit *hits,
                                      size_t capacity,
                                      size_t hit_size,
                                      struct AimcastCount *count);

// Says whether an entity that is `width` wide, with its eye at `eye`, suffocates, and which fluid it sees through.
AimcastStatus aimcast_eye_probe(AimcastWorld world,
                                const struct AimcastVec3 *eye,
                                double width,
                                struct AimcastEyeInfo *info,
                                size_t info_size);

// Gives the boxes of a cell's shape in world space, offset included. `filter` names the shape and the asker; null
// gives the outline. A block that the filter ignores has no boxes.
AimcastStatus aimcast_cell_boxes(AimcastWorld world,
                                 const struct AimcastCell *cell,
                                 const struct AimcastFilter *filter,
                                 struct AimcastBox *boxes,
                                 size_t capacity,
                                 struct AimcastCount *count);

// ---------------------------------------------------------------------------------------------------------------------
// 14. Rewind and reach
// ---------------------------------------------------------------------------------------------------------------------

// The most that `AimcastHistorySettings.max_records` can be.
#define AIMCAST_MAX_HISTORY_RECORDS 4096

// How much of the past a world keeps. Start it with `aimcast_history_settings_init`.
typedef struct AimcastHistorySettings {
    uint32_t struct_size;
    // The most records to keep, from 2 up, even if they cover less than `duration`. It bounds the memory. Default 256.
    uint32_t max_records;
    // The seconds to keep, before the newest record. 0 turns the history off. Default 1.
    double duration;
    // In units a second. An entity that went faster than this from one record to the next has teleported: it is never
    // found between the two places. It may be infinite. Default 100 m/s.
    double teleport_speed;
} AimcastHistorySettings;

// What a world's history holds.
typedef struct AimcastHistoryInfo {
    // The earliest time that a query can ask about, or 0 if there is no record.
    double oldest_time;
    // The latest time that a query can ask about, or 0 if there is no record.
    double newest_time;
    // The history's memory. `AimcastWorldStats.bytes` includes it.
    uint64_t bytes;
    uint32_t record_count;
    // 1 if the history is on, else 0.
    uint32_t is_enabled;
} AimcastHistoryInfo;

// Fills `settings` with the defaults, in the world's units.
AimcastStatus aimcast_history_settings_init(AimcastWorld world, struct AimcastHistorySettings *settings, size_t size);

// Turns the world's history on, or off with a `duration` of 0. Either way it forgets every record, so the clock may
// start again. A new world keeps no history. Null `settings` are the defaults, which keep one second.
AimcastStatus aimcast_history_configure(AimcastWorld world, const struct AimcastHistorySettings *settings);

// Records every entity as it is now, as the state at `time`, and forgets the records that are too old. Call it once in
// each tick, after that tick's changes. Blocks are not recorded.
//
// `time` is in seconds, on any clock that never goes back. Of two records with the same time, the earlier ends the
// tick before and the later starts the next: to mark a teleport of any length, record on both sides of it.
AimcastStatus aimcast_history_record(AimcastWorld world, double time);

// Describes the world's history. `size` is `sizeof(AimcastHistoryInfo)`.
AimcastStatus aimcast_history_get(AimcastWorld world, struct AimcastHistoryInfo *info, size_t size);

// Where and when an entity was nearest to a point.
typedef struct AimcastClosestPoint {
    // 0 inside the entity. It is infinite, and the other fields are 0, if the filter did not see the entity at all.
    double distance;
    // The entity's nearest point.
    struct AimcastVec3 point;
    // When it was nearest, or 0 without `AIMCAST_FILTER_REWIND`.
    double time;
    // The index of the nearest part.
    uint32_t part;
    uint32_t reserved;
} AimcastClosestPoint;

// Measures from `origin` to the nearest point of an entity, as a server does to check a melee attack. The filter's
// layers and margin apply, and nothing blocks the way. `size` is `sizeof(AimcastClosestPoint)`.
//
// With `AIMCAST_FILTER_REWIND`, it finds the nearest that the entity came in the `span` seconds up to `filter->time`,
// all of which must be in the history. Without that flag it measures the present, and `span` must be 0.
AimcastStatus aimcast_entity_closest_point(AimcastWorld world,
                                           AimcastEntity entity,
                                           const struct AimcastVec3 *origin,
                                           double span,
                                           const struct AimcastFilter *filter,
                                           struct AimcastClosestPoint *closest,
                                           size_t size);

// ---------------------------------------------------------------------------------------------------------------------
// 15. Presets and player input
// ---------------------------------------------------------------------------------------------------------------------

// The defaults, which the `_init` functions give too. They never change.
#define AIMCAST_PRESET_DEFAULT 0
// Third-person fighting at close quarters. The values of this preset and the next two may be tuned in later
// releases: copy them to pin them.
#define AIMCAST_PRESET_MELEE 1
// A first-person or over-the-shoulder shooter.
#define AIMCAST_PRESET_SHOOTER 2
// A view from above, where the player aims with a stick or a cursor in the plane of the ground.
#define AIMCAST_PRESET_TOP_DOWN 3

// Lock on to the best candidate, if nothing is locked. For hold-to-lock, send it for as long as the button is down: it
// keeps looking, and fails only once.
#define AIMCAST_ACTION_LOCK 1
// Let go, if something is locked or a lock is waiting for sight.
#define AIMCAST_ACTION_UNLOCK 2
// Both bits: the usual lock-on button.
#define AIMCAST_ACTION_TOGGLE 3
// Lock on to `AimcastPlayer.target`, if it passes the rules of `AIMCAST_CHECK_HOLD`. If it does not, the event is
// `AIMCAST_EVENT_FAILED` with the reason, and the lock stays as it was.
#define AIMCAST_ACTION_LOCK_TO 4
// End the lock for the game's own reasons, such as a death or a cutscene, with `AIMCAST_REASON_INTERRUPTED`. Such an
// update reads no camera, filter, settings or sight, so they may be null.
#define AIMCAST_ACTION_INTERRUPT 8
// Switch as a push of the stick to the left would. A button ignores `switch_delay`, and presses that come faster than
// they can be served are queued.
#define AIMCAST_ACTION_SWITCH_LEFT 16
// The same, to the right.
#define AIMCAST_ACTION_SWITCH_RIGHT 32
// The same, upward.
#define AIMCAST_ACTION_SWITCH_UP 64
// The same, downward.
#define AIMCAST_ACTION_SWITCH_DOWN 128
// Move to the next entity clockwise about the pawn, wrapping around. With no lock, take the best candidate.
#define AIMCAST_ACTION_NEXT 256
// The same, anticlockwise.
#define AIMCAST_ACTION_PREVIOUS 512

// Where a player is, and what they do in this frame. Start it with `aimcast_player_init`, and fill in the fields that
// your calls use.
typedef struct AimcastPlayer {
    uint32_t struct_size;
    // `AIMCAST_ACTION_*` bits, set in the frame when the button goes down. Of `INTERRUPT`, `LOCK_TO`, `UNLOCK` and
    // `LOCK`, only the first that applies is taken. A switch is served after it.
    uint32_t actions;
    // The position of the pawn, which is the player's character. Distances are measured from here, and the sweep
    // starts here.
    struct AimcastVec3 position;
    // The last frame's previewed or assisted entity, or 0. It keeps its place until it is clearly beaten.
    AimcastEntity favorite;
    // Seconds since the last frame.
    double dt;
    // For switching: the stick, from -1 to 1, with x right and y up.
    struct AimcastVec2 stick;
    // For switching: the degrees that the mouse would have turned the view in this frame, with x right and y up.
    struct AimcastVec2 mouse;
    // The way that the pawn faces. Unless it is zero, a lock that fails recentres the view along it.
    struct AimcastVec3 facing;
    // For steering and the rig: from `position` to the point that the camera turns about. In first person, that is the
    // eye.
    struct AimcastVec3 pivot_offset;
    // For steering and the rig: the view's present angles, as the host counts them.
    double yaw;
    double pitch;
    // The degrees that the player's input adds to those angles in this frame.
    double look_yaw;
    double look_pitch;
    // For aim assist: how far the movement stick is pushed, from 0 to 1.
    double movement;
    // The player's own aim: unless it is zero, they aim along this and not along the camera. Angles and sight are then
    // measured from `position` plus `aim_offset`, and the camera decides only what is on screen.
    struct AimcastVec3 aim_direction;
    // From `position` to the eye or the muzzle that the player's own aim starts at.
    struct AimcastVec3 aim_offset;
    // Unless it is zero, the player aims within the plane with this normal, from `position` plus `aim_offset`, and
    // heights above that plane do not count. With no `aim_direction`, they aim along `facing`, or else along the
    // camera.
    struct AimcastVec3 plane_normal;
    // The pawn's velocity, in units a second.
    struct AimcastVec3 velocity;
    // If it is above 0: the seconds of real time since the last frame, which time the gestures in place of `dt`. Set it
    // in a game with slow motion or pauses, or a slow drift of the mouse adds up to a flick.
    double real_dt;
    // For aim assist: from 0 at the hip to 1 when aiming down the sights.
    double aiming;
    // For the snap: the seconds for which the player has been aiming down the sights, this frame included; 0 at the
    // hip.
    double aiming_time;
    // For `AIMCAST_ACTION_LOCK_TO`: the entity.
    AimcastEntity target;
    // For `AIMCAST_ACTION_LOCK_TO`: one of its lock points. Default `AIMCAST_NO_LOCK_POINT`, for the best.
    uint32_t target_lock_point;
    uint32_t reserved;
} AimcastPlayer;

// Fills `player` with its size, and with zeros in every other field but `target_lock_point`, which is
// `AIMCAST_NO_LOCK_POINT`.
AimcastStatus aimcast_player_init(struct AimcastPlayer *player, size_t size);

// ---------------------------------------------------------------------------------------------------------------------
// 16. Sight that the host traces
// ---------------------------------------------------------------------------------------------------------------------

// Lets the host check sight against walls that the world does not hold. Start it as all zeros, aligned to 8 bytes,
// and keep one for each player. It has no pointers, so it may be copied. This struct never grows.
//
// Pass it to a query. Then take the query's traces with `aimcast_sight_requests`, and give each outcome to
// `aimcast_sight_answer`. A line counts as clear when both the world and the host find it so.
//
// At once (`max_age` 0): while there were requests, answer them and repeat the same call. A call that makes requests
// finds nothing and leaves the lock alone, so the last one gives just what built-in sight would.
//
// Late (`max_age` above 0): set `time`, make the frame's queries once, start the traces, and answer them whenever they
// end. Queries go by the answers so far, and a lock or a switch waits for those that it needs.
typedef struct AimcastSight {
    // Your clock, in seconds. Read only if `max_age` is above 0. Move it on by more than `max_age` at a camera cut.
    double time;
    // For how long after its request an answer is used. 0.5 suits answers that take up to 0.3 s.
    double max_age;
    // Set by each query: 1 if answers still to come could change its result, else 0.
    uint32_t is_waiting;
    uint32_t reserved;
    // The library's own.
    uint64_t opaque[1533];
} AimcastSight;

// A line for the host to trace. Ignore the player's own body, and the entity itself.
typedef struct AimcastSightRequest {
    // For `aimcast_sight_answer`. Never 0.
    uint32_t ticket;
    // The lock point that is looked at, or `AIMCAST_NO_LOCK_POINT` for another point of the entity.
    uint32_t lock_point;
    AimcastEntity entity;
    uint64_t user_data;
    // The start of the trace: where the ray of the point's pixel starts, or the origin of the player's own aim.
    struct AimcastVec3 from;
    // The end of the trace, on or in the entity.
    struct AimcastVec3 to;
} AimcastSightRequest;

// Takes the traces that queries have asked for, most wanted first. Each is handed out once. At most 32 are waiting
// at a time, and a shorter array is a way to spend fewer traces a frame.
AimcastStatus aimcast_sight_requests(struct AimcastSight *sight,
                                     struct AimcastSightRequest *requests,
                                     size_t capacity,
                                     size_t request_size,
                                     struct AimcastCount *count);

// Gives the outcome of a trace: `is_clear` is 0 if something was in the way, else 1. A ticket that has lapsed, or has
// been answered already, is ignored. No other call may be using `sight` at the same time.
AimcastStatus aimcast_sight_answer(struct AimcastSight *sight, uint32_t ticket, uint32_t is_clear);

// ---------------------------------------------------------------------------------------------------------------------
// 17. Lock-on
// ---------------------------------------------------------------------------------------------------------------------

// Candidates are within `cone_angle` of the aim, and `capture_distance` of the pawn.
#define AIMCAST_GATHER_CONE 0
// Candidates are touched by a sphere of `sweep_radius`, swept `capture_distance` from the pawn along the aim.
// Blocks do not stop it.
#define AIMCAST_GATHER_SWEEP 1

// The least angle from the aim to any point of the entity. Under the crosshair that is 0, and the nearest wins.
#define AIMCAST_RANK_SILHOUETTE 0
// The least angle from the aim to the entity's position.
#define AIMCAST_RANK_ORIGIN 1
// What the sweep touches first; in a cone, what is nearest to the pawn. A metre counts as a degree in the score.
#define AIMCAST_RANK_FIRST 2
// For fighting at close quarters: the yaw to the entity's edge, plus `pitch_weight` times the pitch to it, plus
// `nearness_weight` times the natural logarithm of its distance in metres.
#define AIMCAST_RANK_MELEE 3
// For a stick seen from above: the yaw to the middle of an entity the size of a person, and to any part of a giant
// that is more than 0.5 m inside its edge.
#define AIMCAST_RANK_TOP_DOWN 4

// During a lock, a push of the stick or a flick of the mouse switches targets, and the view takes no look input.
#define AIMCAST_LOOK_SWITCHES 0
// The view takes the look input as usual, and only buttons switch.
#define AIMCAST_LOOK_FREE 1
// A push or a flick releases the lock.
#define AIMCAST_LOOK_RELEASES 2
// Look input does nothing.
#define AIMCAST_LOOK_IGNORED 3

// Entities that are off screen can be captured, and switched to.
#define AIMCAST_LOCK_ALLOW_OFF_SCREEN 1
// Entities that are behind the pawn, as seen along the aim, can be captured and switched to. Set this for a view from
// above.
#define AIMCAST_LOCK_ALLOW_BEHIND 2
// Nothing hides a target.
#define AIMCAST_LOCK_IGNORE_SIGHT 4
// When the target is removed, disabled or filtered out, move on to the best candidate.
#define AIMCAST_LOCK_NEXT_WHEN_GONE 8
// When the target gets too far away or stays hidden, move on to the best candidate.
#define AIMCAST_LOCK_NEXT_WHEN_LOST 16
// A sideways switch goes to the next entity by its bearing from the pawn, and an upward or downward one to the next
// lock point by its height. The opposite switch then comes back. Without this flag, a switch goes by the screen.
#define AIMCAST_LOCK_SWITCH_BY_BEARING 32
// The player aims within the horizontal plane, unless `AimcastPlayer.plane_normal` names another.
#define AIMCAST_LOCK_PLANAR 64
// A lock on an entity without lock points sits at its anchor, which ignores its animation, and not at the middle of
// its bounds. Its lock point is then `AIMCAST_ANCHOR_POINT`.
#define AIMCAST_LOCK_STEADY_ANCHOR 128
// While nothing is locked, each update reports what the lock button would capture, and keeps that as the favourite.
#define AIMCAST_LOCK_PREVIEW 256

// How targets are chosen, held and switched. Start it with `aimcast_lock_settings_preset`, or with
// `aimcast_lock_settings_init` for the defaults.
//
// A distance is from the pawn to the nearest point of the entity. The candidate with the least score wins: the
// ranking's angle, plus `distance_weight` times its distance in metres, less `priority_weight` times its priority.
typedef struct AimcastLockSettings {
    uint32_t struct_size;
    // `AIMCAST_LOCK_*` bits. Default none.
    uint32_t flags;
    // An `AIMCAST_GATHER_*`. Default the cone.
    uint32_t gather;
    // An `AIMCAST_RANK_*`. Default the silhouette.
    uint32_t rank;
    // The layers on which entities that block sight hide a target. Default all.
    uint32_t sight_layers;
    uint32_t reserved;
    // Nothing nearer is captured. Default 0.
    double min_distance;
    // Nothing farther is captured. Default 20 m; may be infinite.
    double capture_distance;
    // A lock breaks past this, or past the sweep's reach if that is more. At least `capture_distance`. Default 25 m.
    double break_distance;
    // From the aim to the cone's side, up to 180. Default 45.
    double cone_angle;
    // Default 2 m. At 0, the sweep is a ray.
    double sweep_radius;
    // Degrees for each metre. Default 0.
    double distance_weight;
    // Degrees for each unit of an entity's priority; it weighs lock points against each other too. Default 10.
    double priority_weight;
    // The head start of `AimcastPlayer.favorite`, in degrees. It also stays in range up to `break_distance`. Default 2.
    double stickiness;
    // For how long a target may stay hidden. Default 1.5; may be infinite.
    double grace_time;
    // How far the stick must be pushed to switch, up to 1. It must return halfway to switch again. Default 0.6.
    double switch_threshold;
    // The degrees of quick mouse travel that switch. Default 8; infinite for never.
    double flick_angle;
    // How far on the screen the next target may lie from the direction of the push, up to 90. When switching by
    // bearing, the greatest step to a target that is off screen or behind the pawn. Default 60.
    double switch_angle;
    // The least time from a capture or a switch to the next switch. Default 0.2.
    double switch_delay;
    // For how long a lock that fails recentres the view. Default 0.6; 0 for never.
    double recenter_time;
    // The `AIMCAST_BLOCK_SHAPE_*` by which blocks hide a target. Default the visual shape, which sees through glass.
    uint32_t sight_shape;
    // An `AIMCAST_LOOK_*`: what look input does during a lock. Default `AIMCAST_LOOK_SWITCHES`.
    uint32_t locked_look;
    // An entity this near is never behind, off screen or outside the cone. Default 0, for none.
    double close_distance;
    // For `AIMCAST_RANK_MELEE`: the degrees that are added to the score each time the distance grows by a factor of e.
    // Default 6.
    double nearness_weight;
    // For `AIMCAST_RANK_MELEE`: what a degree of pitch counts for, against a degree of yaw. Default 0.15.
    double pitch_weight;
} AimcastLockSettings;

// Fills `settings` with the values of `preset`, an `AIMCAST_PRESET_*`, in the units of `world`.
AimcastStatus aimcast_lock_settings_preset(AimcastWorld world,
                                           uint32_t preset,
                                           struct AimcastLockSettings *settings,
                                           size_t size);

// Fills `settings` with the defaults, in the units of `world`.
AimcastStatus aimcast_lock_settings_init(AimcastWorld world, struct AimcastLockSettings *settings, size_t size);

// In place of a lock point's index. In a result, it is the middle of the bounds of an entity that has no lock points.
// As an input, each call says what it stands for.
#define AIMCAST_NO_LOCK_POINT 4294967295

// In place of a lock point's index: the entity's anchor. Results have it only under `AIMCAST_LOCK_STEADY_ANCHOR`, and
// every call that takes a lock point takes it.
#define AIMCAST_ANCHOR_POINT 4294967294

// The candidates that are in view, best first.
#define AIMCAST_LIST_CANDIDATES 0
// For debugging: every entity within twice the capture distance, each with its reason. The candidates come first, by
// score and with the hidden ones among them.
#define AIMCAST_LIST_NEARBY 1

// The rules for capturing a target.
#define AIMCAST_CHECK_CAPTURE 0
// The rules for keeping one: it may be anywhere within the break distance, but must be in sight at this moment.
#define AIMCAST_CHECK_HOLD 1

// The entity passes every rule, or the report has no event.
#define AIMCAST_REASON_NONE 0
// A candidate in view, but another scores better.
#define AIMCAST_REASON_OUTRANKED 1
// Past the capture distance, or for a lock the break distance.
#define AIMCAST_REASON_TOO_FAR 2
// Within `min_distance`.
#define AIMCAST_REASON_TOO_NEAR 3
// Outside the cone or the sweep.
#define AIMCAST_REASON_OUTSIDE 4
// Neither its lock points, nor its centre, nor its point nearest the crosshair is in the viewport.
#define AIMCAST_REASON_OFF_SCREEN 5
// Wholly behind the pawn.
#define AIMCAST_REASON_BEHIND 6
// Out of sight; for a lock, for the whole grace time.
#define AIMCAST_REASON_HIDDEN 7
// The host has yet to answer whether it is in sight.
#define AIMCAST_REASON_WAITING 8
// The filter leaves it out.
#define AIMCAST_REASON_FILTERED 9
// It is disabled or not targetable, or its lock points are switched off.
#define AIMCAST_REASON_DISABLED 10
// It is not in the world.
#define AIMCAST_REASON_REMOVED 11
// The player asked for it, or `aimcast_lock_set` did.
#define AIMCAST_REASON_REQUESTED 12
// There was nothing to lock or switch to.
#define AIMCAST_REASON_NO_TARGET 13
// The game ended the lock with `AIMCAST_ACTION_INTERRUPT`.
#define AIMCAST_REASON_INTERRUPTED 14

// An entity, as a lock would judge it.
typedef struct AimcastCandidate {
    AimcastEntity entity;
    uint64_t user_data;
    // Its best lock point in view, or its best lock point if only its body shows. If it has none,
    // `AIMCAST_NO_LOCK_POINT` or `AIMCAST_ANCHOR_POINT`. If it is not in view, `AIMCAST_NO_LOCK_POINT`.
    uint32_t lock_point;
    // `AIMCAST_REASON_NONE` for the winner, or else why it is not.
    uint32_t reason;
    // The position of that lock point, or else the middle of the entity's bounds or its anchor.
    struct AimcastVec3 position;
    // Degrees from the aim to the entity, as the ranking measures them. `AIMCAST_RANK_FIRST` measures to its position.
    double angle;
    // The distance from the pawn to the entity's nearest point.
    double distance;
    // The candidate with the least score wins.
    double score;
    // A point of the entity that is in view, to shoot at. For an entity that is not in view, it is `position`.
    struct AimcastVec3 aim_point;
} AimcastCandidate;

// Lists what a lock would choose from, and changes no lock: a capacity of 1 gives the preview. `list` is an
// `AIMCAST_LIST_*`. `count->more` is 1 if there may be others: when the array is full, after the best 1,024 (where
// every search for a target stops), or when the host's answers about sight have run out.
//
// Here and in the calls below, a target is an entity that is targetable and passes `filter`; make the filter ignore
// the player's own entity. Null is allowed for `filter` and `settings` (the defaults), and for `sight` (the world
// alone hides). Here and in `aimcast_lock_check`, a null `player` stands at the camera. `camera` may be null for a
// player with an aim of their own, and then everything counts as on screen.
AimcastStatus aimcast_lock_rank(AimcastWorld world,
                                const struct AimcastCamera *camera,
                                const struct AimcastPlayer *player,
                                const struct AimcastFilter *filter,
                                const struct AimcastLockSettings *settings,
                                struct AimcastSight *sight,
                                uint32_t list,
                                struct AimcastCandidate *candidates,
                                size_t capacity,
                                size_t candidate_size,
                                struct AimcastCount *count);

// Says whether a lock on `entity` is legal, whatever other candidates there are: it is if `candidate->reason` is
// `AIMCAST_REASON_NONE`. `rules` is an `AIMCAST_CHECK_*`. An unknown id is `AIMCAST_REASON_REMOVED`, not an error.
//
// With `AIMCAST_FILTER_REWIND`, entities are judged as they were at `filter->time`. The host's own traces are not
// rewound. While a host that answers at once still has requests, the reason is provisional: `AIMCAST_REASON_HIDDEN` if
// all the lock points are, and otherwise `AIMCAST_REASON_WAITING`.
AimcastStatus aimcast_lock_check(AimcastWorld world,
                                 const struct AimcastCamera *camera,
                                 const struct AimcastPlayer *player,
                                 const struct AimcastFilter *filter,
                                 const struct AimcastLockSettings *settings,
                                 struct AimcastSight *sight,
                                 AimcastEntity entity,
                                 uint32_t rules,
                                 struct AimcastCandidate *candidate,
                                 size_t candidate_size);

// The whole state of one player's lock. All zeros is unlocked. It has no pointers: copy it to save it or roll it back.
// Read `entity` and `lock_point` freely, but change it only through the library, which refuses one that the host has
// edited. This struct never grows.
typedef struct AimcastLock {
    // The target, or 0.
    AimcastEntity entity;
    // If there is a target: the index of its lock point, `AIMCAST_NO_LOCK_POINT` for its centre, or
    // `AIMCAST_ANCHOR_POINT`.
    uint32_t lock_point;
    // The library's own, like `opaque`.
    uint32_t checksum;
    uint64_t opaque[30];
} AimcastLock;

// The lock is as it was.
#define AIMCAST_EVENT_NONE 0
// There was no target, and now there is.
#define AIMCAST_EVENT_LOCKED 1
// The lock has moved to another entity, or to another point of the same one.
#define AIMCAST_EVENT_SWITCHED 2
// There was a target, and now there is none.
#define AIMCAST_EVENT_RELEASED 3
// A lock or a switch was asked for, and did not happen. The lock is as it was.
#define AIMCAST_EVENT_FAILED 4

// The target is out of sight, and its grace time is running.
#define AIMCAST_REPORT_HIDDEN 1
// A lock or a switch is waiting for late answers about sight.
#define AIMCAST_REPORT_WAITING 2
// A lock has failed, and steering or the rig is recentring the view.
#define AIMCAST_REPORT_RECENTERING 4
// A search ran out of room before it had judged every candidate, so it may have missed a target.
#define AIMCAST_REPORT_TRUNCATED 8

// What an update did, and how the lock now stands.
typedef struct AimcastLockReport {
    // An `AIMCAST_EVENT_*`.
    uint32_t event;
    // An `AIMCAST_REASON_*`. When the lock switches by itself, this is why the last target was lost.
    uint32_t reason;
    // `AIMCAST_REPORT_*` bits.
    uint32_t flags;
    // The target's lock point, `AIMCAST_NO_LOCK_POINT` or `AIMCAST_ANCHOR_POINT`.
    uint32_t lock_point;
    // The target, or 0.
    AimcastEntity entity;
    uint64_t user_data;
    // The target of the report before this one, or 0. It may have been removed.
    AimcastEntity previous;
    uint64_t previous_user_data;
    // Where the lock sits: at the target's lock point, or else at its centre or its anchor.
    struct AimcastVec3 position;
    // From the pawn to the target's nearest point.
    double distance;
    // For how long the target has been out of sight.
    double hidden_time;
    // A point of the target that is in view, to shoot at: `position` if that shows. While the target is hidden, or the
    // host has yet to say, it is `position` too.
    struct AimcastVec3 aim_point;
    // The yaw from the pawn to `position`, from -180 to 180, for facing and strafing. 0 if there is no target.
    double bearing;
    // The player's `look_yaw` and `look_pitch` if the view should take them in this frame, and otherwise 0.
    double look_yaw;
    double look_pitch;
    // With `AIMCAST_LOCK_PREVIEW`, while nothing is locked: what the lock button would capture, or 0.
    AimcastEntity preview;
    uint64_t preview_user_data;
    // Where that lock would sit.
    struct AimcastVec3 preview_position;
    // Its lock point, in the same way as `lock_point`.
    uint32_t preview_lock_point;
    // The `AIMCAST_ACTION_*` bit that the event answers, or 0 if a gesture or the lock's own rules caused it.
    uint32_t action;
} AimcastLockReport;

// Advances `lock` by one frame: captures, holds, switches and releases. Call it every frame, locked or not. It uses
// the player's `actions`, `position`, `favorite`, `dt`, `real_dt`, `stick`, `mouse`, `facing`, `look_yaw`,
// `look_pitch`, `target`, `target_lock_point` and own aim.
AimcastStatus aimcast_lock_update(AimcastWorld world,
                                  const struct AimcastCamera *camera,
                                  const struct AimcastPlayer *player,
                                  const struct AimcastFilter *filter,
                                  const struct AimcastLockSettings *settings,
                                  struct AimcastSight *sight,
                                  struct AimcastLock *lock,
                                  struct AimcastLockReport *report,
                                  size_t report_size);

// Locks on to `entity` wherever it is, or lets go if that is 0. `lock_point` is one of its lock points, or
// `AIMCAST_NO_LOCK_POINT` for the best. The next update reports the change, and holds the lock by the usual rules.
AimcastStatus aimcast_lock_set(AimcastWorld world, struct AimcastLock *lock, AimcastEntity entity, uint32_t lock_point);

// Where to draw a target's marker, or the arrow that points to it.
typedef struct AimcastMarker {
    // `AIMCAST_PROJECTION_*` bits. Draw a marker if the point is on screen, and an arrow if it is not.
    uint32_t flags;
    uint32_t reserved;
    // The point's pixel. One that is off screen or in the margin is brought to the margin's inner edge.
    struct AimcastVec2 pixel;
    // The unit direction from the middle of the viewport toward the point, along the pixel axes; zero at the middle.
    struct AimcastVec2 direction;
    // Half the longest side of the entity's bounds, in pixels, at most half the viewport's diagonal.
    double radius;
    // The point in the world.
    struct AimcastVec3 position;
} AimcastMarker;

// Places the marker of a lock or of a preview: `lock_point` of `entity`, its centre for
// `AIMCAST_NO_LOCK_POINT`, or its anchor for `AIMCAST_ANCHOR_POINT`. It stays `margin` pixels inside the viewport.
AimcastStatus aimcast_lock_marker(AimcastWorld world,
                                  const struct AimcastCamera *camera,
                                  AimcastEntity entity,
                                  uint32_t lock_point,
                                  double margin,
                                  struct AimcastMarker *marker,
                                  size_t marker_size);

// ---------------------------------------------------------------------------------------------------------------------
// 18. Steering the view
// ---------------------------------------------------------------------------------------------------------------------

// There is nothing to steer toward, and the angles are the player's own.
#define AIMCAST_STEER_IDLE 0
// The view is following the target.
#define AIMCAST_STEER_TRACKING 1
// The view is returning behind the pawn, after a lock that failed.
#define AIMCAST_STEER_RECENTERING 2

// How the view follows a lock. Start it with `aimcast_steer_settings_init`.
typedef struct AimcastSteerSettings {
    uint32_t struct_size;
    uint32_t reserved;
    // Where on the screen the target is brought, from -1 to 1 with x right and y up. Default (0, 0), the crosshair.
    struct AimcastVec2 anchor;
    // If the line from the camera to the target would pass this close to the pivot, the target is shown above the
    // anchor, clear of the pawn's head. First-person and shoulder cameras are not affected.
    // Default 0.5 m; 0 for never.
    double body_radius;
    // The seconds in which the remaining angle halves. Default 0.07; 0 for as fast as `max_speed` allows.
    double half_life;
    // In degrees a second, for yaw and for pitch. Default 540; may be infinite.
    double max_speed;
    // The most that the view is steered above the horizontal, and below it: up to 90. Default 50 and 60.
    double max_look_up;
    double max_look_down;
    // How far below the horizontal the view looks after recentring. Default 10.
    double rest_look_down;
    // Yaw does not change while the target is this close to the vertical line through the pivot, or nearly overhead,
    // and follows fully from twice as far. Default 0.3 m.
    double dead_zone;
} AimcastSteerSettings;

// The view for this frame. Angles are as the host counts them.
typedef struct AimcastSteering {
    // An `AIMCAST_STEER_*`.
    uint32_t mode;
    uint32_t reserved;
    // The player's angles plus this frame's turn, the short way round. They are not wrapped.
    double yaw;
    double pitch;
    // The degrees that are still to go. If the target cannot be brought to the anchor, because it is too close or
    // past a pitch limit, this settles at the angle between the two and not at 0.
    double remaining;
    // The yaw from the pawn to the target, for turning the pawn; within 180 of `yaw`, and `yaw` if there is none.
    double bearing;
} AimcastSteering;

// Fills `settings` with the defaults, in the units of `world`.
AimcastStatus aimcast_steer_settings_init(AimcastWorld world, struct AimcastSteerSettings *settings, size_t size);

// Gives the view's next yaw and pitch, the same at any frame rate. Call it after `aimcast_lock_update`. It uses the
// player's `position`, `pivot_offset`, `dt`, `yaw` and `pitch`; `camera` gives the lens and the camera's offset from
// the pivot, and may be rolled or mirrored. `settings` may be null. For a third-person camera that lags or should
// frame a fight, use `aimcast_rig_update` instead.
AimcastStatus aimcast_lock_steer(AimcastWorld world,
                                 const struct AimcastCamera *camera,
                                 const struct AimcastPlayer *player,
                                 const struct AimcastSteerSettings *settings,
                                 const struct AimcastLock *lock,
                                 struct AimcastSteering *steering,
                                 size_t steering_size);

// ---------------------------------------------------------------------------------------------------------------------
// 19. The lock-on camera
// ---------------------------------------------------------------------------------------------------------------------

// The host can apply only yaw and pitch. The tilt stays 0 and the boom at rest, so a high target can leave the screen.
#define AIMCAST_RIG_ANGLES_ONLY 1
// The world stops the camera: blocks by their visual shapes, and entities that have `AIMCAST_ENTITY_BLOCKS_SIGHT`.
#define AIMCAST_RIG_COLLIDE 2

// A third-person camera, and how it frames a fight. Start it with `aimcast_rig_settings_preset` or
// `aimcast_rig_settings_init`, then describe your own lens, boom and pawn. Any field may change from one frame to the
// next.
typedef struct AimcastRigSettings {
    uint32_t struct_size;
    // `AIMCAST_RIG_*` bits. Default `AIMCAST_RIG_COLLIDE`.
    uint32_t flags;
    // What `fov` spans: `AIMCAST_LENS_VERTICAL_FOV`, the default, or `AIMCAST_LENS_HORIZONTAL_FOV`.
    uint32_t lens;
    // An entity stops the camera only if it is on one of these layers. Default all.
    uint32_t collision_layers;
    // The player's own entity, or 0. Like the target, it never stops the camera.
    AimcastEntity pawn;
    // A collision that the host found: how far its trace got along the last view's line from `pivot` to
    // `wanted_position`. The whole length or more means that nothing is in the way. Set it in every frame, or leave
    // it at the default, infinite.
    double clear_distance;
    // The camera's full field of view, under 180. Default 50.
    double fov;
    // The viewport's width over its height. Default 16/9.
    double aspect;
    // From the pivot back to the camera, at rest; 0 for first person. An entity's `camera_distance` takes its place
    // while that entity is the target. Default 4 m.
    double boom;
    // The camera's offset from the end of the boom, with x right and y up. Default (0, 0).
    struct AimcastVec2 shoulder;
    // Camera lag: the seconds in which the pivot halves its distance from `player.position + player.pivot_offset`.
    // A host that lags the pivot itself gives its own figure here; for a lag speed, that is 0.693 / speed. Default
    // 0.06; 0 for none, or if `pivot_offset` already includes the lag.
    double pivot_half_life;
    // The pawn's size. Default 1.8 m and 0.3 m.
    double pawn_height;
    double pawn_radius;
    // How far the pawn's feet are below `player.position`: the capsule's half height, in Unreal. Default 0.
    double feet_depth;
    // The seconds in which the camera covers half of a small turn, from rest. Default 0.14.
    double half_life;
    // In degrees a second, for each angle. Default 450; may be infinite, or 0 for a camera that never turns.
    double max_speed;
    // How far the camera aims ahead of a moving target, from 0 to 4. At 0 it trails the target, at the default of 1
    // it keeps up, and above that it leaves room in front.
    double look_ahead;
    // How far a lock point may sway about its entity, either way, without moving the camera. It grows in proportion
    // for a point that is further from its entity's position than `pawn_height`. Default 0.35 m; 0 to follow
    // the point exactly.
    double sway;
    // How far below the horizontal the orbit looks when nothing needs another pitch. Default 16.
    double rest_look_down;
    // The most that the camera is turned above the horizontal, and below it: up to 90. Default 50 and 60.
    double max_look_up;
    double max_look_down;
    // The most that the view tilts away from the orbit's pitch, up to 90. Default 40; 0 for a host that cannot tilt.
    double max_tilt;
    // The longest that the boom grows to fit a high target. Default 18 m; 0 for never.
    double max_boom;
    // How far the target may be above or below the middle of the screen before the pitch changes, as a fraction of
    // half the screen's height. Default 0.7; 0 keeps it at the crosshair.
    double dead_zone;
    // The fraction of half the screen's height that is kept free at its top and bottom, up to 0.9. Default 0.12.
    double screen_margin;
    // From 0 to 1: how far the boom and tilt go to keep the pawn on screen from the knees up. Default 1.
    double pawn_weight;
    // If the pawn would cover the target, the camera swings aside until its line of sight is this many `pawn_radius`
    // from the pawn's axis. Default 1.5; 0 for never.
    double pawn_clearance;
    // The camera is not taken lower than this above the pawn's feet. Default 0.35 m. Make it negative for a pawn
    // that flies, or to let the camera slide along the floor by collision.
    double floor_clearance;
    // The radius of the camera's sphere, for `AIMCAST_RIG_COLLIDE`. Default 0.25 m.
    double collision_radius;
    // The seconds in which the boom gets halfway back after a collision, or after growing. Default 0.35.
    double recovery_half_life;
    // With `AIMCAST_RIG_COLLIDE`: the camera stays out behind a pillar that it will have passed within this many
    // seconds, up to 10. It never stays for more than twice as long. Default 0.6; 0 to come in for everything.
    double occlusion_time;
} AimcastRigSettings;

// Fills `settings` with the defaults, in the units of `world`.
AimcastStatus aimcast_rig_settings_init(AimcastWorld world, struct AimcastRigSettings *settings, size_t size);

// Fills `settings` with an `AIMCAST_PRESET_*`, in the units of `world`.
//
// The default and melee rigs frame both fighters from behind. The shooter's looks over the right shoulder and keeps
// the target at the crosshair. The top-down rig follows the pawn from far away, and never turns.
AimcastStatus aimcast_rig_settings_preset(AimcastWorld world,
                                          uint32_t preset,
                                          struct AimcastRigSettings *settings,
                                          size_t size);

// Nothing is locked, but the camera is still coming to rest. Go on applying the view until this flag clears.
#define AIMCAST_VIEW_BLENDING 1
// A collision holds the camera short of `wanted_position`, or the camera is still recovering from one.
#define AIMCAST_VIEW_OBSTRUCTED 2

// The whole state of one player's camera. Start it as all zeros, and zero it again to cut. It has no pointers: copy it
// to save it or roll it back. The library refuses one that the host has edited. This struct never grows.
typedef struct AimcastRig {
    uint64_t opaque[64];
} AimcastRig;

// The camera for this frame. Angles are as the host counts them.
//
// Either put the camera at `position` with the angles `yaw` and `view_pitch`, or give `yaw`, `pitch` and
// `wanted_boom` to the engine's own spring arm and pitch the camera on it by `tilt`.
typedef struct AimcastRigView {
    // An `AIMCAST_STEER_*`.
    uint32_t mode;
    // `AIMCAST_VIEW_*` bits.
    uint32_t flags;
    // The orbit: the player's angles plus this frame's turn, not wrapped. Pass them back in the next frame.
    double yaw;
    double pitch;
    // What the view adds to the orbit's pitch, without moving the camera.
    double tilt;
    // `pitch + tilt`.
    double view_pitch;
    // The boom's length and the shoulder offset, after collision.
    double boom;
    struct AimcastVec2 shoulder;
    // The camera's position, after collision.
    struct AimcastVec3 position;
    // The point that the camera orbits, after lag.
    struct AimcastVec3 pivot;
    // The boom's length and the camera's position with nothing in the way.
    double wanted_boom;
    struct AimcastVec3 wanted_position;
} AimcastRigView;

// Moves the camera for one frame. Call it in every frame, locked or not, after `aimcast_lock_update`.
//
// It uses the player's `position`, `pivot_offset`, `velocity`, `dt`, `yaw` and `pitch`. The angles are the orbit's
// present ones: the last view's, plus any look input. With nothing locked they come back unchanged once the camera is
// at rest, so the same call serves the free camera. `settings` may be null.
AimcastStatus aimcast_rig_update(AimcastWorld world,
                                 const struct AimcastPlayer *player,
                                 const struct AimcastLock *lock,
                                 const struct AimcastRigSettings *settings,
                                 struct AimcastRig *rig,
                                 struct AimcastRigView *view,
                                 size_t view_size);

// ---------------------------------------------------------------------------------------------------------------------
// 20. Aim assist
// ---------------------------------------------------------------------------------------------------------------------

// The pull leads to the nearest part, and stops while the crosshair is on the body. Lock points play no part.
#define AIMCAST_ASSIST_FREE_ON_BODY 1
// The player aims within the plane of the ground, unless `AimcastPlayer.plane_normal` names another.
#define AIMCAST_ASSIST_PLANAR 2

// How aim is helped. Start it with `aimcast_assist_settings_preset` or `aimcast_assist_settings_init`.
//
// Zones and speeds are in heights of the viewport, so that they keep their size on screen when the view zooms. For the
// player's own aim, a height is about one radian. With `tracking`, the zones of a near target grow: a height then
// counts as at least 22 m at the target's distance.
typedef struct AimcastAssistSettings {
    uint32_t struct_size;
    // The layers on which entities that block sight hide a target. Default all.
    uint32_t sight_layers;
    // From the pawn. Default 60 m; may be infinite.
    double max_distance;
    // The assist is at full strength while the crosshair is this close to a target's visible part. Default 0.01.
    double inner_zone;
    // It fades to nothing at this distance from that part, up to 1. Default 0.06.
    double outer_zone;
    // The share of the player's turn that is taken away at full strength, up to 1. Default 0.4.
    double slowdown;
    // The pull's speed for each unit of the gap to the target, per second. Default 4; 0 for slowdown alone.
    double pull;
    // The most that the pull turns in a second. Default 0.2; may be infinite.
    double max_pull_speed;
    // `AIMCAST_ASSIST_*` bits. Default none.
    uint32_t flags;
    uint32_t reserved;
    // The share of the target's angular motion that is followed for the player, up to 1. It needs the velocities of
    // the entity and the player. Default 0.
    double tracking;
    // The share of the gap that `AimcastAssist.aim_direction` closes at once, up to 1. It is for a stick that sets a
    // direction and not a turn. Default 0.
    double attraction;
    // The player's favourite counts as nearer by this share of the outer zone, up to 1. With `tracking`, it
    // is never more than a metre at the favourite's distance. Default 0.25.
    double stickiness;
    // The degrees that a unit of an entity's or a lock point's priority is worth. Default 0.
    double priority_weight;
    // The last share of the range, over which the strength fades to nothing, up to 1. Default 0.
    double range_fade;
    // Under a narrower vertical FOV than this many degrees, up to 179, the range grows with the magnification. Default
    // 0, for never.
    double range_fov;
    // Scales the strength while `AimcastPlayer.aiming` is 0, up to 1. Default 1.
    double hip_strength;
    // Scales the strength while `AimcastPlayer.aiming` is 1, up to 1. Default 1.
    double aimed_strength;
    // As the sights come up, the view snaps to a target within this many degrees, up to 45. Default 0, for no snap.
    double snap_angle;
    // The seconds that the snap takes. Default 0.15.
    double snap_time;
    // The most degrees by which `aimcast_assist_bend` bends a shot, up to 45. Default 1.
    double bend_angle;
} AimcastAssistSettings;

// Fills `settings` with the defaults, in the units of `world`.
AimcastStatus aimcast_assist_settings_init(AimcastWorld world, struct AimcastAssistSettings *settings, size_t size);

// Fills `settings` with an `AIMCAST_PRESET_*`, in the units of `world`.
AimcastStatus aimcast_assist_settings_preset(AimcastWorld world,
                                             uint32_t preset,
                                             struct AimcastAssistSettings *settings,
                                             size_t size);

// One frame's assist. Angles are as the host counts them.
typedef struct AimcastAssist {
    // The target in view whose zones hold the crosshair, or 0. Pass it back as `AimcastPlayer.favorite`.
    AimcastEntity entity;
    uint64_t user_data;
    // The degrees to turn, in place of the player's own: theirs, slowed, plus tracking, the pull and the snap.
    double look_yaw;
    double look_pitch;
    // 1 in the inner zone, falling to 0 at the edge of the outer one, times the factors for the range and the sights.
    // It does not depend on looking or moving.
    double strength;
    // The share of the player's turn that was taken away.
    double slowdown;
    // The degrees that the pull added.
    double pull_yaw;
    double pull_pitch;
    // The degrees that tracking added.
    double tracking_yaw;
    double tracking_pitch;
    // The degrees that the snap added.
    double snap_yaw;
    double snap_pitch;
    // The target's visible point that is nearest to the aim, or zero with no target.
    struct AimcastVec3 aim_point;
    // The unit direction of the aim after the turn and `attraction`, with or without a target.
    struct AimcastVec3 aim_direction;
} AimcastAssist;

// A shot, bent on to a target.
typedef struct AimcastBend {
    // The target that the shot hits. If it is 0, `direction` is the ray's own and every other field is 0.
    AimcastEntity entity;
    uint64_t user_data;
    // The index of the part that `point` is on.
    uint32_t part;
    uint32_t reserved;
    // The unit direction to fire in.
    struct AimcastVec3 direction;
    // Where the shot hits.
    struct AimcastVec3 point;
    // The degrees by which it was bent.
    double angle;
} AimcastBend;

// Adjusts one frame of the player's aim, toward a target in sight. Only the snap and attraction act while they neither
// look nor move. It uses the player's `position`, `velocity`, `favorite`, `dt`, `look_yaw`, `look_pitch`, `movement`,
// `aiming`, `aiming_time` and own aim. `filter`, `settings` and `sight` may be null. The camera may be orthographic or
// null only if the player has an aim of their own.
AimcastStatus aimcast_assist_aim(AimcastWorld world,
                                 const struct AimcastCamera *camera,
                                 const struct AimcastPlayer *player,
                                 const struct AimcastFilter *filter,
                                 const struct AimcastAssistSettings *settings,
                                 struct AimcastSight *sight,
                                 struct AimcastAssist *assist,
                                 size_t assist_size);

// Bullet magnetism: bends `ray` by at most `settings->bend_angle`, on to the nearest visible point of a target within
// the ray's length. If the result names an entity, a ray cast along its direction with the same filter hits that
// entity. Whatever the filter hits is cover, and so is what blocks sight on `settings->sight_layers`. `filter`,
// `settings` and `sight` may be null.
AimcastStatus aimcast_assist_bend(AimcastWorld world,
                                  const struct AimcastRay *ray,
                                  const struct AimcastFilter *filter,
                                  const struct AimcastAssistSettings *settings,
                                  struct AimcastSight *sight,
                                  struct AimcastBend *bend,
                                  size_t bend_size);

// ---------------------------------------------------------------------------------------------------------------------
// 21. Leading a shot
// ---------------------------------------------------------------------------------------------------------------------

// The flat shot: the earliest meeting.
#define AIMCAST_ARC_LOW 0
// The lob: the latest meeting. Where only one shot meets the target, both arcs give it.
#define AIMCAST_ARC_HIGH 1

// A projectile without drag, and a target that keeps its velocity. Start it with `aimcast_lead_desc_init`.
typedef struct AimcastLeadDesc {
    uint32_t struct_size;
    // An `AIMCAST_ARC_*`. Default the low one.
    uint32_t arc;
    // The projectile's speed at launch, in units a second. Default 40 m/s.
    double speed;
    // The muzzle.
    struct AimcastVec3 origin;
    // The projectile's acceleration, such as 9.81 m/s² downward. Default none.
    struct AimcastVec3 gravity;
    // What is added to the launch velocity: the shooter's own, if projectiles inherit it. Default none.
    struct AimcastVec3 inherited_velocity;
    // The longest flight, in seconds. Default infinite.
    double max_time;
    // The target, which moves at its own velocity; or 0 to use `target_position` and `target_velocity`.
    AimcastEntity entity;
    // The entity's lock point to hit. Default `AIMCAST_NO_LOCK_POINT`, for the anchor on its body.
    uint32_t lock_point;
    uint32_t reserved;
    struct AimcastVec3 target_position;
    struct AimcastVec3 target_velocity;
} AimcastLeadDesc;

// A shot that meets its target.
typedef struct AimcastLead {
    // 1 if the shot can meet the target. Otherwise 0, and so is every other field.
    uint32_t is_in_range;
    uint32_t reserved;
    // The unit direction to fire in.
    struct AimcastVec3 direction;
    // The flight's length in seconds.
    double time;
    // Where the projectile meets the target.
    struct AimcastVec3 point;
    // The projectile's velocity at launch: `direction` times the speed, plus what it inherits.
    struct AimcastVec3 velocity;
} AimcastLead;

// Fills `desc` with the defaults, in the units of `world`.
AimcastStatus aimcast_lead_desc_init(AimcastWorld world, struct AimcastLeadDesc *desc, size_t size);

// Finds the direction and the flight time at which a projectile meets a moving target. A target that is out of range
// is `AIMCAST_OK` with `lead->is_in_range == 0`. Nothing along the flight is checked for obstacles.
AimcastStatus aimcast_lead_solve(AimcastWorld world,
                                 const struct AimcastLeadDesc *desc,
                                 struct AimcastLead *lead,
                                 size_t lead_size);

// ---------------------------------------------------------------------------------------------------------------------
// 22. Touch picking
// ---------------------------------------------------------------------------------------------------------------------

// What a finger picked.
typedef struct AimcastTouch {
    // The entity that was picked. If there is none, this and every other field is 0.
    AimcastEntity entity;
    uint64_t user_data;
    // The index of the part that `point` is on.
    uint32_t part;
    // 1 if the pixel's own ray hits the entity, else 0.
    uint32_t is_exact;
    // On or in the entity, and in view.
    struct AimcastVec3 point;
    // Where `point` appears.
    struct AimcastVec2 pixel;
    // From the finger to `pixel`.
    double pixel_distance;
} AimcastTouch;

// Picks the entity in view under the pixel (`x`, `y`), or else the one whose visible part is the fewest pixels from it,
// within `radius`. `filter` and `sight` may be null.
//
// The filter's blocks and all entities that block sight hide what is behind them. Blocks are never picked: if there
// is no entity, ask `aimcast_pixel_pick`. Filter out entities that are scenery, or they win as exact hits.
AimcastStatus aimcast_touch_pick(AimcastWorld world,
                                 const struct AimcastCamera *camera,
                                 double x,
                                 double y,
                                 double radius,
                                 const struct AimcastFilter *filter,
                                 struct AimcastSight *sight,
                                 struct AimcastTouch *touch,
                                 size_t touch_size);

#ifdef __cplusplus
}  // extern "C"
#endif

#endif  /* AIMCAST_H */
