//! Spheres, capsules, boxes and hulls, through the C functions.

use std::ptr::{null, null_mut};

use aimcast_tools::entities::{Entity, part};
use aimcast_tools::*;
use glam::{DQuat, DVec3, dvec3};

fn octahedron() -> Vec<DVec3> {
    DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]).collect()
}

fn assert_near(got: impl Into<DVec3>, want: DVec3) {
    let got = got.into();
    assert!(got.distance(want) < 1e-7, "got {got}, want {want}");
}

#[test]
fn each_kind_is_hit_where_it_is_far_from_the_origin() {
    let (world, far) = (World::new(), dvec3(3e7, 0.0, -3e7));
    // The turn brings each shape's +x end to the top, at a height of 3.
    let turn = DQuat::from_rotation_z(std::f64::consts::FRAC_PI_2);
    let shapes = [
        world.sphere([2.0, 0.0, 0.0], 1.0),
        world.capsule(DVec3::ZERO, [2.5, 0.0, 0.0], 0.5),
        world.cuboid(DVec3::X, [2.0, 1.0, 1.0]),
        world.hull(&octahedron().iter().map(|point| point * 3.0).collect::<Vec<_>>()),
    ];
    for shape in shapes {
        let entity = world.add(&Entity::new(shape.unwrap(), far).turned(turn)).unwrap();
        let down = ray(far + DVec3::Y * 10.0, DVec3::NEG_Y, f64::INFINITY);
        for radius in [0.0, 0.25] {
            let hit = world.sphere_cast(&down, radius, &filter()).unwrap();
            assert!(hit.entity == entity && (hit.distance - (7.0 - radius)).abs() < 1e-9, "{hit:?}");
            assert_near(hit.point, far + DVec3::Y * 3.0);
        }
        world.remove(&[entity]).unwrap();
    }
}

#[test]
fn a_stretched_and_mirrored_hull_has_the_right_normals() {
    let (world, scale) = (World::new(), dvec3(-2.0, 1.0, 4.0));
    let part = AimcastPart { scale: scale.into(), ..part(world.hull(&octahedron()).unwrap()) };
    world.add(&Entity::of_parts(vec![part], DVec3::ZERO)).unwrap();
    let (middle, normal) = (scale.abs() / 3.0, scale.abs().recip().normalize());
    for radius in [0.0, 1.5] {
        let hit = world.sphere_cast(&ray(middle + normal * 5.0, -normal, 9.0), radius, &filter()).unwrap();
        assert!((hit.distance - (5.0 - radius)).abs() < 1e-9);
        assert_near(hit.point, middle);
        assert_near(hit.normal, normal);
    }
}

#[test]
fn a_flat_hull_is_hit_from_both_sides() {
    let world = World::new();
    world.add(&Entity::new(world.hull(&octahedron()[..4]).unwrap(), DVec3::ZERO)).unwrap();
    let fronts_only = AimcastFilter { flags: AIMCAST_FILTER_SKIP_BACK_FACES, ..filter() };
    for side in [DVec3::Z, DVec3::NEG_Z] {
        let hit = world.ray_cast(&ray(dvec3(0.2, 0.3, 0.0) + side, -side, 5.0), &fronts_only).unwrap();
        assert_eq!((hit.distance, hit.normal, hit.flags), (1.0, side.into(), 0));
    }
}

#[test]
fn a_released_shape_lives_while_an_entity_uses_it() {
    let world = World::new();
    let shape = world.hull(&octahedron()).unwrap();
    let entity = world.add(&Entity::new(shape, DVec3::ZERO)).unwrap();
    world.release_shape(shape).unwrap();
    assert_eq!(world.ray_cast(&ray([0.1, 5.0, 0.1], DVec3::NEG_Y, 9.0), &filter()).unwrap().entity, entity);
    assert_refused(world.release_shape(shape), AIMCAST_UNKNOWN_ID, "shape");
    assert_refused(world.release_shape(entity), AIMCAST_UNKNOWN_ID, "shape");
    assert_refused(world.add(&Entity::new(shape, DVec3::ZERO)), AIMCAST_UNKNOWN_ID, "shape");
}

#[test]
fn bad_numbers_are_named_and_add_nothing() {
    let (world, zero) = (World::new(), DVec3::ZERO);
    let before = world.stats();
    let invalid = |result, words| assert_refused(result, AIMCAST_INVALID_ARGUMENT, words);
    invalid(world.sphere([0.0, f64::NAN, 0.0], 1.0), "center.y is NaN");
    invalid(world.sphere(zero, -1.0), "radius is negative");
    invalid(world.sphere(zero, f64::INFINITY), "radius is inf");
    invalid(world.capsule(zero, [0.0, 0.0, f64::INFINITY], 1.0), "b.z is inf");
    invalid(world.capsule(zero, zero, f64::NAN), "radius is NaN");
    invalid(world.cuboid(zero, [1.0, -1.0, 1.0]), "half_extents.y is negative");
    invalid(world.hull(&[]), "at least 3");
    invalid(world.hull(&[zero, DVec3::X, DVec3::X * 2.0, zero]), "one line");
    invalid(world.hull(&[zero, DVec3::X, DVec3::NAN]), "points[2].x is NaN");
    assert_refused(world.cuboid([1e14, 0.0, 0.0], zero), AIMCAST_OVER_LIMIT, "center.x");
    assert_refused(world.hull(&vec![zero; 65_537]), AIMCAST_OVER_LIMIT, "points has 65537");
    assert_eq!(world.stats(), before);
}

#[test]
fn bad_pointers_and_handles_leave_the_output_alone() {
    let (world, point) = (World::new(), AimcastVec3::default());
    let (handle, mut shape) = (world.handle(), 77);
    let null_is_named = |status, words| assert_refused(check(status), AIMCAST_INVALID_ARGUMENT, words);
    unsafe {
        null_is_named(aimcast_shape_create_sphere(handle, null(), 1.0, &mut shape), "center is null");
        null_is_named(aimcast_shape_create_sphere(handle, &point, 1.0, null_mut()), "shape is null");
        null_is_named(aimcast_shape_create_capsule(handle, &point, null(), 1.0, &mut shape), "b is null");
        null_is_named(aimcast_shape_create_box(handle, &point, null(), &mut shape), "half_extents is null");
        null_is_named(aimcast_shape_create_hull(handle, null(), 4, &mut shape), "points is null");
        null_is_named(aimcast_shape_create_mesh(handle, null(), &mut shape), "desc is null");
        null_is_named(aimcast_mesh_desc_init(null_mut(), size_of::<AimcastMeshDesc>()), "desc is null");
        drop(world);
        assert_eq!(aimcast_shape_create_sphere(handle, &point, 1.0, &mut shape), AIMCAST_INVALID_WORLD);
    }
    assert_eq!(shape, 77);
}
