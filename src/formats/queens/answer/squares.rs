//! `squares`: queens by the names of their squares, in maps from row to column, or in words.
//!
//! ```text
//! b4 d3 a2 c1        {0: 1, 1: 3, 2: 0, 3: 2}        [1/2, 2/4, 3/1, 4/3]        row 0, column 1
//! ```
//!
//! A placement is a line of three or more, or a run of lines with fewer each. Rank 1 is the bottom
//! row, as in chess.

use super::format::{Context, Taken};
use super::pairs::{Pair, push_pairs};
use super::rest::{READ, unread};
use super::role::LabelRole;
use super::tokens::SURE_LENGTH;
use crate::formats::text::{is_among, numbered, words};
use crate::model::{Answer, AnswerFormat, Base, ReadError};

/// The words that may stand in a statement of a square.
const FILLERS: [&str; 16] = [
    "queen", "q", "x", "y", "at", "in", "on", "is", "to", "the", "of", "and", "place", "placed",
    "position", "square",
];

/// The squares on one line.
struct Statement<'a> {
    line: usize,
    content: &'a str,
    pairs: Vec<Pair>,
    notation: Notation,
}

impl Statement<'_> {
    /// One loop prints the queens of a placement, so a line in other words may be anything.
    fn is_like(&self, other: &Self) -> bool {
        let [own, other] = [self.content, other.content];
        match self.notation {
            Notation::Map => {
                own.matches(char::is_alphabetic).eq(other.matches(char::is_alphabetic))
            }
            _ => {
                (LabelRole::of_text(own) == LabelRole::Trace)
                    == (LabelRole::of_text(other) == LabelRole::Trace)
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Notation {
    /// The pair is a rank and a file, both from 1.
    Chess,
    /// It says which number is the row.
    Words,
    Map,
}

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    let mut statements = Vec::new();
    for (line, content) in numbered(text).filter(|(_, content)| has_two_parts(content)) {
        let Some((pairs, notation)) = named(content).or_else(|| mapped(content)) else { continue };
        match LabelRole::of_text(content) {
            LabelRole::Condition => {
                return Err(unread(content, line, "a condition of the problem"));
            }
            LabelRole::Trace if context.found_size.is_some() => {}
            _ => statements.push(Statement { line, content, pairs, notation }),
        }
    }
    let goes_on = |a: &Statement, b: &Statement| {
        a.line + 1 == b.line
            && a.notation == b.notation
            && a.pairs.len().max(b.pairs.len()) < SURE_LENGTH
    };
    let (mut answer, mut taken) = (Answer::new(), Vec::new());
    for block in statements.chunk_by(goes_on) {
        let Statement { line, content, notation, .. } = block[0];
        let mut pairs: Vec<Pair> =
            block.iter().flat_map(|statement| &statement.pairs).copied().collect();
        match notation {
            Notation::Words if pairs.len() < SURE_LENGTH => {
                return Err(unread(content, line, "a square"));
            }
            _ if pairs.len() < SURE_LENGTH => continue,
            Notation::Chess => {
                let top = pairs.as_flattened().iter().copied().max().unwrap_or(0);
                let top = context.stars().map_or(top, |(size, _)| size as i32);
                pairs.iter_mut().for_each(|pair| pair[0] = top + 1 - pair[0]);
                push_pairs(
                    &mut answer,
                    &mut pairs,
                    line,
                    &Context { base: Some(Base::One), ..*context },
                )?;
            }
            _ => push_pairs(&mut answer, &mut pairs, line, context)?,
        }
        if let Some(odd) = block.iter().find(|one| !one.is_like(&block[block.len() / 2])) {
            return Err(unread(odd.content, odd.line, "a square"));
        }
        taken.extend(block.iter().map(|statement| statement.line));
    }
    if answer.is_empty() {
        return Ok(None);
    }
    // A size may stand before the squares.
    let mut rest = String::new();
    for (line, content) in numbered(text) {
        rest.extend(taken.binary_search(&line).ok().map(|_| READ));
        rest.extend([content, "\n"]);
    }
    Ok(Some(Taken::new(AnswerFormat::Squares, answer, rest)))
}

/// A quick test, since a long answer leaves a title such as `Solution 12:` on each line.
fn has_two_parts(line: &str) -> bool {
    let bytes = line.as_bytes();
    let Some(first) = bytes.iter().position(u8::is_ascii_digit) else { return false };
    bytes[..first].last().is_some_and(u8::is_ascii_alphabetic)
        || bytes[first..].iter().skip_while(|byte| byte.is_ascii_digit()).any(u8::is_ascii_digit)
}

/// The rank and the file of `b4` or `Qb4`.
pub(super) fn chess_square(word: &str) -> Option<Pair> {
    let has_piece = word.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic);
    let name = if has_piece { word.strip_prefix('Q')? } else { word };
    let (file, rank) = (name.bytes().next().filter(u8::is_ascii_alphabetic)?, &name[1..]);
    Some([rank.parse::<u8>().ok()?.into(), (file.to_ascii_lowercase() - b'a' + 1).into()])
}

fn named(line: &str) -> Option<(Vec<Pair>, Notation)> {
    let squares: Vec<_> = words(line).filter(|&word| word != "and").map(chess_square).collect();
    let runs = squares.split(Option::is_none).filter(|run| run.len() >= SURE_LENGTH);
    let pairs: Vec<Pair> = runs.flatten().flatten().copied().collect();
    if let Some(&[_, file]) = pairs.first() {
        // `q1 q2 q3 q4` is a header.
        let is_header = file as usize > pairs.len() && pairs.iter().all(|pair| pair[1] == file);
        return (!is_header).then_some((pairs, Notation::Chess));
    }
    let is_filler = |word: &str| {
        is_among(word.trim_end_matches(|c: char| c.is_ascii_digit()), &FILLERS)
            || word.parse::<u32>().is_ok()
    };
    let last = squares.last().copied()??;
    words(line).rev().skip(1).all(is_filler).then(|| (vec![last], Notation::Chess))
}

#[derive(Clone, Copy, PartialEq)]
enum Fragment {
    Number(i32),
    /// The word for a row (0) or a column (1).
    Axis(usize),
    /// A mark or a word that ties two numbers.
    Link,
    Foreign,
}

fn pieces(line: &str) -> Vec<Fragment> {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic() || !byte.is_ascii());
    let runs = line.as_bytes().chunk_by(|a, b| class(a) == class(b));
    let has = |name| words(line).any(|word| is_among(word, &[name]));
    let has_axes = has("x") && has("y");
    let piece = |run: &str, sign: i32| match class(&run.as_bytes()[0]) {
        (true, _) => {
            Some(run.parse().map_or(Fragment::Foreign, |it: i32| Fragment::Number(sign * it)))
        }
        _ if has_axes && is_among(run, &["x", "y"]) => {
            Some(Fragment::Axis(is_among(run, &["x"]).into()))
        }
        _ if is_among(run, &["row", "r", "rank"]) => Some(Fragment::Axis(0)),
        _ if is_among(run, &["column", "col", "c", "file"]) => Some(Fragment::Axis(1)),
        _ if is_among(run, &FILLERS) || run == "→" => Some(Fragment::Link),
        (_, true) => Some(Fragment::Foreign),
        _ if run.contains(READ) => Some(Fragment::Foreign),
        _ => run.contains([':', '=', '>', '/', '-']).then_some(Fragment::Link),
    };
    let (is_map, mut start) = (line.contains('{'), 0);
    runs.filter_map(|run| {
        let before = line.get(..start);
        start += run.len();
        piece(str::from_utf8(run).ok()?, if ends_in_sign(before?, is_map) { -1 } else { 1 })
    })
    .collect()
}

