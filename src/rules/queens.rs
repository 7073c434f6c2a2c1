//! The rules of queens and stars on a square board.

use super::Family::{Columns, Falling, Regions, Rising, Rows};
use super::Quota::{AtMost, Exactly};
use super::{Rules, TOUCH};
use crate::model::Problem;

impl Rules {
    pub(super) fn of_queens(problem: &Problem) -> Self {
        let (size, each) = (problem.size(), Exactly(problem.stars()));
        let (quotas, leaps) = if problem.has_regions() {
            (vec![(Rows, each), (Columns, each), (Regions, each)], TOUCH)
        } else {
            (
                vec![(Rows, each), (Columns, each), (Rising, AtMost(1)), (Falling, AtMost(1))],
                &[][..],
            )
        };
        let (given, closed, regions) =
            (problem.queens().to_vec(), problem.blocked.clone(), problem.regions.clone());
        let mut rules = Self { quotas, leaps, given, closed, regions, ..Self::none(size, size) };
        let excluded = problem.excluded().flat_map(|diagonal| diagonal.squares(size));
        excluded.for_each(|square| rules.close(square));
        rules
    }
}
