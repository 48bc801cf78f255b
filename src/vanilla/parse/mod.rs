//! The syntax of a block state, in the forms that the game and its tools write.
//!
//! | Form | Written by |
//! |---|---|
//! | `minecraft:chest[facing=east]{Items:[]}` | commands, schematics and editors |
//! | `/setblock 1 2 3 minecraft:chest[facing=east]` | F3+I, and functions |
//! | `Block{minecraft:chest}[facing=east]` | the game's `toString`, and so its logs |
//! | `Reference{ResourceKey[...]=Block{minecraft:chest}}` | the `toString` of a registry's entry |
//! | `CraftBlockData{minecraft:chest[facing=east]}` | Bukkit's `toString` |
//! | `minecraft:chest{properties={facing=east}, nbt=null}` | Minestom's `toString` |
//! | `{Name:"minecraft:chest",Properties:{facing:"east"}}` | saves and data packs, as SNBT or JSON |
//! | `minecraft:chest{facing:east}` | structures as SNBT |
//! | `minecraft:chest#facing=east`, `chest:facing=east` | model locations, and shader packs |
//! | the name, then a line for each `facing: east` | the debug screen |

mod clean;
mod scan;

pub use clean::clean;
pub use scan::Entries;

use super::word::Quoted;
use crate::base::error::Result;
use scan::{group, strip_prefix, unquote};

/// How many forms may be nested, as a compound in a falling block's data is. It bounds the recursion.
const MAX_DEPTH: usize = 4;

const NAME_KEYS: [&str; 3] = ["name", "block", "id"];
const PROPERTY_KEYS: [&str; 2] = ["properties", "states"];
/// Keys under which an entity or a block entity holds a whole state.
const STATE_KEYS: [&str; 3] = ["blockstate", "block_state", "carriedblockstate"];
/// Keys that tools put beside a state's name, and that do not affect its shapes.
const IGNORED_KEYS: [&str; 3] = ["version", "nbt", "default"];

/// The parts of a state as they were typed, not yet looked up.
pub struct Syntax<'a> {
    /// Without the namespace.
    pub name: &'a str,
    pub entries: Entries<'a>,
    /// Whether `entries` stood in braces right after the name, where they may be block-entity data instead.
    pub may_be_data: bool,
}

impl<'a> Syntax<'a> {
    /// Parses text that has been through [`clean`].
    pub fn parse(text: &'a str) -> Result<Self> {
        Self::nested(without_command(text.trim()), 0)
    }

    fn nested(text: &'a str, depth: usize) -> Result<Self> {
        ensure!(depth < MAX_DEPTH, "the state is nested more than {MAX_DEPTH} deep");
        if let Some((compound, rest)) = group(text, '{')? {
            expect_end(rest, '}')?;
            return Self::compound(Entries::new(compound), depth);
        }
        for class in ["Block", "CraftBlockData"] {
            if let Some((inner, rest)) = group(strip_prefix(text, class).unwrap_or_default(), '{')? {
                let state = Self::nested(inner.trim(), depth + 1)?;
                return state.with(Self::with_suffix("", rest, '}')?.entries);
            }
        }
        if let Some((entry, rest)) = group(strip_prefix(text, "Reference").unwrap_or_default(), '{')?
            && let Some((_, block)) = entry.split_once("]=")
        {
            expect_end(rest, '}')?;
            return Self::nested(block.trim(), depth + 1);
        }
        ensure!(!text.starts_with('#'), "{} is a tag, which stands for many blocks; name one", Quoted(text));

        let (id, rest) = text.split_at(text.find(['[', '{', '=']).unwrap_or(text.len()));
        if rest.starts_with('=') {
            // With no brackets, the first property is the last word before the `=`.
            let id = id.trim_end().trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            let entries = Entries::separated_by(text[id.len()..].trim_end_matches(')'), b",;:");
            let id = id.trim_end_matches(|c: char| c.is_whitespace() || "#:|(,;".contains(c));
            return Ok(Self { name: name_of(id)?, entries, may_be_data: false });
        }
        if let Some((id, lines)) = text.split_once('\n').filter(|_| rest.is_empty()) {
            // The debug screen lists the block's tags after its properties.
            let entries = Entries::separated_by(lines.split('#').next().unwrap_or_default(), b"\n");
            return Ok(Self { name: name_of(id)?, entries, may_be_data: false });
        }
        Self::with_suffix(name_of(id)?, rest, '}')
    }

    /// Parses what follows a name: `[properties]`, `{data}`, both or neither. `last` is the character before it.
    fn with_suffix(name: &'a str, suffix: &'a str, last: char) -> Result<Self> {
        let list = group(suffix, '[')?;
        let (rest, last) = list.map_or((suffix, last), |(_, rest)| (rest, ']'));
        let data = group(rest, '{')?;
        data.map_or_else(|| expect_end(rest, last), |(_, rest)| expect_end(rest, '}'))?;
        if let Some((list, _)) = list {
            return Ok(Self { name, entries: Entries::new(list), may_be_data: false });
        }
        let data = Entries::new(data.map_or("", |(data, _)| data));
        Ok(match properties_in(data)? {
            Some(entries) => Self { name, entries, may_be_data: false },
            None => Self { name, entries: data, may_be_data: true },
        })
    }

