//! Finds the lists of numbers in a text, before it is known what they mean. A list is a phrase of
//! nothing but numbers, or single numbers on neighbouring lines. Any other phrase is left alone.

use std::ops::Range;

use super::found::Found;
use crate::formats::names::Name;
use crate::formats::text::{
    Gap, Lexeme, Phrase, Phrases, Source, is_digits, items, lexemes, span_of, words,
};
use crate::model::{AnswerFormat, Error, MAX_PLACEMENT_SIZE, ReadError, ReadErrorKind};

#[derive(Default)]
pub struct Lists {
    pub numbers: Vec<i32>,
    pub all: Vec<List>,
}

#[derive(Clone, Default)]
pub struct List {
    /// Its part of [`Lists::numbers`], and of the text. That is empty if it is taken already.
    pub numbers: Range<usize>,
    pub span: Range<usize>,
    pub line: usize,
    /// What parts it from the list before it.
    pub gap: Gap,
    /// How many brackets are open around it.
    pub depth: u8,
}

impl Lists {
    #[inline]
    pub fn of(&self, list: &List) -> &[i32] {
        &self.numbers[list.numbers.clone()]
    }

    /// Adds the list in a value of JSON or CSV, unless that has anything but numbers.
    pub fn push(&mut self, text: &str, line: usize, gap: Gap) -> bool {
        let list =
            self.parse(text).map(|numbers| List { numbers, line, gap, depth: 2, span: 0..0 });
        list.map(|list| self.all.push(list)).is_some()
    }

    #[inline]
    fn parse(&mut self, text: &str) -> Option<Range<usize>> {
        let start = self.numbers.len();
        for parse in [Self::parse_plain, Self::parse_any] {
            if parse(self, text).is_some() {
                return Some(start..self.numbers.len());
            }
            self.numbers.truncate(start);
        }
        None
    }

    /// Nearly every list of a long answer goes this way.
    #[inline]
    fn parse_plain(&mut self, text: &str) -> Option<()> {
        let (mut value, mut digits) = (0, 0);
        for byte in text.bytes() {
            match byte {
                b'0'..=b'9' if digits < 9 => {
                    (value, digits) = (value * 10 + i32::from(byte - b'0'), digits + 1)
                }
                b' ' | b',' if digits > 0 => self.numbers.push(std::mem::take(&mut value)),
                b' ' => {}
                _ => return None,
            }
            digits *= u32::from(byte >= b'0');
        }
        self.numbers.extend((digits > 0).then_some(value));
        Some(())
    }

    /// A number may be `3.0`, `-1` or `np.int64(3)`. A chain such as `2-4-1-3` or `2 -> 4 -> 1` has
    /// more links than a date has.
    fn parse_any(&mut self, text: &str) -> Option<()> {
        let text = text.strip_suffix('.').unwrap_or(text);
        let mut push = |word: &str| {
            let wrapped = word.strip_suffix(')').and_then(|word| word.split_once('('));
            let value: f64 = wrapped.map_or(word, |it| it.1).trim().parse().ok()?;
            (value.fract() == 0.0 && value.abs() < 2e9).then(|| self.numbers.push(value as i32))
        };
        let is_chain = |link: &&str| {
            text.split(link).all(|it| is_digits(it.trim())) && text.matches(link).count() > 2
        };
        match ["->", "-", "/", ":"].into_iter().find(is_chain) {
            Some(link) => text.split(link).try_for_each(push),
            None if text.trim_matches(',').contains(",,") => None,
            None => items(text).try_for_each(|item| push(item.text)),
        }
    }
}

pub fn read(source: &mut Source, found: &mut Found) -> Result<(), ReadError> {
    let (text, mut lines, lists) = (source.text, source.lines(), &mut found.lists);
    let (mut first_name, mut singles, mut was_single) = (None, Vec::<List>::new(), false);
    for part in source.parts() {
        let (mut phrases, mut gap, mut open_line) = (Phrases::new(part), Gap::None, None);
        for phrase in &mut phrases {
            let (written, name) = without_sentence(phrase);
            let span = span_of(written, text);
            let is_own = is_placement(name, first_name) && !is_other(phrase, text, &span);
            // The digits of a packed list may be too many for one number.
            let packed = || is_digits(written).then_some(0..0);
            let Some(numbers) = is_own.then(|| lists.parse(written).or_else(packed)).flatten()
            else {
                gap = Gap::EmptyLine.max(phrase.gap).max(gap);
                continue;
            };
            first_name = first_name.or((!name.is_empty()).then_some(name));
            let (line, depth) = (lines.line_at(span.start), phrase.depth as u8);
            let list = List { numbers, span, line, gap: phrase.gap.max(gap), depth };
            (gap, open_line) = (Gap::None, open_line.or(Some(line)).filter(|_| depth > 0));
            let is_single = list.numbers.len() < 2 && !written.is_empty() && depth != 1;
            let follows_single = std::mem::replace(&mut was_single, is_single);
            match singles.last_mut() {
                _ if !is_single => lists.all.push(list),
                Some(above) if list.gap <= Gap::Line && above.depth == depth && follows_single => {
                    (above.numbers.end, above.span.end) =
                        (list.numbers.end.max(above.numbers.end), list.span.end);
                }
                _ => singles.push(list),
            }
        }
        let is_last = span_of(part, text).end == text.len();
        if let Some(fault) = phrases.fault(is_last && open_line.is_some()) {
            return Err(fault.on_line(open_line.unwrap_or_else(|| lines.line_of(part))));
        }
    }
    if !singles.is_empty() {
        singles.into_iter().for_each(|list| push_singles(list, text, found));
        found.lists.all.sort_by_key(|list| list.line);
    }
    found.lists.all.iter().try_for_each(|list| {
        let limit =
            Error::unless_within("checking a placement", list.numbers.len(), MAX_PLACEMENT_SIZE);
        limit.map_err(|error| ReadErrorKind::Problem(error).on_line(list.line))
    })
}

