//! One part of an entity: a shared shape, its pose, and which queries see it.

use glam::DVec3;

use super::shape_store::ShapeStore;
use crate::base::error::Result;
use crate::base::math::Pose;
use crate::shapes::ShapeInstance;

/// The fraction by which the axes of a sphere's or a capsule's scale may differ. Engines decompose matrices in single
/// precision, and take a scale as uniform within 1e-4; a chain of bones adds several such errors.
const UNIFORM_SCALE_TOLERANCE: f64 = 1e-3;

/// Which queries see a part.
#[derive(Clone, Copy, Debug)]
pub struct PartState {
    /// Its own layers, or else a copy of its entity's, so that a cast reads only the part.
    layers: u32,
    pub(super) has_own_layers: bool,
    pub(super) is_enabled: bool,
}

impl PartState {
    /// With `layers` at 0, the part is on its entity's layers once [`PartState::inherit`] has been called.
    pub const fn new(layers: u32, is_enabled: bool) -> Self {
        Self { layers, has_own_layers: layers != 0, is_enabled }
    }

    pub(super) fn inherit(&mut self, entity_layers: u32) {
        if !self.has_own_layers {
            self.layers = entity_layers;
        }
    }

    /// The layers on which queries see the part: none if it is switched off.
    #[inline(always)]
    pub(super) fn visible_layers(self) -> u32 {
        if self.is_enabled { self.layers } else { 0 }
    }
}

/// A shared shape, in its entity's frame.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// A slot of the [`ShapeStore`].
    pub(super) shape: u32,
    pub(super) pose: Pose,
    /// No point of the scaled shape is farther than this from the part's position.
    pub(super) radius: f32,
    pub(super) scale: DVec3,
    pub(super) state: PartState,
}

impl Part {
    pub(super) fn new(
        slot: u32,
        pose: Pose,
        scale: DVec3,
        state: PartState,
        shapes: &ShapeStore,
    ) -> Result<Self> {
        let shape = shapes.get(slot);
        let scale = if shape.needs_uniform_scale() { uniform(scale)? } else { scale };
        let radius = ShapeInstance { shape, pose: Pose::IDENTITY, scale }.radius();
        Ok(Self { shape: slot, pose, radius: (radius as f32).next_up(), scale, state })
    }

    /// The part in its entity's frame.
    pub(super) fn local_instance<'a>(&self, shapes: &'a ShapeStore) -> ShapeInstance<'a> {
        ShapeInstance { shape: shapes.get(self.shape), pose: self.pose, scale: self.scale }
    }
}

/// A scale that is uniform up to rounding, with its median size on every axis. The signs are kept.
fn uniform(scale: DVec3) -> Result<DVec3> {
    let size = scale.abs();
    ensure!(
        size.max_element() <= size.min_element() * (1.0 + UNIFORM_SCALE_TOLERANCE),
        "scale is {scale}, but a sphere or a capsule needs the same size on each axis"
    );
    Ok(scale.signum() * size.z.clamp(size.x.min(size.y), size.x.max(size.y)))
}
