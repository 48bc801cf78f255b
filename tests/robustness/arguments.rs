//! Arguments for the fuzzer: sensible ones, each spoiled now and then, in memory that shows every stray write.

use std::any::type_name;
use std::fmt::Debug;
use std::ops::Range;

use super::play::Play;
use super::*;

const WORDS: usize = 12_000;
pub const UNTOUCHED: u64 = 0xa5a5_a5a5_a5a5_a5a5;

const NUMBERS: [f64; 22] = [
    0.0,
    -0.0,
    -1.0,
    1.0,
    0.5,
    90.0,
    180.0,
    1e-320,
    1e-300,
    1e-160,
    1e-7,
    1e6,
    -1e6,
    3e7,
    1e9,
    1e13,
    -1e13,
    1.1e13,
    1e300,
    f64::INFINITY,
    f64::NEG_INFINITY,
    f64::NAN,
];
const INTEGERS: [u32; 16] = [
    0,
    1,
    2,
    3,
    4,
    7,
    8,
    16,
    255,
    4096,
    62_500_000,
    1_000_000_000,
    -1_000_000_000i32 as u32,
    0x7fff_ffff,
    0x8000_0000,
    u32::MAX,
];

/// What earlier calls made. Some of the ids have died since.
#[derive(Clone, Default)]
pub struct Known {
    pub shapes: Vec<AimcastShape>,
    pub entities: Vec<AimcastEntity>,
}

/// The arguments of one call. Making them allocates nothing, and the same seed makes the same ones.
pub struct Arguments {
    pub rng: Rng,
    pub known: Known,
    /// The frame that the call belongs to, during a stretch of play.
    pub play: Option<Play>,
    /// Whether any argument has been spoiled.
    pub has_spoiled: bool,
    world: AimcastWorld,
    /// The chance that each argument is spoiled.
    spoil: f64,
    memory: Vec<u64>,
    /// What `memory` held before the call.
    before: Vec<u64>,
    used: usize,
    /// The Rust type and the place of each input.
    inputs: Vec<(&'static str, Range<usize>)>,
    outputs: Vec<Output>,
}

/// Memory that the call may write.
struct Output {
    type_name: &'static str,
    words: Range<usize>,
    /// Prints those words as the output's type.
    describe: fn(&[u64]) -> String,
}

impl Output {
    fn of<T: Debug>(words: Range<usize>) -> Self {
        // SAFETY: every type of the ABI is valid whatever its bits.
        let describe = |words: &[u64]| format!("{:?}", unsafe { words.align_to::<T>() }.1);
        Self { type_name: type_name::<T>(), words, describe }
    }
}

impl Arguments {
    pub fn new() -> Self {
        let (memory, outputs) = (vec![UNTOUCHED; WORDS], Vec::with_capacity(8));
        Self {
            rng: Rng::new(0),
            known: Known::default(),
            play: None,
            has_spoiled: false,
            world: 0,
            spoil: 0.0,
            before: memory.clone(),
            memory,
            used: 0,
            inputs: Vec::with_capacity(16),
            outputs,
        }
    }

    pub fn reset(&mut self, seed: u64, world: AimcastWorld) {
        (self.rng, self.world) = (Rng::new(seed), world);
        // A call with 60 numbers needs the lowest chance to have only one of them spoiled.
        let spoil = self.rng.pick(&[0.0, 0.0, 0.0, 0.0, 0.02, 0.02, 0.05, 0.3, 0.6]);
        self.spoil = if self.play.is_some() && self.rng.chance(0.8) { 0.0 } else { spoil };
        self.has_spoiled = false;
        self.inputs.clear();
        let used = std::mem::take(&mut self.used);
        self.memory[..used].fill(UNTOUCHED);
        self.before[..used].fill(UNTOUCHED);
        self.outputs.clear();
    }

    pub fn is_untouched(&self) -> bool {
        self.memory[..self.used] == self.before[..self.used]
    }

    pub fn only_outputs_changed(&self) -> bool {
        (0..self.used).all(|word| {
            self.memory[word] == self.before[word]
                || self.outputs.iter().any(|output| output.words.contains(&word))
        })
    }

    pub fn output_words(&self) -> Vec<u64> {
        self.outputs.iter().flat_map(|output| &self.memory[output.words.clone()]).copied().collect()
    }

