//! The pieces, as data. A new one is one entry of the table.

use std::fmt;
use std::str::FromStr;

use super::{Error, Leap};
use crate::base::words::{excerpt, listed};

/// Every move also goes the other way, so each is written once, leading on in reading order.
pub(crate) const ALONG_ROW: Leap = (0, 1);
pub(crate) const ALONG_COLUMN: Leap = (1, 0);
const STRAIGHT: &[Leap] = &[ALONG_ROW, ALONG_COLUMN];
const RISING: &[Leap] = &[(1, -1)];
const FALLING: &[Leap] = &[(1, 1)];
const KNIGHT: &[Leap] = &[(1, -2), (1, 2), (2, -1), (2, 1)];

struct KindTraits {
    name: &'static str,
    letter: char,
    leaps: &'static [&'static [Leap]],
    rays: &'static [&'static [Leap]],
}

macro_rules! kinds {
    ($(
        $(#[$doc:meta])* $Kind:ident $name:literal $letter:literal leaps $leaps:tt rays $rays:tt
    )+) => {
        /// A kind of piece. Pieces have no colour, so each may attack any other.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Kind { $(#[doc = concat!("`", $letter, "` in a grid.")] $(#[$doc])* $Kind,)+ }

        impl Kind {
            /// Every kind, in the order in which lists sort them.
            pub const ALL: &[Self] = &[$(Self::$Kind),+];
        }

        const TABLE: &[KindTraits] =
            &[$(KindTraits { name: $name, letter: $letter, leaps: &$leaps, rays: &$rays }),+];
    };
}

kinds! {
    King        "king"        'K' leaps [STRAIGHT, RISING, FALLING] rays []
    Queen       "queen"       'Q' leaps []       rays [STRAIGHT, RISING, FALLING]
    Rook        "rook"        'R' leaps []       rays [STRAIGHT]
    Bishop      "bishop"      'B' leaps []       rays [RISING, FALLING]
    Knight      "knight"      'N' leaps [KNIGHT] rays []
    /// A queen and a knight in one.
    Amazon      "amazon"      'A' leaps [KNIGHT] rays [STRAIGHT, RISING, FALLING]
    /// A rook that also has the diagonal `/`.
    Semiqueen   "semiqueen"   'S' leaps []       rays [STRAIGHT, RISING]
    /// A knight that goes on in a straight line.
    Nightrider  "nightrider"  'H' leaps []       rays [KNIGHT]
    /// A queen and a nightrider in one.
    Amazonrider "amazonrider" 'Z' leaps []       rays [STRAIGHT, RISING, FALLING, KNIGHT]
}

impl Kind {
    /// Its name, as `--pieces` takes it.
    pub fn name(self) -> &'static str {
        TABLE[self as usize].name
    }

    /// Its capital letter in a grid.
    pub fn letter(self) -> char {
        TABLE[self as usize].letter
    }

    /// The kind that has this [letter](Self::letter).
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.letter() == letter)
    }

    /// The moves that it makes once.
    pub(crate) fn leaps(self) -> impl Iterator<Item = Leap> {
        TABLE[self as usize].leaps.iter().copied().flatten().copied()
    }

    /// The moves that it repeats as far as the board goes.
    pub(crate) fn rays(self) -> impl Iterator<Item = Leap> {
        TABLE[self as usize].rays.iter().copied().flatten().copied()
    }

    pub(crate) fn has_ray(self, ray: Leap) -> bool {
        self.rays().any(|own| own == ray)
    }

    /// Whether it reaches only a few squares.
    pub(crate) fn is_leaper(self) -> bool {
        self.rays().next().is_none()
    }

    /// Whether it attacks all that `other` does.
    pub(crate) fn includes(self, other: Self) -> bool {
        other.rays().all(|ray| self.has_ray(ray))
            && other.leaps().all(|leap| self.leaps().chain(self.rays()).any(|own| own == leap))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name in any case, perhaps in the plural or with a hyphen.
impl FromStr for Kind {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = text.trim().to_lowercase().replace('-', "");
        let name = word.strip_suffix('s').unwrap_or(&word);
        let known = Self::ALL.iter().copied().find(|kind| kind.name() == name);
        known.ok_or_else(|| {
            Error::Invalid(format!(
                "unknown piece `{}`; the pieces are {}, written as in king=2,knight=1",
                excerpt(text.trim()),
                listed(Self::ALL)
            ))
        })
    }
}
