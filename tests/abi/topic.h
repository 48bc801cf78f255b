// The frame of each program in topics/, which covers one topic's exports and structs. Include it first.
//
// The driver finds the programs by itself, and runs each with the arguments "stack", "sizes" and "memory". It fails if
// no program calls some export on the small stack or with no memory, or tries some growable struct at every size.

#define _GNU_SOURCE

#include "scene.h"
#include "sizes.h"
#include "stack.h"
#ifdef __linux__
#include "exhaust.h"
#else
#define SQUEEZE(call) OK(call())
#define WITH_NO_MEMORY(call) OK(call)
#endif

// A fresh scene for each of the three functions.
static Scene scene;

// Calls each of the topic's exports inside OK(), GIVES() or LOGGED(). It runs on a 128 KB stack.
static void try_calls(void);

// Tries each of the topic's growable structs with try_output, OPTIONS or ARRAY (sizes.h).
static void try_sizes(void);

// Puts each call that stores through SQUEEZE, and each other call through WITH_NO_MEMORY (exhaust.h).
static void try_memory(void);

static void *log_calls(void *unused) {
    call_log = stdout;
    try_calls();
    call_log = NULL;
    return unused;
}

int main(int count, char **arguments) {
    const char *part = count > 1 ? arguments[1] : "stack";
    const int is_memory = strcmp(part, "memory") == 0;
#ifdef __linux__
    if (is_memory) prepare_for_the_cap();
#endif
    scene = make_scene();
#ifdef __linux__
    if (is_memory) cap_address_space();
#endif
    if (is_memory) {
        try_memory();
    } else if (strcmp(part, "sizes") == 0) {
        try_sizes();
    } else {
        run_on_small_stack(log_calls, NULL);
    }
    OK(aimcast_world_destroy(scene.world));
    return 0;
}
