//! Entities and their parts.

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
        let points = [0, 1].map(|_| AimcastLockPoint {
            offset: a.rng.point(-1.0, 1.0).into(),
            priority: a.rng.pick(&[0.0, 1.0]),
            flags: a.rng.pick(&[0, 0, 0, 1, 1, 2]),
            part: a.rng.pick(&[0, 0, 0, 0, 0, 1]),
        });
        let body = a.rng.pick(&[0, 0, 0, 0, 0, 1, 1, 2]);
        let (part_count, point_count) = (if body == 0 { 1 + a.rng.below(2) } else { 0 }, a.rng.below(3));
        AimcastEntityDesc {
            position: point(a),
            rotation: rotation(a),
            user_data: a.rng.below(9) as u64,
            group: a.rng.below(3) as u64,
            layers: a.rng.pick(&[1, 1, 1, 2, 3, 0]),
            flags: a.rng.pick(&[3, 3, 3, 3, 7, 4, 11, 19]),
            pick_radius: a.rng.pick(&[0.0, 1.0]),
            priority: a.mostly(0.7, 0.0, |a| a.number(-2.0, 2.0)),
            velocity: zero_or_point(a, 0.7),
            camera_distance: a.mostly(0.5, 0.0, |a| a.number(0.0, 12.0)),
            body,
            width: a.rng.pick(&[0.5, 2.0]),
            height: a.rng.pick(&[0.5, 2.0]),
            eye_height: a.rng.range(0.0, 0.5),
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

/// In play, the target's step.
fn any_move(a: &mut A) -> AimcastEntityMove {
    let (position, velocity) = match a.play {
        Some(play) => (play.target.position.into(), play.target.velocity.into()),
        None => (point(a), zero_or_point(a, 0.7)),
    };
    AimcastEntityMove { entity: a.target(), position, rotation: a.steady(rotation), velocity }
}

fn any_part_move(a: &mut A) -> AimcastPartMove {
    let (flags, layers) = a.rng.pick(&[(0, 0), (0, 0), (1, 0), (2, 0), (4, 2), (12, 0), (9, 0)]);
    let pose = part_move(a.entity(), a.rng.pick(&[0, 0, 0, 1]), point(a).into(), rotation(a).into());
    AimcastPartMove { flags, layers, ..pose }
}

fn entities(a: &mut A) -> *const AimcastEntity {
    let ids = [a.entity(), a.entity()];
    a.array(&ids)
}

pub const CALLS: &[Call] = calls! { a, model;
    change aimcast_entity_add({a.world()}, descs = {entity_descs(a)}, count = {a.count(2)}, {a.size::<AimcastEntityDesc>()}, ids = {a.out(2)})
        => Effect::Added(descs, ids, count);
    change aimcast_entity_add({a.world()}, descs = {entity_descs(a)}, count = {a.count(1)}, {a.size::<AimcastEntityDesc>()}, ids = {a.out(1)})
        => Effect::Added(descs, ids, count);
    change aimcast_entity_update({a.world()}, ids = {entities(a)}, descs = {entity_descs(a)}, count = {a.count(2)}, {a.size::<AimcastEntityDesc>()},
        fields = {a.integer(2048)}) => Effect::Updated(descs, ids, count, fields);
    change aimcast_entity_move({a.world()}, moves = {a.one(|a| [0; 3].map(|_| any_move(a))).cast()}, count = {a.count(3)},
        {a.size::<AimcastEntityMove>()}) => Effect::Moved(moves, count);
    // The first release's moves take a path of their own.
    change aimcast_entity_move({a.world()}, moves = {a.one(any_move)}, {1}, {offset_of!(AimcastEntityMove, velocity)}) => Effect::Moved(moves, 1);
    change aimcast_part_move({a.world()}, {a.one(|a| [0; 2].map(|_| any_part_move(a))).cast()}, {a.count(2)}, {a.size::<AimcastPartMove>()});
    change aimcast_part_move({a.world()}, {a.one(any_part_move)}, {a.count(1)},
        {a.mostly(0.3, offset_of!(AimcastPartMove, flags), A::size::<AimcastPartMove>)});
    change aimcast_entity_remove({a.world()}, ids = {entities(a)}, count = {a.count(1)}) => Effect::Removed(ids, count);
    query aimcast_entity_get({a.world()}, {a.entity()}, {a.out(1)}, {a.size::<AimcastEntityInfo>()});
};
