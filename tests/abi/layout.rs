//! The independent check of include/aimcast.json: the C compiler must find the same in include/aimcast.h.

use std::collections::BTreeSet;

use crate::description::Api;
use crate::ledger::{self, holds};
use crate::{cc, current, not_run};

#[test]
fn the_compiler_agrees_with_every_value_type_and_prototype() {
    ledger::judge("described", &current(), &ledger::entries(&Api::load()))
        .unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn every_constant_of_the_header_is_described() {
    let macros =
        cc::run(cc::compiler(&current()).args(["-E", "-dM", "-xc"]).arg(current().join("aimcast.h")));
    let names = macros.lines().filter_map(|line| line.split(' ').nth(1));
    let defined: BTreeSet<_> =
        names.filter(|&name| name.starts_with("AIMCAST_") && name != "AIMCAST_H").collect();
    assert_eq!(defined, Api::load().constants.iter().map(|constant| constant.name.as_str()).collect());
}

/// The description's offsets are sums of sizes, so where the compiler agrees with them there is no padding.
fn check_layouts(name: &str, is_32_bit: bool, options: &[&str]) {
    let mut facts = Vec::new();
    for item in Api::load().structs {
        let (name, size) = (&item.name, if is_32_bit { item.size32 } else { item.size64 });
        facts.push(format!("sizeof({name}) == {size}"));
        for field in &item.fields {
            let offset = if is_32_bit { field.offset32 } else { field.offset64 };
            facts.push(format!("offsetof({name}, {}) == {offset}", field.name));
        }
    }
    assert!(facts.len() > 300);
    let checks: Vec<_> = facts.iter().map(|fact| ("or else there is padding".into(), holds(fact))).collect();
    ledger::compile(name, &current(), options, &checks).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn the_compiler_agrees_with_the_64_bit_layouts() {
    check_layouts("layouts64", false, &[]);
}

/// WebAssembly, 32-bit Arm and 32-bit Windows have short pointers, and align doubles to 8 bytes.
#[test]
fn the_compiler_agrees_with_the_32_bit_layouts() {
    if cfg!(target_arch = "x86_64") {
        check_layouts("layouts32", true, &["-m32", "-malign-double", "-ffreestanding"]);
    } else {
        not_run("the 32-bit layouts", "a compiler for x86");
    }
}

#[test]
fn structs_grow_in_steps_of_8_and_hold_none_that_may_grow() {
    let api = Api::load();
    for item in &api.structs {
        let name = &item.name;
        let is_in_steps = item.size32 % 8 == 0 && item.size64 % 8 == 0;
        assert!(is_in_steps || name == "AimcastCell", "{name} is no multiple of 8 bytes");
        for field in item.fields.iter().filter(|field| !field.is_pointer()) {
            let may_grow = api.find_struct(&field.r#type).is_some_and(|inner| inner.may_grow);
            assert!(!may_grow, "{name} holds {}, which may grow", field.r#type);
        }
    }
}
