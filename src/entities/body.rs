//! What an entity is made of: parts with shared shapes, or Minecraft's upright boxes.

use glam::{DQuat, DVec3};

use super::compound::Compound;
use super::part::{Part, PartState};
use super::shape_store::ShapeStore;
use crate::base::conventions::Conventions;
use crate::base::error::Result;
use crate::base::math::{Aabb, Pose};
use crate::base::memory::{self, heap_bytes};
use crate::bvh::Bvh;
use crate::shapes::{Shape, ShapeInstance};

/// The size of a square-based box that stands on its position and never turns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Upright {
    pub width: f64,
    pub height: f64,
}

impl Upright {
    fn shape(self, up: DVec3) -> Shape {
        let across = (DVec3::ONE - up.abs()) * (self.width * 0.5);
        Shape::cuboid(Aabb::spanning(-across, across + up * self.height))
    }
}

/// An upright box whose position, and nothing else, turns with its entity.
#[derive(Debug)]
pub struct UprightPart {
    size: Upright,
    pub(super) shape: Shape,
    pub(super) pose: Pose,
    pub(super) state: PartState,
}

/// The ender dragon's parts in the game's order, in metres: width, height, and a resting place to the right, up
/// and forward.
const DRAGON: [(f64, f64, [f64; 3]); DRAGON_PARTS] = [
    (1.0, 1.0, [0.0, 0.0, 6.5]),
    (3.0, 3.0, [0.0, 0.0, 5.5]),
    (5.0, 3.0, [0.0, 0.0, 0.5]),
    (2.0, 2.0, [0.0, 1.5, -3.5]),
    (2.0, 2.0, [0.0, 1.5, -5.5]),
    (2.0, 2.0, [0.0, 1.5, -7.5]),
    (4.0, 2.0, [-4.5, 2.0, 0.0]),
    (4.0, 2.0, [4.5, 2.0, 0.0]),
];
pub const DRAGON_PARTS: usize = 8;

#[derive(Debug)]
pub enum Form {
    /// The usual case, kept in place so that a ray does not wait for another load.
    OnePart(Part),
    Parts(Compound),
    Upright(Upright, Shape),
    Dragon(Vec<UprightPart>),
}

impl Default for Form {
    fn default() -> Self {
        Self::Parts(Compound::default())
    }
}

impl Form {
    pub(super) fn parts(
        mut parts: impl ExactSizeIterator<Item = Result<Part>>,
        shapes: &ShapeStore,
    ) -> Result<Self> {
        if parts.len() == 1
            && let Some(part) = parts.next()
        {
            return part.map(Self::OnePart);
        }
        Compound::new(memory::try_collect(parts)?, shapes).map(Self::Parts)
    }

    pub fn upright(size: Upright, conventions: &Conventions) -> Self {
        Self::Upright(size, size.shape(conventions.up))
    }

    pub fn dragon(conventions: &Conventions) -> Result<Self> {
        let &Conventions { right, up, forward, units_per_meter: metre, .. } = conventions;
        let parts = DRAGON.iter().map(|&(width, height, [x, y, z])| {
            let size = Upright { width: width * metre, height: height * metre };
            let pose = Pose { position: (right * x + up * y + forward * z) * metre, ..Pose::IDENTITY };
            UprightPart { size, shape: size.shape(up), pose, state: PartState::new(0, true) }
        });
        memory::collect(parts).map(Self::Dragon)
    }

    pub(super) fn try_clone(&self, up: DVec3, shapes: &ShapeStore) -> Result<Self> {
        Ok(match self {
            Self::OnePart(part) => Self::OnePart(*part),
            Self::Parts(compound) => {
                Self::Parts(Compound::new(memory::collect(compound.parts.iter().copied())?, shapes)?)
            }
            Self::Upright(size, _) => Self::Upright(*size, size.shape(up)),
            Self::Dragon(parts) => {
                let copies = parts.iter().map(|part| UprightPart { shape: part.size.shape(up), ..*part });
                Self::Dragon(memory::collect(copies)?)
            }
        })
    }

