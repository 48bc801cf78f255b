//! The commands that change the world.

use aimcast_tools::entities::{Entity, part};
use aimcast_tools::maps::{self, Parsed, Section, array, list, number, whole};
use aimcast_tools::*;
use glam::IVec3;
use serde_json::Value;

use crate::Replay;
use crate::read::{rotation, vector};

impl Replay {
    /// Says whether `op` is one of these commands.
    pub fn edit(&mut self, op: &str, line: &Value) -> Parsed<bool> {
        match op {
            "world" => *self = Self::default(),
            "block" => maps::register_block(&self.world, line)?,
            "vanilla_block" => {
                let state = line["state"].as_str().ok_or("state is not a string")?;
                self.world.register_vanilla(whole(&line["id"])?, state)?;
            }
            "section" => Section::parse(line)?.load(&self.world)?,
            "set_block" => {
                self.world.set_cell(IVec3::from(array(&line["at"], whole)?), whole(&line["id"])?)?
            }
            "entity" => self.add_entity(line)?,
            "move" => self.world.move_to(self.entity(line)?, vector(&line["position"])?, rotation(line)?)?,
            "remove" => self.world.remove(&[self.entity(line)?])?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    fn entity(&self, line: &Value) -> Parsed<AimcastEntity> {
        Ok(*self
            .entities
            .get(&whole(&line["id"])?)
            .ok_or_else(|| format!("no entity has the id {}", line["id"]))?)
    }

    fn add_entity(&mut self, line: &Value) -> Parsed<()> {
        let (id, shapes) = (whole(&line["id"])?, list(&line["parts"], |part| self.shape(part))?);
        let pick_radius = line.get("pick_radius").map_or(Ok(0.0), number)?;
        let entity = Entity::of_parts(shapes.iter().copied().map(part).collect(), vector(&line["position"])?);
        let entity = entity.turned(rotation(line)?).user_data(id).with(|desc| desc.pick_radius = pick_radius);
        self.entities.insert(id, self.world.add(&entity)?);
        // They live on while the entity uses them.
        Ok(shapes.into_iter().try_for_each(|shape| self.world.release_shape(shape))?)
    }

    fn shape(&self, part: &Value) -> Parsed<AimcastShape> {
        let (kind, fields) = part.as_object().and_then(|part| part.iter().next()).ok_or("a part is empty")?;
        let (point, radius) = (|key: &str| vector(&fields[key]), || number(&fields["radius"]));
        Ok(match kind.as_str() {
            "sphere" => self.world.sphere(point("center")?, radius()?),
            "capsule" => self.world.capsule(point("a")?, point("b")?, radius()?),
            "box" => self.world.cuboid(point("center")?, point("half")?),
            "hull" => self.world.hull(&list(&fields["points"], vector)?),
            "mesh" => self.world.mesh(
                &list(&fields["vertices"], |vertex| Ok(vector(vertex)?.to_array().map(|part| part as f32)))?,
                &list(&fields["triangles"], |triangle| array(triangle, whole))?,
            ),
            _ => return Err(format!("no part is called {kind}").into()),
        }?)
    }
}
