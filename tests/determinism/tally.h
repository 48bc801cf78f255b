// Hashes every byte of a scene's answers, in all and for each kind, so that a difference shows where it lies.

#ifndef TALLY_H
#define TALLY_H

#include "mixed_world.h"

// FNV-1a.
#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_PRIME UINT64_C(0x100000001b3)

typedef struct Tally {
    const char *kind;
    uint64_t hash;
    uint32_t found;
} Tally;

static Tally tallies[48];
static uint64_t whole_hash = HASH_START;

// `found` is whether the answer holds anything: a kind that never found anything would pin nothing.
static void record(const char *kind, int found, const void *answer, size_t size) {
    Tally *tally = tallies;
    while (tally->kind && strcmp(tally->kind, kind) != 0) tally++;
    EXPECT(tally + 1 < tallies + COUNT_OF(tallies));
    if (!tally->kind) *tally = (Tally){kind, HASH_START, 0};
    tally->found += found != 0;
    for (const unsigned char *byte = answer; size != 0; byte++, size--) {
        tally->hash = (tally->hash ^ *byte) * HASH_PRIME;
        whole_hash = (whole_hash ^ *byte) * HASH_PRIME;
    }
}

#define RECORD(kind, found, answer) record(kind, (found) != 0, &(answer), sizeof(answer))

#define RECORD_LIST(kind, items, listed) \
    (RECORD(kind, 0, listed), record(kind, (listed).count != 0, items, (listed).count * sizeof(items)[0]))

static void print_tallies(void) {
    for (const Tally *tally = tallies; tally->kind; tally++) {
        printf("%-18s %016" PRIx64 " %5" PRIu32 " found\n", tally->kind, tally->hash, tally->found);
        EXPECT(tally->found >= 10);
    }
    printf("%-18s %016" PRIx64 "\n", "all", whole_hash);
}

#endif
