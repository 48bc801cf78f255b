//! Lock-on, steering, aim assist and touch picking.

use std::ptr;

use glam::DVec2;

use super::*;

/// Everything that the calls of one player take. Change the fields, then call a method.
#[derive(Clone, Debug)]
pub struct Aim {
    pub camera: AimcastCamera,
    pub player: AimcastPlayer,
    pub filter: AimcastFilter,
    pub settings: AimcastLockSettings,
    pub steering: AimcastSteerSettings,
    pub assist: AimcastAssistSettings,
    /// `None` for built-in sight alone.
    pub sight: Option<Box<AimcastSight>>,
    pub lock: AimcastLock,
}

/// A fresh sight, whose answers come at once if `max_age` is 0.
pub fn host_sight(max_age: f64) -> Option<Box<AimcastSight>> {
    Some(Box::new(AimcastSight { max_age, ..unsafe { std::mem::zeroed() } }))
}

impl Aim {
    /// With the defaults of `world`, and the pawn at the camera.
    pub fn new(world: &World, camera: AimcastCamera) -> Self {
        let world = world.handle();
        let player = filled(|player, size| unsafe { aimcast_player_init(player, size) }).unwrap();
        Self {
            camera,
            player: AimcastPlayer { position: camera.position, ..player },
            filter: filter(),
            settings: filled(|out, size| unsafe { aimcast_lock_settings_init(world, out, size) }).unwrap(),
            steering: filled(|out, size| unsafe { aimcast_steer_settings_init(world, out, size) }).unwrap(),
            assist: filled(|out, size| unsafe { aimcast_assist_settings_init(world, out, size) }).unwrap(),
            sight: None,
            lock: AimcastLock::default(),
        }
    }

    /// Takes the lock's settings from an `AIMCAST_PRESET_*`.
    pub fn with_preset(self, world: &World, preset: u32) -> Self {
        let fill = |out, size| unsafe { aimcast_lock_settings_preset(world.handle(), preset, out, size) };
        Self { settings: filled(fill).unwrap(), ..self }
    }

    /// Gathers whatever a sphere of `radius` touches within `length`, on screen or not, and ranks it by `rank`.
    pub fn sweep(&mut self, radius: f64, length: f64, rank: u32) {
        self.settings = AimcastLockSettings {
            gather: AIMCAST_GATHER_SWEEP,
            flags: self.settings.flags | AIMCAST_LOCK_ALLOW_OFF_SCREEN | AIMCAST_LOCK_ALLOW_BEHIND,
            sweep_radius: radius,
            capture_distance: length,
            break_distance: length,
            rank,
            ..self.settings
        };
    }

    fn sight_pointer(&mut self) -> *mut AimcastSight {
        self.sight.as_deref_mut().map_or(ptr::null_mut(), ptr::from_mut)
    }

    /// Up to `capacity` entries of an `AIMCAST_LIST_*`, and whether there were more.
    pub fn list(
        &mut self,
        world: &World,
        list: u32,
        capacity: usize,
    ) -> Result<(Vec<AimcastCandidate>, bool), Failure> {
        let (world, sight, size) = (world.handle(), self.sight_pointer(), size_of::<AimcastCandidate>());
        let Self { camera, player, filter, settings, .. } = self;
        listed(capacity, |out, count| unsafe {
            aimcast_lock_rank(
                world, camera, player, filter, settings, sight, list, out, capacity, size, count,
            )
        })
    }

    /// The best candidate.
    pub fn preview(&mut self, world: &World) -> Result<Option<AimcastCandidate>, Failure> {
        Ok(self.list(world, AIMCAST_LIST_CANDIDATES, 1)?.0.pop())
    }

    pub fn check(
        &mut self,
        world: &World,
        entity: AimcastEntity,
        rules: u32,
    ) -> Result<AimcastCandidate, Failure> {
        let (world, sight) = (world.handle(), self.sight_pointer());
        let Self { camera, player, filter, settings, .. } = self;
        filled(|out, size| unsafe {
            aimcast_lock_check(world, camera, player, filter, settings, sight, entity, rules, out, size)
        })
    }

    pub fn update(&mut self, world: &World) -> Result<AimcastLockReport, Failure> {
        let (world, sight) = (world.handle(), self.sight_pointer());
        let Self { camera, player, filter, settings, lock, .. } = self;
        filled(|out, size| unsafe {
            aimcast_lock_update(world, camera, player, filter, settings, sight, lock, out, size)
        })
    }

    pub fn set(&mut self, world: &World, entity: AimcastEntity, point: u32) -> Result<(), Failure> {
        check(unsafe { aimcast_lock_set(world.handle(), &mut self.lock, entity, point) })
    }

    pub fn marker(
        &self,
        world: &World,
        entity: AimcastEntity,
        point: u32,
        margin: f64,
    ) -> Result<AimcastMarker, Failure> {
        filled(|out, size| unsafe {
            aimcast_lock_marker(world.handle(), &self.camera, entity, point, margin, out, size)
        })
    }

    pub fn steer(&self, world: &World) -> Result<AimcastSteering, Failure> {
        let Self { camera, player, steering, lock, .. } = self;
        filled(|out, size| unsafe {
            aimcast_lock_steer(world.handle(), camera, player, steering, lock, out, size)
        })
    }

    pub fn assist(&mut self, world: &World) -> Result<AimcastAssist, Failure> {
        let (world, sight) = (world.handle(), self.sight_pointer());
        let Self { camera, player, filter, assist, .. } = self;
        filled(|out, size| unsafe {
            aimcast_assist_aim(world, camera, player, filter, assist, sight, out, size)
        })
    }

    pub fn touch(&mut self, world: &World, pixel: DVec2, radius: f64) -> Result<AimcastTouch, Failure> {
        let (world, sight) = (world.handle(), self.sight_pointer());
        let Self { camera, filter, .. } = self;
        filled(|out, size| unsafe {
            aimcast_touch_pick(world, camera, pixel.x, pixel.y, radius, filter, sight, out, size)
        })
    }

    /// Up to `capacity` of the traces that the host is asked for, and whether there were more.
    pub fn requests(&mut self, capacity: usize) -> Result<(Vec<AimcastSightRequest>, bool), Failure> {
        let (sight, size) = (self.sight_pointer(), size_of::<AimcastSightRequest>());
        listed(capacity, |out, count| unsafe { aimcast_sight_requests(sight, out, capacity, size, count) })
    }

    pub fn answer(&mut self, ticket: u32, is_clear: bool) -> Result<(), Failure> {
        check(unsafe { aimcast_sight_answer(self.sight_pointer(), ticket, is_clear.into()) })
    }

    /// Repeats `query` until it asks for nothing, answering each trace at once with `is_clear`.
    pub fn answered<T>(
        &mut self,
        mut is_clear: impl FnMut(&AimcastSightRequest) -> bool,
        query: impl Fn(&mut Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        loop {
            let result = query(self)?;
            let (requests, _) = self.requests(32)?;
            if requests.is_empty() {
                return Ok(result);
            }
            requests.iter().try_for_each(|request| self.answer(request.ticket, is_clear(request)))?;
        }
    }
}
