//! A count that records its tasks in a file, and goes on from what the file holds.

use std::fmt;
use std::io::BufReader;
use std::path::Path;
use std::sync::Arc;

use super::compute::{admit, header_of};
use super::file::LockedFile;
use super::line::{Dialect, Line};
use super::read::Reader;
use super::{Refusal, Shard, Subtotal, Tally, Task, no_journal};
use crate::base::{BitSet, printable};
use crate::model::{Error, Options, Problem};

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
/// assert_eq!(journal.tally().total(&options)?.solutions(), 14_200);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Journal {
    file: LockedFile,
    lines: u64,
    dialect: Dialect,
    /// The run line that this value wrote last, which need not be repeated.
    current_run: String,
    tally: Tally,
    /// The shard that was asked for last, and its tasks.
    dealt: Option<(Shard, BitSet)>,
}

impl Journal {
    /// Reads the journal of `problem` at `path`, or starts one there. An existing journal keeps its
    /// format, and so its tasks. A torn last line is cut off. Damaged lines become
    /// [warnings](Tally::warnings), and so does a file system that cannot lock or sync.
    ///
    /// The problem is a plain board, or has queens alone or semiqueens alone on a flat board.
    ///
    /// # Errors
    /// For any other problem, or if the file cannot be used, is
    /// no journal of it or has records that disagree. The file then stays untouched.
    pub fn open(
        path: impl AsRef<Path>,
        problem: &Problem,
        options: &Options,
    ) -> Result<Self, Error> {
        let path = path.as_ref();
        let header = header_of(problem, options)?;
        let mut file = LockedFile::open(path)?;

        let mut reader = Reader::new(path, BufReader::with_capacity(1 << 16, file.contents()));
        let found = reader.header()?;
        if let Some(found) = &found {
            Refusal::unless_same_problem(found, &header, 1).map_err(|refusal| refusal.of(path))?;
        }
        let mut tally = Tally::new(found.clone().unwrap_or(header))?;
        tally.is_for_most = problem.kind_of_most().is_some();
        let lines = if found.is_some() {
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
            file.append(&tally.header().line())?;
            file.sync_name();
            1
        };
        let dialect = tally.header().dialect();
        let mut journal =
            Self { file, lines, dialect, current_run: String::new(), tally, dealt: None };
        // This also finds out, before the work starts, whether the file system can sync.
        journal.sync()?;
        Ok(journal)
    }

    /// The records so far, and their total.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// How far `shard` has come. Unlike [`Tally::subtotal`], this can be stopped while it finds
    /// the shard's tasks, and then remembers them: a second call is quick, and cannot fail.
    ///
    /// # Errors
    /// If the job is stopped.
    pub fn subtotal(&mut self, shard: Shard, options: &Options) -> Result<Subtotal, Error> {
        let (tally, members) = self.deal(shard, options)?;
        Ok(tally.subtotal_of(shard, members))
    }

    /// Computes and records the tasks of `shard` that have no record yet, with the threads,
    /// back end and control of `options`.
    ///
    /// # Errors
    /// If the file cannot be written, or the job is stopped. What was recorded stays.
    pub fn run(&mut self, shard: Shard, options: &Options) -> Result<(), Error> {
        let run = self.dialect.run(options.checked_simd()?, shard);
        let (tally, members) = self.deal(shard, options)?;
        let (tasks, missing) = (Arc::clone(tally.tasks()), missing_numbers(tally, members));
        let weigh =
            |numbers: &BitSet| numbers.iter().map(|it| tasks.progress(it as u64)).sum::<f64>();
        let (whole, mut left) = (weigh(members), weigh(&tally.missing(members)));
        let report =
            |left: f64| options.control.set_progress(1.0 - left / whole.max(f64::MIN_POSITIVE));
        report(left);
        let outcome = tasks.run(missing, options, |number, twelfths| {
            self.write(&run, &self.dialect.record(tasks.name(number), &twelfths))?;
            left -= tasks.progress(number);
            report(left);
            Ok(())
        });
        // A failed write matters more than a stop.
        self.sync().and(outcome)
    }

    /// The tasks of `shard` that have no record at this moment, for a caller who has them
    /// computed elsewhere by [`Journal::compute`]. Neighbours in this
    /// order are cheaper together than apart.
    pub fn missing(&self, shard: Shard) -> impl Iterator<Item = Task> + Send + Sync + use<> {
        let tasks = Arc::clone(self.tally.tasks());
        missing_numbers(&self.tally, &shard.all_members(&tasks))
            .map(move |number| tasks.name(number))
    }

    /// How many neighbours among the [missing](Self::missing) tasks it pays to compute together,
    /// however long that takes.
    pub fn batch(&self) -> usize {
        self.tally.tasks().batch()
    }

    /// Copies the records of a journal that [`Journal::compute`] made.
    ///
    /// # Errors
    /// If the text is damaged or has another problem or format, in which case nothing is copied; if
    /// the file cannot be written; or if a record disagrees with an earlier one.
    pub fn absorb(&mut self, journal: &str) -> Result<(), Error> {
        let name = Path::new("the text to absorb");
        let found = Reader::new(name, journal.as_bytes()).header()?.ok_or_else(no_journal)?;
        self.tally.expect_problem(&found, name)?;
        let (dialect, mut run, mut records) = (found.dialect(), None, Vec::new());
        for (text, line_number) in journal.split_inclusive('\n').zip(1..).skip(1) {
            let line = text.strip_suffix('\n').and_then(|text| dialect.parse(text.as_bytes()));
            match (line, run) {
                (Some(Line::Run { .. }), _) => run = Some(text),
                (Some(Line::Record { task, twelfths }), Some(run))
                    if task.0.scheme == found.scheme
                        && twelfths.len() == self.tally.tasks().width() =>
                {
                    self.tally.require_format_of(task)?;
                    task.number(self.tally.tasks())?;
                    records.push((run, text));
                }
                _ => {
                    let message = format!("line {line_number} of {} is damaged", printable(name));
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
        let synced = self.file.sync();
        self.file.warnings.drain(..).for_each(|warning| self.tally.warn(warning));
        synced
    }

    fn deal(&mut self, shard: Shard, options: &Options) -> Result<(&Tally, &BitSet), Error> {
        admit(options)?;
        let members = match self.dealt.take() {
            Some((dealt, members)) if dealt == shard => members,
            _ => shard.members(self.tally.tasks(), &options.control)?,
        };
        Ok((&self.tally, &self.dealt.insert((shard, members)).1))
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

/// Those of `members` that have no record at this moment, in working order.
fn missing_numbers(
    tally: &Tally,
    members: &BitSet,
) -> impl Iterator<Item = u64> + Send + Sync + use<> {
    let missing = tally.missing(members);
    let count = missing.count();
    tally
        .tasks()
        .in_working_order()
        .filter(move |&number| missing.contains(number as usize))
        .take(count)
}

/// The file's descriptor, which carries its lock. A child that is forked without `exec` should
/// close its copy, or else the lock outlives a parent that is killed.
#[cfg(unix)]
impl std::os::fd::AsRawFd for Journal {
    fn as_raw_fd(&self) -> std::os::fd::RawFd {
        self.file.contents().as_raw_fd()
    }
}

impl fmt::Debug for Journal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Journal").field("tally", &self.tally).finish_non_exhaustive()
    }
}
