//! Writes a generated puzzle.

use super::problem::link;
use crate::queens::Square;
use crate::regions::Generated;

/// A way to write a region puzzle. Every reader of regions takes each of them back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PuzzleFormat {
    /// Rows of letters. Several stars are stated above them, as in `10 10 2`.
    Grid,
    /// A line of JSON, with the solution and the grade.
    Json,
    /// A puzz.link address.
    Link,
}

/// The text of a puzzle, with no line break at its end.
pub fn write_puzzle(puzzle: &Generated, format: PuzzleFormat) -> String {
    let (problem, rating) = (puzzle.problem(), puzzle.rating());
    let (n, stars) = (problem.size(), problem.stars());
    let label = |square| problem.region_label(problem.region(square)?);
    let row = |row| (0..n).filter_map(|column| label(Square::new(row, column))).collect();
    let rows: Vec<String> = (0..n).map(row).collect();
    match format {
        PuzzleFormat::Grid if stars == 1 => rows.join("\n"),
        PuzzleFormat::Grid => format!("{n} {n} {stars}\n{}", rows.join("\n")),
        PuzzleFormat::Link => link::write(problem).expect("its regions are connected"),
        PuzzleFormat::Json => {
            let squares = Vec::from_iter(puzzle.solution().squares().map(|s| [s.row, s.column]));
            let (grade, score) = (rating.grade().name(), rating.score());
            serde_json::json!({
                "n": n, "stars": stars, "regions": rows, "squares": squares,
                "grade": grade, "score": score,
            })
            .to_string()
        }
    }
}
