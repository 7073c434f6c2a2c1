//! Why a journal gave no answer.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::Piece;
use super::line::FORMAT;
use crate::base::Stopped;
use crate::queens;

/// Why a journal gave no answer.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The count itself failed, or was stopped.
    #[error(transparent)]
    Queens(#[from] queens::Error),
    /// A file cannot be opened, read or written.
    #[error("cannot {action} {}: {cause}", Printable(path))]
    #[non_exhaustive]
    Io {
        /// What was tried.
        action: &'static str,
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file cannot serve as this count's journal. It was left untouched.
    #[error("{} {reason}", Printable(path))]
    #[non_exhaustive]
    Refused {
        /// The file.
        path: PathBuf,
        /// What is wrong with it.
        reason: Refusal,
    },
    /// There was nothing to add: no file, or only empty ones.
    #[error("there is nothing to merge: no journal has been started in these files")]
    NoJournal,
    /// The text is no piece's name.
    #[error("a piece is named by three numbers, as at the start of a record: 4.0.2")]
    BadPiece,
    /// The board has no piece of this name.
    #[error("n = {size} has no piece {piece}; its pieces run from 0.0.0 to {last}, with gaps")]
    #[non_exhaustive]
    NoSuchPiece {
        /// The board's size.
        size: usize,
        /// The name given.
        piece: Piece,
        /// The board's last piece.
        last: Piece,
    },
    /// The text or numbers make no shard.
    #[error("a shard is I/K, with I from 0 to K - 1: the shards of 8 are 0/8 to 7/8")]
    BadShard,
    /// Some pieces have no record. The message names them.
    #[error("{0}")]
    Incomplete(String),
    /// The records cannot all be right. The message names those in doubt.
    #[error("{0}")]
    Inconsistent(String),
}

/// Why a file cannot serve as a count's journal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// It starts with something else.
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
    #[non_exhaustive]
    OtherSize {
        /// The size that the file has.
        found: usize,
        /// The size of this count.
        wanted: usize,
        /// The line that says so.
        line: u64,
    },
    /// Another count holds its lock.
    #[error("is in use: another process is writing it, and each process needs its own journal")]
    InUse,
}

impl Error {
    pub(super) fn io(action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.into(), cause }
    }
}

impl Refusal {
    pub(super) fn of(self, path: &Path) -> Error {
        Error::Refused { path: path.into(), reason: self }
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Queens(stopped.into())
    }
}

/// A path that is safe to show on a terminal.
pub(super) struct Printable<'a>(pub &'a Path);

impl fmt::Display for Printable<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.to_string_lossy().replace(char::is_control, "\u{fffd}"))
    }
}
