//! Why a question about pieces got no answer.

use super::{Kind, MAX_SIDE};
use crate::base::Stopped;
use crate::base::words::{excerpt, listed};
use crate::queens::{self, Square};

/// Why a question about pieces got no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No piece has this name.
    #[error(
        "unknown piece `{}`; the pieces are {}, written as in king=2,knight=1",
        excerpt(.0),
        listed(Kind::ALL)
    )]
    UnknownPiece(String),
    /// This stands where an amount should.
    #[error("`{}` is no number of pieces; expected a whole number, any or most", excerpt(.0))]
    UnknownAmount(String),
    /// A mix names this kind without an amount.
    #[error("in a mix each piece needs its number, as in {0}=1")]
    NoAmount(Kind),
    /// An army has no kind of piece.
    #[error("no piece is named; write them as in king=2,knight=1")]
    NoPieces,
    /// An army has this kind twice.
    #[error("the {0} is named twice; give its number once")]
    NamedTwice(Kind),
    /// More of one kind would mean fewer of the other.
    #[error("only one kind of piece can be `most`, since more of one means fewer of another")]
    MostOfTwo,
    /// A side is over [`MAX_SIDE`].
    #[error(
        "{height} x {width} is too large: \
         the limit for other pieces and boards is {MAX_SIDE} x {MAX_SIDE}"
    )]
    #[non_exhaustive]
    TooLarge {
        /// The rows given.
        height: usize,
        /// The columns given.
        width: usize,
    },
    /// A condition names a square that the board lacks.
    #[error(
        "row {}, column {} is off the board of {height} x {width}, counting from 0",
        square.row, square.column
    )]
    #[non_exhaustive]
    OffBoard {
        /// The square given.
        square: Square,
        /// The rows of the board.
        height: usize,
        /// The columns of the board.
        width: usize,
    },
    /// A piece of this kind is given, and the army has none.
    #[error("the board has a given {0}, which is not among the pieces; add it, as in {0}=1")]
    NotInArmy(Kind),
    /// This is for queens on a square board that is no torus.
    #[error("{0} works only for queens on a square board, not for other pieces or boards")]
    QueensOnly(&'static str),
    /// Merged states would not fit in memory, and a search would never end.
    #[error(
        "this count would outgrow the {} MB of memory that are available, and a search that needs \
         none would take far too long; try a narrower board or fewer pieces",
        available >> 20
    )]
    #[non_exhaustive]
    OutOfReach {
        /// The bytes available.
        available: u64,
    },
    /// An option does not fit, a result failed its check, or the job was stopped.
    #[error(transparent)]
    Queens(#[from] queens::Error),
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::Queens(stopped.into())
    }
}
