//! The rectangle of the window that a camera fills.

use glam::DVec2;

/// A rectangle of continuous pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub center: DVec2,
    /// Half the width and height, both positive.
    pub half: DVec2,
    /// 1 if rows count up from the bottom, -1 if down from the top.
    pub y_sign: f64,
}

impl Viewport {
    /// The viewport whose corner with the minimum x and y is `origin`.
    #[inline(always)]
    pub fn new(origin: DVec2, size: DVec2, is_y_down: bool) -> Self {
        let half = size * 0.5;
        Self { center: origin + half, half, y_sign: if is_y_down { -1.0 } else { 1.0 } }
    }

    /// Whether `pixel` is inside or on the border.
    pub fn contains(&self, pixel: DVec2) -> bool {
        (pixel - self.center).abs().cmple(self.half).all()
    }

    /// Where the ray from the centre along `direction` crosses the border. A zero direction gives the bottom edge's
    /// middle.
    pub fn border(&self, direction: DVec2) -> DVec2 {
        let reach = direction / (direction / self.half).abs().max_element();
        self.center + if reach.is_finite() { reach } else { DVec2::new(0.0, -self.y_sign * self.half.y) }
    }

    /// The pixel at `place`, which runs from -1 to 1 across the viewport with y up.
    pub fn pixel_at(&self, place: DVec2) -> DVec2 {
        self.center + self.half * DVec2::new(place.x, place.y * self.y_sign)
    }
}
