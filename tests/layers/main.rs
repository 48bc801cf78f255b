//! The source keeps to its layers: the table in docs/architecture.md, and no import cycle through any folder.

mod imports;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs;
use std::path::Path;

use imports::{Crate, ItemPath};

/// For each module, the siblings that it or its descendants import, each with one import as the example.
type Graph = BTreeMap<ItemPath, BTreeMap<ItemPath, String>>;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn sibling_imports(modules: &Crate) -> Graph {
    let mut graph = Graph::new();
    for (from, module) in &modules.0 {
        for import in &module.imports {
            let to = modules.resolve(import);
            if let Some(depth) = from.iter().zip(&to).position(|(a, b)| a != b) {
                let example = format!("{} uses {}", from.join("/"), import.join("::"));
                graph.entry(from[..=depth].to_vec()).or_default().insert(to[..=depth].to_vec(), example);
            }
        }
    }
    graph
}

/// The imports along the shortest cycle through `start`, by breadth-first search.
fn shortest_cycle(graph: &Graph, start: &ItemPath) -> Option<String> {
    let (mut queue, mut visited) = (VecDeque::from([(start, Vec::new())]), BTreeSet::new());
    while let Some((from, trail)) = queue.pop_front() {
        for (to, example) in graph.get(from).into_iter().flatten() {
            let trail = [&trail[..], &[example.as_str()]].concat();
            if to == start {
                return Some(trail.join("; "));
            }
            if visited.insert(to) {
                queue.push_back((to, trail));
            }
        }
    }
    None
}

fn folder_cycles(modules: &Crate) -> Vec<String> {
    let graph = sibling_imports(modules);
    let folders = modules.0.iter().filter(|(_, module)| module.is_folder);
    folders.filter_map(|(path, _)| shortest_cycle(&graph, path)).collect()
}

#[test]
fn a_module_uses_only_those_above_it_in_the_architecture() {
    let page = fs::read_to_string(root().join("docs/architecture.md")).unwrap();
    let table = page.split("\n## ").find(|section| section.starts_with("Layers")).unwrap();
    let rows: Vec<_> = table.lines().filter_map(|line| line.strip_prefix("| ")?.split(" |").next()).collect();
    let layer = |module: &str| {
        let row = rows.iter().position(|row| row.contains(&format!("`{module}`")));
        row.unwrap_or_else(|| panic!("{module} is not in the table"))
    };
    let graph = sibling_imports(&Crate::read(&root().join("src")));
    let top_level: Vec<_> = graph.iter().filter(|(from, _)| from.len() == 1).collect();
    assert!(top_level.len() > 8, "only {} modules import others", top_level.len());
    for (from, imports) in top_level {
        imports.iter().for_each(|(to, example)| assert!(layer(&to[0]) < layer(&from[0]), "{example}"));
    }
}

#[test]
fn no_folder_imports_a_module_that_imports_it() {
    let cycles = folder_cycles(&Crate::read(&root().join("src")));
    assert!(cycles.is_empty(), "import cycles:\n{}", cycles.join("\n"));
}

#[test]
fn a_cycle_is_found_through_groups_and_re_exports() {
    let mut modules = Crate::default();
    let mut add = |path: &str, is_folder, source| {
        modules.add(&Vec::from_iter(path.split_terminator('/').map(String::from)), is_folder, source);
    };
    add("", true, "");
    add("top", true, "pub use left::*;");
    add("top/left", true, "pub use leaf::Leaf;");
    add("top/left/leaf", false, "use crate::top::{right::{self, Right as R,}};\npub struct Leaf;");
    add("top/right", false, "pub struct Right(super::Leaf);");
    assert_eq!(folder_cycles(&modules), ["top/left/leaf uses top::right::Right; top/right uses top::Leaf"]);
}
