//! Reads which modules each file of a source tree imports, following re-exports to where a name is defined.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// The names from the crate's root to a module or an item.
pub type ItemPath = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub is_folder: bool,
    /// What the module's `use` declarations and qualified paths name. A glob ends with `*`.
    pub imports: Vec<ItemPath>,
    definitions: Vec<String>,
}

/// Every module but the tests, by its path.
#[derive(Default)]
pub struct Crate(pub BTreeMap<ItemPath, Module>);

impl Crate {
    pub fn read(root: &Path) -> Self {
        let mut modules = Self::default();
        modules.read_folder(root, &[]);
        modules
    }

    fn read_folder(&mut self, folder: &Path, here: &[String]) {
        for file in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = file.file_stem().unwrap().to_str().unwrap();
            let child = [here, &[name.into()]].concat();
            match name {
                "tests" => {}
                "lib" | "mod" => self.add(here, true, &fs::read_to_string(&file).unwrap()),
                _ if file.is_dir() => self.read_folder(&file, &child),
                _ => self.add(&child, false, &fs::read_to_string(&file).unwrap()),
            }
        }
    }

    pub fn add(&mut self, here: &[String], is_folder: bool, source: &str) {
        let tokens = tokens(source.split("#[cfg(test)]\nmod tests {").next().unwrap());
        let mut module = Module { is_folder, ..Module::default() };
        let mut rest = &tokens[..];
        while let [first, second, ..] = rest {
            match (*first, *second) {
                ("use", _) => rest = use_tree(&rest[1..], here.to_vec(), &mut module.imports),
                ("crate" | "super", "::") => rest = use_tree(rest, here.to_vec(), &mut module.imports),
                (keyword, name) => {
                    if ["struct", "enum", "fn", "const", "static", "type", "trait"].contains(&keyword) {
                        module.definitions.push(name.into());
                    }
                    rest = &rest[1..];
                }
            }
        }
        self.0.insert(here.to_vec(), module);
    }

    /// The module that an import leads to. A name that cannot be traced belongs to the last module in its path.
    pub fn resolve(&self, import: &[String]) -> ItemPath {
        let depth = (0..=import.len()).rfind(|&depth| self.0.contains_key(&import[..depth])).unwrap();
        let (module, rest) = import.split_at(depth);
        rest.first().and_then(|name| self.origin(module, name, 0)).unwrap_or(module.to_vec())
    }

    /// The module that defines the `name` that is visible in `path`.
    fn origin(&self, path: &[String], name: &String, hops: usize) -> Option<ItemPath> {
        const MOST_HOPS: usize = 4;
        let (module, child) = (self.0.get(path)?, [path, std::slice::from_ref(name)].concat());
        if self.0.contains_key(&child) {
            return Some(child);
        }
        if module.definitions.contains(name) {
            return Some(path.to_vec());
        }
        let imports = module.imports.iter().filter_map(|import| import.split_last());
        imports
            .filter(|&(last, _)| hops < MOST_HOPS && (last == name || last == "*"))
            .find_map(|(_, source)| self.origin(source, name, hops + 1))
    }
}

/// Splits source into words, `::` and single characters, without its comments.
fn tokens(source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    for line in source.lines() {
        let mut rest = line.split("//").next().unwrap().trim_start();
        while let Some(first) = rest.chars().next() {
            let word = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
            let (token, after) =
                rest.split_at(if rest.starts_with("::") { 2 } else { word.max(first.len_utf8()) });
            tokens.push(token);
            rest = after.trim_start();
        }
    }
    tokens
}

/// Expands a tree such as `super::{a, b::*}` from `path` into `imports`, and returns the tokens after it.
fn use_tree<'a>(mut rest: &'a [&'a str], mut path: ItemPath, imports: &mut Vec<ItemPath>) -> &'a [&'a str] {
    loop {
        match rest[0] {
            "{" => {
                while rest[0] != "}" && rest[1] != "}" {
                    rest = use_tree(&rest[1..], path.clone(), imports);
                }
                return &rest[if rest[0] == "}" { 1 } else { 2 }..];
            }
            "crate" => path.clear(),
            "super" => drop(path.pop()),
            "self" => {}
            name => path.push(name.into()),
        }
        match rest {
            [_, "::", after @ ..] => rest = after,
            [_, "as", _, after @ ..] | [_, after @ ..] => {
                imports.push(path);
                return after;
            }
            [] => unreachable!(),
        }
    }
}
