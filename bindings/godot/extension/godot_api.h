// The few parts of Godot's GDExtension interface that this extension uses, as they stand since Godot 4.4.
//
// scripts/test-godot also compiles the extension against the engine's own header, and requires the same machine code.

#pragma once

#ifdef ENGINE_HEADER
#include ENGINE_HEADER
#else
#include <stdint.h>

typedef uint8_t GDExtensionBool;

typedef enum {
    GDEXTENSION_VARIANT_TYPE_NIL = 0,
    GDEXTENSION_VARIANT_TYPE_INT = 2,
    GDEXTENSION_VARIANT_TYPE_FLOAT = 3,
    GDEXTENSION_VARIANT_TYPE_STRING = 4,
    GDEXTENSION_VARIANT_TYPE_VECTOR2 = 5,
    GDEXTENSION_VARIANT_TYPE_VECTOR3 = 9,
    GDEXTENSION_VARIANT_TYPE_QUATERNION = 15,
    GDEXTENSION_VARIANT_TYPE_STRING_NAME = 21,
    GDEXTENSION_VARIANT_TYPE_DICTIONARY = 27,
    GDEXTENSION_VARIANT_TYPE_ARRAY = 28,
    GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY = 29,
} GDExtensionVariantType;

typedef enum { GDEXTENSION_INITIALIZATION_SCENE = 2 } GDExtensionInitializationLevel;
enum { GDEXTENSION_CALL_OK = 0, GDEXTENSION_METHOD_FLAG_VARARG = 16, GDEXTENSION_METHOD_FLAG_STATIC = 32 };

typedef struct {
    uint32_t error;
    int32_t argument, expected;
} GDExtensionCallError;

typedef struct {
    GDExtensionBool is_virtual, is_abstract, is_exposed, is_runtime;
    void *callbacks[19];
} GDExtensionClassCreationInfo4;

typedef struct {
    GDExtensionVariantType type;
    void *name, *class_name;
    uint32_t hint;
    void *hint_string;
    uint32_t usage;
} GDExtensionPropertyInfo;

typedef struct {
    void *name, *method_userdata;
    void (*call_func)(void *, void *, const void *const *, int64_t, void *, GDExtensionCallError *);
    void *ptrcall_func;
    uint32_t method_flags;
    GDExtensionBool has_return_value;
    GDExtensionPropertyInfo *return_value_info;
    uint32_t return_value_metadata, argument_count;
    void *arguments_info, *arguments_metadata;
    uint32_t default_argument_count;
    void *default_arguments;
} GDExtensionClassMethodInfo;

typedef struct {
    GDExtensionInitializationLevel minimum_initialization_level;
    void *userdata;
    void (*initialize)(void *, GDExtensionInitializationLevel);
    void (*deinitialize)(void *, GDExtensionInitializationLevel);
} GDExtensionInitialization;

typedef void (*(*GDExtensionInterfaceGetProcAddress)(const char *))(void);
#endif

// Room for a Variant in a build of either precision. All zeros is null.
typedef struct {
    uint64_t opaque[5];
} Variant;

// A String or a StringName.
typedef struct {
    void *opaque;
} Text;

typedef void (*Conversion)(void *to, void *from);
typedef void (*Destructor)(void *);
typedef void *(*Accessor)(void *variant);

// Applies ENTRY to each of the engine's functions: its name, its type in the engine's header, its result and parameters.
#define GODOT_FUNCTIONS(ENTRY) \
    ENTRY(variant_get_type, VariantGetType, GDExtensionVariantType, const void *) \
    ENTRY(variant_construct, VariantConstruct, void, GDExtensionVariantType, void *, const void *const *, int32_t, \
          GDExtensionCallError *) \
    ENTRY(variant_destroy, VariantDestroy, void, void *) \
    ENTRY(variant_call, VariantCall, void, void *, const void *, const void *const *, int64_t, void *, GDExtensionCallError *) \
    ENTRY(variant_get_named, VariantGetNamed, void, const void *, const void *, void *, GDExtensionBool *) \
    ENTRY(variant_set_named, VariantSetNamed, void, void *, const void *, const void *, GDExtensionBool *) \
    ENTRY(variant_get_indexed, VariantGetIndexed, void, const void *, int64_t, void *, GDExtensionBool *, GDExtensionBool *) \
    ENTRY(variant_get_ptr_destructor, VariantGetPtrDestructor, Destructor, GDExtensionVariantType) \
    ENTRY(variant_get_ptr_internal_getter, GetVariantGetInternalPtrFunc, Accessor, GDExtensionVariantType) \
    ENTRY(get_variant_from_type_constructor, GetVariantFromTypeConstructor, Conversion, GDExtensionVariantType) \
    ENTRY(packed_byte_array_operator_index, PackedByteArrayOperatorIndex, uint8_t *, void *, int64_t) \
    ENTRY(string_new_with_utf8_chars, StringNewWithUtf8Chars, void, void *, const char *) \
    ENTRY(string_name_new_with_utf8_chars, StringNameNewWithUtf8Chars, void, void *, const char *) \
    ENTRY(classdb_register_extension_class4, ClassdbRegisterExtensionClass4, void, void *, const void *, const void *, \
          const GDExtensionClassCreationInfo4 *) \
    ENTRY(classdb_register_extension_class_method, ClassdbRegisterExtensionClassMethod, void, void *, const void *, \
          const GDExtensionClassMethodInfo *) \
    ENTRY(classdb_unregister_extension_class, ClassdbUnregisterExtensionClass, void, void *, const void *)

#define DECLARE(name, type, result, ...) result (*name)(__VA_ARGS__);
typedef struct {
    GODOT_FUNCTIONS(DECLARE)
} Godot;

extern Godot godot;

#ifdef ENGINE_HEADER
#define CHECK(name, type, ...) _Static_assert(_Generic(godot.name, GDExtensionInterface##type: 1, default: 0), #name);
GODOT_FUNCTIONS(CHECK)
#endif
