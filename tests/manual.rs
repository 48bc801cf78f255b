//! The manual is true: its C samples compile, its programs print what they say, its links lead somewhere, and its
//! names are the header's.

use std::fs;
use std::path::PathBuf;

use aimcast_tools::cc;
use serde_json::Value;

/// The README and the pages under docs/, each with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(cc::root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    paths
        .chain([cc::root().join("README.md")])
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn c_samples(text: &str) -> Vec<&str> {
    text.split("```c\n").skip(1).map(|rest| rest.split_once("```").expect("a fence is closed").0).collect()
}

/// The text outside a page's samples.
fn prose(text: &str) -> String {
    text.split("```").step_by(2).collect()
}

/// The anchors that GitHub gives a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let anchor = |line: &str| {
        let title = line.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        title.chars().filter(|&letter| letter.is_alphanumeric() || "-_".contains(letter)).collect()
    };
    prose(text).lines().filter(|line| line.starts_with('#')).map(anchor).collect()
}

/// The entries of one list in the API description, such as `functions`.
fn declarations(list: &str) -> Vec<Value> {
    let api: Value = serde_json::from_str(include_str!("../include/aimcast.json")).unwrap();
    api[list].as_array().unwrap().clone()
}

/// Runs the program that a page's C samples make. It must print the comment after each `printf`, in their order.
#[track_caller]
fn assert_prints_its_comments(page: &str) {
    let program = c_samples(&fs::read_to_string(cc::root().join(page)).unwrap()).concat();
    let source = cc::scratch(&format!("program-{}.c", page.trim_end_matches(".md").replace('/', "-")));
    fs::write(&source, &program).unwrap();
    let printing = program.lines().filter(|line| line.contains(" printf("));
    let promised: Vec<_> = printing.map(|line| line.rsplit_once("// ").expect(line).1).collect();
    assert!(promised.len() >= 2, "{page} promises only {promised:?}");
    let printed = cc::run(&mut cc::program(&source, &cc::root().join("include")));
    assert_eq!(printed.lines().collect::<Vec<_>>(), promised, "{page}");
}

#[test]
fn the_readmes_example_prints_what_its_comments_say() {
    assert_prints_its_comments("README.md");
}

#[test]
fn the_first_program_prints_what_its_comments_say() {
    assert_prints_its_comments("docs/getting-started.md");
}

#[test]
fn the_skinned_arm_prints_what_its_comments_say() {
    assert_prints_its_comments("docs/skinned-characters.md");
}

#[test]
fn every_c_sample_compiles() {
    let mut count = 0;
    for (path, text) in pages() {
        // A page's samples make one file, so that a later one may use an earlier one's types.
        let (samples, source) =
            (c_samples(&text), cc::scratch(&format!("{}.c", path.file_name().unwrap().display())));
        fs::write(&source, format!("#include \"aimcast.h\"\n{}", samples.concat())).unwrap();
        cc::run(cc::compiler(&cc::root().join("include")).arg("-fsyntax-only").arg(source));
        count += samples.len();
    }
    assert!(count > 3, "only {count} samples were found");
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for (path, text) in pages() {
        let prose = prose(&text);
        let links = prose.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.contains("://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor =
                || anchors(&fs::read_to_string(&target).unwrap()).iter().any(|each| each == anchor);
            if !(target.exists() && (anchor.is_empty() || has_anchor())) {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_function_and_constant_that_a_page_names_exists() {
    // Environment variables, the bindings' macros, and the names of two library files.
    const OTHERS: [&str; 8] = [
        "AIMCAST_FREEZE",
        "AIMCAST_FUZZ_SEQUENCES",
        "AIMCAST_SIMD",
        "AIMCAST_TOOLS",
        "AIMCAST_FUNCTION",
        "AIMCAST_NO_TRACE_TYPE_ALIAS",
        "aimcast_native",
        "aimcast_static",
    ];
    let declared = [declarations("functions"), declarations("constants")].concat();
    let names: Vec<_> = declared.iter().map(|each| each["name"].as_str().unwrap()).chain(OTHERS).collect();
    let mut unknown = Vec::new();
    for (path, text) in pages() {
        let prose = prose(&text);
        let words = prose.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
        for word in words.filter(|word| word.starts_with("aimcast_") || word.starts_with("AIMCAST_")) {
            // A word such as `AIMCAST_EVENT_` stands for a family of names.
            if !names.iter().any(|&name| name == word || (word.ends_with('_') && name.starts_with(word))) {
                unknown.push(format!("{}: {word}", path.display()));
            }
        }
    }
    assert!(unknown.is_empty(), "{unknown:#?}");
}

#[test]
fn the_index_of_functions_lists_each_under_its_topic() {
    let page = fs::read_to_string(cc::root().join("docs/functions.md")).unwrap();
    let mut listed = Vec::new();
    for section in page.split("\n## ").skip(1) {
        let (topic, rows) = section.split_once('\n').unwrap();
        let names = rows.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next());
        listed.extend(names.map(|name| (topic, name)));
    }
    let functions = declarations("functions");
    let declared: Vec<_> = functions
        .iter()
        .map(|each| (each["topic"].as_str().unwrap(), each["name"].as_str().unwrap()))
        .collect();
    for function in &declared {
        assert!(listed.contains(function), "docs/functions.md lacks {function:?}");
    }
    assert_eq!(listed, declared, "docs/functions.md has a row too many, or is not in the header's order");
}

#[test]
fn the_manuals_index_links_to_every_page() {
    let index = fs::read_to_string(cc::root().join("docs/README.md")).unwrap();
    for (path, _) in pages() {
        let name = path.file_name().unwrap().to_str().unwrap();
        assert!(name == "README.md" || index.contains(&format!("]({name}")), "docs/README.md lacks {name}");
    }
}

#[test]
fn the_architecture_maps_every_folder_of_the_source_and_no_other() {
    let page = fs::read_to_string(cc::root().join("docs/architecture.md")).unwrap();
    for folder in page.split('`').skip(1).step_by(2).filter(|code| code.ends_with('/')) {
        assert!(cc::root().join(folder).is_dir(), "{folder} does not exist");
    }
    let folders_in =
        |path| fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()).filter(|path| path.is_dir());
    for folder in
        folders_in(cc::root().join("src")).flat_map(folders_in).filter(|path| !path.ends_with("tests"))
    {
        let name = folder.strip_prefix(cc::root()).unwrap().to_str().unwrap().replace('\\', "/");
        assert!(page.contains(&format!("`{name}/`")), "docs/architecture.md does not list {name}/");
    }
}

#[test]
fn the_index_lists_every_script() {
    let index = fs::read_to_string(cc::root().join("scripts/README.md")).unwrap();
    for entry in fs::read_dir(cc::root().join("scripts")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(name == "README.md" || index.contains(&format!("`{name}")), "{name} is not listed");
    }
}
