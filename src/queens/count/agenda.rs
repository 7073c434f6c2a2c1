//! Decides which step a thread takes next.
//!
//! A thread keeps to its piece, whose blocks it has made, and then opens the next. When none is
//! left to open, it helps with another thread's piece. Without that, a board with few pieces would
//! leave most of a large machine waiting for the slowest.

use std::collections::BTreeMap;

use super::budget::Budget;
use super::pieces::Pieces;
use super::step::{Step, steps};

/// A piece that has been computed.
pub(crate) struct Finished {
    pub number: u64,
    pub twelfths: u128,
}

/// A step that one thread is to take.
pub struct Turn<'a> {
    pub step: Step<'a>,
    /// Whether the thread should first make the lists of all the piece's steps. That is up to a
    /// tenth quicker than one by one, but wasted on the steps that others take.
    pub lists_all: bool,
    /// Tells the piece from a second one with the same number.
    serial: u64,
}

/// A piece that threads are working on.
struct Open<'a> {
    number: u64,
    /// The last is taken first, so that the cheap ones fill the gaps at the end.
    untaken: Vec<Step<'a>>,
    threads: usize,
    twelfths: u128,
}

pub struct Agenda<'a, I> {
    pieces: &'a Pieces,
    budget: Budget,
    unopened: std::iter::Fuse<I>,
    open: BTreeMap<u64, Open<'a>>,
    opened: u64,
    /// The pieces up to this serial are done before any thread is likely to help.
    last_alone: u64,
}

impl<'a, I: Iterator<Item = u64>> Agenda<'a, I> {
    /// For the pieces with these numbers, in this order.
    pub fn new(pieces: &'a Pieces, numbers: I, threads: usize, budget: Budget) -> Self {
        let last_alone = most(pieces, &numbers).saturating_sub(2 * (threads as u64 - 1));
        let (unopened, open) = (numbers.fuse(), BTreeMap::new());
        Self { pieces, budget, unopened, open, opened: 0, last_alone }
    }

    /// A turn for a thread that has none. If there is none now, there will be none later.
    pub fn start(&mut self) -> Option<Turn<'a>> {
        self.open_next().or_else(|| self.help())
    }

    /// A turn in a piece that no thread has begun.
    pub fn open_next(&mut self) -> Option<Turn<'a>> {
        let number = self.unopened.next()?;
        let untaken = steps(self.pieces, self.pieces.id(number), &self.budget);
        self.opened += 1;
        self.open.insert(self.opened, Open { number, untaken, threads: 0, twelfths: 0 });
        let turn = self.take(self.opened).expect("a piece has a step");
        Some(Turn { lists_all: self.opened <= self.last_alone, ..turn })
    }

    /// Takes a turn's result. Gives the piece if that completes it, or else its next turn, if any.
    pub fn finish(&mut self, turn: Turn, twelfths: u128) -> (Option<Finished>, Option<Turn<'a>>) {
        let piece = self.open.get_mut(&turn.serial).expect("a piece with a turn is open");
        piece.twelfths += twelfths;
        piece.threads -= 1;
        if piece.threads > 0 || !piece.untaken.is_empty() {
            return (None, self.take(turn.serial));
        }
        let finished = Finished { number: piece.number, twelfths: piece.twelfths };
        self.open.remove(&turn.serial);
        (Some(finished), None)
    }

    /// A turn in the piece that has the most steps left for each of its threads.
    fn help(&mut self) -> Option<Turn<'a>> {
        let need = |piece: &Open| piece.untaken.len() as f64 / piece.threads as f64;
        let (&serial, _) = self.open.iter().max_by(|a, b| need(a.1).total_cmp(&need(b.1)))?;
        self.take(serial)
    }

    fn take(&mut self, serial: u64) -> Option<Turn<'a>> {
        let piece = self.open.get_mut(&serial)?;
        let step = piece.untaken.pop()?;
        piece.threads += 1;
        Some(Turn { step, lists_all: false, serial })
    }
}

/// How many pieces `numbers` can name.
pub fn most(pieces: &Pieces, numbers: &impl Iterator<Item = u64>) -> u64 {
    numbers.size_hint().1.map_or(pieces.len(), |most| most as u64)
}
