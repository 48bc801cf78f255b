//! Wire, switches, rails, pistons and the machines that they drive.

use super::prelude::*;

pub const FAMILIES: &[Family] = &[
    // Carrying a signal.
    family("redstone_wire", &[lead("north"), lead("south"), lead("west"), lead("east"), POWER], wire),
    family("repeater", &[number("delay", 1, 4), FACING, flag("locked"), POWERED], |_| solid(layer(0..2))),
    family("comparator", &[FACING, choice("mode", "compare subtract"), POWERED], |_| solid(layer(0..2))),
    // Making one.
    family("{$wood,stone,polished_blackstone}_button", &[FACE, FACING, POWERED], |state| {
        let front = if state.is("powered") { 15 } else { 14 };
        switch(state, cuboid(5..11, 6..10, front..16))
    }),
    family("lever", &[FACE, FACING, POWERED], |state| switch(state, cuboid(5..11, 4..12, 10..16))),
    family("{$wood,stone,polished_blackstone}_pressure_plate", &[POWERED], |state| {
        plate(state.is("powered"))
    }),
    family("{light,heavy}_weighted_pressure_plate", &[POWER], |state| plate(state.number("power") > 0)),
    family("tripwire", &[flag("attached"), flag("disarmed"), NORTH, SOUTH, WEST, EAST, POWERED], |state| {
        passable(if state.is("attached") { layer(1.0..2.5) } else { layer(0..8) })
    }),
    family("tripwire_hook", &[flag("attached"), FACING, POWERED], |state| {
        passable(cuboid(5..11, 0..10, 10..16).facing(state.facing()))
    }),
    family("daylight_detector", &[flag("inverted"), POWER], |_| solid(layer(0..6)).casts_shade()),
    family("{$patina}lightning_rod", &[FACING_UP, POWERED, WATERLOGGED], |state| {
        see_through(rod(4, 0..16).facing(state.facing()))
    }),
    family("observer", &[choice("facing", "south north west east down up"), POWERED], cube),
    family("target", &[POWER], cube),
    // Rails.
    family("rail", &[CURVED_RAIL, WATERLOGGED], rail),
    family("{powered,detector,activator}_rail", &[POWERED, STRAIGHT_RAIL, WATERLOGGED], rail),
    // Pistons. The shape of a moving one depends on how far it has come, so the host overrides its cell.
    family("{,sticky_}piston", &[flag("extended"), FACING_ANY], piston),
    family("piston_head", &[FACING_ANY, flag("short"), PISTON_TYPE], piston_head),
    family("moving_piston", &[FACING_ANY, PISTON_TYPE], |_| passable(NOTHING)),
    // Machines.
    family("note_block", &[INSTRUMENT, number("note", 0, 24), POWERED], cube),
    family("hopper", &[flag_on("enabled"), choice("facing", "down north south west east")], hopper),
    family("dispenser dropper", &[FACING_ANY, flag("triggered")], cube),
    family("crafter", &[flag("crafting"), ORIENTATION, flag("triggered")], cube),
    family("tnt", &[flag("unstable")], cube),
    // Machines for map makers.
    family("{,chain_,repeating_}command_block", &[flag("conditional"), FACING_ANY], cube),
    family("jigsaw", &[ORIENTATION], cube),
    family("structure_block", &[choice("mode", "load save corner data")], cube),
    family("structure_void", &[], |_| passable(column(6, 5..11))),
    family("test_block", &[choice("mode", "start log fail accept")], cube),
];

const PISTON_TYPE: Property = choice("type", "normal sticky");
const STRAIGHT_RAIL: Property =
    choice("shape", "north_south east_west ascending_north ascending_south ascending_west ascending_east");
const CURVED_RAIL: Property = choice(
    "shape",
    "north_south east_west ascending_north ascending_south ascending_west ascending_east \
     north_west north_east south_west south_east",
);
const INSTRUMENT: Property = choice(
    "instrument",
    "harp basedrum snare hat bass flute bell guitar chime xylophone iron_xylophone cow_bell didgeridoo bit \
     banjo pling zombie skeleton creeper dragon wither_skeleton piglin custom_head \
     trumpet trumpet_exposed trumpet_weathered trumpet_oxidized",
);
const ORIENTATION: Property = choice(
    "orientation",
    "north_up south_up west_up east_up down_north down_south down_west down_east \
     up_north up_south up_west up_east",
);

/// How wire leaves its cell on one side.
const fn lead(side: &'static str) -> Property {
    choice(side, "none side up")
}

fn wire(state: &State) -> Block {
    let line = cuboid(3..13, 0..1, 0..13);
    let leads = around(|side| match state.word(side) {
        "side" => line,
        "up" => line + cuboid(3..13, 1..16, 0..1),
        _ => NOTHING,
    });
    passable(column(10, 0..1) + leads)
}

fn switch(state: &State, on_wall: Solid) -> Block {
    passable(on_wall.fixed_to(state.word("face")).facing(state.facing()))
}

fn plate(pressed: bool) -> Block {
    passable(column(14, 0.0..if pressed { 0.5 } else { 1.0 }))
}

fn rail(state: &State) -> Block {
    passable(layer(0..if state.word("shape").starts_with("ascending") { 8 } else { 2 }))
}

fn piston(state: &State) -> Block {
    if state.is("extended") { solid(panel(4..16).facing(state.facing())).casts_shade() } else { solid(CUBE) }
}

fn piston_head(state: &State) -> Block {
    // The full arm reaches into the gap that the head left in the piston.
    let arm = rod(4, 4..if state.is("short") { 16 } else { 20 });
    solid((panel(0..4) + arm).facing(state.facing())).casts_shade()
}

fn hopper(state: &State) -> Block {
    let hollow = column(12, 11..16);
    let body = layer(10..16) - hollow + column(8, 4..10);
    let (spout, above_spout) = match state.facing() {
        Face::Down => (column(4, 0..4), NOTHING),
        side => (cuboid(6..10, 4..8, 0..4).facing(side), cuboid(6..10, 8..10, 0..4).facing(side)),
    };
    see_through(body + spout).with(Interaction, hollow + above_spout)
}
