//! The entity store.

/// A world's entities and the shapes that they share.
#[derive(Default)]
pub struct Entities {}
