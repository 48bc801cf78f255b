//! The structs' sizes and offsets, for 32-bit and for 64-bit pointers.
//!
//! No struct has padding, so an offset is the sum of the sizes before it. tests/abi has the C compiler confirm both.

use super::Result;
use super::model::{Api, Variable};

pub fn assign(api: &mut Api) -> Result<()> {
    for index in 0..api.structs.len() {
        let (mut size32, mut size64) = (0, 0);
        for place in 0..api.structs[index].fields.len() {
            let variable = &api.structs[index].fields[place].variable;
            let (bytes32, bytes64) = (variable_bytes(api, variable, 4)?, variable_bytes(api, variable, 8)?);
            let field = &mut api.structs[index].fields[place];
            (field.offset32, field.offset64) = (size32, size64);
            (size32, size64) = (size32 + bytes32, size64 + bytes64);
        }
        let item = &mut api.structs[index];
        (item.size32, item.size64) = (size32, size64);
    }
    Ok(())
}

fn variable_bytes(api: &Api, variable: &Variable, pointer_bytes: usize) -> Result<usize> {
    if variable.pointer.is_some() {
        return Ok(pointer_bytes);
    }
    Ok(variable.length.unwrap_or(1) * type_bytes(api, &variable.r#type, pointer_bytes)?)
}

fn type_bytes(api: &Api, name: &str, pointer_bytes: usize) -> Result<usize> {
    if let Some(item) = api.find_struct(name) {
        return item.fields.iter().map(|field| variable_bytes(api, &field.variable, pointer_bytes)).sum();
    }
    match api.find_alias(name).map_or(name, |alias| &alias.r#type) {
        "char" | "int8_t" | "uint8_t" => Ok(1),
        "int16_t" | "uint16_t" => Ok(2),
        "int32_t" | "uint32_t" | "float" => Ok(4),
        "int64_t" | "uint64_t" | "double" => Ok(8),
        "size_t" => Ok(pointer_bytes),
        _ => Err(format!("a field cannot be a {name}: use a fixed-width number").into()),
    }
}
