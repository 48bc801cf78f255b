"""The Godot extension's tables and calls, and the add-on's constants. bindings/godot/extension/marshal.h explains them."""

import re
import textwrap

from api import NOTICE, Api, Files, Function, Struct, Variable

# The exports that the add-on uses, without their prefix.
EXPORTS = """
    world_desc_init world_create world_destroy
    shape_create_sphere shape_create_capsule shape_create_box shape_create_hull shape_release
    entity_add entity_update entity_remove entity_get entity_move part_move
    lock_settings_preset lock_update lock_marker sight_requests sight_answer rig_settings_preset rig_update
    assist_settings_preset assist_aim touch_pick pixel_select_rect
""".split()

# The constants that games use, by the start of their names: the reasons in signals, and the values of settings.
PUBLIC_CONSTANTS = ("ASSIST_", "GATHER_", "LOCK_", "LOOK_", "RANK_", "REASON_")

# The constants that only the add-on uses.
INTERNAL_CONSTANTS = ("ACTION_", "CAMERA_", "ENTITY_", "EVENT_", "HOST_", "LENS_", "NO_", "PART_", "POINT_", "PROJECTION_",
                      "UPDATE_")

VARIANTS = {"AimcastVec2": "VECTOR2", "AimcastVec3": "VECTOR3", "AimcastQuat": "QUATERNION"}


def is_opaque(api: Api, type_: str) -> bool:
    return type_ in api.structs and any(field.name == "opaque" for field in api.structs[type_].fields)


def visible_fields(struct: Struct) -> list[Variable]:
    return [field for field in struct.fields if field.role in ("value", "input") and field.name != "reserved"]


def add_struct(api: Api, type_: str, structs: dict[str, Struct]) -> None:
    """Adds a struct after those that it holds."""
    if type_ in api.structs and type_ not in structs and not is_opaque(api, type_):
        for field in api.structs[type_].fields:
            add_struct(api, field.type, structs)
        structs[type_] = api.structs[type_]


def table(api: Api, struct: Struct) -> list[str]:
    name, lines, init = struct.name, [""], "NULL"
    has_plain_init = any(each.name == struct.init and len(each.parameters) == 2 for each in api.functions)
    if has_plain_init or struct.fields[0].name == "struct_size":
        init = f"init_{name}"
        body = f"{struct.init}(to, sizeof({name}))" if has_plain_init else f"*(uint32_t *)to = sizeof({name})"
        lines.append(f"static void {init}(void *to) {{ {body}; }}")
    lines.append(f"static Field fields_{name}[] = {{")
    for field in visible_fields(struct):
        offsets = [f"offsetof({name}, {other})" if other else "0" for other in (field.count, field.size)]
        place = f"offsetof({name}, {field.name}), {field.length or 0}, {', '.join(offsets)}"
        lines.append(f'    {{"{field.name}", &type_{field.type}, {place}, {{0}}}},')
    variant = f"GDEXTENSION_VARIANT_TYPE_{VARIANTS.get(name, 'DICTIONARY')}"
    return lines + ["    {0},", "};", f'const Type type_{name} = {{"{name}", {variant}, sizeof({name}), {init}, fields_{name}}};']


def call(api: Api, function: Function) -> list[str]:
    parameters = function.parameters
    counted = {each.count for each in parameters if each.role == "input"}
    lines = [f"size_t {each.name} = UNCOUNTED;" for each in parameters if each.role == "count" and each.name in counted]
    arguments, outputs = [], [each for each in parameters if each.role == "output"]
    for each in parameters:
        name, type_ = each.name, f"&type_{each.type}"
        arguments.append(f"*{name}" if each.role == "value" else name)
        if each.role == "size":
            arguments[-1] = f"sizeof({next(other.type for other in parameters if other.size == name)})"
        elif each.role == "count" and name not in counted:
            lines.append(f'size_t {name} = take_count(call, "{name}");')
        elif is_opaque(api, each.type):
            lines.append(f'{each.type} *{name} = take_state(call, sizeof *{name}, "{name}");')
        elif each.role == "input" and each.count:
            lines.append(f'{each.type} *{name} = take_array(call, {type_}, "{name}", &{each.count});')
        elif each.role in ("input", "value"):
            lines.append(f'{each.type} *{name} = take(call, {type_}, "{name}", {"true" if each.pointer else "false"});')
    lines += [f"{each.type} *{each.name} = reserve(call, {each.count or 1}, sizeof *{each.name});" for each in outputs]
    lines.append(f"if (call->error[0] || !succeeded(call, {function.name}({', '.join(arguments)}))) return;")
    for each in outputs[:1]:
        count = f"{each.filled}->count" if each.filled else each.count
        value = f"call, &type_{each.type}, {each.name}"
        lines.append(f"give_array({value}, {count});" if count else f"give({value});")
    return ["", f"static void call_{function.name.removeprefix('aimcast_')}(Call *call) {{", *(f"    {line}" for line in lines), "}"]


def calls(api: Api) -> list[str]:
    by_name = {function.name: function for function in api.functions}
    functions, structs = [by_name[f"aimcast_{name}"] for name in EXPORTS], dict[str, Struct]()
    for function in functions:
        for parameter in function.parameters:
            add_struct(api, parameter.type, structs)
    lines = [f"// {NOTICE}", "", '#include "marshal.h"']
    lines += [line for struct in structs.values() for line in table(api, struct)]
    lines += [line for function in functions for line in call(api, function)]
    lines += ["", "const Type *const types[] = {", *(f"    &type_{name}," for name in structs), "    NULL,", "};"]
    entries = (f'    {{"{name}", call_{name}}},' for name in [*EXPORTS, "shape_create_mesh"])
    return lines + ["", "const Function functions[] = {", *entries, "    {0},", "};"]


def public_constants(api: Api) -> list[str]:
    lines = [f"# {NOTICE}", "class_name Aimcast", "extends RefCounted"]
    lines += ["## The reasons that [AimcastLockOn3D]'s signals give, and the values of its settings.", ""]
    for each in api.constants:
        name = each.name.removeprefix("AIMCAST_")
        if name.startswith(PUBLIC_CONSTANTS):
            doc = re.sub("`(.*?)`", r"[code]\1[/code]", " ".join(each.doc.split()))
            lines += [*(f"## {line}" for line in textwrap.wrap(doc, 110)), f"const {name} := {each.value}"]
    return lines


def internal_constants(api: Api) -> list[str]:
    named = {each.name.removeprefix("AIMCAST_"): each.value for each in api.constants}
    values = {name: value for name, value in named.items() if name.startswith(INTERNAL_CONSTANTS)}
    states = {name: struct for name, struct in api.structs.items() if is_opaque(api, name)}
    values |= {f"SIZE_OF_{name.removeprefix('Aimcast').upper()}": struct.size64 for name, struct in states.items()}
    lines = [f"# {NOTICE}", "## The constants of aimcast.h that only the add-on uses, without their prefix.", ""]
    return lines + [f"const {name} := {value}" for name, value in values.items()]


def files(api: Api) -> Files:
    return {
        "bindings/godot/extension/calls.g.c": calls(api),
        "bindings/godot/addons/aimcast/constants.gd": public_constants(api),
        "bindings/godot/addons/aimcast/internal/constants.gd": internal_constants(api),
    }
