//! `examples/shooter.c`.

use aimcast_tools::cc;

#[test]
fn the_server_confirms_each_of_the_clients_hits_only_by_rewinding() {
    let source = cc::root().join("examples/shooter.c");
    let printed = cc::run(&mut cc::program(&source, &cc::root().join("include")));
    let lines: Vec<_> = printed.lines().collect();
    let [hip, aimed @ .., grenade] = lines.as_slice() else { panic!("{printed}") };

    assert!(hip.contains("client: miss") && hip.contains("server: miss"), "{printed}");
    assert_eq!(aimed.len(), 10);
    assert!(
        aimed.iter().all(|shot| shot.contains("client: hit") && !shot.contains("server: miss")),
        "{printed}"
    );
    assert!(aimed.iter().any(|shot| !shot.contains("bent by 0.00")), "{printed}");
    assert!(aimed.iter().filter(|shot| shot.contains("miss without rewinding")).count() > 5, "{printed}");
    assert!(grenade.contains("lands"));
}
