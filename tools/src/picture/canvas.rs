//! An image to draw on, with smooth edges. Places are in pixels from the top left corner.

use glam::{DVec2, DVec3, dvec2};

/// Red, green and blue in linear light, where 1 is white.
pub type Colour = DVec3;

/// The colour that CSS would write as `#rrggbb`.
pub fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    // A gamma of 2 is near enough to sRGB, and `Canvas::bytes` undoes it exactly.
    DVec3::from([red, green, blue].map(|part| f64::from(part) / 255.0)).map(|part| part * part)
}

/// How a line or a letter is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub opacity: f64,
}

impl Pen {
    pub fn new(colour: Colour, width: f64) -> Self {
        Self { colour, width, opacity: 1.0 }
    }

    /// For a dark panel behind text.
    pub fn backing(width: f64) -> Self {
        Self { colour: rgb(0x10141c), width, opacity: 0.8 }
    }

    /// A wider, dark pen. Drawn first, it sets this one off against any background.
    pub fn halo(self) -> Self {
        Self { colour: Colour::ZERO, width: self.width + 2.5, opacity: 0.45 }
    }
}

#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub height: usize,
    /// Row by row, from the top.
    pub pixels: Vec<Colour>,
}

impl Canvas {
    pub fn new(width: usize, height: usize, colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour; width * height] }
    }

    pub fn size(&self) -> DVec2 {
        dvec2(self.width as f64, self.height as f64)
    }

    /// Each pixel as the three bytes that a file holds.
    pub fn bytes(&self) -> impl Iterator<Item = [u8; 3]> {
        self.pixels
            .iter()
            .map(|pixel| pixel.to_array().map(|part| (part.max(0.0).sqrt() * 255.0 + 0.5) as u8))
    }

    /// Draws the points within half the pen's width of a figure, which lies between `min` and `max`.
    fn paint(&mut self, min: DVec2, max: DVec2, pen: Pen, distance: impl Fn(DVec2) -> f64) {
        let reach = pen.width / 2.0 + 0.5;
        let (min, max) = ((min - reach).max(DVec2::ZERO), (max + reach).ceil().min(self.size()));
        for y in min.y as usize..max.y as usize {
            for x in min.x as usize..max.x as usize {
                let cover = (reach - distance(dvec2(x as f64, y as f64) + 0.5)).clamp(0.0, 1.0) * pen.opacity;
                // Blended as the eye sees it, so that dark lines are as heavy as light ones.
                let pixel = &mut self.pixels[y * self.width + x];
                let blend = pixel.map(f64::sqrt).lerp(pen.colour.map(f64::sqrt), cover);
                *pixel = blend * blend;
            }
        }
    }

    /// Draws segments as one figure, so that a pen that is not opaque leaves no blots where they meet.
    pub fn lines(&mut self, segments: &[[DVec2; 2]], pen: Pen) {
        let ends = || segments.iter().flatten().copied();
        let (Some(min), Some(max)) = (ends().reduce(DVec2::min), ends().reduce(DVec2::max)) else { return };
        self.paint(min, max, pen, |point| {
            let distances = segments.iter().map(|&[from, to]| {
                let along = (point - from).dot(to - from) / from.distance_squared(to).max(f64::MIN_POSITIVE);
                point.distance_squared(from.lerp(to, along.clamp(0.0, 1.0)))
            });
            distances.fold(f64::INFINITY, f64::min).sqrt()
        });
    }

    pub fn line(&mut self, from: DVec2, to: DVec2, pen: Pen) {
        self.lines(&[[from, to]], pen);
    }

    pub fn ring(&mut self, center: DVec2, radius: f64, pen: Pen) {
        self.paint(center - radius, center + radius, pen, |point| (point.distance(center) - radius).abs());
    }

    /// Fills a rectangle, and half the pen's width around it, which rounds its corners.
    pub fn panel(&mut self, min: DVec2, max: DVec2, pen: Pen) {
        self.paint(min, max, pen, |point| point.distance(point.max(min).min(max)));
    }

    /// Four short arms around a point.
    pub fn crosshair(&mut self, center: DVec2, radius: f64, pen: Pen) {
        let arms = AXES.map(|way| [center + way * radius * 0.4, center + way * radius]);
        self.lines(&arms, pen.halo());
        self.lines(&arms, pen);
    }

    /// The mark on a locked target: a ring with four ticks and a dot.
    pub fn reticle(&mut self, center: DVec2, radius: f64, pen: Pen) {
        let ticks = AXES.map(|way| [center + way * radius * 0.8, center + way * radius * 1.25]);
        for pen in [pen.halo(), pen] {
            self.ring(center, radius, pen);
            self.lines(&ticks, pen);
            self.line(center, center, Pen { width: pen.width + radius * 0.1, ..pen });
        }
    }

    /// Copies another canvas into this one, with its corner at (`left`, `top`). It must fit.
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (row, pixels) in other.pixels.chunks(other.width).enumerate() {
            self.pixels[(top + row) * self.width..][..self.width][left..left + other.width]
                .copy_from_slice(pixels);
        }
    }
}

const AXES: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
