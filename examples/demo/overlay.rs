//! Draws the answers over the view.

use aimcast_tools::lock::Aim;
use aimcast_tools::picture::{self, Canvas, Pen, rgb};
use aimcast_tools::*;
use glam::{DVec2, dvec2};

use crate::scene::Scene;

pub const WHITE: u32 = 0xffffff;
const GREY: u32 = 0xaab4c4;
pub const CYAN: u32 = 0x6ff0ff;
const AMBER: u32 = 0xffc53d;

pub struct Overlay<'a> {
    pub canvas: &'a mut Canvas,
    pub scene: &'a Scene,
    /// The pixels in one unit of the marks' sizes.
    pub unit: f64,
    /// The top left corner of the ranking, which labels keep clear of.
    pub ranking_corner: DVec2,
}

impl Overlay<'_> {
    fn label(&mut self, center: DVec2, text: &str, colour: u32) {
        let height = 11.0 * self.unit;
        let room =
            self.ranking_corner - dvec2(picture::text_width(text, height), height) / 2.0 - 2.0 * height;
        let center = if center.cmpgt(room).all() { center.with_x(room.x) } else { center };
        self.canvas.label(center, text, height, Pen::new(rgb(colour), 1.5 * self.unit));
    }

    /// Outlines and names what is under a pixel.
    pub fn pick(&mut self, hit: &AimcastHit, pixel: DVec2, prefix: &str, colour: u32) -> Result<(), Failure> {
        let pen = Pen::new(rgb(colour), 2.0 * self.unit);
        let Scene { world, camera, .. } = self.scene;
        let bottom = self.canvas.edges(world, camera, &world.outline(hit, &filter())?, pen)?;
        self.canvas.crosshair(pixel, 9.0 * self.unit, pen);
        let below = bottom.unwrap_or(pixel.y).clamp(pixel.y + 8.0 * self.unit, pixel.y + 70.0 * self.unit);
        self.label(
            dvec2(pixel.x, below + 20.0 * self.unit),
            &format!("{prefix}{}", self.scene.name(hit)),
            colour,
        );
        Ok(())
    }

    /// Lists the candidates in the bottom right corner.
    pub fn ranking(&mut self, candidates: &[AimcastCandidate]) {
        let rows =
            (1..).zip(candidates).map(|(rank, AimcastCandidate { user_data, angle, distance, .. })| {
                let row = format!(
                    "{rank} {:<6} {angle:5.1}° {distance:5.1} m",
                    self.scene.species(*user_data).name
                );
                (row, if rank == 1 { AMBER } else { WHITE })
            });
        let rows: Vec<_> = [("lock-on   angle   range".into(), GREY)].into_iter().chain(rows).collect();
        let (height, pitch) = (10.0 * self.unit, 18.0 * self.unit);
        let size = dvec2(picture::text_width(&rows[0].0, height), pitch * (rows.len() - 1) as f64 + height);
        let corner = self.canvas.size() - size - 30.0 * self.unit;
        self.ranking_corner = corner;
        self.canvas.panel(corner, corner + size, Pen::backing(24.0 * self.unit));
        for (index, (row, colour)) in rows.iter().enumerate() {
            let pen = Pen::new(rgb(*colour), 1.4 * self.unit);
            self.canvas.text(corner + DVec2::Y * pitch * index as f64, row, height, pen);
        }
    }

    /// Puts a reticle on the best candidate, and its rank over each of the others.
    pub fn candidates(&mut self, aim: &Aim, candidates: &[AimcastCandidate]) -> Result<(), Failure> {
        for (index, candidate) in candidates.iter().enumerate().rev() {
            let marker = aim.marker(&self.scene.world, candidate.entity, candidate.lock_point, 0.0)?;
            let over = DVec2::from(marker.pixel) - DVec2::Y * (marker.radius + 20.0 * self.unit);
            if index == 0 {
                self.canvas.reticle(
                    marker.pixel.into(),
                    22.0 * self.unit,
                    Pen::new(rgb(AMBER), 2.6 * self.unit),
                );
                self.label(over, &format!("locked: {}", self.scene.species(candidate.user_data).name), AMBER);
            } else {
                self.label(over, &format!("{}", index + 1), AMBER);
            }
        }
        Ok(())
    }
}
