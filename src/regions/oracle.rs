//! What the exact search knows about a puzzle, for where the rules cannot tell.

use super::board::HintBoard;
use super::marked::Marks;
use super::room::Decision;
use crate::ask;
use crate::base::{Bits, Control};
use crate::model::{Error, Options, Problem, Square};

/// The number of solutions, with 2 standing for several.
pub fn solutions_up_to_two(problem: &Problem, control: &Control) -> Result<u128, Error> {
    let two = Options::new().threads(1).limit(2).control(control.clone());
    Ok(ask::count(problem, &two)?.of_queens())
}

pub struct Oracle<const W: usize> {
    pub problem: Problem,
    options: Options,
    /// The stars of a solution that agrees with all marks that were accepted.
    pub solution: Bits<W>,
}

impl<const W: usize> Oracle<W> {
    pub fn new(problem: &Problem, board: &HintBoard<W>, options: &Options) -> Result<Self, Error> {
        let found = ask::solve(problem, options)?.ok_or(Error::NoSolution)?;
        Ok(Self {
            problem: problem.clone(),
            options: options.clone(),
            solution: board.set(found.squares()),
        })
    }

    pub fn control(&self) -> &Control {
        &self.options.control
    }

    /// Finds the first mark that leaves no solution, stars before crosses, and gives its opposite.
    pub fn first_wrong(
        &mut self,
        board: &HintBoard<W>,
        stars: Bits<W>,
        crosses: Bits<W>,
    ) -> Result<Option<Decision<W>>, Error> {
        let marks = stars.iter().map(|star| (Bits::only(star), Bits::EMPTY));
        let marks = marks.chain(crosses.iter().map(|cross| (Bits::EMPTY, Bits::only(cross))));
        let (mut stars, mut crosses) = (Bits::EMPTY, Bits::EMPTY);
        for (star, cross) in marks {
            (stars, crosses) = (stars | star, crosses | cross);
            if !stars.is_within(self.solution) || crosses.meets(self.solution) {
                match self.solve(board, stars, crosses)? {
                    Some(solution) => self.solution = solution,
                    None => return Ok(Decision::remove(star).or(Decision::place(cross))),
                }
            }
        }
        Ok(None)
    }

    /// A free square on which all solutions from these marks agree.
    pub fn agreed(
        &self,
        board: &HintBoard<W>,
        marks: Marks<W>,
    ) -> Result<Option<Decision<W>>, Error> {
        let crosses = board.set(Square::all(board.size)) - marks.free - marks.stars;
        let (mut never, mut always) = (marks.free - self.solution, marks.free & self.solution);
        for square in marks.free.iter().map(Bits::only) {
            let other = match (never.meets(square), always.meets(square)) {
                (true, _) => self.solve(board, marks.stars | square, crosses)?,
                (_, true) => self.solve(board, marks.stars, crosses | square)?,
                _ => continue,
            };
            match other {
                Some(other) => (never, always) = (never - other, always & other),
                None => return Ok(Decision::remove(never & square).or(Decision::place(square))),
            }
        }
        Ok(None)
    }

    fn solve(
        &self,
        board: &HintBoard<W>,
        stars: Bits<W>,
        crosses: Bits<W>,
    ) -> Result<Option<Bits<W>>, Error> {
        let problem = self.problem.clone().with_queens(board.squares(stars))?;
        let found = ask::solve(&problem.with_blocked(board.squares(crosses))?, &self.options)?;
        Ok(found.map(|found| board.set(found.squares())))
    }
}
