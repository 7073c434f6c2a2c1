//! Region puzzles that are one word: an [address](super::link), or `SIZExSTARS.LABELS`.
//!
//! LABELS has a symbol for each square, in reading order, as in `4x1.AABBAABBCCDDCCDD`. Notes may
//! follow a second dot. That form is the one of masonomara/star-battle. Where regions are asked
//! for, LABELS may stand alone.

use super::{ProblemFormat, link, regions};
use crate::formats::text::numbered;
use crate::model::{Problem, ReadError, ReadErrorKind, Square};

/// The format of a word that is a whole puzzle.
fn format_of(word: &str) -> Option<ProblemFormat> {
    let is_link = link::body(word).is_some();
    is_link.then_some(ProblemFormat::Link).or_else(|| sized(word).map(|_| ProblemFormat::Line))
}

/// The words of a line that are puzzles, each with its format.
pub(super) fn words(line: &str) -> impl Iterator<Item = (&str, ProblemFormat)> {
    let words = line.split(|c: char| c.is_whitespace() || "\"'`<>()[],;".contains(c));
    let words = words.map(|word| word.trim_end_matches(['.', '!']));
    words.filter_map(|word| Some((word, format_of(word)?)))
}

/// The puzzle in a folded text that has such a word, in this `format` or in either.
pub(super) fn read(
    text: &str,
    format: Option<ProblemFormat>,
) -> Option<Result<Problem, ReadError>> {
    let mut found =
        in_text(text).filter(|&(_, (_, own))| format.is_none_or(|format| format == own));
    let (line, (word, _)) = found.next()?;
    if let Some((second, _)) = found.find(|&(_, (other, _))| other != word) {
        return Some(Err(ReadErrorKind::SecondGrid.on_line(second)));
    }
    let problem = read_word(word).map_err(|error| error.kind.on_line(line));
    Some(problem.and_then(|problem| with_rest(problem, text, word)))
}

/// Adds what the text says beside the `word` that is the puzzle.
fn with_rest(problem: Problem, text: &str, word: &str) -> Result<Problem, ReadError> {
    let (rest, size) = (text.replace(word, ""), problem.size());
    let whole = regions::with_givens(problem, &rest, Vec::new())?;
    // Without a free square, drawn rows are not taken for givens.
    let is_row =
        |(_, row): &(usize, &str)| row.contains('x') && row.len() >= size && regions::is_drawn(row);
    let has_free = |row: &str| regions::is_drawn(row) && row.contains(['.', '_']);
    match numbered(&rest).find(is_row).filter(|_| !rest.lines().any(has_free)) {
        Some((line, row)) => Err(ReadErrorKind::unread(row, "a row").on_line(line)),
        None => Ok(whole),
    }
}

/// A `grid` of regions, with the stars of a word beside it that is the same puzzle.
pub(super) fn beside(grid: Problem, text: &str) -> Result<Problem, ReadError> {
    let first = in_text(text).next().map(|(line, (word, _))| (line, read_word(word)));
    let Some((line, Ok(own))) = first else {
        return Ok(grid);
    };
    let is_same = own.size() == grid.size()
        && Square::all(own.size()).all(|square| own.region(square) == grid.region(square));
    match grid.stated_stars() {
        None if is_same => Ok(grid.with_stars(own.stars())?),
        _ if own.stars() == grid.stars() => Ok(grid),
        _ => Err(ReadErrorKind::SecondGrid.on_line(line)),
    }
}

/// The words of a text that are puzzles, each with its line.
fn in_text(text: &str) -> impl Iterator<Item = (usize, (&str, ProblemFormat))> {
    // Large grids are spared the search.
    let has_size = |at: usize| text[..at].ends_with(|symbol: char| symbol.is_ascii_digit());
    let may_have_one =
        text.contains("starbattle") || memchr::memchr_iter(b'x', text.as_bytes()).any(has_size);
    let lines = may_have_one.then(|| numbered(text)).into_iter().flatten();
    lines.flat_map(|(line, content)| words(content).map(move |word| (line, word)))
}

fn read_word(word: &str) -> Result<Problem, ReadError> {
    link::body(word).map_or_else(|| read_sized(word), link::read)
}

/// The size, the stars and the labels.
fn sized(word: &str) -> Option<(usize, usize, &str)> {
    let (size, rest) = word.split_once('x')?;
    let (stars, rest) = rest.split_once('.')?;
    let (size, labels) = (size.parse::<usize>().ok()?, rest.split('.').next()?);
    // `4x4.queens` is a file, but a line that is cut short is a puzzle.
    let is_puzzle = labels.len() >= 16 || labels.len() == size.saturating_mul(size);
    is_puzzle.then_some((size, stars.parse().ok()?, labels))
}

fn read_sized(word: &str) -> Result<Problem, ReadError> {
    let (size, stars, labels) = sized(word).expect("the word has this format");
    let (found, wanted) = (labels.chars().count(), size.saturating_mul(size));
    if found != wanted {
        let message =
            format!("the line has {found} labels, and n = {size} needs {wanted}; copy it whole");
        return Err(ReadErrorKind::Inconsistent(message).into());
    }
    Ok(of_labels(labels, size)?.with_stars(stars)?)
}

/// The puzzle in a text of which one line is the labels of a board of at least 4 × 4.
pub(super) fn read_bare(text: &str) -> Option<Result<Problem, ReadError>> {
    let mut long =
        text.lines().map(str::trim).filter(|line| line.len() >= 16 && !line.contains(' '));
    let labels = long.next().filter(|_| long.next().is_none())?;
    let size = labels.len().isqrt();
    let is_square = labels.len() == size * size && labels.is_ascii();
    Some(with_rest(is_square.then(|| of_labels(labels, size).ok())??, text, labels))
}

/// `labels` has size × size characters.
pub(super) fn of_labels(labels: &str, size: usize) -> Result<Problem, ReadError> {
    let is_hole = |label: char| "#@".contains(label);
    if let Some(found) = labels.chars().find(|&c| !c.is_alphanumeric() && !is_hole(c)) {
        let (expected, found) = ("a letter or a digit that names a region", format!("{found:?}"));
        return Err(ReadErrorKind::Unexpected { expected, found }.into());
    }
    let labels = Vec::from_iter(labels.chars());
    let rows = Vec::from_iter(labels.chunks(size.max(1)));
    Ok(Problem::from_labels(&rows, |&label| (!is_hole(label)).then(|| label.into()))?)
}
