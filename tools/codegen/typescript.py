"""Writes the web binding's raw layer: constants, each struct as a plain object, and a method for each function."""

import re
import textwrap
from collections.abc import Sequence

from api import NOTICE, Api, Constant, Files, Function, Struct, Variable
from text import camel, indent

FOLDER = "bindings/web/src/generated"

# For each scalar: its TypeScript type, its size, and the name that DataView and the typed arrays give it.
SCALARS = {
    "uint8_t": ("number", 1, "Uint8"),
    "uint16_t": ("number", 2, "Uint16"),
    "uint32_t": ("number", 4, "Uint32"),
    "size_t": ("number", 4, "Uint32"),
    "int32_t": ("number", 4, "Int32"),
    "uint64_t": ("bigint", 8, "BigUint64"),
    "int64_t": ("bigint", 8, "BigInt64"),
    "float": ("number", 4, "Float32"),
    "double": ("number", 8, "Float64"),
}

# What an `_init` function is given for an argument that chooses among defaults. Any other such argument is 0.
INIT_ARGUMENTS = {"host": "AIMCAST_HOST_GLTF"}

# What only the binding itself uses, and the package does not export.
INTERNAL = {"AIMCAST_MESSAGE_SIZE", "AimcastCount", "AimcastWorld", "aimcast_error_message", "aimcast_world_create"}


def short(name: str) -> str:
    return re.sub(r"^(Aimcast|AIMCAST_|aimcast_)", "", name)


def is_boolean(variable: Variable) -> bool:
    return variable.type == "uint32_t" and variable.name.startswith("is_")


def comment(doc: str, variables: Sequence[Variable] = ()) -> list[str]:
    """The header's comment on `variables`, in the binding's spellings."""
    if any(map(is_boolean, variables)):
        doc = re.sub(r"^1\b", "True", doc)
        doc = re.sub(r"(?<![\w.])[01]\b(?!\.\d)", lambda match: ("false", "true")[int(match[0])], doc)
    doc = re.sub(r"\s+`size`\s+is\s+`sizeof[^`]*`\.", "", doc)
    doc = re.sub(r"\b([Aa])n(?=\s+`(AIMCAST_|Aimcast)[^AEIOU])", r"\1", doc)
    doc = re.sub(r"\baimcast_(\w+)", lambda match: camel(match[1]), doc)
    doc = re.sub(r"\b(AIMCAST_|Aimcast(?=[A-Z]))", "", doc).replace("*/", "* /")
    doc = re.sub(r"`[\w.>-]+`", lambda match: camel(match[0]).replace("->", ".") if match[0].islower() else match[0], doc)
    lines = [line for part in doc.split("\n\n") for line in [*textwrap.wrap(" ".join(part.split()), 112), ""]][:-1]
    if len(lines) <= 1:
        return [f"/** {line} */" for line in lines]
    return ["/**", *(f" * {line}".rstrip() for line in lines), " */"]


def checked(variable: Variable, value: str) -> str:
    """A value that is sure to fit its C type. The library itself checks floating-point numbers."""
    if variable.type in ("float", "double"):
        return value
    kind = "Bit" if is_boolean(variable) else SCALARS[variable.type][2]
    return f"check.as{kind}({value}, '{camel(variable.name)}')"


class Types:
    """How C types appear in TypeScript. `prefix` is what the file being written calls structs.ts."""

    def __init__(self, api: Api, prefix: str) -> None:
        self.api, self.prefix = api, prefix

    def size(self, type_: str) -> int:
        return self.api.structs[type_].size32 if type_ in self.api.structs else SCALARS[type_][1]

    def output(self, variable: Variable) -> str:
        if variable.type in self.api.structs or variable.declared_type in self.api.aliases:
            return self.prefix + short(variable.declared_type)
        return "boolean" if is_boolean(variable) else SCALARS[variable.type][0]

    def input(self, variable: Variable) -> str:
        struct = self.api.structs.get(variable.type)
        return f"Partial<{self.output(variable)}>" if struct and struct.may_grow else self.output(variable)

    def is_packable(self, type_: str) -> bool:
        return type_ in self.api.structs and self.api.leaves(type_) == {"double"}

    def input_array(self, variable: Variable) -> str:
        if variable.type == "void":
            return "ArrayLike<number>"
        items = f"ArrayLike<{self.input(variable)}>"
        return f"{items} | Float64Array" if self.is_packable(variable.type) else items

    def codec(self, verb: str, type_: str) -> str:
        return f"{self.prefix}{verb}{short(type_)}"

    def read(self, variable: Variable, view: str, at: str) -> str:
        if variable.type in self.api.structs:
            return f"{self.codec('read', variable.type)}({view}, {at})"
        return f"{view}.get{SCALARS[variable.type][2]}({at}, true)" + (" !== 0" if is_boolean(variable) else "")

    def copy_array(self, variable: Variable, value: str) -> str:
        """An expression that copies an array into the module, and gives its address and its count."""
        name = camel(variable.name)
        if variable.type in self.api.structs:
            method = "packable" if self.is_packable(variable.type) else "structs"
            return f"m.{method}({self.codec('write', variable.type)}, {self.size(variable.type)}, {value}, '{name}')"
        return f"m.scalars({SCALARS[variable.type][2]}Array, {value}, '{name}')"


