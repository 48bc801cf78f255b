// Registers the class AimcastNative, which has a static method for each function in calls.g.c.

#include "marshal.h"

#ifdef _WIN32
#define EXPORT __declspec(dllexport)
#else
#define EXPORT __attribute__((visibility("default")))
#endif

// Godot's PROPERTY_USAGE_NIL_IS_VARIANT: the result may have any type.
#define ANY_TYPE (1u << 17)

Godot godot;
static void *library;
static Text class_name;

static Text name_of(const char *text) {
    Text name;
    godot.string_name_new_with_utf8_chars(&name, text);
    return name;
}

static void destroy(Text *name) { godot.variant_get_ptr_destructor(GDEXTENSION_VARIANT_TYPE_STRING_NAME)(name); }

static void call(void *function, void *self, const void *const *arguments, int64_t count, void *result,
                 GDExtensionCallError *error) {
    (void)self;
    error->error = GDEXTENSION_CALL_OK;
    invoke(function, count == 1 ? arguments[0] : NULL, result);
}

static void initialize(void *unused, GDExtensionInitializationLevel level) {
    (void)unused;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    create_keys();
    class_name = name_of("AimcastNative");
    Text parent = name_of("Object"), empty = {0};
    godot.classdb_register_extension_class4(library, &class_name, &parent,
                                            &(GDExtensionClassCreationInfo4){.is_abstract = 1, .is_exposed = 1});
    destroy(&parent);
    for (const Function *function = functions; function->name; function++) {
        Text name = name_of(function->name);
        GDExtensionPropertyInfo result = {.name = &empty, .class_name = &empty, .hint_string = &empty, .usage = ANY_TYPE};
        const GDExtensionClassMethodInfo method = {
            .name = &name,
            .method_userdata = (void *)function,
            .call_func = call,
            .method_flags = GDEXTENSION_METHOD_FLAG_STATIC | GDEXTENSION_METHOD_FLAG_VARARG,
            .has_return_value = 1,
            .return_value_info = &result,
        };
        godot.classdb_register_extension_class_method(library, &class_name, &method);
        destroy(&name);
    }
}

static void deinitialize(void *unused, GDExtensionInitializationLevel level) {
    (void)unused;
    if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
    godot.classdb_unregister_extension_class(library, &class_name);
    destroy(&class_name);
    destroy_keys();
}

EXPORT GDExtensionBool aimcast_godot_init(GDExtensionInterfaceGetProcAddress find, void *handle,
                                          GDExtensionInitialization *initialization) {
#define LOAD(name, type, result, ...) \
    if (!(godot.name = (result(*)(__VA_ARGS__))(void (*)(void))find(#name))) return 0;
    GODOT_FUNCTIONS(LOAD)
    library = handle;
    *initialization = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, NULL, initialize, deinitialize};
    return 1;
}
