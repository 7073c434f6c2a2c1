//! Answers to be checked: lists of columns, drawn boards, LeetCode answers and JSON Lines.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queenside::formats::queens::read_answer;
use queenside::formats::text::decode;
use queenside::queens::{self, Attempt, Options};

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    match read_answer(&text) {
        Ok(answer) if answer.is_empty() => {}
        Ok(answer) => {
            let report = queens::check(None, &answer, &Options::new()).unwrap();
            assert_eq!(report.is_valid(), answer.iter().all(is_solution));
        }
        Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    }
});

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
    queens.len() == attempt.size() && (0..queens.len()).all(is_safe)
}
