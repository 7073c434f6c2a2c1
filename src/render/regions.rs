//! Pictures of hints and of new puzzles.

use super::picture::{Mark, Picture, Spot};
use super::problem::spot;
use super::svg;
use crate::base::words::{capitals, counted, letters};
use crate::model::{Diagonal, Error, Kind, Problem, Square};
use crate::regions::{Generated, Group, Hint, Rule, split_among};

/// The mark that a group gives to a square, if that is one of its own.
fn mark_of(group: Group, problem: &Problem, square: Square) -> Option<Mark> {
    let is_on = |diagonal| square.diagonals(problem.size()).contains(&diagonal);
    match group {
        Group::Row(number) => (square.row == number).then_some(Mark::Row),
        Group::Column(number) => (square.column == number).then_some(Mark::Column),
        Group::Region(number) => (problem.region(square) == Some(number)).then_some(Mark::Region),
        Group::Rising(number) => is_on(Diagonal::Rising(number)).then_some(Mark::Rising),
        Group::Falling(number) => is_on(Diagonal::Falling(number)).then_some(Mark::Falling),
    }
}

impl Picture {
    /// The player's board, with the groups and squares that `hint` rests on and the squares that it
    /// decides. Rows and columns count from 1, as in its sentence.
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn hint(problem: &Problem, hint: &Hint) -> Result<Self, Error> {
        let mut picture = Self::conditions(problem, 1)?;
        // A hint for some other problem may name squares that this board lacks.
        let on_board = |squares: &[Square]| {
            let is_on_board = |square: &Square| problem.shape().contains(*square);
            Vec::from_iter(squares.iter().copied().filter(is_on_board))
        };
        let reason = if hint.rule() == Rule::Mistake { Mark::Faulty } else { Mark::Reason };
        for (squares, mark) in [
            (hint.state().crosses(), Mark::Crossed),
            (hint.because(), reason),
            (hint.place(), Mark::Place),
            (hint.remove(), Mark::Remove),
            (hint.supposed(), Mark::Supposed),
        ] {
            on_board(squares).into_iter().for_each(|square| picture.mark(spot(square), mark));
        }
        for square in problem.shape().squares() {
            let marks = hint.groups().iter().filter_map(|&group| mark_of(group, problem, square));
            marks.for_each(|mark| picture.mark(spot(square), mark));
        }
        let stars = [problem.queens(), hint.state().stars(), hint.place(), hint.supposed()];
        picture.place(stars.concat().into_iter().map(|square| (Kind::Queen, square)));
        for (number, block) in hint.blocks().iter().enumerate() {
            let spots: Vec<Spot> = on_board(block).into_iter().map(spot).collect();
            spots.into_iter().for_each(|spot| picture.cell(spot).block = Some(number));
        }
        picture.notes.push(hint.to_string());
        Ok(picture.with_key(problem))
    }

    /// This picture with a key to its letters, for a note that calls regions by their labels.
    pub(super) fn with_key(self, problem: &Problem) -> Self {
        let entry =
            |region| Some(format!("{} is {}", letters(region), problem.short_label(region)?));
        Self { key: Vec::from_iter((0..problem.size()).filter_map(entry)).join(", "), ..self }
    }

    /// This picture in black and white. Walls cannot show which pieces make one region, so each such
    /// region has a letter.
    #[must_use]
    pub fn for_print(self) -> Self {
        let regions = Vec::from_iter(self.cells.iter().map(|cell| cell.region));
        let mut labels =
            vec![String::new(); regions.iter().flatten().max().map_or(0, |last| last + 1)];
        (0..).zip(split_among(regions)).for_each(|(place, it)| labels[it] = capitals(place));
        Self { is_for_print: true, labels, ..self }
    }

    /// A new puzzle without its solution. Rows and columns count from 1, as in its hints.
    pub fn generated(puzzle: &Generated) -> Self {
        Self::conditions(puzzle.problem(), 1).expect("the generator's boards are small")
    }

    /// One SVG file with the puzzles in black and white, and their solutions below a line. A
    /// [`Booklet`](super::Booklet) has pages.
    ///
    /// # Errors
    /// If there are more than [`Self::MAX_SHEET_BOARDS`].
    pub fn booklet(puzzles: &[Generated]) -> Result<String, Error> {
        Self::require_room(puzzles.len())?;
        let (mut blank, mut solved) = (Vec::new(), Vec::new());
        for (number, puzzle) in (1..).zip(puzzles) {
            let (problem, grade) = (puzzle.problem(), puzzle.rating().grade());
            let title = format!("Puzzle {number}: {grade}");
            blank.push(Self::generated(puzzle).for_print().titled(title));
            let solution = Self::solution(problem, puzzle.solution())?.for_print();
            solved.push(solution.titled(format!("Puzzle {number}")));
        }
        let rule = puzzles.first().map_or(String::new(), |first| {
            let each = counted(first.problem().stars(), first.problem().noun());
            format!(
                "Put {each} in each row, column and region. No two may touch, even at a corner."
            )
        });
        Ok(svg::booklet(&rule, blank, solved))
    }
}
