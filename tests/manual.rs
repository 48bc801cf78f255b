//! The manual is true: its C samples compile, the README's prints what it says, and its links lead somewhere.

use std::fs;
use std::path::PathBuf;

use aimcast_tools::cc;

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

#[test]
fn the_readmes_example_prints_what_its_comments_say() {
    let readme = fs::read_to_string(cc::root().join("README.md")).unwrap();
    let (sample, source) = (c_samples(&readme)[0], cc::scratch("readme.c"));
    fs::write(&source, sample).unwrap();
    let printing = sample.lines().filter(|line| line.contains("printf("));
    let promised: Vec<_> = printing.map(|line| line.rsplit_once("// ").unwrap().1).collect();
    assert_eq!(promised.len(), 2);
    assert_eq!(
        cc::run(&mut cc::program(&source, &cc::root().join("include"))).lines().collect::<Vec<_>>(),
        promised
    );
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
fn every_link_to_a_file_leads_to_one() {
    for (path, text) in pages() {
        let prose = text.split("```").step_by(2).collect::<String>();
        for link in prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(
                link.contains("://") || path.with_file_name(link).exists() || link.is_empty(),
                "{}: {link}",
                path.display()
            );
        }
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
