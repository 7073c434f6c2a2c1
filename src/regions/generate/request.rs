//! What the generator is asked for.

use crate::base::words::counted;
use crate::model::Error;
use crate::regions::Grade;

const LARGEST: usize = 16;
const MOST_STARS: usize = 3;

/// The puzzles that [`generate`](super::generate) is to make. Boards go to 16 × 16: from 4 × 4 with
/// one star, from 8 × 8 with two, and from 12 × 12 with three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) size: usize,
    pub(super) stars: usize,
    pub(super) count: usize,
    /// Whether each grade is asked for, from the easiest.
    grades: [bool; Grade::ALL.len()],
    pub(super) seed: u64,
}

impl Request {
    /// One puzzle of `size` rows with one star, of any grade below expert, from the seed 0.
    pub fn new(size: usize) -> Self {
        Self { size, stars: 1, count: 1, grades: Default::default(), seed: 0 }
    }

    /// Asks for `stars` stars in each row, column and region.
    pub fn stars(self, stars: usize) -> Self {
        Self { stars, ..self }
    }

    /// Asks for `count` puzzles. With at most one grade, a larger count begins with the puzzles of
    /// a smaller one.
    pub fn count(self, count: usize) -> Self {
        Self { count, ..self }
    }

    /// Asks only for puzzles of this grade.
    pub fn grade(self, grade: impl Into<Option<Grade>>) -> Self {
        self.grades(grade.into())
    }

    /// Asks for these grades, the easiest first. They share the count evenly, and the easiest get
    /// any that are left over.
    pub fn grades(self, grades: impl IntoIterator<Item = Grade>) -> Self {
        let mut wanted = Self::new(0).grades;
        grades.into_iter().for_each(|grade| wanted[grade as usize] = true);
        Self { grades: wanted, ..self }
    }

    /// The grade of the puzzle at this place in the run, if any is asked for.
    pub(super) fn grade_at(&self, place: usize) -> Option<Grade> {
        let grades =
            Vec::from_iter(Grade::ALL.iter().copied().filter(|&it| self.grades[it as usize]));
        let (each, spare) = (self.count.checked_div(grades.len())?, self.count % grades.len());
        (1..).zip(grades).find(|&(done, _)| place < done * each + done.min(spare)).map(|it| it.1)
    }

    /// Sets the seed, which decides the puzzles.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let Self { size, stars, .. } = *self;
        Err(Error::Unsupported(if !(1..=MOST_STARS).contains(&stars) {
            format!("the generator takes from 1 to {MOST_STARS} stars, not {stars}")
        } else if size > LARGEST {
            format!("n = {size} is too large: the limit for the generator is n = {LARGEST}")
        } else if size < 4 * stars {
            let (stars, least) = (counted(stars, "star"), 4 * stars);
            format!("n = {size} is too small: a puzzle with {stars} needs at least n = {least}")
        } else {
            return Ok(());
        }))
    }

    /// "hard puzzle of n = 5 with 1 star"
    pub(super) fn describe(&self, place: usize) -> String {
        let grade = self.grade_at(place).map(|grade| format!("{grade} ")).unwrap_or_default();
        format!("{grade}puzzle of n = {} with {}", self.size, counted(self.stars, "star"))
    }
}
