//! Pictures of problems, of their solutions, and of the verdicts on answers.

use super::picture::{Cell, Coordinates, Mark, Picture, Spot, Stroke};
use super::{Palette, names};
use crate::ask::Report;
use crate::base::Control;
use crate::base::words::capitalised;
use crate::board::{Piece, Role, Side};
use crate::model::{Answer, Attempt, Base, Error, Fault, FaultKind, Kind, Problem, Shape};
use crate::model::{Solution, Square};
use crate::referee::Referee;

/// More faults than the largest picture can have with one queen in each row.
const MAX_MARKED: usize = Picture::MAX_SIZE * Picture::MAX_SIZE;

impl Picture {
    /// The board of `problem`, with its given pieces, blocked squares and regions.
    ///
    /// # Errors
    /// If the board is over [`Picture::MAX_SIZE`].
    pub fn problem(problem: &Problem) -> Result<Self, Error> {
        Self::given(problem, 1)
    }

    /// A solution on the board of its problem.
    ///
    /// ```
    /// use queenside::queens::{self, Options, Problem};
    /// use queenside::render::{Picture, Terminal};
    ///
    /// let problem = Problem::rectangle(1, 3)?.with_pieces("king=2".parse()?)?;
    /// let found = queens::solve(&problem, &Options::new())?.unwrap();
    /// let text = Terminal::new(80).draw(&[Picture::solution(&problem, &found)?]);
    /// assert_eq!(text, "   0  1  2\n0  K  .  K\n");
    /// # Ok::<(), queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn solution(problem: &Problem, solution: &Solution) -> Result<Self, Error> {
        solution.as_attempt(|attempt| Self::attempt(Some(problem), attempt, &[]))
    }

    /// Someone's placement as it stands, right or wrong. A note names each queen that is off the
    /// board.
    ///
    /// ```
    /// use queenside::queens::Answer;
    /// use queenside::render::Picture;
    ///
    /// let answer: Answer = "0 9 1 2".parse()?;
    /// let svg = Picture::placement(None, answer.get(0).unwrap())?.svg();
    /// assert!(svg.contains("Row 1, column 9 is off the board."));
    /// # Ok::<(), queenside::queens::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Picture::problem`].
    pub fn placement(problem: Option<&Problem>, attempt: Attempt<'_>) -> Result<Self, Error> {
        let picture = Self::attempt(problem, attempt, &[])?;
        let off = attempt.gaps().filter_map(|(row, column)| {
            Some(format!("Row {}, column {} is off the board.", row + attempt.origin(), column?))
        });
        Ok(Self { notes: off.collect(), ..picture })
    }

    /// The pictures of a verdict on `answer`, made as they are asked for: every placement if all
    /// are right, and otherwise each placement at fault and each missing solution.
    ///
    /// # Errors
    /// Each item fails as [`Picture::problem`] does.
    pub fn verdict<'a>(
        problem: Option<&'a Problem>,
        answer: &'a Answer,
        report: &'a Report,
    ) -> impl Iterator<Item = Result<Self, Error>> + 'a {
        let problem = problem.or(answer.problem());
        let judged = move |index: usize, faults: &[Fault]| {
            let name = match answer.len() {
                1 => "The placement".into(),
                _ => format!("Placement {}", index + 1),
            };
            let title = format!("{name} is {}", if faults.is_empty() { "right" } else { "wrong" });
            let attempt = answer.get(index)?;
            Some(Self::attempt(problem, attempt, faults).and_then(|mut picture| {
                if report.is_truncated() {
                    picture.mark_unnamed_faults(problem, attempt)?;
                }
                Ok(picture.titled(title))
            }))
        };
        let right = (0..answer.len()).take_while(|_| report.is_valid());
        let wrong = report.faults().chunk_by(Fault::shares_placement).filter_map(move |faults| {
            let Some(missing) = faults[0].missing() else {
                return judged(faults[0].index()?, faults);
            };
            let picture = missing.as_attempt(|attempt| Self::attempt(problem, attempt, &[]));
            Some(picture.map(|picture| picture.titled("Missing solution")))
        });
        right.filter_map(move |index| judged(index, &[])).chain(wrong)
    }

    /// This picture with its rows and columns numbered from `base`.
    #[must_use]
    pub fn numbered_from(self, base: Base) -> Self {
        Self { coordinates: Coordinates::From(base as usize), ..self }
    }

    /// The board with its given pieces, and up to so many of their `faults`.
    pub(super) fn given(problem: &Problem, faults: usize) -> Result<Self, Error> {
        let mut picture = Self::conditions(problem, 0)?;
        picture.place(problem.given());
        problem.faults_of_given(faults).iter().for_each(|fault| picture.blame(fault));
        Ok(picture)
    }

    fn attempt(
        problem: Option<&Problem>,
        attempt: Attempt<'_>,
        faults: &[Fault],
    ) -> Result<Self, Error> {
        // A problem of another size has nothing to say about this board.
        let is_sized = |it: &&Problem| [it.size(), it.width()] == [attempt.size(), attempt.width()];
        let mut picture = match problem.filter(is_sized) {
            Some(problem) => Self::conditions(problem, attempt.origin())?,
            None => Self::numbered(attempt.shape(), attempt.origin())?,
        };
        picture.place(attempt.pieces());
        faults.iter().for_each(|fault| picture.blame(fault));
        Ok(picture)
    }

    /// An empty board whose rows and columns are numbered from `origin`.
    pub(super) fn numbered(shape: Shape, origin: usize) -> Result<Self, Error> {
        Error::unless_within("a picture", shape.height.max(shape.width), Self::MAX_SIZE)?;
        Ok(Self::empty(shape, Coordinates::From(origin)))
    }

    pub(super) fn conditions(problem: &Problem, origin: usize) -> Result<Self, Error> {
        let mut picture = Self::numbered(problem.shape(), origin)?;
        (picture.labels, picture.has_stars) = (names::labels(problem), problem.stars() > 1);
        picture.palette = Palette::of(problem);
        for square in problem.shape().squares() {
            picture.cell(spot(square)).region = problem.region(square);
            if problem.is_blocked(square) {
                picture.mark(spot(square), Mark::Blocked);
            }
        }
        problem.given().for_each(|(_, square)| picture.mark(spot(square), Mark::Given));
        Ok(picture)
    }

    /// Puts down those of `pieces` that are on the board. Given and supposed ones are white, and
    /// the others black.
    pub(super) fn place(&mut self, pieces: impl IntoIterator<Item = (Kind, Square)>) {
        for (kind, square) in pieces {
            if self.get(spot(square)).is_none() {
                continue;
            }
            let cell = self.cell(spot(square));
            let is_white = [Mark::Given, Mark::Supposed].iter().any(|it| cell.marks.contains(it));
            let role = Role::ALL.into_iter().find(|role| role.to_string() == kind.name());
            let side = if is_white { Side::White } else { Side::Black };
            cell.piece = Some(Piece::new(side, role.unwrap_or(Role::Pawn)));
            cell.fairy = role.is_none().then_some(kind);
        }
    }

    /// A report names only the first faults of a placement. This marks the pieces of the others.
    fn mark_unnamed_faults(
        &mut self,
        problem: Option<&Problem>,
        attempt: Attempt<'_>,
    ) -> Result<(), Error> {
        let (plain, control) = (Problem::new(attempt.size()), Control::new());
        let ruling =
            Referee::new(&control).judge(problem.unwrap_or(&plain), attempt, MAX_MARKED)?;
        let mut has_more = false;
        for fault in &ruling.faults {
            let is_unmarked = |cell: &Cell| !cell.marks.contains(&Mark::Faulty);
            if fault.squares().iter().filter_map(|&it| self.get(spot(it))).any(is_unmarked) {
                self.point_out(fault);
                has_more = true;
            }
        }
        self.notes.extend(has_more.then(|| "More faults are marked on the board.".into()));
        Ok(())
    }

    fn blame(&mut self, fault: &Fault) {
        self.point_out(fault);
        self.notes.push(capitalised(&format!("{fault}.")));
    }

    /// Marks the squares of a fault, and joins those of an attack.
    fn point_out(&mut self, fault: &Fault) {
        // A report on some other answer may name squares that this board lacks.
        let spots = fault.squares().iter().copied().map(spot);
        let spots: Vec<Spot> = spots.filter(|&spot| self.get(spot).is_some()).collect();
        spots.iter().for_each(|&spot| self.mark(spot, Mark::Faulty));
        // A straight line would not be the way that an attack goes round a torus.
        if let (FaultKind::Attack, false, &[from, to]) = (fault.kind(), fault.wraps, &spots[..]) {
            self.join(from, to, Stroke::Conflict);
        }
    }
}

pub(super) fn spot(square: Square) -> Spot {
    (square.row as isize, square.column as isize)
}