def visible_fields(struct: Struct) -> list[Variable]:
    """Leaves out what the binding fills in: sizes, counts, reserved fields, and the width of untyped items."""
    widths = {field.stride["field"] for field in struct.fields if field.stride and field.type == "void"}
    return [field for field in struct.fields
            if field.role not in ("size", "count") and not field.name.startswith("reserved") and field.name not in widths]


def field_type(types: Types, field: Variable) -> str:
    if field.pointer:
        return types.input_array(field) if field.is_array else f"{types.input(field)} | null"
    if field.length:
        return f"{SCALARS[field.type][2]}Array"
    return types.output(field)


def reader(types: Types, struct: Struct) -> list[str]:
    def value(field: Variable) -> str:
        at = f"at + {field.offset32}"
        if field.pointer:
            return "[]" if field.is_array else "null"
        if field.length:
            return f"new {field_type(types, field)}(view.buffer, {at}, {field.length}).slice()"
        return types.read(field, "view", at)

    fields = [f"{camel(field.name)}: {value(field)}," for field in visible_fields(struct)]
    return [f"export function {types.codec('read', struct.name)}(view: DataView, at: number): {short(struct.name)} {{",
            *indent(["return {", *indent(fields), "};"]), "}"]


def write_pointer(types: Types, struct: Struct, field: Variable, value: str) -> list[str]:
    by_name, name = {each.name: each for each in struct.fields}, camel(field.name)

    def store(target: str, number: str) -> str:
        return f"m.view.setUint32(at + {by_name[target].offset32}, {number}, true);"

    if not field.is_array:
        copy = f"m.optional({types.codec('write', field.type)}, {types.size(field.type)}, {value}, '{name}')"
        return [f"const pointer = {copy};", store(field.name, "pointer")]
    if field.type == "void" and field.stride:
        lines = [f"const type = {value} instanceof Uint16Array ? Uint16Array : Uint32Array;",
                 f"const items = m.scalars<number>(type, {value}, '{name}');",
                 store(field.stride["field"], "type.BYTES_PER_ELEMENT")]
        count = f"check.groups(items.count, {field.stride['times']}, '{name}')"
    else:
        lines, count = [f"const items = {types.copy_array(field, value)};"], "items.count"
        if field.stride:
            stride = f"m.view.getUint32(at + {by_name[field.stride['field']].offset32}, true)"
            count = f"check.groups(items.count, {stride} / {types.size(field.type)}, '{name}')"
    lines += [store(field.name, "items.at")] + ([store(field.count, count)] if field.count else [])
    return lines + ([store(field.size, str(types.size(field.type)))] if field.size else [])


def write_field(types: Types, struct: Struct, field: Variable) -> list[str]:
    name, at = camel(field.name), f"at + {field.offset32}"
    value = f"value.{name}"
    if field.pointer:
        return [f"if ({value} !== undefined) {{", *indent(write_pointer(types, struct, field, value)), "}"]
    if field.length:
        line = f"new {field_type(types, field)}(view.buffer, {at}, {field.length}).set(check.sized({value}, {field.length}, '{name}'));"
    elif field.type in types.api.structs:
        line = f"{types.codec('write', field.type)}(m, {at}, check.object({value}, '{name}'));"
    else:
        line = f"view.set{SCALARS[field.type][2]}({at}, {checked(field, value)}, true);"
    return [f"if ({value} !== undefined) {line}" if struct.may_grow else line]


