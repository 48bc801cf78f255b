//! The lock-on camera: a third-person rig that frames the pawn and the target.
//!
//! Each frame runs one pipeline. `tracking` filters the pivot and the target, `framing` turns them into goals for the
//! yaw, pitch, boom and tilt, a `spring` moves each toward its goal, and `collision` shortens the arm. The host owns the
//! orbit's angles and passes them in every frame, so the rig takes over from a free camera, and hands back to it,
//! wherever that camera is.

mod collision;
mod framing;
mod settings;
mod spring;
mod tracking;

use std::f64::consts::{PI, TAU};

use glam::{DMat3, DVec2, DVec3, Vec2Swizzles, Vec3Swizzles};

use collision::Arm;
use framing::Framing;
pub use settings::Settings;
use spring::{Spring, Step};
use tracking::{Pivot, Sample, Subject};

use super::Lock;
use super::steer::{Focus, Mode, Viewer, ease, yaw_weight};
use crate::base::conventions::Conventions;
use crate::camera::Angles;
use crate::world::World;

/// The seconds ahead for which the boom makes room, since it takes about that long to get there.
const BOOM_FORESIGHT: f64 = 0.3;

/// Over these seconds after a cut, the boom and tilt go from framing the target as it will be once the yaw has
/// arrived, to framing it as it is. Otherwise every wide turn would pull the camera back.
const ARRIVAL: [f64; 2] = [0.4, 0.9];

/// A blend ends within this many radians of its goal, or this fraction of the boom.
const SETTLED: f64 = 1e-4;

/// What a rig keeps between frames. The default has not started.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rig {
    /// The last frame's target and its lock point, or zeros.
    pub target: (u64, u32),
    /// The side of the pawn that the camera looks past: 1 for the right, -1 for the left, and 0 before the first frame.
    side: f64,
    pivot: Pivot,
    subject: Subject,
    yaw: Spring,
    pitch: Spring,
    tilt: Spring,
    boom: Spring,
    arm: Arm,
}

/// The camera for one frame. Angles are in the host's degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub mode: Mode,
    pub is_blending: bool,
    pub is_obstructed: bool,
    pub yaw: f64,
    pub pitch: f64,
    pub tilt: f64,
    pub boom: f64,
    pub shoulder: DVec2,
    pub wanted_boom: f64,
    pub pivot: DVec3,
    pub position: DVec3,
    pub wanted_position: DVec3,
}

/// What the stages of one frame share.
struct Frame<'a> {
    settings: &'a Settings,
    framing: Framing<'a>,
    step: Step,
    /// The target in the axes of `framing`, if there is one.
    target: Option<Target>,
}

#[derive(Clone, Copy)]
struct Target {
    offset: DVec3,
    velocity: DVec3,
    /// The boom's length when no more is needed.
    rest_boom: f64,
    is_cut: bool,
}

impl Target {
    /// Where it will be in `time`. A rise or fall of up to `sway` is left out: on stairs that is one step, after which
    /// the target rises no further, and predicting it would make the pitch flutter.
    fn after(&self, time: f64, sway: f64) -> DVec3 {
        let moved = self.velocity * time;
        self.offset + moved.with_y(moved.y - moved.y.clamp(-sway, sway))
    }
}

impl Rig {
    /// How many numbers [`Rig::numbers`] lists.
    pub const NUMBERS: usize = 43;

    /// Every number of the state, in a fixed order, for saving and restoring it.
    pub fn numbers(&mut self) -> [&mut f64; Self::NUMBERS] {
        let Self { target: _, side, pivot, subject, yaw, pitch, tilt, boom, arm } = self;
        let Subject { envelope, offset, velocity, age } = subject;
        let [a, b, c, d, e, f] =
            [&mut pivot.rigid, &mut pivot.lag, &mut envelope.center, &mut envelope.half, offset, velocity];
        let Arm { extension, length, ends: [g, h], occluded_for } = arm;
        #[rustfmt::skip]
        let numbers = [
            side, age, length, occluded_for,
            &mut a.x, &mut a.y, &mut a.z, &mut b.x, &mut b.y, &mut b.z, &mut c.x, &mut c.y, &mut c.z,
            &mut d.x, &mut d.y, &mut d.z, &mut e.x, &mut e.y, &mut e.z, &mut f.x, &mut f.y, &mut f.z,
            &mut g.x, &mut g.y, &mut g.z, &mut h.x, &mut h.y, &mut h.z,
            &mut yaw.value, &mut yaw.gap, &mut yaw.goal,
            &mut pitch.value, &mut pitch.gap, &mut pitch.goal,
            &mut tilt.value, &mut tilt.gap, &mut tilt.goal,
            &mut boom.value, &mut boom.gap, &mut boom.goal,
            &mut extension.value, &mut extension.gap, &mut extension.goal,
        ];
        numbers
    }

