#include "marshal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VARIANT(name) GDEXTENSION_VARIANT_TYPE_##name

const Type type_double = {.name = "number", .variant = VARIANT(FLOAT), .size = 8};
const Type type_uint32_t = {.name = "32-bit unsigned integer", .variant = VARIANT(INT), .size = 4};
const Type type_int32_t = {.name = "32-bit integer", .variant = VARIANT(INT), .size = 4};
const Type type_uint64_t = {.name = "integer", .variant = VARIANT(INT), .size = 8};

struct Block {
    struct Block *next;
    double items[];
};

static Text size_key, append_key;

static void fail(Call *call, const char *name, const char *problem, const char *detail) {
    if (!call->error[0]) snprintf(call->error, sizeof call->error, "%s %s%s", name, problem, detail);
}

void *reserve(Call *call, size_t count, size_t size) {
    struct Block *block = count < INT32_MAX ? calloc(1, sizeof *block + count * size) : NULL;
    if (!block) {
        fail(call, "memory", "has run out", "");
        return NULL;
    }
    block->next = call->memory;
    call->memory = block;
    return block->items;
}

// The value inside a Variant of a known type.
static void *inside(const void *variant, GDExtensionVariantType type) {
    return godot.variant_get_ptr_internal_getter(type)((void *)variant);
}

// The number of items in an Array, a packed array or a Dictionary, or -1 for anything else.
static int64_t size_of(const void *variant) {
    Variant size;
    GDExtensionCallError error = {0};
    if (godot.variant_get_type(variant) < VARIANT(DICTIONARY)) return -1;
    godot.variant_call((void *)variant, &size_key, NULL, 0, &size, &error);
    return *(int64_t *)inside(&size, VARIANT(INT));
}

static Variant item_of(const void *array, int64_t index) {
    Variant item;
    GDExtensionBool is_valid, is_outside;
    godot.variant_get_indexed(array, index, &item, &is_valid, &is_outside);
    return item;
}

static void read_value(Call *call, const Type *type, const char *name, const void *from, char *to);

static char *read_array(Call *call, const Type *type, const char *name, const void *from, size_t *count) {
    const int64_t size = godot.variant_get_type(from) < VARIANT(ARRAY) ? -1 : size_of(from);
    if (size < 0 || (*count != UNCOUNTED && *count != (size_t)size)) {
        fail(call, name, "is not an array of the right length", "");
        return NULL;
    }
    char *items = reserve(call, *count = (size_t)size, type->size);
    for (int64_t index = 0; index < size && !call->error[0]; index++) {
        Variant item = item_of(from, index);
        read_value(call, type, name, &item, items + (size_t)index * type->size);
        godot.variant_destroy(&item);
    }
    return items;
}

static void read_field(Call *call, const Field *field, const void *from, char *to) {
    if (!field->length && !field->count_offset) {
        read_value(call, field->type, field->name, from, to + field->offset);
        return;
    }
    size_t count = field->length ? field->length : UNCOUNTED;
    const char *items = read_array(call, field->type, field->name, from, &count);
    if (!items) return;
    if (field->length) {
        memcpy(to + field->offset, items, count * field->type->size);
        return;
    }
    memcpy(to + field->offset, &items, sizeof items);
    memcpy(to + field->count_offset, &count, sizeof count);
    if (field->size_offset) memcpy(to + field->size_offset, &field->type->size, sizeof count);
}

static void read_value(Call *call, const Type *type, const char *name, const void *from, char *to) {
    const GDExtensionVariantType given = godot.variant_get_type(from);
    if (given == VARIANT(INT) && type == &type_double) {
        *(double *)to = (double)*(int64_t *)inside(from, given);
    } else if (given != type->variant) {
        fail(call, name, "is not a valid ", type->name);
    } else if (!type->fields && type->size == 8) {
        memcpy(to, inside(from, given), 8);
    } else if (!type->fields) {
        const int64_t value = *(int64_t *)inside(from, given);
        *(uint32_t *)to = (uint32_t)value;
        if (value != (type == &type_int32_t ? (int64_t)(int32_t)value : (int64_t)(uint32_t)value)) {
            fail(call, name, "is not a valid ", type->name);
        }
    } else {
        int64_t unread = size_of(from);
        if (type->init) type->init(to);
        for (const Field *field = type->fields; field->name; field++) {
            Variant value;
            GDExtensionBool is_given;
            godot.variant_get_named(from, &field->key, &value, &is_given);
            if (is_given) read_field(call, field, &value, to);
            unread -= is_given;
            godot.variant_destroy(&value);
        }
        if (unread > 0) fail(call, name, "has a key that is no field of ", type->name);
    }
}

static void write_value(const Type *type, const char *from, void *to);

static void write_array(const Type *type, const char *items, size_t count, void *to) {
    GDExtensionCallError error = {0};
    godot.variant_construct(VARIANT(ARRAY), to, NULL, 0, &error);
    for (size_t index = 0; index < count; index++) {
        Variant item, nothing;
        write_value(type, items + index * type->size, &item);
        godot.variant_call(to, &append_key, (const void *[]){&item}, 1, &nothing, &error);
        godot.variant_destroy(&item);
    }
}

