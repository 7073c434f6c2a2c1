//! `queenside attacks`

use std::ffi::OsString;
use std::io::{self, Read, Write};

use clap::Args;
use queenside::board::{Bitboard, Board, Position, Role, Square};
use queenside::captures::{self, attacks};
use queenside::formats::chess::{Positions, Reading};
use queenside::formats::require_text;
use queenside::render::Picture;

use crate::args::positions::{self, ChessFormat, PositionSource, ReadAs};
use crate::batch::{Entry, SharedStdout, answer_all, write_gap};
use crate::failure::Outcome;
use crate::gallery::Medium;
use crate::input::HEAD_BYTES;

/// Show who attacks and defends each piece, with x-rays, pins and hanging pieces
#[derive(Args)]
#[command(after_help = "\
In a batch, a line that cannot be read gets `?`. The rest are still answered, and the exit code is 2.

Examples:
  queenside attacks position.fen
  queenside attacks 'rn3rk1/ppp2ppp/8/2bp2q1/4n3/1BN2Q2/PPPP2PP/R1B1KR2 b' --square f7
  queenside attacks position.fen --square f7 --format board
  queenside attacks suite.epd --square e4 --format json
  queenside attacks 8/8/4r3/7r/8/8/4r3/8 --format json")]
pub struct AttacksCommand {
    /// A file, the text itself, or - for standard input: FEN, EPD, PGN, JSON, CSV or boards
    position: Option<OsString>,

    #[command(flatten)]
    read_as: ReadAs,

    /// The squares to report on, such as f7 or e4,d5 [default: every occupied square]
    #[arg(long, value_delimiter = ',')]
    square: Vec<Square>,

    /// How to write the answer
    #[arg(long, default_value = "text")]
    format: ChessFormat,
}

impl AttacksCommand {
    pub fn run(self) -> Outcome {
        let source = PositionSource::new(self.position.as_deref(), self.read_as);
        let mut stream = source.input.open()?;
        let head = read_head(&mut stream, &source)?;
        if is_batch(&head, &source) {
            return answer_all(&source, head.chain(stream), self.format, |entries, out| match self
                .format
                .medium()
            {
                Some(medium) => self.draw_all(entries, medium),
                None => self.write_all(entries, out),
            });
        }
        let reading = source.position_in(&head)?;
        let Some(medium) = self.format.medium() else {
            return Ok(self.write(&reading, &mut io::stdout().lock())?);
        };
        let pictures = self.pictures(&reading.position).into_iter().map(Ok);
        medium.show_all(pictures, |count| format!("The attacks on {count} squares"))
    }

    fn write(&self, reading: &Reading, out: &mut impl Write) -> io::Result<()> {
        let Position { board, .. } = &reading.position;
        let squares = match self.square.is_empty() {
            true => board.occupied().iter().collect(),
            false => self.square.clone(),
        };
        let reports = Vec::from_iter(squares.into_iter().map(|it| attacks(reading.position, it)));
        let lines = match self.format {
            ChessFormat::Json => {
                reports.iter().map(|report| reading.attacks_json(report)).collect()
            }
            _ => table(board, &reports),
        };
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }

    /// Each table stands under the number of its line.
    fn write_all(
        &self,
        entries: impl Iterator<Item = Outcome<Entry>>,
        out: &SharedStdout,
    ) -> Outcome {
        for (index, entry) in entries.enumerate() {
            let (entry, out) = (entry?, &mut *out.borrow_mut());
            if self.format == ChessFormat::Text && index > 0 {
                writeln!(out)?;
            }
            match entry {
                Ok(reading) => {
                    if self.format == ChessFormat::Text {
                        writeln!(out, "Line {}", reading.line)?;
                    }
                    self.write(&reading, out)?;
                }
                Err(error) => write_gap(&error, self.format, out)?,
            }
        }
        Ok(())
    }

    /// Arrows to every piece would hide the board, so without a square it shows only the threats.
    fn pictures(&self, position: &Position) -> Vec<Picture> {
        if self.square.is_empty() {
            return vec![Picture::threats(position)];
        }
        self.square.iter().map(|&square| Picture::attacks(position, square)).collect()
    }

    fn draw_all(&self, entries: impl Iterator<Item = Outcome<Entry>>, medium: Medium) -> Outcome {
        let pictures = entries.flat_map(|entry| match entry {
            Ok(Ok(reading)) => {
                let titled = |picture: Picture| {
                    let title = format!("Line {}. {}", reading.line, picture.title());
                    Ok(picture.titled(title))
                };
                self.pictures(&reading.position).into_iter().map(titled).collect()
            }
            Ok(Err(_)) => Vec::new(),
            Err(failure) => vec![Err(failure)],
        });
        medium.show_all(pictures, |count| format!("The attacks on {count} boards"))
    }
}

/// As much of the input as one position may take, and a byte more. A binary file is cut short.
fn read_head(stream: &mut impl Read, source: &PositionSource) -> Outcome<Vec<u8>> {
    let mut head = Vec::new();
    for length in [HEAD_BYTES, Reading::MAX_BYTES + 1] {
        let mut part = stream.take((length - head.len()) as u64);
        part.read_to_end(&mut head).map_err(|error| source.input.unreadable(error))?;
        require_text(&head).map_err(|error| source.input.invalid(error.kind))?;
        if head.len() < length {
            break;
        }
    }
    Ok(head)
}

/// One position may have prose around it, which in a batch would be bad lines.
fn is_batch(head: &[u8], source: &PositionSource) -> bool {
    let entries = Positions::new(head).format(source.format).flatten();
    let (good, bad): (Vec<_>, Vec<_>) = entries.partition(Result::is_ok);
    let is_mostly_prose = good.len() <= bad.len().max(1);
    !good.is_empty() && (!is_mostly_prose || positions::read(head, source.format).is_err())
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
        (!report.en_passant.is_empty())
            .then(|| format!("en passant by {}", names(report.en_passant))),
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
