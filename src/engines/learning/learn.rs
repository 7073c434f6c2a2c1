//! Learns from dead ends: a nogood from each, and which squares are worth a guess.

use super::limits::Limits;
use super::nogoods::Nogoods;
use super::trail::{Cause, Literal, Trail};
use crate::base::Random;

/// Each dead end adds this many times as much blame as the one before.
const GROWTH: f32 = 1.12;
const DEAD_ENDS_BETWEEN_RESTARTS: u32 = 50;

pub struct Lesson {
    /// The lowest level at which the nogood forces a literal to fail.
    pub level: usize,
    /// How many levels its literals come from.
    pub levels: u32,
}

pub struct Learner {
    squares: usize,
    /// For each variable, its part in dead ends. Later ones count for more.
    blame: Vec<f32>,
    weight: f32,
    dead_ends: u32,
    /// The variables met on the way back from this dead end.
    is_met: Vec<bool>,
    met: Vec<Literal>,
    nogood: Vec<Literal>,
}

impl Learner {
    pub fn new(squares: usize, limits: &Limits) -> Self {
        let pressure = |variable| limits.pressure(!Literal::taken(variable));
        Self {
            squares,
            blame: (0..limits.variables()).map(pressure).collect(),
            weight: 1.0,
            dead_ends: 0,
            is_met: vec![false; limits.variables()],
            met: Vec::new(),
            nogood: Vec::new(),
        }
    }

    pub fn shuffle(&mut self, random: &mut Random) {
        let squares = &mut self.blame[..self.squares];
        squares.iter_mut().for_each(|blame| *blame = random.below(1 << 16) as f32 / 65_536.0);
    }

    /// A piece on the open square with the most blame.
    pub fn guess(&self, trail: &Trail) -> Option<Literal> {
        let (mut most, mut guess) = (-1.0, None);
        for (variable, &blame) in self.blame[..self.squares].iter().enumerate() {
            if blame > most && trail.is_open(Literal::taken(variable)) {
                (most, guess) = (blame, Some(Literal::taken(variable)));
            }
        }
        guess
    }

    pub fn wants_restart(&self) -> bool {
        self.dead_ends.is_multiple_of(DEAD_ENDS_BETWEEN_RESTARTS)
    }

    /// The last lesson's nogood. Its first literal is the one that must fail.
    pub fn nogood(&self) -> &[Literal] {
        &self.nogood
    }

    /// Replaces the literals of the top level by their causes, until only one is left.
    pub fn analyse(
        &mut self,
        broken: Cause,
        trail: &Trail,
        limits: &Limits,
        nogoods: &Nogoods,
    ) -> Lesson {
        let reasons = |cause, before: u32| {
            let members = match cause {
                Cause::Guess => &[],
                Cause::Limit(limit) => limits.members(limit),
                Cause::Nogood(nogood) => nogoods.members(nogood),
            };
            members.iter().copied().filter(move |&member| {
                let origin = trail.origin(member);
                trail.holds(member) & (origin.place < before) & (origin.level > 0)
            })
        };
        let level_of = |literal| trail.origin(literal).level;
        let (top, mut unexplained) = (trail.level() as u32, 0);
        let (mut cause, mut place) = (broken, trail.literals().len());
        self.nogood.clear();
        let last = loop {
            for reason in reasons(cause, place as u32) {
                if self.meet(reason) {
                    match level_of(reason) == top {
                        true => unexplained += 1,
                        false => self.nogood.push(reason),
                    }
                }
            }
            let earlier = trail.literals()[..place].iter();
            place =
                { earlier }.rposition(|l| self.is_met[l.variable()]).expect("one is unexplained");
            let literal = trail.literals()[place];
            unexplained -= 1;
            if unexplained == 0 {
                break literal;
            }
            cause = trail.origin(literal).cause;
        };

        // A literal that follows from the others adds nothing.
        self.nogood.retain(|&literal| {
            let origin = trail.origin(literal);
            origin.cause == Cause::Guess
                || reasons(origin.cause, origin.place).any(|reason| !self.is_met[reason.variable()])
        });
        self.nogood.push(last);
        self.nogood.sort_unstable_by_key(|&literal| std::cmp::Reverse(level_of(literal)));
        self.close();
        Lesson {
            level: self.nogood.get(1).map_or(0, |&second| level_of(second) as usize),
            levels: self.nogood.chunk_by(|&a, &b| level_of(a) == level_of(b)).count() as u32,
        }
    }

    /// Marks the literal's variable as met, and tells whether it had not been met before.
    fn meet(&mut self, literal: Literal) -> bool {
        let is_new = !std::mem::replace(&mut self.is_met[literal.variable()], true);
        if is_new {
            self.met.push(literal);
        }
        is_new
    }

    fn close(&mut self) {
        for literal in self.met.drain(..) {
            self.is_met[literal.variable()] = false;
            self.blame[literal.variable()] += self.weight;
        }
        self.dead_ends = self.dead_ends.wrapping_add(1);
        self.weight *= GROWTH;
        if self.weight > 1e15 {
            // Arithmetic on numbers that have faded to almost nothing is very slow.
            self.blame.iter_mut().for_each(|blame| *blame = (*blame / self.weight).max(1e-20));
            self.weight = 1.0;
        }
    }
}
