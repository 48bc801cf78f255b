//! Single words of a block state: as they are looked up, and as messages quote them.

use std::fmt;

use arrayvec::ArrayString;

use crate::base::error::longest_prefix;

/// Bytes in the longest word that is looked up or quoted. The game's longest name has 35.
const MAX_WORD: usize = 48;

/// A typed word as the game spells it: in lower case, with an underscore for each gap or hyphen.
pub struct Lowercase(ArrayString<MAX_WORD>);

impl Lowercase {
    /// A word that is too long is cut, and is then still longer than any that the catalog knows.
    pub fn new(typed: &str) -> Self {
        let joined = typed.split_whitespace().flat_map(|word| "_".chars().chain(word.chars())).skip(1);
        let mut word = ArrayString::new();
        let mut letters = joined.map(|letter| if letter == '-' { '_' } else { letter.to_ascii_lowercase() });
        // The only failure is a full buffer.
        let _ = letters.try_for_each(|letter| word.try_push(letter));
        Self(word)
    }

    pub fn as_str(&self) -> &str {
        &self.0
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
