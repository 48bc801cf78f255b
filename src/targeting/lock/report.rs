//! What an update did, and how the lock stands after it.

use glam::{DVec2, DVec3};

use super::Lock;
use super::input::Input;
use super::state::{Event, State, Target};
use crate::base::ids::Id;
use crate::camera::Angles;
use crate::targeting::body;
use crate::targeting::candidates::TargetSearch;
use crate::targeting::settings::LockedLook;

/// What happened during a frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outcome {
    pub event: Event,
    pub action: u32,
    /// A point of the target that was found to be in view.
    pub aim_point: Option<DVec3>,
    /// The entity that was checked for holding, and its distance, which the report need not measure again.
    pub held: Option<(Id, f64)>,
    pub preview: Option<Target>,
    pub is_truncated: bool,
}

/// `AimcastLockReport` documents each field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Report {
    pub event: Event,
    pub action: u32,
    pub target: Option<Target>,
    pub previous: Option<Target>,
    pub position: DVec3,
    pub aim_point: DVec3,
    pub distance: f64,
    pub bearing: f64,
    pub hidden_time: Option<f64>,
    pub is_waiting: bool,
    pub is_recentering: bool,
    pub is_truncated: bool,
    pub look: DVec2,
    pub preview: Option<Target>,
    pub preview_position: DVec3,
}

impl Report {
    pub(super) fn new(
        lock: &Lock,
        previous: Option<Target>,
        outcome: &Outcome,
        search: &TargetSearch<'_>,
        input: &Input,
    ) -> Self {
        let (target, host) = (lock.reported, &search.world.conventions);
        let locate = |target: Target| {
            let entity = search.entity(target.entity)?;
            Some((entity, search.position(entity, target.point)?))
        };
        let takes_look = target.is_none() || search.settings.locked_look == LockedLook::Free;
        let mut report = Self {
            event: outcome.event,
            action: if outcome.event == Event::None { 0 } else { outcome.action },
            target,
            // New user data is no event, so it shows in both.
            previous: target.filter(|new| previous.is_some_and(|old| old.entity == new.entity)).or(previous),
            hidden_time: if let State::Hidden { time, .. } = lock.state { Some(time) } else { None },
            is_waiting: lock.pending.is_some(),
            is_recentering: lock.recentering().is_some(),
            is_truncated: outcome.is_truncated,
            look: if takes_look { input.look } else { DVec2::ZERO },
            preview: outcome.preview,
            preview_position: outcome.preview.and_then(locate).map_or(DVec3::ZERO, |(_, position)| position),
            ..Self::default()
        };
        if let Some((entity, position)) = target.and_then(locate) {
            // Straight overhead there is no bearing, and the aim's own keeps a pawn from spinning.
            let yaw = Angles::yaw_of(position - search.pawn, host)
                .or_else(|| Angles::yaw_of(search.aim.level_direction(), host));
            [report.bearing, _] = Angles { yaw: yaw.unwrap_or(0.0), pitch: 0.0 }.to_host(host);
            (report.position, report.aim_point) = (position, outcome.aim_point.unwrap_or(position));
            report.distance = match outcome.held {
                Some((id, distance)) if id == entity.id() => distance,
                _ => body::distance(entity, search.pawn),
            };
        }
        report
    }
}
