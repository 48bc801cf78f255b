//! The two stores, as plain data with no lock or global.

use crate::conventions::Conventions;
use crate::entities::Entities;

pub struct World {
    pub conventions: Conventions,
    pub entities: Entities,
}
