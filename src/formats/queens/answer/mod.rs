//! Answers: the output of anyone's program.
//!
//! The readers take turns, the strictest first. Each cuts what it read out of the text, so that the
//! next sees only the rest, and nothing is read twice or lost.
//!
//! | File | Job |
//! |---|---|
//! | `panel` | Drops a judge's expected answer |
//! | `json`, `csv`, `dimacs`, `asp` | The formats that have a standard |
//! | `stars` | JSON that states its stars |
//! | `boards`, `redraw` | Drawn boards |
//! | `tokens`, `scan`, `packed`, `sift`, `numbers` | Lists of numbers: finding them, and their meaning |
//! | `squares`, `pairs` | Queens by row and column |
//! | `claims` | A count, or "no solution" |
//! | `agree` | Compares what several readers found |
//! | `audit` | Looks through what none of them took |

mod agree;
mod asp;
mod audit;
mod boards;
mod claims;
mod csv;
mod dimacs;
mod format;
mod json;
mod lists;
mod numbers;
mod packed;
mod pairs;
mod panel;
mod redraw;
mod rest;
mod role;
mod scan;
mod sift;
mod squares;
mod stars;
mod tokens;

use std::borrow::Cow;

pub(crate) use dimacs::read_models;
pub use format::AnswerFormat;

use super::{ReadError, ReadErrorKind};
use crate::formats::NamedFormat;
use crate::formats::text::{LineCounter, first_byte_but, fold};
use crate::queens::{Answer, Base, Problem};
use format::{Found, Hints, Taken};
use rest::{READ, SKIPPED};

/// How far into a text a size is sought before the placements are read.
const TOP_BYTES: usize = 4096;

/// Reads the output of anyone's program, in any of the [formats](AnswerFormat).
///
/// ```
/// use queenside::formats::queens::read_answer;
///
/// assert_eq!(read_answer("1 3 0 2\n2 0 3 1")?.len(), 2);
/// assert_eq!(read_answer(r#"Output: [[".Q..","...Q","Q...","..Q."]]"#)?.len(), 1);
/// assert!(read_answer("[]")?.is_empty());
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
///
/// # Errors
/// As for [`AnswerReader::read`].
pub fn read_answer(text: &str) -> Result<Answer, ReadError> {
    Ok(AnswerReader::new().read(text)?.answer)
}

/// Reads answers with the help of what the caller knows, and tells how it read them.
///
/// ```
/// use queenside::formats::queens::{AnswerFormat, AnswerReader};
/// use queenside::queens::Problem;
///
/// let reading = AnswerReader::new().read("Solution:\nb4 d3 a2 c1")?;
/// assert_eq!((reading.read_as, reading.passed_over), (AnswerFormat::Squares, vec![1]));
///
/// let reading = AnswerReader::new().problem(&Problem::new(8)).read("92")?;
/// assert_eq!(reading.answer.claimed_count(), Some(92));
/// # Ok::<(), queenside::formats::queens::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct AnswerReader<'a>(Hints<'a>);

/// An answer, and how it was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AnswerReading {
    /// What the text claims.
    pub answer: Answer,
    /// The format that it is in.
    pub read_as: AnswerFormat,
    /// The lines, counted from 1, that have text but no part in the answer.
    pub passed_over: Vec<usize>,
}

type Reader = fn(&str, &Hints) -> Result<Option<Taken>, ReadError>;

/// When a reader has its turn.
#[derive(Clone, Copy, PartialEq)]
enum Turn {
    /// It takes the whole text or nothing.
    Whole,
    /// It takes its part.
    Part,
    /// The same, but its part is never numbers alone.
    Words,
    /// It runs only if no other has found anything.
    Last,
}

/// Each reader, with the formats that it knows.
const READERS: [(Reader, Turn, &[AnswerFormat]); 12] = {
    use AnswerFormat::*;
    [
        (claims::lone_count, Turn::Whole, &[Count]),
        (stars::read, Turn::Whole, &[Json]),
        (json::read, Turn::Whole, &[Json]),
        (csv::read, Turn::Whole, &[Csv]),
        (dimacs::read, Turn::Words, &[Dimacs]),
        (asp::read, Turn::Words, &[Asp]),
        (boards::read, Turn::Words, &[Boards, SideBySide]),
        (numbers::read, Turn::Part, &[Columns, Table, Pairs, Matrix, Dimacs]),
        (squares::read, Turn::Words, &[Squares]),
        (claims::none, Turn::Last, &[NoSolution, Json]),
        (boards::read_empty, Turn::Last, &[Boards]),
        (claims::count, Turn::Last, &[Count]),
    ]
};

impl<'a> AnswerReader<'a> {
    /// A reader that tells the format from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads only what is in this format, and passes over the rest.
    #[must_use]
    pub fn format(self, format: impl Into<Option<AnswerFormat>>) -> Self {
        Self(Hints { format: format.into(), ..self.0 })
    }

    /// Counts rows and columns from this number. Without it, a list counts from 1 if it holds its
    /// own length and no 0, and pairs count from 1 if they hold no 0.
    #[must_use]
    pub fn base(self, base: impl Into<Option<Base>>) -> Self {
        Self(Hints { base: base.into(), ..self.0 })
    }

