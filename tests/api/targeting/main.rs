//! Scripted scenes for lock-on, steering, aim assist and touch picking.

mod scene;

mod assist;
mod choosing;
mod holding;
mod host_sight;
mod refusals;
mod steering;
mod switching;
mod touch;
