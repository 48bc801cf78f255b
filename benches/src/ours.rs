//! aimcast's side of each workload. The timed loops call the C functions directly, as a host would.

use abi::{Tally, View};
use aimcast_tools::camera::camera;
use aimcast_tools::shared_library::Packed;
use aimcast_tools::*;
use glam::{DQuat, DVec2, DVec3};

use crate::Result;
use crate::crowd::LOCK_RADIUS;
use crate::land::FOV;
use crate::measure::{Contender, Lap, contender, timed};
use crate::rays::RaySet;
use crate::rock::Rock;

const HIT_SIZE: usize = size_of::<AimcastHit>();

#[inline(always)]
pub fn must(status: AimcastStatus) {
    assert!(status == AIMCAST_OK, "{}", error_message());
}

#[inline(always)]
fn count(tally: &mut Tally, hit: &AimcastHit) {
    tally.add((hit.kind != AIMCAST_HIT_NONE).then_some(hit.distance));
}

pub fn single_rays<'a>(world: &'a World, rays: &'a RaySet) -> Contender<'a> {
    let (world, filter, mut hit) = (world.handle(), filter(), AimcastHit::default());
    contender(rays.len(), move || {
        let mut tally = Tally::default();
        for ray in &rays.ours {
            // SAFETY: every pointer is a reference.
            must(unsafe { aimcast_ray_cast(world, ray, &filter, &mut hit, HIT_SIZE) });
            count(&mut tally, &hit);
        }
        tally
    })
}

fn cast_batch(world: &World, rays: &[AimcastRay], hits: &mut [AimcastHit]) {
    let (filter, hits) = (filter(), hits[..rays.len()].as_mut_ptr());
    // SAFETY: there is a hit for each ray.
    must(unsafe {
        aimcast_ray_cast_batch(world.handle(), rays.as_ptr(), rays.len(), &filter, hits, HIT_SIZE)
    });
}

/// All the rays in one call.
pub fn batched_rays<'a>(world: &'a World, rays: &'a RaySet) -> Contender<'a> {
    let mut hits = vec![AimcastHit::default(); rays.len()];
    Box::new(move || {
        let ((), nanos) = timed(|| cast_batch(world, &rays.ours, &mut hits));
        let mut tally = Tally::default();
        hits.iter().for_each(|hit| count(&mut tally, hit));
        Lap { nanos: nanos / rays.len() as f64, tally }
    })
}

/// Casts all the rays at each call, `size` at a time.
pub fn batches(world: &World, rays: &RaySet, size: usize) -> impl FnMut() {
    let mut hits = vec![AimcastHit::default(); size];
    move || rays.ours.chunks(size).for_each(|rays| cast_batch(world, rays, &mut hits))
}

fn camera_of(view: &View) -> AimcastCamera {
    let [right, down] = [view.right, view.down].map(DVec3::from);
    AimcastCamera {
        position: DVec3::from(view.eye).into(),
        forward: right.cross(down).into(),
        fov: FOV,
        viewport_size: DVec2::from(view.size.map(f64::from)).into(),
        far_distance: view.max,
        ..camera(AIMCAST_HOST_MINECRAFT)
    }
}

fn tiles_of(view: &View) -> impl Iterator<Item = AimcastPixelRect> {
    let [columns, rows] = view.tile;
    view.tiles().map(move |corner| {
        let first = (DVec2::from(corner.map(f64::from)) + 0.5).into();
        AimcastPixelRect { first, step: DVec2::ONE.into(), columns, rows }
    })
}

/// Picks the view at each call, a tile at a time.
pub fn frame(world: &World, view: View) -> impl FnMut() -> Tally {
    let (camera, filter) = (camera_of(&view), filter());
    let mut hits = vec![AimcastHit::default(); (view.tile[0] * view.tile[1]) as usize];
    move || {
        let mut tally = Tally::default();
        for rect in tiles_of(&view) {
            let (buffer, capacity) = (hits.as_mut_ptr(), hits.len());
            // SAFETY: `buffer` holds `capacity` hits, and the other pointers are references.
            must(unsafe {
                aimcast_pixel_pick_rect(world.handle(), &camera, &rect, &filter, buffer, capacity, HIT_SIZE)
            });
            hits.iter().for_each(|hit| count(&mut tally, hit));
        }
        tally
    }
}

