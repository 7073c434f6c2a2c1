//! The text around a problem. Titles, totals, timings and code are passed over, but not what could
//! change the answer: another size or number of stars, a row, a placement or a condition.

mod conditions;

use std::collections::HashSet;

use super::board::{cell, is_punctuation};
use super::refusal::{other_size, other_stars};
use crate::formats::queens::cursor::Cursor;
use crate::formats::queens::cursor::Lexeme::{self, End, Mark, Number};
use crate::formats::queens::drawn::QUEEN_SYMBOLS;
use crate::formats::queens::stated;
use crate::formats::text::{fold, numbered};
use crate::model::{Problem, ReadError, ReadErrorKind};
use conditions::{redefines_a_cell, sets_a_row, sets_a_square, size_in_words, stars};

/// Other text stands at the ends of a line of rows, so only this many bytes of each are examined.
const END_BYTES: usize = 512;

/// The judge of the text around one problem.
pub(super) struct Surroundings<'a> {
    problem: &'a Problem,
    size: i64,
    labels: HashSet<String>,
}

impl<'a> Surroundings<'a> {
    pub fn of(problem: &'a Problem) -> Self {
        let labels = (0..).map_while(|region| problem.region_label(region));
        let size = i64::try_from(problem.size()).unwrap_or(i64::MAX);
        Self { problem, size, labels: labels.map(|label| fold(label).into_owned()).collect() }
    }

    /// Examines a folded text in which the problem's rows start on the lines `rows`, in order.
    pub fn check(&self, text: &str, rows: &[usize]) -> Result<(), ReadError> {
        let (first, last) = (rows.first().unwrap_or(&0), rows.last().unwrap_or(&0));
        // A row in brackets may run on over many lines.
        let mut runs_on = false;
        for (number, line) in numbered(text) {
            let starts_row = rows.binary_search(&number).is_ok();
            let outcome = if starts_row || runs_on {
                let end = line.trim_end_matches([' ', '\t', ',']);
                let is_last = number == *last && rows.len() > 1 && rows[1] <= rows[0] + 1;
                runs_on =
                    line.trim_end().ends_with(',') && !end.ends_with([']', '}', ')']) && !is_last;
                ends(line).try_for_each(|end| self.check_beside_rows(end, &lexemes(end)))
            } else {
                self.check_line(line, number < *first)
            };
            outcome.map_err(|kind| kind.on_line(number))?;
        }
        Ok(())
    }

    /// Examines a line that holds no row of the problem.
    pub fn check_line(&self, line: &str, is_above: bool) -> Result<(), ReadErrorKind> {
        let words = lexemes(line);
        if let Some(numbers) = bare_numbers(&words) {
            return self.check_numbers(line, &numbers, is_above);
        }
        self.check_beside_rows(line, &words)?;
        if self.is_row(line) {
            Err(ReadErrorKind::unread(line, "a row"))
        } else if self.lists_numbers(&words) {
            Err(ReadErrorKind::unread(line, "a placement or a condition"))
        } else if self.describes_a_place(&words)
            || self.gives_a_number(&words)
            || sets_a_row(&words)
            || redefines_a_cell(&words)
        {
            Err(ReadErrorKind::unread(line, "a condition"))
        } else {
            Ok(())
        }
    }

    /// The tests that no row of a grid fails.
    fn check_beside_rows(&self, line: &str, words: &[Lexeme]) -> Result<(), ReadErrorKind> {
        let size = self.problem.size();
        let is_in_a_row = |stated: &stated::StatedSize| !stated.is_named && self.is_row(line);
        let mut sizes = stated::sizes(line).filter(|stated| stated.size != size);
        if let Some(stated) = sizes.find(|s| s.is_named || !self.counts_queens(s.size))
            && !is_in_a_row(&stated)
        {
            return Err(other_size(stated.size, size));
        }
        if let Some(stated) = size_in_words(words).filter(|&stated| stated != self.size) {
            return Err(other_size(stated, size));
        }
        if let Some(stars) = stars(words) {
            self.check_stars(stars)?;
        }
        if self.has_pair(words) || self.names_a_square(words) || sets_a_square(words) {
            return Err(ReadErrorKind::unread(line, "a condition"));
        }
        Ok(())
    }

    fn check_stars(&self, stated: i64) -> Result<(), ReadErrorKind> {
        let agrees = stated == self.problem.stars() as i64;
        if agrees { Ok(()) } else { Err(other_stars(stated, self.problem)) }
    }

    /// `2 queens` may be all of them, those that are given, or those that are left to place.
    fn counts_queens(&self, count: usize) -> bool {
        let size = self.problem.size() * self.problem.stars();
        let given = self.problem.queens().len();
        [size, given, size.saturating_sub(given)].contains(&count)
    }

