"""Prints the API's description in the form in which Surface.cs prints what the C# runtime has made of the raw layer."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[3] / "tools/codegen"))
from api import Api, Variable  # noqa: E402


def kind(variable: Variable) -> str:
    """C# has one type for a `char` and for a byte."""
    name = "char" if variable.type == "uint8_t" else variable.type
    return name + ("*" if variable.pointer else f"[{variable.length}]" if variable.length else "")


api = Api()
for constant in api.constants:
    print("constant", constant.name, constant.value)
for function in api.functions:
    print("function", function.name, api.resolve(function.returns), *map(kind, function.parameters))
for struct in api.structs.values():
    print("struct", struct.name, struct.size64)
    for field in struct.fields:
        print("field", f"{struct.name}.{field.name}", field.offset64, kind(field))
