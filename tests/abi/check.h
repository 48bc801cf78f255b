// How the C clients check what they get. The frozen clients use this too, so it relies only on the first header.

#ifndef CHECK_H
#define CHECK_H

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <aimcast.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

#define EXPECT(condition) expect(!!(condition), #condition, __FILE__, __LINE__)
#define NEAR(value, wanted) EXPECT(fabs((value) - (wanted)) < 1e-9)

// A call that must return `wanted`.
#define GIVES(call, wanted) (EXPECT((call) == (wanted)), log_call(#call))
#define OK(call) GIVES(call, AIMCAST_OK)
// A call in a helper that returns its status, for the helper's caller to check.
#define LOGGED(call) (log_call(#call), (call))

// If set, gets the name of each function that returned what it should. The driver compares those with a header.
static FILE *call_log;

static inline void log_call(const char *call) {
    if (call_log && strncmp(call, "aimcast_", 8) == 0) fprintf(call_log, "%.*s\n", (int)strcspn(call, "("), call);
}

static inline void expect(int holds, const char *condition, const char *file, int line) {
    char message[AIMCAST_MESSAGE_SIZE];
    if (holds) return;
    aimcast_error_message(message, sizeof message);
    fprintf(stderr, "%s:%d: expected %s\nlatest error: %s\n", file, line, condition, message);
    exit(1);
}

static inline int message_has(const char *words) {
    char message[AIMCAST_MESSAGE_SIZE];
    aimcast_error_message(message, sizeof message);
    return strstr(message, words) != NULL;
}

#endif
