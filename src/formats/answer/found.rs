//! What the readers have found so far. It puts their placements on the right board, whatever the
//! pieces are.

use std::collections::BTreeSet;

use super::AnswerReader;
use super::lists::Lists;
use crate::base::memory;
use crate::formats::text::Pair;
use crate::model::{
    Answer, AnswerFormat, Army, Claim, Error, Kind, Natural, Problem, ReadError, ReadErrorKind,
    Square,
};

pub struct Found<'a> {
    pub reader: &'a AnswerReader<'a>,
    pub army: Army,
    /// The placements in each format.
    pub answers: Vec<(AnswerFormat, Answer)>,
    /// Lists of numbers, whose meaning is told once all are known.
    pub lists: Lists,
    /// The format that holds all placements, as JSON and CSV do.
    pub container: Option<AnswerFormat>,
    /// Each board that the text states, with its line.
    pub sides: Vec<([usize; 2], usize)>,
    /// The board that the top of the text states, before that has been read in full.
    pub hint: Option<[usize; 2]>,
    pub claims: Vec<Claim>,
    /// Whether it says that there is no solution.
    pub is_denied: bool,
    /// Whether it must hold every solution.
    pub is_whole: bool,
}

impl<'a> Found<'a> {
    pub fn new(reader: &'a AnswerReader<'a>) -> Self {
        let army =
            reader.problem.map(|it| it.army().clone()).or(reader.army.clone()).unwrap_or_default();
        let (answers, lists, container, sides, hint, claims, is_denied, is_whole) =
            Default::default();
        Self { reader, army, answers, lists, container, sides, hint, claims, is_denied, is_whole }
    }

    pub fn names(&self, format: AnswerFormat) -> bool {
        self.reader.format == Some(format)
    }

    pub fn claim(&mut self, count: Natural, line: usize) {
        self.claims.push(Claim::new(count, line));
    }

    pub fn deny(&mut self, line: usize) {
        self.is_denied = true;
        self.claim(0.into(), line);
    }

    pub fn state_sides(&mut self, sides: [usize; 2], line: usize) {
        if self.sides.last().is_none_or(|last| last.0 != sides) {
            self.sides.push((sides, line));
        }
    }

    /// The height and the width of the problem, or else those that the text states.
    pub fn board(&self) -> Option<[usize; 2]> {
        let stated = if let [(sides, _)] = self.sides[..] { Some(sides) } else { self.hint };
        self.reader.problem.map(|it| [it.size(), it.width()]).or(stated)
    }

    /// Whether the answer is for queens or stars on a square board, as far as is known.
    pub fn is_for_queens(&self) -> bool {
        self.reader.problem.map_or(self.reader.army.is_none(), Problem::is_n_queens)
    }

    /// The kind of a piece that is written without one, if the army has only one.
    pub fn kind(&self) -> Option<Kind> {
        if let [(kind, _)] = self.army.parts() { Some(*kind) } else { None }
    }

    /// That kind, if every row has a piece of it, so that lists and pairs tell where they count
    /// from.
    pub fn kind_in_rows(&self) -> Option<Kind> {
        let problem = self.reader.problem.filter(|problem| !problem.is_n_queens());
        problem.map_or(self.kind(), Problem::kind_in_each_row)
    }

    #[inline]
    pub fn answer(&mut self, format: AnswerFormat) -> &mut Answer {
        let index = self.answers.iter().position(|it| it.0 == format).unwrap_or_else(|| {
            self.answers.push((format, Answer::new()));
            self.answers.len() - 1
        });
        &mut self.answers[index].1
    }

    pub fn push_pieces(
        &mut self,
        format: AnswerFormat,
        sides: [usize; 2],
        pieces: impl IntoIterator<Item = (Kind, Square)>,
        line: usize,
    ) -> Result<(), ReadError> {
        memory::watch().map_err(Error::from)?;
        self.answer(format).push_arrangement(sides, pieces, line);
        Ok(())
    }

    /// Adds the placements in each group of pairs. They count from 1 if none holds a 0.
    pub fn push_pairs(
        &mut self,
        format: AnswerFormat,
        groups: &[Vec<Pair>],
        origin: Option<i64>,
    ) -> Result<(), ReadError> {
        let has_zero = groups.iter().flatten().any(|pair| pair.numbers.contains(&0));
        let origin = origin.or(self.reader.base.map(|it| it as i64)).unwrap_or((!has_zero).into());
        let stars = self.reader.problem.map_or(1, Problem::stars);
        let known = self.board().filter(|_| stars > 1 || !self.is_for_queens());
        for group in groups {
            let kind = self.kind_in_rows().ok_or_else(|| unnamed(group[0].line))?;
            let largest = group.iter().flat_map(|pair| pair.numbers).max().unwrap_or(0);
            let size = usize::try_from(largest + 1 - origin).unwrap_or(0);
            // Pairs that fill their rows several times over are several placements.
            let length = known.map_or(size, |sides| sides[0] * stars).max(1);
            let are_several = length > 3 && group.len().is_multiple_of(length);
            for pairs in group.chunks(if are_several { length } else { group.len() }) {
                // Queens may be missing, but one wild number must not make a huge board.
                let own = if size > 2 * pairs.len() { pairs.len() } else { size.max(pairs.len()) };
                let sides = known.unwrap_or([own; 2]);
                let squares = BTreeSet::from_iter(Pair::squares(pairs, sides, origin)?);
                let pieces = squares.into_iter().map(|at| (kind, at));
                self.push_pieces(format, sides, pieces, pairs[0].line)?;
                self.answer(format).set_last_origin(origin as u8);
            }
        }
        Ok(())
    }
}

/// The refusal of numbers where the pieces must be named.
pub fn unnamed(line: usize) -> ReadError {
    let wanted =
        "placement of these pieces; write a grid with a letter for each, such as `K.N/.../R..`";
    ReadErrorKind::NotFound(wanted).on_line(line)
}

pub fn ambiguous(first: AnswerFormat, second: AnswerFormat, line: usize) -> ReadError {
    ReadErrorKind::Ambiguous { first: first.name(), second: second.name() }.on_line(line)
}
