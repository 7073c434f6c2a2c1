//! What an author wants to know of a puzzle: its solutions, its grade and its mends.

use queenside::queens::{self, Error, Problem, Square};
use queenside::regions::{self, Mend};
use queenside::render::Picture;
use serde_json::json;

use super::puzzle::{Puzzle, REGIONS, name_of_region, stars};
use crate::grid::Grid;
use crate::job;
use crate::reply::Reply;

const MOST_MENDS: usize = 6;

/// Regions that need not make a puzzle yet, and a brush for each that a puzzle would have.
pub fn board(puzzle: Puzzle) -> Reply {
    let (grid, palette) = (puzzle.grid()?, puzzle.palette());
    let size = grid.height();
    if size != grid.width() {
        return Err("the grid of regions is not square".into());
    }
    let (given, stars) = (puzzle.with_given(Problem::new(size))?, stars(&puzzle.stars)?);
    let region = |at: Square| REGIONS.find(grid.rows()[at.row][at.column]);
    let brushes = REGIONS.char_indices().zip(palette.codes()).take(size).map(|((region, letter), colour)| {
        json!({ "letter": letter, "name": name_of_region(region), "colour": colour })
    });
    Ok(json!({
        "brushes": Vec::from_iter(brushes),
        "drawing": Picture::painted(&given, stars, region)?.coloured(palette),
        "fault": puzzle.problem().err().map(|refusal| refusal.message),
    }))
}

/// The number of solutions, and where they differ. On a board that is too large for a diagnosis, the
/// count stops at two.
pub fn solutions(puzzle: Puzzle) -> Reply {
    let problem = puzzle.problem()?;
    let (count, is_complete, drawing) = match regions::diagnose(&problem, &job::options()) {
        Ok(found) if found.is_complete() || found.solutions() > 1 => {
            let drawing = puzzle.coloured(Picture::diagnosis(&found));
            (found.solutions().to_string(), found.is_complete(), Some(drawing))
        }
        Ok(_) | Err(Error::TooLarge { .. }) => {
            let count = queens::count(&problem, &job::options().limit(2))?;
            (count.solutions().to_string(), count.is_complete(), None)
        }
        Err(error) => return Err(error.into()),
    };
    Ok(json!({ "count": count, "isComplete": is_complete, "drawing": drawing }))
}

pub fn grade(puzzle: Puzzle) -> Reply {
    Ok(regions::grade(&puzzle.problem()?, &job::options())?.grade().name().into())
}

pub fn mends(puzzle: Puzzle) -> Reply {
    let mending = regions::mend(&puzzle.problem()?, &job::options())?;
    let (grid, letters) = (puzzle.grid()?, puzzle.letters());
    let offer = |mend: Mend| {
        let cell = |at: Square| match mend.changes().iter().find(|change| change.0 == at) {
            Some(&(_, region)) => letters[region],
            None => grid.rows()[at.row][at.column],
        };
        json!({
            "regions": Grid::write(grid.height(), grid.width(), cell),
            "drawing": puzzle.coloured(Picture::mend(&mend)),
        })
    };
    let offers: Result<Vec<_>, _> =
        mending.offers().take(MOST_MENDS).map(|it| it.map(offer)).collect();
    Ok(json!({ "summary": mending.to_string(), "offers": offers? }))
}
