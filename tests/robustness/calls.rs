//! The calls that the fuzzer makes, and the plain model that it keeps of what they should have done.

use std::collections::BTreeMap;
use std::mem::{offset_of, zeroed};

use super::arguments::Arguments as A;
use super::*;

/// What a call that worked has to say. Making it allocates nothing.
#[derive(Clone, Copy)]
pub enum Effect {
    None,
    Hits(*const AimcastHit, usize),
    ListedHits(*const AimcastHit, *const AimcastCount),
    Shape(*const AimcastShape),
    Added(*const AimcastEntityDesc, *const AimcastEntity, usize),
    Updated(*const AimcastEntityDesc, *const AimcastEntity, usize, u32),
    Moved(*const AimcastEntityMove, usize),
    Removed(*const AimcastEntity, usize),
    Set(*const AimcastCell, u32),
    /// Sections came or went, so the cells that were set before are not modelled any more.
    Replaced,
    Cleared(u32),
    Locked(*const AimcastLock, *const AimcastSight),
}

/// The living entities' positions, the cells that were set one by one, and the player's state.
pub struct Model {
    pub positions: BTreeMap<AimcastEntity, AimcastVec3>,
    pub cells: BTreeMap<[i32; 3], u32>,
    pub lock: AimcastLock,
    pub sight: Box<AimcastSight>,
}

pub struct Call {
    pub name: &'static str,
    /// Queries may not allocate.
    pub is_query: bool,
    pub make: fn(&mut A, &Model) -> (AimcastStatus, Effect),
}

/// A struct as its `_init` function fills it in.
fn default<T>(init: impl FnOnce(*mut T, usize) -> AimcastStatus) -> T {
    let mut value = unsafe { zeroed() };
    assert_eq!(init(&mut value, size_of::<T>()), AIMCAST_OK);
    value
}

fn point(a: &mut A) -> AimcastVec3 {
    // Half are on the lattice, where casts meet edges and start on surfaces.
    let point = a.rng.point(-6.0, 6.0);
    if a.rng.chance(0.5) { point.round() } else { point }.into()
}

fn cell(a: &mut A) -> AimcastCell {
    DVec3::from(point(a)).as_ivec3().into()
}

fn section(a: &mut A) -> AimcastCell {
    (IVec3::from(cell(a)) >> 4i32).into()
}

fn rotation(a: &mut A) -> AimcastQuat {
    if a.rng.chance(0.5) { DQuat::IDENTITY } else { a.rng.rotation() }.into()
}

fn any_ray(a: &mut A) -> AimcastRay {
    AimcastRay {
        origin: point(a),
        direction: point(a),
        max_distance: a.rng.pick(&[0.0, 4.0, 30.0, f64::INFINITY]),
    }
}

fn any_box(a: &mut A, low: f64, high: f64) -> AimcastBox {
    let (p, q) = (a.rng.point(low, high), a.rng.point(low, high));
    AimcastBox { min: p.min(q).into(), max: p.max(q).into() }
}

fn any_filter(a: &mut A) -> *const AimcastFilter {
    let ignore = [a.entity(), a.entity()];
    let filter = AimcastFilter {
        flags: (a.rng.bits() & a.rng.bits() & a.rng.bits()) as u32 & 31,
        block_shape: a.rng.below(6) as u32,
        fluids: a.rng.below(4) as u32,
        asker_traits: a.rng.pick(&[0, 1, 7]),
        ignore_group: a.rng.below(3) as u64,
        ignore: a.array(&ignore),
        ignore_count: a.count(2),
        ..default(|out, size| unsafe { aimcast_filter_init(out, size) })
    };
    a.array_with(&[filter], offset_of!(AimcastFilter, ignore)..offset_of!(AimcastFilter, asker_feet))
}

fn any_camera(a: &mut A) -> *mut AimcastCamera {
    let host = a.rng.below(3) as u32;
    let usual = default(|out, size| unsafe { aimcast_camera_init(out, size, host) });
    let (lens, far_distance) = (a.rng.below(5) as u32, a.rng.pick(&[50.0, f64::INFINITY]));
    a.one(|a| AimcastCamera { lens, position: point(a), forward: point(a), far_distance, ..usual })
}

