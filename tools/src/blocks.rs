//! Block types, sections and cells.

use glam::{DVec3, IVec3};

use super::*;

pub const CUBE: AimcastBox =
    AimcastBox { min: AimcastVec3 { x: 0.0, y: 0.0, z: 0.0 }, max: AimcastVec3 { x: 1.0, y: 1.0, z: 1.0 } };

/// A box from its least and greatest corners, in sixteenths of a cell.
pub fn sixteenths(corners: [i32; 6]) -> AimcastBox {
    let corner = |values: &[i32]| (IVec3::from_slice(values).as_dvec3() / 16.0).into();
    AimcastBox { min: corner(&corners[..3]), max: corner(&corners[3..]) }
}

/// A block to register, which owns its boxes.
#[derive(Clone, Debug)]
pub struct Block {
    pub desc: AimcastBlockDesc,
    pub shapes: Vec<(AimcastBlockShape, Vec<AimcastBox>)>,
}

impl Default for Block {
    /// With no shapes.
    fn default() -> Self {
        Self {
            desc: filled(|desc, size| unsafe { aimcast_block_desc_init(desc, size) }).unwrap(),
            shapes: Vec::new(),
        }
    }
}

impl Block {
    pub fn outline(boxes: &[AimcastBox]) -> Self {
        Self::default().with(AIMCAST_BLOCK_SHAPE_OUTLINE, boxes)
    }

    pub fn cube() -> Self {
        Self::outline(&[CUBE])
    }

    /// Adds an unconditional shape.
    pub fn with(self, kind: u32, boxes: &[AimcastBox]) -> Self {
        self.with_condition(kind, boxes, |_| {})
    }

    /// Adds a shape whose conditions `set` fills in.
    pub fn with_condition(
        mut self,
        kind: u32,
        boxes: &[AimcastBox],
        set: impl FnOnce(&mut AimcastBlockShape),
    ) -> Self {
        let mut shape = AimcastBlockShape { kind, ..unsafe { std::mem::zeroed() } };
        set(&mut shape);
        self.shapes.push((shape, boxes.to_vec()));
        self
    }

    pub fn with_fluid(mut self, fluid: u32, amount: u32, is_source: bool) -> Self {
        let flags = self.desc.flags | (u32::from(is_source) * AIMCAST_BLOCK_FLUID_SOURCE);
        self.desc = AimcastBlockDesc { fluid, fluid_amount: amount, flags, ..self.desc };
        self
    }

    /// Gives the shapes of these kinds Minecraft's random offset, sideways.
    pub fn with_offset(mut self, limit: f64, kinds: &[u32]) -> Self {
        self.desc.offset_horizontal = limit;
        self.desc.offset_shapes = kinds.iter().fold(0, |shapes, kind| shapes | 1 << kind);
        self
    }

    /// The C array, which points into `self`.
    fn c_shapes(&self) -> Vec<AimcastBlockShape> {
        let linked = |(shape, boxes): &(_, Vec<_>)| AimcastBlockShape {
            boxes: boxes.as_ptr(),
            box_count: boxes.len(),
            ..*shape
        };
        self.shapes.iter().map(linked).collect()
    }
}

impl World {
    pub fn register(&self, id: u32, block: &Block) -> Result<(), Failure> {
        let shapes = block.c_shapes();
        let size = size_of::<AimcastBlockShape>();
        check(unsafe {
            aimcast_block_register(self.handle(), id, &block.desc, shapes.as_ptr(), shapes.len(), size)
        })
    }

    pub fn set_block_layers(&self, id: u32, layers: u32) -> Result<(), Failure> {
        check(aimcast_block_set_layers(self.handle(), id, layers))
    }

    pub fn block_boxes(&self, id: u32, kind: u32) -> Result<Vec<AimcastBox>, Failure> {
        Ok(listed(512, |boxes, count| unsafe {
            aimcast_block_boxes(self.handle(), id, kind, boxes, 512, count)
        })?
        .0)
    }

    pub fn load_section(&self, at: IVec3, palette: &[u32], indices: &[u16; 4096]) -> Result<(), Failure> {
        check(unsafe {
            aimcast_section_load(self.handle(), &at.into(), palette.as_ptr(), palette.len(), indices.as_ptr())
        })
    }

    pub fn load_packed(&self, at: IVec3, palette: &[u32], bits: u32, words: &[u64]) -> Result<(), Failure> {
        let (world, at) = (self.handle(), at.into());
        check(unsafe {
            aimcast_section_load_packed(
                world,
                &at,
                palette.as_ptr(),
                palette.len(),
                bits,
                words.as_ptr(),
                words.len(),
            )
        })
    }

    pub fn unload_section(&self, at: IVec3) -> Result<(), Failure> {
        check(unsafe { aimcast_section_unload(self.handle(), &at.into()) })
    }

    pub fn unload_column(&self, x: i32, z: i32) -> Result<(), Failure> {
        check(aimcast_column_unload(self.handle(), x, z))
    }

    pub fn set_cell(&self, cell: IVec3, id: u32) -> Result<(), Failure> {
        check(unsafe { aimcast_cell_set(self.handle(), &cell.into(), id) })
    }

    pub fn cell(&self, cell: IVec3) -> Result<u32, Failure> {
        filled(|id, _| unsafe { aimcast_cell_get(self.handle(), &cell.into(), id) })
    }

    /// Gives a cell the shapes of `block`.
    pub fn override_cell(&self, cell: IVec3, block: &Block) -> Result<(), Failure> {
        let shapes = block.c_shapes();
        let size = size_of::<AimcastBlockShape>();
        check(unsafe {
            aimcast_cell_override(self.handle(), &cell.into(), shapes.as_ptr(), shapes.len(), size)
        })
    }

    pub fn cell_boxes(&self, cell: IVec3, filter: &AimcastFilter) -> Result<Vec<AimcastBox>, Failure> {
        let (world, cell) = (self.handle(), cell.into());
        Ok(listed(512, |boxes, count| unsafe {
            aimcast_cell_boxes(world, &cell, filter, boxes, 512, count)
        })?
        .0)
    }

    pub fn cell_at(&self, point: DVec3) -> Result<IVec3, Failure> {
        filled(|cell, _| unsafe { aimcast_cell_at(self.handle(), &point.into(), cell) }).map(IVec3::from)
    }
}
