//! How hard a puzzle is for a person.

use super::oracle::solutions_up_to_two;
use super::tutor::{Tutor, require_hint_size};
use super::{Error, Grade, Rule};
use crate::base::with_words;
use crate::queens::{Options, Problem};

/// What it takes to solve a puzzle by the simplest step each time.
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

/// Rates a puzzle by the rules that it needs.
///
/// # Errors
/// If it has no solution or several, is over [`MAX_HINT_SIZE`](super::MAX_HINT_SIZE), or the job is
/// stopped. Of the options, only [`Options::control`] matters.
pub fn grade(problem: &Problem, options: &Options) -> Result<Rating, Error> {
    require_hint_size(problem)?;
    if solutions_up_to_two(problem, &options.control)? > 1 {
        return Err(Error::SeveralSolutions);
    }
    let mut rating = Rating::default();
    with_words!(problem.size().pow(2), [4], W => {
        let mut tutor = Tutor::<W>::new(problem, options)?;
        while let Some((rule, _)) = tutor.step()? {
            rating.add(rule);
        }
    });
    Ok(rating)
}
