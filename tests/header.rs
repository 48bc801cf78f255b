//! The committed header and description are those that the source generates.

#[track_caller]
fn assert_current(name: &str, generated: &str, committed: &str) {
    let difference = generated.lines().zip(committed.lines()).find(|(new, old)| new != old);
    assert!(generated == committed, "include/{name} is out of date; run scripts/header\n{difference:?}");
}

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/aimcast.h"));
    assert_current("aimcast.h", generated, include_str!("../include/aimcast.h"));
}

#[test]
fn the_committed_description_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/aimcast.json"));
    assert_current("aimcast.json", generated, include_str!("../include/aimcast.json"));
}
