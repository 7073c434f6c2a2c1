//! The captures of the side to move.
//!
//! A position has few captures, about three in a game. So each that might expose the king is simply
//! tried, by looking for an attack on the king once its pieces have moved. That one test covers
//! pins, checks, double checks and the two pawns that leave a rank together in a capture en
//! passant.

use std::cmp::Ordering;
use std::fmt::{self, Write};

use crate::board::attacks::{attacks_from, attacks_to};
use crate::board::{Bitboard, Board, Piece, Position, Role, Side, Square};

/// A move that takes a piece. A pawn that promotes as it captures is one move, unless
/// [`Captures::uci`] spells out its choices.
///
/// Captures sort as their names do, which are the two squares: `d5b5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Capture {
    /// Where the capturing piece starts.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// Where the captured piece stood, which differs from `to` only en passant.
    pub taken: Square,
    /// What the pawn becomes, in the captures of [`Captures::uci`].
    pub promotion: Option<Role>,
}

impl Capture {
    pub(super) fn plain(from: Square, to: Square) -> Self {
        Self { from, to, taken: to, promotion: None }
    }

    /// The letter that ends the name of a promotion.
    pub(crate) fn suffix(self) -> Option<char> {
        self.promotion.map(|role| Piece::new(Side::Black, role).letter())
    }
}

impl Ord for Capture {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |capture: &Self| (capture.from, capture.to, capture.suffix(), capture.taken);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Capture {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Capture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.suffix().map_or(Ok(()), |letter| f.write_char(letter))
    }
}

/// The captures that leave the mover's king safe, sorted.
///
/// A side with no king, or with several, has no pins or checks.
///
/// ```
/// use queenside::captures::legal_captures;
///
/// // The rook is pinned, so it can take the queen but not the pawn.
/// let position = "
///     . . . . q . . k
///     . . . . . . . .
///     . . . . . . . .
///     . . . . . . . .
///     p . . . R . . .
///     . . . . . . . .
///     . . . . . . . .
///     . . . . K . . ."
///     .parse()?;
/// let names: Vec<_> = legal_captures(&position).map(|capture| capture.to_string()).collect();
/// assert_eq!(names, ["e4e8"]);
/// # Ok::<(), queenside::formats::chess::ReadError>(())
/// ```
pub fn legal_captures(position: &Position) -> Captures {
    Captures::new(position, position.board.king(position.turn))
}

/// The captures that the side to move would have if pins and checks did not matter, sorted.
pub fn pseudo_legal_captures(position: &Position) -> Captures {
    Captures::new(position, None)
}

/// The captures of a position, sorted. It allocates nothing.
#[derive(Clone, Debug)]
pub struct Captures {
    /// The pieces that have captures left.
    movers: Bitboard,
    /// Where the piece on each square can land.
    targets: [Bitboard; 64],
    /// The pawns of the side to move.
    pawns: Bitboard,
    en_passant: Option<EnPassant>,
}

/// The square that a pawn has passed, and the one that it stands on.
#[derive(Clone, Copy, Debug)]
struct EnPassant {
    passed: Square,
    pawn: Square,
}

impl Captures {
    /// The captures as UCI has them: one that promotes comes once for each piece, still sorted.
    ///
    /// ```
    /// let captures = queenside::captures::legal_captures(&"1r5k/P7/8/8/8/8/8/K7 w".parse()?);
    /// let names: Vec<_> = captures.uci().map(|capture| capture.to_string()).collect();
    /// assert_eq!(names, ["a7b8b", "a7b8n", "a7b8q", "a7b8r"]);
    /// # Ok::<(), queenside::formats::chess::ReadError>(())
    /// ```
    pub fn uci(self) -> impl Iterator<Item = Capture> {
        const PROMOTIONS: [Option<Role>; 4] =
            [Some(Role::Bishop), Some(Role::Knight), Some(Role::Queen), Some(Role::Rook)];
        let pawns = self.pawns;
        self.flat_map(move |capture| {
            let promotes = pawns.contains(capture.from) && matches!(capture.to.row(), 0 | 7);
            let choices: &[_] = if promotes { &PROMOTIONS } else { &[None] };
            choices.iter().map(move |&promotion| Capture { promotion, ..capture })
        })
    }

    #[inline]
    fn new(position: &Position, king: Option<Square>) -> Self {
        let Position { board, turn, .. } = position;
        let (occupied, theirs) = (board.occupied(), board.side(!*turn));
        let en_passant = en_passant(position);
        let pawns = board.squares_of(Piece::new(*turn, Role::Pawn));
        let mut captures =
            Self { movers: Bitboard::EMPTY, targets: [Bitboard::EMPTY; 64], pawns, en_passant };
        let mut add = |role, victims| {
            let piece = Piece::new(*turn, role);
            for from in board.squares_of(piece) {
                captures.set(from, attacks_from(piece, from, occupied) & victims);
            }
        };
        add(Role::Pawn, en_passant.map_or(theirs, |en_passant| theirs | en_passant.passed));
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            add(role, theirs);
        }
        if let Some(king) = king {
            captures.keep_legal(board, *turn, king);
        }
        captures
    }

    #[inline]
    fn set(&mut self, from: Square, targets: Bitboard) {
        self.targets[from.index()] = targets;
        // Whether a piece has a capture is too hard to predict for a branch.
        self.movers =
            (self.movers - from) | Bitboard(u64::from(!targets.is_empty()) << from.index());
    }

    fn keep_legal(&mut self, board: &Board, turn: Side, king: Square) {
        let (occupied, theirs) = (board.occupied(), board.side(!turn));
        // If the king is safe with every mover off the board, none is pinned and there is no check.
        let is_calm = self.en_passant.is_none()
            && (attacks_to(board, king, occupied - self.movers) & theirs).is_empty();
        for from in if is_calm { self.movers & king } else { self.movers } {
            let is_safe = |&to: &Square| {
                let taken = self.taken(to);
                let after = (occupied - from - taken) | to;
                let king = if from == king { to } else { king };
                (attacks_to(board, king, after) & (theirs - taken)).is_empty()
            };
            self.set(from, self.targets[from.index()].iter().filter(is_safe).collect());
        }
    }

    #[inline]
    fn taken(&self, to: Square) -> Square {
        self.en_passant.filter(|en_passant| en_passant.passed == to).map_or(to, |it| it.pawn)
    }
}

fn en_passant(position: &Position) -> Option<EnPassant> {
    let Position { board, turn, .. } = position;
    let (passed_row, pawn_row) = if *turn == Side::White { (2, 3) } else { (5, 4) };
    let passed = position.en_passant.filter(|square| square.row() == passed_row)?;
    let pawn = Square::at(pawn_row, passed.column())?;
    let has_pawn = board.squares_of(Piece::new(!*turn, Role::Pawn)).contains(pawn);
    (has_pawn && !board.occupied().contains(passed)).then_some(EnPassant { passed, pawn })
}

impl Iterator for Captures {
    type Item = Capture;

    #[inline]
    fn next(&mut self) -> Option<Capture> {
        let from = self.movers.first()?;
        let targets = self.targets[from.index()];
        let to = targets.first()?;
        self.set(from, targets - to);
        Some(Capture { from, to, taken: self.taken(to), promotion: None })
    }
}
