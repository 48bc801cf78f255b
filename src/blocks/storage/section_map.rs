//! The section map: from a cell to its section, in a sparse world of up to 2^31 cells a side.
//!
//! A hash table holds regions; a region points to its groups, and a group to its sections. A second table holds
//! the child masks of the nodes above the regions, so that a query can skip millions of empty cells in a few
//! steps. Every function identifies a section by any cell in it.

use glam::IVec3;
use rustc_hash::FxHashMap;

use super::Section;
use crate::base::error::Result;
use crate::base::memory::{Boxed, map_bytes};
use crate::blocks::mask::{self, GROUP, REGION, ROOT, SECTION};

/// A tree node that owns up to 64 children.
pub struct Node<T> {
    children: [Option<Boxed<T>>; 64],
    /// The children that contain an occupied cell.
    occupied: u64,
    /// In a group, the sections that the host has loaded. A section of pure air is stored as this bit alone.
    loaded: u64,
}

pub type Group = Node<Section>;
pub type Region = Node<Group>;

impl<T> Node<T> {
    const EMPTY: Self = Self { children: [const { None }; 64], occupied: 0, loaded: 0 };

    #[inline(always)]
    pub fn child(&self, index: usize) -> Option<&T> {
        self.children[index % 64].as_deref()
    }

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.occupied
    }

    fn child_or_insert(&mut self, index: usize, new: impl FnOnce() -> T) -> Result<&mut T> {
        Ok(match &mut self.children[index] {
            Some(child) => child,
            vacant => vacant.insert(Boxed::new(new())?),
        })
    }

    /// The children with the least cell of each, for a node of this shift whose least cell is `corner`.
    fn iter(&self, corner: IVec3, shift: u32) -> impl Iterator<Item = (IVec3, &T)> {
        (0..64).filter_map(move |index| {
            Some((corner + (mask::position(index) << (shift - 2)), self.child(index)?))
        })
    }

    fn is_blank(&self) -> bool {
        self.occupied == 0 && self.loaded == 0 && self.children.iter().all(Option::is_none)
    }
}

#[derive(Default)]
pub struct SectionMap {
    /// By `cell >> REGION`.
    regions: FxHashMap<Key, Boxed<Region>>,
    /// The children of the nodes above the regions.
    upper: FxHashMap<Key, u64>,
}

/// A node's coordinates and shift, packed so that hashing takes two multiplications.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key(u64, u64);

impl Key {
    #[inline(always)]
    fn new(cell: IVec3, shift: u32) -> Self {
        let node = (cell >> shift).to_array().map(|coordinate| u64::from(coordinate as u32));
        Self(node[0] | node[2] << 32, node[1] | u64::from(shift) << 32)
    }

    fn corner(self) -> IVec3 {
        IVec3::new(self.0 as i32, self.1 as i32, (self.0 >> 32) as i32) << (self.1 >> 32)
    }
}

fn upper_shifts() -> impl Iterator<Item = u32> {
    (REGION + 2..=ROOT).step_by(2)
}

impl SectionMap {
    #[inline(always)]
    pub fn region(&self, cell: IVec3) -> Option<&Region> {
        self.regions.get(&Key::new(cell, REGION)).map(|region| &**region)
    }

    /// Which children the node of this shift around `cell` has. The shift is above a region's.
    pub fn upper(&self, cell: IVec3, shift: u32) -> u64 {
        self.upper.get(&Key::new(cell, shift)).copied().unwrap_or(0)
    }

    /// The shift of the largest node around `cell` that holds no region. `cell` must be in none itself.
    pub fn empty_node_around(&self, cell: IVec3) -> u32 {
        upper_shifts().take_while(|&shift| self.upper(cell, shift) == 0).last().unwrap_or(REGION)
    }

    #[inline]
    fn group(&self, cell: IVec3) -> Option<&Group> {
        self.region(cell)?.child(mask::child(cell, REGION))
    }

    fn group_mut(&mut self, cell: IVec3) -> Option<&mut Group> {
        self.regions.get_mut(&Key::new(cell, REGION))?.children[mask::child(cell, REGION)].as_deref_mut()
    }

    #[inline]
    pub fn section(&self, cell: IVec3) -> Option<&Section> {
        self.group(cell)?.child(mask::child(cell, GROUP))
    }

    /// A section to change. [`SectionMap::refresh`] must follow.
    pub fn section_mut(&mut self, cell: IVec3) -> Option<&mut Section> {
        self.group_mut(cell)?.children[mask::child(cell, GROUP)].as_deref_mut()
    }

