//! The stated rules, to the last bit and in any unit: the inclusive distance, starting on a surface, and ties.

use glam::{DMat3, ivec3};

use super::*;

/// A world, and where its grid lies.
struct Placed {
    world: World,
    origin: DVec3,
    size: f64,
    axes: DMat3,
}

impl Placed {
    /// Metres, centimetres, and grids whose planes are not whole numbers.
    fn all() -> [Self; 5] {
        let unreal = DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::Y);
        [
            (AIMCAST_HOST_MINECRAFT, DVec3::ZERO, 1.0, DMat3::IDENTITY),
            (AIMCAST_HOST_UNREAL, DVec3::ZERO, 100.0, unreal),
            (AIMCAST_HOST_UNREAL, DVec3::new(-1250.0, 37.0, 4e6), 100.0, unreal),
            (AIMCAST_HOST_UNITY, DVec3::ZERO, 0.1, DMat3::IDENTITY),
            (AIMCAST_HOST_UNITY, DVec3::new(0.3, -1e5 / 3.0, 7.7), 0.7, DMat3::IDENTITY),
        ]
        .map(|(host, origin, size, axes)| {
            let desc = AimcastWorldDesc { grid_origin: origin.into(), cell_size: size, ..world_desc(host) };
            let world = World::with_desc(&desc).unwrap();
            for (id, state) in [(STONE, "stone"), (SLAB, "oak_slab"), (FENCE, "oak_fence[north=true]")] {
                world.register_vanilla(id, state).unwrap();
            }
            Self { world, origin, size, axes }
        })
    }

    fn point(&self, local: DVec3) -> DVec3 {
        self.origin + self.axes * local * self.size
    }

    /// Scatters blocks around `center`, and returns their cells.
    fn scatter(&self, rng: &mut Rng, center: IVec3) -> Vec<IVec3> {
        self.world.clear(AIMCAST_CLEAR_SECTIONS).unwrap();
        let mut cells: Vec<_> = (0..40).map(|_| center + rng.point(-3.0, 3.0).round().as_ivec3()).collect();
        cells.sort_by_key(|cell| cell.to_array());
        cells.dedup();
        for &cell in &cells {
            self.world.set_cell(cell, rng.pick(&[STONE, STONE, SLAB, FENCE])).unwrap();
        }
        cells
    }

    /// A ray between whole and half coordinates. Some are tilted by about a rounding error.
    fn lattice_ray(&self, rng: &mut Rng, center: IVec3) -> AimcastRay {
        let from = center.as_dvec3() + rng.point(-9.0, 9.0).round() / 2.0;
        let mut direction = match rng.below(3) {
            0 => rng.pick(&DVec3::AXES) * rng.pick(&[1.0, -1.0]),
            _ => center.as_dvec3() + rng.point(-6.0, 6.0).round() / 2.0 - from,
        };
        if direction == DVec3::ZERO || rng.chance(0.15) {
            direction += rng.direction() * rng.pick(&[1e-16, 1e-13, 1e-9]);
        }
        // Never of length 1, so that the library and the model both normalise it.
        ray(self.point(from), self.axes * direction * 3.0, f64::INFINITY)
    }
}

const CENTERS: [IVec3; 3] = [IVec3::ZERO, ivec3(17, 63, -48), ivec3(29_999_872, 64, -29_999_872)];

#[test]
fn whole_contacts_with_a_floor_are_exact_in_centimetres() {
    let world = world_of(AIMCAST_HOST_UNREAL);
    let vanilla = with_flags(AIMCAST_FILTER_VANILLA_RULE);
    for (id, y, top) in [(STONE, 63, 6400.0), (SLAB, -7, -650.0)] {
        world.set_cell(ivec3(0, y, 0), id).unwrap();
        for gap in (1..=400).map(|halves| f64::from(halves) / 2.0) {
            let from = [50.0, 50.0, top + gap];
            let sweep = |direction| world.sphere_cast(&ray(from, direction, 10.0), gap, &filter()).unwrap();
            assert_eq!(sweep(DVec3::Z).kind, AIMCAST_HIT_NONE, "a sphere of {gap} leaves the floor");
            let resting = sweep(DVec3::NEG_Z);
            assert_eq!((resting.kind, resting.distance, resting.flags), (AIMCAST_HIT_BLOCK, 0.0, 0));

            let down = |reach, filter: &AimcastFilter| {
                world.ray_cast(&ray(from, DVec3::NEG_Z, reach), filter).unwrap()
            };
            let hit = down(gap, &filter());
            assert_eq!((hit.kind, hit.distance, hit.point.z), (AIMCAST_HIT_BLOCK, gap, top));
            assert_eq!(down(gap.next_down(), &filter()).kind, AIMCAST_HIT_NONE);
            assert_eq!(down(gap, &vanilla).kind, AIMCAST_HIT_NONE, "the game's reach is exclusive");
            assert_eq!(down(gap + 0.5, &vanilla).kind, AIMCAST_HIT_BLOCK);
        }
    }
}

