//! Predicts the time of a shard, or of what a journal still lacks.

use super::compute::pieces_of;
use super::{Error, Shard, Tally};
use crate::queens::count::estimate_pieces;
use crate::queens::{Estimate, Options, Problem};

impl Shard {
    /// Like [`queens::estimate`](crate::queens::estimate), for this part of the count.
    ///
    /// # Errors
    /// As for that.
    pub fn estimate(self, problem: &Problem, options: &Options) -> Result<Estimate, Error> {
        let pieces = pieces_of(problem)?;
        Ok(estimate_pieces(&pieces, &self.members(&pieces, &options.control)?, options)?)
    }
}

impl Tally {
    /// Like [`Shard::estimate`], for the pieces of `shard` that have no record.
    ///
    /// # Errors
    /// As for that.
    pub fn estimate(&self, shard: Shard, options: &Options) -> Result<Estimate, Error> {
        let missing = self.missing(&shard.members(self.pieces(), &options.control)?);
        Ok(estimate_pieces(self.pieces(), &missing, options)?)
    }
}