    /// As [`SectionMap::section_mut`], but allocates the section if there is none. No query can tell, and
    /// [`SectionMap::refresh`] frees it again if it stays blank.
    pub fn reserve(&mut self, cell: IVec3) -> Result<&mut Section> {
        let key = Key::new(cell, REGION);
        if !self.regions.contains_key(&key) {
            self.add_region(cell)?;
        }
        let region = self.regions.get_mut(&key).expect("the region was just added");
        let group = region.child_or_insert(mask::child(cell, REGION), || Group::EMPTY)?;
        group.child_or_insert(mask::child(cell, GROUP), || Section::EMPTY)
    }

    #[cold]
    fn add_region(&mut self, cell: IVec3) -> Result<()> {
        let region = Boxed::new(Region::EMPTY)?;
        self.regions.try_reserve(1)?;
        self.upper.try_reserve(upper_shifts().count())?;
        self.regions.insert(Key::new(cell, REGION), region);
        for shift in upper_shifts() {
            *self.upper.entry(Key::new(cell, shift)).or_default() |= 1 << mask::child(cell, shift);
        }
        Ok(())
    }

    /// Updates the occupancy bits of a section's ancestors, and frees the nodes that are blank.
    pub fn refresh(&mut self, cell: IVec3) {
        let Some(region) = self.regions.get_mut(&Key::new(cell, REGION)) else { return };
        let (in_region, in_group) = (mask::child(cell, REGION), mask::child(cell, GROUP));
        if let Some(group) = region.children[in_region].as_deref_mut() {
            group.children[in_group].take_if(|section| section.is_blank());
            let is_occupied = group.child(in_group).is_some_and(|section| section.bricks() != 0);
            mask::set(&mut group.occupied, in_group, is_occupied);
        }
        region.children[in_region].take_if(|group| group.is_blank());
        let is_occupied = region.child(in_region).is_some_and(|group| group.occupied != 0);
        mask::set(&mut region.occupied, in_region, is_occupied);
        if region.is_blank() {
            self.remove_region(cell);
        }
    }

    #[cold]
    fn remove_region(&mut self, cell: IVec3) {
        self.regions.remove(&Key::new(cell, REGION));
        for shift in upper_shifts() {
            let key = Key::new(cell, shift);
            let Some(children) = self.upper.get_mut(&key) else { break };
            mask::set(children, mask::child(cell, shift), false);
            if *children != 0 {
                break;
            }
            self.upper.remove(&key);
        }
        if self.regions.is_empty() {
            *self = Self::default();
        }
    }

    pub fn is_loaded(&self, cell: IVec3) -> bool {
        self.group(cell).is_some_and(|group| group.loaded >> mask::child(cell, GROUP) & 1 != 0)
    }

    /// Marks a reserved section as loaded, or any section as not. [`SectionMap::refresh`] must follow.
    pub fn set_loaded(&mut self, cell: IVec3, is_loaded: bool) {
        if let Some(group) = self.group_mut(cell) {
            mask::set(&mut group.loaded, mask::child(cell, GROUP), is_loaded);
        }
    }

    /// The least cell of the lowest loaded section in the column of `cell`.
    pub fn lowest_loaded(&self, cell: IVec3) -> Option<IVec3> {
        [-1, 0].into_iter().find_map(|root| self.lowest_loaded_in(cell.with_y(root << ROOT), ROOT))
    }

    fn lowest_loaded_in(&self, bottom: IVec3, shift: u32) -> Option<IVec3> {
        let exists = match shift {
            SECTION => return self.is_loaded(bottom).then_some(bottom >> SECTION << SECTION),
            GROUP => self.group(bottom).is_some_and(|group| group.loaded != 0),
            REGION => self.region(bottom).is_some(),
            _ => self.upper(bottom, shift) != 0,
        };
        let quarters = if exists { 0..4 } else { 0..0 };
        quarters
            .into_iter()
            .find_map(|y| self.lowest_loaded_in(bottom + IVec3::Y * (y << (shift - 2)), shift - 2))
    }

    fn groups(&self) -> impl Iterator<Item = (IVec3, &Group)> {
        self.regions.iter().flat_map(|(key, region)| region.iter(key.corner(), REGION))
    }

    /// Every allocated section, with its least cell, in no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (IVec3, &Section)> {
        self.groups().flat_map(|(corner, group)| group.iter(corner, GROUP))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.regions.is_empty()
    }

    pub fn loaded_count(&self) -> usize {
        self.groups().map(|(_, group)| group.loaded.count_ones() as usize).sum()
    }

    pub fn heap_bytes(&self) -> usize {
        let nodes = self.regions.len() * size_of::<Region>() + self.groups().count() * size_of::<Group>();
        let sections: usize = self.iter().map(|(_, section)| section.heap_bytes()).sum();
        map_bytes(&self.regions) + map_bytes(&self.upper) + nodes + sections
    }
}
