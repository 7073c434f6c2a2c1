//! The records of one count, from any number of journals.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::compute::{admit, header_of};
use super::findings::{Disagreements, incomplete};
use super::line::Line;
use super::read::Reader;
use super::refusal::two_formats;
use super::shard::deal;
use super::twelfths::SUBTOTAL_BITS;
use super::{Header, Refusal, Shard, Subtotal, Task, Tasks, Twelfths, no_journal, warning};
use crate::ask;
use crate::base::printable;
use crate::base::{BitSet, Control, Stopped, memory};
use crate::model::{Amount, Count, Error, Options, Problem};

/// The records of one count, each task once. It takes up to 16 bytes for each subtotal.
pub struct Tally {
    tasks: Arc<Tasks>,
    /// For each task, zeros or its first record: each subtotal in the low `SUBTOTAL_BITS`, and above
    /// it the record's serial, which counts lines through all files as if they were one.
    slots: Vec<u128>,
    /// The tasks whose slots are filled, and their sum. Reading all slots would be slow.
    recorded: BitSet,
    twelfths: Twelfths,
    /// Whether the count was asked for as the most pieces, which its header has as a number.
    pub(super) is_for_most: bool,
    last_serial: u64,
    /// Each file, with the serial before its first line.
    files: Vec<(u64, PathBuf)>,
    /// Each change of back end, with the serial from which it holds.
    backends: Vec<(u64, Option<Box<str>>)>,
    /// The largest number of shards that any run was one of.
    parts: u32,
    disagreements: Disagreements,
    warnings: Vec<String>,
}

impl Tally {
    /// Merges journals of one count, given in any order. It changes none of them, and takes no
    /// lock, so it can tell how far a running count has come.
    ///
    /// # Errors
    /// If a file cannot be read, is no journal of a known format, or has another problem or format
    /// than the first. Missing and disagreeing records are errors of [`total`](Self::total).
    pub fn read(paths: &[impl AsRef<Path>], options: &Options) -> Result<Self, Error> {
        Self::read_if_started(paths, options)?.ok_or_else(no_journal)
    }

    /// `None` if there are no files, or only empty ones.
    pub(super) fn read_if_started(
        paths: &[impl AsRef<Path>],
        options: &Options,
    ) -> Result<Option<Self>, Error> {
        admit(options)?;
        let (mut tally, mut empty, mut headers) = (None, Vec::new(), Vec::new());
        for path in paths.iter().map(AsRef::as_ref) {
            options.control.check()?;
            let file = File::open(path).map_err(Error::io("read", path))?;
            let mut reader = Reader::new(path, BufReader::with_capacity(1 << 16, file));
            let Some(found) = reader.header()? else {
                empty.push(warning::empty(path));
                continue;
            };
            let tally = match &mut tally {
                Some(tally) => tally,
                None => tally.insert(Self::new(found.clone())?),
            };
            tally.expect_problem(&found, path)?;
            if found.scheme == tally.header().scheme {
                reader.add_to(tally, &options.control)?;
            }
            headers.push((found, path));
        }
        if headers.iter().any(|(header, _)| header.scheme != headers[0].0.scheme) {
            return Err(two_formats(&headers));
        }
        if let Some(tally) = &mut tally {
            tally.warnings.append(&mut empty);
        }
        Ok(tally)
    }

    /// Accepts these journals as those of `problem`.
    ///
    /// # Errors
    /// If it can have no journal, or they are for another problem.
    pub fn require_problem(&self, problem: &Problem) -> Result<(), Error> {
        self.require_problem_of(&header_of(problem, &Options::new())?)
    }

    pub(super) fn require_problem_of(&self, wanted: &Header) -> Result<(), Error> {
        let [found, other] = [self.header(), wanted].map(Header::subject);
        let refusal = || Error::Invalid(format!("the journal is for {found}, and not {other}"));
        self.header().has_problem_of(wanted).then_some(()).ok_or_else(refusal)
    }

    /// Accepts these journals as a place to look for `task`, before it is computed.
    ///
    /// # Errors
    /// If it belongs to the other format of this board's journals.
    pub fn require_format_of(&self, task: Task) -> Result<(), Error> {
        task.require_format(self.header())
    }

