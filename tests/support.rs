//! Short ways to read and to build what many tests need.

use queenside::formats::{AnswerReader, ProblemReader, ReadError};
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
