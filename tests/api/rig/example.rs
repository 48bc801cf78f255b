//! `examples/third_person.c`.

use aimcast_tools::cc;

#[test]
fn the_third_person_example_plays_its_fight() {
    let source = cc::root().join("examples/third_person.c");
    let printed = cc::run(&mut cc::program(&source, &cc::root().join("include")));
    let (pictures, events): (Vec<_>, Vec<_>) = printed.lines().partition(|line| line.contains(" s: "));
    let story = [
        "locked on to the soldier",
        "switched to the archer",
        "the archer is dead",
        "switched to the soldier",
        "the soldier is dead",
        "switched to the giant",
        "let go of the giant",
    ];
    assert_eq!(events, story);

    assert!(pictures[0].contains("obstructed") && pictures[1].contains("dot on the soldier"));
    assert!(pictures[2..11].iter().all(|picture| picture.contains("reticle")));
    assert!(pictures[7].contains("boom 7.0 m") && pictures[13].contains("boom 4.0 m"));
}
