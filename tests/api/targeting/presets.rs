//! What the presets turn on: the melee ranking, switching by bearing, and the steady anchor.

use crate::scene::*;

/// A melee player, whose camera is 4 m behind the pawn.
fn melee() -> Scene {
    let mut scene = Scene::with_preset(AIMCAST_PRESET_MELEE);
    scene.aim.camera.position = dvec3(0.0, 1.5, -4.0).into();
    scene
}

#[test]
fn the_default_preset_is_the_defaults_and_an_unknown_one_is_refused() {
    assert_eq!(Scene::with_preset(AIMCAST_PRESET_DEFAULT).aim.settings, Scene::new().aim.settings);
    let world = World::new();
    let unknown = filled(|out, size| unsafe { aimcast_lock_settings_preset(world.handle(), 9, out, size) });
    assert_refused(unknown, AIMCAST_INVALID_ARGUMENT, "preset");
}

#[test]
fn melee_takes_the_attacker_over_a_bystander_in_metres_and_in_centimetres() {
    for (host, meter, ahead, right) in
        [(AIMCAST_HOST_UNITY, 1.0, DVec3::Z, DVec3::X), (AIMCAST_HOST_UNREAL, 100.0, DVec3::X, DVec3::Y)]
    {
        let mut scene = Scene::of_host(host);
        scene.aim.camera.position = (ahead * -4.0 * meter).into();
        let attacker = scene.ball((ahead * 1.2 + right) * meter, 0.3 * meter);
        let bystander = scene.ball(ahead * 19.0 * meter, 0.3 * meter);
        assert_eq!(scene.preview(), bystander);
        scene.aim = scene.aim.with_preset(&scene.world, AIMCAST_PRESET_MELEE);
        assert_eq!(scene.preview(), attacker);
    }
}

#[test]
fn an_enemy_at_arms_length_is_never_behind_but_loses_to_one_in_front() {
    let mut scene = melee();
    let at_back = scene.ball((0.0, 1.0, -1.2), 0.3);
    assert_eq!(scene.preview(), at_back);
    let in_front = scene.ball((0.5, 1.0, 1.5), 0.3);
    assert_eq!(scene.preview(), in_front);
    scene.put(at_back, (0.0, 1.0, -2.5));
    assert_eq!(scene.reason(at_back), AIMCAST_REASON_BEHIND);
}

#[test]
fn switching_by_bearing_comes_back_to_the_same_lock_point() {
    let mut scene = melee();
    let (giant, dog) = (scene.add(scene.giant_at((0.0, 2.0, 10.0))), scene.ball((1.5, 0.0, 1.5), 0.3));
    // This one is nearer to the giant on the screen, but farther round.
    let far = scene.ball((12.0, 2.0, 11.0), 0.5);
    assert_eq!(scene.press().entity, giant);
    let [left, right, up, down] = [
        AIMCAST_ACTION_SWITCH_LEFT,
        AIMCAST_ACTION_SWITCH_RIGHT,
        AIMCAST_ACTION_SWITCH_UP,
        AIMCAST_ACTION_SWITCH_DOWN,
    ];
    let places = [up, right, left, down, down, down, right, right, left]
        .map(|action| scene.act(action))
        .map(|report| (report.entity, report.lock_point));
    let none = AIMCAST_ANCHOR_POINT;
    let wanted = [
        (giant, 1),
        (dog, none),
        (giant, 1),
        (giant, 0),
        (giant, 2),
        (giant, 2),
        (dog, none),
        (far, none),
        (dog, none),
    ];
    assert_eq!(places, wanted);
}

#[test]
fn a_steady_anchor_ignores_a_swinging_sword() {
    let mut scene = melee();
    let torso = part(scene.world.capsule(DVec3::Y * 0.3, DVec3::Y * 1.5, 0.3).unwrap());
    let sword = part(scene.world.capsule(DVec3::ZERO, DVec3::X * 2.0, 0.05).unwrap());
    let knight = scene.add(Entity::of_parts(vec![torso, sword], DVec3::Z * 5.0));
    let before = scene.press().position;
    assert!(DVec3::from(before).abs_diff_eq(dvec3(0.0, 0.9, 5.0), 1e-12), "{before:?}");
    scene.world.move_parts(&[part_move(knight, 1, dvec3(-2.0, 2.0, 0.0), DQuat::IDENTITY)]).unwrap();
    let report = scene.frame();
    assert_eq!((report.position, report.lock_point), (before, AIMCAST_ANCHOR_POINT));
    assert_close(
        scene.aim.marker(&scene.world, knight, report.lock_point, 0.0).unwrap().pixel.x,
        960.0,
        1e-9,
    );
    scene.aim.settings.flags = 0;
    let report = scene.frame();
    assert!(report.position.x < -0.5 && report.event == AIMCAST_EVENT_NONE);
}
