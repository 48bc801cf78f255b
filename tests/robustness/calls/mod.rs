//! The calls that the fuzzer makes, with one file for each topic.

use std::mem::{offset_of, zeroed};

use super::arguments::Arguments as A;
use super::model::{Effect, Model};
use super::*;

/// Lists calls as `query function({argument}, ...);` or `change function({argument}, ...);`.
///
/// A query must not allocate. Every output that comes from `a.out` or `a.state` is checked for NaN and for stray
/// writes. A call may end with `=> effect`, which updates the model and can use any argument written `name = {value}`.
macro_rules! calls {
    (@is_query query) => { true };
    (@is_query change) => { false };
    ($a:ident, $model:ident; $($kind:ident $function:ident($($($name:ident =)? { $value:expr }),*) $(=> $effect:expr)?;)+) => {
        &[$(Call {
            name: stringify!($function),
            is_query: calls!(@is_query $kind),
            #[allow(unused_unsafe, unused_variables)]
            make: |$a, $model| {
                $($(let $name;)?)*
                let status = unsafe { $function($({ let value = $value; $($name = value;)? value }),*) };
                (status, [$($effect,)? Effect::None][0])
            },
        }),+]
    };
}

mod assist;
mod blocks;
mod camera;
mod entities;
mod lock_on;
mod queries;
mod rewind;
mod shapes;
mod steering;
mod values;
mod world;

use camera::{any_camera, optional_camera};
use lock_on::{any_player, any_sight};
use queries::{aiming_filter, any_filter};
use values::*;

pub struct Call {
    pub name: &'static str,
    pub is_query: bool,
    pub make: fn(&mut A, &Model) -> (AimcastStatus, Effect),
}

const TOPICS: &[&[Call]] = &[
    assist::CALLS,
    blocks::CALLS,
    camera::CALLS,
    entities::CALLS,
    lock_on::CALLS,
    queries::CALLS,
    rewind::CALLS,
    shapes::CALLS,
    steering::CALLS,
    world::CALLS,
];

pub fn all() -> impl Iterator<Item = &'static Call> {
    TOPICS.iter().copied().flatten()
}

/// The first call of that function.
pub fn named(name: &str) -> &'static Call {
    all().find(|call| call.name == name).unwrap_or_else(|| panic!("the fuzzer has no call of {name}"))
}
