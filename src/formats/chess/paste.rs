//! The boards in a text, whether FEN or diagrams.

use std::str::FromStr;

use super::diagram::diagrams;
use super::{MAX_POSITION_BYTES, ReadError, ReadErrorKind, Warning, fen, prose};
use crate::board::{Board, Position};
use crate::formats::text::{Place, decode, fold};

const SHORTEST_FEN: usize = "8/8/8/8/8/8/8/8".len();

/// A position as it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The position. White moves unless the text says otherwise.
    pub position: Position,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// What had to be mended. Show these to whoever wrote the text.
    pub warnings: Vec<Warning>,
}

/// Reads one board as people paste or save it: FEN, JSON, a literal of a programming language,
/// rows or a labelled diagram, with any title or problem statement around it, in any encoding
/// that [`decode`] knows.
///
/// ```
/// use queenside::formats::chess::read_position;
///
/// let reading = read_position(
///     r#"Input: board = [".......", "...p....", "...R...p", "........",
///                        "........", "...p....", "........", "........"]
///        Output: 3"#,
/// )?;
/// assert_eq!(reading.position.to_string(), "8/3p4/3R3p/8/8/3p4/8/8 w - - 0 1");
/// assert_eq!(
///     reading.warnings[0].to_string(),
///     "line 1, row 1: the empty row has 7 cells; padded it to 8"
/// );
/// # Ok::<(), queenside::formats::chess::ReadError>(())
/// ```
///
/// # Errors
/// If the text is too long, shows no board or two different ones, or leaves any cell in doubt.
pub fn read_position(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let bytes = text.as_ref();
    if bytes.len() > MAX_POSITION_BYTES {
        return Err(ReadErrorKind::TooLong.at(Place::line(1)));
    }
    let line = bytes.trim_ascii_end();
    if memchr::memchr2(b'\n', b'\r', line).is_none()
        && let Some(reading) = bare_fen(line, 1)
    {
        return Ok(reading);
    }
    only(Paste::read(&decode(bytes)?)?.readings)
}

/// The quick way, for a line that starts with a FEN and has no room for a second.
#[inline]
pub(super) fn bare_fen(text: &[u8], line: usize) -> Option<Reading> {
    let fen = fen::parse(text, line).ok()?;
    let is_alone =
        fen.rest.len() < SHORTEST_FEN || memchr::memchr_iter(b'/', fen.rest).nth(6).is_none();
    // Words after a placement alone may name the side to move.
    let is_complete = fen.has_turn || fen.rest.is_empty();
    (is_alone && is_complete).then(|| Reading {
        position: fen.position,
        line,
        warnings: Vec::new(),
    })
}

/// The one position that all the readings show.
pub(super) fn only(readings: Vec<Reading>) -> Result<Reading, ReadError> {
    let mut readings = readings.into_iter();
    let first = readings.next().ok_or(ReadErrorKind::NoBoard.at(Place::line(1)))?;
    match readings.find(|reading| reading.position != first.position) {
        Some(second) => Err(ReadErrorKind::SecondBoard.at(Place::line(second.line))),
        None => Ok(first),
    }
}

/// Every board of a text, in order.
pub(super) struct Paste {
    pub readings: Vec<Reading>,
    pub has_diagram: bool,
}

/// A reading, and how it was written.
struct Found {
    reading: Reading,
    is_fen: bool,
    has_turn: bool,
}

impl Paste {
    pub(super) fn read(text: &str) -> Result<Self, ReadError> {
        let (mut found, mut turns) = (Vec::new(), Vec::new());
        // The text without what is read here, which would only puzzle the reader of grids.
        let mut rest = String::new();
        let folded = fold(text);
        for (line, content) in (1..).zip(folded.split('\n')) {
            let before = found.len();
            for start in prose::fens(&prose::plain_fens(content)) {
                let fen::Fen { position, has_turn, .. } = fen::parse(start, line)?;
                let reading = Reading { position, line, warnings: Vec::new() };
                found.push(Found { reading, is_fen: true, has_turn });
            }
            if let Some(fields) = prose::lone_fields(content) {
                turns.push((line, fields.position));
            } else {
                let turn = prose::turn(content);
                turns.extend(turn.map(|turn| (line, Position::new(Board::default(), turn))));
                if found.len() == before {
                    rest.push_str(content);
                }
            }
            rest.push('\n');
        }

        let drawn = diagrams(&rest)?;
        let has_diagram = !drawn.is_empty();
        found.extend(drawn.into_iter().map(|reading| Found {
            reading,
            is_fen: false,
            has_turn: false,
        }));
        if !found.is_empty()
            && let Some(index) = folded.split('\n').position(prose::changes_board)
        {
            return Err(ReadErrorKind::Changed.at(Place::line(index + 1)));
        }
        found.sort_by_key(|found| found.reading.line);
        merge_captions(&mut found);
        assign_turns(&mut found, &turns)?;
        Ok(Self { readings: found.into_iter().map(|found| found.reading).collect(), has_diagram })
    }
}

/// A diagram and its FEN are one position, as engines print them.
fn merge_captions(found: &mut Vec<Found>) {
    found.dedup_by(|next, kept| {
        let is_caption = next.is_fen != kept.is_fen
            && next.reading.position.board == kept.reading.position.board;
        if is_caption {
            if next.is_fen {
                (kept.reading.position, kept.has_turn) = (next.reading.position, next.has_turn);
            }
            kept.reading.warnings.append(&mut next.reading.warnings);
        }
        is_caption
    });
}

/// Gives the boards that name no side to move the sides that the text names, one each.
fn assign_turns(found: &mut [Found], turns: &[(usize, Position)]) -> Result<(), ReadError> {
    let open: Vec<_> = found.iter_mut().filter(|found| !found.has_turn).collect();
    let Some((_, first)) = turns.first().filter(|_| !open.is_empty()) else { return Ok(()) };
    let other = turns.iter().find(|(_, position)| position.turn != first.turn);
    if turns.len() != open.len() && (open.len() > 1 || other.is_some()) {
        return Err(ReadErrorKind::UnclearTurn.at(Place::line(other.unwrap_or(&turns[0]).0)));
    }
    for (Found { reading, .. }, (_, position)) in open.into_iter().zip(turns) {
        reading.position = Position { board: reading.position.board, ..*position };
    }
    Ok(())
}

/// As [`read_position`], without its warnings.
impl FromStr for Position {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(read_position(text)?.position)
    }
}

/// As [`read_position`], without its warnings.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(text.parse::<Position>()?.board)
    }
}
