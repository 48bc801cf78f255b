//! The rules of a lock.

use super::preset;
use crate::base::error::Result;
use crate::base::limits::MIN_SCALE;
use crate::blocks::ShapeKind;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastWorld, check, registry};
use crate::targeting::{Gather, LockedLook, Rank, Settings, flags};
use crate::world::World;

/// Candidates are within `cone_angle` of the aim, and `capture_distance` of the pawn.
pub const AIMCAST_GATHER_CONE: u32 = 0;
/// Candidates are touched by a sphere of `sweep_radius`, swept `capture_distance` from the pawn along the aim.
/// Blocks do not stop it.
pub const AIMCAST_GATHER_SWEEP: u32 = 1;

/// The least angle from the aim to any point of the entity. Under the crosshair that is 0, and the nearest wins.
pub const AIMCAST_RANK_SILHOUETTE: u32 = 0;
/// The least angle from the aim to the entity's position.
pub const AIMCAST_RANK_ORIGIN: u32 = 1;
/// What the sweep touches first; in a cone, what is nearest to the pawn. A metre counts as a degree in the score.
pub const AIMCAST_RANK_FIRST: u32 = 2;
/// For fighting at close quarters: the yaw to the entity's edge, plus `pitch_weight` times the pitch to it, plus
/// `nearness_weight` times the natural logarithm of its distance in metres.
pub const AIMCAST_RANK_MELEE: u32 = 3;
/// For a stick seen from above: the yaw to the middle of an entity the size of a person, and to any part of a giant
/// that is more than 0.5 m inside its edge.
pub const AIMCAST_RANK_TOP_DOWN: u32 = 4;

/// During a lock, a push of the stick or a flick of the mouse switches targets, and the view takes no look input.
pub const AIMCAST_LOOK_SWITCHES: u32 = 0;
/// The view takes the look input as usual, and only buttons switch.
pub const AIMCAST_LOOK_FREE: u32 = 1;
/// A push or a flick releases the lock.
pub const AIMCAST_LOOK_RELEASES: u32 = 2;
/// Look input does nothing.
pub const AIMCAST_LOOK_IGNORED: u32 = 3;

/// Entities that are off screen can be captured, and switched to.
pub const AIMCAST_LOCK_ALLOW_OFF_SCREEN: u32 = 1;
/// Entities that are behind the pawn, as seen along the aim, can be captured and switched to. Set this for a view from above.
pub const AIMCAST_LOCK_ALLOW_BEHIND: u32 = 2;
/// Nothing hides a target.
pub const AIMCAST_LOCK_IGNORE_SIGHT: u32 = 4;
/// When the target is removed, disabled or filtered out, move on to the best candidate.
pub const AIMCAST_LOCK_NEXT_WHEN_GONE: u32 = 8;
/// When the target gets too far away or stays hidden, move on to the best candidate.
pub const AIMCAST_LOCK_NEXT_WHEN_LOST: u32 = 16;
/// A sideways switch goes to the next entity by its bearing from the pawn, and an upward or downward one to the next
/// lock point by its height. The opposite switch then comes back. Without this flag, a switch goes by the screen.
pub const AIMCAST_LOCK_SWITCH_BY_BEARING: u32 = 32;
/// The player aims within the horizontal plane, unless `AimcastPlayer.plane_normal` names another.
pub const AIMCAST_LOCK_PLANAR: u32 = 64;
/// A lock on an entity without lock points sits at its anchor, which ignores its animation, and not at the middle of
/// its bounds. Its lock point is then `AIMCAST_ANCHOR_POINT`.
pub const AIMCAST_LOCK_STEADY_ANCHOR: u32 = 128;
/// While nothing is locked, each update reports what the lock button would capture, and keeps that as the favourite.
pub const AIMCAST_LOCK_PREVIEW: u32 = 256;

const _: () = {
    assert!(flags::ALLOW_OFF_SCREEN == AIMCAST_LOCK_ALLOW_OFF_SCREEN);
    assert!(flags::ALLOW_BEHIND == AIMCAST_LOCK_ALLOW_BEHIND);
    assert!(flags::IGNORE_SIGHT == AIMCAST_LOCK_IGNORE_SIGHT);
    assert!(flags::NEXT_WHEN_GONE == AIMCAST_LOCK_NEXT_WHEN_GONE);
    assert!(flags::NEXT_WHEN_LOST == AIMCAST_LOCK_NEXT_WHEN_LOST);
    assert!(flags::SWITCH_BY_BEARING == AIMCAST_LOCK_SWITCH_BY_BEARING);
    assert!(flags::PLANAR == AIMCAST_LOCK_PLANAR);
    assert!(flags::STEADY_ANCHOR == AIMCAST_LOCK_STEADY_ANCHOR);
    assert!(flags::PREVIEW == AIMCAST_LOCK_PREVIEW);
};

