//! The rules by which players deduce, and how hard each is.

use std::fmt;

/// How hard a puzzle is for a person: the grade of the hardest [`Rule`] that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    /// One row, column or region at a time is enough.
    Easy,
    /// It takes counting across neighbouring lines.
    Medium,
    /// It takes counts that build on each other.
    Hard,
    /// It takes looking ahead, and perhaps a guess.
    Expert,
}

impl Grade {
    /// Every grade, from the easiest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// `easy`, `medium`, `hard` or `expert`.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What a [`Hint`](super::Hint) rests on, from the simplest. The last three deduce nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// A star rules out the squares that it attacks.
    Attack,
    /// A row, column or region has all its stars.
    Full,
    /// One has just as many free squares as it needs.
    LastSquare,
    /// All free squares of one lie in another.
    Confined,
    /// A star would leave one too few free squares.
    Crowding,
    /// One fits in as many 2 × 2 blocks as it needs stars.
    Blocks,
    /// Some regions fill neighbouring lines, or are needed to.
    Band,
    /// Every way to fit the stars of one agrees on a square.
    Fit,
    /// Two neighbouring lines fit in as many blocks as they need stars.
    Squeeze,
    /// The count of a band, for lines or regions that lie apart.
    Scattered,
    /// The squares by which a band and its regions differ hold a known number of stars.
    Leftover,
    /// The other regions can give a band only so many stars, or must give it so many.
    Shares,
    /// Blocks that hold a star each count towards another row, column or region.
    SpokenFor,
    /// A star would spoil the count of a band.
    WhatIf,
    /// A star leads to a contradiction, some steps on.
    Guess,
    /// A mark of the player's is wrong.
    Mistake,
    /// Every star is placed.
    Solved,
    /// Each free square has a star in some solution and none in another.
    Choice,
}

impl Rule {
    /// Its name in JSON and in the manual, such as `last-square`.
    pub fn name(self) -> &'static str {
        self.facts().0
    }

    /// The grade of a puzzle that needs nothing harder.
    pub fn grade(self) -> Grade {
        self.facts().1
    }

    /// What each use adds to a score.
    pub(super) fn points(self) -> u32 {
        self.facts().2
    }

    fn facts(self) -> (&'static str, Grade, u32) {
        use Grade::{Easy, Expert, Hard, Medium};
        match self {
            Self::Attack => ("attack", Easy, 0),
            Self::Full => ("full", Easy, 0),
            Self::LastSquare => ("last-square", Easy, 0),
            Self::Confined => ("confined", Easy, 1),
            Self::Crowding => ("crowding", Easy, 2),
            Self::Blocks => ("blocks", Easy, 2),
            Self::Band => ("band", Medium, 5),
            Self::Fit => ("fit", Medium, 5),
            Self::Squeeze => ("squeeze", Medium, 6),
            Self::Scattered => ("scattered", Hard, 10),
            Self::Leftover => ("leftover", Hard, 10),
            Self::Shares => ("shares", Hard, 12),
            Self::SpokenFor => ("spoken-for", Hard, 12),
            Self::WhatIf => ("what-if", Expert, 20),
            Self::Guess => ("guess", Expert, 40),
            Self::Mistake => ("mistake", Easy, 0),
            Self::Solved => ("solved", Easy, 0),
            Self::Choice => ("choice", Easy, 0),
        }
    }
}
