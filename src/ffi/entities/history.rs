//! The history that rewound queries ask about.

use crate::base::error::Result;
use crate::entities::{HistorySettings, MAX_HISTORY_FRAMES};
use crate::ffi::support::guard::guard;
use crate::ffi::support::pointers::{Growable, options_over, output, plain};
use crate::ffi::support::{AimcastStatus, AimcastWorld, check, registry};
use crate::world::World;

/// The most that `AimcastHistorySettings.max_records` can be.
pub const AIMCAST_MAX_HISTORY_RECORDS: u32 = 4096;

const _: () = assert!(AIMCAST_MAX_HISTORY_RECORDS as usize == MAX_HISTORY_FRAMES);

/// How much of the past a world keeps. Start it with `aimcast_history_settings_init`.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastHistorySettings {
    pub struct_size: u32,
    /// The most records to keep, from 2 up, even if they cover less than `duration`. It bounds the memory. Default 256.
    pub max_records: u32,
    /// The seconds to keep, before the newest record. 0 turns the history off. Default 1.
    pub duration: f64,
    /// In units a second. An entity that went faster than this from one record to the next has teleported: it is never
    /// found between the two places. It may be infinite. Default 100 m/s.
    pub teleport_speed: f64,
}

/// What a world's history holds.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct AimcastHistoryInfo {
    /// The earliest time that a query can ask about, or 0 if there is no record.
    pub oldest_time: f64,
    /// The latest time that a query can ask about, or 0 if there is no record.
    pub newest_time: f64,
    /// The history's memory. `AimcastWorldStats.bytes` includes it.
    pub bytes: u64,
    pub record_count: u32,
    /// 1 if the history is on, else 0.
    pub is_enabled: u32,
}

plain!(AimcastHistorySettings, AimcastHistoryInfo);

impl Growable for AimcastHistorySettings {
    const DEFAULT: Self = Self {
        struct_size: size_of::<Self>() as u32,
        max_records: 256,
        duration: 1.0,
        teleport_speed: 100.0,
    };
}

impl Growable for AimcastHistoryInfo {
    const DEFAULT: Self =
        Self { oldest_time: 0.0, newest_time: 0.0, bytes: 0, record_count: 0, is_enabled: 0 };
}

impl AimcastHistorySettings {
    /// The defaults, in the world's units.
    fn defaults(world: &World) -> Self {
        Self {
            teleport_speed: Self::DEFAULT.teleport_speed * world.conventions.units_per_meter,
            ..Self::DEFAULT
        }
    }

    /// `None` turns the history off.
    fn checked(self) -> Result<Option<HistorySettings>> {
        let duration = check::length(self.duration, "settings.duration")?;
        if duration == 0.0 {
            return Ok(None);
        }
        let count = self.max_records;
        ensure!(count >= 2, "settings.max_records is {count}; it must be at least 2");
        ensure!(
            count <= AIMCAST_MAX_HISTORY_RECORDS,
            OverLimit,
            "settings.max_records is {count}; the limit is {AIMCAST_MAX_HISTORY_RECORDS}"
        );
        let teleport_speed = check::reach(self.teleport_speed, "settings.teleport_speed")?;
        Ok(Some(HistorySettings { duration, max_frames: count as usize, teleport_speed }))
    }
}

/// Fills `settings` with the defaults, in the world's units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_history_settings_init(
    world: AimcastWorld,
    settings: *mut AimcastHistorySettings,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(settings, size, "settings")? };
        out.write_options(registry::read(world, |world| Ok(AimcastHistorySettings::defaults(world)))?);
        Ok(())
    })
}

/// Turns the world's history on, or off with a `duration` of 0. Either way it forgets every record, so the clock may
/// start again. A new world keeps no history. Null `settings` are the defaults, which keep one second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_history_configure(
    world: AimcastWorld,
    settings: *const AimcastHistorySettings,
) -> AimcastStatus {
    guard(|| {
        let old = registry::write(world, |world| {
            let mut options = AimcastHistorySettings::defaults(world);
            if !settings.is_null() {
                // SAFETY: the header requires the pointer to be null or valid.
                options = unsafe { options_over(settings, options, "settings")? };
            }
            Ok(world.entities.configure_history(options.checked()?))
        })?;
        // No query waits while the old records are freed.
        drop(old);
        Ok(())
    })
}

/// Records every entity as it is now, as the state at `time`, and forgets the records that are too old. Call it once in
/// each tick, after that tick's changes. Blocks are not recorded.
///
/// `time` is in seconds, on any clock that never goes back. Of two records with the same time, the earlier ends the
/// tick before and the later starts the next: to mark a teleport of any length, record on both sides of it.
#[unsafe(no_mangle)]
pub extern "C" fn aimcast_history_record(world: AimcastWorld, time: f64) -> AimcastStatus {
    guard(|| {
        let time = check::number(time, "time")?;
        registry::write(world, |world| world.entities.record_history(time))
    })
}

/// Describes the world's history. `size` is `sizeof(AimcastHistoryInfo)`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn aimcast_history_get(
    world: AimcastWorld,
    info: *mut AimcastHistoryInfo,
    size: usize,
) -> AimcastStatus {
    guard(|| {
        // SAFETY: the header requires the pointer to be null or valid.
        let out = unsafe { output(info, size, "info")? };
        out.write(registry::read(world, |world| {
            let history = world.entities.history();
            let (oldest_time, newest_time) = history.range().map_or((0.0, 0.0), |range| range.into_inner());
            Ok(AimcastHistoryInfo {
                oldest_time,
                newest_time,
                bytes: history.heap_bytes() as u64,
                record_count: history.frame_count() as u32,
                is_enabled: history.settings().is_some().into(),
            })
        })?);
        Ok(())
    })
}
