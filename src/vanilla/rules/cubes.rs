//! Ground, stone, wood and the other plain cubes.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    // Ground that is not quite a cube.
    family("dirt_path", &[], trodden),
    family("farmland", &[number("moisture", 0, 7)], trodden),
    family("soul_sand mud", &[], |_| sinking(16).suffocates(true)),
    family("snow", &[number("layers", 1, 8)], |state| sinking(2 * state.number("layers")).casts_shade()),
    // Ground.
    family("grass_block podzol mycelium", &[flag("snowy")], cube),
    family("suspicious_{sand,gravel}", &[number("dusted", 0, 3)], cube),
    family(
        "{,coarse_,rooted_}dirt {,red_}sand gravel clay packed_mud {,pale_}moss_block
         snow_block {packed,blue}_ice sculk soul_soil {crimson,warped}_nylium",
        &[],
        cube,
    ),
    // Wood, and other things with a grain.
    family("{$wood}_planks bamboo_mosaic bookshelf", &[], cube),
    family(
        "{,stripped_}{$tree,poplar}_{log,wood} {,stripped_}{crimson,warped}_{stem,hyphae} {,stripped_}bamboo_block
         muddy_mangrove_roots {hay,bone}_block {ochre,verdant,pearlescent}_froglight
         {,infested_}deepslate {,polished_}basalt {quartz,purpur}_pillar",
        &[AXIS],
        cube,
    ),
    family(
        "creaking_heart",
        &[AXIS, choice("creaking_heart_state", "uprooted dormant awake"), flag("natural")],
        cube,
    ),
    // Stone of the Overworld.
    family(
        "{,smooth_,infested_}stone {,mossy_,infested_}cobblestone
         {,infested_}{,mossy_,cracked_,chiseled_}stone_bricks
         {,polished_}{granite,diorite,andesite,tuff} chiseled_tuff {,chiseled_}tuff_bricks
         {cobbled,polished,chiseled,reinforced}_deepslate {,cracked_}deepslate_{bricks,tiles}
         {,chiseled_,cut_,smooth_}{,red_}sandstone {,dark_}prismarine prismarine_bricks
         {,mud_,resin_,chiseled_resin_}bricks {amethyst,dripstone,resin}_block budding_amethyst
         bedrock calcite smooth_basalt {,crying_}obsidian lodestone",
        &[],
        cube,
    ),
    family("{,polished_,chiseled_}{sulfur,cinnabar} {sulfur,cinnabar}_bricks", &[], cube),
    family("potent_sulfur", &[choice("potent_sulfur_state", "dry wet dormant erupting continuous")], cube),
    // Stone of the Nether and the End.
    family(
        "netherrack ancient_debris {,red_,cracked_,chiseled_}nether_bricks magma_block
         {,gilded_,polished_,chiseled_polished_}blackstone {,cracked_}polished_blackstone_bricks
         {,chiseled_}quartz_block quartz_bricks smooth_quartz end_stone{,_bricks} purpur_block",
        &[],
        cube,
    ),
    // Ores and metals.
    family("{,deepslate_}redstone_ore", &[LIT], cube),
    family(
        "{,deepslate_}{coal,copper,iron,gold,lapis,diamond,emerald}_ore nether_{gold,quartz}_ore
         {coal,iron,gold,lapis,redstone,diamond,emerald,netherite}_block raw_{copper,iron,gold}_block",
        &[],
        cube,
    ),
    family("{,waxed_}copper_block {,waxed_}{exposed,weathered,oxidized}_copper", &[], cube),
    family("{$patina}{cut,chiseled}_copper", &[], cube),
    // Dyed.
    family("terracotta {$color}_{wool,terracotta,concrete,concrete_powder}", &[], cube),
    family("{$color}_glazed_terracotta", &[FACING], cube),
    // Grown, or glowing.
    family("carved_pumpkin jack_o_lantern", &[FACING], cube),
    family(
        "pumpkin melon {,wet_}sponge {,dead_}{$coral}_coral_block {dried_kelp,honeycomb}_block
         {nether,warped}_wart_block glowstone sea_lantern shroomlight",
        &[],
        cube,
    ),
];

fn trodden(_: &State) -> Block {
    solid(layer(0..15)).casts_shade().suffocates(true)
}

/// Ground that feet sink 2 into, while the camera and what is built on it stay on top.
fn sinking(height: i32) -> Block {
    let outline = layer(0..height);
    solid(outline).with(Collision, layer(0..height - 2)).with(Support, outline).with(Visual, outline)
}
