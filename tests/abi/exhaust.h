// Runs calls while the process has little or no memory left. It works on Linux, and needs _GNU_SOURCE.

#ifndef EXHAUST_H
#define EXHAUST_H

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include "scene.h"

enum { HEADROOM = 24 << 20 };

// The stack counts toward the cap too, so it is grown first.
static inline void grow_stack(void) {
    volatile char room[256 << 10];
    for (size_t i = sizeof room; i > 0; i -= 1024) room[i - 1] = 0;
}

// Call this before anything is allocated or printed.
static inline void prepare_for_the_cap(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
    grow_stack();
}

static inline void cap_address_space(void) {
    unsigned long pages = 0;
    FILE *sizes = fopen("/proc/self/statm", "r");
    EXPECT(sizes && fscanf(sizes, "%lu", &pages) == 1 && fclose(sizes) == 0);
    const rlim_t cap = pages * sysconf(_SC_PAGESIZE) + HEADROOM;
    EXPECT(setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) == 0);
}

// Takes all the memory but `spare` bytes, as a chain of blocks. Small ones are cached by size, so each size is tried.
// While none is spare, calls are logged, and the driver fails if some export never is.
static inline void **exhaust(size_t spare) {
    void *volatile kept = spare ? malloc(spare) : NULL;
    void **chain = NULL, **block;
    EXPECT(kept || !spare);
    for (size_t size = HEADROOM; size >= sizeof chain; size = size > 2048 ? size / 2 : size - 8) {
        while ((block = malloc(size))) *block = chain, chain = block;
    }
    free(kept);
    call_log = spare ? NULL : stdout;
    return chain;
}

static inline void give_back(void **chain) {
    call_log = NULL;
    for (void **next; chain; chain = next) next = *chain, free(chain);
}

// Makes a call that must work with no memory at all.
#define WITH_NO_MEMORY(call)       \
    do {                           \
        void **taken = exhaust(0); \
        OK(call);                  \
        give_back(taken);          \
    } while (0)

// Repeats a call that stores with more and more memory free, until it works. Each failure must leave `scene` as it was.
// `call` is a function that returns the export's status through LOGGED().
#define SQUEEZE(call) squeeze(&scene, call, #call " to need memory")

static inline void squeeze(const Scene *scene, AimcastStatus (*call)(void), const char *claim) {
    const uint64_t before = digest_of(scene);
    int failures = 0;
    for (size_t spare = 0;; spare += 16 + spare / 12, failures++) {
        void **chain = exhaust(spare);
        const AimcastStatus status = call();
        if (status != AIMCAST_OK) {
            EXPECT(status == AIMCAST_OUT_OF_MEMORY && message_has("memory"));
            EXPECT(digest_of(scene) == before);
        }
        give_back(chain);
        if (status == AIMCAST_OK) break;
    }
    expect(failures > 0, claim, __FILE__, __LINE__);
}

#endif
