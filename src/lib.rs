//! Exact answers about pieces on a chessboard.
//!
//! | Module | For |
//! |---|---|
//! | [`queens`] | Counting, listing, solving and checking any [`Problem`](queens::Problem): N-Queens, its puzzles, and other pieces and boards |
//! | [`regions`] | Hints, grades and new puzzles, for region Queens and Star Battle |
//! | [`pieces`] | The pieces that a problem may place, and how many fit |
//! | [`journal`] | Counts that are stopped and resumed, or spread over machines |
//! | [`captures`] | The rook question, legal captures, attackers and pins |
//! | [`board`] | The squares, pieces and positions of chess |
//! | [`formats`] | Reading all of these from text, and writing them |
//! | [`render`] | Pictures, and a page that replays a search |
//!
//! The classic exercises keep their names:
//!
//! ```
//! assert_eq!(queenside::total_n_queens(8)?, 92);
//! assert_eq!(queenside::solve_n_queens(4)?[0], [".Q..", "...Q", "Q...", "..Q."]);
//! # Ok::<(), queenside::queens::Error>(())
//! ```
//!
//! The library never prints or exits, and bad input gives an error, not a panic. A [`Control`]
//! watches or stops a long job. The default `cli` feature builds the `queenside` program; turn it
//! off to leave out the program's dependencies.
//!
//! It also builds for `wasm32-unknown-unknown`, without journals. There every job runs on the
//! caller's thread, and `-C target-feature=+simd128` brings in the vector back end.

#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "journals use them"))]

mod ask;
mod base;
pub mod board;
pub mod captures;
mod engines;
pub mod formats;
#[cfg(not(target_family = "wasm"))]
pub mod journal;
mod model;
pub mod pieces;
pub mod queens;
mod referee;
pub mod regions;
pub mod render;
mod rules;

pub use ask::{solve_n_queens, total_n_queens};
pub use base::{Control, Named, Simd, Stopped};
pub use captures::classic::num_rook_captures;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct ReadmeExample;

#[cfg(doctest)]
#[doc = include_str!("../release/crate.md")]
struct CrateExample;
