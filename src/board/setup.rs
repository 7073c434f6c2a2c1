//! Which piece stands where.

use std::array;
use std::fmt::{self, Write};

use super::{Bitboard, Piece, Role, Side, Square};

/// Any pieces on the 64 squares. The default is an empty board.
///
/// It is parsed from any spelling that [`read_position`](crate::formats::chess::read_position)
/// takes, and displayed as eight rows of letters and dots.
///
/// ```
/// use queenside::board::{Board, Piece};
///
/// let mut board: Board = "8/8/4r3/7r/8/8/4r3/8".parse()?;
/// board.set("a8".parse()?, Piece::from_char('K'));
/// assert_eq!(board.occupied().to_string(), "a8 e2 e6 h5");
/// assert!(board.to_string().starts_with("K.......\n........\n....r...\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Board {
    sides: [Bitboard; 2],
    roles: [Bitboard; 6],
}

impl Board {
    /// A piece as a byte for [`Board::from_flags`]: a bit for its role, and one for its side.
    pub(crate) const fn flags(piece: Piece) -> u8 {
        1 << piece.role as u8 | 1 << (6 + piece.side as u8)
    }

    /// The board whose squares have these flags, top row first.
    ///
    /// A rank is a word with a byte for each file, and in it a bit for each flag. A bitboard is a
    /// word with a byte for each file too, and in it a bit for each rank. So swapping the roles of
    /// word and bit, a transposition in three rounds, turns eight ranks into eight bitboards.
    #[inline]
    pub(crate) fn from_flags(rows: [[u8; 8]; 8]) -> Self {
        let mut words: [u64; 8] = array::from_fn(|rank| u64::from_le_bytes(rows[7 - rank]));
        for (step, mask) in [(4, 0x0f), (2, 0x33), (1, 0x55)] {
            for low in 0..8 {
                if low & step == 0 {
                    let difference =
                        (words[low] >> step ^ words[low + step]) & u64::from_le_bytes([mask; 8]);
                    words[low] ^= difference << step;
                    words[low + step] ^= difference;
                }
            }
        }
        let [roles @ .., white, black] = words.map(Bitboard);
        Self { sides: [white, black], roles }
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let role = Role::ALL.into_iter().find(|&role| self.role(role).contains(square))?;
        let side = if self.side(Side::White).contains(square) { Side::White } else { Side::Black };
        Some(Piece::new(side, role))
    }

    /// Puts a piece, or nothing, in place of whatever is on a square.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        for set in self.sides.iter_mut().chain(&mut self.roles) {
            *set = *set - square;
        }
        if let Some(Piece { side, role }) = piece {
            self.sides[side as usize] = self.side(side) | square;
            self.roles[role as usize] = self.role(role) | square;
        }
    }

    /// The squares that hold a piece.
    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    /// The squares of one side's pieces.
    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    /// The squares of one role's pieces, of both sides.
    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    /// The squares that hold this piece.
    pub fn squares_of(&self, piece: Piece) -> Bitboard {
        self.side(piece.side) & self.role(piece.role)
    }

    /// The king that must be kept safe. A side with no king, or with several, has none.
    pub fn king(&self, side: Side) -> Option<Square> {
        self.squares_of(Piece::new(side, Role::King)).only()
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::all() {
            if square.column() == 0 && square.row() > 0 {
                f.write_char('\n')?;
            }
            f.write_char(self.piece_at(square).map_or('.', Piece::letter))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({})", self.to_string().replace('\n', "/"))
    }
}
