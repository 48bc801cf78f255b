//! Scripted scenes for lock-on, steering, aim assist and touch picking.

mod scene;

mod assist;
mod choosing;
mod controller;
mod holding;
mod host_sight;
mod lenses;
mod own_aim;
mod presets;
mod refusals;
mod seeing;
mod steering;
mod switching;
mod touch;
