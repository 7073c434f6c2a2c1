//! Leads a player from step to step: a mistake first, then the simplest rule, and last a guess.

use super::board::HintBoard;
use super::deduce::{guess, simplest, what_if};
use super::finding::Finding;
use super::marked::{MarkedBoard, Marks};
use super::oracle::Oracle;
use super::room::Decision;
use super::words::Words;
use super::{Grade, Group, Hint, MAX_HINT_SIZE, Rule, State};
use crate::base::{Bits, with_words};
use crate::model::{Error, Options, Problem, Square};

/// The steps that a person could take from `state` to the end, the simplest each time, found as
/// they are asked for. There is at least one. A [mistake](Rule::Mistake) is the only one, and a
/// [choice](Rule::Choice) or an error is the last.
///
/// ```
/// use queenside::queens::{Options, Square};
/// use queenside::regions::{self, Rule, State};
///
/// let puzzle = "BABB/BBBB/CCDD/CCDD".parse()?;
/// let hint = regions::hints(&puzzle, &State::default(), &Options::new())?.next().unwrap()?;
/// assert_eq!((hint.rule(), hint.place()), (Rule::LastSquare, &[Square::new(0, 1)][..]));
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If the puzzle has no solution, is over 32 × 32 or is for other pieces or boards, a mark is off
/// the board, an option is set that only counting, listing or solving takes, or the job is stopped.
pub fn hints(
    problem: &Problem,
    state: &State,
    options: &Options,
) -> Result<impl Iterator<Item = Result<Hint, Error>> + Send + Sync + use<>, Error> {
    admit(problem, options)?;
    state.stars().iter().chain(state.crosses()).try_for_each(|&at| problem.require_square(at))?;
    let steps: Box<dyn Iterator<Item = _> + Send + Sync> = with_words!(problem.size().pow(2), [4], W => {
        let mut tutor = Tutor::<W>::new(problem, options)?;
        match tutor.take(state)? {
            Some(remark) => Box::new([Ok(remark)].into_iter()),
            None => Box::new(std::iter::from_fn(move || tutor.next_hint())),
        }
    });
    Ok(steps)
}

pub(super) fn admit(problem: &Problem, options: &Options) -> Result<(), Error> {
    problem.require_n_queens("a hint or a grade")?;
    options.allow_only("a hint or a grade", &[])?;
    Error::unless_within("hints and grades", problem.size(), MAX_HINT_SIZE)?;
    crate::ask::require_stars(problem, &options.control)
}

pub(super) struct Tutor<const W: usize> {
    board: HintBoard<W>,
    /// The marks that the problem gives. `marks` adds those made since.
    start: Marks<W>,
    marks: Marks<W>,
    oracle: Oracle<W>,
    has_ended: bool,
}

impl<const W: usize> Tutor<W> {
    pub fn new(problem: &Problem, options: &Options) -> Result<Self, Error> {
        let rules = problem.rules()?;
        let board = HintBoard::new(&rules)?;
        let stars = board.set(rules.given.iter().copied());
        let free =
            board.set(Square::all(rules.size).filter(|&square| rules.is_open(square))) - stars;
        let (oracle, start) = (Oracle::new(problem, &board, options)?, Marks { stars, free });
        Ok(Self { board, start, marks: start, oracle, has_ended: false })
    }

    /// Makes the player's marks, unless one is wrong or they solve the puzzle.
    fn take(&mut self, state: &State) -> Result<Option<Hint>, Error> {
        let [stars, crosses] =
            [state.stars(), state.crosses()].map(|marks| self.board.set(marks.iter().copied()));
        if let Some(decision) = self.oracle.first_wrong(&self.board, stars, crosses)? {
            return Ok(Some(self.mistake(decision, state)));
        }
        self.marks =
            Marks { stars: self.start.stars | stars, free: self.start.free - stars - crosses };
        let message =
            format!("Every {} is placed, and the puzzle is solved.", self.oracle.problem.noun());
        Ok(self
            .marked_board()
            .is_solved()
            .then(|| Hint::remark(Rule::Solved, message, self.state())))
    }

