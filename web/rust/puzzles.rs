//! The region puzzles of the part Puzzles.

use std::io;

use queenside::Named;
use queenside::formats::{ProblemReader, write_problem};
use queenside::queens::{self, Options, Problem, Square};
use queenside::regions::{self, Grade, Request, State};
use queenside::render::Picture;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::grid::{BLOCKED, FREE, Grid, indices, require_sides};
use crate::job;
use crate::reply::{Reply, advised, format_named};

/// The character of each region in a grid.
const REGIONS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef";
const HOLE: char = '-';
const STAR: char = 'Q';

#[derive(Deserialize, Serialize)]
pub struct Puzzle {
    regions: String,
    stars: String,
    /// A grid of the stars and blocked squares that the author gave, or nothing.
    given: String,
}

impl Puzzle {
    fn of(problem: &Problem) -> Reply<Self> {
        let size = problem.size();
        require_sides(size, size)?;
        let region = |at| problem.region(at).and_then(|region| REGIONS.chars().nth(region));
        let given = Grid::write(size, size, |at| match problem.queens().contains(&at) {
            true => STAR,
            false if problem.is_blocked(at) && region(at).is_some() => BLOCKED,
            false => FREE,
        });
        Ok(Self {
            regions: Grid::write(size, size, |at| region(at).unwrap_or(HOLE)),
            stars: problem.stars().to_string(),
            given: if given.contains([STAR, BLOCKED]) { given } else { String::new() },
        })
    }

    fn grid(&self) -> Reply<Grid> {
        Grid::read(&self.regions)?.made_of(|cell| cell == HOLE || REGIONS.contains(cell))
    }

    fn problem(&self) -> Reply<Problem> {
        let name = |&cell: &char| REGIONS.find(cell).map(name_of_region);
        let problem = Problem::from_labels(self.grid()?.rows(), name)?;
        let given = marks(&self.given, problem.size())?;
        let problem =
            problem.with_stars(stars(&self.stars)?)?.with_queens(given.stars().to_vec())?;
        Ok(problem.with_blocked(given.crosses().to_vec())?)
    }
}

/// A to Z, and then AA, AB and so on, as the library calls regions that have no label.
fn name_of_region(region: usize) -> String {
    format!("{}{}", "A".repeat(region / 26), &REGIONS[region % 26..][..1])
}

pub fn stars(text: &str) -> Reply<usize> {
    text.parse().map_err(|_| format!("expected a number of stars, found {text:?}").into())
}

fn marks(text: &str, size: usize) -> Reply<State> {
    if text.is_empty() {
        return Ok(State::default());
    }
    let grid = Grid::read(text)?.made_of(|cell| [FREE, STAR, BLOCKED].contains(&cell))?;
    if [grid.height(), grid.width()] != [size; 2] {
        return Err("the marks are for a board of another size".into());
    }
    Ok(State::new(grid.squares_of(STAR), grid.squares_of(BLOCKED)))
}

#[derive(Deserialize)]
pub struct Game {
    puzzle: Puzzle,
    marks: String,
}

impl Game {
    fn read(&self) -> Reply<(Problem, State)> {
        let problem = self.puzzle.problem()?;
        marks(&self.marks, problem.size()).map(|state| (problem, state))
    }
}

pub fn game(game: Game) -> Reply {
    let (problem, state) = game.read()?;
    let played = problem.clone().with_queens(state.stars().to_vec())?;
    let (placed, wanted) = (played.queens().len(), problem.size() * problem.stars());
    let is_solved = placed == wanted && queens::solve(&played, &Options::new())?.is_some();
    let is_fixed = |&at: &Square| problem.is_blocked(at) || problem.queens().contains(&at);
    let grid = game.puzzle.grid()?;
    let fixed = Vec::from_iter(grid.cells().map(|(at, _)| at).filter(is_fixed));
    Ok(json!({
        "drawing": Picture::game(&problem, &state)?,
        "blank": Picture::game(&problem, &State::default())?.for_print(),
        "fixed": indices(&fixed, problem.size()),
        "placed": placed, "wanted": wanted, "isSolved": is_solved,
    }))
}

/// Regions that need not make a puzzle yet, and a brush for each that a puzzle would have.
pub fn painting(puzzle: Puzzle) -> Reply {
    let grid = puzzle.grid()?;
    if grid.height() != grid.width() {
        return Err("the grid of regions is not square".into());
    }
    let region = |at: Square| REGIONS.find(grid.rows()[at.row][at.column]);
    let names = Vec::from_iter((0..REGIONS.len()).map(name_of_region));
    let brush = |(region, letter): (usize, char)| {
        let swatch = json!(Picture::painted(1, |_| Some(region), &names)?)["shapes"].take();
        Ok(json!({ "letter": letter, "name": names[region], "swatch": swatch }))
    };
    let brushes: Reply<Vec<_>> = REGIONS.char_indices().take(grid.height()).map(brush).collect();
    Ok(json!({
        "drawing": Picture::painted(grid.height(), region, &names)?,
        "brushes": brushes?,
        "fault": puzzle.problem().err().map(|refusal| refusal.message),
    }))
}

#[derive(Deserialize)]
pub struct Paste {
    text: String,
    format: String,
    /// Nothing leaves it to the text.
    stars: String,
}

pub fn read(paste: Paste) -> Reply {
    let stars = (!paste.stars.is_empty()).then(|| stars(&paste.stars)).transpose()?;
    let reader = ProblemReader::new().regions(true).stars(stars);
    let problem = reader.format(format_named(&paste.format)?).read(&paste.text)?;
    let puzzle = Puzzle::of(&problem)?;
    // An address states its stars, as JSON does, so it must pass the same check of assumed ones.
    write_problem(&problem, &job::options(), io::sink())
        .map_err(|it| advised("“Its stars”", it))?;
    Ok(json!({"puzzle": puzzle, "warnings": Vec::from_iter(problem.passed_over())}))
}

#[derive(Deserialize)]
pub struct PuzzleRequest {
    size: usize,
    stars: usize,
    grade: String,
    seed: u32,
}

pub fn generate(PuzzleRequest { size, stars, grade, seed }: PuzzleRequest) -> Reply {
    let request = Request::new(size).stars(stars).grade(Grade::from_name(&grade)).seed(seed.into());
    let new =
        regions::generate(&request, &job::options())?.next().ok_or("no puzzle was made")??;
    Ok(json!(Puzzle::of(new.problem())?))
}

pub fn grade(puzzle: Puzzle) -> Reply {
    Ok(regions::grade(&puzzle.problem()?, &job::options())?.grade().name().into())
}

pub fn hint(game: Game) -> Reply {
    let (problem, state) = game.read()?;
    let hint =
        regions::hints(&problem, &state, &job::options())?.next().ok_or("there is no hint")??;
    let indices = |squares| indices(squares, problem.size());
    let wrong = if hint.rule() == regions::Rule::Mistake { hint.because() } else { &[] };
    Ok(json!({
        "drawing": Picture::hint(&problem, &hint)?,
        "message": hint.to_string(),
        "place": indices(hint.place()), "remove": indices(hint.remove()), "wrong": indices(wrong),
    }))
}
