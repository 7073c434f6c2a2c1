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

use crate::formats::text::{LineCounter, first_byte_but};
use crate::model::{Answer, AnswerFormat, Base, Problem, ReadError, ReadErrorKind};
use format::{Context, Found, Taken};
use rest::{READ, SKIPPED};

pub(crate) use dimacs::read_models;

/// How far into a text a size is sought before the placements are read.
const TOP_BYTES: usize = 4096;

type Reader = fn(&str, &Context) -> Result<Option<Taken>, ReadError>;

/// When a reader has its turn.
#[derive(Clone, Copy, PartialEq)]
enum ReaderTurn {
    /// It takes the whole text or nothing.
    Whole,
    /// It takes its part.
    Part,
    /// It takes its part, which is never numbers alone.
    Words,
    /// It runs only if no other has found anything.
    Last,
}

/// Each reader, with the formats that it knows.
const READERS: [(Reader, ReaderTurn, &[AnswerFormat]); 12] = {
    use AnswerFormat::*;
    [
        (claims::lone_count, ReaderTurn::Whole, &[Count]),
        (stars::read, ReaderTurn::Whole, &[Json]),
        (json::read, ReaderTurn::Whole, &[Json]),
        (csv::read, ReaderTurn::Whole, &[Csv]),
        (dimacs::read, ReaderTurn::Words, &[Dimacs]),
        (asp::read, ReaderTurn::Words, &[Asp]),
        (boards::read, ReaderTurn::Words, &[Boards, SideBySide]),
        (numbers::read, ReaderTurn::Part, &[Columns, Table, Pairs, Matrix, Dimacs]),
        (squares::read, ReaderTurn::Words, &[Squares]),
        (claims::none, ReaderTurn::Last, &[NoSolution, Json]),
        (boards::read_empty, ReaderTurn::Last, &[Boards]),
        (claims::count, ReaderTurn::Last, &[Count]),
    ]
};

/// Reads a folded text. With a `format`, it passes over whatever is in another.
pub fn read_answer(
    text: &str,
    format: Option<AnswerFormat>,
    base: Option<Base>,
    problem: Option<&Problem>,
) -> Result<Answer, ReadError> {
    let sized = panel::with_size_joined(text);
    let has_words = !is_only_numbers(&sized);
    let text = if has_words { panel::own_answer(&sized)? } else { Cow::Borrowed(&*sized) };
    refuse_empty_items(&text)?;
    let stated =
        || audit::only_size(&audit::stated_sizes(&text[..text.floor_char_boundary(TOP_BYTES)]));
    let context = Context {
        format,
        base,
        problem,
        size: problem.map(Problem::size).or_else(stated),
        found_size: None,
    };

    let (found, rest) = take_turns(&text, has_words, context)?;
    let mut found = agree::agree(found)?.ok_or_else(|| nothing_found(context.format))?;
    let sizes = audit::stated_sizes(&rest);
    audit::refuse_leftovers(&rest, &found, &sizes, &context)?;
    audit::apply_sizes(&mut found.answer, &sizes, &context)?;
    // The one solution of n = 0 is written as nothing.
    if context.size == Some(0) && text.trim().is_empty() {
        found.answer.push(&[]);
    }
    let named: Vec<_> = sizes.iter().filter(|size| size.1.is_named).map(|size| size.0).collect();
    let passed_over = rest::unread_lines(&rest).filter(|line| named.binary_search(line).is_err());
    found.answer.passed_over = passed_over.collect();
    found.answer.read_as = Some(found.format);
    Ok(found.answer)
}

/// What the readers find, and what they leave.
fn take_turns<'a>(
    text: &'a str,
    has_words: bool,
    mut context: Context,
) -> Result<(Vec<Found>, Cow<'a, str>), ReadError> {
    let (mut found, mut rest) = (Vec::<Found>::new(), Cow::Borrowed(text));
    for (read, turn, formats) in READERS {
        let is_wanted = context.format.is_none_or(|named| formats.contains(&named));
        if !found.is_empty() && (turn == ReaderTurn::Last || context.format.is_some()) {
            break;
        }
        if turn == ReaderTurn::Words && !has_words {
            continue;
        }
        if is_wanted {
            let Some(taken) = read(&rest, &context)? else { continue };
            found.extend(taken.found.into_iter().filter(|found| {
                turn == ReaderTurn::Last || context.format.is_none_or(|f| f == found.format)
            }));
            rest = taken.rest.into();
            context.found_size =
                found.first().and_then(|found| found.answer.get(0)).map(|a| a.size());
            if turn == ReaderTurn::Whole {
                break;
            }
        } else if formats.contains(&AnswerFormat::Boards) && turn == ReaderTurn::Words {
            // The labels of a board must not pass for a list.
            if let Ok(Some(taken)) = read(&rest, &context) {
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
