//! Makes a class's list, cut into parts by label.

use std::mem::take;
use std::ops::Range;

use super::class::{Class, ClassPlacement, ClassRow};
use super::join::{Join, SURVIVAL};
use super::list::List;
use super::table::TILE;
use crate::base::{Control, Stopped, memory};

/// A list that is being made asks this often whether to stop.
const ENTRIES_BETWEEN_CHECKS: usize = 1 << 16;

/// A list in the making.
pub struct ListParts<'a> {
    class: &'a Class,
    make_list: fn(&Class, Range<usize>, &[ClassPlacement]) -> List,
    labels: usize,
    /// A power of two, and a whole number of tiles.
    labels_per_part: usize,
    /// The placements found for each part.
    found: Vec<Vec<ClassPlacement>>,
    len: usize,
}

impl<'a> ListParts<'a> {
    /// Starts an empty list for the first `labels` labels of `class`.
    pub fn new<J: Join>(class: &'a Class, join: &J, labels: usize) -> Self {
        let surviving = class.placements_per_label() * SURVIVAL.powi(join.depth() as i32);
        let enough = (J::SURVIVORS_WANTED / surviving) as usize;
        let labels_per_part = enough.min(labels).max(TILE).next_power_of_two();
        let found = vec![Vec::new(); labels.div_ceil(labels_per_part)];
        Self { class, make_list: J::list, labels, labels_per_part, found, len: 0 }
    }

    /// The parts for these rows, unless they have more than `limit` entries.
    pub fn whole(
        mut self,
        rows: &[ClassRow],
        limit: usize,
        control: &Control,
    ) -> Result<Option<Vec<List>>, Stopped> {
        let listed = self.class.try_extend(ClassPlacement::default(), rows, &mut |placement| {
            self.push(placement, control).map_err(Some)?;
            if self.len > limit { Err(None) } else { Ok(()) }
        });
        match listed {
            Ok(()) => self.take(control).map(Some),
            Err(stopped) => stopped.map_or(Ok(None), Err),
        }
    }

    /// Hands `visit` the parts for these rows, with at most `limit` entries at a time.
    pub fn in_rounds(
        mut self,
        rows: &[ClassRow],
        limit: usize,
        control: &Control,
        mut visit: impl FnMut(&[List]) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        self.class.try_extend(ClassPlacement::default(), rows, &mut |placement| {
            self.push(placement, control)?;
            if self.len < limit { Ok(()) } else { visit(&self.take(control)?) }
        })?;
        visit(&self.take(control)?)
    }

    #[inline(always)]
    fn push(&mut self, placement: ClassPlacement, control: &Control) -> Result<(), Stopped> {
        let label = self.class.label(placement);
        if label >= self.labels {
            return Ok(());
        }
        memory::push(&mut self.found[label >> self.labels_per_part.trailing_zeros()], placement)?;
        self.len += 1;
        if self.len.is_multiple_of(ENTRIES_BETWEEN_CHECKS) {
            control.check()?;
            memory::expect(memory::LARGE)?;
        }
        Ok(())
    }

    /// The parts that have entries so far.
    fn take(&mut self, control: &Control) -> Result<Vec<List>, Stopped> {
        self.len = 0;
        let parts = self.found.iter_mut().map(take).zip((0..).step_by(self.labels_per_part));
        let list = |(placements, first): (Vec<_>, usize)| {
            let labels = first..self.labels.min(first + self.labels_per_part);
            control.check()?;
            memory::watch()?;
            memory::expect(List::ENTRY_BYTES * placements.len())?;
            Ok((self.make_list)(self.class, labels, &placements))
        };
        parts.filter(|(placements, _)| !placements.is_empty()).map(list).collect()
    }
}
