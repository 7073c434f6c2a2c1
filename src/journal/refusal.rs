//! Why a file cannot serve as a count's journal. Such a file is left untouched.

use std::path::Path;

use super::line::FORMAT;
use crate::base::words::printable_path;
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
    #[error("has journal format {0}, and this release reads format {FORMAT}: use a newer release")]
    NewerFormat(u32),
    /// Its first line cannot be trusted.
    #[error("has a damaged header on line 1: put the first line of a new journal in its place")]
    DamagedHeader,
    /// It belongs to another board.
    #[error("is a journal for n = {found} (line {line}), and this count is for n = {wanted}")]
    OtherSize { found: usize, wanted: usize, line: u64 },
    /// Another count holds its lock.
    #[error("is in use: another process is writing it, and each process needs its own journal")]
    InUse,
}

impl Refusal {
    pub fn of(self, path: &Path) -> Error {
        Error::Invalid(format!("{} {self}", printable_path(path)))
    }
}

pub fn no_journal() -> Error {
    Error::Invalid("there is nothing to merge: no journal has been started in these files".into())
}
