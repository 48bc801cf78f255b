//! The history, rewound filters and the reach check.

use glam::DVec3;

use super::*;

impl World {
    pub fn history_settings(&self) -> Result<AimcastHistorySettings, Failure> {
        filled(|settings, size| unsafe { aimcast_history_settings_init(self.handle(), settings, size) })
    }

    pub fn configure_history(&self, settings: &AimcastHistorySettings) -> Result<(), Failure> {
        check(unsafe { aimcast_history_configure(self.handle(), settings) })
    }

    /// Turns the history on, with the defaults but for its duration.
    pub fn keep_history(&self, duration: f64) -> Result<(), Failure> {
        self.configure_history(&AimcastHistorySettings { duration, ..self.history_settings()? })
    }

    pub fn record(&self, time: f64) -> Result<(), Failure> {
        check(aimcast_history_record(self.handle(), time))
    }

    pub fn history(&self) -> Result<AimcastHistoryInfo, Failure> {
        filled(|info, size| unsafe { aimcast_history_get(self.handle(), info, size) })
    }

    pub fn reach(
        &self,
        entity: AimcastEntity,
        origin: DVec3,
        span: f64,
        filter: &AimcastFilter,
    ) -> Result<AimcastClosestPoint, Failure> {
        filled(|reach, size| unsafe {
            aimcast_entity_closest_point(self.handle(), entity, &origin.into(), span, filter, reach, size)
        })
    }
}

/// The same filter, asking about a past time.
pub fn rewound(filter: AimcastFilter, time: f64) -> AimcastFilter {
    AimcastFilter { flags: filter.flags | AIMCAST_FILTER_REWIND, time, ..filter }
}
