//! The list of all that has been released, interface.txt. Its entries come from the API's description, and the C
//! compiler judges them against a header.

use std::fs;
use std::path::Path;

use crate::cc;
use crate::description::{Api, Variable};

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

/// The name that a declaration such as `double matrix[16]` or a prototype declares.
pub fn name_in(declaration: &str) -> &str {
    let before_suffix = declaration.split(['[', '(']).next().unwrap();
    before_suffix.rsplit([' ', '*']).next().unwrap()
}

/// The entries for all that `api` describes, with the layouts of 64-bit targets.
pub fn entries(api: &Api) -> Vec<String> {
    let mut entries = Vec::new();
    entries.extend(api.constants.iter().map(|item| format!("constant {} {}", item.name, item.value)));
    entries.extend(api.aliases.iter().map(|item| format!("type {} {}", item.name, item.r#type)));
    for item in &api.structs {
        let (name, kind) = (&item.name, if item.may_grow { "growable" } else { "fixed" });
        entries.push(format!("{kind} {name} {}", item.size64));
        entries.extend(
            item.fields.iter().map(|each| format!("field {name} {} {}", each.offset64, each.declaration())),
        );
    }
    for item in &api.functions {
        let types: Vec<_> = item.parameters.iter().map(Variable::c_type).collect();
        let types = if types.is_empty() { "void".into() } else { types.join(", ") };
        entries.push(format!("function {} {}({types})", item.returns, item.name));
    }
    entries
}

/// Every entry of interface.txt.
pub fn listed() -> Vec<String> {
    include_str!("interface.txt").lines().map(String::from).collect()
}

/// The entries of release `version` and of those before it. Each release's start with its `AIMCAST_VERSION`.
pub fn released(version: u32) -> Vec<String> {
    let (listed, start) = (listed(), |version| format!("constant AIMCAST_VERSION {version}"));
    assert!(listed.contains(&start(version)), "interface.txt lacks release {version}: run scripts/freeze");
    listed.into_iter().take_while(|entry| *entry != start(version + 1)).collect()
}

/// The name of the constant, type, struct, field or function that an entry is about.
pub fn subject(entry: &str) -> &str {
    match entry.split(' ').next() {
        Some("field" | "function") => name_in(entry),
        _ => entry.split(' ').nth(1).unwrap(),
    }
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

/// The entries of `api` that `listed` lacks.
pub fn additions(api: &Api, listed: &[String]) -> Vec<String> {
    entries(api).into_iter().filter(|entry| !listed.contains(entry)).collect()
}
