// Breaks the header's contract on purpose, to show that each sanitizer sees inside the library. The argument names
// the fault. In both, only the library's own code touches the memory.

#include <pthread.h>

#include "../abi/check.h"

static AimcastWorld world;
static uint32_t shared_output;

// Claims a palette of two block ids, and passes one.
static void overflow(void) {
    static const uint16_t indices[AIMCAST_SECTION_CELLS] = {1};
    uint32_t *palette = calloc(1, sizeof *palette);
    aimcast_section_load(world, &(AimcastCell){0, 0, 0}, palette, 2, indices);
    free(palette);
}

static void *write_shared_output(void *unused) {
    // The call takes no world, so no lock orders the two threads.
    aimcast_error_message((char *)&shared_output, sizeof shared_output);
    return unused;
}

// Gives two threads the same output buffer.
static void race(void) {
    pthread_t threads[2];
    for (int i = 0; i < 2; i++) EXPECT(pthread_create(&threads[i], NULL, write_shared_output, NULL) == 0);
    for (int i = 0; i < 2; i++) EXPECT(pthread_join(threads[i], NULL) == 0);
}

int main(int count, char **arguments) {
    EXPECT(count == 2);
    OK(aimcast_world_create(NULL, &world));
    strcmp(arguments[1], "race") == 0 ? race() : overflow();
    OK(aimcast_world_destroy(world));
    return 0;
}
