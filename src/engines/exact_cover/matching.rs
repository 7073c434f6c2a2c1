//! The pigeonhole test.
//!
//! Twenty rows whose free squares lie in nineteen columns have no solution, but a search would
//! try 19! ways first. A bipartite matching sees it at once. The same goes for any kind of line
//! against any other kind of group.

use super::partial::PartialCover;
use crate::base::{Control, Stopped};

/// Whether some lines of one kind have too few groups of another kind between them.
pub fn is_hopeless(cover: &PartialCover, control: &Control) -> Result<bool, Stopped> {
    // Kinds are indices into a square's groups. Rows and columns are the first two.
    let kinds = cover.layout.extra_groups.kinds();
    for (line_kind, group_kind) in (0..2).flat_map(|line| (line + 1..kinds).map(move |g| (line, g)))
    {
        let mut matching = Matching {
            cover,
            group_kind,
            owners: vec![None; cover.layout.group_count()],
            partners: vec![None; cover.layout.line_count()],
        };
        for line in cover.empty_lines().filter(|line| line / cover.layout.size == line_kind) {
            if !matching.add(line, control)? {
                return Ok(true);
            }
        }
    }
    Ok(false)
}

struct Matching<'a> {
    cover: &'a PartialCover,
    group_kind: usize,
    /// The line of each group, and the group of each line.
    owners: Vec<Option<usize>>,
    partners: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Finds `start` a group, by a breadth-first search for lines that can make way.
    fn add(&mut self, start: usize, control: &Control) -> Result<bool, Stopped> {
        let cover = self.cover;
        let mut wanted_by = vec![None; self.owners.len()];
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(line) = queue.pop_front() {
            control.check()?;
            for square in cover.free_squares(line) {
                let group = cover.layout.groups(square)[self.group_kind];
                if wanted_by[group].is_some() {
                    continue;
                }
                wanted_by[group] = Some(line as u16);
                let Some(owner) = self.owners[group] else {
                    self.shift(group, &wanted_by);
                    return Ok(true);
                };
                queue.push_back(owner);
            }
        }
        Ok(false)
    }

    /// Gives each line of the path that ends in `last` the group that it wanted.
    fn shift(&mut self, last: usize, wanted_by: &[Option<u16>]) {
        let mut vacant = Some(last);
        while let Some(group) = vacant
            && let Some(line) = wanted_by[group].map(usize::from)
        {
            self.owners[group] = Some(line);
            vacant = self.partners[line].replace(group);
        }
    }
}
