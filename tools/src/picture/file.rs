//! PNG files, still and animated.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use super::Canvas;
use super::palette::{COLOURS, Palette};

/// The transparent index, which lets the frame before show through.
const UNCHANGED: u8 = COLOURS as u8;
/// Added to a still picture's pixels, so that a sky does not fall into bands.
const DITHER: [[i8; 4]; 4] = [[-5, 0, -4, 2], [3, -2, 4, -1], [-3, 2, -4, 1], [5, 0, 3, -2]];

impl Canvas {
    pub fn save(&self, path: &Path) -> io::Result<()> {
        let mut palette = Palette::new(self.bytes());
        let mut writer = encoder(path, self, &palette)?.write_header()?;
        let dithered = self.bytes().enumerate().map(|(index, pixel)| {
            let nudge = DITHER[index / self.width % 4][index % self.width % 4];
            palette.index(pixel.map(|part| part.saturating_add_signed(nudge)))
        });
        writer.write_image_data(&dithered.collect::<Vec<_>>())?;
        Ok(writer.finish()?)
    }
}

/// Writes canvases of one size as an animated PNG that loops. Only the pixels that change take up space.
pub fn save_animation(path: &Path, frames: &[Canvas], frames_per_second: u16) -> io::Result<()> {
    let first = frames.first().ok_or_else(|| io::Error::other("an animation needs a frame"))?;
    let mut palette = Palette::new(frames.iter().step_by(frames.len().div_ceil(16)).flat_map(Canvas::bytes));
    let mut encoder = encoder(path, first, &palette)?;
    encoder
        .set_trns((0..=UNCHANGED).map(|index| if index == UNCHANGED { 0 } else { 255 }).collect::<Vec<_>>());
    encoder.set_animated(frames.len() as u32, 0)?;
    encoder.set_frame_delay(1, frames_per_second)?;
    encoder.set_blend_op(png::BlendOp::Over)?;

    let mut writer = encoder.write_header()?;
    let mut shown = vec![UNCHANGED; first.pixels.len()];
    for frame in frames {
        let changes = frame.bytes().zip(&mut shown).map(|(pixel, shown)| {
            let index = palette.index(pixel);
            if std::mem::replace(shown, index) == index { UNCHANGED } else { index }
        });
        writer.write_image_data(&changes.collect::<Vec<_>>())?;
    }
    Ok(writer.finish()?)
}

fn encoder(
    path: &Path,
    like: &Canvas,
    palette: &Palette,
) -> io::Result<png::Encoder<'static, BufWriter<File>>> {
    let mut encoder =
        png::Encoder::new(BufWriter::new(File::create(path)?), like.width as u32, like.height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.bytes());
    encoder.set_compression(png::Compression::High);
    // Filters subtract neighbours, which means nothing for indices.
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder)
}
