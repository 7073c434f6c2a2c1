//! What the rules of a problem are. The methods and the export have them from here.
//!
//! Each kind of the army has a board of its own, one under another. A piece that cuts a ray short
//! is attacked itself, so the rules need only speak of pairs.

use super::model::Squares;
use super::shape::Shape;
use super::{Amount, Kind, Problem};
use crate::rules::{Quota, Rules, Square};

impl Problem {
    /// The rules, with [`Amount::Most`] taken as any number.
    pub(crate) fn rules(&self) -> Rules {
        let (shape, parts) = (self.shape, self.army.parts());
        let mut rules = Rules::none(parts.len() * shape.height, shape.width);
        for (layer, &(kind, amount)) in parts.iter().enumerate() {
            let own =
                |square: Square| Square::new(layer * shape.height + square.row, square.column);
            if let Amount::Exactly(number) = amount {
                let squares = (0..shape.area()).map(|index| own(shape.square(index))).collect();
                rules.groups.push((Quota::Exactly(number.min(shape.area() + 1)), squares));
            }
            rules
                .given
                .extend(self.given().filter(|given| given.0 == kind).map(|given| own(given.1)));
            self.blocked().for_each(|square| rules.close(own(square)));
        }
        rules.rivals = rivals(shape, &Vec::from_iter(self.army.kinds()));
        rules
    }
}

fn rivals(shape: Shape, kinds: &[Kind]) -> Vec<Vec<u16>> {
    let area = shape.area();
    let of_kind = |&kind: &Kind| (0..area).map(move |square| reach(shape, kind, square));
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

/// The squares that a piece attacks, and its own.
fn reach(shape: Shape, kind: Kind, square: usize) -> Squares {
    let leaps = kind.leaps().flat_map(|(down, right)| [(down, right), (-down, -right)]);
    let leapt = leaps.filter_map(|leap| shape.after(square, leap));
    leapt.chain(kind.rays().flat_map(|ray| shape.line(square, ray))).chain([square]).collect()
}

#[cfg(feature = "playground")]
#[doc(hidden)]
impl Problem {
    /// The squares that the given pieces attack or hold. No piece cuts a ray short.
    pub fn attacked(&self) -> Vec<Square> {
        let reaches = self.given().map(|(kind, at)| reach(self.shape, kind, self.shape.index(at)));
        let all = reaches.fold(Squares::EMPTY, |all, own| all | own);
        all.map(|index| self.shape.square(index)).collect()
    }

    /// The same problem for the module [`queens`](crate::queens), if it is one of those.
    pub fn as_queens(&self) -> Option<crate::queens::Problem> {
        self.for_queens()
    }
}
