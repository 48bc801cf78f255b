//! Patterns for the names of a family's blocks, and the lists of materials that they share.
//!
//! Braces hold a choice, as in a shell, and `$` names a list: `{,stripped_}{$tree}_log` stands for
//! `oak_log`, `stripped_oak_log`, `spruce_log` and so on. Braces do not nest.

/// The words, separated by commas, that one item of a choice stands for.
fn words(item: &str) -> &str {
    match item {
        "$color" => {
            "white,light_gray,gray,black,brown,red,orange,yellow,lime,green,cyan,light_blue,blue,purple,\
             magenta,pink"
        }
        "$tree" => "oak,spruce,birch,jungle,acacia,cherry,dark_oak,pale_oak,mangrove",
        "$sapling" => "oak,spruce,birch,jungle,acacia,cherry,dark_oak,pale_oak,poplar",
        "$wood" => {
            "oak,spruce,birch,jungle,acacia,cherry,dark_oak,pale_oak,poplar,mangrove,bamboo,crimson,warped"
        }
        // What goes before the name of a copper block.
        "$patina" => ",exposed_,weathered_,oxidized_,waxed_,waxed_exposed_,waxed_weathered_,waxed_oxidized_",
        // Stone that comes as stairs, slabs and walls.
        "$masonry" => {
            "cobblestone,mossy_cobblestone,stone_brick,mossy_stone_brick,granite,diorite,andesite,\
             cobbled_deepslate,polished_deepslate,deepslate_brick,deepslate_tile,tuff,polished_tuff,\
             tuff_brick,brick,mud_brick,resin_brick,sandstone,red_sandstone,prismarine,nether_brick,\
             red_nether_brick,blackstone,polished_blackstone,polished_blackstone_brick,end_stone_brick,\
             sulfur,polished_sulfur,sulfur_brick,cinnabar,polished_cinnabar,cinnabar_brick"
        }
        // Stone that comes as stairs and slabs only.
        "$dressed_stone" => {
            "stone,polished_granite,polished_diorite,polished_andesite,smooth_sandstone,\
             smooth_red_sandstone,prismarine_brick,dark_prismarine,quartz,smooth_quartz,purpur"
        }
        "$coral" => "tube,brain,bubble,fire,horn",
        "$flower" => {
            "dandelion,poppy,blue_orchid,allium,azure_bluet,red_tulip,orange_tulip,white_tulip,pink_tulip,\
             oxeye_daisy,cornflower,lily_of_the_valley,wither_rose,torchflower,open_eyeblossom,\
             closed_eyeblossom,golden_dandelion"
        }
        word => word,
    }
}

/// Splits a pattern at its last choice: what comes before, the words to choose from, what comes after.
fn last_choice(pattern: &str) -> Option<(&str, impl Iterator<Item = &str>, &str)> {
    let (head, rest) = pattern.rsplit_once('{')?;
    let (choice, tail) = rest.split_once('}')?;
    Some((head, choice.split(',').flat_map(|item| words(item).split(',')), tail))
}

/// Whether `name` is one of those that `patterns`, which are separated by spaces, stand for.
pub fn contains(patterns: &str, name: &str) -> bool {
    // Nearly every pattern is ruled out by its last letter.
    let may_match = |pattern: &&str| pattern.ends_with('}') || pattern.bytes().last() == name.bytes().last();
    patterns.split_ascii_whitespace().filter(may_match).any(|pattern| matches(pattern, name))
}

/// Works from the end, where names differ most.
fn matches(pattern: &str, name: &str) -> bool {
    let Some((head, mut choice, tail)) = last_choice(pattern) else {
        return pattern == name;
    };
    name.strip_suffix(tail).is_some_and(|name| {
        choice.any(|word| name.strip_suffix(word).is_some_and(|name| matches(head, name)))
    })
}

/// Every name that `patterns` stand for.
#[cfg(test)]
pub fn expand(patterns: &str) -> Vec<String> {
    fn expand_one(pattern: &str) -> Vec<String> {
        let Some((head, choice, tail)) = last_choice(pattern) else {
            return vec![pattern.to_owned()];
        };
        choice.flat_map(|word| expand_one(head).into_iter().map(move |head| head + word + tail)).collect()
    }
    patterns.split_ascii_whitespace().flat_map(expand_one).collect()
}
