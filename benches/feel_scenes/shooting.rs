//! The rows under "Shooting".

use crate::scene::*;

pub const ROWS: &[Row] = &[];
