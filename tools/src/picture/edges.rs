//! Lines in the world, drawn over a view.

use glam::{DVec2, DVec3};

use super::{Canvas, Pen};
use crate::*;

/// An edge is cut into this many pieces, each of which is seen or hidden as a whole.
const PIECES: u32 = 16;
/// How far behind a surface a piece may be and still be seen. Edges lie on the surface that they outline.
const SLACK: f64 = 0.02;

impl Canvas {
    /// Draws `edges`, faintly where `world` hides them from `camera`, and gives the lowest row that they reach.
    pub fn edges(
        &mut self,
        world: &World,
        camera: &AimcastCamera,
        edges: &[[DVec3; 2]],
        pen: Pen,
    ) -> Result<Option<f64>, Failure> {
        let (eye, mut seen, mut hidden) = (DVec3::from(camera.position), Vec::new(), Vec::new());
        for (&[from, to], piece) in edges.iter().flat_map(|edge| (0..PIECES).map(move |piece| (edge, piece)))
        {
            let [start, end] =
                [piece, piece + 1].map(|cut| from.lerp(to, f64::from(cut) / f64::from(PIECES)));
            let ends = [camera::project(camera, start)?, camera::project(camera, end)?];
            let toward = start.midpoint(end) - eye;
            if ends.iter().all(|end| end.flags & AIMCAST_PROJECTION_ON_SCREEN != 0) {
                let is_hidden =
                    world.ray_cast_any(&ray(eye, toward, (toward.length() - SLACK).max(0.0)), &filter())?;
                if is_hidden { &mut hidden } else { &mut seen }.push(ends.map(|end| DVec2::from(end.pixel)));
            }
        }
        self.lines(&hidden, Pen { width: pen.width / 2.0, opacity: pen.opacity * 0.4, ..pen });
        self.lines(&seen, pen.halo());
        self.lines(&seen, pen);
        Ok(seen.iter().chain(&hidden).flatten().map(|end| end.y).reduce(f64::max))
    }
}
