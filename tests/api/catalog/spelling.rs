//! The ways in which a state may be written, and the messages for those that are wrong.

use std::time::{Duration, Instant};

use super::*;

#[track_caller]
fn assert_same(typed: &str, plain: &str) {
    let describe = |world: World| (six_shapes(&world), world.block_info(1));
    assert_eq!(describe(world_with(typed)), describe(world_with(plain)), "{typed}");
}

#[test]
fn a_state_may_be_written_as_the_game_and_its_tools_write_it() {
    let forms = [
        "oak_stairs[half=top,facing=east,waterlogged=true]",
        "MINECRAFT:Oak_Stairs[FACING=East,Half=TOP,waterlogged=TRUE]",
        " minecraft : oak_stairs [ facing = east ,\thalf = top, waterlogged = true ]",
        "Oak Stairs[facing=east, half=top, waterlogged=true, ]",
        "minecraft：oak_stairs【facing＝east，half=top，waterlogged=true】",
        ":oak-stairs[facing=east;half=top;waterlogged=1]",
        "block.minecraft.oak_stairs[facing=“east”,\u{a0}half='top',waterlogged=true]",
        r#"oak_stairs ["facing"="east","half":"top","waterlogged"=true]"#,
        "oak_stairs[facing=east,half=top,waterlogged=true]{facing:west,Text:'a]}\\'b'}",
        "/setblock 10 -64 ~3 minecraft:oak_stairs[facing=east,half=top,waterlogged=true]",
        "fill ~ ~ ~ ^1 ^2 ^3 oak_stairs[facing=east, half=top, waterlogged=true]{} keep",
        "Block{minecraft:oak_stairs}[facing=east,half=top,shape=straight,waterlogged=true]",
        "CraftBlockData{minecraft:oak_stairs[facing=east,half=top,waterlogged=true]}",
        "minecraft:oak_stairs{properties={facing=east, half=top, waterlogged=true}, nbt=null, handler=null}",
        "minecraft:oak_stairs{facing:east,half:top,waterlogged:true}",
        "minecraft:oak_stairs#facing=east,half=top,waterlogged=true",
        "minecraft:oak_stairs:facing=east:half=top:waterlogged=true",
        "oak_stairs facing=east,half=top,waterlogged=true",
        "minecraft:oak_stairs\r\nfacing: east\r\nhalf: top\r\nwaterlogged: true\r\n#minecraft:stairs",
        r#"{Name:"minecraft:oak_stairs",Properties:{facing:"east",half:"top",waterlogged:1b}}"#,
        "{\n  \"Properties\": {\"facing\": \"east\", \"half\": \"top\", \"waterlogged\": true},\n  \"Name\": \"oak_stairs\"\n}",
        "{'id': 'minecraft:oak_stairs', 'properties': {'facing': 'east', 'half': 'top', 'waterlogged': True}}",
        r#"{"block": "oak_stairs[facing=east,half=top,waterlogged=true]", "properties": null, "count": 3}"#,
        r#"{Time:1,BlockState:{Name:"oak_stairs",Properties:{facing:east,half:top,waterlogged:"true"}}}"#,
    ];
    // Each form, as a line of a coloured log, a text file, a list, JSON, Gson's JSON, CSV, a .properties file and Markdown.
    let files: [fn(&str) -> String; 9] = [
        |form| form.to_owned(),
        |form| format!("\u{1b}[1;32m§a{form}§r\u{1b}[0m"),
        |form| format!("\u{feff}{form}\r\n"),
        |form| format!("\t{form}\u{200b};"),
        |form| format!("  \"{}\",", form.replace('\\', "\\\\").replace('"', "\\\"")),
        |form| form.replace('=', "\\u003d"),
        |form| format!("\"{}\"", form.replace('\\', "\\\\").replace('"', "\"\"")),
        |form| form.replace('=', "\\=").replace(':', "\\:"),
        |form| format!("`{}`", form.replace('\\', "\\\\")),
    ];
    for form in forms {
        for file in files {
            assert_same(
                &file(form),
                "minecraft:oak_stairs[facing=east,half=top,shape=straight,waterlogged=true]",
            );
        }
    }
    for stone in
        ["stone[ ]", "stone{}", "Block{minecraft:stone}", "'stone'", "{Name:stone}", "{Name:minecraft:stone}"]
    {
        assert_same(stone, "stone");
    }
    assert_same("Reference{ResourceKey[minecraft:block / minecraft:stone]=Block{minecraft:stone}}", "stone");
    assert_same("{Name:snow,Properties:{layers:3b}}", "snow[layers=3]");
}

