//! Pictures for the examples: a world shaded from its pick buffer, marks and text on top, and PNG files.

mod blocks;
mod canvas;
mod destination;
mod edges;
mod file;
mod font;
mod palette;
mod shade;

pub use blocks::{BlockLook, block_name};
pub use canvas::{Canvas, Colour, Pen, rgb};
pub use destination::destination;
pub use file::save_animation;
pub use font::text_width;
pub use shade::{Light, Surface, render};