def defaults(api: Api, struct: Struct) -> list[str]:
    if not struct.init:
        sizes = [f"m.view.setUint32(at + {field.offset32}, {struct.size32}, true);"
                 for field in struct.fields if field.name == "struct_size"]
        # A rotation that is left out is the identity, whose last component is 1.
        rotations = [f"m.view.setFloat64(at + {field.offset32 + 24}, 1, true);"
                     for field in struct.fields if field.type == "AimcastQuat"]
        return [f"m.zero(at, {struct.size32});", *sizes, *rotations]
    constants = {constant.name: constant.value for constant in api.constants}

    def argument(parameter: Variable) -> str:
        if parameter.declared_type == "AimcastWorld":
            return "m.world"
        chosen = constants[INIT_ARGUMENTS[parameter.name]] if parameter.name in INIT_ARGUMENTS else 0
        return {"output": "at", "size": str(struct.size32)}.get(parameter.role, str(chosen))

    init = next(function for function in api.functions if function.name == struct.init)
    return [f"m.succeed(m.exports.{init.name}({', '.join(map(argument, init.parameters))}));"]


def writer(types: Types, struct: Struct) -> list[str]:
    name, fields = short(struct.name), visible_fields(struct)
    head, body = [], []
    if struct.may_grow:
        head = [f"const keysOf{name} = new Set({[camel(field.name) for field in fields]});"]
        body = [f"check.keys(value, keysOf{name}, '{name}');", *defaults(types.api, struct)]
    elif len(fields) < len(struct.fields):
        body = [f"m.zero(at, {struct.size32});"]
    if any(not field.pointer and field.type in SCALARS for field in fields):
        body.append("const view = m.view;")
    # Copying an array may grow the memory, which detaches `view`, so pointers come last.
    for field in sorted(fields, key=lambda field: bool(field.pointer)):
        body += write_field(types, struct, field)
    type_ = f"Partial<{name}>" if struct.may_grow else name
    return [*head, f"export function write{name}(m: Runtime, at: number, value: {type_}): void {{", *indent(body), "}"]


def structs_file(api: Api) -> list[str]:
    types = Types(api, "")
    variables = [parameter for function in api.functions for parameter in function.parameters]
    written = {each.type for each in variables if each.role in ("input", "in_out")}
    written |= {field.type for struct in api.structs.values() for field in struct.fields}
    lines = ["import * as check from '../check.js';", "import type { Runtime } from '../runtime.js';", ""]
    lines += [f"export type {short(name)} = {SCALARS[type_][0]};" for name, type_ in api.aliases.items()]
    for struct in api.structs.values():
        fields = [line for field in visible_fields(struct)
                  for line in [*comment(field.doc, [field]), f"{camel(field.name)}: {field_type(types, field)};"]]
        lines += ["", *comment(struct.doc), f"export interface {short(struct.name)} {{", *indent(fields), "}"]
        lines += ["", *reader(types, struct)]
        if struct.name in written:
            lines += ["", *writer(types, struct)]
    return lines


