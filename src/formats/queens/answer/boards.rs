//! `boards` and `side-by-side`: drawn boards, as diagrams, as FEN or in a program's literals.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use super::format::{Context, Taken};
use super::redraw::{SEPARATORS, apart, over_regions, with_dots, with_ones, with_queens};
use super::rest::{READ, SKIPPED, cut_lines, unread};
use super::squares::chess_square;
use super::tokens::{counts_up, sequence};
use crate::formats::queens::drawn::{Cell, QUEEN_SYMBOLS, STAR_SYMBOLS, columns, require_square};
use crate::formats::queens::{fen, terminal};
use crate::formats::text::{Alphabet, Grid, after_label, numbered, read_grids, split_lines, words};
use crate::model::{Answer, AnswerFormat, ReadError};

pub(super) fn read(text: &str, context: &Context) -> Result<Option<Taken>, ReadError> {
    // Stars are also bullets and borders, so here `*` counts only beside `x`, or as we draw it.
    let regions = context.problem.filter(|problem| problem.has_regions());
    let has_stars = regions.is_some() && text.contains(STAR_SYMBOLS);
    let starred = has_stars.then(|| text.replace(STAR_SYMBOLS, "Q"));
    let is_ours =
        |starred: &&str| matches!(terminal::flatten(starred), Cow::Owned(f) if f != *starred);
    let is_sure = || {
        let beside_crosses = ["*x", "* x"].iter().any(|pair| text.contains(pair));
        !draws_a_queen(text) && (beside_crosses || text.contains(&STAR_SYMBOLS[1..]))
    };
    let text = starred.as_deref().filter(|starred| is_ours(starred) || is_sure()).unwrap_or(text);
    let mut flat = terminal::flatten(text);
    if matches!(flat, Cow::Owned(_)) && ends_in_a_verdict(text) {
        // The captions of `check --format board` speak of squares, but place none.
        let is_caption = |line: &str| !line.is_empty() && !line.starts_with("[\"");
        flat = cut_lines(&flat, |_, line| is_caption(line).then_some(SKIPPED)).into();
    }
    let mut drawn = regions.and_then(|p| over_regions(&flat, p)).map_or(flat, Cow::Owned);
    if !draws_a_queen(&drawn) {
        if let Some(matrices) = with_ones(&drawn)
            && let Some(parted) = apart(&matrices, context)?
        {
            return read_drawn(&parted, AnswerFormat::SideBySide);
        }
        let Some(redrawn) = with_queens(&drawn) else { return Ok(None) };
        drawn = redrawn.into();
    }
    let dotted = with_dots(&drawn);
    match apart(&dotted, context)? {
        Some(parted) => read_drawn(&parted, AnswerFormat::SideBySide),
        None if context.names(AnswerFormat::SideBySide) => {
            read_drawn(&dotted, AnswerFormat::SideBySide)
        }
        None => read_drawn(&fen::expand(&dotted), AnswerFormat::Boards),
    }
}

fn ends_in_a_verdict(text: &str) -> bool {
    let last = text.trim_end().lines().next_back().unwrap_or_default();
    last.starts_with("invalid: ") && last.contains(", with columns counted from ")
}

/// Boards without a queen, which count only where the text has nothing else.
pub(super) fn read_empty(text: &str, _: &Context) -> Result<Option<Taken>, ReadError> {
    let taken = read_drawn(&fen::expand(text), AnswerFormat::Boards).ok().flatten();
    let is_board = |taken: &Taken| taken.found[0].answer.get(0).is_some_and(|b| b.size() > 1);
    Ok(taken.filter(is_board))
}

fn read_drawn(text: &str, format: AnswerFormat) -> Result<Option<Taken>, ReadError> {
    let (mut answer, mut queens) = (Answer::new(), 0);
    let grids = read_grids::<Cell>(text)?;
    for grid in &grids {
        // Boards that are printed with no line between them read as one tall grid.
        let size = grid.row(0).len().max(1);
        if !grid.height().is_multiple_of(size) || grid.rows().any(|row| row.len() != size) {
            require_square(grid)?;
        }
        let count = |kind| grid.rows().map(|row| columns(row, kind).count()).sum::<usize>();
        let own = count(Cell::Queen);
        if own == 0 && count(Cell::Blocked) > 0 {
            let line = grid.place(0).line;
            return Err(unread(nth_line(text, line), line, "the start of a problem"));
        }
        queens += own;
        for top in (0..grid.height()).step_by(size) {
            let rows = (top..top + size).map(|row| columns(grid.row(row), Cell::Queen));
            answer.push_board(rows, grid.place(top).line, 0);
        }
    }
    refuse_stray_rows(text, &grids, queens)?;
    Ok((!answer.is_empty()).then(|| Taken::new(format, answer, rest(text, &grids))))
}

fn nth_line(text: &str, line: usize) -> &str {
    text.split('\n').nth(line - 1).unwrap_or_default()
}

fn lines_of(grid: &Grid<Cell>) -> RangeInclusive<usize> {
    grid.place(0).line..=grid.place(grid.height() - 1).line
}

/// Whether a queen stands alone as a cell does, and not in a word, a sentence or as a name.
fn draws_a_queen(text: &str) -> bool {
    let is_word = |word: &str| match word.matches(is_of_a_word).count() {
        1 => chess_square(word).is_some(),
        letters => letters > 1,
    };
    let is_drawn = |line: &str| {
        let value = after_label(line);
        queens_in_rows(line) > 0
            || ["'Q'", "\"Q\"", "[Q", "Q]", "Q/", "/Q"].iter().any(|cell| line.contains(cell))
            || (value.contains(QUEEN_SYMBOLS) && !words(value).any(is_word) && !value.contains('('))
    };
    QUEEN_SYMBOLS.iter().any(|&queen| text.contains(queen))
        && text.split('\n').any(|line| line.contains(QUEEN_SYMBOLS) && is_drawn(line))
}

