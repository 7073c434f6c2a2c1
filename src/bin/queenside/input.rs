//! An argument that is a file, the text itself, or standard input.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use queenside::formats::{
    ProblemReader, ReadError, ReadErrorKind, decode, is_image, printable, require_text,
};
use queenside::queens::Error;

use crate::failure::{Failure, Outcome, note};

/// A binary file is refused once so much of it has come.
pub const HEAD_BYTES: usize = 4096;
const PART_BYTES: usize = 1 << 20;

/// Where a command's input comes from.
#[derive(Clone)]
pub enum Input {
    Stdin,
    File(PathBuf),
    Text(Vec<u8>),
}

impl Input {
    /// `-` or nothing is standard input. An argument that names no file is the text itself.
    pub fn new(argument: Option<&OsStr>) -> Self {
        match argument {
            None => Self::Stdin,
            Some(dash) if dash == "-" => Self::Stdin,
            // Rows such as `../..` are folders too, which no command could read.
            Some(rows) if rows.to_str().is_some_and(is_empty_board) => {
                Self::Text(rows.as_encoded_bytes().to_vec())
            }
            Some(name) if Path::new(name).exists() || is_file_name(&name.to_string_lossy()) => {
                Self::File(name.into())
            }
            Some(text) => Self::Text(text.as_encoded_bytes().to_vec()),
        }
    }

    /// For an argument that may be a board size: a bare number is one, even if a file has that
    /// name.
    pub fn size_or_new(argument: Option<&OsStr>) -> Self {
        let is_number =
            |text: &&str| text.parse::<f64>().is_ok() && text.contains(char::is_numeric);
        match argument.and_then(OsStr::to_str).filter(is_number) {
            Some(number) => Self::Text(number.into()),
            None => Self::new(argument),
        }
    }

    /// The input as an unbuffered stream. [`Input::unreadable`] words its errors.
    pub fn open(&self) -> Outcome<Box<dyn Read + '_>> {
        Ok(match self {
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    note(format_args!("Reading standard input. Paste it, then press {key}."));
                }
                Box::new(io::stdin().lock())
            }
            Self::File(path) => Box::new(File::open(path).map_err(|error| self.unreadable(error))?),
            Self::Text(bytes) => Box::new(bytes.as_slice()),
        })
    }

    /// The whole input, refused as soon as it shows itself to be binary or passes `limit` bytes.
    pub fn read(&self, limit: usize) -> Outcome<Vec<u8>> {
        self.read_watched(limit, false, |_| Ok(()))
    }

    /// Gives the whole input to `read` as text. `watch` is as for [`Input::read_watched`].
    pub fn read_text<T>(
        &self,
        limit: usize,
        watch: impl FnMut(&[u8]) -> Outcome,
        read: impl FnOnce(&str) -> Outcome<T>,
    ) -> Outcome<T> {
        read(
            &decode(&self.read_watched(limit, false, watch)?)
                .map_err(|error| self.refused(error))?,
        )
    }

    /// As [`Input::read`], but `watch` sees each full megabyte of a text as it comes, and may refuse
    /// it. A screenshot has a limit of its own, if the command `takes_images`.
    pub fn read_watched(
        &self,
        mut limit: usize,
        takes_images: bool,
        mut watch: impl FnMut(&[u8]) -> Outcome,
    ) -> Outcome<Vec<u8>> {
        let (mut bytes, mut watched) = (Vec::new(), 0);
        let mut stream = self.open()?;
        let mut read_part = |length: usize, bytes: &mut Vec<u8>| {
            let read = stream.by_ref().take(length as u64).read_to_end(bytes);
            read.map(|read| read == length).map_err(|error| self.unreadable(error))
        };
        let has_more = read_part(HEAD_BYTES, &mut bytes)?;
        let is_text = !(takes_images && is_image(&bytes));
        match is_text {
            true => require_text(&bytes).map_err(|error| self.invalid(error.kind))?,
            false => limit = ProblemReader::MAX_IMAGE_BYTES,
        }
        while has_more && read_part(PART_BYTES, &mut bytes)? && bytes.len() <= limit {
            if is_text {
                watch(&bytes[watched..])?;
            }
            watched = bytes.len();
        }
        if bytes.len() > limit {
            let megabytes =
                if limit.is_multiple_of(1 << 20) { limit >> 20 } else { limit / 1_000_000 };
            return Err(self.invalid(format_args!(
                "the input is over the limit of {megabytes} MB; give a smaller part of it"
            )));
        }
        Ok(bytes)
    }

    /// A message about the content, after the name of its file if it has one.
    pub fn describe(&self, message: impl Display) -> String {
        match self {
            Self::File(path) => format!("{}: {message}", printable(path)),
            _ => message.to_string(),
        }
    }

    /// Says how the input was read, such as which lines were passed over, if there is more to say.
    pub fn note_reading(&self, remark: Option<impl Display>) {
        remark.into_iter().for_each(|remark| note(self.describe(remark)));
    }

    /// The failure for content that makes no sense.
    pub fn invalid(&self, cause: impl Display) -> Failure {
        Failure::bad_input(self.describe(cause))
    }

    /// The failure for a reader's refusal, with the option that would mend it.
    pub fn refused(&self, error: ReadError) -> Failure {
        let option = match error.kind {
            ReadErrorKind::Ambiguous { .. } => " with --from",
            ReadErrorKind::Screenshot(ref cause) if cause.ends_with("stars") => " with --stars",
            ReadErrorKind::UnnamedPieces => " with --pieces",
            ReadErrorKind::CountWithoutProblem => " with --problem",
            ReadErrorKind::Problem(Error::NothingToCheck) => "; add --problem",
            _ => "",
        };
        self.invalid(format_args!("{error}{option}"))
    }

    /// The failure for input that cannot be opened or read.
    pub fn unreadable(&self, error: io::Error) -> Failure {
        Failure::bad_input(match self {
            Self::File(path) if error.kind() == io::ErrorKind::NotFound => {
                format!("cannot read {}: there is no such file", printable(path))
            }
            Self::File(path) => format!("cannot read {}: {error}", printable(path)),
            _ => format!("cannot read standard input: {error}"),
        })
    }
}

