//! The outcome, in words and as JSON.

use queenside::render::{Picture, Terminal};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::case::{Case, Exercise, REQUIRED_SIZE};
use super::crash::Crash;
use super::diagnosis::{Diagnosis, rays};
use super::growth::Growth;
use super::plan::{Finding, Judgement};
use super::process::Prints;
use super::shrink::Shrunk;
use super::trial::{Counterexample, Symptom};
use crate::failure::Outcome;
use crate::output::excerpt;

const MAX_PRINTED_LINES: usize = 12;
const MAX_EARLIER_CALLS: usize = 5;

#[derive(Serialize)]
pub struct Verdict {
    exercise: Exercise,
    verdict: &'static str,
    cases: usize,
    /// The keys that only some verdicts have.
    #[serde(flatten)]
    details: Map<String, Value>,
    message: String,
    #[serde(skip)]
    pictures: Vec<Picture>,
    #[serde(skip)]
    paragraphs: Vec<String>,
}

impl Verdict {
    pub fn new(Judgement { exercise, cases, finding }: Judgement) -> Outcome<Self> {
        let mut verdict = Self {
            exercise,
            verdict: "accepted",
            cases,
            details: Map::new(),
            message: String::new(),
            pictures: Vec::new(),
            paragraphs: Vec::new(),
        };
        match finding {
            Finding::Right => {
                verdict.message = format!("{} is right on {cases} boards", exercise.method());
                let command = "queenside explain 8/3p4/3p4/pp1R1pB1/8/3B4/3p4/8 --output rook.html";
                verdict.suggest("The textbook method walks along each ray.", command.into());
            }
            Finding::Failed(
                Counterexample { case: Case::Rook(_), symptom: Symptom::OutOfTime, .. },
                _,
            ) => {
                verdict.verdict = "too-slow";
                verdict.message = format!(
                    "right on {} boards, but too slow to try them all; print less, or raise --timeout",
                    cases - 1
                );
            }
            Finding::Timed(growth, crash) => verdict.timed(&growth, crash),
            Finding::Failed(found, shrunk) => verdict.failed(&found, shrunk)?,
        }
        Ok(verdict)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == "accepted"
    }

    pub fn text(&self, terminal: &Terminal) -> String {
        let headline = format!("{}: {}", self.verdict, self.message);
        let pictures = self.pictures.chunks(1).map(|picture| terminal.draw(picture));
        let parts = [headline].into_iter().chain(pictures).chain(self.paragraphs.iter().cloned());
        Vec::from_iter(parts.map(|part| part.trim_end().to_owned())).join("\n\n")
    }

    fn add(&mut self, key: &str, value: impl Into<Value>) {
        self.details.insert(key.into(), value.into());
    }

    fn suggest(&mut self, reason: &str, command: String) {
        self.paragraphs.push(format!("{reason}\nTo watch it:\n  {command}"));
        self.add("explain", command);
    }

    fn timed(&mut self, growth: &Growth, crash: Option<Crash>) {
        let (method, reached) = (self.exercise.method(), growth.reached());
        self.message = format!("{method} is right for every n from 1 to {reached}");
        self.add("reached", reached);
        self.add("seconds", growth.json());
        if let Some(crash) = crash {
            self.paragraphs.push(format!(
                "The exercise ends at n = {REQUIRED_SIZE}. Beyond it, n = {} crashed: {crash}",
                reached + 1
            ));
            self.add("crash", crash.to_string());
        }
        self.paragraphs.push(format!(
            "{growth}Growth is for each step of n. The textbook methods are compiled, and only count."
        ));
        let (method, reason) = growth.advice();
        self.suggest(reason, format!("queenside explain 8 --method {method} --output queens.html"));
    }

