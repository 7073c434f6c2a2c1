//! The literals that hold, in the order in which they came to hold.

use std::ops::Not;

/// Twice a variable, and one more if it says "no piece". The first variables are the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Literal(u32);

impl Literal {
    pub fn taken(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// It was guessed or, at level 0, given as a fact.
    Guess,
    Limit(u32),
    Nogood(u32),
}

#[derive(Clone, Copy)]
pub struct Origin {
    pub cause: Cause,
    pub level: u32,
    /// Its place in the trail.
    pub place: u32,
}

pub struct Trail {
    holds: Vec<bool>,
    origins: Vec<Origin>,
    literals: Vec<Literal>,
    /// Where each level from 1 starts.
    starts: Vec<usize>,
    /// How many literals have had their consequences drawn.
    seen: usize,
}

impl Trail {
    pub fn new(variables: usize) -> Self {
        Self {
            holds: vec![false; 2 * variables],
            origins: vec![Origin { cause: Cause::Guess, level: 0, place: 0 }; variables],
            literals: Vec::with_capacity(variables),
            starts: Vec::new(),
            seen: 0,
        }
    }

    pub fn holds(&self, literal: Literal) -> bool {
        self.holds[literal.index()]
    }

    pub fn is_open(&self, literal: Literal) -> bool {
        !(self.holds(literal) | self.holds(!literal))
    }

    pub fn origin(&self, literal: Literal) -> Origin {
        self.origins[literal.variable()]
    }

    pub fn literals(&self) -> &[Literal] {
        &self.literals
    }

    pub fn level(&self) -> usize {
        self.starts.len()
    }

    pub fn guess_of(&self, level: usize) -> Literal {
        self.literals[self.starts[level - 1]]
    }

    pub fn guess(&mut self, literal: Literal) {
        self.starts.push(self.literals.len());
        self.add(literal, Cause::Guess);
    }

    /// Makes an open literal hold, and tells whether the literal holds now.
    #[inline]
    pub fn add(&mut self, literal: Literal, cause: Cause) -> bool {
        if self.is_open(literal) {
            let (level, place) = (self.level() as u32, self.literals.len() as u32);
            self.holds[literal.index()] = true;
            self.origins[literal.variable()] = Origin { cause, level, place };
            self.literals.push(literal);
        }
        self.holds(literal)
    }

    pub fn next_unseen(&mut self) -> Option<Literal> {
        self.literals.get(self.seen).copied().inspect(|_| self.seen += 1)
    }

    /// Drops all higher levels, and hands each of their literals that was seen to `undo`.
    pub fn return_to(&mut self, level: usize, undo: impl FnMut(Literal)) {
        let Some(&start) = self.starts.get(level) else { return };
        self.literals[start..self.seen].iter().copied().for_each(undo);
        self.literals.drain(start..).for_each(|literal| self.holds[literal.index()] = false);
        self.starts.truncate(level);
        self.seen = start;
    }

    /// The cause of each literal.
    pub fn causes(&mut self) -> impl Iterator<Item = &mut Cause> {
        let holds = self.holds.chunks(2).map(|both| both[0] | both[1]);
        self.origins.iter_mut().zip(holds).filter(|(_, holds)| *holds).map(|(o, _)| &mut o.cause)
    }
}