fn is_empty_board(argument: &str) -> bool {
    argument.split('/').all(|row| matches!(row, "." | ".."))
}

/// Whether an argument was meant as a file, although none has that name. Rows and FEN have
/// slashes and dots too, so it takes a letter that is no piece, and the shape of a path.
fn is_file_name(argument: &str) -> bool {
    let has_word = |text: &str| text.contains(|c: char| c.is_lowercase() && !"pnbrqkx".contains(c));
    if argument.contains(['\n', '[', '{', '"', '=', ',', ';', '|']) || !has_word(argument) {
        return false;
    }
    if is_one_line_puzzle(argument) {
        return false;
    }
    let name = argument.rsplit(['/', '\\']).next().unwrap_or(argument);
    let has_extension = name.rsplit_once('.').is_some_and(|(stem, extension)| {
        stem.ends_with(|c: char| c.is_alphanumeric() || c == ')')
            && !stem.contains("..")
            && extension.len() > 1
            && extension.chars().all(|c| c.is_ascii_alphanumeric())
    });
    let slashes = argument.matches('/').count();
    let is_rooted = ["/", "./", "../", "~/"].iter().any(|root| argument.starts_with(root));
    let is_bare_name = slashes < 2 && argument.len() > 2 && !argument.contains([' ', '(']);
    (has_extension && (slashes < 7 || is_rooted))
        || is_bare_name
        || (is_rooted && !argument.starts_with("//"))
}

/// Whether an argument is an address, or starts like `10x2.aaab` with too long an end for a file.
fn is_one_line_puzzle(argument: &str) -> bool {
    let is_number = |digits: &str| digits.parse::<u8>().is_ok();
    let is_sized = argument.split_once('.').is_some_and(|(head, labels)| {
        head.split_once('x').is_some_and(|(n, k)| is_number(n) && is_number(k))
            && labels.len() >= 16
    });
    is_sized || argument.contains("?starbattle") || argument.contains("://")
}

#[cfg(test)]
mod tests {
    use super::is_file_name;

    #[test]
    fn file_names_are_told_from_boards() {
        for name in ["board.txt", "my board (1).txt", "data/wac.epd", "/no/such/dir/file", "board"]
        {
            assert!(is_file_name(name), "{name}");
        }
        for text in [
            "......../...p..../...R...p/......../......../...p..../......../....R.pp",
            "8/8/4r3/7r/8/8/4r3/8 w - - id BK.01",
            "aab/abb/ccc",
            "num(1). num(2).",
            "4x1.aabbaabbccddccdd.s99",
            "n = 8",
            "1 3 0 2",
            "Q./..",
        ] {
            assert!(!is_file_name(text), "{text}");
        }
    }
}
