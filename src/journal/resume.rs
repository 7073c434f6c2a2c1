//! A count that records its pieces in a file, and goes on from what the file holds.

use std::fmt;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use super::compute::pieces_of;
use super::file::LockedFile;
use super::findings::Warning;
use super::line::{Dialect, Line};
use super::read::Reader;
use super::{Error, Piece, Shard, Tally};
use crate::queens::count::{Finished, run_pieces};
use crate::queens::{Options, Problem};

/// An open journal. No other process can write the file until this value is dropped.
///
/// ```
/// use queenside::journal::{Journal, Shard};
/// use queenside::queens::{Options, Problem};
///
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("12.journal");
/// let options = Options::new();
/// let mut journal = Journal::open(&path, &Problem::new(12), &options)?;
/// journal.run(Shard::WHOLE, &options)?;
/// assert_eq!(journal.tally().total(&options)?, 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Journal {
    file: LockedFile,
    lines: u64,
    dialect: Dialect,
    /// The run line that this value wrote last, which need not be repeated.
    current_run: String,
    tally: Tally,
}

impl Journal {
    /// Reads the journal of `problem` at `path`, or starts one there. A torn last line is cut
    /// off, and damaged lines become [warnings](Tally::warnings).
    ///
    /// # Errors
    /// If the problem is no plain board that can be counted, or the file cannot be used, is
    /// [refused](super::Refusal) or has records that disagree. The file then stays untouched.
    pub fn open(
        path: impl AsRef<Path>,
        problem: &Problem,
        options: &Options,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        let mut tally = Tally::new(pieces_of(problem)?);
        options.checked_simd()?;
        let dialect = Dialect::new(tally.size());
        let mut file = LockedFile::open(path)?;
        if !file.has_lock {
            tally.warn(Warning::unlocked(path));
        }

        let mut reader = Reader::new(path, BufReader::with_capacity(1 << 16, file.contents()));
        let lines = if let Some(found) = reader.header()? {
            tally.expect_size(found, path)?;
            let end = reader.add_to(&mut tally, &options.control)?;
            tally.check_agreement()?;
            file.keep(end.length)?;
            if end.unterminated {
                file.append("\n")?;
            }
            end.lines
        } else {
            tally.begin_file(path);
            file.keep(0)?;
            file.append(&dialect.header())?;
            file.sync()?;
            file.sync_name();
            1
        };
        Ok(Self { file, lines, dialect, current_run: String::new(), tally })
    }

    /// The records so far, and their total.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Computes and records the pieces of `shard` that have no record yet, with the threads,
    /// back end and control of `options`.
    ///
    /// # Errors
    /// If the file cannot be written, or the job is stopped. What was recorded stays.
    pub fn run(&mut self, shard: Shard, options: &Options) -> Result<(), Error> {
        let run = self.dialect.run(options.checked_simd()?, shard);
        let (pieces, subtotal) = (Arc::clone(self.tally.pieces()), self.tally.subtotal(shard));
        let mut recorded = subtotal.recorded();
        let report = |recorded| {
            options.control.set_progress(recorded as f64 / subtotal.pieces().max(1) as f64);
        };
        report(recorded);
        let outcome =
            run_pieces(&pieces, self.missing_numbers(shard), options, |finished: Finished| {
                let record =
                    self.dialect.record(Piece(pieces.id(finished.number)), finished.twelfths);
                self.write(&run, &record)?;
                recorded += 1;
                report(recorded);
                Ok(())
            });
        // A failed write matters more than a stop.
        self.sync().and(outcome)
    }

    /// The pieces of `shard` that have no record at this moment, for a caller who has them
    /// computed elsewhere by [`compute_journal`](super::compute_journal). Neighbours in this
    /// order are cheaper together than apart.
    pub fn missing(&self, shard: Shard) -> impl Iterator<Item = Piece> + Send + Sync + use<> {
        let pieces = Arc::clone(self.tally.pieces());
        self.missing_numbers(shard).map(move |number| Piece(pieces.id(number)))
    }

    /// Copies the records of a journal that [`compute_journal`](super::compute_journal) made.
    ///
    /// # Errors
    /// If the text is damaged or for another board, in which case nothing is copied; if the file
    /// cannot be written; or if a record disagrees with an earlier one.
    pub fn absorb(&mut self, journal: &str) -> Result<(), Error> {
        let name = Path::new("the text to absorb");
        let found = Reader::new(name, journal.as_bytes()).header()?.ok_or(Error::NoJournal)?;
        self.tally.expect_size(found, name)?;
        let (mut run, mut records) = (None, Vec::new());
        for (text, line_number) in journal.split_inclusive('\n').zip(1..).skip(1) {
            let line = text.strip_suffix('\n').and_then(|text| self.dialect.parse(text.as_bytes()));
            match (line, run) {
                (Some(Line::Run { .. }), _) => run = Some(text),
                (Some(Line::Record { piece, .. }), Some(run)) => {
                    piece.number(self.tally.pieces())?;
                    records.push((run, text));
                }
                _ => {
                    let message = format!("line {line_number} of {} is damaged", name.display());
                    return Err(Error::Inconsistent(message));
                }
            }
        }
        records.into_iter().try_for_each(|(run, record)| self.write(run, record))?;
        self.tally.check_agreement()
    }

    /// Waits until every record is on the disk. Without this call they get there within a second.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn sync(&mut self) -> Result<(), Error> {
        self.file.sync()
    }

    fn missing_numbers(&self, shard: Shard) -> impl Iterator<Item = u64> + Send + Sync + use<> {
        let members: Vec<bool> = shard.members(self.tally.pieces()).collect();
        let order = self.tally.pieces().in_working_order();
        let missing = order.filter(|&number| members[number as usize] && !self.tally.has(number));
        // The largest board has under 2^25 pieces.
        missing.map(|number| number as u32).collect::<Vec<_>>().into_iter().map(u64::from)
    }

    fn write(&mut self, run: &str, record: &str) -> Result<(), Error> {
        if self.current_run != run {
            self.write_line(run)?;
            self.current_run = run.into();
        }
        self.write_line(record)
    }

    /// The tally reads back what was written, so it holds just what a resumed count would see.
    fn write_line(&mut self, text: &str) -> Result<(), Error> {
        self.file.append(text)?;
        self.lines += 1;
        if let Some(line) = self.dialect.parse(text.trim_end().as_bytes()) {
            self.tally.add_line(&line, self.lines);
        }
        Ok(())
    }
}

impl fmt::Debug for Journal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Journal").field("tally", &self.tally).finish_non_exhaustive()
    }
}
