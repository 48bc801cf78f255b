// Converts between Godot's values and the library's structs, by the tables in calls.g.c.
//
// A struct is a Dictionary that may leave fields out, or a Vector2, Vector3 or Quaternion. Sizes and counts are filled in
// here, so no script can make the library read past its memory.

#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "aimcast.h"
#include "godot_api.h"

typedef struct Type Type;

typedef struct {
    const char *name;
    const Type *type;
    size_t offset;
    // For an array within the struct: the number of its items.
    size_t length;
    // For a pointer to an array: the offset of its count, and that of its item size if it has one.
    size_t count_offset, size_offset;
    Text key;
} Field;

struct Type {
    const char *name;
    GDExtensionVariantType variant;
    size_t size;
    // Fills in a struct's defaults.
    void (*init)(void *);
    // The list ends with a field that has no name.
    Field *fields;
};

// One call from a script. After the first failure, the other steps do nothing.
typedef struct {
    const void *arguments;
    int64_t taken;
    void *result;
    struct Block *memory;
    char error[AIMCAST_MESSAGE_SIZE];
} Call;

typedef struct {
    const char *name;
    void (*run)(Call *);
} Function;

// Both lists end with null.
extern const Type *const types[];
extern const Function functions[];
extern const Type type_double, type_uint32_t, type_int32_t, type_uint64_t, type_AimcastVec3;

// Stands for the count of arrays before the first has been read.
#define UNCOUNTED SIZE_MAX

// Each of these reads the next argument. Null gives a null pointer if `is_pointer`.
void *take(Call *call, const Type *type, const char *name, bool is_pointer);
void *take_array(Call *call, const Type *type, const char *name, size_t *count);
size_t take_count(Call *call, const char *name);
// A PackedByteArray of just `size` bytes, which the library may change in place.
void *take_state(Call *call, size_t size, const char *name);

// Zeroed memory that lasts until the call ends.
void *reserve(Call *call, size_t count, size_t size);
bool succeeded(Call *call, AimcastStatus status);
void give(Call *call, const Type *type, const void *value);
void give_array(Call *call, const Type *type, const void *items, size_t count);

// The one call that is written by hand: a world, and three corners for each triangle.
void call_shape_create_mesh(Call *call);

// Runs a function on an Array of arguments. The result is its output, or a String that says why it was refused.
void invoke(const Function *function, const void *arguments, void *result);
void create_keys(void);
void destroy_keys(void);
