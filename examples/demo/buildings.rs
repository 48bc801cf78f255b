//! What stands in the valley, much of it made of blocks that do not fill their cells.

use aimcast_tools::noise::speckle;
use glam::{IVec3, ivec3};

use crate::plot::{Plot, cells};

/// A half-timbered house, 7 wide and 8 deep from its north-west corner, with its door in the south gable.
pub fn cottage(plot: &mut Plot, corner: IVec3) {
    let at = |x, y, z| corner + ivec3(x, y, z);
    plot.fill(at(0, 0, 0), at(6, 0, 7), "cobblestone");
    plot.fill(at(0, 1, 0), at(6, 3, 7), "calcite");
    for step in 0..4 {
        plot.fill(at(step, 4 + step, 0), at(6 - step, 4 + step, 7), "calcite");
        let (y, [west, east]) = (4 + step, [step - 1, 7 - step]);
        plot.fill(at(west, y, -1), at(west, y, 8), "mangrove_stairs[facing=east]");
        plot.fill(at(east, y, -1), at(east, y, 8), "mangrove_stairs[facing=west]");
        plot.set(at(west + 1, y, 8), "dark_oak_stairs[facing=west,half=top]");
        plot.set(at(east - 1, y, 8), "dark_oak_stairs[facing=east,half=top]");
    }
    plot.fill(at(3, 7, -1), at(3, 7, 8), "mangrove_planks");
    plot.fill(at(3, 8, -1), at(3, 8, 8), "mangrove_slab");
    plot.fill(at(1, 5, 2), at(1, 8, 2), "bricks");
    plot.set(at(1, 9, 2), "brick_wall");
    plot.fill(at(0, 4, 7), at(6, 4, 7), "spruce_log[axis=x]");
    for (x, z) in [(0, 0), (6, 0), (0, 7), (6, 7)] {
        plot.fill(at(x, 0, z), at(x, 3, z), "spruce_log");
    }
    for window in [at(1, 2, 7), at(5, 2, 7), at(3, 5, 7)] {
        plot.set(window, "glass_pane[east=true,west=true]");
    }
    for z in [2, 5] {
        plot.set(at(0, 2, z), "glass_pane[north=true,south=true]");
        plot.set(at(-1, 1, z), "spruce_trapdoor[half=top]");
    }
    plot.set(at(3, 1, 7), "spruce_door[facing=south,half=lower]");
    plot.set(at(3, 2, 7), "spruce_door[facing=south,half=upper]");
    plot.set(at(3, 0, 8), "stone_brick_stairs[facing=north]");
    plot.fill(at(2, 3, 8), at(4, 3, 8), "spruce_slab");
    plot.set(at(4, 2, 8), "lantern[hanging=true]");
    plot.set(at(-1, 0, 6), "barrel");
    plot.fill(at(5, 0, 8), at(6, 0, 8), "azalea_leaves");
}

/// A fence round 7 by 6 cells, from its north-west corner.
pub fn paddock(plot: &mut Plot, corner: IVec3) {
    let far = corner + ivec3(6, 0, 5);
    let is_fence = |cell: IVec3| {
        cell.clamp(corner, far) == cell && [corner, far].iter().any(|end| cell.x == end.x || cell.z == end.z)
    };
    plot.fill(corner, far, "air");
    for cell in cells(corner, far).filter(|&cell| is_fence(cell)) {
        let [north, south, west, east] =
            [IVec3::NEG_Z, IVec3::Z, IVec3::NEG_X, IVec3::X].map(|way| is_fence(cell + way));
        plot.set(cell, &format!("oak_fence[north={north},south={south},west={west},east={east}]"));
    }
    plot.set(corner + ivec3(0, 1, 5), "lantern");
    plot.set(corner + ivec3(5, 0, 1), "hay_block");
}

/// What is left of a wall. The stair above `foot` is what the crosshair rests on.
pub fn ruin(plot: &mut Plot, foot: IVec3) {
    let at = |x, y, z| foot + ivec3(x, y, z);
    plot.set(at(0, 0, 0), "mossy_stone_bricks");
    plot.set(at(0, 1, 0), "stone_brick_stairs[facing=east]");
    plot.set(at(-1, 0, 0), "mossy_stone_brick_slab");
    plot.fill(at(1, 0, 0), at(1, 1, 0), "stone_bricks");
    plot.set(at(1, 2, 0), "mossy_stone_brick_wall");
    plot.set(at(1, 3, 0), "lantern");
    plot.set(at(1, 0, 1), "mossy_stone_brick_stairs[facing=north]");
    plot.set(at(2, 0, 0), "cobblestone_slab");
}

/// Boards on posts, running west from `shore`.
pub fn jetty(plot: &mut Plot, shore: IVec3) {
    let at = |x, y, z| shore + ivec3(x, y, z);
    plot.fill(at(-8, 0, 0), at(0, 0, 1), "spruce_slab[type=top]");
    for (x, z) in [(-8, -1), (-8, 2), (-4, -1), (-4, 2)] {
        plot.fill(at(x, 0, z), at(x, 1, z), "spruce_fence");
        plot.fill(at(x, -4, z), at(x, -1, z), "spruce_fence[waterlogged=true]");
    }
    plot.set(at(-8, 2, 2), "lantern");
}

/// A round tower with a broken top.
pub fn tower(plot: &mut Plot, foot: IVec3) {
    for cell in cells(foot - 3, foot + ivec3(3, 14, 3)) {
        let offset = cell - foot;
        let height = 11 + (4.0 * speckle(11, cell.with_y(0).to_array())) as i32;
        let is_window = offset.x * offset.z == 0 && matches!(offset.y, 7 | 8);
        if (5..=10).contains(&offset.with_y(0).length_squared()) && offset.y <= height && !is_window {
            plot.set(
                cell,
                if speckle(12, cell.to_array()) < 0.3 { "mossy_stone_bricks" } else { "stone_bricks" },
            );
        }
    }
}
