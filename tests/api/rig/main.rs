//! The lock-on camera. `benches/feel` holds how it behaves in whole fights.

mod stage;

mod collision;
mod example;
mod framing;
mod hosts;
mod motion;
mod refusals;
