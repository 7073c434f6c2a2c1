//! How many stars some squares can hold, and what follows if they must hold so many.

use super::marked::MarkedBoard;
use crate::base::Bits;

/// What follows from a rule: stars, or else crosses.
#[derive(Clone, Copy)]
pub enum Decision<const W: usize> {
    Place(Bits<W>),
    Remove(Bits<W>),
}

impl<const W: usize> Decision<W> {
    pub fn place(squares: Bits<W>) -> Option<Self> {
        (!squares.is_empty()).then_some(Self::Place(squares))
    }

    pub fn remove(squares: Bits<W>) -> Option<Self> {
        (!squares.is_empty()).then_some(Self::Remove(squares))
    }

    pub fn squares(self) -> Bits<W> {
        let (Self::Place(squares) | Self::Remove(squares)) = self;
        squares
    }

    /// This decision for other squares.
    pub fn of(self, squares: Bits<W>) -> Self {
        match self {
            Self::Place(_) => Self::Place(squares),
            Self::Remove(_) => Self::Remove(squares),
        }
    }
}

impl<const W: usize> MarkedBoard<'_, W> {
    /// Picks `stars` of the squares, no two of them rivals, if that can be done.
    pub fn packing(&self, mut squares: Bits<W>, stars: usize) -> Option<Bits<W>> {
        if stars == 0 {
            return Some(Bits::EMPTY);
        }
        let first = squares.first()?;
        if stars == 1 {
            return Some(Bits::only(first));
        }
        if stars > 2 && self.fits_in_blocks(squares, stars - 1) {
            return None;
        }
        // If there is a packing, there is one with the first square or with one of its rivals.
        let choices = (squares & self.rivals(first)).iter();
        { choices }.find_map(|star| {
            squares -= Bits::only(star);
            let rest = squares - self.rivals(star);
            Some(self.packing(rest, stars - 1)? | Bits::only(star))
        })
    }

    /// Whether `blocks` blocks of 2 × 2, laid down greedily, cover the squares.
    fn fits_in_blocks(&self, mut squares: Bits<W>, blocks: usize) -> bool {
        for _ in 0..blocks {
            let Some(first) = squares.first() else { break };
            let [right, left] = self.board.blocks[first];
            let leans_left = squares.meets(left - right) && !squares.meets(right - left);
            squares -= if leans_left { left } else { right };
        }
        squares.is_empty()
    }

    /// The most stars that fit the squares, up to `most`.
    pub fn room(&self, squares: Bits<W>, most: usize) -> usize {
        // Taking the first square each time is mostly enough.
        let rests =
            std::iter::successors(Some(squares), |&rest| Some(rest - self.rivals(rest.first()?)));
        let sure = rests.take(most).take_while(|rest| !rest.is_empty()).count();
        let has_more =
            |&stars: &usize| squares.len() >= stars && self.packing(squares, stars).is_some();
        sure + (sure + 1..=most).take_while(has_more).count()
    }

    /// What follows if these squares hold at least `stars` stars: the stars that every packing has,
    /// or else the squares whose star would spoil every packing.
    pub fn forced_by(&self, squares: Bits<W>, stars: usize) -> Option<Decision<W>> {
        let one = self.packing(squares, stars)?;
        let is_needed = |&star: &usize| self.packing(squares - Bits::only(star), stars).is_none();
        Decision::place(one.iter().filter(is_needed).collect()).or_else(|| {
            let spoil = |packing: Bits<W>| {
                packing.iter().map(|s| self.rivals(s)).collect::<Bits<W>>() - packing
            };
            let (mut suspects, mut spoilers) = (self.free & spoil(one), Bits::EMPTY);
            while let Some(suspect) = suspects.first() {
                suspects -= Bits::only(suspect);
                let own = squares & Bits::only(suspect);
                match self.packing(squares - self.rivals(suspect), stars - own.len()) {
                    Some(others) => suspects = suspects & spoil(others | own),
                    None => spoilers |= Bits::only(suspect),
                }
            }
            Decision::remove(spoilers)
        })
    }

    /// Hands `judge` each way to cover the squares with exactly `blocks` blocks of 2 × 2, until it
    /// finds something. Each square is in the first block that covers it.
    pub fn find_in_covers<T>(
        &self,
        squares: Bits<W>,
        blocks: usize,
        judge: &mut impl FnMut(&[Bits<W>]) -> Option<T>,
    ) -> Option<T> {
        self.extend_cover(squares, blocks, &mut Vec::new(), judge)
    }

    fn extend_cover<T>(
        &self,
        rest: Bits<W>,
        blocks: usize,
        cover: &mut Vec<Bits<W>>,
        judge: &mut impl FnMut(&[Bits<W>]) -> Option<T>,
    ) -> Option<T> {
        let Some(first) = rest.first() else { return (blocks == 0).then(|| judge(cover))? };
        // Squares that share no block need one each.
        let mut apart = rest;
        for _ in 0..blocks {
            apart = apart
                .first()
                .map_or(apart, |square| apart - self.board.blocks[square].into_iter().collect());
        }
        if !apart.is_empty() {
            return None;
        }
        let [right, left] = self.board.blocks[first].map(|block| block & rest);
        [right, left].into_iter().take(if right == left { 1 } else { 2 }).find_map(|block| {
            cover.push(block);
            let found = self.extend_cover(rest - block, blocks - 1, cover, judge);
            cover.pop();
            found
        })
    }
}
