//! The grid reader: it cuts the tokens into runs, and decides where each grid ends.

use std::mem;

use super::Alphabet;
use super::block::PendingRows;
use super::clean::{Comments, fold, uncomment};
use super::grid::Grid;
use super::item::Item;
use super::key::Key;
use super::row::{Row, rows};
use super::token::{MAX_DEPTH, Token, Tokens};
use crate::model::{Place, ReadError, ReadErrorKind};

/// How many words a run may have beyond the cells of a row, which leaves room for a paragraph.
const MAX_PROSE: usize = 4096;

/// Reads every grid in a text, in linear time. A text of prose, or `[]`, has none.
///
/// A grid ends with the bracket around its rows, at a line of prose, or at an empty line once it
/// has as many rows as columns. Comments are read only if no grid stands outside them.
pub(crate) fn read_grids<A: Alphabet>(text: &str) -> Result<Vec<Grid<A::Cell>>, ReadError> {
    let text = fold(text);
    let read = |comments| Reader::<A>::read(&uncomment::<A>(&text, comments));
    match read(Comments::Skip) {
        Ok(grids) if grids.iter().any(|grid| grid.height() > 1) => Ok(grids),
        Ok(_) | Err(ReadError { kind: ReadErrorKind::Unclosed, .. }) => read(Comments::Read),
        Err(error) => Err(error),
    }
}

struct Reader<'a, A: Alphabet> {
    grids: Vec<Grid<A::Cell>>,
    block: PendingRows<A>,
    /// The items since the last row ended.
    run: Vec<Item<'a>>,
    /// The separator since the last item, if any.
    separator: Option<u8>,
    /// The number of rows that had been read when each open bracket opened.
    brackets: Vec<usize>,
    rows_read: usize,
    /// What that number was when the block was last found not to be full.
    rows_checked: usize,
    /// The last line that had a name on it.
    named_line: usize,
    /// The key of the next row.
    key: Option<Key>,
    /// The unreadable line above the block, and how many of its width have come in a row.
    above: Option<Row<A::Cell>>,
    streak: usize,
    /// The first fault of that streak.
    streak_fault: Option<ReadError>,
    /// The fault to report if the text turns out to hold no grid.
    near_miss: Option<ReadError>,
}

impl<'a, A: Alphabet> Reader<'a, A> {
    fn read(text: &'a str) -> Result<Vec<Grid<A::Cell>>, ReadError> {
        let mut reader = Self {
            grids: Vec::new(),
            block: PendingRows::new(),
            run: Vec::new(),
            separator: None,
            brackets: Vec::new(),
            rows_read: 0,
            rows_checked: 0,
            named_line: 0,
            key: None,
            above: None,
            streak: 0,
            streak_fault: None,
            near_miss: None,
        };
        let mut previous = Token::LineBreak;
        for (token, line) in Tokens::new(text) {
            reader.take(token, previous, line)?;
            previous = token;
        }
        reader.finish()
    }

