//! A section's cells in the forms that hosts hold them, checked and brought to one.

use rustc_hash::FxHashMap;

use super::palette::CELLS;
use crate::base::error::Result;
use crate::base::memory;

/// A palette of block ids, and an index into it for every cell.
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
        Self { palette: memory::collect(palette.iter().copied())?, indices: *indices }.checked("indices")
    }

    /// From the game's packed form: entries of `bits` bits fill each word from the low end, and never span two.
    pub fn packed(palette: &[u32], bits: u32, words: &[u64]) -> Result<Self> {
        let most = if palette.is_empty() { u32::BITS } else { u16::BITS };
        ensure!(
            bits <= most,
            "bits is {bits}; the most is {} with a palette and {} without",
            u16::BITS,
            u32::BITS
        );
        let per_word = u64::BITS.checked_div(bits).unwrap_or(0) as usize;
        let needed = if bits == 0 { 0 } else { CELLS.div_ceil(per_word) };
        ensure!(
            words.len() == needed,
            "word_count is {}; entries of {bits} bits fill {needed} words",
            words.len()
        );

        let entry = move |word: u64, place: usize| (word >> (place as u32 * bits) & ((1 << bits) - 1)) as u32;
        if palette.is_empty() {
            ensure!(bits > 0, "palette is empty and bits is 0, so no block is named");
            return Self::from_ids(
                words.iter().flat_map(|&word| (0..per_word).map(move |place| entry(word, place))),
            );
        }
        let mut indices = [0; CELLS];
        for (run, &word) in indices.chunks_mut(per_word.max(1)).zip(words) {
            run.iter_mut().enumerate().for_each(|(place, index)| *index = entry(word, place) as u16);
        }
        Self { palette: memory::collect(palette.iter().copied())?, indices }.checked("words")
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

    fn checked(self, name: &str) -> Result<Self> {
        let count = self.palette.len();
        ensure!(count <= CELLS, OverLimit, "palette has {count} blocks; a section has {CELLS} cells");
        // Two passes, because the first, which does not stop early, compiles to vector code.
        let greatest = self.indices.iter().copied().fold(0, u16::max);
        if usize::from(greatest) >= count {
            let cell = self.indices.iter().position(|&index| usize::from(index) >= count).unwrap_or(0);
            let index = self.indices[cell];
            return Err(error!(
                InvalidArgument,
                "{name} gives cell {cell} index {index}, outside the palette of {count}"
            ));
        }
        Ok(self)
    }
}
