//! Removes what a file or a log adds to a state: a byte-order mark, colours, quotes, escapes and a list's separator.

use super::scan::{strip_prefix, unquote};
use crate::base::error::Result;

/// The byte-order mark, and the zero-width spaces, direction marks and soft hyphens that come with copied text.
fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}')
}

/// The ASCII form of the punctuation that a Chinese or Japanese keyboard types. Any other character is returned as it is.
fn narrowed(letter: char) -> char {
    match letter {
        '：' => ':',
        '，' => ',',
        '＝' => '=',
        '［' | '【' => '[',
        '］' | '】' => ']',
        _ => letter,
    }
}

/// The state alone.
pub fn clean(typed: &str) -> Result<String> {
    let is_padding = |letter: char| letter.is_whitespace() || is_invisible(letter);
    let outer =
        typed.trim_start_matches(is_padding).trim_end_matches(|c| is_padding(c) || c == ',' || c == ';');
    let mut rest = unquote(outer);
    let is_quoted = rest.len() < outer.len();
    // CSV doubles every quote within a quoted field, where JSON and Java put a backslash before it.
    let is_csv = is_quoted && outer.starts_with('"') && !rest.split("\"\"").any(|part| part.contains('"'));

    let mut text = String::new();
    text.try_reserve_exact(rest.len())?;
    while let Some(first) = rest.chars().next() {
        let after = &rest[first.len_utf8()..];
        if let Some(after) = after_colour(first, after) {
            rest = after;
            continue;
        }
        let escaped = match first {
            '\\' => unescape(after, is_quoted),
            '"' if is_csv => after.strip_prefix('"').map(|after| ('"', after)),
            _ => None,
        };
        let letter;
        (letter, rest) = escaped.unwrap_or((first, after));
        if !is_invisible(letter) {
            text.push(narrowed(letter));
        }
    }
    Ok(text)
}

/// If `first` starts a terminal's colour code or one of the game's, the text after that code.
fn after_colour(first: char, text: &str) -> Option<&str> {
    match first {
        '\u{1b}' => {
            let end = text.strip_prefix('[')?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            strip_prefix(end, "m")
        }
        '§' => text.strip_prefix(|code: char| code.is_ascii_alphanumeric()),
        _ => None,
    }
}

/// The character that a backslash before `text` stands for, and the text after it.
fn unescape(text: &str, is_quoted: bool) -> Option<(char, &str)> {
    // Gson escapes `=` by its code. A .properties file puts a backslash before `=` and `:`.
    let escapes = [("u003d", '='), ("=", '='), (":", ':')];
    let in_quotes = [("\"", '"'), ("'", '\''), ("\\", '\\')];
    let mut known = escapes.into_iter().chain(in_quotes.into_iter().filter(|_| is_quoted));
    known.find_map(|(code, letter)| Some((letter, strip_prefix(text, code)?)))
}