    /// The board's size.
    pub fn size(&self) -> usize {
        self.problem().size()
    }

    /// The problem that these journals count.
    pub fn problem(&self) -> &Problem {
        &self.header().problem
    }

    /// The damaged lines that were ignored, and the like.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// How far `shard` has come. On the largest boards, finding a shard's tasks takes seconds.
    pub fn subtotal(&self, shard: Shard) -> Subtotal {
        if shard != Shard::WHOLE {
            return self.subtotal_of(shard, &shard.all_members(&self.tasks));
        }
        let (tasks, recorded) = (self.tasks.len(), self.recorded.count() as u64);
        let problem = self.problem();
        let army = (!problem.is_plain()).then(|| problem.army().parts()[0]);
        Subtotal {
            shape: problem.shape(),
            army,
            shard,
            tasks,
            recorded,
            twelfths: self.twelfths.all(),
        }
    }

    /// Every shard that lacks a record, in order. They are parts of the largest K that any run
    /// has named, so a count that ran whole has the one shard 0/1.
    ///
    /// # Errors
    /// If the job is stopped.
    pub fn unfinished_shards(&self, options: &Options) -> Result<Vec<Shard>, Error> {
        admit(options)?;
        Ok(self.missing_by_shard(&options.control)?.into_iter().map(|(shard, _)| shard).collect())
    }

    /// The number of solutions, or of distinct ones if `options` ask for that.
    ///
    /// # Errors
    /// If records disagree or are missing, or if their sum cannot be a number of solutions.
    pub fn total(&self, options: &Options) -> Result<Count, Error> {
        admit(options)?;
        let Subtotal { tasks, recorded, .. } = self.subtotal(Shard::WHOLE);
        let name_missing = || incomplete(self, tasks - recorded, self.parts, &options.control);
        match (self.check_agreement(), (recorded < tasks).then(name_missing).transpose()?) {
            (Ok(()), None) => {}
            (Err(error), None) | (Ok(()), Some(error)) => return Err(error),
            (Err(one), Some(other)) => return Err(Error::Inconsistent(format!("{one}\n{other}"))),
        }
        ask::admit("a total", self.problem(), options)?;
        let count = self.tasks.total(&self.twelfths, options)?;
        Ok(match self.problem().army().parts() {
            [(_, Amount::Exactly(number))] if self.is_for_most => count.placing(*number),
            _ => count,
        })
    }

    pub(super) fn new(header: Header) -> Result<Self, Stopped> {
        let tasks = Tasks::new(header);
        let len = tasks.len() as usize;
        let (slots, recorded) = (memory::zeroed(len * tasks.width())?, BitSet::try_new(len)?);
        // Methods that cannot report a lack of memory make up to four more bit sets of this size.
        memory::expect(4 * len / 8)?;
        Ok(Self {
            slots,
            recorded,
            twelfths: Twelfths::zero(tasks.width()),
            is_for_most: false,
            tasks: Arc::new(tasks),
            last_serial: 0,
            files: Vec::new(),
            backends: Vec::new(),
            parts: 1,
            disagreements: Disagreements::default(),
            warnings: Vec::new(),
        })
    }

    pub(super) fn tasks(&self) -> &Arc<Tasks> {
        &self.tasks
    }

    pub(super) fn header(&self) -> &Header {
        &self.tasks.header
    }

    pub(super) fn subtotal_of(&self, shard: Shard, members: &BitSet) -> Subtotal {
        let tasks = members.count() as u64;
        if tasks == self.tasks.len() {
            return Subtotal { shard, ..self.subtotal(Shard::WHOLE) };
        }
        let mut subtotal =
            Subtotal { shard, tasks, recorded: 0, twelfths: 0, ..self.subtotal(Shard::WHOLE) };
        let recorded =
            members.iter().map(|number| number as u64).filter(|&number| self.has(number));
        for (twelfths, _) in recorded.filter_map(|number| self.slot(number)) {
            subtotal.recorded += 1;
            subtotal.twelfths += twelfths.all();
        }
        subtotal
    }

