//! One frame of a lock among 30 enemies: with the framing camera, and with steering as the first release has it.

use abi::Tally;
use aimcast_tools::camera::camera;
use aimcast_tools::lock::Aim;
use aimcast_tools::rig::Rig;
use aimcast_tools::*;
use glam::{DVec3, dvec3};

use super::{duel, row, same_work_row};
use crate::Result;
use crate::bench::Bench;
use crate::measure::{Contender, contender};
use crate::ours::must;
use crate::report::{Row, Target};

const ENEMIES: u64 = 30;
const FRAMES: usize = 2000;
const DT: f64 = 1.0 / 60.0;
const PIVOT: DVec3 = dvec3(0.0, 1.5, 0.0);

/// A floor, the target at the origin, the other enemies 5 to 20 m from it, and a player who is locked on.
fn arena() -> Result<(World, Aim)> {
    let (world, mut rng) = (World::of_host(AIMCAST_HOST_UNITY), Rng::new(15));
    let floor = world.cuboid(DVec3::NEG_Y, (50.0, 1.0, 50.0))?;
    world.add(&Entity::new(floor, DVec3::ZERO).flags(AIMCAST_ENTITY_BLOCKS_SIGHT))?;

    let body = world.capsule(DVec3::Y * 0.3, DVec3::Y * 1.25, 0.3)?;
    let head = world.sphere(DVec3::Y * 1.68, 0.13)?;
    let man = |index| {
        let distance = if index == 0 { 0.0 } else { rng.range(5.0, 20.0) };
        Entity::of_parts(vec![part(body), part(head)], rng.direction().with_y(0.0).normalize() * distance)
            .points(vec![lock_point(DVec3::Y * 1.3, 0.0)])
            .user_data(index + 1)
    };
    let enemies = world.add_all(&(0..ENEMIES).map(man).collect::<Vec<_>>())?;

    let mut aim = Aim::new(&world, AimcastCamera { fov: 50.0, ..camera(AIMCAST_HOST_UNITY) });
    (aim.player.pivot_offset, aim.player.dt) = (PIVOT.into(), DT);
    aim.set(&world, enemies[0], 0)?;
    Ok((world, aim))
}

/// Frames in which the pawn circles the target at 3 m. After each update, `turn` moves the camera as the host would,
/// and gives its position, the orbit's yaw and pitch, and the view's pitch. The host's own work is recorded beforehand.
fn fight<'a>(
    world: &'a World,
    start: Aim,
    turn: impl FnMut(&Aim) -> (Option<AimcastVec3>, [f64; 3]) + Clone + 'a,
) -> Result<Contender<'a>> {
    let (mut aim, mut recording_turn) = (start.clone(), turn.clone());
    let mut frames = Vec::new();
    for frame in 0..FRAMES {
        let (sin, cos) = libm::sincos(frame as f64 * DT);
        let pawn = dvec3(sin, 0.0, -cos) * 3.0;
        aim.player.position = pawn.into();
        frames.push((aim.camera, aim.player));
        aim.update(world)?;
        let (position, [yaw, pitch, view_pitch]) = recording_turn(&aim);
        (aim.player.yaw, aim.player.pitch) = (yaw, pitch);
        world.set_angles(&mut aim.camera, yaw, view_pitch, 0.0)?;
        let rigid = pawn + PIVOT - DVec3::from(aim.camera.forward) * 4.0;
        aim.camera.position = position.unwrap_or(rigid.into());
    }

    let (handle, mut report, size) =
        (world.handle(), AimcastLockReport::default(), size_of::<AimcastLockReport>());
    Ok(contender(FRAMES, move || {
        let (mut aim, mut turn, mut tally) = (start.clone(), turn.clone(), Tally::default());
        for frame in &frames {
            (aim.camera, aim.player) = *frame;
            let (Aim { camera, player, filter, settings, lock, .. }, sight) =
                (&mut aim, std::ptr::null_mut());
            // SAFETY: `sight` may be null, and every other pointer is a reference.
            must(unsafe {
                aimcast_lock_update(handle, camera, player, filter, settings, sight, lock, &mut report, size)
            });
            turn(&aim);
            tally.add((report.entity != 0).then_some(report.user_data as f64));
        }
        tally
    }))
}

/// Update and steer, with the default settings.
fn steered(world: &World, start: Aim) -> Result<Contender<'_>> {
    let (handle, mut out, size) = (world.handle(), AimcastSteering::default(), size_of::<AimcastSteering>());
    fight(world, start, move |aim| {
        // SAFETY: every pointer is a reference.
        must(unsafe {
            aimcast_lock_steer(handle, &aim.camera, &aim.player, &aim.steering, &aim.lock, &mut out, size)
        });
        (None, [out.yaw, out.pitch, out.pitch])
    })
}

/// Update and the camera, with the melee presets. The camera collides with the world.
fn framed(world: &World, start: Aim) -> Result<Contender<'_>> {
    let (handle, mut out, size) = (world.handle(), AimcastRigView::default(), size_of::<AimcastRigView>());
    let mut rig = Rig::new(world, AIMCAST_PRESET_MELEE)?;
    fight(world, start.with_preset(world, AIMCAST_PRESET_MELEE), move |aim| {
        let Rig { settings, state } = &mut rig;
        // SAFETY: every pointer is a reference.
        must(unsafe { aimcast_rig_update(handle, &aim.player, &aim.lock, settings, state, &mut out, size) });
        (Some(out.position), [out.yaw, out.pitch, out.view_pitch])
    })
}

pub fn locked_frame(bench: &Bench) -> Result<Vec<Row>> {
    let (world, aim) = arena()?;
    let laps = duel(bench, framed(&world, aim.clone())?, steered(&world, aim)?);
    Ok(vec![same_work_row(["locked_frame", "steered_frame"], laps, 1.5)?])
}

/// The yardstick of [`locked_frame`] as a row of its own, which any release can run.
pub fn steered_frame(bench: &Bench) -> Result<Vec<Row>> {
    let (world, aim) = arena()?;
    let laps = duel(bench, steered(&world, aim.clone())?, fight(&world, aim, |_| (None, [0.0, 10.0, 10.0]))?);
    Ok(vec![row(["steered_frame", "update_alone"], laps.map(|lap| lap.nanos), "ns", Target::None)])
}
