//! Queries: functions of `&World`.
