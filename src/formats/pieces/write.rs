//! Writes arrangements as text.

use std::borrow::Cow;
use std::io::Write;

use crate::formats::queens::{Format, WriteError};
use crate::pieces::{self, Count, Kind, Post, Problem, settle, stream};
use crate::queens::{Options, Square};

/// Streams the solutions of `problem` to `out` in order and in constant memory, finding and
/// formatting them on all threads. Returns how many it wrote.
///
/// A grid has a [letter](Kind::letter) for each piece. JSON has `columns` where each row has one
/// queen, and otherwise `{"height":1,"width":3,"pieces":[{"piece":"king","square":[0,1]},…]}`.
///
/// ```
/// use queenside::formats::pieces::write_solutions;
/// use queenside::formats::queens::Format;
/// use queenside::pieces::Problem;
/// use queenside::queens::Options;
///
/// let (problem, mut text) = (Problem::new(1, 3, "king=1,knight=1".parse()?)?, Vec::new());
/// write_solutions(&problem, &Options::new(), Format::Grid, &mut text)?;
/// assert_eq!(text, b"K.N\n\nN.K\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`pieces::solutions`], if `out` fails, or if [`Format::Columns`] is asked for and the
/// rows need not hold one piece each.
pub fn write_solutions(
    problem: &Problem,
    options: &Options,
    format: Format,
    out: impl Write,
) -> Result<Count, WriteError> {
    require_room(problem, format)?;
    let settled = settle(problem, options)?;
    let pen = Pen::new(problem, settled.placed, format, options);
    let [_, separator, _] = format.punctuation();
    let encode = |placed: &[Post], text: &mut Vec<u8>| {
        text.extend_from_slice(separator);
        pen.push(placed, text);
    };
    format.write_list(out, |write| stream(&settled, options, encode, write))
}

/// Writes the solution that [`pieces::solve`] finds, and tells whether there is one.
///
/// # Errors
/// As for [`write_solutions`].
pub fn write_solution(
    problem: &Problem,
    options: &Options,
    format: Format,
    mut out: impl Write,
) -> Result<bool, WriteError> {
    require_room(problem, format)?;
    let Some(found) = pieces::solve(problem, options)? else { return Ok(false) };
    let most = problem.kind_of_most().map(|most| found.pieces().filter(|p| p.0 == most).count());
    let ([opening, _, closing], pen) =
        (format.punctuation(), Pen::new(problem, most, format, options));
    let placed = found.posts().iter().copied().filter(|post| !pen.given.contains(post));
    let mut text = opening.to_vec();
    pen.push(&Vec::from_iter(placed), &mut text);
    out.write_all(&[&text, closing].concat())?;
    Ok(out.flush().map(|()| true)?)
}

fn require_room(problem: &Problem, format: Format) -> Result<(), WriteError> {
    let lacks_columns = format == Format::Columns && problem.kind_in_each_row().is_none();
    if lacks_columns { Err(WriteError::NoColumns) } else { Ok(()) }
}

/// What all solutions of a problem share in one format.
struct Pen {
    given: Vec<Post>,
    width: usize,
    style: Style,
}

enum Style {
    /// Letters are written over an empty board, whose rows start at `first` and lie `pitch` apart.
    Drawn { blank: Vec<u8>, first: usize, pitch: usize },
    /// By square and kind, the words for a piece.
    Listed { words: Vec<String>, opening: String, separator: u8, closing: String },
}

impl Pen {
    fn new(problem: &Problem, most: Option<usize>, format: Format, options: &Options) -> Self {
        let (height, width, base) =
            (problem.height(), problem.width(), options.base.first() as usize);
        let listed =
            |word: &dyn Fn(Kind, Square) -> String, opening: &str, separator, closing: &str| {
                let squares =
                    (0..height * width).map(|index| Square::new(index / width, index % width));
                let words = squares
                    .flat_map(|square| Kind::ALL.iter().map(move |&kind| word(kind, square)));
                Style::Listed {
                    words: words.collect(),
                    opening: opening.into(),
                    separator,
                    closing: closing.into(),
                }
            };
        let column = &|_, square: Square| (square.column + base).to_string();
        let (sides, row) = (format!(r#""height":{height},"width":{width}"#), ".".repeat(width));
        let style = match format {
            Format::Grid => Style::Drawn {
                blank: (row + "\n").repeat(height).into(),
                first: 0,
                pitch: width + 1,
            },
            Format::Leetcode => {
                let blank = serde_json::json!(vec![row; height]).to_string().into();
                Style::Drawn { blank, first: 2, pitch: width + 3 }
            }
            Format::Columns => listed(column, "", b' ', "\n"),
            Format::Json if problem.has_one_queen_a_row() => {
                let size = if height == width { format!(r#""n":{height}"#) } else { sides };
                listed(column, &format!(r#"{{{size},"columns":["#), b',', "]}\n")
            }
            Format::Json => {
                let piece = |kind, s: Square| {
                    format!(r#"{{"piece":"{kind}","square":[{},{}]}}"#, s.row, s.column)
                };
                let placed = most.map(|most| format!(r#","placed":{most}"#)).unwrap_or_default();
                listed(&piece, &format!(r#"{{{sides},"pieces":["#), b',', &format!("]{placed}}}\n"))
            }
        };
        let given = problem.given().map(|(kind, square)| Post::new(kind, square)).collect();
        Self { given, width, style }
    }

    /// Writes the solution that has these pieces, which are in order, beside the given ones.
    fn push(&self, placed: &[Post], text: &mut Vec<u8>) {
        match &self.style {
            Style::Drawn { blank, first, pitch } => {
                let start = text.len() + first;
                text.extend_from_slice(blank);
                for post in self.given.iter().chain(placed) {
                    let Square { row, column } = post.square();
                    text[start + row * pitch + column] = post.kind.letter() as u8;
                }
            }
            Style::Listed { words, opening, separator, closing } => {
                let mut posts = Cow::from(placed);
                if !self.given.is_empty() {
                    posts.to_mut().extend(&self.given);
                    posts.to_mut().sort_unstable();
                }
                text.extend_from_slice(opening.as_bytes());
                for (index, post) in posts.iter().enumerate() {
                    let square = post.square().row * self.width + post.square().column;
                    text.extend((index > 0).then_some(separator));
                    text.extend_from_slice(
                        words[square * Kind::ALL.len() + post.kind as usize].as_bytes(),
                    );
                }
                text.extend_from_slice(closing.as_bytes());
            }
        }
    }
}