static void write_value(const Type *type, const char *from, void *to) {
    if (!type->fields) {
        int64_t bits = type == &type_int32_t ? (int64_t)*(const int32_t *)from : (int64_t)*(const uint32_t *)from;
        if (type->size == 8) memcpy(&bits, from, 8);
        godot.get_variant_from_type_constructor(type->variant)(to, &bits);
        return;
    }
    GDExtensionCallError error = {0};
    godot.variant_construct(type->variant, to, NULL, 0, &error);
    for (const Field *field = type->fields; field->name; field++) {
        Variant value;
        GDExtensionBool is_valid;
        if (field->length || field->count_offset) write_array(field->type, from + field->offset, field->length, &value);
        else write_value(field->type, from + field->offset, &value);
        godot.variant_set_named(to, &field->key, &value, &is_valid);
        godot.variant_destroy(&value);
    }
}

// A missing argument is null.
static Variant next_argument(Call *call) { return item_of(call->arguments, call->taken++); }

void *take(Call *call, const Type *type, const char *name, bool is_pointer) {
    Variant argument = next_argument(call);
    const bool is_null = is_pointer && godot.variant_get_type(&argument) == VARIANT(NIL);
    char *value = is_null ? NULL : reserve(call, 1, type->size);
    if (value) read_value(call, type, name, &argument, value);
    godot.variant_destroy(&argument);
    return value;
}

void *take_array(Call *call, const Type *type, const char *name, size_t *count) {
    Variant argument = next_argument(call);
    void *items = read_array(call, type, name, &argument, count);
    godot.variant_destroy(&argument);
    return items;
}

size_t take_count(Call *call, const char *name) {
    const uint32_t *count = take(call, &type_uint32_t, name, false);
    return count ? *count : 0;
}

void *take_state(Call *call, size_t size, const char *name) {
    // The copy shares its bytes with the caller's Array, which keeps them alive.
    Variant argument = next_argument(call);
    const GDExtensionVariantType given = godot.variant_get_type(&argument);
    void *bytes = NULL;
    if (given == VARIANT(PACKED_BYTE_ARRAY) && size_of(&argument) == (int64_t)size) {
        bytes = godot.packed_byte_array_operator_index(inside(&argument, given), 0);
    } else if (given != VARIANT(NIL)) {
        fail(call, name, "is not a PackedByteArray of the right length", "");
    }
    godot.variant_destroy(&argument);
    return bytes;
}

bool succeeded(Call *call, AimcastStatus status) {
    if (status != AIMCAST_OK) aimcast_error_message(call->error, sizeof call->error);
    return status == AIMCAST_OK;
}

void give(Call *call, const Type *type, const void *value) { write_value(type, value, call->result); }

void give_array(Call *call, const Type *type, const void *items, size_t count) {
    write_array(type, items, count, call->result);
}

void call_shape_create_mesh(Call *call) {
    size_t count = UNCOUNTED;
    const uint64_t *world = take(call, &type_uint64_t, "world", false);
    const double *corners = take_array(call, &type_AimcastVec3, "corners", &count);
    float *vertices = reserve(call, count, 3 * sizeof *vertices);
    uint32_t *indices = reserve(call, count, sizeof *indices);
    if (call->error[0]) return;
    for (size_t index = 0; index < 3 * count; index++) vertices[index] = (float)corners[index];
    for (size_t index = 0; index < count; index++) indices[index] = (uint32_t)index;
    AimcastMeshDesc desc;
    AimcastShape shape;
    aimcast_mesh_desc_init(&desc, sizeof desc);
    // Godot's front faces wind clockwise.
    desc.flags = AIMCAST_MESH_REVERSED;
    desc.vertices = vertices;
    desc.vertex_count = count;
    desc.indices = indices;
    desc.triangle_count = count / 3;
    if (succeeded(call, aimcast_shape_create_mesh(*world, &desc, &shape))) give(call, &type_uint64_t, &shape);
}

void invoke(const Function *function, const void *arguments, void *result) {
    Call call = {.arguments = arguments, .result = result};
    if (arguments && godot.variant_get_type(arguments) == VARIANT(ARRAY)) function->run(&call);
    else fail(&call, function->name, "takes one Array of arguments", "");
    for (struct Block *next; call.memory; call.memory = next) {
        next = call.memory->next;
        free(call.memory);
    }
    if (!call.error[0]) return;
    Text message;
    godot.string_new_with_utf8_chars(&message, call.error);
    godot.get_variant_from_type_constructor(VARIANT(STRING))(result, &message);
    godot.variant_get_ptr_destructor(VARIANT(STRING))(&message);
}

static void for_each_key(void (*visit)(void *key, const char *name)) {
    visit(&size_key, "size");
    visit(&append_key, "append");
    for (const Type *const *type = types; *type; type++) {
        for (Field *field = (*type)->fields; field->name; field++) visit(&field->key, field->name);
    }
}

static void destroy_key(void *key, const char *name) {
    (void)name;
    godot.variant_get_ptr_destructor(VARIANT(STRING_NAME))(key);
}

void create_keys(void) { for_each_key(godot.string_name_new_with_utf8_chars); }

void destroy_keys(void) { for_each_key(destroy_key); }
