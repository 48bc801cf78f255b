"""The Rust half of Java's raw layer: an entry point for each export, and the checks on each struct's pointers."""

from api import NOTICE, Api, Files, Struct
from java import fingerprint
from java_methods import SCALARS, Method
from text import wrap


def link(struct: Struct) -> list[str]:
    """Sizes are overwritten, so that the library reads the very bytes that were checked and no defaults in their place."""
    body = []
    for field in struct.fields:
        if field.name == "struct_size":
            body.append("pin_size::<Self>(&mut self.struct_size);")
        if not field.pointer:
            continue
        if field.size:
            body.append(f"self.{field.size} = size_of::<{field.type}>();")
        items = f"&mut self.{field.name}, " + (f"self.{field.count}" if field.count else str(field.length or 1))
        if field.stride:
            body.append(f"let stride = (self.{field.stride['field']} as usize).saturating_mul({field.stride['times']});")
            body.append(f'array.strided({items}, stride, "{field.name}")?;')
        else:
            body.append(f'array.items({items}, "{field.name}")?;')
    head = [f"impl Link for {struct.name} {{", "    #[inline]", "    fn link(&mut self, array: Copied) -> Result<()> {"]
    return [*head, *(f"        {line}" for line in [*body, "Ok(())"]), "    }", "}"]


def files(api: Api) -> Files:
    lines = [f"//! One entry point for each export. {NOTICE}", ""]
    lines += ["use super::call::{counted, entry};", "use super::env::Array;"]
    lines += ["use super::link::{Copied, Link, flat, pin_size};", "use super::register::{bind, methods};"]
    lines += ["use crate::base::error::Result;", "use crate::ffi::*;", ""]

    flat = [rust for name, (_, rust, _) in SCALARS.items() if name != "char"]
    flat += [name for name in api.structs if "*" not in api.leaves(name)]
    lines += wrap(f"flat! {{ {', '.join(flat)} }}", 0)
    for struct in api.structs.values():
        if any(field.pointer for field in struct.fields):
            lines += ["", *link(struct)]

    # The layouts are those of 64-bit targets, so no other may match.
    matched = f"if size_of::<usize>() == 8 {{ {fingerprint(api)} }} else {{ 0 }}"
    lines += ["", f"entry! {{ fingerprint(call) -> u32 {{ (AIMCAST_OK, {matched}) }} }}", ""]
    for function in api.functions:
        signature, *statements = Method(api, function).rust()
        lines += wrap(f"entry! {{ {signature} {{", 0)
        lines += [line for statement in statements for line in wrap(statement, 4)] + ["} }"]

    methods = [Method(api, function) for function in api.functions]
    # The JVM registers these in order, up to the first that a jar of another release lacks.
    lines += ["", "methods! {", '    fingerprint: c"()I",', '    bind: c"()V",']
    lines += [*(f'    {method.name}: c"{method.descriptor()}",' for method in methods), "}"]
    return {"src/jni/entries.rs": lines}