    /// Prints the outputs that differ from `others`, which an equal call's `output_words` gave, beside those.
    pub fn differences(&self, mut others: &[u64]) -> String {
        let pairs = self.outputs.iter().filter_map(|Output { words, describe, .. }| {
            let (ours, theirs) = (&self.memory[words.clone()], others.split_off(..words.len())?);
            (ours != theirs).then(|| format!("\n{}\n{}", describe(theirs), describe(ours)))
        });
        pairs.collect()
    }

    /// The name of each buffer's struct, whether it is an output, and its bytes.
    pub fn buffers(&self) -> impl Iterator<Item = (&str, bool, &[u8])> {
        let inputs = self.inputs.iter().map(|(name, words)| (name, false, words));
        let outputs = self.outputs.iter().map(|output| (&output.type_name, true, &output.words));
        inputs.chain(outputs).map(|(name, is_output, words)| {
            let element = name.split(';').next().unwrap().rsplit(':').next().unwrap();
            // SAFETY: any word is eight valid bytes.
            (element, is_output, unsafe { self.memory[words.clone()].align_to::<u8>() }.1)
        })
    }

    /// The first output to which the call added a NaN, as text.
    pub fn output_with_nan(&self) -> Option<String> {
        self.outputs.iter().find_map(|Output { words, describe, .. }| {
            let (before, after) = (&self.before[words.clone()], &self.memory[words.clone()]);
            // The bits only raise suspicion, since an id can have a NaN's. Printing tells which fields are doubles.
            before.iter().zip(after).find(|&(old, &new)| *old != new && f64::from_bits(new).is_nan())?;
            let text = describe(after);
            (text.matches("NaN").count() > describe(before).matches("NaN").count()).then_some(text)
        })
    }

    fn is_spoiled(&mut self, rarity: f64) -> bool {
        let is_spoiled = self.rng.chance(self.spoil * rarity);
        self.has_spoiled |= is_spoiled;
        is_spoiled
    }

    /// What `make` gives. It is the same throughout a stretch of play, so a spoiled value lasts for many frames too.
    pub fn steady<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> T {
        let Some(play) = self.play else { return make(self) };
        let mut rng = Rng::new(play.seed ^ size_of::<T>() as u64);
        let spoil = rng.pick(&[0.0, 0.0, 0.05]);
        let outer = (std::mem::replace(&mut self.rng, rng), std::mem::replace(&mut self.spoil, spoil));
        let value = make(self);
        (self.rng, self.spoil) = outer;
        value
    }

    fn or_spoiled<T: Copy>(&mut self, value: T, rarity: f64, spoiled: &[T]) -> T {
        if self.is_spoiled(rarity) { self.rng.pick(spoiled) } else { value }
    }

    pub fn world(&mut self) -> AimcastWorld {
        self.or_spoiled(self.world, 0.1, &[0, 1, u64::MAX, self.world ^ 1 << 54])
    }

    /// The handle, never spoiled.
    pub fn good_world(&self) -> AimcastWorld {
        self.world
    }

    /// A number from `low` to `high`, which is often one of the two.
    pub fn number(&mut self, low: f64, high: f64) -> f64 {
        let value =
            if self.rng.chance(0.15) { self.rng.pick(&[low, high]) } else { self.rng.range(low, high) };
        self.or_spoiled(value, 1.0, &NUMBERS)
    }

    /// As `number`, for a limit that may also be infinite.
    pub fn limit(&mut self, low: f64, high: f64) -> f64 {
        if self.rng.chance(0.2) { f64::INFINITY } else { self.number(low, high) }
    }

    /// `usual` with this probability, and otherwise what `make` gives.
    pub fn mostly<T>(&mut self, probability: f64, usual: T, make: impl FnOnce(&mut Self) -> T) -> T {
        if self.rng.chance(probability) { usual } else { make(self) }
    }

    /// `pointer`, or now and then null, for an argument that allows it.
    pub fn optional<T>(&mut self, pointer: *mut T) -> *mut T {
        self.mostly(0.95, pointer, |_| std::ptr::null_mut())
    }

    pub fn integer(&mut self, below: usize) -> u32 {
        let value = self.rng.below(below) as u32;
        self.or_spoiled(value, 1.0, &INTEGERS)
    }

