//! The table of block types, by the host's ids.

use rustc_hash::FxHashMap;

use super::shape_table::{ShapeId, ShapeTable};
use super::{BlockDef, Condition, Culling, Fluid, Offset, Overhang, ShapeKind};
use crate::base::error::Result;
use crate::base::limits::MAX_BLOCK_TYPES;
use crate::base::math::Aabb;
use crate::base::memory::{heap_bytes, map_bytes};

/// The id that every cell starts with. It needs no registering, and is always empty.
pub const AIR: u32 = 0;

/// A [`BlockDef`] with its defaults filled in and its shapes shared.
#[derive(Debug)]
pub struct BlockType {
    /// The up-to-date handle to this type.
    handle: Block,
    shapes: [ShapeId; 6],
    conditional: Vec<(ShapeKind, Condition, ShapeId)>,
    pub(in crate::blocks) overhang: Overhang,
    pub fluid: Option<Fluid>,
    pub offset: Offset,
    pub suffocates: bool,
    pub light_uses_shape: bool,
    pub opaque: bool,
    pub culling: Culling,
    pub layers: u32,
}

impl BlockType {
    const AIR: Self = Self {
        handle: Block::AIR,
        shapes: [ShapeId::EMPTY; 6],
        conditional: Vec::new(),
        overhang: Overhang::NONE,
        fluid: None,
        offset: Offset { horizontal: 0.0, vertical: 0.0, shapes: 0 },
        suffocates: false,
        light_uses_shape: false,
        opaque: false,
        culling: Culling::NONE,
        layers: 0,
    };

    /// The fluid, flags, cull group and layers: all that an override inherits.
    fn inherited(&self) -> (Option<Fluid>, [bool; 3], Culling, u32) {
        (self.fluid, [self.suffocates, self.light_uses_shape, self.opaque], self.culling, self.layers)
    }

    /// Every shape that this type holds a reference to.
    fn all_shapes(&self) -> impl Iterator<Item = (ShapeKind, ShapeId)> {
        let conditional = self.conditional.iter().map(|&(kind, _, shape)| (kind, shape));
        ShapeKind::ALL.into_iter().zip(self.shapes).chain(conditional)
    }
}

/// A palette entry: a handle to a block type, with a summary that spares a full cube any other look-up.
///
/// Registering an id again can leave the summaries in palettes out of date, so queries read them through
/// [`TypeTable::current`]. [`Block::is_solid`] and [`Block::is_solid_or_fluid`] are never out of date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// The host's id.
    pub id: u32,
    /// The index of its type in the table. Air's is out of range.
    index: u32,
    /// The [`ShapeKind::bit`]s of the shapes that have boxes for some asker.
    pub(in crate::blocks) kinds: u8,
    /// The shapes that are exactly the cell, for every asker, with no interaction shape to consult.
    pub(in crate::blocks) cubes: u8,
    pub(in crate::blocks) has_fluid: bool,
    pub(in crate::blocks) overhangs: bool,
    /// Whether the type belongs to one cell, and goes when that cell changes.
    pub(in crate::blocks) is_override: bool,
}

impl Block {
    pub const AIR: Self = Self {
        id: AIR,
        index: u32::MAX,
        kinds: 0,
        cubes: 0,
        has_fluid: false,
        overhangs: false,
        is_override: false,
    };

    /// Whether it has boxes of any kind, for some asker.
    #[inline]
    pub(in crate::blocks) fn is_solid(self) -> bool {
        self.kinds != 0
    }

    #[inline]
    pub(in crate::blocks) fn is_solid_or_fluid(self) -> bool {
        self.is_solid() || self.has_fluid
    }

    /// Whether two handles name the same type, whatever their summaries.
    pub(in crate::blocks) fn is_same_type(self, other: Self) -> bool {
        (self.index, self.is_override) == (other.index, other.is_override)
    }
}