#[test]
fn unloaded_space_at_exactly_the_greatest_distance_is_hit() {
    let world = world_of(AIMCAST_HOST_UNREAL);
    world.set_cell(ivec3(0, 63, 0), 0).unwrap();
    for gap in (1..=200).map(f64::from) {
        let up = |reach| ray([50.0, 50.0, 6400.0 - gap], DVec3::Z, reach);
        let cast = |reach| world.ray_cast(&up(reach), &with_flags(AIMCAST_FILTER_STOP_AT_UNLOADED)).unwrap();
        assert_eq!((cast(gap).kind, cast(gap).distance), (AIMCAST_HIT_UNLOADED, gap));
        assert_eq!(cast(gap.next_down()).kind, AIMCAST_HIT_NONE);
    }
}

#[test]
fn rays_hit_exactly_the_boxes_that_cells_report() {
    let (mut rng, mut hits) = (Rng::new(14), 0);
    for (placed, center) in Placed::all().iter().flat_map(|placed| CENTERS.map(|center| (placed, center))) {
        let (world, filter) = (&placed.world, by_shape(COLLISION));
        let cells = placed.scatter(&mut rng, center);
        let boxes = cells.iter().flat_map(|&cell| world.cell_boxes(cell, &filter).unwrap());
        let boxes: Vec<[DVec3; 2]> = boxes.map(|bounds| [bounds.min.into(), bounds.max.into()]).collect();
        for _ in 0..1000 {
            let mut ray = placed.lattice_ray(&mut rng, center);
            // One step of the last bit, to either side of a plane.
            ray.origin =
                DVec3::from(ray.origin).map(rng.pick(&[|x| x, |x| x, f64::next_up, f64::next_down])).into();
            ray.origin = DVec3::from(ray.origin).map(|x| if x.is_normal() { x } else { 0.0 }).into();
            let wanted =
                boxes.iter().filter_map(|&corners| model::ray_distance(&ray, corners)).reduce(f64::min);
            let hit = world.ray_cast(&ray, &filter).unwrap();
            assert_eq!((hit.kind == AIMCAST_HIT_BLOCK).then_some(hit.distance), wanted, "{ray:?}");
            hits += usize::from(wanted.is_some());
        }
    }
    assert!(hits > 4000, "only {hits} rays hit anything");
}

#[test]
fn the_nearest_hit_is_the_first_of_all_and_its_distance_is_inclusive() {
    let (mut rng, mut hits) = (Rng::new(15), 0);
    for (placed, center) in Placed::all().iter().flat_map(|placed| CENTERS.map(|center| (placed, center))) {
        let world = &placed.world;
        placed.scatter(&mut rng, center);
        for _ in 0..400 {
            let ray = placed.lattice_ray(&mut rng, center);
            let radius = rng.pick(&[0.0, 0.0, 0.0, 0.5, 0.5, 1.0, 4.5]) * placed.size;
            let filter =
                AimcastFilter { flags: rng.pick(&[0, AIMCAST_FILTER_SKIP_INSIDE]), ..by_shape(COLLISION) };
            let cast = |max_distance| {
                world.sphere_cast(&AimcastRay { max_distance, ..ray }, radius, &filter).unwrap()
            };
            let hit = cast(f64::INFINITY);
            let first = world.sphere_cast_all(&ray, radius, &filter, 99).unwrap().0.first().copied();
            assert_eq!(first.unwrap_or_default(), hit, "{ray:?} radius {radius}");
            if first.is_some() {
                assert_eq!(cast(hit.distance), hit, "{ray:?} radius {radius}");
                let is_missed =
                    hit.distance == 0.0 || cast(hit.distance.next_down()).kind == AIMCAST_HIT_NONE;
                assert!(is_missed, "{ray:?} radius {radius}");
                hits += 1;
            }
        }
    }
    assert!(hits > 2000, "only {hits} casts hit anything");
}

