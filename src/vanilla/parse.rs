//! The syntax of a block state: `namespace:name[property=value, ...]`.

use std::fmt;

use crate::base::error::{Result, longest_prefix};

/// Bytes in the longest word that is looked up or quoted. The game's longest name has 35.
const MAX_WORD: usize = 48;

/// The parts of a state as they were typed, not yet looked up.
pub struct Syntax<'a> {
    pub name: &'a str,
    /// What stands between the brackets.
    list: &'a str,
}

impl<'a> Syntax<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let (id, list) = match text.split_once('[') {
            Some((id, rest)) => (id, before_closing_bracket(rest)?),
            None => (text, ""),
        };
        let (namespace, name) = id.split_once(':').unwrap_or(("minecraft", id));
        let (namespace, name) = (namespace.trim(), name.trim());
        ensure!(
            namespace.eq_ignore_ascii_case("minecraft"),
            "the namespace {} is not \"minecraft\"",
            Quoted(namespace)
        );
        ensure!(!name.is_empty(), "the block's name is missing");
        Ok(Self { name, list })
    }

    /// Each property with its value. As in the game's commands, a comma may follow the last.
    pub fn assignments(&self) -> impl Iterator<Item = Result<(&'a str, &'a str)>> {
        self.list.trim().split_terminator(',').map(|item| {
            let (property, value) = item.split_once('=').ok_or_else(|| {
                error!(InvalidArgument, "expected property=value, not {}", Quoted(item.trim()))
            })?;
            Ok((property.trim(), value.trim()))
        })
    }
}

fn before_closing_bracket(text: &str) -> Result<&str> {
    let (list, rest) =
        text.split_once(']').ok_or_else(|| error!(InvalidArgument, "the closing \"]\" is missing"))?;
    ensure!(rest.trim().is_empty(), "unexpected {} after the closing \"]\"", Quoted(rest.trim()));
    Ok(list)
}

/// A typed word as the game spells it: in lower case, with an underscore for each gap.
pub struct Lowercase {
    bytes: [u8; MAX_WORD],
    len: usize,
}

impl Lowercase {
    /// A word that is too long is cut, and is then still longer than any that the catalog knows.
    pub fn new(typed: &str) -> Self {
        let joined = typed.split_whitespace().flat_map(|word| b"_".iter().chain(word.as_bytes())).skip(1);
        let mut word = Self { bytes: [0; MAX_WORD], len: 0 };
        for (slot, byte) in word.bytes.iter_mut().zip(joined) {
            *slot = byte.to_ascii_lowercase();
            word.len += 1;
        }
        word
    }

    /// Empty, which names nothing, if the cut split a character.
    pub fn as_str(&self) -> &str {
        std::str::from_utf8(&self.bytes[..self.len]).unwrap_or_default()
    }
}

/// Typed text in a message: quoted, escaped, and short enough to leave room for the cause.
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = longest_prefix(self.0, MAX_WORD);
        write!(f, "{shown:?}{}", if shown.len() < self.0.len() { "..." } else { "" })
    }
}
