//! Holds the changing tree to brute force, and to the quality of a fresh one.

use super::*;
use crate::base::rng::Rng;
use crate::base::simd::testing::on_each_path;
use crate::bvh::bounds::Anchor;
use crate::bvh::tests::{LAYOUTS, check_traversals};

/// A tree, and the plain list that it should agree with.
#[derive(Default)]
struct Scene {
    tree: DynamicBvh,
    boxes: Vec<Option<Aabb>>,
}

impl Scene {
    fn add(&mut self, bounds: Aabb) {
        self.tree.reserve(1, self.boxes.len() + 1).unwrap();
        self.tree.insert(self.boxes.len() as u32);
        self.boxes.push(Some(bounds));
    }

    fn remove(&mut self, item: u32) {
        if self.boxes[item as usize].take().is_some() {
            self.tree.remove(item);
        }
    }

    fn shift(&mut self, item: u32, bounds: Aabb) {
        let half = (bounds.half() + bounds.half().element_sum() * f64::from(crate::bvh::SLACK)).as_vec3a();
        self.tree.shift(item, bounds.center(), &Bounds { min: -half, max: half });
        self.boxes[item as usize] = Some(bounds);
    }

    fn settle(&mut self) {
        self.tree.settle(&|item| self.boxes[item as usize].unwrap());
    }

    fn living(&self) -> Vec<(u32, Aabb)> {
        (0..).zip(&self.boxes).filter_map(|(item, bounds)| Some((item, (*bounds)?))).collect()
    }

    /// Checks the bookkeeping below a node, and returns how many nodes are there and how deep they go.
    fn audit(&self, index: usize) -> (usize, usize) {
        let nodes = &self.tree.tree.nodes;
        let node = &nodes[index];
        assert!(!node.is_dirty && (index == ROOT || node.used.count_ones() > 1));
        let (mut item_count, mut count, mut depth) = (0, 1, 0);
        for lane in node.lanes() {
            let link = node.links[lane];
            let slot = link
                .as_item()
                .map_or_else(|| nodes[link.0 as usize].parent, |item| self.tree.slots[item as usize]);
            assert_eq!(slot, Slot::new(index, lane));
            item_count += link.as_node().map_or(1, |child| nodes[child].item_count);
            let below = link.as_node().map_or((0, 0), |child| self.audit(child));
            (count, depth) = (count + below.0, depth.max(below.1));
        }
        assert_eq!(node.item_count, item_count);
        (count, depth + 1)
    }

    /// In proportion to the nodes that a ray visits, over the same for a tree that is built afresh.
    fn cost_ratio(&self) -> f32 {
        let cost = |tree: &Bvh| -> f32 {
            tree.nodes.iter().filter(|node| node.used != 0).map(|node| node.total_bounds().area()).sum()
        };
        let items = self.living().into_iter().map(|(item, _)| item);
        cost(&self.tree.tree) / cost(&Bvh::build(items, |item| self.boxes[item as usize].unwrap()).unwrap())
    }
}

#[test]
fn the_tree_stays_right_through_any_changes() {
    let mut rng = Rng::new(3);
    for layout in LAYOUTS {
        let mut scene = Scene::default();
        for _ in 0..80 {
            let living = scene.living();
            let (share, step) = (rng.pick(&[0.0, 0.02, 0.3, 1.0]), rng.pick(&[0.1, 3.0]));
            let (leaving, jump) =
                (rng.pick(&[0.0, 0.0, 0.0, 0.01, 0.1, 0.9]), rng.pick(&[0.0, 0.0, 0.05, 1.0]));
            let drift = DVec3::X * rng.pick(&[0.0, 0.0, 0.0, 1e6]);
            for &(item, bounds) in &living {
                if rng.chance(leaving) {
                    scene.remove(item);
                } else if rng.chance(share) {
                    let walked = bounds.moved(rng.point(-step, step) + drift);
                    scene.shift(item, if rng.chance(jump) { layout(&mut rng) } else { walked });
                }
            }
            (0..rng.pick(&[1, 1, 10, 200])).for_each(|_| scene.add(layout(&mut rng)));
            scene.settle();

            let (living, tree) = (scene.living(), &scene.tree);
            assert_eq!(tree.count(), living.len());
            assert_eq!(scene.audit(ROOT).0 + tree.free.len(), tree.tree.nodes.len());
            on_each_path(|| (0..3).for_each(|_| check_traversals(tree.tree(), &living, &mut rng)));
        }
    }
}

#[test]
fn adding_one_at_a_time_gives_a_shallow_and_tight_tree() {
    let orders: [fn(&mut Rng, f64) -> DVec3; 4] = [
        |rng, _| rng.point(0.0, 300.0),
        |_, step| DVec3::X * step,
        |_, step| DVec3::new(step % 100.0, 0.0, (step / 100.0).floor()) * 3.0,
        |_, _| DVec3::ZERO,
    ];
    for order in orders {
        let (mut scene, mut rng) = (Scene::default(), Rng::new(4));
        for step in 0..10_000 {
            scene.add(Aabb::UNIT.moved(order(&mut rng, f64::from(step))));
            scene.settle();
        }
        let (depth, ratio) = (scene.audit(ROOT).1, scene.cost_ratio());
        assert!(depth <= 12 && ratio < 1.2, "depth {depth}, cost {ratio}");
    }
}