    fn failed(&mut self, found: &Counterexample, shrunk: Shrunk) -> Outcome {
        let Counterexample { earlier, case, symptom, prints } = found;
        let expected = case.expected()?;
        self.add("input", case.brief());
        self.add("expected", expected.clone());
        self.add("got", Value::Null);
        let output = match prints.bytes / 1_000_000 {
            0 => String::new(),
            megabytes => format!(", and it printed {megabytes} MB"),
        };
        let what;
        (self.verdict, what) = match symptom {
            Symptom::Wrong(got) => {
                let diagnosis = Diagnosis::new(*case, &expected, got)?;
                self.add("got", got.clone());
                self.pictures = diagnosis.pictures;
                ("wrong", diagnosis.summary)
            }
            Symptom::NoJson => ("wrong", "it printed no answer that is a line of JSON".into()),
            Symptom::EndedEarly => {
                ("crashed", "it had ended; it must answer every line of its input".into())
            }
            Symptom::Crashed(crash) => {
                if let Some(frame) = crash.frames.first() {
                    self.add("file", frame.file.as_str());
                    self.add("line", frame.line);
                }
                ("crashed", crash.to_string())
            }
            Symptom::Stalled(wait) => {
                ("too-slow", format!("no answer came in {:.1} s{output}", wait.as_secs_f64()))
            }
            Symptom::OutOfTime => ("too-slow", format!("the time ran out{output}")),
        };
        self.message = format!("for {case}, {what}");

        if let Case::Rook(board) = case {
            self.pictures.push(rays(board)?);
            self.paragraphs.push(format!("As a test case:\n{}", case.argument()));
        }
        self.add("earlier", Value::from_iter(earlier.iter().map(Case::brief)));
        self.paragraphs.extend(hint(self.exercise, found, shrunk));
        if shrunk == Shrunk::Partly {
            self.paragraphs.push("A smaller case may fail too, but the time ran out.".into());
        }
        self.printed(prints);
        Ok(())
    }

    fn printed(&mut self, prints: &Prints) {
        let lines = prints.stdout.lines().chain(prints.stderr.lines());
        let lines = Vec::from_iter(lines.filter(|line| !line.trim().is_empty()));
        let skipped = lines.len().saturating_sub(MAX_PRINTED_LINES);
        let last = Vec::from_iter(lines[skipped..].iter().map(|line| excerpt(line)));
        if !last.is_empty() {
            let title = if skipped > 0 { "The last lines that it printed" } else { "It printed" };
            self.paragraphs.push(format!("{title}:\n  {}", last.join("\n  ")));
            self.add("printed", json!(last));
        }
    }
}

/// Where to look for the bug, if the way that it showed tells.
fn hint(exercise: Exercise, found: &Counterexample, shrunk: Shrunk) -> Option<String> {
    let call = |case: &Case| format!("\n  {}({})", exercise.method(), case.brief());
    Some(match (&found.symptom, found.case) {
        (Symptom::EndedEarly, _) => return None,
        _ if shrunk == Shrunk::NotAgain => "The same calls were right in another run. Look for \
            chance, or for a variable that is never set."
            .into(),
        _ if !found.earlier.is_empty() => {
            let calls = match found.earlier.len() {
                ..=MAX_EARLIER_CALLS => found.earlier.iter().map(call).collect(),
                many => format!("\n  {many} other calls"),
            };
            format!(
                "It was right on this as a first call, but not after:{calls}\n\
                 Unless it depends on chance, something is left over from one call to the next.\n\
                 Look for a static, global or class variable, or a default argument."
            )
        }
        (Symptom::Stalled(_), _) => "Look for a loop that never ends.".into(),
        (Symptom::OutOfTime, _) => format!(
            "A solution must reach n = {REQUIRED_SIZE}. Look for many prints, a loop that never \
             ends, or a search that tests only full boards."
        ),
        (_, Case::Queens(n) | Case::Total(n)) if n > REQUIRED_SIZE => {
            format!("The exercise ends at n = {REQUIRED_SIZE}, so LeetCode would not see this.")
        }
        _ => return None,
    })
}
