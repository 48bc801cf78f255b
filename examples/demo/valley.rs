//! The built-in landscape: a meadow at height 0, between a lake and a cottage, under hills. North is -z.

use aimcast_tools::noise::{hills, speckle, swell};
use glam::{DVec2, IVec3, dvec2, ivec3};

use crate::buildings;
use crate::plot::{Plot, cells};

const WEST_NORTH: IVec3 = ivec3(-150, 0, -180);
const EAST_SOUTH: IVec3 = ivec3(150, 0, 24);
/// The lake's highest cell.
const WATER: i32 = -2;
const TREE_LINE: i32 = 14;
const SNOW_LINE: i32 = 21;

/// 0 up to `from`, 1 from `to` on, and smooth between.
fn ramp(value: f64, from: f64, to: f64) -> f64 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

/// The level of the ground's top.
fn ground(x: i32, z: i32) -> i32 {
    let place = dvec2(x.into(), z.into());
    let from_home = place.distance(dvec2(2.0, -2.0));
    let from_lake = ((place - dvec2(-21.0, -22.0)) / dvec2(17.0, 30.0)).length()
        + 0.3 * swell(2, place.x / 7.0, place.y / 7.0);
    let foothills = ramp(from_home, 17.0, 70.0) * 9.0 * (hills(3, place.x / 26.0, place.y / 26.0) - 0.15);
    let ridge = 1.0 - (2.0 * hills(9, place.x / 60.0, place.y / 60.0) - 1.0).abs();
    let mountains = ramp(from_home, 80.0, 165.0) * 27.0 * ridge * ridge;
    let shore = ramp(from_lake, 1.1, 1.9);
    ((foothills + mountains) * shore - 5.0 * (1.0 - ramp(from_lake, 0.7, 1.25))).round() as i32
}

/// Whether the place is on the path, which runs from the viewer past the cottage.
fn is_path(place: DVec2) -> bool {
    let middle = 1.0 - place.y * 0.12 + 5.0 * (swell(4, place.y / 14.0, 0.0) - 0.5);
    place.y > -30.0 && (place.x - middle).abs() < 1.2
}

pub fn build(plot: &mut Plot) {
    for column in cells(WEST_NORTH, EAST_SOUTH) {
        let (x, z) = (column.x, column.z);
        let top = ground(x, z) - 1;
        let rise = top + (6.0 * swell(5, f64::from(x) / 5.0, f64::from(z) / 5.0)) as i32 - 3;
        let (cover, below) = match top {
            ..=WATER => ("sand", "sand"),
            _ if rise >= SNOW_LINE => ("snow_block", "stone"),
            _ if rise >= TREE_LINE => ("stone", "stone"),
            _ if is_path(dvec2(x.into(), z.into())) => ("dirt_path", "dirt"),
            _ => ("grass_block", "dirt"),
        };
        plot.fill([x, top - 4, z], [x, top - 1, z], below);
        plot.set([x, top, z], cover);
        plot.fill([x, top + 1, z], [x, WATER, z], "water");
        if cover == "grass_block" {
            plant(plot, column.with_y(top + 1));
        } else if top == WATER - 1 && speckle(6, [x, 0, z]) < 0.06 {
            plot.set([x, WATER + 1, z], "lily_pad");
        }
    }
    round_tree(plot, ivec3(15, 0, -1), "cherry", 5, 3.4);
    round_tree(plot, ivec3(-2, 0, -24), "birch", 6, 2.6);
    round_tree(plot, ivec3(20, 0, -17), "oak", 7, 3.6);
    buildings::cottage(plot, ivec3(6, 0, -17));
    buildings::paddock(plot, ivec3(5, 0, -1));
    buildings::ruin(plot, ivec3(0, 0, 0));
    buildings::jetty(plot, ivec3(-7, -1, -7));
    buildings::tower(plot, ivec3(-33, ground(-33, -64), -64));
}

/// Perhaps grows something on the grass below `cell`: flowers in patches near the viewer, and woods farther off.
fn plant(plot: &mut Plot, cell: IVec3) {
    let (place, luck) = (dvec2(cell.x.into(), cell.z.into()), speckle(7, cell.to_array()));
    let from_home = place.distance(dvec2(4.0, -2.0));
    let woods = ramp(from_home, 22.0, 36.0) * ramp(swell(8, place.x / 22.0, place.y / 22.0), 0.3, 0.7);
    let kind = speckle(8, cell.to_array());
    if luck < 0.028 * woods {
        match kind + f64::from(cell.y) / 14.0 {
            ..0.12 => round_tree(plot, cell, "cherry", 4, 2.8),
            ..0.4 => round_tree(plot, cell, "birch", 5, 2.3),
            ..0.8 => round_tree(plot, cell, "oak", 4, 2.8),
            _ => spruce(plot, cell, 6 + (kind * 4.0) as i32),
        }
    } else if from_home < 30.0
        && cell.z < 6
        && 1.0 - luck < 0.16 * ramp(swell(9, place.x / 4.0, place.y / 4.0), 0.5, 0.85)
    {
        plot.set(cell, ["poppy", "dandelion", "oxeye_daisy", "cornflower", "allium"][(kind * 5.0) as usize]);
    }
}

fn round_tree(plot: &mut Plot, foot: IVec3, wood: &str, height: i32, radius: f64) {
    let (crown, leaves) = (foot + IVec3::Y * height, format!("{wood}_leaves"));
    for cell in cells(crown - ivec3(4, 1, 4), crown + 4) {
        let offset = (cell - crown).as_dvec3();
        if offset.with_y(offset.y * 1.25).length() < radius + 0.7 * (speckle(10, cell.to_array()) - 0.5) {
            plot.set(cell, &leaves);
        }
    }
    plot.fill(foot, crown, &format!("{wood}_log"));
}

fn spruce(plot: &mut Plot, foot: IVec3, height: i32) {
    for cell in cells(foot + ivec3(-2, 2, -2), foot + ivec3(2, height, 2)) {
        let (offset, from_top) = ((cell - foot).abs(), foot.y + height - cell.y);
        if offset.x + offset.z <= (from_top / 3 + from_top % 2).min(3) {
            plot.set(cell, "spruce_leaves");
        }
    }
    plot.fill(foot, foot + IVec3::Y * (height - 3), "spruce_log");
}