    /// The length of an array, or one that the library can tell is wrong.
    pub fn count(&mut self, count: usize) -> usize {
        self.or_spoiled(count, 0.3, &[0, count.min(1), (1 << 26) + 1, usize::MAX])
    }

    /// The size of a struct, or one that no version has.
    pub fn size<T>(&mut self) -> usize {
        self.or_spoiled(
            size_of::<T>(),
            0.3,
            &[0, 1, size_of::<T>() - 4, size_of::<T>() + 1, 1 << 20, usize::MAX],
        )
    }

    pub fn shape(&mut self) -> AimcastShape {
        let place = self.rng.below(self.known.shapes.len().max(1));
        self.known.shapes.get(place).copied().unwrap_or(0)
    }

    /// In play, the entity that the player looks at.
    pub fn target(&mut self) -> AimcastEntity {
        if let Some(play) = self.play { play.entity } else { self.entity() }
    }

    pub fn entity(&mut self) -> AimcastEntity {
        let place = self.rng.below(self.known.entities.len().max(1));
        let id = self.known.entities.get(place).copied().unwrap_or(0);
        self.or_spoiled(id, 0.3, &[0, 1, id + 1, id ^ 1 << 24, u64::MAX])
    }

    /// Copies `items` in, with an untouched word after them.
    fn place<T: Copy>(&mut self, items: &[T]) -> Range<usize> {
        let words = self.used..self.used + size_of_val(items).div_ceil(8);
        self.used = words.end + 1;
        unsafe { self.memory[words.clone()].as_mut_ptr().cast::<T>().copy_from(items.as_ptr(), items.len()) };
        words
    }

    fn pointer<T>(&mut self, words: Range<usize>) -> *mut T {
        self.before[words.clone()].copy_from_slice(&self.memory[words.clone()]);
        let pointer = unsafe { self.memory.as_mut_ptr().add(words.start).cast() };
        self.or_spoiled(pointer, 0.1, &[std::ptr::null_mut()])
    }

    /// Spoils any of the words of some items, but for those at `pointers`. Returns whether the call has anything spoiled.
    fn spoil_words<T>(&mut self, words: Range<usize>, pointers: Range<usize>) {
        while !words.is_empty() && self.is_spoiled(1.5) {
            let place = self.rng.below(words.len());
            let (old, integer) = (self.memory[words.start + place], u64::from(self.rng.pick(&INTEGERS)));
            let number = self.rng.pick(&NUMBERS).to_bits();
            let new = self.rng.pick(&[
                number,
                number,
                number,
                old >> 32 << 32 | integer,
                old & 0xffff_ffff | integer << 32,
            ]);
            if !pointers.contains(&(place * 8 % size_of::<T>())) {
                self.memory[words.start + place] = new;
            }
        }
    }

    /// An input in which any word may be spoiled, but for those at `pointers`, in bytes within each item.
    pub fn array_with<T: Copy>(&mut self, items: &[T], pointers: Range<usize>) -> *mut T {
        let words = self.place(items);
        self.inputs.push((type_name::<T>(), words.clone()));
        self.spoil_words::<T>(words.clone(), pointers);
        self.pointer(words)
    }

    pub fn array<T: Copy>(&mut self, items: &[T]) -> *mut T {
        self.array_with(items, 0..0)
    }

    /// An input that `make` gives.
    pub fn one<T: Copy>(&mut self, make: impl FnOnce(&mut Self) -> T) -> *mut T {
        let value = make(self);
        self.array(&[value])
    }

    /// An input that the call may change.
    pub fn state<T: Copy + Debug>(&mut self, value: &T) -> *mut T {
        let words = self.place(std::slice::from_ref(value));
        self.spoil_words::<T>(words.clone(), 0..0);
        self.outputs.push(Output::of::<T>(words.clone()));
        self.pointer(words)
    }

    /// Room for `count` results.
    pub fn out<T: Debug>(&mut self, count: usize) -> *mut T {
        let words = self.used..self.used + (size_of::<T>() * count).div_ceil(8);
        self.used = words.end + 1;
        self.outputs.push(Output::of::<T>(words.clone()));
        self.pointer(words)
    }
}