class Method:
    """One C function as a method: inputs are its parameters, and outputs its result."""

    def __init__(self, types: Types, function: Function) -> None:
        self.types, self.function = types, function
        self.parameters: list[tuple[str, str, str]] = []  # name, type, default
        self.before: list[str] = []
        self.after: list[str] = []
        self.results: dict[str, tuple[str, str]] = {}  # name: type, expression
        self.arguments: dict[str, str] = {}
        self.listed: Variable | None = None
        for index, parameter in enumerate(function.parameters):
            if index == 0 and is_world_method(function):
                self.arguments[parameter.name] = "this.#handle"
            elif parameter.role not in ("count", "size"):
                self.add(parameter)

    def add(self, parameter: Variable) -> None:
        name = camel(parameter.name)
        if parameter.size:
            self.arguments[parameter.size] = str(self.types.size(parameter.type))
        if parameter.role == "value":
            self.parameters.append((name, self.types.output(parameter), ""))
            self.arguments[parameter.name] = checked(parameter, name)
        elif parameter.role == "string":
            self.parameters.append((name, "string", ""))
            self.arguments[parameter.name] = f"m.string({name}, '{name}')"
        elif parameter.role == "output":
            self.add_output(parameter, name)
        elif parameter.is_array:
            self.add_array(parameter, name)
        else:
            self.add_struct(parameter, name)

    def add_input(self, parameter: Variable, name: str, type_: str) -> None:
        self.parameters.append((name, f"{type_} | null", "null") if parameter.nullable else (name, type_, ""))

    def add_array(self, parameter: Variable, name: str) -> None:
        self.add_input(parameter, name, self.types.input_array(parameter))
        value = f"check.sized({name}, {parameter.length}, '{name}')" if parameter.length else name
        copy = self.types.copy_array(parameter, value)
        self.before.append(f"const {name}In = {f'{name} === null ? {{ at: 0, count: 0 }} : ' if parameter.nullable else ''}{copy};")
        self.arguments[parameter.name] = f"{name}In.at"
        if parameter.count and parameter.count in self.arguments:
            self.before.append(f"check.count({name}In.count, {self.arguments[parameter.count]}, '{name}');")
        elif parameter.count:
            self.arguments[parameter.count] = f"{name}In.count"

    def add_struct(self, parameter: Variable, name: str) -> None:
        self.add_input(parameter, name, self.types.input(parameter))
        method, write = "optional" if parameter.nullable else "struct", self.types.codec("write", parameter.type)
        self.before.append(f"const {name}At = m.{method}({write}, {self.types.size(parameter.type)}, {name}, '{name}');")
        self.arguments[parameter.name] = f"{name}At"
        if parameter.role == "in_out":
            guard = f"if ({name} !== null) " if parameter.nullable else ""
            self.after.append(f"{guard}Object.assign({name}, {self.types.read(parameter, 'm.view', f'{name}At')});")

    def add_output(self, parameter: Variable, name: str) -> None:
        size, type_, at = self.types.size(parameter.type), self.types.output(parameter), f"{name}At"
        self.arguments[parameter.name] = at
        if not parameter.count:
            self.before.append(f"const {at} = m.reserve({size});")
            if not any(other.filled == parameter.name for other in self.function.parameters):
                self.results[name] = (type_, self.types.read(parameter, "m.view", at))
            return
        rect = next((each for each in self.function.parameters if each.type == "AimcastPixelRect"), None)
        if rect and not parameter.filled and parameter.count not in self.arguments:
            self.arguments[parameter.count] = f"{camel(rect.name)}.columns * {camel(rect.name)}.rows"
            self.before.append(f"check.asCount({self.arguments[parameter.count]}, 'columns times rows');")
        elif parameter.count not in self.arguments:
            self.arguments[parameter.count] = "check.asCount(capacity, 'capacity')"
            self.listed = parameter
        count, read = self.arguments[parameter.count], f"(view, at) => {self.types.read(parameter, 'view', 'at')}"
        self.before.append(f"const {at} = m.reserve({count} * {size});")
        if parameter.filled:
            self.results[name] = (f"List<{type_}>", f"m.list({read}, {size}, {at}, {camel(parameter.filled)}At)")
        elif parameter.type == "AimcastHit":
            self.results[name] = ("Hits", f"new Hits(m.copy({at}, {count} * {size}))")
        elif rect:
            array = f"{SCALARS[parameter.type][2]}Array"
            self.results[name] = (array, f"new {array}(m.copy({at}, {count} * {size}))")
        else:
            self.results[name] = (f"{type_}[]", f"m.array({read}, {size}, {at}, {count})")

    def signature(self) -> str:
        parameters = list(self.parameters)
        if self.listed and not self.listed.filled:
            required = max((index + 1 for index, each in enumerate(parameters) if not each[2]), default=0)
            parameters.insert(required, ("capacity", "number", ""))
        words: list[str] = ["limit?: number"] if self.listed and self.listed.filled else []
        is_trailing = True
        for name, type_, default in reversed(parameters):
            is_trailing = is_trailing and bool(default)
            words.insert(0, f"{name}: {type_}" + (f" = {default}" if is_trailing else ""))
        return ", ".join(words)

    def lines(self) -> list[str]:
        function, results = self.function, self.results
        call = f"m.exports.{function.name}({', '.join(self.arguments[each.name] for each in function.parameters)})"
        if function.returns != "AimcastStatus":
            type_, tail = SCALARS[self.types.api.resolve(function.returns)][0], [f"return {call};"]
        else:
            type_, tail = "void", [f"m.succeed({call});", *self.after]
            if len(results) == 1:
                type_, value = next(iter(results.values()))
                tail.append(f"return {value};")
            elif results:
                type_ = "{ " + "; ".join(f"{name}: {each[0]}" for name, each in results.items()) + " }"
                tail.append("return { " + ", ".join(f"{name}: {each[1]}" for name, each in results.items()) + " };")
        world = "this.#handle" if is_world_method(function) else "0n"
        opening, closing = f"this.#runtime.call({world}, (m) => {{", "})"
        if self.listed and self.listed.filled:
            opening, closing = f"listUpTo(limit, (capacity) => {opening}", "}))"
        name = short(function.name).removeprefix("world_") if is_world_method(function) else short(function.name)
        body = [f"return {opening}", *indent(self.before + tail), f"{closing};"]
        return ["", *comment(function.doc, function.parameters), f"{camel(name)}({self.signature()}): {type_} {{", *indent(body), "}"]