    #[inline(always)]
    pub fn part_count(&self) -> usize {
        match self {
            Self::OnePart(_) | Self::Upright(..) => 1,
            Self::Parts(compound) => compound.parts.len(),
            Self::Dragon(parts) => parts.len(),
        }
    }

    /// The parts that use shared shapes.
    #[inline(always)]
    pub(super) fn shared_parts(&self) -> &[Part] {
        match self {
            Self::OnePart(part) => std::slice::from_ref(part),
            Self::Parts(compound) => &compound.parts,
            Self::Upright(..) | Self::Dragon(_) => &[],
        }
    }

    /// A part in the world, for an entity at `pose`.
    #[inline(always)]
    pub(super) fn instance<'a>(
        &'a self,
        index: usize,
        pose: &Pose,
        shapes: &'a ShapeStore,
    ) -> ShapeInstance<'a> {
        self.reposed_instance(index, pose, None, shapes)
    }

    /// [`Form::instance`], with `local` in place of the part's own pose if it is given.
    #[inline(always)]
    pub(super) fn reposed_instance<'a>(
        &'a self,
        index: usize,
        pose: &Pose,
        local: Option<&Pose>,
        shapes: &'a ShapeStore,
    ) -> ShapeInstance<'a> {
        let upright = |shape, position| ShapeInstance {
            shape,
            pose: Pose { position, rotation: DQuat::IDENTITY },
            scale: DVec3::ONE,
        };
        let part = match self {
            Self::OnePart(part) => part,
            Self::Parts(compound) => &compound.parts[index],
            Self::Upright(_, shape) => return upright(shape, pose.position),
            Self::Dragon(parts) => {
                return upright(
                    &parts[index].shape,
                    pose.point(local.unwrap_or(&parts[index].pose).position),
                );
            }
        };
        let local = local.unwrap_or(&part.pose);
        let pose = if *local == Pose::IDENTITY { *pose } else { pose.then(local) };
        ShapeInstance { shape: shapes.get(part.shape), pose, scale: part.scale }
    }

    /// A part's pose in its entity's frame.
    pub(super) fn part_pose(&self, index: usize) -> Pose {
        match self {
            Self::Upright(..) => Pose::IDENTITY,
            Self::Dragon(parts) => parts[index].pose,
            _ => self.shared_parts()[index].pose,
        }
    }

    /// Poses a part. An upright body has none that can be posed.
    pub(super) fn set_part_pose(&mut self, index: usize, pose: Pose, shapes: &ShapeStore) {
        match self {
            Self::OnePart(part) => part.pose = pose,
            Self::Parts(compound) => compound.set_pose(index, pose, shapes),
            Self::Upright(..) => {}
            Self::Dragon(parts) => parts[index].pose = pose,
        }
    }

    /// Which queries see a part. An upright body's box has no state apart from its entity's.
    #[inline(always)]
    pub(super) fn part_state(&self, index: usize) -> Option<PartState> {
        match self {
            Self::Dragon(parts) => Some(parts[index].state),
            _ => self.shared_parts().get(index).map(|part| part.state),
        }
    }

    pub(super) fn part_state_mut(&mut self, index: usize) -> Option<&mut PartState> {
        match self {
            Self::OnePart(part) => Some(&mut part.state),
            Self::Parts(compound) => Some(&mut compound.parts[index].state),
            Self::Upright(..) => None,
            Self::Dragon(parts) => Some(&mut parts[index].state),
        }
    }

    /// The tree over the parts of a large body, in its entity's frame.
    #[inline(always)]
    pub(super) fn part_tree(&self) -> Option<&Bvh> {
        if let Self::Parts(compound) = self { compound.tree() } else { None }
    }

    pub(super) fn heap_bytes(&self) -> usize {
        match self {
            Self::OnePart(_) | Self::Upright(..) => 0,
            Self::Parts(compound) => compound.heap_bytes(),
            Self::Dragon(parts) => heap_bytes(parts),
        }
    }
}

#[derive(Debug)]
pub struct Body {
    pub form: Form,
    /// From the entity's position to its eye, along the world's up axis.
    pub eye_height: f64,
}
