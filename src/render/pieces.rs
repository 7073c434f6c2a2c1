//! Pictures of the answers about other pieces and boards.

use super::picture::{Coordinates, Mark, Picture};
use super::queens::spot;
use crate::board::{Piece, Role, Side};
use crate::pieces::{Answer, Arrangement, Fault, Kind, MAX_SIDE, Problem, Report};
use crate::queens::{FaultKind, Square};

impl Picture {
    /// The board of `problem`, with its given pieces and blocked squares.
    pub fn of_pieces(problem: &Problem) -> Self {
        let given = Arrangement::new(problem.height(), problem.width(), problem.given());
        Self::faulted(problem, &given, problem.contradiction().as_slice())
    }

    /// An arrangement on the board of its problem. Of a larger board, it shows the corner that has
    /// the greatest size allowed.
    ///
    /// ```
    /// use queenside::pieces::{self, Problem};
    /// use queenside::queens::Options;
    /// use queenside::render::{Picture, Terminal};
    ///
    /// let problem = Problem::new(1, 3, "king=2".parse()?)?;
    /// let found = pieces::solve(&problem, &Options::new())?.unwrap();
    /// let text = Terminal::new(80).draw(&[Picture::arrangement(&problem, &found)]);
    /// assert_eq!(text, "   0  1  2\n0  K  .  K\n");
    /// # Ok::<(), pieces::Error>(())
    /// ```
    pub fn arrangement(problem: &Problem, found: &Arrangement) -> Self {
        let [height, width] = [found.height(), found.width()].map(|side| side.min(MAX_SIDE));
        let mut picture = Self::oblong(height, width, Coordinates::From(0));
        // A problem of another size has nothing to say about this board.
        let is_sized = (found.height(), found.width()) == (problem.height(), problem.width());
        if is_sized {
            picture.is_torus = problem.is_torus();
            problem.blocked().for_each(|square| picture.mark(spot(square), Mark::Blocked));
            problem.given().for_each(|(_, square)| picture.mark(spot(square), Mark::Given));
        }
        let is_shown = |(_, square): &(Kind, Square)| square.row < height && square.column < width;
        for (kind, square) in found.pieces().filter(is_shown) {
            let cell = picture.cell(spot(square));
            let side = if cell.marks.contains(&Mark::Given) { Side::White } else { Side::Black };
            let role = Role::ALL.into_iter().find(|role| role.to_string() == kind.name());
            cell.piece = Some(Piece::new(side, role.unwrap_or(Role::Pawn)));
            cell.fairy = role.is_none().then_some(kind);
        }
        picture
    }

    /// The pictures of a verdict on `answer`, made as they are asked for: every arrangement if all
    /// are right, and otherwise each one at fault and each missing solution.
    pub fn verdict_on_pieces<'a>(
        problem: &'a Problem,
        answer: &'a Answer,
        report: &'a Report,
    ) -> impl Iterator<Item = Self> + 'a {
        let all = answer.arrangements();
        let judged = move |index: usize, faults: &[Fault]| {
            let picture = Self::faulted(problem, all.get(index)?, faults);
            Some(picture.judged(index, all.len(), faults.is_empty()))
        };
        let right = (0..all.len()).take_while(|_| report.is_valid());
        let same = |a: &Fault, b: &Fault| a.index().is_some() && a.index() == b.index();
        let wrong =
            report.faults().chunk_by(same).filter_map(move |faults| match faults[0].missing() {
                Some(missing) => {
                    Some(Self::arrangement(problem, missing).titled("Missing solution"))
                }
                None => judged(faults[0].index()?, faults),
            });
        right.filter_map(move |index| judged(index, &[])).chain(wrong)
    }

    pub(super) fn faulted(problem: &Problem, found: &Arrangement, faults: &[Fault]) -> Self {
        let mut picture = Self::arrangement(problem, found);
        for fault in faults {
            // A straight line would not be the way that the attack goes round a torus.
            picture.blame(
                fault,
                fault.squares(),
                fault.kind() == FaultKind::Attack && !fault.wraps,
            );
        }
        picture
    }
}
