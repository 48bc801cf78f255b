//! Properties of blocks: their values and defaults, and those that many families share.

use std::fmt;

#[derive(Clone, Copy)]
pub struct Property {
    pub name: &'static str,
    pub values: Values,
}

#[derive(Clone, Copy)]
pub enum Values {
    /// Separated by spaces. The first is the default.
    Words(&'static str),
    Numbers {
        min: u8,
        max: u8,
        default: u8,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Word(&'static str),
    Number(u8),
}

/// A property whose value is one of `words`, and by default the first.
pub const fn choice(name: &'static str, words: &'static str) -> Property {
    Property { name, values: Values::Words(words) }
}

/// A property that is false by default.
pub const fn flag(name: &'static str) -> Property {
    choice(name, "false true")
}

/// A property that is true by default.
pub const fn flag_on(name: &'static str) -> Property {
    choice(name, "true false")
}

/// A number that is `min` by default.
pub const fn number(name: &'static str, min: u8, max: u8) -> Property {
    Property { name, values: Values::Numbers { min, max, default: min } }
}

/// A number that is `max` by default.
pub const fn number_at_max(name: &'static str, min: u8, max: u8) -> Property {
    Property { name, values: Values::Numbers { min, max, default: max } }
}

pub const fn age(max: u8) -> Property {
    number("age", 0, max)
}

pub const AXIS: Property = choice("axis", "y x z");
pub const FACING: Property = choice("facing", "north south west east");
pub const FACING_ANY: Property = choice("facing", "north south west east down up");
pub const FACING_UP: Property = choice("facing", "up down north south west east");
/// What a lever, a button or a grindstone is fixed to.
pub const FACE: Property = choice("face", "wall floor ceiling");
pub const ROTATION: Property = number("rotation", 0, 15);
/// Which cell of a block that is two high.
pub const TALL_HALF: Property = choice("half", "lower upper");
/// Which half of its cell a stair or a trapdoor lies in.
pub const HALF: Property = choice("half", "bottom top");

pub const DOWN: Property = flag("down");
pub const UP: Property = flag("up");
pub const NORTH: Property = flag("north");
pub const SOUTH: Property = flag("south");
pub const WEST: Property = flag("west");
pub const EAST: Property = flag("east");

pub const LIT: Property = flag("lit");
pub const OPEN: Property = flag("open");
pub const POWER: Property = number("power", 0, 15);
pub const POWERED: Property = flag("powered");
pub const WATERLOGGED: Property = flag("waterlogged");

/// How high a wall, or moss, stands on one side.
pub const fn side_height(side: &'static str) -> Property {
    choice(side, "none low tall")
}

impl Values {
    pub fn default(self) -> Value {
        match self {
            Self::Words(words) => Value::Word(words.split_once(' ').map_or(words, |(first, _)| first)),
            Self::Numbers { default, .. } => Value::Number(default),
        }
    }

    /// The value that `text` spells, if it is one of these. As in NBT, a number may have a type's suffix, and
    /// 1 and 0 are true and false.
    pub fn find(self, text: &str) -> Option<Value> {
        let number = text.strip_suffix(['b', 's', 'l']).unwrap_or(text).parse::<u8>().ok();
        match self {
            Self::Words(words) => {
                let text = number.and_then(|bit| ["false", "true"].get(usize::from(bit))).unwrap_or(&text);
                words.split(' ').find(|word| word == text).map(Value::Word)
            }
            Self::Numbers { min, max, .. } => {
                number.filter(|number| (min..=max).contains(number)).map(Value::Number)
            }
        }
    }
}

impl fmt::Display for Values {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => Joined(words.split(' '), "|").fmt(f),
            Self::Numbers { min, max, .. } => write!(f, "{min} to {max}"),
        }
    }
}

/// Words in a message, and what goes between them. A list that would not fit ends in an ellipsis.
pub struct Joined<I>(pub I, pub &'static str);

impl<I: Iterator<Item = &'static str> + Clone> fmt::Display for Joined<I> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_BYTES: usize = 180;
        let (mut words, separator) = (self.0.clone(), self.1);
        let first = words.next().unwrap_or("none");
        f.write_str(first)?;
        let mut bytes = first.len();
        for word in words {
            bytes += separator.len() + word.len();
            if bytes > MAX_BYTES {
                return write!(f, "{separator}...");
            }
            write!(f, "{separator}{word}")?;
        }
        Ok(())
    }
}
