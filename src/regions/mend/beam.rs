//! Finds mends that may not be the smallest, by a beam search, where the exact search cannot.
//!
//! Each round adds a move to each layout, and keeps those that promise most. A layout is judged by
//! the placements that its parent knew, so only those that are kept need a search of their own.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::MAX_SOLUTIONS;
use super::effort::{Effort, Halt};
use super::layout::{Layout, Move, SIDE, Squares, around, square, within};
use super::placements::{Placements, surplus};
use crate::engines::learning::Search;
use crate::model::Problem;

const MAX_WIDTH: usize = 64;
/// A round keeps no more layouts once they have this many solutions between them.
const SOLUTIONS_IN_A_ROUND: usize = 20_000;
/// The placements that guide a puzzle with no solution towards one.
const GUIDES: usize = 1000;
/// Judging a move by this many placements takes a step.
const PLACEMENTS_IN_A_STEP: usize = 256;

/// A layout with its solutions, or with placements that come close if it has none.
type Node = (Layout, Rc<[Squares]>);

/// How far a layout is from being mended. Each field decides only where those above it are equal.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    strays: usize,
    /// The least surplus of a known placement, which is 0 for a solution.
    surplus: usize,
    /// The placements with that surplus. Unless they are solutions, more are better, so they
    /// count as negative.
    placements: isize,
    /// How far the regions must grow to reach the surplus stars of one of those.
    distance: usize,
}

impl Rank {
    /// `None` if no placement is `known`. Each has its surplus in `surpluses`.
    fn of(layout: &Layout, known: &[Squares], surpluses: &[usize], each: usize) -> Option<Self> {
        let (&surplus, &best) = surpluses.iter().zip(known).min_by_key(|it| it.0)?;
        let count = surpluses.iter().filter(|&&it| it == surplus).count() as isize;
        Some(Self {
            strays: layout.strays().len(),
            surplus,
            placements: if surplus == 0 { count } else { -count },
            distance: distance(layout, best, each),
        })
    }
}

pub struct Beam<'a> {
    pub problem: &'a Problem,
    pub effort: Effort<'a>,
}

impl Beam<'_> {
    /// Some mends of one size, from which no move can be left out. There may be none.
    pub fn search(&mut self, placements: &Placements) -> Result<Vec<Vec<Move>>, Halt> {
        let start = Layout::new(self.problem);
        let solutions = self.solutions(&start, MAX_SOLUTIONS)?;
        let known =
            if solutions.is_empty() { placements.nearest(&start, GUIDES) } else { solutions };
        let (mut nodes, mut mended) = (vec![(start, known.into())], Vec::new());
        while mended.is_empty() && !nodes.is_empty() {
            nodes = self.next_round(&nodes, &mut mended)?;
        }
        let mut found = BTreeSet::new();
        for layout in mended {
            found.insert(self.trimmed(layout)?.sorted_moves());
        }
        let fewest = found.iter().map(Vec::len).min();
        Ok(found.into_iter().filter(|moves| Some(moves.len()) == fewest).collect())
    }

    fn next_round(&mut self, nodes: &[Node], mended: &mut Vec<Layout>) -> Result<Vec<Node>, Halt> {
        let mut children = Vec::new();
        for (layout, known) in nodes {
            children.extend(self.children(layout, known)?.into_iter().map(|child| (child, known)));
        }
        children.sort_by_key(|((rank, _), _)| *rank);
        let (mut next, mut seen, mut listed) = (Vec::new(), BTreeSet::new(), 0);
        for ((Rank { strays, .. }, layout), known) in children {
            if next.len() == MAX_WIDTH || listed > SOLUTIONS_IN_A_ROUND {
                break;
            } else if seen.insert(layout.sorted_moves()) {
                let solutions = self.solutions(&layout, MAX_SOLUTIONS)?;
                listed += solutions.len();
                mended.extend((strays == 0 && solutions.len() == 1).then(|| layout.clone()));
                let known = if solutions.is_empty() { known.clone() } else { solutions.into() };
                next.push((layout, known));
            }
        }
        Ok(next)
    }

    /// The layouts after a square joins a region beside it.
    fn children(
        &mut self,
        layout: &Layout,
        known: &[Squares],
    ) -> Result<Vec<(Rank, Layout)>, Halt> {
        let each = self.problem.stars();
        let surpluses = Vec::from_iter(known.iter().map(|&stars| surplus(layout, stars, each)));
        let mut children = Vec::new();
        for (to, &own) in layout.regions.iter().enumerate() {
            for square in (around(own) - own) & layout.movable {
                self.effort.spend(3 + known.len() / PLACEMENTS_IN_A_STEP)?;
                let mut child = layout.clone();
                child.make(square, to);
                let after = |(&stars, &before): (&Squares, &usize)| match stars.has(square) {
                    false => before,
                    // A solution that loses a star to another region has one too many there.
                    true if before == 0 => 1,
                    true => surplus(&child, stars, each),
                };
                let after = known.iter().zip(&surpluses).map(after);
                let rank = Rank::of(&child, known, &Vec::from_iter(after), each);
                children.extend(rank.map(|rank| (rank, child)));
            }
        }
        Ok(children)
    }

    /// A mended layout, less the moves that later ones made needless.
    fn trimmed(&mut self, layout: Layout) -> Result<Layout, Halt> {
        for place in 0..layout.moves.len() {
            let mut without = layout.clone();
            without.undo(place);
            if without.strays().is_empty() && self.solutions(&without, 2)?.len() == 1 {
                return self.trimmed(without);
            }
        }
        Ok(layout)
    }

    fn solutions(&mut self, layout: &Layout, limit: usize) -> Result<Vec<Squares>, Halt> {
        let mut rules = self.problem.rules()?;
        for step in &layout.moves {
            let index = rules.index(square(step.square));
            rules.regions[index] = step.to as u16;
        }
        let mut found = Vec::new();
        self.effort.each_solution(Search::new(&rules)?, limit, |stars| found.push(stars))?;
        Ok(found)
    }
}

/// The sum of the distances from each region with too few `stars` to a star of one with too many.
fn distance(layout: &Layout, stars: Squares, each: usize) -> usize {
    let held = layout.regions.iter().map(|&region| (region, (region & stars).len()));
    let spare = stars & held.clone().filter(|it| it.1 > each).map(|it| it.0).collect();
    let distance = |region| (1..SIDE).find(|&d| within(region, d).meets(spare)).unwrap_or(SIDE);
    held.filter(|it| it.1 < each).map(|it| distance(it.0)).sum()
}
