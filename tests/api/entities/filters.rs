//! A filter's margin, its hit for each part, and an ignore list that lies in the hits.

use aimcast_tools::hitbox::bounds;
use aimcast_tools::*;
use glam::{DVec3, ivec3};

use crate::{assert_near, cube};

fn with_margin(margin: f64) -> AimcastFilter {
    AimcastFilter { margin, ..filter() }
}

#[test]
fn a_margin_grows_a_box_with_square_corners_and_leaves_blocks_alone() {
    let world = World::new();
    world.register_vanilla(1, "stone").unwrap();
    world.set_cell(ivec3(1, 1, 2), 1).unwrap();
    let id = world.add(&cube(DVec3::Z * 5.0)).unwrap();
    // This passes 0.21 from the block, and 0.41 from the entity's edge.
    let arrow = ray((0.79, 1.29, 0.0), DVec3::Z, 9.0);
    assert_eq!(world.ray_cast(&arrow, &filter()).unwrap().kind, AIMCAST_HIT_NONE);
    let hit = world.ray_cast(&arrow, &with_margin(0.3)).unwrap();
    assert_eq!(hit.entity, id);
    assert_near(hit.point, (0.79, 1.29, 4.2));
    assert_eq!(world.ray_cast_batch(&[arrow], &with_margin(0.3)).unwrap(), [hit]);
    assert_eq!(world.ray_cast_all(&arrow, &with_margin(0.3), 4).unwrap().0, [hit]);
    assert_eq!(
        [0.28, 0.3].map(|margin| world.ray_cast_any(&arrow, &with_margin(margin)).unwrap()),
        [false, true]
    );
    assert_refused(world.ray_cast(&arrow, &with_margin(-1.0)), AIMCAST_INVALID_ARGUMENT, "filter.margin");
}

#[test]
fn a_margin_equals_shapes_that_were_made_larger() {
    const MARGIN: f64 = 0.4;
    let [plain, larger] = [0.0, MARGIN].map(|extra| {
        let (world, mut rng) = (World::new(), Rng::new(3));
        // Every part is scaled by 2.
        let shapes = [
            world.sphere(DVec3::X * 0.2, 0.1 + extra / 2.0).unwrap(),
            world.capsule(DVec3::ZERO, DVec3::Y * 0.5, 0.1 + extra / 2.0).unwrap(),
            world.cuboid(DVec3::Z * 0.2, DVec3::new(0.05, 0.1, 0.3) + extra / 2.0).unwrap(),
        ];
        for _ in 0..30 {
            let parts = (0..rng.pick(&[1, 1, 4, 40])).map(|_| AimcastPart {
                position: rng.point(-3.0, 3.0).into(),
                rotation: rng.rotation().into(),
                scale: DVec3::splat(rng.pick(&[2.0, -2.0])).into(),
                ..part(rng.pick(&shapes))
            });
            world
                .add(&Entity::of_parts(parts.collect(), rng.point(-8.0, 8.0)).turned(rng.rotation()))
                .unwrap();
        }
        world
    });
    let (mut rng, mut compared) = (Rng::new(4), 0);
    for _ in 0..300 {
        let (origin, radius, flags) =
            (rng.point(-9.0, 9.0), rng.pick(&[0.0, 0.3]), rng.pick(&[0, AIMCAST_FILTER_EACH_PART]));
        let (ray, region) =
            (ray(origin, rng.direction(), 12.0), bounds(origin, origin + rng.point(0.0, 2.0)));
        let [actual, expected] = [(&plain, MARGIN), (&larger, 0.0)].map(|(world, margin)| {
            let (filter, crosshair) =
                (AimcastFilter { flags, margin, ..filter() }, world.crosshair(1).unwrap());
            let mut hits = world.sphere_cast_all(&ray, radius, &filter, 99).unwrap().0;
            hits.extend(world.overlap_all(&region, &filter, 99).unwrap().0);
            hits.push(world.sphere_cast(&ray, radius, &filter).unwrap());
            hits.push(world.crosshair_pick(&ray, &crosshair, &filter).unwrap());
            hits
        });
        assert_eq!(actual.len(), expected.len());
        for (a, b) in actual.iter().zip(&expected) {
            assert_eq!((a.entity, a.part, a.flags), (b.entity, b.part, b.flags));
            assert_near(a.point, b.point);
            compared += usize::from(a.entity != 0);
        }
    }
    assert!(compared > 600, "only {compared} hits were compared");
}