#[derive(Default)]
pub struct TypeTable {
    types: Vec<BlockType>,
    /// Its capacity covers all of `types`, so that removing cannot fail.
    vacant: Vec<u32>,
    by_id: FxHashMap<u32, Block>,
    shapes: ShapeTable,
    /// Whether a palette may hold a summary that is out of date.
    has_stale_handles: bool,
}

impl TypeTable {
    /// The block that is registered under `id`.
    #[inline]
    pub fn block(&self, id: u32) -> Result<Block> {
        self.registered(id).ok_or_else(|| error!(UnknownId, "block {id} is not registered"))
    }

    #[inline]
    pub(in crate::blocks) fn registered(&self, id: u32) -> Option<Block> {
        if id == AIR { Some(Block::AIR) } else { self.by_id.get(&id).copied() }
    }

    #[inline]
    pub fn get(&self, block: Block) -> &BlockType {
        static AIR_TYPE: BlockType = BlockType::AIR;
        self.types.get(block.index as usize).unwrap_or(&AIR_TYPE)
    }

    /// A palette's entry with its summary up to date. Until a placed block is redefined, that costs one branch.
    #[inline(always)]
    pub(in crate::blocks) fn current(&self, block: Block) -> Block {
        if self.has_stale_handles { self.get(block).handle } else { block }
    }

    /// Notes that no palette is left to hold an out-of-date summary.
    pub(in crate::blocks) fn forget_stale_handles(&mut self) {
        self.has_stale_handles = false;
    }

    /// The boxes of a shape with no asker, in the cell's own frame and without the offset.
    #[inline]
    pub fn boxes(&self, block: Block, kind: ShapeKind) -> &[Aabb] {
        self.boxes_if(block, kind, |_| false)
    }

    /// As [`TypeTable::boxes`], for an asker who meets the conditions that `holds` accepts.
    #[inline]
    pub fn boxes_if(&self, block: Block, kind: ShapeKind, holds: impl Fn(&Condition) -> bool) -> &[Aabb] {
        let block_type = self.get(block);
        let met = block_type.conditional.iter().find(|(of, condition, _)| *of == kind && holds(condition));
        self.shapes.boxes(met.map_or(block_type.shapes[kind as usize], |&(_, _, shape)| shape))
    }

    /// Stores a type. The caller must then [`TypeTable::bind`] it, place it as an override, or remove it.
    pub(in crate::blocks) fn add(&mut self, id: u32, def: &BlockDef, is_override: bool) -> Result<Block> {
        let count = self.types.len() - self.vacant.len();
        ensure!(count < MAX_BLOCK_TYPES, OverLimit, "a world holds at most {MAX_BLOCK_TYPES} block types");
        self.by_id.try_reserve(1)?;
        self.types.try_reserve(1)?;
        self.vacant.try_reserve(count + 1)?;

        let &BlockDef { fluid, offset, suffocates, light_uses_shape, opaque, culling, layers, .. } = def;
        let mut new = BlockType {
            fluid,
            offset,
            suffocates,
            light_uses_shape,
            opaque,
            culling,
            layers,
            ..BlockType::AIR
        };
        self.acquire_shapes(def, &mut new).inspect_err(|_| self.release_shapes(&new))?;
        new.overhang = self.overhang(&new);

        let index = self.vacant.pop().unwrap_or_else(|| {
            self.types.push(BlockType::AIR);
            self.types.len() as u32 - 1
        });
        let block = Block { id, index, is_override, ..self.summary(&new) };
        self.types[index as usize] = BlockType { handle: block, ..new };
        Ok(block)
    }

    /// Maps the block's id to it. This cannot fail, because [`TypeTable::add`] reserved the entry.
    pub(in crate::blocks) fn bind(&mut self, block: Block) {
        self.by_id.insert(block.id, block);
    }

    /// Whether the occupancy masks that were built for `old` are right for `new` too.
    pub(in crate::blocks) fn has_same_occupancy(&self, old: Block, new: Block) -> bool {
        (old.is_solid(), old.is_solid_or_fluid()) == (new.is_solid(), new.is_solid_or_fluid())
            && self.get(old).overhang.covers(self.get(new).overhang)
    }

