//! Lists solutions in lexicographic order of their squares.
//!
//! The search finds them in any order, so they need sorting. A part of the solutions that is small
//! enough is found whole and sorted. A larger one is split on the first square in which its
//! solutions may differ. "Small enough" starts at one, so that the first solution comes early, and
//! grows with the output.

use std::iter;

use super::Search;
use crate::base::{Control, Stopped};
use crate::model::Square;
use crate::rules::Rules;

/// The most squares in the solutions that are sorted together.
const MAX_SORTED_SQUARES: usize = 1 << 18;

/// The solutions of `rules`, in batches. An error is the last item.
pub fn in_order(
    rules: Rules,
    control: Control,
) -> impl Iterator<Item = Result<Vec<Vec<Square>>, Stopped>> + Send {
    let mut lister = Lister { parts: vec![rules], delivered: 0, control };
    iter::from_fn(move || lister.next_batch().inspect_err(|_| lister.parts.clear()).transpose())
}

struct Lister {
    /// What is left to list, the first part last.
    parts: Vec<Rules>,
    /// The number of squares in all solutions that have been delivered.
    delivered: usize,
    control: Control,
}

impl Lister {
    fn next_batch(&mut self) -> Result<Option<Vec<Vec<Square>>>, Stopped> {
        while let Some(part) = self.parts.pop() {
            self.control.check()?;
            let (mut search, mut found, mut squares) = (Search::new(&part)?, Vec::new(), 0);
            let room = self.delivered.min(MAX_SORTED_SQUARES);
            let mut has_more = search.advance(&self.control)?;
            while has_more && squares <= room {
                found.push(search.solution());
                squares += found[0].len();
                has_more = search.advance(&self.control)?;
            }
            if has_more {
                self.split(part, search.first_undecided());
            } else if !found.is_empty() {
                self.delivered += squares;
                found.sort_unstable();
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn split(&mut self, mut with: Rules, square: Square) {
        let mut without = with.clone();
        without.close(square);
        with.given.push(square);
        self.parts.extend([without, with]);
    }
}