/// As [`frame`], into all three planes.
pub fn frame_planes(world: &World, view: View) -> impl FnMut() -> Tally {
    let (camera, filter, count) = (camera_of(&view), filter(), (view.tile[0] * view.tile[1]) as usize);
    let (mut distances, mut blocks, mut entities) = (vec![0.0; count], vec![0; count], vec![0; count]);
    move || {
        let mut tally = Tally::default();
        for rect in tiles_of(&view) {
            let planes = (distances.as_mut_ptr(), blocks.as_mut_ptr(), entities.as_mut_ptr());
            // SAFETY: each plane holds `count` items, and the other pointers are references.
            must(unsafe {
                aimcast_pixel_pick_planes(
                    world.handle(),
                    &camera,
                    &rect,
                    &filter,
                    planes.0,
                    planes.1,
                    planes.2,
                    count,
                )
            });
            distances.iter().for_each(|&distance| tally.add(distance.is_finite().then_some(distance)));
        }
        tally
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ranking {
    /// The smallest angle to an entity's position, with no check of sight or of the screen.
    Origin,
    /// The same sweep, with the default ranking and checks: silhouettes, sight, and on screen.
    Silhouette,
    /// The default settings, which gather candidates in a cone.
    Defaults,
    /// The melee preset.
    Melee,
}

pub fn lock_on<'a>(world: &'a World, sweeps: &'a RaySet, ranking: Ranking) -> Contender<'a> {
    let (mut camera, filter) = (camera(AIMCAST_HOST_MINECRAFT), filter());
    // SAFETY: `filled` passes a valid pointer and its size.
    let mut player =
        filled(|out, size| unsafe { aimcast_player_init(out, size) }).expect("the size is valid");
    // Only the preset needs more than the first release, so the other rows can time that library too.
    let mut settings = filled(|out, size| match ranking {
        Ranking::Melee => unsafe {
            aimcast_lock_settings_preset(world.handle(), AIMCAST_PRESET_MELEE, out, size)
        },
        _ => unsafe { aimcast_lock_settings_init(world.handle(), out, size) },
    })
    .expect("the world exists");
    if matches!(ranking, Ranking::Origin | Ranking::Silhouette) {
        (settings.gather, settings.sweep_radius) = (AIMCAST_GATHER_SWEEP, LOCK_RADIUS);
        settings.capture_distance = sweeps.ours[0].max_distance;
        settings.break_distance = settings.capture_distance;
    }
    if ranking == Ranking::Origin {
        settings.rank = AIMCAST_RANK_ORIGIN;
        settings.flags |=
            AIMCAST_LOCK_ALLOW_OFF_SCREEN | AIMCAST_LOCK_ALLOW_BEHIND | AIMCAST_LOCK_IGNORE_SIGHT;
    }
    let (mut best, mut count) = (AimcastCandidate::default(), AimcastCount::default());
    contender(sweeps.len(), move || {
        let (mut tally, size) = (Tally::default(), size_of::<AimcastCandidate>());
        let (world, sight, list) = (world.handle(), std::ptr::null_mut(), AIMCAST_LIST_CANDIDATES);
        for sweep in &sweeps.ours {
            (camera.position, camera.forward, player.position) =
                (sweep.origin, sweep.direction, sweep.origin);
            // SAFETY: `sight` may be null, and every other pointer is a reference.
            must(unsafe {
                aimcast_lock_rank(
                    world, &camera, &player, &filter, &settings, sight, list, &mut best, 1, size, &mut count,
                )
            });
            tally.add((count.count > 0).then_some(best.user_data as f64));
        }
        tally
    })
}

/// A new world, with the mesh ready to query.
pub fn mesh_world(rock: &Rock) -> World {
    let world = World::new();
    let added = world
        .mesh(&rock.vertices, &rock.triangles)
        .and_then(|mesh| world.add(&Entity::new(mesh, DVec3::ZERO)));
    added.expect("the mesh is valid");
    world
}

/// A world of entities that share three shapes. The user data of each is its index.
pub struct Crowd {
    pub world: World,
    /// Of half-extent 1, by [`abi::Entity::shape`].
    shapes: [AimcastShape; 3],
    /// For each entity, its id and its latest pose.
    pub moves: Vec<AimcastEntityMove>,
}

impl Crowd {
    pub fn new(entities: &[abi::Entity]) -> Result<Self> {
        let world = World::new();
        let shapes = [
            world.cuboid(DVec3::ZERO, DVec3::ONE)?,
            world.sphere(DVec3::ZERO, 1.0)?,
            world.capsule(DVec3::NEG_Y / 2.0, DVec3::Y / 2.0, 0.5)?,
        ];
        let mut crowd = Self { world, shapes, moves: Vec::new() };
        crowd.moves = crowd.spawn(0..entities.len(), entities)?;
        Ok(crowd)
    }

    /// Adds the entities at these indices, and gives for each a move to where it is.
    fn spawn(
        &self,
        slots: impl Iterator<Item = usize>,
        entities: &[abi::Entity],
    ) -> Result<Vec<AimcastEntityMove>> {
        let describe = |slot: usize| {
            let abi::Entity { shape, half, position, rotation } = entities[slot];
            let scale = if shape == abi::BOX { DVec3::from(half) } else { DVec3::splat(half[1]) };
            let part = AimcastPart { scale: scale.into(), ..part(self.shapes[shape as usize]) };
            Entity::of_parts(vec![part], position.into())
                .turned(DQuat::from_array(rotation))
                .user_data(slot as u64)
        };
        let described: Vec<_> = slots.map(describe).collect();
        let added = self.world.add_all(&described)?.into_iter().zip(described);
        Ok(added
            .map(|(id, Entity { desc, .. })| entity_move(id, desc.position.into(), desc.rotation.into()))
            .collect())
    }

    /// Replaces the entities at these indices with those that `entities` now has there.
    pub fn respawn(&mut self, slots: &[usize], entities: &[abi::Entity]) -> Result<()> {
        self.world.remove(&slots.iter().map(|&slot| self.moves[slot].entity).collect::<Vec<_>>())?;
        for (&slot, spawned) in slots.iter().zip(self.spawn(slots.iter().copied(), entities)?) {
            self.moves[slot] = spawned;
        }
        Ok(())
    }

    /// Moves the first entities to `positions` in one call, and gives the time of that call.
    pub fn time_move(&mut self, positions: &[[f64; 3]]) -> f64 {
        let moves = &mut self.moves[..positions.len()];
        moves
            .iter_mut()
            .zip(positions)
            .for_each(|(step, &position)| step.position = DVec3::from(position).into());
        let packed = Packed::new(moves);
        // SAFETY: `packed` holds that many moves.
        timed(|| {
            must(unsafe {
                aimcast_entity_move(self.world.handle(), packed.as_ptr(), moves.len(), packed.size)
            })
        })
        .1
    }

    /// The smallest possible write: one entity moves to where it is.
    pub fn nudge(&self) {
        self.world.move_all(&self.moves[..1]).expect("the entity is there");
    }
}
