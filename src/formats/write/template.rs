//! The fast path for listing other pieces: what all solutions of a problem share is written once.

use std::borrow::Cow;

use serde_json::json;

use super::Format;
use crate::model::{Base, Kind, PlacedPiece, Problem, Shape, Square};

pub struct Template {
    given: Vec<PlacedPiece>,
    shape: Shape,
    style: Style,
}

enum Style {
    /// Letters are written over an empty board, whose rows start at `first` and lie `pitch` apart.
    Drawn { blank: Vec<u8>, first: usize, pitch: usize },
    /// By square and kind, the words for a piece. A `counted` kind's number comes before `closing`.
    Listed {
        words: Vec<String>,
        opening: String,
        separator: u8,
        counted: Option<Kind>,
        closing: &'static str,
    },
}

impl Template {
    pub fn new(problem: &Problem, format: Format, base: Base) -> Self {
        let shape @ Shape { height, width, .. } = problem.shape();
        let listed =
            |word: &dyn Fn(PlacedPiece) -> String, opening, separator, counted, closing| {
                let pieces = |at| Kind::ALL.iter().map(move |&kind| PlacedPiece::new(kind, at));
                let words = shape.squares().flat_map(pieces).map(word).collect();
                Style::Listed { words, opening, separator, counted, closing }
            };
        let column = &|piece: PlacedPiece| (piece.square().column + base as usize).to_string();
        let row = ".".repeat(width);
        let style = match format {
            Format::Grid => Style::Drawn {
                blank: (row + "\n").repeat(height).into(),
                first: 0,
                pitch: width + 1,
            },
            Format::Leetcode => {
                let blank = json!(vec![row; height]).to_string().into();
                Style::Drawn { blank, first: 2, pitch: width + 3 }
            }
            Format::Columns => listed(column, String::new(), b' ', None, "\n"),
            Format::Json if problem.has_one_queen_a_row() => listed(
                column,
                json!(shape).to_string().replace('}', r#","columns":["#),
                b',',
                None,
                "]}\n",
            ),
            Format::Json => {
                let opening = format!(r#"{{"height":{height},"width":{width},"pieces":["#);
                let most = problem.kind_of_most();
                let closing = if most.is_some() { "}\n" } else { "]}\n" };
                listed(&|piece| json!(piece).to_string(), opening, b',', most, closing)
            }
        };
        Self { given: PlacedPiece::sorted(problem.given()), shape, style }
    }

    /// Writes the solution that has these pieces, which are in order, beside the given ones.
    pub fn push(&self, placed: &[PlacedPiece], text: &mut Vec<u8>) {
        match &self.style {
            Style::Drawn { blank, first, pitch } => {
                let start = text.len() + first;
                text.extend_from_slice(blank);
                for piece in self.given.iter().chain(placed) {
                    let Square { row, column } = piece.square();
                    text[start + row * pitch + column] = piece.kind.letter() as u8;
                }
            }
            Style::Listed { words, opening, separator, counted, closing } => {
                let mut pieces = Cow::from(placed);
                if !self.given.is_empty() {
                    pieces.to_mut().extend(&self.given);
                    pieces.to_mut().sort_unstable();
                }
                text.extend_from_slice(opening.as_bytes());
                for (index, piece) in pieces.iter().enumerate() {
                    let word =
                        self.shape.index(piece.square()) * Kind::ALL.len() + piece.kind as usize;
                    text.extend((index > 0).then_some(separator));
                    text.extend_from_slice(words[word].as_bytes());
                }
                if let Some(kind) = *counted {
                    let number = pieces.iter().filter(|piece| piece.kind == kind).count();
                    text.extend_from_slice(br#"],"placed":"#);
                    text.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
                }
                text.extend_from_slice(closing.as_bytes());
            }
        }
    }
}
