//! Finds the lists of numbers among the labels and remarks that programs print.
//!
//! A list ends with its bracket or, outside brackets, with its line. What stands before `:`, `=`
//! or a bracket is a label. Prose is left alone, but a list with a stray word is an error, since
//! dropping it could turn a wrong answer into a right one.

use std::mem;
use std::ops::Range;

use super::lists::{List, ListShape, Lists, require_checkable};
use super::rest::{READ, unread};
use super::role::LabelRole;
use super::tokens::{SURE_LENGTH, Token, Tokens, counts_up, is_grouped, sequence};
use crate::base::words::excerpt;
use crate::formats::text::{MAX_DEPTH, is_among};
use crate::model::{ReadError, ReadErrorKind};

/// What programs print in a list where they have no number.
const BLANKS: [&str; 8] = ["none", "null", "nil", "nan", "undefined", "true", "false", "..."];

pub(super) fn find_lists(text: &str) -> Result<Lists, ReadError> {
    let mut scanner = Scanner {
        text,
        tokens: Tokens::new(text),
        line: 1,
        found: Lists::default(),
        run: OpenList::default(),
        brackets: Vec::new(),
        line_group: 0,
        title: None,
    };
    while let Some(token) = scanner.tokens.next() {
        scanner.take(token)?;
    }
    if let Some(bracket) = scanner.brackets.last() {
        return Err(ReadErrorKind::Unclosed.on_line(bracket.line));
    }
    scanner.end_list()?;
    Ok(scanner.found)
}

struct Scanner<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    line: usize,
    found: Lists,
    run: OpenList<'a>,
    brackets: Vec<Bracket>,
    /// Groups are named by where in the text their line or bracket starts.
    line_group: usize,
    /// A title such as `Solution 12:` at the start of this line, which is read with its list.
    title: Option<Range<usize>>,
}

#[derive(Clone, Copy)]
struct Bracket {
    line: usize,
    group: usize,
    role: LabelRole,
    shape: ListShape,
}

/// What has come since the last list or label ended.
#[derive(Default)]
struct OpenList<'a> {
    length: usize,
    /// From its first number to its last, and the line of the first.
    span: Range<usize>,
    line: usize,
    words: usize,
    /// The words that may be a mistyped or a missing number.
    slips: usize,
    /// The last word, and its line.
    word: Option<(&'a str, usize)>,
    /// The role of its own words, and that of the label before it.
    role: LabelRole,
    label: Option<LabelRole>,
    semicolons: usize,
    arrows: usize,
    has_cell: bool,
}

impl<'a> Scanner<'a> {
    #[inline]
    fn take(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        let is_inside = !self.brackets.is_empty();
        match token {
            Token::Number(number) => {
                self.push(number)?;
                while let Some(number) = self.tokens.next_in_list() {
                    self.push(number)?;
                }
            }
            Token::Mark(',') => {}
            Token::Mark('\n') => {
                if !is_inside {
                    self.end_list()?;
                    self.line_group = self.tokens.span.end;
                }
                self.line += 1;
            }
            Token::Word(word) => match self.wrapped_number() {
                Some(number) => self.push(number)?,
                None if self.introduces_a_list(word) => self.end_label()?,
                None => self.add_word(word),
            },
            Token::Mark(':' | '=') => self.end_label()?,
            Token::Arrow if self.run.arrows == 0 && !self.has_another_arrow() => {
                self.end_label()?
            }
            Token::Arrow => self.run.arrows += 1,
            Token::Mark('.' | ')') if !is_inside && self.is_numbering() => self.end_label()?,
            Token::Mark('.') if is_inside && self.tokens.rest().starts_with("..") => {
                self.add_word("...");
            }
            Token::Mark('[' | '(' | '{') => self.open()?,
            Token::Mark(']' | ')' | '}') => {
                if self.run.length == 2 && self.is_set_to_false() {
                    self.drop_run();
                }
                self.end_list()?;
                self.brackets.pop();
            }
            // Between single numbers, as in `1;3;0;2`, it is a comma.
            Token::Mark(';') if self.run.length > self.run.semicolons + 1 => self.end_list()?,
            Token::Mark(';') => self.run.semicolons += 1,
            Token::Mark('\x1e') => self.end_list()?,
            Token::Mark('#') if self.tokens.rest().starts_with([' ', '\t']) => self.comment()?,
            Token::Mark('/') if self.tokens.rest().starts_with('/') => self.comment()?,
            Token::Mark(READ | '#' | '*' | '@') => self.run.has_cell = true,
            Token::Mark(_) => {}
        }
        Ok(())
    }

