//! Sums steps on one thread: two tables for each, and their product.

use super::budget::Budget;
use super::colours::Colours;
use super::step::{Step, steps};
use super::table::{Cell, Table};
use super::tasks::{Set, TaskId, Tasks};
use crate::base::simd::Vectors;
use crate::base::{Control, Stopped};

/// The X's and Y's that matter to a group of A's, and the lists and blocks made for it.
pub struct GroupCache<'a> {
    id: (u32, u32),
    x: &'a [Set],
    y: &'a [Set],
    family: &'a [Set],
    pub colours: Colours,
}

impl<'a> GroupCache<'a> {
    pub fn new(tasks: &'a Tasks, step: Step, budget: Budget) -> Self {
        let (x, y) = tasks.columns(step.task);
        let colours = Colours::new(tasks.board(), x, y, budget);
        Self { id: step.task.group(), x, y, family: &[], colours }
    }

    /// Turns to the step's family. The blocks stay if that family is the current one.
    pub fn set_family(&mut self, tasks: &Tasks, step: Step<'a>) {
        if !std::ptr::eq(self.family, step.family) {
            self.family = step.family;
            self.colours.set_family(step.family, tasks.rows(step.task).0.len() > 1);
        }
    }

    /// Gives the light and the dark table their shapes for this step, and no counts.
    pub fn reset<C: Cell>(
        &self,
        tasks: &Tasks,
        step: Step,
        [light, dark]: &mut [Table<C>; 2],
        control: &Control,
    ) -> Result<(), Stopped> {
        let (x, y) = tasks.columns_for(step.a, self.x, self.y);
        light.reset(x.len(), y.len()..self.y.len(), step.family.len(), control)?;
        dark.reset(y.len(), x.len()..self.x.len(), step.family.len(), control)
    }
}

/// One thread's memory. It shares nothing with other threads. It tries `Narrow` cells first.
pub struct Worker<'a, V, Narrow> {
    v: V,
    tasks: &'a Tasks,
    budget: Budget,
    control: &'a Control,
    group: Option<GroupCache<'a>>,
    /// The light and the dark table.
    narrow: [Table<Narrow>; 2],
}

impl<'a, V: Vectors, Narrow: Cell> Worker<'a, V, Narrow> {
    pub fn new(v: V, tasks: &'a Tasks, budget: Budget, control: &'a Control) -> Self {
        Self { v, tasks, budget, control, group: None, narrow: Default::default() }
    }

    /// Drops the lists and the blocks.
    pub fn forget(&mut self) {
        self.group = None;
    }

    /// Does the work that all steps with this A share, unless it is done.
    pub fn prepare(&mut self, step: Step<'a>) -> Result<(), Stopped> {
        self.group = Some(self.prepared_group(step)?);
        Ok(())
    }

    /// Makes the lists for all steps of a task, unless they are made already.
    pub fn prepare_all(&mut self, task: TaskId) -> Result<(), Stopped> {
        steps(self.tasks, task, &self.budget).into_iter().try_for_each(|step| self.prepare(step))
    }

    fn prepared_group(&mut self, step: Step<'a>) -> Result<GroupCache<'a>, Stopped> {
        let kept = self.group.take().filter(|group| group.id == step.task.group());
        let mut group = kept.unwrap_or_else(|| GroupCache::new(self.tasks, step, self.budget));
        group.set_family(self.tasks, step);
        let (x, y) = self.tasks.columns_for(step.a, group.x, group.y);
        group.colours.keep_lists(step.a, [x.len(), y.len()], self.control)?;
        Ok(group)
    }

    /// The step's subtotal, in twelfths. All together are below 12 × Q(32) < 12 × 32! < 2^122.
    pub fn take(&mut self, step: Step<'a>) -> Result<u128, Stopped> {
        let mut group = self.prepared_group(step)?;
        let mut narrow = std::mem::take(&mut self.narrow);
        let subtotal = match self.sum(&mut group, step, &mut narrow)? {
            Some(sum) => sum,
            None => self
                .sum::<u64>(&mut group, step, &mut Default::default())?
                .expect("64-bit cells cannot fill up"),
        };
        (self.group, self.narrow) = (Some(group), narrow);
        Ok(subtotal)
    }

    /// The weighted sum of the step's terms, or `None` if `C` is too narrow.
    fn sum<C: Cell>(
        &self,
        group: &mut GroupCache,
        step @ Step { a, family, .. }: Step,
        tables: &mut [Table<C>; 2],
    ) -> Result<Option<u128>, Stopped> {
        let (v, tasks) = (self.v, self.tasks);
        let (x, y) = tasks.columns_for(a, group.x, group.y);
        group.reset(tasks, step, tables, self.control)?;
        group.colours.fill(v, a, tables, self.control)?;
        let [light, dark] = &*tables;
        let Some(products) = light.products(v, dark, self.control)? else { return Ok(None) };

        let tied_y = y.partition_point(|&y| !tasks.ties(a, y))..y.len();
        let mut sum = 0;
        for (place, &b) in family[..tasks.odd_sets_for(a, family)].iter().enumerate() {
            let ties = u32::from(tasks.ties(a, b));
            for (i, (&x, &all)) in x.iter().zip(&products[place]).enumerate() {
                let product = |j| light.get(i, j, place).times(dark.get(j, i, place)).into();
                let tied: u128 = tied_y.clone().map(product).sum();
                sum += (all.into() - tied) * u128::from(tasks.weight(a, x, ties));
                sum += tied * u128::from(tasks.weight(a, x, ties + 1));
            }
        }
        Ok(Some(sum))
    }
}
