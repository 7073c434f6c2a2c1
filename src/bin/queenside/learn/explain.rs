//! `queenside explain`

use std::ffi::OsString;
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use queenside::formats::chess::MAX_POSITION_BYTES;
use queenside::formats::queens::read_size;
use queenside::formats::text::decode;
use queenside::queens::Method;
use queenside::render::{search_page, walk_page};

use crate::chess::source::{ReadAs, Source};
use crate::failure::{Failure, Outcome, note};
use crate::input::Input;
use crate::queens::search::TextbookMethod;

/// Write a web page that replays the search for N queens, or the rook's walk
#[derive(Args)]
#[command(after_help = "\
The page is one file that works offline. It replays up to 20,000 steps: the whole search up to
N = 9, and its beginning up to N = 32.

Examples:
  queenside explain 8 --output queens.html
  queenside explain 6 --method bitmask --output bits.html
  queenside explain 8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 --output rook.html")]
pub struct Explain {
    /// A board size, or a rook board: a file, the text itself, or - for standard input
    #[arg(value_name = "N|BOARD", allow_negative_numbers = true)]
    subject: Option<OsString>,

    #[command(flatten)]
    read_as: ReadAs,

    /// The file to write, or - for standard output [default in a pipe: -]
    #[arg(long, short, value_name = "FILE.html")]
    output: Option<PathBuf>,

    /// The method that the page opens on; the reader can switch [default: scan]
    #[arg(long)]
    method: Option<TextbookMethod>,
}

impl Explain {
    pub fn run(self) -> Outcome {
        if self.output.is_none() && io::stdout().is_terminal() {
            return Err(Failure::bad_input("name the page to write, as in --output replay.html"));
        }
        let input = Input::size_or_new(self.subject.as_deref());
        let source = Source { input, format: self.read_as.format };
        let page = self.page(&source)?;
        match self.output.filter(|path| path != Path::new("-")) {
            Some(path) => save(&page, &path, &source.input),
            None => Ok(io::stdout().write_all(page.as_bytes())?),
        }
    }

    fn page(&self, source: &Source) -> Outcome<String> {
        let input = &source.input;
        let text = input.read(MAX_POSITION_BYTES)?;
        let decoded = decode(&text).map_err(|error| input.invalid(error))?;
        if source.format.is_none()
            && let Some(size) = read_size(&decoded).map_err(|error| input.invalid(error))?
        {
            return Ok(search_page(size, self.method.map_or(Method::Scan, Method::from))?);
        }
        let board = source.position_in(&text)?.position.board;
        if self.method.is_some() {
            return Err(Failure::bad_input("--method is for N queens; a rook board has one walk"));
        }
        walk_page(&board).map_err(|error| input.invalid(error))
    }
}

fn save(page: &str, path: &Path, input: &Input) -> Outcome {
    let file = Input::File(path.into());
    if let (Input::File(source), Ok(target)) = (input, path.canonicalize())
        && source.canonicalize().is_ok_and(|source| source == target)
    {
        return Err(file.invalid("the page would overwrite its own input; choose another name"));
    }
    fs::write(path, page)
        .map_err(|error| file.invalid(format_args!("cannot write it: {error}")))?;
    if io::stderr().is_terminal() {
        note(file.describe("written; open it in a browser"));
    }
    Ok(())
}
