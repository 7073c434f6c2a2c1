//! The rules of other pieces and boards.
//!
//! Each kind of the army has a board of its own, one under another. A piece that cuts a ray short
//! is attacked itself, so the rules need only speak of pairs.

use super::{Quota, Rules};
use crate::model::{Amount, Error, Kind, MAX_SIDE, Problem, Shape, Square, SquareSet};

impl Rules {
    pub fn of_pieces(problem: &Problem) -> Self {
        let (shape, parts) = (problem.shape(), problem.army().parts());
        let mut rules = Self::none(parts.len() * shape.height, shape.width);
        for (layer, &(kind, amount)) in parts.iter().enumerate() {
            let own =
                |square: Square| Square::new(layer * shape.height + square.row, square.column);
            if let Amount::Exactly(number) = amount {
                let quota = Quota::Exactly(number.min(shape.area() + 1));
                rules.groups.push((quota, shape.squares().map(own).collect()));
            }
            rules.given.extend(problem.given().filter(|given| given.0 == kind).map(|it| own(it.1)));
            shape
                .squares()
                .filter(|&at| problem.is_blocked(at))
                .for_each(|at| rules.close(own(at)));
        }
        rules.rivals = rivals(shape, &Vec::from_iter(problem.army().kinds()));
        rules
    }
}

fn rivals(shape: Shape, kinds: &[Kind]) -> Vec<Vec<u16>> {
    let area = shape.area();
    let of_kind = |&kind: &Kind| (0..area).map(move |square| shape.reach(kind, square));
    let reaches = Vec::from_iter(kinds.iter().flat_map(of_kind));
    let later = |index: usize| {
        let (square, mut later) = (index % area, Vec::new());
        for layer in index / area..kinds.len() {
            let either = reaches[index] | reaches[layer * area + square];
            let rivals = either.map(|rival| layer * area + rival).filter(|&rival| rival > index);
            later.extend(rivals.map(|rival| rival as u16));
        }
        later
    };
    (0..reaches.len()).map(later).collect()
}

impl Problem {
    /// The squares that the given pieces attack or hold, in reading order. No piece cuts a ray
    /// short.
    ///
    /// # Errors
    /// If the board has regions, or is over [`Problem::MAX_SIDE`].
    pub fn attacked(&self) -> Result<Vec<Square>, Error> {
        Error::unless_within("finding the attacked squares", self.size(), MAX_SIDE)?;
        if self.has_regions() {
            return Err(Error::Unsupported("the queens of a region puzzle have no rays".into()));
        }
        let shape = self.shape();
        let reaches = self.given().map(|(kind, at)| shape.reach(kind, shape.index(at)));
        Ok(SquareSet::from_iter(reaches).map(|index| shape.square(index)).collect())
    }
}
