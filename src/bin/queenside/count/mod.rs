//! `queenside count` and `queenside merge`

pub mod answer;
mod by_square;
mod estimate;
mod journal;
mod merge;
mod other_pieces;
mod piece;
mod sizes;
mod stats;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgGroup, Args, Subcommand, ValueEnum};
use queenside::formats::pieces::Question;
use queenside::journal::{Error, Piece, Shard, Tally, Warning};
use queenside::queens::{self, Options, Problem};
use queenside::render::Picture;
use serde_json::Value;

use self::answer::{CountFormat, count_json};
use self::journal::JournalledCount;
use crate::failure::{Failure, Outcome, note};
use crate::gallery::Medium;
use crate::progress::with_progress;
use crate::queens::board::BoardArgs;
use crate::queens::each::{EachArgs, Filler};
use crate::queens::problem::ProblemArgs;
use crate::queens::search::{SearchArgs, TimeoutArgs};

#[derive(Subcommand)]
pub enum Command {
    Count(Count),
    Merge(merge::Merge),
}

impl Command {
    pub fn run(self) -> Outcome {
        match self {
            Self::Count(command) => command.run(),
            Self::Merge(command) => command.run(),
        }
    }
}

/// Count the solutions of a plain board or a puzzle, or of each size in a range such as 4..12
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside count 18
  queenside count 8 --unique
  queenside count 4..12                                  a table, with a line for each size
  queenside count 7 --pieces king=2,queen=2,bishop=2,knight=1
  queenside count 8 --pieces knight=most --format json   how many fit, and in how many ways
  queenside count 7x9 --torus
  queenside count 12 --by-square --format svg            where the queens stand, as a heat map
  queenside count 24 --estimate
  queenside count 26 --estimate --shard 0/64 --threads 32
  queenside count 12 --method bitmask
  queenside count 8 --method forward --stats             the work that a method does
  queenside count puzzle.txt --limit 2                   none, one or many?
  queenside count puzzles.jsonl --each --limit 2         the same for many puzzles
  queenside count 23 --journal 23.journal                stop it, and run it again to resume
  queenside count 25 --shard 3/64 --journal 3.journal    one of 64 parts, for `queenside merge`
  queenside count 25 --piece 6.10.2                      recompute one record of a journal")]
#[command(group = ArgGroup::new("sharded").multiple(true))]
pub struct Count {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    each: EachArgs,

    /// For each square, count the solutions with a queen there
    #[arg(long, conflicts_with_all = ["unique", "limit", "estimate", "journal", "shard", "piece"])]
    by_square: bool,

    /// Also give the work that --method did: queens placed, queens taken back and squares tested.
    /// With this, scan, sets and bitmask take puzzles too
    #[arg(long, conflicts_with_all = ["by_square", "sharded", "piece"])]
    stats: bool,

    /// Time a sample of the work, and predict how long the count, the shard or the rest of the
    /// journal would take
    #[arg(long, group = "sharded", conflicts_with_all = ["method", "limit", "piece"])]
    estimate: bool,

    /// Record each finished piece in FILE, and resume from what it holds
    #[arg(long, value_name = "FILE", group = "sharded", conflicts_with_all = ["method", "limit"])]
    journal: Option<PathBuf>,

    /// Do only part I of K, with I from 0; `queenside merge` adds the parts' journals
    #[arg(long, value_name = "I/K", requires = "sharded", allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Recompute one piece and print its record; with --journal, also compare the two
    #[arg(long, value_name = "ID", value_parser = piece::read_id, conflicts_with_all = ["method", "limit", "unique", "shard"])]
    piece: Option<Piece>,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: Format,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// Plain text
    Text,
    /// One JSON object, or one for each size
    Json,
    /// A heat map, with --by-square
    Svg,
}

impl Count {
    fn run(self) -> Outcome {
        if self.stats && !self.search.names_a_method() {
            return Err(Failure::bad_input(
                "--stats tells the work of a textbook method; \
                 add --method scan, sets, bitmask or forward",
            ));
        }
        let sizes = self.sizes().transpose()?;
        if self.each.is_wanted && sizes.is_none() {
            return self.write_each();
        }
        let format = match self.format {
            Format::Text => CountFormat::Text,
            Format::Json => CountFormat::Json,
            Format::Svg if self.by_square => return self.draw(sizes),
            Format::Svg => return Err(Failure::bad_input("--format svg needs --by-square")),
        };
        match sizes {
            Some(sizes) => self.write_table(sizes, format),
            None => match &self.problem.read(&self.board)? {
                Question::Queens(problem) => self.write_one(problem, format),
                Question::Pieces(problem) => {
                    let (text, json) = self.answer_for_pieces(problem)?;
                    format.write(text, json)
                }
            },
        }
    }

    fn sizes(&self) -> Option<Outcome<RangeInclusive<usize>>> {
        self.problem.bare_text().and_then(sizes::read)
    }

