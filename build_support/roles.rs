//! Finds the role of each parameter and field from the interface's conventions, which docs/api-description.md lists.
//!
//! The tables hold the few exceptions. tests/abi/roles.rs holds the roles to what the library really does.

use super::Result;
use super::model::{Api, Pointer, Role, Stride, Variable};

/// Structs that start with `struct_size`, but for which null does not stand for the defaults.
const NEVER_NULL: &[&str] = &["AimcastCamera", "AimcastLeadDesc", "AimcastMeshDesc", "AimcastPlayer"];

/// Other parameters that may be null.
const NULLABLE: &[(&str, &str)] = &[
    ("aimcast_assist_aim", "camera"),
    ("aimcast_error_message", "buffer"),
    ("aimcast_lock_check", "camera"),
    ("aimcast_lock_check", "player"),
    ("aimcast_lock_rank", "camera"),
    ("aimcast_lock_rank", "player"),
    ("aimcast_lock_update", "camera"),
    ("aimcast_pixel_pick_planes", "blocks"),
    ("aimcast_pixel_pick_planes", "distances"),
    ("aimcast_pixel_pick_planes", "entities"),
    ("aimcast_section_load", "indices"),
];

/// Arrays whose length is a constant.
const FIXED_LENGTHS: &[(&str, &str, &str)] = &[("aimcast_section_load", "indices", "AIMCAST_SECTION_CELLS")];

/// Arrays whose items are a multiple of some field apart, in bytes.
const STRIDES: &[(&str, &str, &str, usize)] =
    &[("AimcastMeshDesc", "vertices", "vertex_stride", 1), ("AimcastMeshDesc", "indices", "index_size", 3)];

/// Plural names of single items.
const SINGULARS: &[&str] = &["bounds", "half_extents"];

pub fn assign(api: &mut Api) -> Result<()> {
    for index in 0..api.functions.len() {
        let function = &api.functions[index];
        api.functions[index].parameters = with_roles(api, &function.about.name, &function.parameters)?;
    }
    for index in 0..api.structs.len() {
        let item = &api.structs[index];
        let variables: Vec<_> = item.fields.iter().map(|field| field.variable.clone()).collect();
        let (variables, init) =
            (with_roles(api, &item.about.name, &variables)?, init_of(api, &item.about.name));
        let item = &mut api.structs[index];
        item.fields.iter_mut().zip(variables).for_each(|(field, variable)| field.variable = variable);
        item.init = init;
    }
    Ok(())
}

/// The function that fills the struct `name` with its defaults: its `_init`, or else its `_preset`.
fn init_of(api: &Api, name: &str) -> Option<String> {
    let writes_it = |each: &Variable| each.r#type == name && each.role == Role::Output;
    let writers = api.functions.iter().filter(|function| function.parameters.iter().any(writes_it));
    let names = writers.map(|function| &function.about.name);
    ["_init", "_preset"].iter().find_map(|suffix| names.clone().find(|name| name.ends_with(suffix))).cloned()
}

/// `variables` are the parameters of the function `owner`, or the fields of that struct.
fn with_roles(api: &Api, owner: &str, variables: &[Variable]) -> Result<Vec<Variable>> {
    let mut described = variables.to_vec();
    for (index, variable) in variables.iter().enumerate() {
        if variable.pointer.is_some() {
            described[index] = describe_pointer(api, owner, variables, index)?;
        }
    }
    for index in 0..described.len() {
        let name = Some(&variables[index].name);
        if described.iter().any(|each| each.count.as_ref() == name) {
            described[index].role = Role::Count;
        } else if described.iter().any(|each| each.size.as_ref() == name)
            || variables[index].name == "struct_size"
        {
            described[index].role = Role::Size;
        }
    }
    Ok(described)
}

fn describe_pointer(api: &Api, owner: &str, variables: &[Variable], index: usize) -> Result<Variable> {
    let mut pointer = variables[index].clone();
    let (key, target) = ((owner, variables[index].name.as_str()), api.find_struct(&pointer.r#type));
    let has_field = |name| target.is_some_and(|item| item.has_field(name));
    let (is_options, is_state) = (has_field("struct_size"), has_field("opaque"));

    pointer.count = if is_options { None } else { count_of(owner, variables, index) };
    pointer.size = size_of(api, variables, index);
    if let Some((.., constant)) = FIXED_LENGTHS.iter().find(|entry| (entry.0, entry.1) == key) {
        let constant = api.constants.iter().find(|each| each.about.name == *constant);
        pointer.length = constant.and_then(|each| each.value.as_u64()).map(|length| length as usize);
    }
    let stride = STRIDES.iter().find(|entry| (entry.0, entry.1) == key);
    pointer.stride = stride.map(|&(.., field, times)| Stride { field: field.into(), times });

    let is_single = pointer.count.is_none() && pointer.length.is_none();
    pointer.role = match pointer.pointer {
        Some(Pointer::Const) if pointer.r#type == "char" && is_single => Role::String,
        Some(Pointer::Const) => Role::Input,
        _ if owner.ends_with("_init") => Role::Output,
        _ if is_state || (is_options && pointer.size.is_none()) => Role::InOut,
        _ => Role::Output,
    };
    if pointer.role == Role::Input && is_single && target.is_none() {
        return Err(format!("{owner}: follow the array {} with its count", pointer.name).into());
    }
    if pointer.role == Role::Output && pointer.count.is_some() {
        let counts = variables[index..].iter().find(|each| each.r#type == "AimcastCount");
        pointer.filled = counts.map(|each| each.name.clone());
    }

    let has_defaults =
        is_options && pointer.role == Role::Input && !NEVER_NULL.contains(&pointer.r#type.as_str());
    let is_querys_sight = pointer.r#type == "AimcastSight" && !owner.starts_with("aimcast_sight_");
    pointer.nullable = has_defaults || is_querys_sight || NULLABLE.contains(&key);
    Ok(pointer)
}

fn is_size(variable: &Variable) -> bool {
    is_size_t(variable) && (variable.name == "size" || variable.name.ends_with("_size"))
}

fn is_count(variable: &Variable) -> bool {
    is_size_t(variable) && !is_size(variable)
}

fn is_size_t(variable: &Variable) -> bool {
    variable.r#type == "size_t" && variable.pointer.is_none()
}

/// An array is followed by its count, or else has a plural name and shares `count` or `capacity` with another array.
/// So does the output of a batch, whatever its name.
fn count_of(owner: &str, variables: &[Variable], index: usize) -> Option<String> {
    let Variable { name, r#type, pointer, .. } = &variables[index];
    let is_plural = name.ends_with('s') && !r#type.ends_with('s') && !SINGULARS.contains(&name.as_str())
        || owner.ends_with("_batch") && *pointer != Some(Pointer::Const);
    let shared = |wanted| variables.iter().find(|each| is_plural && is_count(each) && each.name == wanted);
    let next = variables.get(index + 1).filter(|next| is_count(next));
    next.or_else(|| shared("count")).or_else(|| shared("capacity")).map(|count| count.name.clone())
}

/// A size belongs to the nearest pointer before it whose struct may grow.
fn size_of(api: &Api, variables: &[Variable], index: usize) -> Option<String> {
    let may_grow = |each: &Variable| {
        each.pointer.is_some() && api.find_struct(&each.r#type).is_some_and(|item| item.may_grow)
    };
    let mut following = variables[index + 1..].iter().take_while(|each| !may_grow(each));
    following.find(|each| is_size(each)).filter(|_| may_grow(&variables[index])).map(|size| size.name.clone())
}
