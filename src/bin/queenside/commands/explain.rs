//! `queenside explain`

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use queenside::queens::{Method, Options, Pick};
use queenside::render::{replay_page, save, walk_page};

use crate::args::subject::{Subject, SubjectArgs};
use crate::args::textbook_method;
use crate::failure::{Failure, Outcome, note};
use crate::input::Input;

/// Write a web page that replays the search for N queens or for a puzzle, or the rook's walk
#[derive(Args)]
#[command(after_help = "\
The page is one file that works offline. It replays each textbook method for up to 20,000 steps:
the whole search up to N = 9, and its beginning up to N = 32. Up to N = 8 it draws the search tree.

Examples:
  queenside explain 8 --output queens.html
  queenside explain 6 --method bitmask --output bits.html
  queenside explain 20 --method min-conflicts --seed 7 --output repair.html
  queenside explain 'x..../...../..Q../...../.....' --method forward --output puzzle.html
  queenside explain AABB/AABB/CCDD/CCDD --output regions.html
  queenside explain 8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 --output rook.html")]
pub struct ExplainCommand {
    /// A board size, a puzzle or a rook board: a file, the text itself, or - for standard input
    #[arg(value_name = "PROBLEM|BOARD", allow_negative_numbers = true)]
    subject: Option<OsString>,

    #[command(flatten)]
    reading: SubjectArgs,

    /// The file to write, or - for standard output. It replaces only an earlier replay page
    /// [default in a pipe: -]
    #[arg(long, short, value_name = "FILE.html")]
    output: Option<PathBuf>,

    /// The method that the page opens on; the reader can switch [default: scan]
    #[arg(long, value_parser = textbook_method())]
    method: Option<Method>,

    /// The seed for the choices of min-conflicts, as for `solve` [default: 1]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
}

impl ExplainCommand {
    pub fn run(self) -> Outcome {
        if self.output.is_none() && io::stdout().is_terminal() {
            return Err(Failure::bad_input("name the page to write, as in --output replay.html"));
        }
        let input = Input::size_or_new(self.subject.as_deref());
        let page = self.page(&input)?;
        let Some(path) = self.output.filter(|path| path != Path::new("-")) else {
            return Ok(io::stdout().write_all(page.as_bytes())?);
        };
        save(&path, &page)?;
        if io::stderr().is_terminal() {
            note(Input::File(path).describe("written; open it in a browser"));
        }
        Ok(())
    }

    fn page(&self, input: &Input) -> Outcome<String> {
        let for_queens = |option| format!("{option} is for N queens; a rook board has one walk");
        match self.reading.read(input)? {
            Subject::Queens(problem) => {
                let options = Options::new().method(self.method.unwrap_or_default());
                Ok(replay_page(&problem, &options.pick(self.seed.map_or(Pick::Any, Pick::Random)))?)
            }
            Subject::Rook(_) if self.method.is_some() => {
                Err(Failure::BadInput(for_queens("--method")))
            }
            Subject::Rook(_) if self.seed.is_some() => Err(Failure::BadInput(for_queens("--seed"))),
            Subject::Rook(board) => walk_page(&board).map_err(|error| input.invalid(error)),
        }
    }
}