    fn write_one(&self, problem: &Problem, format: CountFormat) -> Outcome {
        let control = &self.timeout.start();
        let options = &self.search.options(control);
        if let Some(piece) = self.piece {
            piece::recompute(problem, piece, self.journal.as_deref(), options, format)
        } else if let Some(path) = &self.journal
            && !self.estimate
        {
            let (shard, unique) = (self.shard, self.search.unique);
            JournalledCount { problem, path, shard, unique, options, control, format }.run()
        } else {
            let (text, json) = self.answer(problem)?;
            format.write(text, json)
        }
    }

    fn write_each(&self) -> Outcome {
        self.board.refuse_each()?;
        if self.journal.is_some() || self.piece.is_some() || self.format == Format::Svg {
            let cause = "a journal, a piece or a heat map belongs to one problem, not to --each";
            return Err(Failure::bad_input(cause));
        }
        let (format, filler) = match self.format {
            Format::Json => (CountFormat::Json, Filler::Json),
            _ => (CountFormat::Text, if self.by_square { Filler::Paragraph } else { Filler::Line }),
        };
        self.problem.source().for_each(filler, |problem| self.write_one(problem, format))
    }

    /// Writes each size as soon as it is known.
    fn write_table(&self, sizes: RangeInclusive<usize>, format: CountFormat) -> Outcome {
        if let Question::Pieces(_) = self.board.of_size(*sizes.end())? {
            self.refuse_options_for_queens()?;
        } else if self.journal.is_some() || self.piece.is_some() {
            return Err(Failure::bad_input(
                "a journal or a piece belongs to one size, not a range",
            ));
        }
        let first = *sizes.start();
        for n in sizes {
            let (text, json) = match &self.board.of_size(n)? {
                Question::Queens(problem) => self.answer(problem)?,
                Question::Pieces(problem) => self.answer_for_pieces(problem)?,
            };
            let gap = if n > first { "\n" } else { "" };
            let lead = if self.by_square { gap.into() } else { format!("{n} ") };
            format.write(lead + &text, json)?;
        }
        Ok(())
    }

    /// The answer as text and as JSON. Each has the whole of `--timeout`.
    fn answer(&self, problem: &Problem) -> Outcome<(String, Value)> {
        let n = problem.size();
        Ok(if self.by_square {
            by_square::forms(&self.watch(problem, queens::count_by_square)?)
        } else if self.estimate {
            let (shard, journal) = (self.shard, self.journal.as_deref());
            self.watch(problem, |problem, options| {
                estimate::forms(problem, shard, journal, options)
            })?
        } else if self.stats {
            let (count, work) = self.watch(problem, queens::count_with_stats)?;
            // One of many answers keeps to its line.
            let is_one_of_many = self.each.is_wanted || self.sizes().is_some();
            stats::forms(n, count, work, if is_one_of_many { "  " } else { "\n" })
        } else {
            let count = self.watch(problem, queens::count)?;
            (count.solutions().to_string(), count_json(n, count.solutions(), count.is_complete()))
        })
    }

    fn draw(&self, sizes: Option<RangeInclusive<usize>>) -> Outcome {
        let questions = match sizes {
            Some(sizes) => sizes.map(|n| self.board.of_size(n)).collect::<Outcome<_>>()?,
            None => vec![self.problem.read(&self.board)?],
        };
        let mut problems = Vec::new();
        for question in questions {
            match question {
                Question::Queens(problem) => problems.push(problem),
                Question::Pieces(_) => self.refuse_options_for_queens()?,
            }
        }
        let heat_map = |problem| {
            // A board too large to draw is refused before it is counted.
            Picture::problem(problem)?;
            Ok(Picture::heat_map(problem, &self.watch(problem, queens::count_by_square)?)?)
        };
        Medium::Svg.show_all(problems.iter().map(heat_map), |_| "Solutions by square".into())
    }

    /// Runs `job` with the options, the time limit and a progress bar.
    fn watch<P, T, E: Into<Failure>>(
        &self,
        problem: &P,
        job: impl FnOnce(&P, &Options) -> Result<T, E>,
    ) -> Outcome<T> {
        let control = &self.timeout.start();
        with_progress(control, || job(problem, &self.search.options(control))).map_err(E::into)
    }
}

/// Accepts a journal that has only been read, if it is that of `problem`.
fn accept_journal(tally: Tally, problem: &Problem) -> Outcome<Tally> {
    let (found, n) = (tally.size(), problem.size());
    if found != n {
        return Err(Failure::BadInput(format!("the journal is for n = {found}, and not n = {n}")));
    }
    print_warnings(tally.warnings());
    Ok(tally)
}

fn print_warnings(warnings: &[Warning]) {
    for warning in warnings {
        note(format_args!("warning: {warning}"));
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Queens(error) => error.into(),
            Error::Incomplete(message) | Error::Inconsistent(message) => Self::No(message),
            _ => Self::bad_input(error),
        }
    }
}
