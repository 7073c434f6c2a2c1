//! Answers that are lists of numbers, among the labels and remarks that programs print.
//!
//! A list ends with its bracket or, outside brackets, with its line. What stands before `:`, `=`
//! or a bracket is a label. A line of prose is passed over, but a list with a stray word is an
//! error, since dropping it could turn a wrong answer into a right one.

use std::mem;
use std::ops::Range;

use super::cursor::Cursor;
use super::cursor::Lexeme::{End, Mark, Number, Word};
use super::{ReadError, ReadErrorKind};
use crate::formats::text::TextErrorKind;
use crate::queens::Answer;

const COMMENTS: &[(&str, &str)] = &[("# ", "\n"), ("//", "\n")];
/// With fewer numbers than this, a run may be a title, as in `Solution 1/2`.
const SURE_LENGTH: usize = 3;

pub(super) fn read(text: &str) -> Result<Answer, ReadError> {
    let mut reader = Reader::default();
    reader.scan(Cursor::new(text, COMMENTS))?;
    Ok(reader.into_answer())
}

#[derive(Default)]
struct Reader<'a> {
    numbers: Vec<i32>,
    lists: Vec<List>,
    run: Run<'a>,
    /// The line of each open bracket.
    brackets: Vec<usize>,
    /// The `n` of the JSON object that is open.
    declared: Option<i32>,
}

struct List {
    numbers: Range<usize>,
    line: usize,
    is_bracketed: bool,
}

/// What has come since the last list or label ended.
#[derive(Default)]
struct Run<'a> {
    start: usize,
    line: usize,
    words: usize,
    commas: usize,
    semicolons: usize,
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
            }
            let is_numbering = self.brackets.is_empty() && self.length() == 1;
            match lexeme {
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
                    self.brackets.push(cursor.line);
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
                        Some(line) => {
                            Err(ReadErrorKind::Text(TextErrorKind::Unclosed).on_line(line))
                        }
                        None => self.end_list(),
                    };
                }
            }
        }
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
        let Run { start, line, words, commas, word, label, .. } = self.restart();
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
        // A single number with a name is a size, a count or a time.
        if length == 0 || words > 0 || (length == 1 && label.is_some()) {
            self.numbers.truncate(start);
            self.restart();
        } else {
            self.lists.push(List { numbers: start..start + length, line, is_bracketed });
        }
        Ok(())
    }

    fn into_answer(mut self) -> Answer {
        let mut answer = Answer::new();
        let is_lone = |list: &List| list.numbers.len() == 1 && !list.is_bracketed;
        if let Some(first) = self.lists.first().filter(|_| self.lists.iter().all(is_lone)) {
            answer.push_list(&self.numbers, first.line);
            return answer;
        }

        // Many programs print the size or the number of solutions on a line of its own.
        let placements = self.lists.iter().filter(|list| !is_lone(list));
        let size = placements.clone().next().map_or(0, |list| list.numbers.len());
        let remarks = [size, placements.count()].map(|number| number as i32);
        self.lists
            .retain(|list| !is_lone(list) || !remarks.contains(&self.numbers[list.numbers.start]));

        let numbers = |list: &List| &self.numbers[list.numbers.clone()];
        let is_binary_row = |list: &List| {
            list.numbers.len() == size && numbers(list).iter().all(|number| matches!(number, 0 | 1))
        };
        if size > 1 && self.lists.len().is_multiple_of(size) && self.lists.iter().all(is_binary_row)
        {
            for rows in self.lists.chunks(size) {
                let queens = |row| (0..size).filter(move |&column| numbers(row)[column] == 1);
                answer.push_board(rows.iter().map(queens), rows[0].line);
            }
        } else {
            self.lists.iter().for_each(|list| answer.push_list(numbers(list), list.line));
        }
        answer
    }
}
