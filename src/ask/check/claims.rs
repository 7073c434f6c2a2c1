//! Judges what an answer says beside its placements: its totals, and that its program failed.

use super::findings::Findings;
use crate::ask::{count, solve};
use crate::model::{Answer, AnswerFormat, Claim, Error, Fault, FaultKind, Options, Problem};

/// Up to this many solutions are sought one by one, so that a small total for a large board is
/// refuted without the whole count.
const MAX_SOUGHT: u128 = 100_000;
/// A total beside placements is not worth more than the minutes that this board takes.
const MAX_TOTAL_SIZE: usize = 22;
const TOTAL_JOB: &str = "checking a stated total";

impl Findings {
    /// A total must be the number of placements or the problem's count.
    pub fn judge_claims(
        &mut self,
        problem: Option<&Problem>,
        answer: &Answer,
        options: &Options,
    ) -> Result<(), Error> {
        if let Some(line) = answer.failure {
            let message =
                format!("line {line} says that the program failed, so its answer is not whole");
            self.faults.push(Fault::new(FaultKind::Failure, &[], message));
            self.diagnosis.has_failed = true;
        }
        let nothing = [Claim::new(0.into(), 0)];
        let is_silent = answer.is_empty() && answer.claims.is_empty();
        let mut judged = Vec::new();
        for claim in if is_silent { &nothing[..] } else { &answer.claims } {
            let key = (&claim.count, claim.size, claim.may_be_unique);
            // Counting may take long, and a wrong answer needs no further fault.
            if !self.faults.is_empty() || judged.contains(&key) {
                continue;
            }
            judged.push(key);
            let listed =
                answer.iter().filter(|it| claim.size.is_none_or(|size| size == it.size())).count();
            if listed > 0 && claim.count == listed as u128 {
                continue;
            }
            let plain = claim.size.or(answer.get(0).map(|it| it.size())).map(Problem::new);
            let problem = problem.or(plain.as_ref()).ok_or(Error::NothingToCheck)?;
            if claim.may_be_unique && is_unique_count(claim, problem, options)? {
                continue;
            }
            match listed {
                0 if claim.count == 0 && answer.read_as != Some(AnswerFormat::Count) => {
                    self.judge_denial(problem, options)?
                }
                0 => self.judge_count(claim, problem, options)?,
                _ => self.judge_total(claim, listed, problem, options)?,
            }
        }
        Ok(())
    }

    fn judge_denial(&mut self, problem: &Problem, options: &Options) -> Result<(), Error> {
        if let Some(solution) = solve(problem, options)? {
            self.add_missing(problem, solution, 0);
            self.diagnosis.missing = Some(super::Missing::AtLeast(1));
        }
        Ok(())
    }

    fn judge_count(
        &mut self,
        claim: &Claim,
        problem: &Problem,
        options: &Options,
    ) -> Result<(), Error> {
        let (claimed, total) = (claim.count.clone(), count(problem, options)?.solutions());
        if claimed != total {
            let board = claim.size.map_or("the problem".into(), |size| format!("n = {size}"));
            let message = format!("the answer counts {claimed}, and {board} has {total}");
            self.faults.push(Fault::new(FaultKind::Count, &[], message));
            self.diagnosis.miscount = Some([claimed, total]);
        }
        Ok(())
    }

    fn judge_total(
        &mut self,
        claim: &Claim,
        listed: usize,
        problem: &Problem,
        options: &Options,
    ) -> Result<(), Error> {
        let Claim { count: claimed, line, .. } = claim;
        let limit = claimed.to_u128().filter(|&total| total < MAX_SOUGHT).map(|total| total + 1);
        let options = limit.map_or(options.clone(), |limit| options.clone().limit(limit));
        // From n = 27, a plain board has more solutions than a count could finish with.
        let is_too_few = *claimed < listed as u128
            || problem.is_plain() && problem.size() > 26 && limit.is_some();
        if problem.is_plain() && limit.is_none() {
            Error::unless_within(TOTAL_JOB, problem.size(), MAX_TOTAL_SIZE)?;
        }
        let message = if *claimed == 0 {
            format!("line {line} says that there is no solution, but the answer gives {listed}")
        } else if is_too_few || count(problem, &options)?.solutions() != *claimed {
            let total = format!("line {line} gives a total of {claimed}");
            format!("{total}, which is neither the {listed} listed nor the problem's count")
        } else {
            return Ok(());
        };
        self.faults.push(Fault::new(FaultKind::Count, &[], message));
        self.diagnosis.has_wrong_total = true;
        Ok(())
    }
}

/// Whether a claim is the number of solutions up to symmetry.
fn is_unique_count(claim: &Claim, problem: &Problem, options: &Options) -> Result<bool, Error> {
    if !problem.is_plain() || claim.count == 0 {
        return Ok(false);
    }
    Error::unless_within(TOTAL_JOB, problem.size(), MAX_TOTAL_SIZE)?;
    Ok(count(problem, &options.clone().unique(true))?.solutions() == claim.count)
}
