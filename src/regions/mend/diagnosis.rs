//! What is wrong with a puzzle.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::MAX_SOLUTIONS;
use super::effort::{Effort, unless_spent};
use super::layout::{Layout, SIDE, Squares, square};
use crate::ask;
use crate::base::words::{counted, listed};
use crate::engines::learning::Search;
use crate::model::{Error, Options, Problem, Square};
use crate::regions::split::split_regions;

/// The effort of the count.
const STEPS: usize = 2_000_000;
/// No smaller board has room for two stars in each row.
const SMALLEST_FOR_TWO_STARS: usize = 8;

/// How many solutions a region puzzle has, where they differ, and which regions are in pieces. It
/// displays as sentences, and serialises as
/// `{"count":"3","complete":true,"differing":[[0,0],…],"in_pieces":["B"]}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnosis {
    problem: Problem,
    solutions: usize,
    is_complete: bool,
    differing: Vec<Square>,
    in_pieces: Vec<usize>,
}

impl Diagnosis {
    /// The puzzle that it is about.
    pub fn problem(&self) -> &Problem {
        &self.problem
    }

    /// The number of solutions, or of those that were found unless it [is
    /// complete](Self::is_complete).
    pub fn solutions(&self) -> u128 {
        self.solutions as u128
    }

    /// False if the count stopped, at 100,000 solutions or at its limit on work.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// The squares that have a star in some of those solutions but not in all, in reading order.
    pub fn differing(&self) -> &[Square] {
        &self.differing
    }

    /// The regions that are not connected, numbered as by [`Problem::region`].
    pub fn in_pieces(&self) -> &[usize] {
        &self.in_pieces
    }

    /// The squares that are cut off from the largest part of their region, in reading order.
    pub fn strays(&self) -> Vec<Square> {
        Layout::new(&self.problem).strays().map(square).collect()
    }

    /// Whether it has exactly one solution, and every region is connected.
    pub fn is_sound(&self) -> bool {
        self.is_complete && self.solutions == 1 && self.in_pieces.is_empty()
    }
}

impl fmt::Display for Diagnosis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { problem, solutions, .. } = self;
        if self.is_sound() {
            return f
                .write_str("The puzzle has exactly one solution, and its regions are connected.");
        }
        let count = counted(solutions, "solution");
        match solutions {
            _ if !self.is_complete => write!(f, "The puzzle has at least {count}")?,
            0 => f.write_str("The puzzle has no solution")?,
            1 => f.write_str("The puzzle has exactly one solution")?,
            _ => write!(f, "The puzzle has {count}")?,
        }
        if problem.has_assumed_stars() && problem.size() >= SMALLEST_FOR_TWO_STARS {
            f.write_str(" with one star")?;
        }
        if self.is_complete && *solutions > 1 {
            write!(f, ", which differ on {}", counted(self.differing.len(), "square"))?;
        }
        let names =
            Vec::from_iter(self.in_pieces.iter().map(|&region| problem.region_name(region)));
        match &names[..] {
            [] => f.write_str("."),
            [only] => write!(f, ". Region {only} is in pieces."),
            several => write!(f, ". Regions {} are in pieces.", listed(several)),
        }
    }
}

impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let in_pieces = self.in_pieces.iter().map(|&region| self.problem.label(region));
        let object = json!({
            "count": self.solutions.to_string(), "complete": self.is_complete,
            "differing": self.differing, "in_pieces": Vec::from_iter(in_pieces),
        });
        object.serialize(json)
    }
}

/// Tells what is wrong with a region puzzle. It is quicker than [`mend`](super::mend), and also
/// answers where that gives up.
///
/// # Errors
/// If the problem has no regions or is over 16 × 16, an option is set that only counting, listing
/// or solving takes, or the job is stopped.
pub fn diagnose(problem: &Problem, options: &Options) -> Result<Diagnosis, Error> {
    if !problem.has_regions() {
        let cause = "only a grid of regions can be mended, and this board has none";
        return Err(Error::Unsupported(cause.into()));
    }
    options.allow_only("mending", &[])?;
    Error::unless_within("mending", problem.size(), SIDE)?;
    ask::require_stars(problem, &options.control)?;

    let (mut solutions, mut in_some, mut in_all) = (0, Squares::EMPTY, !Squares::EMPTY);
    let add =
        |stars| (solutions, in_some, in_all) = (solutions + 1, in_some | stars, in_all & stars);
    let mut effort = Effort { steps: STEPS, control: &options.control };
    let outcome = effort.each_solution(Search::new(&problem.rules()?)?, MAX_SOLUTIONS, add);
    Ok(Diagnosis {
        problem: problem.clone(),
        solutions,
        is_complete: unless_spent(outcome)?.is_some() && solutions < MAX_SOLUTIONS,
        differing: (in_some - in_all).map(square).collect(),
        in_pieces: split_regions(problem),
    })
}
