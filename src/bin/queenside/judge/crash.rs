//! Finds the cause of a crash, and its lines in the solution.

use std::fmt;
use std::process::ExitStatus;

use super::source::Source;
use crate::output::excerpt;

const MAX_FRAMES: usize = 5;

pub struct Crash {
    cause: String,
    /// The solution's own frames, innermost first.
    pub frames: Vec<Frame>,
}

pub struct Frame {
    pub file: String,
    pub line: usize,
    code: String,
}

impl Crash {
    /// Takes the report of the crash off the end of `stderr`, which leaves the solution's prints.
    pub fn new(status: ExitStatus, stderr: &mut String, source: Option<&Source>) -> Self {
        let crash = source.and_then(|source| Self::reported(stderr, source));
        crash.unwrap_or_else(|| Self {
            cause: format!("it ended without an answer ({status})"),
            frames: Vec::new(),
        })
    }

    fn reported(stderr: &mut String, source: &Source) -> Option<Self> {
        let marks = Vec::from_iter(source.language.causes.iter().filter_map(|it| stderr.find(it)));
        let (cause, first) = (*marks.first()?, *marks.iter().min()?);
        let line_start = stderr[..first].rfind('\n').map_or(0, |end| end + 1);
        let report = stderr.split_off(line_start);
        let saved_name = source.saved_name() + ":";
        let number_on = |line: &str| {
            // Python's own reports have `"FILE", line N`.
            let line = line.replace("\", line ", ":");
            let after = line.rsplit_once(&saved_name)?.1;
            after.split(|it: char| !it.is_ascii_digit()).next()?.parse::<usize>().ok()
        };
        // After an empty line, a sanitizer goes on to where the memory came from.
        let trace = report.lines().skip_while(|line| number_on(line).is_none());
        let mut frames = Vec::<Frame>::new();
        for line in trace.take_while(|line| !line.is_empty()).filter_map(number_on) {
            // A brace that is never closed is missed after the last line.
            let (line, code) = (1..=line).zip(source.text.lines()).last().unwrap_or((1, ""));
            if frames.len() < MAX_FRAMES && frames.iter().all(|frame| frame.line != line) {
                frames.push(Frame { file: source.name.clone(), line, code: excerpt(code.trim()) });
            }
        }
        Some(Self { cause: headline(&report[cause - line_start..]), frames })
    }
}

/// The first sentence of a report, without addresses, which differ from run to run.
fn headline(report: &str) -> String {
    let mut lines = report.trim_start_matches("Uncaught ").lines();
    let mut line = lines.next().unwrap_or_default().to_owned();
    // The checked containers of C++ break their message after a space.
    while let Some(more) = lines.next().filter(|_| line.ends_with(' ') && line.starts_with("Error"))
    {
        line += more;
    }
    let end = [" on address", " on unknown address"].iter().find_map(|words| line.find(words));
    excerpt(line[..end.unwrap_or(line.len())].trim_end_matches([' ', ':']))
}

impl fmt::Display for Crash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.frames.iter().try_for_each(|it| write!(f, "\n  {}:{}: {}", it.file, it.line, it.code))
    }
}
