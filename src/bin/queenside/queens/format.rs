//! The `--format` and `--base` options of the commands that print placements.

use std::io::{self, IsTerminal};

use clap::{Args, ValueEnum};
use queenside::formats::queens::Format;
use queenside::pieces;
use queenside::queens::{Base, Problem};
use queenside::render::Picture;

use super::base::BaseArgs;
use super::each::Filler;
use crate::failure::{Failure, Outcome};
use crate::gallery::{self, Medium};

#[derive(Args)]
pub struct FormatArgs {
    /// How to write a solution [default: board on a terminal that it fits, and otherwise columns, or
    /// grid for several stars and other pieces]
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
    /// Rows of . and Q, or of the letters of other pieces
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
        let output = self.output(Picture::problem(problem).ok(), problem.stars() == 1);
        if let Output::Drawn(_) = output {
            Picture::problem(problem)?;
        }
        Ok(output)
    }

    pub fn choose_for_pieces(&self, problem: &pieces::Problem) -> Output {
        self.output(Some(Picture::of_pieces(problem)), problem.has_one_queen_a_row())
    }

    fn output(&self, board: Option<Picture>, has_columns: bool) -> Output {
        let fits = |board| io::stdout().is_terminal() && gallery::terminal().fits(&board) > 0;
        let usual = match has_columns {
            // Whoever numbers the columns wants to see them, even on a terminal.
            true if self.base.given().is_some() => PlacementFormat::Columns,
            _ if board.is_some_and(fits) => PlacementFormat::Board,
            true => PlacementFormat::Columns,
            false => PlacementFormat::Grid,
        };
        match self.format.unwrap_or(usual) {
            PlacementFormat::Columns => Output::Written(Format::Columns),
            PlacementFormat::Grid => Output::Written(Format::Grid),
            PlacementFormat::Leetcode => Output::Written(Format::Leetcode),
            PlacementFormat::Json => Output::Written(Format::Json),
            PlacementFormat::Board => Output::Drawn(Medium::TextInRows),
            PlacementFormat::Svg => Output::Drawn(Medium::Svg),
        }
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

/// The end of a picture's title, as in "92 solutions for n = 8".
pub fn subject(problem: &Problem) -> String {
    if problem.is_plain() { format!("for n = {}", problem.size()) } else { "to the puzzle".into() }
}
