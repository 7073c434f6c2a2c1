//! What a rule has found.

use super::deduce::shortage::{self, Demand};
use super::marked::MarkedBoard;
use super::room::Decision;
use super::words::Words;
use crate::base::Bits;

/// Puts a finding into words on demand, since grading and generating need none.
type Sentence<const W: usize> = Box<dyn FnOnce(&Words<W>) -> String>;

pub struct Finding<const W: usize> {
    pub decision: Decision<W>,
    /// The squares that the reasoning is about.
    pub because: Bits<W>,
    /// The parts of `because` that the reasoning counts one by one.
    pub blocks: Vec<Bits<W>>,
    /// If there are any, the opposite of the decision fails one of them, and the sentence only has
    /// to say why they hold.
    demands: Vec<Demand<W>>,
    sentence: Sentence<W>,
}

impl<const W: usize> Finding<W> {
    pub fn new(
        decision: Decision<W>,
        because: Bits<W>,
        sentence: impl FnOnce(&Words<W>) -> String + 'static,
    ) -> Self {
        let (blocks, demands) = (Vec::new(), Vec::new());
        Self { decision, because, blocks, demands, sentence: Box::new(sentence) }
    }

    pub fn with_blocks(self, blocks: &[Bits<W>]) -> Self {
        Self { blocks: blocks.to_vec(), ..self }
    }

    pub fn demanding(self, demands: impl IntoIterator<Item = Demand<W>>) -> Self {
        Self { demands: Vec::from_iter(demands), ..self }
    }

    /// Leaves squares to later steps, if their reasons would be too many for one hint.
    pub fn shortened(self, at: &MarkedBoard<W>) -> Self {
        Self { decision: shortage::shortened(at, self.decision, &self.demands), ..self }
    }

    /// The whole reasoning, which accounts for these `crosses` too if it places stars.
    pub fn tell(self, w: &Words<W>, crosses: Bits<W>) -> String {
        let mut sentences = vec![(self.sentence)(w)];
        if !self.demands.is_empty() {
            sentences.push(shortage::tell(w, &self.demands));
        }
        if let Decision::Place(stars) = w.decision {
            let filled = w.filled(stars, crosses) - w.named.get();
            let subject = if stars.len() == 1 { "It fills" } else { "They fill" };
            sentences.extend(filled.first().map(|_| format!("{subject} {}.", w.groups(filled))));
        }
        sentences.join(" ")
    }
}

impl<const W: usize> MarkedBoard<'_, W> {
    /// Marks a decision. A new star also crosses out the squares that it attacks.
    pub fn apply(&mut self, decision: Decision<W>) {
        match decision {
            Decision::Remove(crosses) => self.mark(Bits::EMPTY, crosses),
            Decision::Place(stars) => {
                self.mark(stars, stars.iter().map(|star| self.board.attacked(star)).collect());
            }
        }
    }
}
