// Box selection's export.

#include "../topic.h"

static AimcastStatus select_all(uint32_t lens, AimcastHit *hits, size_t capacity, size_t size) {
    const AimcastSelectionRect screen = {{1920, 1080}, {0, 0}};
    AimcastCamera camera = scene.camera;
    AimcastCount count = {0, 0};
    camera.lens = lens;
    const AimcastStatus status =
        LOGGED(aimcast_pixel_select_rect(scene.world, &camera, &screen, NULL, hits, capacity, size, &count));
    EXPECT(status != AIMCAST_OK || count.count > 0);
    return status;
}

static void try_calls(void) {
    const AimcastSelectionRect row = {{0, 540}, {1920, 540}};
    AimcastHit hits[8];
    AimcastCount count;
    OK(aimcast_pixel_select_rect(scene.world, &scene.camera, &row, NULL, hits, 8, sizeof *hits, &count));
    OK(select_all(AIMCAST_LENS_EQUAL_ANGLE, hits, 8, sizeof *hits));
}

WRITER(write_hits, select_all(AIMCAST_LENS_VERTICAL_FOV, out, 3, size))

static void try_sizes(void) { try_output((Output)AT_LEAST(AimcastHit, cell, 3, write_hits)); }

static void try_memory(void) {
    AimcastHit hits[8];
    WITH_NO_MEMORY(select_all(AIMCAST_LENS_EQUAL_ANGLE, hits, 8, sizeof *hits));
}
