//! What holds for every question, whatever the problem.

mod one_path;
mod options;
mod streams;

use queenside::queens::Problem;

use crate::support::{board_for, read_problem, read_regions};

/// A small problem for each engine, with its arguments for the program.
fn problems() -> Vec<(Problem, &'static str)> {
    let stripes = "AAAAAAAA/BBBBBBBB/CCCCCCCC/DDDDDDDD/EEEEEEEE/FFFFFFFF/GGGGGGGG/HHHHHHHH";
    let with = |height, width, army: &str| board_for(height, width, army.parse().unwrap());
    vec![
        (Problem::new(6), "6"),
        (read_problem("x..../...../..Q../...../.....").unwrap(), "x..../...../..Q../...../....."),
        (read_regions("AABB/AABB/CCDD/CCDD").unwrap(), "AABB/AABB/CCDD/CCDD --regions"),
        (
            read_regions(stripes).unwrap().with_stars(2).unwrap(),
            "AAAAAAAA/BBBBBBBB/CCCCCCCC/DDDDDDDD/EEEEEEEE/FFFFFFFF/GGGGGGGG/HHHHHHHH --stars 2",
        ),
        (Problem::new(5).on_torus(true).unwrap(), "5 --torus"),
        (with(3, 5, "queen"), "3x5"),
        (with(10, 10, "amazon"), "10 --pieces amazon"),
        (with(4, 4, "queen=most"), "4 --pieces queen=most"),
        (with(2, 4, "king=1,knight=any"), "2x4 --pieces king=1,knight=any"),
    ]
}
