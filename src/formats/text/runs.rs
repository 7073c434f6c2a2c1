//! Runs of words, for grids in which any word may be a cell.

use std::mem;

use super::token::{MAX_DEPTH, Token, Tokens};
use crate::model::{Place, ReadError, ReadErrorKind};

/// The words of one line, or of one innermost pair of brackets.
pub(crate) struct Run<C> {
    pub line: usize,
    /// Runs have the same number here if no name or outer bracket stands between them.
    pub list: usize,
    /// How many brackets are open around it.
    pub depth: usize,
    pub cells: Vec<C>,
}

/// Reads the runs of a folded text, with `cell` for each word or string. Names are left out.
/// No run may have more than `most` words.
pub(crate) fn read_runs<C>(
    text: &str,
    most: usize,
    mut cell: impl FnMut(&str) -> C,
) -> Result<Vec<Run<C>>, ReadError> {
    let (mut runs, mut cells) = (Vec::new(), Vec::new());
    let (mut first_line, mut list, mut depth) = (1, 0, 0);
    // Whether the innermost open bracket has held no other.
    let mut is_innermost = false;
    let mut previous = Token::LineBreak;
    for (token, line) in Tokens::new(text).chain([(Token::RowBreak, 0)]) {
        let ends_run = match token {
            Token::Word(word) | Token::Quoted(word) => {
                if cells.is_empty() {
                    first_line = line;
                } else if cells.len() == most {
                    return Err(ReadErrorKind::TooLarge(most).at(Place::line(line)));
                }
                cells.push(cell(word));
                false
            }
            Token::Open if depth == MAX_DEPTH => {
                return Err(ReadErrorKind::TooDeep(MAX_DEPTH).at(Place::line(line)));
            }
            Token::Open => {
                cells.clear();
                list += usize::from(mem::replace(&mut is_innermost, true));
                depth += 1;
                false
            }
            Token::Naming | Token::Index(_) => {
                cells.clear();
                list += 1;
                false
            }
            Token::Separator(mark) => mark == b';' && depth > 0,
            Token::LineBreak => depth == 0 || previous != Token::Separator(b','),
            Token::Close | Token::RowBreak => true,
        };
        // What stands between the rows of a literal is a remark.
        if ends_run && depth > 0 && !is_innermost {
            cells.clear();
        } else if ends_run && !cells.is_empty() {
            runs.push(Run { line: first_line, list, depth, cells: mem::take(&mut cells) });
        }
        if token == Token::Close && depth > 0 {
            list += usize::from(!mem::take(&mut is_innermost));
            depth -= 1;
        }
        previous = token;
    }
    match runs.last() {
        Some(run) if depth > 0 => Err(ReadErrorKind::Unclosed.at(Place::line(run.line))),
        _ => Ok(runs),
    }
}
