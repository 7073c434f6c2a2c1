//! `queenside mend`

use std::iter::once;
use std::num::NonZero;

use clap::{Args, ValueEnum};
use queenside::queens::{Error, Options};
use queenside::regions::{self, Mend};
use queenside::render::Picture;

use crate::args::problem::ProblemArgs;
use crate::args::search::TimeoutArgs;
use crate::failure::{Failure, Outcome, note};
use crate::gallery::Medium;
use crate::output::{print, print_json};

/// The mends that a person is shown, unless more are asked for.
const FEW: usize = 3;

/// Find the smallest changes of regions that leave a puzzle exactly one solution
#[derive(Args)]
#[command(after_help = "\
It also counts the solutions, draws where they differ, and names a region that is in pieces.
Sentences and pictures count rows and columns from 1. Squares in JSON count from 0.

Examples:
  queenside mend ABBEEFF/AABBEFF/AABGEFF/CCBGEFF/CDDGEFF/CDDGEEE/CCDGGGE
  queenside mend AABB/AABB/CCDD/CCDD --all --format text
  queenside mend puzzle.txt --stars 2 --format svg > mends.svg")]
pub struct MendCommand {
    #[command(flatten)]
    problem: ProblemArgs,

    /// Give at most K mends [default: 3, or all in JSON]
    #[arg(long, value_name = "K")]
    limit: Option<NonZero<usize>>,

    /// Give every mend
    #[arg(long, conflicts_with = "limit")]
    all: bool,

    /// How to write the mends
    #[arg(long, default_value = "board")]
    format: MendFormat,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MendFormat {
    /// Drawn boards and sentences, in colour on a terminal unless NO_COLOR is set
    Board,
    /// The sentences alone
    Text,
    /// A JSON object a mend
    Json,
    /// A picture, of at most 100 boards
    Svg,
}

impl MendCommand {
    pub fn run(self) -> Outcome {
        let problem = self.problem.for_hints().read()?;
        let options = Options::new().control(self.timeout.start());
        // The author learns what is wrong at once, even if the search for a mend then gives up.
        match self.format {
            MendFormat::Board => {
                Medium::Text.show(Picture::diagnosis(&regions::diagnose(&problem, &options)?))?;
            }
            MendFormat::Text => print(regions::diagnose(&problem, &options)?)?,
            MendFormat::Json | MendFormat::Svg => {}
        }
        let mending = regions::mend(&problem, &options)?;
        let (found, is_sound) = (mending.offers().len(), mending.diagnosis().is_sound());
        if found == 0 {
            return Err(Failure::No(mending.to_string()));
        }
        let is_for_all = self.all || self.format == MendFormat::Json;
        let wanted = self.limit.map_or(if is_for_all { found } else { FEW }, NonZero::get);
        let mut offers = mending.offers().take(wanted);
        let summary = match found.saturating_sub(wanted) {
            0 => mending.to_string(),
            more => format!("{mending} Add --all for {more} more."),
        };
        let picture = |(offer, number): (Result<Mend, Error>, usize)| {
            Ok(Picture::mend(&offer?).titled(format!("Mend {number}")))
        };
        match self.format {
            MendFormat::Board | MendFormat::Text if is_sound => print(summary),
            MendFormat::Board => {
                print(format_args!("\n{summary}\n"))?;
                Medium::TextInRows.show_all(offers.zip(1..).map(picture), |_| String::new())
            }
            MendFormat::Text => print(summary).and_then(|()| offers.try_for_each(|it| print(it?))),
            MendFormat::Json => {
                if !mending.is_exhaustive() {
                    note(&mending);
                }
                offers.try_for_each(|offer| print_json(offer?))
            }
            MendFormat::Svg => {
                let before = Picture::diagnosis(mending.diagnosis()).titled("The puzzle");
                let after = offers.zip(1..).map(picture).filter(|_| !is_sound);
                Medium::Svg.show_all(once(Ok(before)).chain(after), |_| mending.to_string())
            }
        }
    }
}
