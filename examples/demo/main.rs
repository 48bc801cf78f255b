//! Picks and locks on in a small landscape, and draws it from the pick buffer. See `--help`.

mod buildings;
mod creatures;
mod options;
#[path = "../../tests/support/picture/mod.rs"]
mod picture;
mod plot;
mod scene;
#[path = "../../tests/support/mod.rs"]
mod support;
mod valley;
mod viewpoint;

use std::process::ExitCode;

use glam::{DVec2, dvec2};
use options::Options;
use picture::{Canvas, Light, Pen, rgb};
use scene::Scene;
use support::lock::Aim;
use support::maps::Parsed;
use support::*;

const WHITE: u32 = 0xffffff;
const CYAN: u32 = 0x6ff0ff;
const AMBER: u32 = 0xffc53d;

fn run(options: &Options) -> Parsed<()> {
    let scene = match &options.map {
        Some(path) => Scene::of_map(path, options.size)?,
        None => Scene::valley(options.size)?,
    };
    let Scene { world, camera, .. } = &scene;

    // Neither picks nor lock-on should find the player's own body.
    let own_body = scene.player.as_slice();
    let others = AimcastFilter { ignore: own_body.as_ptr(), ignore_count: own_body.len(), ..filter() };

    let (center, pixel) = (options.size / 2.0, options.pixel.unwrap_or(scene.pixel));
    let crosshair = world.pick(camera, center, &others)?;
    let picked = world.pick(camera, pixel + 0.5, &others)?;
    println!("Under the crosshair: {}", scene.describe(&crosshair));
    println!("Under pixel {} {}: {}", pixel.x, pixel.y, scene.describe(&picked));

    let mut aim = Aim { filter: others, ..Aim::new(world, *camera) };
    aim.player.position = scene.pawn.into();
    (aim.settings.cone_angle, aim.settings.capture_distance, aim.settings.break_distance) =
        (45.0, 30.0, 40.0);
    let (candidates, _) = aim.list(world, AIMCAST_LIST_CANDIDATES, 16)?;
    println!("Lock-on candidates, best first:{}", if candidates.is_empty() { " none" } else { "" });
    for (rank, AimcastCandidate { user_data, angle, distance, .. }) in (1..).zip(&candidates) {
        let name = scene.species(*user_data).name;
        println!(
            "  {rank}. {name:<6} {angle:4.1} degrees from the crosshair, {distance:4.1} m from the player"
        );
    }

    let light = Light { samples: options.samples, ..Light::default() };
    let mut canvas = picture::render(world, camera, light, &|hit| scene.surface(hit))?;
    let mut overlay = Overlay { canvas: &mut canvas, scene: &scene, unit: (options.size.y / 640.0).max(0.6) };
    overlay.candidates(&aim, &candidates)?;
    overlay.pick(&picked, pixel + 0.5, &format!("pixel {} {}: ", pixel.x, pixel.y), CYAN)?;
    overlay.pick(&crosshair, center, "", WHITE)?;
    canvas.save(&options.out).map_err(|error| format!("{}: {error}", options.out.display()))?;
    println!("Wrote {}", options.out.display());
    Ok(())
}

/// Draws the answers over the view.
struct Overlay<'a> {
    canvas: &'a mut Canvas,
    scene: &'a Scene,
    /// The pixels in one unit of the marks' sizes.
    unit: f64,
}

impl Overlay<'_> {
    fn label(&mut self, center: DVec2, text: &str, colour: u32) {
        self.canvas.label(center, text, 11.0 * self.unit, Pen::new(rgb(colour), 1.5 * self.unit));
    }

    /// Outlines and names what is under a pixel.
    fn pick(&mut self, hit: &AimcastHit, pixel: DVec2, prefix: &str, colour: u32) -> Result<(), Failure> {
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

    /// Puts a reticle on the best candidate, and its rank over each of the others.
    fn candidates(&mut self, aim: &Aim, candidates: &[AimcastCandidate]) -> Result<(), Failure> {
        for (index, candidate) in candidates.iter().enumerate().rev() {
            let marker = aim.marker(&self.scene.world, candidate.entity, candidate.point, 0.0)?;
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

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if words.iter().any(|word| word == "--help" || word == "-h") {
        println!("{}", options::USAGE);
        return ExitCode::SUCCESS;
    }
    let words: Result<Vec<_>, _> = words.into_iter().map(|word| word.into_string()).collect();
    let options = words
        .map_err(|word| format!("{word:?} is not UTF-8"))
        .and_then(|words| Options::parse(words.into_iter()));
    let (error, code) = match options.map(|options| run(&options)) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => (error.to_string(), 1),
        Err(error) => (format!("{error}; see --help"), 2),
    };
    eprintln!("demo: {error}");
    ExitCode::from(code)
}
