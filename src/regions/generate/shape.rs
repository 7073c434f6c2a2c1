//! Moves squares between regions until the puzzle has the wanted grade.
//!
//! First it tightens: where the rules are stuck, it takes squares from the regions that have few
//! free ones. That leaves some regions tiny and the puzzle easy. Then it eases: it gives squares
//! back to the small regions, as long as the puzzle gets no easier and stays within its grade.

use std::cmp::Ordering;

use super::map::{Map, MapSquares, Move, SMALLEST, WORDS};
use crate::base::{Control, Random};
use crate::model::{Error, Problem, Square};
use crate::regions::Grade;
use crate::regions::deduce::simplest;
use crate::regions::marked::{MarkedBoard, Marks};
use crate::regions::oracle::solutions_up_to_two;

/// After this many moves that do not help, squares near the free ones move too. That brings another
/// region's border to them.
const MOVES_BEFORE_REACHING: usize = 8;
/// For each square: the moves that tightening may make in vain, and the most that easing may make.
const PATIENCE: usize = 2;
const MOST_EASINGS: usize = 4;
/// What an edge of wall weighs against a square of unevenness. Short walls look better.
const WALL_COST: usize = 4;

/// The puzzle, unless this attempt leads nowhere. Without a grade, it is easy or medium.
pub fn shape(
    problem: &Problem,
    stars: &[Square],
    wanted: Option<Grade>,
    random: &mut Random,
    control: &Control,
) -> Result<Option<Problem>, Error> {
    let mut shaper = Shaper { map: Map::new(problem, stars)?, random, control };
    let is_shaped = shaper.widen_single_squares() && shaper.tighten()? && shaper.ease(wanted)?;
    is_shaped.then(|| shaper.map.problem()).transpose()
}

struct Shaper<'a> {
    map: Map,
    random: &'a mut Random,
    control: &'a Control,
}

impl Shaper<'_> {
    fn widen_single_squares(&mut self) -> bool {
        self.map.regions().all(|region| {
            let (map, own) = (&self.map, self.map.board.members[region]);
            let gain = |star| map.around(own).iter().find_map(|square| map.plan(square, star));
            own.len() >= SMALLEST || own.first().and_then(gain).map(|m| self.map.make(m)).is_some()
        })
    }

    /// Tells whether the easy rules solve the puzzle in the end.
    fn tighten(&mut self) -> Result<bool, Error> {
        let (mut free, mut in_vain) = (self.deduce(Grade::Easy).0, 0);
        while !free.is_empty() && in_vain < PATIENCE * self.map.all.len() {
            self.control.check()?;
            in_vain += 1;
            let reach = if in_vain > MOVES_BEFORE_REACHING { self.random.below(3) } else { 0 };
            let movable = (0..reach).fold(free - self.map.stars, |near, _| self.map.around(near));
            let left_free = |map: &Map, step: Move| (map.board.members[step.from] & free).len();
            let Some(step) = self.cheapest_move(movable, 2, left_free) else { continue };
            self.map.make(step);
            let after = self.deduce(Grade::Easy).0;
            match after.len().cmp(&free.len()) {
                Ordering::Less => (free, in_vain) = (after, 0),
                Ordering::Equal => free = after,
                Ordering::Greater => self.map.undo(step),
            }
        }
        Ok(free.is_empty())
    }

    /// Tells whether the puzzle has reached the wanted grade.
    fn ease(&mut self, wanted: Option<Grade>) -> Result<bool, Error> {
        let (hardest, squares) = (wanted.unwrap_or(Grade::Medium), self.map.all.len());
        let mut grade = Grade::Easy;
        for turn in 0..MOST_EASINGS * squares {
            self.control.check()?;
            if turn >= squares && wanted.is_none_or(|wanted| wanted == grade) {
                return Ok(true);
            }
            let unevenness = |map: &Map, step: Move| {
                let [from, to] = [step.from, step.to].map(|r| map.board.members[r].len());
                let rim = map.around(step.squares) - step.squares;
                let [torn, mended] =
                    [step.from, step.to].map(|r| (rim & map.board.members[r]).len());
                (squares + to + 4 * step.squares.len() + WALL_COST * torn)
                    .saturating_sub(from + WALL_COST * mended)
            };
            let Some(step) = self.cheapest_move(self.map.all, 3, unevenness) else { continue };
            self.map.make(step);
            // The early moves stop at hard, or the puzzle would come to need dozens of guesses.
            match self.grade(if turn < squares { hardest.min(Grade::Hard) } else { hardest })? {
                Some(after) if after >= grade => grade = after,
                _ => self.map.undo(step),
            }
        }
        Ok(false)
    }

    /// The puzzle's grade, if it has one of at most `hardest`.
    fn grade(&self, hardest: Grade) -> Result<Option<Grade>, Error> {
        let (free, grade) = self.deduce(hardest.min(Grade::Hard));
        if free.is_empty() || hardest < Grade::Expert {
            return Ok(free.is_empty().then_some(grade));
        }
        Ok((solutions_up_to_two(&self.map.problem()?, self.control)? == 1).then_some(Grade::Expert))
    }

    /// The squares that rules of at most this grade leave free, and the hardest that they take.
    fn deduce(&self, hardest: Grade) -> (MapSquares, Grade) {
        let start = Marks::<WORDS> { stars: MapSquares::EMPTY, free: self.map.all };
        let (mut at, mut grade) = (MarkedBoard::new(&self.map.board, start), Grade::Easy);
        while let Some((rule, finding)) = simplest(&at, hardest) {
            at.apply(finding.decision);
            grade = grade.max(rule.grade());
        }
        (at.free, grade)
    }

    /// The cheapest of a `few` random moves of these squares.
    fn cheapest_move(
        &mut self,
        squares: MapSquares,
        few: usize,
        cost: impl Fn(&Map, Move) -> usize,
    ) -> Option<Move> {
        let Self { map, random, .. } = self;
        let mut pick = |squares: MapSquares| squares.iter().nth(random.below(squares.len()));
        let draw = |_| {
            let square = pick(squares)?;
            let foreign =
                map.around(MapSquares::only(square)) - map.board.members[map.region(square)];
            map.plan(square, pick(foreign)?)
        };
        // Most squares lie within their region, and cannot move.
        (0..16 * few).filter_map(draw).take(few).min_by_key(|&step| cost(map, step))
    }
}
