//! Finds a good view of a map, by judging thumbnails of its pick buffer.

use std::collections::BTreeMap;

use glam::{DVec2, DVec3, dvec2};

use crate::picture::block_name;
use crate::scene::{self, Names};
use crate::support::*;

const TRIES: usize = 600;
const THUMBNAIL: DVec2 = dvec2(32.0, 16.0);
/// The crosshair should rest on a block about this far away, so that its outline shows.
const FOCUS: f64 = 18.0;

/// The eye and the point that it looks at, for the best of many views from a little above the surface.
pub fn choose(world: &World, [least, greatest]: [DVec3; 2], names: &Names) -> Result<[DVec3; 2], Failure> {
    let (mut rng, with_fluids) = (Rng::new(1), AimcastFilter { fluids: AIMCAST_FLUIDS_ANY, ..filter() });
    let mut best = (f64::MIN, [greatest + 1.0, least]);
    for _ in 0..TRIES {
        let overhead = (least + (greatest - least) * rng.point(0.0, 1.0)).with_y(greatest.y + 1.0);
        let (away, rise) = (rng.direction().with_y(0.0).normalize(), rng.range(3.5, 7.0));
        let surface = world.ray_cast(&ray(overhead, DVec3::NEG_Y, f64::INFINITY), &with_fluids)?;
        if surface.kind == AIMCAST_HIT_NONE || surface.flags & AIMCAST_HIT_FLAG_FLUID != 0 {
            continue;
        }
        let focus = DVec3::from(surface.point);
        let view = [focus + away * FOCUS + DVec3::Y * rise, focus];
        let rect = queries::pixel_rows(THUMBNAIL.x as u32, 0, THUMBNAIL.y as u32);
        let score = judge(&world.pick_rect(&scene::camera(view, THUMBNAIL), &rect, &with_fluids)?, names);
        if score > best.0 {
            best = (score, view);
        }
    }
    Ok(best.1)
}

/// A good view has many kinds of block, depth and some sky; nothing close by, and no edge of the map.
fn judge(hits: &[AimcastHit], names: &Names) -> f64 {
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
    variety + 3.0 * distant.min(0.25) - 4.0 * (sky - 0.18).abs() - 8.0 * void - 5.0 * close
}
