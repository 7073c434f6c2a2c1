//! The board of the part Queens, and its solutions.

use queenside::formats::pieces::{ProblemReader, Question};
use queenside::formats::queens as formats;
use queenside::pieces::{self, Amount, Army, Arrangement, Kind, Problem};
use queenside::queens::{self, Method};
use queenside::render::{self, Picture};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::drawing::drawing;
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

    /// The problem, if it is n queens on a flat square board.
    pub fn classic(&self, wanted: &str) -> Reply<queens::Problem> {
        let refusal = || format!("{wanted} is for n queens on a flat n x n board").into();
        self.problem()?.as_queens().ok_or_else(refusal)
    }

    fn grid(&self) -> Reply<Grid> {
        let (height, width) = self.board.split_once('x').unwrap_or((&self.board, &self.board));
        let (Ok(height), Ok(width)) = (height.parse(), width.parse()) else {
            let is_known = |cell| [FREE, BLOCKED].contains(&cell) || kind_of(cell).is_some();
            return Grid::read(&self.board)?.made_of(is_known);
        };
        require_sides(height, width)?;
        Grid::read(&Grid::write(height, width, |_| FREE))
    }

    fn on(&self, grid: &Grid, army: Army) -> Result<Problem, pieces::Error> {
        let given = grid.cells().filter_map(|(square, cell)| Some((kind_of(cell)?, square)));
        let empty = Problem::new(grid.height(), grid.width(), army)?.on_torus(self.torus);
        empty.with_given(given)?.with_blocked(grid.squares_of(BLOCKED))
    }
}

fn kind_of(letter: char) -> Option<Kind> {
    Kind::ALL.iter().copied().find(|kind| kind.letter() == letter)
}

fn grid_of(problem: &Problem) -> String {
    Grid::write(problem.height(), problem.width(), |square| {
        let given = problem.given().find(|&(_, at)| at == square).map(|(kind, _)| kind.letter());
        given.unwrap_or(if problem.blocked().any(|at| at == square) { BLOCKED } else { FREE })
    })
}

/// The board is drawn even if its pieces are refused, so that a slip there loses nothing.
pub fn board(setup: Setup) -> Reply {
    let anything = Army::new(Kind::ALL.iter().map(|&kind| (kind, Amount::Any)))?;
    let by_hand = setup.on(&setup.grid()?, anything)?;
    let kind = |&(kind, _): &(Kind, Amount)| json!({"name": kind.name(), "letter": kind.letter()});
    let army = setup.pieces.parse::<Army>().unwrap_or_default();
    let problem = setup.problem();
    Ok(json!({
        "grid": grid_of(&by_hand),
        "drawing": drawing(&Picture::by_hand(&by_hand)),
        "attacked": indices(&by_hand.attacked(), by_hand.width()),
        "kinds": Vec::from_iter(army.parts().iter().map(kind)),
        "title": problem.as_ref().ok().map(Problem::to_string),
        "isClassic": problem.as_ref().is_ok_and(|problem| problem.as_queens().is_some()),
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
    let reader = formats::ProblemReader::new().format(format_named(&format)?);
    // Only a board for other pieces may be oblong, so that a slip in a square one is caught.
    let named = (army != Army::default()).then(|| army.clone());
    let problem = match ProblemReader::new(reader).pieces(named).torus(torus).read(&text)? {
        Question::Queens(board) => {
            require_sides(board.size(), board.size())?;
            Problem::on_board_of(&board, army)?
        }
        Question::Pieces(problem) => problem,
    };
    require_sides(problem.height(), problem.width())?;
    // A grid has no letter for a piece on a blocked square.
    if problem.given().any(|(_, given)| problem.blocked().any(|blocked| blocked == given)) {
        return Err("a given piece is on a blocked square, so there is no solution".into());
    }
    Ok(grid_of(&problem).into())
}

#[derive(Deserialize)]
pub struct Wanted {
    setup: Setup,
    /// Its place in the list of all, from 0. Without one, it is the quickest to find.
    index: Option<u32>,
}

pub fn solution(Wanted { setup, index }: Wanted) -> Reply {
    let (problem, options) = (setup.problem()?, job::options());
    let of_queens = |found: queens::Placement| {
        Arrangement::new(found.size(), found.size(), found.squares().map(|at| (Kind::Queen, at)))
    };
    let found = match (problem.as_queens(), index.map(|index| index as usize)) {
        (Some(classic), None) => queens::solve(&classic, &options)?.map(of_queens),
        (Some(classic), Some(index)) => {
            queens::solutions(&classic, &options)?.nth(index).transpose()?.map(of_queens)
        }
        (None, None) => pieces::solve(&problem, &options)?,
        (None, Some(index)) => pieces::solutions(&problem, &options)?.nth(index).transpose()?,
    };
    Ok(found.map_or(Value::Null, |found| drawing(&Picture::arrangement(&problem, &found))))
}

pub fn replay(setup: Setup) -> Reply {
    Ok(render::replay_page(&setup.classic("the replay")?, Method::Scan)?.into())
}
