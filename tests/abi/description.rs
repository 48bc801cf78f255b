//! The parts of include/aimcast.json that these tests use.

use serde_json::Value;

pub struct Api {
    pub constants: Vec<Constant>,
    pub aliases: Vec<Variable>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
}

pub struct Constant {
    pub name: String,
    pub value: String,
}

pub struct Struct {
    pub name: String,
    pub may_grow: bool,
    /// The name of its `_init` function, or empty.
    pub init: String,
    pub size32: u64,
    pub size64: u64,
    pub fields: Vec<Variable>,
}

pub struct Function {
    pub name: String,
    pub returns: String,
    pub parameters: Vec<Variable>,
}

/// A field, a parameter or an alias. A key that the description leaves out is empty or zero.
pub struct Variable {
    pub name: String,
    pub r#type: String,
    pub pointer: String,
    pub role: String,
    pub nullable: bool,
    pub length: u64,
    pub count: String,
    pub size: String,
    pub offset32: u64,
    pub offset64: u64,
}

fn text(item: &Value, key: &str) -> String {
    item[key].as_str().unwrap_or_default().into()
}

fn number(item: &Value, key: &str) -> u64 {
    item[key].as_u64().unwrap_or_default()
}

fn list<T>(item: &Value, key: &str, read: fn(&Value) -> T) -> Vec<T> {
    item[key].as_array().unwrap().iter().map(read).collect()
}

impl Api {
    pub fn load() -> Self {
        let api: Value = serde_json::from_str(include_str!("../../include/aimcast.json")).unwrap();
        Self {
            constants: list(&api, "constants", |item| Constant {
                name: text(item, "name"),
                value: item["value"].to_string(),
            }),
            aliases: list(&api, "aliases", Variable::read),
            structs: list(&api, "structs", |item| Struct {
                name: text(item, "name"),
                may_grow: item["may_grow"] == true,
                init: text(item, "init"),
                size32: number(item, "size32"),
                size64: number(item, "size64"),
                fields: list(item, "fields", Variable::read),
            }),
            functions: list(&api, "functions", |item| Function {
                name: text(item, "name"),
                returns: text(item, "returns"),
                parameters: list(item, "parameters", Variable::read),
            }),
        }
    }

    pub fn find_struct(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|item| item.name == name)
    }
}

impl Variable {
    fn read(item: &Value) -> Self {
        Self {
            name: text(item, "name"),
            r#type: text(item, "type"),
            pointer: text(item, "pointer"),
            role: text(item, "role"),
            nullable: item["nullable"] == true,
            length: number(item, "length"),
            count: text(item, "count"),
            size: text(item, "size"),
            offset32: number(item, "offset32"),
            offset64: number(item, "offset64"),
        }
    }

    pub fn is_pointer(&self) -> bool {
        !self.pointer.is_empty()
    }

    /// Such as `const AimcastBox *`.
    pub fn c_type(&self) -> String {
        match self.pointer.as_str() {
            "const" => format!("const {} *", self.r#type),
            "mutable" => format!("{} *", self.r#type),
            _ => self.r#type.clone(),
        }
    }

    /// Such as `const AimcastBox *boxes` or `double matrix[16]`.
    pub fn declaration(&self) -> String {
        match (self.is_pointer(), self.length) {
            (true, _) => format!("{}{}", self.c_type(), self.name),
            (false, 0) => format!("{} {}", self.r#type, self.name),
            (false, length) => format!("{} {}[{length}]", self.r#type, self.name),
        }
    }
}
