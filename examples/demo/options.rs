//! The command line.

use std::path::PathBuf;

use glam::{DVec2, dvec2};

pub const USAGE: &str = "\
usage: cargo run --release --example demo -- [OPTION]...

Builds a landscape with creatures, says what is under the crosshair and under a pixel, ranks the targets
for lock-on, and draws the view from the pick buffer.

  --pixel X Y    the pixel to pick, counted from the top left corner
  --map FILE     a map as gzipped lines of JSON, instead of the built-in landscape
  --size W H     the picture's size (default 1280 640)
  --samples N    N x N samples for each pixel, from 1 to 8 (default 2)
  --out FILE     where to write the PNG (default demo.png)
  --help         print this";

pub struct Options {
    pub pixel: Option<DVec2>,
    pub map: Option<PathBuf>,
    pub size: DVec2,
    pub samples: usize,
    pub out: PathBuf,
}

impl Options {
    pub fn parse(mut words: impl Iterator<Item = String>) -> Result<Self, String> {
        let mut options =
            Self { pixel: None, map: None, size: dvec2(1280.0, 640.0), samples: 2, out: "demo.png".into() };
        while let Some(name) = words.next() {
            let mut word = || words.next().ok_or_else(|| format!("{name} is missing a value"));
            let mut whole = |least: u16, most: u16| {
                let word = word()?;
                let value = word.parse().ok().filter(|value| (least..=most).contains(value));
                value
                    .ok_or_else(|| format!("{name} takes whole numbers from {least} to {most}, not '{word}'"))
            };
            match name.as_str() {
                "--pixel" => options.pixel = Some(dvec2(whole(0, 8191)?.into(), whole(0, 8191)?.into())),
                "--size" => options.size = dvec2(whole(16, 8192)?.into(), whole(16, 8192)?.into()),
                "--samples" => options.samples = whole(1, 8)?.into(),
                "--map" => options.map = Some(word()?.into()),
                "--out" => options.out = word()?.into(),
                _ => return Err(format!("there is no option '{name}'")),
            }
        }
        match (options.pixel, options.size) {
            (Some(pixel), size) if pixel.cmpge(size).any() => Err(format!(
                "--pixel {} {} is outside the picture, which is {} by {}",
                pixel.x, pixel.y, size.x, size.y
            )),
            _ => Ok(options),
        }
    }
}
