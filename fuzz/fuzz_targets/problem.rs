//! Queens problems: sizes, grids, Essence parameters, ASP facts and regions.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queenside::formats::{ProblemReader, decode};
use queenside::queens::{self, Answer, Options, Problem};

/// Larger boards would spend the fuzzer's time on searching.
const MAX_SEARCHED_SIZE: usize = 6;

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let each = ProblemReader::new().each(&text).unwrap().map(|entry| entry.value);
    for outcome in
        [false, true].map(|it| ProblemReader::new().regions(it).read(&text)).into_iter().chain(each)
    {
        match outcome {
            Ok(problem)
                if problem.size().max(problem.width()) <= MAX_SEARCHED_SIZE
                    && !problem.is_plain() =>
            {
                cross_examine(&problem);
            }
            Ok(problem) => drop(problem.contradiction()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});

/// The engines must agree with each other, and with `check`.
fn cross_examine(problem: &Problem) {
    let options = Options::new().threads(1);
    let listed: Answer =
        queens::solutions(problem, &options).unwrap().map(Result::unwrap).collect();
    assert_eq!(queens::count(problem, &options).unwrap().solutions(), listed.len() as u128);
    assert_eq!(queens::solve(problem, &options).unwrap().is_none(), listed.is_empty());
    assert!(queens::check_all(Some(problem), &listed, &options).unwrap().is_valid());
}
