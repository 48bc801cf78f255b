//! Converts a section's cells from the forms that hosts hold them in.

use rustc_hash::FxHashMap;

use super::palette::CELLS;
use crate::base::error::Result;
use crate::base::memory;

/// A palette of block ids, and an index into it for every cell. Before it is loaded,
/// [`SectionData::first_bad_index`] must find nothing.
pub struct SectionData {
    pub(super) palette: Vec<u32>,
    pub(super) indices: [u16; CELLS],
}

impl SectionData {
    /// From an index for each cell. With an empty palette, the indices are the block ids themselves.
    pub fn plain(palette: &[u32], indices: &[u16; CELLS]) -> Result<Self> {
        if palette.is_empty() {
            return Self::from_ids(indices.iter().map(|&id| id.into()));
        }
        Ok(Self { palette: memory::collect(palette.iter().copied())?, indices: *indices })
    }

    /// How many words a packed section has, with entries of up to 32 bits.
    pub fn packed_words(bits: u32) -> usize {
        u64::BITS.checked_div(bits).map_or(0, |per_word| CELLS.div_ceil(per_word as usize))
    }

    /// From the game's packed form: entries of `bits` bits fill each word from the low end, and never span two.
    /// With an empty palette, the entries are the block ids themselves.
    pub fn packed(palette: &[u32], bits: u32, words: &[u64]) -> Result<Self> {
        let per_word = u64::BITS.checked_div(bits).unwrap_or(0) as usize;
        let entry = move |word: u64, place: usize| (word >> (place as u32 * bits) & ((1 << bits) - 1)) as u32;
        if palette.is_empty() {
            return Self::from_ids(
                words.iter().flat_map(|&word| (0..per_word).map(move |place| entry(word, place))),
            );
        }
        let mut indices = [0; CELLS];
        for (run, &word) in indices.chunks_mut(per_word.max(1)).zip(words) {
            run.iter_mut().enumerate().for_each(|(place, index)| *index = entry(word, place) as u16);
        }
        Ok(Self { palette: memory::collect(palette.iter().copied())?, indices })
    }

    fn from_ids(ids: impl Iterator<Item = u32>) -> Result<Self> {
        let mut data = Self { palette: Vec::new(), indices: [0; CELLS] };
        let mut known = FxHashMap::default();
        for (index, id) in data.indices.iter_mut().zip(ids) {
            *index = match known.get(&id) {
                Some(&index) => index,
                None => {
                    let next = data.palette.len() as u16;
                    memory::push(&mut data.palette, id)?;
                    known.try_reserve(1)?;
                    known.insert(id, next);
                    next
                }
            };
        }
        Ok(data)
    }

    pub fn palette_len(&self) -> usize {
        self.palette.len()
    }

    /// The first cell whose index is outside the palette, and that index.
    pub fn first_bad_index(&self) -> Option<(usize, u16)> {
        let is_bad = |index: u16| usize::from(index) >= self.palette.len();
        // This pass has no early exit, so it compiles to vector code.
        if !is_bad(self.indices.iter().copied().fold(0, u16::max)) {
            return None;
        }
        self.indices.iter().copied().enumerate().find(|&(_, index)| is_bad(index))
    }
}
