// Makes a C client of tests/abi print the bytes of stack that each call into the library uses. benches/stack includes
// it ahead of the client's own source.
//
// The stack below the caller is filled with a pattern before each call, and searched for the deepest change after it.

#define _GNU_SOURCE

#include <pthread.h>

#include "check.h"

enum { PAINTED_BYTES = 256 * 1024, PAINT = 0xa5 };

// Returns how much of the pattern has been overwritten since the last call from the same frame, and restores it.
__attribute__((noinline)) static size_t repaint(void) {
    unsigned char below[PAINTED_BYTES];
    // The array starts lower after a call whose arguments were pushed, so its first bytes may not have been painted.
    size_t intact = 1024;
    // The compiler must take the array as already written, and must not drop the writes to it.
    __asm__ volatile("" : : "r"(below) : "memory");
    while (intact < sizeof below && below[intact] == PAINT) intact++;
    memset(below, PAINT, sizeof below);
    __asm__ volatile("" : : "r"(below) : "memory");
    return sizeof below - intact;
}

static AimcastStatus report_stack(const char *call, AimcastStatus status, size_t bytes) {
    if (strncmp(call, "aimcast_", 8) == 0) fprintf(stderr, "%zu %.*s\n", bytes, (int)strcspn(call, "("), call);
    return status;
}

#undef LOGGED
#define LOGGED(call)                           \
    ({                                         \
        repaint();                             \
        const AimcastStatus given = (call);    \
        report_stack(#call, given, repaint()); \
    })

#undef GIVES
#define GIVES(call, wanted) EXPECT(LOGGED(call) == (wanted))

#define pthread_attr_setstacksize(attributes, size) pthread_attr_setstacksize(attributes, (size) + PAINTED_BYTES)
