//! Gives a program cases, within the time.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::case::Case;
use super::crash::Crash;
use super::process::{Event, Prints};
use super::program::Program;
use crate::failure::Outcome;

/// The most cases that one process gets.
pub const BATCH: usize = 1_000;

/// How long a process may take.
#[derive(Clone, Copy)]
pub struct Allowance {
    /// For one answer.
    pub each: Duration,
    pub all: Duration,
}

/// How a program failed a case.
pub enum Symptom {
    Wrong(Value),
    /// A command ended well, but no line that it printed was an answer.
    NoJson,
    /// A command ended well after some answers, as if it read only so many lines.
    EndedEarly,
    Crashed(Crash),
    /// No answer came for so long.
    Stalled(Duration),
    /// The time for all the cases ran out, though no one answer was overdue.
    OutOfTime,
}

/// The calls of one process, up to the first that failed.
pub struct Counterexample {
    pub earlier: Vec<Case>,
    pub case: Case,
    pub symptom: Symptom,
    pub prints: Prints,
}

/// The time that a process took for all its cases, or the case that it failed.
pub type Run = Result<Duration, Box<Counterexample>>;

pub struct Trial<'a> {
    pub program: &'a Program,
    /// The time that the solution has for the cases that it must pass.
    pub limit: Duration,
    /// The shortest run of a command, which stands for the time that it takes to start.
    start_up: Option<Duration>,
}

impl<'a> Trial<'a> {
    pub fn new(program: &'a Program, limit: Duration) -> Self {
        Self { program, limit, start_up: None }
    }

    /// Gives `cases` to one new process. The time that it takes to start does not count.
    pub fn run(&mut self, cases: &[Case], allowance: Allowance) -> Outcome<Run> {
        let lines = String::from_iter(cases.iter().map(|case| format!("{}\n", case.argument())));
        let (mut process, spawned) = (self.program.start(&lines)?, Instant::now());
        let source = self.program.source();
        // A template says when it is ready. Of a command we only know how long it took before.
        let (began, Allowance { each, all }) = match source {
            Some(_) => match process.next(spawned + self.limit)? {
                Event::Answer(_, ready) => (ready, allowance),
                _ => (spawned, allowance),
            },
            None => (
                spawned + self.start_up.unwrap_or_default(),
                self.for_command(allowance, cases.len()),
            ),
        };

        let mut last = began;
        for (index, &case) in cases.iter().enumerate() {
            let event = process.next((last + each).min(began + all))?;
            if let Event::Answer(got, time) = &event
                && case.is_answered_by(got)?
            {
                last = *time;
                continue;
            }
            let (waited, mut prints) = (last.elapsed(), process.stop());
            let command_ended_well =
                source.is_none() && matches!(event, Event::Ended(status) if status.success());
            let symptom = match event {
                Event::Answer(got, _) => Symptom::Wrong(got),
                Event::Late if waited < allowance.each => Symptom::OutOfTime,
                Event::Late => Symptom::Stalled(waited),
                _ if command_ended_well && index > 0 => Symptom::EndedEarly,
                _ if command_ended_well && !prints.stdout.trim().is_empty() => Symptom::NoJson,
                Event::Ended(status) => {
                    Symptom::Crashed(Crash::new(status, &mut prints.stderr, source))
                }
            };
            if let Some(source) = source {
                prints.stderr = prints.stderr.replace(&source.saved_name(), &source.name);
            }
            let earlier = cases[..index].to_vec();
            return Ok(Err(Box::new(Counterexample { earlier, case, symptom, prints })));
        }
        if source.is_none() {
            self.start_up = self.start_up.into_iter().chain([last - spawned]).min();
        }
        Ok(Ok(last.saturating_duration_since(began)))
    }

    fn for_command(&self, Allowance { each, all }: Allowance, cases: usize) -> Allowance {
        let Some(start_up) = self.start_up else {
            return Allowance { each: self.limit, all: self.limit };
        };
        // A command that does not flush is silent until it has done all its cases.
        let each = each.max(all.mul_f64(cases as f64 / BATCH as f64));
        // This start may take twice as long as the shortest.
        Allowance { each: each + start_up, all: all + start_up }
    }
}
