// aimcast: what the player is pointing at, and what to lock on to. MIT OR Apache-2.0.
// Generated from src/ffi by scripts/header.
//
// Statuses   A function that can fail returns an AimcastStatus. A miss is AIMCAST_OK. A call that fails changes
//            nothing, and aimcast_error_message names the argument and the cause. Any such function may give
//            AIMCAST_INVALID_ARGUMENT, AIMCAST_OVER_LIMIT or AIMCAST_PANIC; one that takes a world, AIMCAST_INVALID_WORLD
//            or AIMCAST_POISONED; one that takes an id, AIMCAST_UNKNOWN_ID; one that stores, AIMCAST_OUT_OF_MEMORY.
// Threads    Any thread may call any function at any time. Queries run side by side and allocate nothing; a change
//            waits for them, and is visible to the next. The library starts no threads and makes no callbacks.
// Units      Positions and lengths are in the host's units and axes (AimcastWorldDesc), angles in degrees, times in
//            seconds. Cells, faces and the boxes of block types are in the grid's frame: +x east, +y up, +z south.
// Pointers   Each pointer must be valid for the size or count that goes with it. Null is refused unless the comment
//            allows it or the count is 0. The caller owns every buffer, and none is kept after the call returns.
// Growth     Structs only ever gain fields at the end. Start a struct that has an _init function with that function,
//            and pass sizeof wherever a size is asked for. Zero is a value, never "the default". Fields that a shorter
//            input lacks take their defaults, a longer input is refused, and a longer output is filled with zeros.

#ifndef AIMCAST_H
#define AIMCAST_H

#include <stddef.h>
#include <stdint.h>

// The interface that this header describes. Each release that adds to the interface raises it, and none takes away.
#define AIMCAST_VERSION 1

// A buffer of this many bytes holds any error message.
#define AIMCAST_MESSAGE_SIZE 256

// How a call ended: `AIMCAST_OK`, or one of the errors that follow it.
typedef int32_t AimcastStatus;

// The call worked. A query that found nothing worked too.
#define AIMCAST_OK 0

// An argument is null, not finite, out of range or at odds with another.
#define AIMCAST_INVALID_ARGUMENT 1

// The world's handle is null, destroyed or made up.
#define AIMCAST_INVALID_WORLD 2

// No entity, shape or block in this world has that id.
#define AIMCAST_UNKNOWN_ID 3

// A size, count or coordinate is past a stated limit.
#define AIMCAST_OVER_LIMIT 4

// Memory ran out. The world is as it was.
#define AIMCAST_OUT_OF_MEMORY 5

// The call met a bug in the library. If it was changing a world, that world is now poisoned.
#define AIMCAST_PANIC 6

// An earlier `AIMCAST_PANIC` left this world half changed. It can only be destroyed.
#define AIMCAST_POISONED 7

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The loaded library's `AIMCAST_VERSION`. A program works with any library whose version is at least its header's.
uint32_t aimcast_version(void);

// Copies the message of the calling thread's latest error into `buffer`, as UTF-8 with a terminator, cut to fit.
// Returns the length of the whole message in bytes. Calls that work leave the message alone. `buffer` may be null.
size_t aimcast_error_message(char *buffer, size_t capacity);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* AIMCAST_H */
