//! Face culling and light occlusion between two neighbouring blocks.

use super::coverage::{covers, on_face};
use crate::base::math::Aabb;
use crate::blocks::types::{Block, Face, ShapeKind, TypeTable};

impl TypeTable {
    /// Whether a renderer can leave out this `face` of `block`, because of the `neighbour` on that side.
    pub fn is_hidden(&self, block: Block, face: Face, neighbour: Block) -> bool {
        let ours = on_face(self.boxes(block, ShapeKind::Occlusion), face);
        let theirs = on_face(self.boxes(neighbour, ShapeKind::Occlusion), face.opposite());
        let (this, other) = (self.get(block), self.get(neighbour));
        let group = this.culling.group_at(face);
        group.is_some() && group == other.culling.group_at(face.opposite())
            || this.culling.is_liquid
                && this.fluid.map(|fluid| fluid.kind) == other.fluid.map(|fluid| fluid.kind)
            || is_whole(face, theirs.clone())
            || ours.clone().next().is_some() && covers(face.axis(), theirs, ours)
    }

    /// Whether no light passes between `block` and the `neighbour` beyond its `face`.
    pub fn stops_light(&self, block: Block, face: Face, neighbour: Block) -> bool {
        let shade = |block: Block, face: Face| {
            let uses_shape = self.get(block).light_uses_shape;
            on_face(if uses_shape { self.boxes(block, ShapeKind::Occlusion) } else { &[] }, face)
        };
        self.get(block).opaque
            || self.get(neighbour).opaque
            || is_whole(face, shade(block, face).chain(shade(neighbour, face.opposite())))
    }
}

fn is_whole<'a>(face: Face, boxes: impl Iterator<Item = &'a Aabb> + Clone) -> bool {
    covers(face.axis(), boxes, [&Aabb::UNIT].into_iter())
}
