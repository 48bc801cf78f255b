// Engines often set the processor to flush subnormal numbers to zero. The answers must have the same bits in every
// such mode, and the library must leave the mode as it found it.

#include "scene.h"
#include "v1/tour.h"

#if defined(__x86_64__)
#include <xmmintrin.h>
// Neither, flush-to-zero, denormals-are-zero, and both.
static const unsigned MODES[] = {0, 0x8000, 0x40, 0x8040};
static unsigned get_mode(void) { return _mm_getcsr() & 0x8040; }
static void set_mode(unsigned mode) { _mm_setcsr((_mm_getcsr() & ~0x8040u) | mode); }
#elif defined(__aarch64__)
// One bit does both.
static const unsigned MODES[] = {0, 1 << 24};
static uint64_t control(void) {
    uint64_t bits;
    __asm__ volatile("mrs %0, fpcr" : "=r"(bits));
    return bits;
}
static unsigned get_mode(void) { return control() & 1 << 24; }
static void set_mode(unsigned mode) { __asm__ volatile("msr fpcr, %0" : : "r"((control() & ~(1ull << 24)) | mode)); }
#endif

enum { RAYS = 4000 };

// Some are subnormal as floats, which the trees use, and others have squares that are. The last two are subnormal.
static const double TINY[] = {0, 1e-17, -1e-20, 1e-30, -1e-39, 1e-44, -1e-60, 1e-100, -1e-310, 5e-324};

typedef struct Answers {
    uint64_t digest;
    AimcastHit hits[RAYS][3];
} Answers;

static AimcastRay rays[RAYS];

// Rays that all but follow an axis, half of them from the planes between cells.
static void make_rays(void) {
    uint64_t seed = 3;
    for (size_t i = 0; i < RAYS; i++) {
        const double a = TINY[i % COUNT(TINY)], b = TINY[i / COUNT(TINY) % COUNT(TINY)];
        AimcastVec3 spot = random_vector(&seed, 8);
        if (i / 100 % 2) spot = (AimcastVec3){(int)spot.x, (int)spot.y, (int)spot.z};
        const AimcastRay ways[] = {{{8 + spot.x, 2 + spot.y / 4, 0}, {a, b, 1}, 50},
                                   {{8 + spot.x, 8, 8 + spot.z}, {a, -1, b}, 50},
                                   {{-2, 2 + spot.y / 4, 8 + spot.z}, {1, a, b}, 50}};
        rays[i] = ways[i % 3];
    }
}

static int is_subnormal(size_t ray) { return ray % COUNT(TINY) >= 8 || ray / COUNT(TINY) % COUNT(TINY) >= 8; }

static void answer(Answers *answers) {
    tour_v1();
    const Scene scene = make_scene();
    answers->digest = digest_of(&scene);
    for (size_t i = 0; i < RAYS; i++) {
        AimcastHit *hits = answers->hits[i];
        OK(aimcast_ray_cast(scene.world, &rays[i], NULL, &hits[0], sizeof *hits));
        OK(aimcast_ray_cast_batch(scene.world, &rays[i], 1, NULL, &hits[1], sizeof *hits));
        OK(aimcast_sphere_cast(scene.world, &rays[i], 0.3, NULL, &hits[2], sizeof *hits));
    }
    OK(aimcast_world_destroy(scene.world));
}

static int flushes(void) {
    volatile double least_normal = 2.2250738585072014e-308, half = least_normal / 2;
    return half * 2 != least_normal;
}

int main(void) {
    static Answers plain, flushed;
    make_rays();
    answer(&plain);
    EXPECT(!flushes());
    for (size_t mode = 1; mode < COUNT(MODES); mode++) {
        set_mode(MODES[mode]);
        EXPECT(flushes());
        answer(&flushed);
        EXPECT(get_mode() == MODES[mode]);
        set_mode(0);
        EXPECT(flushed.digest == plain.digest);
        for (size_t i = 0; i < RAYS; i++) {
            for (size_t query = 0; query < 3; query++) {
                const AimcastHit *got = &flushed.hits[i][query], *wanted = &plain.hits[i][query];
                // The processor reads a subnormal input as 0, which makes it another ray. It still gets an answer.
                if (is_subnormal(i)) EXPECT(got->status == AIMCAST_OK && isfinite(got->distance + got->normal.x));
                else EXPECT(memcmp(got, wanted, sizeof *got) == 0);
            }
        }
    }
    puts("the same bits");
    return 0;
}
