//! Short ways to read and to build what many tests need.

use queenside::formats::{AnswerReader, ProblemReader, ReadError, write_problem};
use queenside::pieces::Army;
use queenside::queens::{self, Answer, Error, Options, Problem};

pub fn read_problem(text: &str) -> Result<Problem, ReadError> {
    ProblemReader::new().read(text)
}

pub fn read_regions(text: &str) -> Result<Problem, ReadError> {
    ProblemReader::new().regions(true).read(text)
}

pub fn read_answer(text: &str) -> Result<Answer, ReadError> {
    AnswerReader::new().read(text)
}

#[track_caller]
pub fn assert_reads_back(problem: &Problem) {
    let mut text = Vec::new();
    write_problem(problem, &Options::new(), &mut text).unwrap();
    let text = String::from_utf8(text).unwrap();
    assert_eq!(read_problem(&text).as_ref(), Ok(problem), "{text}");
}

/// Whether `outcome` is an argument or an option that was refused with these words.
pub fn is_refused<T>(outcome: Result<T, Error>, words: &str) -> bool {
    matches!(outcome, Err(Error::Invalid(why) | Error::Unsupported(why)) if why.contains(words))
}

/// `army` on a flat board.
pub fn board_for(height: usize, width: usize, army: Army) -> Problem {
    Problem::rectangle(height, width).unwrap().with_pieces(army).unwrap()
}

/// The number of solutions, which must fit 128 bits.
pub fn counted(problem: &Problem, options: &Options) -> u128 {
    queens::count(problem, options).unwrap().solutions().to_u128().unwrap()
}

/// Each text must be refused with the words beside it.
#[track_caller]
pub fn assert_refusals<T>(
    read: impl Fn(&str) -> Result<T, ReadError>,
    cases: &[(impl AsRef<str>, &str)],
) {
    let faults = Vec::from_iter(cases.iter().filter_map(|(text, words)| {
        let message = read(text.as_ref()).map_or_else(|it| it.to_string(), |_| "read".into());
        (!message.contains(words)).then(|| format!("{:?}: {message}", text.as_ref()))
    }));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
