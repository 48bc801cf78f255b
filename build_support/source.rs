//! Reads the two facts that cbindgen does not keep: which module declares each item, and which structs may grow.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use syn::{Attribute, Expr, ExprLit, Item, ItemImpl, Lit, Meta, Type, Visibility};

use super::Result;

#[derive(Default)]
pub struct Source {
    /// The modules that declare part of the C interface.
    pub modules: Vec<Module>,
    /// The structs that implement `Growable`.
    pub growable: BTreeSet<String>,
}

pub struct Module {
    /// The path below `src/ffi`, such as `queries/cast`.
    pub path: String,
    /// The first sentence of the module's comment, without its full stop.
    pub summary: String,
    /// The names of its public constants, types and exports, in the order of the source.
    pub items: Vec<String>,
}

pub fn read(root: &Path) -> Result<Source> {
    let mut source = Source::default();
    source.visit(root, "")?;
    Ok(source)
}

impl Source {
    fn visit(&mut self, file: &Path, path: &str) -> Result<()> {
        let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
        let syntax = syn::parse_file(&text)?;
        let items: Vec<_> = syntax.items.iter().filter_map(exported_name).collect();
        if !items.is_empty() {
            let summary = first_sentence(&syntax.attrs).unwrap_or_else(|| path.into());
            self.modules.push(Module { path: path.into(), summary, items });
        }
        let folder = if file.ends_with("mod.rs") { file.with_file_name("") } else { file.with_extension("") };
        for item in &syntax.items {
            match item {
                Item::Impl(block) => self.growable.extend(growable_type(block)),
                Item::Mod(child) if child.content.is_none() => {
                    let name = child.ident.to_string();
                    let flat = folder.join(format!("{name}.rs"));
                    let file = if flat.exists() { flat } else { folder.join(&name).join("mod.rs") };
                    self.visit(&file, format!("{path}/{name}").trim_start_matches('/'))?;
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn exported_name(item: &Item) -> Option<String> {
    let (visibility, name) = match item {
        Item::Const(item) => (&item.vis, &item.ident),
        Item::Type(item) => (&item.vis, &item.ident),
        Item::Struct(item) => (&item.vis, &item.ident),
        Item::Fn(item) => (&item.vis, &item.sig.ident),
        _ => return None,
    };
    let name = name.to_string();
    (matches!(visibility, Visibility::Public(_)) && name.to_lowercase().starts_with("aimcast"))
        .then_some(name)
}

/// The `X` of `impl Growable for X`.
fn growable_type(block: &ItemImpl) -> Option<String> {
    let (_, implemented, _) = block.trait_.as_ref()?;
    let Type::Path(target) = &*block.self_ty else { return None };
    let name = &target.path.segments.last()?.ident;
    (implemented.segments.last()?.ident == "Growable").then(|| name.to_string())
}

fn first_sentence(attributes: &[Attribute]) -> Option<String> {
    let lines = attributes.iter().filter_map(|attribute| match &attribute.meta {
        Meta::NameValue(pair) => match &pair.value {
            Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
            _ => None,
        },
        _ => None,
    });
    let comment = lines.collect::<String>() + " ";
    comment.split_once(". ").map(|(sentence, _)| sentence.trim().into())
}
