//! Pictures of the answers about queens.

use std::fmt::Display;

use super::picture::{Mark, Picture, Spot, Stroke};
use super::{Error, names};
use crate::base::words::capitalised;
use crate::board::{Piece, Role, Side};
use crate::queens::{Answer, Attempt, Fault, FaultKind, Placement, Problem, Report, Square};

impl Picture {
    /// The board of `problem`, with its given queens, blocked squares and regions.
    ///
    /// # Errors
    /// If the board is over [`MAX_PICTURE_SIZE`](super::MAX_PICTURE_SIZE).
    pub fn problem(problem: &Problem) -> Result<Self, Error> {
        let mut picture = Self::conditions(problem, 0)?;
        picture.place(problem.queens().iter().copied());
        if let Some(fault) = problem.contradiction() {
            picture.show(&fault);
        }
        Ok(picture)
    }

    /// A solution on the board of its problem.
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn solution(problem: &Problem, solution: &Placement) -> Result<Self, Error> {
        let mut picture = Self::conditions_if_sized(Some(problem), solution.size(), 0)?;
        picture.place(solution.squares());
        Ok(picture)
    }

    /// Someone's placement as it stands, right or wrong. A note names each queen that is off the
    /// board.
    ///
    /// ```
    /// use queenside::formats::queens::read_answer;
    /// use queenside::render::Picture;
    ///
    /// let answer = read_answer("0 9 1 2")?;
    /// let svg = Picture::placement(None, answer.get(0).unwrap())?.svg();
    /// assert!(svg.contains("Row 1, column 9 is off the board."));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn placement(problem: Option<&Problem>, attempt: Attempt<'_>) -> Result<Self, Error> {
        let off = attempt.gaps().filter_map(|(row, column)| {
            Some(format!("Row {}, column {} is off the board.", row + attempt.origin(), column?))
        });
        let picture = Self::attempt(problem, attempt, &[])?;
        Ok(Self { notes: off.collect(), ..picture })
    }

    /// The pictures of a verdict on `answer`, made as they are asked for: every placement if all
    /// are right, and otherwise each placement at fault and each missing solution.
    ///
    /// # Errors
    /// Each item fails as [`Picture::problem`] does.
    pub fn verdict<'a>(
        problem: Option<&'a Problem>,
        answer: &'a Answer,
        report: &'a Report,
    ) -> impl Iterator<Item = Result<Self, Error>> + 'a {
        let judged = move |index: usize, attempt, faults: &[Fault]| {
            let picture = Self::attempt(problem, attempt, faults)?;
            Ok(picture.judged(index, answer.len(), faults.is_empty()))
        };
        let right = answer.iter().enumerate().take_while(|_| report.is_valid());
        let right = right.map(move |(index, attempt)| judged(index, attempt, &[]));

        let same_placement = |a: &Fault, b: &Fault| a.index().is_some() && a.index() == b.index();
        let wrong = report.faults().chunk_by(same_placement).filter_map(move |faults| {
            let Some(missing) = faults[0].missing() else {
                let index = faults[0].index()?;
                return Some(judged(index, answer.get(index)?, faults));
            };
            let plain = Problem::new(missing.size());
            let picture = Self::solution(problem.unwrap_or(&plain), missing);
            Some(picture.map(|picture| picture.titled("Missing solution")))
        });
        right.chain(wrong)
    }

    fn attempt(
        problem: Option<&Problem>,
        attempt: Attempt<'_>,
        faults: &[Fault],
    ) -> Result<Self, Error> {
        let mut picture = Self::conditions_if_sized(problem, attempt.size(), attempt.origin())?;
        picture.place(attempt.queens());
        faults.iter().for_each(|fault| picture.show(fault));
        Ok(picture)
    }

    /// A problem of another size has nothing to say about this board.
    fn conditions_if_sized(
        problem: Option<&Problem>,
        size: usize,
        origin: usize,
    ) -> Result<Self, Error> {
        match problem.filter(|problem| problem.size() == size) {
            Some(problem) => Self::conditions(problem, origin),
            None => Self::numbered(size, origin),
        }
    }

    pub(super) fn conditions(problem: &Problem, origin: usize) -> Result<Self, Error> {
        let size = problem.size();
        let mut picture = Self::numbered(size, origin)?;
        (picture.labels, picture.has_stars) = (names::labels(problem), problem.stars() > 1);
        for square in Square::all(size) {
            picture.cell(spot(square)).region = problem.region(square);
            if problem.is_blocked(square) {
                picture.mark(spot(square), Mark::Blocked);
            }
        }
        for &square in problem.queens() {
            picture.mark(spot(square), Mark::Given);
        }
        Ok(picture)
    }

    /// Given and supposed queens are white, and the others black.
    pub(super) fn place(&mut self, queens: impl Iterator<Item = Square>) {
        for spot in queens.map(spot) {
            let cell = self.cell(spot);
            let side = if [Mark::Given, Mark::Supposed].iter().any(|mark| cell.marks.contains(mark))
            {
                Side::White
            } else {
                Side::Black
            };
            cell.piece = Some(Piece::new(side, Role::Queen));
        }
    }

    /// Titles the picture of one of so many placements.
    pub(super) fn judged(self, index: usize, placements: usize, is_right: bool) -> Self {
        let name = if placements == 1 {
            "The placement".into()
        } else {
            format!("Placement {}", index + 1)
        };
        self.titled(format!("{name} is {}", if is_right { "right" } else { "wrong" }))
    }

    fn show(&mut self, fault: &Fault) {
        self.blame(fault, fault.squares(), fault.kind() == FaultKind::Attack);
    }

    /// Marks the squares of a fault, perhaps joins the two, and notes its words.
    pub(super) fn blame(&mut self, fault: &impl Display, squares: &[Square], joins: bool) {
        // A report on some other answer may name squares that this board lacks.
        let spots = squares.iter().copied().map(spot);
        let spots: Vec<Spot> = spots.filter(|&spot| self.get(spot).is_some()).collect();
        spots.iter().for_each(|&spot| self.mark(spot, Mark::Faulty));
        if let (true, &[from, to]) = (joins, spots.as_slice()) {
            self.join(from, to, Stroke::Conflict);
        }
        self.notes.push(capitalised(&format!("{fault}.")));
    }
}

pub(super) fn spot(square: Square) -> Spot {
    (square.row as isize, square.column as isize)
}
