"""Reads the constants, structs and functions of include/aimcast.h, as cbindgen writes them."""

import re
from dataclasses import dataclass

# On the 64-bit targets, which are all that the jar supports.
SCALAR_BYTES = {
    "char": 1, "uint16_t": 2, "int32_t": 4, "uint32_t": 4, "float": 4, "uint64_t": 8, "size_t": 8, "double": 8,
}
POINTER_BYTES = 8


@dataclass(frozen=True)
class Variable:
    """A field or a parameter. `type` has no qualifiers, and an alias is replaced by the type that it stands for."""

    name: str
    type: str
    is_pointer: bool
    is_const: bool
    length: int


@dataclass(frozen=True)
class Struct:
    fields: list[Variable]
    never_grows: bool


@dataclass(frozen=True)
class Function:
    name: str
    returns: str
    parameters: list[Variable]


class Header:
    def __init__(self, text: str) -> None:
        code = re.sub(r"//.*", "", text)
        self.constants: dict[str, str] = dict(re.findall(r"^#define AIMCAST_(\w+) (\w+)$", code, re.M))
        self.aliases: dict[str, str] = {new: old for old, new in re.findall(r"^typedef (\w+) (\w+);", code, re.M)}
        self.structs: dict[str, Struct] = {}
        for comment, name, body in re.findall(r"((?:^//.*\n)*)typedef struct (\w+) \{\n((?:.*\n)*?)\} \2;", text, re.M):
            fields = [self.variable(field) for field in re.sub(r"//.*", "", body).split(";")[:-1]]
            self.structs[name] = Struct(fields, "never grows" in " ".join(comment.replace("//", "").split()))
        self.functions: list[Function] = [
            Function(name, returns, [self.variable(text) for text in parameters.split(",") if text != "void"])
            for returns, name, parameters in re.findall(r"^(\w+) (aimcast_\w+)\(([^)]*)\);", code, re.M)
        ]
        if len(self.functions) != len(re.findall(r"aimcast_\w+\(", code)):
            raise ValueError("the header has a function in a form that the generator cannot read")

    def variable(self, text: str) -> Variable:
        match = re.fullmatch(r"(const )?(?:struct )?(\w+) (\*)?(\w+)(?:\[(\d+)\])?", " ".join(text.split()))
        if not match:
            raise ValueError(f"cannot read the declaration '{text.strip()}'")
        const, type_, star, name, length = match.groups()
        return Variable(name, self.aliases.get(type_, type_), bool(star), bool(const), int(length or 1))

    def size(self, type_: str) -> int:
        """No struct of the interface has padding."""
        return SCALAR_BYTES.get(type_) or sum(map(self.field_size, self.structs[type_].fields))

    def field_size(self, field: Variable) -> int:
        return field.length * (POINTER_BYTES if field.is_pointer else self.size(field.type))

    def leaves(self, type_: str) -> set[str]:
        """The scalar types that a type is made of, with `*` for any pointer."""
        if type_ not in self.structs:
            return {type_}
        fields = self.structs[type_].fields
        return set().union(*({"*"} if field.is_pointer else self.leaves(field.type) for field in fields))
