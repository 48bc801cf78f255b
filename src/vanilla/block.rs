//! The builder that a rule returns: a state's outline, then each way in which it differs from the defaults.

use super::solid::{NOTHING, Solid};
use super::state::State;
use crate::base::error::{Error, Result};
use crate::base::math::Aabb;
use crate::base::memory;
use crate::blocks::ShapeKind::{self, Collision, Occlusion, Outline, Visual};
use crate::blocks::{BlockDef, Condition, Face, Fluid, Offset, ShapeDef, layers};

/// The catalog's cull groups all have this bit, which leaves the lower numbers to hosts.
const CULL_GROUP_BIT: u32 = 0x8000_0000;

const WATER_SOURCE: Fluid = Fluid { kind: Fluid::WATER, amount: 8, source: true };

pub struct Block {
    def: BlockDef,
    /// `None` leaves it to the game's default: a block suffocates if it collides as a whole cube.
    suffocates: Option<bool>,
    hides_its_own_kind: bool,
    /// Memory ran out. Kept for the end, so that rules need not mention it.
    failure: Option<Error>,
}

/// A block that collides, and hides the faces that it covers.
pub fn solid(outline: Solid) -> Block {
    Block { def: BlockDef::default(), suffocates: None, hides_its_own_kind: false, failure: None }
        .with(Outline, outline)
}

/// A block that collides, but hides nothing.
pub fn see_through(outline: Solid) -> Block {
    solid(outline).with(Occlusion, NOTHING)
}

/// A block that can only be pointed at.
pub fn passable(outline: Solid) -> Block {
    see_through(outline).with(Collision, NOTHING)
}

/// A block that collides, but neither hides anything nor stops the camera.
pub fn glass(outline: Solid) -> Block {
    see_through(outline).with(Visual, NOTHING).suffocates(false).hides_its_own_kind()
}

impl Block {
    /// Gives it a shape of its own for `kind`, in place of the default or an earlier one.
    pub fn with(mut self, kind: ShapeKind, shape: Solid) -> Self {
        self.def.shapes.retain(|shape| shape.kind != kind || shape.condition.is_some());
        self.add(kind, None, &shape)
    }

    /// Gives it a shape for askers that meet `condition`, and no earlier one.
    pub fn when(self, condition: Condition, kind: ShapeKind, shape: Solid) -> Self {
        self.add(kind, Some(condition), &shape)
    }

    pub fn holds(mut self, fluid: Fluid) -> Self {
        self.def.fluid = Some(fluid);
        self
    }

    /// It always stands in water. Blocks with a `waterlogged` property need not say so.
    pub fn submerged(self) -> Self {
        self.holds(WATER_SOURCE)
    }

    /// The shapes of `kinds` stand off centre, by up to `limit` 16ths.
    pub fn scattered(mut self, limit: i32, kinds: &[ShapeKind]) -> Self {
        let shapes = kinds.iter().fold(0, |shapes, kind| shapes | kind.bit());
        self.def.offset = Offset { horizontal: f64::from(limit) / 16.0, vertical: 0.0, shapes };
        self
    }

    /// Light stops at the faces of its occlusion shape.
    pub fn casts_shade(mut self) -> Self {
        self.def.light_uses_shape = true;
        self
    }

    /// It stops all light. Blocks that occlude as a whole cube need not say so.
    pub fn opaque(mut self) -> Self {
        self.def.opaque = true;
        self
    }

    pub fn suffocates(mut self, suffocates: bool) -> Self {
        self.suffocates = Some(suffocates);
        self
    }

    /// Puts it on a layer. Blocks with no collision shape need not name [`layers::NO_COLLISION`].
    pub fn on_layer(mut self, layer: u32) -> Self {
        self.def.layers |= layer;
        self
    }

    /// Two blocks of the same name hide the faces between them.
    pub fn hides_its_own_kind(mut self) -> Self {
        self.hides_its_own_kind = true;
        self
    }

    /// Limits [`Block::hides_its_own_kind`] to the faces that pass `test`.
    pub fn hides_only_at(mut self, test: impl Fn(Face) -> bool) -> Self {
        let excluded = Face::ALL.into_iter().filter(|&face| !test(face));
        self.def.culling.excluded_faces = excluded.fold(0, |faces, face| faces | 1 << face as u8);
        self
    }

    /// On its four sides, its own kind is every block that gives the same `kind` here.
    pub fn hides_at_the_sides_as(mut self, kind: &str) -> Self {
        self.def.culling.side_group = cull_group(kind);
        self
    }

    /// Any neighbour that holds the same fluid hides its face.
    pub fn hides_in_its_fluid(mut self) -> Self {
        self.def.culling.is_liquid = true;
        self
    }

    /// Applies what holds for every block.
    pub fn finish(mut self, state: &State) -> Result<BlockDef> {
        self.def.opaque |= self.is_whole_cube(Occlusion);
        self.def.suffocates = self.suffocates.unwrap_or_else(|| self.is_whole_cube(Collision));
        if self.def.unconditional(Collision).is_empty() && !self.def.unconditional(Outline).is_empty() {
            self.def.layers |= layers::NO_COLLISION;
        }
        if state.is("waterlogged") {
            self.def.fluid = Some(WATER_SOURCE);
        }
        if self.hides_its_own_kind {
            self.def.culling.group = cull_group(state.name);
        }
        self.failure.map_or(Ok(self.def), Err)
    }

    fn add(mut self, kind: ShapeKind, condition: Option<Condition>, shape: &Solid) -> Self {
        let added = memory::collect(shape.in_cells())
            .and_then(|boxes| memory::push(&mut self.def.shapes, ShapeDef { kind, condition, boxes }));
        self.failure = self.failure.or(added.err());
        self
    }

    fn is_whole_cube(&self, kind: ShapeKind) -> bool {
        self.def.unconditional(kind) == [Aabb::UNIT]
    }
}

/// The FNV-1a hash of the name, so that a block keeps its group when the catalog grows.
fn cull_group(name: &str) -> u32 {
    CULL_GROUP_BIT
        | name.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
