//! Calls a solution in Rust. See `language.rs` for what every template does.
//!
//! The solution is the root of the crate. It imports all of this module, and its own names win.

pub use std::cmp::{max, min};
pub use std::collections::*;

pub struct Solution;

fn size<Number: std::str::FromStr>(line: &str) -> Number {
    line.parse().unwrap_or_else(|_| panic!("the method must take a number"))
}

fn board(line: &str) -> Vec<Vec<char>> {
    let cells: Vec<char> = line.chars().filter(|&cell| ".RBp".contains(cell)).collect();
    cells.chunks(8).map(<[char]>::to_vec).collect()
}

pub fn main() {
    std::panic::set_hook(Box::new(|panic| {
        let text = panic.to_string();
        let (place, cause) = text.split_once('\n').unwrap_or_default();
        let frames = std::backtrace::Backtrace::force_capture();
        eprintln!("Uncaught panic: {cause}\n{place}\n{frames}");
    }));
    println!("\n__MARK__");
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let result = crate::__CALL__(__READ__(&line));
        println!("\n__MARK__{result:?}");
    }
}
