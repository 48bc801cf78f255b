//! Bad arguments get a status and a message that names them.

use super::*;

const INVALID: AimcastStatus = AIMCAST_INVALID_ARGUMENT;

#[test]
fn a_bad_crosshair_is_refused() {
    let world = World::new();
    let good = world.crosshair(AIMCAST_REACH_SURVIVAL).unwrap();
    let look = ray(DVec3::ZERO, DVec3::X, f64::INFINITY);
    let pick = |crosshair| world.crosshair_pick(&look, &crosshair, &filter());
    assert_refused(world.crosshair(2), INVALID, "reach is 2");
    assert_refused(pick(AimcastCrosshair { block_reach: -1.0, ..good }), INVALID, "crosshair.block_reach");
    assert_refused(
        pick(AimcastCrosshair { entity_reach: f64::NAN, ..good }),
        INVALID,
        "crosshair.entity_reach",
    );
    assert_refused(pick(AimcastCrosshair { block_reach: 1e6, ..good }), AIMCAST_OVER_LIMIT, "longer reach");
    assert_refused(pick(AimcastCrosshair { flags: 2, ..good }), INVALID, "crosshair.flags");
    assert_refused(pick(AimcastCrosshair { struct_size: 0, ..good }), INVALID, "crosshair.struct_size");
    assert_refused(pick(AimcastCrosshair { viewer: 5, ..good }), AIMCAST_UNKNOWN_ID, "crosshair.viewer");
    let nearest = AimcastCrosshair { flags: AIMCAST_CROSSHAIR_NEAREST_RULE, ..good };
    let vanilla = with_flags(AIMCAST_FILTER_VANILLA_RULE);
    assert_refused(world.crosshair_pick(&look, &nearest, &vanilla), INVALID, "nearest rule");
}

#[test]
fn a_bad_box_or_eye_is_refused() {
    let world = World::new();
    assert_refused(world.overlap_any(&bounds([1.0; 3], [0.0; 3]), &filter()), INVALID, "bounds is inverted");
    assert_refused(
        world.overlap_all(&bounds([0.0; 3], [f64::NAN; 3]), &filter(), 1),
        INVALID,
        "bounds.max.x",
    );
    for flags in [AIMCAST_FILTER_VANILLA_RULE, AIMCAST_FILTER_STOP_AT_UNLOADED] {
        assert_refused(world.overlap_any(&CUBE, &with_flags(flags)), INVALID, "filter.flags");
    }
    assert_refused(world.eye_probe(DVec3::INFINITY, 0.6), INVALID, "eye.x");
    assert_refused(world.eye_probe(DVec3::ZERO, -0.6), INVALID, "width");
}

#[test]
fn a_bad_boom_is_refused() {
    let world = World::new();
    let boom = |max, method, radius| world.boom(&ray(DVec3::ZERO, DVec3::X, max), method, radius, &filter());
    assert_refused(boom(4.0, 2, 0.1), INVALID, "method");
    assert_refused(boom(4.0, AIMCAST_BOOM_SPHERE, -0.1), INVALID, "radius");
    assert_refused(boom(f64::INFINITY, AIMCAST_BOOM_RAYS, 0.1), AIMCAST_OVER_LIMIT, "ray.max_distance");
}

#[test]
fn an_unknown_block_or_face_is_refused() {
    let world = lone("stone");
    assert_refused(world.block_info(2), AIMCAST_UNKNOWN_ID, "block 2");
    assert_refused(world.occlusion(1, 6, 1), INVALID, "face");
    assert_refused(world.occlusion(1, 0, 2), AIMCAST_UNKNOWN_ID, "neighbor: block 2");
}

#[test]
fn a_bad_hit_has_no_outline_and_writes_nothing() {
    let world = lone("stone");
    let outline = |hit| world.outline(&hit, &filter());
    assert_refused(outline(AimcastHit { kind: 4, ..Default::default() }), INVALID, "hit.kind");
    assert_refused(outline(hit_on([i32::MIN, 0, 0])), AIMCAST_OVER_LIMIT, "hit.cell");
    let gone = world.add(&Entity::dragon(DVec3::ZERO)).unwrap();
    world.remove(&[gone]).unwrap();
    let hit = AimcastHit { kind: AIMCAST_HIT_ENTITY, entity: gone, ..Default::default() };
    assert_refused(outline(hit), AIMCAST_UNKNOWN_ID, "hit.entity");

    let (mut edge, mut count) = (AimcastEdge::default(), AimcastCount { count: 7, more: 7 });
    let status = unsafe {
        aimcast_hit_outline(world.handle(), &hit_on([0; 3]), 8, &filter(), &mut edge, 1, &mut count)
    };
    assert_refused(check(status), INVALID, "hit is given a size of 8");
    assert_eq!((edge, count.count), (AimcastEdge::default(), 7));
}
