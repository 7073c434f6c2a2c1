//! The library as the playground calls it: a question in JSON, and its answer in JSON.
//! src/engine/questions.ts has the types of both.

mod captures;
mod check;
mod count;
mod grid;
mod job;
mod puzzles;
mod queens;
mod reply;

use queenside::Named;
use queenside::formats::chess::PositionFormat;
use queenside::formats::{AnswerFormat, ProblemFormat};
use serde::de::DeserializeOwned;
use serde_json::json;
use wasm_bindgen::prelude::*;

use reply::Reply;

/// Gives `{"answer": …}`, or `{"refusal": {"message": …, "field": …}}`. Only a screenshot has
/// `pixels`.
#[wasm_bindgen]
pub fn answer(name: &str, details: &str, pixels: Option<Box<[u8]>>) -> String {
    match dispatch(name, details, &pixels.unwrap_or_default()) {
        Ok(answer) => json!({ "answer": answer }).to_string(),
        Err(refusal) => json!({ "refusal": refusal }).to_string(),
    }
}

fn dispatch(name: &str, details: &str, pixels: &[u8]) -> Reply {
    match name {
        "basics" => Ok(json!({
            "version": env!("CARGO_PKG_VERSION"),
            "simd": queenside::Simd::best().name(),
            "definitions": queenside::render::Picture::definitions(),
            "positionFormats": names::<PositionFormat>(),
            "problemFormats": names::<ProblemFormat>(),
            "answerFormats": names::<AnswerFormat>(),
        })),
        "queensBoard" => queens::board(read(details)?),
        "readQueens" => queens::read(read(details)?),
        "solution" => queens::solution(read(details)?),
        "replay" => queens::replay(read(details)?),
        "quickCount" => count::quickly(read(details)?),
        "most" => count::most(read(details)?),
        "approxCount" => count::approximately(read(details)?),
        "countPortion" => count::portion(read(details)?),
        "addUp" => count::add_up(read(details)?),
        "heatPortion" => count::heat_portion(read(details)?),
        "heatMap" => count::heat_map(read(details)?),
        "chessBoard" => captures::board(read(details)?),
        "changeChess" => captures::change(read(details)?),
        "readChess" => captures::read(read(details)?),
        "game" => puzzles::game::board(read(details)?),
        "hint" => puzzles::game::hint(read(details)?),
        "booklet" => puzzles::game::booklet(read(details)?),
        "readPuzzle" => puzzles::new::read(read(details)?),
        "readScreenshot" => puzzles::new::read_screenshot(read(details)?, pixels),
        "generate" => puzzles::new::generate(read(details)?),
        "painting" => puzzles::painting::board(read(details)?),
        "puzzleSolutions" => puzzles::painting::solutions(read(details)?),
        "grade" => puzzles::painting::grade(read(details)?),
        "mends" => puzzles::painting::mends(read(details)?),
        "check" => check::verdict(read(details)?),
        _ => Err(format!("there is no question named {name}").into()),
    }
}

fn read<T: DeserializeOwned>(details: &str) -> Reply<T> {
    Ok(serde_json::from_str(details)?)
}

fn names<F: Named>() -> Vec<&'static str> {
    F::ALL.iter().map(|format| format.name()).collect()
}
