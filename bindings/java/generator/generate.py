"""Writes the raw Java layer and its JNI entry points from include/aimcast.h. With --check, only compares them."""

import re
import sys
import textwrap
import zlib
from pathlib import Path

from header import Header
from methods import SCALARS, Method

ROOT = Path(__file__).resolve().parents[3]
RAW = ROOT / "bindings/java/src/main/java/aimcast/raw"
NOTICE = "Generated from include/aimcast.h by scripts/java-raw."


def wrap(text: str, indent: int) -> list[str]:
    """Breaks a line only after commas."""
    margin, glued = " " * indent, re.sub(r"(?<!,) ", "~", text)
    lines = textwrap.wrap(glued, 120, initial_indent=margin, subsequent_indent=margin + " " * 8, break_on_hyphens=False)
    return [line.replace("~", " ") for line in lines]


def java_class(name: str, comment: str, body: list[str]) -> list[str]:
    head = [f"// {NOTICE}", "package aimcast.raw;", "", f"/** {comment} */", f"public final class {name} {{"]
    return [*head, f"    private {name}() {{}}", "", *body, "}"]


def constants(header: Header) -> list[str]:
    def literal(value: str) -> str:
        return value if int(value, 0) < 2**31 else f"0x{int(value, 0):X}"

    body = [f"    public static final int {name} = {literal(value)};" for name, value in header.constants.items()]
    return java_class("Constants", "The constants of {@code aimcast.h}, without their prefix.", body)


def layout(header: Header) -> list[str]:
    body = []
    for name, struct in header.structs.items():
        name, offsets, offset = name.removeprefix("Aimcast"), [], 0
        for field in struct.fields:
            offsets.append(f"{field.name.upper()} = {offset}")
            offset += header.field_size(field)
        fields = wrap(f"public static final int {', '.join(offsets)};", 8)
        body += [f"    public static final class {name} {{", f"        private {name}() {{}}"]
        body += [f"        public static final int SIZEOF = {offset};", *fields]
        body += ["    }", ""]
    return java_class("Layout", "The size of each struct of {@code aimcast.h}, and its fields' offsets.", body[:-1])


def native(methods: list[Method], fingerprint: int) -> list[str]:
    body = [
        "    /** Stands for the methods and layouts of this jar, which must be those of the native library. */",
        f"    public static final int FINGERPRINT = 0x{fingerprint:08X};",
        "",
        "    /** The native library's {@link #FINGERPRINT}. */",
        "    public static native int fingerprint();",
    ]
    for method in methods:
        body += ["", *wrap(method.java(), 4)]
    return java_class("Native", "The functions of {@code aimcast.h}. The package's page says how to call them.", body)


def entries(header: Header, methods: list[Method], fingerprint: int) -> list[str]:
    lines = [f"//! One entry point for each export. {NOTICE}", ""]
    lines += ["use super::call::{counted, entry};", "use super::env::Array;", "use super::link::flat;"]
    lines += ["use crate::ffi::*;", ""]
    flat = [SCALARS[name][1] for name in ("uint16_t", "uint32_t", "uint64_t")]
    flat += [name for name in header.structs if "*" not in header.leaves(name)]
    lines += wrap(f"flat! {{ {', '.join(flat)} }}", 0)
    # The layouts are those of 64-bit targets, so no other may match.
    matched = f"if size_of::<usize>() == 8 {{ 0x{fingerprint:08X} }} else {{ 0 }}"
    lines += ["", f"entry! {{ fingerprint(call) -> u32 {{ (AIMCAST_OK, {matched}) }} }}", ""]
    for method in methods:
        signature, *statements = method.rust()
        lines += wrap(f"entry! {{ {signature} {{", 0)
        lines += [line for statement in statements for line in wrap(statement, 4)] + ["} }"]
    return lines


def main() -> int:
    header = Header((ROOT / "include/aimcast.h").read_text())
    methods = [Method(header, function) for function in header.functions]
    fingerprint = zlib.crc32("".join(layout(header) + [method.java() for method in methods]).encode())
    files = {
        RAW / "Constants.java": constants(header),
        RAW / "Layout.java": layout(header),
        RAW / "Native.java": native(methods, fingerprint),
        ROOT / "src/jni/entries.rs": entries(header, methods, fingerprint),
    }
    status = 0
    for path, lines in files.items():
        text = "\n".join(lines) + "\n"
        if path.exists() and path.read_text() == text:
            continue
        if sys.argv[1:] == ["--check"]:
            print(f"{path.relative_to(ROOT)} does not match the header: run scripts/java-raw", file=sys.stderr)
            status = 1
        else:
            path.write_text(text)
    return status


if __name__ == "__main__":
    sys.exit(main())
