//! The names of tasks, and the schemes that they belong to.

use std::fmt;

/// The ways to divide a count. Their tasks must never be added together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Scheme {
    /// Each term has cells of its own. Odd boards count this way, and so does journal format 1.
    Direct,
    /// The terms of an even board share the cells and the tables of reflected patterns.
    Reflected,
    /// Any number of queens or semiqueens.
    AnyNumber,
    /// Semiqueens, one in each row and column.
    FullBoard,
}

impl Scheme {
    /// The schemes that a plain board has, the fastest first.
    pub fn all_of(size: usize) -> &'static [Self] {
        if size > 0 && size.is_multiple_of(2) {
            &[Self::Reflected, Self::Direct]
        } else {
            &[Self::Direct]
        }
    }

    pub fn fastest(size: usize) -> Self {
        Self::all_of(size)[0]
    }

    /// What the names of its tasks begin with.
    fn prefix(self) -> &'static str {
        match self {
            Self::Direct => "",
            Self::Reflected => "r",
            Self::AnyNumber => "q",
            Self::FullBoard => "s",
        }
    }
}

/// A task's name: the terms with k rows in B, A in group i and B in group j. It is written `k.i.j`,
/// or `rk.i.j` if it shares reflections. `piece_split` numbers its tasks in the same form, after a
/// `q` or an `s`: the leading class, its number of pieces, and the place of its rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct TaskId {
    pub scheme: Scheme,
    pub layer: u32,
    pub a_group: u32,
    pub b_group: u32,
}

impl TaskId {
    /// The layer and the group of A's. Tasks that agree in these share their lists.
    pub(super) fn group(self) -> (u32, u32) {
        (self.layer, self.a_group)
    }

    /// Reads a name as it is displayed, in either letter case.
    pub fn parse(text: &str) -> Option<Self> {
        let (prefix, numbers) = text.split_at(text.find(|it: char| !it.is_ascii_alphabetic())?);
        let schemes = [Scheme::Direct, Scheme::Reflected, Scheme::AnyNumber, Scheme::FullBoard];
        let scheme = schemes.into_iter().find(|it| it.prefix().eq_ignore_ascii_case(prefix))?;
        let mut numbers = numbers.splitn(3, '.');
        let mut next = || numbers.next()?.parse().ok();
        Some(Self { scheme, layer: next()?, a_group: next()?, b_group: next()? })
    }
}

impl fmt::Display for TaskId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}.{}.{}", self.scheme.prefix(), self.layer, self.a_group, self.b_group)
    }
}
