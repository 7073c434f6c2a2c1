//! Gathers what the options, the data and its captions state, and holds each against the others.

use super::ProblemReader;
use crate::base::words::{counted, excerpt};
use crate::formats::names::{Name, is_empty, is_no_condition};
use crate::formats::text::{is_among, refuse};
use crate::model::{Army, Problem, ReadError, ReadErrorKind};

pub struct Statement<'a> {
    pub reader: &'a ProblemReader,
    /// The height and the width, and the stars, each with its line.
    sides: [Option<(usize, usize)>; 2],
    pub stars: Option<(usize, usize)>,
    pub army: Option<Army>,
    is_torus: bool,
    pub passed_over: Vec<usize>,
}

impl<'a> Statement<'a> {
    pub fn new(reader: &'a ProblemReader) -> Self {
        let (army, is_torus) = (reader.army.clone(), reader.is_torus);
        Self { reader, sides: [None; 2], stars: None, army, is_torus, passed_over: Vec::new() }
    }

    /// Takes up `name = value` if it is a size, the stars, the pieces or the torus, and says so.
    pub fn set(&mut self, name: Name, value: &str, line: usize) -> Result<bool, ReadError> {
        let whole = |expected| {
            let number = value.strip_suffix(".0").unwrap_or(value).replace([',', '_'], "").parse();
            let found = format!("`{}`", excerpt(value));
            number.map_err(|_| ReadErrorKind::Unexpected { expected, found }.on_line(line))
        };
        let size = || whole("a board size, from 0 to the limit of 1000000000").map(Some);
        match (name, value.starts_with(|it: char| it.is_ascii_digit() || it == '-')) {
            (Name::Size, true) => self.set_sides([size()?; 2], line)?,
            (Name::Height, true) => self.set_sides([size()?, None], line)?,
            (Name::Width, true) => self.set_sides([None, size()?], line)?,
            (Name::Stars, true) => self.set_stars(whole("a whole number of stars")?, line)?,
            (Name::Torus, _) if is_among(value, "true yes 1") => self.is_torus = true,
            (Name::Torus, _) if is_among(value, "false no 0") && !self.is_torus => {}
            (Name::Pieces, false) if !is_empty(value) && !value.starts_with('[') => {
                let army: Army =
                    value.parse().map_err(|it| ReadErrorKind::Problem(it).on_line(line))?;
                if let Some(other) = self.army.replace(army.clone()).filter(|it| *it != army) {
                    return refuse(line, format!("this states {army}, but {other} are asked for"));
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn set_sides(&mut self, sides: [Option<usize>; 2], line: usize) -> Result<(), ReadError> {
        for (own, side) in self.sides.iter_mut().zip(sides) {
            let Some(side) = side else { continue };
            let (first, _) = *own.get_or_insert((side, line));
            if first != side {
                let cause = format!("this states a size of {side}, but another is {first}");
                return refuse(line, cause);
            }
        }
        Ok(())
    }

    pub fn set_stars(&mut self, stars: usize, line: usize) -> Result<(), ReadError> {
        let ((first, _), asked) =
            (*self.stars.get_or_insert((stars, line)), counted(stars, "star"));
        match self.reader.stars.filter(|&option| option != stars) {
            Some(option) => {
                refuse(line, format!("the puzzle states {asked}, but is asked for with {option}"))
            }
            None if first == stars => Ok(()),
            None => {
                refuse(line, format!("this asks for {asked}, and the puzzle also states {first}"))
            }
        }
    }

    /// The board of the stated size, if there is one.
    pub fn bare_board(&self) -> Option<Result<Problem, ReadError>> {
        Some(self.board(self.sides[0]?.0, self.sides[1]?.0))
    }

    pub fn board(&self, height: usize, width: usize) -> Result<Problem, ReadError> {
        Ok(Problem::rectangle(height, width)?.with_pieces(self.army.clone().unwrap_or_default())?)
    }

    /// The problem on this board.
    pub fn finish(self, mut problem: Problem) -> Result<Problem, ReadError> {
        let (height, width) = (problem.size(), problem.width());
        for (stated, side) in self.sides.into_iter().zip([height, width]) {
            let Some((stated, line)) = stated.filter(|it| it.0 != side) else { continue };
            let cause = format!("this states a size of {stated}");
            return refuse(line, format!("{cause}, but the board has {}", problem.shape()));
        }
        let stars = self.stars.or(self.reader.stars.map(|stars| (stars, 0)));
        if let Some((stars, line)) = stars.filter(|it| it.0 != 1 || problem.has_regions()) {
            problem =
                problem.with_stars(stars).map_err(|it| ReadErrorKind::Problem(it).on_line(line))?;
        }
        let is_assumed = problem.has_regions() && stars.is_none();
        let problem =
            problem.with_pieces(self.army.unwrap_or_default())?.on_torus(self.is_torus)?;
        Ok(problem.with_reading(self.passed_over, is_assumed))
    }
}

/// Whether a value that nothing has read may be ignored.
pub fn is_ignored(name: Name, value: &str, problem: &Problem) -> bool {
    match name {
        Name::Harmless | Name::Solution | Name::Total => true,
        Name::Unknown => is_no_condition(value, problem.size().saturating_mul(problem.width())),
        Name::Queens | Name::Blocked if is_among(value, "false 0") => true,
        _ => is_empty(value),
    }
}