    #[inline]
    fn push(&mut self, number: i32) -> Result<(), ReadError> {
        if self.run.length == 0 {
            (self.run.span.start, self.run.line) = (self.tokens.span.start, self.line);
        }
        self.run.span.end = self.tokens.span.end;
        self.run.length += 1;
        self.found.numbers.push(number);
        require_checkable(self.run.length, self.run.line)
    }

    fn add_word(&mut self, word: &'a str) {
        self.run.words += 1;
        self.run.slips += usize::from(word.len() == 1 || is_among(word, &BLANKS));
        self.run.word = Some((word, self.line));
        self.run.role = self.run.role.max(LabelRole::of_word(word));
    }

    /// Takes the `(3)` of `np.int64(3)` or `Some(3)` in a list.
    fn wrapped_number(&mut self) -> Option<i32> {
        if self.brackets.is_empty() || !self.tokens.rest().starts_with('(') {
            return None;
        }
        let mut ahead = self.tokens.clone();
        let (Token::Number(number), Token::Mark(')')) = (ahead.nth(1)?, ahead.next()?) else {
            return None;
        };
        ahead.span.start = self.tokens.span.start;
        self.tokens = ahead;
        Some(number)
    }

    fn introduces_a_list(&self, word: &str) -> bool {
        let mut ahead = self.tokens.clone().filter(|&token| token != Token::Mark(','));
        matches!(word, "is" | "are" | "was")
            && (0..SURE_LENGTH).all(|_| matches!(ahead.next(), Some(Token::Number(_))))
    }

    /// True at the bracket of `x[0,1] = 0`, a solver's variable for a free square.
    fn is_set_to_false(&self) -> bool {
        let mut ahead = self.tokens.clone();
        matches!(ahead.next(), Some(Token::Mark('=' | ':')))
            && matches!(ahead.next(), Some(Token::Number(0) | Token::Word("False" | "false")))
    }

    fn has_another_arrow(&self) -> bool {
        let mut ahead = self.tokens.clone();
        ahead.find(|token| matches!(token, Token::Arrow | Token::Mark('\n'))) == Some(Token::Arrow)
    }

    /// True after the `1.` of `1. 1 3 0 2`, and false after that of the floats `1. 3. 0. 2.`.
    fn is_numbering(&self) -> bool {
        let next = self.tokens.rest().trim_start_matches(' ');
        let after_next = next.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        self.run.length == 1 && !(after_next.len() < next.len() && after_next.starts_with(". "))
    }

    /// A comment may label the columns, but a placement in one is still a placement.
    fn comment(&mut self) -> Result<(), ReadError> {
        let comment = self.tokens.rest_of_line();
        self.run.has_cell |= comment.trim().is_empty();
        self.tokens.span.end += comment.len();
        match sequence(comment) {
            Some(numbers)
                if !(self.found.lists.is_empty() && counts_up(numbers.iter().copied())) =>
            {
                Err(unread(comment, self.line, "a placement"))
            }
            _ => Ok(()),
        }
    }

