//! A pawn, a target and a rig. Scenes are given in metres, with x right, y up and z ahead, whatever the host.

pub use aimcast_tools::rig::Rig;
pub use aimcast_tools::*;
use glam::DMat3;
pub use glam::{DQuat, DVec2, DVec3, dvec2, dvec3};

pub const CHEST: DVec3 = dvec3(0.0, 1.3, 0.0);
pub const KNEES: DVec3 = dvec3(0.0, 0.5, 0.0);

pub struct Stage {
    pub world: World,
    pub rig: Rig,
    pub player: AimcastPlayer,
    pub lock: AimcastLock,
    /// A man with a lock point at [`CHEST`].
    pub target: AimcastEntity,
    pub to_host: DMat3,
    target_position: DVec3,
}

impl Stage {
    /// With Unity's conventions and the melee preset, at 60 Hz, and locked on to a man at `target`.
    pub fn new(target: impl Into<DVec3>) -> Self {
        Self::of_desc(&world_desc(AIMCAST_HOST_UNITY), target)
    }

    pub fn of_desc(desc: &AimcastWorldDesc, target: impl Into<DVec3>) -> Self {
        let world = World::with_desc(desc).unwrap();
        let metre = desc.units_per_meter;
        let mut view = camera::camera(AIMCAST_HOST_UNITY);
        let yaw_sign = if desc.flags & AIMCAST_WORLD_YAW_LEFT == 0 { 1.0 } else { -1.0 };
        let [right, forward] = [90.0 * yaw_sign, 0.0].map(|yaw| {
            world.set_angles(&mut view, yaw, 0.0, 0.0).unwrap();
            DVec3::from(view.forward).round()
        });
        let to_host = DMat3::from_cols(right, view.up.into(), forward) * metre;
        let body = world.capsule(to_host * DVec3::Y * 0.3, to_host * CHEST, 0.3 * metre).unwrap();
        let target_position = to_host * target.into();
        let man = Entity::new(body, target_position).points(vec![lock_point(to_host * CHEST, 0.0)]);
        let player = filled(|player, size| unsafe { aimcast_player_init(player, size) }).unwrap();
        let mut stage = Self {
            rig: Rig::new(&world, AIMCAST_PRESET_MELEE).unwrap(),
            player: AimcastPlayer {
                pivot_offset: (to_host * DVec3::Y * 1.5).into(),
                dt: 1.0 / 60.0,
                ..player
            },
            lock: AimcastLock::default(),
            target: world.add(&man).unwrap(),
            world,
            to_host,
            target_position,
        };
        stage.lock_on(stage.target);
        stage
    }

    pub fn lock_on(&mut self, entity: AimcastEntity) {
        check(unsafe { aimcast_lock_set(self.world.handle(), &mut self.lock, entity, 0) }).unwrap();
    }

    pub fn unlock(&mut self) {
        self.lock = AimcastLock::default();
    }

    pub fn put_target(&mut self, position: impl Into<DVec3>) {
        self.target_position = self.to_host * position.into();
        self.world.move_to(self.target, self.target_position, DQuat::IDENTITY).unwrap();
    }

    pub fn put_pawn(&mut self, position: impl Into<DVec3>) {
        self.player.position = (self.to_host * position.into()).into();
    }

    pub fn try_frame(&mut self) -> Result<AimcastRigView, Failure> {
        self.rig.update(&self.world, &mut self.player, &self.lock)
    }

    pub fn frame(&mut self) -> AimcastRigView {
        self.try_frame().unwrap()
    }

    /// Every frame of `seconds`. `script` gets the time at the end of each frame, before that frame.
    pub fn play(&mut self, seconds: f64, mut script: impl FnMut(&mut Self, f64)) -> Vec<AimcastRigView> {
        let frames = 1..=(seconds / self.player.dt).round() as u32;
        let frame = |index| {
            script(self, f64::from(index) * self.player.dt);
            self.frame()
        };
        frames.map(frame).collect()
    }

    pub fn run(&mut self, seconds: f64) -> Vec<AimcastRigView> {
        self.play(seconds, |_, _| ())
    }

    /// The view once nothing moves, reached in long frames.
    pub fn settle(&mut self) -> AimcastRigView {
        let dt = std::mem::replace(&mut self.player.dt, 0.5);
        let last = self.run(12.0).pop().unwrap();
        self.player.dt = dt;
        last
    }

    /// Where a point of a Unity stage is on the screen, from -1 to 1.
    pub fn on_screen(&self, view: &AimcastRigView, point: DVec3) -> DVec2 {
        let AimcastRigSettings { lens, fov, aspect, .. } = self.rig.settings;
        let (position, viewport_size) = (view.position, dvec2(2.0 * aspect, 2.0).into());
        let mut camera =
            AimcastCamera { position, lens, fov, viewport_size, ..camera::camera(AIMCAST_HOST_UNITY) };
        self.world.set_angles(&mut camera, view.yaw, view.view_pitch, 0.0).unwrap();
        DVec2::from(camera::project(&camera, point).unwrap().pixel) / dvec2(aspect, 1.0) - 1.0
    }

    pub fn target_on_screen(&self, view: &AimcastRigView) -> DVec2 {
        self.on_screen(view, self.target_position + CHEST)
    }
}

/// A fight in which the pawn walks, and the target circles it and jumps.
pub fn brawl(stage: &mut Stage, time: f64) {
    let (sin, cos) = libm::sincos(1.2 * time);
    let pawn = dvec3(0.8 * time, 0.0, 0.0);
    stage.put_pawn(pawn);
    stage.put_target(pawn + dvec3(3.0 * sin, 3.0 - 3.0 * libm::cos(2.0 * time), 4.0 * cos));
}

/// The largest difference in yaw, pitch or tilt.
pub fn degrees_apart(a: &AimcastRigView, b: &AimcastRigView) -> f64 {
    dvec3(a.yaw - b.yaw, a.pitch - b.pitch, a.tilt - b.tilt).abs().max_element()
}

pub fn metres_apart(a: &AimcastRigView, b: &AimcastRigView) -> f64 {
    DVec3::from(a.position).distance(b.position.into())
}

#[track_caller]
pub fn assert_close(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not within {tolerance} of {wanted}");
}