    /// The problem that the answer is for. It tells a count from a list of digits, and gives the
    /// size of a SAT solver's model.
    #[must_use]
    pub fn problem(self, problem: impl Into<Option<&'a Problem>>) -> Self {
        Self(Hints { problem: problem.into(), ..self.0 })
    }

    /// Reads one answer.
    ///
    /// # Errors
    /// If a line could be a placement, a row, a condition or a size but cannot be read as one, if
    /// two formats disagree, or if the text has no placement and does not say so.
    pub fn read(&self, text: &str) -> Result<AnswerReading, ReadError> {
        let folded = fold(text);
        let sized = panel::with_size_joined(&folded);
        let has_words = !is_only_numbers(&sized);
        let text = if has_words { panel::own_answer(&sized)? } else { Cow::Borrowed(&*sized) };
        refuse_empty_items(&text)?;
        let stated =
            || audit::only_size(&audit::stated_sizes(&text[..text.floor_char_boundary(TOP_BYTES)]));
        let hints = Hints { size: self.0.problem.map(Problem::size).or_else(stated), ..self.0 };

        let (found, rest) = take_turns(&text, has_words, hints)?;
        let mut found = agree::agree(found)?.ok_or_else(|| nothing_found(hints.format))?;
        let sizes = audit::stated_sizes(&rest);
        audit::refuse_leftovers(&rest, &found, &sizes, &hints)?;
        audit::apply_sizes(&mut found.answer, &sizes, &hints)?;
        // The one solution of n = 0 is written as nothing.
        if hints.size == Some(0) && text.trim().is_empty() {
            found.answer.push(&[]);
        }
        let named: Vec<_> =
            sizes.iter().filter(|size| size.1.is_named).map(|size| size.0).collect();
        let passed_over =
            rest::unread_lines(&rest).filter(|line| named.binary_search(line).is_err());
        Ok(AnswerReading {
            answer: found.answer,
            read_as: found.format,
            passed_over: passed_over.collect(),
        })
    }
}

/// What the readers find, and what they leave.
fn take_turns<'a>(
    text: &'a str,
    has_words: bool,
    mut hints: Hints,
) -> Result<(Vec<Found>, Cow<'a, str>), ReadError> {
    let (mut found, mut rest) = (Vec::<Found>::new(), Cow::Borrowed(text));
    for (read, turn, formats) in READERS {
        let is_wanted = hints.format.is_none_or(|named| formats.contains(&named));
        if !found.is_empty() && (turn == Turn::Last || hints.format.is_some()) {
            break;
        }
        if turn == Turn::Words && !has_words {
            continue;
        }
        if is_wanted {
            let Some(taken) = read(&rest, &hints)? else { continue };
            found.extend(taken.found.into_iter().filter(|found| {
                turn == Turn::Last || hints.format.is_none_or(|f| f == found.format)
            }));
            rest = taken.rest.into();
            hints.found_size =
                found.first().and_then(|found| found.answer.get(0)).map(|a| a.size());
            if turn == Turn::Whole {
                break;
            }
        } else if formats.contains(&AnswerFormat::Boards) && turn == Turn::Words {
            // The labels of a board must not pass for a list.
            if let Ok(Some(taken)) = read(&rest, &hints) {
                rest = taken.rest.replace(READ, SKIPPED.encode_utf8(&mut [0; 4])).into();
            }
        }
    }
    Ok((found, rest))
}

/// Most long answers are, and are spared the search for each word and symbol. A wide gap may part
/// two boards of 0 and 1.
fn is_only_numbers(text: &str) -> bool {
    let is_of_a_list = |byte| matches!(byte, b'0'..=b'9' | b' ' | b'\n' | b',' | b'[' | b']');
    first_byte_but(text, is_of_a_list).is_none()
        && memchr::memmem::find(text.as_bytes(), b"  ").is_none()
}

fn nothing_found(format: Option<AnswerFormat>) -> ReadErrorKind {
    match format {
        Some(format) => ReadErrorKind::Inconsistent(format!(
            "found no answer in the format `{}`; name another format, or none",
            format.name()
        )),
        None => ReadErrorKind::NotFound(
            "placement: expected lists of columns, or boards of `.` and `Q`; \
             give those, a count such as `Total: 92`, or `No solution`",
        ),
    }
}

/// The readers would pass over the `[]` in `[[1,3,0,2],[]]`, and make a wrong answer right.
fn refuse_empty_items(text: &str) -> Result<(), ReadError> {
    let is_empty_item = |&start: &usize| {
        let Some(after) = text[start + 1..].trim_start().strip_prefix(']') else { return false };
        let before = text[..start].trim_end();
        before.ends_with(',') || (before.ends_with('[') && after.trim_start().starts_with(','))
    };
    let Some(start) = memchr::memchr_iter(b'[', text.as_bytes()).find(is_empty_item) else {
        return Ok(());
    };
    let kind = ReadErrorKind::Unexpected { expected: "a placement", found: "`[]`".to_owned() };
    Err(kind.on_line(LineCounter::new(text).line_at(start)))
}
