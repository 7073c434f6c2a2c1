//! Counts small boards with two stars, a row at a time. A search that learns takes longer to set
//! up than this takes to finish.
//!
//! Each row has a few dozen pairs of squares to choose from. A choice stands if no column or region
//! gets a third star, and if the rows below can still give each of them what it lacks.

use crate::base::{Control, Stopped, ones};
use crate::model::Square;
use crate::rules::Family::{Columns, Regions, Rows};
use crate::rules::{Quota, Rules, TOUCH};

/// Larger boards have so many ways to fill their rows that learning pays.
const LARGEST: usize = 10;

/// Stars in each column and region, a bit each: those with at least one, and with at least two.
#[derive(Clone, Copy, Default)]
struct StarsHeld {
    one: u32,
    two: u32,
}

impl StarsHeld {
    fn plus(self, other: Self) -> Self {
        Self { one: self.one | other.one, two: self.two | other.two | (self.one & other.one) }
    }

    fn passes_two_with(self, other: Self) -> bool {
        (self.two & other.one) | (self.one & other.two) != 0
    }
}

/// Two stars of one row.
#[derive(Clone, Copy, Default)]
struct Choice {
    held: StarsHeld,
    /// The most that each column and region can get from it and the rows below.
    reach: StarsHeld,
    /// The choices of the next row that do not touch it.
    below: u64,
}

pub struct TwoStarCounter {
    /// The choices of each row. Every row has its pairs of columns in the same order.
    rows: Vec<Vec<Choice>>,
    /// The choices of the top row.
    top: u64,
}

impl TwoStarCounter {
    /// `None` unless the rules are those of a two-star puzzle of at most `LARGEST` rows.
    pub fn of(rules: &Rules) -> Option<Self> {
        const TWO: Quota = Quota::Exactly(2);
        let (([(Rows, TWO), (Columns, TWO), (Regions, TWO)], TOUCH), size @ ..=LARGEST) =
            (rules.families_and_leaps()?, rules.size)
        else {
            return None;
        };
        let pairs = Vec::from_iter((0..size).flat_map(|a| (a + 2..size).map(move |b| [a, b])));
        let with = |column| set(pairs.iter().map(|pair| pair.contains(&column)));
        let with = Vec::from_iter((0..size).map(with));
        let near = |c: usize| with[c.saturating_sub(1)] | with[c] | with[(c + 1).min(size - 1)];

        let (mut rows, mut allowed) = (vec![Vec::<Choice>::new(); size + 1], 0);
        for row in (0..size).rev() {
            let held = |column| {
                let region = rules.region(Square::new(row, column)).unwrap_or(0);
                StarsHeld { one: 1 << column | 1 << (size + region), two: 0 }
            };
            let choice = |&[a, b]: &[usize; 2]| {
                let (held, below) = (held(a).plus(held(b)), allowed & !(near(a) | near(b)));
                let most = ones(below).map(|next| rows[row + 1][next].reach);
                let most = most.fold(StarsHeld::default(), |all, reach| StarsHeld {
                    one: all.one | reach.one,
                    two: all.two | reach.two,
                });
                Choice { held, reach: held.plus(most), below }
            };
            rows[row] = pairs.iter().map(choice).collect();
            allowed = (0..size).fold((1 << pairs.len()) - 1, |allowed, column| {
                let square = Square::new(row, column);
                let open = if rules.is_open(square) { allowed } else { allowed & !with[column] };
                if rules.given.contains(&square) { open & with[column] } else { open }
            });
        }
        rows.pop();
        Some(Self { rows, top: allowed })
    }

    /// The solutions, but no more than `limit`.
    pub fn count(&self, limit: u128, control: &Control) -> Result<u128, Stopped> {
        // Even the loosest board takes only milliseconds.
        control.check()?;
        Ok(self
            .count_from(0, self.top, StarsHeld::default(), limit.try_into().unwrap_or(u64::MAX))
            .into())
    }

    fn count_from(&self, row: usize, choices: u64, above: StarsHeld, limit: u64) -> u64 {
        let (own, all) = (&self.rows[row], (1 << (2 * self.rows.len())) - 1);
        // Which choices fail is unpredictable, so they are tested without a branch.
        let stands = |Choice { held, reach, .. }| {
            !above.passes_two_with(held) & (above.plus(reach).two == all)
        };
        let standing = ones(choices).fold(0, |set, i| set | u64::from(stands(own[i])) << i);
        if row + 1 == self.rows.len() {
            return limit.min(standing.count_ones().into());
        }
        let mut found = 0;
        for Choice { held, below, .. } in ones(standing).map(|index| own[index]) {
            if found < limit {
                found += self.count_from(row + 1, below, above.plus(held), limit - found);
            }
        }
        found
    }
}

fn set(bits: impl Iterator<Item = bool>) -> u64 {
    bits.enumerate().map(|(index, bit)| u64::from(bit) << index).sum()
}

#[test]
fn rules_with_further_conditions_are_left_to_the_search() {
    let stripes = Vec::from_iter((0..8).map(|row| [row; 8]));
    let problem = crate::queens::Problem::from_regions(&stripes).unwrap().with_stars(2).unwrap();
    let rules = problem.rules().unwrap();
    assert!(TwoStarCounter::of(&rules).is_some());
    let groups = vec![(Quota::Exactly(1), vec![Square::new(0, 1), Square::new(7, 7)])];
    assert!(TwoStarCounter::of(&Rules { groups, ..rules.clone() }).is_none());
    assert!(TwoStarCounter::of(&Rules { rivals: vec![vec![63]], ..rules }).is_none());
}
