//! Finds a good view of a map, by judging thumbnails of its pick buffer.

use std::collections::BTreeMap;

use aimcast_tools::picture::block_name;
use aimcast_tools::*;
use glam::{DVec2, DVec3, IVec3, dvec2};

use crate::scene::{self, Names};

const TRIES: usize = 3000;
const THUMBNAIL: DVec2 = dvec2(32.0, 16.0);
/// The crosshair should rest on a block about this far away, so that its outline shows.
const FOCUS: f64 = 16.0;

/// The eye and the point that it looks at, for the best of many views from a little above the surface.
pub fn choose(world: &World, [least, greatest]: [DVec3; 2], names: &Names) -> Result<[DVec3; 2], Failure> {
    let (mut rng, with_fluids) = (Rng::new(1), AimcastFilter { fluids: AIMCAST_PICK_FLUIDS_ANY, ..filter() });
    let mut best = (f64::MIN, [greatest + 1.0, least]);
    let top = |place: DVec3| {
        world.ray_cast(&ray(place.with_y(greatest.y + 1.0), DVec3::NEG_Y, f64::INFINITY), &with_fluids)
    };
    for _ in 0..TRIES {
        let surface = top(least + (greatest - least) * rng.point(0.0, 1.0))?;
        let (away, rise) = (rng.direction().with_y(0.0).normalize(), rng.range(3.0, 6.0));
        if !is_ground(world, &surface, names) {
            continue;
        }
        let focus = DVec3::from(surface.point);
        let view = [focus + away * FOCUS + DVec3::Y * rise, focus];
        // A view from beyond the map's edge shows a cut through the rock, which would pass for variety.
        if top(view[0])?.kind == AIMCAST_HIT_NONE {
            continue;
        }
        let rect = queries::pixel_rows(THUMBNAIL.x as u32, 0, THUMBNAIL.y as u32);
        let score =
            judge(world, &world.pick_rect(&scene::camera(view, THUMBNAIL), &rect, &with_fluids)?, names);
        if score > best.0 {
            best = (score, view);
        }
    }
    Ok(best.1)
}

/// Whether a creature could stand where the hit is.
pub fn is_ground(world: &World, hit: &AimcastHit, names: &Names) -> bool {
    let is_top = hit.kind == AIMCAST_HIT_BLOCK && hit.face == AIMCAST_FACE_UP;
    // The cell below counts too, since snow lies on trees.
    let ids = [Some(hit.block), world.cell(IVec3::from(hit.cell) - IVec3::Y).ok()];
    let is_tree = ids.iter().flatten().filter_map(|id| names.get(id)).any(|name| name.contains("leaves"));
    is_top && hit.flags & AIMCAST_HIT_FLAG_FLUID == 0 && !is_tree
}

/// A good view has many kinds of block, depth, some sky and water, and open ground below the crosshair; nothing close
/// by, and no edge of the map.
fn judge(world: &World, hits: &[AimcastHit], names: &Names) -> f64 {
    let share = |hits: &[AimcastHit], is_counted: fn(&AimcastHit) -> bool| {
        hits.iter().filter(|hit| is_counted(hit)).count() as f64 / hits.len() as f64
    };
    let mut kinds = BTreeMap::new();
    for name in hits.iter().filter_map(|hit| names.get(&hit.block)) {
        *kinds.entry(block_name(name)).or_insert(0.0) += 1.0 / hits.len() as f64;
    }
    let variety: f64 = kinds.values().map(|&share| -share * libm::log(share)).sum();
    let sky = share(hits, |hit| hit.kind == AIMCAST_HIT_NONE);
    let void = share(&hits[hits.len() * 3 / 8..], |hit| hit.kind == AIMCAST_HIT_NONE);
    let close = share(hits, |hit| hit.kind != AIMCAST_HIT_NONE && hit.distance < FOCUS / 2.0);
    let distant = share(hits, |hit| hit.distance > 3.0 * FOCUS);
    let water = share(hits, |hit| hit.flags & AIMCAST_HIT_FLAG_FLUID != 0);
    let rows = hits.chunks(THUMBNAIL.x as usize).skip(THUMBNAIL.y as usize / 2).take(3);
    let stage: Vec<_> = rows.flat_map(|row| &row[row.len() / 4..row.len() * 3 / 4]).collect();
    let open = stage.iter().filter(|hit| is_ground(world, hit, names)).count() as f64 / stage.len() as f64;
    let charms = variety + 9.0 * distant.min(0.18) + 4.0 * water.min(0.15) + 2.0 * open.min(0.7);
    charms - 4.0 * (sky - 0.18).abs() - 8.0 * void - 5.0 * close
}
