//! The list of all that has been released, interface.txt. The C compiler writes its entries, and judges them.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::cc;
use crate::header::{Header, name_in};

/// Has the compiler refuse a file in which `condition` is false. C99 has no static assertion.
pub fn holds(condition: &str) -> String {
    format!("(void)sizeof(char[({condition}) ? 1 : -1]);")
}

/// Compiles statements against the header in `include`. An error quotes the line, with its label.
pub fn compile(
    name: &str,
    include: &Path,
    options: &[&str],
    checks: &[(String, String)],
) -> Result<(), String> {
    let lines: String = checks.iter().map(|(label, code)| format!("    {{ {code} }} // {label}\n")).collect();
    let source = cc::scratch(&format!("{name}.c"));
    fs::write(&source, format!("#include <aimcast.h>\nvoid check(void) {{\n{lines}}}\n")).unwrap();
    let output = cc::compiler(include).args(options).arg("-fsyntax-only").arg(source).output().unwrap();
    if output.status.success() { Ok(()) } else { Err(String::from_utf8_lossy(&output.stderr).into()) }
}

/// The entries that describe the header in `include`. `name` is for scratch files.
pub fn entries(name: &str, include: &Path) -> Vec<String> {
    let header = Header::read(include);
    let number = |before: String, value: String, after: &str| {
        format!("printf(\"{before} %llu{after}\\n\", (unsigned long long)({value}));\n")
    };
    let mut code = String::new();
    for constant in &header.constants {
        code += &number(format!("constant {constant}"), constant.clone(), "");
    }
    for (name, base) in &header.typedefs {
        code += &format!("puts(\"type {name} {base}\");\n");
    }
    for item in &header.structs {
        let (name, kind) = (&item.name, if item.may_grow { "growable" } else { "fixed" });
        code += &number(format!("{kind} {name}"), format!("sizeof({name})"), "");
        for field in &item.fields {
            let offset = format!("offsetof({name}, {})", name_in(field));
            code += &number(format!("field {name}"), offset, &format!(" {field}"));
        }
    }
    for (_, prototype) in &header.functions {
        code += &format!("puts(\"function {prototype}\");\n");
    }
    let (source, program) = (cc::scratch(&format!("{name}.c")), cc::scratch(name));
    fs::write(&source, format!("#include <stdio.h>\n#include <aimcast.h>\nint main(void) {{\n{code}}}\n"))
        .unwrap();
    cc::run(cc::compiler(include).arg(source).arg("-o").arg(&program));
    cc::run(&mut Command::new(program)).lines().map(String::from).collect()
}

/// C that compiles only against a header that keeps the entry's promise.
fn promise(entry: &str) -> String {
    let (kind, rest) = entry.split_once(' ').unwrap_or_else(|| panic!("not an entry: {entry}"));
    let (name, value) = rest.split_once(' ').unwrap_or_else(|| panic!("not an entry: {entry}"));
    match (kind, name) {
        ("constant", "AIMCAST_VERSION") => holds(&format!("{name} >= {value}")),
        ("constant", "AIMCAST_UPDATE_ALL") => holds(&format!("({name} & {value}) == {value}")),
        ("constant", _) => holds(&format!("{name} == {value}")),
        ("fixed", _) => holds(&format!("sizeof({name}) == {value}")),
        ("growable", _) => holds(&format!("sizeof({name}) >= {value}")),
        // Only pointers to the same type can be compared.
        ("type", _) => format!("(void)sizeof(({name} *)0 == ({value} *)0);"),
        ("field", _) => {
            let (offset, declaration) = value.split_once(' ').unwrap();
            let field = name_in(declaration);
            let place = holds(&format!("offsetof({name}, {field}) == {offset}"));
            format!("typedef {declaration}; (void)sizeof(&(({name} *)0)->{field} == ({field} *)0); {place}")
        }
        // The name must be declared already, and a second declaration must agree with the first.
        ("function", _) => format!("(void){}; {rest};", name_in(rest)),
        _ => panic!("not an entry: {entry}"),
    }
}

/// Whether the header in `include` keeps every promise of `entries`.
pub fn judge(name: &str, include: &Path, entries: &[String]) -> Result<(), String> {
    let checks: Vec<_> = entries.iter().map(|entry| (entry.clone(), promise(entry))).collect();
    compile(name, include, &[], &checks)
}

/// The entries of the header in `include` that `listed` lacks, or the compiler's words if it breaks one that is listed.
pub fn additions(name: &str, include: &Path, listed: &[String]) -> Result<Vec<String>, String> {
    judge(name, include, listed)?;
    Ok(entries(name, include).into_iter().filter(|entry| !listed.contains(entry)).collect())
}
