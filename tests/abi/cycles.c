// Creates, fills and destroys 10,000 worlds. No handle comes back, and none of the memory stays.

#include "scene.h"

#ifdef __GLIBC__
#include <malloc.h>
#if __GLIBC_PREREQ(2, 33)
#define HEAP_IN_USE() (mallinfo2().uordblks + mallinfo2().hblkhd)
#endif
#endif

// Something in each of a world's stores, and no more, so that valgrind gets through them all.
static AimcastWorld small_world(const AimcastMeshDesc *sheet) {
    const AimcastVec3 corners[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const AimcastBox post = {{0.25, 0, 0.25}, {0.75, 1.5, 0.75}};
    const AimcastBlockShape shape = {.boxes = &post, .box_count = 1};
    AimcastWorld world;
    AimcastPart parts[2] = {part_of(0), part_of(0)};
    AimcastEntity entity;
    OK(aimcast_world_create(NULL, &world));
    OK(aimcast_block_register(world, FENCE, NULL, &shape, 1, sizeof shape));
    OK(aimcast_cell_set(world, &(AimcastCell){3, 3, 3}, FENCE));
    OK(aimcast_shape_create_hull(world, corners, COUNT(corners), &parts[0].shape));
    OK(aimcast_shape_create_mesh(world, sheet, &parts[1].shape));
    const AimcastEntityDesc desc = entity_of(parts, 2, corners[0]);
    OK(aimcast_entity_add(world, &desc, 1, sizeof desc, &entity));
    return world;
}

static void cycle(int count) {
    const AimcastMeshDesc sheet = make_sheet(1);
    AimcastWorld first = 0, last = 0;
    for (int i = 0; i < count; i++) {
        const AimcastWorld world = i % 500 == 0 ? make_scene().world : small_world(&sheet);
        EXPECT(world != first && world != last);
        if (last) GIVES(aimcast_world_clear(last, AIMCAST_CLEAR_ENTITIES), AIMCAST_INVALID_WORLD);
        OK(aimcast_world_destroy(world));
        last = world;
        if (!first) first = world;
    }
    free_sheet(&sheet);
}

int main(void) {
    const int count = 10000;
    cycle(10);
#ifdef HEAP_IN_USE
    // The allocator counts its own caches as in use. The least leak, in each cycle, would be 32 bytes.
    const size_t before = HEAP_IN_USE();
    cycle(count);
    EXPECT(HEAP_IN_USE() < before + 16 * count);
#else
    cycle(count);
    fputs("the heap's size is measured only with glibc\n", stderr);
#endif
    printf("%d worlds\n", count);
    return 0;
}
