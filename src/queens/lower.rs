//! What the rules of a problem are. The searches, the export and the hints have them from here.

use super::Problem;
use crate::base::{Stopped, memory};
use crate::rules::Family::{Columns, Falling, Regions, Rising, Rows};
use crate::rules::Quota::{AtMost, Exactly};
use crate::rules::{Rules, TOUCH};

impl Problem {
    pub(crate) fn rules(&self) -> Result<Rules, Stopped> {
        memory::expect(self.bytes())?;
        let (size, each) = (self.size(), Exactly(self.stars()));
        let (quotas, leaps) = if self.has_regions() {
            (vec![(Rows, each), (Columns, each), (Regions, each)], TOUCH)
        } else {
            (
                vec![(Rows, each), (Columns, each), (Rising, AtMost(1)), (Falling, AtMost(1))],
                &[][..],
            )
        };
        let (given, closed, regions) =
            (self.queens().to_vec(), self.blocked.clone(), self.regions.clone());
        let mut rules = Rules { quotas, leaps, given, closed, regions, ..Rules::none(size, size) };
        let excluded = self.excluded().flat_map(|diagonal| diagonal.squares(size));
        excluded.for_each(|square| rules.close(square));
        Ok(rules)
    }
}
