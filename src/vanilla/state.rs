//! One state of a block: a value for each of its properties.

use super::property::{Joined, Property, Value};
use super::solid::side_name;
use super::word::{Lowercase, Quoted};
use crate::base::error::Result;
use crate::blocks::Face;

/// The most properties that a block has.
const MAX_PROPERTIES: usize = 7;

pub struct State<'a> {
    pub name: &'a str,
    properties: &'static [Property],
    /// In the order of `properties`; `None` where the default applies.
    given: [Option<Value>; MAX_PROPERTIES],
}

impl<'a> State<'a> {
    /// The block's default state.
    pub fn new(name: &'a str, properties: &'static [Property]) -> Self {
        Self { name, properties, given: [None; MAX_PROPERTIES] }
    }

    /// Sets a property, given as it was typed, or says what is wrong with it.
    pub fn assign(&mut self, property: &str, value: &str) -> Result<()> {
        let block = self.name;
        let key = Lowercase::new(property);
        ensure!(
            key.as_str() != "variant",
            "{block}'s \"variant\" is from before 1.13, when variants became blocks; give that block's name"
        );
        let index = self.index_of(key.as_str()).ok_or_else(|| {
            let known = Joined(self.properties.iter().map(|property| property.name), ", ");
            error!(InvalidArgument, "{block} has no property {}; it has {known}", Quoted(property))
        })?;
        let Property { name, values } = self.properties[index];
        ensure!(self.given[index].is_none(), "{block}'s {name} is given twice");
        self.given[index] = values.find(Lowercase::new(value).as_str());
        ensure!(
            self.given[index].is_some(),
            "{block}'s {name} cannot be {}; it takes {values}",
            Quoted(value)
        );
        Ok(())
    }

    fn index_of(&self, property: &str) -> Option<usize> {
        self.properties.iter().position(|known| known.name == property)
    }

    fn value(&self, property: &str) -> Option<Value> {
        let index = self.index_of(property)?;
        Some(self.given[index].unwrap_or_else(|| self.properties[index].values.default()))
    }

    /// Whether the block has this property, and it is true.
    pub fn is(&self, property: &str) -> bool {
        self.value(property) == Some(Value::Word("true"))
    }

    // Only a mistake in a rule reaches the panics below, and a test runs every rule on every state.

    pub fn word(&self, property: &str) -> &'static str {
        match self.value(property) {
            Some(Value::Word(word)) => word,
            _ => unreachable!("{} has no word for {property}", self.name),
        }
    }

    pub fn number(&self, property: &str) -> i32 {
        match self.value(property) {
            Some(Value::Number(number)) => number.into(),
            _ => unreachable!("{} has no number for {property}", self.name),
        }
    }

    pub fn facing(&self) -> Face {
        let facing = self.word("facing");
        Face::ALL.into_iter().find(|&side| side_name(side) == facing).expect("every facing names a side")
    }
}
