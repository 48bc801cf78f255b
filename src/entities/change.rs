//! Changes to entities, in batches. Whatever can fail comes first, so a batch is applied whole or not at all.

use super::local_bounds::LocalBounds;
use super::record::{PointDef, Record};
use super::{Body, Entities, Form};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math::Pose;
use crate::base::memory;

/// New values for some of an entity's fields.
#[derive(Debug, Default)]
pub struct Change {
    pub pose: Option<Pose>,
    pub body: Option<Body>,
    pub points: Option<Vec<PointDef>>,
    pub layers: Option<u32>,
    pub flags: Option<u32>,
    pub user_data: Option<u64>,
    pub group: Option<u64>,
    pub pick_radius: Option<f64>,
    pub priority: Option<f64>,
}

impl Entities {
    /// Checks that every lock point would still have its part after a change to `id`, or in a new entity.
    pub fn check_change(&self, id: Option<Id>, change: &Change) -> Result<()> {
        let record = id.map(|id| &self.records[id.slot()]);
        let form = change.body.as_ref().map(|body| &body.form).or(record.map(|record| &record.form));
        let points = change.points.as_ref().or(record.map(|record| &record.points));
        let count = form.map_or(0, Form::part_count);
        for (index, point) in points.into_iter().flatten().enumerate() {
            if let Some(part) = point.part {
                ensure!(
                    (part as usize) < count,
                    "points[{index}].part is {part}, but the body's part count is {count}"
                );
            }
        }
        Ok(())
    }

    /// Adds an entity for each checked change, which must set every field, and reports each one's place and id.
    pub fn add(&mut self, changes: Vec<Change>, mut report: impl FnMut(usize, Id)) -> Result<()> {
        let slots = self.ids.reserve(changes.len())?;
        memory::lengthen(&mut self.records, slots, Record::default)?;
        let tree = self.broad_phase.reserve(changes.len(), slots)?;
        for (place, change) in changes.into_iter().enumerate() {
            let (id, pose) = (self.ids.add(), change.pose.unwrap_or(Pose::IDENTITY));
            self.records[id.slot()].id = id;
            self.rewrite(id.slot(), change);
            self.broad_phase.insert(id.slot(), pose, &self.records[id.slot()].local_bounds, tree);
            report(place, id);
        }
        self.broad_phase.settle();
        Ok(())
    }

    /// Applies checked changes to living entities, in order.
    pub fn update(&mut self, changes: impl Iterator<Item = (Id, Change)>) {
        for (id, change) in changes {
            let (slot, pose, is_reshaped) = (id.slot(), change.pose, change.body.is_some());
            self.rewrite(slot, change);
            let local_bounds = &self.records[slot].local_bounds;
            if let Some(pose) = pose {
                self.broad_phase.move_to(slot, pose, || local_bounds);
            }
            if is_reshaped {
                self.broad_phase.reshape(slot, local_bounds);
            }
        }
        self.broad_phase.settle();
    }

    /// Removes entities that were alive when the call began. One that is named twice is removed once.
    pub fn remove(&mut self, ids: impl Iterator<Item = Id>) {
        for id in ids {
            if self.ids.remove(id) {
                self.broad_phase.remove(id.slot());
                let record = std::mem::take(&mut self.records[id.slot()]);
                self.padded -= usize::from(record.pick_radius > 0.0);
                self.prioritised -= usize::from(record.priority != 0.0);
                self.record_bytes -= record.heap_bytes();
                record.form.shared_parts().iter().for_each(|part| self.shapes.remove_user(part.shape));
            }
        }
        self.broad_phase.settle();
    }

    /// Moves living entities, in order.
    #[inline(always)]
    pub fn move_all(&mut self, moves: impl Iterator<Item = (Id, Pose)>) {
        for (id, pose) in moves {
            self.broad_phase.move_to(id.slot(), pose, || &self.records[id.slot()].local_bounds);
        }
        self.broad_phase.settle();
    }

    /// Checks that `id` is alive, and has a part `part` that can be posed.
    pub fn check_part(&self, id: Id, part: u32) -> Result<()> {
        self.check(id, "entity")?;
        let form = &self.records[id.slot()].form;
        ensure!(!matches!(form, Form::Upright(..)), "entity is upright, so it has no part to pose");
        let count = form.part_count();
        ensure!((part as usize) < count, "part is {part}, but the entity's part count is {count}");
        Ok(())
    }

    /// Poses checked parts, in order. Each entity is measured again once, however many of its parts moved.
    pub fn move_parts(&mut self, moves: impl Iterator<Item = (Id, u32, Pose)> + Clone) {
        for (id, part, pose) in moves.clone() {
            let record = &mut self.records[id.slot()];
            record.form.set_part_pose(part as usize, pose);
            record.is_reposed = true;
        }
        for (id, ..) in moves {
            let record = &mut self.records[id.slot()];
            if std::mem::take(&mut record.is_reposed) {
                record.local_bounds = LocalBounds::new(&record.form, &self.shapes);
                self.broad_phase.reshape(id.slot(), &record.local_bounds);
            }
        }
        self.broad_phase.settle();
    }

    /// Applies all of a change but its pose.
    fn rewrite(&mut self, slot: usize, change: Change) {
        let record = &mut self.records[slot];
        self.record_bytes -= record.heap_bytes();
        if let Some(Body { form, eye }) = change.body {
            form.shared_parts().iter().for_each(|part| self.shapes.add_user(part.shape));
            record.form.shared_parts().iter().for_each(|part| self.shapes.remove_user(part.shape));
            (record.local_bounds, record.form, record.eye) =
                (LocalBounds::new(&form, &self.shapes), form, eye);
        }
        if let Some(points) = change.points {
            record.points = points;
        }
        self.record_bytes += record.heap_bytes();

        if let Some(radius) = change.pick_radius {
            self.padded -= usize::from(record.pick_radius > 0.0);
            self.max_pick_radius = if self.padded == 0 { radius } else { self.max_pick_radius.max(radius) };
            self.padded += usize::from(radius > 0.0);
            record.pick_radius = radius;
        }
        if let Some(priority) = change.priority {
            self.prioritised =
                self.prioritised + usize::from(priority != 0.0) - usize::from(record.priority != 0.0);
            record.priority = priority;
        }
        record.layers = change.layers.unwrap_or(record.layers);
        record.flags = change.flags.unwrap_or(record.flags);
        record.user_data = change.user_data.unwrap_or(record.user_data);
        record.group = change.group.unwrap_or(record.group);
    }
}