    /// The hint that points out a wrong mark. `decision` is the opposite of that mark.
    fn mistake(&self, decision: Decision<W>, state: &State) -> Hint {
        let (at, wrong) = (self.marked_board(), decision.squares());
        let w = Words::new(&self.oracle.problem, &at, decision);
        let (noun, place) = (w.star(), w.squares(wrong));
        let others = (self.start.stars | self.board.set(state.stars().iter().copied())) - wrong;
        let attacker = others.iter().find(|&other| self.board.attacked(other).meets(wrong));
        let message = match (decision, attacker) {
            (Decision::Place(_), _) => {
                format!("The cross on {place} is a mistake: a {noun} belongs there.")
            }
            _ if !wrong.meets(self.start.free) => {
                format!("The {noun} on {place} is a mistake: that square is blocked.")
            }
            (_, Some(other)) => format!(
                "The {noun} on {place} is a mistake: it clashes with the one on {}.",
                w.squares(Bits::only(other))
            ),
            _ => format!("The {noun} on {place} is a mistake: it leads to no solution."),
        };
        Hint {
            because: self.board.squares(wrong),
            ..Hint::remark(Rule::Mistake, message, state.clone())
        }
    }

    /// Takes the simplest step, unless the puzzle is solved or only a choice is left. The expert
    /// rules are tried only if it `looks_ahead`.
    pub fn step(&mut self, looks_ahead: bool) -> Result<Option<(Rule, Finding<W>)>, Error> {
        self.oracle.control().check()?;
        let mut at = self.marked_board();
        if at.is_solved() {
            return Ok(None);
        }
        let found = match simplest(&at, Grade::Hard) {
            None if looks_ahead => self.look_ahead(&at)?,
            found => found,
        };
        let Some((rule, finding)) = found else { return Ok(None) };
        let finding = finding.shortened(&at);
        at.apply(finding.decision);
        let solution = self.oracle.solution;
        if !at.stars.is_within(solution) || !solution.is_within(at.stars | at.free) {
            return Err(Error::Unverified);
        }
        self.marks = at.marks();
        Ok(Some((rule, finding)))
    }

    fn look_ahead(&self, at: &MarkedBoard<W>) -> Result<Option<(Rule, Finding<W>)>, Error> {
        if let Some(finding) = what_if::find(at, self.oracle.control())? {
            return Ok(Some((Rule::WhatIf, finding)));
        }
        let Some(decision) = self.oracle.agreed(&self.board, self.marks)? else { return Ok(None) };
        let short = guess::find(at, at.free - self.oracle.solution, self.oracle.control())?;
        Ok(Some((Rule::Guess, short.unwrap_or_else(|| guess::by_search(decision)))))
    }

    fn next_hint(&mut self) -> Option<Result<Hint, Error>> {
        if self.has_ended || self.marked_board().is_solved() {
            return None;
        }
        let (before, state) = (self.marks, self.state());
        let step = self.step(true);
        self.has_ended = !matches!(step, Ok(Some(_)));
        Some(step.map(|step| match step {
            Some((rule, finding)) => self.hint(rule, finding, before, state),
            None => {
                let message = format!(
                    "Nothing more follows, since there are several solutions from here. \
                     Each free square has a {} in some and none in others.",
                    self.oracle.problem.noun()
                );
                Hint::remark(Rule::Choice, message, state)
            }
        }))
    }

    fn hint(&self, rule: Rule, finding: Finding<W>, before: Marks<W>, state: State) -> Hint {
        let (board, placed) = (&self.board, self.marks.stars - before.stars);
        let (at, crosses) =
            (MarkedBoard::new(board, before), before.free - self.marks.free - placed);
        let w = Words::new(&self.oracle.problem, &at, finding.decision);
        let because = board.squares(finding.because);
        let blocks = finding.blocks.iter().map(|&block| board.squares(block)).collect();
        let message = finding.tell(&w, crosses);
        let groups = w.named.get().map(|group| board.groups[group]);
        Hint {
            place: board.squares(placed),
            remove: board.squares(crosses),
            because,
            blocks,
            supposed: board.squares(w.supposed.get()),
            groups: groups.map(|group| Group::new(group.family, group.number)).collect(),
            ..Hint::remark(rule, message, state)
        }
    }

    pub fn marked_board(&self) -> MarkedBoard<'_, W> {
        MarkedBoard::new(&self.board, self.marks)
    }

    fn state(&self) -> State {
        let Marks { stars, free } = self.marks;
        let crosses = self.start.free - free - stars;
        State::new(self.board.squares(stars - self.start.stars), self.board.squares(crosses))
    }
}
