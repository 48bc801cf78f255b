//! The rows under "Shooting". Each is played with `AIMCAST_PRESET_SHOOTER` and no further tuning.

mod duel;
mod gunner;
mod shots;
mod steady;

use crate::scene::*;

pub const ROWS: &[Row] = &[
    Row { measure: "on_target", unit: "%", required: Between(55.0, 75.0), play: duel::alone },
    Row { measure: "on_target_crowd", unit: "%", required: Between(50.0, 75.0), play: duel::in_a_crowd },
    Row { measure: "tracker_kept", unit: "%", required: AtLeast(99.0), play: steady::tracker_kept },
    Row { measure: "head_drift", unit: "m", required: AtMost(0.02), play: steady::head_drift },
    Row { measure: "snap_over_cover", unit: "%", required: AtLeast(95.0), play: shots::snap_over_cover },
    Row { measure: "magnet_open", unit: "%", required: AtLeast(83.0), play: shots::magnet_open },
    Row { measure: "magnet_cover", unit: "%", required: AtLeast(38.0), play: shots::magnet_cover },
    Row { measure: "lead_hits", unit: "%", required: AtLeast(99.9), play: shots::lead_hits },
];

const EYE: DVec3 = dvec3(0.0, 1.6, 0.0);

/// A first-person player who stands at the origin and holds the movement stick.
struct Shooter<'a> {
    world: &'a World,
    aim: Aim,
    /// Yaw and pitch.
    view: DVec2,
}

impl<'a> Shooter<'a> {
    fn new(world: &'a World, view: DVec2, fov: f64) -> Self {
        let mut aim = Aim::new(world, camera_at(world, EYE, view.x, view.y, fov));
        aim.assist = world.assist_preset(AIMCAST_PRESET_SHOOTER).unwrap();
        (aim.player.position, aim.player.movement) = (DVec3::ZERO.into(), 1.0);
        Self { world, aim, view }
    }

    /// Plays a frame in which the player asks to turn by `look`.
    fn turn(&mut self, look: DVec2, dt: f64) {
        let player = &mut self.aim.player;
        (player.look_yaw, player.look_pitch, player.dt) = (look.x, look.y, dt);
        let assist = self.aim.assist(self.world).unwrap();
        self.aim.player.favorite = assist.entity;
        self.view += dvec2(assist.look_yaw, assist.look_pitch);
        self.view.y = self.view.y.clamp(-80.0, 80.0);
        self.world.set_angles(&mut self.aim.camera, self.view.x, self.view.y, 0.0).unwrap();
    }

    /// The entity that a shot would hit, passing through those of `ignored`.
    fn shot(&self, ignored: &[AimcastEntity]) -> AimcastEntity {
        let filter = AimcastFilter { ignore: ignored.as_ptr(), ignore_count: ignored.len(), ..filter() };
        self.world.ray_cast(&ray(EYE, self.aim.camera.forward, 1e3), &filter).unwrap().entity
    }
}

/// The yaw and the pitch from the eye to `point`.
fn view_of(point: DVec3) -> DVec2 {
    dvec2(yaw_of(point - EYE), pitch_of(point - EYE))
}

/// A figure that strafes on a circle around the player, and reverses every 0.4 to 1.2 s.
struct Runner {
    distance: f64,
    bearing: f64,
    speed: f64,
    wanted_speed: f64,
    next_reversal: f64,
    rng: Rng,
}

impl Runner {
    const ACCELERATION: f64 = 30.0;

    fn new(distance: f64, top_speed: f64, seed: u64) -> Self {
        Self {
            distance,
            bearing: 0.0,
            speed: 0.0,
            wanted_speed: top_speed,
            next_reversal: 0.5,
            rng: Rng::new(seed),
        }
    }

    fn step(&mut self, time: f64, dt: f64) {
        if time > self.next_reversal {
            (self.wanted_speed, self.next_reversal) = (-self.wanted_speed, time + self.rng.range(0.4, 1.2));
        }
        self.speed +=
            (self.wanted_speed - self.speed).clamp(-Self::ACCELERATION * dt, Self::ACCELERATION * dt);
        self.bearing += (self.speed * dt / self.distance).to_degrees();
    }

    fn feet(&self) -> DVec3 {
        direction(self.bearing, 0.0) * self.distance
    }

    fn velocity(&self) -> DVec3 {
        direction(self.bearing + 90.0, 0.0) * self.speed
    }
}

/// A man without lock points who is `width` times as wide as the usual one.
fn figure(world: &World, feet: DVec3, width: f64) -> AimcastEntity {
    let body = capsule(world, DVec3::Y * 0.3, DVec3::Y * 1.25, 0.3 * width);
    let head = capsule(world, DVec3::Y * HEAD, DVec3::Y * HEAD, 0.13 * width);
    world.add(&Entity::of_parts(vec![body, head], feet)).unwrap()
}
