//! The twelve pieces.

use std::fmt;
use std::ops::Not;

use serde::{Serialize, Serializer};

/// A player, and the colour of that player's pieces. `!side` is the other one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Side {
    /// Written in capitals. Its pawns move up.
    #[default]
    White,
    /// Written in small letters. Its pawns move down.
    Black,
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::White => Self::Black,
            Self::Black => Self::White,
        }
    }
}

/// `white` or `black`.
impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["white", "black"][*self as usize])
    }
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// `K`
    King,
    /// `Q`
    Queen,
    /// `R`
    Rook,
    /// `B`
    Bishop,
    /// `N`
    Knight,
    /// `P`
    Pawn,
}

impl Role {
    /// All six, from the king down.
    pub const ALL: [Self; 6] =
        [Self::King, Self::Queen, Self::Rook, Self::Bishop, Self::Knight, Self::Pawn];
}

/// `king`, `queen` and so on.
impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["king", "queen", "rook", "bishop", "knight", "pawn"][*self as usize])
    }
}

/// A role in a colour.
///
/// ```
/// use queenside::board::Piece;
///
/// let piece = Piece::from_char('♞').unwrap();
/// assert_eq!((piece.letter(), piece.to_string().as_str()), ('n', "black knight"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// How it moves.
    pub role: Role,
}

const LETTERS: [char; 12] = ['K', 'Q', 'R', 'B', 'N', 'P', 'k', 'q', 'r', 'b', 'n', 'p'];
const SYMBOLS: [char; 12] = ['♔', '♕', '♖', '♗', '♘', '♙', '♚', '♛', '♜', '♝', '♞', '♟'];

impl Piece {
    /// The piece of a side and a role.
    pub const fn new(side: Side, role: Role) -> Self {
        Self { side, role }
    }

    /// The piece that a FEN letter or a Unicode chess symbol stands for.
    pub const fn from_char(character: char) -> Option<Self> {
        let mut index = 0;
        while index < 12 {
            if character == LETTERS[index] || character == SYMBOLS[index] {
                let side = if index < 6 { Side::White } else { Side::Black };
                return Some(Self::new(side, Role::ALL[index % 6]));
            }
            index += 1;
        }
        None
    }

    /// Its letter in FEN, a capital for White.
    pub const fn letter(self) -> char {
        LETTERS[self.index()]
    }

    /// Its Unicode chess symbol.
    pub const fn symbol(self) -> char {
        SYMBOLS[self.index()]
    }

    /// From 0 for the white king to 11 for the black pawn.
    const fn index(self) -> usize {
        self.side as usize * 6 + self.role as usize
    }
}

/// `white rook`, `black pawn` and so on.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} {}", self.side, self.role))
    }
}

/// Its letter in a FEN.
impl Serialize for Piece {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        json.serialize_char(self.letter())
    }
}
