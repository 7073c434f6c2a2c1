//! Writes a puzzle as a grid or as an address, if that can say all of it.

use std::io::Write;

use super::puzzle::labels;
use crate::ask;
use crate::base::is_unprintable;
use crate::formats::ProblemReader;
use crate::formats::problem::link;
use crate::model::{Error, Options, Problem, Square};
use crate::regions::Generated;

/// Up to this n, a grid is read back before it is written, since a small one may pass for something
/// else.
const MAX_READ_BACK: usize = 100;

/// Writes the rows of a puzzle's regions, or else its given queens and blocked squares. Regions that
/// have those too are followed by a second grid. Several stars are stated first, as in `10 10 2`.
///
/// ```
/// use queenside::queens::Options;
///
/// let mut text = Vec::new();
/// queenside::formats::write_grid(&"4x1.BABBBBBBCCDDCCDD".parse()?, &Options::new(), &mut text)?;
/// assert_eq!(text, b"BABB\nBBBB\nCCDD\nCCDD\n");
/// # Ok::<(), queenside::queens::Error>(())
/// ```
///
/// # Errors
/// If the grid would not read back as the same puzzle, and otherwise as for
/// [`write_problem`](super::write_problem).
pub fn write_grid(problem: &Problem, options: &Options, mut out: impl Write) -> Result<(), Error> {
    admit(problem, options, "a grid")?;
    // Reading a huge grid back would take long, and could not be stopped. It needs no such check if
    // its regions get plain letters in the place of their labels.
    if problem.size() > MAX_READ_BACK {
        return lines(problem, false).try_for_each(|line| {
            options.control.check()?;
            Ok(writeln!(out, "{line}")?)
        });
    }
    let squares = || Square::all(problem.size());
    let reads_back = |text: &String| {
        ProblemReader::new().read(text).is_ok_and(|read| {
            let is_same = |at| {
                (read.region(at), read.is_blocked(at))
                    == (problem.region(at), problem.is_blocked(at))
            };
            (read.size(), read.queens()) == (problem.size(), problem.queens())
                && squares().all(is_same)
        })
    };
    // Labels may have spaces or other signs that would part them, and letters never do.
    let is_printable = |row: Vec<String>| !row.concat().contains(is_unprintable);
    let may_have_labels = problem.how_read().is_none() && labels(problem, true).all(is_printable);
    let forms = [may_have_labels, false].into_iter();
    let text = forms.map(|has_labels| grid(problem, has_labels)).find(reads_back);
    let refusal = || Error::Unsupported("a grid cannot say all of this puzzle; write JSON".into());
    Ok(writeln!(out, "{}", text.ok_or_else(refusal)?)?)
}

/// Writes a region puzzle as an address of puzz.link.
///
/// # Errors
/// If it has a hole, a condition or a region in pieces, and otherwise as for
/// [`write_problem`](super::write_problem).
pub fn write_link(problem: &Problem, options: &Options, mut out: impl Write) -> Result<(), Error> {
    admit(problem, options, "an address")?;
    let cause = "an address holds only connected regions, to 100 x 100, with no holes, given stars \
        or blocked squares; write a grid or JSON";
    let address = link::write(problem).ok_or_else(|| Error::Unsupported(cause.into()))?;
    Ok(writeln!(out, "{address}")?)
}

fn admit(problem: &Problem, options: &Options, form: &str) -> Result<(), Error> {
    options.allow_only("an export", &[])?;
    problem.require_n_queens(form)?;
    problem.require_puzzle_size()?;
    ask::require_stars(problem, &options.control)
}

fn grid(problem: &Problem, has_labels: bool) -> String {
    Vec::from_iter(lines(problem, has_labels)).join("\n")
}

fn lines(problem: &Problem, has_labels: bool) -> impl Iterator<Item = String> {
    let (size, stars, has_regions) = (problem.size(), problem.stars(), problem.has_regions());
    let header = (stars > 1).then(|| format!("{size} {size} {stars}"));
    let rows = labels(problem, has_labels).take(if has_regions { size } else { 0 });
    let gap = if rows.clone().flatten().all(|label| label.len() == 1) { "" } else { " " };

    let is_crossed =
        move |at| problem.is_blocked(at) && (problem.region(at).is_some() || !has_regions);
    let has_givens =
        !has_regions || !problem.queens().is_empty() || Square::all(size).any(is_crossed);
    let givens = (0..if has_givens { size } else { 0 }).map(move |row| {
        let cell = |column| if is_crossed(Square::new(row, column)) { 'x' } else { '.' };
        let mut cells = Vec::from_iter((0..size).map(cell));
        problem.queens().iter().filter(|at| at.row == row).for_each(|at| cells[at.column] = 'Q');
        String::from_iter(cells)
    });
    let parting = (has_regions && has_givens).then(String::new);
    header.into_iter().chain(rows.map(move |row| row.join(gap))).chain(parting).chain(givens)
}

impl Generated {
    /// The puzzle as rows of letters. Several stars are stated above them, as in `10 10 2`.
    pub fn grid(&self) -> String {
        grid(self.problem(), true)
    }

    /// The puzzle as a puzz.link address.
    pub fn link(&self) -> String {
        link::write(self.problem()).expect("its regions are connected")
    }
}