    /// Moves the type of `new` behind the handle `old`, so that no cell has to change. They must have the same occupancy.
    pub(in crate::blocks) fn redefine(&mut self, old: Block, new: Block) {
        let handle = Block { index: old.index, ..new };
        self.types.swap(old.index as usize, new.index as usize);
        self.types[old.index as usize].handle = handle;
        self.has_stale_handles |= handle != old;
        self.bind(handle);
        self.remove(new);
    }

    /// Changes the layers of a type. Air has no type to change.
    pub(in crate::blocks) fn set_layers(&mut self, block: Block, layers: u32) {
        if let Some(of) = self.types.get_mut(block.index as usize) {
            of.layers = layers;
        }
    }

    /// Whether an override would inherit the same from both blocks.
    pub(in crate::blocks) fn has_same_inheritance(&self, a: Block, b: Block) -> bool {
        self.get(a).inherited() == self.get(b).inherited()
    }

    /// Gives an override the fluid, flags and layers of `base`, and returns its new handle.
    pub(in crate::blocks) fn inherit(&mut self, block: Block, base: Block) -> Block {
        let inherited = self.get(base).inherited();
        let of = &mut self.types[block.index as usize];
        (of.fluid, [of.suffocates, of.light_uses_shape, of.opaque], of.culling, of.layers) = inherited;
        of.handle.has_fluid = of.fluid.is_some();
        of.handle
    }

    pub(in crate::blocks) fn remove(&mut self, block: Block) {
        let old = std::mem::replace(&mut self.types[block.index as usize], BlockType::AIR);
        self.release_shapes(&old);
        self.vacant.push(block.index);
    }

    fn acquire_shapes(&mut self, def: &BlockDef, new: &mut BlockType) -> Result<()> {
        for kind in ShapeKind::ALL {
            new.shapes[kind as usize] = self.shapes.acquire(def.unconditional(kind))?;
            for (condition, boxes) in def.conditional(kind) {
                new.conditional.try_reserve(1)?;
                new.conditional.push((kind, condition, self.shapes.acquire(boxes)?));
            }
        }
        Ok(())
    }

    fn release_shapes(&mut self, old: &BlockType) {
        old.all_shapes().for_each(|(_, shape)| self.shapes.release(shape));
    }

    fn overhang(&self, of: &BlockType) -> Overhang {
        let boxes =
            of.all_shapes().flat_map(|(kind, shape)| self.shapes.boxes(shape).iter().map(move |b| (kind, b)));
        boxes.fold(Overhang::NONE, |all, (kind, bounds)| {
            all.union(Overhang::of(kind, &of.offset.sweep(kind, bounds)))
        })
    }

    fn summary(&self, of: &BlockType) -> Block {
        let kinds_where = |test: fn(&[Aabb]) -> bool| {
            let passing = of.all_shapes().filter(|&(_, shape)| test(self.shapes.boxes(shape)));
            passing.fold(0, |kinds, (kind, _)| kinds | kind.bit())
        };
        let kinds = kinds_where(|boxes| !boxes.is_empty());
        let irregular = kinds_where(|boxes| boxes != [Aabb::UNIT]) | of.offset.shapes;
        let cubes = if kinds & ShapeKind::Interaction.bit() == 0 { kinds & !irregular } else { 0 };
        Block { kinds, cubes, has_fluid: of.fluid.is_some(), overhangs: of.overhang.kinds != 0, ..Block::AIR }
    }

    /// How many ids are registered.
    pub fn count(&self) -> usize {
        self.by_id.len()
    }

    /// How many distinct lists of boxes are stored.
    pub fn shape_count(&self) -> usize {
        self.shapes.count()
    }

    pub fn heap_bytes(&self) -> usize {
        let conditional: usize = self.types.iter().map(|of| heap_bytes(&of.conditional)).sum();
        let tables = heap_bytes(&self.types) + heap_bytes(&self.vacant) + map_bytes(&self.by_id);
        conditional + tables + self.shapes.heap_bytes()
    }
}
