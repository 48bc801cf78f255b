//! Scripted scenes for lock-on, steering, aim assist and touch picking.

mod scene;

mod assist;
mod choosing;
mod controller;
mod cover;
mod holding;
mod host_sight;
mod late_assist;
mod lead;
mod lenses;
mod magnetism;
mod own_aim;
mod presets;
mod refusals;
mod seeing;
mod shooter_assist;
mod shooter_example;
mod steering;
mod switching;
mod touch;
