//! The names and properties of earlier versions, which live on in saves and schematics.
//!
//! A name that the game still has always keeps its present meaning.

use super::names;
use super::parse::Entries;
use super::word::Lowercase;
use crate::base::error::Result;

/// The present name of a block. It fails for a name that became several blocks.
pub fn present_name<'a>(name: &'a str, properties: Entries) -> Result<&'a str> {
    if let Some(example) = one_successor(name) {
        return Err(error!(
            InvalidArgument,
            "\"{name}\" is a name from before 1.13, and is now several blocks; name one, such as {example}"
        ));
    }
    Ok(match name {
        // Before 1.13 this was the grass block, which alone has `snowy`. From then until 1.20.3 it was the plant.
        "grass" if properties.get(&["snowy"]).is_some() => "grass_block",
        "grass" => "short_grass",
        // Until 1.17, one block served empty and full.
        "cauldron" if properties.get(&["level"]).is_some_and(|level| level != "0") => "water_cauldron",
        "chain" => "iron_chain",
        "grass_path" => "dirt_path",
        "sign" | "standing_sign" => "oak_sign",
        "wall_sign" => "oak_wall_sign",
        // The rest went in 1.13.
        "brick_block" => "bricks",
        "daylight_detector_inverted" => "daylight_detector",
        "deadbush" => "dead_bush",
        "end_bricks" => "end_stone_bricks",
        "fence" => "oak_fence",
        "fence_gate" => "oak_fence_gate",
        "flowing_lava" => "lava",
        "flowing_water" => "water",
        "golden_rail" => "powered_rail",
        "hardened_clay" => "terracotta",
        "lit_furnace" => "furnace",
        "lit_pumpkin" => "jack_o_lantern",
        "lit_redstone_lamp" => "redstone_lamp",
        "lit_redstone_ore" => "redstone_ore",
        "magma" => "magma_block",
        "melon_block" => "melon",
        "mob_spawner" => "spawner",
        "nether_brick" => "nether_bricks",
        "noteblock" => "note_block",
        "piston_extension" => "moving_piston",
        "portal" => "nether_portal",
        "powered_comparator" | "unpowered_comparator" => "comparator",
        "powered_repeater" | "unpowered_repeater" => "repeater",
        "quartz_ore" => "nether_quartz_ore",
        "red_nether_brick" => "red_nether_bricks",
        "reeds" => "sugar_cane",
        "silver_glazed_terracotta" => "light_gray_glazed_terracotta",
        "silver_shulker_box" => "light_gray_shulker_box",
        "slime" => "slime_block",
        "snow_layer" => "snow",
        "trapdoor" => "oak_trapdoor",
        "unlit_redstone_torch" => "redstone_torch",
        "waterlily" => "lily_pad",
        "web" => "cobweb",
        "wooden_button" => "oak_button",
        "wooden_door" => "oak_door",
        "wooden_pressure_plate" => "oak_pressure_plate",
        "yellow_flower" => "dandelion",
        _ => name,
    })
}

/// For a name that 1.13 split by its data value, one of the blocks that it became.
fn one_successor(name: &str) -> Option<&'static str> {
    Some(match name {
        "bed" => "red_bed",
        "carpet" => "white_carpet",
        "concrete" => "white_concrete",
        "concrete_powder" => "white_concrete_powder",
        "double_plant" => "sunflower",
        "double_stone_slab" | "double_stone_slab2" => "smooth_stone_slab[type=double]",
        "double_wooden_slab" => "oak_slab[type=double]",
        "leaves" | "leaves2" => "oak_leaves",
        "log" | "log2" => "oak_log",
        "monster_egg" => "infested_stone",
        "planks" => "oak_planks",
        "red_flower" => "poppy",
        "sapling" => "oak_sapling",
        "skull" => "skeleton_skull",
        "stained_glass" => "white_stained_glass",
        "stained_glass_pane" => "white_stained_glass_pane",
        "stained_hardened_clay" => "white_terracotta",
        "standing_banner" => "white_banner",
        "stone_slab2" => "red_sandstone_slab",
        "stonebrick" => "stone_bricks",
        "tallgrass" => "short_grass",
        "wall_banner" => "white_wall_banner",
        "wooden_slab" => "oak_slab",
        "wool" => "white_wool",
        _ => return None,
    })
}

/// The present form of a property of `block`, or `None` for a former property that no shape depends on.
pub fn present_property<'a>(block: &str, key: &'a str, value: &'a str) -> Option<(&'a str, &'a str)> {
    let is_wall = block.ends_with("_wall");
    match (block, Lowercase::new(key).as_str(), Lowercase::new(value).as_str()) {
        // Until 1.16, a wall's side had one height.
        (_, "north" | "south" | "west" | "east", "true") if is_wall => Some((key, "low")),
        (_, "north" | "south" | "west" | "east", "false") if is_wall => Some((key, "none")),
        ("cauldron", "level", "0") => None,
        ("jigsaw", "facing", side) if names::contains("down up north south west east", side) => None,
        ("creaking_heart", "active", "true" | "false") => None,
        ("creaking_heart", "creaking", "disabled" | "dormant" | "active") => None,
        _ => Some((key, value)),
    }
}
