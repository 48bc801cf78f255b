//! From the C structs to JSON.

use aimcast_tools::*;
use glam::{DVec3, IVec3};
use serde_json::{Value, json};

pub fn vector(vector: AimcastVec3) -> Value {
    json!(DVec3::from(vector).to_array())
}

pub fn boxes(boxes: &[AimcastBox]) -> Value {
    boxes.iter().map(|AimcastBox { min, max }| json!([min.x, min.y, min.z, max.x, max.y, max.z])).collect()
}

pub fn hit(hit: &AimcastHit) -> Value {
    let mut answer = match hit.kind {
        AIMCAST_HIT_NONE => return Value::Null,
        AIMCAST_HIT_ENTITY => json!({"entity": hit.user_data, "part": hit.part, "triangle": hit.triangle}),
        _ => json!({"cell": IVec3::from(hit.cell).to_array(), "face": maps::FACE_NAMES[hit.face as usize]}),
    };
    answer["distance"] = hit.distance.into();
    answer["point"] = vector(hit.point);
    answer["normal"] = vector(hit.normal);
    answer["inside"] = (hit.flags & AIMCAST_HIT_FLAG_INSIDE != 0).into();
    answer
}
