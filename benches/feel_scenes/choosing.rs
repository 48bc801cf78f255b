//! The rows on which target a player gets.

use crate::scene::*;

pub const ROWS: &[Row] = &[
    Row { measure: "attacker_chosen", unit: "%", required: AtLeast(80.0), play: attacker_chosen },
    Row { measure: "faced_chosen", unit: "%", required: AtLeast(90.0), play: faced_chosen },
    Row { measure: "switch_returns", unit: "%", required: AtLeast(99.0), play: switch_returns },
    Row { measure: "twin_stick_gap", unit: "points", required: AtMost(1.0), play: twin_stick_gap },
];

/// The point that a third-person camera turns about, above a pawn at the origin.
const PIVOT: DVec3 = dvec3(0.0, 1.5, 0.0);

/// A player whose camera is `boom` metres behind the pivot.
fn third_person(world: &World, boom: f64, pitch: f64) -> Aim {
    let camera = camera_at(world, PIVOT - direction(0.0, pitch) * boom, 0.0, pitch, 50.0);
    let mut aim = Aim::new(world, camera).with_preset(world, AIMCAST_PRESET_MELEE);
    (aim.player.position, aim.player.pivot_offset) = (DVec3::ZERO.into(), PIVOT.into());
    aim
}

/// A place on the ground, within these ranges of yaw and of distance from the pawn.
fn place(rng: &mut Rng, yaw: (f64, f64), distance: (f64, f64)) -> DVec3 {
    direction(rng.range(yaw.0, yaw.1), 0.0) * rng.range(distance.0, distance.1)
}

/// The percentage of trials in which the first of the men whom `places` puts down is chosen, for each camera.
fn first_chosen<const MEN: usize>(places: fn(&mut Rng) -> [DVec3; MEN]) -> Vec<f64> {
    const TRIALS: usize = 1500;
    let cameras =
        [3.5, 4.0, 5.0].into_iter().flat_map(|boom| [0.0, 5.0, 10.0, 20.0].map(|pitch| (boom, pitch)));
    let play = |(seed, (boom, pitch))| {
        let (world, mut rng) = (world(), Rng::new(seed));
        let men = [(); MEN].map(|()| world.add(&man(&world, DVec3::ZERO)).unwrap());
        let mut aim = third_person(&world, boom, pitch);
        let chosen = (0..TRIALS).filter(|_| {
            for (man, place) in men.into_iter().zip(places(&mut rng)) {
                world.move_to(man, place, DQuat::IDENTITY).unwrap();
            }
            aim.preview(&world).unwrap().is_some_and(|best| best.entity == men[0])
        });
        percent(chosen.count(), TRIALS)
    };
    (1..).zip(cameras).map(play).collect()
}

/// An attacker is at arm's length, and three bystanders are far off near the middle of the view.
fn attacker_chosen() -> Vec<f64> {
    first_chosen(|rng| {
        let [a, b, c] = [(); 3].map(|()| place(rng, (-30.0, 30.0), (10.0, 19.0)));
        [place(rng, (-60.0, 60.0), (1.5, 3.0)), a, b, c]
    })
}

/// The player has turned to face a far enemy, and a near one stands to the side.
fn faced_chosen() -> Vec<f64> {
    first_chosen(|rng| {
        let side = rng.pick(&[(20.0, 60.0), (-60.0, -20.0)]);
        [place(rng, (-1.0, 1.0), (10.0, 19.0)), place(rng, side, (3.0, 6.0))]
    })
}

/// The player is locked on to one of four men and dogs, and pushes the stick to one side and then to the other. The
/// view settles before each push.
fn switch_returns() -> Vec<f64> {
    const TRIALS: usize = 150;
    let play = |(seed, rate): (u64, f64)| {
        let mut rng = Rng::new(seed);
        let returns: Vec<bool> = (0..TRIALS).filter_map(|_| there_and_back(&mut rng, rate)).collect();
        assert!(returns.len() > TRIALS / 2, "most pushes have an enemy to go to");
        percent(returns.iter().filter(|&&is_back| is_back).count(), returns.len())
    };
    (1..).zip(RATES).map(play).collect()
}

