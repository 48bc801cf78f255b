//! The rows under "The camera": scripted fights, filmed by the melee preset's rig.

mod fights;
mod film;
mod plot;

use std::sync::OnceLock;

use fights::{Fight, Variant};
use film::Shot;
pub use plot::plot;

use crate::scene::*;

pub const ROWS: &[Row] = &[
    Row {
        measure: "leap_target_off",
        unit: "%",
        required: AtMost(1.0),
        play: || measure(Fight::Leap, |shots| percent_of_time(shots, |shot| !shot.shows_target)),
    },
    Row {
        measure: "leap_pawn_off",
        unit: "%",
        required: AtMost(1.0),
        play: || measure(Fight::Leap, |shots| percent_of_time(shots, |shot| !shot.shows_knees)),
    },
    Row {
        measure: "switch_acceleration",
        unit: "deg/s2",
        required: AtMost(6000.0),
        play: || measure(Fight::Switch, peak_yaw_acceleration),
    },
    Row {
        measure: "dog_pitch",
        unit: "deg",
        required: AtMost(10.0),
        play: || ranges(Fight::Dog, |shot| shot.pitch),
    },
    Row {
        measure: "roll_nod",
        unit: "deg",
        required: AtMost(3.0),
        play: || ranges(Fight::Strafe, |shot| shot.pitch),
    },
    Row {
        measure: "idle_sway",
        unit: "deg",
        required: AtMost(1.5),
        play: || ranges(Fight::Idle, |shot| shot.yaw),
    },
    Row {
        measure: "weapon_sway",
        unit: "deg",
        required: AtMost(2.0),
        play: || ranges(Fight::Sword, |shot| shot.yaw),
    },
    Row {
        measure: "pawn_covers_target",
        unit: "%",
        required: AtMost(5.0),
        play: || {
            let covered = |shots: &[Shot]| percent_of_time(shots, |shot| shot.is_covered);
            Fight::ALL.into_iter().flat_map(|fight| measure(fight, covered)).collect()
        },
    },
];

/// The seconds after locking on that are not measured, in which the camera takes over.
const LEAD_IN: f64 = 1.0;

/// The variants of each fight, of which the first is the plain one.
const VARIANTS: u64 = 12;

/// One value for each variant and frame rate of a fight. Each fight is filmed once, whatever the rows.
fn measure(fight: Fight, value: impl Fn(&[Shot]) -> f64) -> Vec<f64> {
    static FILMS: [OnceLock<Vec<Vec<Shot>>>; Fight::ALL.len()] =
        [const { OnceLock::new() }; Fight::ALL.len()];
    let films = FILMS[fight as usize].get_or_init(|| {
        (0..VARIANTS)
            .flat_map(|seed| RATES.map(|rate| film::film(fight, &Variant::new(seed), rate)))
            .collect()
    });
    films.iter().map(|shots| value(&shots[shots.partition_point(|shot| shot.time <= LEAD_IN)..])).collect()
}

/// The least and the greatest of some values.
fn bounds(values: impl Iterator<Item = f64>) -> [f64; 2] {
    values
        .fold([f64::INFINITY, f64::NEG_INFINITY], |[least, most], value| [least.min(value), most.max(value)])
}

fn ranges(fight: Fight, value: fn(&Shot) -> f64) -> Vec<f64> {
    measure(fight, |shots| {
        let [least, most] = bounds(shots.iter().map(value));
        most - least
    })
}

fn percent_of_time(shots: &[Shot], counts: impl Fn(&Shot) -> bool) -> f64 {
    let counted: f64 = shots.iter().map(|shot| if counts(shot) { shot.dt } else { 0.0 }).sum();
    100.0 * counted / shots.iter().map(|shot| shot.dt).sum::<f64>()
}

fn peak_yaw_acceleration(shots: &[Shot]) -> f64 {
    let speed = |from: &Shot, to: &Shot| (to.yaw - from.yaw) / to.dt;
    let acceleration = |shots: &[Shot]| {
        (speed(&shots[1], &shots[2]) - speed(&shots[0], &shots[1])).abs()
            / (0.5 * (shots[1].dt + shots[2].dt))
    };
    bounds(shots.windows(3).map(acceleration))[1]
}