fn any_player(a: &mut A) -> *const AimcastPlayer {
    a.one(|a| AimcastPlayer {
        actions: a.rng.pick(&[0, 0, 0, 1, 1, 3]),
        position: point(a),
        favorite: a.entity(),
        dt: a.rng.range(0.0, 0.3),
        stick: a.rng.point(-0.7, 0.7).truncate().into(),
        facing: point(a),
        look_yaw: a.rng.range(-1.0, 1.0),
        ..default(|out, size| unsafe { aimcast_player_init(out, size) })
    })
}

fn any_settings(a: &mut A) -> *const AimcastLockSettings {
    let usual = default(|out, size| unsafe { aimcast_lock_settings_init(a.good_world(), out, size) });
    a.one(|a| AimcastLockSettings {
        flags: a.rng.below(32) as u32,
        gather: a.rng.below(2) as u32,
        rank: a.rng.below(3) as u32,
        ..usual
    })
}

fn any_sight(a: &mut A, model: &Model) -> *mut AimcastSight {
    if a.rng.chance(0.6) { std::ptr::null_mut() } else { a.state(&model.sight) }
}

fn block_shapes(a: &mut A) -> *const AimcastBlockShape {
    let shapes = [0, 1 + a.rng.below(5) as u32].map(|kind| {
        let boxes = [if a.rng.chance(0.5) { CUBE } else { any_box(a, -0.5, 1.5) }, any_box(a, 0.0, 1.0)];
        let (count, when) = (a.rng.below(3), a.rng.pick(&[0, 0, 0, 1, 6]));
        AimcastBlockShape {
            boxes: a.array(&boxes),
            box_count: a.count(count),
            kind,
            when,
            ..unsafe { zeroed() }
        }
    });
    a.array_with(&shapes, 0..offset_of!(AimcastBlockShape, kind))
}

fn entity_descs(a: &mut A) -> *const AimcastEntityDesc {
    let descs = [0, 1].map(|_| {
        let parts = [0, 1].map(|_| {
            let scale =
                if a.rng.chance(0.8) { DVec3::splat(a.rng.range(-2.0, 2.0)) } else { a.rng.point(-2.0, 2.0) };
            AimcastPart {
                shape: a.shape(),
                position: a.rng.point(-1.0, 1.0).into(),
                rotation: rotation(a),
                scale: scale.into(),
            }
        });
        let points = [0, 1].map(|flags| AimcastLockPoint {
            offset: a.rng.point(-1.0, 1.0).into(),
            priority: 0.0,
            flags,
            part: 0,
        });
        let body = a.rng.pick(&[0, 0, 0, 0, 0, 1, 1, 2]);
        let (part_count, point_count) = (if body == 0 { 1 + a.rng.below(2) } else { 0 }, a.rng.below(3));
        AimcastEntityDesc {
            position: point(a),
            rotation: rotation(a),
            group: a.rng.below(3) as u64,
            flags: a.rng.pick(&[3, 3, 7, 4, 11, 19]),
            pick_radius: a.rng.pick(&[0.0, 1.0]),
            body,
            width: 0.5,
            height: 2.0,
            parts: a.array(&parts),
            part_count: a.count(part_count),
            part_size: a.size::<AimcastPart>(),
            points: a.array(&points),
            point_count: a.count(point_count),
            point_size: a.size::<AimcastLockPoint>(),
            ..default(|out, size| unsafe { aimcast_entity_desc_init(out, size) })
        }
    });
    a.array_with(&descs, offset_of!(AimcastEntityDesc, parts)..size_of::<AimcastEntityDesc>())
}

fn entities(a: &mut A) -> *const AimcastEntity {
    let ids = [a.entity(), a.entity()];
    a.array(&ids)
}

fn any_mesh(a: &mut A) -> *const AimcastMeshDesc {
    let vertices = [0; 6].map(|_| (DVec3::from(point(a)) / 4.0).as_vec3().to_array());
    let triangles = [0; 12].map(|_| [0; 3].map(|_| a.rng.below(6) as u32));
    let desc = AimcastMeshDesc {
        vertices: a.array(&vertices).cast(),
        vertex_count: a.count(6),
        indices: a.array(&triangles).cast(),
        triangle_count: a.count(12),
        ..default(|out, size| unsafe { aimcast_mesh_desc_init(out, size) })
    };
    a.array_with(&[desc], offset_of!(AimcastMeshDesc, vertices)..offset_of!(AimcastMeshDesc, vertex_stride))
}

