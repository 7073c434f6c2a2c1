//! `queenside count`

mod approx;
mod journal;
mod piece;
mod sizes;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};
use queenside::journal::{Journal, Shard, Task};
use queenside::queens::{self, ApproxCount, Count, Error, Problem, Stats};
use queenside::render::Picture;
use serde::Serialize;

use self::approx::ApproxArgs;
use self::journal::JournalledCount;
use crate::args::board::BoardArgs;
use crate::args::each::{EachArgs, Filler};
use crate::args::problem::ProblemArgs;
use crate::args::search::{SearchArgs, TimeoutArgs};
use crate::failure::{Failure, Outcome, warn_of};
use crate::gallery::Medium;
use crate::output::{Id, TextOrJson};
use crate::progress::with_progress;

/// Count the solutions of a plain board or a puzzle, or of each size in a range such as 4..12
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside count 18
  queenside count 8 --unique
  queenside count 4..12                                  a table, with a line for each size
  queenside count 100 --approx --precision 0.01          about how many, far beyond a count
  queenside count 7 --pieces king=2,queen=2,bishop=2,knight=1
  queenside count 8 --pieces knight=most --format json   how many fit, and in how many ways
  queenside count 8 --pieces queen=0..8                  a line for each number of queens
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
pub struct CountCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    each: EachArgs,

    #[command(flatten)]
    approx: ApproxArgs,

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

    /// Record each finished piece of work in FILE, and resume from what it holds
    #[arg(long, value_name = "FILE", group = "sharded", conflicts_with_all = ["method", "limit"])]
    journal: Option<PathBuf>,

    /// Do only part I of K, with I from 0; `queenside merge` adds the parts' journals
    #[arg(long, value_name = "I/K", requires = "sharded", allow_hyphen_values = true)]
    shard: Option<Shard>,

    /// Recompute one piece of work and print its record; with --journal, also compare the two
    #[arg(long, value_name = "ID", value_parser = piece::read_id, conflicts_with_all = ["method", "limit", "unique", "shard"])]
    piece: Option<Task>,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: CountFormat,

    #[command(flatten)]
    search: SearchArgs,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum CountFormat {
    /// Plain text
    Text,
    /// One JSON object, or one for each size
    Json,
    /// A heat map, with --by-square
    Svg,
}

/// A count, with the work that it took.
#[derive(Serialize)]
struct CountWithStats {
    #[serde(flatten)]
    count: Count,
    stats: Stats,
}

impl CountCommand {
    pub fn run(self) -> Outcome {
        if self.stats && self.search.method.is_none() {
            return Err(Failure::bad_input(
                "--stats tells the work of a textbook method; \
                 add --method scan, sets, bitmask or forward",
            ));
        } else if self.format == CountFormat::Svg && self.approx.is_wanted {
            return Err(Failure::bad_input("--approx writes text or json, and has no picture"));
        } else if self.format == CountFormat::Svg && !self.by_square {
            return Err(Failure::bad_input("--format svg needs --by-square"));
        }
        let (source, is_drawn) =
            (self.problem.source(&self.board), self.format == CountFormat::Svg);
        let is_recorded = self.journal.is_some() || self.piece.is_some();
        match self.sizes().transpose()? {
            Some(_) if is_recorded => {
                Err(Failure::bad_input("a journal or a piece belongs to one size, not a range"))
            }
            Some(sizes) => {
                let read =
                    |n: usize| source.reader.read(&n.to_string()).map_err(Failure::bad_input);
                let problems = sizes.map(read).collect::<Outcome<Vec<_>>>()?;
                if is_drawn { self.draw(&problems) } else { self.write_table(&problems) }
            }
            None if self.each.is_wanted && (is_recorded || is_drawn) => Err(Failure::bad_input(
                "a journal, a piece or a heat map belongs to one problem, not to --each",
            )),
            None if self.each.is_wanted => {
                let filler = match self.format {
                    CountFormat::Text if self.by_square => Filler::Paragraph,
                    _ => Filler::of(self.text_or_json()),
                };
                source.for_each(filler, |problem, id, _| self.write(problem, "", id))
            }
            None if is_drawn => self.draw(&[source.read()?]),
            None => self.write(&source.read()?, "", None),
        }
    }

    fn sizes(&self) -> Option<Outcome<RangeInclusive<usize>>> {
        self.problem.bare_text().and_then(|text| sizes::read(text, self.approx.is_wanted))
    }

    fn text_or_json(&self) -> TextOrJson {
        if self.format == CountFormat::Json { TextOrJson::Json } else { TextOrJson::Text }
    }

    /// Writes each size as soon as it is known.
    fn write_table(&self, problems: &[Problem]) -> Outcome {
        problems.iter().enumerate().try_for_each(|(index, problem)| match self.by_square {
            true => self.write(problem, if index > 0 { "\n" } else { "" }, None),
            false => self.write(problem, &format!("{} ", problem.size()), None),
        })
    }

    /// Answers for one problem, which has the whole of `--timeout`. Its text comes after `lead`.
    fn write(&self, problem: &Problem, lead: &str, id: Id) -> Outcome {
        let (control, format) = (&self.timeout.start(), self.text_or_json());
        let (options, journal) = (&self.search.options(control), self.journal.as_deref());
        if let Some(piece) = self.piece {
            piece::recompute(problem, piece, journal, options, format)
        } else if self.estimate {
            let estimate = || Journal::estimate(problem, self.shard, journal, options, warn_of);
            let estimate = with_progress(control, estimate)?;
            format.print_for(id, format_args!("{lead}{estimate}"), estimate)
        } else if let Some(path) = journal {
            let (shard, unique) = (self.shard, self.search.unique);
            JournalledCount { problem, path, shard, unique, options, control, format }.run()
        } else if self.approx.is_wanted {
            let about = self.approx.count(problem, options, control)?;
            format.print_for(id, format_args!("{lead}{about}"), &about)
        } else if self.by_square {
            let counts = with_progress(control, || queens::count_by_square(problem, options))?;
            format.print_for(id, format_args!("{lead}{counts}"), &counts)
        } else if self.stats {
            let (count, stats) =
                with_progress(control, || queens::count_with_stats(problem, options))?;
            // One of many answers keeps to its line.
            let gap = if self.each.is_wanted || self.sizes().is_some() { "  " } else { "\n" };
            let text = format!("{lead}{}\n{stats}", count.solutions()).replace('\n', gap);
            format.print_for(id, text, CountWithStats { count, stats })
        } else {
            match with_progress(control, || queens::count(problem, options)) {
                Err(error @ Error::TooLarge { size: ..=ApproxCount::MAX_SIZE, .. })
                    if problem.is_plain() =>
                {
                    Err(Failure::BadInput(format!("{error}; --approx says about how many")))
                }
                count => format.print_count(id, lead, &count?),
            }
        }
    }

    fn draw(&self, problems: &[Problem]) -> Outcome {
        let heat_map = |problem| {
            // A board too large to draw is refused before it is counted.
            Picture::problem(problem)?;
            let control = &self.timeout.start();
            let count = || queens::count_by_square(problem, &self.search.options(control));
            Ok(Picture::heat_map(problem, &with_progress(control, count)?)?)
        };
        Medium::Svg.show_all(problems.iter().map(heat_map), |_| "Solutions by square".into())
    }
}
