//! Finds how many knights fit on a torus beside two rooks, and gives up after a minute.

use std::time::Duration;

use queenside::Control;
use queenside::queens::{self, Error, Options, Problem};

fn main() -> Result<(), Error> {
    let problem = Problem::new(6).on_torus(true)?.with_pieces("rook=2,knight=most".parse()?)?;
    let options = Options::new().control(Control::with_timeout(Duration::from_secs(60)));

    let count = queens::count(&problem, &options)?;
    if let Some(knights) = count.placed() {
        println!("{knights} knights fit, in {} ways", count.solutions());
    }
    Ok(())
}
