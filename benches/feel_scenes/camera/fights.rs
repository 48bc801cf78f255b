//! The scripts of the fights.

use std::f64::consts::TAU;

use libm::{cos, floor, sin};

use crate::scene::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Fight {
    /// A man stands 2.2 m away, and his chest point is animated.
    Idle,
    /// A man with no lock points stands as far away, and swings a sword.
    Sword,
    /// The pawn strafes round a man at 3.5 m/s, and rolls 3 m every two seconds.
    Strafe,
    /// A dog runs round the pawn, and passes 1.1 m away at 9 m/s.
    Dog,
    /// A boss leaps 5 m high over the pawn, and back.
    Leap,
    /// A bird circles 1.5 to 6.5 m up.
    Flyer,
    /// The pawn follows a man up stairs.
    Stairs,
    /// The pawn rolls past a man, 0.7 m from him, and back.
    RollPast,
    /// The lock goes to a man 59 degrees to one side, and back.
    Switch,
}

/// What differs between the plays of one fight.
pub struct Variant {
    pub seed: u64,
    /// Scales the distances between the fighters.
    pub spacing: f64,
    /// Scales the enemy, and its animation or its leap.
    pub size: f64,
    pub speed: f64,
    /// Where the cycles start, in radians.
    pub phase: f64,
    /// -1 to swap left and right.
    pub mirror: f64,
    /// If the host has a spring arm of its own: the half-life of its lag, which the rig is not told.
    pub arm_lag: Option<f64>,
}

impl Variant {
    /// Seed 0 gives each fight as [`Fight`] describes it.
    pub fn new(seed: u64) -> Self {
        if seed == 0 {
            return Self {
                seed,
                spacing: 1.0,
                size: 1.0,
                speed: 1.0,
                phase: 0.0,
                mirror: 1.0,
                arm_lag: Some(0.06),
            };
        }
        let mut rng = Rng::new(seed);
        Self {
            seed,
            spacing: rng.range(0.6, 1.7),
            size: rng.range(0.5, 1.6),
            speed: rng.range(0.55, 1.6),
            phase: rng.range(0.0, TAU),
            mirror: if seed.is_multiple_of(2) { 1.0 } else { -1.0 },
            arm_lag: (!seed.is_multiple_of(3)).then(|| rng.range(0.02, 0.13)),
        }
    }
}

/// One instant of a fight.
pub struct Pose {
    pub pawn: DVec3,
    pub enemy: DVec3,
    /// The enemy's second part, in its frame: the bone that holds its lock point, or its sword.
    pub bone: (DVec3, DQuat),
}

impl Fight {
    pub const ALL: [Self; 9] = [
        Self::Idle,
        Self::Sword,
        Self::Strafe,
        Self::Dog,
        Self::Leap,
        Self::Flyer,
        Self::Stairs,
        Self::RollPast,
        Self::Switch,
    ];