#[test]
fn one_change_never_moves_more_than_a_few_thousand_items() {
    let (mut scene, mut rng) = (Scene::default(), Rng::new(8));
    let mut anywhere = || Aabb::UNIT.moved(rng.point(0.0, 1.0) * DVec3::new(500.0, 20.0, 500.0));
    (0..20_000).for_each(|_| scene.add(anywhere()));
    scene.settle();
    let mut root_rebuilds = 0;
    // The count rises by more than half and then falls by more than half, and each unbalances the root.
    for step in 0..30_000 {
        if step < 11_000 {
            scene.add(anywhere())
        } else {
            scene.remove(step - 11_000)
        }
        let root = &scene.tree.tree.nodes[ROOT];
        let is_due =
            scene.tree.stats[ROOT].is_unbalanced(&Node { item_count: scene.tree.count() as u32, ..*root });
        let before = is_due.then(|| scene.tree.slots.clone());
        scene.settle();
        if let Some(before) = before {
            let moved = before.iter().zip(&scene.tree.slots).filter(|(old, new)| old != new).count();
            assert!(moved < 5000 && scene.cost_ratio() < 1.3, "{moved} moved, cost {}", scene.cost_ratio());
            assert_eq!(scene.audit(ROOT).0 + scene.tree.free.len(), scene.tree.tree.nodes.len());
            root_rebuilds += 1;
        }
    }
    assert!(root_rebuilds >= 2);
}

#[test]
fn a_partial_rebuild_keeps_every_item_however_far_apart() {
    let mut rng = Rng::new(9);
    for layout in LAYOUTS {
        let mut scene = Scene::default();
        (0..1500).for_each(|_| scene.add(layout(&mut rng)));
        scene.settle();
        for budget in [16, 64, 256] {
            scene.tree.rebuild(ROOT, budget, &|item| scene.boxes[item as usize].unwrap()).unwrap();
            assert_eq!(scene.audit(ROOT).0 + scene.tree.free.len(), scene.tree.tree.nodes.len());
            (0..20).for_each(|_| check_traversals(scene.tree.tree(), &scene.living(), &mut rng));
        }
    }
}

#[test]
fn a_crowd_that_wanders_keeps_a_tight_tree() {
    let (mut scene, mut rng) = (Scene::default(), Rng::new(5));
    let space = DVec3::new(250.0, 20.0, 250.0);
    let mut steps: Vec<_> = (0..2500).map(|_| rng.direction() * 0.3).collect();
    (0..2500).for_each(|_| scene.add(Aabb::UNIT.moved(rng.point(0.0, 1.0) * space)));
    for _ in 0..500 {
        for (item, bounds) in scene.living() {
            let step = &mut steps[item as usize];
            *step = DVec3::select(bounds.min.cmplt(DVec3::ZERO), step.abs(), *step);
            *step = DVec3::select(bounds.min.cmpgt(space), -step.abs(), *step);
            scene.shift(item, bounds.moved(*step));
        }
        scene.settle();
    }
    assert!(scene.cost_ratio() < 1.3, "cost {}", scene.cost_ratio());
}

#[test]
fn newcomers_grow_no_second_tree_in_the_lanes_that_a_build_left_vacant() {
    for count in [600, 4000, 10_000] {
        let (mut scene, mut rng) = (Scene::default(), Rng::new(7));
        let mut anywhere = || Aabb::UNIT.moved(rng.point(0.0, 1.0) * DVec3::new(500.0, 20.0, 500.0));
        (0..count).for_each(|_| scene.add(anywhere()));
        scene.settle();
        assert!(scene.tree.tree.nodes[ROOT].used.count_ones() < 8);
        for oldest in 0..count {
            scene.remove(oldest);
            scene.add(anywhere());
            scene.settle();
        }
        assert!(scene.cost_ratio() < 1.2, "{count} items: cost {}", scene.cost_ratio());
    }
}

#[test]
fn a_tree_too_deep_for_the_stack_is_still_walked_whole() {
    let (mut scene, mut rng) = (Scene::default(), Rng::new(6));
    (0..2000).for_each(|_| scene.add(Aabb::around(rng.point(0.0, 1.0), DVec3::ONE)));
    // Each node holds seven items and the next node.
    let (tree, all) = (&mut scene.tree, Bounds::new(&Aabb::UNIT.grown(1.0), Anchor::ORIGIN));
    for (index, items) in std::mem::take(&mut tree.pending).chunks(7).enumerate() {
        tree.allocate();
        (1..).zip(items).for_each(|(lane, &item)| tree.tree.nodes[index].fill(lane, Link::item(item), &all));
        if let Some(above) = index.checked_sub(1) {
            tree.tree.nodes[above].fill(0, Link::node(index), &all);
            tree.adopt(above);
        }
    }
    tree.tree.nodes[ROOT].item_count = 2000;
    on_each_path(|| (0..10).for_each(|_| check_traversals(scene.tree.tree(), &scene.living(), &mut rng)));
}
