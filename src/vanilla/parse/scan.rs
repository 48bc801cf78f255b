//! Splits nested text. SNBT, JSON, a command's brackets and Java's `toString` share enough syntax for one scanner.

use crate::base::error::Result;
use crate::vanilla::word::Quoted;

/// `text` without `prefix`, in any case.
pub fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    text.split_at_checked(prefix.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(prefix))
        .map(|(_, rest)| rest)
}

/// `text` without the spaces and the pair of quotes around it, if it has them.
pub fn unquote(text: &str) -> &str {
    const QUOTES: [(char, char); 5] = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”'), ('‘', '’')];
    let text = text.trim();
    let inner = QUOTES.into_iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.map_or(text, str::trim)
}

/// The position of the first of `wanted` that is outside all strings, brackets and braces.
fn find_outside(text: &str, wanted: &[u8]) -> Option<usize> {
    let (mut depth, mut quote, mut is_escaped) = (0usize, None, false);
    text.bytes().position(|byte| {
        match (quote, byte) {
            (Some(_), _) if is_escaped => is_escaped = false,
            (Some(_), b'\\') => is_escaped = true,
            (Some(open), _) => quote = quote.filter(|_| byte != open),
            _ if depth == 0 && wanted.contains(&byte) => return true,
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'[' | b'{') => depth += 1,
            (None, b']' | b'}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        false
    })
}

/// If `text` starts with `open`, which is `[` or `{`: what is inside that group, and what follows it.
pub fn group(text: &str, open: char) -> Result<Option<(&str, &str)>> {
    let Some(text) = text.trim_start().strip_prefix(open) else { return Ok(None) };
    let close = if open == '[' { b']' } else { b'}' };
    let end = find_outside(text, &[close]).ok_or_else(|| {
        let cause = if text.contains(['"', '\'']) { ", or a quote before it is not closed" } else { "" };
        error!(InvalidArgument, "the closing \"{}\" is missing{cause}", char::from(close))
    })?;
    Ok(Some((&text[..end], text[end + 1..].trim())))
}

/// Keys and values, as `a=1, b=2`, `a:1, b:2` or `"a": "1", "b": "2"`.
#[derive(Clone, Copy)]
pub struct Entries<'a> {
    text: &'a str,
    separators: &'static [u8],
}

impl<'a> Entries<'a> {
    pub fn new(text: &'a str) -> Self {
        Self::separated_by(text, b",;")
    }

    pub fn separated_by(text: &'a str, separators: &'static [u8]) -> Self {
        Self { text: text.trim(), separators }
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    /// Each key with its value, both unquoted. As in the game's commands, a separator may follow the last.
    pub fn iter(self) -> impl Iterator<Item = Result<(&'a str, &'a str)>> {
        let mut rest = self.text;
        std::iter::from_fn(move || {
            if rest.is_empty() {
                return None;
            }
            let end = find_outside(rest, self.separators).unwrap_or(rest.len());
            let item = rest[..end].trim();
            rest = rest.get(end + 1..).unwrap_or_default().trim_start();
            let entry = find_outside(item, b"=:").map(|at| (unquote(&item[..at]), unquote(&item[at + 1..])));
            Some(
                entry.ok_or_else(|| error!(InvalidArgument, "expected property=value, not {}", Quoted(item))),
            )
        })
    }

    /// The value of the first key that is among `keys`, in any case. It reads no further than a malformed entry.
    pub fn get(self, keys: &[&str]) -> Option<&'a str> {
        let is_wanted = |key: &str| keys.iter().any(|wanted| key.eq_ignore_ascii_case(wanted));
        self.iter().map_while(Result::ok).find(|(key, _)| is_wanted(key)).map(|(_, value)| value)
    }
}
