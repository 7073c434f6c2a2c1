//! The `--format` and `--base` options of the commands that print solutions.

use std::io::{self, IsTerminal};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use queenside::Named;
use queenside::formats::Format;
use queenside::queens::{Base, Problem};
use queenside::render::Picture;

use super::each::Filler;
use super::{choices, one_of};
use crate::failure::{Failure, Outcome};
use crate::gallery::{self, Medium};

#[derive(Args)]
pub struct FormatArgs {
    /// How to write a solution [default: board on a terminal that it fits, and otherwise columns,
    /// or grid for several stars and other pieces]
    #[arg(long, value_parser = forms())]
    format: Option<Presentation>,

    /// The number of the first column, in lists of columns and beside drawn boards
    #[arg(long, value_name = "0|1", value_parser = one_of::<Base>(), hide_possible_values = true)]
    base: Option<Base>,
}

/// What becomes of a solution.
#[derive(Clone, Copy)]
pub enum Presentation {
    Written(Format),
    Drawn(Medium),
}

fn forms() -> impl TypedValueParser<Value = Presentation> {
    let drawn = [
        PossibleValue::new("board")
            .help("A drawn board, in colour on a terminal unless NO_COLOR is set"),
        PossibleValue::new("svg").help("A picture, of at most 100 boards"),
    ];
    PossibleValuesParser::new(choices::<Format>().chain(drawn)).map(|name| {
        let medium = if name == "svg" { Medium::Svg } else { Medium::TextInRows };
        Format::from_name(&name).map_or(Presentation::Drawn(medium), Presentation::Written)
    })
}

impl FormatArgs {
    /// The form for solutions of `problem`. A board too large to draw is refused before a search.
    pub fn choose(&self, problem: &Problem) -> Outcome<Presentation> {
        let fits = |board| gallery::terminal().fits(&board) > 0;
        let usual = || match problem.has_one_queen_a_row() {
            // Whoever numbers the columns wants to see them, even on a terminal.
            true if self.base.is_some() => Presentation::Written(Format::Columns),
            _ if io::stdout().is_terminal() && Picture::problem(problem).is_ok_and(fits) => {
                Presentation::Drawn(Medium::TextInRows)
            }
            true => Presentation::Written(Format::Columns),
            false => Presentation::Written(Format::Grid),
        };
        let form = self.format.unwrap_or_else(usual);
        if let Presentation::Drawn(_) = form {
            Picture::problem(problem)?;
        }
        Ok(form)
    }

    /// How `--each` keeps its results apart.
    pub fn filler(&self) -> Outcome<Filler> {
        Ok(match self.format {
            Some(Presentation::Written(Format::Json)) => Filler::Json,
            Some(Presentation::Written(Format::Columns | Format::Leetcode)) => Filler::Line,
            Some(Presentation::Drawn(Medium::Svg)) => {
                return Err(Failure::bad_input(
                    "--each gives many results, and an SVG file is one",
                ));
            }
            None if !io::stdout().is_terminal() => Filler::BySolution,
            _ => Filler::Paragraph,
        })
    }

    pub fn base(&self) -> Base {
        self.base.unwrap_or_default()
    }
}
