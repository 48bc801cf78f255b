//! Box selection in a strategy game's view, against picking every pixel of the same rectangle.

use std::collections::HashSet;

use abi::Tally;
use aimcast_tools::camera::camera;
use aimcast_tools::*;
use glam::{DVec2, DVec3, dvec2, dvec3};

use super::{duel, row};
use crate::Result;
use crate::bench::Bench;
use crate::measure::contender;
use crate::report::{Row, Target};

const UNITS: usize = 5000;
const CORNER: DVec2 = dvec2(500.0, 300.0);
const SIZE: DVec2 = dvec2(800.0, 500.0);

/// Selections in one lap, which makes it long enough to time.
const REPEATS: usize = 50;

/// Units on 100 by 100 of level ground, and a camera that looks down on them from 70 away.
fn battlefield() -> Result<(World, AimcastCamera)> {
    let (world, mut rng) = (World::new(), Rng::new(16));
    let body = world.capsule(DVec3::Y * 0.3, DVec3::Y * 1.5, 0.3)?;
    let unit = |index| {
        Entity::new(body, dvec3(rng.range(-50.0, 50.0), 0.0, rng.range(-35.0, 65.0))).user_data(index)
    };
    world.add_all(&(0..UNITS as u64).map(unit).collect::<Vec<_>>())?;
    let mut camera = AimcastCamera { fov: 40.0, ..camera(AIMCAST_HOST_MINECRAFT) };
    world.set_angles(&mut camera, 30.0, 55.0, 0.0)?;
    camera.position = (DVec3::from(camera.forward) * -70.0).into();
    Ok((world, camera))
}

pub fn select_rect(bench: &Bench) -> Result<Vec<Row>> {
    let ((world, camera), filter, size) = (battlefield()?, filter(), size_of::<AimcastHit>());
    let drag = AimcastSelectionRect { start: CORNER.into(), end: (CORNER + SIZE).into() };
    let grid = AimcastPixelRect {
        first: (CORNER + 0.5).into(),
        step: DVec2::ONE.into(),
        columns: SIZE.x as u32,
        rows: SIZE.y as u32,
    };

    let (mut units, _) = world.select_rect(&camera, CORNER, CORNER + SIZE, &filter, UNITS)?;
    let mut pixels = world.pick_rect(&camera, &grid, &filter)?;
    let selected: HashSet<_> = units.iter().map(|hit| hit.entity).collect();
    let shown: HashSet<_> = pixels.iter().map(|hit| hit.entity).filter(|&entity| entity != 0).collect();
    // A few units are hidden, or reach in by less than half a pixel.
    if shown.is_empty() || !shown.is_subset(&selected) || selected.len() > shown.len() * 21 / 20 {
        return Err(
            format!("{} units are selected, but the pixels show {}", selected.len(), shown.len()).into()
        );
    }

    let (handle, mut count) = (world.handle(), AimcastCount::default());
    let select = contender(REPEATS, || {
        for _ in 0..REPEATS {
            // SAFETY: every pointer is to a local, and `units` has the length that is passed.
            let status = unsafe {
                aimcast_pixel_select_rect(
                    handle,
                    &camera,
                    &drag,
                    &filter,
                    units.as_mut_ptr(),
                    units.len(),
                    size,
                    &mut count,
                )
            };
            assert_eq!(status, AIMCAST_OK);
        }
        Tally::default()
    });
    let pick = contender(1, || {
        // SAFETY: as above, for `pixels`.
        let status = unsafe {
            aimcast_pixel_pick_rect(handle, &camera, &grid, &filter, pixels.as_mut_ptr(), pixels.len(), size)
        };
        assert_eq!(status, AIMCAST_OK);
        Tally::default()
    });
    let micros = duel(bench, select, pick).map(|lap| lap.nanos / 1e3);
    // The ratio of this row is a speed-up, as in the rows against peers.
    let row = row(["select_rect", "pick_each_pixel"], micros, "us", Target::AtLeast(200.0));
    Ok(vec![Row { ratio: row.ratio.recip(), ..row }])
}
