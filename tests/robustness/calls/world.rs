//! Worlds, and the defaults that need none.

use super::*;

/// Makes a world and destroys it again, since the twin's handle would differ.
unsafe fn aimcast_world_create(desc: *const AimcastWorldDesc) -> AimcastStatus {
    let mut world = 0;
    let status = unsafe { aimcast_tools::aimcast_world_create(desc, &mut world) };
    assert_eq!(aimcast_world_destroy(world), AIMCAST_OK);
    status
}

fn any_world_desc(a: &mut A) -> AimcastWorldDesc {
    // The axes x, y and z in some order, each either way.
    let mut axes = || a.rng.pick(&[[0, 1, 2], [1, 2, 0], [2, 0, 1]]).map(|axis| axis + a.rng.pick(&[0, 3]));
    let ([right_axis, up_axis, forward_axis], [grid_east_axis, grid_up_axis, grid_south_axis]) =
        (axes(), axes());
    AimcastWorldDesc {
        struct_size: size_of::<AimcastWorldDesc>() as u32,
        flags: a.integer(4),
        units_per_meter: a.number(0.01, 100.0),
        right_axis,
        up_axis,
        forward_axis,
        grid_east_axis,
        grid_up_axis,
        grid_south_axis,
        grid_origin: point(a),
        cell_size: a.number(0.01, 100.0),
    }
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_world_create({a.one(any_world_desc)});
    change aimcast_world_clear({a.world()}, what = {{ let kinds = if a.rng.chance(0.05) { 8 } else { 1 }; a.integer(kinds) }}) => Effect::Cleared(what);
    query aimcast_world_desc_init({a.out(1)}, {a.size::<AimcastWorldDesc>()}, {a.integer(4)});
    query aimcast_camera_init({a.out(1)}, {a.size::<AimcastCamera>()}, {a.integer(4)});
    query aimcast_block_desc_init({a.out(1)}, {a.size::<AimcastBlockDesc>()});
    query aimcast_mesh_desc_init({a.out(1)}, {a.size::<AimcastMeshDesc>()});
    query aimcast_part_init({a.out(1)}, {a.size::<AimcastPart>()});
    query aimcast_entity_desc_init({a.out(1)}, {a.size::<AimcastEntityDesc>()});
    query aimcast_filter_init({a.out(1)}, {a.size::<AimcastFilter>()});
    query aimcast_player_init({a.out(1)}, {a.size::<AimcastPlayer>()});
};
