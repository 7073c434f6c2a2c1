//! Finds the lists of numbers among the labels and remarks that programs print.
//!
//! A list ends with its bracket or, outside brackets, with its line. What stands before `:`, `=`
//! or a bracket is a label. A line of prose is passed over, but a list with a stray word is an
//! error, since dropping it could turn a wrong answer into a right one.

use std::mem;
use std::ops::Range;

use super::cursor::Cursor;
use super::cursor::Lexeme::{self, End, Mark, Number, Word};
use super::{ReadError, ReadErrorKind};
use crate::formats::text::TextErrorKind;

const COMMENTS: &[(&str, &str)] = &[("# ", "\n"), ("//", "\n")];
/// With fewer numbers than this, a run may be a title, as in `Solution 1/2`.
const SURE_LENGTH: usize = 3;

/// The numbers of all the lists in a text, and the lists.
pub(super) fn find(text: &str) -> Result<(Vec<i32>, Vec<List>), ReadError> {
    let mut reader = Reader::default();
    reader.scan(Cursor::new(text, COMMENTS))?;
    Ok((reader.numbers, reader.lists))
}

/// The number in `3.0`, as arrays of floats print it.
fn as_whole(lexeme: Lexeme<'_>) -> Option<i64> {
    let Word(word) = lexeme else { return None };
    word.trim_end_matches('0').strip_suffix('.')?.parse().ok()
}

#[derive(Default)]
struct Reader<'a> {
    numbers: Vec<i32>,
    lists: Vec<List>,
    run: Run<'a>,
    /// The line of each open bracket, and the group of the lists inside it.
    brackets: Vec<(usize, usize)>,
    groups: usize,
    line_group: usize,
    /// The `n` of the JSON object that is open.
    declared: Option<i32>,
}

pub(super) struct List {
    pub numbers: Range<usize>,
    pub line: usize,
    /// Whether each of its numbers stands alone on a line.
    pub is_upright: bool,
    /// Lists have the same group if they share the bracket around them or, without one, a line.
    pub group: usize,
}

/// What has come since the last list or label ended.
#[derive(Default)]
struct Run<'a> {
    start: usize,
    line: usize,
    words: usize,
    commas: usize,
    semicolons: usize,
    has_point: bool,
    /// The last word, and its line.
    word: Option<(&'a str, usize)>,
    label: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn scan(&mut self, mut cursor: Cursor<'a>) -> Result<(), ReadError> {
        loop {
            let line_before = cursor.line;
            let lexeme = cursor.next();
            if cursor.line != line_before && self.brackets.is_empty() {
                self.end_list()?;
                self.line_group = self.new_group();
            }
            let is_numbering = self.brackets.is_empty() && self.length() == 1;
            let whole = as_whole(lexeme);
            self.run.has_point |= whole.is_some();
            match whole.map_or(lexeme, Number) {
                Number(number) => {
                    if self.length() == 0 {
                        self.run.line = cursor.line;
                    }
                    let too_large = |_| cursor.unexpected(lexeme, "a column");
                    self.numbers.push(number.try_into().map_err(too_large)?);
                }
                Word(word) => {
                    self.run.words += 1;
                    self.run.word = Some((word, cursor.line));
                }
                Mark(':' | '=') => self.end_label(true)?,
                Mark('.' | ')') if is_numbering => self.end_label(true)?,
                Mark('[' | '(' | '{') => {
                    self.end_label(false)?;
                    let group = self.new_group();
                    self.brackets.push((cursor.line, group));
                }
                Mark(']' | ')' | '}') => {
                    self.end_list()?;
                    self.brackets.pop();
                }
                // Between single numbers, as in `1;3;0;2`, it is a comma.
                Mark(';') if self.length() > self.run.semicolons + 1 => self.end_list()?,
                Mark(';') => self.run.semicolons += 1,
                Mark(',') => self.run.commas += 1,
                Mark('\x1e') => self.end_list()?,
                Mark(_) => {}
                End => {
                    return match self.brackets.pop() {
                        Some((line, _)) => {
                            Err(ReadErrorKind::Text(TextErrorKind::Unclosed).on_line(line))
                        }
                        None => self.end_list(),
                    };
                }
            }
        }
    }

    fn new_group(&mut self) -> usize {
        self.groups += 1;
        self.groups
    }

    fn length(&self) -> usize {
        self.numbers.len() - self.run.start
    }

    /// Starts a new run after the numbers that are kept.
    fn restart(&mut self) -> Run<'a> {
        mem::replace(&mut self.run, Run { start: self.numbers.len(), ..Run::default() })
    }

    fn end_label(&mut self, names_a_value: bool) -> Result<(), ReadError> {
        let name = self.run.word.map_or("", |(word, _)| word);
        if self.length() >= SURE_LENGTH {
            self.end_list()?;
        } else {
            if self.run.label == Some("n") && name == "columns" {
                self.declared = self.numbers.get(self.run.start).copied();
            }
            self.numbers.truncate(self.run.start);
            self.restart();
        }
        self.run.label = names_a_value.then_some(name);
        Ok(())
    }

    fn end_list(&mut self) -> Result<(), ReadError> {
        let (length, is_bracketed) = (self.length(), !self.brackets.is_empty());
        let Run { start, line, words, commas, word, label, has_point, .. } = self.restart();
        let is_literal = is_bracketed && label.is_none() && commas + 1 >= SURE_LENGTH.max(words);
        if let Some((word, line)) = word
            && (is_literal || length >= SURE_LENGTH.max(words))
        {
            let found = Word(word).describe();
            return Err(ReadErrorKind::Unexpected { expected: "a column", found }.on_line(line));
        }
        if let Some(size) = self.declared.take().filter(|&size| size as usize != length) {
            let message = format!("`n` is {size}, but `columns` lists {length}");
            return Err(ReadErrorKind::Inconsistent(message).on_line(line.max(1)));
        }
        let is_upright = length == 1 && !is_bracketed;
        // A single number with a name or a point is a size, a count or a time.
        if length == 0 || words > 0 || (length == 1 && (label.is_some() || has_point)) {
            self.numbers.truncate(start);
            self.restart();
        } else if let Some(above) = self.lists.last_mut().filter(|l| l.is_upright && is_upright) {
            above.numbers.end += 1;
        } else {
            let group = self.brackets.iter().nth_back(1).map_or(self.line_group, |outer| outer.1);
            self.lists.push(List { numbers: start..start + length, line, is_upright, group });
        }
        Ok(())
    }
}
