//! Holds the tree to brute force.

use std::ops::ControlFlow;

use glam::DVec3;

use super::*;
use crate::base::math::{Ray, Slabs};
use crate::base::rng::Rng;
use crate::base::simd::testing::on_each_path;

/// Ways to lay boxes out, from the usual to the hostile.
pub const LAYOUTS: [fn(&mut Rng) -> Aabb; 7] = [
    |rng| Aabb::around(rng.point(-30.0, 30.0), rng.point(0.2, 1.0)),
    |rng| Aabb::around(rng.point(-30.0, 30.0) + rng.pick(&[-3e7, 0.0, 3e7]), rng.point(0.2, 1.0)),
    |rng| Aabb::around(rng.point(-30.0, 30.0) + 9.9e12, rng.point(0.2, 1.0)),
    |rng| Aabb::UNIT.moved(rng.point(-6.0, 6.0).round()),
    |_| Aabb::around(DVec3::splat(0.1), DVec3::ZERO),
    |rng| Aabb::around(DVec3::X * (1u64 << rng.below(43)) as f64, rng.point(0.0, 1e-3)),
    |rng| Aabb::around(rng.point(-1e3, 1e3), rng.point(0.0, 1.0) * rng.pick(&[0.0, 1e-9, 1.0, 1e3, 1e19])),
];

/// Checks each kind of traversal against every box, with queries that graze the boxes' corners.
pub fn check_traversals(tree: &Bvh, boxes: &[(u32, Aabb)], rng: &mut Rng) {
    let target = rng.pick(boxes).1;
    let corner = DVec3::select(rng.point(-1.0, 1.0).cmplt(DVec3::ZERO), target.min, target.max);
    let direction =
        if rng.chance(0.3) { rng.pick(&DVec3::AXES) * rng.pick(&[-1.0, 1.0]) } else { rng.direction() };
    let back = rng.pick(&[0.0, 1.0, 50.0, 1e7]);
    let ray = Ray { origin: corner - direction * back, direction, max: rng.pick(&[back, f64::INFINITY]) };
    let radius = rng.pick(&[0.0, 0.0, 0.7]);
    let entry = |bounds: &Aabb| {
        let span = Slabs::new(ray.origin, ray.direction).span(&bounds.grown(radius));
        Some(span.enter.max(0.0)).filter(|&enter| enter <= span.exit.min(ray.max))
    };
    let bounds_of = |item: u32| boxes[boxes.binary_search_by_key(&item, |pair| pair.0).unwrap()].1;
    let check = |mut seen: Vec<u32>, is_wanted: &dyn Fn(&Aabb) -> bool| {
        seen.sort_unstable();
        assert!(seen.is_sorted_by(|a, b| a < b), "an item was visited twice");
        for (item, bounds) in boxes.iter().filter(|(_, bounds)| is_wanted(bounds)) {
            assert!(seen.binary_search(item).is_ok(), "{bounds:?} was passed over by {ray:?}");
        }
    };

    let (mut seen, mut nearest) = (Vec::new(), f64::INFINITY);
    let shrinks = rng.chance(0.5);
    tree.along(
        &ray,
        radius,
        ray.max,
        |_, _| (),
        |item| {
            seen.push(item);
            nearest = entry(&bounds_of(item)).filter(|_| shrinks).map_or(nearest, |enter| nearest.min(enter));
            nearest
        },
    );
    check(seen, &|bounds| entry(bounds).is_some_and(|enter| enter <= nearest));

    let (mut seen, region) = (Vec::new(), Aabb::spanning(corner, corner + direction * 3.0));
    tree.within(&region, |item| {
        seen.push(item);
        ControlFlow::Continue(())
    });
    check(seen, &|bounds| bounds.touches(&region));

    let (mut seen, mut least) = (Vec::new(), f64::INFINITY);
    let score = |bounds: &Aabb| bounds.nearest_point(ray.origin).distance(ray.origin) - 10.0;
    tree.search(score, |item| {
        seen.push(item);
        least = least.min(score(&bounds_of(item)));
        least
    });
    check(seen, &|bounds| score(bounds) <= least);
}

#[test]
fn a_batch_visits_what_each_of_its_paths_would() {
    struct Seen<'a>(&'a [(Ray, f64)], Vec<(usize, u32)>);

    impl Batch for Seen<'_> {
        fn sweep(&self, index: usize) -> (Ray, f64) {
            self.0[index]
        }

        fn prefetch(&self, _: u32) {}

        fn may_touch(&self, _: usize, _: u32) -> bool {
            true
        }

        fn visit(&mut self, index: usize, item: u32) -> f64 {
            self.1.push((index, item));
            f64::INFINITY
        }
    }

    let mut rng = Rng::new(2);
    for layout in LAYOUTS {
        let boxes: Vec<_> = (0..1000).map(|_| layout(&mut rng)).collect();
        let tree = Bvh::build(0..1000, |item| boxes[item as usize]).unwrap();
        // The last paths are wide, so that their group runs out of room.
        let path = |index| {
            let ray = Ray { origin: rng.pick(&boxes).center(), direction: rng.direction(), max: 5.0 };
            (ray, if index < 40 { 0.0 } else { 30.0 })
        };
        let paths: Vec<_> = (0..45).map(path).collect();
        on_each_path(|| {
            let (mut together, mut alone) = (Seen(&paths, Vec::new()), Seen(&paths, Vec::new()));
            tree.along_each(paths.len(), &mut together);
            for (index, (ray, radius)) in paths.iter().enumerate() {
                tree.along(ray, *radius, ray.max, |_, _| (), |item| alone.visit(index, item));
            }
            together.1.sort_unstable();
            alone.1.sort_unstable();
            assert!(together.1 == alone.1 && alone.1.len() >= paths.len());
        });
    }
}

#[test]
fn no_walk_passes_over_a_box_that_it_touches() {
    let mut rng = Rng::new(1);
    for layout in LAYOUTS {
        for count in [1, 8, 9, 70, 2000] {
            let boxes: Vec<_> = (0..count).map(|item| (item, layout(&mut rng))).collect();
            let tree = Bvh::build(0..count, |item| boxes[item as usize].1).unwrap();
            on_each_path(|| (0..40).for_each(|_| check_traversals(&tree, &boxes, &mut rng)));
        }
    }
}
