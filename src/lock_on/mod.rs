//! Lock-on: functions of `&World` and caller-owned state.