/// The dash of `0: -1`, `{0:-1}` or `column -1` is a sign. That of `0-1` or `0:-1` is a link.
fn ends_in_sign(text: &str, is_map: bool) -> bool {
    let Some(rest) = text.strip_suffix('-') else { return false };
    let (last, has_gap) = (rest.trim_end().chars().last(), rest.ends_with(' '));
    match last {
        Some('=' | '>') => true,
        Some(':') => has_gap || is_map,
        Some('{' | ',') => is_map,
        other => has_gap && other.is_some_and(char::is_alphabetic),
    }
}

fn mapped(line: &str) -> Option<(Vec<Pair>, Notation)> {
    let pieces = pieces(line);
    let after = |axis| -> Vec<i32> {
        let tails = pieces.split(move |&piece| piece == Fragment::Axis(axis)).skip(1);
        let number = |tail: &[Fragment]| match tail.iter().find(|&&piece| piece != Fragment::Link) {
            Some(&Fragment::Number(number)) => Some(number),
            _ => None,
        };
        tails.filter_map(number).collect()
    };
    let (rows, columns) = (after(0), after(1));
    if !rows.is_empty() && rows.len() == columns.len() {
        return Some((rows.into_iter().zip(columns).map(Pair::from).collect(), Notation::Words));
    }
    let least = if pieces.contains(&Fragment::Foreign) { SURE_LENGTH } else { 1 };
    let stretches = pieces.split(|&piece| piece == Fragment::Foreign).filter_map(linked);
    let pairs: Vec<Pair> = stretches.filter(|pairs| pairs.len() >= least).flatten().collect();
    (!pairs.is_empty()).then_some((pairs, Notation::Map))
}

/// The numbers two by two, if something ties each two. An odd one at the start numbers the map.
fn linked(pieces: &[Fragment]) -> Option<Vec<Pair>> {
    let numbers: Vec<(usize, i32)> = (pieces.iter().enumerate())
        .filter_map(|(index, piece)| match piece {
            Fragment::Number(number) => Some((index, *number)),
            _ => None,
        })
        .collect();
    let pair = |&[(start, first), (end, second)]: &[(usize, i32); 2]| {
        let is_swapped = pieces[start..end].contains(&Fragment::Axis(0))
            || pieces[..start].ends_with(&[Fragment::Axis(1)]);
        (end > start + 1).then_some(if is_swapped { [second, first] } else { [first, second] })
    };
    let (odd, twos) = numbers.as_rchunks::<2>();
    (odd.is_empty() || twos.len() >= SURE_LENGTH).then(|| twos.iter().map(pair).collect())?
}
