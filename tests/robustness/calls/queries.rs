//! Casts, picks, overlaps and outlines.

use super::*;

fn filter_with(a: &mut A, flags: u32, time: f64) -> *mut AimcastFilter {
    let ignore = a.steady(|a| [a.entity(), a.entity()]);
    let usual = a.steady(|a| AimcastFilter {
        block_shape: a.integer(6),
        fluids: a.integer(4),
        layers: layers(a),
        asker_traits: a.mostly(0.4, 0, |a| a.integer(256) | AIMCAST_TRAIT_ENTITY),
        ignore_group: a.rng.pick(&[0, 0, 0, 1, 2]),
        ignore_count: a.rng.below(3),
        asker_feet: a.number(-6.0, 6.0),
        asker_fall_distance: a.number(0.0, 4.0),
        margin: a.mostly(0.6, 0.0, |a| a.number(0.0, 1.0)),
        ignore_block_layers: a.mostly(0.5, 0, |a| a.integer(16)),
        ..default(|out, size| unsafe { aimcast_filter_init(out, size) })
    });
    let (ignore, ignore_count) = (a.array(&ignore), a.count(usual.ignore_count));
    let filter = AimcastFilter { flags, time, ignore, ignore_count, ..usual };
    let filter =
        a.array_with(&[filter], offset_of!(AimcastFilter, ignore)..offset_of!(AimcastFilter, asker_feet));
    a.optional(filter)
}

fn flags_of_the_present(a: &mut A) -> u32 {
    (a.rng.bits() & a.rng.bits() & a.rng.bits()) as u32 & (31 | AIMCAST_FILTER_EACH_PART)
}

/// A filter that asks about the past, at a time within the history if there is one.
pub fn past_filter(a: &mut A) -> *mut AimcastFilter {
    let AimcastHistoryInfo { oldest_time, newest_time, .. } = rewind::history(a);
    let (flags, time) = (flags_of_the_present(a), a.number(oldest_time, newest_time));
    filter_with(a, flags | AIMCAST_FILTER_REWIND, time)
}

pub fn any_filter(a: &mut A) -> *mut AimcastFilter {
    let chance = if rewind::history(a).record_count > 0 { 0.4 } else { 0.02 };
    if a.rng.chance(chance) {
        return past_filter(a);
    }
    let flags = flags_of_the_present(a);
    filter_with(a, flags, 0.0)
}

/// A filter for the calls that aim for a player, which refuse most flags.
pub fn aiming_filter(a: &mut A) -> *mut AimcastFilter {
    if a.play.is_none() && a.rng.chance(0.3) { any_filter(a) } else { filter_with(a, 0, 0.0) }
}

const MAX_SAMPLES: usize = 17 * 9;

/// Whole tiles and partial ones, with rays that run together as a packet and rays that diverge.
fn any_pixel_rect(a: &mut A) -> AimcastPixelRect {
    let reach = a.rng.pick(&[1.0, 14.0, 14.0, 200.0]);
    AimcastPixelRect {
        first: a.mostly(0.5, AimcastVec2 { x: 960.0, y: 540.0 }, |a| pair(a, 0.0, 1500.0)),
        step: pair(a, -reach, reach),
        columns: a.mostly(0.4, 17, |a| a.integer(18)),
        rows: a.mostly(0.4, 9, |a| a.integer(10)),
    }
}

fn any_plane<T: std::fmt::Debug>(a: &mut A) -> *mut T {
    a.mostly(0.3, std::ptr::null_mut(), |a| a.out(MAX_SAMPLES))
}

fn any_crosshair(a: &mut A) -> AimcastCrosshair {
    AimcastCrosshair {
        struct_size: size_of::<AimcastCrosshair>() as u32,
        flags: a.integer(2),
        block_reach: a.number(0.0, 9.0),
        entity_reach: a.number(0.0, 9.0),
        viewer: a.entity(),
    }
}

fn any_line(a: &mut A) -> AimcastLineOfSight {
    AimcastLineOfSight { from: point(a), to: point(a), viewer: a.entity(), target: a.entity() }
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_camera_boom({a.world()}, {a.one(any_ray)}, {a.integer(2)}, {a.number(0.0, 1.0)}, {any_filter(a)}, {a.out(1)});
    query aimcast_ray_cast({a.world()}, {a.one(any_ray)}, filter = {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()})
        => Effect::Cast(hit, filter);
    query aimcast_ray_cast_any({a.world()}, {a.one(any_ray)}, {any_filter(a)}, {a.out(1)});
    query aimcast_ray_cast_all({a.world()}, {a.one(any_ray)}, {any_filter(a)}, hits = {a.out(5)}, {a.count(5)}, {a.size::<AimcastHit>()},
        count = {a.out(1)}) => Effect::ListedHits(hits, count);
    query aimcast_ray_cast_batch({a.world()}, {a.one(|a| [0; 40].map(|_| any_ray(a))).cast()}, count = {a.count(40)}, {any_filter(a)},
        hits = {a.out(40)}, {a.size::<AimcastHit>()}) => Effect::Hits(hits, count);
    query aimcast_line_of_sight_batch({a.world()}, {a.one(|a| [0; 3].map(|_| any_line(a))).cast()}, {a.count(3)},
        {a.size::<AimcastLineOfSight>()}, {any_filter(a)}, {a.out(3)});
    query aimcast_sphere_cast({a.world()}, {a.one(any_ray)}, {a.number(0.0, 2.0)}, {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()})
        => Effect::Hits(hit, 1);
    query aimcast_sphere_cast_all({a.world()}, {a.one(any_ray)}, {a.number(0.0, 2.0)}, {any_filter(a)}, hits = {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, count = {a.out(1)}) => Effect::ListedHits(hits, count);
    query aimcast_pixel_pick({a.world()}, {any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {any_filter(a)}, hit = {a.out(1)},
        {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
    query aimcast_pixel_pick_rect({a.world()}, {any_camera(a)}, rect = {a.one(any_pixel_rect)}, {any_filter(a)}, hits = {a.out(MAX_SAMPLES)},
        {a.count(MAX_SAMPLES)}, {a.size::<AimcastHit>()}) => Effect::Frame(hits, rect);
    query aimcast_pixel_pick_planes({a.world()}, {any_camera(a)}, {a.one(any_pixel_rect)}, {any_filter(a)},
        {any_plane(a)}, {any_plane(a)}, {any_plane(a)}, {a.count(MAX_SAMPLES)});
    query aimcast_crosshair_init({a.world()}, {a.out(1)}, {a.size::<AimcastCrosshair>()}, {a.integer(2)});
    query aimcast_crosshair_pick({a.world()}, {a.one(any_ray)}, {a.one(any_crosshair)}, {any_filter(a)}, hit = {a.out(1)},
        {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
    query aimcast_box_overlap_any({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {any_filter(a)}, {a.out(1)});
    query aimcast_box_overlap_all({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {any_filter(a)}, {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, {a.out(1)});
    query aimcast_eye_probe({a.world()}, {a.one(point)}, {a.number(0.0, 2.0)}, {a.out(1)}, {a.size::<AimcastEyeInfo>()});
    query aimcast_hit_outline({a.world()}, {a.one(|a| AimcastHit { kind: a.integer(4), cell: cell(a), entity: a.entity(), ..zeroed() })},
        {a.size::<AimcastHit>()}, {any_filter(a)}, {a.out(30)}, {a.count(30)}, {a.out(1)});
};
