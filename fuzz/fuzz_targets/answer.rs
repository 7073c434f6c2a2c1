//! Answers to be checked, with and without a named format and a problem.
#![no_main]

use std::time::Duration;

use libfuzzer_sys::fuzz_target;
use queenside::Control;
use queenside::formats::{AnswerFormat, AnswerReader, decode};
use queenside::queens::FaultKind::{Count, Failure, Missing, Repeated};
use queenside::queens::{self, Attempt, Fault, Options, Problem};

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    // The length picks the hints, so that a seed is just an answer.
    let format = AnswerFormat::ALL.get(bytes.len() % (2 * AnswerFormat::ALL.len())).copied();
    let problem = match bytes.len() % 5 {
        0 => Problem::from_regions(&[[0, 0, 1, 1], [0, 0, 1, 1], [2, 2, 3, 3], [2, 2, 3, 3]]).ok(),
        1 => None,
        size => Some(Problem::new(size + 2)),
    };
    read(AnswerReader::new(), &text);
    read(AnswerReader::new().format(format).problem(problem.as_ref()), &text);
});

fn read(reader: AnswerReader<'_>, text: &str) {
    match reader.read(text) {
        Ok(answer) if answer.is_empty() => {}
        Ok(answer) => {
            // A total is judged by a count, which may take days or be refused.
            let control = Control::with_timeout(Duration::from_millis(50));
            let options = Options::new().threads(1).control(control);
            let Ok(report) = queens::check(None, &answer, &options) else { return };
            let fits = |one: Attempt| {
                let sides = answer.problem().map(|it| [it.size(), it.width()]);
                sides.unwrap_or([one.size(); 2]) == [one.size(), one.width()]
            };
            let are_right = answer.iter().all(|one| fits(one) && is_solution(one));
            let is_of_claim =
                |fault: &Fault| [Repeated, Missing, Count, Failure].contains(&fault.kind());
            assert_eq!(report.faults().iter().all(is_of_claim), are_right);
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
}

/// Compares every two queens.
fn is_solution(attempt: Attempt<'_>) -> bool {
    let queens: Vec<_> = attempt.queens().collect();
    let is_safe = |index: usize| {
        queens[..index].iter().all(|other| {
            let rows = queens[index].row.abs_diff(other.row);
            let columns = queens[index].column.abs_diff(other.column);
            rows != 0 && columns != 0 && rows != columns
        })
    };
    [queens.len(), attempt.pieces().len()] == [attempt.size().min(attempt.width()); 2]
        && queens.iter().all(|queen| queen.column < attempt.width())
        && (0..queens.len()).all(is_safe)
}
