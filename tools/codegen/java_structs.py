"""The classes of the package aimcast that are no more than a C struct: plain settings, and plain results.

A struct with an `_init` or `_preset` function gets a constructor for each, and getters and setters. Any other is a
result, and gets only getters. A new field therefore reaches Java with no further work.
"""

import html
import re
import textwrap

from api import NOTICE, Api, Files, Function, Struct, Variable
from text import camel, indent

PACKAGE = "bindings/java/src/main/java/aimcast"

STRUCTS = """WorldDesc WorldStats BlockInfo EntityInfo EyeInfo HistorySettings HistoryInfo ClosestPoint Player SightRequest
    Candidate LockReport RigSettings RigView AssistSettings Assist Bend LeadDesc Lead Touch""".split()
# Every server has a class called Player already.
RENAMED = {"Player": "PlayerInput"}
# LockOn sets the player's buttons.
HIDDEN_FIELDS = {"struct_size", "reserved", "Player.actions", "Player.target", "Player.target_lock_point"}

# The enum of each field with one of these names or endings. Its constants are in the order of the C ones.
ENUMS = {"reason": "LockOn.Reason", "event": "LockOn.Event", "mode": "Steering.Mode", "body": "EntityDesc.Body",
         "lens": "Camera.Lens", "axis": "Axis", "arc": "Arc", "shape": "BlockDesc.Shape"}
# The flags that have an enum elsewhere. Other structs get a nested one.
FLAG_ENUMS = {"BlockInfo": "BlockDesc.Flag", "EntityInfo": "EntityDesc.Flag"}
# For comments: the Java type that holds the constants with each prefix.
CONSTANT_OWNERS = {f"{key.upper()}_": enum for key, enum in ENUMS.items()} | {
    "STEER_": "Steering.Mode", "BLOCK_SHAPE_": "BlockDesc.Shape", "ENTITY_": "EntityDesc.Flag", "FACE_": "Hit.Face",
    "ACTION_": "LockOn.Action", "LOCK_": "LockSettings.Option", "RANK_": "LockSettings.Rank",
    "RIG_": "RigSettings.Flag"}
# For comments: the rest of the C names that have a Java one.
JAVA_NAMES = {"AIMCAST_BLOCK_SUFFOCATES": "BlockDesc.Flag.SUFFOCATES", "AIMCAST_FILTER_REWIND": "Filter.rewind",
              "AIMCAST_FLUID_*": "BlockDesc.fluid", "aimcast_assist_bend": "AimAssist.bend",
              "aimcast_block_occlusion": "BlockQueries.isFaceHidden", "aimcast_lock_steer": "LockOn.steer",
              "aimcast_sight_answer": "Sight.answer"}
TYPES = {"double": "double", "uint32_t": "int", "int32_t": "int", "uint64_t": "long"}
VECTORS = {"Vec2": "xy", "Vec3": "xyz"}
INIT_ARGUMENTS = {"world": ("World", "handle()"), "preset": ("Preset", "ordinal()"), "host": ("Host", "ordinal()")}


def java_name(name: str) -> str:
    """What Java calls a field, a struct, a constant or a function of the header."""
    if name in JAVA_NAMES:
        return JAVA_NAMES[name]
    if name.startswith("AIMCAST_"):
        short = name.removeprefix("AIMCAST_")
        for prefix, owner in CONSTANT_OWNERS.items():
            if short.startswith(prefix):
                return f"{owner}.{short.removeprefix(prefix)}".removesuffix(".*")
        return f"LockOn.{short}" if short.endswith("_POINT") else name
    if name.startswith("Aimcast") and "." in name:
        struct, field = name.removeprefix("Aimcast").split(".", 1)
        return f"{RENAMED.get(struct, struct)}.{camel(field)}"
    return camel(name) if name.islower() and not name.startswith("aimcast_") else name


def javadoc(doc: str, margin: int = 4) -> list[str]:
    """A C comment as Javadoc, for a declaration that will be indented by `margin`."""
    text = re.sub(r" ?Start it with `[^`]*`[^.]*\.", "", " ".join(doc.split()))
    text = re.sub(r"\b([Aa])n (?=`AIMCAST_\w+\*`)", lambda an: "One of " if an[1] == "A" else "one of ", text)
    text = re.sub(r"`([^`]*)`", lambda code: f"<code>{java_name(code[1])}</code>", html.escape(text, quote=False))
    lines = textwrap.wrap(text, 113 - margin)
    if len(lines) <= 1:
        return [f"/** {line} */" for line in lines]
    return ["/**", *(f" * {line}" for line in lines), " */"]


def method(doc: str, signature: str, *statements: str) -> list[str]:
    return ["", *javadoc(doc), f"public {signature} {{", *indent(list(statements)), "}"]


