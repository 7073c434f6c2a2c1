//! The cases of each exercise, in order.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::boards;
use super::case::{Case, Exercise, REQUIRED_SIZE};
use super::crash::Crash;
use super::growth::{FIRST_TIMED_SIZE, Growth, Times};
use super::program::Program;
use super::shrink::{Shrunk, shrink};
use super::source::Source;
use super::trial::{Allowance, BATCH, Counterexample, Symptom, Trial};
use crate::failure::{Failure, Outcome, note};

const BOARDS: usize = 10_000;
/// The boards of n = 14 would take a gigabyte, and the count for 19 does not fit an `int`.
const MAX_QUEENS_SIZE: usize = 13;
const MAX_TOTAL_SIZE: usize = 18;

/// What the cases showed.
pub enum Finding {
    /// The rook's boards were all right.
    Right,
    /// N-Queens was right as far as it got. Past the required size, it may then have crashed.
    Timed(Growth, Option<Crash>),
    Failed(Counterexample, Shrunk),
}

pub struct Judgement {
    pub exercise: Exercise,
    /// The cases that were tried, up to the first that failed.
    pub cases: usize,
    pub finding: Finding,
}

/// Tests `program`. The cases that it must pass get `limit` of its own time, and larger ones are
/// tried only until `limit` after the `start` of the whole command.
pub fn judge(
    program: &Program,
    exercise: Exercise,
    start: Instant,
    limit: Duration,
) -> Outcome<Judgement> {
    let mut plan = Plan { trial: Trial::new(program, limit), cases: 0, time_left: limit };
    let outcome = match exercise {
        Exercise::Rook => plan.rook(),
        Exercise::Queens => plan.queens(Case::Queens, MAX_QUEENS_SIZE, start + limit),
        Exercise::Total => plan.queens(Case::Total, MAX_TOTAL_SIZE, start + limit),
    };
    let finding = match outcome {
        Ok(finding) => finding,
        Err(Halt::Found(found, shrunk)) => Finding::Failed(*found, shrunk),
        Err(Halt::Failure(failure)) => return Err(failure),
    };
    Ok(Judgement { exercise, cases: plan.cases, finding })
}

/// Why no more cases are tried.
enum Halt {
    Found(Box<Counterexample>, Shrunk),
    Failure(Failure),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Failure(failure)
    }
}

struct Plan<'a> {
    trial: Trial<'a>,
    cases: usize,
    time_left: Duration,
}

impl Plan<'_> {
    /// The wait for the answer to a case that should take no time at all.
    fn patience(&self) -> Duration {
        self.trial.limit / 5
    }

    /// A solution is accepted only on all the systematic boards, so a slow one may overrun the time.
    fn rook(&mut self) -> Result<Finding, Halt> {
        let systematic = boards::systematic();
        let boards = systematic.iter().copied().chain(boards::random());
        let cases = Vec::from_iter(boards.take(BOARDS).map(Case::Rook));
        let allowance = Allowance { each: self.patience(), all: self.trial.limit / 2 };
        // One case alone shows how long a command takes to start.
        let (first, rest) = cases.split_at(1);
        for cases in [first].into_iter().chain(rest.chunks(BATCH)) {
            if self.cases < systematic.len() || !self.time_left.is_zero() {
                self.pass(cases, allowance)?;
            }
        }
        Ok(Finding::Right)
    }

    fn queens(
        &mut self,
        case: fn(usize) -> Case,
        largest: usize,
        end: Instant,
    ) -> Result<Finding, Halt> {
        // Twice the same size shows what a call leaves behind. Going up twice shows what it keeps
        // from a smaller board, and from a larger one.
        let small = (1..FIRST_TIMED_SIZE).map(case);
        let twice = small.clone().map(|case| vec![case; 2]);
        let mixed = small.clone().chain(small).collect();
        for cases in [vec![case(1)]].into_iter().chain(twice).chain([mixed]) {
            self.pass(&cases, Allowance { each: self.patience(), all: self.time_left })?;
        }

        let mut times = Times::default();
        while times.next_size() <= REQUIRED_SIZE {
            let allowance = Allowance { each: self.trial.limit, all: self.time_left };
            times.push(self.pass(&[case(times.next_size())], allowance)?);
        }
        if io::stderr().is_terminal() {
            note(format_args!("Right up to n = {REQUIRED_SIZE}. Timing larger boards..."));
        }

        let (textbook_time, mut crash) = (self.trial.limit * 3 / 20, None);
        let time_left = || (end - Instant::now()).saturating_sub(textbook_time);
        while times.next_size() <= largest && times.next_fits(time_left()) {
            let allowance = Allowance { each: self.trial.limit, all: time_left() };
            match self.trial.run(&[case(times.next_size())], allowance)? {
                Ok(time) => times.push(time),
                Err(found) if matches!(found.symptom, Symptom::Wrong(_)) => {
                    self.cases += 1;
                    return Err(Halt::Found(found, Shrunk::Fully));
                }
                // Arrays that are only as long as the exercise needs are no bug.
                Err(found) => {
                    if let Symptom::Crashed(report) = found.symptom {
                        crash = Some(report);
                    }
                    break;
                }
            }
            self.cases += 1;
        }
        let style = self.trial.program.source().map(Source::style);
        Ok(Finding::Timed(Growth::measure(times, style, textbook_time)?, crash))
    }

    /// Has one process answer `cases`, and gives the time that it took.
    fn pass(&mut self, cases: &[Case], allowance: Allowance) -> Result<Duration, Halt> {
        let time = match self.trial.run(cases, allowance)? {
            Ok(time) => time,
            Err(found) => {
                let tried = found.earlier.len() + 1;
                match shrink(&mut self.trial, cases, *found, allowance)? {
                    // A wait that does not come again was the machine's.
                    (Counterexample { symptom: Symptom::Stalled(_), .. }, Shrunk::NotAgain) => {
                        Duration::ZERO
                    }
                    (found, shrunk) => {
                        self.cases += tried;
                        return Err(Halt::Found(Box::new(found), shrunk));
                    }
                }
            }
        };
        self.cases += cases.len();
        self.time_left = self.time_left.saturating_sub(time);
        Ok(time)
    }
}
