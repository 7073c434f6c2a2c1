//! Why a file cannot serve as a count's journal. Such a file is left untouched.

use std::path::Path;

use super::Header;
use super::findings::{FINISHING, MOST_NAMED, some_of};
use crate::base::printable;
use crate::model::Error;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// The file does not start with a journal's header.
    #[error("is not a queenside journal")]
    NotAJournal,
    /// It is a folder, a pipe or a device.
    #[error("is not a regular file, so it cannot keep a journal")]
    NotAFile,
    /// An editor or a shell changed its encoding.
    #[error("is UTF-16 text, and a journal is ASCII: if it is one, save it as UTF-8")]
    Utf16,
    /// An editor changed its line ends.
    #[error("has lines that end in a bare carriage return: save it with line feeds")]
    CarriageReturns,
    /// A later release wrote it.
    #[error("has journal format {0}, and this release reads formats 1 and 2: use a newer release")]
    NewerFormat(u32),
    /// A later release wrote it, for a problem or a method that this one lacks.
    #[error("is the journal of a count that this release does not know: use a newer release")]
    UnknownCount,
    /// It was joined from journals with two kinds of tasks.
    #[error(
        "has a journal of format {first}, and from line {line} one of format {later}, whose \
         pieces cannot be added together: give each format a file of its own. {FINISHING}"
    )]
    TwoFormats { first: u32, later: u32, line: u64 },
    /// Its first line cannot be trusted.
    #[error("has a damaged header on line 1: put a sound header of the same format in its place")]
    DamagedHeader,
    /// Its first line cannot be trusted, but the checksum of the second tells what it was.
    #[error("has a damaged header on line 1: put this line in its place:\n{}", .0.trim_end())]
    MendableHeader(String),
    /// It belongs to another problem.
    #[error("is a journal for {found} (line {line}), and this count is for {wanted}")]
    OtherProblem { found: String, wanted: String, line: u64 },
    /// Another count holds its lock.
    #[error("is in use: another process is writing it, and each process needs its own journal")]
    InUse,
}

impl Refusal {
    /// Fails unless the header `found` on this line is for the problem of `wanted`.
    pub fn unless_same_problem(found: &Header, wanted: &Header, line: u64) -> Result<(), Self> {
        let other =
            || Self::OtherProblem { found: found.subject(), wanted: wanted.subject(), line };
        found.has_problem_of(wanted).then_some(()).ok_or_else(other)
    }

    pub fn of(self, path: &Path) -> Error {
        Error::Invalid(format!("{} {self}", printable(path)))
    }
}

/// The error for journals of one board that have two formats. `files` gives each with its header.
pub fn two_formats(files: &[(Header, &Path)]) -> Error {
    let [older, newer] = [1, 2].map(|format| {
        let own = files.iter().filter(|(header, _)| header.format() == format);
        Vec::from_iter(own.map(|(_, path)| printable(path)))
    });
    // The fewer are all named, which tells the format of every file.
    let most = MOST_NAMED.max(older.len().min(newer.len()));
    let named = |paths: &[_]| some_of(paths, most, paths.len() as u64);
    Error::Invalid(format!(
        "these journals have two formats, whose pieces cannot be added together\n  \
         format 1: {}\n  format 2: {}\nMerge the files of one format alone. {FINISHING}",
        named(&older),
        named(&newer),
    ))
}

pub fn no_journal() -> Error {
    Error::Invalid("there is nothing to merge: no journal has been started in these files".into())
}
