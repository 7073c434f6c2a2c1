//! `squares`: queens by the names of their squares, in maps from row to column, or in words.
//!
//! ```text
//! b4 d3 a2 c1        {0: 1, 1: 3, 2: 0, 3: 2}        [1/2, 2/4, 3/1, 4/3]        row 0, column 1
//! ```
//!
//! A placement is a line of three or more, or a run of lines with fewer each. Rank 1 is the bottom
//! row, as in chess.

use super::found::Found;
use crate::formats::captions::{axis, chess_square};
use crate::formats::text::Lexeme::{self, Mark, Number, Word};
use crate::formats::text::{Pair, Remark, Source, is_among, lexemes, span_of};
use crate::model::{AnswerFormat, ReadError};

/// The words that may stand in a line with one square.
const FILLERS: &str = "queen q at in on is to the of and place placed position square";

struct Line<'a> {
    remark: Remark<'a>,
    pairs: Vec<[i64; 2]>,
    /// Whether they are ranks and files.
    is_chess: bool,
}

pub fn read(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    // The title of each of a million lists has one number, apart from its words.
    let may_have = |it: &Remark| {
        it.text.trim_end_matches([':', ' ']).contains(char::is_numeric)
            && !(it.text.len() < 20 && it.text.starts_with("Solution "))
    };
    let lines = source.remarks().filter(may_have).filter_map(|remark| {
        let words = lexemes(remark.text);
        let (pairs, is_chess) =
            named(&words).map(|it| (it, true)).or_else(|| Some((numbered(&words)?, false)))?;
        Some(Line { remark, pairs, is_chess })
    });
    // One loop prints the queens of a placement, so its lines differ only in their squares.
    let letters =
        |line: &Line| line.remark.text.replace(|it: char| line.is_chess || !it.is_alphabetic(), "");
    let goes_on = |a: &Line, b: &Line| {
        let is_next = a.pairs.len().max(b.pairs.len()) < 3 && a.remark.line + 1 == b.remark.line;
        is_next && a.is_chess == b.is_chess && letters(a) == letters(b)
    };
    let (lines, mut groups) = (Vec::from_iter(lines), [Vec::new(), Vec::new()]);
    for block in lines.chunk_by(goes_on) {
        let (line, is_chess) = (block[0].remark.line, block[0].is_chess);
        let pairs = || block.iter().flat_map(|line| &line.pairs);
        let size = found.reader.problem.filter(|it| it.stars() > 1).map(|it| it.size() as i64);
        let top = size.or(pairs().flatten().copied().max()).unwrap_or(0);
        let pair = |&[row, column]: &[i64; 2]| Pair {
            numbers: [if is_chess { top + 1 - row } else { row }, column],
            line,
        };
        if pairs().count() > 2 {
            groups[usize::from(is_chess)].push(pairs().map(pair).collect());
            block.iter().for_each(|line| source.take(span_of(line.remark.text, source.text)));
        }
    }
    found.push_pairs(AnswerFormat::Squares, &groups[0], None)?;
    found.push_pairs(AnswerFormat::Squares, &groups[1], Some(1))
}

fn is_filler(word: &Lexeme) -> bool {
    !matches!(word, Word(it) if !is_among(it.trim_end_matches(char::is_numeric), FILLERS))
}

/// Whether the words before a placement state no size or condition, which would be lost with them.
fn is_label(words: &[Lexeme]) -> bool {
    !words.iter().any(|it| matches!(it, Word(it) if is_among(it, "n size blocked given givens")))
}

/// The ranks and files at the end of a line.
fn named(words: &[Lexeme]) -> Option<Vec<[i64; 2]>> {
    let square = |word: &Lexeme| if let Word(name) = word { chess_square(name) } else { None };
    let is_other = |it: &Lexeme| {
        square(it).is_none() && !matches!(it, Mark(',' | ';' | '-' | '.' | ']' | ')') | Word("and"))
    };
    let (label, rest) = words.split_at(words.iter().rposition(is_other).map_or(0, |it| it + 1));
    let squares = Vec::from_iter(rest.iter().filter_map(square));
    let is_own = match squares[..] {
        [_] => label.iter().all(is_filler),
        // `q1 q2 q3 q4` is a header.
        [[_, file], _, _, ..] => {
            is_label(label)
                && (file as usize <= squares.len() || squares.iter().any(|it| it[1] != file))
        }
        _ => false,
    };
    is_own.then_some(squares)
}

/// The numbers of a line two by two, if words name their axes or a mark ties each two.
fn numbered(words: &[Lexeme]) -> Option<Vec<[i64; 2]>> {
    let is_other =
        |word: &Lexeme| !is_filler(word) && !matches!(word, Word(it) if axis(it).is_some());
    let (label, words) = words.split_at(words.iter().rposition(is_other).map_or(0, |it| it + 1));
    // Each number, with its axis and with whether something ties it to the one before.
    let (mut numbers, mut own_axis, mut is_tied) = (Vec::new(), None, false);
    for (at, &word) in words.iter().enumerate() {
        // `Q1 = 2` names its row.
        let row = match words[at..] {
            [Word(name), Mark(':' | '='), Number(_), ..] => name.strip_prefix(['Q', 'q']),
            _ => None,
        };
        match row.and_then(|row| row.parse().ok()).map_or(word, Number) {
            Number(number) => numbers.push((number, own_axis.take(), std::mem::take(&mut is_tied))),
            Word(name) => (own_axis, is_tied) = (axis(name).or(own_axis), true),
            _ => is_tied |= matches!(word, Mark(':' | '=' | '>' | '/' | '-')),
        }
    }
    // An odd number at the start is a serial number.
    let (odd, twos) = numbers.as_rchunks::<2>();
    let has_axes = twos.iter().all(|[a, b]| a.1.zip(b.1).is_some_and(|it| it.0 != it.1));
    let is_own = match twos.len() {
        0 => false,
        1 | 2 => label.is_empty() && (has_axes || odd.is_empty()),
        _ => is_label(label),
    };
    let pair = |[a, b]: &[(i64, Option<usize>, bool); 2]| {
        b.2.then_some(if b.1 == Some(0) { [b.0, a.0] } else { [a.0, b.0] })
    };
    twos.iter().map(pair).collect::<Option<_>>().filter(|_| is_own)
}