/// Lists calls as `function(arguments)`. An argument may be named with `name = value`, for the effect after `=>`.
macro_rules! calls {
    ($is_query:literal, $a:ident, $model:ident; $($function:ident($($($name:ident =)? { $value:expr }),*) $(=> $effect:expr)?;)+) => {
        &[$(Call {
            name: stringify!($function),
            is_query: $is_query,
            #[allow(unused_unsafe, unused_variables)]
            make: |$a, $model| {
                $($(let $name;)?)*
                let status = unsafe { $function($({ let value = $value; $($name = value;)? value }),*) };
                (status, [$($effect,)? Effect::None][0])
            },
        }),+]
    };
}

const STATES: [&std::ffi::CStr; 6] = [
    c"stone",
    c"oak_fence[north=true]",
    c"water[level=3]",
    c"bamboo",
    c"scaffolding",
    c"piston_head[short=fals]",
];

pub const CHANGES: &[Call] = calls! { false, a, model;
    aimcast_block_register({a.world()}, {a.integer(8)},
        {a.one(|a| AimcastBlockDesc { fluid: a.rng.below(3) as u32, offset_shapes: a.rng.below(4) as u32, ..default(|out, size| aimcast_block_desc_init(out, size)) })},
        {block_shapes(a)}, {a.count(2)}, {a.size::<AimcastBlockShape>()});
    aimcast_block_register_vanilla({a.world()}, {a.integer(8)}, {a.rng.pick(&STATES).as_ptr()});
    aimcast_section_load({a.world()}, {a.one(section)}, {a.array(&[0, 1, 2])}, {a.count(3)},
        {a.one(|a| [0; 4096].map(|_| a.rng.below(60).saturating_sub(57) as u16)).cast()}) => Effect::Replaced;
    aimcast_section_load_packed({a.world()}, {a.one(section)}, {a.array(&[0, 3])}, {a.count(2)}, {a.integer(2)},
        {a.one(|a| [0; 64].map(|_| a.rng.bits() & a.rng.bits() & a.rng.bits())).cast()}, {a.count(64)}) => Effect::Replaced;
    aimcast_section_unload({a.world()}, {a.one(section)}) => Effect::Replaced;
    aimcast_column_unload({a.world()}, {a.integer(2) as i32}, {a.integer(2) as i32}) => Effect::Replaced;
    aimcast_cell_set({a.world()}, at = {a.one(cell)}, id = {a.integer(8)}) => Effect::Set(at, id);
    aimcast_cell_set({a.world()}, at = {a.one(cell)}, id = {a.integer(4)}) => Effect::Set(at, id);
    aimcast_cell_override({a.world()}, {a.one(cell)}, {block_shapes(a)}, {a.count(2)}, {a.size::<AimcastBlockShape>()});
    aimcast_world_clear({a.world()}, what = {if a.rng.chance(0.1) { a.integer(8) } else { 0 }}) => Effect::Cleared(what);
    aimcast_shape_create_sphere({a.world()}, {a.one(point)}, {a.number(0.0, 2.0)}, id = {a.out(1)}) => Effect::Shape(id);
    aimcast_shape_create_capsule({a.world()}, {a.one(point)}, {a.one(point)}, {a.number(0.0, 2.0)}, id = {a.out(1)}) => Effect::Shape(id);
    aimcast_shape_create_box({a.world()}, {a.one(point)}, {a.one(|a| DVec3::from(point(a)).abs().into())}, id = {a.out(1)}) => Effect::Shape(id);
    aimcast_shape_create_hull({a.world()}, {a.one(|a| [0; 7].map(|_| point(a))).cast()}, {a.count(7)}, id = {a.out(1)}) => Effect::Shape(id);
    aimcast_shape_create_mesh({a.world()}, {any_mesh(a)}, id = {a.out(1)}) => Effect::Shape(id);
    aimcast_shape_release({a.world()}, {a.shape()});
    aimcast_entity_add({a.world()}, descs = {entity_descs(a)}, count = {a.count(2)}, {a.size::<AimcastEntityDesc>()}, ids = {a.out(2)})
        => Effect::Added(descs, ids, count);
    aimcast_entity_add({a.world()}, descs = {entity_descs(a)}, count = {a.count(1)}, {a.size::<AimcastEntityDesc>()}, ids = {a.out(1)})
        => Effect::Added(descs, ids, count);
    aimcast_entity_update({a.world()}, ids = {entities(a)}, descs = {entity_descs(a)}, count = {a.count(2)}, {a.size::<AimcastEntityDesc>()},
        fields = {a.integer(512)}) => Effect::Updated(descs, ids, count, fields);
    aimcast_entity_move({a.world()},
        moves = {a.one(|a| [0; 3].map(|_| AimcastEntityMove { entity: a.entity(), position: point(a), rotation: rotation(a) })).cast()},
        count = {a.count(3)}, {a.size::<AimcastEntityMove>()}) => Effect::Moved(moves, count);
    aimcast_part_move({a.world()}, {a.one(|a| part_move(a.entity(), a.rng.below(2) as u32, point(a).into(), rotation(a).into()))},
        {a.count(1)}, {a.size::<AimcastPartMove>()});
    aimcast_entity_remove({a.world()}, ids = {entities(a)}, count = {a.count(1)}) => Effect::Removed(ids, count);
};

