#!/usr/bin/env python3
"""usage: header_tool.py OUT HEADER...

Stands in for Unreal Header Tool. It holds the headers to those of its rules that the plugin could break, writes their
generated code into OUT, and prints every name, type and default that a user's assets can come to depend on.
"""

import re
import sys
from pathlib import Path
from typing import NoReturn

PLAIN = {"bool", "int32", "float", "FName", "FVector", "FVector2D", "FLinearColor"}
SPECIFIERS = {
    "UCLASS": {"Blueprintable", "ClassGroup", "meta"},
    "USTRUCT": {"BlueprintType"},
    "UPROPERTY": {"EditAnywhere", "BlueprintReadWrite", "BlueprintReadOnly", "BlueprintAssignable", "Category", "meta"},
    "UFUNCTION": {"BlueprintCallable", "BlueprintPure", "BlueprintNativeEvent", "Server", "Reliable", "Category", "meta"},
}
ENUM = re.compile(r"^UENUM\(BlueprintType\)\nenum class (E\w+) : uint8\n\{(.*?)^\};", re.M | re.S)
DELEGATE = re.compile(r"^DECLARE_DYNAMIC_MULTICAST_DELEGATE\w*\((F\w+)(.*)\);", re.M)
TYPE = re.compile(r"^(UCLASS|USTRUCT)\(([^\n]*)\)\n(?:class|struct) (?:\w+_API )?(\w+)(?: : public (\w+))?\n\{(.*?)^\};", re.M | re.S)
PROPERTY = re.compile(r"UPROPERTY\(([^\n]*)\)\n\s*(\S+) (\w+)(?: = ([^;]+))?;")
FUNCTION = re.compile(r"UFUNCTION\(([^\n]*)\)\n\s*(\S+) (\w+)\(([^)]*)\)( const)?\s*[;{]")
PARAMETER = re.compile(r"(?:const )?([\w<>*]+)&? (\w+)(?: = .+)?")


def fail(where: str, why: str) -> NoReturn:
    sys.exit(f"{where}: {why}")


def read(header: Path) -> str:
    """The text without comments, and with its lines where they were."""
    return re.sub(r"/\*.*?\*/|//[^\n]*", lambda found: "\n" * found[0].count("\n"), header.read_text(), flags=re.S)


def check_specifiers(where: str, macro: str, text: str) -> set[str]:
    names = set(re.findall(r"(?:^|, )(\w+)", re.sub(r'\(.*?\)|".*?"', "", text)))
    if not names <= SPECIFIERS[macro]:
        fail(where, f"unknown specifiers {names - SPECIFIERS[macro]}")
    is_shown = any(name.startswith(("Blueprint", "Edit")) for name in names)
    if macro in ("UPROPERTY", "UFUNCTION") and is_shown and "Category" not in names:
        fail(where, "a plugin must give a Category")
    return names


def check_type(where: str, name: str, reflected: set[str], is_property: bool) -> None:
    name = re.sub(r"^TArray<(.*)>$", r"\1", name)
    pointer = r"TObjectPtr<[AU]\w+>" if is_property else r"[AU]\w+\*"
    if name not in PLAIN | reflected and not re.fullmatch(rf"{pointer}|TSubclassOf<U\w+>|TEnumAsByte<E\w+>", name):
        fail(where, f"Blueprint cannot use {name}")


def read_properties(owner: str, body: str, reflected: set[str]) -> set[str]:
    found = PROPERTY.findall(body)
    switches = {name for _, kind, name, _ in found if kind == "bool"}
    for specifiers, kind, name, default in found:
        where = f"{owner}.{name}"
        check_specifiers(where, "UPROPERTY", specifiers)
        check_type(where, kind, reflected, True)
        if not default and (kind in PLAIN - {"FName"} or kind.startswith(("E", "TEnum", "TObjectPtr"))):
            fail(where, "has no default")
        if not set(re.findall(r'EditCondition = "(.*?)"', specifiers)) <= switches:
            fail(where, "its EditCondition names no bool")
        print(f"{where}: {kind}" + (f" = {default}" if default else ""))
    if len(found) != body.count("UPROPERTY"):
        fail(owner, "a UPROPERTY was not understood")
    return {name for _, _, name, _ in found}