/// `The solution is 2, 4, 1, 3` is a list with a name.
#[inline]
fn without_sentence(Phrase { text, name, .. }: Phrase<'_>) -> (&str, &str) {
    let split = || text.rsplit_once(" is ").or(text.rsplit_once(" are "));
    let parts = text.starts_with(char::is_alphabetic).then(split).flatten();
    parts.map_or((text, name), |(name, list)| (list, name))
}

/// Whether a phrase is no list: a heading, a value in a map, a solver's variable such as `x[0,1] =
/// 0`, one number such as `14,200`, or a single one with a name, unless it is like `Solution:
/// 2413`.
#[inline]
fn is_other(Phrase { text, name, depth, .. }: Phrase, whole: &str, span: &Range<usize>) -> bool {
    if depth > 0 {
        let is_in_map = !name.is_empty()
            && whole[..span.start].trim_end().ends_with(':')
            && items(text).count() == 1;
        return is_in_map
            || whole[span.end..].starts_with("] =")
            || text.is_empty() && !name.is_empty() && !is_answer(name);
    }
    let is_grouped = text.as_bytes().iter().nth_back(3) == Some(&b',') && text.len() < 64;
    let is_single = || !text.contains([' ', ',', ';', '-', '\t', '/']);
    let is_packed =
        || text.len() > 3 && is_answer(name) && !name.ends_with('s') && !name.contains("olutions");
    text.is_empty()
        || is_grouped && matches!(lexemes(text)[..], [Lexeme::Word(_)])
        || !name.is_empty() && is_single() && !is_packed()
}

fn is_answer(name: &str) -> bool {
    let stems = words(name).map(|word| word.trim_end_matches(char::is_numeric));
    let is_known = |it| matches!(Name::of(it), Name::Solution | Name::Queens | Name::Width);
    stems.clone().all(str::is_empty) || stems.filter(|it| !it.starts_with("given")).any(is_known)
}

/// Whether a list with this name is a placement. An unknown name must be that of the `first`, since
/// a list with another may be anything, such as a first guess.
#[inline]
fn is_placement<'a>(name: &'a str, first: Option<&'a str>) -> bool {
    let letters = |name: &'a str| name.bytes().filter(u8::is_ascii_alphabetic);
    if name.is_empty() || first.is_some_and(|first| letters(first).eq(letters(name))) {
        return true;
    }
    let last = words(name).rfind(|word| !is_digits(word)).unwrap_or_default();
    match Name::of(last) {
        Name::Blocked | Name::Harmless | Name::Total | Name::Size => false,
        _ => !last.to_lowercase().starts_with("given") && (first.is_none() || is_answer(name)),
    }
}

/// Single numbers on neighbouring lines: a list each with a digit a row, as in `2413`, or together
/// one upright list. One or two others are left, as a size and a total.
fn push_singles(list: List, text: &str, found: &mut Found) {
    let words = || words(&text[list.span.clone()]);
    let drawn = found.answers.first().and_then(|it| it.1.get(0)).map(|it| it.width());
    let listed = found.lists.all.first().map(|first| first.numbers.len()).filter(|&it| it > 2);
    let is_matrix =
        |word: &str| !word.contains(|it| it > '1') && (2..list.span.len()).contains(&word.len());
    let is_tame =
        |word: &&str| word.len() > 3 && word.bytes().all(|it| usize::from(it % 16) <= word.len());
    let is_square = |word: &&str| words().nth(word.len() - 1).is_some() && is_matrix(word);
    let own = || words().take(3).find(|it| is_tame(it) || is_square(it)).map(str::len);
    let width = found.board().map(|it| it[1]).or(listed).or(drawn).or_else(own);
    // One digit cannot name every column of a larger board, but may be a cell of its matrix.
    let has_columns =
        found.kind_in_rows().is_some() && found.board().is_none_or(|it| it[0] == it[1]);
    let may_be =
        |word: &str| word.len() > 1 && (has_columns && word.len() <= 10 || is_matrix(word));
    let is_count = found.names(AnswerFormat::Count);
    // On a board of one row, a column is a whole placement.
    let is_one_row = found.board().is_some_and(|it| it[0] == 1 && it[1] > 1);
    if is_one_row && found.kind_in_rows().is_some() && !is_count {
        return (list.line..).zip(words()).for_each(|(line, word)| {
            found.lists.push(word, line, Gap::List);
            found.lists.all.last_mut().into_iter().for_each(|it| it.span = span_of(word, text));
        });
    }
    let is_packed = |word: &str| Some(word.len()) == width && may_be(word) && !is_count;
    let others = words().filter(|word| !is_packed(word)).take(3).count();
    if others > 2 || others > 0 && list.depth > 0 {
        return found.lists.all.push(list);
    }
    for (line, word) in (list.line..).zip(words()).filter(|word| is_packed(word.1)) {
        let Lists { numbers, all } = &mut found.lists;
        let (start, gap) = (numbers.len(), if line == list.line { list.gap } else { Gap::Line });
        numbers.extend(word.bytes().map(|digit| i32::from(digit % 16)));
        all.push(List {
            numbers: start..numbers.len(),
            span: span_of(word, text),
            line,
            gap,
            ..list
        });
    }
}
