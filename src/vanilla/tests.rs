//! What must hold across the whole catalog. `tests/api/catalog` checks single blocks through the C ABI.

use std::collections::{HashMap, HashSet};

use super::property::{Property, Values};
use super::{block, names, rules};
use crate::base::math::Aabb;

fn block_names() -> Vec<String> {
    rules::families().flat_map(|family| names::expand(family.names)).collect()
}

/// Every way to give each of `properties` a value, as `a=1,b=2,`.
fn assignments(properties: &[Property]) -> Vec<String> {
    let Some((Property { name, values }, rest)) = properties.split_first() else {
        return vec![String::new()];
    };
    let values: Vec<String> = match *values {
        Values::Words(words) => words.split(' ').map(str::to_owned).collect(),
        Values::Numbers { min, max, .. } => (min..=max).map(|number| number.to_string()).collect(),
    };
    let rest = assignments(rest);
    values.iter().flat_map(|value| rest.iter().map(move |rest| format!("{name}={value},{rest}"))).collect()
}

fn states() -> Vec<String> {
    let mut states = Vec::new();
    for family in rules::families() {
        let lists = assignments(family.properties);
        for name in names::expand(family.names) {
            states.extend(lists.iter().map(|list| format!("{name}[{list}]")));
        }
    }
    states
}

#[test]
fn the_catalog_has_as_many_blocks_and_states_as_the_game() {
    let (names, states) = (block_names(), states());
    assert_eq!((names.len(), states.len()), (1285, 35_722), "26.3 without red_shrub");
    assert_eq!(names.iter().collect::<HashSet<_>>().len(), names.len(), "a name is in two families");
    assert_eq!(states.iter().collect::<HashSet<_>>().len(), states.len(), "a value is listed twice");
}

#[test]
fn every_state_is_a_few_separate_boxes_near_its_cell() {
    let reach = Aabb::UNIT.grown(0.5);
    for state in states() {
        for shape in block(&state).unwrap_or_else(|error| panic!("{state}: {error:?}")).shapes {
            assert!(shape.boxes.len() <= 13, "{state}");
            for (index, part) in shape.boxes.iter().enumerate() {
                assert!(part.min.cmplt(part.max).all() && reach.union(part) == reach, "{state}: {part:?}");
                assert!(!shape.boxes[..index].iter().any(|other| other.overlaps(part)), "{state}: {part:?}");
            }
        }
    }
}

#[test]
fn arms_in_line_are_one_box() {
    let outline_boxes = |state| block(state).unwrap().shapes[0].boxes.len();
    assert_eq!(outline_boxes("glass_pane[north=true,south=true]"), 1);
    assert_eq!(outline_boxes("glass_pane[north=true,west=true,east=true]"), 2);
    assert_eq!(outline_boxes("brick_wall[west=low,east=low,up=false]"), 1);
    assert_eq!(outline_boxes("chorus_plant[up=true,down=true]"), 1);
}

#[test]
fn no_two_blocks_share_a_cull_group_and_all_groups_are_high() {
    let mut owners = HashMap::new();
    for name in block_names() {
        let group = block(&name).unwrap().culling.group;
        if group != 0 {
            assert!(group >= 0x8000_0000, "{name}");
            assert_eq!(owners.insert(group, name), None);
        }
    }
    // 18 of glass, 17 of panes, 9 of bars, 8 of grates, 2 of ice, slime, honey, powder snow and roots.
    assert_eq!(owners.len(), 58);
}

#[test]
fn a_pattern_matches_the_names_that_it_expands_to_and_no_others() {
    let patterns = "{,stripped_}{$coral,oak}_{log,wood} stone";
    let names = names::expand(patterns);
    assert_eq!(names.len(), 2 * 6 * 2 + 1);
    assert!(names.iter().all(|name| names::contains(patterns, name)));
    for other in ["", "_log", "oak", "oak_log_", "stripped_stone", "$coral_log", "cloak_log", patterns] {
        assert!(!names::contains(patterns, other), "{other}");
    }
}

#[test]
fn a_cull_group_is_the_hash_of_the_name_in_every_state() {
    assert_eq!(block("Glass").unwrap().culling.group, 0xf203_a92b);
    assert_eq!(
        block("frosted_ice[age=3]").unwrap().culling.group,
        block("frosted_ice").unwrap().culling.group
    );
}

#[test]
fn whole_cubes_suffocate_with_the_games_exceptions() {
    for state in "stone ice barrier slime_block oak_slab[type=double] piston shulker_box \
                  soul_sand mud farmland dirt_path"
        .split(' ')
    {
        assert!(block(state).unwrap().suffocates, "{state}");
    }
    for state in "glass tinted_glass oak_leaves copper_grate mangrove_roots chorus_flower \
                  oak_slab piston[extended=true] snow[layers=8] honey_block powder_snow cobweb water"
        .split(' ')
    {
        assert!(!block(state).unwrap().suffocates, "{state}");
    }
}

#[test]
fn light_is_stopped_by_whole_cubes_and_by_the_faces_of_some_shapes() {
    for (state, opaque, light_uses_shape) in [
        ("stone", true, false),
        ("tinted_glass", true, false),
        ("soul_sand", true, false),
        ("oak_slab[type=double]", true, false),
        ("snow[layers=8]", true, true),
        ("oak_slab", false, true),
        ("oak_stairs", false, true),
        ("sculk_shrieker", false, true),
        ("glass", false, false),
        ("oak_leaves", false, false),
        ("chest", false, false),
    ] {
        let def = block(state).unwrap();
        assert_eq!((def.opaque, def.light_uses_shape), (opaque, light_uses_shape), "{state}");
    }
}
