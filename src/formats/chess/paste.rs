//! A pasted text: diagrams and FEN among titles, prose and code.
//!
//! A line is passed over unless it has a board, names a side to move or an en passant square, or
//! changes a board. A diagram and its own FEN are one position, as engines print them.

use super::conditions::{self, FieldRole};
use super::diagram::diagrams;
use super::reading::{Draft, Entries, Reading, only, renumbered};
use super::turns::{StatedSide, Turns};
use super::{embedded, epd, fen};
use crate::formats::text::{Remark, Source, fold, numbered, span_of};
use crate::model::{ReadError, ReadErrorKind};

/// Every board of a text, in order.
pub(super) struct Paste {
    pub readings: Vec<Reading>,
    /// How many of them are drawn.
    pub drawn: usize,
    /// Whether the text names a side to move anywhere.
    pub has_turn: bool,
    /// Whether words outside a FEN give a side to move or an en passant square.
    pub has_condition: bool,
}

/// Which boards of a text are wanted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum BoardsWanted {
    All,
    Drawn,
}

/// A board of the text, and how it is written.
struct PastedBoard {
    draft: Draft,
    starts_as_fen: bool,
    is_drawn: bool,
}

impl Paste {
    pub(super) fn read(text: &str, wanted: BoardsWanted) -> Result<Self, ReadError> {
        let folded = fold(text);
        let lines = || numbered(&folded);
        let (mut found, mut sides, mut others) = (Vec::new(), Vec::new(), Vec::new());
        let mut source = Source::new(&folded, 1);
        for (line, content) in lines() {
            let fens = fens_on(content, line)?;
            let is_fen = |part: &&str| wanted == BoardsWanted::All || embedded::has_fen(part);
            if !fens.is_empty() {
                let parts = content.split_inclusive(',').filter(is_fen);
                parts.for_each(|part| source.take(span_of(part, &folded)));
            } else if conditions::lone_fields(content).is_some() {
                source.take(span_of(content, &folded));
            }
            sides.extend(StatedSide::read(content, line).filter(|_| fens.is_empty()));
            others.extend(fens.iter().all(|it| !it.has_en_passant).then_some((line, content)));
            let written = |draft| PastedBoard { draft, starts_as_fen: true, is_drawn: false };
            found.extend(fens.into_iter().map(written));
        }
        let drawn = |draft| PastedBoard { draft, starts_as_fen: false, is_drawn: true };
        found.extend(diagrams(&mut source)?.into_iter().map(drawn));
        found.sort_by_key(|found| found.draft.reading.line);
        found.dedup_by(merge_caption);
        found.retain(|found| found.is_drawn || wanted == BoardsWanted::All);
        let drawn = found.iter().filter(|found| found.is_drawn).count();
        let mut drafts = Vec::from_iter(found.into_iter().map(|found| found.draft));

        if let Some((line, _)) = lines().find(|(_, content)| embedded::changes_board(content))
            && !drafts.is_empty()
        {
            return Err(ReadErrorKind::Changed.on_line(line));
        }
        let mut has_condition =
            !sides.is_empty() || lines().any(|(_, content)| conditions::turn(content).is_some());
        for (line, content) in others {
            if let Some(value) = conditions::unclear_turn(content) {
                return Err(ReadErrorKind::Turn(value.into()).on_line(line));
            }
            has_condition |= take_en_passant(&mut drafts, content, line)?;
            // Beside a diagram, the bare name of a side only labels its end of the board.
            let name = conditions::side(content.trim()).filter(|_| drawn == 0);
            sides.extend(name.map(|turn| StatedSide::new(turn, line)));
        }
        let has_turn = !sides.is_empty() || drafts.iter().any(|draft| draft.has_turn);
        let is_prose = |it: &Remark| {
            it.is_whole
                && sides.iter().all(|side| side.line != it.line)
                && conditions::en_passant(it.text).is_none()
        };
        let passed_over = Vec::from_iter(source.remarks().filter(is_prose).map(|it| it.line));
        let mut readings = pair(drafts, sides)?;
        readings.iter_mut().take(1).for_each(|first| first.passed_over.clone_from(&passed_over));
        Ok(Self { readings, drawn, has_turn, has_condition })
    }
}

/// The one position that a line, a field or a string holds, in any spelling.
#[inline]
pub(super) fn one_line(text: &[u8], line: usize) -> Result<Draft, ReadError> {
    epd::record(text, line).map_or_else(|| other_line(&String::from_utf8_lossy(text), line), Ok)
}

