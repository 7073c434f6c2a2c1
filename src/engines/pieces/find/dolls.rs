//! Proves that a crowd of one kind cannot fit, by Östergård's search in the manner of Russian dolls.
//!
//! It finds how many pieces fit on the last square, then on the last two, and so on. Each answer
//! bounds the searches that follow. That is far tighter than cliques where rivals are few and form
//! odd cycles, as with knights on a torus of odd side.

use crate::base::{Bits, Control, Stopped, with_words};
use crate::engines::pieces::graph::{Graph, Model};
use crate::model::SquareSet;

const STEPS_BETWEEN_CHECKS: u32 = 1 << 12;

pub struct Dolls {
    layer: usize,
    open: SquareSet,
    need: usize,
    /// For each square from `first` on, the most pieces that fit on it and the later ones.
    most: Vec<usize>,
    first: usize,
}

impl Dolls {
    /// `None` unless just one kind is left to place, and it has no rays.
    pub fn of(Model { graph, start }: &Model) -> Option<Self> {
        let (&[layer], area) = (&start.pending(graph)[..], graph.shape.area()) else { return None };
        let (open, need) = (start.layers[layer].open, start.layers[layer].need?);
        graph.kinds[layer].is_leaper().then(|| Self {
            layer,
            open,
            need,
            most: vec![0; area + 1],
            first: area,
        })
    }

    /// Whether the pieces fit. If it is stopped, the next call goes on from the same square.
    pub fn fit(&mut self, graph: &Graph, control: &Control) -> Result<bool, Stopped> {
        with_words!(graph.shape.area(), [2, 4], W => self.fit_in_words::<W>(graph, control))
    }

    fn fit_in_words<const W: usize>(
        &mut self,
        graph: &Graph,
        control: &Control,
    ) -> Result<bool, Stopped> {
        let squares = 0..graph.shape.area();
        let rivals =
            Vec::from_iter(squares.map(|it| graph.lone_rivals(self.layer, it).narrowed::<W>()));
        while self.first > 0 && self.most[self.first] < self.need {
            let (square, so_far) = (self.first - 1, self.most[self.first]);
            let later: Bits<W> = self.open.filter(|&other| other > square).collect();
            let mut search = Search { rivals: &rivals, most: &self.most, control, steps: 0 };
            let gains = self.open.has(square) && search.holds(later - rivals[square], so_far)?;
            (self.most[square], self.first) = (so_far + usize::from(gains), square);
        }
        Ok(self.most[self.first] >= self.need)
    }
}

struct Search<'a, const W: usize> {
    rivals: &'a [Bits<W>],
    most: &'a [usize],
    control: &'a Control,
    steps: u32,
}

impl<const W: usize> Search<'_, W> {
    /// Whether `need` pieces fit on the `open` squares.
    fn holds(&mut self, mut open: Bits<W>, need: usize) -> Result<bool, Stopped> {
        self.steps = self.steps.wrapping_add(1);
        if self.steps.is_multiple_of(STEPS_BETWEEN_CHECKS) {
            self.control.check()?;
        }
        while need > 0 && self.has_pairs_for(open, need) {
            let Some(square) = open.next().filter(|&it| self.most[it] >= need) else { break };
            if self.holds(open - self.rivals[square], need - 1)? {
                return Ok(true);
            }
            // A square with at most one open rival is as good a choice as any.
            if (open & self.rivals[square]).len() <= 1 {
                break;
            }
        }
        Ok(need == 0)
    }

    /// False if the squares fall into fewer than `need` pairs of rivals and single ones.
    fn has_pairs_for(&self, mut open: Bits<W>, need: usize) -> bool {
        (0..need).rev().all(|left| {
            let Some(square) = open.next().filter(|&it| self.most[it] > left) else { return false };
            if let Some(rival) = (open & self.rivals[square]).first() {
                open -= Bits::only(rival);
            }
            true
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;
    use crate::engines::pieces::list::{Stop, Walk};
    use crate::model::{Problem, Square};

    #[test]
    fn it_agrees_with_the_walk() {
        let (mut random, mut verdicts) = (Random::new(1), [0; 2]);
        for case in 0..600 {
            let [height, width] = [(); 2].map(|()| 3 + 2 * random.below(2) + random.below(4) / 3);
            let (kind, room) = if case % 4 == 0 { ("king", 4) } else { ("knight", 2) };
            let army = format!(
                "{kind}={}",
                (1 + height * width / room).saturating_sub(random.below(height))
            );
            let blocked = [(); 3].map(|()| Square::new(random.below(height), random.below(width)));
            let problem =
                Problem::rectangle(height, width).and_then(|it| it.with_pieces(army.parse()?));
            let problem =
                problem.and_then(|it| it.on_torus(case % 3 > 0)?.with_blocked(blocked)).unwrap();
            let Some(model) = Model::of(&problem) else { continue };
            let Some(mut dolls) = Dolls::of(&model) else { continue };
            let mut walk = Walk::new(&model);
            let fits = std::iter::repeat_with(|| walk.advance()).find(|&it| it != Stop::Pause)
                == Some(Stop::Solution);
            assert_eq!(dolls.fit(&model.graph, &Control::new()), Ok(fits), "{problem}");
            verdicts[usize::from(fits)] += 1;
        }
        assert!(verdicts.iter().all(|&cases| cases > 20), "{verdicts:?}");
    }
}
