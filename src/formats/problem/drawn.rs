//! A drawn board: `Q` or another letter is a given piece, `.` is free, and `x` or `*` is blocked.
//! Beside regions, and in a player's marks, `*` is a star.

use crate::formats::captions::shape_of_data;
use crate::formats::grid::{Alphabet, Cell, FREE, Grid, Marks, read_grids};
use crate::formats::text::{Source, fold, lexemes, refuse};
use crate::model::{Error, Kind, PlayerMarks, Problem, ReadError, ReadErrorKind, Square};
use crate::regions::State;

/// Takes the one drawn grid of `source`, if it has any. Beside regions it must have a free square.
pub fn read(
    source: &mut Source,
    has_pieces: bool,
    beside_regions: bool,
) -> Result<Option<Grid>, ReadError> {
    let text = source.text;
    let unfolded = |grid: Grid| {
        let width = grid.part_width(text).filter(|_| grid.height() == 1);
        let width = width.filter(|&width| width > 2 && grid.row(0).len() > 8);
        width.map(|width| grid.folded(width)).unwrap_or(grid)
    };
    let grids = read_grids(source, &mut Marks { has_pieces, is_for_answers: false })?;
    // Any text may have a stray `.` or `x`, so a board of one row must stand alone.
    let is_bare = |grid: &Grid| {
        let before = text[..grid.span.start].rsplit([':', '=']).next().unwrap_or_default();
        let around = [before, &text[grid.span.end..]].concat();
        !text[grid.span.clone()].contains(|it| ('1'..='9').contains(&it))
            && around.chars().all(|it| " \t\n[](){}\"'`,;".contains(it))
    };
    let grids = grids.into_iter().map(unfolded);
    let mut grids =
        grids.filter(|it| (it.height() > 1 || is_bare(it)) && (!beside_regions || it.has(b'.')));
    let Some(grid) = grids.next() else { return Ok(None) };
    if has_pieces { grid.width().map(drop) } else { grid.require_square() }?;
    let is_empty = text[grid.span_of_row(0)].bytes().all(|byte| b",;\t".contains(&byte));
    let is_under_title = text[..grid.span.start].trim_end_matches('\n').ends_with([',', ';', '\t']);
    if has_pieces && is_empty && is_under_title {
        let cause = "this empty record may be a row of the board or a gap under the title";
        return refuse(
            grid.place(0).line,
            format!("{cause}; remove the title, or write `.` if free"),
        );
    }
    source.take(grid.span.clone());
    grids.next().map_or(Ok(Some(grid)), |second| Err(ReadErrorKind::SecondGrid.at(second.place(0))))
}

fn squares(grid: &Grid, marks: &[u8]) -> impl Iterator<Item = Square> {
    grid.squares().filter(|it| marks.contains(&(it.0 as u8))).map(|it| it.1)
}

/// `problem` with the pieces and the blocked squares that `grid` draws. `*` is a piece if it
/// `has_stars`.
pub fn with_drawn(problem: Problem, grid: &Grid, has_stars: bool) -> Result<Problem, ReadError> {
    let (line, size) = (grid.place(0).line, problem.size());
    if [grid.height(), grid.row(0).len()] != [size, problem.width()] {
        let cause = format!("this grid of givens has n = {}", grid.height());
        return refuse(line, format!("{cause}, and the board has n = {size}; give both one size"));
    } else if !has_stars && grid.has(b'*') && !grid.has(b'.') {
        // Many programs draw free squares as `*`.
        let cause = "`*` may mean free or blocked here; write `.` if free and `x` if blocked";
        return refuse(line, cause);
    }
    require_chequered(grid)?;
    let problem = problem.with_blocked(squares(grid, if has_stars { b"x" } else { b"x*" }))?;
    let piece = |(cell, at): (Cell, Square)| match cell as u8 {
        b'*' if has_stars => Some((Kind::Queen, at)),
        letter => Some((Kind::from_letter(letter.into())?, at)),
    };
    let pieces = Vec::from_iter(grid.squares().filter(|it| it.0 != FREE).filter_map(piece));
    let stranger = pieces.iter().find(|piece| problem.army().kinds().all(|kind| kind != piece.0));
    let place = stranger.map_or(grid.place(0), |(_, at)| grid.place(at.row).in_cell(at.column));
    problem.with_given(pieces).map_err(|error| ReadErrorKind::Problem(error).at(place))
}

/// `problem` with the marks of a player, which are no conditions.
pub fn with_marks(problem: Problem, grid: &Grid) -> Result<Problem, ReadError> {
    require_size(grid, problem.size())?;
    let (stars, crosses) = (squares(grid, b"Q*").collect(), squares(grid, b"x").collect());
    Ok(problem.with_marks(PlayerMarks::Known { stars, crosses }))
}

fn require_size(marks: &Grid, size: usize) -> Result<(), ReadError> {
    let cause = format!("the marks have n = {}, and the puzzle has n = {size}", marks.height());
    if marks.height() == size { Ok(()) } else { refuse(marks.place(0).line, cause) }
}

/// Dark squares are free where they make a chequered board. Elsewhere they may mean blocked.
fn require_chequered(grid: &Grid) -> Result<(), ReadError> {
    let Some(first) = grid.has(b'%').then(|| squares(grid, b"%").next()).flatten() else {
        return Ok(());
    };
    let is_dark = |at: Square| (at.row + at.column + first.row + first.column).is_multiple_of(2);
    if squares(grid, b"%").all(is_dark) && !squares(grid, b".").any(is_dark) {
        return Ok(());
    }
    let expected = Marks::QUEENS.style().expected;
    let found = "a dark square on a board that is not chequered".to_owned();
    Err(ReadErrorKind::Unexpected { expected, found }
        .at(grid.place(first.row).in_cell(first.column)))
}

impl Problem {
    /// The queens and crosses that a player had placed, if it was read from a screenshot or from
    /// JSON with `marks`. They are no conditions, but a state for [hints](crate::regions::hints).
    ///
    /// # Errors
    /// If a square of the screenshot shows something that is neither.
    pub fn marks(&self) -> Result<State, Error> {
        match self.player_marks().clone() {
            PlayerMarks::Absent => Ok(State::default()),
            PlayerMarks::Known { stars, crosses } => Ok(State::new(stars, crosses)),
            PlayerMarks::Unclear(square) => Err(Error::Invalid(format!(
                "what the picture shows on {} is not clearly a {} or a cross",
                square.describe(1),
                self.noun()
            ))),
        }
    }
}

impl State {
    /// Reads a player's marks on a board of `size`: a grid with `Q` or `*` for a star, `x` for a
    /// square that is crossed out, and `.` elsewhere.
    ///
    /// ```
    /// use queenside::queens::Square;
    /// use queenside::regions::State;
    ///
    /// assert_eq!(State::read("x*../..../..../....", 4)?.stars(), [Square::new(0, 1)]);
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text has no such grid, one of another size, or more that could be marks.
    pub fn read(text: &str, size: usize) -> Result<Self, ReadError> {
        let text = fold(text);
        let mut source = Source::new(&text, 1);
        let wanted = "grid of marks: expected rows of `Q` or `*`, `x` and `.`";
        let grid = read(&mut source, false, false)?.ok_or(ReadErrorKind::NotFound(wanted))?;
        require_size(&grid, size)?;
        for remark in source.remarks() {
            let shape = shape_of_data(remark.text, &lexemes(remark.text), size);
            shape.map_or(Ok(()), |shape| Err(remark.unread(shape)))?;
        }
        Ok(Self::new(squares(&grid, b"Q*"), squares(&grid, b"x")))
    }
}