/// Whether a line holds a whole board that is no FEN.
pub(super) fn has_literal(line: &str) -> bool {
    line.len() >= 64 && !embedded::has_fen(line) && other_line(line, 1).is_ok()
}

#[cold]
fn other_line(text: &str, line: usize) -> Result<Draft, ReadError> {
    let folded = fold(text);
    let plain = embedded::plain_fens(&folded);
    if let Some(draft) = embedded::fens(&plain).next().and_then(|start| epd::record(start, line))
        && draft.has_en_passant
        && !embedded::changes_board(&folded)
    {
        return Ok(draft);
    }
    let paste = Paste::read(text, BoardsWanted::All);
    let has_turn = paste.as_ref().is_ok_and(|paste| paste.has_turn);
    let entry = paste.and_then(|paste| only(paste.readings.into_iter().map(Ok)));
    Ok(Draft { reading: renumbered(entry, |_| line)?, has_turn, has_en_passant: false })
}

/// The FENs of a line, with the side that the line names for them.
fn fens_on(content: &str, line: usize) -> Result<Vec<Draft>, ReadError> {
    let (plain, mut drafts) = (embedded::plain_fens(content), Vec::new());
    for start in embedded::fens(&plain) {
        if let Some(draft) = epd::record(start, line).filter(|draft| draft.has_turn) {
            drafts.push(draft);
            break;
        }
        drafts.push(fen::parse(start, line)?.draft(line));
    }
    if drafts.iter().all(|draft| draft.has_turn) {
        return Ok(drafts);
    }
    match (conditions::turn(content), &mut drafts[..]) {
        (Some(turn), [only]) => (only.reading.position.turn, only.has_turn) = (turn, true),
        (Some(_), _) => return Err(ReadErrorKind::UnclearTurn.on_line(line)),
        (None, _) => {
            let fields = content
                .split(|c| ",;:|\t()\"'".contains(c))
                .filter(|it| conditions::side(it.trim()).is_some())
                .map(|it| (FieldRole::Other, it));
            return drafts.into_iter().map(|it| conditions::complete(it, fields.clone())).collect();
        }
    }
    Ok(drafts)
}

/// Joins a diagram and a FEN of the same board.
fn merge_caption(next: &mut PastedBoard, kept: &mut PastedBoard) -> bool {
    let (first, second) = (&mut kept.draft.reading, &mut next.draft.reading);
    let is_caption =
        next.starts_as_fen != kept.starts_as_fen && first.position.board == second.position.board;
    if is_caption {
        first.warnings.append(&mut second.warnings);
        kept.is_drawn = true;
        if next.starts_as_fen {
            (first.position, first.id) = (second.position, second.id.take());
            kept.draft.has_turn = next.draft.has_turn;
            kept.draft.has_en_passant = next.draft.has_en_passant;
        }
    }
    is_caption
}

/// Gives the only board the en passant square that a line names, and says whether it names one.
fn take_en_passant(drafts: &mut [Draft], text: &str, line: usize) -> Result<bool, ReadError> {
    let Some((square, is_outright)) = conditions::en_passant(text) else { return Ok(false) };
    let agrees = drafts.iter().any(|draft| draft.reading.position.en_passant == Some(square));
    let are_complete = !drafts.is_empty() && drafts.iter().all(|draft| draft.has_en_passant);
    match drafts {
        _ if agrees || (are_complete && !is_outright) => {}
        [only] if is_outright && !are_complete => only.reading.position.en_passant = Some(square),
        _ => return Err(ReadErrorKind::unread(text, "an en passant square").on_line(line)),
    }
    Ok(true)
}

/// Gives the boards the sides that the text names.
fn pair(drafts: Vec<Draft>, mut sides: Vec<StatedSide>) -> Result<Vec<Reading>, ReadError> {
    let (mut turns, mut entries) = (Turns::default(), Entries::new());
    sides.sort_by_key(|stated| stated.line);
    let mut sides = sides.into_iter().peekable();
    let mut last_line = None;
    for draft in drafts {
        let line = draft.reading.line;
        while let Some(stated) = sides.next_if(|stated| stated.line < line) {
            turns.side(stated, &mut entries);
        }
        if last_line.replace(line) == Some(line) && sides.peek().is_some_and(|it| it.line == line) {
            return Err(ReadErrorKind::UnclearTurn.on_line(line));
        }
        turns.board(draft, &mut entries);
    }
    if last_line.is_some() {
        sides.for_each(|stated| turns.side(stated, &mut entries));
    }
    turns.finish(&mut entries);
    entries.into_iter().collect()
}
