//! The stage that the scenes share.

pub use glam::{DQuat, DVec2, DVec3, dvec2, dvec3};

pub use aimcast_tools::camera::{camera, pixel_ray, project};
pub use aimcast_tools::entities::{Entity, lock_point};
pub use aimcast_tools::lock::{Aim, host_sight};
pub use aimcast_tools::*;

/// Frame rates that must behave alike.
pub const RATES: [f64; 2] = [30.0, 240.0];

/// A Unity world, where x is right and y up, with the camera and the pawn at the origin facing along z.
pub struct Scene {
    pub world: World,
    pub aim: Aim,
}

impl Scene {
    pub fn new() -> Self {
        Self::of_host(AIMCAST_HOST_UNITY)
    }

    pub fn of_host(host: u32) -> Self {
        let world = World::of_host(host);
        let mut aim = Aim::new(&world, camera(host));
        aim.player.dt = 1.0 / 60.0;
        Self { world, aim }
    }

    pub fn with_preset(preset: u32) -> Self {
        let Self { world, aim } = Self::new();
        Self { aim: aim.with_preset(&world, preset), world }
    }

    /// A ball, to add once it has been adjusted.
    pub fn ball_at(&self, position: impl Into<DVec3>, radius: f64) -> Entity {
        Entity::new(self.world.sphere(DVec3::ZERO, radius).unwrap(), position.into())
    }

    pub fn add(&self, entity: Entity) -> AimcastEntity {
        self.world.add(&entity).unwrap()
    }

    pub fn ball(&self, position: impl Into<DVec3>, radius: f64) -> AimcastEntity {
        self.add(self.ball_at(position, radius))
    }

    /// A box that blocks sight and is no target.
    pub fn wall(&self, center: impl Into<DVec3>, half: impl Into<DVec3>) -> AimcastEntity {
        let shape = self.world.cuboid(DVec3::ZERO, half).unwrap();
        self.add(Entity::new(shape, center.into()).flags(AIMCAST_ENTITY_BLOCKS_SIGHT))
    }

    /// A ball of radius 2 whose lock points are its chest (0, preferred), its head (1) and its legs (2).
    pub fn giant_at(&self, position: impl Into<DVec3>) -> Entity {
        let points = [(0.0, 1.0), (1.5, 0.0), (-1.5, 0.0)];
        self.ball_at(position, 2.0)
            .points(points.map(|(y, priority)| lock_point(DVec3::Y * y, priority)).into())
    }

    pub fn put(&self, entity: AimcastEntity, position: impl Into<DVec3>) {
        self.world.move_to(entity, position.into(), DQuat::IDENTITY).unwrap();
    }

    pub fn set_flags(&self, entity: AimcastEntity, flags: u32) {
        let change = Entity::of_parts(Vec::new(), DVec3::ZERO).flags(flags);
        self.world.update(entity, &change, AIMCAST_UPDATE_FLAGS).unwrap();
    }

    /// The best candidate, or 0.
    pub fn preview(&mut self) -> AimcastEntity {
        self.aim.preview(&self.world).unwrap().map_or(0, |best| best.entity)
    }

    pub fn list(&mut self, list: u32) -> Vec<AimcastCandidate> {
        self.aim.list(&self.world, list, 1000).unwrap().0
    }

    /// Why `entity` cannot be captured.
    pub fn reason(&mut self, entity: AimcastEntity) -> u32 {
        self.aim.check(&self.world, entity, AIMCAST_CHECK_CAPTURE).unwrap().reason
    }

    /// One update, which uses up the frame's button and mouse travel.
    pub fn frame(&mut self) -> AimcastLockReport {
        let report = self.aim.update(&self.world).unwrap();
        (self.aim.player.actions, self.aim.player.mouse) = (0, DVec2::ZERO.into());
        report
    }

    /// A frame in which the lock-on button goes down.
    pub fn press(&mut self) -> AimcastLockReport {
        self.act(AIMCAST_ACTION_TOGGLE)
    }

    /// A frame with these `AIMCAST_ACTION_*` bits.
    pub fn act(&mut self, actions: u32) -> AimcastLockReport {
        self.aim.player.actions = actions;
        self.frame()
    }

    pub fn frames_in(&self, seconds: f64) -> usize {
        (seconds / self.aim.player.dt).round() as usize
    }

    /// Runs for a while, and returns what happened.
    pub fn run(&mut self, seconds: f64) -> Vec<Happening> {
        let reports = (0..self.frames_in(seconds)).map(|_| self.frame());
        reports.filter(|report| report.event != AIMCAST_EVENT_NONE).map(happening).collect()
    }

    /// Whether this scene's walls leave a requested line clear.
    pub fn is_clear(&self, request: &AimcastSightRequest) -> bool {
        let (from, to) = (DVec3::from(request.from), DVec3::from(request.to));
        !self.world.ray_cast_any(&ray(from, to - from, from.distance(to)), &filter()).unwrap()
    }
}

/// An event, its reason, and the target after it.
pub type Happening = (u32, u32, AimcastEntity);

pub fn happening(report: AimcastLockReport) -> Happening {
    (report.event, report.reason, report.entity)
}

pub fn locked(entity: AimcastEntity) -> Happening {
    (AIMCAST_EVENT_LOCKED, AIMCAST_REASON_REQUESTED, entity)
}

pub fn switched(entity: AimcastEntity) -> Happening {
    (AIMCAST_EVENT_SWITCHED, AIMCAST_REASON_REQUESTED, entity)
}

pub fn released(reason: u32) -> Happening {
    (AIMCAST_EVENT_RELEASED, reason, 0)
}

#[track_caller]
pub fn assert_close(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not within {tolerance} of {wanted}");
}

pub fn atan_degrees(rise: f64, run: f64) -> f64 {
    libm::atan2(rise, run).to_degrees()
}
