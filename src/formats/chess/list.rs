//! Lists: a position a line, as FEN, EPD or JSON Lines.
//!
//! Between the positions may stand empty lines, comments, a side to move, and the `id` and `perft`
//! lines of a perft suite. Any other line is a bad entry, so that the answers stay aligned. Where
//! no format is named, a line may also hold a FEN inside other text, or a board as a literal.

use std::mem;

use super::format::PositionFormat;
use super::json::Json;
use super::paste::one_line;
use super::reading::{Draft, Entries, Warning};
use super::turns::{StatedSide, Turns};
use super::{conditions, embedded, epd, fen};
use crate::base::words::excerpt;
use crate::formats::text::{fold, is_comment};
use crate::model::{Place, ReadError, ReadErrorKind};

#[derive(Default)]
pub(super) struct ListReader {
    format: Option<PositionFormat>,
    /// How many lines at the top are a title.
    titles: usize,
    pub skips_ids: bool,
    turns: Turns,
    /// What the next position gets from the lines above it.
    id: Option<String>,
    warnings: Vec<Warning>,
}

impl ListReader {
    pub(super) fn new(format: Option<PositionFormat>, titles: usize) -> Self {
        Self { format, titles, ..Self::default() }
    }

    #[inline]
    pub(super) fn take(&mut self, bytes: &[u8], line: usize, out: &mut Entries) {
        match epd::read(bytes, line, !self.skips_ids) {
            Some(draft) if self.allows(&draft) => self.push(draft, out),
            _ => self.take_other(&String::from_utf8_lossy(bytes), line, out),
        }
    }

    pub(super) fn finish(&mut self, out: &mut Entries) {
        self.turns.finish(out);
    }

    #[inline]
    fn allows(&self, draft: &Draft) -> bool {
        match self.format {
            Some(PositionFormat::Epd) => draft.has_en_passant,
            format => format != Some(PositionFormat::Json),
        }
    }

    #[inline]
    fn push(&mut self, mut draft: Draft, out: &mut Entries) {
        if self.id.is_some() || !self.warnings.is_empty() {
            draft.reading.id = draft.reading.id.take().or(self.id.take());
            draft.reading.warnings.splice(..0, mem::take(&mut self.warnings));
        }
        self.turns.board(draft, out);
    }

    #[cold]
    fn take_other(&mut self, text: &str, line: usize, out: &mut Entries) {
        let (text, is_blank) = (text.trim_matches([' ', '\0']), is_blank(text));
        let fault = match (!is_blank).then(|| self.position(text, line)) {
            Some(Ok(draft)) => return self.push(draft, out),
            outcome => outcome.and_then(Result::err),
        };
        let has_board = fault.as_ref().is_some_and(|fault| {
            !matches!(fault.kind, ReadErrorKind::NoBoard | ReadErrorKind::Unexpected { .. })
        });
        if let Some(stated) = lone_side(text, line).filter(|_| !has_board || text.len() < 24) {
            self.turns.side(StatedSide { is_remark: stated.is_remark || is_blank, ..stated }, out);
        } else if is_perft_note(text) {
            self.id = epd::id(text.as_bytes()).or(self.id.take());
        } else if let Some(fault) = fault {
            if line <= self.titles && !has_board {
                return self.warnings.push(Warning::Title { place: Place::line(line) });
            }
            self.id = None;
            self.turns.refuse(fault, out);
        }
    }

    fn position(&self, text: &str, line: usize) -> Result<Draft, ReadError> {
        let unexpected = |expected| {
            ReadErrorKind::Unexpected { expected, found: format!("`{}`", excerpt(text)) }
                .on_line(line)
        };
        if let Some(PositionFormat::Fen | PositionFormat::Epd) = self.format {
            let folded = fold(text);
            let plain = embedded::plain_fens(folded.trim().trim_start_matches("epd "));
            match embedded::fens(&plain).next() {
                Some(start) if start.len() == plain.len() => fen::parse(start, line)?,
                _ => return Err(unexpected("a FEN at the start of the line")),
            };
            let draft = Some(one_line(text.as_bytes(), line)?).filter(|draft| self.allows(draft));
            return draft.ok_or_else(|| unexpected("the four fields of EPD"));
        }
        let is_named = self.format.is_some();
        let value =
            Some(text.trim_end_matches(',')).filter(|it| is_named || it.starts_with(['{', '[']));
        let mut found = match value.and_then(|value| Json::parse(value, line, is_named).ok()) {
            Some(json) => json.positions().into_iter(),
            None if is_named => return Err(unexpected("a line of JSON")),
            None => return one_line(text.as_bytes(), line),
        };
        let first = found.next().ok_or(ReadErrorKind::NoBoard.on_line(line))??;
        match found.all(|it| it.is_ok_and(|it| it.reading.position == first.reading.position)) {
            true => Ok(first),
            false => Err(ReadErrorKind::SecondBoard.on_line(line)),
        }
    }
}

/// Whether a line holds nothing but space, punctuation between records, or a comment.
pub(super) fn is_blank(line: &str) -> bool {
    let line = fold(line);
    is_comment(&line) || line.chars().all(|c| c.is_whitespace() || ",;|[]".contains(c))
}

/// Whether a line is the `id NAME` or a `perft DEPTH NODES` of a perft suite.
pub(super) fn is_perft_note(line: &str) -> bool {
    let is_numbers = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    line.strip_prefix("perft ").is_some_and(is_numbers)
        || (line.starts_with("id ") && !embedded::has_fen(line))
}

/// The side to move that a line with no position names.
pub(super) fn lone_side(text: &str, line: usize) -> Option<StatedSide> {
    let text = fold(text);
    let name = || Some(StatedSide::new(conditions::side(text.trim())?, line));
    let is_record =
        text.starts_with(['{', '[']) || is_perft_note(&text) || embedded::has_fen(&text);
    StatedSide::read(&text, line).or_else(name).filter(|_| !is_record)
}
