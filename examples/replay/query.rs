//! The commands that have an answer.

use aimcast_tools::maps::{Parsed, SHAPE_NAMES, array, choice, number, whole};
use aimcast_tools::*;
use serde_json::{Value, json};

use crate::{Replay, answer, read};

impl Replay {
    pub fn query(&self, op: &str, line: &Value) -> Parsed<Value> {
        let (world, path, radius) = (&self.world, || read::path(line, "origin"), || number(&line["radius"]));
        Ok(match op {
            "ray" => answer::hit(&world.ray_cast(&path()?, &read::filter(line)?)?),
            "sweep" => answer::hit(&world.sphere_cast(&path()?, radius()?, &read::filter(line)?)?),
            "sweep_all" => {
                let filter = AimcastFilter { flags: AIMCAST_FILTER_SKIP_BLOCKS, ..filter() };
                let (hits, _) = world.sphere_cast_all(&path()?, radius()?, &filter, self.entities.len())?;
                let mut ids: Vec<_> = hits.iter().map(|hit| hit.user_data).collect();
                ids.sort_unstable();
                json!({"entities": ids})
            }
            "crosshair" => {
                let view = ray(read::vector(&line["eye"])?, read::vector(&line["direction"])?, f64::INFINITY);
                let crosshair = AimcastCrosshair {
                    block_reach: number(&line["block_reach"])?,
                    entity_reach: number(&line["entity_reach"])?,
                    ..world.crosshair(AIMCAST_REACH_SURVIVAL)?
                };
                answer::hit(&world.crosshair_pick(&view, &crosshair, &filter())?)
            }
            "support" => {
                let info = world.block_info(whole(&line["id"])?)?;
                json!({
                    "full": info.full_faces, "center": info.center_faces, "rigid": info.rigid_faces,
                    "full_cube": info.is_full_cube != 0,
                })
            }
            "lock" => self.lock(line)?,
            "pixel_ray" => pixel_ray(line)?,
            "project" => project(line)?,
            "shapes" => {
                let id = whole(&line["id"])?;
                let shape = |(kind, name)| Ok((name, answer::boxes(&world.block_boxes(id, kind)?)));
                (0..).zip(SHAPE_NAMES).map(shape).collect::<Parsed<_>>()?
            }
            _ => return Err(format!("no op is called {op}").into()),
        })
    }

    fn lock(&self, line: &Value) -> Parsed<Value> {
        let camera = camera::looking(read::vector(&line["eye"])?, read::vector(&line["direction"])?);
        let ranks = [AIMCAST_RANK_FIRST, AIMCAST_RANK_ORIGIN, AIMCAST_RANK_SILHOUETTE];
        let rank = ranks[choice(&line["rank"], &["first", "origin", "silhouette"])? as usize];
        let mut aim = lock::Aim::new(&self.world, camera);
        aim.player.position = read::vector(&line["start"])?.into();
        aim.sweep(number(&line["radius"])?, number(&line["max"])?, rank);
        (aim.settings.distance_weight, aim.settings.priority_weight) = (0.0, 0.0);
        if line["sight"] == false {
            aim.settings.flags |= AIMCAST_LOCK_IGNORE_SIGHT;
        }
        let best = aim.preview(&self.world)?;
        Ok(best.map_or(Value::Null, |best| json!({"entity": best.user_data, "angle": best.angle})))
    }
}

fn pixel_ray(line: &Value) -> Parsed<Value> {
    let (camera, [x, y]) = (read::camera(&line["camera"])?, array(&line["pixel"], number)?);
    let ray = camera::pixel_ray(&camera, [x, y].into())?;
    Ok(json!({"origin": answer::vector(ray.origin), "direction": answer::vector(ray.direction)}))
}

fn project(line: &Value) -> Parsed<Value> {
    let (camera, point) = (read::camera(&line["camera"])?, read::vector(&line["point"])?);
    let AimcastProjection { pixel, flags, .. } = camera::project(&camera, point)?;
    Ok(if flags & AIMCAST_PROJECTION_BEHIND == 0 {
        json!({"pixel": [pixel.x, pixel.y]})
    } else {
        Value::Null
    })
}