    fn start(viewer: &Viewer, settings: &Settings) -> Self {
        Self {
            side: 1.0,
            pivot: Pivot { rigid: viewer.pivot, lag: DVec3::ZERO },
            boom: Spring::at(settings.boom),
            arm: Arm {
                extension: Spring::at(1.0),
                length: settings.shoulder.extend(settings.boom).length(),
                ends: [viewer.pivot; 2],
                occluded_for: 0.0,
            },
            ..Self::default()
        }
    }

    /// Advances one frame. `velocity` is the pawn's as the host states it, or zero.
    pub fn update(
        &mut self,
        world: &World,
        viewer: &Viewer,
        velocity: DVec3,
        lock: &Lock,
        settings: &Settings,
    ) -> View {
        if self.side == 0.0 {
            *self = Self::start(viewer, settings);
        }
        let (host, focus) = (&world.conventions, Focus::of(lock, world));
        let to_world = DMat3::from_cols(host.right, host.up, host.forward);
        let pivot_step = Step::of_lag(viewer.dt, settings.pivot_half_life);
        let pivot = self.pivot.follow(viewer.pivot, velocity, pivot_step, host.units_per_meter);
        let feet = to_world.transpose() * (viewer.pawn - pivot) - DVec3::Y * settings.feet_depth;
        let step = Step::of_spring(viewer.dt, settings.half_life);
        let target = self.track(focus, [pivot, velocity], step, settings, host).map(|target| Target {
            offset: to_world.transpose() * target.offset,
            velocity: to_world.transpose() * target.velocity,
            ..target
        });
        let frame = Frame { settings, framing: Framing::new(settings, feet), step, target };

        let now = viewer.angles(host);
        let (heading, axis) = self.orbit(&frame, focus, now);
        let arm = DVec2::new(-self.boom.value, settings.shoulder.y).rotate(axis);
        let ground = heading * arm.x - heading.perp() * settings.shoulder.x;
        let world_arm = to_world * DVec3::new(ground.x, arm.y, ground.y);
        let extension = self.arm.extend(world, [pivot, world_arm], self.target.0, settings, viewer.dt);
        self.move_tilt(&frame, heading, arm * extension, axis);

        let is_at_rest = focus.mode() == Mode::Idle && self.settle(settings);
        let turn = Angles { yaw: self.yaw.value - now.yaw, pitch: self.pitch.value - now.pitch };
        let [yaw, pitch] = viewer.turned(turn, host);
        View {
            mode: focus.mode(),
            is_blending: focus.mode() == Mode::Idle && !is_at_rest,
            is_obstructed: extension < 1.0,
            yaw,
            pitch,
            tilt: Angles { yaw: 0.0, pitch: self.tilt.value }.to_host(host)[1],
            boom: self.boom.value * extension,
            shoulder: settings.shoulder * extension,
            wanted_boom: self.boom.value,
            pivot,
            position: pivot + world_arm * extension,
            wanted_position: pivot + world_arm,
        }
    }

    /// Filters the lock's target, if there is one. The result is in the world's axes.
    fn track(
        &mut self,
        focus: Focus<'_>,
        [pivot, pawn_velocity]: [DVec3; 2],
        step: Step,
        settings: &Settings,
        host: &Conventions,
    ) -> Option<Target> {
        let Focus::Target(entity, index, point) = focus else {
            (self.target, self.subject) = Default::default();
            return None;
        };
        let is_new = std::mem::replace(&mut self.target, (entity.id().0, index)) != self.target;
        let Settings { sway, pawn_height, .. } = *settings;
        // The middle of the bounds, where a lock with no lock point may sit, moves with every swing of a weapon.
        let point = if (index as usize) < entity.lock_points().len() { point } else { entity.anchor() };
        let velocity = entity.velocity() - pawn_velocity;
        let sample = Sample { pose: entity.pose(), point, up: host.up, velocity, is_new, sway, pawn_height };
        let is_cut = self.subject.follow(&sample, pivot, step.twice_as_fast(), host.units_per_meter);
        let own_boom = Some(entity.camera_distance()).filter(|&boom| boom > 0.0 && !settings.is_angles_only);
        let Subject { offset, velocity, .. } = self.subject;
        Some(Target { offset, velocity, rest_boom: own_boom.unwrap_or(settings.boom), is_cut })
    }

