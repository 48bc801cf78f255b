//! A host that films a fight. It either puts the camera where the rig says or, like an engine's spring arm, lags the
//! pivot and collides the boom itself, and takes only the yaw, pitch, tilt and boom from the rig.

use aimcast_tools::rig::Rig;

use super::fights::{Fight, Variant};
use crate::scene::*;

pub const SECONDS: f64 = 8.0;
const FOV: f64 = 50.0;
const PIVOT: DVec3 = dvec3(0.0, 1.5, 0.0);
const KNEES: DVec3 = dvec3(0.0, 0.5, 0.0);

/// What one frame shows.
pub struct Shot {
    pub time: f64,
    pub dt: f64,
    pub yaw: f64,
    /// The view's pitch, with the tilt.
    pub pitch: f64,
    pub orbit_pitch: f64,
    pub boom: f64,
    /// The yaw from the pawn to the enemy, within half a turn of `yaw`.
    pub bearing: f64,
    pub shows_target: bool,
    pub shows_knees: bool,
    pub is_covered: bool,
}

pub fn film(fight: Fight, variant: &Variant, rate: f64) -> Vec<Shot> {
    let world = world();
    world.add(&wall(&world, (0.0, -0.5, 0.0), (50.0, 0.5, 50.0))).unwrap();
    let enemy = fight.enemy(&world, variant);
    let point = if enemy.points.is_empty() { AIMCAST_NO_LOCK_POINT } else { 0 };
    // In the plain switch one man is teleported, which the rig is not told of. In the others the lock changes.
    let has_two = fight == Fight::Switch && variant.seed != 0;
    let enemies = world.add_all(&vec![enemy; 1 + usize::from(has_two)]).unwrap();

    let start = fight.pose(variant, 0.0);
    let (mut pivot, yaw, pitch) = (start.pawn + PIVOT, yaw_of(start.enemy - start.pawn), 12.0);
    let camera = camera_at(&world, pivot - direction(yaw, pitch) * 4.0, yaw, pitch, FOV);
    let mut aim = Aim::new(&world, camera).with_preset(&world, AIMCAST_PRESET_MELEE);
    (aim.player.yaw, aim.player.pitch, aim.player.pivot_offset) = (yaw, pitch, PIVOT.into());
    let mut rig = Rig::new(&world, AIMCAST_PRESET_MELEE).unwrap();
    let level = AimcastFilter { layers: LEVEL, ..filter() };

    let shoot = |(time, dt): (f64, f64)| {
        let pose = fight.pose(variant, time);
        let enemy = enemies[usize::from(has_two && fight.is_switched(time))];
        world.move_to(enemy, pose.enemy, DQuat::IDENTITY).unwrap();
        world.move_parts(&[part_move(enemy, 1, pose.bone.0, pose.bone.1)]).unwrap();
        if aim.lock.entity != enemy {
            aim.set(&world, enemy, point).unwrap();
        }
        (aim.player.position, aim.player.dt) = (pose.pawn.into(), dt);
        assert_eq!(aim.update(&world).unwrap().entity, enemy, "the lock was lost in {}", fight.name());
        let view = rig.update(&world, &mut aim.player, &aim.lock).unwrap();

        let (eye, boom) = variant.arm_lag.map_or((view.position.into(), view.boom), |lag| {
            pivot = (pose.pawn + PIVOT).lerp(pivot, libm::exp2(-dt / lag));
            let back = -direction(view.yaw, view.pitch);
            let boom =
                world.boom(&ray(pivot, back, view.wanted_boom), AIMCAST_BOOM_SPHERE, 0.25, &level).unwrap();
            (pivot + back * boom, boom)
        });
        aim.camera = camera_at(&world, eye, view.yaw, view.view_pitch, FOV);
        let target = pose.enemy + pose.bone.0;
        Shot {
            time,
            dt,
            yaw: view.yaw,
            pitch: view.view_pitch,
            orbit_pitch: view.pitch,
            boom,
            bearing: view.yaw + wrap(yaw_of(pose.enemy - pose.pawn) - view.yaw),
            shows_target: is_on_screen(&aim.camera, target),
            shows_knees: is_on_screen(&aim.camera, pose.pawn + KNEES),
            is_covered: passes_through_pawn(eye - pose.pawn, target - pose.pawn),
        }
    };
    frames(rate, SECONDS, variant.seed).map(shoot).collect()
}

/// Whether a segment meets the pawn's core: a cylinder at the origin, 0.2 m in radius and 1.8 m high.
fn passes_through_pawn(from: DVec3, to: DVec3) -> bool {
    let (start, along) = (dvec2(from.x, from.z), dvec2(to.x - from.x, to.z - from.z));
    let nearest = -start.dot(along) / along.length_squared();
    let half_chord =
        ((0.2 * 0.2 - (start + along * nearest).length_squared()) / along.length_squared()).sqrt();
    let ends = [nearest - half_chord, nearest + half_chord].map(|fraction| fraction.clamp(0.0, 1.0));
    let [entry, exit] = ends.map(|fraction| from.lerp(to, fraction).y);
    // The half chord of a line that misses is NaN, which fails the comparison.
    ends[0] < ends[1] && entry.min(exit) < 1.8 && entry.max(exit) > 0.0
}
