//! Counts the solutions of a size or a puzzle, and draws one.
//!
//! `cargo run --example count -- 7x9`

use queenside::queens::{self, Error, Options, Problem};
use queenside::render::{Picture, Terminal};

fn main() -> Result<(), Error> {
    let problem: Problem = std::env::args().nth(1).as_deref().unwrap_or("8").parse()?;
    let options = Options::new();

    println!("{} solutions", queens::count(&problem, &options)?.solutions());
    if let Some(solution) = queens::solve(&problem, &options)? {
        print!("{}", Terminal::new(80).draw(&[Picture::solution(&problem, &solution)?]));
    }
    Ok(())
}
