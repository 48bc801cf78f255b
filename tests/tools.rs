//! What the examples and benchmarks stand on: reading maps, and writing pictures.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use aimcast_tools::maps::{Section, register_block};
use aimcast_tools::picture::{Canvas, Light, Pen, Surface, rgb};
use aimcast_tools::*;
use glam::{dvec2, ivec3};
use serde_json::json;

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// What a viewer shows after each of a file's `count` frames.
fn shown(path: &Path, count: usize) -> Vec<Vec<[u8; 3]>> {
    let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let mut screen = vec![[0; 3]; bytes.len() / 4];
    let mut next = || {
        reader.next_frame(&mut bytes).unwrap();
        let opaque = screen.iter_mut().zip(bytes.chunks(4)).filter(|(_, pixel)| pixel[3] != 0);
        opaque.for_each(|(shown, pixel)| shown.copy_from_slice(&pixel[..3]));
        screen.clone()
    };
    (0..count).map(|_| next()).collect()
}

fn greatest_error(canvas: &Canvas, shown: &[[u8; 3]]) -> u8 {
    assert_eq!(shown.len(), canvas.pixels.len());
    canvas.bytes().flatten().zip(shown.as_flattened()).map(|(a, &b)| a.abs_diff(b)).max().unwrap()
}

fn marked(x: f64) -> Canvas {
    let mut canvas = Canvas::new(48, 24, rgb(0x204060));
    canvas.ring(dvec2(x, 12.0), 8.0, Pen::new(rgb(0xffc000), 2.0));
    canvas
}

#[test]
fn a_still_picture_reads_back_within_its_dither() {
    let (canvas, path) = (marked(20.0), scratch("still.png"));
    canvas.save(&path).unwrap();
    assert!(greatest_error(&canvas, &shown(&path, 1)[0]) <= 10);
}

#[test]
fn an_animation_shows_each_frame_whole() {
    let (frames, path) = ([-4.0, 20.0, 20.0, 50.0].map(marked), scratch("moving.png"));
    picture::save_animation(&path, &frames, 20).unwrap();
    for (frame, shown) in frames.iter().zip(shown(&path, frames.len())) {
        assert_eq!(greatest_error(frame, &shown), 0);
    }
}

#[test]
fn a_block_darkens_the_ground_on_the_side_away_from_the_sun() {
    let world = World::new();
    register_block(&world, &json!({"id": 1, "outline": [[0, 0, 0, 1, 1, 1]]})).unwrap();
    Section::new(ivec3(0, 0, 0), [(1, 256), (0, 3840)]).unwrap().load(&world).unwrap();
    world.set_cell(ivec3(8, 1, 8), 1).unwrap();
    let above = camera::looking([8.5, 9.0, 8.5], [0.0, -1.0, 0.0]);
    let camera = AimcastCamera { viewport_size: dvec2(40.0, 20.0).into(), ..above };
    let light = Light { sun: [1.0, 0.5, 0.0].into(), ..Light::default() };
    let canvas = picture::render(&world, &camera, light, &|_| Surface::Matte(rgb(0x808080))).unwrap();
    let [shaded, sunny] = [7.0, 10.0].map(|x| {
        let pixel = camera::project(&camera, [x, 1.0, 8.5].into()).unwrap().pixel;
        canvas.pixels[pixel.y as usize * canvas.width + pixel.x as usize].x
    });
    assert!(shaded < sunny / 2.0, "{shaded} is not much darker than {sunny}");
}

#[test]
fn runs_must_cover_a_section_exactly() {
    for count in [4095, 4097, u32::MAX] {
        let refusal = Section::parse(&json!({"at": [0, 0, 0], "runs": [1, count]})).err().unwrap();
        assert_eq!(refusal.to_string(), "the runs do not add up to 4096 cells");
    }
}