#[test]
fn a_ray_from_a_hit_point_misses_outward_and_hits_at_zero_inward() {
    let mut rng = Rng::new(16);
    for placed in Placed::all() {
        for _ in 0..200 {
            let (world, cell) = (&placed.world, rng.point(-500.0, 500.0).as_ivec3());
            world.set_cell(cell, rng.pick(&[STONE, SLAB])).unwrap();
            let (target, direction) =
                (placed.point(cell.as_dvec3() + DVec3::new(0.5, 0.25, 0.5)), rng.direction());
            let cast = |from, direction| {
                world.ray_cast(&ray(from, direction, 3.0 * placed.size), &filter()).unwrap()
            };
            let point = DVec3::from(cast(target - direction * 2.0 * placed.size, direction).point);
            assert_eq!(cast(point, -direction).kind, AIMCAST_HIT_NONE);
            let again = cast(point, direction);
            assert_eq!((again.kind, again.distance, again.flags), (AIMCAST_HIT_BLOCK, 0.0, 0));

            let corner = placed.point(cell.as_dvec3());
            assert_eq!(world.cell_at(corner), Ok(cell));
            assert_eq!(world.cell_at(corner.map(|x| x.next_down().min(x - 1e-90))), Ok(cell - 1));
        }
    }
}

#[test]
fn a_block_beats_an_entity_in_the_same_place() {
    let (mut rng, mut hits) = (Rng::new(17), 0);
    for placed in &Placed::all()[..3] {
        let (world, cell) = (&placed.world, CENTERS[1]);
        world.set_cell(cell, STONE).unwrap();
        let cube = world.cuboid(DVec3::ZERO, DVec3::splat(placed.size / 2.0)).unwrap();
        world.add(&Entity::new(cube, placed.point(cell.as_dvec3() + 0.5))).unwrap();
        for _ in 0..4000 {
            let (ray, radius) =
                (placed.lattice_ray(&mut rng, cell), rng.pick(&[0.0, 0.5, 1.0]) * placed.size);
            let hit = world.sphere_cast(&ray, radius, &filter()).unwrap();
            assert_ne!(hit.kind, AIMCAST_HIT_ENTITY, "{ray:?} radius {radius}");
            hits += usize::from(hit.kind == AIMCAST_HIT_BLOCK);
        }
    }
    assert!(hits > 1000, "only {hits} casts hit anything");
}

#[test]
fn a_ray_that_only_touches_an_edge_hits_it_at_a_sections_border_too() {
    for placed in &Placed::all()[..3] {
        for cell in [ivec3(5, 5, 5), ivec3(15, 15, 15), ivec3(0, 0, 0), ivec3(5, 15, 0), ivec3(255, 3, 63)] {
            placed.world.clear(AIMCAST_CLEAR_SECTIONS).unwrap();
            placed.world.set_cell(cell, STONE).unwrap();
            let sides = DVec3::AXES.into_iter().flat_map(|axis| [axis, -axis]);
            for (a, b) in sides.clone().flat_map(|a| sides.clone().map(move |b| (a, b))) {
                if a.dot(b) == 0.0 {
                    let (edge, direction) = (cell.as_dvec3() + 0.5 + (a + b) / 2.0, a - b + a.cross(b) / 8.0);
                    let grazing = ray(placed.point(edge - direction * 2.0), placed.axes * direction, 1e4);
                    assert!(placed.world.ray_cast_any(&grazing, &filter()).unwrap(), "{cell} {a} {b}");
                }
            }
        }
    }
}

#[test]
fn every_cell_that_a_ray_can_hit_is_taken_by_the_other_calls() {
    let world = world_of(AIMCAST_HOST_MINECRAFT);
    for (section, cell, side) in [(62_500_000, 1_000_000_015, 1), (-62_500_000, -1_000_000_000, -1)] {
        let cell = IVec3::splat(cell);
        world.load_section(IVec3::splat(section), &[STONE], &[0; 4096]).unwrap();
        let (center, outward) = (cell.as_dvec3() + 0.5, DVec3::X * f64::from(side));
        let hit = world.ray_cast(&ray(center + outward * 4.0, -outward, 8.0), &filter()).unwrap();
        assert_block(hit, cell.into(), 3.5);
        assert_eq!(world.outline(&hit, &filter()).unwrap().len(), 12);
        assert_eq!((world.cell(cell), world.cell_at(center)), (Ok(STONE), Ok(cell)));
        assert_eq!(world.cell_boxes(cell, &filter()).unwrap().len(), 1);
        world.set_cell(cell, FENCE).unwrap();
        assert_refused(world.set_cell(cell + IVec3::X * side, STONE), AIMCAST_OVER_LIMIT, "cell is at");
    }
}
