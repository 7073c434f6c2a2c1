//! Computes chosen pieces, without a file.

use super::line::Dialect;
use super::{Error, Piece, Record, Shard};
use crate::queens::count::{self, Pieces, run_pieces};
use crate::queens::{self, Options, Problem};

/// Computes these pieces of a plain board's count, and gives their records in order of name.
///
/// ```
/// use queenside::journal::compute;
/// use queenside::queens::{Options, Problem};
///
/// let records = compute(&Problem::new(8), &["2.0.0".parse()?], &Options::new())?;
/// println!("{}", records[0]);
/// # assert_eq!(records[0].piece().to_string(), "2.0.0");
/// # Ok::<(), queenside::journal::Error>(())
/// ```
///
/// # Errors
/// If the problem is no plain board that can be counted, it lacks a piece, or the job is stopped.
pub fn compute(
    problem: &Problem,
    wanted: &[Piece],
    options: &Options,
) -> Result<Vec<Record>, Error> {
    let pieces = pieces_of(problem)?;
    let numbers =
        wanted.iter().map(|piece| piece.number(&pieces)).collect::<Result<Vec<_>, _>>()?;
    let mut records = Vec::new();
    run_pieces(&pieces, numbers.into_iter(), options, |finished| -> Result<(), Error> {
        let piece = Piece(pieces.id(finished.number));
        records.push(Record { size: pieces.size(), piece, twelfths: finished.twelfths });
        options.control.set_progress(records.len() as f64 / wanted.len() as f64);
        Ok(())
    })?;
    records.sort_by_key(Record::piece);
    Ok(records)
}

/// Like [`compute`], but gives the text of a journal that has just these pieces. A worker sends
/// it to the process that has the file, which calls [`absorb`](super::Journal::absorb).
///
/// # Errors
/// As for [`compute`].
pub fn compute_journal(
    problem: &Problem,
    wanted: &[Piece],
    options: &Options,
) -> Result<String, Error> {
    let records = compute(problem, wanted, options)?;
    let dialect = Dialect::new(problem.size());
    let mut text = dialect.header() + &dialect.run(options.checked_simd()?, Shard::WHOLE);
    text.extend(records.iter().map(|record| dialect.record(record.piece, record.twelfths)));
    Ok(text)
}

pub(super) fn pieces_of(problem: &Problem) -> Result<Pieces, queens::Error> {
    count::pieces_of(problem, "counting by pieces, with a journal,")
}
