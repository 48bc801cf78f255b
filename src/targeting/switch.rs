//! Finds the next target in a direction on the screen.

use glam::DVec2;

use super::body::{self, NO_POINT};
use super::best_first::{Key, TopKeys};
use super::{TargetSearch, Sight, Target};
use crate::entities::EntityRef;

/// Keeps a point that is square to the push, under the widest `switch_angle`, from costing infinitely much.
const LEAST_COSINE: f64 = 1e-3;

/// The nearest place in view that lies toward `push` (x right, y up) from the lock, on any entity, and whether
/// every nearer one is known to be hidden. The cone and the sweep play no part: they point at the old target.
pub fn next(search: &TargetSearch<'_>, sight: &mut Sight<'_>, from: Target, push: DVec2) -> (Option<Target>, bool) {
    let (settings, camera) = (search.settings, search.camera());
    let Some(held) = search.world.entities.get(from.entity) else { return (None, true) };
    let Some(start) = body::aim_point(held, from.point) else { return (None, true) };
    let start = camera.project(start).pixel;
    let push = DVec2::new(push.x, push.y * camera.viewport.y_sign);
    let widest = libm::cos(settings.switch_angle.to_radians()).max(LEAST_COSINE);

    let offer_seats = |page: &mut TopKeys<'_>, entity: EntityRef<'_>| {
        for seat in body::aim_points(entity) {
            let seen = camera.project(seat.position);
            let (step, length) = (seen.pixel - start, seen.pixel.distance(start));
            // Not a number for the lock's own place, which therefore fails the test.
            let cosine = step.dot(push) / length;
            if cosine >= widest && (seen.on_screen || settings.allows_off_screen) {
                // At 45 degrees off the push a place must be twice as near to win, and at 60 four times.
                let key = Key::new(entity, length / (cosine * cosine), seen.depth);
                page.offer(Key { point: seat.index, ..key });
            }
        }
    };
    let gather = |page: &mut TopKeys<'_>| {
        offer_seats(page, held);
        search.around_pawn(settings.capture_distance, |entity| {
            if entity.id() != from.entity && is_in_range(search, entity) {
                offer_seats(page, entity);
            }
        });
    };
    sight.first_seen(gather, |sight, entity, key| {
        let seen = match body::aim_point(entity, key.point) {
            Some(position) if key.point != NO_POINT => sight.spot(entity, key.point, position),
            _ => sight.entity(entity, 0.0).map(|_| ()),
        };
        seen.map(|()| Target::new(entity, key.point))
    })
}

fn is_in_range(search: &TargetSearch<'_>, entity: EntityRef<'_>) -> bool {
    let settings = search.settings;
    search.admits(entity).is_ok()
        && (settings.min_distance..=settings.capture_distance).contains(&body::distance(entity, search.pawn))
        && (settings.allows_behind || !search.is_behind_pawn(entity))
}
