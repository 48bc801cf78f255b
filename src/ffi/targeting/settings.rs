//! The rules of a lock.

use crate::base::error::Result;
use crate::base::limits::MIN_SCALE;
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{self, Growable, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastWorld, check, registry};
use crate::targeting::{Gather, Rank, Settings};
use crate::world::World;

/// Candidates are within `cone_angle` of the camera's view, and `capture_distance` of the pawn.
pub const AIMCAST_GATHER_CONE: u32 = 0;
/// Candidates are touched by a sphere of `sweep_radius`, swept `capture_distance` from the pawn along the camera's view.
/// Blocks do not stop it.
pub const AIMCAST_GATHER_SWEEP: u32 = 1;

/// The least angle from the view to any point of the entity. Under the crosshair that is 0, and the nearest wins.
pub const AIMCAST_RANK_SILHOUETTE: u32 = 0;
/// The least angle from the view to the entity's position.
pub const AIMCAST_RANK_ORIGIN: u32 = 1;
/// What the sweep touches first; in a cone, what is nearest to the pawn. A metre counts as a degree in the score.
pub const AIMCAST_RANK_FIRST: u32 = 2;

/// Entities that are off screen can be captured, and switched to.
pub const AIMCAST_LOCK_ALLOW_OFF_SCREEN: u32 = 1;
/// So can entities that are behind the pawn, as the camera sees it. Set this for a view from above.
pub const AIMCAST_LOCK_ALLOW_BEHIND: u32 = 2;
/// Nothing hides a target.
pub const AIMCAST_LOCK_IGNORE_SIGHT: u32 = 4;
/// When the target is removed, disabled or filtered out, move on to the best candidate.
pub const AIMCAST_LOCK_NEXT_WHEN_GONE: u32 = 8;
/// When the target gets too far away or stays hidden, move on to the best candidate.
pub const AIMCAST_LOCK_NEXT_WHEN_LOST: u32 = 16;

/// How targets are chosen, held and switched. Start it with `aimcast_lock_settings_init`.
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
    /// A lock breaks past this, or past the reach of the sweep if that is more. At least `capture_distance`. Default 25 m.
    pub break_distance: f64,
    /// From the view's axis to the cone's side, up to 180. Default 45.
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
    /// How far on the screen the next target may lie from the direction of the push, up to 90. Default 60.
    pub switch_angle: f64,
    /// The least time from a capture or a switch to the next switch. Default 0.2.
    pub switch_delay: f64,
    /// For how long a lock that fails recentres the view. Default 0.6; 0 for never.
    pub recenter_time: f64,
}

plain!(AimcastLockSettings);

impl Growable for AimcastLockSettings {
    const DEFAULT: Self = Self::defaults(1.0);
}

impl AimcastLockSettings {
    const fn defaults(metre: f64) -> Self {
        Self {
            struct_size: size_of::<Self>() as u32,
            flags: 0,
            gather: AIMCAST_GATHER_CONE,
            rank: AIMCAST_RANK_SILHOUETTE,
            sight_layers: u32::MAX,
            reserved: 0,
            min_distance: 0.0,
            capture_distance: 20.0 * metre,
            break_distance: 25.0 * metre,
            cone_angle: 45.0,
            sweep_radius: 2.0 * metre,
            distance_weight: 0.0,
            priority_weight: 10.0,
            stickiness: 2.0,
            grace_time: 1.5,
            switch_threshold: 0.6,
            flick_angle: 8.0,
            switch_angle: 60.0,
            switch_delay: 0.2,
            recenter_time: 0.6,
        }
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
    const KNOWN: u32 = 2 * AIMCAST_LOCK_NEXT_WHEN_LOST - 1;
    // SAFETY: passed on from the caller.
    let raw = unsafe { scaled(settings, world, AimcastLockSettings::defaults) }?;
    let flags = check::flags(raw.flags, KNOWN, "settings.flags")?;
    check::reserved(raw.reserved, "settings.reserved")?;
    let cone = Gather::Cone(check::within(raw.cone_angle, 0.0..=180.0, "settings.cone_angle")?);
    let sweep = Gather::Sweep(check::length(raw.sweep_radius, "settings.sweep_radius")?);
    let settings = Settings {
        gather: check::choice(raw.gather, &[cone, sweep], "settings.gather")?,
        rank: check::choice(raw.rank, &[Rank::Silhouette, Rank::Origin, Rank::First], "settings.rank")?,
        allows_off_screen: flags & AIMCAST_LOCK_ALLOW_OFF_SCREEN != 0,
        allows_behind: flags & AIMCAST_LOCK_ALLOW_BEHIND != 0,
        ignores_sight: flags & AIMCAST_LOCK_IGNORE_SIGHT != 0,
        next_when_gone: flags & AIMCAST_LOCK_NEXT_WHEN_GONE != 0,
        next_when_lost: flags & AIMCAST_LOCK_NEXT_WHEN_LOST != 0,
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
