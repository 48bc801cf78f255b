//! Reads the declarations of a header, in the regular form that cbindgen writes.

use std::path::Path;

pub struct Header {
    pub constants: Vec<String>,
    /// Each name, and the type that it stands for.
    pub typedefs: Vec<(String, String)>,
    pub structs: Vec<Struct>,
    /// Each name, and its prototype with no names of parameters.
    pub functions: Vec<(String, String)>,
}

pub struct Struct {
    pub name: String,
    pub may_grow: bool,
    /// Declarations, such as `double matrix[16]`.
    pub fields: Vec<String>,
}

/// The name that a declaration declares.
pub fn name_in(declaration: &str) -> &str {
    let before_suffix = declaration.split(['[', '(']).next().unwrap();
    before_suffix.rsplit([' ', '*']).next().unwrap()
}

fn type_in(declaration: &str) -> &str {
    declaration.strip_suffix(name_in(declaration)).unwrap().trim()
}

impl Header {
    /// Reads the aimcast.h in `folder`. A line that it does not understand is a panic, so nothing is missed.
    pub fn read(folder: &Path) -> Self {
        let text = std::fs::read_to_string(folder.join("aimcast.h")).unwrap();
        let mut header = Self { constants: vec![], typedefs: vec![], structs: vec![], functions: vec![] };
        // A blank line ends each declaration, with its comment.
        for paragraph in text.split("\n\n") {
            let (comments, code): (Vec<_>, Vec<_>) =
                paragraph.lines().map(str::trim).partition(|line| line.starts_with("//"));
            let comment = comments.join(" ").replace("// ", "");
            header.declare(&code.join(" ").replace("struct Aimcast", "Aimcast"), &comment);
        }
        header
    }

    fn declare(&mut self, code: &str, comment: &str) {
        if let Some(definition) = code.strip_prefix("#define ") {
            self.constants.push(definition.split(' ').next().unwrap().into());
        } else if let Some((start, rest)) =
            code.strip_prefix("typedef ").and_then(|code| code.split_once(" {"))
        {
            let fields = rest.split_once('}').unwrap().0.trim().split_terminator(';');
            self.structs.push(Struct {
                name: start.into(),
                may_grow: !comment.contains("never grows"),
                fields: fields.map(|field| field.trim().into()).collect(),
            });
        } else if let Some(declaration) =
            code.strip_prefix("typedef ").and_then(|code| code.strip_suffix(';'))
        {
            self.typedefs.push((name_in(declaration).into(), type_in(declaration).into()));
        } else if let Some((start, parameters)) =
            code.strip_suffix(");").and_then(|code| code.split_once('('))
        {
            let types: Vec<_> =
                parameters.split(", ").map(|p| if p == "void" { p } else { type_in(p) }).collect();
            self.functions.push((name_in(start).into(), format!("{start}({})", types.join(", "))));
        } else {
            let is_frame = ["#if", "#include", "#endif"].iter().any(|start| code.starts_with(start));
            assert!(code.is_empty() || is_frame, "cannot read this part of the header: {code}");
        }
    }
}