fn is_of_a_word(symbol: char) -> bool {
    symbol.is_alphabetic() && Cell::symbol(symbol).is_none()
}

/// The queens of a line that stand among at least two other cells.
fn queens_in_rows(line: &str) -> usize {
    let is_cell = |symbol: char| Cell::symbol(symbol).is_some();
    let mut total = 0;
    // A word that touches the cells takes the letters among them with it, as in `Q.size`.
    for stretch in line.split_inclusive(|c: char| !is_cell(c) && !SEPARATORS.contains(c)) {
        let row = match stretch.strip_suffix(is_of_a_word) {
            Some(before) => before.trim_end_matches(char::is_alphabetic),
            None => stretch,
        };
        let start = stretch.as_ptr().addr() - line.as_ptr().addr();
        let follows_word = line[..start].ends_with(is_of_a_word);
        let row = if follows_word { row.trim_start_matches(char::is_alphabetic) } else { row };
        if row.matches(is_cell).nth(2).is_some() {
            total += row.matches(QUEEN_SYMBOLS).count();
        }
    }
    total
}

/// A row with a queen must not pass for prose or for a comment, since it would go unjudged.
fn refuse_stray_rows(text: &str, grids: &[Grid<Cell>], queens: usize) -> Result<(), ReadError> {
    let count = |symbol: char| match u8::try_from(symbol) {
        Ok(byte) => memchr::memchr_iter(byte, text.as_bytes()).count(),
        Err(_) => text.matches(symbol).count(),
    };
    let written: usize = QUEEN_SYMBOLS.into_iter().map(count).sum();
    let rows = || numbered(text).filter(|(_, line)| queens_in_rows(line) > 0);
    if written == queens || rows().map(|(_, line)| queens_in_rows(line)).sum::<usize>() <= queens {
        return Ok(());
    }
    let is_read = |line: usize| {
        let next = grids.partition_point(|grid| *lines_of(grid).end() < line);
        grids.get(next).is_some_and(|grid| lines_of(grid).contains(&line))
    };
    let stray = rows().find(|&(line, _)| !is_read(line)).or(rows().next());
    stray.map_or(Ok(()), |(line, content)| Err(unread(content, line, "a row of a board")))
}

/// Whether a line has a short label for each column. `c1 c2 c3 c4` has, and `b4 d3 a2 c1` has not.
fn could_be_ruler(line: &str, columns: usize) -> bool {
    let mut files = words(line).filter_map(chess_square).map(|[_, file]| file);
    words(line).all(|word| word.len() <= 2 || word.parse::<u32>().is_ok())
        && words(line).count() >= columns
        && files.next().is_none_or(|first| files.all(|file| file == first))
}

/// The text without the boards. Numbers beside a row stay, since they may be a size or a list.
fn rest(text: &str, grids: &[Grid<Cell>]) -> String {
    let lines: Vec<&str> = split_lines(text).collect();
    let (mut is_row, mut is_frame) = (vec![false; lines.len()], vec![false; lines.len()]);
    for grid in grids {
        let (top, bottom) = (lines_of(grid).start() - 1, lines_of(grid).end() - 1);
        is_row[top..=bottom].fill(true);
        if grid.column_labels.is_none() {
            continue;
        }
        // `0 1 2 3` is a wrong placement, unless it stands over the cells or the rows have labels.
        let is_label = |index: usize| {
            let is_over_cells = index < top
                && lines[index].trim().len() + 4 >= lines[top].trim().len()
                && lines[index].trim().len() <= lines[top].trim().len();
            sequence(&lines[index].replace('|', " ")).is_none_or(|numbers| {
                let counts =
                    counts_up(numbers.iter().copied()) || counts_up(numbers.into_iter().rev());
                counts && (grid.row_labels.is_some() || is_over_cells)
            })
        };
        let has_text = |index: &usize| lines[*index].contains(char::is_alphanumeric);
        let is_ruler = |&index: &usize| could_be_ruler(lines[index], grid.row(0).len());
        let above = (0..top).rev().take(3).find(has_text).filter(is_ruler).filter(|&i| is_label(i));
        let below = (bottom + 1..lines.len()).take(3).find(has_text).filter(is_ruler);
        let below =
            below.filter(|&i| is_label(i) || above.is_some_and(|above| lines[above] == lines[i]));
        is_frame[above.unwrap_or(top)..top].fill(true);
        is_frame[bottom + 1..=below.unwrap_or(bottom).max(bottom)].fill(true);
    }
    let mut rest = String::new();
    for (index, line) in lines.into_iter().enumerate() {
        let is_border = || line.contains("+-") && !line.contains(char::is_alphanumeric);
        if is_row[index] && line.bytes().any(|byte| byte.is_ascii_digit()) {
            rest.push(READ);
            rest.push_str(line);
        } else if is_row[index] || is_frame[index] || is_border() {
            rest.push(READ);
            rest.extend(line.chars().filter(|c| matches!(c, '[' | ']' | '(' | ')' | '{' | '}')));
        } else {
            rest.push_str(line);
        }
        rest.push('\n');
    }
    rest
}