class JavaClass:
    def __init__(self, api: Api, layout: str) -> None:
        self.api, self.layout, self.name = api, layout, RENAMED.get(layout, layout)
        self.struct: Struct = api.structs[f"Aimcast{layout}"]
        prefix = "aimcast" + re.sub(r"[A-Z]", lambda letter: "_" + letter[0].lower(), layout)
        self.inits = [each for each in api.functions if each.name in (f"{prefix}_init", f"{prefix}_preset")]
        self.declarations: list[str] = []

    def lines(self) -> list[str]:
        members = [line for init in self.inits for line in self.constructor(init)]
        members = members or ["", f"{self.name}() {{}}"]
        for field in self.struct.fields:
            if not {field.name, f"{self.layout}.{field.name}"} & HIDDEN_FIELDS:
                members += self.flags(field) if field.name == "flags" else self.accessors(field)
        body = [*self.declarations, f"final Struct struct = new Struct(Layout.{self.layout}.SIZEOF);", *members]
        raw = [name for name in ("Constants", "Layout", "Native") if any(f"{name}." in line for line in body)]
        head = [f"// {NOTICE}", "package aimcast;", "", *(f"import aimcast.raw.{name};" for name in raw), ""]
        doc = javadoc(f"{self.struct.doc} It is the C interface's `{self.struct.name}`.")
        return [*head, *doc, f"public final class {self.name} {{", *indent(body), "}"]

    def constructor(self, init: Function) -> list[str]:
        names = [each.name for each in init.parameters if each.role != "size"]
        parameters = ", ".join(f"{INIT_ARGUMENTS[name][0]} {name}" for name in names if name in INIT_ARGUMENTS)
        arguments = [f"{each}.{INIT_ARGUMENTS[each][1]}" if each in INIT_ARGUMENTS else "struct.bytes"
                     for each in names]
        doc = "The values of a preset." if "preset" in names else "The defaults."
        call = f"Native.{camel(init.name.removeprefix('aimcast_'))}({', '.join(arguments)});"
        return method(doc, f"{self.name}({parameters})", call)

    def setter(self, doc: str, signature: str, statement: str) -> list[str]:
        return method(doc, f"{self.name} {signature}", statement, "return this;") if self.inits else []

    def accessors(self, field: Variable) -> list[str]:
        name, at = camel(field.name), f"Layout.{self.layout}.{field.name.upper()}"
        type_ = TYPES.get(field.type, field.type.removeprefix("Aimcast"))
        get, put = f"struct.get{type_.title()}({at})", f"struct.put{type_.title()}({at}, value);"
        enum = ENUMS.get(field.name.split("_")[-1]) if type_ == "int" else None
        if enum:
            values = enum.replace(".", "_").upper() + "_VALUES"
            declaration = f"private static final {enum}[] {values} = {enum}.values();"
            self.declarations += [] if declaration in self.declarations else [declaration, ""]
            type_, get, put = enum, f"{values}[{get}]", f"struct.putInt({at}, value.ordinal());"
        elif field.name == "action":
            type_, get = "LockOn.Action", f"LockOn.Action.of({get})"
        elif field.name.startswith("is_"):
            type_, get, put = "boolean", f"{get} != 0", f"struct.putInt({at}, value ? 1 : 0);"

        lines = method(field.doc, f"{type_} {name}()", f"return {get};")
        doc = f"Sets {{@link #{name}()}}."
        lines += self.setter(doc, f"{name}({type_} value)", put)
        if axes := VECTORS.get(type_):
            numbers = ", ".join(f"double {axis}" for axis in axes)
            lines += self.setter(doc, f"{name}({numbers})", f"struct.put{type_}({at}, {', '.join(axes)});")
        return lines

    def flags(self, field: Variable) -> list[str]:
        enum, bit = FLAG_ENUMS.get(self.layout, "Flag"), "1 << flag.ordinal()"
        if enum == "Flag":
            prefix = re.search(r"`(AIMCAST_\w+_)\*`", field.doc)
            if prefix is None:
                raise ValueError(f"the comment of {self.struct.name}.flags must name its bits, as `AIMCAST_X_*`")
            self.declare_flags(prefix[1])
            bit = "flag.bit"
        at = f"Layout.{self.layout}.FLAGS"
        lines = method("Whether a flag is set.", f"boolean has({enum} flag)", f"return struct.hasFlag({at}, {bit});")
        put = f"struct.putFlag({at}, {bit}, isSet);"
        return lines + self.setter("Sets or clears a flag.", f"flag({enum} flag, boolean isSet)", put)

    def declare_flags(self, prefix: str) -> None:
        body = []
        for each in self.api.constants:
            if each.name.startswith(prefix):
                value = f"Constants.{each.name.removeprefix('AIMCAST_')}"
                body += [*javadoc(each.doc, 8), f"{each.name.removeprefix(prefix)}({value}),"]
        body[-1] = body[-1].removesuffix(",") + ";"
        body += ["", "private final int bit;", "", "Flag(int bit) {", "    this.bit = bit;", "}"]
        self.declarations[:0] = ["/** For {@link #has}. */", "public enum Flag {", *indent(body), "}", ""]


def files(api: Api) -> Files:
    classes = [JavaClass(api, layout) for layout in STRUCTS]
    return {f"{PACKAGE}/{each.name}.java": each.lines() for each in classes}
