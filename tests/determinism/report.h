// How the cross-host scene checks and prints its answers, in C and in C++.
//
// A line is a label and its fields, with one space between: integers in decimal, and doubles as the 16 lower-case
// hexadecimal digits of their bits.

#ifndef REPORT_H
#define REPORT_H

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "aimcast.h"

#define EXPECT(condition) expect(!!(condition), #condition, __LINE__)

static inline void expect(int holds, const char *condition, int line) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (holds) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "line %d: expected %s\nlatest error: %s\n", line, condition, message);
    exit(1);
}

static inline uint64_t bits_of(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    return bits;
}

static inline void print_integer(int64_t value) { printf(" %" PRId64, value); }

static inline void print_double(double value) { printf(" %016" PRIx64, bits_of(value)); }

static inline void print_vector(AimcastVec3 vector) {
    print_double(vector.x);
    print_double(vector.y);
    print_double(vector.z);
}

static inline void print_hit(const char *label, const AimcastHit *hit) {
    printf("%s", label);
    print_integer(hit->kind);
    print_integer(hit->flags);
    print_integer((int64_t)hit->user_data);
    print_integer(hit->part);
    print_integer(hit->triangle);
    print_integer(hit->block);
    print_integer(hit->cell.x);
    print_integer(hit->cell.y);
    print_integer(hit->cell.z);
    print_integer(hit->face);
    print_double(hit->distance);
    print_vector(hit->point);
    print_vector(hit->normal);
    printf("\n");
}

static inline void print_projection(const AimcastProjection *projection) {
    printf("project");
    print_integer(projection->flags);
    print_double(projection->pixel.x);
    print_double(projection->pixel.y);
    print_double(projection->depth);
    printf("\n");
}

static inline void print_frame(const AimcastLockReport *report, const AimcastSteering *steering) {
    printf("lock");
    print_integer(report->event);
    print_integer(report->reason);
    print_integer(report->flags);
    print_integer((int64_t)report->user_data);
    print_vector(report->position);
    print_double(report->distance);
    print_double(report->hidden_time);
    print_integer(steering->mode);
    print_double(steering->yaw);
    print_double(steering->pitch);
    printf("\n");
}

#endif