/// Whether the second push comes back, or `None` if the first had nowhere to go.
fn there_and_back(rng: &mut Rng, rate: f64) -> Option<bool> {
    let (world, mut places) = (world(), Vec::<DVec3>::new());
    while places.len() < 4 {
        let next = place(rng, (-50.0, 50.0), (2.0, 12.0));
        places.extend(places.iter().all(|other| other.distance(next) >= 1.0).then_some(next));
    }
    let figures =
        [man(&world, places[0]), man(&world, places[1]), dog(&world, places[2]), dog(&world, places[3])];
    let first = rng.pick(&world.add_all(&figures).unwrap());
    let (mut aim, side) = (third_person(&world, 4.0, 10.0), rng.pick(&[-1.0, 1.0]));
    aim.set(&world, first, 0).unwrap();
    aim.player.pitch = 10.0;
    let mut hold_stick = |stick: f64, seconds: f64| {
        for (_, dt) in frames(rate, seconds, first) {
            let (yaw, pitch) = (aim.player.yaw, aim.player.pitch);
            aim.camera = camera_at(&world, PIVOT - direction(yaw, pitch) * 4.0, yaw, pitch, 50.0);
            (aim.player.dt, aim.player.stick.x) = (dt, stick);
            aim.update(&world).unwrap();
            let steering = aim.steer(&world).unwrap();
            (aim.player.yaw, aim.player.pitch) = (steering.yaw, steering.pitch);
        }
        aim.lock.entity
    };
    let [there, back] = [side, -side].map(|stick| {
        hold_stick(0.0, 0.5);
        hold_stick(stick, 0.06)
    });
    (there != first).then_some(back == first)
}

/// Twelve enemies are seen from above, and the stick points at one of them with some noise. The ideal chooser takes
/// the one whose bearing is nearest the stick's.
fn twin_stick_gap() -> Vec<f64> {
    const TRIALS: usize = 2000;
    let play = |(seed, (noise, lens)): (u64, (f64, u32))| {
        let (world, mut rng) = (world(), Rng::new(seed));
        let men = [(); 12].map(|()| world.add(&plain_man(&world, DVec3::ZERO)).unwrap());
        let camera = camera_at(&world, direction(0.0, 65.0) * -25.0, 0.0, 65.0, 60.0);
        let camera = AimcastCamera { lens, ortho_height: 30.0, ..camera };
        let mut aim = Aim::new(&world, camera).with_preset(&world, AIMCAST_PRESET_TOP_DOWN);
        aim.player.position = DVec3::ZERO.into();
        let (mut ideal, mut ours) = (0, 0);
        for _ in 0..TRIALS {
            let places = men.map(|_| place(&mut rng, (0.0, 360.0), (3.0, 14.0)));
            for (man, place) in men.into_iter().zip(places) {
                world.move_to(man, place, DQuat::IDENTITY).unwrap();
            }
            let stick = yaw_of(places[0]) + noise * normal(&mut rng);
            let error = |place: &DVec3| wrap(yaw_of(*place) - stick).abs();
            aim.player.aim_direction = direction(stick, 0.0).into();
            ideal += usize::from(places.iter().all(|place| error(place) >= error(&places[0])));
            ours += usize::from(aim.preview(&world).unwrap().is_some_and(|best| best.entity == men[0]));
        }
        percent(ideal, TRIALS) - percent(ours, TRIALS)
    };
    let variants = [
        (6.0, AIMCAST_LENS_VERTICAL_FOV),
        (6.0, AIMCAST_LENS_ORTHOGRAPHIC),
        (10.0, AIMCAST_LENS_VERTICAL_FOV),
    ];
    (1..).zip(variants).map(play).collect()
}
