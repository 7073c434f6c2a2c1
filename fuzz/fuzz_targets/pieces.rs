//! Boards and answers for other pieces.
#![no_main]

use libfuzzer_sys::fuzz_target;
use queenside::formats::pieces::{AnswerReader, read_problem};
use queenside::formats::text::decode;
use queenside::pieces::{self, Answer, Army, Problem};
use queenside::queens::Options;

/// Larger boards would spend the fuzzer's time on searching.
const MAX_SEARCHED_SQUARES: usize = 16;

fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let options = &Options::new().threads(1);
    for army in [text.parse(), "queen".parse(), "king=2,knight=most".parse::<Army>()] {
        let Ok(army) = army else { continue };
        let small = Problem::new(2, 3, army.clone()).unwrap();
        if let Ok(reading) = AnswerReader::new().read(&text, &small) {
            pieces::check_all(&small, &reading.answer, options).unwrap();
        }
        drop(AnswerReader::new().read_alone(&text, army.clone()));
        match read_problem(&text, army) {
            Ok(problem) if problem.height() * problem.width() <= MAX_SEARCHED_SQUARES => {
                let listed: Answer =
                    pieces::solutions(&problem, options).unwrap().flatten().collect();
                let count = pieces::count(&problem, options).unwrap().solutions().to_u128();
                assert_eq!(count, Some(listed.arrangements().len() as u128));
                assert!(pieces::check(&problem, &listed, options).unwrap().is_valid());
            }
            Ok(problem) => drop(problem.contradiction()),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{error:?}"),
        }
    }
});
