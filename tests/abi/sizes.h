// Plays the part of programs that were built against older and newer headers, by passing every size of a struct.

#ifndef SIZES_H
#define SIZES_H

#include "scene.h"

enum { STEP = 8, LONGER = 3 * STEP, ROOM = 4096 };

// As a double it is NaN, and as flags it has bits that mean nothing, so reading it shows as surely as writing over it.
enum { GUARD = 0xff };

typedef union Buffer {
    unsigned char bytes[ROOM];
    double aligned;
} Buffer;

static inline int all_are(const unsigned char *bytes, size_t count, int value) {
    while (count > 0 && bytes[count - 1] == value) count--;
    return count == 0;
}

static inline void require(int holds, const char *type, size_t size, const char *what) {
    if (!holds) fprintf(stderr, "%s of %zu bytes: ", type, size);
    expect(holds, what, __FILE__, __LINE__);
}

typedef struct Output {
    const char *type;
    size_t size;
    // The shortest size that is accepted.
    size_t least;
    // The items that `call` writes.
    size_t count;
    int has_struct_size;
    AimcastStatus (*call)(void *items, size_t size);
} Output;

// Defines `name`, which has `call` write items of `size` bytes to `out`.
#define WRITER(name, call) \
    static AimcastStatus name(void *out, size_t size) { return call; }

// The Output of an _init function, of plain results, and of results that must reach as far as `field`.
#define INITIALIZED(Type, writer) {#Type, sizeof(Type), STEP, 1, 1, writer}
#define RESULTS(Type, count, writer) {#Type, sizeof(Type), STEP, count, 0, writer}
#define AT_LEAST(Type, field, count, writer) {#Type, sizeof(Type), offsetof(Type, field), count, 0, writer}

// A shorter output gets the start of the whole one, and a longer one zeros after it. Nothing else is written.
static inline void try_output(Output output) {
    static Buffer whole, got;
    memset(&whole, 0, sizeof whole);
    EXPECT(output.call(&whole, output.size) == AIMCAST_OK);
    require(!all_are(whole.bytes + (output.count - 1) * output.size, output.size, 0), output.type, output.size,
            "a result");
    for (size_t size = 0; size <= output.size + LONGER; size += STEP / 2) {
        memset(&got, GUARD, sizeof got);
        const AimcastStatus status = output.call(&got, size);
        if (size < output.least || size % STEP) {
            require(status == AIMCAST_INVALID_ARGUMENT && message_has("size"), output.type, size, "a refusal");
            require(all_are(got.bytes, ROOM, GUARD), output.type, size, "nothing written");
            continue;
        }
        const size_t shared = size < output.size ? size : output.size, end = output.count * size;
        require(status == AIMCAST_OK, output.type, size, "success");
        if (output.has_struct_size) memcpy(&whole, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
        for (size_t i = 0; i < output.count; i++) {
            const unsigned char *item = got.bytes + i * size;
            require(memcmp(item, whole.bytes + i * output.size, shared) == 0, output.type, size, "the same fields");
            require(all_are(item + shared, size - shared, 0), output.type, size, "zeros after the known fields");
        }
        require(all_are(got.bytes + end, ROOM - end, GUARD), output.type, size, "nothing written past the end");
    }
    printf("%s\n", output.type);
}

typedef struct Input {
    const char *type;
    size_t size;
    size_t least;
    size_t count;
    int has_struct_size;
    // One item, as the header says that it starts.
    const void *defaults;
    // `count` items that are unlike the defaults.
    const void *samples;
    // Passes the items to the library, and mixes what came of it into `effect`.
    AimcastStatus (*call)(const void *items, size_t size, uint64_t *effect);
} Input;

// Passes the first `kept` bytes of each sample as an item of `size` bytes, whose other fields are the defaults.
static inline AimcastStatus pass(Input input, size_t kept, size_t size, uint64_t *effect) {
    static Buffer items;
    memset(&items, GUARD, sizeof items);
    for (size_t i = 0; i < input.count; i++) {
        unsigned char *item = items.bytes + i * size;
        memset(item, 0, size);
        memcpy(item, input.defaults, size < input.size ? size : input.size);
        memcpy(item, (const char *)input.samples + i * input.size, kept < input.size ? kept : input.size);
    }
    if (input.has_struct_size) memcpy(&items, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
    *effect = 1;
    return input.call(&items, size, effect);
}

// A shorter input acts as a whole one that ends in defaults would, even where that is refused. A longer one is refused.
static inline void try_input(Input input) {
    uint64_t whole, got, wanted;
    int defaults_show = 0;
    require(pass(input, input.size, input.size, &whole) == AIMCAST_OK, input.type, input.size, "a valid sample");
    for (size_t size = 0; size <= input.size + LONGER; size += STEP / 2) {
        const AimcastStatus status = pass(input, size, size, &got);
        if (size < input.least || size > input.size || size % STEP) {
            require(status == AIMCAST_INVALID_ARGUMENT && message_has("size"), input.type, size, "a refusal");
            continue;
        }
        require(pass(input, size, input.size, &wanted) == status && got == wanted, input.type, size, "the defaults");
        defaults_show |= status == AIMCAST_OK && got != whole;
    }
    require(defaults_show, input.type, input.size, "a sample whose last fields matter");
    printf("%s\n", input.type);
}

// Defines `name`, in which `call` reads items of `size` bytes from `in`, and writes up to two Results to `result`.
#define READER(name, Result, call)                                             \
    static AimcastStatus name(const void *in, size_t size, uint64_t *effect) { \
        Result result[2];                                                      \
        memset(result, 0, sizeof result);                                      \
        const AimcastStatus status = call;                                     \
        mix(effect, result, sizeof result);                                    \
        return (void)size, status;                                             \
    }

// Tries a struct that starts with struct_size. `init` fills in OUT, and the last arguments change its copy, `sample`.
#define OPTIONS(Type, least, reader, init, ...)                                           \
    do {                                                                                  \
        Type defaults, sample;                                                            \
        OK(init);                                                                         \
        sample = defaults, __VA_ARGS__;                                                   \
        try_input((Input){#Type, sizeof(Type), least, 1, 1, &defaults, &sample, reader}); \
    } while (0)
#define OUT &defaults, sizeof defaults

// Tries an array of two `samples`.
#define ARRAY(Type, least, defaults, samples, reader) \
    try_input((Input){#Type, sizeof(Type), least, 2, 0, &defaults, samples, reader})

#endif
