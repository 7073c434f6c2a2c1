//! `queenside export`

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use queenside::formats::{write_dimacs, write_grid, write_link, write_problem};
use queenside::queens::{Error, Options, Problem};
use queenside::render::Booklet;

use crate::args::board::BoardArgs;
use crate::args::each::{EachArgs, Filler};
use crate::args::problem::{ProblemArgs, ProblemSource};
use crate::args::search::TimeoutArgs;
use crate::failure::{Failure, Outcome};
use crate::output::{Id, print_object};

/// Write a puzzle in another form: as a booklet to print, a grid, an address, JSON, or input for a
/// SAT solver
#[derive(Args)]
#[command(after_help = "\
In DIMACS, variable row * n + column + 1 is true where a queen stands, counting from 0. With
several kinds of piece, each has such a block of variables, which a comment names.

Examples:
  queenside export screenshot.png --format grid
  queenside export puzzles.txt --each --format html > booklet.html
  queenside export BABB/BBBB/CCDD/CCDD --format link
  queenside export 7x9 --torus --format json
  queenside export 8 --format dimacs | cadical
  queenside export 7 --pieces king=2,queen=2 | cadical")]
pub struct ExportCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    #[command(flatten)]
    board: BoardArgs,

    #[command(flatten)]
    each: EachArgs,

    /// How to write the puzzle
    #[arg(long, default_value = "dimacs")]
    format: ExportFormat,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum ExportFormat {
    /// DIMACS CNF
    Dimacs,
    /// One JSON object, which every command reads back
    Json,
    /// Rows of labels, or of Q, x and .
    Grid,
    /// A puzz.link address
    Link,
    /// A booklet to print on A4 or Letter, with the solutions at the back
    Html,
}

impl ExportCommand {
    pub fn run(self) -> Outcome {
        let source = self.problem.source(&self.board);
        let filler = match self.format {
            ExportFormat::Html => return self.write_booklet(&source.for_hints()),
            _ if !self.each.is_wanted => return self.write(&source, &source.read()?, None),
            ExportFormat::Json => Filler::Json,
            ExportFormat::Grid => Filler::Paragraph,
            ExportFormat::Link => Filler::Line,
            ExportFormat::Dimacs => {
                let cause = "a DIMACS file holds one puzzle; with --each, add --format json, grid, link or html";
                return Err(Failure::bad_input(cause));
            }
        };
        source.for_each(filler, |problem, id, _| self.write(&source, problem, id))
    }

    fn options(&self) -> Options {
        Options::new().control(self.timeout.start())
    }

    fn write(&self, source: &ProblemSource, problem: &Problem, id: Id) -> Outcome {
        let (options, out) = (&self.options(), io::stdout().lock());
        match self.format {
            ExportFormat::Json => {
                let unclear = problem
                    .marks()
                    .err()
                    .map(|cause| format!("{cause}, so the marks are left out"));
                source.input.note_reading(unclear);
                let mut object = Vec::new();
                write_problem(problem, options, &mut object)?;
                print_object(id, String::from_utf8_lossy(&object).trim_end())
            }
            ExportFormat::Grid => Ok(write_grid(problem, options, out)?),
            ExportFormat::Link => Ok(write_link(problem, options, out)?),
            _ => Ok(write_dimacs(problem, options, out)?),
        }
    }

    /// The booklet has every puzzle that can be printed. The exit code tells if any is at fault.
    fn write_booklet(&self, source: &ProblemSource) -> Outcome {
        let (mut booklet, mut is_empty) = (Booklet::new(), true);
        let mut add = |problem: &Problem| -> Outcome {
            let grade = booklet.add(problem, &self.options())?;
            is_empty = false;
            Ok(grade.map(drop).ok_or(Error::SeveralSolutions)?)
        };
        let outcome = match self.each.is_wanted {
            true => source.for_each(Filler::Nothing, |problem, _, _| add(problem)),
            false => add(&source.read()?),
        };
        let html = if is_empty { String::new() } else { booklet.html() };
        let written = io::stdout().write_all(html.as_bytes()).map_err(Failure::from);
        match outcome {
            Ok(()) => written,
            Err(failure) => Err(failure.after(written)),
        }
    }
}
