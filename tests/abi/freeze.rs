//! Today's header keeps every promise that a release has made.

use std::fs;

use crate::description::Api;
use crate::{cc, current, here, ledger, releases};

/// Additions pass. At a release, scripts/freeze runs this with `AIMCAST_FREEZE` set, which appends them to the list.
#[test]
fn the_header_keeps_all_that_was_released() {
    let (api, listed) = (Api::load(), ledger::listed());
    ledger::judge("list", &current(), &listed)
        .unwrap_or_else(|errors| panic!("the header changes what was released:\n{errors}"));
    for item in &api.structs {
        let opposite = format!("{} {} ", if item.may_grow { "fixed" } else { "growable" }, item.name);
        assert!(!listed.iter().any(|entry| entry.starts_with(&opposite)), "released as: {opposite}");
    }
    if std::env::var_os("AIMCAST_FREEZE").is_some() {
        let new = ledger::additions(&api, &listed);
        let (version, next) = (releases::latest(), releases::folder(releases::latest() + 1));
        assert!(
            !next.exists(),
            "raise AIMCAST_VERSION and run scripts/header, or these would join release {version}"
        );
        let lines: String = listed.iter().chain(&new).map(|entry| format!("{entry}\n")).collect();
        fs::write(here().join("interface.txt"), lines).unwrap();
        println!("appended {} entries", new.len());
    }
}

#[test]
fn each_released_header_has_all_that_is_listed_for_it() {
    for version in 1..=releases::latest() {
        ledger::judge("released", &releases::folder(version), &ledger::released(version))
            .unwrap_or_else(|errors| panic!("v{version}/aimcast.h differs from interface.txt:\n{errors}"));
    }
}

/// What the compiler says of the first header with one edit.
fn after_edit(name: &str, old: &str, new: &str) -> Result<(), String> {
    let (text, folder) = (
        fs::read_to_string(releases::folder(1).join("aimcast.h")).unwrap(),
        cc::scratch(&format!("{name}.d")),
    );
    assert!(text.contains(old), "{old}");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("aimcast.h"), text.replacen(old, new, 1)).unwrap();
    ledger::judge(name, &folder, &ledger::released(1))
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
    after_edit("grown", "} AimcastEyeInfo;", "double depth;\n} AimcastEyeInfo;").unwrap();

    let (mut listed, last_field) = (ledger::entries(&Api::load()), "field AimcastEyeInfo 4 uint32_t fluid");
    listed.retain(|entry| entry != last_field);
    assert_eq!(ledger::additions(&Api::load(), &listed), [last_field]);
}
