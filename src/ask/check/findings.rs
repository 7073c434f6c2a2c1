//! Gathers the faults of an answer: its wrong, repeated and missing placements.

use std::hash::{BuildHasher, RandomState};

use super::diagnosis::{Diagnosis, Wrong};
use crate::base::words::listed;
use crate::base::{Control, memory};
use crate::model::{
    Answer, Attempt, Error, Fault, FaultKind, MAX_PLACEMENT_SIZE, Problem, Solution,
};
use crate::referee::Referee;

/// The most placements named as wrong, as repeated and as missing.
pub const MAX_NAMED: usize = 100;
/// The most faults named for one placement.
const MAX_FAULTS_EACH: usize = 10;
/// The most columns, and the most other pieces, of a placement that a message spells out.
const MAX_COLUMNS_SHOWN: usize = 64;
const MAX_PIECES_SHOWN: usize = 32;
const PLACEMENTS_BETWEEN_CHECKS: usize = 64;

#[derive(Default)]
pub struct Findings {
    pub faults: Vec<Fault>,
    pub is_truncated: bool,
    pub diagnosis: Diagnosis,
}

impl Findings {
    /// Tallies and names the wrong placements, and returns the indices of the right ones. Without a
    /// `problem`, each is judged on the plain board of its own size.
    pub fn judge_each(
        &mut self,
        problem: Option<&Problem>,
        answer: &Answer,
        control: &Control,
    ) -> Result<Vec<usize>, Error> {
        let noun = problem.map_or("queen", Problem::noun);
        let (mut right, mut wrong) = (Vec::new(), Wrong::none_of(answer.len(), noun));
        let (mut referee, mut plain) = (Referee::new(control), Problem::new(0));
        for (index, attempt) in answer.iter().enumerate() {
            if index.is_multiple_of(PLACEMENTS_BETWEEN_CHECKS) {
                control.check()?;
            }
            Error::unless_within("checking a placement", attempt.size(), MAX_PLACEMENT_SIZE)?;
            if plain.size() != attempt.size() {
                plain = Problem::new(attempt.size());
            }
            // One fault more than is named tells that there are more.
            let wanted = if wrong.count() < MAX_NAMED { MAX_FAULTS_EACH + 1 } else { 0 };
            let ruling = referee.judge(problem.unwrap_or(&plain), attempt, wanted)?;
            if ruling.is_right() {
                memory::push(&mut right, index)?;
                continue;
            }
            wrong.add(&ruling.breaches);
            self.is_truncated |= ruling.faults.len() >= wanted;
            let named = ruling.faults.into_iter().take(MAX_FAULTS_EACH);
            self.faults.extend(named.map(|fault| locate(fault, answer, index)));
        }
        self.diagnosis.wrong = (wrong.count() > 0).then_some(wrong);
        Ok(right)
    }

    /// Sorts the indices by the keys of their placements, and names and drops the repeats.
    pub fn drop_repeats(&mut self, has_columns: bool, answer: &Answer, indices: &mut Vec<usize>) {
        let key = |index: usize| answer.attempt(index).key();
        indices.sort_by_key(|&index| key(index));
        let mut repeats = Vec::new();
        indices.dedup_by(|&mut later, &mut first| {
            let is_repeat = key(later) == key(first);
            repeats.extend(is_repeat.then_some((later, first)));
            is_repeat
        });
        repeats.sort_unstable();
        self.diagnosis.repeats = repeats.len();
        self.is_truncated |= repeats.len() > MAX_NAMED;
        for (later, first) in repeats.into_iter().take(MAX_NAMED) {
            let attempt = answer.attempt(later);
            let shown = match has_columns {
                true => spell_columns(attempt, attempt.origin()),
                false => "it".into(),
            };
            let message = format!("{shown} repeats {}", title(answer, first));
            self.faults.push(locate(Fault::new(FaultKind::Repeated, &[], message), answer, later));
        }
    }

    /// Names a solution that the answer lacks. Queens' columns are counted from `origin`.
    pub fn add_missing(&mut self, problem: &Problem, solution: Solution, origin: usize) {
        let (shown, origin) = match problem.is_n_queens() {
            true => (solution.as_attempt(|attempt| spell_columns(attempt, origin)), origin),
            false => (spell_pieces(&solution), 0),
        };
        let message = format!("the solution {shown} is missing, counting from {origin}");
        let fault = Fault::new(FaultKind::Missing, &[], message);
        self.faults.push(Fault { missing: Some(solution), ..fault });
    }
}

/// Whether two of these placements may be equal. It is far quicker than sorting them.
pub fn may_repeat(answer: &Answer, indices: &[usize]) -> Result<bool, Error> {
    let keys = || indices.iter().map(|&index| answer.attempt(index).key());
    if keys().is_sorted_by(|a, b| a < b) {
        return Ok(false);
    }
    let hasher = RandomState::new();
    let mut hashes = memory::collect(keys().map(|key| hasher.hash_one(key)), indices.len())?;
    hashes.sort_unstable();
    Ok(hashes.windows(2).any(|two| two[0] == two[1]))
}

/// Ties a fault to its placement. The only placement of an answer needs no name.
fn locate(fault: Fault, answer: &Answer, index: usize) -> Fault {
    let message = match answer.len() {
        1 => fault.message,
        _ => format!("{}: {}", title(answer, index), fault.message),
    };
    Fault { message, placement: Some(index + 1), ..fault }
}

fn title(answer: &Answer, index: usize) -> String {
    match answer.attempt(index).line() {
        Some(line) => format!("placement {} (line {line})", index + 1),
        None => format!("placement {}", index + 1),
    }
}

/// The columns of a right placement. Commas join those of one row, as in `[1,3 5,7 ...]`.
fn spell_columns(attempt: Attempt<'_>, origin: usize) -> String {
    let mut queens = Vec::from_iter(attempt.queens().filter(|it| it.row <= MAX_COLUMNS_SHOWN));
    let ending = if queens.len() > MAX_COLUMNS_SHOWN { " ..." } else { "" };
    queens.sort_unstable();
    queens.truncate(MAX_COLUMNS_SHOWN);
    let rows = queens.chunk_by(|a, b| a.row == b.row).map(|row| {
        Vec::from_iter(row.iter().map(|queen| (queen.column + origin).to_string())).join(",")
    });
    format!("[{}{ending}]", Vec::from_iter(rows).join(" "))
}

/// As in `with K (0, 1) and N (2, 2)`.
fn spell_pieces(solution: &Solution) -> String {
    let shown = solution.pieces().take(MAX_PIECES_SHOWN);
    let mut shown = Vec::from_iter(
        shown.map(|(kind, at)| format!("{} ({}, {})", kind.letter(), at.row, at.column)),
    );
    shown.extend((solution.pieces().len() > MAX_PIECES_SHOWN).then(|| "more".into()));
    format!("with {}", if shown.is_empty() { "no piece".into() } else { listed(&shown) })
}
