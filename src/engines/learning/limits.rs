//! The rules as limits: of these literals, at most so many hold.

use super::blocks;
use super::trail::{Cause, Literal, Trail};
use crate::base::Stopped;
use crate::rules::{Group, Quota, Rules, TOUCH};

/// Lists of any lengths, end to end.
struct Lists<T> {
    items: Vec<T>,
    /// Where each starts, and where the last ends.
    starts: Vec<u32>,
}

impl<T> Lists<T> {
    fn get(&self, list: usize) -> &[T] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}

pub struct Limits {
    members: Lists<Literal>,
    /// For each limit, how many more of its literals may hold.
    slack: Vec<i32>,
    /// For each literal, its limits.
    limits: Lists<u32>,
    variables: usize,
}

impl Limits {
    /// The limits, and the literals that hold from the start.
    pub fn of(
        rules: &Rules,
        quota: impl Fn(Group) -> Quota,
    ) -> Result<(Self, Vec<Literal>), Stopped> {
        let mut all = Self {
            members: Lists { items: Vec::with_capacity(24 * rules.squares()), starts: vec![0] },
            slack: Vec::new(),
            limits: Lists { items: Vec::new(), starts: Vec::new() },
            variables: rules.squares(),
        };
        let taken = |&square: &_| Literal::taken(rules.index(square));
        for family in rules.quotas.chunks(1) {
            rules.try_each_group(family, |group, squares| {
                all.require(quota(group), squares.iter().map(taken));
                Ok(())
            })?;
        }
        for (quota, squares) in &rules.groups {
            all.require(*quota, squares.iter().map(taken));
        }
        if let Some((_, TOUCH)) = rules.families_and_leaps() {
            blocks::add(rules, &mut all);
        } else {
            rules.pairs().for_each(|pair| all.require(Quota::AtMost(1), pair.iter().map(taken)));
        }
        all.index();

        let closed = rules.closed.iter().map(|index| !Literal::taken(index));
        let mut facts = Vec::from_iter(closed.chain(rules.given.iter().map(taken)));
        for limit in (0..all.slack.len()).filter(|&limit| all.slack[limit] == 0) {
            facts.extend(all.members.get(limit).iter().map(|&member| !member));
        }
        Ok((all, facts))
    }

    pub fn new_variable(&mut self) -> Literal {
        self.variables += 1;
        Literal::taken(self.variables - 1)
    }

    /// Adds the limits which say that the number of `literals` that hold meets `quota`.
    pub fn require(&mut self, quota: Quota, literals: impl Iterator<Item = Literal> + Clone) {
        let count = literals.clone().count() as i32;
        self.add(quota.most() as i32, literals.clone());
        if quota.least() > 0 {
            self.add(count - quota.least() as i32, literals.map(|literal| !literal));
        }
    }

    fn add(&mut self, most: i32, literals: impl Iterator<Item = Literal>) {
        self.members.items.extend(literals);
        self.members.starts.push(self.members.items.len() as u32);
        self.slack.push(most);
    }

    /// Lists the limits of each literal, by a counting sort.
    fn index(&mut self) {
        let mut starts = vec![0; 2 * self.variables + 1];
        self.members.items.iter().for_each(|member| starts[member.index()] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut items = vec![0; self.members.items.len()];
        for limit in 0..self.slack.len() {
            for member in self.members.get(limit) {
                starts[member.index()] -= 1;
                items[starts[member.index()] as usize] = limit as u32;
            }
        }
        self.limits = Lists { items, starts };
    }

    pub fn variables(&self) -> usize {
        self.variables
    }

    /// False if a group has fewer squares than it needs pieces.
    pub fn are_possible(&self) -> bool {
        self.slack.iter().all(|&slack| slack >= 0)
    }

    pub fn members(&self, limit: u32) -> &[Literal] {
        self.members.get(limit as usize)
    }

    /// How near the limits of a literal are to being reached.
    pub fn pressure(&self, literal: Literal) -> f32 {
        let slacks = self.limits.get(literal.index()).iter().map(|&l| self.slack[l as usize]);
        slacks.map(|slack| 1.0 / slack.max(1) as f32).sum()
    }

    /// Counts a literal that has come to hold. A limit that this fills makes its other ones fail.
    #[inline]
    pub fn follow(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Cause> {
        let mut outcome = Ok(());
        for &limit in self.limits.get(literal.index()) {
            let slack = &mut self.slack[limit as usize];
            *slack -= 1;
            if *slack == 0 {
                for &member in self.members.get(limit as usize) {
                    trail.add(!member, Cause::Limit(limit));
                }
            } else if *slack < 0 {
                outcome = Err(Cause::Limit(limit));
            }
        }
        outcome
    }

    #[inline]
    pub fn undo(&mut self, literal: Literal) {
        self.limits.get(literal.index()).iter().for_each(|&limit| self.slack[limit as usize] += 1);
    }
}
