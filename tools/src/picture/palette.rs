//! Chooses 255 colours for a picture, which makes its file about a third of the size.

use std::collections::{BTreeMap, HashMap};

use glam::DVec3;

/// One index is left over, for pixels that an animation's frame does not change.
pub const COLOURS: usize = 255;
/// How much the eye minds an error in red, green and blue.
const WEIGHTS: DVec3 = DVec3::new(1.0, 1.3, 0.8);
const REFINEMENTS: usize = 4;

/// A colour as bytes times [`WEIGHTS`], and how much it counts.
type Sample = (DVec3, f64);

pub struct Palette {
    colours: Vec<DVec3>,
    indices: HashMap<[u8; 3], u8>,
}

impl Palette {
    /// Splits the most varied group of colours until there are enough, then refines them by k-means.
    pub fn new(pixels: impl Iterator<Item = [u8; 3]>) -> Self {
        let mut counts = BTreeMap::new();
        pixels.for_each(|pixel| *counts.entry(pixel).or_insert(0.0) += 1.0);
        // Tempered, so that a small flower keeps its colour beside a large sky.
        let temper = |count: f64| count.sqrt() * count.sqrt().sqrt();
        let samples: Vec<Sample> =
            counts.iter().map(|(&pixel, &count)| (weigh(pixel), temper(count))).collect();

        let mut groups = vec![(spread(&samples), samples.clone())];
        while groups.len() < COLOURS {
            groups.sort_by(|a, b| a.0.max_element().total_cmp(&b.0.max_element()));
            let Some((widths, group)) = groups.pop_if(|(_, group)| group.len() > 1) else { break };
            let (axis, middle) = (widths.max_position(), mean(&group));
            let (low, high): (Vec<_>, _) = group.iter().partition(|(colour, _)| colour[axis] < middle[axis]);
            groups.extend([low, high].map(|half| (spread(&half), half)));
        }

        let colours = groups.iter().map(|(_, group)| mean(group)).collect();
        let mut palette = Self { colours, indices: HashMap::new() };
        for _ in 0..REFINEMENTS {
            let mut groups = vec![Vec::new(); palette.colours.len()];
            samples.iter().for_each(|&sample| groups[palette.nearest(sample.0)].push(sample));
            palette.colours =
                groups.iter().filter(|group| !group.is_empty()).map(|group| mean(group)).collect();
        }
        palette
    }

    fn nearest(&self, colour: DVec3) -> usize {
        let errors = self.colours.iter().map(|entry| entry.distance_squared(colour)).enumerate();
        errors.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    pub fn index(&mut self, pixel: [u8; 3]) -> u8 {
        self.indices.get(&pixel).copied().unwrap_or_else(|| {
            let index = self.nearest(weigh(pixel)) as u8;
            self.indices.insert(pixel, index);
            index
        })
    }

    /// Red, green and blue for each of 256 indices.
    pub fn bytes(&self) -> Vec<u8> {
        let parts = self.colours.iter().flat_map(|&colour| (colour / WEIGHTS).to_array());
        parts.map(|part| part.round() as u8).chain(std::iter::repeat(0)).take(3 * (COLOURS + 1)).collect()
    }
}

fn weigh(pixel: [u8; 3]) -> DVec3 {
    DVec3::from(pixel.map(f64::from)) * WEIGHTS
}

fn mean(group: &[Sample]) -> DVec3 {
    let total: f64 = group.iter().map(|(_, weight)| weight).sum();
    group.iter().map(|&(colour, weight)| colour * weight).sum::<DVec3>() / total
}

/// The squared error along each axis that one colour for the whole group would leave.
fn spread(group: &[Sample]) -> DVec3 {
    let middle = mean(group);
    group.iter().map(|&(colour, weight)| (colour - middle) * (colour - middle) * weight).sum()
}
