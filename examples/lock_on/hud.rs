//! What is drawn over the fight: the marker, the bolts and the captions.

use aimcast_tools::lock::Aim;
use aimcast_tools::picture::{Canvas, Pen, rgb, text_width};
use aimcast_tools::*;
use glam::{DVec2, DVec3, dvec2};

use crate::arena::Arena;

pub const WHITE: u32 = 0xffffff;
const GREY: u32 = 0x8a94a6;
const AMBER: u32 = 0xffc53d;
const RED: u32 = 0xff6b5e;
const CYAN: u32 = 0x6ff0ff;
const NIGHT: u32 = 0x141822;

/// The height of the strip that holds the captions.
const STRIP: f64 = 52.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Preview,
    Capture,
    Switch,
    Cover,
    Release,
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Preview, Self::Capture, Self::Switch, Self::Cover, Self::Release];

    fn caption(self) -> &'static str {
        match self {
            Self::Preview => "The ring shows what the button would lock",
            Self::Capture => "Button pressed: the view turns to the target",
            Self::Switch => "Stick flicked right: the lock moves that way",
            Self::Cover => "A mesh hides the target: the lock holds for now",
            Self::Release => "Hidden for the whole grace time: the lock lets go",
        }
    }
}

/// A shot, from the hero's hand to what its ray hit.
pub struct Bolt {
    pub from: DVec3,
    pub to: DVec3,
}

impl Bolt {
    /// Draws its flight and then its burst, `age` seconds after the throw.
    pub fn draw(&self, canvas: &mut Canvas, camera: &AimcastCamera, age: f64) -> Result<(), Failure> {
        const FLIGHT: f64 = 0.3;
        let pixel = |part: f64| {
            camera::project(camera, self.from.lerp(self.to, part)).map(|at| DVec2::from(at.pixel))
        };
        let part = age / FLIGHT;
        if part < 1.0 {
            let (tail, head) = (pixel(part * 0.8)?, pixel(part * 0.8 + 0.2)?);
            canvas.line(tail, head, Pen { opacity: 0.6, ..Pen::new(rgb(CYAN), 8.0) });
            canvas.line(tail, head, Pen::new(rgb(WHITE), 3.0));
        } else if part < 1.8 {
            let (center, reach) = (pixel(1.0)?, 30.0 * (part - 0.6));
            let ways = (0..7).map(|spark| DVec2::from(libm::sincos(f64::from(spark) * 0.9 + 0.4)) * reach);
            let sparks: Vec<_> = ways.map(|way| [center + way * 0.6, center + way]).collect();
            canvas.lines(&sparks, Pen::new(rgb(CYAN), 2.5));
        }
        Ok(())
    }
}

pub fn draw(
    canvas: &mut Canvas,
    arena: &Arena,
    aim: &mut Aim,
    report: &AimcastLockReport,
    stage: Stage,
) -> Result<(), Failure> {
    if report.entity != 0 {
        draw_lock(canvas, arena, aim, report)?;
    } else {
        canvas.crosshair(canvas.size() / 2.0, 8.0, Pen::new(rgb(WHITE), 1.6));
        if let Some(best) = aim.preview(&arena.world)?.filter(|_| stage == Stage::Preview) {
            let (marker, pen) =
                (aim.marker(&arena.world, best.entity, best.lock_point, 0.0)?, Pen::new(rgb(WHITE), 2.0));
            [pen.halo(), pen].into_iter().for_each(|pen| canvas.ring(marker.pixel.into(), 13.0, pen));
        }
    }
    draw_captions(canvas, stage);
    Ok(())
}

/// The marker, the target's name, and while it is hidden the grace time that is left.
fn draw_lock(
    canvas: &mut Canvas,
    arena: &Arena,
    aim: &Aim,
    report: &AimcastLockReport,
) -> Result<(), Failure> {
    let marker = aim.marker(&arena.world, report.entity, report.lock_point, 24.0)?;
    let (center, name) = (DVec2::from(marker.pixel), arena.name(report.user_data));
    let is_hidden = report.flags & AIMCAST_REPORT_HIDDEN != 0;
    let colour = rgb(if is_hidden { RED } else { AMBER });
    canvas.reticle(center, 16.0, Pen::new(colour, 2.4));

    let left = aim.settings.grace_time - report.hidden_time;
    let text = if is_hidden {
        format!("{name} hidden {left:.1} s")
    } else {
        format!("{name} {:.1} m", report.distance)
    };
    canvas.label(center - DVec2::Y * (marker.radius + 18.0), &text, 10.0, Pen::new(colour, 1.4));
    if is_hidden {
        let (start, length) = (center + dvec2(-26.0, 32.0), DVec2::X * 52.0);
        canvas.line(start, start + length, Pen::backing(8.0));
        canvas.line(start, start + length * left / aim.settings.grace_time, Pen::new(colour, 4.0));
    }
    Ok(())
}

/// A strip along the top, with every stage's name and the present one's caption.
fn draw_captions(canvas: &mut Canvas, present: Stage) {
    let width = canvas.size().x;
    canvas.panel(DVec2::ZERO, dvec2(width, STRIP), Pen::new(rgb(NIGHT), 1.0));
    for (index, stage) in (0..).zip(Stage::ALL) {
        let (name, middle) = (format!("{stage:?}"), width / 2.0 + f64::from(index - 2) * 108.0);
        let pen = if stage == present { Pen::new(rgb(AMBER), 1.9) } else { Pen::new(rgb(GREY), 1.2) };
        write(canvas, dvec2(middle, 15.0), &name, 11.0, pen);
    }
    write(canvas, dvec2(width / 2.0, 37.0), present.caption(), 12.0, Pen::new(rgb(WHITE), 1.5));
}

/// Writes one line around `center`.
pub fn write(canvas: &mut Canvas, center: DVec2, text: &str, height: f64, pen: Pen) {
    canvas.text(center - dvec2(text_width(text, height), height) / 2.0, text, height, pen);
}
