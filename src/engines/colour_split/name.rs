//! The names of tasks, and the two schemes that they belong to.

use std::fmt;

/// The two ways to divide a plain board's count. Their tasks must never be added together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Scheme {
    /// Each term has cells of its own. Odd boards count this way, and so does journal format 1.
    Direct,
    /// The terms of an even board share the cells and the tables of reflected patterns.
    Reflected,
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
}

/// A task's name: the terms with k rows in B, A in group i and B in group j. It is written `k.i.j`,
/// or `rk.i.j` if it shares reflections.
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
        let (scheme, numbers) = match text.strip_prefix(['r', 'R']) {
            Some(numbers) => (Scheme::Reflected, numbers),
            None => (Scheme::Direct, text),
        };
        let mut numbers = numbers.splitn(3, '.');
        let mut next = || numbers.next()?.parse().ok();
        Some(Self { scheme, layer: next()?, a_group: next()?, b_group: next()? })
    }
}

impl fmt::Display for TaskId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let prefix = if self.scheme == Scheme::Reflected { "r" } else { "" };
        write!(f, "{prefix}{}.{}.{}", self.layer, self.a_group, self.b_group)
    }
}
