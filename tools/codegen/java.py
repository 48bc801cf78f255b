"""Java's raw layer, the package aimcast.raw, and the classes of java_structs. The jar supports only 64-bit targets."""

import zlib

import java_structs
from api import NOTICE, Api, Constant, Files
from java_methods import SCALARS, Method
from text import wrap

RAW = "bindings/java/src/main/java/aimcast/raw"


def java_class(name: str, comment: str, body: list[str]) -> list[str]:
    head = [f"// {NOTICE}", "package aimcast.raw;", "", f"/** {comment} */", f"public final class {name} {{"]
    return [*head, f"    private {name}() {{}}", "", *body, "}"]


def constant(item: Constant) -> str:
    """Java has no unsigned types, so a large value is written by its bits."""
    type_ = SCALARS[item.type][0]
    literal = f"0x{item.value:X}" if isinstance(item.value, int) and item.value >= 2**31 else str(item.value)
    suffix = "L" if type_ == "long" else ""
    return f"    public static final {type_} {item.name.removeprefix('AIMCAST_')} = {literal}{suffix};"


def layout(api: Api) -> list[str]:
    body = []
    for struct in api.structs.values():
        name = struct.name.removeprefix("Aimcast")
        offsets = ", ".join(f"{field.name.upper()} = {field.offset64}" for field in struct.fields)
        body += [f"    public static final class {name} {{", f"        private {name}() {{}}"]
        body += [f"        public static final int SIZEOF = {struct.size64};"]
        body += [*wrap(f"public static final int {offsets};", 8), "    }", ""]
    return java_class("Layout", "The size of each struct of {@code aimcast.h}, and its fields' offsets.", body[:-1])


def fingerprint(api: Api) -> str:
    """A hash of the layouts and the methods, on which the jar and the native library must agree."""
    methods = [Method(api, function).java() for function in api.functions]
    return f"0x{zlib.crc32(''.join(layout(api) + methods).encode()):08X}"


def native(api: Api) -> list[str]:
    body = [
        "    /** Stands for the methods and layouts of this jar, which must be those of the native library. */",
        f"    public static final int FINGERPRINT = {fingerprint(api)};",
        "",
        "    /** What the native library throws. */",
        "    private static final Class<?> EXCEPTION = aimcast.AimcastException.class;",
        "",
        "    /** Registers the other methods. {@link aimcast.Aimcast#load} calls it. */",
        "    public static native void bind();",
        "",
        "    /** The native library's {@link #FINGERPRINT}. */",
        "    public static native int fingerprint();",
    ]
    for function in api.functions:
        body += ["", *wrap(Method(api, function).java(), 4)]
    return java_class("Native", "The functions of {@code aimcast.h}. The package's page says how to call them.", body)


def files(api: Api) -> Files:
    comment = "The constants of {@code aimcast.h}, without their prefix."
    return java_structs.files(api) | {
        f"{RAW}/Constants.java": java_class("Constants", comment, [constant(item) for item in api.constants]),
        f"{RAW}/Layout.java": layout(api),
        f"{RAW}/Native.java": native(api),
    }
