//! The ways in which a line may put a condition on a board. None is read, since it would take a
//! guess at where rows and columns count from. They are only recognised, to be refused.

use super::Surroundings;
use crate::formats::queens::cursor::Lexeme::{self, Mark, Number, Word};
use crate::formats::queens::problem::vocabulary::{
    BARS, is_rating, names_a_condition, starts_like,
};
use crate::formats::text::is_among;

const LINES: [&str; 5] = ["row", "col", "column", "rank", "diagonal"];
const AXES: [&str; 7] = ["row", "col", "column", "r", "c", "x", "y"];
const PLACES: [&str; 5] = ["corner", "centre", "center", "middle", "edge"];
const ORDINALS: [&str; 9] =
    ["first", "second", "third", "last", "top", "bottom", "left", "right", "main"];

impl Surroundings<'_> {
    /// `(0,1)` or `[0, 1]`, unless it is the shape of the board or a range over it.
    pub(super) fn has_pair(&self, words: &[Lexeme]) -> bool {
        let is_condition = has_word(words, names_a_condition);
        let is_a_row = self.problem.has_regions() && self.size == 2;
        !is_a_row
            && words.windows(5).any(|window| match *window {
                [Mark('(' | '[' | '{'), Number(a), Mark(','), Number(b), Mark(')' | ']' | '}')] => {
                    is_condition || (self.is_pair(a, b) && !has_word(words, |word| word == "range"))
                }
                _ => false,
            })
    }

    fn is_pair(&self, a: i64, b: i64) -> bool {
        [a, b].iter().all(|number| (-1..=self.size).contains(number)) && [a, b] != [self.size; 2]
    }

    /// `0,1`, `1 3 0 2`, or `row: 0, col: 1`.
    pub(super) fn lists_numbers(&self, words: &[Lexeme]) -> bool {
        let mut tails = (0..words.len()).map(|start| &words[start..]);
        !has_word(words, |word| ["range", "rgb", "rgba"].contains(&word))
            && tails.any(|tail| match *tail {
                [Number(a), Mark(','), Number(b), ..] | [Number(a @ 0..), Number(b @ 0..), ..] => {
                    self.is_pair(a, b)
                }
                [
                    Word(first),
                    Mark(':' | '='),
                    Number(a),
                    Mark(','),
                    Word(second),
                    _,
                    Number(b),
                    ..,
                ] => is_among(first, &AXES) && is_among(second, &AXES) && self.is_pair(a, b),
                _ => false,
            })
    }

    /// `b2`, `Qb2` or `r1c2`. Beside a word such as `queen`, also `B2`. In code it is a variable.
    pub(super) fn names_a_square(&self, words: &[Lexeme]) -> bool {
        let is_line =
            |digits: &str| digits.parse::<i64>().is_ok_and(|line| (0..=self.size).contains(&line));
        let is_square = |word: &str| match word.strip_prefix(['Q', 'x']).unwrap_or(word).as_bytes()
        {
            [file @ b'a'..=b'z', b'1'..=b'9', ..] if i64::from(file - b'a') < self.size => {
                is_line(word.trim_start_matches(char::is_alphabetic))
            }
            _ => word
                .strip_prefix('r')
                .and_then(|rest| rest.split_once('c'))
                .is_some_and(|(row, column)| is_line(row) && is_line(column)),
        };
        let is_condition = has_word(words, |word| names_a_condition(word) && word != "Queens");
        let is_code = (0..words.len()).any(|start| {
            matches!(
                words[start..],
                [Word("import"), ..]
                    | [Word(_), Mark('('), Word(_), ..]
                    | [Word(_), Mark('='), Mark(_), ..]
            )
        });
        if is_code && !is_condition {
            return false;
        }
        // In FEN, an address or a tag, it is something else.
        let is_joined = |index: usize| matches!(words.get(index), Some(Mark('/' | '<' | '>')));
        words.iter().enumerate().any(|(index, word)| match *word {
            Word(word) if word.len() > 1 && !self.labels.contains(word) => {
                (is_square(word) || (is_condition && is_square(&word.to_lowercase())))
                    && !is_joined(index.wrapping_sub(1))
                    && !is_joined(index + 1)
            }
            _ => false,
        })
    }

    /// `row 2`, `blocked = [5]`, `the corners are blocked`, or `a queen in the first row`.
    pub(super) fn describes_a_place(&self, words: &[Lexeme]) -> bool {
        let bars = has_word(words, |word| starts_like(word, &BARS));
        let is_condition = bars || has_word(words, |word| starts_like(word, &["queen"]));
        let is_line = |word: &str| is_among(word.trim_end_matches('s'), &LINES);
        (bars && has_word(words, is_line))
            || (is_condition && has_word(words, |word| starts_like(word, &PLACES)))
            || (0..words.len()).any(|start| match words[start..] {
                [Word(line), Number(number), ..] => is_among(line, &LINES) && number <= self.size,
                [Word(ordinal), Word(line), ..] => {
                    is_condition && is_among(ordinal, &ORDINALS) && is_line(line)
                }
                [Word(name), Mark(':' | '='), Mark('[' | '(' | '{'), Number(_), ..] => {
                    names_a_condition(name)
                }
                _ => false,
            })
    }

    /// `blocked: 5` or `queens: 3`, unless that counts what is drawn; `fixed [0][1]` or `Q at 0/1`.
    pub(super) fn gives_a_number(&self, words: &[Lexeme]) -> bool {
        let is_link = |word: &Lexeme| {
            matches!(word, Mark('[' | ']' | '(' | '/' | ';' | '=' | ':') | Word("at" | "on"))
        };
        (1..words.len()).any(|start| {
            let Word(name) = words[start - 1] else { return false };
            let mut rest = words[start..].iter().filter(|word| !is_link(word));
            let is_value = matches!(words[start], Mark(':' | '='));
            match (rest.next(), rest.next()) {
                _ if name != "Q" && !names_a_condition(name) => false,
                (Some(&Number(a)), Some(&Number(b))) => self.is_pair(a, b.abs()),
                (Some(&Number(count @ 1..)), _) if is_value && starts_like(name, &BARS) => {
                    usize::try_from(count) != Ok(self.problem.blocked.count())
                }
                (Some(&Number(count @ 1..)), _) => {
                    is_value && count < self.size && !self.counts_queens(count as usize)
                }
                _ => false,
            }
        })
    }
}

