//! Four ways to choose a target, on three scenes. Each of the usual three fails on one of them.

use aimcast_tools::creatures::{BOAR, GOLEM, SHEEP, SLIME, Species};
use aimcast_tools::lock::Aim;
use aimcast_tools::picture::{Canvas, Pen, rgb};
use aimcast_tools::*;
use glam::{DVec2, DVec3, dvec2, dvec3};

use crate::arena::Arena;
use crate::hud::{WHITE, write};

/// Sizes in pixels: one view, the gap between views, and the room over the first row and over each.
const TILE: [usize; 2] = [232, 164];
const GAP: usize = 8;
const HEADING: usize = 52;
const CAPTION: usize = 32;

const INK: u32 = 0x20242c;
const FAINT: u32 = 0x667085;
const RIGHT: u32 = 0x7dffa0;
const WRONG: u32 = 0xff6b5e;

const EYE: DVec3 = dvec3(0.0, 1.7, 0.0);

struct Scheme {
    heading: [&'static str; 2],
    /// The radius of its sweep and its `AIMCAST_RANK_*`, or none for the default settings.
    sweep: Option<(f64, u32)>,
}

const SCHEMES: [Scheme; 4] = [
    Scheme { heading: ["Ray", "what the crosshair hits"], sweep: Some((0.0, AIMCAST_RANK_FIRST)) },
    Scheme { heading: ["First touch", "of a swept sphere"], sweep: Some((2.0, AIMCAST_RANK_FIRST)) },
    Scheme { heading: ["Origin", "least angle to a position"], sweep: Some((2.0, AIMCAST_RANK_ORIGIN)) },
    Scheme { heading: ["Ours: silhouette", "least angle to any point"], sweep: None },
];

struct Scene {
    caption: &'static str,
    crosshair_on: DVec3,
    fov: f64,
    /// The first is the one that the player means.
    creatures: &'static [(&'static Species, DVec3)],
}

const SCENES: [Scene; 3] = [
    Scene {
        caption: "The crosshair is just off a small target. A ray finds nothing.",
        crosshair_on: dvec3(-1.35, 0.8, 15.0),
        fov: 24.0,
        creatures: &[(&SLIME, dvec3(0.0, 0.0, 15.0))],
    },
    Scene {
        caption: "The crosshair is on the boar. A swept sphere brushes the sheep first.",
        crosshair_on: dvec3(0.0, 0.75, 12.0),
        fov: 27.0,
        creatures: &[(&BOAR, dvec3(0.0, 0.0, 12.0)), (&SHEEP, dvec3(-1.55, 0.0, 7.5))],
    },
    Scene {
        caption: "The crosshair is on the golem. Its origin, at its feet, is at a wider angle than the slime's.",
        crosshair_on: dvec3(0.2, 1.55, 6.0),
        fov: 36.0,
        creatures: &[(&GOLEM, dvec3(0.55, 0.0, 6.0)), (&SLIME, dvec3(-1.5, 0.0, 13.0))],
    },
];

pub fn draw() -> Result<Canvas, Failure> {
    let left_of = |column: usize| GAP + (TILE[0] + GAP) * column;
    let height = HEADING + (CAPTION + TILE[1]) * SCENES.len() + GAP;
    let mut page = Canvas::new(left_of(SCHEMES.len()), height, rgb(WHITE));
    for (column, Scheme { heading: [name, gloss], .. }) in SCHEMES.iter().enumerate() {
        let middle = (left_of(column) + TILE[0] / 2) as f64;
        write(&mut page, dvec2(middle, 19.0), name, 15.0, Pen::new(rgb(INK), 2.2));
        write(&mut page, dvec2(middle, 41.0), gloss, 10.0, Pen::new(rgb(FAINT), 1.3));
    }
    for (row, scene) in SCENES.iter().enumerate() {
        let top = HEADING + CAPTION + (CAPTION + TILE[1]) * row;
        page.text(dvec2(GAP as f64 + 1.0, top as f64 - 18.0), scene.caption, 11.0, Pen::new(rgb(INK), 1.4));
        for (column, view) in views(scene)?.iter().enumerate() {
            page.paste(view, left_of(column), top);
        }
    }
    Ok(page)
}

/// The scene once for each scheme, with what that scheme picks.
fn views(scene: &Scene) -> Result<Vec<Canvas>, Failure> {
    let mut arena = Arena::new()?;
    for &(species, feet) in scene.creatures {
        arena.herd.add(&arena.world, species, feet, dvec3(0.45, 0.0, -1.0))?;
    }
    let size = dvec2(TILE[0] as f64, TILE[1] as f64);
    let camera = AimcastCamera {
        fov: scene.fov,
        viewport_size: size.into(),
        ..camera::looking(EYE, scene.crosshair_on - EYE)
    };
    let backdrop = arena.render(&camera, 3)?;

    let view = |scheme: &Scheme| {
        let (mut view, mut aim) = (backdrop.clone(), Aim::new(&arena.world, camera));
        if let Some((radius, rank)) = scheme.sweep {
            aim.sweep(radius, aim.settings.capture_distance, rank);
        }
        let pick = aim.preview(&arena.world)?;
        let is_right = pick.is_some_and(|pick| pick.user_data == 0);
        let pen = Pen::new(rgb(if is_right { RIGHT } else { WRONG }), 2.0);
        if let Some(pick) = pick {
            let marker = aim.marker(&arena.world, pick.entity, pick.lock_point, 0.0)?;
            brackets(&mut view, marker.pixel.into(), marker.radius + 3.0, pen);
        }
        if scheme.sweep.is_some_and(|(_, rank)| rank == AIMCAST_RANK_ORIGIN) {
            draw_origins(&mut view, &camera, scene)?;
        }
        view.crosshair(size / 2.0, 7.0, Pen::new(rgb(WHITE), 1.5));

        let name = pick.map_or("nothing", |pick| arena.name(pick.user_data));
        let verdict = format!("{}: {name}", if is_right { "right" } else { "wrong" });
        view.label(DVec2::ZERO, &verdict, 9.0, Pen { width: 1.4, ..pen });
        if !is_right {
            view.lines(&sides(size / 2.0, size / 2.0), Pen { width: 7.0, ..pen });
        }
        Ok(view)
    };
    SCHEMES.iter().map(view).collect()
}

/// A line from the crosshair to each creature's position: the shortest wins.
fn draw_origins(view: &mut Canvas, camera: &AimcastCamera, scene: &Scene) -> Result<(), Failure> {
    for &(_, feet) in scene.creatures {
        let (origin, pen) = (camera::project(camera, feet)?.pixel.into(), Pen::new(rgb(0xffe08a), 1.3));
        view.line(view.size() / 2.0, origin, pen);
        view.line(origin, origin, Pen { width: 6.0, ..pen });
    }
    Ok(())
}

/// The sides of a rectangle.
fn sides(center: DVec2, half: DVec2) -> [[DVec2; 2]; 4] {
    [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y]
        .map(|out| [out + out.perp(), out - out.perp()].map(|corner| center + corner * half))
}

/// The four corners of a square, which leave the crosshair in view.
fn brackets(view: &mut Canvas, center: DVec2, radius: f64, pen: Pen) {
    let sides = sides(center, DVec2::splat(radius));
    let ends: Vec<_> = sides.iter().flat_map(|&[a, b]| [[a, a.lerp(b, 0.2)], [b, b.lerp(a, 0.2)]]).collect();
    view.lines(&ends, pen.halo());
    view.lines(&ends, pen);
}
