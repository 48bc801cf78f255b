//! Groups the modules of `src/ffi` into the topics by which the header reads.

use super::source::Module;

/// Each topic's title and modules, in the header's order. A module need not be listed: it then becomes a topic of its
/// own, after the others of its folder, under the first sentence of its comment.
const TOPICS: &[(&str, &[&str])] = &[
    ("Version, status codes and error messages", &["support/library"]),
    ("Handles and value types", &["support/types"]),
    ("Worlds", &["world"]),
    ("Block types", &["blocks/block", "blocks/asker", "blocks/layers", "blocks/vanilla", "blocks/info"]),
    ("Sections and cells", &["blocks/cell"]),
    ("Shapes", &["entities/shape"]),
    ("Entities", &["entities/desc", "entities/entity", "entities/moves"]),
    ("Cameras", &["camera"]),
    ("Filters and hits", &["queries/filter", "queries/hit"]),
    ("Ray casts and sphere sweeps", &["queries/cast", "queries/line_of_sight", "queries/boom"]),
    (
        "Picking: pixels, the crosshair and outlines",
        &["queries/pixel", "queries/crosshair", "queries/outline"],
    ),
    ("Box selection", &["queries/select"]),
    ("Overlaps and collision boxes", &["queries/overlap", "queries/cell_boxes"]),
    ("Rewind and reach", &["entities/history", "queries/closest_point"]),
    ("Presets and player input", &["targeting/preset", "targeting/player"]),
    ("Sight that the host traces", &["targeting/sight"]),
    (
        "Lock-on",
        &[
            "targeting/settings",
            "targeting/choose",
            "targeting/state",
            "targeting/update",
            "targeting/marker",
        ],
    ),
    ("Steering the view", &["targeting/steer"]),
    ("The lock-on camera", &["targeting/rig_settings", "targeting/rig"]),
    ("Aim assist", &["targeting/assist_settings", "targeting/assist"]),
    ("Leading a shot", &["targeting/lead"]),
    ("Touch picking", &["targeting/touch"]),
];

pub struct Topic {
    pub title: String,
    pub modules: Vec<Module>,
}

pub fn arrange(mut modules: Vec<Module>) -> Vec<Topic> {
    let mut topics = Vec::new();
    for (title, paths) in TOPICS {
        let mut take =
            |path: &&str| Some(modules.remove(modules.iter().position(|each| each.path == *path)?));
        topics
            .push(Topic { title: title.to_string(), modules: paths.iter().filter_map(&mut take).collect() });
    }
    topics.retain(|topic| !topic.modules.is_empty());
    for module in modules {
        let is_sibling = |topic: &Topic| top_folder(&topic.modules[0]) == top_folder(&module);
        let place = topics.iter().rposition(is_sibling).map_or(topics.len(), |last| last + 1);
        topics.insert(place, Topic { title: module.summary.clone(), modules: vec![module] });
    }
    topics
}

fn top_folder(module: &Module) -> &str {
    module.path.split_once('/').map_or(&module.path, |(folder, _)| folder)
}
