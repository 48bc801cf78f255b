//! One state of a block: a value for each of its properties.

use super::parse::{Lowercase, Quoted};
use super::property::{Joined, Property, Value};
use super::solid::side_name;
use crate::base::error::Result;
use crate::blocks::Face;

/// The most properties that a block has.
const MAX_PROPERTIES: usize = 7;

pub struct State<'a> {
    pub name: &'a str,
    properties: &'static [Property],
    /// In the order of `properties`; `None` where the default stands.
    given: [Option<Value>; MAX_PROPERTIES],
}

impl<'a> State<'a> {
    /// Checks each typed property and value against the block's `properties`.
    pub fn new<'t>(
        name: &'a str,
        properties: &'static [Property],
        assignments: impl Iterator<Item = Result<(&'t str, &'t str)>>,
    ) -> Result<Self> {
        let mut state = Self { name, properties, given: [None; MAX_PROPERTIES] };
        for assignment in assignments {
            let (property, value) = assignment?;
            state.assign(property, value)?;
        }
        Ok(state)
    }

    fn assign(&mut self, property: &str, value: &str) -> Result<()> {
        let block = self.name;
        let index = self.index_of(Lowercase::new(property).as_str()).ok_or_else(|| {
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
