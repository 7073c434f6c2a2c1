//! A region puzzle from a screenshot, with the stars that it must mean.

use super::ProblemReader;
use super::statement::Statement;
use crate::ask::{self, Solutions};
use crate::base::words::{capitals, counted};
use crate::formats::screenshot::{self, Mark, Pixels, SeenBoard};
use crate::model::{PlayerMarks, Problem, ReadError, ReadErrorKind, Square};
use crate::regions::split_regions;

impl ProblemReader {
    /// The most bytes in the file of a screenshot.
    pub const MAX_IMAGE_BYTES: usize = 100_000_000;

    /// Reads the region puzzle in a screenshot, which has four bytes a pixel, row by row from the
    /// top: red, green, blue and opacity. That is the `ImageData` of a browser.
    ///
    /// Regions are named after their colours. Unless [`stars`](Self::stars) is set, the puzzle gets
    /// the number that gives it exactly one solution, and [`Problem::how_read`] says so. Queens and
    /// crosses are no conditions: [`Problem::marks`] has them.
    ///
    /// # Errors
    /// If the board or its regions cannot be made out with confidence, or there are over 40 million
    /// pixels.
    pub fn read_pixels(
        &self,
        width: usize,
        height: usize,
        rgba: &[u8],
    ) -> Result<Problem, ReadError> {
        self.read_screenshot(Pixels::from_rgba(width, height, rgba))
    }

    /// Reads a PNG, JPEG or WebP as [`read_pixels`](Self::read_pixels) does. It needs the feature
    /// `image`.
    ///
    /// # Errors
    /// As for that, and if the file is damaged. One that is too large is refused undecoded.
    #[cfg(feature = "image")]
    pub fn read_image(&self, file: &[u8]) -> Result<Problem, ReadError> {
        if file.len() > Self::MAX_IMAGE_BYTES {
            let limit = Self::MAX_IMAGE_BYTES / 1_000_000;
            return Err(refusal(format!("the picture is over the limit of {limit} MB; crop it")));
        }
        self.read_screenshot(screenshot::decode(file))
    }

    fn read_screenshot(&self, pixels: Result<Pixels, String>) -> Result<Problem, ReadError> {
        if self.format.is_some() || self.diagonals.is_some() {
            let cause = "a picture is read as regions, so it takes no format and no diagonals";
            return Err(refusal(cause.into()));
        }
        let seen = pixels.and_then(|pixels| screenshot::see(&pixels)).map_err(refusal)?;
        let name = |&region: &usize| {
            Some(seen.names.as_ref().map_or_else(|| capitals(region), |it| it[region].clone()))
        };
        let problem = Problem::from_labels(&Vec::from_iter(seen.regions.chunks(seen.size)), name)?;
        let (stars, why) = match self.stars {
            Some(stars) => (stars, "as was asked"),
            None => stars_meant(&problem, seen.is_whole)?,
        };
        let (size, each) = (seen.size, counted(stars, "star"));
        let how = format!("read as a board of {size} x {size} with {each}, {why}");
        let problem = Statement::new(self).finish(problem)?.with_stars(stars)?;
        Ok(problem.with_marks(marks(&seen)).with_screenshot(how))
    }
}

/// The number of stars, and the reason for it. A board without margins may have lost a row and a
/// column, and a stray piece of a region may be a highlight. One solution speaks against both.
fn stars_meant(problem: &Problem, is_whole: bool) -> Result<(usize, &'static str), ReadError> {
    let size = problem.size();
    let doubt = format!(
        "found a board of {size} x {size}, but no number of stars gives it exactly one solution"
    );
    match ask::solvable_stars(problem)?[..] {
        [.., (stars, Solutions::One)] => Ok((stars, "the number that gives exactly one solution")),
        _ if !is_whole => Err(refusal(format!(
            "{doubt}, and it may be cut off; leave a margin around it, or state the stars"
        ))),
        _ if !split_regions(problem).is_empty() => Err(refusal(format!(
            "{doubt}, and a region is in pieces; if no square is highlighted or covered, state the stars"
        ))),
        [] | [(1, _)] => {
            Ok((1, "as no number gives exactly one solution; state the stars if it has more"))
        }
        _ => Err(refusal(format!("{doubt}; state the stars"))),
    }
}

fn marks(seen: &SeenBoard) -> PlayerMarks {
    let square = |index: usize| Square::new(index / seen.size, index % seen.size);
    match &seen.marks {
        Ok(marks) => {
            let marked = (0..marks.len()).filter(|&it| marks[it] != Mark::Empty).map(square);
            let (stars, crosses) =
                marked.partition(|at| marks[at.row * seen.size + at.column] == Mark::Star);
            PlayerMarks::Known { stars, crosses }
        }
        &Err(index) => PlayerMarks::Unclear(square(index)),
    }
}

fn refusal(cause: String) -> ReadError {
    ReadErrorKind::Screenshot(cause).into()
}
