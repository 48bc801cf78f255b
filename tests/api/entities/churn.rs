//! A crowd that changes in every way, held to testing each part in turn.

use glam::{DQuat, DVec3};

use aimcast_tools::*;

/// A world, and what it should hold.
pub struct Crowd {
    pub world: World,
    pub rng: Rng,
    pub members: Vec<(AimcastEntity, Entity)>,
    /// Where the clusters are.
    centers: Vec<DVec3>,
    shapes: [AimcastShape; 2],
}

/// The ball of the first shape, and the ends of the second, which is a capsule as thick.
const RADIUS: f64 = 0.4;
const ENDS: [DVec3; 2] = [DVec3::new(0.3, -0.2, 0.1), DVec3::new(-0.5, 1.5, 0.4)];

impl Crowd {
    pub fn new(centers: &[DVec3]) -> Self {
        let world = World::new();
        let shapes =
            [world.sphere(ENDS[0], RADIUS).unwrap(), world.capsule(ENDS[0], ENDS[1], RADIUS).unwrap()];
        Self { world, rng: Rng::new(1), members: Vec::new(), centers: centers.to_vec(), shapes }
    }

    pub fn place(&mut self) -> DVec3 {
        self.rng.pick(&self.centers) + self.rng.point(-20.0, 20.0)
    }

    pub fn describe(&mut self) -> Entity {
        let (position, rng) = (self.place(), &mut self.rng);
        let parts = (0..rng.pick(&[1, 1, 4])).map(|_| AimcastPart {
            shape: rng.pick(&self.shapes),
            position: (rng.point(-2.0, 2.0) * rng.pick(&[0.0, 1.0])).into(),
            rotation: rng.rotation().into(),
            scale: DVec3::splat(rng.pick(&[1.0, -0.5, 3.0])).into(),
            ..part(0)
        });
        Entity::of_parts(parts.collect(), position).turned(rng.rotation())
    }

    pub fn spawn(&mut self, count: usize) {
        let new: Vec<_> = (0..count).map(|_| self.describe()).collect();
        self.members.extend(self.world.add_all(&new).unwrap().into_iter().zip(new));
    }

    /// Steps, turns or teleports a share of the crowd, and returns the moves to make.
    pub fn stir(&mut self, share: f64) -> Vec<AimcastEntityMove> {
        let (mut moves, teleporting) = (Vec::new(), self.rng.pick(&[0.0, 0.0, 0.02, 0.9]));
        for index in 0..(self.members.len() as f64 * share) as usize {
            let (place, rng, (id, Entity { desc, .. })) =
                (self.place(), &mut self.rng, &mut self.members[index]);
            let walked = DVec3::from(desc.position) + Rng::new(*id).point(-0.2, 0.2);
            let turn = DQuat::from_vec4(rng.direction().extend(rng.pick(&[1.0, 300.0]))).normalize();
            let rotation = if rng.chance(0.3) {
                (DQuat::from(desc.rotation) * turn).normalize()
            } else {
                desc.rotation.into()
            };
            moves.push(entity_move(*id, if rng.chance(teleporting) { place } else { walked }, rotation));
            (desc.position, desc.rotation) = (moves[index].position, moves[index].rotation);
        }
        moves
    }

    /// Grazes a random part with a sweep, and checks that just the entities that are within its reach are found.
    pub fn check(&mut self) {
        let segments = |Entity { desc, parts, .. }: &Entity| -> Vec<([DVec3; 2], f64)> {
            let place = |part: &AimcastPart, end: DVec3| {
                let local = DVec3::from(part.position) + DQuat::from(part.rotation) * (end * part.scale.x);
                DVec3::from(desc.position) + DQuat::from(desc.rotation) * local
            };
            let ends = |part: &AimcastPart| [ENDS[0], ENDS[usize::from(part.shape == self.shapes[1])]];
            parts
                .iter()
                .map(|part| (ends(part).map(|end| place(part, end)), RADIUS * part.scale.x.abs()))
                .collect()
        };
        let rng = &mut self.rng;
        let target = &self.members[rng.below(self.members.len())].1;
        let (ends, thickness) = rng.pick(&segments(target));
        let (radius, axis) = (rng.pick(&[0.0, 0.0, 1.5]), rng.pick(&DVec3::AXES));
        let direction = axis.cross(rng.direction()).normalize();
        let through = rng.pick(&ends) + axis * rng.pick(&[-1.0, 1.0]) * (thickness + radius - 1e-5);
        let path = ray(through - direction * 500.0, direction, 1000.0);

        let (hits, _) = self.world.sphere_cast_all(&path, radius, &filter(), 1000).unwrap();
        for (id, entity) in &self.members {
            let gaps = segments(entity).into_iter().map(|(ends, thickness)| {
                let [a, b] = ends.map(|end| (end - through).reject_from(direction));
                let along = if a == b { 0.0 } else { (a.dot(a - b) / a.distance_squared(b)).clamp(0.0, 1.0) };
                a.lerp(b, along).length() - thickness - radius
            });
            let (gap, is_found) =
                (gaps.fold(f64::INFINITY, f64::min), hits.iter().any(|hit| hit.entity == *id));
            assert!(gap.abs() < 1e-6 || is_found == (gap < 0.0), "{entity:?} is {gap} from {path:?}");
        }
        assert_eq!(self.world.sphere_cast(&path, radius, &filter()).unwrap(), hits[0]);
    }
}

#[test]
fn queries_see_every_change_at_once() {
    for centers in [&[DVec3::ZERO][..], &[DVec3::splat(3e7), DVec3::X * -3e7]] {
        let mut crowd = Crowd::new(centers);
        crowd.spawn(300);
        for frame in 0..200 {
            // Part of the crowd rests at first, so that there are two trees.
            let moves = crowd.stir(if frame < 100 { 0.5 } else { 1.0 });
            crowd.world.move_all(&moves).unwrap();

            let [gone, reborn, posed] = [(); 3].map(|()| crowd.rng.below(crowd.members.len() - 1));
            crowd.world.remove(&[crowd.members.swap_remove(gone).0]).unwrap();
            crowd.members[reborn].1 = crowd.describe();
            crowd
                .world
                .update(crowd.members[reborn].0, &crowd.members[reborn].1, AIMCAST_UPDATE_ALL)
                .unwrap();
            let (id, entity) = &mut crowd.members[posed];
            let pose = part_move(*id, 0, crowd.rng.point(-5.0, 5.0), crowd.rng.rotation());
            (entity.parts[0].position, entity.parts[0].rotation) = (pose.position, pose.rotation);
            crowd.world.move_parts(&[pose]).unwrap();
            crowd.spawn(1);

            (0..10).for_each(|_| crowd.check());
            let rays: Vec<_> = (0..40).map(|_| ray(crowd.place(), crowd.rng.direction(), 15.0)).collect();
            for (ray, hit) in rays.iter().zip(crowd.world.ray_cast_batch(&rays, &filter()).unwrap()) {
                assert_eq!(crowd.world.ray_cast(ray, &filter()).unwrap(), hit);
                assert_eq!(crowd.world.ray_cast_any(ray, &filter()).unwrap(), hit.kind != AIMCAST_HIT_NONE);
            }
        }
    }
}
