//! Casts, picks, overlaps and outlines.

use super::*;

pub fn any_filter(a: &mut A) -> *const AimcastFilter {
    let ignore = [a.entity(), a.entity()];
    let filter = AimcastFilter {
        flags: (a.rng.bits() & a.rng.bits() & a.rng.bits()) as u32 & (31 | AIMCAST_FILTER_EACH_PART),
        margin: a.rng.pick(&[0.0, 0.0, 0.3]),
        block_shape: a.rng.below(6) as u32,
        fluids: a.rng.below(4) as u32,
        asker_traits: a.rng.pick(&[0, 1, 7]),
        ignore_group: a.rng.below(3) as u64,
        ignore: a.array(&ignore),
        ignore_count: a.count(2),
        ignore_block_layers: a.rng.pick(&[0, 0, 1, 14]),
        ..default(|out, size| unsafe { aimcast_filter_init(out, size) })
    };
    a.array_with(&[filter], offset_of!(AimcastFilter, ignore)..offset_of!(AimcastFilter, asker_feet))
}

fn any_line(a: &mut A) -> AimcastLineOfSight {
    AimcastLineOfSight { from: point(a), to: point(a), viewer: a.entity(), target: a.entity() }
}

pub const CALLS: &[Call] = calls! { a, model;
    query aimcast_camera_boom({a.world()}, {a.one(any_ray)}, {a.integer(2)}, {a.number(0.0, 1.0)}, {any_filter(a)}, {a.out(1)});
    query aimcast_ray_cast({a.world()}, {a.one(any_ray)}, {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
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
    query aimcast_pixel_pick_rect({a.world()}, {any_camera(a)}, {a.one(|a| aimcast_tools::queries::pixel_rows(9, a.rng.below(1000) as u32, 3))}, {any_filter(a)},
        {a.out(27)}, {a.count(27)}, {a.size::<AimcastHit>()});
    query aimcast_pixel_pick_planes({a.world()}, {any_camera(a)}, {a.one(|a| aimcast_tools::queries::pixel_rows(9, a.rng.below(1000) as u32, 3))}, {any_filter(a)},
        {a.out(27)}, {a.out(27)}, {a.out(27)}, {a.count(27)});
    query aimcast_crosshair_pick({a.world()}, {a.one(any_ray)},
        {a.one(|a| AimcastCrosshair { viewer: a.entity(), ..default(|out, size| aimcast_crosshair_init(a.good_world(), out, size, 0)) })},
        {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
    query aimcast_box_overlap_any({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {any_filter(a)}, {a.out(1)});
    query aimcast_box_overlap_all({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {any_filter(a)}, {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, {a.out(1)});
    query aimcast_eye_probe({a.world()}, {a.one(point)}, {a.number(0.0, 2.0)}, {a.out(1)}, {a.size::<AimcastEyeInfo>()});
    query aimcast_hit_outline({a.world()}, {a.one(|a| AimcastHit { kind: a.integer(4), cell: cell(a), entity: a.entity(), ..zeroed() })},
        {a.size::<AimcastHit>()}, {any_filter(a)}, {a.out(30)}, {a.count(30)}, {a.out(1)});
};
