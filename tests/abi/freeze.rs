//! Today's header keeps every promise that a release has made.

use std::fs;
use std::path::PathBuf;

use crate::header::{Header, name_in};
use crate::ledger::{self, holds};
use crate::{cc, current, first, here};

fn list_path() -> PathBuf {
    here().join("interface.txt")
}

fn listed() -> Vec<String> {
    fs::read_to_string(list_path()).unwrap().lines().map(String::from).collect()
}

/// Additions pass. At a release, scripts/freeze runs this with `AIMCAST_FREEZE` set, which appends them to the list.
#[test]
fn the_header_keeps_all_that_was_released() {
    let listed = listed();
    let new = ledger::additions("list", &current(), &listed)
        .unwrap_or_else(|errors| panic!("the header changes what was released:\n{errors}"));
    if std::env::var_os("AIMCAST_FREEZE").is_some() {
        let lines: String = listed.iter().chain(&new).map(|entry| format!("{entry}\n")).collect();
        fs::write(list_path(), lines).unwrap();
        println!("appended {} entries", new.len());
    }
}

#[test]
fn the_list_starts_with_the_first_header() {
    let (listed, released) = (listed(), ledger::entries("first", &first()));
    assert!(listed.len() >= released.len());
    listed.iter().zip(&released).for_each(|(listed, released)| assert_eq!(listed, released));
}

/// What freezing would say of the first header with one edit.
fn after_edit(name: &str, old: &str, new: &str) -> Result<Vec<String>, String> {
    let (text, folder) =
        (fs::read_to_string(first().join("aimcast.h")).unwrap(), cc::scratch(&format!("{name}.d")));
    assert!(text.contains(old), "{old}");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("aimcast.h"), text.replacen(old, new, 1)).unwrap();
    ledger::additions(name, &folder, &ledger::entries(name, &first()))
}

#[test]
fn a_change_to_what_was_released_is_refused() {
    for (old, new, entry) in [
        ("AIMCAST_FACE_UP 1", "AIMCAST_FACE_UP 7", "constant AIMCAST_FACE_UP"),
        ("AIMCAST_UPDATE_ALL 511", "AIMCAST_UPDATE_ALL 512", "constant AIMCAST_UPDATE_ALL"),
        ("int32_t AimcastStatus", "uint32_t AimcastStatus", "type AimcastStatus"),
        ("double x;\n    double y;", "double y;\n    double x;", "field AimcastVec3 0"),
        ("double cell_size;", "int64_t cell_size;", "double cell_size"),
        ("} AimcastRay;", "double more;\n} AimcastRay;", "fixed AimcastRay"),
        ("aimcast_version(", "aimcast_edition(", "aimcast_version"),
        ("int32_t x, int32_t z", "int32_t x, int64_t z", "aimcast_column_unload"),
    ] {
        let errors = after_edit("changed", old, new).expect_err(new);
        assert!(errors.contains(entry), "{errors}");
    }
}

#[test]
fn a_field_at_the_end_is_an_addition() {
    let new = after_edit("grown", "} AimcastEyeInfo;", "double depth;\n} AimcastEyeInfo;").unwrap();
    assert_eq!(new, ["growable AimcastEyeInfo 16", "field AimcastEyeInfo 8 double depth"]);
}

#[test]
fn structs_have_no_padding_and_grow_in_steps_of_8() {
    let (header, mut checks) = (Header::read(&current()), Vec::new());
    for item in &header.structs {
        let name = &item.name;
        let sizes: Vec<_> =
            item.fields.iter().map(|field| format!("sizeof((({name} *)0)->{})", name_in(field))).collect();
        checks.push((
            format!("{name} has padding"),
            holds(&format!("sizeof({name}) == {}", sizes.join(" + "))),
        ));
        if name != "AimcastCell" {
            checks.push((format!("{name} is no multiple of 8"), holds(&format!("sizeof({name}) % 8 == 0"))));
        }
        for inner in header.structs.iter().filter(|inner| inner.may_grow) {
            let is_nested =
                |field: &String| !field.contains('*') && field.split(' ').next() == Some(&inner.name);
            assert!(!item.fields.iter().any(is_nested), "{name} holds {}, which may grow", inner.name);
        }
    }
    assert!(checks.len() > 60);
    // 32-bit Arm and Windows have short pointers, and align doubles to 8 bytes.
    let narrow: &[&[&str]] =
        if cfg!(target_arch = "x86_64") { &[&["-m32", "-malign-double", "-ffreestanding"]] } else { &[] };
    for options in narrow.iter().chain(&[&[][..]]) {
        ledger::compile("padding", &current(), options, &checks).unwrap_or_else(|errors| panic!("{errors}"));
    }
}
