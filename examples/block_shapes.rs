//! Draws the six shapes of a few blocks, for the manual: `cargo run --example block_shapes [FILE]`.
//!
//! The faces are picked pixel by pixel, and the lines are the selection outline.

use std::error::Error;

use aimcast_tools::camera::{looking, project};
use aimcast_tools::picture::{Canvas, Colour, Pen, rgb, text_width};
use aimcast_tools::queries::pixel_rows;
use aimcast_tools::*;
use glam::{DVec2, DVec3, IVec3, dvec2, dvec3};

const BLOCKS: [(&str, &str); 6] = [
    ("fence", "oak_fence[east=true,west=true]"),
    ("lectern", "lectern[facing=south]"),
    ("composter", "composter[level=6]"),
    ("hopper", "hopper[facing=east]"),
    ("soul sand", "soul_sand"),
    ("glass", "glass"),
];

/// In the order of the `AIMCAST_BLOCK_SHAPE_*` constants.
const SHAPES: [(&str, u32); 6] = [
    ("outline", 0xd9dde3),
    ("collision", 0xf09a7e),
    ("interaction", 0xf2cf66),
    ("support", 0x7fb5f0),
    ("occlusion", 0xb59ce8),
    ("visual", 0x86d19a),
];

const PAPER: u32 = 0xffffff;
const INK: u32 = 0x20242c;
const FAINT: u32 = 0xb4bac4;

/// Sizes in pixels: one drawing, the room for the labels, and their letters.
const TILE: [usize; 2] = [136, 150];
const MARGIN: [usize; 2] = [116, 40];
const LETTER: f64 = 12.0;

const TOWARD_CAMERA: DVec3 = dvec3(0.55, 0.5, 1.0);

fn main() -> Result<(), Box<dyn Error>> {
    let path = picture::destination("block_shapes [FILE]", "docs/images/block-shapes.png");
    let [width, height] = [MARGIN[0] + TILE[0] * SHAPES.len(), MARGIN[1] + TILE[1] * BLOCKS.len()];
    let mut page = Canvas::new(width, height, rgb(PAPER));

    let world = World::new();
    world.register(1, &Block::cube())?;
    world.set_cell(IVec3::ZERO, 1)?;
    let cell = outline(&world, &filter())?;
    for (row, (block_name, state)) in BLOCKS.into_iter().enumerate() {
        world.register_vanilla(1, state)?;
        let top = MARGIN[1] + TILE[1] * row;
        write(&mut page, [MARGIN[0] / 2, top + TILE[1] * 3 / 5], block_name, INK);
        for (column, (shape_name, colour)) in SHAPES.into_iter().enumerate() {
            let left = MARGIN[0] + TILE[0] * column;
            let filter = AimcastFilter { block_shape: column as u32, ..filter() };
            page.paste(&draw_shape(&world, &filter, rgb(colour), &cell)?, left, top);
            if row == 0 {
                write(&mut page, [left + TILE[0] / 2, MARGIN[1] / 2], shape_name, INK);
            }
        }
    }
    page.save(&path)?;
    println!("wrote {}", path.display());
    Ok(())
}

fn write(canvas: &mut Canvas, [x, y]: [usize; 2], text: &str, colour: u32) {
    let corner = dvec2(x as f64, y as f64) - dvec2(text_width(text, LETTER), LETTER) / 2.0;
    canvas.text(corner, text, LETTER, Pen::new(rgb(colour), 1.5));
}

/// The edges of the block in cell (0, 0, 0).
fn outline(world: &World, filter: &AimcastFilter) -> Result<Vec<[DVec3; 2]>, Failure> {
    world.outline(&AimcastHit { kind: AIMCAST_HIT_BLOCK, ..Default::default() }, filter)
}

/// One shape, inside the faint edges of its `cell`.
fn draw_shape(
    world: &World,
    filter: &AimcastFilter,
    colour: Colour,
    cell: &[[DVec3; 2]],
) -> Result<Canvas, Failure> {
    let mut canvas = Canvas::new(TILE[0], TILE[1], rgb(PAPER));
    let edges = outline(world, filter)?;
    if edges.is_empty() {
        write(&mut canvas, [TILE[0] / 2, TILE[1] * 3 / 5], "none", FAINT);
        return Ok(canvas);
    }
    let camera = AimcastCamera {
        lens: AIMCAST_LENS_ORTHOGRAPHIC,
        ortho_height: 1.95,
        viewport_size: canvas.size().into(),
        ..looking(dvec3(0.5, 0.7, 0.5) + TOWARD_CAMERA * 5.0, -TOWARD_CAMERA)
    };
    let hits = world.pick_rect(&camera, &pixel_rows(TILE[0] as u32, 0, TILE[1] as u32), filter)?;
    for (pixel, hit) in canvas.pixels.iter_mut().zip(hits).filter(|(_, hit)| hit.kind == AIMCAST_HIT_BLOCK) {
        *pixel = colour * DVec3::from(hit.normal).dot(dvec3(0.5, 1.0, 0.75));
    }

    for (edges, pen) in [(cell, Pen::new(rgb(FAINT), 0.8)), (&edges, Pen::new(rgb(INK), 1.2))] {
        for &edge in edges {
            canvas.lines(&visible_pieces(world, filter, &camera, edge)?, pen);
        }
    }
    Ok(canvas)
}

/// Cuts an edge into pieces of about a pixel, and keeps those that the shape does not hide.
fn visible_pieces(
    world: &World,
    filter: &AimcastFilter,
    camera: &AimcastCamera,
    [from, to]: [DVec3; 2],
) -> Result<Vec<[DVec2; 2]>, Failure> {
    let count = (from.distance(to) * 80.0).ceil();
    let at = |piece: f64| from.lerp(to, piece / count);
    let mut pieces = Vec::new();
    for piece in (0..count as u32).map(f64::from) {
        if !world.ray_cast_any(&ray(at(piece + 0.5) + TOWARD_CAMERA * 1e-6, TOWARD_CAMERA, 9.0), filter)? {
            pieces.push([
                project(camera, at(piece))?.pixel.into(),
                project(camera, at(piece + 1.0))?.pixel.into(),
            ]);
        }
    }
    Ok(pieces)
}
