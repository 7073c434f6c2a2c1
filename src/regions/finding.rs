//! What a rule has found.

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
    /// The stars that it supposes, to show that they fail.
    pub supposed: Bits<W>,
    pub sentence: Sentence<W>,
}

impl<const W: usize> Finding<W> {
    pub fn new(
        decision: Decision<W>,
        because: Bits<W>,
        sentence: impl FnOnce(&Words<W>) -> String + 'static,
    ) -> Self {
        let (blocks, supposed) = (Vec::new(), Bits::EMPTY);
        Self { decision, because, blocks, supposed, sentence: Box::new(sentence) }
    }

    pub fn with_blocks(self, blocks: &[Bits<W>]) -> Self {
        Self { blocks: blocks.to_vec(), ..self }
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
