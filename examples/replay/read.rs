//! From a command's fields to the C structs.

use aimcast_tools::maps::{Parsed, SHAPE_NAMES, array, choice, number};
use aimcast_tools::*;
use glam::{DQuat, DVec2, DVec3};
use serde_json::Value;

pub fn vector(value: &Value) -> Parsed<DVec3> {
    Ok(array(value, number)?.into())
}

pub fn rotation(line: &Value) -> Parsed<DQuat> {
    line.get("rotation").map_or(Ok(DQuat::IDENTITY), |value| Ok(DQuat::from_array(array(value, number)?)))
}

/// The position among `names` of a field's value; 0 if it is left out.
fn option(line: &Value, key: &str, names: &[&str]) -> Parsed<usize> {
    Ok(line.get(key).map_or(Ok(0), |value| choice(value, names))? as usize)
}

/// The path that starts at the field called `start`.
pub fn path(line: &Value, start: &str) -> Parsed<AimcastRay> {
    Ok(ray(vector(&line[start])?, vector(&line["direction"])?, number(&line["max"])?))
}

pub fn filter(line: &Value) -> Parsed<AimcastFilter> {
    let fluids = [AIMCAST_PICK_FLUIDS_NONE, AIMCAST_PICK_FLUIDS_SOURCE, AIMCAST_PICK_FLUIDS_ANY];
    Ok(AimcastFilter {
        block_shape: option(line, "shape", &SHAPE_NAMES)? as u32,
        fluids: fluids[option(line, "fluids", &["none", "source", "any"])?],
        flags: [0, AIMCAST_FILTER_VANILLA_RULE][option(line, "rule", &["nearest", "vanilla"])?],
        ..queries::filter()
    })
}

pub fn camera(fields: &Value) -> Parsed<AimcastCamera> {
    let [x, y, width, height] = array(&fields["viewport"], number)?;
    let mut camera = AimcastCamera {
        position: vector(&fields["position"])?.into(),
        viewport_origin: DVec2::new(x, y).into(),
        viewport_size: DVec2::new(width, height).into(),
        flags: [0, AIMCAST_CAMERA_LEFT_HANDED][option(fields, "handed", &["right", "left"])?]
            | if fields["y_down"] == true { AIMCAST_CAMERA_Y_DOWN } else { 0 },
        ..camera::camera(AIMCAST_HOST_MINECRAFT)
    };
    if let Some(matrix) = fields.get("matrix") {
        let depths = [AIMCAST_DEPTH_MINUS_ONE_TO_ONE, AIMCAST_DEPTH_ZERO_TO_ONE, AIMCAST_DEPTH_ONE_TO_ZERO];
        let depth = depths[option(fields, "depth", &["-1..1", "0..1", "1..0"])?];
        return Ok(AimcastCamera {
            lens: AIMCAST_LENS_MATRIX,
            matrix: array(matrix, number)?,
            depth,
            ..camera
        });
    }
    let lenses = [
        ("vertical_fov", AIMCAST_LENS_VERTICAL_FOV),
        ("horizontal_fov", AIMCAST_LENS_HORIZONTAL_FOV),
        ("equal_angle_fov", AIMCAST_LENS_EQUAL_ANGLE),
        ("ortho_height", AIMCAST_LENS_ORTHOGRAPHIC),
    ];
    let (key, lens) =
        lenses.into_iter().find(|(key, _)| fields.get(key).is_some()).ok_or("the camera has no lens")?;
    let extent = if lens == AIMCAST_LENS_ORTHOGRAPHIC { &mut camera.ortho_height } else { &mut camera.fov };
    *extent = number(&fields[key])?;
    Ok(AimcastCamera {
        lens,
        forward: vector(&fields["forward"])?.into(),
        up: vector(&fields["up"])?.into(),
        ..camera
    })
}
