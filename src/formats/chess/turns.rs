//! Pairs boards with the lines that name a side to move.
//!
//! Such a line is for the board above it if that has no side yet, and otherwise for the next. Where
//! both have a side, it must agree with one of them.

use super::conditions;
use super::reading::{Draft, Entries, Reading};
use crate::board::{Side, Square};
use crate::model::{ReadError, ReadErrorKind};

/// A line that names a side to move.
#[derive(Clone, Copy)]
pub(super) struct StatedSide {
    pub line: usize,
    pub turn: Side,
    pub en_passant: Option<Square>,
    /// A comment or a long sentence may speak of other positions, so it contradicts no FEN.
    pub is_remark: bool,
}

impl StatedSide {
    pub(super) fn new(turn: Side, line: usize) -> Self {
        Self { line, turn, en_passant: None, is_remark: false }
    }

    /// Reads `Black to move`, or the fields of a FEN that stand alone.
    pub(super) fn read(text: &str, line: usize) -> Option<Self> {
        match conditions::lone_fields(text) {
            Some(it) => Some(Self { en_passant: it.en_passant, ..Self::new(it.turn, line) }),
            None => {
                let is_remark = text.split_whitespace().nth(8).is_some();
                Some(Self { is_remark, ..Self::new(conditions::turn(text)?, line) })
            }
        }
    }
}

/// Takes boards and stated sides in the order of their lines.
#[derive(Default)]
pub(super) struct Turns {
    /// A board with no side, until the next line shows whether it gets one.
    waiting: Option<Reading>,
    /// A side that no board has taken yet.
    spare: Option<StatedSide>,
    last_turn: Option<Side>,
    /// If some boards are given to Black and others to nobody, a line may be for the wrong board.
    has_black: bool,
    has_unnamed: bool,
}

impl Turns {
    #[inline]
    pub(super) fn board(&mut self, draft: Draft, out: &mut Entries) {
        if self.waiting.is_some() {
            self.release(None, out);
        }
        let (spare, turn) = (self.spare.take(), draft.reading.position.turn);
        if draft.has_turn {
            out.push_back(match spare.filter(|it| it.turn != turn && self.contradicts(it)) {
                Some(stated) => Err(ReadErrorKind::UnclearTurn.on_line(stated.line)),
                None => Ok(draft.reading),
            });
            self.last_turn = Some(turn);
        } else {
            self.waiting = Some(draft.reading);
            if spare.is_some() {
                self.release(spare, out);
            }
        }
    }

    pub(super) fn side(&mut self, stated: StatedSide, out: &mut Entries) {
        if self.waiting.is_some() {
            return self.release(Some(stated), out);
        }
        if self.spare.is_some_and(|spare| spare.turn != stated.turn) {
            self.finish(out);
        }
        self.spare = self.spare.filter(|spare| spare.en_passant.is_some()).or(Some(stated));
    }

    /// Puts a bad line in its place. It may be the board for which a side was stated.
    pub(super) fn refuse(&mut self, fault: ReadError, out: &mut Entries) {
        self.release(None, out);
        self.has_black |= self.spare.take().is_some_and(|spare| spare.turn == Side::Black);
        out.push_back(Err(fault));
    }

    /// Settles what is still open.
    pub(super) fn finish(&mut self, out: &mut Entries) {
        self.release(None, out);
        if let Some(stated) = self.spare.take().filter(|spare| self.contradicts(spare)) {
            out.push_back(Err(ReadErrorKind::UnclearTurn.on_line(stated.line)));
        }
    }

    /// Lets go of the waiting board, with the side that is stated for it.
    fn release(&mut self, stated: Option<StatedSide>, out: &mut Entries) {
        let Some(mut reading) = self.waiting.take() else { return };
        let position = &mut reading.position;
        if let Some(StatedSide { turn, en_passant, .. }) = stated {
            (position.turn, position.en_passant) = (turn, en_passant.or(position.en_passant));
        }
        let is_black = position.turn == Side::Black;
        let is_unclear =
            if stated.is_some() { is_black && self.has_unnamed } else { self.has_black };
        self.has_black |= is_black;
        self.has_unnamed |= stated.is_none();
        self.last_turn = Some(position.turn);
        let fault = ReadErrorKind::UnclearTurn.on_line(reading.line);
        out.push_back(if is_unclear { Err(fault) } else { Ok(reading) });
    }

    fn contradicts(&self, stated: &StatedSide) -> bool {
        !stated.is_remark && self.last_turn != Some(stated.turn)
    }
}
