//! Measures how much of include/aimcast.json the fuzzer reaches, so that a test can name what it misses.
//!
//! Every field must take more than one value in calls that worked: an input's in calls with nothing spoiled, and an
//! output's in any. A field whose comment names a family of constants, such as `AIMCAST_RIG_*`, must take each of them.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::arguments::{Arguments, UNTOUCHED};

pub fn api() -> Value {
    serde_json::from_str(include_str!("../../include/aimcast.json")).unwrap()
}

pub fn list<'a>(item: &'a Value, key: &str) -> impl Iterator<Item = &'a Value> + use<'a> {
    item[key].as_array().unwrap().iter()
}

pub fn text<'a>(item: &'a Value, key: &str) -> &'a str {
    item[key].as_str().unwrap_or_default()
}

struct Field {
    name: String,
    bytes: std::ops::Range<usize>,
    first_value: Option<Vec<u8>>,
    has_varied: bool,
    is_bits: bool,
    /// The constants that it has yet to take.
    constants: BTreeMap<String, u32>,
}

impl Field {
    fn see(&mut self, item: &[u8]) {
        let bytes = &item[self.bytes.clone()];
        if bytes[..4] == UNTOUCHED.to_ne_bytes()[..4] {
            return;
        }
        self.has_varied |= self.first_value.get_or_insert_with(|| bytes.into()) != bytes;
        if let Ok(value) = bytes.try_into().map(u32::from_ne_bytes) {
            self.constants.retain(|_, &mut each| each != if self.is_bits { value & each } else { value });
        }
    }
}

struct Struct {
    size: usize,
    is_output: bool,
    /// The fields that are not yet covered.
    fields: Vec<Field>,
}

pub struct Coverage(BTreeMap<String, Struct>);

impl Coverage {
    pub fn new() -> Self {
        let api = api();
        let variables = |owners, key| list(&api, owners).flat_map(move |owner| list(owner, key));
        let is_passed = |name, role: &dyn Fn(&str) -> bool| {
            let mut all = variables("functions", "parameters").chain(variables("structs", "fields"));
            all.any(|each| text(each, "type") == name && role(text(each, "role")))
        };
        let mut structs = BTreeMap::new();
        for item in list(&api, "structs") {
            let name = text(item, "name");
            // The library alone writes a state, and a value such as a quaternion is covered as another struct's field.
            let is_state = list(item, "fields").any(|field| field["name"] == "opaque");
            if !is_state && is_passed(name, &|role| role != "value") {
                let is_output = item["init"].is_null() && is_passed(name, &|role| role == "output");
                let size = item[format!("size{}", usize::BITS)].as_u64().unwrap() as usize;
                structs.insert(name.into(), Struct { size, is_output, fields: fields(&api, item, size) });
            }
        }
        Self(structs)
    }

    /// Takes note of a call that worked.
    pub fn add(&mut self, arguments: &Arguments) {
        for (name, is_output, bytes) in arguments.buffers() {
            let Some(item) = self.0.get_mut(name) else { continue };
            if item.is_output == is_output && (is_output || !arguments.has_spoiled) {
                item.fields.retain_mut(|field| {
                    bytes.chunks_exact(item.size).for_each(|each| field.see(each));
                    !(field.has_varied && field.constants.is_empty())
                });
            }
        }
    }

    /// Each field that never varied, and each constant that a field never took.
    pub fn missed(&self) -> BTreeSet<String> {
        let mut missed = BTreeSet::new();
        for (name, item) in &self.0 {
            for field in &item.fields {
                let path = format!("{name}.{}", field.name);
                missed.extend(field.constants.keys().map(|constant| format!("{path} = {constant}")));
                missed.extend((!field.has_varied).then_some(path));
            }
        }
        missed
    }
}

/// The fields of `item` that have more than one valid value.
fn fields(api: &Value, item: &Value, size: usize) -> Vec<Field> {
    let offset = |field: &Value| field[format!("offset{}", usize::BITS)].as_u64().unwrap() as usize;
    let ends = list(item, "fields").skip(1).map(offset).chain([size]);
    let field = |(field, end): (&Value, usize)| {
        let (name, doc) = (text(field, "name"), text(field, "doc"));
        let is_fixed = ["struct_size", "reserved"].contains(&name) || field["role"] == "size";
        let family = doc.split('`').find_map(|quoted| quoted.strip_suffix('*'));
        let constants = list(api, "constants")
            .filter(|each| family.is_some_and(|prefix| text(each, "name").starts_with(prefix)))
            .map(|each| (text(each, "name").into(), each["value"].as_u64().unwrap() as u32));
        (!is_fixed && field["pointer"].is_null()).then(|| Field {
            name: name.into(),
            bytes: offset(field)..end,
            first_value: None,
            has_varied: false,
            is_bits: name == "flags" || doc.contains("*` bits"),
            // In a set of bits such as `1 << face`, the constants are not the field's values.
            constants: constants.filter(|_| !doc.contains("<<")).collect(),
        })
    };
    list(item, "fields").zip(ends).filter_map(field).collect()
}
