//! The manual is true: its C samples run and do what they say, its links lead somewhere, and its names are the
//! header's.

use std::fs;
use std::path::{Path, PathBuf};

use aimcast_tools::cc;
use serde_json::Value;

/// The Markdown files at any depth of `folder`, each with its text. What builds and installs write is left out.
fn markdown_in(folder: &Path) -> Vec<(PathBuf, String)> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let (name, path) = (entry.file_name().into_string().unwrap(), entry.path());
        let is_output =
            name.starts_with('.') || ["target", "dist", "build", "node_modules"].contains(&&*name);
        if entry.file_type().unwrap().is_dir() && !is_output {
            files.extend(markdown_in(&path));
        } else if name.ends_with(".md") {
            files.push((path.clone(), fs::read_to_string(path).unwrap()));
        }
    }
    files
}

/// The README and the pages under docs/.
fn pages() -> Vec<(PathBuf, String)> {
    let readme = cc::root().join("README.md");
    let mut pages = markdown_in(&cc::root().join("docs"));
    pages.push((readme.clone(), fs::read_to_string(readme).unwrap()));
    pages
}

/// A page's samples in one language, joined, so that a later one may use an earlier one's names.
fn samples(text: &str, language: &str) -> String {
    let fence = format!("```{language}\n");
    text.split(&fence).skip(1).map(|rest| rest.split_once("```").expect("a fence is closed").0).collect()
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

/// The name and the C samples of each page that has some.
fn c_samples() -> impl Iterator<Item = (String, String)> {
    let named = |(path, text): (PathBuf, String)| {
        (path.file_stem().unwrap().display().to_string(), samples(&text, "c"))
    };
    pages().into_iter().map(named).filter(|(_, code)| !code.is_empty())
}

fn has_main(code: &str) -> bool {
    code.contains("int main(")
}

/// Builds and runs a page's program, and returns what it printed.
fn run(page: &str, program: &str) -> String {
    let source = cc::scratch(&format!("manual-{page}.c"));
    let check = cc::root().join("examples/check.h");
    fs::write(&source, program.replace("\"check.h\"", &format!("{check:?}"))).unwrap();
    cc::run(&mut cc::program(&source, &cc::root().join("include")))
}

/// Makes every function static, so that the compiler refuses a program that never calls one of them.
fn with_static_functions(code: &str) -> String {
    let starts_a_function = |line: &str| {
        let is_other = ["static ", "typedef ", "enum "].iter().any(|keyword| line.starts_with(keyword));
        line.starts_with(char::is_alphabetic) && line.contains('(') && !is_other
    };
    code.lines().flat_map(|line| [if starts_a_function(line) { "static " } else { "" }, line, "\n"]).collect()
}

#[test]
fn every_program_prints_the_comment_after_each_printf() {
    let programs: Vec<_> = c_samples().filter(|(_, code)| has_main(code)).collect();
    assert!(programs.len() >= 9, "the README, the first steps and seven guides each have a program");
    for (page, program) in programs {
        let printing = program.lines().filter(|line| line.contains(" printf("));
        let promised: Vec<_> = printing.map(|line| line.rsplit_once("// ").expect(line).1).collect();
        assert!(promised.len() >= 2, "{page} promises only {promised:?}");
        assert_eq!(run(&page, &program).lines().collect::<Vec<_>>(), promised, "{page}");
    }
}

#[test]
fn every_other_c_sample_is_called_and_does_what_its_page_says() {
    let folder = cc::root().join("tests/manual");
    let mut count = 0;
    for (page, code) in c_samples().filter(|(_, code)| !has_main(code)) {
        let (scene, caller) = (folder.join("scene.h"), folder.join(format!("{page}.c")));
        assert!(caller.exists(), "the samples of {page}.md need a caller in {}", caller.display());
        let code = with_static_functions(&code);
        run(&page, &format!("#include \"aimcast.h\"\n{code}#include {scene:?}\n#include {caller:?}\n"));
        count += 1;
    }
    let files = fs::read_dir(folder).unwrap().count();
    assert_eq!(count + 1, files, "tests/manual holds scene.h, and one caller for each page");
}

#[test]
fn the_api_descriptions_sample_is_one_of_its_functions() {
    let page = fs::read_to_string(cc::root().join("docs/api-description.md")).unwrap();
    let sample: Value = serde_json::from_str(&samples(&page, "json")).unwrap();
    let described = declarations("functions").into_iter().find(|each| each["name"] == sample["name"]);
    assert_eq!(Some(sample), described);
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for (path, text) in markdown_in(cc::root()) {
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