    /// The unfinished shards, each with the number of tasks that it lacks.
    pub(super) fn missing_by_shard(&self, control: &Control) -> Result<Vec<(Shard, u64)>, Stopped> {
        let mut shards = BTreeMap::new();
        deal(&self.tasks, self.parts, control, |number, shard| {
            if !self.has(number) {
                *shards.entry(shard).or_default() += 1;
            }
        })?;
        Ok(shards.into_iter().collect())
    }

    pub(super) fn expect_problem(&self, found: &Header, path: &Path) -> Result<(), Error> {
        Refusal::unless_same_problem(found, self.header(), 1).map_err(|refusal| refusal.of(path))
    }

    pub(super) fn check_agreement(&self) -> Result<(), Error> {
        self.disagreements.check(self.header())
    }

    pub(super) fn warn(&mut self, warning: String) {
        self.warnings.push(warning);
    }

    /// Makes the lines that are added from now on those of `path`.
    pub(super) fn begin_file(&mut self, path: &Path) {
        self.files.push((self.last_serial, path.into()));
        self.backends.push((self.last_serial + 1, None));
    }

    /// Adds a line of the current file. False if it is no record of a task of this count.
    pub(super) fn add_line(&mut self, line: &Line, line_number: u64) -> bool {
        let serial = self.files.last().map_or(0, |file| file.0) + line_number;
        self.last_serial = serial;
        match *line {
            Line::Run { backend, shard } => {
                self.parts = self.parts.max(shard.parts);
                if self.backend(serial) != Some(backend) {
                    self.backends.push((serial, Some(backend.into())));
                }
            }
            Line::Record { task, twelfths } => {
                let number =
                    self.tasks.number(task).filter(|_| twelfths.len() == self.tasks.width());
                let Some(number) = number else { return false };
                match self.slot(number) {
                    None => {
                        let slots = &mut self.slots[number as usize * twelfths.len()..];
                        for (slot, subtotal) in slots.iter_mut().zip(twelfths.iter()) {
                            *slot = u128::from(serial) << SUBTOTAL_BITS | subtotal;
                        }
                        self.recorded.insert(number as usize);
                        self.twelfths.add(&twelfths);
                    }
                    Some(first) if first.0 != twelfths => {
                        self.dispute(task, first, (twelfths, serial))
                    }
                    Some(_) => {}
                }
            }
        }
        true
    }

    fn dispute(&mut self, task: Task, first: (Twelfths, u64), second: (Twelfths, u64)) {
        let mut disagreements = std::mem::take(&mut self.disagreements);
        disagreements
            .add(task, || [first, second].map(|(twelfths, serial)| (twelfths, self.place(serial))));
        self.disagreements = disagreements;
    }

    pub(super) fn has(&self, number: u64) -> bool {
        self.recorded.contains(number as usize)
    }

    /// Those of `members` that have no record.
    pub(super) fn missing(&self, members: &BitSet) -> BitSet {
        members.without(&self.recorded)
    }

    /// The subtotals and the serial of a task's first record.
    pub(super) fn slot(&self, number: u64) -> Option<(Twelfths, u64)> {
        let slots = &self.slots[number as usize * self.tasks.width()..][..self.tasks.width()];
        let serial = (slots[0] >> SUBTOTAL_BITS) as u64;
        let subtotals = slots.iter().map(|slot| slot & ((1 << SUBTOTAL_BITS) - 1));
        (serial != 0).then(|| (Twelfths::new(&Vec::from_iter(subtotals)), serial))
    }

    /// Where a line stands, in words.
    pub(super) fn place(&self, serial: u64) -> String {
        let (before, path) = &self.files[self.files.partition_point(|file| file.0 < serial) - 1];
        format!("on line {} of {}", serial - before, printable(path))
    }

    /// The back end that computed a line, if its journal says.
    pub(super) fn backend(&self, serial: u64) -> Option<&str> {
        self.backends[self.backends.partition_point(|run| run.0 <= serial) - 1].1.as_deref()
    }
}

impl fmt::Debug for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tally").field("size", &self.size()).finish_non_exhaustive()
    }
}
