//! The one position of a text.

use std::str::FromStr;

use super::epd;
use super::format::PositionFormat;
use super::paste::{BoardsWanted, Paste};
use super::reader::{Head, Reader, unified};
use super::reading::{Entries, Entry, MAX_POSITION_BYTES, Reading, only};
use crate::board::{Board, Position};
use crate::formats::text::{advised, decode, numbered};
use crate::model::{ReadError, ReadErrorKind};

/// Reads one board as people paste or save it: FEN, JSON, a literal of a programming language,
/// rows or a labelled diagram, with any title or problem statement around it.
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
/// If the text is binary or too long, shows no board or two different ones, or leaves any cell in
/// doubt.
pub fn read_position(text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
    let (bytes, line) = (text.as_ref(), text.as_ref().trim_ascii_end());
    if bytes.len() <= MAX_POSITION_BYTES
        && memchr::memchr2(b'\n', b'\r', line).is_none()
        && let Some(draft) = epd::record(line, 1)
    {
        return Ok(draft.reading);
    }
    read_text(bytes, None)
}

impl PositionFormat {
    /// Reads one board as this format and no other.
    ///
    /// ```
    /// use queenside::formats::chess::PositionFormat;
    ///
    /// let text = r#"[FEN "8/8/4r3/7r/8/8/4r3/8 b - - 0 1"]"#;
    /// assert!(PositionFormat::Pgn.read(text).is_ok() && PositionFormat::Diagram.read(text).is_err());
    /// ```
    ///
    /// # Errors
    /// As for [`read_position`], and if the text is in another format.
    pub fn read(self, text: impl AsRef<[u8]>) -> Result<Reading, ReadError> {
        read_text(text.as_ref(), Some(self))
    }
}

fn read_text(bytes: &[u8], format: Option<PositionFormat>) -> Entry {
    let decoded = decode(&bytes[..bytes.len().min(MAX_POSITION_BYTES)])?;
    if bytes.len() > MAX_POSITION_BYTES {
        return Err(ReadErrorKind::TooLong.on_line(1));
    }
    let text = unified(&decoded);
    read_lines(&text, format).map_err(|error| advised(error, &text))
}

fn read_lines(text: &str, format: Option<PositionFormat>) -> Entry {
    let head = Head::new(text, true);
    let pasted = || only(Paste::read(text, BoardsWanted::All)?.readings.into_iter().map(Ok));
    let Some(mut reader) = format.map(|_| head.reader(format)).or_else(|| head.by_grammar()) else {
        return pasted();
    };
    let mut entries = Entries::new();
    for (number, line) in numbered(text) {
        reader.take(line.as_bytes(), number, &mut entries);
    }
    reader.finish(&mut entries);
    // One answer has nothing to stay aligned with, so a row of totals or a remark does no harm.
    let is_remark = |entry: &Entry| {
        let kind = entry.as_ref().err().map(|error| &error.kind);
        matches!(kind, Some(ReadErrorKind::NoBoard | ReadErrorKind::EmptyColumn(_)))
    };
    entries.retain(|entry| !is_remark(entry));
    // A title may look like a header or a tag, and then its reader finds nothing whole.
    let is_scrap = |entry: &Entry| {
        use ReadErrorKind::{Height, NoFenTag};
        let is_scrap =
            |kind: &ReadErrorKind| matches!(kind, Height(_) | NoFenTag) || kind.is_of_spelling();
        entry.as_ref().is_err_and(|error| is_scrap(&error.kind))
    };
    let is_mistaken =
        format.is_none() && !matches!(reader, Reader::Done(_)) && entries.iter().all(is_scrap);
    is_mistaken.then(pasted).filter(Result::is_ok).unwrap_or_else(|| only(entries))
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
