//! Pictures of what is wrong with a puzzle, and of its mends.

use super::picture::{Mark, Picture};
use super::problem::spot;
use crate::model::Problem;
use crate::regions::{Diagnosis, Mend};

impl Picture {
    /// The puzzle, with the squares on which its solutions differ and those that are cut off from
    /// their region. Rows and columns count from 1.
    pub fn diagnosis(diagnosis: &Diagnosis) -> Self {
        let mut picture = Self::for_author(diagnosis.problem(), diagnosis.to_string());
        diagnosis.differing().iter().for_each(|&square| picture.mark(spot(square), Mark::Differs));
        diagnosis.strays().into_iter().for_each(|square| picture.mark(spot(square), Mark::Faulty));
        picture
    }

    /// The mended puzzle, with the squares that changed. Each region keeps the colour that it has
    /// in the [diagnosis](Self::diagnosis).
    pub fn mend(mend: &Mend) -> Self {
        let mut picture = Self::for_author(mend.before().problem(), mend.to_string());
        for &(square, region) in mend.changes() {
            picture.cell(spot(square)).region = Some(region);
            picture.mark(spot(square), Mark::Moved);
        }
        picture
    }

    fn for_author(problem: &Problem, note: String) -> Self {
        let mut picture = Self::conditions(problem, 1).expect("only small boards are mended");
        picture.place(problem.given());
        picture.notes.push(note);
        picture.with_key(problem)
    }
}
