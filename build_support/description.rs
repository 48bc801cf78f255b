//! Describes the API from cbindgen's parsed declarations, and refuses what the bindings could not express.

use std::collections::BTreeSet;

use cbindgen::ir::{self, ConstExpr, Documentation, ItemContainer, Literal, Type};
use cbindgen::{Bindings, Config};

use super::model::{About, Alias, Api, Constant, Field, Function, Pointer, Struct, Topic, Variable};
use super::{Result, layout, roles, topics};

pub fn describe(bindings: &Bindings, topics: &[topics::Topic], growable: &BTreeSet<String>) -> Result<Api> {
    let mut api = Api::default();
    for topic in topics {
        let mut items = Vec::new();
        for name in topic.modules.iter().flat_map(|module| &module.items) {
            let about = |doc: &Documentation| About {
                name: name.clone(),
                topic: topic.title.clone(),
                doc: text(doc),
            };
            let is_declared = add(&mut api, bindings, name, about, growable.contains(name));
            if is_declared.map_err(|error| format!("{name}: {error}"))? {
                items.push(name.clone());
            }
        }
        api.topics.push(Topic { title: topic.title.clone(), items });
    }
    let declared = bindings.constants.iter().map(|item| item.path.name());
    let declared = declared.chain(bindings.functions.iter().map(|item| item.path.name()));
    let mut declared = declared.chain(bindings.items.iter().map(|item| item.deref().name()));
    if let Some(name) =
        declared.find(|&name| !api.topics.iter().flat_map(|t| &t.items).any(|item| item == name))
    {
        return Err(format!(
            "{name} is public in src/ffi, but is no constant, struct, alias or export of aimcast's"
        )
        .into());
    }
    layout::assign(&mut api)?;
    roles::assign(&mut api)?;
    Ok(api)
}

/// Returns false for a type that no export uses, which cbindgen leaves out.
fn add(
    api: &mut Api,
    bindings: &Bindings,
    name: &str,
    about: impl Fn(&Documentation) -> About,
    may_grow: bool,
) -> Result<bool> {
    let config = &bindings.config;
    if let Some(item) = bindings.constants.iter().find(|item| item.path.name() == name) {
        let (r#type, value) = (type_name(&item.ty, config)?, number(&item.value)?);
        api.constants.push(Constant { about: about(&item.documentation), r#type, value });
    } else if let Some(item) = bindings.functions.iter().find(|item| item.path.name() == name) {
        let parameter =
            |each: &ir::FunctionArgument| variable(each.name.as_deref().unwrap_or("_"), &each.ty, config);
        let parameters = item.args.iter().map(parameter).collect::<Result<_>>()?;
        let returns = type_name(&item.ret, config)?;
        api.functions.push(Function { about: about(&item.documentation), returns, parameters });
    } else {
        match bindings.items.iter().find(|item| item.deref().name() == name) {
            Some(ItemContainer::Typedef(item)) => {
                let r#type = type_name(&item.aliased, config)?;
                api.aliases.push(Alias { about: about(&item.documentation), r#type });
            }
            Some(ItemContainer::Struct(item)) => {
                let fields = item.fields.iter().map(|each| field(each, config)).collect::<Result<_>>()?;
                let about = about(&item.documentation);
                api.structs.push(Struct { about, may_grow, init: None, size32: 0, size64: 0, fields });
            }
            Some(_) => return Err("a struct must be #[repr(C)]".into()),
            None if name.starts_with("Aimcast") => return Ok(false),
            None => {
                return Err(
                    "cbindgen skipped it: it must be a literal, or an extern \"C\" no_mangle function".into(),
                );
            }
        }
    }
    Ok(true)
}

fn text(doc: &Documentation) -> String {
    let lines: Vec<_> = doc.doc_comment.iter().map(|line| line.strip_prefix(' ').unwrap_or(line)).collect();
    lines.join("\n")
}

fn number(value: &Literal) -> Result<serde_json::Number> {
    let Literal::Expr(digits) = value else { return Err("a constant must be a plain literal".into()) };
    Ok(digits.trim_end_matches(['U', 'L', 'u', 'l']).parse()?)
}

fn field(field: &ir::Field, config: &Config) -> Result<Field> {
    let variable = variable(&field.name, &field.ty, config)?;
    Ok(Field { variable, offset32: 0, offset64: 0, doc: text(&field.documentation) })
}

fn variable(name: &str, declared: &Type, config: &Config) -> Result<Variable> {
    let (item, pointer, length) = match declared {
        Type::Ptr { ty, is_const: true, .. } => (&**ty, Some(Pointer::Const), None),
        Type::Ptr { ty, .. } => (&**ty, Some(Pointer::Mutable), None),
        Type::Array(ty, ConstExpr::Value(length)) => (&**ty, None, Some(length.parse()?)),
        Type::Array(..) => return Err(format!("the length of {name} must be a plain literal").into()),
        _ => (declared, None, None),
    };
    Ok(Variable {
        name: name.into(),
        r#type: type_name(item, config)?,
        pointer,
        length,
        ..Variable::default()
    })
}

fn type_name(declared: &Type, config: &Config) -> Result<String> {
    match declared {
        Type::Primitive(primitive) => Ok(primitive.to_repr_c(config).into()),
        Type::Path(path) => Ok(path.name().into()),
        _ => Err("callbacks, nested pointers and nested arrays are not allowed".into()),
    }
}
