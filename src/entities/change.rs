//! Adding, updating and removing entities, in batches. Whatever can fail comes first, so a batch is applied whole or
//! not at all.

use glam::DVec3;

use super::local_bounds::LocalBounds;
use super::record::{Extras, PointDef, marks};
use super::{Body, Entities, Form, anchor, flags};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math::Pose;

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
    pub velocity: Option<DVec3>,
    pub camera_distance: Option<f64>,
}

impl Change {
    fn extras_over(&self, old: Extras) -> Extras {
        Extras {
            velocity: self.velocity.unwrap_or(old.velocity),
            camera_distance: self.camera_distance.unwrap_or(old.camera_distance),
        }
    }

    fn needs_extras(&self) -> bool {
        self.extras_over(Extras::default()) != Extras::default()
    }

    /// Whether it sets anything but the pose and the extras, which are stored apart from the record.
    fn touches_record(&self) -> bool {
        !matches!(
            self,
            Self {
                body: None,
                points: None,
                layers: None,
                flags: None,
                user_data: None,
                group: None,
                pick_radius: None,
                priority: None,
                ..
            }
        )
    }

    fn disables(&self) -> bool {
        self.flags.is_some_and(|flags| flags & flags::DISABLED != 0)
    }

    fn may_activate(&self) -> bool {
        !self.disables() && (self.flags.is_some() || self.layers.is_some() || self.body.is_some())
    }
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
        self.page_use.reserve(slots)?;
        for (slot, change) in self.ids.upcoming_slots(changes.len()).zip(&changes) {
            self.records.reserve(slot)?;
            self.broad_phase.reserve_slot(slot)?;
            if change.needs_extras() {
                self.extras.reserve(slot)?;
            }
        }
        let tree =
            self.broad_phase.reserve(changes.iter().filter(|change| !change.disables()).count(), slots)?;

        for (place, change) in changes.into_iter().enumerate() {
            let (id, pose) = (self.ids.add(), change.pose.unwrap_or(Pose::IDENTITY));
            self.page_use.occupy(id.slot());
            self.records[id.slot()].id = id;
            self.rewrite(id.slot(), change);
            let record = &self.records[id.slot()];
            self.broad_phase.insert(
                id.slot(),
                pose,
                &record.local_bounds,
                record.is_active().then_some(tree),
            );
            report(place, id);
        }
        self.broad_phase.settle();
        Ok(())
    }

    /// Applies checked changes to living entities, in order.
    pub fn update(&mut self, ids: impl Iterator<Item = Id> + Clone, changes: Vec<Change>) -> Result<()> {
        let mut returning = 0;
        for (id, change) in ids.clone().zip(&changes) {
            returning += usize::from(change.may_activate() && self.broad_phase.is_parked(id.slot()));
            if change.needs_extras() {
                self.extras.reserve(id.slot())?;
            }
        }
        self.broad_phase.reserve_returns(returning)?;

        for (id, change) in ids.clone().zip(changes) {
            let (slot, pose) = (id.slot(), change.pose);
            let is_reshaped = self.rewrite(slot, change);
            let local_bounds = &self.records[slot].local_bounds;
            if let Some(pose) = pose {
                self.broad_phase.move_to(slot, pose, local_bounds);
            }
            if is_reshaped {
                self.broad_phase.reshape(slot, local_bounds);
            }
        }
        self.settle_activity(ids);
        Ok(())
    }

    /// Ends a batch that may have changed whether these entities belong in the trees.
    pub(super) fn settle_activity(&mut self, ids: impl Iterator<Item = Id> + Clone) {
        // Entities return first, because settling may rebuild a tree and so drop the room that was reserved for them.
        // They leave afterwards, because a tree can only give up an entity that it held when it last settled.
        for is_parked in [false, true] {
            for id in ids.clone().filter(|id| self.records[id.slot()].is_active() != is_parked) {
                self.broad_phase.set_parked(id.slot(), is_parked);
            }
            self.broad_phase.settle();
        }
    }

    /// Removes entities that were alive when the call began. One that is named twice is removed once.
    pub fn remove(&mut self, ids: impl Iterator<Item = Id>) {
        for id in ids {
            if !self.ids.remove(id) {
                continue;
            }
            let slot = id.slot();
            self.broad_phase.set_parked(slot, true);
            let record = std::mem::take(&mut self.records[slot]);
            self.extras.get_mut(slot).map(std::mem::take);
            self.prioritised -= usize::from(record.priority != 0.0);
            self.record_bytes -= record.heap_bytes();
            self.shapes.remove_users(&record.form);
            if let Some(page) = self.page_use.vacate(slot) {
                self.records.free(page);
                self.extras.free(page);
                self.broad_phase.free(page);
            }
        }
        self.broad_phase.settle();
    }

    /// Applies all of a change but its pose, and says whether the entity's local bounds are new.
    fn rewrite(&mut self, slot: usize, change: Change) -> bool {
        if let Some(extras) = self.extras.get_mut(slot) {
            *extras = change.extras_over(*extras);
        }
        let record = &mut self.records[slot];
        if change.touches_record() {
            record.marks |= marks::UNRECORDED;
        }
        let is_reshaped =
            change.body.is_some() || change.pick_radius.is_some_and(|radius| radius != record.pick_radius);
        let has_new_layers =
            change.body.is_some() || change.layers.is_some_and(|layers| layers != record.layers);

        self.record_bytes -= record.heap_bytes();
        if let Some(Body { form, eye_height }) = change.body {
            self.shapes.add_users(&form);
            self.shapes.remove_users(&record.form);
            let (main_part, anchor) = anchor::main_part(&form, self.up, &self.shapes);
            (record.main_part, record.anchor) = (main_part as u16, anchor);
            (record.form, record.eye_height) = (form, eye_height);
        }
        if let Some(points) = change.points {
            record.points = points;
        }
        self.record_bytes += record.heap_bytes();

        if let Some(priority) = change.priority {
            if self.prioritised == 0 {
                self.max_priority = 0.0;
            }
            self.prioritised =
                self.prioritised + usize::from(priority != 0.0) - usize::from(record.priority != 0.0);
            record.priority = priority;
            self.max_priority = self.max_priority.max(priority);
        }
        record.pick_radius = change.pick_radius.unwrap_or(record.pick_radius);
        record.layers = change.layers.unwrap_or(record.layers);
        record.flags = change.flags.unwrap_or(record.flags);
        record.user_data = change.user_data.unwrap_or(record.user_data);
        record.group = change.group.unwrap_or(record.group);

        if has_new_layers {
            record.gather_layers();
        }
        if is_reshaped {
            record.local_bounds = LocalBounds::new(&record.form, record.pick_radius, &self.shapes);
        }
        is_reshaped
    }
}