#[test]
fn a_margin_rounds_a_mesh() {
    let world = World::new();
    let sheet = world.mesh(&[[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 2.0, 0.0]], &[[0, 1, 2]]).unwrap();
    let id = world.add(&Entity::new(sheet, DVec3::Z * 5.0)).unwrap();
    let cast = |x, z| world.ray_cast(&ray((x, 0.5, z), DVec3::Z, 9.0), &with_margin(0.5)).unwrap();
    assert_near(cast(0.5, 0.0).point, (0.5, 0.5, 4.5));
    assert_near(cast(-0.3, 0.0).point, (-0.3, 0.5, 4.6));
    assert_near(cast(0.5, 4.8).point, (0.5, 0.5, 4.8));
    assert_eq!(
        (cast(-0.51, 0.0).entity, cast(0.5, 4.8).flags & AIMCAST_HIT_FLAG_INSIDE),
        (0, AIMCAST_HIT_FLAG_INSIDE)
    );
    let reaches =
        |z: f64| world.overlap_any(&bounds((0.0, 0.0, 0.0), (1.0, 1.0, z)), &with_margin(0.5)).unwrap();
    assert_eq!([reaches(4.4), reaches(4.6)], [false, true]);
    assert_eq!(world.reach(id, DVec3::Z, 0.0, &with_margin(0.5)).unwrap().distance, 3.5);
}

#[test]
fn a_bullet_can_list_each_part_that_it_passes_through() {
    let world = World::new();
    let ball = world.sphere(DVec3::ZERO, 0.4).unwrap();
    let parts = [3.0, 1.0, 2.0, 1.0].map(|z| AimcastPart { position: (DVec3::Z * z).into(), ..part(ball) });
    world.add(&Entity::of_parts(parts.to_vec(), DVec3::ZERO)).unwrap();
    let each = AimcastFilter { flags: AIMCAST_FILTER_EACH_PART, ..filter() };
    let parts_of =
        |(hits, more): (Vec<AimcastHit>, bool)| (hits.iter().map(|hit| hit.part).collect::<Vec<_>>(), more);

    let shot = |filter: &AimcastFilter, room| {
        parts_of(world.ray_cast_all(&ray(DVec3::ZERO, DVec3::Z, 9.0), filter, room).unwrap())
    };
    assert_eq!(shot(&filter(), 9), (vec![1], false));
    assert_eq!(shot(&each, 9), (vec![1, 3, 2, 0], false));
    assert_eq!(shot(&each, 1), (vec![1], true));
    assert_eq!(shot(&each, 0), (vec![], true));
    let region = bounds((-1.0, -1.0, 0.0), (1.0, 1.0, 2.0));
    assert_eq!(parts_of(world.overlap_all(&region, &each, 9).unwrap()), (vec![1, 2, 3], false));
    assert_eq!(parts_of(world.overlap_all(&region, &each, 2).unwrap()), (vec![1, 2], true));
}

#[test]
fn a_batch_can_ignore_the_entity_in_its_own_first_hit() {
    let world = World::new();
    let ids = world.add_all(&[cube(DVec3::Z * 3.0), cube(DVec3::Z * 6.0)]).unwrap();
    let rays = [ray(DVec3::Y * 0.5, DVec3::Z, 9.0); 100];
    let mut hits = world.ray_cast_batch(&rays, &filter()).unwrap();
    let (first, size) = (hits.as_mut_ptr(), size_of::<AimcastHit>());
    let recast = |ignore_count| unsafe {
        let filter = AimcastFilter { ignore: &raw const (*first).entity, ignore_count, ..filter() };
        check(aimcast_ray_cast_batch(world.handle(), rays.as_ptr(), rays.len(), &filter, first, size))
    };
    assert_refused(recast(2), AIMCAST_INVALID_ARGUMENT, "filter.ignore lies within");
    recast(1).unwrap();
    assert!(hits.iter().all(|hit| hit.entity == ids[1]));
}