    /// Parses the inside of an SNBT compound or a JSON object.
    fn compound(compound: Entries<'a>, depth: usize) -> Result<Self> {
        if let Some(state) = compound.get(&STATE_KEYS) {
            return Self::nested(state, depth + 1);
        }
        let name = NAME_KEYS.into_iter().find_map(|key| compound.get(&[key]));
        let name =
            name.ok_or_else(|| error!(InvalidArgument, "the compound has no \"Name\" for the block"))?;
        let properties = properties_in(compound)?;
        for entry in compound.iter() {
            let (key, _) = entry?;
            let mut known = NAME_KEYS.iter().chain(&PROPERTY_KEYS).chain(&IGNORED_KEYS);
            // With no properties in their place, an unknown key may be them, misspelt or misplaced.
            ensure!(
                properties.is_some() || known.any(|known| key.eq_ignore_ascii_case(known)),
                "the compound has the key {}; a state has \"Name\" and \"Properties\"",
                Quoted(key)
            );
        }
        Self::nested(name, depth + 1)?.with(properties.unwrap_or(Entries::new("")))
    }

    /// Adds the properties that an outer form gives.
    fn with(self, entries: Entries<'a>) -> Result<Self> {
        if entries.is_empty() {
            return Ok(self);
        }
        ensure!(self.entries.is_empty(), "the properties are given in two places");
        Ok(Self { entries, may_be_data: false, ..self })
    }
}

/// The entries under a compound's `Properties` key, if it has one.
fn properties_in(compound: Entries<'_>) -> Result<Option<Entries<'_>>> {
    let Some(value) = compound.get(&PROPERTY_KEYS) else { return Ok(None) };
    let is_null = ["null", "none"].iter().any(|null| value.eq_ignore_ascii_case(null));
    let text = match group(value, '{')?.or(group(value, '[')?) {
        Some((inner, rest)) => expect_end(rest, '}').map(|()| inner)?,
        None if is_null => "",
        None => value,
    };
    Ok(Some(Entries::new(text)))
}

fn expect_end(rest: &str, last: char) -> Result<()> {
    ensure!(
        !rest.starts_with([',', ';']),
        "more than one block is given; {} follows the first",
        Quoted(rest)
    );
    ensure!(rest.is_empty(), "unexpected {} after the closing \"{last}\"", Quoted(rest));
    Ok(())
}

/// The state in a `setblock` or `fill` command. Any other text is returned whole.
fn without_command(text: &str) -> &str {
    const MODES: [&str; 6] = ["replace", "keep", "destroy", "strict", "hollow", "outline"];
    let after_word = |text| str::split_once(text, char::is_whitespace).map(|(_, rest)| rest.trim_start());
    let state = [("setblock ", 3), ("fill ", 6)].into_iter().find_map(|(command, coordinates)| {
        let arguments = strip_prefix(text.trim_start_matches('/'), command)?.trim_start();
        (0..coordinates).try_fold(arguments, |rest, _| after_word(rest))
    });
    let Some(state) = state else { return text };
    match state.rsplit_once(char::is_whitespace) {
        Some((state, last)) if MODES.iter().any(|mode| last.eq_ignore_ascii_case(mode)) => state.trim_end(),
        _ => state,
    }
}

/// The name in an id such as `minecraft:stone`, or in a translation key such as `block.minecraft.stone`.
fn name_of(id: &str) -> Result<&str> {
    let id = unquote(id);
    ensure!(!id.contains([',', ';', '%']), "{} is a list or a pattern; name one block", Quoted(id));
    let is_number = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    ensure!(
        !id.split(':').all(|part| is_number(part.trim())),
        "{} is a numeric id, which differs between versions; give the block's name",
        Quoted(id)
    );
    ensure!(
        !id.rsplit_once([':', ' ']).is_some_and(|(_, last)| is_number(last)),
        "{} ends in a data value, which only versions before 1.13 have; give the name and its properties",
        Quoted(id)
    );
    let (namespace, name) =
        id.split_once(':').unwrap_or(("", strip_prefix(id, "block.minecraft.").unwrap_or(id)));
    let (namespace, name) = (namespace.trim(), name.trim());
    ensure!(
        namespace.is_empty() || namespace.eq_ignore_ascii_case("minecraft"),
        "the namespace {} is not \"minecraft\"",
        Quoted(namespace)
    );
    ensure!(!name.contains(':'), "{} has more than one namespace", Quoted(id));
    ensure!(!name.is_empty(), "the block's name is missing");
    Ok(name)
}
