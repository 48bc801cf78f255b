//! The committed header is the one that the source generates.

#[test]
fn the_committed_header_is_current() {
    let generated = include_str!(concat!(env!("OUT_DIR"), "/aimcast.h"));
    let committed = include_str!("../include/aimcast.h");
    let difference = generated.lines().zip(committed.lines()).find(|(new, old)| new != old);
    assert!(generated == committed, "include/aimcast.h is out of date; run scripts/header\n{difference:?}");
}
