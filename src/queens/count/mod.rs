//! The tuned count of a plain board: the colour split. docs/algorithm.md explains it.
//!
//! Queens on different colours never share a diagonal, so each colour is counted alone, and the
//! two are joined on rows and columns. With A and B the even and odd rows of the light queens,
//! and X and Y their even and odd columns,
//!
//! ```text
//! Q(n) = sum over A, B, X, Y of light(A, B, X, Y) × dark(A, B, X, Y)
//! ```

mod block;
mod budget;
mod class;
mod colour;
mod estimate;
mod join;
mod list;
mod pieces;
mod run;
mod symmetric;
mod table;
#[cfg(test)]
mod tests;
mod worker;

pub use estimate::{Estimate, estimate};
pub(crate) use pieces::{PieceId, Pieces, TWELFTHS};
pub(crate) use run::{Finished, run_pieces};

use super::{Error, MAX_PLAIN_SIZE, Options, Problem};

/// The number of solutions, or of distinct ones if `options` ask for that.
pub(crate) fn plain(size: usize, options: &Options) -> Result<u128, Error> {
    let pieces = Pieces::new(size);
    let (mut twelfths, mut done) = (0, 0.0);
    run_pieces(&pieces, pieces.in_working_order(), options, |piece| -> Result<(), Error> {
        twelfths += piece.twelfths;
        done += 1.0;
        options.control.set_progress(done / pieces.len() as f64);
        Ok(())
    })?;
    from_twelfths(size, twelfths, options)
}

/// The pieces of a plain board. `job` names what refuses a puzzle.
pub(crate) fn pieces_of(problem: &Problem, job: &'static str) -> Result<Pieces, Error> {
    if !problem.is_plain() {
        return Err(Error::PlainOnly(job));
    }
    Error::unless_within("counting a plain board", problem.size(), MAX_PLAIN_SIZE)?;
    Ok(Pieces::new(problem.size()))
}

/// The count that `options` ask for, given the sum of all pieces.
pub(crate) fn from_twelfths(size: usize, twelfths: u128, options: &Options) -> Result<u128, Error> {
    let total = twelfths / TWELFTHS;
    if options.unique { symmetric::unique_from_total(size, total, options) } else { Ok(total) }
}
