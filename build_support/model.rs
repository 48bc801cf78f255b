//! The contents of `aimcast.json`. docs/api-description.md explains each key for those who read the file.

use serde::Serialize;

#[derive(Default, Serialize)]
pub struct Api {
    pub topics: Vec<Topic>,
    pub constants: Vec<Constant>,
    pub aliases: Vec<Alias>,
    pub structs: Vec<Struct>,
    pub functions: Vec<Function>,
}

impl Api {
    pub fn find_struct(&self, name: &str) -> Option<&Struct> {
        self.structs.iter().find(|item| item.about.name == name)
    }

    pub fn find_alias(&self, name: &str) -> Option<&Alias> {
        self.aliases.iter().find(|item| item.about.name == name)
    }

    pub fn find_function(&self, name: &str) -> Option<&Function> {
        self.functions.iter().find(|item| item.about.name == name)
    }
}

#[derive(Serialize)]
pub struct Topic {
    pub title: String,
    /// The names of its declarations, in reading order.
    pub items: Vec<String>,
}

/// What every declaration has.
#[derive(Serialize)]
pub struct About {
    pub name: String,
    pub topic: String,
    pub doc: String,
}

#[derive(Serialize)]
pub struct Constant {
    #[serde(flatten)]
    pub about: About,
    pub r#type: String,
    pub value: serde_json::Number,
}

#[derive(Serialize)]
pub struct Alias {
    #[serde(flatten)]
    pub about: About,
    pub r#type: String,
}

#[derive(Serialize)]
pub struct Struct {
    #[serde(flatten)]
    pub about: About,
    pub may_grow: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub init: Option<String>,
    pub size32: usize,
    pub size64: usize,
    pub fields: Vec<Field>,
}

impl Struct {
    pub fn has_field(&self, name: &str) -> bool {
        self.fields.iter().any(|field| field.variable.name == name)
    }
}

#[derive(Serialize)]
pub struct Field {
    #[serde(flatten)]
    pub variable: Variable,
    pub offset32: usize,
    pub offset64: usize,
    pub doc: String,
}

#[derive(Serialize)]
pub struct Function {
    #[serde(flatten)]
    pub about: About,
    pub returns: String,
    pub parameters: Vec<Variable>,
}

/// A field or a parameter.
#[derive(Clone, Default, Serialize)]
pub struct Variable {
    pub name: String,
    /// The C name of its type, or of what it points to.
    pub r#type: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<Pointer>,
    pub role: Role,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub nullable: bool,
    /// The number of items, where that is fixed and is not 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<usize>,
    /// The variable that holds the number of items.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<String>,
    /// The variable that holds the `sizeof` of an item.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<String>,
    /// The bytes from one item to the next, where the caller chooses them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stride: Option<Stride>,
    /// The `AimcastCount` that says how much of this array was filled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub filled: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pointer {
    Const,
    Mutable,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Value,
    Input,
    Output,
    InOut,
    String,
    Count,
    Size,
}

#[derive(Clone, Serialize)]
pub struct Stride {
    pub field: String,
    pub times: usize,
}
