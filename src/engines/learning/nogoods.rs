//! What the search has learnt: sets of literals that cannot all hold.

use std::mem;
use std::ops::Range;

use super::trail::{Cause, Literal, Trail};

/// Nogoods are thinned out when they fill their room, which then grows by `MORE_ROOM`, up to a cap.
const FIRST_ROOM: usize = 1000;
const MORE_ROOM: usize = 200;
const MOST_ROOM: usize = 20_000;

struct Nogood {
    literals: Range<u32>,
    /// How many levels the literals came from. With few, the nogood is likely to serve again.
    levels: u32,
}

/// A nogood is looked at only when one of its first two literals comes to hold.
#[derive(Clone, Copy)]
struct Watch {
    nogood: u32,
    /// Another literal of the nogood. While it fails, the nogood need not be looked at.
    other: Literal,
}

pub struct Nogoods {
    literals: Vec<Literal>,
    nogoods: Vec<Nogood>,
    /// For each literal, the nogoods that watch it.
    watches: Vec<Vec<Watch>>,
    room: usize,
}

impl Nogoods {
    pub fn new(variables: usize) -> Self {
        let watches = vec![Vec::new(); 2 * variables];
        Self { literals: Vec::new(), nogoods: Vec::new(), watches, room: FIRST_ROOM }
    }

    pub fn members(&self, nogood: u32) -> &[Literal] {
        &self.literals[self.range(nogood)]
    }

    fn range(&self, nogood: u32) -> Range<usize> {
        let Range { start, end } = self.nogoods[nogood as usize].literals;
        start as usize..end as usize
    }

    /// Adds a nogood. Its first two `literals` must be those that came to hold last.
    pub fn add(&mut self, literals: &[Literal], levels: u32) -> Cause {
        let (nogood, start) = (self.nogoods.len() as u32, self.literals.len() as u32);
        self.literals.extend(literals);
        self.nogoods.push(Nogood { literals: start..self.literals.len() as u32, levels });
        if let [first, second, ..] = *literals {
            self.watches[first.index()].push(Watch { nogood, other: second });
            self.watches[second.index()].push(Watch { nogood, other: first });
        }
        Cause::Nogood(nogood)
    }

    /// Where all literals of a nogood but one now hold, that one fails.
    #[inline]
    pub fn follow(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Cause> {
        if self.watches[literal.index()].is_empty() {
            return Ok(());
        }
        let (mut watches, mut outcome) = (mem::take(&mut self.watches[literal.index()]), Ok(()));
        watches.retain_mut(|watch| {
            if trail.holds(!watch.other) || outcome.is_err() {
                return true;
            }
            let range = self.range(watch.nogood);
            let members = &mut self.literals[range];
            if members[0] == literal {
                members.swap(0, 1);
            }
            watch.other = members[0];
            if trail.holds(!watch.other) {
                return true;
            }
            if let Some(spare) = members[2..].iter().position(|&member| !trail.holds(member)) {
                members.swap(1, spare + 2);
                self.watches[members[1].index()].push(*watch);
                return false;
            }
            if !trail.add(!watch.other, Cause::Nogood(watch.nogood)) {
                outcome = Err(Cause::Nogood(watch.nogood));
            }
            true
        });
        self.watches[literal.index()] = watches;
        outcome
    }

    pub fn are_many(&self) -> bool {
        self.nogoods.len() >= self.room
    }

    /// Keeps the half of the nogoods with the fewest levels, and any that causes a literal.
    pub fn forget_half(&mut self, trail: &mut Trail) {
        let mut kept = Self::new(self.watches.len() / 2);
        for cause in trail.causes() {
            if let Cause::Nogood(nogood) = *cause {
                let levels = mem::replace(&mut self.nogoods[nogood as usize].levels, u32::MAX);
                *cause = kept.add(self.members(nogood), levels);
            }
        }
        kept.room = kept.nogoods.len() + (self.room + MORE_ROOM).min(MOST_ROOM);
        let mut best = Vec::from_iter((0..self.nogoods.len()).rev());
        best.sort_by_key(|&nogood| self.nogoods[nogood].levels);
        for &nogood in &best[..best.len().saturating_sub(kept.nogoods.len()) / 2] {
            kept.add(self.members(nogood as u32), self.nogoods[nogood].levels);
        }
        *self = kept;
    }
}
