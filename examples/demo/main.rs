//! Picks and locks on in a small landscape, and draws it from the pick buffer. See `--help`.

mod buildings;
mod options;
mod overlay;
mod plot;
mod scene;
mod valley;
mod viewpoint;

use std::io::{self, Write};
use std::process::ExitCode;

use aimcast_tools::lock::Aim;
use aimcast_tools::maps::Parsed;
use aimcast_tools::picture::Light;
use aimcast_tools::*;
use glam::DVec3;

use options::Options;
use overlay::{CYAN, Overlay, WHITE};
use scene::Scene;

/// Prints a line. Unlike `println!` it lets a reader such as `head` stop early, and the picture is still written.
macro_rules! say {
    ($($words:tt)*) => {
        _ = writeln!(io::stdout(), $($words)*)
    };
}

fn run(options: &Options) -> Parsed<()> {
    let scene = match &options.map {
        Some(path) => Scene::of_map(path, options.size)?,
        None => Scene::valley(options.size)?,
    };
    let Scene { world, camera, .. } = &scene;

    // The crosshair and lock-on pass through the player's own body. The pixel finds whatever is drawn there.
    let own_body = scene.player.as_slice();
    let others = AimcastFilter { ignore: own_body.as_ptr(), ignore_count: own_body.len(), ..filter() };

    let (center, pixel) = (options.size / 2.0, options.pixel.unwrap_or(scene.pixel));
    let crosshair = world.pick(camera, center, &others)?;
    let picked =
        world.pick(camera, pixel + 0.5, &AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() })?;
    say!("Under the crosshair: {}", scene.describe(&crosshair));
    say!("Under pixel {} {}: {}", pixel.x, pixel.y, scene.describe(&picked));

    let mut aim = Aim { filter: others, ..Aim::new(world, *camera) };
    aim.player.position = scene.pawn.into();
    (aim.settings.cone_angle, aim.settings.capture_distance, aim.settings.break_distance) =
        (45.0, 30.0, 40.0);
    let (candidates, _) = aim.list(world, AIMCAST_LIST_CANDIDATES, 16)?;
    say!("Lock-on candidates, best first:{}", if candidates.is_empty() { " none" } else { "" });
    for (rank, AimcastCandidate { user_data, angle, distance, .. }) in (1..).zip(&candidates) {
        let name = scene.species(*user_data).name;
        say!("  {rank}. {name:<6} {angle:4.1} degrees from the crosshair, {distance:4.1} m from the player");
    }

    // From the viewer's left and a little behind, whichever way the camera faces.
    let ahead = DVec3::from(camera.forward).with_y(0.0).normalize_or(DVec3::NEG_Z);
    let sun = DVec3::Y * 0.48 - ahead * 0.55 - ahead.cross(DVec3::Y) * 0.66;
    let light = Light { sun, samples: options.samples, ..Light::default() };
    let mut canvas = picture::render(world, camera, light, &|hit| scene.surface(hit))?;
    let unit = (options.size.y / 640.0).max(0.6);
    let mut overlay = Overlay { canvas: &mut canvas, scene: &scene, unit, ranking_corner: options.size };
    overlay.ranking(&candidates);
    overlay.candidates(&aim, &candidates)?;
    overlay.pick(&picked, pixel + 0.5, &format!("pixel {} {}: ", pixel.x, pixel.y), CYAN)?;
    overlay.pick(&crosshair, center, "", WHITE)?;
    canvas.save(&options.out).map_err(|error| format!("{}: {error}", options.out.display()))?;
    say!("Wrote {}", options.out.display());
    Ok(())
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    if words.iter().any(|word| word == "--help" || word == "-h") {
        say!("{}", options::USAGE);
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