/// How targets are chosen, held and switched. Start it with `aimcast_lock_settings_preset`, or with
/// `aimcast_lock_settings_init` for the defaults.
///
/// A distance is from the pawn to the nearest point of the entity. The candidate with the least score wins: the ranking's
/// angle, plus `distance_weight` times its distance in metres, less `priority_weight` times its priority.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastLockSettings {
    pub struct_size: u32,
    /// `AIMCAST_LOCK_*` bits. Default none.
    pub flags: u32,
    /// An `AIMCAST_GATHER_*`. Default the cone.
    pub gather: u32,
    /// An `AIMCAST_RANK_*`. Default the silhouette.
    pub rank: u32,
    /// The layers on which entities that block sight hide a target. Default all.
    pub sight_layers: u32,
    pub reserved: u32,
    /// Nothing nearer is captured. Default 0.
    pub min_distance: f64,
    /// Nothing farther is captured. Default 20 m; may be infinite.
    pub capture_distance: f64,
    /// A lock breaks past this, or past the sweep's reach if that is more. At least `capture_distance`. Default 25 m.
    pub break_distance: f64,
    /// From the aim to the cone's side, up to 180. Default 45.
    pub cone_angle: f64,
    /// Default 2 m. At 0, the sweep is a ray.
    pub sweep_radius: f64,
    /// Degrees for each metre. Default 0.
    pub distance_weight: f64,
    /// Degrees for each unit of an entity's priority; it weighs lock points against each other too. Default 10.
    pub priority_weight: f64,
    /// The head start of `AimcastPlayer.favorite`, in degrees. It also stays in range up to `break_distance`. Default 2.
    pub stickiness: f64,
    /// For how long a target may stay hidden. Default 1.5; may be infinite.
    pub grace_time: f64,
    /// How far the stick must be pushed to switch, up to 1. It must return halfway to switch again. Default 0.6.
    pub switch_threshold: f64,
    /// The degrees of quick mouse travel that switch. Default 8; infinite for never.
    pub flick_angle: f64,
    /// How far on the screen the next target may lie from the direction of the push, up to 90. When switching by bearing,
    /// the greatest step to a target that is off screen or behind the pawn. Default 60.
    pub switch_angle: f64,
    /// The least time from a capture or a switch to the next switch. Default 0.2.
    pub switch_delay: f64,
    /// For how long a lock that fails recentres the view. Default 0.6; 0 for never.
    pub recenter_time: f64,
    /// The `AIMCAST_BLOCK_SHAPE_*` by which blocks hide a target. Default the visual shape, which sees through glass.
    pub sight_shape: u32,
    /// An `AIMCAST_LOOK_*`: what look input does during a lock. Default `AIMCAST_LOOK_SWITCHES`.
    pub locked_look: u32,
    /// An entity this near is never behind, off screen or outside the cone. Default 0, for none.
    pub close_distance: f64,
    /// For `AIMCAST_RANK_MELEE`: the degrees that are added to the score each time the distance grows by a factor of e.
    /// Default 6.
    pub nearness_weight: f64,
    /// For `AIMCAST_RANK_MELEE`: what a degree of pitch counts for, against a degree of yaw. Default 0.15.
    pub pitch_weight: f64,
}

plain!(AimcastLockSettings);

impl Growable for AimcastLockSettings {
    const DEFAULT: Self = Self::defaults(1.0);
    const RELEASED_SIZE: usize = std::mem::offset_of!(Self, sight_shape);
}

impl AimcastLockSettings {
    #[inline(always)]
    const fn defaults(meter: f64) -> Self {
        Self::new(Settings::defaults(meter))
    }

    #[inline(always)]
    const fn new(settings: Settings) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            flags: settings.flags,
            gather: settings.gather as u32,
            rank: settings.rank as u32,
            sight_layers: settings.sight_layers,
            reserved: 0,
            min_distance: settings.min_distance,
            capture_distance: settings.capture_distance,
            break_distance: settings.break_distance,
            cone_angle: settings.cone_angle,
            sweep_radius: settings.sweep_radius,
            distance_weight: settings.distance_weight,
            priority_weight: settings.priority_weight,
            stickiness: settings.stickiness,
            grace_time: settings.grace_time,
            switch_threshold: settings.switch_threshold,
            flick_angle: settings.flick_angle,
            switch_angle: settings.switch_angle,
            switch_delay: settings.switch_delay,
            recenter_time: settings.recenter_time,
            sight_shape: settings.sight_shape as u32,
            locked_look: settings.locked_look as u32,
            close_distance: settings.close_distance,
            nearness_weight: settings.nearness_weight,
            pitch_weight: settings.pitch_weight,
        }
    }
}

/// Fills `settings` with the values of `preset`, an `AIMCAST_PRESET_*`, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_settings_preset(
    world: AimcastWorld,
    preset: u32,
    settings: *mut AimcastLockSettings,
    size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe {
        preset::fill(world, preset, settings, size, |preset, meter| {
            AimcastLockSettings::new(Settings::preset(preset, meter))
        })
    }
}

