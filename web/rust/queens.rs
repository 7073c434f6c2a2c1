//! The board of the part Queens, and its solutions.

use queenside::formats::{ProblemReader, write_problem};
use queenside::pieces::{Amount, Army, Kind};
use queenside::queens::{self, Error, Options, Problem};
use queenside::render::{self, Picture};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::grid::{BLOCKED, FREE, Grid, indices, require_sides};
use crate::job;
use crate::reply::{Reply, format_named};

#[derive(Deserialize)]
pub struct Setup {
    /// A grid, or a size such as `8` or `7x9`.
    board: String,
    pieces: String,
    torus: bool,
}

impl Setup {
    pub fn problem(&self) -> Reply<Problem> {
        Ok(self.on(&self.grid()?, self.pieces.parse()?)?)
    }

    fn grid(&self) -> Reply<Grid> {
        let (height, width) = self.board.split_once('x').unwrap_or((&self.board, &self.board));
        let (Ok(height), Ok(width)) = (height.parse(), width.parse()) else {
            let is_known =
                |cell| [FREE, BLOCKED].contains(&cell) || Kind::from_letter(cell).is_some();
            return Grid::read(&self.board)?.made_of(is_known);
        };
        require_sides(height, width)?;
        Grid::read(&Grid::write(height, width, |_| FREE))
    }

    fn on(&self, grid: &Grid, army: Army) -> Result<Problem, Error> {
        let given =
            grid.cells().filter_map(|(square, cell)| Some((Kind::from_letter(cell)?, square)));
        let empty = Problem::rectangle(grid.height(), grid.width())?.with_pieces(army)?;
        empty.on_torus(self.torus)?.with_given(given)?.with_blocked(grid.squares_of(BLOCKED))
    }
}

fn grid_of(problem: &Problem) -> String {
    Grid::write(problem.size(), problem.width(), |square| {
        let given = problem.given().find(|&(_, at)| at == square).map(|(kind, _)| kind.letter());
        given.unwrap_or(if problem.is_blocked(square) { BLOCKED } else { FREE })
    })
}

/// The board is drawn even if its pieces are refused, so that a slip there loses nothing.
pub fn board(setup: Setup) -> Reply {
    let anything = Army::new(Kind::ALL.iter().map(|&kind| (kind, Amount::Any)))?;
    let by_hand = setup.on(&setup.grid()?, anything)?;
    let kind = |&(kind, amount): &(Kind, Amount)| {
        let wanted = match amount {
            Amount::Exactly(number) | Amount::Between(number, _) => json!(number),
            Amount::Most => json!("most"),
            _ => json!(0),
        };
        json!({"name": kind.name(), "letter": kind.letter(), "wanted": wanted})
    };
    let problem = setup.problem();
    let typed = || setup.pieces.parse::<Army>().unwrap_or_default();
    let army = problem.as_ref().map_or_else(|_| typed(), |problem| problem.army().clone());
    Ok(json!({
        "grid": grid_of(&by_hand),
        "drawing": Picture::by_hand(&by_hand)?,
        "attacked": indices(&by_hand.attacked()?, by_hand.width()),
        "kinds": Vec::from_iter(army.parts().iter().map(kind)),
        "title": problem.as_ref().ok().map(Problem::to_string),
        "isClassic": problem.as_ref().is_ok_and(Problem::is_n_queens),
        "piecesFault": problem.err().map(|refusal| refusal.message),
    }))
}

#[derive(Deserialize)]
pub struct Paste {
    text: String,
    format: String,
    pieces: String,
    torus: bool,
}

pub fn read(Paste { text, format, pieces, torus }: Paste) -> Reply {
    let army: Army = pieces.parse()?;
    let reader = ProblemReader::new().format(format_named(&format)?);
    // Only a board for other pieces may be oblong, so that a slip in a square one is caught.
    let problem =
        reader.pieces((army != Army::default()).then(|| army.clone())).torus(torus).read(&text)?;
    if problem.has_regions() {
        return Err("this is a grid of regions, which belongs under Puzzles".into());
    }
    require_sides(problem.size(), problem.width())?;
    // A grid has no letter for a piece on a blocked square.
    if problem.given().any(|(_, given)| problem.is_blocked(given)) {
        return Err("a given piece is on a blocked square, so there is no solution".into());
    }
    // The text may name its own pieces. Otherwise the field keeps its spelling.
    let pieces = match problem.clone().with_pieces(army) {
        Ok(same) if same == problem => pieces.into(),
        _ => {
            let mut written = Vec::new();
            write_problem(&problem, &Options::new(), &mut written)?;
            serde_json::from_slice::<Value>(&written)?["pieces"].take()
        }
    };
    Ok(json!({
        "board": grid_of(&problem), "pieces": pieces, "torus": problem.is_torus(),
        "warnings": Vec::from_iter(problem.passed_over()),
    }))
}

#[derive(Deserialize)]
pub struct Wanted {
    setup: Setup,
    /// Its place in the list of all, from 0. Without one, it is the quickest to find.
    index: Option<u32>,
}

pub fn solution(Wanted { setup, index }: Wanted) -> Reply {
    let (problem, options) = (setup.problem()?, job::options());
    let found = match index {
        None => queens::solve(&problem, &options)?,
        Some(index) => queens::solutions(&problem, &options)?.nth(index as usize).transpose()?,
    };
    Ok(json!(found.map(|found| Picture::solution(&problem, &found)).transpose()?))
}

pub fn replay(setup: Setup) -> Reply {
    Ok(render::replay_page(&setup.problem()?, &Options::new())?.into())
}
