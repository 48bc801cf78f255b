//! The fight. Only the buttons and the enemies' paths are scripted: the lock and the view follow from them.

use std::error::Error;

use aimcast_tools::creatures::{BOAR, GOLEM, PLAYER, SLIME, Species};
use aimcast_tools::lock::Aim;
use aimcast_tools::picture::Canvas;
use aimcast_tools::*;
use glam::{DQuat, DVec2, DVec3, dvec2, dvec3};

use crate::arena::Arena;
use crate::hud::{self, Bolt, Stage};

pub const FRAMES_PER_SECOND: u16 = 15;
const FRAMES: u16 = 144;
const SIZE: DVec2 = dvec2(640.0, 360.0);

/// The frames in which the player presses lock-on, flicks the stick to the right, and throws a bolt.
const PRESS: u16 = 22;
const FLICK: u16 = 54;
const THROWS: [u16; 4] = [32, 41, 63, 99];

/// The hero stands at the origin, and the camera hangs behind the right shoulder.
const PIVOT: DVec3 = dvec3(0.0, 2.3, 0.0);
const BEHIND: f64 = 5.6;
const BESIDE: f64 = 1.5;
const HAND: DVec3 = dvec3(-0.4, 1.3, 0.4);

/// An enemy, which goes from one place to another between two times.
struct Walk {
    species: &'static Species,
    places: [DVec3; 2],
    seconds: [f64; 2],
    /// The height of its steps or hops.
    bounce: f64,
}

const WALKS: [Walk; 3] = [
    Walk {
        species: &GOLEM,
        places: [dvec3(1.4, 0.0, 10.0), dvec3(1.1, 0.0, 7.5)],
        seconds: [-0.5, 1.6],
        bounce: 0.08,
    },
    Walk {
        species: &BOAR,
        places: [dvec3(-3.4, 0.0, 8.4), dvec3(-8.5, 0.0, 9.6)],
        seconds: [4.8, 6.1],
        bounce: 0.15,
    },
    Walk {
        species: &SLIME,
        places: [dvec3(6.0, 0.0, 14.0), dvec3(3.5, 0.0, 9.0)],
        seconds: [-1.0, 11.0],
        bounce: 0.5,
    },
];

impl Walk {
    /// Where it is at `time`. It faces the hero until it sets off.
    fn pose(&self, time: f64) -> (DVec3, DQuat) {
        let ([from, to], [start, end]) = (self.places, self.seconds);
        let progress = ((time - start) / (end - start)).clamp(0.0, 1.0);
        let hop =
            if 0.0 < progress && progress < 1.0 { libm::sin(time * 6.0).abs() * self.bounce } else { 0.0 };
        let toward =
            (-from).normalize().lerp((to - from).normalize(), ((time - start) * 4.0 + 1.0).clamp(0.0, 1.0));
        (from.lerp(to, progress).with_y(hop), DQuat::from_rotation_y(libm::atan2(toward.x, toward.z)))
    }
}

fn place_camera(world: &World, aim: &mut Aim) -> Result<(), Failure> {
    world.set_angles(&mut aim.camera, aim.player.yaw, aim.player.pitch, 0.0)?;
    let forward = DVec3::from(aim.camera.forward);
    aim.camera.position = (PIVOT - forward * BEHIND + forward.cross(aim.camera.up.into()) * BESIDE).into();
    Ok(())
}

/// What a report adds to the story, if anything.
fn stage_of(report: &AimcastLockReport) -> Option<Stage> {
    match report.event {
        AIMCAST_EVENT_LOCKED => Some(Stage::Capture),
        AIMCAST_EVENT_SWITCHED => Some(Stage::Switch),
        AIMCAST_EVENT_RELEASED if report.reason == AIMCAST_REASON_HIDDEN => Some(Stage::Release),
        _ => (report.flags & AIMCAST_REPORT_HIDDEN != 0).then_some(Stage::Cover),
    }
}

pub fn play() -> Result<Vec<Canvas>, Box<dyn Error>> {
    let mut arena = Arena::new()?;
    arena.add_boulder(dvec3(-6.1, 0.0, 6.2), dvec3(1.7, 2.6, 1.3), 4)?;
    arena.add_boulder(dvec3(6.5, 0.0, 8.0), dvec3(0.9, 0.8, 0.8), 2)?;
    let hero = arena.herd.add(&arena.world, &PLAYER, DVec3::ZERO, DVec3::Z)?;
    let enemies =
        WALKS.iter().map(|walk| arena.herd.add(&arena.world, walk.species, walk.places[0], DVec3::Z));
    let enemies = enemies.collect::<Result<Vec<_>, _>>()?;
    let world = &arena.world;

    let lens =
        AimcastCamera { fov: 42.0, viewport_size: SIZE.into(), ..camera::camera(AIMCAST_HOST_MINECRAFT) };
    let mut aim = Aim::new(world, lens);
    (aim.filter.ignore, aim.filter.ignore_count) = (&hero, 1);
    (aim.player.pivot_offset, aim.player.pitch, aim.player.yaw) = (PIVOT.into(), 8.0, -7.0);
    aim.player.dt = 1.0 / f64::from(FRAMES_PER_SECOND);
    place_camera(world, &mut aim)?;

    let (mut story, mut frames, mut bolt) = (vec![Stage::Preview], Vec::new(), None);
    for frame in 0..FRAMES {
        for (walk, &enemy) in WALKS.iter().zip(&enemies) {
            let (position, rotation) = walk.pose(f64::from(frame) * aim.player.dt);
            world.move_to(enemy, position, rotation)?;
        }

        aim.player.actions = if frame == PRESS { AIMCAST_ACTION_TOGGLE } else { 0 };
        aim.player.stick.x = if (FLICK..FLICK + 3).contains(&frame) { 1.0 } else { 0.0 };
        let report = aim.update(world)?;
        let steering = aim.steer(world)?;
        (aim.player.yaw, aim.player.pitch) = (steering.yaw, steering.pitch);
        place_camera(world, &mut aim)?;
        let facing = DQuat::from_rotation_y(-steering.bearing.to_radians());
        world.move_to(hero, DVec3::ZERO, facing)?;

        if THROWS.contains(&frame) {
            let from = facing * HAND;
            let hit = world.ray_cast(&ray(from, DVec3::from(report.position) - from, 30.0), &aim.filter)?;
            bolt = Some((frame, Bolt { from, to: hit.point.into() }));
        }
        story.extend(stage_of(&report).filter(|stage| story.last() != Some(stage)));

        let mut canvas = arena.render(&aim.camera, 2)?;
        if let Some((thrown, bolt)) = &bolt {
            bolt.draw(&mut canvas, &aim.camera, f64::from(frame - thrown) * aim.player.dt)?;
        }
        hud::draw(&mut canvas, &arena, &mut aim, &report, story[story.len() - 1])?;
        frames.push(canvas);
    }
    if story != Stage::ALL {
        return Err(format!("the fight went otherwise than its captions tell: {story:?}").into());
    }
    Ok(frames)
}
