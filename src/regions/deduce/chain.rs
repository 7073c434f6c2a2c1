//! The way from a supposed mark to a contradiction, without the steps that play no part in it.

use super::simplest;
use super::trouble::Trouble;
use crate::base::Bits;
use crate::base::words::counted;
use crate::regions::board::Groups;
use crate::regions::finding::Finding;
use crate::regions::marked::{MarkedBoard, Marks};
use crate::regions::room::Decision;
use crate::regions::rule::Grade;
use crate::regions::words::{MOST_NAMED, Words};

/// More steps than this are summed up.
const MOST_TOLD: usize = 5;

pub struct Chain<const W: usize> {
    /// The marks with the supposed one, and the crosses that it brings at once.
    pub start: Marks<W>,
    /// So many steps by the simplest rule, up to the `hardest`, lead from there to the trouble.
    pub steps: usize,
    pub hardest: Grade,
    pub trouble: Trouble<W>,
}

impl<const W: usize> Chain<W> {
    /// The finding that the opposite of `decision` fails. Its sentence begins with `suppose`.
    pub fn finding(self, decision: Decision<W>, suppose: &'static str) -> Finding<W> {
        Finding::new(decision, self.trouble.squares, move |w| self.tell(w, suppose))
    }

    fn tell(self, w: &Words<W>, suppose: &str) -> String {
        let board = w.at.board;
        let (mut at, mut steps) = (MarkedBoard::new(board, self.start), Vec::new());
        while steps.len() < self.steps
            && let Some((_, finding)) = simplest(&at, self.hardest)
        {
            let before = at.clone();
            at.apply(finding.decision);
            steps.push((before.free - at.free - at.stars, before, finding));
        }

        // Going backwards, a step matters if a later one counts its stars or rests on its crosses.
        let end = Words::new(w.problem, &at, w.decision);
        let (trouble, mut watched) = self.trouble.tell(&end);
        let (mut told, mut used, mut forced) = (Vec::new(), Groups::EMPTY, Bits::EMPTY);
        let mut is_long = false;
        for (crosses, before, finding) in steps.into_iter().rev() {
            let (crosses, counted) = (crosses & watched, board.squares_of(used | end.named.get()));
            let matters = |&star: &usize| counted.has(star) || board.attacked(star).meets(crosses);
            let (stars, squares) = match finding.decision {
                Decision::Place(stars) => [stars.iter().filter(matters).collect(); 2].into(),
                Decision::Remove(_) => (Bits::EMPTY, crosses),
            };
            if squares.is_empty() {
                continue;
            }
            let step = Words::new(w.problem, &before, finding.decision.of(squares));
            let because = finding.because;
            told.push(finding.tell(&step, crosses));
            let is_reason = |&group: &usize| before.free_in(group).is_within(because);
            watched |= board.squares_of(step.named.get().filter(is_reason));
            (used, forced) = (used | step.named.get(), forced | stars);
            is_long |= told.len() > MOST_TOLD || squares.len() > MOST_NAMED;
        }
        if is_long {
            let (count, groups) = (counted(told.len(), "step"), w.groups(used));
            let result = match forced.len() {
                0 => "cross out more squares".into(),
                1 => format!("put a {} on {}", w.star(), w.names(forced)[0]),
                _ => format!("put {}s on {}", w.star(), w.squares(forced)),
            };
            told = vec![format!("Simpler rules then {result}, in {count} that use {groups}.")];
        }

        let star = self.start.stars - w.at.stars;
        let filled = w.filled(star, (w.at.free - self.start.free - star) & watched);
        let fills = filled.first().map(|_| format!(", which fills {}", w.groups(filled)));
        let mark = if star.is_empty() { "cross" } else { w.star() };
        let place = &w.names(w.decision.squares())[0];
        told.push(format!("{suppose} a {mark} on {place}{}.", fills.unwrap_or_default()));
        told.reverse();
        w.named.set(w.named.get() | used | end.named.get());
        w.supposed.set(star | forced);
        format!("{} {trouble} {}", told.join(" "), w.conclusion())
    }
}
