//! The rows on whether a figure that shows can be locked. A referee measures how much of it shows, with a grid of rays.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::scene::*;

pub const ROWS: &[Row] = &[
    Row { measure: "sight_half", unit: "%", required: AtLeast(99.5), play: || lockable(0.5..=1.0) },
    Row { measure: "sight_quarter", unit: "%", required: AtLeast(95.0), play: || lockable(0.25..=0.5) },
    Row { measure: "sight_hidden", unit: "%", required: AtMost(0.0), play: || lockable(0.0..=0.0) },
];

/// The sizes of the figure, against a man's.
const SCALES: [f64; 3] = [0.7, 1.0, 2.0];
const LEVELS: usize = 40;
const SIGHTINGS_PER_LEVEL: usize = 50;

struct Sighting {
    /// The fraction of the figure that shows.
    shown: f64,
    is_lockable: bool,
}

/// The sightings of each size of figure, which the three rows share.
static SIGHTINGS: LazyLock<Vec<Vec<Sighting>>> = LazyLock::new(|| {
    let play = |(seed, scale)| {
        let mut rng = Rng::new(seed);
        (0..LEVELS).flat_map(|_| sightings(&mut rng, scale)).collect()
    };
    (1..).zip(SCALES).map(play).collect()
});

fn lockable(shown: RangeInclusive<f64>) -> Vec<f64> {
    let share = |sightings: &Vec<Sighting>| {
        let alike: Vec<_> = sightings.iter().filter(|one| shown.contains(&one.shown)).collect();
        assert!(alike.len() >= 100, "only {} figures show by {shown:?}", alike.len());
        percent(alike.iter().filter(|one| one.is_lockable).count(), alike.len())
    };
    SIGHTINGS.iter().map(share).collect()
}

/// Builds doorways, windows, posts and low walls ahead of the origin, each turned by chance.
fn build_level(world: &World, rng: &mut Rng) {
    for index in 0..16 {
        // Each box is given by its left, right, bottom and top.
        let (half, top) = (rng.range(0.35, 0.7), rng.range(1.9, 2.3));
        let doorway = vec![[-1.5, -half, 0.0, 3.0], [half, 1.5, 0.0, 3.0], [-half, half, top, 3.0]];
        let boxes = match index % 4 {
            0 => doorway,
            1 => [doorway, vec![[-half, half, 0.0, rng.range(0.8, 1.4)]]].concat(),
            2 => vec![[0.0, rng.range(0.1, 0.6), 0.0, 4.0]],
            _ => vec![[-1.5, 1.5, 0.0, rng.range(0.8, 1.6)]],
        };
        let place = dvec3(rng.range(-12.0, 12.0), 0.0, rng.range(3.0, 16.0));
        let turn = turned(rng.range(-50.0, 50.0));
        for [left, right, bottom, top] in boxes {
            let center = place + turn * dvec3(left + right, bottom + top, 0.0) / 2.0;
            world
                .add(&wall(world, center, dvec3(right - left, top - bottom, 0.2) / 2.0).turned(turn))
                .unwrap();
        }
    }
}

/// Looks at a figure in one level, from many places and with the crosshair near it but seldom on it.
fn sightings(rng: &mut Rng, scale: f64) -> Vec<Sighting> {
    let world = world();
    build_level(&world, rng);
    let mut figure = man(&world, DVec3::ZERO);
    figure.parts.iter_mut().for_each(|part| part.scale = DVec3::splat(scale).into());
    figure.points = vec![lock_point(DVec3::Y * CHEST * scale, 0.0)];
    let figure = world.add(&figure).unwrap();
    let look = |_| {
        let feet = dvec3(rng.range(-9.0, 9.0), 0.0, rng.range(6.0, 16.0));
        let eye = dvec3(rng.range(-2.0, 2.0), rng.range(1.4, 2.8), 0.0);
        world.move_to(figure, feet, DQuat::IDENTITY).unwrap();
        let camera =
            camera_at(&world, eye, yaw_of(feet - eye) + rng.range(-20.0, 20.0), rng.range(0.0, 10.0), 50.0);
        let mut aim = Aim::new(&world, camera).with_preset(&world, AIMCAST_PRESET_MELEE);
        aim.settings.capture_distance = aim.settings.break_distance;
        let found = aim.preview(&world).unwrap();
        let mut shown = fraction_shown(&world, eye, feet, scale);
        // A sliver can show between the referee's rays, so it also tries the point that the library names.
        if shown == 0.0 && found.is_some_and(|found| shows(&world, eye, found.aim_point.into()) == Some(true))
        {
            shown = f64::MIN_POSITIVE;
        }
        Sighting { shown, is_lockable: found.is_some() }
    };
    (0..SIGHTINGS_PER_LEVEL).map(look).collect()
}

fn fraction_shown(world: &World, eye: DVec3, feet: DVec3, scale: f64) -> f64 {
    const COLUMNS: u32 = 8;
    const ROWS: u32 = 18;
    let across = (feet - eye).cross(DVec3::Y).normalize();
    let rays = (0..COLUMNS * ROWS).filter_map(|index| {
        let cell = (dvec2((index % COLUMNS).into(), (index / COLUMNS).into()) + 0.5)
            / dvec2(COLUMNS.into(), ROWS.into());
        shows(world, eye, feet + (across * 0.6 * (cell.x - 0.5) + DVec3::Y * 1.81 * cell.y) * scale)
    });
    let (shown, all) = rays.fold((0.0, 0.0), |(shown, all), shows| (shown + f64::from(shows), all + 1.0));
    shown / all
}

/// Whether the figure shows along the ray through `point`, or `None` if that ray misses it.
fn shows(world: &World, eye: DVec3, point: DVec3) -> Option<bool> {
    let on = |layers| AimcastFilter { layers, ..filter() };
    let hit = world.ray_cast(&ray(eye, point - eye, f64::INFINITY), &on(!LEVEL)).unwrap();
    (hit.entity != 0).then(|| !world.ray_cast_any(&ray(eye, point - eye, hit.distance), &on(LEVEL)).unwrap())
}