def read_functions(owner: str, body: str, reflected: set[str], properties: set[str]) -> str:
    """Gives the bodies that the engine would generate for events and server calls."""
    found, code = FUNCTION.findall(body), ""
    for specifiers, result, name, text, const in found:
        where, text = f"{owner}.{name}", " ".join(text.split())
        names = check_specifiers(where, "UFUNCTION", specifiers)
        parameters = PARAMETER.findall(text) if text else []
        for kind in [kind for kind, _ in parameters] + ([] if result == "void" else [result]):
            check_type(where, kind, reflected, False)
        arguments = [argument for _, argument in parameters]
        if properties & set(arguments):
            fail(where, "a parameter shadows a property")
        call = f"{name}_Implementation({', '.join(arguments)})"
        if "BlueprintNativeEvent" in names:
            code += f"{result} {owner}::{name}({text}){const} {{ return {call}; }}\n"
        if "Server" in names:
            code += f"void {owner}::{name}({text}) {{ Cast<{owner}>(FakeCallServer())->{call}; }}\n"
        else:
            print(f"{where}({text}){const}: {result}")
    if len(found) != body.count("UFUNCTION"):
        fail(owner, "a UFUNCTION was not understood")
    return code


def read_header(header: Path, text: str, reflected: set[str], out: Path) -> str:
    if re.findall(r'#include "(.*)"', text)[-1] != f"{header.stem}.generated.h":
        fail(header.name, "its generated header must be the last include")
    if len(ENUM.findall(text)) + len(TYPE.findall(text)) != len(re.findall(r"UENUM|UCLASS|USTRUCT", text)):
        fail(header.name, "a type was not understood; a Blueprint enum must be an enum class of uint8")
    for name, body in ENUM.findall(text):
        print(f"{name}: {' '.join(body.split()).rstrip(',')}")
    for name, parameters in DELEGATE.findall(text):
        print(f"{name}({parameters.lstrip(', ')})")

    generated = f'#include "UObject/ObjectMacros.h"\n#undef CURRENT_FILE_ID\n#define CURRENT_FILE_ID FID_{header.stem}\n'
    code = f'#include "{header.name}"\n'
    for found in TYPE.finditer(text):
        macro, specifiers, name, base, body = found.groups()
        check_specifiers(name, macro, specifiers)
        if not body.lstrip().startswith("GENERATED_BODY()") or name[0] not in ("F" if macro == "USTRUCT" else base[0]):
            fail(name, "needs GENERATED_BODY first, and its kind's prefix")
        line = text.count("\n", 0, text.index("GENERATED_BODY", found.start())) + 1
        generated += f"#define FID_{header.stem}_{line} " + (f"public: using Super = {base}; private:\n" if base else "\n")
        code += read_functions(name, body, reflected, read_properties(name, body, reflected))
    (out / f"{header.stem}.generated.h").write_text(generated)
    return code


def main() -> None:
    out = Path(sys.argv[1])
    texts = {header: read(header) for header in sorted(map(Path, sys.argv[2:]), key=lambda path: path.name)}
    texts = {header: text for header, text in texts.items() if re.search(r"UENUM|UCLASS|USTRUCT", text)}
    reflected: set[str] = set()
    for text in texts.values():
        reflected |= {found[0] for found in ENUM.findall(text) + DELEGATE.findall(text)}
        reflected |= {found[2] for found in TYPE.findall(text) if found[0] == "USTRUCT"}
    (out / "Generated.cpp").write_text("".join(read_header(header, text, reflected, out) for header, text in texts.items()))


if __name__ == "__main__":
    main()