def is_world_method(function: Function) -> bool:
    return bool(function.parameters) and function.parameters[0].declared_type == "AimcastWorld" and not function.parameters[0].pointer


def functions_file(api: Api) -> list[str]:
    types = Types(api, "s.")
    functions = [function for function in api.functions if function.name not in INTERNAL]

    def methods(of_world: bool) -> list[str]:
        return [line for each in functions if is_world_method(each) == of_world for line in Method(types, each).lines()]

    def members(fields: dict[str, str], of_world: bool) -> list[str]:
        parameters = ", ".join(f"{name}: {type_}" for name, type_ in fields.items())
        return indent([*(f"readonly #{name}: {type_};" for name, type_ in fields.items()), "",
                       f"constructor({parameters}) {{", *indent([f"this.#{name} = {name};" for name in fields]), "}",
                       *methods(of_world)])

    return [
        "import * as check from '../check.js';",
        "import { Hits } from '../hits.js';",
        "import { listUpTo, type List, type Runtime } from '../runtime.js';",
        "import * as s from './structs.js';",
        "",
        "/** The functions that take no world. */",
        "export class Library {", *members({"runtime": "Runtime"}, False), "}",
        "",
        "/** A world, with a method for each function that takes one. `Aimcast.createWorld` makes it. */",
        "export class World {", *members({"runtime": "Runtime", "handle": "s.World"}, True), "}",
    ]


def abi_file(api: Api) -> list[str]:
    def number(type_: str, is_pointer: bool) -> str:
        return "number" if is_pointer else SCALARS[api.resolve(type_)][0]

    def prototype(function: Function) -> str:
        parameters = ", ".join(f"{each.name}: {number(each.type, bool(each.pointer))}" for each in function.parameters)
        return f"{function.name}({parameters}): {number(function.returns, False)};"

    def layout(struct: Struct) -> str:
        offsets = ", ".join(f"{camel(field.name)}: {field.offset32}" for field in struct.fields)
        return f"{short(struct.name)}: {{ size: {struct.size32}, offsets: {{ {offsets} }} }},"

    constants = [each for each in api.constants if each.name in INTERNAL]
    return [*constant_lines(constants), "", "/** The module's C functions. A pointer is an offset into its memory. */",
            "export interface Functions {", *indent([prototype(function) for function in api.functions]), "}", "",
            "/** Each struct's size and the offsets of its fields, in bytes. */",
            "export const layouts = {", *indent([layout(struct) for struct in api.structs.values()]), "} as const;"]


def constant_lines(constants: list[Constant]) -> list[str]:
    def value(type_: str, number: int | float) -> str:
        return f"{number}n" if SCALARS[type_][0] == "bigint" else str(number)

    return [line for each in constants
            for line in [*comment(each.doc), f"export const {short(each.name)} = {value(each.type, each.value)};"]]


def constants_file(api: Api) -> list[str]:
    return constant_lines([each for each in api.constants if each.name not in INTERNAL])


def types_file(api: Api) -> list[str]:
    names = [short(name) for name in [*api.aliases, *api.structs] if name not in INTERNAL]
    return ["export type {", *indent([f"{name}," for name in names]), "} from './structs.js';"]


def files(api: Api) -> Files:
    makers = {"abi": abi_file, "constants": constants_file, "functions": functions_file, "structs": structs_file,
              "types": types_file}
    return {f"{FOLDER}/{name}.ts": [f"// {NOTICE}", "", *make(api)] for name, make in makers.items()}