    /// A line of nothing but numbers labels the columns, or is a total under the grid, or a
    /// header over it: `5`, `5 5`, or `5 5 1` with the number of stars.
    fn check_numbers(
        &self,
        line: &str,
        numbers: &[i64],
        is_above: bool,
    ) -> Result<(), ReadErrorKind> {
        let (size, has_regions) = (self.size, self.problem.has_regions());
        let counts = |step| numbers.windows(2).all(|pair| pair[1] - pair[0] == step);
        match *numbers {
            _ if numbers.len() == self.problem.size() && (counts(1) || counts(-1)) => Ok(()),
            // A judge's input opens with its number of cases.
            [1] => Ok(()),
            [_] if !is_above => Ok(()),
            [_, _, _, _, ..] => Err(ReadErrorKind::unread(line, "a placement or a row")),
            _ if !is_above => Err(ReadErrorKind::unread(line, "a placement or a condition")),
            [rows, ..] if rows != size => Err(other_size(rows, self.problem.size())),
            [_, columns, _] if columns != size => Err(other_size(columns, self.problem.size())),
            [_, columns] if columns == size => Ok(()),
            [_, columns] if has_regions && 2 * columns > size.max(2) => {
                Err(other_size(columns, self.problem.size()))
            }
            [_, .., stars] if has_regions => self.check_stars(stars),
            [_, .., count] if count != self.problem.queens().len() as i64 => {
                Err(ReadErrorKind::unread(line, "a size or a condition"))
            }
            _ => Ok(()),
        }
    }

    fn is_row(&self, line: &str) -> bool {
        let words = || line.split(is_punctuation).filter(|word| !word.is_empty());
        let is_drawn = |word: &str| {
            let is_marked = word.contains(QUEEN_SYMBOLS) || word.contains(['x', 'X', '#']);
            let length = word.chars().count();
            word.chars().all(|symbol| cell(symbol).is_some())
                && word.contains(['.', '_'])
                && is_marked
                && length + 1 >= self.problem.size().clamp(3, 5)
        };
        // A row that is commented out is none.
        let is_comment = line.trim_start().starts_with(['/', '%', '$']);
        !is_comment
            && (words().any(is_drawn)
                || is_drawn(&words().collect::<String>())
                || self.is_labels(words())
                || self.is_labels(words().flat_map(|word| word.split_inclusive(|_| true))))
    }

    /// Each label once is a legend, or the letters of the columns.
    fn is_labels<'w>(&self, words: impl Iterator<Item = &'w str>) -> bool {
        let words: Option<Vec<_>> = words.map(|word| self.labels.get(word)).collect();
        words.is_some_and(|words| {
            let is_legend = words.len() == self.labels.len()
                && HashSet::<_>::from_iter(&words).len() == words.len();
            words.len() > 1 && !is_legend
        })
    }
}

/// The number of stars that a line states for a board of `size`: in words, or in a header such as
/// `10 10 2`, `10 2` or `10x2`. Words that give more than a row holds may mean all the stars.
pub(super) fn stated_stars(line: &str, size: Option<usize>) -> Option<usize> {
    let words = lexemes(&line[..line.floor_char_boundary(END_BYTES)]);
    let is_size = |rows: i64| size.is_none_or(|size| rows == size as i64);
    let header = line.trim_matches(['#', ':', '.', '*', ' ']);
    let numbers = header.splitn(4, ['x', 'X', '×', ' ']).filter(|part| !part.is_empty());
    let numbers = numbers.map(|number| number.parse().ok()).collect::<Option<Vec<i64>>>();
    let stated = match bare_numbers(&words).or(numbers).as_deref() {
        Some(&[stars]) if line.trim() == format!("{stars}*") => stars,
        Some(&[rows, columns, stars]) if rows == columns && is_size(rows) => stars,
        Some(&[rows, stars]) if 2 * stars <= rows && is_size(rows) => stars,
        _ => stars(&words).filter(|&k| k == 1 || size.is_none_or(|size| k <= size as i64 / 4))?,
    };
    stated.try_into().ok()
}

/// The lexemes of a line, without quotes.
fn lexemes(line: &str) -> Vec<Lexeme<'_>> {
    let mut cursor = Cursor::new(line, &[]);
    let all = std::iter::repeat_with(|| cursor.next()).take_while(|&lexeme| lexeme != End);
    all.filter(|lexeme| !matches!(lexeme, Mark('"' | '\''))).collect()
}

fn ends(line: &str) -> impl Iterator<Item = &str> {
    let is_long = line.len() > 2 * END_BYTES;
    let head = if is_long { &line[..line.floor_char_boundary(END_BYTES)] } else { line };
    let tail = is_long.then(|| &line[line.floor_char_boundary(line.len() - END_BYTES)..]);
    [head].into_iter().chain(tail)
}

/// The numbers of a line that has nothing else but separators. A date has none.
fn bare_numbers(words: &[Lexeme]) -> Option<Vec<i64>> {
    let written = words.iter().filter(|word| !matches!(word, Mark(',' | ';' | '|')));
    let numbers = written.map(|word| if let Number(number) = *word { Some(number) } else { None });
    let numbers: Vec<i64> = numbers.collect::<Option<_>>()?;
    (!numbers.is_empty() && !matches!(numbers[..], [_, ..0, ..0])).then_some(numbers)
}
