//! A puzzle in play: its board, its hints and its page to print.

use queenside::queens::{Problem, Square};
use queenside::regions::{self, Hint, Rule, State};
use queenside::render::{Booklet, Picture};
use serde::Deserialize;
use serde_json::json;

use super::puzzle::{Puzzle, read_marks, squares};
use crate::grid::indices;
use crate::job;
use crate::reply::Reply;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Game {
    puzzle: Puzzle,
    marks: String,
    has_auto_crosses: bool,
}

impl Game {
    fn read(&self) -> Reply<(Problem, State)> {
        let problem = self.puzzle.problem()?;
        read_marks(&self.marks, problem.size()).map(|marks| (problem, marks))
    }

    fn auto_crosses(&self, problem: &Problem, marks: &State) -> Vec<Square> {
        if self.has_auto_crosses { ruled_out(problem, marks) } else { Vec::new() }
    }
}

fn is_fixed(problem: &Problem, square: Square) -> bool {
    problem.is_blocked(square) || problem.queens().contains(&square)
}

/// The free squares that touch a star, or whose row, column or region has all its stars.
fn ruled_out(problem: &Problem, marks: &State) -> Vec<Square> {
    let stars = State::new([problem.queens(), marks.stars()].concat(), []);
    let is_ruled_out = |&at: &Square| {
        let count = |is_one: &dyn Fn(Square) -> bool| {
            stars.stars().iter().filter(|&&star| is_one(star)).count()
        };
        let fullest = count(&|star| star.row == at.row)
            .max(count(&|star| star.column == at.column))
            .max(count(&|star| problem.region(star) == problem.region(at)));
        let steps = |star: Square| star.row.abs_diff(at.row).max(star.column.abs_diff(at.column));
        fullest >= problem.stars() || count(&|star| steps(star) == 1) > 0
    };
    let is_free = |at: &Square| !is_fixed(problem, *at) && !marks.stars().contains(at);
    squares(problem.size()).filter(is_free).filter(is_ruled_out).collect()
}

fn with_crosses(marks: &State, more: &[Square]) -> State {
    State::new(marks.stars().to_vec(), [marks.crosses(), more].concat())
}

pub fn board(game: Game) -> Reply {
    let (problem, marks) = game.read()?;
    let automatic = game.auto_crosses(&problem, &marks);
    let drawing = Picture::game(&problem, &with_crosses(&marks, &automatic))?;
    let played = problem.clone().with_queens(marks.stars().to_vec())?;
    let (placed, wanted) = (played.queens().len(), problem.size() * problem.stars());
    let fixed = Vec::from_iter(squares(problem.size()).filter(|&at| is_fixed(&problem, at)));
    Ok(json!({
        "drawing": game.puzzle.coloured(drawing),
        "fixed": indices(&fixed, problem.size()),
        "autoCrosses": indices(&automatic, problem.size()),
        "placed": placed, "wanted": wanted,
        "isSolved": placed == wanted && played.contradiction().is_none(),
    }))
}

pub fn hint(game: Game) -> Reply {
    let (problem, marks) = game.read()?;
    let next = |marks: &State| -> Reply<Hint> {
        Ok(regions::hints(&problem, marks, &job::options())?.next().ok_or("there is no hint")??)
    };
    let automatic = game.auto_crosses(&problem, &marks);
    let mut hint = next(&with_crosses(&marks, &automatic))?;
    // The automatic crosses of a wrong star are wrong too, but they are not the player's mistake.
    if hint.rule() == Rule::Mistake && !automatic.is_empty() {
        hint = next(&marks)?;
    }
    let indices = |squares| indices(squares, problem.size());
    let wrong = if hint.rule() == Rule::Mistake { hint.because() } else { &[] };
    Ok(json!({
        "drawing": game.puzzle.coloured(Picture::hint(&problem, &hint)?),
        "message": hint.to_string(),
        "place": indices(hint.place()), "remove": indices(hint.remove()), "wrong": indices(wrong),
    }))
}

pub fn booklet(puzzle: Puzzle) -> Reply {
    let mut booklet = Booklet::new();
    booklet.add(&puzzle.problem()?, &job::options())?;
    Ok(booklet.html().into())
}