pub const QUERIES: &[Call] = calls! { true, a, model;
    aimcast_block_boxes({a.world()}, {a.integer(8)}, {a.integer(6)}, {a.out(2)}, {a.count(2)}, {a.out(1)});
    aimcast_block_get({a.world()}, {a.integer(8)}, {a.out(1)}, {a.size::<AimcastBlockInfo>()});
    aimcast_block_occlusion({a.world()}, {a.integer(8)}, {a.integer(6)}, {a.integer(8)}, {a.out(1)});
    aimcast_cell_get({a.world()}, {a.one(cell)}, {a.out(1)});
    aimcast_cell_at({a.world()}, {a.one(point)}, {a.out(1)});
    aimcast_cell_boxes({a.world()}, {a.one(cell)}, {any_filter(a)}, {a.out(2)}, {a.count(2)}, {a.out(1)});
    aimcast_entity_get({a.world()}, {a.entity()}, {a.out(1)}, {a.size::<AimcastEntityInfo>()});
    aimcast_camera_set_angles({a.world()}, {{ let camera = default(|out, size| aimcast_camera_init(out, size, 0)); a.state(&camera) }},
        {a.number(-400.0, 400.0)}, {a.number(-90.0, 90.0)}, {a.number(-9.0, 9.0)});
    aimcast_camera_ray({any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.out(1)});
    aimcast_camera_project({any_camera(a)}, {a.one(point)}, {a.out(1)}, {a.size::<AimcastProjection>()});
    aimcast_camera_boom({a.world()}, {a.one(any_ray)}, {a.integer(2)}, {a.number(0.0, 1.0)}, {any_filter(a)}, {a.out(1)});
    aimcast_ray_cast({a.world()}, {a.one(any_ray)}, {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
    aimcast_ray_cast_any({a.world()}, {a.one(any_ray)}, {any_filter(a)}, {a.out(1)});
    aimcast_ray_cast_all({a.world()}, {a.one(any_ray)}, {any_filter(a)}, hits = {a.out(5)}, {a.count(5)}, {a.size::<AimcastHit>()},
        count = {a.out(1)}) => Effect::ListedHits(hits, count);
    aimcast_ray_cast_batch({a.world()}, {a.one(|a| [0; 40].map(|_| any_ray(a))).cast()}, count = {a.count(40)}, {any_filter(a)},
        hits = {a.out(40)}, {a.size::<AimcastHit>()}) => Effect::Hits(hits, count);
    aimcast_sphere_cast({a.world()}, {a.one(any_ray)}, {a.number(0.0, 2.0)}, {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()})
        => Effect::Hits(hit, 1);
    aimcast_sphere_cast_all({a.world()}, {a.one(any_ray)}, {a.number(0.0, 2.0)}, {any_filter(a)}, hits = {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, count = {a.out(1)}) => Effect::ListedHits(hits, count);
    aimcast_pixel_pick({a.world()}, {any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {any_filter(a)}, hit = {a.out(1)},
        {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
    aimcast_pixel_pick_rect({a.world()}, {any_camera(a)}, {a.one(|a| queries::pixel_rows(9, a.rng.below(1000) as u32, 3))}, {any_filter(a)},
        {a.out(27)}, {a.count(27)}, {a.size::<AimcastHit>()});
    aimcast_crosshair_pick({a.world()}, {a.one(any_ray)},
        {a.one(|a| AimcastCrosshair { viewer: a.entity(), ..default(|out, size| aimcast_crosshair_init(a.good_world(), out, size, 0)) })},
        {any_filter(a)}, hit = {a.out(1)}, {a.size::<AimcastHit>()}) => Effect::Hits(hit, 1);
    aimcast_box_overlap_any({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {any_filter(a)}, {a.out(1)});
    aimcast_box_overlap_all({a.world()}, {a.one(|a| any_box(a, -6.0, 6.0))}, {any_filter(a)}, {a.out(5)}, {a.count(5)},
        {a.size::<AimcastHit>()}, {a.out(1)});
    aimcast_eye_probe({a.world()}, {a.one(point)}, {a.number(0.0, 2.0)}, {a.out(1)}, {a.size::<AimcastEyeInfo>()});
    aimcast_hit_outline({a.world()}, {a.one(|a| AimcastHit { kind: a.integer(4), cell: cell(a), entity: a.entity(), ..zeroed() })},
        {a.size::<AimcastHit>()}, {any_filter(a)}, {a.out(30)}, {a.count(30)}, {a.out(1)});
    aimcast_lock_rank({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, {any_sight(a, model)}, {a.integer(2)},
        {a.out(4)}, {a.count(4)}, {a.size::<AimcastCandidate>()}, {a.out(1)});
    aimcast_lock_check({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, {any_sight(a, model)}, {a.entity()},
        {a.integer(2)}, {a.out(1)}, {a.size::<AimcastCandidate>()});
    aimcast_lock_update({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)}, {any_settings(a)}, sight = {any_sight(a, model)},
        lock = {a.state(&model.lock)}, {a.out(1)}, {a.size::<AimcastLockReport>()}) => Effect::Locked(lock, sight);
    aimcast_lock_set({a.world()}, lock = {a.state(&model.lock)}, {a.entity()}, {a.integer(3).wrapping_sub(1)})
        => Effect::Locked(lock, std::ptr::null());
    aimcast_lock_marker({a.world()}, {any_camera(a)}, {a.entity()}, {a.integer(3).wrapping_sub(1)}, {a.number(0.0, 50.0)}, {a.out(1)},
        {a.size::<AimcastMarker>()});
    aimcast_lock_steer({a.world()}, {any_camera(a)}, {any_player(a)},
        {a.one(|a| default(|out, size| aimcast_steer_settings_init(a.good_world(), out, size)))}, {a.array(&[model.lock])}, {a.out(1)},
        {a.size::<AimcastSteering>()});
    aimcast_assist_aim({a.world()}, {any_camera(a)}, {any_player(a)}, {any_filter(a)},
        {a.one(|a| default(|out, size| aimcast_assist_settings_init(a.good_world(), out, size)))}, {any_sight(a, model)}, {a.out(1)},
        {a.size::<AimcastAssist>()});
    aimcast_touch_pick({a.world()}, {any_camera(a)}, {a.number(0.0, 1920.0)}, {a.number(0.0, 1080.0)}, {a.number(0.0, 300.0)}, {any_filter(a)},
        {any_sight(a, model)}, {a.out(1)}, {a.size::<AimcastTouch>()});
    aimcast_sight_requests(sight = {a.state(&*model.sight)}, {a.out(4)}, {a.count(4)}, {a.size::<AimcastSightRequest>()}, {a.out(1)})
        => Effect::Locked(std::ptr::null(), sight);
    aimcast_sight_answer(sight = {a.state(&*model.sight)}, {a.integer(40)}, {a.integer(2)}) => Effect::Locked(std::ptr::null(), sight);
};
