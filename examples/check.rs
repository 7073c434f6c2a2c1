//! Tells a learner why a list of all solutions is wrong.

use queenside::queens::{self, Answer, Error, Options, Problem};

/// The output of a solver that forgot one of the two diagonals.
const OUTPUT: &str = "\
Solution 1: [1, 3, 0, 2]
Solution 2: [3, 2, 1, 0]";

fn main() -> Result<(), Error> {
    let answer: Answer = OUTPUT.parse()?;
    let report = queens::check_all(Some(&Problem::new(4)), &answer, &Options::new())?;
    println!("{report}");
    Ok(())
}
