// Batches of rays at a mesh that is large enough for them to be interleaved, which needs the most stack.

#include "../topic.h"

enum { SIDE = 8, RAYS = SIDE * SIDE };

static AimcastRay rays[RAYS];
static AimcastHit hits[RAYS];

// Puts the mesh between the camera and everything else.
static AimcastEntity add_wall(void) {
    const AimcastVec3 eye = scene.camera.position;
    const AimcastMeshDesc sheet = make_sheet(48);
    AimcastPart part = part_of(0);
    AimcastEntity wall;
    OK(aimcast_shape_create_mesh(scene.world, &sheet, &part.shape));
    free_sheet(&sheet);
    const AimcastEntityDesc desc = entity_of(&part, 1, (AimcastVec3){eye.x, eye.y, eye.z + 0.25});
    OK(aimcast_entity_add(scene.world, &desc, 1, sizeof desc, &wall));
    OK(aimcast_shape_release(scene.world, part.shape));
    for (int i = 0; i < RAYS; i++) rays[i] = (AimcastRay){eye, {i % SIDE * 0.1, i / SIDE * 0.1, 1}, 30};
    return wall;
}

static void try_calls(void) {
    const AimcastEntity wall = add_wall();
    const AimcastPixelRect rect = {{400, 300}, {100, 80}, SIDE, SIDE};
    OK(aimcast_ray_cast_batch(scene.world, rays, RAYS, NULL, hits, sizeof *hits));
    for (int i = 0; i < RAYS; i++) EXPECT(hits[i].entity == wall);
    OK(aimcast_pixel_pick_rect(scene.world, &scene.camera, &rect, NULL, hits, RAYS, sizeof *hits));
    for (int i = 0; i < RAYS; i++) EXPECT(hits[i].entity == wall);
    OK(aimcast_entity_remove(scene.world, &wall, 1));
}

// A batch has no struct of its own.
static void try_sizes(void) {}

static void try_memory(void) {
    const AimcastEntity wall = add_wall();
    WITH_NO_MEMORY(aimcast_ray_cast_batch(scene.world, rays, RAYS, NULL, hits, sizeof *hits));
    OK(aimcast_entity_remove(scene.world, &wall, 1));
}