/// Fills `settings` with the defaults, in the units of `world`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_lock_settings_init(
    world: AimcastWorld,
    settings: *mut AimcastLockSettings,
    size: usize,
) -> AimcastStatus {
    // SAFETY: the header requires the pointer to be null or valid.
    unsafe { init(world, settings, size, AimcastLockSettings::defaults) }
}

/// The body of an `_init` function whose defaults depend on the world's units.
pub(crate) unsafe fn init<T: Growable>(
    world: AimcastWorld,
    settings: *mut T,
    size: usize,
    defaults: fn(f64) -> T,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: passed on from the caller.
        let out = unsafe { output(settings, size, "settings")? };
        out.write_options(registry::read(world, |world| Ok(defaults(world.conventions.units_per_meter)))?);
        Ok(())
    })
}

/// Reads an argument called `settings`, whose defaults depend on the world's units. Null stands for them.
#[inline(always)]
pub(crate) unsafe fn scaled<T: Growable>(
    settings: *const T,
    world: &World,
    defaults: fn(f64) -> T,
) -> Result<T> {
    let defaults = defaults(world.conventions.units_per_meter);
    // SAFETY: passed on from the caller.
    if settings.is_null() {
        Ok(defaults)
    } else {
        unsafe { pointers::options_over(settings, defaults, "settings") }
    }
}

/// Checks that two settings are in order, and names both if they are not.
#[inline(always)]
pub(crate) fn in_order((low, low_name): (f64, &str), (high, high_name): (f64, &str)) -> Result<()> {
    ensure!(low <= high, "settings.{high_name} ({high:?}) is less than settings.{low_name} ({low:?})");
    Ok(())
}

/// Reads and checks the argument called `settings`.
#[inline(always)]
pub(crate) unsafe fn read(settings: *const AimcastLockSettings, world: &World) -> Result<Settings> {
    const RANKS: [Rank; 5] = [Rank::Silhouette, Rank::Origin, Rank::First, Rank::Melee, Rank::TopDown];
    const LOOKS: [LockedLook; 4] =
        [LockedLook::Switches, LockedLook::Free, LockedLook::Releases, LockedLook::Ignored];
    // SAFETY: passed on from the caller.
    let raw = unsafe { scaled(settings, world, AimcastLockSettings::defaults) }?;
    check::reserved(raw.reserved, "settings.reserved")?;
    let settings = Settings {
        flags: check::flags(raw.flags, flags::ALL, "settings.flags")?,
        gather: check::choice(raw.gather, &[Gather::Cone, Gather::Sweep], "settings.gather")?,
        rank: check::choice(raw.rank, &RANKS, "settings.rank")?,
        sight_shape: check::choice(raw.sight_shape, &ShapeKind::ALL, "settings.sight_shape")?,
        locked_look: check::choice(raw.locked_look, &LOOKS, "settings.locked_look")?,
        cone_angle: check::within(raw.cone_angle, 0.0..=180.0, "settings.cone_angle")?,
        sweep_radius: check::length(raw.sweep_radius, "settings.sweep_radius")?,
        close_distance: check::length(raw.close_distance, "settings.close_distance")?,
        nearness_weight: check::length(raw.nearness_weight, "settings.nearness_weight")?,
        pitch_weight: check::length(raw.pitch_weight, "settings.pitch_weight")?,
        sight_layers: raw.sight_layers,
        min_distance: check::length(raw.min_distance, "settings.min_distance")?,
        capture_distance: check::reach(raw.capture_distance, "settings.capture_distance")?,
        break_distance: check::reach(raw.break_distance, "settings.break_distance")?,
        distance_weight: check::length(raw.distance_weight, "settings.distance_weight")?,
        priority_weight: check::length(raw.priority_weight, "settings.priority_weight")?,
        stickiness: check::length(raw.stickiness, "settings.stickiness")?,
        grace_time: check::reach(raw.grace_time, "settings.grace_time")?,
        switch_threshold: check::within(raw.switch_threshold, MIN_SCALE..=1.0, "settings.switch_threshold")?,
        flick_angle: check::within(raw.flick_angle, MIN_SCALE..=f64::INFINITY, "settings.flick_angle")?,
        switch_angle: check::within(raw.switch_angle, 0.0..=90.0, "settings.switch_angle")?,
        switch_delay: check::length(raw.switch_delay, "settings.switch_delay")?,
        recenter_time: check::length(raw.recenter_time, "settings.recenter_time")?,
    };
    let capture = (settings.capture_distance, "capture_distance");
    in_order((settings.min_distance, "min_distance"), capture)?;
    in_order(capture, (settings.break_distance, "break_distance"))?;
    Ok(settings)
}