    pub fn name(self) -> &'static str {
        ["idle", "sword", "strafe", "dog", "leap", "flyer", "stairs", "roll past", "switch"][self as usize]
    }

    /// The height of the enemy's chest.
    pub fn chest(self, variant: &Variant) -> f64 {
        variant.size
            * match self {
                Self::Dog => 0.5,
                Self::Leap => 4.0,
                Self::Flyer => 0.0,
                _ => CHEST,
            }
    }

    pub fn enemy(self, world: &World, variant: &Variant) -> Entity {
        let (chest, size) = (self.chest(variant), variant.size);
        let body = match self {
            Self::Leap => capsule(world, DVec3::Y * 1.5 * size, DVec3::Y * 5.0 * size, 1.2 * size),
            _ => capsule(world, DVec3::Y * chest.min(0.3), DVec3::Y * chest, 0.3),
        };
        let pose = self.pose(variant, 0.0);
        let held = |part| AimcastPart { position: pose.bone.0.into(), rotation: pose.bone.1.into(), ..part };
        if self == Self::Sword {
            let sword = capsule(world, DVec3::Z * 0.3, DVec3::Z * 1.6 * size, 0.04);
            return Entity::of_parts(vec![body, held(sword)], pose.enemy);
        }
        let point = AimcastLockPoint { flags: AIMCAST_POINT_ON_PART, part: 1, ..Default::default() };
        let bone = capsule(world, DVec3::ZERO, DVec3::ZERO, 0.2);
        Entity::of_parts(vec![body, held(bone)], pose.enemy).points(vec![point])
    }

    /// Whether the lock is on the second man of [`Fight::Switch`].
    pub fn is_switched(self, time: f64) -> bool {
        self == Self::Switch && (2.0..=5.0).contains(&time)
    }

    pub fn pose(self, variant: &Variant, time: f64) -> Pose {
        let Variant { spacing, size, speed, phase, mirror, .. } = *variant;
        let (t, ahead) = (time * speed, DVec3::Z * 2.2 * spacing);
        // From 0 to 1 over a move that starts at `start`, and takes `seconds` at the usual speed.
        let progress = |start: f64, seconds: f64| ((time - start) * speed / seconds).clamp(0.0, 1.0);
        let mut bone = (DVec3::Y * self.chest(variant), DQuat::IDENTITY);
        let (pawn, enemy) = match self {
            Self::Idle => {
                let wave = |hertz: f64| sin(TAU * hertz * t + phase);
                bone.0 += dvec3(0.15 * wave(1.3), 0.12 * wave(2.0), 0.15 * wave(1.0)) * size;
                (DVec3::ZERO, ahead)
            }
            Self::Sword => {
                bone.1 = turned(180.0 + 100.0 * sin(TAU * 0.6 * t + phase));
                (DVec3::ZERO, ahead)
            }
            Self::Strafe => {
                let rolls = floor(t / 2.0);
                let angle = (3.5 * t + 3.0 * (rolls + smoothstep((t - 2.0 * rolls - 1.2) / 0.5))) / ahead.z;
                (dvec3(sin(angle), 0.0, -cos(angle)) * ahead.z, DVec3::ZERO)
            }
            Self::Dog => (DVec3::ZERO, dvec3(1.1 * spacing * sin(1.6 * t), 0.0, 5.6 * cos(1.6 * t))),
            Self::Leap => {
                let (there, back) = (progress(2.0, 1.4), progress(5.0, 1.4));
                let height = 20.0 * size * (there * (1.0 - there) + back * (1.0 - back));
                (DVec3::ZERO, dvec3(0.4 * spacing, height, (8.0 - 16.0 * there + 11.0 * back) * spacing))
            }
            Self::Flyer => {
                let height = (4.0 + 2.5 * sin(1.7 * t + phase)) * size;
                (DVec3::ZERO, dvec3(5.0 * sin(t) * spacing, height, (3.0 + 4.0 * cos(t)) * spacing))
            }
            Self::Stairs => {
                let (z, on_stairs) = ((2.0 * t).min(14.0), |z: f64| dvec3(0.0, 0.2 * floor(z / 0.4), z));
                (on_stairs(z), on_stairs(z + 2.7 * spacing))
            }
            Self::RollPast => {
                let z = 4.0 * (smoothstep(progress(2.0, 0.7)) - smoothstep(progress(5.0, 0.7))) - 2.0;
                (dvec3(0.7, 0.0, z) * spacing, DVec3::ZERO)
            }
            Self::Switch if self.is_switched(time) => (DVec3::ZERO, dvec3(3.0, 0.0, 4.0) * spacing),
            Self::Switch => (DVec3::ZERO, dvec3(-2.0, 0.0, 5.0) * spacing),
        };
        let mirror = dvec3(mirror, 1.0, 1.0);
        Pose { pawn: pawn * mirror, enemy: enemy * mirror, bone }
    }
}