    /// Moves the yaw, the boom and the pitch on from `now`. Returns the yaw's direction on the ground as (x, z), and
    /// the pitch's as (ahead, up).
    fn orbit(&mut self, frame: &Frame<'_>, focus: Focus<'_>, now: Angles) -> (DVec2, DVec2) {
        let Frame { settings, ref framing, step, target } = *frame;
        (self.yaw.value, self.pitch.value) = (now.yaw, now.pitch);
        let last_boom = self.boom.value;
        let heading = match (target, focus) {
            (Some(target), _) => self.follow_target(frame, &target),
            (None, Focus::Heading(yaw)) => {
                self.move_boom(frame, settings.boom);
                self.move_yaw(frame, yaw, 1.0, true);
                self.move_pitch(frame, framing.allowed_pitch(framing.rest_pitch(), self.boom.goal), true);
                framing::heading(self.yaw.value)
            }
            (None, _) => {
                self.move_boom(frame, settings.boom);
                self.yaw.coast(step);
                self.pitch.coast(step);
                framing::heading(self.yaw.value)
            }
        };
        let mut axis = framing::heading(self.pitch.value).yx();

        // The floor is a hard stop. A free camera that is already below it is not moved, but is taken no lower.
        let is_moved_by_rig = self.pitch.value != now.pitch || self.boom.value != last_boom;
        if is_moved_by_rig && self.boom.value * axis.y > framing.headroom() {
            let drop = framing.headroom().max(last_boom * libm::sin(now.pitch));
            self.pitch.stop_at(Framing::pitch_for_drop(self.boom.value, drop));
            axis = framing::heading(self.pitch.value).yx();
        }
        (heading, axis)
    }

    /// Moves the orbit toward the goals that frame `target`, and returns the yaw's direction.
    fn follow_target(&mut self, frame: &Frame<'_>, target: &Target) -> DVec2 {
        let (Frame { settings, framing, step, .. }, Target { offset, velocity, is_cut, .. }) =
            (frame, *target);
        let (horizontal, lead_time) = (offset.xz().length(), settings.look_ahead * step.spring_delay());
        if is_cut {
            self.side = Framing::first_side(offset, framing::heading(self.yaw.value), self.side);
        }

        // The pitch is that for the boom at the end of its recovery, or the view would nod down and up as it came in.
        let place = DVec2::new(horizontal, target.after(lead_time, settings.sway).y);
        let pitch = framing.pitch(place, framing.boom(place, target.rest_boom).min(self.boom.value));
        let yaw =
            framing.yaw(offset, framing.allowed_pitch(pitch, self.boom.value), self.boom.value, self.side);

        // Yaw waits for a target that lingers overhead, but does not halt in mid-turn for one that flies across.
        let passing = (velocity.xz().length() * step.spring_delay() - 2.0 * settings.pawn_radius).max(0.0);
        let weight =
            yaw_weight(DVec2::new(horizontal, passing).length(), offset.length(), settings.pawn_radius);
        self.move_yaw(frame, yaw + Framing::lead(offset, velocity, lead_time), weight, is_cut);
        let heading = framing::heading(self.yaw.value);
        // A target that is about to cross behind the pawn is let across, rather than chased along behind it.
        self.side =
            framing.side(offset + velocity * step.spring_delay(), heading, self.boom.value, self.side);

        let needed = |point| framing.boom(self.side_view(point, heading, 1.0), target.rest_boom);
        self.move_boom(frame, needed(offset).max(needed(target.after(BOOM_FORESIGHT, settings.sway))));
        self.move_pitch(frame, framing.allowed_pitch(pitch, self.boom.goal), is_cut);
        heading
    }

    /// Where the boom and the tilt take `point` to be, as (ahead, up), from a camera at `extension` of its arm.
    fn side_view(&self, point: DVec3, heading: DVec2, extension: f64) -> DVec2 {
        // No framing shows a point that is behind the camera, so it counts as no further back than half the boom.
        let (horizontal, ahead) = (point.xz().length(), point.xz().dot(heading).max(-0.5 * self.boom.value));
        // A camera that a wall has pushed in loses a passing target off the side of the screen, which no tilt mends.
        DVec2::new(horizontal + (ahead - horizontal) * ease(self.subject.age, ARRIVAL) * extension, point.y)
    }

