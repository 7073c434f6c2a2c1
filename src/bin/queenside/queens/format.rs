//! The `--format` and `--base` options of the commands that print placements.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use queenside::formats::queens::Format;
use queenside::queens::{Base, Problem};
use queenside::render::Picture;

use super::base::BaseArgs;
use super::each::Filler;
use crate::failure::{Failure, Outcome};
use crate::gallery::{self, Medium};

#[derive(Args)]
pub struct FormatArgs {
    /// How to write a solution [default: board on a terminal that it fits, and otherwise columns, or
    /// grid for several stars]
    #[arg(long)]
    format: Option<PlacementFormat>,

    #[command(flatten)]
    base: BaseArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum PlacementFormat {
    /// A line a solution: each row's column, from 0 unless --base is 1
    Columns,
    /// A drawn board, in colour on a terminal unless NO_COLOR is set
    Board,
    /// Rows of . and Q
    Grid,
    /// One line of JSON, as LeetCode prints it
    Leetcode,
    /// A JSON object a solution
    Json,
    /// A picture, of at most 100 boards
    Svg,
}

/// What becomes of a solution.
pub enum Output {
    Written(Format),
    Drawn(Medium),
}

impl FormatArgs {
    /// The output for solutions of `problem`. A board too large to draw is refused before a search.
    pub fn choose(&self, problem: &Problem) -> Outcome<Output> {
        let drawn = |medium| Picture::problem(problem).map(|_| Output::Drawn(medium));
        // Whoever numbers the columns wants to see them, even on a terminal.
        let implied =
            self.base.given().filter(|_| problem.stars() == 1).map(|_| PlacementFormat::Columns);
        Ok(match self.format.or(implied).unwrap_or_else(|| default_format(problem)) {
            PlacementFormat::Columns => Output::Written(Format::Columns),
            PlacementFormat::Grid => Output::Written(Format::Grid),
            PlacementFormat::Leetcode => Output::Written(Format::Leetcode),
            PlacementFormat::Json => Output::Written(Format::Json),
            PlacementFormat::Board => drawn(Medium::TextInRows)?,
            PlacementFormat::Svg => drawn(Medium::Svg)?,
        })
    }

    /// How `--each` keeps its results apart.
    pub fn filler(&self) -> Outcome<Filler> {
        Ok(match self.format {
            Some(PlacementFormat::Json) => Filler::Json,
            Some(PlacementFormat::Columns | PlacementFormat::Leetcode) => Filler::Line,
            Some(PlacementFormat::Grid | PlacementFormat::Board) => Filler::Paragraph,
            Some(PlacementFormat::Svg) => {
                return Err(Failure::bad_input(
                    "--each gives many results, and an SVG file is one",
                ));
            }
            None if io::stdout().is_terminal() => Filler::Paragraph,
            None => Filler::ByStars,
        })
    }

    pub fn base(&self) -> Base {
        self.base.given().unwrap_or_default()
    }
}

fn default_format(problem: &Problem) -> PlacementFormat {
    let fits = |picture| gallery::terminal().fits(&picture) > 0;
    if io::stdout().is_terminal() && Picture::problem(problem).is_ok_and(fits) {
        PlacementFormat::Board
    } else if problem.stars() > 1 {
        PlacementFormat::Grid
    } else {
        PlacementFormat::Columns
    }
}

/// The end of a picture's title, as in "92 solutions for n = 8".
pub fn subject(problem: &Problem) -> String {
    if problem.is_plain() { format!("for n = {}", problem.size()) } else { "to the puzzle".into() }
}
