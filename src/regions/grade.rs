//! How hard a puzzle is for a person.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::oracle::solutions_up_to_two;
use super::tutor::{Tutor, admit};
use super::{Grade, Rule};
use crate::base::with_words;
use crate::model::{Error, Options, Problem};

/// What it takes to solve a puzzle by the simplest step each time. It displays as
/// `expert, score 87, 1 guess`, and serialises as `grade --format json` prints it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rating {
    uses: Vec<(Rule, usize)>,
}

impl Rating {
    pub(super) fn add(&mut self, rule: Rule) {
        let place = self.uses.partition_point(|&(used, _)| (used as u8) < rule as u8);
        match self.uses.get_mut(place) {
            Some((used, count)) if *used == rule => *count += 1,
            _ => self.uses.insert(place, (rule, 1)),
        }
    }

    /// The grade of its hardest rule.
    pub fn grade(&self) -> Grade {
        self.uses.last().map_or(Grade::Easy, |(rule, _)| rule.grade())
    }

    /// The points of all its steps. A higher score is harder.
    pub fn score(&self) -> u32 {
        self.uses.iter().map(|&(rule, count)| rule.points() * count as u32).sum()
    }

    /// The steps for which no rule applied.
    pub fn guesses(&self) -> usize {
        self.uses.iter().find(|(rule, _)| *rule == Rule::Guess).map_or(0, |&(_, count)| count)
    }

    /// The rules that it needs, from the simplest, and how often.
    pub fn rules(&self) -> &[(Rule, usize)] {
        &self.uses
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, score {}", self.grade(), self.score())?;
        match self.guesses() {
            0 => Ok(()),
            1 => f.write_str(", 1 guess"),
            guesses => write!(f, ", {guesses} guesses"),
        }
    }
}

impl Serialize for Rating {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        let rules = Value::from_iter(self.uses.iter().map(|&(rule, uses)| (rule.name(), uses)));
        let (grade, score, guesses) = (self.grade(), self.score(), self.guesses());
        json!({"grade": grade, "score": score, "guesses": guesses, "rules": rules}).serialize(json)
    }
}

/// Rates a puzzle by the rules that it needs.
///
/// # Errors
/// If it has no solution or several, and otherwise as for [`hints`](super::hints).
pub fn grade(problem: &Problem, options: &Options) -> Result<Rating, Error> {
    Ok(rate(problem, options, true)?.0)
}

/// The grade without the score. It is expert as soon as the other rules are stuck, so the expert
/// steps, which are slow to find, are never needed.
pub(crate) fn grade_alone(problem: &Problem, options: &Options) -> Result<Grade, Error> {
    let (rating, is_solved) = rate(problem, options, false)?;
    Ok(if is_solved { rating.grade() } else { Grade::Expert })
}

/// The steps that can be taken, and whether they solve the puzzle.
fn rate(problem: &Problem, options: &Options, looks_ahead: bool) -> Result<(Rating, bool), Error> {
    admit(problem, options)?;
    if solutions_up_to_two(problem, &options.control)? > 1 {
        return Err(Error::SeveralSolutions);
    }
    let mut rating = Rating::default();
    with_words!(problem.size().pow(2), [4], W => {
        let mut tutor = Tutor::<W>::new(problem, options)?;
        while let Some((rule, _)) = tutor.step(looks_ahead)? {
            rating.add(rule);
        }
        Ok((rating, tutor.marked_board().is_solved()))
    })
}