    fn open(&mut self) -> Result<(), ReadError> {
        if self.brackets.len() == MAX_DEPTH {
            return Err(ReadErrorKind::TooDeep(MAX_DEPTH).on_line(self.line));
        }
        let start = self.tokens.span.start;
        let is_call = self.text[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
        self.end_label()?;
        let (role, shape) =
            (self.role(), if is_call { ListShape::Call } else { ListShape::Bracketed });
        self.brackets.push(Bracket { line: self.line, group: start + 1, role, shape });
        self.run.label = None;
        Ok(())
    }

    /// The role of a list that ends now.
    fn role(&self) -> LabelRole {
        let around = self.brackets.last().map(|bracket| bracket.role);
        self.run.label.max(around).unwrap_or_default()
    }

    fn drop_run(&mut self) {
        self.found.numbers.truncate(self.found.numbers.len() - mem::take(&mut self.run).length);
    }

    fn starts_its_line(&self, word: &str) -> bool {
        word.as_ptr() == self.text[self.line_group..].as_ptr()
    }

    fn end_label(&mut self) -> Result<(), ReadError> {
        let label = if self.run.words > 0 { Some(self.run.role) } else { self.run.label };
        if let OpenList { words: 1, length: 0 | 1, role: LabelRole::Answer, label: None, .. } =
            self.run
            && self.run.word.is_some_and(|(word, _)| self.starts_its_line(word))
        {
            self.title = Some(self.line_group..self.tokens.span.end);
        }
        if self.run.length >= SURE_LENGTH {
            self.end_list()?;
        }
        self.drop_run();
        self.run.label = label.or(Some(LabelRole::Unlabelled));
        Ok(())
    }

    fn end_list(&mut self) -> Result<(), ReadError> {
        self.refuse_stray_word()?;
        let OpenList { length, line, words, label, arrows, has_cell, .. } = self.run;
        let (span, bracket) = (self.run.span.clone(), self.brackets.last());
        let written = &self.text[span.clone()];
        // A single number with a name or a point is a size, a count or a time.
        let is_value = match length {
            1 => label.is_some() || has_cell || written.contains('.'),
            _ => label.is_some() && is_grouped(written),
        };
        // The arrows of a map are left to the reader of squares.
        if length == 0 || words > 0 || is_value || length == 2 * arrows {
            self.drop_run();
            return Ok(());
        }
        let bare = if length == 1 { ListShape::Upright } else { ListShape::Line };
        let (shape, role) = (bracket.map_or(bare, |bracket| bracket.shape), self.role());
        let group = self.brackets.iter().nth_back(1).map_or(self.line_group, |outer| outer.group);
        let is_nested = self.brackets.len() > 1;
        let end = self.found.numbers.len();
        self.run = OpenList::default();

        // Single numbers make one list on neighbouring lines, and in `[[1], [3], [0], [2]]`.
        if let Some(above) = self.found.lists.last_mut().filter(|_| length == 1) {
            let goes_on = above.shape == ListShape::Upright
                && match shape {
                    ListShape::Upright => above.line + above.len() == line,
                    _ => is_nested && above.group == group,
                };
            if goes_on {
                (above.numbers.end, above.span.end) = (end, span.end);
                return require_checkable(above.len(), above.line);
            }
        }
        let shape = if length == 1 && is_nested && shape != ListShape::Call {
            ListShape::Upright
        } else {
            shape
        };
        let is_next =
            |title: &Range<usize>| matches!(&self.text[title.end..span.start], "" | " " | " [");
        let span =
            self.title.take().filter(is_next).map_or(span.start, |title| title.start)..span.end;
        self.found.push(List { numbers: end - length..end, span, line, group, shape, role })
    }

    fn refuse_stray_word(&self) -> Result<(), ReadError> {
        let OpenList { length, words, slips, word: Some((word, line)), label, .. } = self.run
        else {
            return Ok(());
        };
        let is_literal = label.is_none()
            && self.brackets.last().is_some_and(|bracket| bracket.shape == ListShape::Bracketed);
        let is_list = match length {
            0 => is_literal && word != "..." && is_among(word, &BLANKS) && slips == words,
            1 | 2 => slips == words && length + slips > SURE_LENGTH && (is_literal || length == 2),
            _ if is_grouped(&self.text[self.run.span.clone()]) => false,
            _ => length > words || sequence(&self.text[self.run.span.clone()]).is_some(),
        };
        if !is_list {
            return Ok(());
        }
        let found = format!("`{}`", excerpt(word));
        Err(ReadErrorKind::Unexpected { expected: "a column", found }.on_line(line))
    }
}
