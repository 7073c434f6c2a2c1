//! Predicts the time of a shard, or of what a journal still lacks.

use std::path::Path;

use super::{Header, Journal, Shard, Tally, Tasks};
use crate::ask;
use crate::engines::estimate::Estimate;
use crate::model::{Error, Options, Problem};

impl Journal {
    /// Like [`queens::estimate`](crate::queens::estimate), for the count or a `shard` of it, less
    /// what the `journal` holds. That is only read, and need not exist. `warn` hears of its damage.
    ///
    /// # Errors
    /// Those of [`estimate`](crate::queens::estimate), or if the file is no journal of `problem`.
    pub fn estimate(
        problem: &Problem,
        shard: Option<Shard>,
        journal: Option<&Path>,
        options: &Options,
        warn: impl FnOnce(&[String]),
    ) -> Result<Estimate, Error> {
        if shard.is_none() && journal.is_none() {
            return ask::estimate(problem, options);
        }
        let header = Header::new("an estimate", problem, options)?;
        let journal = journal.filter(|path| path.exists());
        let tally = Tally::read_if_started(journal.as_slice(), options)?;
        let members =
            |tasks: &Tasks| shard.unwrap_or(Shard::WHOLE).members(tasks, &options.control);
        let mut estimate = if let Some(tally) = &tally {
            tally.require_problem_of(&header)?;
            warn(tally.warnings());
            tally.tasks().estimate(&tally.missing(&members(tally.tasks())?), options)?
        } else {
            let tasks = Tasks::new(header);
            tasks.estimate(&members(&tasks)?, options)?
        };
        estimate.shard = shard.map(|shard| (shard.index, shard.parts));
        estimate.is_rest = tally.is_some();
        Ok(estimate)
    }
}
