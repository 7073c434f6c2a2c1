//! Finds every mend of a given number of moves.
//!
//! The search takes one fault of the puzzle as it stands, and tries each move that could be part of
//! its cure. Some such move is in every mend, so none is missed.
//!
//! | Fault | The moves that are tried |
//! |---|---|
//! | A region is split | It gains a square beside one of its parts, or loses a part whole |
//! | There are two solutions | A star of either changes its region |
//! | There is no solution | All |

use super::effort::{Effort, Halt};
use super::layout::{Layout, Move, SIDE, Squares, around, first_part, within};
use super::placements::Placements;

/// Sifting this many solutions takes a step.
const SOLUTIONS_IN_A_STEP: usize = 64;

/// For each region, some squares that could move to it.
type Moves = [Squares; SIDE];

pub struct Exact<'a> {
    pub layout: Layout,
    pub placements: &'a mut Placements,
    pub effort: Effort<'a>,
    pub found: Vec<Vec<Move>>,
}

impl Exact<'_> {
    /// Adds the mends of `moves` moves to `found`. There must be no smaller ones.
    pub fn search(&mut self, moves: usize) -> Result<(), Halt> {
        self.visit(moves, &[], [Squares::EMPTY; SIDE])
    }

    /// `known` has some solutions of the layout. All mends with a move of `tried` have been found.
    fn visit(&mut self, left: usize, known: &[Squares], mut tried: Moves) -> Result<(), Halt> {
        self.effort.spend(1 + known.len() / SOLUTIONS_IN_A_STEP)?;
        if !may_leave_one(known, left) {
            return Ok(());
        }
        let solutions;
        let (known, mut cures) = match self.joining_moves(left) {
            Some(moves) => (known, moves),
            None => {
                solutions = self.placements.solutions(&self.layout.moves, &mut self.effort)?;
                if solutions.len() == 1 {
                    self.found.push(self.layout.sorted_moves());
                    return Ok(());
                }
                let squares = stars_of_a_close_pair(&solutions).unwrap_or(!Squares::EMPTY);
                (&solutions[..], [squares; SIDE])
            }
        };
        let useful = match left {
            0 => return Ok(()),
            1 => in_all_but_one(known),
            _ => !Squares::EMPTY,
        };
        let cures = &mut cures[..self.layout.regions.len()];
        for (to, squares) in cures.iter_mut().enumerate() {
            *squares = (*squares & useful & self.within_reach(to, left)) - tried[to];
        }
        for square in Squares::from_iter(cures.iter().copied()) {
            self.effort.spend(known.len() / SOLUTIONS_IN_A_STEP)?;
            let spared = Vec::from_iter(known.iter().copied().filter(|stars| !stars.has(square)));
            for to in (0..cures.len()).filter(|&to| cures[to].has(square)) {
                self.layout.make(square, to);
                self.visit(left - 1, &spared, tried)?;
                self.layout.undo(self.layout.moves.len() - 1);
                tried[to].insert(square);
            }
        }
        Ok(())
    }

    /// Moves of which one is needed to join a split region, if there is such a region.
    fn joining_moves(&self, left: usize) -> Option<Moves> {
        let (region, part, rest) =
            self.layout.regions.iter().enumerate().find_map(|(i, &all)| {
                let part = first_part(all);
                (part != all).then_some((i, part, all - part))
            })?;
        let lost = [part, rest].into_iter().filter(|&side| self.may_vanish(side, left));
        let mut moves = [lost.filter_map(|side| side.first()).collect(); SIDE];
        let (small, large) = if part.len() < rest.len() { (part, rest) } else { (rest, part) };
        moves[region] = around(small) & within(large, left);
        Some(moves)
    }

    /// The squares that could end up connected to a region after `left` more moves.
    fn within_reach(&self, region: usize, left: usize) -> Squares {
        let own = self.layout.regions[region];
        // A tiny region can give up all its squares, and start again anywhere.
        let near = if self.may_vanish(own, left - 1) { !own } else { within(own, left) - own };
        near & self.layout.movable
    }

    fn may_vanish(&self, squares: Squares, moves: usize) -> bool {
        squares.len() <= moves && squares.is_within(self.layout.movable)
    }
}

/// False if so many moves cannot spoil all but one of `solutions`, wherever the squares go.
fn may_leave_one(solutions: &[Squares], moves: usize) -> bool {
    solutions.len() < 2 || moves > 1 || (moves == 1 && !in_all_but_one(solutions).is_empty())
}

/// The squares on which at most one of `solutions` lacks a star.
fn in_all_but_one(solutions: &[Squares]) -> Squares {
    let (mut in_all, mut in_most) = (!Squares::EMPTY, !Squares::EMPTY);
    for &stars in solutions {
        (in_all, in_most) = (in_all & stars, in_all | (in_most & stars));
    }
    in_most
}

/// The stars of two solutions that share many, so that there are few moves to try.
fn stars_of_a_close_pair(solutions: &[Squares]) -> Option<Squares> {
    let pairs = solutions.windows(2).take(32).map(|pair| pair[0] | pair[1]);
    pairs.min_by_key(|stars| stars.len())
}
