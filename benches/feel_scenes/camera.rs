//! The rows under "The camera".

use crate::scene::*;

pub const ROWS: &[Row] = &[];
