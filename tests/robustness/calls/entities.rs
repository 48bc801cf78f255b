//! Entities, and clearing a world.

use super::*;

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
                layers: a.rng.pick(&[0, 0, 2]),
                flags: a.rng.pick(&[0, 0, 0, AIMCAST_PART_DISABLED]),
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
            velocity: velocity(a),
            camera_distance: a.rng.pick(&[0.0, 8.0]),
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
    a.array_with(&descs, offset_of!(AimcastEntityDesc, parts)..offset_of!(AimcastEntityDesc, velocity))
}

fn velocity(a: &mut A) -> AimcastVec3 {
    if a.rng.chance(0.7) { DVec3::ZERO.into() } else { point(a) }
}

fn any_part_move(a: &mut A) -> AimcastPartMove {
    let (flags, layers) = a.rng.pick(&[(0, 0), (0, 0), (1, 0), (2, 0), (4, 2), (12, 0), (9, 0)]);
    let pose = part_move(a.entity(), a.rng.below(2) as u32, point(a).into(), rotation(a).into());
    AimcastPartMove { flags, layers, ..pose }
}

fn entities(a: &mut A) -> *const AimcastEntity {
    let ids = [a.entity(), a.entity()];
    a.array(&ids)
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_world_clear({a.world()}, what = {if a.rng.chance(0.1) { a.integer(8) } else { 0 }}) => Effect::Cleared(what);
    change aimcast_entity_add({a.world()}, descs = {entity_descs(a)}, count = {a.count(2)}, {a.size::<AimcastEntityDesc>()}, ids = {a.out(2)})
        => Effect::Added(descs, ids, count);
    change aimcast_entity_add({a.world()}, descs = {entity_descs(a)}, count = {a.count(1)}, {a.size::<AimcastEntityDesc>()}, ids = {a.out(1)})
        => Effect::Added(descs, ids, count);
    change aimcast_entity_update({a.world()}, ids = {entities(a)}, descs = {entity_descs(a)}, count = {a.count(2)}, {a.size::<AimcastEntityDesc>()},
        fields = {a.integer(2048)}) => Effect::Updated(descs, ids, count, fields);
    change aimcast_entity_move({a.world()},
        moves = {a.one(|a| [0; 3].map(|_| AimcastEntityMove { entity: a.entity(), position: point(a), rotation: rotation(a), velocity: velocity(a) })).cast()},
        count = {a.count(3)}, {a.size::<AimcastEntityMove>()}) => Effect::Moved(moves, count);
    change aimcast_part_move({a.world()}, {a.one(any_part_move)}, {a.count(1)}, {a.size::<AimcastPartMove>()});
    change aimcast_entity_remove({a.world()}, ids = {entities(a)}, count = {a.count(1)}) => Effect::Removed(ids, count);
    query aimcast_entity_get({a.world()}, {a.entity()}, {a.out(1)}, {a.size::<AimcastEntityInfo>()});
};
