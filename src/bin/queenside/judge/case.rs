//! The exercises, and one call of a solution with its right answer.

use std::fmt;

use clap::ValueEnum;
use queenside::board::{Board, Piece, Square};
use queenside::captures::{RookMethod, rook};
use queenside::pieces::Kind;
use queenside::queens::{self, Answer, Options, Problem};
use serde::Serialize;
use serde_json::{Value, json};

use crate::failure::Outcome;

/// The largest n that LeetCode asks for, and that a solution must reach.
pub const REQUIRED_SIZE: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Exercise {
    /// numRookCaptures(board): how many pawns the rook can capture
    Rook,
    /// solveNQueens(n): every solution, as rows of . and Q
    Queens,
    /// totalNQueens(n): the number of solutions
    Total,
}

impl Exercise {
    pub fn method(self) -> &'static str {
        match self {
            Self::Rook => "numRookCaptures",
            Self::Queens => "solveNQueens",
            Self::Total => "totalNQueens",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Case {
    Rook(Board),
    Queens(usize),
    Total(usize),
}

impl Case {
    /// The argument of the method, as a program gets it.
    pub fn argument(&self) -> Value {
        match self {
            Self::Rook(board) => json!(cells(board)),
            Self::Queens(n) | Self::Total(n) => json!(n),
        }
    }

    /// The argument as a verdict names it: n, or eight strings.
    pub fn brief(&self) -> Value {
        match self {
            Self::Rook(board) => json!(cells(board).map(String::from_iter)),
            _ => self.argument(),
        }
    }

    pub fn expected(&self) -> Outcome<Value> {
        Ok(match *self {
            Self::Rook(board) => json!(rook(&board, RookMethod::default())?.count()),
            Self::Queens(n) => json!(queenside::solve_n_queens(n)?),
            Self::Total(n) => json!(queenside::total_n_queens(n)?),
        })
    }

    pub fn is_answered_by(&self, got: &Value) -> Outcome<bool> {
        let Self::Queens(n) = *self else { return Ok(got.as_f64() == self.expected()?.as_f64()) };
        let Ok(answer) = placements(got) else { return Ok(false) };
        Ok(queens::check_all(Some(&Problem::new(n)), &answer, &Options::new())?.is_valid())
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rook(_) => f.write_str("this board"),
            Self::Queens(n) | Self::Total(n) => write!(f, "n = {n}"),
        }
    }
}

fn cells(board: &Board) -> [[char; 8]; 8] {
    let mut cells = [['.'; 8]; 8];
    for square in Square::all() {
        cells[square.row()][square.column()] = board.piece_at(square).map_or('.', Piece::letter);
    }
    cells
}

/// The boards that `solveNQueens` returned, or why they are none. It is as strict as LeetCode,
/// where the readers of `check` would take any spelling.
pub fn placements(got: &Value) -> Result<Answer, String> {
    let mut answer = Answer::new();
    for (number, board) in (1..).zip(got.as_array().ok_or("that is not a list of boards")?) {
        let rows =
            board.as_array().ok_or_else(|| format!("board {number} is not a list of rows"))?;
        let mut placed = Vec::new();
        for (row, cells) in rows.iter().enumerate() {
            let fault = |why: &str| format!("row {row} of board {number} {why}, counting from 0");
            let cells = cells.as_str().ok_or_else(|| fault("is not a string"))?;
            if let Some(other) = cells.chars().find(|cell| !matches!(cell, '.' | 'Q')) {
                return Err(fault(&format!("has {other:?} in the place of '.' or 'Q'")));
            }
            if cells.len() != rows.len() {
                let (length, rows) = (cells.len(), rows.len());
                return Err(fault(&format!("has length {length} on a board of height {rows}")));
            }
            let squares = cells.match_indices('Q').map(|(at, _)| queens::Square::new(row, at));
            placed.extend(squares.map(|square| (Kind::Queen, square)));
        }
        answer.push_pieces(rows.len(), rows.len(), placed);
    }
    Ok(answer)
}