fn has_word(words: &[Lexeme], test: impl Fn(&str) -> bool) -> bool {
    words.iter().any(|lexeme| matches!(lexeme, Word(word) if test(word)))
}

/// The number in `size 8`, `#define N 8` or `8 by 8`.
pub(super) fn size_in_words(words: &[Lexeme]) -> Option<i64> {
    (0..words.len()).find_map(|start| match words[start..] {
        [Word(name), Number(size @ 2..)] if is_among(name, &["n", "size"]) => Some(size),
        [Number(size), Word("by"), Number(columns), ..] if size == columns => Some(size),
        _ => None,
    })
}

/// The number in `stars: 2`, `2 stars`, `two-star` or `2★`.
pub(super) fn stars(words: &[Lexeme]) -> Option<i64> {
    let is_star = |lexeme| match lexeme {
        Word(word) => is_among(word, &["star", "stars"]),
        lexeme => matches!(lexeme, Mark('★' | '☆' | '⭐')),
    };
    let count = |lexeme| match lexeme {
        Number(number) => Some(number),
        Word(word) => (2..)
            .zip(["two", "three", "four", "five", "six"])
            .find_map(|(count, name)| word.eq_ignore_ascii_case(name).then_some(count)),
        _ => None,
    };
    (0..words.len()).find_map(|start| match words[start..] {
        [Word(name), Mark(':' | '='), Number(stars), ..]
            if starts_like(
                name,
                &["stars", "starcount", "star_count", "num_stars", "numstars"],
            ) =>
        {
            Some(stars)
        }
        [Number(stars), Word("per"), Word("row" | "line" | "region"), ..] => Some(stars),
        [Word(name), Number(stars), ..] if name.eq_ignore_ascii_case("stars") => Some(stars),
        // The rule that no two stars touch says nothing of their number.
        _ if start > 0 && matches!(words[start - 1], Word("no" | "No")) => None,
        _ if matches!(words[..start], [Word(name), Mark(':')] if is_rating(name)) => None,
        [number, Mark('-'), star, ..] | [number, star, ..] if is_star(star) => count(number),
        _ => None,
    })
}

/// `board[0][1] = "x"`, but not the declaration `char board[4][4] = {`.
pub(super) fn sets_a_square(words: &[Lexeme]) -> bool {
    words.windows(6).any(|window| match *window {
        [Mark(']'), Mark('['), _, Mark(']'), Mark('='), value] => {
            !matches!(value, Mark('{' | '[' | '=' | '(') | Word("new"))
        }
        _ => false,
    })
}

/// `board[0] = …` or `board[i, i] = …`.
pub(super) fn sets_a_row(words: &[Lexeme]) -> bool {
    words.windows(5).any(|window| match *window {
        [Mark('['), Number(_), Mark(']'), Mark('='), value]
        | [Mark(','), _, Mark(']'), Mark('='), value] => {
            !matches!(value, Mark('{' | '[' | '=' | '(') | Word("new"))
        }
        _ => false,
    })
}

/// A legend such as `x = queen`.
pub(super) fn redefines_a_cell(words: &[Lexeme]) -> bool {
    words.windows(3).any(|window| match *window {
        [Word("x" | "X") | Mark('#' | '*'), Mark('=' | ':'), Word(meaning)] => {
            starts_like(meaning, &["queen", "free", "empty"])
        }
        _ => false,
    })
}
