//! Makes a region puzzle, and solves it as a person would.

use queenside::queens::{Error, Options};
use queenside::regions::{self, Grade, Request, State};

fn main() -> Result<(), Error> {
    let options = Options::new();
    for puzzle in regions::generate(&Request::new(6).grade(Grade::Medium).seed(1), &options)? {
        let puzzle = puzzle?;
        println!("{}", puzzle.grid());
        for hint in regions::hints(puzzle.problem(), &State::default(), &options)? {
            println!("{}", hint?);
        }
    }
    Ok(())
}
