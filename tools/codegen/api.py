"""Loads include/aimcast.json. docs/api-description.md explains its keys."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
NOTICE = "Generated from include/aimcast.json by scripts/header."

# What a generator returns: the lines of each file, by its path in the project.
Files = dict[str, list[str]]


@dataclass(frozen=True)
class Variable:
    """A field or a parameter. `type` is never an alias, which `declared_type` may be."""

    name: str
    type: str
    declared_type: str
    role: str
    pointer: str | None = None
    nullable: bool = False
    length: int | None = None
    count: str | None = None
    size: str | None = None
    stride: dict[str, Any] | None = None
    filled: str | None = None
    offset32: int = 0
    offset64: int = 0
    doc: str = ""

    @property
    def is_array(self) -> bool:
        return self.count is not None or self.length is not None


@dataclass(frozen=True)
class Declaration:
    name: str
    topic: str
    doc: str


@dataclass(frozen=True)
class Constant(Declaration):
    type: str
    value: int | float


@dataclass(frozen=True)
class Struct(Declaration):
    may_grow: bool
    size32: int
    size64: int
    fields: list[Variable]
    init: str | None = None


@dataclass(frozen=True)
class Function(Declaration):
    returns: str
    parameters: list[Variable]


class Api:
    def __init__(self) -> None:
        data = json.loads((ROOT / "include/aimcast.json").read_text(encoding="utf-8"))
        self.aliases: dict[str, str] = {each["name"]: each["type"] for each in data["aliases"]}
        self.constants: list[Constant] = [
            Constant(**each | {"type": self.resolve(each["type"])}) for each in data["constants"]
        ]
        self.structs: dict[str, Struct] = {
            each["name"]: Struct(**each | {"fields": self.variables(each["fields"])}) for each in data["structs"]
        }
        self.functions: list[Function] = [
            Function(**each | {"parameters": self.variables(each["parameters"])}) for each in data["functions"]
        ]

    def resolve(self, type_: str) -> str:
        """The type that an alias stands for, or else `type_` itself."""
        return self.aliases.get(type_, type_)

    def variables(self, items: list[dict[str, Any]]) -> list[Variable]:
        return [Variable(**each | {"type": self.resolve(each["type"]), "declared_type": each["type"]}) for each in items]

    def leaves(self, type_: str) -> set[str]:
        """The scalar types that a type is made of, with `*` for any pointer."""
        if type_ not in self.structs:
            return {type_}
        fields = self.structs[type_].fields
        return set().union(*({"*"} if field.pointer else self.leaves(field.type) for field in fields))
