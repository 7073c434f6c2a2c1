//! Which pieces are to be placed, and how many of each.

use std::fmt;
use std::num::IntErrorKind::PosOverflow;
use std::str::FromStr;

use super::{Error, Kind};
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
    /// The largest number that fits beside the other pieces.
    Most,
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
    /// If there is none, a kind comes twice, or two are to be the [most](Amount::Most).
    pub fn new(parts: impl IntoIterator<Item = (Kind, Amount)>) -> Result<Self, Error> {
        let mut parts = Vec::from_iter(parts);
        parts.sort_by_key(|&(kind, _)| kind);
        Err(Error::Invalid(if parts.is_empty() {
            "no piece is named; write them as in king=2,knight=1".into()
        } else if let Some(pair) = parts.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            format!("the {} is named twice; give its number once", pair[0].0)
        } else if parts.iter().filter(|&&(_, amount)| amount == Amount::Most).count() > 1 {
            "only one kind of piece can be `most`, since more of one means fewer of another".into()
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

/// Reads `amazon`, `knight=any`, `knight=most` or `king=2,queen=2`.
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
    match text.parse() {
        Ok(number) => Ok(Amount::Exactly(number)),
        Err(error) if *error.kind() == PosOverflow => Ok(Amount::Exactly(usize::MAX)),
        _ if text.eq_ignore_ascii_case("any") => Ok(Amount::Any),
        _ if text.eq_ignore_ascii_case("most") => Ok(Amount::Most),
        _ => Err(Error::Invalid(format!(
            "`{}` is no number of pieces; expected a whole number, any or most",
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
            Amount::Most => format!("the most {kind}s"),
        });
        f.write_str(&listed(&Vec::from_iter(words)))
    }
}
