//! The rules of chess in the plainest form, for boards that cozy-chess refuses.

use queenside::board::{Board, Role, Side, Square};

/// Whether the piece on `from` bears on `to`, and if so through how many pieces.
pub fn screens(board: &Board, from: Square, to: Square) -> Option<usize> {
    let piece = board.piece_at(from).filter(|_| from != to)?;
    let down = to.row() as isize - from.row() as isize;
    let right = to.column() as isize - from.column() as isize;
    let distance = down.abs().max(right.abs());
    let (straight, diagonal) = (down * right == 0, down.abs() == right.abs());
    let is_on_course = match piece.role {
        Role::Knight => return ((down * right).abs() == 2).then_some(0),
        Role::Pawn => diagonal && down == if piece.side == Side::White { -1 } else { 1 },
        Role::King => distance == 1,
        Role::Queen => straight || diagonal,
        Role::Rook => straight,
        Role::Bishop => diagonal,
    };
    let between = (1..distance).filter_map(|step| {
        let row = from.row().wrapping_add_signed(step * down.signum());
        board.piece_at(Square::at(row, from.column().wrapping_add_signed(step * right.signum()))?)
    });
    is_on_course.then(|| between.count())
}

pub fn attackers(board: &Board, side: Side, to: Square) -> Vec<Square> {
    board.side(side).iter().filter(|&from| screens(board, from, to) == Some(0)).collect()
}

pub fn checkers(board: &Board, side: Side) -> Vec<Square> {
    board.king(side).map_or(Vec::new(), |king| attackers(board, !side, king))
}

pub fn play(board: &Board, from: Square, to: Square) -> Board {
    let mut after = *board;
    after.set(to, board.piece_at(from));
    after.set(from, None);
    after
}
