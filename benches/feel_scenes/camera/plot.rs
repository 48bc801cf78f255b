//! Plots the yaw, pitch and boom of every fight over time.

use aimcast_tools::picture::{Canvas, Pen, rgb, text_width};

use super::bounds;
use super::fights::{Fight, Variant};
use super::film::{SECONDS, Shot, film};
use crate::scene::*;

/// One plot's size, the step from one to the next, and the first one's corner, in pixels.
const SIZE: DVec2 = dvec2(290.0, 76.0);
const STEP: DVec2 = dvec2(345.0, 96.0);
const CORNER: DVec2 = dvec2(150.0, 56.0);

struct Column {
    titles: [&'static str; 2],
    /// The main curve, and one to compare it with.
    curves: &'static [fn(&Shot) -> f64],
    /// The vertical axis ends on multiples of this.
    grain: f64,
}

const COLUMNS: [Column; 3] = [
    Column {
        titles: ["yaw, °", "bearing of the target"],
        curves: &[|shot| shot.yaw, |shot| shot.bearing],
        grain: 10.0,
    },
    Column {
        titles: ["pitch down, °", "without the tilt"],
        curves: &[|shot| shot.pitch, |shot| shot.orbit_pitch],
        grain: 10.0,
    },
    Column { titles: ["boom, m", ""], curves: &[|shot| shot.boom], grain: 3.0 },
];

/// Each fight's plain variant at 60 Hz, one to a row.
pub fn plot() -> Canvas {
    let size = CORNER + STEP * dvec2(COLUMNS.len() as f64 - 0.1, Fight::ALL.len() as f64 + 0.15);
    let mut canvas = Canvas::new(size.x as usize, size.y as usize, rgb(0xffffff));
    let (ink, pens) =
        (Pen::new(rgb(0x30343c), 1.3), [Pen::new(rgb(0x1560bd), 2.0), Pen::new(rgb(0xe08a1e), 1.4)]);
    for (row, fight) in Fight::ALL.into_iter().enumerate() {
        let (shots, top) = (film(fight, &Variant::new(0), 60.0), CORNER.y + STEP.y * row as f64);
        canvas.text(dvec2(12.0, top + SIZE.y / 2.0 - 5.0), fight.name(), 10.0, ink);
        for (index, column) in COLUMNS.iter().enumerate() {
            column.draw(&mut canvas, dvec2(CORNER.x + STEP.x * index as f64, top), &shots, ink, pens);
        }
    }
    for (index, column) in COLUMNS.iter().enumerate() {
        let left = CORNER.x + STEP.x * index as f64;
        canvas.text(dvec2(left, 14.0), column.titles[0], 10.0, Pen { width: 1.5, ..pens[0] });
        canvas.text(dvec2(left, 32.0), column.titles[1], 10.0, pens[1]);
        for second in (0..=SECONDS as u32).step_by(2) {
            let place = dvec2(left + SIZE.x * f64::from(second) / SECONDS - 8.0, size.y - 26.0);
            canvas.text(place, &format!("{second} s"), 8.0, ink);
        }
    }
    canvas
}

impl Column {
    fn draw(&self, canvas: &mut Canvas, corner: DVec2, shots: &[Shot], ink: Pen, pens: [Pen; 2]) {
        let [least, most] = bounds(self.curves.iter().flat_map(|curve| shots.iter().map(curve)));
        let low = (least / self.grain - 0.05).floor() * self.grain;
        let high = (most / self.grain + 0.05).ceil() * self.grain;
        canvas.panel(corner, corner + SIZE, Pen::new(rgb(0xf1f3f6), 2.0));
        for (value, y) in [(high, 0.0), (low, SIZE.y - 8.0)] {
            let label = format!("{}", value + 0.0);
            canvas.text(corner + dvec2(-text_width(&label, 8.0) - 7.0, y), &label, 8.0, ink);
        }
        for (curve, pen) in self.curves.iter().zip(pens).rev() {
            let place =
                |shot: &Shot| corner + SIZE * dvec2(shot.time / SECONDS, (high - curve(shot)) / (high - low));
            for pair in shots.windows(2) {
                canvas.line(place(&pair[0]), place(&pair[1]), pen);
            }
        }
    }
}
