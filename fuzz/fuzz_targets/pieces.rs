//! Boards and answers for other pieces.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queenside::formats::{AnswerReader, ProblemReader, decode};
use queenside::pieces::Army;
use queenside::queens::{self, Answer, Options, Problem};

/// Larger boards would spend the fuzzer's time on searching.
const MAX_SEARCHED_SQUARES: usize = 16;

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let options = &Options::new().threads(1);
    for army in [text.parse(), "queen".parse(), "king=2,knight=most".parse::<Army>()] {
        let Ok(army) = army else { continue };
        let small = Problem::rectangle(2, 3).unwrap().with_pieces(army.clone()).unwrap();
        if let Ok(answer) = AnswerReader::new().problem(&small).read(&text) {
            queens::check_all(Some(&small), &answer, options).unwrap();
        }
        drop(AnswerReader::new().pieces(army.clone()).read(&text));
        match ProblemReader::new().pieces(army).read(&text) {
            Ok(problem)
                if problem.size().saturating_mul(problem.width()) <= MAX_SEARCHED_SQUARES =>
            {
                let listed: Answer =
                    queens::solutions(&problem, options).unwrap().flatten().collect();
                let count = queens::count(&problem, options).unwrap().solutions().to_u128();
                assert_eq!(count, Some(listed.len() as u128));
                assert!(queens::check(Some(&problem), &listed, options).unwrap().is_valid());
            }
            Ok(problem) => drop(problem.contradiction()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
