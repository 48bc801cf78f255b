//! The changes that a host makes in every frame: moving entities, and posing and switching their parts.

use glam::DVec3;

use super::local_bounds::LocalBounds;
use super::record::marks;
use super::{Entities, Form, PartState};
use crate::base::error::Result;
use crate::base::ids::Id;
use crate::base::math::Pose;

/// An entity's new pose and velocity.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub id: Id,
    pub pose: Pose,
    pub velocity: DVec3,
}

/// New values for some of a part's fields.
#[derive(Clone, Copy, Debug)]
pub struct PartMove {
    pub id: Id,
    pub part: u32,
    pub pose: Option<Pose>,
    pub is_enabled: Option<bool>,
    /// 0 puts the part on its entity's layers.
    pub layers: Option<u32>,
}

impl PartMove {
    /// Whether the move sets the part's state or layers.
    #[inline(always)]
    pub fn is_switch(&self) -> bool {
        self.is_enabled.is_some() || self.layers.is_some()
    }
}

impl Entities {
    /// Moves living entities, in order. `has_velocity` says whether any velocity is other than zero; only then can
    /// this need memory.
    #[inline(always)]
    pub fn move_all(&mut self, moves: impl Iterator<Item = Move> + Clone, has_velocity: bool) -> Result<()> {
        if has_velocity || !self.extras.is_empty() {
            self.set_velocities(moves.clone())?;
        }
        let poses = moves.map(|Move { id, pose, .. }| (id.slot(), pose));
        self.broad_phase.move_all(poses, |slot| &self.records[slot].local_bounds);
        self.broad_phase.settle();
        Ok(())
    }

    #[inline(never)]
    fn set_velocities(&mut self, moves: impl Iterator<Item = Move> + Clone) -> Result<()> {
        for item in moves.clone().filter(|item| item.velocity != DVec3::ZERO) {
            self.extras.reserve(item.id.slot())?;
        }
        for Move { id, velocity, .. } in moves {
            if let Some(extras) = self.extras.get_mut(id.slot()) {
                extras.velocity = velocity;
            }
        }
        Ok(())
    }

    /// Checks that `id` is alive, and has a part `part` that can be posed.
    #[inline]
    pub fn check_part(&self, id: Id, part: u32) -> Result<()> {
        self.check(id, "entity")?;
        let form = &self.records[id.slot()].form;
        ensure!(!matches!(form, Form::Upright(..)), "entity is upright, so it has no part to pose");
        let count = form.part_count();
        ensure!((part as usize) < count, "part is {part}, but the entity's part count is {count}");
        Ok(())
    }

    /// Applies checked moves of parts, in order. Each entity is measured again once, however many of its parts moved.
    /// `has_switch` says whether any move sets a part's state or layers; only then can this need memory.
    pub fn move_parts(
        &mut self,
        moves: impl Iterator<Item = PartMove> + Clone,
        has_switch: bool,
    ) -> Result<()> {
        let switched = || moves.clone().filter(PartMove::is_switch).map(|item| item.id);
        if has_switch {
            let returning = switched().filter(|id| self.broad_phase.is_parked(id.slot())).count();
            self.broad_phase.reserve_returns(returning.min(self.count()))?;
        }
        moves.clone().for_each(|item| self.apply_to_part(item));
        moves.clone().for_each(|item| self.measure_again(item.id.slot(), item.part as usize));
        match has_switch {
            true => self.settle_activity(switched()),
            false => self.broad_phase.settle(),
        }
        Ok(())
    }

    #[inline(always)]
    fn apply_to_part(&mut self, item: PartMove) {
        let (record, index) = (&mut self.records[item.id.slot()], item.part as usize);
        if let Some(pose) = item.pose {
            record.form.set_part_pose(index, pose, &self.shapes);
            record.marks |= marks::REPOSED | marks::UNRECORDED;
        }
        if item.is_switch()
            && let Some(state) = record.form.part_state_mut(index)
        {
            let is_enabled = item.is_enabled.unwrap_or(state.is_enabled);
            *state = item.layers.map_or(*state, |layers| PartState::new(layers, is_enabled));
            state.is_enabled = is_enabled;
            state.inherit(record.layers);
            record.visible_layers |= state.visible_layers();
            record.marks |= marks::SWITCHED | marks::UNRECORDED;
        }
    }

    /// Brings an entity up to date with its parts, of which `moved` is one that has changed.
    #[inline(always)]
    fn measure_again(&mut self, slot: usize, moved: usize) {
        let record = &mut self.records[slot];
        if record.take_mark(marks::REPOSED) {
            if let Form::Parts(compound) = &mut record.form {
                self.record_bytes -= compound.heap_bytes();
                compound.settle(&self.shapes);
                self.record_bytes += compound.heap_bytes();
            }
            record.local_bounds = LocalBounds::new(&record.form, record.pick_radius, &self.shapes);
            self.broad_phase.reshape(slot, &record.local_bounds);
        }
        if record.take_mark(marks::SWITCHED) {
            record.drop_unused_layers(moved);
        }
    }
}