    fn take(&mut self, token: Token<'a>, previous: Token, line: usize) -> Result<(), ReadError> {
        let in_brackets = !self.brackets.is_empty();
        match token {
            Token::Word(text) => self.push(Item::word(text, line))?,
            Token::Quoted(text) => self.push(Item { text, quoted: true, line })?,
            // Rows in brackets end at `;`, as in MATLAB. Elsewhere it separates cells.
            Token::Separator(b';') if in_brackets => self.end_run()?,
            Token::Separator(mark) => {
                let opens_line = previous == Token::LineBreak && mark != b'|';
                if !in_brackets && (opens_line || self.separator == Some(mark)) {
                    self.push(Item::word("", line))?;
                }
                self.separator = Some(mark);
            }
            Token::Naming => {
                self.named_line = line;
                self.end_name()?;
            }
            Token::Index(number) => self.key = Some(Key::Index(number)),
            Token::Open => {
                if self.run.last().is_some_and(|item| item.quoted || item.text.contains("..")) {
                    self.end_run()?;
                }
                self.end_name()?;
                self.run.clear();
                self.brackets.push(self.rows_read);
                if self.brackets.len() > MAX_DEPTH {
                    return Err(ReadErrorKind::TooDeep(MAX_DEPTH).at(Place::line(line)));
                }
            }
            // As in `1) ...`.
            Token::Close if !in_brackets && self.run.len() == 1 => self.end_name()?,
            Token::Close => {
                self.end_run()?;
                if self.brackets.pop().is_some_and(|before| self.rows_read > before + 1) {
                    self.end_block(None)?;
                    self.above = None;
                }
            }
            Token::RowBreak => self.end_run()?,
            Token::LineBreak => {
                let wraps =
                    self.separator == Some(b',') || self.run.last().is_some_and(|i| i.quoted);
                if !(in_brackets && wraps) {
                    self.end_run()?;
                }
                if !in_brackets && previous == Token::LineBreak {
                    self.end_full_block()?;
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, item: Item<'a>) -> Result<(), ReadError> {
        if self.run.len() > A::MAX_SIDE + MAX_PROSE {
            return Err(ReadErrorKind::TooLarge(A::MAX_SIDE).at(Place::line(item.line)));
        }
        self.separator = None;
        self.run.push(item);
        Ok(())
    }

    /// Drops what has turned out to be a name, unless it is the number of a row.
    fn end_name(&mut self) -> Result<(), ReadError> {
        self.separator = None;
        // In `"8": "........", "7":` and in `..p. : ....`, cells stand before the name or the mark.
        if let Some(last) = self.run.iter().rposition(Item::is_drawn::<A>) {
            let name = self.run.split_off(last + 1);
            self.end_run()?;
            self.run = name;
        }
        self.key = Key::of(&self.run).or(self.key);
        if !matches!(self.run[..], [only] if !only.quoted && only.number().is_some()) {
            self.run.clear();
        }
        if self.brackets.is_empty() { self.end_full_block() } else { Ok(()) }
    }

    fn end_run(&mut self) -> Result<(), ReadError> {
        let in_brackets = !self.brackets.is_empty();
        let ends_in_gap = self.separator.take().is_some_and(|mark| mark != b'|') && !in_brackets;
        let Some(last) = self.run.last() else { return Ok(()) };
        if ends_in_gap {
            self.run.push(Item::word("", last.line));
        }
        let rows = rows::<A>(&self.run, in_brackets);
        self.run.clear();
        rows.into_iter().try_for_each(|row| self.add(row))
    }

    fn add(&mut self, mut row: Row<A::Cell>) -> Result<(), ReadError> {
        row.key = self.key.take();
        let is_empty = row.width() == 0 && row.gaps == [0; 2];
        let is_decoration = row.is_border || row.ruler.is_some();
        if row.fault.is_some() && !is_decoration {
            return self.add_prose(row);
        }
        // A border that cannot be a row says nothing.
        if is_empty || (row.is_border && row.fault.is_some()) {
            return Ok(());
        }
        self.rows_read += 1;
        self.streak = 0;
        row.follows_name = row.line == self.named_line;
        self.block.push(row)
    }

    fn add_prose(&mut self, row: Row<A::Cell>) -> Result<(), ReadError> {
        self.end_block(Some(&row))?;
        if self.above.as_ref().is_none_or(|above| above.width() != row.width()) {
            self.streak = 0;
        }
        if self.streak == 0 {
            self.streak_fault = row.fault.clone();
        }
        self.streak += usize::from(row.width() >= A::MIN_SIDE);
        // A whole square of unreadable lines is a grid in the wrong alphabet.
        if self.streak >= row.width().max(4)
            && row.width() >= 4
            && let Some(fault) = self.streak_fault.take()
        {
            return Err(fault.kind.at(fault.place.in_row(0)));
        }
        if self.near_miss.is_none() && (row.is_near_miss() || self.streak == row.width().max(2)) {
            self.near_miss = self.streak_fault.clone();
        }
        self.above = Some(row);
        Ok(())
    }

    fn end_full_block(&mut self) -> Result<(), ReadError> {
        let has_grown = mem::replace(&mut self.rows_checked, self.rows_read) != self.rows_read;
        if has_grown && self.block.is_full() {
            self.end_block(None)?;
            self.above = None;
        }
        Ok(())
    }

    fn end_block(&mut self, below: Option<&Row<A::Cell>>) -> Result<(), ReadError> {
        let block = mem::replace(&mut self.block, PendingRows::new());
        // An empty line may part a grid from the labels under it.
        if let (Some(letters), Some(grid)) = (block.lone_letters(), self.grids.last_mut()) {
            grid.column_labels.get_or_insert(letters);
        }
        self.grids.extend(block.finish([self.above.as_ref(), below])?);
        Ok(())
    }

    fn finish(mut self) -> Result<Vec<Grid<A::Cell>>, ReadError> {
        self.end_run()?;
        if let Some(line) = self.block.first_line().filter(|_| !self.brackets.is_empty()) {
            return Err(ReadErrorKind::Unclosed.at(Place::line(line)));
        }
        self.end_block(None)?;
        // Prose leaves scraps, such as `...` or `R`. A lone row of a grid's width is no scrap.
        let tall = self.grids.iter().filter(|grid| grid.height() > 1);
        match tall.map(|grid| grid.row(grid.height() / 2).len()).max() {
            Some(width) => self.grids.retain(|grid| {
                let widest = grid.rows().map(<[_]>::len).max().unwrap_or(0);
                let is_word = A::EMPTY.is_none() && grid.height() == 1 && widest != width;
                widest > 1 && !is_word && (grid.height() > 1 || widest + 1 >= width) || width == 1
            }),
            None => self.near_miss.map_or(Ok(()), Err)?,
        }
        Ok(self.grids)
    }
}
