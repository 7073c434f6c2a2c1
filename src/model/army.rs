//! Which pieces are to be placed, and how many of each.

use std::fmt;
use std::num::IntErrorKind::PosOverflow;
use std::num::ParseIntError;
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::{Error, Kind, MAX_SIDE};
use crate::base::words::{counted, excerpt, listed};

/// How many pieces of a kind. Given pieces count among them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Amount {
    /// As many as the shorter side of the board is long.
    Side,
    /// So many.
    Exactly(usize),
    /// Any number, none included.
    Any,
    /// Any number from the first to the last. Only a [count](crate::queens::count) takes this, and
    /// it [tells the numbers apart](crate::queens::Count::by_number).
    Between(usize, usize),
    /// The largest number that fits beside the other pieces.
    Most,
}

impl Amount {
    pub(crate) fn range(self) -> Option<RangeInclusive<usize>> {
        if let Self::Between(first, last) = self { Some(first..=last) } else { None }
    }
}

/// The pieces to place. The default is as many queens as the shorter side is long.
///
/// ```
/// use queenside::pieces::{Amount, Army, Kind};
///
/// let army = Army::new([(Kind::Knight, Amount::Any), (Kind::King, Amount::Exactly(2))])?;
/// assert_eq!(army, "king=2,knight=any".parse()?);
/// # Ok::<(), queenside::queens::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Army(Vec<(Kind, Amount)>);

impl Army {
    /// An army of these kinds, in any order.
    ///
    /// # Errors
    /// If there is none, a kind comes twice, a [range](Amount::Between) runs backwards or past
    /// 1,024, or two kinds have a range or the [most](Amount::Most).
    pub fn new(parts: impl IntoIterator<Item = (Kind, Amount)>) -> Result<Self, Error> {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by_key(|&(kind, _)| kind);
        let ranges = Vec::from_iter(
            parts.iter().filter_map(|&(kind, amount)| Some((kind, amount.range()?))),
        );
        let most = parts.iter().filter(|&&(_, amount)| amount == Amount::Most).count();
        Err(Error::Invalid(if parts.is_empty() {
            "no piece is named; write them as in king=2,knight=1".into()
        } else if let Some(pair) = parts.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            format!("the {} is named twice; give its number once", pair[0].0)
        } else if most > 1 {
            "only one kind of piece can be `most`, since more of one means fewer of another".into()
        } else if ranges.len() + most > 1 {
            "a table has one number in each line, so only one kind can have a range or `most`"
                .into()
        } else if let Some((kind, range)) = ranges.iter().find(|it| it.1.is_empty()) {
            format!("a range runs upwards, as in {kind}={}..{}", range.end(), range.start())
        } else if ranges.iter().any(|it| *it.1.end() > MAX_SIDE * MAX_SIDE) {
            format!("a range must end by {}, the squares of the largest board", MAX_SIDE * MAX_SIDE)
        } else {
            return Ok(Self(parts));
        }))
    }

    pub(crate) fn queens(number: usize) -> Self {
        Self(vec![(Kind::Queen, Amount::Exactly(number))])
    }

    /// Each kind with its amount, in the order of [`Kind::ALL`].
    pub fn parts(&self) -> &[(Kind, Amount)] {
        &self.0
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = Kind> {
        self.0.iter().map(|&(kind, _)| kind)
    }

    pub(crate) fn kind_of_most(&self) -> Option<Kind> {
        self.0.iter().find(|part| part.1 == Amount::Most).map(|part| part.0)
    }

    /// The amount that is a range of numbers, if any kind has one.
    pub(crate) fn ranged(&self) -> Option<Amount> {
        self.0.iter().map(|part| part.1).find(|amount| amount.range().is_some())
    }

    /// This army, with `number` in the place of each `vague` amount.
    pub(crate) fn with_number(&self, vague: Amount, number: usize) -> Self {
        let fixed = |amount| if amount == vague { Amount::Exactly(number) } else { amount };
        Self(self.0.iter().map(|&(kind, amount)| (kind, fixed(amount))).collect())
    }
}

impl Default for Army {
    fn default() -> Self {
        Self(vec![(Kind::Queen, Amount::Side)])
    }
}

/// Reads `amazon`, `knight=any`, `knight=most`, `queen=0..8` or `king=2,queen=2`.
impl FromStr for Army {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let parts = Vec::from_iter(text.split(',').map(str::trim).filter(|part| !part.is_empty()));
        let read = |part: &&str| match part.split_once('=') {
            Some((name, amount)) => Ok((name.parse()?, read_amount(amount.trim())?)),
            None if parts.len() == 1 => Ok((part.parse()?, Amount::Side)),
            // In a mix, a bare name may well mean one piece.
            None => Err(Error::Invalid(format!(
                "in a mix each piece needs its number, as in {}=1",
                part.parse::<Kind>()?
            ))),
        };
        Self::new(parts.iter().map(read).collect::<Result<Vec<_>, _>>()?)
    }
}

fn read_amount(text: &str) -> Result<Amount, Error> {
    let number = |text: &str| match text.trim().parse() {
        Err::<_, ParseIntError>(error) if *error.kind() == PosOverflow => Some(usize::MAX),
        read => read.ok(),
    };
    // As in a range of sizes, `0..=8` and `0...8` mean the same as `0..8`.
    let range = text.split_once("..").and_then(|(first, last)| {
        number(first).zip(number(last.strip_prefix(['=', '.']).unwrap_or(last)))
    });
    match (number(text), range) {
        (Some(number), _) => Ok(Amount::Exactly(number)),
        (_, Some((first, last))) => Ok(Amount::Between(first, last)),
        _ if text.eq_ignore_ascii_case("any") => Ok(Amount::Any),
        _ if text.eq_ignore_ascii_case("most") => Ok(Amount::Most),
        _ => Err(Error::Invalid(format!(
            "`{}` is no number of pieces; expected a whole number, any or most, or a range such as 0..8",
            excerpt(text)
        ))),
    }
}

/// In words, such as "2 kings and any number of knights".
impl fmt::Display for Army {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.0.iter().map(|&(kind, amount)| match amount {
            Amount::Side => format!("{kind}s"),
            Amount::Exactly(number) => counted(number, kind.name()),
            Amount::Any => format!("any number of {kind}s"),
            Amount::Between(first, last) => format!("{first} to {last} {kind}s"),
            Amount::Most => format!("the most {kind}s"),
        });
        f.write_str(&listed(&Vec::from_iter(words)))
    }
}
