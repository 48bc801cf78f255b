// The fixture and the checks of the program that roles.rs writes.

#include "scene.h"

static Scene scene;
static AimcastStatus status, usual_status;
static int pointers, mismatches;

// A world with one block type and one entity, so that ids are valid. The last call may have destroyed the old one.
static void renew_scene(void) {
    aimcast_world_destroy(scene.world);
    OK(aimcast_world_create(NULL, &scene.world));
    OK(aimcast_block_register(scene.world, STONE, NULL, NULL, 0, 0));
    OK(aimcast_shape_create_sphere(scene.world, &(AimcastVec3){0, 0, 0}, 1, scene.shapes));
    const AimcastPart part = part_of(scene.shapes[0]);
    const AimcastEntityDesc desc = entity_of(&part, 1, (AimcastVec3){0, 0, 5});
    OK(aimcast_entity_add(scene.world, &desc, 1, sizeof desc, scene.entities));
}

// Mends the item at `index` of an input, if its type is one for which zeros or the defaults are refused.
static void make_valid(const char *type, void *item, size_t index) {
    const AimcastRay ray = {{0, 0, 0}, {0, 0, 1}, 10};
    const AimcastVec3 corner = {index == 1, index == 2, index == 3};
    if (strcmp(type, "AimcastRay") == 0) memcpy(item, &ray, sizeof ray);
    if (strcmp(type, "AimcastVec3") == 0) memcpy(item, &corner, sizeof corner);
    // Some calls need no camera for a player with an aim of its own.
    if (strcmp(type, "AimcastPlayer") == 0) ((AimcastPlayer *)item)->aim_direction = ray.direction;
    if (strcmp(type, "AimcastEntity") == 0) memcpy(item, scene.entities, sizeof *scene.entities);
}

static void report(int is_as_described, const char *function, const char *parameter, const char *claim) {
    char message[AIMCAST_MESSAGE_SIZE];
    pointers++;
    if (is_as_described) return;
    mismatches++;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "%s: aimcast.json says that %s %s be null (see build_support/roles.rs), but null gives %d: %s\n",
            function, parameter, claim, (int)status, status == AIMCAST_OK ? "no error" : message);
}

// Made-up arguments may be refused for another reason. Then the message must still blame null only where it is wrong.
#define AS_USUAL() (usual_status = status)
#define NULL_IS_ACCEPTED(function, parameter) \
    report(status == AIMCAST_OK || (usual_status != AIMCAST_OK && !message_has("is null")), function, parameter, "may")
#define NULL_IS_REFUSED(function, parameter)                                                                      \
    report(status != AIMCAST_OK && (usual_status != AIMCAST_OK || message_has("is null")), function, parameter, \
           "must not")

static int finish(void) {
    aimcast_world_destroy(scene.world);
    printf("%d pointers\n", pointers);
    return mismatches > 0;
}
