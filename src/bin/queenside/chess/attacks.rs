//! `queenside attacks`

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;
use queenside::board::{Bitboard, Board, Role, Square};
use queenside::captures::{self, attacks};
use queenside::formats::chess::attacks_json;
use queenside::render::Picture;

use super::{Format, position};
use crate::failure::Outcome;
use crate::gallery::Medium;

/// Show who attacks and defends each piece, with x-rays, pins and hanging pieces
#[derive(Args)]
#[command(after_help = "\
Examples:
  queenside attacks position.fen
  queenside attacks 'rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b' --square f7
  queenside attacks position.fen --square f7 --format board
  queenside attacks 8/8/4r3/7r/8/8/4r3/8 --format json")]
pub struct Attacks {
    /// A file, the position itself, or - for standard input: FEN, a diagram, rows or JSON
    position: Option<OsString>,

    /// The squares to report on, such as f7 or e4,d5 [default: every occupied square]
    #[arg(long, value_delimiter = ',')]
    square: Vec<Square>,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: Format,
}

impl Attacks {
    pub fn run(self) -> Outcome {
        let board = position(self.position.as_deref())?.0.board;
        if let Some(medium) = self.format.medium() {
            return self.draw(&board, medium);
        }
        let squares =
            if self.square.is_empty() { board.occupied().iter().collect() } else { self.square };
        let reports: Vec<_> = squares.into_iter().map(|square| attacks(&board, square)).collect();
        let lines = match self.format {
            Format::Json => reports.iter().map(attacks_json).collect(),
            _ => table(&board, &reports),
        };
        let mut out = io::stdout().lock();
        Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
    }

    /// Arrows to every piece would hide the board, so without a square it shows only the threats.
    fn draw(&self, board: &Board, medium: Medium) -> Outcome {
        if self.square.is_empty() {
            return medium.show(Picture::threats(board));
        }
        let pictures = self.square.iter().map(|&square| Ok(Picture::attacks(board, square)));
        medium.show_all(pictures, |count| format!("The attacks on {count} squares"))
    }
}

fn table(board: &Board, reports: &[captures::Attacks]) -> Vec<String> {
    let header = ["Square", "Piece", "By White", "By Black", "X-ray", "Notes"].map(String::from);
    let rows: Vec<_> = [header].into_iter().chain(reports.iter().map(|r| row(board, r))).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; 6]| {
        let cells = row.iter().enumerate().map(|(i, cell)| format!("{cell:0$}  ", width(i)));
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

fn row(board: &Board, report: &captures::Attacks) -> [String; 6] {
    let name = |square| {
        let letter = board.piece_at(square).map(|piece| piece.letter());
        format!("{}{square}", String::from_iter(letter))
    };
    let names = |squares: Bitboard| match squares.is_empty() {
        true => "-".to_owned(),
        false => squares.iter().map(name).collect::<Vec<_>>().join(" "),
    };
    let is_in_check = report.piece.is_some_and(|piece| {
        piece.role == Role::King
            && board.king(piece.side).is_some()
            && !report.attackers().is_empty()
    });
    let notes = [
        is_in_check.then(|| "in check".to_owned()),
        report.hanging.then(|| "hanging".to_owned()),
        report.pinned_by.map(|pinner| format!("pinned by {}", name(pinner))),
        (!report.pins.is_empty()).then(|| format!("pins {}", names(report.pins))),
    ];
    [
        report.square.to_string(),
        report.piece.map_or("empty".to_owned(), |piece| piece.to_string()),
        names(report.white),
        names(report.black),
        names(report.xray),
        notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
    ]
}
