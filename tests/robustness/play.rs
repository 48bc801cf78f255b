//! A stretch of play: the calls of many frames in a row, with arguments that follow from one frame to the next.
//!
//! Calls with unrelated arguments never hold a lock for long, or get an answer about sight in time to use it.

use super::*;

/// The calls that give a stretch of play blocks, entities and a history.
pub const LEVEL: [&str; 10] = [
    "aimcast_section_load",
    "aimcast_section_load",
    "aimcast_section_load_packed",
    "aimcast_section_load_packed",
    "aimcast_shape_create_sphere",
    "aimcast_entity_add",
    "aimcast_entity_add",
    "aimcast_entity_add",
    "aimcast_entity_add",
    "aimcast_history_configure",
];

/// The calls of one frame, in order.
pub const FRAME: [&str; 10] = [
    "aimcast_entity_move",
    "aimcast_history_record",
    "aimcast_lock_update",
    "aimcast_rig_update",
    "aimcast_lock_steer",
    "aimcast_assist_aim",
    "aimcast_sight_requests",
    "aimcast_sight_answer",
    "aimcast_sight_answer",
    "aimcast_sight_answer",
];

/// The calls of which each frame ends with one.
pub const SHOTS: [&str; 8] = [
    "aimcast_assist_bend",
    "aimcast_lead_solve",
    "aimcast_lock_check",
    "aimcast_lock_marker",
    "aimcast_pixel_pick_planes",
    "aimcast_pixel_pick_rect",
    "aimcast_ray_cast",
    "aimcast_touch_pick",
];

/// A point that moves in a straight line, and now and then turns or teleports.
#[derive(Clone, Copy)]
pub struct Walker {
    pub position: DVec3,
    pub velocity: DVec3,
}

impl Walker {
    fn advance(&mut self, rng: &mut Rng, dt: f64) {
        self.position += if rng.chance(0.01) { rng.point(-9.0, 9.0) } else { self.velocity * dt };
        if rng.chance(0.1) {
            self.velocity = rng.direction() * rng.pick(&[0.0, 2.0, 6.0]);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Play {
    /// The seed of the arguments that stay the same in every frame.
    pub seed: u64,
    pub frame: u32,
    pub dt: f64,
    /// The entity that the player looks at, and that `target` moves.
    pub entity: AimcastEntity,
    pub target: Walker,
    pub pawn: Walker,
    /// The yaw and pitch that the rig last gave.
    pub angles: [f64; 2],
    pub aiming_time: f64,
}

impl Play {
    pub fn new(rng: &mut Rng, entity: AimcastEntity) -> Self {
        let position = rng.point(-1.0, 1.0) * rng.pick(&[9.0, 9.0, 30.0]);
        let mut walker = |position| Walker { position, velocity: rng.direction() };
        let (target, mut pawn) = (walker(position), walker(position));
        pawn.position += rng.direction() * rng.range(0.0, 15.0);
        Self { seed: rng.bits(), frame: 0, dt: 0.0, entity, target, pawn, angles: [0.0; 2], aiming_time: 0.0 }
    }

    /// Moves on to the next frame, which now and then is a pause or a hitch.
    pub fn advance(&mut self, rng: &mut Rng) {
        self.frame += 1;
        self.dt = if rng.chance(0.05) { rng.pick(&[0.0, 1e-6, 0.5]) } else { rng.range(0.005, 0.04) };
        self.aiming_time = if rng.chance(0.1) { 0.0 } else { self.aiming_time + self.dt };
        self.target.advance(rng, self.dt);
        self.pawn.advance(rng, self.dt);
    }
}
