//! The rows under "Seeing and choosing".

use crate::scene::*;

pub const ROWS: &[Row] = &[];
