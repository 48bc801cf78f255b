"""Prints the lines of members.expected from the add-on's source, so that they can be checked without the engine.

members.gd prints the same lines by asking the engine, and adds the keys of results, which only a run can show.
"""

import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
ADDON = ROOT / "bindings/godot/addons/aimcast"
SETTINGS = {"lock": "AimcastLockSettings", "framing": "AimcastRigSettings", "assist": "AimcastAssistSettings"}
SETTING_TYPES = {"double": "float", "uint32_t": "int", "AimcastVec2": "Vector2"}
LITERALS = {r"true|false": "bool", r"-?\d+|0x\w+": "int", r"-?\d+\.\d+": "float"}


def declaration(text, enums):
    """The name, type and value of `name: Type`, `name: Type = value` or `name := value`."""
    name, type_, value = re.fullmatch(r"(\w+) ?: ?([\w\[\]]*)(?: ?= (.*))?", text).groups("null")
    if not type_:
        literals = (kind for pattern, kind in LITERALS.items() if re.fullmatch(pattern, value))
        type_ = next(literals, None) or re.match(r"\w+", value)[0]
    return name, type_, int(value, 16) if value.startswith("0x") else enums.get(value, value)


def parameters(text):
    found = [declaration(each.strip(), {}) for each in text.split(",") if each.strip()]
    return ", ".join(f"{name}: {type_}" + ("" if value == "null" else f" = {value}") for name, type_, value in found)


def file(path):
    return f"file res://addons/aimcast/{path.relative_to(ADDON)} {Path(f'{path}.uid').read_text().strip()}"


def members(source):
    yield re.search(r"^extends \w+", source, re.M)[0]
    enums = {}
    for enum, items in re.findall(r"^enum ([A-Z]\w*) \{(.*?)\}", source, re.M | re.S):
        enums |= {f"{enum}.{item}": value for item, value in re.findall(r"(\w+) = (\d+)", items)}
    yield from (f"enum {item} = {value}" for item, value in enums.items())
    for name, value in re.findall(r"^const ([^_]\w*) := (.*)", source, re.M):
        yield f"const {name} = {value}"
    for name, text in re.findall(r"^signal ([^_]\w*)\(([^)]*)\)", source, re.M):
        yield f"signal {name}({parameters(text)})"
    for start, text, result in re.findall(r"^((?:static )?func [^_]\w*)\(([^)]*)\) -> (\S+):", source, re.M):
        yield f"{start}({parameters(text)}) -> {result}"
    for export, text in re.findall(r"^(@export.* )?var ([^_].*?):?$", source, re.M):
        name, type_, value = declaration(text, enums)
        yield f"export {name}: {type_} = {value}" if export else f"var {name}: {type_}"


def settings():
    hidden = re.search(r"^const HIDDEN.*?^\]", (ADDON / "internal/settings.gd").read_text(), re.M | re.S)[0]
    structs = {each["name"]: each for each in json.loads((ROOT / "include/aimcast.json").read_text())["structs"]}
    for group, struct in SETTINGS.items():
        for field in structs[struct]["fields"]:
            name = f"{group}/{field['name']}"
            if field["name"] not in ("struct_size", "reserved") and f'"{name}"' not in hidden:
                yield f"setting {name}: {SETTING_TYPES[field['type']]}"


def main():
    print("extension", file(ADDON / "aimcast.gdextension"))
    for path in ADDON.rglob("*.gd"):
        source = path.read_text(encoding="utf-8")
        if named := re.search(r"^class_name (\w+)", source, re.M):
            for line in [file(path), *members(source)]:
                print(named[1], line)
    for line in settings():
        print("AimcastLockOn3D", line)


main()
