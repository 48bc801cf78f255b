#!/usr/bin/env python3
"""usage: header_tool.py plugin|game OUT HEADER...

Stands in for Unreal Header Tool. It holds the headers to those of its rules that the plugin could break, writes their
generated code into OUT, and prints every name, type and default that a user's assets can come to depend on.
"""

import re
import sys
from pathlib import Path
from typing import NoReturn

PLAIN = {"bool", "int32", "float", "FName", "FVector", "FVector2D", "FRotator", "FLinearColor"}
PREFIX = re.compile(r"[AEFU](Aimcast|ViewLock)\w+")
SPECIFIERS = {
    "UCLASS": {"Blueprintable", "ClassGroup", "meta"},
    "USTRUCT": {"BlueprintType"},
    "UPROPERTY": {"EditAnywhere", "BlueprintReadWrite", "BlueprintReadOnly", "BlueprintAssignable", "Category", "meta"}
    | {"Transient", "ReplicatedUsing"},
    "UFUNCTION": {"BlueprintCallable", "BlueprintPure", "BlueprintNativeEvent", "Category", "meta"}
    | {"Server", "Client", "Reliable"},
}
ENUM = re.compile(r"^UENUM\(BlueprintType\)\nenum class (E\w+) : uint8\n\{(.*?)^\};", re.M | re.S)
DELEGATE = re.compile(r"^DECLARE_DYNAMIC_MULTICAST_DELEGATE\w*\((F\w+)(.*)\);", re.M)
TYPE = re.compile(r"^(UCLASS|USTRUCT)\(([^\n]*)\)\n(?:class|struct) (?:\w+_API )?(\w+)(?: : public (\w+))?\n\{(.*?)^\};", re.M | re.S)
PROPERTY = re.compile(r"UPROPERTY\(([^\n]*)\)\n\s*(\S+) (\w+)(?: = ([^;]+))?;")
FUNCTION = re.compile(r"UFUNCTION\(([^\n]*)\)\n\s*(\S+) (\w+)\(([^)]*)\)( const)?\s*[;{]")
REPLICATED = re.compile(r"UPROPERTY\([^\n]*ReplicatedUsing = (\w+)[^\n]*\)\n\s*\S+ (\w+)")
PARAMETER = re.compile(r"(?:const )?([\w<>*]+)&? (\w+)(?: = [^,]+)?")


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
        if "Category" in specifiers:
            print(f"{where}: {kind}" + (f" = {default}" if default else ""))
    if len(found) != body.count("UPROPERTY"):
        fail(owner, "a UPROPERTY was not understood")
    return {name for _, _, name, _ in found}


def read_functions(owner: str, body: str, reflected: set[str], properties: set[str]) -> str:
    """Gives the bodies that the engine would generate for events and remote calls."""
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
        for side in names & {"Server", "Client"}:
            sent = ", ".join(f"Far->FakeArrive({argument})" for argument in arguments)
            code += f"void {owner}::{name}({text}) {{ auto* Far = Cast<{owner}>(FakeCall{side}()); "
            code += f"Far->{name}_Implementation({sent}); }}\n"
        if "Category" in names:
            print(f"{where}({text}){const}: {result}")
    if len(found) != body.count("UFUNCTION"):
        fail(owner, "a UFUNCTION was not understood")
    return code


def declare(name: str, base: str, body: str) -> str:
    """What GENERATED_BODY stands for in a class. FakeReceive replicates another copy's properties to this one."""
    replicated = REPLICATED.findall(body)
    code = f"public: using Super = {base}; static UClass* StaticClass() {{ return FakeClassOf<{name}>(); }} "
    if replicated:
        code += f"void FakeReceive(const {name}& From) {{ "
        for _, member in replicated:
            code += f'check(FakeIsReplicated(L"{member}")); {member} = FakeArrive(From.{member}); '
        code += "".join(f"{notify}(); " for notify, _ in replicated) + "} "
    return code + "private:"


def read_header(header: Path, text: str, reflected: set[str], out: Path) -> str:
    if re.findall(r'#include "(.*)"', text)[-1] != f"{header.stem}.generated.h":
        fail(header.name, "its generated header must be the last include")
    if len(ENUM.findall(text)) + len(TYPE.findall(text)) != len(re.findall(r"UENUM|UCLASS|USTRUCT", text)):
        fail(header.name, "a type was not understood; a Blueprint enum must be an enum class of uint8")
    for name, body in ENUM.findall(text):
        for entry in body.strip().rstrip(",").split(","):
            print(f"{name}::{entry.strip()}")
    for name, parameters in DELEGATE.findall(text):
        print(f"{name}({parameters.lstrip(', ')})")

    generated = f'#include "UObject/Object.h"\n#undef CURRENT_FILE_ID\n#define CURRENT_FILE_ID FID_{header.stem}\n'
    code = f'#include "{header.resolve()}"\n'
    for found in TYPE.finditer(text):
        macro, specifiers, name, base, body = found.groups()
        check_specifiers(name, macro, specifiers)
        if not body.lstrip().startswith("GENERATED_BODY()") or name[0] not in ("F" if macro == "USTRUCT" else base[0]):
            fail(name, "needs GENERATED_BODY first, and its kind's prefix")
        line = text.count("\n", 0, text.index("GENERATED_BODY", found.start())) + 1
        generated += f"#define FID_{header.stem}_{line} {declare(name, base, body) if base else ''}\n"
        code += read_functions(name, body, reflected, read_properties(name, body, reflected))
    (out / f"{header.stem}.generated.h").write_text(generated)
    return code


def main() -> None:
    is_plugin = sys.argv[1] == "plugin"
    out = Path(sys.argv[2])
    texts = {header: read(header) for header in sorted(map(Path, sys.argv[3:]), key=lambda path: path.name)}
    texts = {header: text for header, text in texts.items() if re.search(r"UENUM|UCLASS|USTRUCT", text)}
    reflected: set[str] = set()
    for text in texts.values():
        reflected |= {found[0] for found in ENUM.findall(text) + DELEGATE.findall(text)}
        reflected |= {found[2] for found in TYPE.findall(text) if found[0] == "USTRUCT"}
    classes = {found[2] for text in texts.values() for found in TYPE.findall(text)}
    for name in sorted(reflected | classes):
        if is_plugin and not PREFIX.fullmatch(name):
            fail(name, "lacks the plugin's prefix, and the engine allows one reflected type of each name")
    (out / "Generated.cpp").write_text("".join(read_header(header, text, reflected, out) for header, text in texts.items()))


if __name__ == "__main__":
    main()