    /// Turns the short way round, at `weight` times the top speed.
    fn move_yaw(&mut self, frame: &Frame<'_>, goal: f64, weight: f64, is_cut: bool) {
        let near = |angle: f64, to: f64| angle - TAU * libm::floor((angle - to) / TAU + 0.5);
        let goal = near(goal, self.yaw.value + self.yaw.gap);
        self.yaw.goal = if is_cut { goal } else { near(self.yaw.goal, goal) };
        // The spring never exceeds half a turn in its time constant, and `weight` needs a finite speed to scale.
        let max_speed = frame.settings.max_speed.to_radians().min(PI / frame.step.lag);
        self.yaw.follow(goal, max_speed * weight, frame.step);
    }

    fn move_pitch(&mut self, frame: &Frame<'_>, goal: f64, is_cut: bool) {
        if is_cut {
            self.pitch.goal = goal;
        }
        self.pitch.follow(goal, frame.settings.max_speed.to_radians(), frame.step);
    }

    /// The boom's goal rises to `needed` at once, and falls to it slowly.
    fn move_boom(&mut self, frame: &Frame<'_>, needed: f64) {
        if frame.settings.is_angles_only {
            self.boom = Spring::at(frame.settings.boom);
        } else if self.boom != Spring::at(needed) {
            let decay = Step::of_lag(frame.step.dt, frame.settings.recovery_half_life).decay;
            let goal = needed + (self.boom.goal - needed).max(0.0) * decay;
            if frame.target.is_none_or(|target| target.is_cut) {
                self.boom.goal = self.boom.goal.max(needed);
            }
            self.boom.follow(goal, f64::INFINITY, frame.step);
            self.boom.value = self.boom.value.max(0.0);
        }
    }

    /// `camera` and `axis` are the camera's place and the orbit's direction, as (ahead, up).
    fn move_tilt(&mut self, frame: &Frame<'_>, heading: DVec2, camera: DVec2, axis: DVec2) {
        let Frame { settings, framing, step, target } = frame;
        let max_speed = settings.max_speed.to_radians();
        if settings.is_angles_only {
            self.tilt = Spring::default();
        } else if let Some(target) = target {
            // The tilt makes up for what the orbit has not done yet, so it has to be the faster of the two.
            let step = step.twice_as_fast();
            let point = target.after(settings.look_ahead * step.spring_delay(), settings.sway);
            let tilt =
                framing.tilt(self.side_view(point, heading, self.arm.extension.value), heading, camera, axis);
            let [lowest, highest] = settings.pitch_range().map(|pitch| pitch - self.pitch.value);
            // After a cut, the orbit gets time to do its part before the tilt grows.
            let most = settings.max_tilt.to_radians() * ease(self.subject.age, [0.0, ARRIVAL[0]]);
            let most = most.max(self.tilt.goal.abs().min(settings.max_tilt.to_radians()));
            self.tilt.follow(
                tilt.clamp(lowest.min(0.0), highest.max(0.0)).clamp(-most, most),
                max_speed,
                step,
            );
        } else {
            // The spring keeps its stiffness, or its speed would jump. Its goal fades from where it is heading.
            let heading_for = self.tilt.value + self.tilt.gap;
            self.tilt.goal = self.tilt.goal.clamp(heading_for.min(0.0), heading_for.max(0.0));
            let goal = self.tilt.goal * step.decay;
            self.tilt.follow(
                if goal.abs() > SETTLED { goal } else { 0.0 },
                f64::INFINITY,
                step.twice_as_fast(),
            );
        }
    }

    /// Ends the blend to the free camera if it is nearly over, and says whether it has ended.
    fn settle(&mut self, settings: &Settings) -> bool {
        (self.yaw.goal, self.pitch.goal) = (self.yaw.value, self.pitch.value);
        let tolerance = SETTLED * settings.boom.max(settings.pawn_height);
        if (self.boom.goal - settings.boom).abs() <= tolerance {
            self.boom.goal = settings.boom;
        }
        let angles = [&mut self.yaw, &mut self.pitch, &mut self.tilt].map(|angle| angle.settle(SETTLED));
        (self.boom.goal == settings.boom && self.boom.settle(tolerance))
            && angles == [true; 3]
            && self.tilt.goal == 0.0
    }
}