#[test]
fn block_entity_data_is_ignored_however_long() {
    let items = r#"{Slot:0b,id:"minecraft:stone",components:{name:'{"text":"it’s [a] }"}'}},"#.repeat(500);
    assert_same(&format!("chest[type=left]{{Items:[{items}]}}"), "chest[type=left]");
    assert_same(&format!("chest{{Items:[{items}],'Lock':'cake'}}"), "chest");
    assert_same("moving_piston{facing:1,progress:0.5f}", "moving_piston");
    assert_same(r#"structure_block{mode:"SAVE",name:"a:b"}"#, "structure_block");
    let endless = format!("chest{}", "{".repeat(1 << 20));
    assert_refused(World::new().register_vanilla(1, endless), AIMCAST_OVER_LIMIT, "1048576 bytes");
}

#[test]
fn states_of_earlier_versions_are_upgraded() {
    for (old, present) in [
        ("minecraft:chain[axis=x]", "iron_chain[axis=x]"),
        ("grass", "short_grass"),
        ("grass[snowy=false]", "grass_block"),
        ("Block{minecraft:grass_path}", "dirt_path"),
        ("wall_sign[facing=west]", "oak_wall_sign[facing=west]"),
        ("cauldron[level=0]", "cauldron"),
        ("{Name:cauldron,Properties:{level:'2'}}", "water_cauldron[level=2]"),
        ("cobblestone_wall[north=true,east=false,up=false]", "cobblestone_wall[north=low,up=false]"),
        ("jigsaw[facing=up]", "jigsaw"),
        ("creaking_heart[active=true,axis=x]", "creaking_heart"),
        ("snow_layer[layers=5]", "snow[layers=5]"),
        ("flowing_water[level=3]", "water[level=3]"),
        ("wooden_door[open=true,hinge=right]", "oak_door[open=true,hinge=right]"),
    ] {
        assert_same(old, present);
    }
}

#[test]
fn a_wrong_state_is_refused_by_name_and_changes_nothing() {
    let world = world_with("oak_slab");
    let before = six_shapes(&world);
    for (state, message) in [
        ("oak_fense", r#"state: "oak_fense" is not a block of Minecraft 1.21.11"#),
        ("red_shrub", "the catalog lacks 26.3's red_shrub"),
        ("crimson_log", r#""crimson_log" is not a block"#),
        ("{$wood}_slab", r#"unexpected "_slab" after the closing "}""#),
        ("create:stone", r#"the namespace "create" is not "minecraft""#),
        ("minecraft:minecraft:stone", "has more than one namespace"),
        (" ", "the block's name is missing"),
        ("minecraft:[lit=true]", "the block's name is missing"),
        ("oak_slab[half=top]", r#"oak_slab has no property "half"; it has type, waterlogged"#),
        ("stone[lit=true]", r#"stone has no property "lit"; it has none"#),
        ("oak_slab[type=upper]", r#"oak_slab's type cannot be "upper"; it takes bottom|top|double"#),
        ("oak_slab[type=]", r#"type cannot be """#),
        ("hopper[facing=up]", r#"facing cannot be "up""#),
        ("snow[layers=0]", r#"snow's layers cannot be "0"; it takes 1 to 8"#),
        ("snow[layers=257]", r#"layers cannot be "257""#),
        ("note_block[instrument=kazoo]", "piglin|custom_head"),
        ("oak_slab[type=top,TYPE=top]", "oak_slab's type is given twice"),
        ("oak_slab[top]", r#"expected property=value, not "top""#),
        ("oak_slab[,type=top]", r#"expected property=value, not """#),
        ("oak_slab[type=top", r#"the closing "]" is missing"#),
        ("chest[type=left] x", r#"unexpected "x" after the closing "]""#),
        ("chest{Items:[]}[type=left]", r#"unexpected "[type=left]" after the closing "}""#),
        ("chest{Items:[{Slot:0b}]", r#"the closing "}" is missing"#),
        ("chest{Lock:'a}", "a quote before it is not closed"),
        ("oak_slab{type:top,waterloged:true}", r#"oak_slab has no property "waterloged""#),
        ("Block{create:shaft}[axis=x]", r#"the namespace "create""#),
        ("{Properties:{type:top}}", r#"the compound has no "Name""#),
        ("{Name:oak_slab,type:top}", r#"the compound has the key "type""#),
        ("{Name:'oak_slab[type=top]',Properties:{type:double}}", "given in two places"),
        ("{Name:{Name:{Name:{Name:stone}}}}", "nested more than 4 deep"),
        ("#minecraft:slabs", "is a tag"),
        ("50%stone,50%dirt", "is a list or a pattern"),
        ("oak_slab[type=top],dirt", "more than one block"),
        ("35:14", "is a numeric id"),
        ("minecraft:stone:1", "ends in a data value"),
        ("minecraft:wool[color=red]", "now several blocks; name one, such as white_wool"),
        ("stone[variant=granite]", r#""variant" is from before 1.13"#),
        ("cauldron[level=4]", "it takes 1 to 3"),
        (&"石".repeat(300), r#"石石"... is not a block"#),
    ] {
        assert_refused(world.register_vanilla(1, state), AIMCAST_INVALID_ARGUMENT, message);
    }
    assert_eq!(six_shapes(&world), before);
}

#[test]
fn the_other_arguments_are_checked() {
    let world = World::new();
    let raw = |world, state| check(unsafe { aimcast_block_register_vanilla(world, 1, state) });
    assert_refused(raw(world.handle(), std::ptr::null()), AIMCAST_INVALID_ARGUMENT, "state is null");
    assert_refused(raw(0, c"stone".as_ptr()), AIMCAST_INVALID_WORLD, "world");
    assert_refused(world.register_vanilla(1, b"sto\xffne"), AIMCAST_INVALID_ARGUMENT, "not UTF-8 at byte 3");
    assert_refused(world.register_vanilla(1, format!("{:1025}", "stone")), AIMCAST_OVER_LIMIT, "1024 bytes");
    assert_refused(world.register_vanilla(1, b"\xff\xfes"), AIMCAST_INVALID_ARGUMENT, "state is UTF-16");
    assert_refused(world.register_vanilla(0, "stone"), AIMCAST_INVALID_ARGUMENT, "always air");
    assert_eq!(world.stats().blocks, 0);
    world.register_vanilla(0, "cave_air").unwrap();
    world.register_vanilla(1, format!("{:1024}", "stone")).unwrap();
}

/// A good state, after a few cuts, insertions and changes of case.
fn mangled_state(rng: &mut Rng) -> Vec<u8> {
    const GOOD: [&str; 9] = [
        r#"{"Name":"minecraft:snow","Properties":{"layers":"3"}}"#,
        "/setblock 1 2 3 chest[type=left]{Items:[{id:'a'}]} keep",
        "Block{minecraft:chain}[axis=x]",
        "stone",
        "minecraft:oak_fence[north=true,waterlogged=true]",
        "waxed_weathered_cut_copper_stairs[facing=west,half=top,shape=inner_left]",
        "pitcher_crop[age=4,half=upper]",
        "scaffolding[bottom=true,distance=7]",
        "note_block[instrument=bit,note=24]",
    ];
    const PIECES: [&str; 22] = [
        "\"",
        "\\",
        "\n",
        "\u{feff}",
        "[",
        "]",
        "=",
        ",",
        ":",
        " ",
        "_",
        "{",
        "}",
        "$wood",
        "-",
        "9",
        "é",
        "石",
        "\u{3000}",
        "waxed_",
        "age=1,",
        "facing=up",
    ];
    let mut text = rng.pick(&GOOD).as_bytes().to_vec();
    for _ in 0..rng.below(4) {
        let start = rng.below(text.len() + 1);
        let end = start + rng.below(text.len() + 1 - start);
        match rng.below(5) {
            0 => drop(text.drain(start..end)),
            1 => text[start..end].make_ascii_uppercase(),
            2 => text.insert(start, 1 + rng.below(255) as u8),
            3 => drop(text.splice(start..start, rng.pick(&PIECES).repeat(rng.below(60)).into_bytes())),
            _ => drop(text.splice(start..start, rng.pick(&PIECES).bytes())),
        }
    }
    text
}

/// Set `AIMCAST_FUZZ_SECONDS` to go on for that long.
#[test]
fn any_text_is_registered_or_refused_with_a_reason() {
    let seconds = std::env::var("AIMCAST_FUZZ_SECONDS").map_or(0.0, |text| text.parse().expect("a number"));
    let deadline = Instant::now() + Duration::from_secs_f64(seconds);
    let (world, mut rng) = (world_with("stone"), Rng::new(1166));
    let (mut accepted, mut refused) = (0u64, 0u64);
    while accepted + refused < 10_000 || Instant::now() < deadline {
        let (state, before) = (mangled_state(&mut rng), six_shapes(&world));
        let result = world.register_vanilla(1, &state);
        // Case never decides whether a state is accepted, nor which it is.
        let shapes = six_shapes(&world);
        let again = world.register_vanilla(1, state.to_ascii_lowercase());
        let state = state.escape_ascii();
        assert!(again.is_ok() == result.is_ok() && six_shapes(&world) == shapes, "{state}");
        match result {
            Ok(()) => accepted += 1,
            Err(Failure { status, message }) => {
                assert!(
                    matches!(status, AIMCAST_INVALID_ARGUMENT | AIMCAST_OVER_LIMIT),
                    "{state}: {message}"
                );
                assert!(message.starts_with("state") && shapes == before, "{state}: {message}");
                refused += 1;
            }
        }
    }
    println!("{accepted} names accepted, {refused} refused");
    assert!(accepted > 1000 && refused > 1000, "{accepted} accepted, {refused} refused");
}
