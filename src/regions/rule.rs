//! The rules by which players deduce, and how hard each is.

use crate::base::named_enum;

named_enum! {
    /// How hard a puzzle is for a person: the grade of the hardest [`Rule`] that it needs.
    #[derive(PartialOrd, Ord)]
    pub enum Grade {
        /// One row, column or region at a time is enough.
        Easy = "easy",
        /// It takes counting across neighbouring lines.
        Medium = "medium",
        /// It takes counts that build on each other.
        Hard = "hard",
        /// It takes looking ahead, and perhaps a guess.
        Expert = "expert",
    }
}

named_enum! {
    /// What a [`Hint`](super::Hint) rests on, from the simplest. The last three deduce nothing.
    #[non_exhaustive]
    pub enum Rule {
        /// A star rules out the squares that it attacks.
        Attack = "attack",
        /// A row, column or region has all its stars.
        Full = "full",
        /// A row, column or region has just as many free squares as it needs stars.
        LastSquare = "last-square",
        /// The stars of a small row, column or region would touch, unless certain squares have one.
        OnlyWay = "only-way",
        /// All free squares of one row, column or region lie in another.
        Confined = "confined",
        /// A star would leave a row, column or region too few free squares.
        Crowding = "crowding",
        /// A row, column or region fits in as many 2 × 2 blocks as it needs stars.
        Blocks = "blocks",
        /// A band of neighbouring lines needs as many stars as the regions in it or reaching it.
        Band = "band",
        /// Every way to fit the stars of a row, column or region agrees on a square.
        Fit = "fit",
        /// Two neighbouring lines fit in as many blocks as they need stars.
        Squeeze = "squeeze",
        /// A few lines or regions, which may lie apart, fill a few others with their stars.
        Scattered = "scattered",
        /// The squares by which a band and its regions differ hold a known number of stars.
        Leftover = "leftover",
        /// The other regions can give a band only so many stars, or must give it so many.
        Shares = "shares",
        /// Blocks that hold a star each count towards another row, column or region.
        SpokenFor = "spoken-for",
        /// A star would spoil the count of a band.
        WhatIf = "what-if",
        /// A star leads to a contradiction, some steps on.
        Guess = "guess",
        /// A mark of the player's is wrong.
        Mistake = "mistake",
        /// Every star is placed.
        Solved = "solved",
        /// Each free square has a star in some solution and none in another.
        Choice = "choice",
    }
}

impl Rule {
    /// The grade of a puzzle that needs nothing harder.
    pub fn grade(self) -> Grade {
        self.facts().0
    }

    /// What each use adds to a score.
    pub(super) fn points(self) -> u32 {
        self.facts().1
    }

    fn facts(self) -> (Grade, u32) {
        use Grade::{Easy, Expert, Hard, Medium};
        match self {
            Self::Attack => (Easy, 0),
            Self::Full => (Easy, 0),
            Self::LastSquare => (Easy, 0),
            Self::OnlyWay => (Easy, 1),
            Self::Confined => (Easy, 1),
            Self::Crowding => (Easy, 2),
            Self::Blocks => (Easy, 2),
            Self::Band => (Medium, 5),
            Self::Fit => (Medium, 5),
            Self::Squeeze => (Medium, 6),
            Self::Scattered => (Hard, 10),
            Self::Leftover => (Hard, 10),
            Self::Shares => (Hard, 12),
            Self::SpokenFor => (Hard, 12),
            Self::WhatIf => (Expert, 20),
            Self::Guess => (Expert, 40),
            Self::Mistake => (Easy, 0),
            Self::Solved => (Easy, 0),
            Self::Choice => (Easy, 0),
        }
    }
}
