#!/usr/bin/env python3
"""usage: public_members.py HEADER...

Prints all that a game's C++ or Blueprints can name in the plugin's public headers, one line each: the headers, macros, types,
functions and members, and the specifiers that show a member to Blueprints or the editor. header_tool.py prints the defaults.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

REFLECTION = re.compile(r"\bU(?:CLASS|STRUCT|ENUM|PROPERTY|FUNCTION)\((.*)\)$", re.M)
SPECIFIER = re.compile(r"\b(?:Blueprint|Edit(?!Condition))\w+")
NOISE = re.compile(r"^\s*(?:GENERATED_BODY\(\)|THIRD_PARTY_\w+|AIMCAST_FOR_EACH_FUNCTION\(.*\))$", re.M)
SCOPE = re.compile(r"(class|struct|namespace|enum class) (?:\w+_API )?(\w+)")
TOKEN = re.compile(r"\{|\}|;|\b(?:public|protected|private):")


def split(text: str) -> Iterator[tuple[str, str]]:
    """Gives each declaration or access label of a scope, and what is between its braces."""
    start = depth = opened = 0
    for token in TOKEN.finditer(text):
        if token[0] == "{":
            opened = token.start() if depth == 0 else opened
            depth += 1
        elif token[0] == "}":
            depth -= 1
            if depth == 0:
                yield text[start:opened], text[opened + 1 : token.start()]
                start = token.end()
        elif depth == 0:
            yield text[start : token.start()] if token[0] == ";" else token[0], ""
            start = token.end()


def members(text: str, scope: str, is_visible: bool) -> Iterator[str]:
    for words, body in split(text):
        specifiers = re.findall(r"@(\w+)", words)
        head = " ".join(re.sub(r"@\w+", "", words).split()).replace("( ", "(")
        if head in ("public:", "protected:", "private:"):
            is_visible = head != "private:"
            continue
        # Forward declarations and the engine's own virtual functions are not the plugin's to keep.
        if not head or not is_visible or re.fullmatch(r"(class|struct) \w+", head) and not body or head.endswith(" override"):
            continue
        inner = SCOPE.match(head)
        if not head.startswith("using ") and "(" not in head.split("=")[0]:
            head = head.split("=")[0].strip()
        yield f"{scope}{head}"
        yield from (f"{scope}{head} [{specifier}]" for specifier in specifiers)
        if inner and inner[1] == "enum class":
            yield from (f"{inner[2]}: {value.strip()}" for value in body.split(",") if value.strip())
        elif inner:
            yield from members(body, f"{inner[2]}: ", inner[1] != "class")


def main() -> None:
    for header in map(Path, sys.argv[1:]):
        text = re.sub(r"/\*.*?\*/|//[^\n]*|\\\n", "", header.read_text(), flags=re.S)
        macros = set(re.findall(r"^#define (\w+)", text, re.M)) - set(re.findall(r"^#undef (\w+)", text, re.M))
        text = NOISE.sub("", re.sub(r"^#.*", "", text, flags=re.M))
        text = REFLECTION.sub(lambda found: " ".join(f"@{name}" for name in SPECIFIER.findall(found[1])), text)
        print(f'#include "{header.name}"', *(f"#define {macro}" for macro in sorted(macros)), *members(text, "", True), sep="\n")


if __name__ == "__main__":
    main()
